/* The ground under an actor, at four points at once. */
#ifndef MN_ANIMATORS_GROUND_H
#define MN_ANIMATORS_GROUND_H

#include "base/wide_which.h"
#include "collision/underfoot.h"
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

/* The points of four hits, or their normals. */
MN_FOUR mn_wide3 mn_lanes_of_hits(const mien_vec3 *first) {
    static const uint32_t in_order[] = {0, 1, 2, 3};
    return mn_w4_gather((const float *)first, sizeof(mien_hit) / sizeof(float), in_order).v;
}

/* As mn_ray_underfoot, within `reach` metres above and below the points of `lanes`, in world space. Returns those that
 * have ground; the other hits mean nothing. */
static inline mn_which mn_animator_find_ground(const mn_animator_context *context, const mn_wide3 *points,
                                               mn_wide reach, mn_which lanes, mien_hit hits[MN_WIDTH]) {
    const mien_collision *collision = context->step->collision;
    mn_wide from[MN_WIDTH] = {points->x, mn_w_add(points->y, reach), points->z, reach};
    mn_wide to[MN_WIDTH] = {points->x, mn_w_sub(points->y, reach), points->z, reach};
    mn_w_transpose(from);
    mn_w_transpose(to);
    struct {
        mien_vec3 point;
        float unused;
    } starts[MN_WIDTH], ends[MN_WIDTH];
    MN_UNROLL for (size_t lane = 0; lane < MN_WIDTH; lane++) {
        mn_w_store((float *)&starts[lane], from[lane]);
        mn_w_store((float *)&ends[lane], to[lane]);
    }
    MN_UNROLL for (size_t i = 0; i < sizeof *hits / sizeof(float); i++) {
        mn_w_store((float *)hits + MN_WIDTH * i, mn_w(0));
    }
    MN_UNROLL for (uint32_t lane = 0; lane < MN_WIDTH; lane++) {
        if (!(lanes & 1U << lane)) continue;
        if (!collision->ray(collision->user, &starts[lane].point, &ends[lane].point, &hits[lane])) lanes ^= 1U << lane;
    }
    mn_wide head = mn_w_add(points->y, mn_w(context->headroom)), heights = mn_lanes_of_hits(&hits->point).y;
    mn_which overhead = lanes & mn_w_which_less(head, heights);
    for (uint32_t lane = 0; overhead; lane++, overhead >>= 1) {
        if (!(overhead & 1)) continue;
        if (!mn_ray_past_ceiling(collision, starts[lane].point, &ends[lane].point,
                                 mn_w3_get(points, lane).y + context->headroom, &hits[lane]))
            lanes ^= 1U << lane;
        heights = mn_lanes_of_hits(&hits->point).y;
    }
    /* The least of NaN and a number is the number. */
    return lanes & ~mn_w_which_less(reach, mn_w_min(mn_w_abs(mn_w_sub(heights, points->y)), mn_w(1e30f)));
}

#endif
