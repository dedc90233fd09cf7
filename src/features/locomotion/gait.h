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

#endif
