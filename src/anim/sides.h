/* Keeps each joint of a fade turning the way that it set out, when its two ends drift more than a half turn apart.
 * The pose kernels know only the short way, which would then flip. */
#ifndef MN_SIDES_H
#define MN_SIDES_H

#include "anim/layer.h"

/* A joint's turn from the old pose to the new, as of the last pose. */
typedef struct mn_pose_side {
    int8_t x, y, z, w;
} mn_pose_side;

/* `blended` is the kernels' blend of `from` and `to` at `weight`. Returns whether it had to be changed. */
bool mn_sides_keep(mn_pose_side *sides, mn_sides_state state, uint32_t count, const mien_transform *from,
                   const mien_transform *to, float weight, mien_transform *blended);

#endif
