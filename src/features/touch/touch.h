/* Touch that has a place: a body's named regions, and which of them was touched last.
 *
 * For each region the actor has the number "touch.REGION", which any `when` can test. It is 1 for MN_TOUCH_SECONDS
 * after a touch there, unless another region is touched first. A touch marks its region before its stimulus is given,
 * so whatever answers the stimulus finds the number set. */
#ifndef MN_TOUCH_TOUCH_H
#define MN_TOUCH_TOUCH_H

#include "core/feature.h"

#define MN_TOUCH_SECONDS 0.5

/* A part of a region: the skin of a bone and of those below it, or some of that skin. */
typedef struct mn_patch {
    uint32_t bone, region;
    mien_vec3 side;   /* Only the half that faces this way, in model space at rest. Zero: all round. */
    mien_vec3 center; /* Only this near to this point, in model space at rest, if the radius is above 0. */
    float radius;
} mn_patch;

typedef struct mn_regions {
    const mn_patch *patches; /* Those that content gave come first. */
    uint32_t patch_count;
    mn_names numbers; /* "touch.REGION", in the order of MIEN_LIST_REGIONS. */
} mn_regions;

MN_FLAT_BEGIN
typedef struct mn_touch {
    double until; /* The world's time. */
    uint32_t region, unused;
} mn_touch;
MN_FLAT_END

/* The regions of `body.regions`, which may be NULL, and then those that the model suggests. */
const mn_regions *mn_regions_read(mn_load *load, const mien_model *model, const mn_json *json, mn_names *names);
/* The region of the skin that is nearest to a point in the world, as the actor was last posed; or -1. */
int32_t mn_actor_region_at(const mn_actor *actor, mien_vec3 point);
void mn_regions_draw(const mn_actor *actor, const mien_debug_draw *draw);

/* The region that is being touched now, as an index into the body's MIEN_LIST_REGIONS; or -1. On any thread. */
static inline int32_t mn_actor_touched(const mn_actor *actor) {
    const mn_touch *touch = actor->features[MN_FEATURE_TOUCH];
    return touch && actor->world->time < touch->until ? (int32_t)touch->region : -1;
}

#endif
