/* Nearest points on convex shapes, and sweeping a sphere against one. */
#ifndef MN_COLLISION_NEAREST_H
#define MN_COLLISION_NEAREST_H

#include "base/vector.h"

static inline mien_vec3 mn_nearest_on_segment(mien_vec3 a, mien_vec3 b, mien_vec3 point) {
    mien_vec3 along = mn_sub(b, a);
    return mn_add_scaled(a, along, mn_saturate(mn_dot(mn_sub(point, a), along) / (mn_dot(along, along) + 1e-30f)));
}

/* In the frame of a box whose centre is at 0. */
static inline mien_vec3 mn_nearest_in_box(mien_vec3 half, mien_vec3 point) {
    return mn_vec3(mn_clamp(point.x, -half.x, half.x), mn_clamp(point.y, -half.y, half.y),
                   mn_clamp(point.z, -half.z, half.z));
}

typedef mien_vec3 mn_nearest_function(const void *shape, mien_vec3 point);

/* Replaces `hit` if a sphere that starts clear of the shape meets it before hit->fraction. Distance to a convex
 * shape is convex along a line, so Newton's method nears the first touch from before it and never passes it. */
static inline bool mn_sweep_convex(mn_nearest_function *nearest, const void *shape, mien_vec3 from, mien_vec3 travel,
                                   float radius, mien_hit *hit) {
    enum { MOST_ROUNDS = 16 };
    mien_hit found = {.normal = mn_normalize(mn_scale(travel, -1), mn_vec3(0, 1, 0))};
    for (int round = 0; round < MOST_ROUNDS; round++) {
        mien_vec3 center = mn_add_scaled(from, travel, found.fraction);
        found.point = nearest(shape, center);
        mien_vec3 away = mn_sub(center, found.point);
        found.normal = mn_normalize(away, found.normal);
        float gap = mn_length(away) - radius, closing = -mn_dot(found.normal, travel);
        if (gap <= 1e-4f * radius) break;
        if (!(gap < closing * (hit->fraction - found.fraction))) return false;
        found.fraction += gap / closing;
    }
    *hit = found;
    return true;
}

#endif
