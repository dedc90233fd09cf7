/* The public calls on an actor's animators. */
#include "features/animators/animators.h"

/* `sound` says whether the call's other arguments are. */
static mien_result animator_named(const mien_world *world, mien_actor id, mien_name name, bool sound,
                                  const mn_animator **animator, mn_animator_state **state) {
    mn_actor *actor = NULL;
    uint32_t index = 0;
    if (!sound) return MIEN_ERROR_ARGUMENT;
    mien_result result = mn_actor_find_listed(world, id, MIEN_LIST_ANIMATORS, name, &actor, &index);
    if (result != MIEN_OK) return result;
    if (animator) *animator = &((const mn_animators *)mn_actor_data(actor, MN_FEATURE_ANIMATORS))->items[index];
    *state = mn_actor_animator(actor, index);
    return MIEN_OK;
}

mien_result mien_actor_set_animator_weight(mien_world *world, mien_actor actor, mien_name animator, float weight,
                                           float seconds) {
    mn_animator_state *state = NULL;
    mien_result result =
        animator_named(world, actor, animator, mn_sane(weight) && mn_sane(seconds) && seconds >= 0, NULL, &state);
    if (result != MIEN_OK) return result;
    state->weight = mn_saturate(weight);
    mn_animator_fade(state, seconds);
    return MIEN_OK;
}

mien_result mien_actor_enable_animator(mien_world *world, mien_actor actor, mien_name animator, bool enabled,
                                       float seconds) {
    mn_animator_state *state = NULL;
    mien_result result = animator_named(world, actor, animator, mn_sane(seconds) && seconds >= 0, NULL, &state);
    if (result != MIEN_OK || state->enabled == enabled) return result;
    state->enabled = enabled;
    mn_animator_fade(state, seconds);
    return MIEN_OK;
}

mien_result mien_actor_set_animator_target(mien_world *world, mien_actor actor, mien_name animator,
                                           const mien_vec3 *target) {
    const mn_animator *found = NULL;
    mn_animator_state *state = NULL;
    mien_result result = animator_named(world, actor, animator, !target || mn_vec3_sane(*target), &found, &state);
    if (result != MIEN_OK) return result;
    if (!mn_animator_has_target(found)) return MIEN_ERROR_REFUSED;
    state->has_target = target != NULL;
    state->target = target ? *target : mn_vec3(0, 0, 0);
    return MIEN_OK;
}

mien_result mien_actor_set_animator_rotation(mien_world *world, mien_actor actor, mien_name animator,
                                             const mien_quat *rotation) {
    const mn_animator *found = NULL;
    mn_animator_state *state = NULL;
    mien_result result = animator_named(world, actor, animator, true, &found, &state);
    if (result != MIEN_OK) return result;
    if (found->kind != MN_ANIMATOR_IK) return MIEN_ERROR_REFUSED;
    return mn_reach_set_rotation(state, rotation) ? MIEN_OK : MIEN_ERROR_ARGUMENT;
}

void mien_animator_status_init(mien_animator_status *status, size_t size) {
    static const mien_animator_status defaults = {0};
    mn_desc_init(status, size, &defaults, sizeof defaults);
}

mien_result mien_actor_animator(const mien_world *world, mien_actor actor, mien_name animator,
                                mien_animator_status *status) {
    mn_animator_state *state = NULL;
    bool sound = status && status->struct_size >= sizeof *status;
    mien_result result = animator_named(world, actor, animator, sound, NULL, &state);
    if (result != MIEN_OK) return result;
    status->weight = state->weight;
    status->enabled = state->enabled;
    status->reached = state->reached;
    return MIEN_OK;
}
