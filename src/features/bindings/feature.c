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
    character->state_sizes[MN_FEATURE_BINDINGS] = bindings->offsets.end;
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

MN_NEVER_INLINE void join_slots(const mn_actor *actor, const mn_bindings *bindings) {
    const mn_bindings_state state = mn_bindings_state_at(bindings, actor->features[MN_FEATURE_BINDINGS]);
    const mn_brain *brain = mn_actor_data(actor, MN_FEATURE_BRAIN);
    const float *weights = mn_actor_brain_weights(actor).weights;
    for (uint32_t i = 0; weights && i < bindings->signal_names.count; i++)
        if (state.links[i] <= FIRST_OUTPUT)
            state.signals[i] = mn_brain_output(brain, weights, (uint32_t)(FIRST_OUTPUT - state.links[i]));
}

static void drive_clips(mn_actor *actor, const mn_bindings *bindings, const mn_bindings_state *state) {
    const mn_player player = mn_actor_player(actor);
    const mn_driven *driven = mn_player_drives(&player);
    for (const mn_bound_clip *clip = bindings->clips, *end = clip + bindings->clip_count; clip != end; clip++) {
        float amount = 0;
        for (const mn_binding *binding = clip->bindings; binding; binding = binding->as.next)
            if (mn_binding_is_live(binding, state)) amount += mn_binding_response(binding, state);
        if (clip->scrubbed)
            mn_actor_scrub(actor, clip->drive, amount, (float)(clip->views >> state->view & 1));
        else if (amount > 0 || driven[clip->drive].weight > 0)
            mn_actor_drive(actor, clip->drive, amount);
    }
}

static void think_bindings(mn_actor *actor, const mn_step *step) {
    const mn_bindings *bindings = mn_actor_data(actor, MN_FEATURE_BINDINGS);
    const mn_bindings_state state = mn_bindings_state_at(bindings, actor->features[MN_FEATURE_BINDINGS]);
    for (size_t first = 0, count = bindings->signal_names.count; first < count; first += MN_WIDTH)
        MN_UNROLL for (size_t i = 0; i < MN_WIDTH; i++) state.signals[first + i] =
            state.signals[state.sources[first + i]];
    if (state.head->joins) join_slots(actor, bindings);
    if (bindings->has_surfaces)
        mn_bindings_think(bindings, state.head, actor->weights, step->scratch);
    else if (bindings->face.vrm)
        mn_vrm_face_think(bindings, state.head, actor->weights);
    if (bindings->clip_count) drive_clips(actor, bindings, &state);
}

/* Where a linked signal is in the mind's state, which is in the same block of memory. Of an output, its first slot. */
static const float *linked_source(const mn_actor *actor, int32_t link, uint32_t *joins) {
    if (link >= 0) return &mn_face_channels(actor->features[MN_FEATURE_FACE])[link];
    const mn_brain *brain = mn_actor_data(actor, MN_FEATURE_BRAIN);
    int32_t slot = brain->first_slots[FIRST_OUTPUT - link];
    *joins |= brain->slots[slot].next >= 0;
    return &mn_actor_brain_weights(actor).weights[slot];
}

static void link_bindings(mn_actor *actor) {
    mn_bindings_state state;
    const mn_bindings *bindings = mn_actor_bindings(actor, &state);
    if (!bindings) return;
    mn_step now = mn_actor_now(actor);
    state.head->joins = 0;
    for (uint32_t i = 0; i < bindings->signal_names.count; i++) {
        mien_name name = mien_name_of(bindings->signal_names.texts[i]);
        int32_t output = mn_names_find(&actor->mind->lists[MIEN_LIST_REACTIONS], name);
        int32_t link =
            output >= 0 ? FIRST_OUTPUT - output : mn_names_find(&actor->mind->lists[MIEN_LIST_CHANNELS], name);
        if (state.links[i] != NO_LINK) state.signals[i] = 0; /* What the mind before left there. */
        state.links[i] = link;
        state.sources[i] =
            link == NO_LINK ? (int32_t)i : (int32_t)(linked_source(actor, link, &state.head->joins) - state.signals);
    }
    think_bindings(actor, &now);
}

static void post_think_bindings(mn_actor *actor, const mn_step *step) {
    const mn_bindings *bindings = mn_actor_data(actor, MN_FEATURE_BINDINGS);
    mn_bindings_head *head = actor->features[MN_FEATURE_BINDINGS];
    if (!bindings->poses) return;
    /* The expressions that clips give are known only now. */
    if (bindings->face.from_clips) {
        bool expressed = head->clips_express;
        head->clips_express = mn_vrm_face_is_animated(&bindings->face, actor->weights);
        if (expressed || head->clips_express) mn_bindings_think(bindings, head, actor->weights, step->scratch);
    }
    double time = step->start + step->seconds + (double)(actor->state->seed >> 54) / 64; /* No two tails keep time. */
    mn_bindings_apply(bindings, head, &actor->pose, actor->weights, time);
}

static void save_bindings(const mn_actor *actor, mn_writer *writer) {
    mn_bindings_state state;
    const mn_bindings *bindings = mn_actor_bindings(actor, &state);
    if (!bindings) return;
    mn_write_string(writer, "view", mn_view_names[state.head->view % MN_VIEW_COUNT]);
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
    if (mn_actor_bindings(actor, &state)) state.head->view = (uint32_t)mn_get_keyword(saved, "view", mn_view_names, 0);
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
