/* mien/brain.h: an actor's feelings and signals. */
#include "features/brain/mind.h"
#include "features/director/actor.h"

#include "core/core.h"

#include <string.h>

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

void mn_actor_feed_feeling(mn_actor *actor, mien_name feeling, float value) {
    mn_feeling_state *found = find_feeling(actor, feeling);
    if (found && !found->held) found->value = mn_saturate(value);
}

mien_result mien_actor_stimulate(mien_world *world, mien_actor actor, mien_name stimulus, float amount) {
    const mn_actor *found = mn_actor_get(world, actor);
    if (!found || !mn_sane(amount)) return MIEN_ERROR_ARGUMENT;
    mn_brain_state state;
    const mn_brain *brain = mn_actor_brain(found, &state);
    int32_t index = brain ? mn_names_find(&brain->stimulus_names, stimulus) : -1;
    if (index < 0) return MIEN_ERROR_NOT_FOUND;
    mn_brain_stimulate(brain, &state, (uint32_t)index, amount);
    return MIEN_OK;
}

bool mn_has_signal(const mien_character *mind, const mien_character *body, mien_name signal) {
    if (mind && mn_director_has_signal(mind->features[MN_FEATURE_DIRECTOR], signal)) return true;
    const mn_bindings *bindings = body ? body->features[MN_FEATURE_BINDINGS] : NULL;
    return (mind && (mn_names_find(&mind->lists[MIEN_LIST_REACTIONS], signal) >= 0 ||
                     mn_names_find(&mind->lists[MIEN_LIST_CHANNELS], signal) >= 0)) ||
           (bindings && mn_names_find(&bindings->signal_names, signal) >= 0);
}

static float *find_bound_signal(const mn_actor *actor, mien_name signal) {
    mn_bindings_state state;
    const mn_bindings *bindings = mn_actor_bindings(actor, &state);
    int32_t index = bindings ? mn_names_find(&bindings->signal_names, signal) : -1;
    return index < 0 ? NULL : &state.signals[index];
}

float mien_actor_signal(const mien_world *world, mien_actor actor, mien_name signal) {
    const mn_actor *found = mn_actor_get(world, actor);
    mn_brain_state state;
    mn_face_state *face;
    const mn_brain *brain = mn_actor_brain(found, &state);
    const mn_mixers *mixers = mn_actor_mixers(found, &face);
    int32_t index = brain ? mn_names_find(&brain->output_names, signal) : -1;
    if (index >= 0) return mn_brain_output(brain, state.weights, (uint32_t)index);
    index = mixers ? mn_names_find(&mixers->channel_names, signal) : -1;
    if (index >= 0) return mn_face_channels(face)[index];
    const float *bound = find_bound_signal(found, signal);
    return bound ? *bound : 0;
}

static mien_result write_signal(const mn_actor *actor, mien_name signal, float value, bool held) {
    if (!actor || !mn_sane(value)) return MIEN_ERROR_ARGUMENT;
    mn_brain_state state;
    mn_face_state *face;
    const mn_brain *brain = mn_actor_brain(actor, &state);
    const mn_mixers *mixers = mn_actor_mixers(actor, &face);
    int32_t index = brain ? mn_names_find(&brain->output_names, signal) : -1;
    if (index >= 0) {
        if (held)
            mn_brain_hold_output(brain, &state, (uint32_t)index, value);
        else
            mn_brain_release_output(brain, &state, (uint32_t)index);
        return MIEN_OK;
    }
    index = mixers ? mn_names_find(&mixers->channel_names, signal) : -1;
    if (index >= 0) {
        uint8_t *was_held = &mn_face_held(mixers, face)[index];
        face->held_count = face->held_count - *was_held + held;
        *was_held = held;
        if (held) mn_face_channels(face)[index] = mn_clamp(value, mixers->lows[index], mixers->highs[index]);
        return MIEN_OK;
    }
    float *bound = find_bound_signal(actor, signal);
    if (bound) *bound = value;
    return bound ? MIEN_OK : MIEN_ERROR_NOT_FOUND;
}

mien_result mien_actor_hold_signal(mien_world *world, mien_actor actor, mien_name signal, float value) {
    return write_signal(mn_actor_get(world, actor), signal, value, true);
}

mien_result mien_actor_release_signal(mien_world *world, mien_actor actor, mien_name signal) {
    return write_signal(mn_actor_get(world, actor), signal, 0, false);
}

bool mn_saved_number(mn_load *load, const mn_json *member) {
    if (member->kind == MN_JSON_NUMBER && mn_sane(member->as.number) && member->key) return true;
    return mn_fail(load, member->where, "expected a name with a number of ordinary size");
}

bool mn_restore_held_signals(mn_load *load, mn_actor *actor, const mn_json *saved) {
    MN_JSON_EACH(member, mn_json_get(saved, "signals")) {
        if (!mn_saved_number(load, member)) return false;
        if (write_signal(actor, mien_name_of(member->key), (float)member->as.number, true) != MIEN_OK)
            mn_warn(load, member->where, "there is no signal \"%s\" any more", member->key);
    }
    return true;
}

/* Takes the brain's weights as they stand through to the pose. */
static void show_at_once(mn_actor *actor) {
    mn_step now = mn_actor_now(actor);
    mn_face_state *face;
    if (mn_actor_mixers(actor, &face)) face->settled = 1;
    for (int part = MN_FEATURE_FACE; part <= MN_FEATURE_BINDINGS; part++)
        if (actor->features[part]) mn_features[part]->think(actor, &now);
    mn_actor_pose_now(actor);
}

mien_result mien_actor_settle(mien_world *world, mien_actor actor) {
    mn_actor *found = mn_actor_get(world, actor);
    if (!found) return MIEN_ERROR_ARGUMENT;
    if (world->stepping) return MIEN_ERROR_REFUSED;
    mn_brain_state state;
    const mn_brain *brain = mn_actor_brain(found, &state);
    if (brain) mn_brain_settle(brain, &state, mn_actor_now(found).scratch);
    show_at_once(found);
    return MIEN_OK;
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
    state.weights[reaction->slot + (reaction->stage_count ? reaction->stage_count - 1 : 0)] = 1;
    show_at_once(actor);
}
