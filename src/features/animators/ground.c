#include "features/animators/ground.h"

#include <string.h>

#include "collision/underfoot.h"

mn_which mn_animator_find_ground(const mn_animator_context *context, const mn_wide3 *points, mn_wide reach,
                                 mn_which lanes, mien_hit hits[MN_WIDTH]) {
    const mien_collision *collision = context->step->collision;
    mn_wide top = mn_w_add(points->y, reach), bottom = mn_w_sub(points->y, reach), heights = points->y;
    mn_wide head = mn_w_add(points->y, mn_w(context->headroom));
    memset(hits, 0, MN_WIDTH * sizeof *hits);
    MN_UNROLL for (uint32_t lane = 0; lane < MN_WIDTH; lane++) {
        if (!(lanes >> lane & 1)) continue;
        mien_vec3 from = mn_w3_get(points, lane), to = {from.x, MN_LANE(bottom, lane), from.z};
        from.y = MN_LANE(top, lane);
        mien_hit *hit = &hits[lane];
        if (collision->ray(collision->user, &from, &to, hit) &&
            (!(hit->point.y > MN_LANE(head, lane)) ||
             mn_ray_past_ceiling(collision, from, &to, MN_LANE(head, lane), hit)))
            MN_LANE(heights, lane) = hit->point.y;
        else
            lanes ^= 1U << lane;
    }
    /* The least of NaN and a number is the number. */
    return lanes & ~mn_w_which_less(reach, mn_w_min(mn_w_abs(mn_w_sub(heights, points->y)), mn_w(1e30f)));
}
