/* Cross-fades. Each track keeps its present weight, and all move linearly to 0 but the last, which moves to 1. So the
 * weights add up to 1 at every moment, and a fade that interrupts another starts from the mix as it is. */
#include "features/playback/layer.h"

static mn_track layer_take(mn_layer *layer, uint32_t index) {
    mn_track taken = layer->tracks[index];
    for (layer->count--; index < layer->count; index++) {
        layer->tracks[index] = layer->tracks[index + 1];
        layer->posed_as[index] = layer->posed_as[index + 1];
    }
    layer->tracks[layer->count] = (mn_track){0};
    layer->posed_as[layer->count] = 0;
    return taken;
}

static void layer_end_fade(mn_layer *layer) {
    while (layer->count > 1) layer_take(layer, 0);
    layer->tracks[0].weight = 1;
    layer->posed_as[0] = 0;
    layer->fade_left = 0;
}

static void layer_make_room(mn_layer *layer) {
    uint32_t lightest = 0;
    for (uint32_t i = 1; i < layer->count; i++)
        if (layer->tracks[i].weight < layer->tracks[lightest].weight) lightest = i;
    if (layer->count < MN_LAYER_TRACKS && layer->tracks[lightest].weight > 0) return;
    float kept = 1 - layer_take(layer, lightest).weight;
    for (uint32_t i = 0; i < layer->count; i++) layer->tracks[i].weight = mn_saturate(layer->tracks[i].weight / kept);
}

static int32_t layer_find_repeating(const mn_layer *layer, const mn_track *like) {
    if (like->head.repeat == MIEN_REPEAT_NONE) return -1;
    for (int32_t i = layer->count - 1; i >= 0; i--)
        if (layer->tracks[i].source == like->source && layer->tracks[i].head.repeat == like->head.repeat) return i;
    return -1;
}

void mn_layer_start(mn_layer *layer, mn_track track, double fade, bool rejoin) {
    int32_t showing = rejoin ? layer_find_repeating(layer, &track) : -1;
    if (showing >= 0) {
        mn_playhead *head = &layer->tracks[showing].head;
        head->speed = track.head.speed;
        head->flags = (uint16_t)((head->flags & ~MN_PLAY_STATE) | (track.head.flags & MN_PLAY_STATE));
    }
    if (showing >= 0 && showing == layer->count - 1 && fade > 0) return;

    uint8_t posed_as = showing >= 0 ? layer->posed_as[showing] : 0;
    if (showing >= 0) {
        track = layer_take(layer, (uint32_t)showing);
    } else {
        track.weight = 0;
        layer_make_room(layer);
    }
    MN_ASSERT(layer->count < MN_LAYER_TRACKS);
    layer->posed_as[layer->count] = posed_as;
    layer->tracks[layer->count++] = track;
    layer->fade_left = fade;
    if (fade <= 0 || layer->count == 1) layer_end_fade(layer);
}

static float layer_progress(double seconds, double left) {
    return seconds >= left - MN_INSTANT ? 1 : (float)(seconds / left);
}

void mn_layer_weights_after(const mn_layer *layer, double seconds, float *weights) {
    float progress = layer_progress(seconds, layer->fade_left);
    for (uint32_t i = 0; i < layer->count; i++)
        weights[i] = mn_lerp(layer->tracks[i].weight, i + 1 == layer->count ? 1.0f : 0.0f, progress);
}

float mn_layer_weight_after(const mn_layer *layer, double seconds) {
    float progress = layer_progress(seconds, layer->weight_left);
    return progress == 1 ? layer->wanted_weight : mn_lerp(layer->weight, layer->wanted_weight, progress);
}

double mn_layer_next_change(const mn_layer *layer) {
    MN_ASSERT(layer->count > 1);
    float own = layer->tracks[layer->count - 1].weight, most = 0;
    for (uint32_t i = 0; i + 1 < layer->count; i++) most = mn_max(most, layer->tracks[i].weight);
    return most - own > 1e-4f ? layer->fade_left * (double)((most - own) / (1 + most - own)) : layer->fade_left;
}

void mn_layer_fade(mn_layer *layer, double seconds) {
    if (layer->weight_left > 0) {
        layer->weight = mn_layer_weight_after(layer, seconds);
        layer->weight_left = seconds >= layer->weight_left - MN_INSTANT ? 0 : layer->weight_left - seconds;
    }
    if (layer->count == 1) return;
    if (seconds >= layer->fade_left - MN_INSTANT) {
        layer_end_fade(layer);
        return;
    }
    float weights[MN_LAYER_TRACKS];
    mn_layer_weights_after(layer, seconds, weights);
    for (uint32_t i = 0; i < layer->count; i++) layer->tracks[i].weight = weights[i];
    layer->fade_left -= seconds;
}
