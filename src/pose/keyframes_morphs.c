/* Morph weights in clips. They keep the file's own keys. */
#include "pose/kernel.h"

static bool morphs_are_constant(const mn_raw_track *track) {
    size_t numbers = (size_t)track->key_count * track->width;
    if (track->mode == MN_KEYS_CUBIC) return false;
    for (size_t i = track->width; i < numbers; i++)
        if (track->values[i] != track->values[i - track->width]) return false;
    return true;
}

static const float *morphs_keep(mn_load *load, mn_keyframes *frames, const float *numbers, size_t count) {
    float *copy = mn_keyframes_keep(load, frames, count, sizeof *copy);
    if (!copy) return NULL;
    for (size_t i = 0; i < count; i++) copy[i] = mn_clamp(numbers[i], -1e9f, 1e9f);
    return copy;
}

static bool morphs_before(const void *a, const void *b) {
    return ((const mn_raw_track *)a)->node < ((const mn_raw_track *)b)->node;
}

static bool morphs_in(const mn_raw_track *track) { return track->path == MN_TRACK_WEIGHTS && track->width > 0; }

bool mn_keyframes_build_morphs(mn_load *load, const mn_raw_clip *raw, mn_keyframes *frames) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < raw->track_count; i++) count += morphs_in(&raw->tracks[i]);
    if (count == 0) return true;
    mn_raw_track *tracks = mn_keyframes_keep(load, frames, count, sizeof *tracks);
    if (!tracks) return false;
    for (uint32_t i = 0; i < raw->track_count; i++) {
        mn_raw_track track = raw->tracks[i];
        if (!morphs_in(&track)) continue;
        if (morphs_are_constant(&track)) track.key_count = 1;
        size_t per_key = (size_t)track.width * (track.mode == MN_KEYS_CUBIC ? 3 : 1);
        track.times = morphs_keep(load, frames, track.times, track.key_count);
        track.values = morphs_keep(load, frames, track.values, track.key_count * per_key);
        if (!track.times || !track.values) return false;
        tracks[frames->morph_count++] = track;
    }
    mn_sort(tracks, count, sizeof *tracks, morphs_before);
    frames->morphs = tracks;
    return true;
}

static const mn_raw_track *morphs_of_node(const mn_keyframes *frames, uint32_t node) {
    if (!frames || frames->morph_count == 0) return NULL;
    const mn_raw_track *track = frames->morphs;
    for (uint32_t count = frames->morph_count; count > 1; count -= count / 2)
        if (track[count / 2].node <= node) track += count / 2;
    return track->node == node ? track : NULL;
}

/* A source that does not animate the node leaves its part of the blend to what lies below. */
static void morphs_lay(const mn_pose_layer *layer, uint32_t node, float *weights) {
    const mn_mask *mask = layer->mask;
    float share = mn_layer_weight(layer) * (mask ? mask->weights[mask->node_slots[node]] : 1), taken = 0;
    uint32_t width = 0;
    for (uint32_t i = 0; i < layer->source_count && !layer->additive; i++) {
        const mn_raw_track *track = morphs_of_node(layer->sources[i].frames, node);
        if (!track) continue;
        taken += layer->sources[i].weight;
        width = track->width;
    }
    for (uint32_t i = 0; i < width; i++) weights[i] *= 1 - taken * share;
    for (const mn_pose_source *source = layer->sources; source < layer->sources + layer->source_count; source++) {
        const mn_raw_track *track = morphs_of_node(source->frames, node);
        if (!source->frames || !track) continue;
        float time = mn_clamp(source->time, source->frames->start, source->frames->end);
        mn_key_place place = mn_raw_track_place(track, time);
        for (uint32_t i = 0; i < track->width; i++) {
            float base = layer->additive ? mn_raw_key(track, 0)[i] : 0;
            weights[i] += (mn_raw_track_component(track, place, i) - base) * (source->weight * share);
        }
    }
}

void mn_pose_node_weights(const mn_pose_layer *layers, uint32_t layer_count, uint32_t node, float *weights) {
    for (uint32_t i = 0; i < layer_count; i++)
        if (mn_layer_shows(&layers[i])) morphs_lay(&layers[i], node, weights);
}

/* Each node once, at the first source that animates it. */
static void morphs_lay_all(const mn_pose_layer *layer, float *weights) {
    for (uint32_t source = 0; source < layer->source_count; source++) {
        const mn_keyframes *frames = layer->sources[source].frames;
        for (uint32_t i = 0; frames && i < frames->morph_count; i++) {
            const mn_raw_track *track = &frames->morphs[i];
            uint32_t first = 0;
            while (first < source && !morphs_of_node(layer->sources[first].frames, track->node)) first++;
            if (first == source) morphs_lay(layer, track->node, weights + track->first_weight);
        }
    }
}

void mn_pose_weights(const mn_pose_layer *layers, uint32_t layer_count, float *weights) {
    for (uint32_t i = 0; i < layer_count; i++)
        if (mn_layer_shows(&layers[i])) morphs_lay_all(&layers[i], weights);
}
