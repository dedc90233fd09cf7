/* Bindings: how a body shows the signals of whichever mind its actor has.
 * Uses: brain, face, playback. */
#include "features/bindings/actor.h"

#include "features/playback/actor.h"

#include <string.h>

/* A link is a channel's index; or FIRST_OUTPUT less a brain output's; or NO_LINK, for a signal that is the host's. */
enum { NO_LINK = -1, FIRST_OUTPUT = -2 };

static void warn_of_undriven_bindings(mn_load *load, const mien_character *character, const mn_json *body) {
    const mn_names *lists[] = {&character->lists[MIEN_LIST_REACTIONS], &character->lists[MIEN_LIST_CHANNELS]};
    uint32_t suggestions = 0;
    /* A body on its own gets its signals from the host, or from a mind that is swapped in. */
    if (!character->features[MN_FEATURE_BRAIN] && !character->features[MN_FEATURE_FACE]) return;
    MN_JSON_EACH(member, mn_json_get(body, "bindings"))
        if (!mn_has_signal(character, NULL, mien_name_of(member->key)))
            mn_warn_undriven(load, member, "binding", lists, &suggestions);
}

static bool read_bindings(mn_load *load, mien_character *character, const mn_json *content) {
    const mn_json *body = mn_json_get(content, "body");
    bool bound = mn_json_get(body, "bindings") || mn_json_get(body, "values") || mn_json_get(body, "sprites") ||
                 mn_json_get(body, "eyes");
    const mn_vrm *vrm = character->model ? character->model->vrm : NULL;
    if (!bound && !(vrm && vrm->expression_names.count)) return true;
    const mn_bindings *bindings = mn_bindings_read(load, character->model, body, character->recipe.base != NULL);
    if (!bindings) return false;
    warn_of_undriven_bindings(load, character, body);
    character->features[MN_FEATURE_BINDINGS] = bindings;
    character->state_sizes[MN_FEATURE_BINDINGS] = mn_bindings_state_size(bindings);
    character->scratch_sizes[MN_FEATURE_BINDINGS] = mn_bindings_scratch_size(bindings);
    if (bound) character->eyes = &bindings->eyes;
    if (vrm) character->lists[MIEN_LIST_EXPRESSIONS] = vrm->expression_names;
    character->lists[MIEN_LIST_VALUES] = bindings->value_names;
    character->lists[MIEN_LIST_SPRITES] = bindings->sprite_names;
    return true;
}

static bool resolve_bindings(mn_load *load, mien_character *character, const mn_json *content) {
    const mn_bindings *bindings = character->features[MN_FEATURE_BINDINGS];
    (void)content;
    for (uint32_t i = 0; bindings && i < bindings->clip_count; i++) {
        mn_bound_clip *clip = &bindings->clips[i];
        int32_t drive =
            mn_character_add_drive(load, character, mn_json_get(clip->first, "clip"), mn_json_get(clip->first, "layer"),
                                   !clip->scrubbed && mn_field_bool(clip->first, "loop"));
        if (drive < 0) return false;
        clip->drive = (uint32_t)drive;
        clip->first = NULL;
    }
    return true;
}

static void gather_signals(const mn_actor *actor, const mn_bindings *bindings, const mn_bindings_state *state) {
    const mn_brain *brain = mn_actor_data(actor, MN_FEATURE_BRAIN);
    const float *weights = mn_actor_brain_weights(actor);
    const float *channels =
        actor->features[MN_FEATURE_FACE] ? mn_face_channels(actor->features[MN_FEATURE_FACE]) : NULL;
    for (uint32_t i = 0, count = bindings->signal_names.count; i < count; i++) {
        int32_t link = state->links[i];
        if (link >= 0 && channels)
            state->signals[i] = channels[link];
        else if (link <= FIRST_OUTPUT && weights)
            state->signals[i] = mn_brain_output(brain, weights, (uint32_t)(FIRST_OUTPUT - link));
    }
}

static void drive_clips(mn_actor *actor, const mn_bindings *bindings, const mn_bindings_state *state, float *amounts) {
    float *in_view = amounts + bindings->clip_count;
    memset(amounts, 0, 2 * sizeof *amounts * bindings->clip_count);
    MN_EACH_BINDING(binding, bindings, MN_BIND_CLIP) {
        amounts[binding->target] += mn_binding_amount(binding, state);
        if (mn_binding_counts(binding, state)) in_view[binding->target] = 1;
    }
    for (uint32_t i = 0; i < bindings->clip_count; i++) {
        const mn_bound_clip *clip = &bindings->clips[i];
        if (clip->scrubbed)
            mn_actor_scrub(actor, clip->drive, mn_saturate(amounts[i]), in_view[i]);
        else
            mn_actor_drive(actor, clip->drive, mn_saturate(amounts[i]));
    }
}

static void think_bindings(mn_actor *actor, const mn_step *step) {
    mn_bindings_state state;
    const mn_bindings *bindings = mn_actor_bindings(actor, &state);
    if (!bindings) return;
    gather_signals(actor, bindings, &state);
    mn_bindings_think(bindings, &state, step->scratch);
    if (bindings->clip_count) drive_clips(actor, bindings, &state, step->scratch);
}

static void link_bindings(mn_actor *actor) {
    mn_bindings_state state;
    const mn_bindings *bindings = mn_actor_bindings(actor, &state);
    mn_step now = mn_actor_now(actor);
    for (uint32_t i = 0; bindings && i < bindings->signal_names.count; i++) {
        mien_name name = mien_name_of(bindings->signal_names.texts[i]);
        int32_t output = mn_names_find(&actor->mind->lists[MIEN_LIST_REACTIONS], name);
        int32_t link =
            output >= 0 ? FIRST_OUTPUT - output : mn_names_find(&actor->mind->lists[MIEN_LIST_CHANNELS], name);
        if (state.links[i] != NO_LINK) state.signals[i] = 0; /* What the mind before left there. */
        state.links[i] = link;
    }
    think_bindings(actor, &now);
}

static void post_think_bindings(mn_actor *actor, const mn_step *step) {
    mn_bindings_state state;
    const mn_bindings *bindings = mn_actor_bindings(actor, &state);
    double time = step->start + step->seconds + (double)(actor->state->seed >> 54) / 64; /* No two tails keep time. */
    /* The expressions that clips give are known only now. */
    if (bindings && (*state.clips_express || mn_vrm_face_is_animated(&bindings->face, actor->weights)))
        mn_bindings_think(bindings, &state, step->scratch);
    if (bindings && bindings->model) mn_bindings_apply(bindings, &state, &actor->pose, actor->weights, time);
}

static void save_bindings(const mn_actor *actor, mn_writer *writer) {
    mn_bindings_state state;
    const mn_bindings *bindings = mn_actor_bindings(actor, &state);
    if (!bindings) return;
    mn_write_string(writer, "view", mn_view_names[*state.view % MN_VIEW_COUNT]);
    mn_write_object(writer, "signals");
    for (uint32_t i = 0; i < bindings->signal_names.count; i++)
        if (state.links[i] == NO_LINK && state.signals[i] != 0)
            mn_write_float(writer, bindings->signal_names.texts[i], state.signals[i]);
    mn_write_end(writer);
    if (!bindings->face.vrm) return;
    mn_write_object(writer, "expressions");
    for (uint32_t i = 0; i < bindings->face.vrm->expression_names.count; i++)
        if (state.asked[i] > 0) mn_write_float(writer, bindings->face.vrm->expression_names.texts[i], state.asked[i]);
    mn_write_end(writer);
}

static bool restore_bindings(mn_load *load, mn_actor *actor, const mn_json *saved) {
    mn_bindings_state state;
    if (mn_actor_bindings(actor, &state)) *state.view = (uint32_t)mn_get_keyword(saved, "view", mn_view_names, 0);
    if (!mn_restore_held_signals(load, actor, saved)) return false;
    MN_JSON_EACH(member, mn_json_get(saved, "expressions")) {
        if (!mn_saved_number(load, member)) return false;
        if (mn_actor_ask_expression(actor, mien_name_of(member->key), (float)member->as.number) != MIEN_OK)
            mn_warn(load, member->where, "there is no expression \"%s\" any more", member->key);
    }
    link_bindings(actor);
    return true;
}

static bool bindings_have_signal(const mien_character *character, mien_name signal) {
    const mn_bindings *bindings = character->features[MN_FEATURE_BINDINGS];
    return mn_names_find(&bindings->signal_names, signal) >= 0;
}

static float *find_bound_signal(const mn_actor *actor, mien_name signal) {
    mn_bindings_state state;
    const mn_bindings *bindings = mn_actor_bindings(actor, &state);
    int32_t index = bindings ? mn_names_find(&bindings->signal_names, signal) : -1;
    return index < 0 ? NULL : &state.signals[index];
}

static bool get_bound_signal(const mn_actor *actor, mien_name signal, float *value) {
    const float *bound = find_bound_signal(actor, signal);
    if (bound) *value = *bound;
    return bound != NULL;
}

/* No mind drives a signal that gets this far, so it stays as it is set, and a release sets it to 0. */
static bool hold_bound_signal(const mn_actor *actor, mien_name signal, float value, bool held) {
    float *bound = find_bound_signal(actor, signal);
    if (bound) *bound = held ? value : 0;
    return bound != NULL;
}

static bool explain_bound_signal(const mn_actor *actor, mien_name signal, mien_why *why) {
    const float *bound = find_bound_signal(actor, signal);
    if (bound) mn_explain_hold(why, *bound);
    return bound != NULL;
}

static void settle_bindings(mn_actor *actor) {
    mn_step now = mn_actor_now(actor);
    think_bindings(actor, &now);
}

const mn_feature mn_feature_bindings = {
    .name = "bindings",
    .read = read_bindings,
    .resolve = resolve_bindings,
    .check = mn_check_bindings,
    .link = link_bindings,
    .think = think_bindings,
    .thinks_with_brain = true,
    .post_think = post_think_bindings,
    .signals = {bindings_have_signal, get_bound_signal, hold_bound_signal, explain_bound_signal, settle_bindings},
    .verbs = mn_bindings_verbs,
    .save = save_bindings,
    .restore = restore_bindings,
};
