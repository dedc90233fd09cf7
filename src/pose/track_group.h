/* Keyframe reduction, at import: turns the tracks of one track group into keys that the kernels' interpolation
 * follows within a tolerance. */
#ifndef MN_POSE_TRACK_GROUP_H
#define MN_POSE_TRACK_GROUP_H

#include "pose/keyframes.h"

typedef struct mn_track_group_lane {
    const mn_raw_track *track; /* One that moves. */
    float tolerance;           /* As a distance between values, which for a rotation is half an angle. */
    uint32_t index;            /* Which lane of the keys it fills. */
} mn_track_group_lane;

typedef struct mn_track_group {
    /* The caller sets these. Its buffers serve one track group after another. */
    mn_load *load;
    float start, end;
    bool rotations;
    bool shorts; /* The rotations will be mn_short_key. */
    mn_track_group_lane lanes[MN_GROUP];
    uint32_t lane_count;

    /* The result. Only the lanes named above are set. */
    mn_track_group_key *keys;
    float *times; /* From `start` to `end`. */
    uint32_t count, capacity;
    bool even; /* The keys count as evenly spaced. */
} mn_track_group;

bool mn_track_group_build(mn_track_group *track_group);

/* The squared distance between two values; of a rotation, in the nearer hemisphere. */
static inline float mn_track_group_distance(const float *a, const float *b, bool rotation) {
    float part[4];
    if (rotation && (a[0] * b[0] + a[1] * b[1]) + (a[2] * b[2] + a[3] * b[3]) < 0)
        for (int i = 0; i < 4; i++) part[i] = a[i] + b[i];
    else
        for (int i = 0; i < 4; i++) part[i] = a[i] - b[i];
    return (part[0] * part[0] + part[1] * part[1]) + (part[2] * part[2] + part[3] * part[3]);
}

#endif
