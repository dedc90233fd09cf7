/* The face: mixers that turn the brain's reactions into channels, with blinks, gaze and speech.
 * Uses: brain. */
#include "features/face/actor.h"

#include "base/random.h"
#include "pose/kernel.h"

#include <string.h>

enum { MOST_STRAIN_WORK = 256 };

/* For an output that poses two mixers. Empty on failure. */
static mn_shape join_poses(mn_load *load, mn_shape a, mn_shape b) {
    mn_channel_value *values = MN_KEEP(load, (size_t)a.count + b.count, mn_channel_value);
    for (uint32_t i = 0; values && i < a.count + b.count; i++)
        values[i] = i < a.count ? a.values[i] : b.values[i - a.count];
    return (mn_shape){values, values ? a.count + b.count : 0};
}

/* False if no slot of the output has the tag. */
static bool feed_pose(mn_load *load, const mn_brain *brain, uint32_t output, mien_name tag, mn_shape pose,
                      mn_feed *feeds) {
    int32_t first = -1;
    for (int32_t slot = brain->first_slots[output]; slot >= 0; slot = brain->slots[slot].next) {
        if (brain->slots[slot].tag != tag) continue;
        if (first < 0 && feeds[slot].pose.count) pose = join_poses(load, feeds[slot].pose, pose);
        if (first < 0) feeds[first = slot].twin = (uint32_t)slot;
        feeds[slot] = (mn_feed){.pose = pose, .twin = feeds[first].twin};
        feeds[first].twin = (uint32_t)slot;
    }
    return first >= 0;
}

static bool feed_mixer(mn_load *load, const mn_brain *brain, const mn_json *item, const mn_mixer *mixer,
                       const mn_mixers *mixers, mn_feed *feeds, uint32_t *suggestions) {
    mien_name tag = mien_name_of(item->key);
    if (mn_names_find(&brain->reaction_names, tag) >= 0)
        return mn_fail(load, mn_json_key_where(item), "\"%s\" names both a mixer and a reaction", item->key);
    mien_name shared = mien_name_of(mn_get_string(item, "tag", item->key));
    uint32_t pose = mixer->first_pose;
    MN_JSON_EACH(member, mn_json_get(item, "poses")) {
        int32_t output = mn_names_find_text(&brain->output_names, member->key);
        bool fed = output >= 0 && feed_pose(load, brain, (uint32_t)output, tag, mixers->poses[pose], feeds);
        if (output >= 0 && shared != tag)
            fed |= feed_pose(load, brain, (uint32_t)output, shared, mixers->poses[pose], feeds);
        if (output < 0)
            mn_warn_undriven(load, member, "pose", (const mn_names *[]){&brain->output_names, NULL}, suggestions);
        else if (!fed && !mn_is_standard(member->where))
            mn_warn(load, mn_json_key_where(member),
                    "nothing drives the pose \"%s\": its reaction, or that one's pool, needs \"tag\": \"%s\"",
                    member->key, item->key);
        pose++;
    }
    return mn_load_ok(load);
}

/* `places` has 0 for each block of channels, and is left so. */
static bool block_pose(mn_load *load, mn_feed *feed, uint32_t *places) {
    const mn_channel_value *values = feed->pose.values;
    uint32_t count = 0;
    for (uint32_t i = 0; i < feed->pose.count; i++)
        if (!places[values[i].channel / MN_MIXER_BLOCK]) places[values[i].channel / MN_MIXER_BLOCK] = ++count;
    mn_pose_block *blocks = MN_KEEP(load, count, mn_pose_block);
    for (uint32_t i = 0; blocks && i < feed->pose.count; i++) {
        uint32_t lane = values[i].channel % MN_MIXER_BLOCK;
        mn_pose_block *block = &blocks[places[values[i].channel / MN_MIXER_BLOCK] - 1];
        block->first = values[i].channel - lane;
        block->values[lane] += values[i].value;
    }
    for (uint32_t i = 0; i < feed->pose.count; i++) places[values[i].channel / MN_MIXER_BLOCK] = 0;
    feed->blocks = blocks;
    feed->end = blocks ? blocks + count : NULL;
    return blocks != NULL;
}

/* `departures` are 0, and are left so. Trying a long list of rules on every pose would be quadratic. */
static float pose_strain(const mn_mixers *mixers, mn_shape pose, float *departures) {
    float strain = 0;
    uint32_t work = 0;
    for (uint32_t i = 0; i < pose.count; i++) departures[pose.values[i].channel] += pose.values[i].value;
    for (const mn_rule *rule = mixers->rules; rule != mixers->rules + mixers->rule_names.count; rule++) {
        work += 1 + rule->count;
        if (work > MOST_STRAIN_WORK) break;
        float sum = rule->by < 0 ? mn_rule_sum(rule, departures) : 0;
        if (sum > 0) strain = mn_max(strain, rule->sum > 0 ? sum / rule->sum : INFINITY);
    }
    for (uint32_t i = 0; i < pose.count; i++) departures[pose.values[i].channel] = 0;
    return work > MOST_STRAIN_WORK ? INFINITY : strain;
}

static bool read_mixers(mn_load *load, mien_character *character, const mn_json *content) {
    const mn_json *section = mn_json_get(content, "mixers");
    const mn_brain *brain = character->features[MN_FEATURE_BRAIN];
    if (!mn_json_count(section)) return true;
    mn_mixers *mixers = mn_mixers_read(load, section);
    uint32_t feed_count = brain ? brain->slot_count : 0;
    mn_feed *feeds = MN_KEEP(load, feed_count, mn_feed);
    uint32_t suggestions = 0;
    if (!mixers || !feeds) return false;
    mixers->word_count = brain ? brain->word_count : 0;
    for (uint32_t i = 0; i < feed_count; i++) feeds[i].twin = i;
    for (uint32_t i = 0; brain && i < mixers->names.count; i++)
        if (!feed_mixer(load, brain, mn_json_at(section, i), &mixers->mixers[i], mixers, feeds, &suggestions))
            return false;
    uint32_t *places = MN_SCRATCH(load, mixers->width / MN_MIXER_BLOCK, uint32_t);
    float *departures = MN_SCRATCH(load, mixers->width, float);
    if (!places || !departures) return false;
    for (uint32_t i = 0; i < feed_count; i++) {
        if (!block_pose(load, &feeds[i], places)) return false;
        feeds[i].strain = pose_strain(mixers, feeds[i].pose, departures);
    }
    mixers->feeds = feeds;
    mixers->with_avx2 = mn_load_kernel(load)->lane_count == 8;
    character->features[MN_FEATURE_FACE] = mixers;
    character->state_sizes[MN_FEATURE_FACE] = mn_mixers_state_size(mixers);
    character->scratch_sizes[MN_FEATURE_FACE] =
        mn_mixers_scratch_size(mixers) + mixers->rule_names.count * sizeof(float);
    character->lists[MIEN_LIST_CHANNELS] = mixers->channel_names;
    return true;
}

static void think_mixers(mn_actor *actor, const mn_step *step) {
    const mn_mixers *mixers = mn_actor_data(actor, MN_FEATURE_FACE);
    mn_face_state *state = actor->features[MN_FEATURE_FACE];
    mn_face_moment moment = {mn_actor_brain_weights(actor), step->start + step->seconds, (float)step->seconds, {0, 0}};
    if (state->looking || actor->state->attending)
        mn_actor_sight_angles(actor, state->looking ? state->target : actor->state->attention, moment.aim);
    mn_mixers_think(mixers, state, &moment, step->scratch);
}

/* The eyes aim from the head as it was last posed, so their aim, its blink and the channels are left out. */
static uint64_t hash_mixers(const mn_actor *actor, uint64_t hash) {
    mn_face_state *state;
    const mn_mixers *mixers = mn_actor_mixers(actor, &state);
    if (!mixers) return hash;
    mn_face_state inputs = *state;
    inputs.aim[0] = inputs.aim[1] = inputs.blinking = 0;
    hash = mn_hash(hash, &inputs, sizeof inputs);
    for (uint32_t i = 0; state->held_count && i < mixers->channel_names.count; i++)
        if (mn_face_held(mixers, state)[i]) hash = mn_hash(hash + i, &mn_face_channels(state)[i], sizeof(float));
    return hash;
}

static void init_mixers(mn_actor *actor) {
    mn_face_state *state = actor->features[MN_FEATURE_FACE];
    mn_random random = mn_actor_random(actor, MN_FEATURE_FACE);
    mn_step now = mn_actor_now(actor);
    state->seed = mn_random_next(&random);
    state->mouth = mn_mouth_silent();
    state->settled = 1;
    think_mixers(actor, &now);
}

static void save_visemes(mn_writer *writer, const char *key, const float *visemes) {
    mn_write_object(writer, key);
    for (int i = 0; i < MN_VISEME_COUNT; i++)
        if (visemes[i] > 0) mn_write_float(writer, mn_shapes[MN_FIRST_VISEME + i].name, visemes[i]);
    mn_write_end(writer);
}

/* Returns whether they were saved. */
static bool restore_visemes(const mn_json *saved, float *visemes) {
    for (int i = 0; i < MN_VISEME_COUNT; i++)
        visemes[i] = mn_saturate(mn_get_float(saved, mn_shapes[MN_FIRST_VISEME + i].name, 0));
    return saved != NULL;
}

static void save_mixers(const mn_actor *actor, mn_writer *writer) {
    mn_face_state *state;
    const mn_mixers *mixers = mn_actor_mixers(actor, &state);
    if (!mixers) return;
    if (state->looking) mn_write_vec3(writer, "look", state->target);
    if (state->loudness > 0) mn_write_float(writer, "loudness", state->loudness);
    if (state->speaking > 0) mn_write_float(writer, "speaking", state->speaking);
    if (state->mouth.voiced) save_visemes(writer, "visemes", state->mouth.visemes);
    if (state->hearing) save_visemes(writer, "heard", state->heard);
    mn_write_object(writer, "signals");
    for (uint32_t i = 0; i < mixers->channel_names.count; i++)
        if (mn_face_held(mixers, state)[i])
            mn_write_float(writer, mixers->channel_names.texts[i], mn_face_channels(state)[i]);
    mn_write_end(writer);
}

static bool restore_mixers(mn_load *load, mn_actor *actor, const mn_json *saved) {
    mn_face_state *state = actor->features[MN_FEATURE_FACE];
    const mn_json *look = mn_json_get(saved, "look");
    mn_step now = mn_actor_now(actor);
    MN_JSON_EACH(number, look)
        if (!mn_sane(mn_json_number(number, 0))) return mn_saved_number(load, number);
    state->target = mn_json_vec3(look, mn_vec3(0, 0, 0));
    state->looking = look != NULL;
    state->heard_loudness = state->loudness = mn_saturate(mn_get_float(saved, "loudness", 0));
    state->speaking = mn_clamp(mn_get_float(saved, "speaking", 0), 0, MN_FULLY_SPEAKING);
    state->mouth.voiced = restore_visemes(mn_json_get(saved, "visemes"), state->mouth.visemes);
    state->hearing = restore_visemes(mn_json_get(saved, "heard"), state->heard);
    if (!mn_restore_held_signals(load, actor, saved)) return false;
    think_mixers(actor, &now);
    return true;
}

static bool reload_scene_speech(mn_load *load, const mien_scene *old, mien_scene *scene) {
    (void)old;
    return mn_start_scene_speech(load, scene);
}

static bool face_has_signal(const mien_character *character, mien_name signal) {
    return mn_names_find(&character->lists[MIEN_LIST_CHANNELS], signal) >= 0;
}

static bool get_face_signal(const mn_actor *actor, mien_name signal, float *value) {
    int32_t index = mn_names_find(&actor->mind->lists[MIEN_LIST_CHANNELS], signal);
    if (index >= 0) *value = mn_face_channels(actor->features[MN_FEATURE_FACE])[index];
    return index >= 0;
}

static bool hold_face_signal(const mn_actor *actor, mien_name signal, float value, bool held) {
    mn_face_state *face;
    const mn_mixers *mixers = mn_actor_mixers(actor, &face);
    int32_t index = mixers ? mn_names_find(&mixers->channel_names, signal) : -1;
    if (index < 0) return false;
    uint8_t *was_held = &mn_face_held(mixers, face)[index];
    face->held_count = face->held_count - *was_held + held;
    *was_held = held;
    if (held) mn_face_channels(face)[index] = mn_clamp(value, mixers->lows[index], mixers->highs[index]);
    return true;
}

static void settle_face(mn_actor *actor) {
    mn_face_state *state = actor->features[MN_FEATURE_FACE];
    mn_step now = mn_actor_now(actor);
    state->settled = 1;
    think_mixers(actor, &now);
}

static void face_shift(mn_actor *actor, mien_vec3 by) {
    mn_face_state *state = actor->features[MN_FEATURE_FACE];
    if (state->looking) mn_shift(&state->target, by);
}

const mn_feature mn_feature_face = {
    .name = "mixers",
    .read = read_mixers,
    .check = mn_check_face,
    .init = init_mixers,
    .think = think_mixers,
    .thinks_with_brain = true,
    .signals = {face_has_signal, get_face_signal, hold_face_signal, mn_explain_face, settle_face},
    .shift = face_shift,
    .hash = hash_mixers,
    .save = save_mixers,
    .restore = restore_mixers,
    .start_scene = mn_start_scene_speech,
    .reload_scene = reload_scene_speech,
    .step_scene = mn_step_scene_speech,
    .verbs = mn_face_verbs,
};
