/* Import: turns the tracks of one strip into keys that the kernels' interpolation follows within a tolerance. */
#ifndef MN_POSE_STRIP_H
#define MN_POSE_STRIP_H

#include "pose/frames.h"

typedef struct mn_strip_lane {
    const mn_raw_track *track; /* One that moves. */
    float tolerance;           /* As a distance between values, which for a rotation is half an angle. */
    uint32_t index;            /* Which lane of the keys it fills. */
} mn_strip_lane;

typedef struct mn_strip {
    /* The caller sets these. Its buffers serve one strip after another. */
    mn_load *load;
    float start, end;
    bool rotations;
    bool packed; /* The rotations will be mn_packed_key. */
    mn_strip_lane lanes[MN_GROUP];
    uint32_t lane_count;

    /* The result. Only the lanes named above are set. */
    mn_strip_key *keys;
    float *times; /* From `start` to `end`. */
    uint32_t count, capacity;
    bool even; /* The keys count as evenly spaced. */
} mn_strip;

bool mn_strip_build(mn_strip *strip);

/* The squared distance between two values; of a rotation, in the nearer hemisphere. */
static inline float mn_strip_distance(const float *a, const float *b, bool rotation) {
    float side = rotation && (a[0] * b[0] + a[1] * b[1]) + (a[2] * b[2] + a[3] * b[3]) < 0 ? -1.0f : 1.0f, part[4];
    for (int i = 0; i < 4; i++) part[i] = a[i] - side * b[i];
    return (part[0] * part[0] + part[1] * part[1]) + (part[2] * part[2] + part[3] * part[3]);
}

#endif
