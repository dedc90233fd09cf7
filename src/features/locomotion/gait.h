/* Reads a walk or a run from its feet, for clips that say nothing of their speed or their footfalls. */
#ifndef MN_LOCOMOTION_GAIT_H
#define MN_LOCOMOTION_GAIT_H

#include "pose/clip.h"

typedef struct mn_gait {
    int32_t foot;    /* The node to watch; -1 to have the lowest that strides chosen. Stays -1 if none does. */
    float speed;     /* Of the ground under the planted foot, in m/s. 0 if it never slides back. */
    double footfall; /* When the foot is furthest forward. */
} mn_gait;

/* `forward` is a unit vector in model space. */
bool mn_gait_measure(mn_load *load, const mn_skeleton *skeleton, const mn_clip *clip, mien_vec3 forward, mn_gait *gait);

/* Where some nodes are at `count` even times from `from`, `interval` apart: a row of `node_count` for each time, in
 * model space and scratch memory. NULL on failure. */
mien_vec3 *mn_gait_trace(mn_load *load, const mn_skeleton *skeleton, const mn_clip *clip, const uint32_t *nodes,
                         uint32_t node_count, double from, double interval, uint32_t count);

/* The velocity, in model space, at which a clip in place would leave that foot still while it is planted. */
bool mn_gait_ground_velocity(mn_load *load, const mn_skeleton *skeleton, const mn_clip *clip, uint32_t foot,
                             mien_vec3 *velocity);

#endif
