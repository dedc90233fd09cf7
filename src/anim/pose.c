#include <string.h>

#include "anim/layout.h"
#include "base/vector.h"

struct mn_frames {
    mn_raw_clip raw;
    size_t bytes;
};

const mn_layout *mn_layout_build(mn_load *load, const mn_skeleton *skeleton) {
    (void)skeleton;
    return MN_KEEP(load, 1, mn_layout);
}

static const float *pose_keep(mn_load *load, mn_frames *frames, const float *values, size_t count) {
    float *copy = MN_KEEP(load, count, float);
    frames->bytes += count * sizeof *copy;
    return copy ? memcpy(copy, values, count * sizeof *copy) : NULL;
}

const mn_frames *mn_frames_build(mn_load *load, const mn_skeleton *skeleton, const mn_raw_clip *raw) {
    mn_frames *frames = MN_KEEP(load, 1, mn_frames);
    mn_raw_track *tracks = MN_KEEP(load, raw->track_count, mn_raw_track);
    if (!frames || !tracks) return NULL;
    frames->raw.tracks = tracks;
    for (uint32_t i = 0; i < raw->track_count; i++) {
        mn_raw_track track = raw->tracks[i];
        if (skeleton->flags[track.node] & MN_NODE_EVENT) continue;
        track.times = pose_keep(load, frames, track.times, track.key_count);
        track.values = pose_keep(load, frames, track.values,
                                 (size_t)track.key_count * track.width * (track.mode == MN_KEYS_CUBIC ? 3 : 1));
        tracks[frames->raw.track_count++] = track;
    }
    return mn_load_ok(load) ? frames : NULL;
}

size_t mn_frames_bytes(const mn_frames *frames) { return frames->bytes + sizeof *frames; }

const mn_mask *mn_mask_build(mn_load *load, const mn_skeleton *skeleton, const float *node_weights) {
    float *copy = MN_KEEP(load, skeleton->count, float);
    return copy ? memcpy(copy, node_weights, skeleton->count * sizeof *copy) : NULL;
}

size_t mn_pose_scratch_size(const mn_skeleton *skeleton) { return 4 * sizeof(mien_transform) * skeleton->count + 32; }

static mien_transform pose_mix(const mien_transform *a, const mien_transform *b, float t) {
    return (mien_transform){mn_mix(a->translation, b->translation, t), mn_quat_nlerp(a->rotation, b->rotation, t),
                            mn_mix(a->scale, b->scale, t)};
}

static float pose_weight(const mn_pose_layer *layer, uint32_t node) {
    return layer->weight * (layer->mask ? ((const float *)(const void *)layer->mask)[node] : 1);
}

void mn_pose_evaluate(const mn_skeleton *skeleton, const mn_pose_layer *layers, uint32_t layer_count,
                      mien_transform *locals, mien_matrix *matrices, void *scratch) {
    uint32_t count = skeleton->count;
    mien_transform *blend = scratch, *sample = blend + count, *first = sample + count;
    const mn_raw_clip none = {0};
    if (!locals) locals = first + count;
    memcpy(locals, skeleton->rest, count * sizeof *locals);
    for (const mn_pose_layer *layer = layers; layer_count-- > 0; layer++) {
        float total = 0;
        for (uint32_t i = 0; i < layer->source_count; i++) {
            const mn_pose_source *source = &layer->sources[i];
            const mn_raw_clip *raw = source->frames ? &source->frames->raw : &none;
            mn_raw_clip_sample(raw, skeleton, source->time, sample);
            if (layer->additive) mn_raw_clip_sample(raw, skeleton, 0, first);
            total += source->weight;
            for (uint32_t n = 0; n < count; n++) {
                if (layer->additive) {
                    mien_transform added = {
                        mn_add(locals[n].translation, mn_sub(sample[n].translation, first[n].translation)),
                        mn_quat_mul(locals[n].rotation,
                                    mn_quat_mul(mn_quat_conjugate(first[n].rotation), sample[n].rotation)),
                        mn_add(locals[n].scale, mn_sub(sample[n].scale, first[n].scale))};
                    locals[n] = pose_mix(&locals[n], &added, source->weight * pose_weight(layer, n));
                } else blend[n] = i ? pose_mix(&blend[n], &sample[n], source->weight / total) : sample[n];
            }
        }
        if (layer->additive || !layer->source_count) continue;
        for (uint32_t n = 0; n < count; n++) locals[n] = pose_mix(&locals[n], &blend[n], pose_weight(layer, n));
    }
    if (matrices) mn_pose_compose(&(mn_pose){skeleton, locals, matrices});
}

void mn_pose_weights(const mn_pose_layer *layers, uint32_t layer_count, float *weights) {
    for (const mn_pose_layer *layer = layers; layer_count-- > 0; layer++) {
        for (uint32_t i = 0; i < layer->source_count; i++) {
            const mn_pose_source *source = &layer->sources[i];
            for (uint32_t t = 0; source->frames && t < source->frames->raw.track_count; t++) {
                const mn_raw_track *track = &source->frames->raw.tracks[t];
                if (track->path != MN_TRACK_WEIGHTS) continue;
                mn_key_place place = mn_raw_track_place(track, source->time);
                for (uint32_t c = 0; c < track->width; c++) {
                    float *weight = &weights[track->first_weight + c];
                    float from = layer->additive ? mn_raw_key(track, 0)[c] : *weight;
                    *weight += (mn_raw_track_component(track, place, c) - from) * source->weight *
                               pose_weight(layer, track->node);
                }
            }
        }
    }
}

static void pose_compose_run(const mn_pose *pose, uint32_t first, uint32_t count) {
    for (uint32_t i = first; i < first + count; i++) {
        uint32_t node = pose->skeleton->order[i];
        int32_t parent = pose->skeleton->parents[node];
        mien_matrix local = mn_matrix_from(&pose->locals[node]);
        pose->matrices[node] = parent < 0 ? local : mn_matrix_mul(&pose->matrices[parent], &local);
    }
}

void mn_pose_compose(const mn_pose *pose) { pose_compose_run(pose, 0, pose->skeleton->count); }

void mn_pose_compose_branch(const mn_pose *pose, uint32_t node) {
    pose_compose_run(pose, pose->skeleton->place[node], pose->skeleton->span[node]);
}
