/* A clip's keys as the file has them. Raw clips live in a load's scratch memory. */
#ifndef MN_POSE_RAW_CLIP_H
#define MN_POSE_RAW_CLIP_H

#include "base/invariant.h"
#include "pose/skeleton.h"

typedef enum mn_track_path { MN_TRACK_TRANSLATION, MN_TRACK_ROTATION, MN_TRACK_SCALE, MN_TRACK_WEIGHTS } mn_track_path;
typedef enum mn_key_mode { MN_KEYS_STEP, MN_KEYS_LINEAR, MN_KEYS_CUBIC } mn_key_mode;

typedef struct mn_raw_track {
    const float *times;  /* Finite, 0 or more, never falling. */
    const float *values; /* Finite; `width` a key, and for CUBIC in-tangent, value and out-tangent. */
    uint32_t key_count;  /* At least 1. */
    uint32_t width;
    uint32_t node;
    uint32_t first_weight; /* For WEIGHTS: the node's first slot among the model's morph weights. */
    mn_track_path path;
    mn_key_mode mode;
} mn_raw_track;

typedef struct mn_raw_clip {
    const char *name, *file;
    const mn_raw_track *tracks; /* At most one for each node and path. */
    uint32_t track_count;
    float start, end; /* The first key and the last. */
} mn_raw_clip;

/* A key's value, without its tangents. */
static inline const float *mn_raw_key(const mn_raw_track *track, uint32_t key) {
    MN_ASSERT(key < track->key_count);
    return track->values + (track->mode == MN_KEYS_CUBIC ? 3 * (size_t)key + 1 : key) * track->width;
}

/* The last of `count` rising times that is not after `time`, or else the first. */
static inline uint32_t mn_key_before(const float *times, uint32_t count, double time) {
    MN_ASSERT(count > 0);
    const float *low = times;
    for (size_t left = count; left > 1; left -= left / 2) low = low[left / 2] <= time ? low + left / 2 : low;
    return (uint32_t)(low - times);
}

/* For assertions: whether key times never fall. */
bool mn_times_are_sorted(const float *times, uint32_t count);

typedef struct mn_key_place {
    uint32_t key;
    double fraction; /* Of the way to the next key; 0 wherever the key is held. */
} mn_key_place;

mn_key_place mn_raw_track_place(const mn_raw_track *track, double time);
/* The same when the key before the time is known. */
mn_key_place mn_raw_track_place_after(const mn_raw_track *track, uint32_t key, double time);
/* All `width` numbers. A rotation has unit length. */
void mn_raw_track_value(const mn_raw_track *track, mn_key_place place, float *out);
/* One number of a track that is not a rotation. */
float mn_raw_track_component(const mn_raw_track *track, mn_key_place place, uint32_t component);

/* The value that glTF defines at a time, which is clamped: `width` numbers. For import, not for a step. */
void mn_raw_track_sample(const mn_raw_track *track, double time, float *out);
/* Every node's local transform, from the rest pose and the tracks. */
void mn_raw_clip_sample(const mn_raw_clip *clip, const mn_skeleton *skeleton, double time, mien_transform *locals);

/* Fills in the keys of a track of weights from `width` curves, one for each weight. A curve has that one weight, or all
 * of them; one with no keys stays at its default. */
bool mn_raw_weights_join(mn_load *load, const mn_raw_track *curves, const float *defaults, mn_raw_track *track);

#endif
