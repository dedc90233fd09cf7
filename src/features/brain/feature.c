/* The brain: feelings go in, and weighted reactions come out. */
#include "features/brain/actor.h"
#include "pose/kernel.h"

static bool read_brain(mn_load *load, mien_character *character, const mn_json *content) {
    const mn_json *section = mn_json_get(content, "brain");
    const mn_brain *brain = section ? mn_brain_read(load, section) : NULL;
    if (!brain) return !section;
    ((mn_brain *)brain)->with_avx2 = mn_load_kernel(load)->lane_count == 8;
    character->features[MN_FEATURE_BRAIN] = brain;
    character->state_sizes[MN_FEATURE_BRAIN] = brain->offsets.end;
    character->scratch_sizes[MN_FEATURE_BRAIN] = mn_brain_scratch_size(brain);
    character->lists[MIEN_LIST_FEELINGS] = brain->feeling_names;
    character->lists[MIEN_LIST_STIMULI] = brain->stimulus_names;
    character->lists[MIEN_LIST_REACTIONS] = brain->output_names;
    return true;
}

static bool resolve_brain(mn_load *load, mien_character *character, const mn_json *content) {
    const mn_brain *brain = character->features[MN_FEATURE_BRAIN];
    if (!brain || !brain->input_names.count) return true;
    MN_JSON_EACH(item, mn_json_get(mn_json_get(content, "brain"), "reactions")) {
        MN_JSON_EACH(member, mn_json_get(item, "when")) {
            int32_t input = mn_names_find_text(&brain->input_names, member->key);
            if (input >= 0 && !brain->inputs[input].text &&
                !mn_number_find(load, character, member->key, mn_json_key_where(member), &brain->inputs[input]))
                return false;
        }
    }
    return true;
}

static void sample_brain_inputs(const mn_actor *actor, const mn_brain *brain) {
    mn_feeling_state *levels = actor->features[MN_FEATURE_BRAIN];
    for (uint32_t i = 0; i < brain->input_names.count; i++)
        levels[brain->feeling_names.count + i].value = (double)mn_number_get(actor, &brain->inputs[i]);
}

static void init_brain(mn_actor *actor) {
    mn_brain_state state;
    const mn_brain *brain = mn_actor_brain(actor, &state);
    if (!brain) return;
    mn_brain_start(brain, &state);
    mn_brain_settle(brain, &state, mn_actor_now(actor).scratch);
}

static void think_brain(mn_actor *actor, const mn_step *step) {
    const mn_brain *brain = mn_actor_data(actor, MN_FEATURE_BRAIN);
    if (brain->input_names.count) sample_brain_inputs(actor, brain);
    mn_brain_think(brain, actor->features[MN_FEATURE_BRAIN], step->seconds, step->scratch);
}

static void stimulate_brain(mn_actor *actor, uint32_t index, const mn_stimulation *stimulation) {
    mn_brain_state state;
    const mn_brain *brain = mn_actor_brain(actor, &state);
    if (brain) mn_brain_stimulate(brain, &state, index, stimulation->amount);
}

static void save_brain_outputs(const mn_brain *brain, const mn_brain_state *state, bool held, mn_writer *writer) {
    mn_write_object(writer, held ? "signals" : "shown");
    for (uint32_t i = 0; i < brain->output_names.count; i++) {
        float weight = mn_brain_output(brain, state->weights, i);
        if (mn_brain_holds(state, (size_t)brain->first_slots[i]) ? held : !held && weight > 0)
            mn_write_float(writer, brain->output_names.texts[i], weight);
    }
    mn_write_end(writer);
}

static void save_brain(const mn_actor *actor, mn_writer *writer) {
    mn_brain_state state;
    const mn_brain *brain = mn_actor_brain(actor, &state);
    if (!brain) return;
    mn_write_object(writer, "feelings");
    for (uint32_t i = 0; i < brain->feeling_names.count; i++)
        mn_write_number(writer, brain->feeling_names.texts[i], state.feelings[i].value);
    mn_write_end(writer);
    mn_write_array(writer, "held");
    for (uint32_t i = 0; i < brain->feeling_names.count; i++)
        if (state.feelings[i].held) mn_write_string(writer, NULL, brain->feeling_names.texts[i]);
    mn_write_end(writer);
    save_brain_outputs(brain, &state, false, writer);
    save_brain_outputs(brain, &state, true, writer);
}

static bool restore_feelings(mn_load *load, const mn_brain *brain, const mn_brain_state *state, const mn_json *saved) {
    MN_JSON_EACH(member, mn_json_get(saved, "feelings")) {
        if (!mn_saved_number(load, member)) return false;
        int32_t index = mn_names_find_text(&brain->feeling_names, member->key);
        double value = member->as.number;
        if (index >= 0)
            state->feelings[index].value = value < 0 ? 0 : value > 1 ? 1 : value;
        else
            mn_warn(load, member->where, "there is no feeling \"%s\" any more", member->key);
    }
    MN_JSON_EACH(name, mn_json_get(saved, "held")) {
        int32_t index = mn_names_find_text(&brain->feeling_names, mn_json_string(name, NULL));
        if (index >= 0) state->feelings[index].held = 1;
    }
    return true;
}

/* The face goes on from what it showed, so a reload or a swap in the middle of a fade makes no pop. A name in several
 * pools does not say which had the weight, and stays settled. */
static void restore_shown(const mn_brain *brain, const mn_brain_state *state, const mn_json *shown) {
    for (uint32_t i = 0; i < brain->output_names.count; i++) {
        int32_t slot = brain->first_slots[i];
        if (brain->slots[slot].next < 0)
            mn_brain_set_weight(brain, state, (size_t)slot,
                                mn_saturate(mn_get_float(shown, brain->output_names.texts[i], 0)));
    }
    mn_brain_wake(brain, state);
}

static bool restore_brain(mn_load *load, mn_actor *actor, const mn_json *saved) {
    mn_brain_state state;
    const mn_brain *brain = mn_actor_brain(actor, &state);
    if (!brain || !restore_feelings(load, brain, &state, saved)) return !brain;
    mn_brain_settle(brain, &state, mn_actor_now(actor).scratch);
    if (mn_json_get(saved, "shown")) restore_shown(brain, &state, mn_json_get(saved, "shown"));
    return mn_restore_held_signals(load, actor, saved);
}

static bool brain_has_signal(const mien_character *character, mien_name signal) {
    return mn_names_find(&character->lists[MIEN_LIST_REACTIONS], signal) >= 0;
}

static bool get_brain_signal(const mn_actor *actor, mien_name signal, float *value) {
    mn_brain_state state;
    const mn_brain *brain = mn_actor_brain(actor, &state);
    int32_t index = brain ? mn_names_find(&brain->output_names, signal) : -1;
    if (index >= 0) *value = mn_brain_output(brain, state.weights, (uint32_t)index);
    return index >= 0;
}

static bool hold_brain_signal(const mn_actor *actor, mien_name signal, float value, bool held) {
    mn_brain_state state;
    const mn_brain *brain = mn_actor_brain(actor, &state);
    int32_t index = brain ? mn_names_find(&brain->output_names, signal) : -1;
    if (index < 0) return false;
    if (held)
        mn_brain_hold_output(brain, &state, (uint32_t)index, value);
    else
        mn_brain_release_output(brain, &state, (uint32_t)index);
    return true;
}

static void settle_brain(mn_actor *actor) {
    mn_brain_state state;
    const mn_brain *brain = mn_actor_brain(actor, &state);
    if (!brain) return;
    sample_brain_inputs(actor, brain);
    mn_brain_settle(brain, &state, mn_actor_now(actor).scratch);
}

static const mn_names *brain_numbers(const mien_character *character) { return &character->lists[MIEN_LIST_FEELINGS]; }

static float get_brain_number_after(const mn_actor *actor, uint32_t index, float from, double seconds) {
    const mn_feeling *feeling = &((const mn_brain *)mn_actor_data(actor, MN_FEATURE_BRAIN))->feelings[index];
    if (seconds <= 0 || ((const mn_feeling_state *)actor->features[MN_FEATURE_BRAIN])[index].held) return from;
    return (float)mn_feeling_after(feeling, (double)from, seconds);
}

const mn_feature mn_feature_brain = {
    .name = "brain",
    .read = read_brain,
    .resolve = resolve_brain,
    .check = mn_check_brain,
    .init = init_brain,
    .think = think_brain,
    .thinks_with_brain = true,
    .stimulate = stimulate_brain,
    .signals = {brain_has_signal, get_brain_signal, hold_brain_signal, mn_explain_brain, settle_brain},
    .numbers = {.names = brain_numbers, .get = mn_actor_feeling_at, .get_after = get_brain_number_after},
    .save = save_brain,
    .restore = restore_brain,
    .verbs = mn_brain_verbs,
};
