/* Reads the "director" section: its gestures, its sounds and its story. */
#include <string.h>

#include "content/format.h"
#include "features/director/director.h"
#include "import/model_read.h"

static int32_t refer_by_name(mn_load *load, const mn_json *name, const mn_names *names, const char *what) {
    if (!name || !mn_load_ok(load)) return -1;
    int32_t index = mn_names_require(load, names, name->as.string, what, name->where);
    return mn_load_go_on(load) ? index : -1;
}

int32_t mn_director_refer(mn_load *load, const mn_json *object, const char *key, const mn_names *names,
                          const char *what) {
    return refer_by_name(load, mn_json_get(object, key), names, what);
}

static bool read_gestures(mn_load *load, const mn_json *section, const mien_model *body, mn_director *director) {
    const mn_json *entries = mn_json_get(section, "gestures");
    mn_gesture *gesture = director->gestures = MN_KEEP(load, mn_json_count(entries), mn_gesture);
    if (!gesture || !mn_json_keys(load, entries, &director->gesture_names)) return false;
    const mien_model *lent = NULL;
    const char *lent_path = "";
    MN_JSON_EACH(entry, entries) {
        const mn_json *file = mn_json_get(entry, "file");
        if (file && (!lent || strcmp(lent_path, file->as.string))) {
            lent_path = file->as.string;
            lent = mn_model_read_clips(load, lent_path, file->where);
        }
        const mien_model *model = file ? lent : body;
        if (!model) return mn_fail(load, entry->where, "a gesture needs a \"file\", or a body with a model");
        if (!mn_gesture_read(load, entry, mn_json_get(section, "parts"), model, gesture++) && !mn_load_go_on(load))
            return false;
    }
    return true;
}

static bool read_sounds(mn_load *load, const mn_json *entries, mn_director *director) {
    mn_sound *sound = director->sounds = MN_KEEP(load, mn_json_count(entries), mn_sound);
    if (!sound || !mn_json_keys(load, entries, &director->sound_names)) return false;
    MN_JSON_EACH(entry, entries)
        if (!mn_sound_read(load, entry, sound++)) return false;
    return true;
}

/* The rest of its `when` waits for the other features. */
static bool read_exit(mn_load *load, const mn_json *entry, const mn_director *director, mn_exit *way) {
    const mn_json *when = mn_json_get(entry, "when");
    if (!mn_json_require(load, entry, "to")) return false;
    way->to = (uint32_t)mn_director_refer(load, entry, "to", &director->state_names, "state");
    way->limit = (uint32_t)mn_get_int(entry, "limit", INT32_MAX);
    way->interrupts = mn_field_bool(entry, "interrupt");
    way->mood = mn_director_refer(load, when, "mood", &director->wheel.names, "mood");
    way->check =
        mn_json_get(when, "check") ? MN_OUTCOME_PASSED + (uint32_t)mn_field_keyword(when, "check") : MN_OUTCOME_NONE;
    return mn_load_ok(load);
}

static bool read_story_step(mn_load *load, const mn_json *entry, const mn_director *director, mn_story_step *step) {
    const mn_json *action = entry->kind == MN_JSON_STRING ? entry : mn_json_require(load, entry, "show");
    if (!action) return false;
    *step = (mn_story_step){refer_by_name(load, action, &director->action_names, "action"), -1};
    if (action != entry) {
        const mn_json *gesture = mn_json_get(entry, "gesture") ? mn_json_get(entry, "gesture") : action;
        step->gesture = refer_by_name(load, gesture, &director->gesture_names, "gesture");
    }
    return mn_load_ok(load);
}

static bool read_lesson(mn_load *load, const mn_json *lesson, const mn_director *director, mn_story_state *state) {
    const mn_names *actions = &director->action_names;
    state->lesson = true;
    state->join = (mn_join)mn_field_keyword(lesson, "join");
    state->retries = (uint32_t)mn_field_int(lesson, "retries");
    state->count_in = mn_director_refer(load, lesson, "count_in", actions, "action");
    state->watch = mn_director_refer(load, lesson, "watch", actions, "action");
    state->praise = mn_director_refer(load, lesson, "praise", actions, "action");
    state->fail = mn_director_refer(load, lesson, "fail", actions, "action");
    return mn_load_ok(load) && mn_json_require(load, lesson, "steps") && mn_json_require(load, lesson, "praise") &&
           mn_json_require(load, lesson, "fail") &&
           (state->join == MN_JOIN_ALWAYS || mn_json_require(load, lesson, "watch"));
}

static bool read_activity(mn_load *load, const mn_json *entry, const mn_director *director, mn_story_state *state) {
    const mn_json *lesson = mn_json_get(entry, "lesson"), *steps = mn_json_get(entry, "do");
    state->count_in = state->watch = state->praise = state->fail = -1;
    state->life = mn_field_bool(entry, "life");
    if (state->life)
        return !(lesson || steps) ||
               mn_fail(load, mn_json_key_where(entry),
                       "the state \"%s\" has \"life\", so it takes no \"do\" or \"lesson\"", entry->key);
    if (!lesson == !steps)
        return mn_fail(load, mn_json_key_where(entry), "the state \"%s\" needs either \"do\" or \"lesson\"",
                       entry->key);
    if (lesson && !read_lesson(load, lesson, director, state)) return false;
    if (lesson) steps = mn_json_get(lesson, "steps");
    state->steps = MN_KEEP(load, mn_json_count(steps), mn_story_step);
    if (!state->steps) return false;
    MN_JSON_EACH(step, steps)
        if (!read_story_step(load, step, director, &state->steps[state->step_count++])) return false;
    return true;
}

static bool read_story_state(mn_load *load, const mn_json *entry, const mn_director *director, mn_story_state *state) {
    const mn_json *exits = mn_json_get(entry, "exits"), *mood = mn_json_get(entry, "mood");
    state->exits = MN_KEEP(load, mn_json_count(exits), mn_exit);
    if (!state->exits || !read_activity(load, entry, director, state)) return false;
    MN_JSON_EACH(way, exits)
        if (!read_exit(load, way, director, &state->exits[state->exit_count++])) return false;
    for (uint32_t i = 0; i < state->exit_count; i++) state->interruptible |= state->exits[i].interrupts;
    state->next = mn_director_refer(load, entry, "next", &director->state_names, "state");
    state->longest = mn_get_number(entry, "longest", 0);
    state->repeat = mn_field_bool(entry, "repeat") || state->next < 0 || state->life;
    state->swing = mn_field_bool(entry, "swing");
    state->end = mn_field_bool(entry, "end");
    state->pull.strength = mood ? mn_field_float(entry, "pull") : 0;
    return mn_load_ok(load) && (state->longest == 0 || mn_json_require(load, entry, "next")) &&
           (!state->swing || mn_json_require(load, entry, "mood")) &&
           mn_wheel_read_angle(load, &director->wheel, mood, &state->pull.to);
}

static bool read_story(mn_load *load, const mn_json *story, mn_director *director) {
    if (!story) return false;
    if (!story->count) return mn_fail(load, story->where, "a story needs at least one state");
    mn_story_state *state = director->states = MN_KEEP(load, story->count, mn_story_state);
    if (!state || !mn_json_keys(load, story, &director->state_names)) return false;
    MN_JSON_EACH(entry, story)
        if (!read_story_state(load, entry, director, state++)) return false;
    return true;
}

mn_director *mn_director_read(mn_load *load, const mn_json *section, const mien_model *model) {
    mn_director *director = MN_KEEP(load, 1, mn_director);
    if (!director) return NULL;
    static const char *const signals[MN_VOICE_SIGNALS] = {"voice.level", "voice.red", "voice.green", "voice.blue"};
    for (int i = 0; i < MN_VOICE_SIGNALS; i++) director->voice_signals[i] = mien_name_of(signals[i]);
    director->idle = mien_name_of(mn_get_string(section, "idle", NULL));
    director->layer = mien_name_of(mn_get_string(section, "layer", NULL));
    director->radius = mn_field_float(section, "radius");
    director->height = mn_field_float(section, "height");
    director->speed = mn_field_float(section, "speed");
    const mn_json wheel = mn_field_object(section, "wheel");
    bool read = mn_wheel_read(load, &wheel, &director->wheel) && read_gestures(load, section, model, director) &&
                read_sounds(load, mn_json_get(section, "sounds"), director) &&
                mn_director_read_store(load, section, director) &&
                read_story(load, mn_json_require(load, section, "story"), director);
    return read ? director : NULL;
}
