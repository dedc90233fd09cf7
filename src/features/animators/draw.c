/* Debug drawing of feet, targets, spring chains and their colliders. */
#include "features/ragdoll/draw.h"
#include "features/animators/animators.h"
#include "features/springs/spring.h"

enum {
    DRAWN_LOCKED = 0xE03030,
    DRAWN_FREE = 0x20A040,
    DRAWN_TARGET = 0xD030C0,
    DRAWN_CHAIN = 0xF0A000,
    DRAWN_COLLIDER = 0x00A0B0
};

static mien_vec3 drawn_node(const mn_actor *actor, const mien_matrix *frame, uint32_t node) {
    return mn_matrix_point(frame, mn_matrix_position(&actor->pose.matrices[node]));
}

/* A ring that lies on a surface, with its normal. */
static void drawn_ring(const mien_debug_draw *draw, mien_vec3 at, mien_vec3 normal, float radius, uint32_t color) {
    mien_vec3 x = mn_scale(mn_perpendicular(normal), radius);
    mn_draw_arc(draw, at, x, mn_cross(normal, x), 0, 2 * MN_PIF, color);
    mn_draw_line(draw, at, mn_add_scaled(at, normal, radius), color);
}

static void drawn_animators(const mn_actor *actor, const mien_matrix *frame, const mien_debug_draw *draw) {
    const mn_animators *stack = mn_actor_data(actor, MN_FEATURE_ANIMATORS);
    for (uint32_t i = 0; i < stack->count; i++) {
        const mn_animator *animator = &stack->items[i];
        const mn_animator_state *state = mn_actor_animator(actor, i);
        if (!state->running) continue;
        if (state->has_target && mn_animator_has_target(animator)) {
            const mn_chain *chain = &animator->as.aim.chain;
            mn_draw_line(draw, drawn_node(actor, frame, chain->bones[chain->count - 1]), state->target, DRAWN_TARGET);
        }
        for (uint32_t leg = 0; animator->kind == MN_ANIMATOR_FEET && leg < animator->as.feet.leg_count; leg++) {
            const mn_foot_state *foot = (const mn_foot_state *)(state + 1) + leg;
            float radius = 0.15f * animator->as.feet.legs[leg].chain.length * actor->state->scale;
            drawn_ring(draw, foot->ground, foot->normal, radius, foot->locked ? DRAWN_LOCKED : DRAWN_FREE);
        }
    }
}

static void drawn_springs(const mn_actor *actor, const mien_matrix *frame, const mien_debug_draw *draw) {
    const mn_springs *springs = mn_actor_data(actor, MN_FEATURE_SPRINGS);
    float scale = actor->state->scale;
    for (uint32_t i = 0; i < springs->link_count; i++) {
        const mn_spring_link *link = &springs->links[i];
        mien_vec3 tail = mn_matrix_point(frame, mn_matrix_point(&actor->pose.matrices[springs->nodes[i]], link->tail));
        mn_draw_line(draw, drawn_node(actor, frame, springs->nodes[i]), tail, DRAWN_CHAIN);
        if (link->radius > 0) mn_draw_capsule(draw, tail, tail, link->radius * scale, DRAWN_CHAIN);
    }
    for (uint32_t i = 0; i < springs->collider_count; i++) {
        const mn_vrm_collider *collider = &springs->colliders[i];
        mn_spring_shape shape = mn_spring_shape_of(collider, &actor->pose);
        mien_vec3 at = mn_matrix_point(frame, shape.a);
        if (collider->shape == MN_VRM_PLANE)
            drawn_ring(draw, at, mn_scale(mn_matrix_vector(frame, shape.b), 1 / scale), 0.2f * scale, DRAWN_COLLIDER);
        else
            mn_draw_capsule(draw, at, mn_matrix_point(frame, shape.b), collider->radius * scale, DRAWN_COLLIDER);
    }
}

void mn_actor_draw_animators(const mn_actor *actor, const mien_debug_draw *draw) {
    mien_transform transform = mn_actor_frame(actor);
    mien_matrix frame = mn_matrix_from(&transform);
    if (actor->features[MN_FEATURE_ANIMATORS] && (draw->show & MIEN_DRAW_ANIMATORS))
        drawn_animators(actor, &frame, draw);
    if (actor->features[MN_FEATURE_SPRINGS] && (draw->show & MIEN_DRAW_SPRINGS)) drawn_springs(actor, &frame, draw);
}
