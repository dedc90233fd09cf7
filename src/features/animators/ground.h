/* The ground under an actor, at four points at once. */
#ifndef MN_ANIMATORS_GROUND_H
#define MN_ANIMATORS_GROUND_H

#include "base/wide_which.h"
#include "features/animators/animator.h"

/* Turns about the vertical, so that +X goes to (x, 0, z). */
MN_FOUR mn_wide3 mn_lanes_head(mn_wide3 v, mn_wide x, mn_wide z) {
    return (mn_wide3){mn_w_det(v.x, x, v.z, z), v.y, mn_w_plus(mn_w_mul(v.z, x), v.x, z)};
}

MN_FOUR mn_wide3 mn_lanes_vector_to_world(const mn_animator_context *context, mn_wide3 v) {
    return mn_w3_scale(mn_lanes_head(v, mn_w(context->across.x), mn_w(context->across.z)), mn_w(context->scale));
}

MN_FOUR mn_wide3 mn_lanes_to_world(const mn_animator_context *context, mn_wide3 point) {
    return mn_w3_add(mn_w3(context->place.position), mn_lanes_vector_to_world(context, point));
}

MN_FOUR mn_wide3 mn_lanes_direction_to_model(const mn_animator_context *context, mn_wide3 v) {
    return mn_lanes_head(v, mn_w(context->across.x), mn_w(-context->across.z));
}

MN_FOUR mn_wide3 mn_lanes_to_model(const mn_animator_context *context, mn_wide3 point) {
    return mn_w3_scale(mn_lanes_direction_to_model(context, mn_w3_sub(point, mn_w3(context->place.position))),
                       mn_w(1 / context->scale));
}

/* Looks within `reach` metres above and below the points of `lanes`, in world space. Returns those that have ground;
 * the other hits mean nothing. */
mn_which mn_animator_find_ground(const mn_animator_context *context, const mn_wide3 *points, mn_wide reach,
                                 mn_which lanes, mien_hit hits[MN_WIDTH]);

#endif
