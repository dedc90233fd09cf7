/* The director's step: its ticks and the ends of its actions, each at its exact time and in order. */
#include "features/director/director.h"

#define PERFORM_SLACK 1e-7         /* Seconds: what falls this near to the end of a step is in it. */
#define PERFORM_LONGEST_STEP 600.0 /* The story skips the rest of a longer step. */
#define PERFORM_MOOD_GLIDE 0.4     /* Seconds that a new mood takes to show. */

static size_t perform_arrays_size(const mn_director *director) {
    return director->state_names.count * sizeof(mn_story_progress) + director->reaction_count * sizeof(uint64_t) +
           director->bone_names.count * sizeof(mn_path_bone);
}

size_t mn_director_state_size(const mn_director *director) {
    return sizeof(mn_director_state) + perform_arrays_size(director) +
           (director->gesture_names.count ? sizeof(mn_window) : 0);
}

mn_performer mn_performer_at(const mn_director *director, void *state) {
    mn_performer self = {.director = director, .state = state};
    self.progress = (void *)(self.state + 1);
    self.used = (void *)(self.progress + director->state_names.count);
    self.bones = (void *)(self.used + director->reaction_count);
    self.window = (void *)(self.bones + director->bone_names.count);
    return self;
}

void mn_performer_start(const mn_performer *self, uint64_t seed, mien_place place) {
    mn_director_state *state = self->state;
    state->random = (mn_random){seed};
    state->action = state->check = state->sound = -1;
    state->steering.before = state->steering.after = place;
    mn_wheel_set(&state->wheel, self->director->wheel.start);
    mn_story_enter(self, 0);
    state->mood_before = state->wheel.history[0];
}

/* ---- What shows ---- */

static double action_time(const mn_director_state *state) { return state->clock - state->action_start; }

float mn_performer_mood(const mn_performer *self) {
    const mn_director_state *state = self->state;
    float share = state->action < 0 ? 1 : mn_saturate((float)(action_time(state) / PERFORM_MOOD_GLIDE));
    return mn_wheel_wrap(state->wheel.history[0] +
                         (1 - share) * mn_wheel_between(state->wheel.history[0], state->mood_before));
}

float mn_performer_loudness(const mn_performer *self) {
    const mn_director_state *state = self->state;
    if (state->sound < 0) return 0;
    return state->volume * mn_sound_level(&self->director->sounds[state->sound], state->clock - state->sound_start);
}

double mn_performer_state_time(const mn_performer *self) {
    return self->progress[self->state->state].time + (self->state->action < 0 ? 0 : action_time(self->state));
}

mien_place mn_performer_place(const mn_performer *self) {
    double fraction = self->state->clock * MN_DIRECTOR_RATE - ((double)self->state->ticks - 1);
    return mn_steering_place(&self->state->steering, mn_saturate((float)fraction));
}

/* A cubic through the keys, with the slope at each from its neighbours, and none at the ends. */
static mien_vec3 path_at(const mn_path *path, double time) {
    uint32_t key = mn_key_before(path->times, path->count, time);
    if (key + 1 == path->count) return path->offsets[key];
    float span = path->times[key + 1] - path->times[key], t = mn_saturate(((float)time - path->times[key]) / span);
    mien_vec3 point = mn_mix(path->offsets[key], path->offsets[key + 1], mn_smoothstep(t));
    for (uint32_t at = key; at <= key + 1; at++) {
        if (at == 0 || at + 1 == path->count) continue;
        float weight = t * (1 - t) * (at == key ? 1 - t : -t) * span / (path->times[at + 1] - path->times[at - 1]);
        point = mn_add_scaled(point, mn_sub(path->offsets[at + 1], path->offsets[at - 1]), weight);
    }
    return point;
}

void mn_performer_offsets(const mn_performer *self, mien_vec3 *offsets) {
    const mn_variant *variant = mn_performer_variant(self);
    double time = action_time(self->state);
    float share = variant && (float)time < variant->transition ? mn_smoothstep((float)time / variant->transition) : 1;
    for (uint32_t i = 0; i < self->director->bone_names.count; i++)
        offsets[i] = mn_scale(self->bones[i].from, 1 - share);
    for (uint32_t i = 0; variant && i < variant->path_count; i++) {
        const mn_path *path = &variant->paths[i];
        offsets[path->bone] = mn_add_scaled(offsets[path->bone], path_at(path, time), share);
    }
}

/* ---- The step ---- */

typedef struct perform_job {
    const mn_performer *self;
    const mn_stage_directions *stage;
    double start; /* Its clock at the start of the step. */
} perform_job;

static double job_elapsed(const perform_job *job) {
    double elapsed = job->self->state->clock - job->start;
    return elapsed < 0 ? 0 : elapsed < job->stage->step->seconds ? elapsed : job->stage->step->seconds;
}

static void job_emit(const perform_job *job, mien_event_kind kind, mien_edge edge, const char *text, uint32_t subject,
                     float value) {
    mn_emit(job->stage->step, job_elapsed(job), kind, edge, text, subject, value);
}

static mn_visitor job_visitor(const perform_job *job) {
    const mn_director_state *state = job->self->state;
    const mn_step *step = job->stage->step;
    mn_visitor visitor = state->given;
    if (!visitor.present && job->stage->script) {
        visitor = mn_visitor_script_at(job->stage->script, step->start + job_elapsed(job));
        mn_tracking_shift(&visitor.posture, job->stage->script_origin);
        return visitor;
    }
    if (!visitor.present || !state->given_before.present || step->seconds == 0) return visitor;
    float share = (float)(job_elapsed(job) / step->seconds);
    visitor.posture = mn_tracking_mix(&state->given_before.posture, &visitor.posture, share);
    visitor.gaze = mn_normalize(mn_mix(state->given_before.gaze, visitor.gaze, share), visitor.gaze);
    return visitor;
}

static void perform_tick(const perform_job *job) {
    const mn_performer *self = job->self;
    mn_director_state *state = self->state;
    mn_visitor visitor = job_visitor(job);
    float scale = job->stage->scale, duration = (float)(state->action_end - state->action_start);
    mn_surroundings around = {job->stage->step->collision,    &visitor, self->director->radius * scale,
                              self->director->height * scale, scale,    job->stage->walks,
                              job->stage->navigated};
    mien_vec3 centre = mn_steering_place(&state->steering, 1).position;
    centre.y += around.height / 2;
    mn_observe(&state->observer, &visitor, centre, around.height / 2);
    state->ticks++;
    if (state->action < 0) return;
    if (state->check >= 0 && visitor.present) mn_window_add(self->window, &visitor.posture);
    float progress = mn_saturate((float)(action_time(state) + 1.0 / MN_DIRECTOR_RATE) / duration);
    mn_steer(&state->steering, &mn_performer_variant(self)->move, &around, progress, duration);
}

static void begin_action(const perform_job *job) {
    const mn_performer *self = job->self;
    const mn_director *director = self->director;
    mn_director_state *state = self->state;
    if (!state->announced)
        job_emit(job, MIEN_EVENT_STORY, MIEN_EDGE_START, director->state_names.texts[state->state], 0, 0);
    state->announced = 1;
    if (mn_performer_lives(self)) {
        int32_t sound = state->sound;
        state->action = -1;
        mn_performer_cut(self);
        state->sound = sound;
        state->steering.before = state->steering.after;
        state->steering.velocity = mn_vec3(0, 0, 0);
        return;
    }
    mn_next_action next = mn_story_next_action(self);
    state->action = next.action;
    state->variant = mn_pick_variant(self, (uint32_t)next.action);
    const mn_variant *variant = mn_performer_variant(self);
    double duration = next.check < 0 ? variant->duration : mn_gesture_window(&director->gestures[next.check]);
    state->action_start = state->clock;
    state->action_end = state->clock + duration;
    /* In a lesson, only the step's own check counts. */
    state->check = director->states[state->state].lesson ? next.check : variant->check;
    if (state->check >= 0) mn_window_open(self->window, duration);
    state->observer.action = (mn_tally){0};
    state->steering.goal_age = 0;
    if (variant->move.kind != MN_MOVE_HIDE) state->steering.has_goal = 0;
    job_emit(job, MIEN_EVENT_ACTION, MIEN_EDGE_START, director->action_names.texts[next.action], state->variant,
             (float)duration);
    if (variant->sound < 0) return;
    state->sound = variant->sound;
    state->sound_start = state->clock;
    state->volume = variant->volume;
    job_emit(job, MIEN_EVENT_SOUND, MIEN_EDGE_START, director->sound_names.texts[variant->sound], 0, variant->volume);
}

static void judge_visitor(const perform_job *job) {
    const mn_performer *self = job->self;
    mn_director_state *state = self->state;
    const mn_gesture *gesture = &self->director->gestures[state->check];
    uint32_t count = mn_window_close(self->window);
    state->score =
        mn_gesture_score(gesture, self->window->postures, count, (float)self->window->stride / MN_DIRECTOR_RATE);
    bool passed = state->score >= gesture->pass;
    state->outcome = passed ? MN_OUTCOME_PASSED : MN_OUTCOME_FAILED;
    state->passes += passed;
    state->fails += !passed;
    state->streak = passed ? state->streak + 1 : 0;
    job_emit(job, MIEN_EVENT_CHECK, passed ? MIEN_EDGE_PASSED : MIEN_EDGE_FAILED,
             self->director->gesture_names.texts[state->check], 0, state->score);
}

void mn_performer_attitudes(const mn_performer *self, bool judged, float attitudes[MN_ATTITUDES]) {
    const mn_director_state *state = self->state;
    mn_sight_attitudes(mn_tally_mean(&state->observer.action), state->check >= 0, attitudes);
    if (state->observer.action.ticks == 0) attitudes[MN_INATTENTION] = 0;
    if (state->outcome != MN_OUTCOME_PASSED || !(judged || state->phase == MN_PHASE_REACT)) return;
    attitudes[MN_HESITATION] = 0;
    attitudes[MN_COMPLIANCE] = state->streak % self->director->wheel.too_many == 0 ? 1 : 0;
}

static void turn_wheel(const mn_performer *self, double seconds) {
    const mn_wheel *wheel = &self->director->wheel;
    mn_director_state *state = self->state;
    float attitudes[MN_ATTITUDES];
    mn_performer_attitudes(self, state->check >= 0, attitudes);
    mn_pull pulls[MN_ATTITUDES + 1] = {mn_story_pull(self)};
    for (int i = 0; i < MN_ATTITUDES; i++)
        pulls[i + 1] = (mn_pull){wheel->pulls[i].to, wheel->pulls[i].strength * attitudes[i]};
    mn_wheel_turn(wheel, &state->wheel, pulls, MN_ATTITUDES + 1, seconds, &state->random);
}

/* The next action blends in from what this one shows. Returns the seconds that it ran. */
static double close_action(const perform_job *job) {
    const mn_performer *self = job->self;
    mn_director_state *state = self->state;
    mien_vec3 *offsets = job->stage->step->scratch;
    mn_performer_offsets(self, offsets);
    for (uint32_t i = 0; i < self->director->bone_names.count; i++) self->bones[i].from = offsets[i];
    state->mood_before = mn_performer_mood(self);
    double seconds = action_time(state);
    self->progress[state->state].time += seconds;
    state->action_start = state->clock;
    return seconds;
}

static void end_action(const perform_job *job) {
    double seconds = close_action(job);
    if (job->self->state->check >= 0) judge_visitor(job);
    turn_wheel(job->self, seconds);
    mn_story_advance(job->self);
}

/* Takes an exit that need not wait for the end of an action, if one is open. In life, the wheel turns each second. */
static bool interrupt_action(const perform_job *job) {
    const mn_performer *self = job->self;
    mn_director_state *state = self->state;
    bool lives = mn_performer_lives(self);
    int32_t to = lives || self->director->states[state->state].interruptible ? mn_story_interruption(self) : -1;
    if (to >= 0) {
        if (!lives) (void)close_action(job);
        mn_story_enter(self, (uint32_t)to);
        begin_action(job);
    } else if (lives) {
        self->progress[state->state].time += 1.0 / MN_DIRECTOR_RATE;
        if (state->ticks % MN_DIRECTOR_RATE != 0) return false;
        turn_wheel(self, 1);
        state->mood_before = state->wheel.history[0];
        state->observer.action = (mn_tally){0};
    }
    return to >= 0;
}

void mn_performer_cut(const mn_performer *self) {
    mn_director_state *state = self->state;
    self->progress[state->state].time = mn_performer_state_time(self);
    if (state->phase != MN_PHASE_REACT) state->phase = MN_PHASE_SHOW;
    state->action = state->check = state->sound = -1;
    state->mood_before = state->wheel.history[0];
    for (uint32_t i = 0; i < self->director->bone_names.count; i++) self->bones[i].from = mn_vec3(0, 0, 0);
}

/* Whatever else has moved the actor, from the host's walls to its own legs, moves the steering with it. */
static void follow_actor(const mn_performer *self, const mn_stage_directions *stage) {
    mn_steering *steering = &self->state->steering;
    mien_place shown = mn_performer_place(self);
    mien_vec3 shift = mn_sub(stage->place.position, shown.position);
    float turn = mn_wrap_angle(stage->place.yaw - shown.yaw);
    if (mn_length(shift) < 1e-5f * (1 + mn_length(shown.position)) && fabsf(turn) < 1e-5f) return;
    steering->before =
        (mien_place){mn_add(steering->before.position, shift), mn_wrap_angle(steering->before.yaw + turn)};
    steering->after = (mien_place){mn_add(steering->after.position, shift), mn_wrap_angle(steering->after.yaw + turn)};
}

double mn_performer_think(const mn_performer *self, const mn_stage_directions *stage) {
    mn_director_state *state = self->state;
    perform_job job = {self, stage, state->clock};
    double end =
        state->clock + (stage->step->seconds < PERFORM_LONGEST_STEP ? stage->step->seconds : PERFORM_LONGEST_STEP);
    double began = (mn_performer_lives(self) ? !state->announced : state->action < 0) ? 0 : -1;
    follow_actor(self, stage);
    if (began == 0) begin_action(&job);
    for (;;) {
        double tick = (double)state->ticks / MN_DIRECTOR_RATE;
        bool ends = state->action >= 0 && state->action_end <= tick + PERFORM_SLACK;
        /* A tick at the very end of a step waits for the next one, and so for the host's calls between them. */
        if (ends ? state->action_end > end + PERFORM_SLACK : tick > end - PERFORM_SLACK) break;
        state->clock = ends ? state->action_end : tick;
        if (!ends) {
            if (interrupt_action(&job)) began = job_elapsed(&job);
            perform_tick(&job);
            continue;
        }
        end_action(&job);
        begin_action(&job);
        began = job_elapsed(&job);
    }
    state->clock = end > state->clock ? end : state->clock;
    state->given_before = state->given;
    return began;
}
