/* A director's state by name. An action goes on from where it was, unless it had a check: that is asked again. */
#include "features/director/director.h"

const char *const mn_phase_names[] = {"show", "count_in", "observe", "react", NULL};
static const char *const saved_outcomes[] = {"none", "passed", "failed", NULL};

static void save_tally(mn_writer *writer, const char *key, const mn_tally *tally) {
    mn_sight mean = mn_tally_mean(tally);
    mn_write_object(writer, key);
    mn_write_number(writer, "seconds", tally->ticks / MN_DIRECTOR_RATE);
    mn_write_float(writer, "watching", mean.watching);
    mn_write_float(writer, "speed", mean.speed);
    mn_write_float(writer, "approach", mean.approach);
    mn_write_end(writer);
}

static void save_progress(const mn_performer *self, mn_writer *writer) {
    mn_write_object(writer, "states");
    for (uint32_t i = 0; i < self->director->state_names.count; i++) {
        const mn_story_progress *progress = &self->progress[i];
        if (!progress->visits) continue;
        mn_write_object(writer, self->director->state_names.texts[i]);
        mn_write_number(writer, "time", progress->time);
        mn_write_number(writer, "visits", progress->visits);
        mn_write_number(writer, "step", progress->step);
        mn_write_number(writer, "retries", progress->retries);
        mn_write_end(writer);
    }
    mn_write_end(writer);
}

static void save_used_reactions(const mn_performer *self, mn_writer *writer) {
    mn_write_object(writer, "used");
    for (uint32_t i = 0; i < self->director->action_names.count; i++) {
        const mn_stored_action *action = &self->director->actions[i];
        if (action->reaction < 0) continue;
        mn_write_array(writer, self->director->action_names.texts[i]);
        for (uint32_t variant = 0; variant < action->count; variant++)
            if (self->used[action->reaction] >> variant & 1) mn_write_number(writer, NULL, variant);
        mn_write_end(writer);
    }
    mn_write_end(writer);
}

static void save_running_action(const mn_performer *self, mn_writer *writer) {
    const mn_director_state *state = self->state;
    mn_write_object(writer, "action");
    mn_write_string(writer, "name", self->director->action_names.texts[state->action]);
    mn_write_number(writer, "variant", state->variant);
    mn_write_number(writer, "time", state->clock - state->action_start);
    save_tally(writer, "seen", &state->observer.action);
    if (state->sound >= 0) {
        mn_write_string(writer, "sound", self->director->sound_names.texts[state->sound]);
        mn_write_number(writer, "sound_time", state->clock - state->sound_start);
        mn_write_float(writer, "volume", state->volume);
    }
    mn_write_end(writer);
}

static const char *const saved_parts_of_visitor[MN_TRACKED] = {"head", "left_hand", "right_hand"};

static void save_given_visitor(const mn_visitor *visitor, mn_writer *writer) {
    mn_write_object(writer, "visitor");
    for (int i = 0; i < MN_TRACKED; i++) mn_write_vec3(writer, saved_parts_of_visitor[i], visitor->posture.points[i]);
    mn_write_vec3(writer, "gaze", visitor->gaze);
    mn_write_end(writer);
}

void mn_performer_save(const mn_performer *self, mn_writer *writer) {
    const mn_director_state *state = self->state;
    mn_write_string(writer, "state", self->director->state_names.texts[state->state]);
    mn_write_bool(writer, "announced", state->announced);
    mn_write_string(writer, "phase", mn_phase_names[state->phase]);
    save_progress(self, writer);
    if (state->action >= 0) save_running_action(self, writer);
    mn_write_floats(writer, "moods", state->wheel.history, MN_MOOD_MEMORY);
    mn_write_string(writer, "check", saved_outcomes[state->outcome]);
    mn_write_number(writer, "passes", state->passes);
    mn_write_number(writer, "fails", state->fails);
    mn_write_number(writer, "streak", state->streak);
    save_tally(writer, "seen", &state->observer.overall);
    save_used_reactions(self, writer);
    if (state->given.present) save_given_visitor(&state->given, writer);
    mn_write_float(writer, "lift", mn_performer_place(self).position.y - state->steering.after.position.y);
    mn_write_vec3(writer, "velocity", state->steering.velocity);
    /* In halves, since a JSON number holds only 53 bits. */
    mn_write_number(writer, "random_high", (double)(state->random.state >> 32));
    mn_write_number(writer, "random_low", (double)(state->random.state & UINT32_MAX));
}

static double saved_amount(const mn_json *object, const char *key, double most) {
    double amount = mn_get_number(object, key, 0);
    return amount < 0 ? 0 : amount < most ? amount : most;
}

static uint32_t saved_count(const mn_json *object, const char *key) { return (uint32_t)saved_amount(object, key, 1e9); }

static mn_tally restored_tally(const mn_json *saved) {
    double ticks = saved_amount(saved, "seconds", 1e12) * MN_DIRECTOR_RATE;
    return (mn_tally){ticks, ticks * saved_amount(saved, "watching", 1), ticks * saved_amount(saved, "speed", 10),
                      ticks * (double)mn_clamp(mn_get_float(saved, "approach", 0), -10, 10)};
}

static mn_visitor restored_visitor(const mn_json *saved) {
    mn_visitor visitor = {.gaze = mn_get_vec3(saved, "gaze", mn_vec3(0, 0, 1)), .present = 1};
    bool sound = mn_vec3_sane(visitor.gaze);
    for (int i = 0; i < MN_TRACKED; i++) {
        visitor.posture.points[i] = mn_get_vec3(saved, saved_parts_of_visitor[i], mn_vec3(NAN, 0, 0));
        sound = sound && mn_vec3_sane(visitor.posture.points[i]);
    }
    visitor.gaze = mn_normalize(visitor.gaze, mn_vec3(0, 0, 1));
    return sound ? visitor : (mn_visitor){0};
}

static int32_t find_saved_name(mn_load *load, const mn_names *names, const char *text, const char *what,
                               mn_where where) {
    int32_t index = mn_names_find_text(names, text);
    if (index < 0 && text) mn_warn(load, where, "there is no %s \"%.200s\" any more", what, text);
    return index;
}

static void restore_progress(mn_load *load, const mn_performer *self, const mn_json *states) {
    MN_JSON_EACH(saved, states) {
        int32_t index = find_saved_name(load, &self->director->state_names, saved->key, "story state", saved->where);
        if (index < 0) continue;
        uint32_t step = saved_count(saved, "step"), last = self->director->states[index].step_count;
        last -= last > 0;
        self->progress[index] = (mn_story_progress){saved_amount(saved, "time", 1e12), saved_count(saved, "visits"),
                                                    step < last ? step : last, saved_count(saved, "retries"), 0};
    }
}

static void restore_used_reactions(const mn_performer *self, const mn_json *used) {
    MN_JSON_EACH(variants, used) {
        int32_t index = mn_names_find_text(&self->director->action_names, variants->key);
        const mn_stored_action *action = index < 0 ? NULL : &self->director->actions[index];
        if (!action || action->reaction < 0) continue;
        MN_JSON_EACH(variant, variants) {
            double bit = mn_json_number(variant, -1);
            if (bit >= 0 && bit < action->count) self->used[action->reaction] |= (uint64_t)1 << (uint32_t)bit;
        }
    }
}

/* False if the story no longer has that action there. */
static bool restore_running_action(const mn_performer *self, const mn_json *saved) {
    const mn_director *director = self->director;
    mn_director_state *state = self->state;
    mn_next_action next = mn_story_next_action(self);
    uint32_t index = saved_count(saved, "variant");
    if (next.action < 0 ||
        next.action != mn_names_find_text(&director->action_names, mn_get_string(saved, "name", NULL)) ||
        index >= director->actions[next.action].count)
        return false;
    const mn_variant *variant = &director->actions[next.action].variants[index];
    if (next.check >= 0 || (variant->check >= 0 && !director->states[state->state].lesson)) return false;
    state->action = next.action;
    state->variant = index;
    state->action_start = state->clock - saved_amount(saved, "time", variant->duration);
    state->action_end = state->action_start + variant->duration;
    state->observer.action = restored_tally(mn_json_get(saved, "seen"));
    state->sound = mn_names_find_text(&director->sound_names, mn_get_string(saved, "sound", NULL));
    state->sound_start = state->clock - saved_amount(saved, "sound_time", 1e12);
    state->volume = (float)saved_amount(saved, "volume", 1);
    return true;
}

static void restore_place_in_story(mn_load *load, const mn_performer *self, const mn_json *saved) {
    mn_director_state *state = self->state;
    int32_t index = find_saved_name(load, &self->director->state_names, mn_get_string(saved, "state", NULL),
                                    "story state", saved->where);
    if (index < 0) {
        mn_story_enter(self, 0);
        return;
    }
    state->state = (uint32_t)index;
    state->announced = mn_get_bool(saved, "announced", true);
    if (self->director->states[index].lesson) state->phase = (uint8_t)mn_get_keyword(saved, "phase", mn_phase_names, 0);
    if (mn_performer_lives(self) || !restore_running_action(self, mn_json_get(saved, "action"))) mn_performer_cut(self);
}

bool mn_performer_restore(mn_load *load, const mn_performer *self, const mn_json *saved) {
    mn_director_state *state = self->state;
    const mn_json *moods = mn_json_get(saved, "moods");
    for (uint32_t i = 0; i < MN_MOOD_MEMORY && i < mn_json_count(moods); i++) {
        double angle = mn_json_number(&moods->items[i], NAN);
        if (!mn_sane(angle)) return mn_fail(load, moods->where, "the save is damaged: a mood is an angle");
        state->wheel.history[i] = mn_wheel_wrap((float)angle);
    }
    state->mood_before = state->wheel.history[0];
    state->outcome = (uint8_t)mn_get_keyword(saved, "check", saved_outcomes, MN_OUTCOME_NONE);
    state->passes = saved_count(saved, "passes");
    state->fails = saved_count(saved, "fails");
    state->streak = saved_count(saved, "streak");
    state->observer.overall = restored_tally(mn_json_get(saved, "seen"));
    state->random.state = (uint64_t)saved_amount(saved, "random_high", UINT32_MAX) << 32 |
                          (uint64_t)saved_amount(saved, "random_low", UINT32_MAX);
    mn_steering *steering = &state->steering;
    steering->lift = steering->lift_before = (float)saved_amount(saved, "lift", 1e6);
    steering->after.position.y = steering->before.position.y -= steering->lift;
    steering->velocity = mn_get_vec3(saved, "velocity", mn_vec3(0, 0, 0));
    if (!mn_vec3_sane(steering->velocity)) return mn_fail(load, saved->where, "the save is damaged: it moves too fast");
    state->given = restored_visitor(mn_json_get(saved, "visitor"));
    self->progress[0].visits = 0;
    restore_progress(load, self, mn_json_get(saved, "states"));
    restore_used_reactions(self, mn_json_get(saved, "used"));
    restore_place_in_story(load, self, saved);
    return true;
}
