/* Face tracking: ARKit's 52 weights and a turn of the head, on whatever face a character has. */
#ifndef MN_TRACKING_TRACKING_H
#define MN_TRACKING_TRACKING_H

#include "core/feature.h"
#include "mien/face.h"

extern const char *const mn_tracked_shapes[MIEN_TRACKED_SHAPES];

/* Holds the channels of an actor's face as the weights have them; NULL releases them. With `eyes_only`, all but the
 * gaze are held at rest. Returns whether it has any. */
bool mn_track_channels(mn_actor *actor, const float *weights, bool eyes_only);

#endif
