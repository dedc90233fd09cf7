/* Import: one track group on its way to packed keys. */
#ifndef MN_POSE_PACKED_GROUP_H
#define MN_POSE_PACKED_GROUP_H

#include "pose/packed.h"
#include "pose/track_group.h"

typedef struct mn_packed_lane {
    const mn_raw_track *track; /* NULL if the lane is still. */
    float reach[3];            /* The greatest offset along each axis. */
    float steps[3];            /* The widest that the quantisation may be. The rate control sets them. */
    uint8_t widths[3];
} mn_packed_lane;

typedef struct mn_packed_group {
    mn_track_group source; /* Its keys become offsets. No lane moves if its `lane_count` is 0. */
    mn_track_group_key centre;
    mn_packed_quats quats; /* A rotation's centres, as they are stored. */
    mn_packed_lane lanes[MN_GROUP];
    uint32_t group; /* Of the layout, for rotations. */
    void *head;     /* Where it is written. */
} mn_packed_group;

/* Builds the source's keys, and finds each lane's centre and reach. `centre` has the still lanes' values already. */
bool mn_packed_group_build(mn_packed_group *group);
/* Gives each lane the widths that its steps need, and shares out the last byte's spare bits. Returns whether any
 * changed. */
bool mn_packed_group_fit(mn_packed_group *group);
/* The bytes of the head and the keys: at the present widths, or at the greatest. */
size_t mn_packed_group_size(const mn_packed_group *group, bool greatest);
void mn_packed_group_write(const mn_packed_group *group);

/* The rate control: finds widths at which `frames`, whose heads are those of the groups, is within the tolerance of the
 * raw clip. False if there are none, or if the load fails. */
bool mn_packed_fit(mn_load *load, const mn_skeleton *skeleton, const mn_raw_clip *raw, const mn_keyframes *frames,
                   mn_packed_group *groups, uint32_t count);
/* The error that is allowed, in model space. */
float mn_packed_tolerance(const mn_layout *layout);

#endif
