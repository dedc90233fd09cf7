/* Motion warping: slides an actor, inside a clip's `warp` ranges, until the clip lines up with a target. From the
 * target and the clip's root motion follows the ideal place for each moment of the clip: where an actor would be that
 * had set out from just the right spot. The actor's error from that place shrinks in proportion to the seconds of range
 * that are left, so it is 0 when they end, at any step size, and even if the target moves. */
#ifndef MN_PROPS_WARP_H
#define MN_PROPS_WARP_H

#include "features/playback/playback.h"

MN_FLAT_BEGIN
typedef struct mn_warp {
    double from, until; /* The stretch of the clip whose `warp` ranges do the work. */
    mien_place point;   /* What must land, in the clip's space, fitted to the actor. */
    mien_place target;  /* World space. */
} mn_warp;
MN_FLAT_END

/* The ranges before the clip's `loop`, or all of them if it has none, and its warp point at their end. */
mn_warp mn_warp_entry(const mn_clip *clip, mn_model_fit fit, mien_place target);
/* Those after the `loop`. */
mn_warp mn_warp_exit(const mn_clip *clip, mn_model_fit fit, mien_place target);

/* Seconds of `warp` range, on the clip's timeline, that are still ahead of `time`. */
double mn_warp_remaining(const mn_warp *warp, const mn_clip *clip, double time);
/* The next time after `time` at which sliding starts or stops, or MN_NEVER. */
double mn_warp_next_change(const mn_warp *warp, const mn_clip *clip, double time);

/* Where the actor would be at `time`, had it set out from just the right place. */
mien_place mn_warp_ideal(const mn_warp *warp, const mn_clip *clip, mn_model_fit fit, double time);
/* Where the point would land for an actor that is at `place` at `time`, in the target's frame. */
mien_place mn_warp_miss(const mn_warp *warp, const mn_clip *clip, mn_model_fit fit, double time, mien_place place);

/* Where an actor that was at `place` at time `from` is at `to`, both being inside one range. */
mien_place mn_warp_slide(const mn_warp *warp, const mn_clip *clip, mn_model_fit fit, double from, double to,
                         mien_place place);

#endif
