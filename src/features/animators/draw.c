/* Debug drawing of feet and targets. */
#include "core/draw.h"
#include "features/animators/animators.h"
#include "features/animators/feet.h"

enum { DRAWN_LOCKED = 0xE03030, DRAWN_FREE = 0x20A040, DRAWN_TARGET = 0xD030C0 };

void mn_animators_draw(const mn_actor *actor, const mien_debug_draw *draw) {
    if (!(draw->show & MIEN_DRAW_ANIMATORS)) return;
    mien_transform transform = mn_actor_frame(actor);
    mien_matrix frame = mn_matrix_from(&transform);
    const mn_animators *stack = mn_actor_data(actor, MN_FEATURE_ANIMATORS);
    for (uint32_t i = 0; i < stack->count; i++) {
        const mn_animator *animator = &stack->items[i];
        const mn_animator_state *state = mn_actor_animator(actor, i);
        if (!state->running) continue;
        if (state->has_target && mn_animator_has_target(animator)) {
            const mn_chain *chain = &animator->as.aim.chain;
            mn_draw_line(draw, mn_draw_node_point(actor, &frame, chain->bones[chain->count - 1]), state->target,
                         DRAWN_TARGET);
        }
        for (uint32_t leg = 0; animator->kind == MN_ANIMATOR_FEET && leg < animator->as.feet.leg_count; leg++) {
            const mn_foot_states *feet = mn_foot_states_of(state) + leg / MN_WIDTH;
            uint32_t lane = leg % MN_WIDTH;
            float radius = 0.15f * animator->as.feet.legs[leg].chain.length * actor->state->scale;
            mn_draw_ring(draw, mn_w3_get(&feet->ground, lane), mn_w3_get(&feet->normal, lane), radius,
                         feet->locked >> lane & 1 ? DRAWN_LOCKED : DRAWN_FREE);
        }
    }
}
