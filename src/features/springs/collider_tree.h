/* A tree of boxes over a body's spring colliders, so that a joint tests only those near it. Its shape is fixed from the
 * rest pose, and its boxes are refitted in each step. A node is a range of `order`, which its children halve. */
#ifndef MN_SPRINGS_COLLIDER_TREE_H
#define MN_SPRINGS_COLLIDER_TREE_H

#include "base/load.h"
#include "base/vector.h"

typedef struct mn_collider_box {
    mien_vec3 low, high;
} mn_collider_box;

/* The order of `count` colliders, in kept memory; NULL on failure. */
const uint32_t *mn_collider_tree_order(mn_load *load, const mien_vec3 *centers, uint32_t count);
/* There are 2 x count boxes, and the caller has set number 2 x i to that of the collider order[i]. */
void mn_collider_tree_refit(mn_collider_box *boxes, uint32_t count);
/* Lists the colliders whose boxes come within `reach` of a point, in rising order. Returns how many. */
uint32_t mn_collider_tree_near(const mn_collider_box *boxes, const uint32_t *order, uint32_t count, mien_vec3 point,
                               float reach, uint32_t *found);

static inline mn_collider_box mn_collider_box_join(mn_collider_box a, mn_collider_box b) {
    return (mn_collider_box){{mn_min(a.low.x, b.low.x), mn_min(a.low.y, b.low.y), mn_min(a.low.z, b.low.z)},
                             {mn_max(a.high.x, b.high.x), mn_max(a.high.y, b.high.y), mn_max(a.high.z, b.high.z)}};
}

#endif
