/* Inertial transitions (inertialisation): the pose switches to the new clip at once, and the jump, with its velocity,
 * is added back as an offset that a cubic Hermite curve eases to nothing. There are nine offsets for each node (its
 * translation, the logarithm of its rotation, and its scale), and then one for each morph weight. */
#ifndef MN_PLAYBACK_INERTIA_H
#define MN_PLAYBACK_INERTIA_H

#include "base/memory.h"

MN_FLAT_BEGIN
/* One number of the pose, as of the switch. */
typedef struct mn_offset {
    float value, velocity;
} mn_offset;

typedef struct mn_inertia {
    float age, duration; /* Seconds since the switch, and until the offsets are gone. */
} mn_inertia;
MN_FLAT_END

/* Local transforms and morph weights. */
typedef struct mn_posture {
    mien_transform *locals;
    float *weights;
    uint32_t node_count, weight_count;
} mn_posture;

static inline size_t mn_inertia_offset_count(uint32_t nodes, uint32_t weights) { return (size_t)nodes * 9 + weights; }

/* Makes what is left of the offsets their new start. */
void mn_inertia_restart(const mn_inertia *inertia, mn_offset *offsets, size_t count);
/* Adds the difference between two postures, times `value` to the values and times `velocity` to the velocities. */
void mn_inertia_add(mn_offset *offsets, const mn_posture *old, const mn_posture *fresh, float value, float velocity);
void mn_inertia_apply(const mn_inertia *inertia, const mn_offset *offsets, const mn_posture *posture);

#endif
