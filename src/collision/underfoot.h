/* Finds the ground under a point, through any collision callbacks. */
#ifndef MN_COLLISION_UNDERFOOT_H
#define MN_COLLISION_UNDERFOOT_H

#include "base/maths.h"
#include "mien/base.h"

/* After a ray down from `from` has hit something above the height `head`: if that has an underside above `head` too, it
 * is a ceiling, and the ray is cast again from beneath it. */
static inline bool mn_ray_past_ceiling(const mien_collision *collision, mien_vec3 from, const mien_vec3 *to, float head,
                                       mien_hit *hit) {
    mien_vec3 under = {from.x, head, from.z};
    mien_hit above;
    if (!collision->ray(collision->user, &under, &from, &above) || !(above.normal.y < 0)) return true;
    from.y = mn_lerp(head, above.point.y, 0.9f);
    return collision->ray(collision->user, &from, to, hit);
}

/* The first surface from `up` metres above a point to `down` below it. What has an underside more than `headroom` above
 * the point is a ceiling, and the search starts beneath it. `hit` may be written even if there is none. */
static inline bool mn_ray_underfoot(const mien_collision *collision, mien_vec3 at, float up, float down, float headroom,
                                    mien_hit *hit) {
    mien_vec3 from = {at.x, at.y + up, at.z}, to = {at.x, at.y - down, at.z};
    return collision->ray(collision->user, &from, &to, hit) &&
           (!(hit->point.y > at.y + headroom) || mn_ray_past_ceiling(collision, from, &to, at.y + headroom, hit));
}

#endif
