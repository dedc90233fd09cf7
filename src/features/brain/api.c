/* mien/brain.h: an actor's feelings and stimuli. */
#include "features/brain/actor.h"

#include <string.h>

#include "core/life.h"

static mn_feeling_state *find_feeling(const mn_actor *actor, mien_name name) {
    mn_brain_state state;
    const mn_brain *brain = mn_actor_brain(actor, &state);
    int32_t index = brain ? mn_names_find(&brain->feeling_names, name) : -1;
    return index < 0 ? NULL : &state.feelings[index];
}

/* `value` is NULL to leave it as it is. */
static mien_result write_feeling(const mn_actor *actor, mien_name name, const float *value, bool held) {
    if (!actor || (value && !mn_sane(*value))) return MIEN_ERROR_ARGUMENT;
    mn_feeling_state *feeling = find_feeling(actor, name);
    if (!feeling) return MIEN_ERROR_NOT_FOUND;
    if (value) feeling->value = mn_saturate(*value);
    feeling->held = held;
    return MIEN_OK;
}

mien_result mien_actor_set_feeling(mien_world *world, mien_actor actor, mien_name feeling, float value) {
    return write_feeling(mn_actor_get(world, actor), feeling, &value, false);
}

mien_result mien_actor_hold_feeling(mien_world *world, mien_actor actor, mien_name feeling, float value) {
    return write_feeling(mn_actor_get(world, actor), feeling, &value, true);
}

mien_result mien_actor_release_feeling(mien_world *world, mien_actor actor, mien_name feeling) {
    return write_feeling(mn_actor_get(world, actor), feeling, NULL, false);
}

float mien_actor_feeling(const mien_world *world, mien_actor actor, mien_name feeling) {
    const mn_feeling_state *found = find_feeling(mn_actor_get(world, actor), feeling);
    return found ? (float)found->value : 0;
}

void mn_actor_calm(const mn_actor *actor) {
    mn_brain_state state;
    const mn_brain *brain = mn_actor_brain(actor, &state);
    for (uint32_t i = 0; brain && i < brain->feeling_names.count; i++) {
        if (brain->feelings[i].rise == 0) state.feelings[i].value = brain->feelings[i].rest;
        state.feelings[i].held = 0;
    }
}

mien_result mien_actor_set_feelings(mien_world *world, mien_actor actor, const mien_name *feelings, const float *values,
                                    uint32_t count, bool hold) {
    const mn_actor *found = mn_actor_get(world, actor);
    if (!found || (count && (!feelings || !values))) return MIEN_ERROR_ARGUMENT;
    if (!found->features[MN_FEATURE_BRAIN]) return MIEN_ERROR_NOT_FOUND;
    for (uint32_t i = 0; i < count; i++) {
        if (!mn_sane(values[i])) return MIEN_ERROR_ARGUMENT;
        if (!find_feeling(found, feelings[i])) return MIEN_ERROR_NOT_FOUND;
    }
    mn_actor_calm(found);
    for (uint32_t i = 0; i < count; i++) (void)write_feeling(found, feelings[i], &values[i], hold);
    return MIEN_OK;
}

void mn_actor_add_feeling(const mn_actor *actor, mien_name feeling, double amount) {
    mn_feeling_state *found = find_feeling(actor, feeling);
    if (!found || found->held) return;
    double sum = found->value + amount;
    found->value = sum < 0 ? 0 : sum > 1 ? 1 : sum;
}

void mn_actor_feed_feeling(mn_actor *actor, mien_name feeling, float value) {
    mn_feeling_state *found = find_feeling(actor, feeling);
    if (found && !found->held) found->value = mn_saturate(value);
}

mien_result mien_actor_stimulate(mien_world *world, mien_actor actor, mien_name stimulus, float amount) {
    return mn_actor_stimulate(mn_actor_get(world, actor), &(mn_stimulation){.stimulus = stimulus, .amount = amount});
}

mien_result mien_actor_tell(mien_world *world, mien_actor actor, mien_actor listener, mien_name stimulus,
                            float amount) {
    if (!mn_actor_get(world, actor)) return MIEN_ERROR_ARGUMENT;
    return mn_actor_stimulate(mn_actor_get(world, listener),
                              &(mn_stimulation){.stimulus = stimulus, .amount = amount, .from = {actor, 0}});
}

/* The reaction, or -1. */
static int32_t find_expression(const mn_brain *brain, uint32_t index) {
    const mn_pool *largest = NULL;
    for (uint32_t i = 0; brain && i < brain->pool_names.count; i++)
        if (brain->pools[i].member_count > (largest ? largest->member_count : 1)) largest = &brain->pools[i];
    if (largest) return index < largest->member_count ? (int32_t)largest->members[index] : -1;
    return brain && index < brain->reaction_names.count ? (int32_t)index : -1;
}

const char *mn_character_expression(const mien_character *character, uint32_t index) {
    const mn_brain *brain = character->features[MN_FEATURE_BRAIN];
    int32_t reaction = find_expression(brain, index);
    return reaction < 0 ? NULL : brain->reaction_names.texts[reaction];
}

void mn_actor_show_expression(mn_actor *actor, uint32_t index) {
    mn_brain_state state;
    const mn_brain *brain = mn_actor_brain(actor, &state);
    int32_t found = find_expression(brain, index);
    if (found < 0) return;
    const mn_reaction *reaction = &brain->reactions[found];
    const mn_pool *pool = &brain->pools[reaction->pool];
    mn_decision decision = mn_brain_decision(brain, mn_actor_now(actor).scratch);
    mn_brain_typical_feelings(brain, reaction, decision.feelings);
    for (uint32_t i = 0; i < brain->feeling_names.count; i++) {
        state.feelings[i].value = decision.feelings[i];
        state.feelings[i].held = 1;
    }
    mn_brain_settle(brain, &state, decision.ranks);
    memset(state.weights + pool->first_slot, 0, pool->slot_count * sizeof *state.weights);
    mn_brain_set_weight(brain, &state, reaction->slot + mn_reaction_slot_count(reaction) - 1, 1);
    mn_actor_settle_from(actor, MN_FEATURE_BRAIN + 1);
}
