/* Debug drawing of spring chains and their colliders. */
#include "core/draw.h"
#include "features/springs/actor.h"

enum { DRAWN_CHAIN = 0xF0A000, DRAWN_COLLIDER = 0x00A0B0 };

void mn_springs_draw(const mn_actor *actor, const mien_debug_draw *draw) {
    if (!(draw->show & MIEN_DRAW_SPRINGS)) return;
    mien_transform transform = mn_actor_frame(actor);
    mien_matrix frame = mn_matrix_from(&transform);
    const mn_springs *springs = mn_actor_data(actor, MN_FEATURE_SPRINGS);
    float scale = actor->state->scale;
    for (uint32_t i = 0; i < springs->link_count; i++) {
        const mn_spring_link *link = &springs->links[i];
        mien_vec3 tail = mn_matrix_point(&frame, mn_matrix_point(&actor->pose.matrices[springs->nodes[i]], link->tail));
        mn_draw_line(draw, mn_draw_node_point(actor, &frame, springs->nodes[i]), tail, DRAWN_CHAIN);
        if (link->radius > 0) mn_draw_capsule(draw, tail, tail, link->radius * scale, DRAWN_CHAIN);
    }
    for (uint32_t i = 0; i < springs->collider_count; i++) {
        const mn_vrm_collider *collider = &springs->colliders[i];
        mn_spring_shape shape = mn_spring_shape_of(collider, &actor->pose);
        mien_vec3 at = mn_matrix_point(&frame, shape.a);
        if (collider->shape == MN_VRM_PLANE)
            mn_draw_ring(draw, at, mn_scale(mn_matrix_vector(&frame, shape.b), 1 / scale), 0.2f * scale,
                         DRAWN_COLLIDER);
        else
            mn_draw_capsule(draw, at, mn_matrix_point(&frame, shape.b), collider->radius * scale, DRAWN_COLLIDER);
    }
}
