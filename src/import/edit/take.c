/* A clip's tracks to a table of poses, and back. */
#include <string.h>

#include "base/vector.h"
#include "import/edit/edit.h"
#include "import/retarget/retarget.h"
#include "model/vrm.h"

/* Seconds: a key this near a cut is the cut. */
#define TAKE_SAME_TIME 2e-5f

bool mn_take_allocate(mn_load *load, mn_take *take, uint32_t count) {
    const mn_morphs *morphs = &take->model->morphs;
    take->count = count;
    take->times = MN_SCRATCH(load, count, float);
    take->locals = mn_scratch(load, count, (take->skeleton->count + (size_t)1) * sizeof(mien_transform));
    take->weights = mn_scratch(load, count, (morphs->weight_count + (size_t)1) * sizeof(float));
    take->morphed = MN_SCRATCH(load, morphs->weight_count, bool);
    if (!take->times || !take->locals || !take->weights || !take->morphed) return false;
    for (uint32_t frame = 0; morphs->weight_count && frame < count; frame++)
        memcpy(mn_take_weights(take, frame), morphs->defaults, morphs->weight_count * sizeof(float));
    return true;
}

static void take_sample_frame(mn_take *take, const mn_raw_clip *clip, uint32_t frame, float time) {
    mn_raw_clip_sample(clip, take->skeleton, (double)time, mn_take_pose(take, frame));
    for (const mn_raw_track *track = clip->tracks; track < clip->tracks + clip->track_count; track++) {
        if (track->path != MN_TRACK_WEIGHTS) continue;
        mn_raw_track_sample(track, (double)time, mn_take_weights(take, frame) + track->first_weight);
        memset(take->morphed + track->first_weight, true, track->width * sizeof(bool));
    }
}

bool mn_take_sample(mn_load *load, mn_take *take, const mn_raw_clip *clip, float from, float to, mn_where where) {
    uint32_t count = 0, first = 0;
    const float *times = mn_retarget_times(
        load, clip, (uint64_t)take->skeleton->count + take->model->morphs.weight_count, where, &count);
    if (!times) return false;
    while (first < count && times[first] <= from + TAKE_SAME_TIME) first++;
    while (count > first && times[count - 1] >= to - TAKE_SAME_TIME) count--;
    if (!mn_take_allocate(load, take, to > from ? count - first + 2 : 1)) return false;
    for (uint32_t frame = 0; frame < take->count; frame++) {
        float time = frame == 0 ? from : frame + 1 == take->count ? to : times[first + frame - 1];
        take->times[frame] = time - from;
        take_sample_frame(take, clip, frame, time);
    }
    return true;
}

static const void *take_part(const mien_transform *local, mn_track_path path) {
    return path == MN_TRACK_ROTATION ? (const void *)&local->rotation
           : path == MN_TRACK_SCALE  ? &local->scale
                                     : &local->translation;
}

static bool take_leaves_rest(const mn_take *take, const mn_raw_track *track) {
    float rest[4], own[4];
    memcpy(rest, take_part(&take->skeleton->rest[track->node], track->path), track->width * sizeof(float));
    for (uint32_t frame = 0; frame < take->count; frame++) {
        memcpy(own, take_part(&mn_take_pose(take, frame)[track->node], track->path), track->width * sizeof(float));
        for (uint32_t i = 0; i < track->width; i++)
            if (fabsf(own[i] - rest[i]) > 1e-7f) return true;
    }
    return false;
}

/* Sets the track's width, and says whether the take needs it. */
static bool take_needs_track(const mn_take *take, mn_raw_track *track) {
    track->width = track->path == MN_TRACK_ROTATION ? 4 : 3;
    if (track->path != MN_TRACK_WEIGHTS) return take_leaves_rest(take, track);
    if (track->node >= take->model->skeleton.count || !take->model->morphs.weight_count) return false;
    mn_span morphs = take->model->morphs.by_node[track->node];
    const mn_vrm *vrm = take->model->vrm;
    if (vrm && vrm->weights_node == (int32_t)track->node)
        morphs = (mn_span){vrm->first_weight, vrm->expression_names.count};
    track->width = morphs.count;
    track->first_weight = morphs.first;
    for (uint32_t i = 0; i < morphs.count; i++)
        if (take->morphed[morphs.first + i]) return true;
    return false;
}

static bool take_fill_track(mn_load *load, const mn_take *take, mn_raw_track *track) {
    float *values = mn_scratch(load, take->count, track->width * sizeof(float));
    for (uint32_t frame = 0; values && frame < take->count; frame++) {
        const void *own = track->path == MN_TRACK_WEIGHTS
                              ? mn_take_weights(take, frame) + track->first_weight
                              : take_part(&mn_take_pose(take, frame)[track->node], track->path);
        float *key = memcpy(values + (size_t)frame * track->width, own, track->width * sizeof(float));
        for (uint32_t i = 0; i < track->width; i++)
            if (!(fabsf(key[i]) < 1e30f)) key[i] = 0;
    }
    track->values = values;
    return values != NULL;
}

bool mn_take_write(mn_load *load, const mn_take *take, mn_raw_clip *clip) {
    mn_raw_track *tracks = mn_scratch(load, take->skeleton->count, 4 * sizeof *tracks);
    if (!tracks) return false;
    *clip = (mn_raw_clip){.name = clip->name,
                          .file = clip->file,
                          .tracks = tracks,
                          .start = take->times[0],
                          .end = take->times[take->count - 1]};
    for (uint32_t node = 0; node < take->skeleton->count; node++) {
        for (int path = MN_TRACK_TRANSLATION; path <= MN_TRACK_WEIGHTS; path++) {
            mn_raw_track track = {.times = take->times,
                                  .key_count = take->count,
                                  .node = node,
                                  .path = (mn_track_path)path,
                                  .mode = MN_KEYS_LINEAR};
            if (!take_needs_track(take, &track)) continue;
            if (!take_fill_track(load, take, &track)) return false;
            tracks[clip->track_count++] = track;
        }
    }
    return true;
}
