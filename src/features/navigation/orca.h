/* Optimal reciprocal collision avoidance, after van den Berg, Guy, Lin and Manocha. Each neighbour rules out half of
 * the plane of velocities, and a small linear program picks what is nearest to the wish in all that is left. */
#ifndef MN_NAVIGATION_ORCA_H
#define MN_NAVIGATION_ORCA_H

#include "features/navigation/footing.h"

enum { MN_MOST_HALF_PLANES = 21 };

/* The velocities v with dot(normal, v) >= least. The normal is of unit length. */
typedef struct mn_half_plane {
    mn_plan normal;
    float least;
} mn_half_plane;

/* What keeps a disc from touching another for `horizon` seconds. `offset` is from it to the other, and `reach` is both
 * radii. It makes `share` of the change that is needed, and trusts the other with the rest. */
static inline mn_half_plane mn_orca_half_plane(mn_plan offset, float reach, mn_plan own, mn_plan other, float horizon,
                                               float share) {
    mn_plan closing = mn_plan_sub(own, other), normal;
    float squared = mn_plan_dot(offset, offset), rate = 1 / horizon, change;
    /* The velocities that collide are a cone, whose tip is rounded off by a circle. */
    mn_plan from_tip = mn_plan_plus(closing, offset, -rate);
    float ahead = mn_plan_dot(from_tip, offset), tip_squared = mn_plan_dot(from_tip, from_tip);
    if (squared <= reach * reach) {
        float distance = sqrtf(squared);
        normal = mn_plan_scale(offset, -1 / distance);
        change = (reach - distance) * rate - mn_plan_dot(closing, normal);
    } else if (ahead < 0 && ahead * ahead > reach * reach * tip_squared) {
        float length = sqrtf(tip_squared);
        normal = mn_plan_scale(from_tip, 1 / length);
        change = reach * rate - length;
    } else {
        float tangent = sqrtf(squared - reach * reach);
        if (mn_plan_cross(offset, closing) < 0) tangent = -tangent;
        normal = mn_plan_scale((mn_plan){-offset.z * tangent - offset.x * reach, offset.x * tangent - offset.z * reach},
                               1 / squared);
        change = -mn_plan_dot(closing, normal);
    }
    return (mn_half_plane){normal, mn_plan_dot(own, normal) + share * change};
}

/* The velocity nearest to `wish` that is within `fastest` and in every half-plane. If there is none, all but the first
 * `firm` give way alike, as little as they can. Standing still must be in those first ones. */
mn_plan mn_orca_solve(const mn_half_plane *planes, uint32_t count, uint32_t firm, mn_plan wish, float fastest);

#endif
