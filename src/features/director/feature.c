/* The director: a story that the character leads.
 * Uses: action, brain, face, playback, locomotion, navigation. */
#include "content/format.h"
#include "core/scene.h"
#include "features/director/actor.h"
#include "features/playback/actor.h"

/* ---- Loading ---- */

static bool read_director(mn_load *load, mien_character *character, const mn_json *content) {
    const mn_json *section = mn_json_get(content, "director");
    const mn_director *director = section ? mn_director_read(load, section, character->model) : NULL;
    if (!director) return !section;
    character->features[MN_FEATURE_DIRECTOR] = director;
    character->state_sizes[MN_FEATURE_DIRECTOR] = mn_director_state_size(director);
    character->scratch_sizes[MN_FEATURE_DIRECTOR] = director->bone_names.count * sizeof(mien_vec3);
    character->lists[MIEN_LIST_STORY] = director->state_names;
    return true;
}

/* A director with no brain or no model may be meant for another character's, so only what it has is asked. */
static bool require_feelings(mn_load *load, const mien_character *character, const mn_json *object) {
    if (!character->features[MN_FEATURE_BRAIN]) return true;
    MN_JSON_EACH(member, mn_json_get(object, "feelings")) {
        if (mn_names_require(load, &character->lists[MIEN_LIST_FEELINGS], member->key, "feeling",
                             mn_json_key_where(member)) < 0 &&
            !mn_load_go_on(load))
            return false;
    }
    return true;
}

static bool resolve_variant(mn_load *load, const mien_character *character, mn_variant *variant) {
    const mn_playback *playback = character->features[MN_FEATURE_PLAYBACK];
    const mn_json *clip = mn_json_get(variant->source, "clip");
    int32_t source = MN_SOURCE_NONE;
    if (!require_feelings(load, character, variant->source)) return false;
    if (playback && clip && !mn_playback_require_source(load, playback, clip, &source) && !mn_load_go_on(load))
        return false;
    MN_JSON_EACH(path, mn_json_get(variant->source, "paths")) {
        if (playback &&
            mn_skeleton_require(load, &character->model->skeleton, path->key, mn_json_key_where(path)) < 0 &&
            !mn_load_go_on(load))
            return false;
    }
    const mn_clip *played = playback ? mn_playback_playable(playback, source)->clip : NULL;
    double seconds = played ? played->end - played->start : 0;
    mn_director_time_variant(character->features[MN_FEATURE_DIRECTOR], variant, seconds);
    return true;
}

/* A timer is a sum of durations, and a mean one of ticks: each may fall just short of a bound. */
static bool resolve_exit(mn_load *load, const mien_character *character, const mn_json *entry, mn_exit *way) {
    if (!mn_when_read_own(load, character, mn_json_get(entry, "when"), &mn_story_measures, &way->when))
        return mn_load_go_on(load);
    for (uint32_t i = 0; i < way->when.count; i++) {
        mn_condition *condition = (mn_condition *)&way->when.conditions[i];
        condition->low -= 1e-6f;
        condition->high += 1e-6f;
    }
    return true;
}

static bool resolve_story(mn_load *load, const mien_character *character, const mn_json *story) {
    const mn_director *director = character->features[MN_FEATURE_DIRECTOR];
    for (uint32_t i = 0; i < director->state_names.count; i++) {
        const mn_story_state *state = &director->states[i];
        const mn_json *entry = mn_json_at(story, i);
        if (state->life && !character->lives)
            return mn_fail(load, mn_json_get(entry, "life")->where,
                           "the state \"%s\" hands over to life, but the character has no \"life\"", entry->key);
        for (uint32_t k = 0; k < state->exit_count; k++)
            if (!resolve_exit(load, character, mn_json_at(mn_json_get(entry, "exits"), k), &state->exits[k]))
                return false;
    }
    return true;
}

static bool resolve_jolts(mn_load *load, const mien_character *character, const mn_json *entries) {
    mn_director *director = (mn_director *)character->features[MN_FEATURE_DIRECTOR];
    const mn_names *stimuli = &character->lists[MIEN_LIST_STIMULI];
    if (entries && !(director->jolts = MN_KEEP(load, stimuli->count, mn_pull))) return false;
    MN_JSON_EACH(entry, entries) {
        int32_t index = mn_names_require(load, stimuli, entry->key, "stimulus", mn_json_key_where(entry));
        const mn_json *to = index < 0 ? NULL : mn_json_require(load, entry, "to");
        if (!to || !mn_wheel_read_angle(load, &director->wheel, to, &director->jolts[index].to)) return false;
        director->jolts[index].strength = mn_field_float(entry, "strength");
    }
    return true;
}

static bool resolve_director(mn_load *load, mien_character *character, const mn_json *content) {
    const mn_director *director = character->features[MN_FEATURE_DIRECTOR];
    const mn_playback *playback = character->features[MN_FEATURE_PLAYBACK];
    const mn_json *section = mn_json_get(content, "director"), *idle = mn_json_get(section, "idle");
    if (!director) return true;
    int32_t source;
    if (playback && idle && !mn_playback_require_source(load, playback, idle, &source) && !mn_load_go_on(load))
        return false;
    if (playback && mn_playback_require_layer(load, playback, mn_json_get(section, "layer")) < 0) return false;
    MN_JSON_EACH(mood, mn_json_get(mn_json_get(section, "wheel"), "moods")) {
        if (!require_feelings(load, character, mood)) return false;
    }
    for (const mn_stored_action *action = director->actions; action < director->actions + director->action_names.count;
         action++)
        for (uint32_t i = 0; i < action->count; i++)
            if (!resolve_variant(load, character, &action->variants[i])) return false;
    return resolve_story(load, character, mn_json_get(section, "story")) &&
           resolve_jolts(load, character, mn_json_get(mn_json_get(section, "wheel"), "stimuli"));
}

static bool check_director(mn_load *load, const mien_character *character, const mn_json *content,
                           const mien_scene *scene) {
    (void)scene;
    const mn_director *director = character->features[MN_FEATURE_DIRECTOR];
    return !director || mn_director_check(load, director, mn_json_get(content, "director"));
}

static void init_director(mn_actor *actor) {
    mn_performer self;
    if (mn_actor_performer(actor, &self))
        mn_performer_start(&self, mn_actor_random(actor, MN_FEATURE_DIRECTOR).state, actor->state->place);
}

static void link_director(mn_actor *actor) {
    mn_performer self;
    if (!mn_actor_performer(actor, &self)) return;
    for (uint32_t i = 0; i < self.director->bone_names.count; i++)
        self.bones[i].node =
            actor->pose.skeleton ? mn_skeleton_find(actor->pose.skeleton, self.director->bone_names.texts[i]) : -1;
}

static void stimulate_director(mn_actor *actor, uint32_t index, const mn_stimulation *stimulation) {
    mn_performer self;
    if (!mn_actor_performer(actor, &self) || !self.director->jolts) return;
    const mn_pull *jolt = &self.director->jolts[index];
    float share = mn_saturate(jolt->strength * stimulation->amount), mood = self.state->wheel.history[0];
    if (share == 0) return;
    mn_wheel_set(&self.state->wheel, mn_wheel_wrap(mood + share * mn_wheel_between(mood, jolt->to)));
    self.state->mood_before = self.state->wheel.history[0];
}

static bool director_has_signal(const mien_character *character, mien_name signal) {
    const mn_director *director = character->features[MN_FEATURE_DIRECTOR];
    for (int i = 0; i < MN_VOICE_SIGNALS; i++)
        if (director->voice_signals[i] == signal) return true;
    return false;
}

/* ---- Saves and scenes ---- */

static void save_director(const mn_actor *actor, mn_writer *writer) {
    mn_performer self;
    if (!mn_actor_performer(actor, &self)) return;
    mn_performer_save(&self, writer);
    mn_write_bool(writer, "clip_slowed", self.state->slowed);
}

static bool restore_director(mn_load *load, mn_actor *actor, const mn_json *saved) {
    mn_performer self;
    if (!mn_actor_performer(actor, &self)) return true;
    self.state->slowed = mn_get_bool(saved, "clip_slowed", false);
    return mn_performer_restore(load, &self, saved);
}

static bool read_scene_visitor(mn_load *load, mien_scene *scene, const mn_json *section) {
    const mn_json *visitor = mn_json_get(section, "visitor");
    if (!visitor) return true;
    const mn_director *director = NULL;
    for (uint32_t i = 0; !director && i < scene->role_names.count; i++)
        director = scene->roles[i].character->features[MN_FEATURE_DIRECTOR];
    mn_scene_guest *guest = MN_KEEP(load, 1, mn_scene_guest);
    if (!guest) return false;
    guest->script = mn_visitor_script_read(load, visitor, director);
    guest->model = mn_scene_model(load, scene, mn_json_get(visitor, "model"));
    scene->features[MN_FEATURE_DIRECTOR] = guest;
    return mn_load_ok(load);
}

/* The world has the scene's script only for one think, so it never outlives a reload. */
static void lend_visitor_script(mien_scene *scene, double seconds) {
    (void)seconds;
    const mn_scene_guest *guest = scene->features[MN_FEATURE_DIRECTOR];
    scene->world->host[MN_FEATURE_DIRECTOR] = guest ? (void *)guest->script : NULL;
}

static void forget_visitor_script(mien_world *world) { world->host[MN_FEATURE_DIRECTOR] = NULL; }

static void director_shift(mn_actor *actor, mien_vec3 by) {
    mn_performer self;
    if (!mn_actor_performer(actor, &self)) return;
    mn_director_state *state = self.state;
    mn_tracking_shift(&state->given.posture, by);
    mn_tracking_shift(&state->given_before.posture, by);
    mn_tracking_shift(&state->observer.visitor.posture, by);
    mn_tracking_shift(&state->observer.smooth, by);
    mn_shift(&state->steering.before.position, by);
    mn_shift(&state->steering.after.position, by);
    mn_shift(&state->steering.goal, by);
    /* Each posture of the window is a sum over its ticks. */
    mn_window *window = self.director->gesture_names.count ? self.window : NULL;
    for (uint32_t tick = 0; window && window->stride && tick < window->ticks; tick++)
        mn_tracking_shift(&window->postures[tick / window->stride], by);
}

const mn_feature mn_feature_director = {
    .name = "director",
    .post_think_only_reads = true,
    .read = read_director,
    .resolve = resolve_director,
    .check = check_director,
    .init = init_director,
    .link = link_director,
    .think = mn_actor_direct,
    .post_think = mn_actor_apply_paths,
    .stimulate = stimulate_director,
    .suspend = mn_actor_pause_director,
    .signals = {.has = director_has_signal},
    .shift = director_shift,
    .save = save_director,
    .restore = restore_director,
    .after_move = forget_visitor_script,
    .destroy_host = forget_visitor_script,
    .read_scene = read_scene_visitor,
    .step_scene = lend_visitor_script,
    .verbs = mn_director_verbs,
};
