/* Keeps each joint of a fade turning the way that it set out, when its tracks drift more than a half turn apart.
 * The pose kernels know only the short way, which would then flip. */
#ifndef MN_PLAYBACK_SIDES_H
#define MN_PLAYBACK_SIDES_H

#include "features/playback/layer.h"

/* Each track's rotation of one joint at the last pose, just finely enough to tell it from its negative. */
typedef struct mn_pose_side {
    uint8_t tracks[MN_LAYER_TRACKS];
} mn_pose_side;

/* `alone` holds `count` transforms for each of the layer's tracks in turn: the pose if only that track showed.
 * `blended` is the kernels' blend of them. Returns whether it had to be changed. */
bool mn_sides_keep(mn_pose_side *sides, mn_layer *layer, uint32_t count, const mien_transform *alone,
                   mien_transform *blended);

#endif
