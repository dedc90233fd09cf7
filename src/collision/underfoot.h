/* Finds the ground under a point, through any collision callbacks. */
#ifndef MN_COLLISION_UNDERFOOT_H
#define MN_COLLISION_UNDERFOOT_H

#include "base/maths.h"
#include "mien/base.h"

/* The first surface from `up` metres above a point to `down` below it. What has an underside more than `headroom` above
 * the point is a ceiling, and the search starts beneath it. `hit` may be written even if there is none. */
static inline bool mn_ray_underfoot(const mien_collision *collision, mien_vec3 at, float up, float down, float headroom,
                                    mien_hit *hit) {
    mien_vec3 from = {at.x, at.y + up, at.z}, to = {at.x, at.y - down, at.z}, under = {at.x, at.y + headroom, at.z};
    if (!collision->ray(collision->user, &from, &to, hit)) return false;
    mien_hit above;
    if (!(hit->point.y > under.y) || !collision->ray(collision->user, &under, &from, &above) || !(above.normal.y < 0))
        return true;
    from.y = mn_lerp(under.y, above.point.y, 0.9f);
    return collision->ray(collision->user, &from, &to, hit);
}

#endif
