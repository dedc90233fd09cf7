/* Decides, between two actions: where the story goes, which action is next, and which variant of it. */
#include "features/director/actor.h"

#define STORY_SLACK 1e-6     /* Seconds: a timer is a sum of durations, which may fall just short. */
#define STORY_ANY_MOOD 90.0f /* Degrees: how far from the mood a variant with none counts as being. */
#define STORY_FIRST_PULL 0.25f

void mn_story_enter(const mn_performer *self, uint32_t state) {
    MN_ASSERT(state < self->director->state_names.count);
    const mn_story_state *entered = &self->director->states[state];
    self->state->state = state;
    self->state->phase = MN_PHASE_SHOW;
    self->state->announced = 0;
    self->progress[state].visits += self->progress[state].visits < INT32_MAX;
    if (entered->swing) mn_wheel_set(&self->state->wheel, entered->pull.to);
}

mn_pull mn_story_pull(const mn_performer *self) {
    const mn_story_state *state = &self->director->states[self->state->state];
    float near =
        state->longest > 0 ? mn_saturate((float)(self->progress[self->state->state].time / state->longest)) : 0;
    return (mn_pull){state->pull.to, state->pull.strength * mn_lerp(STORY_FIRST_PULL, 1, near * near)};
}

static float story_measure(const mn_actor *actor, uint32_t measure) {
    mn_performer self;
    if (!mn_actor_performer(actor, &self)) return 0;
    const mn_director_state *state = self.state;
    bool overall = measure >= MN_MEASURE_OVERALL_WATCHING;
    mn_sight seen = mn_tally_mean(overall ? &state->observer.overall : &state->observer.action);
    switch ((mn_measure)measure) {
    case MN_MEASURE_TIME: return (float)mn_performer_state_time(&self);
    case MN_MEASURE_VISITS: return (float)self.progress[state->state].visits;
    case MN_MEASURE_STEP: return (float)self.progress[state->state].step;
    case MN_MEASURE_PASSES: return (float)state->passes;
    case MN_MEASURE_FAILS: return (float)state->fails;
    case MN_MEASURE_STREAK: return (float)state->streak;
    case MN_MEASURE_DISTANCE: return state->observer.distance;
    case MN_MEASURE_WATCHING:
    case MN_MEASURE_OVERALL_WATCHING: return seen.watching;
    case MN_MEASURE_SPEED:
    case MN_MEASURE_OVERALL_SPEED: return seen.speed;
    default: return seen.approach;
    }
}

static const char *const story_measure_keys[MN_MEASURES + 1] = {
    "time",     "visits", "step",     "passes",           "fails",         "streak",           "distance",
    "watching", "speed",  "approach", "overall_watching", "overall_speed", "overall_approach", NULL};

const mn_number_hooks mn_story_measures = {.facts = story_measure_keys, .get_fact = story_measure};

static bool story_exit_is_open(const mn_performer *self, const mn_exit *way) {
    const mn_wheel *wheel = &self->director->wheel;
    return self->progress[way->to].visits < way->limit && (!way->check || way->check == self->state->outcome) &&
           (way->mood < 0 ||
            mn_wheel_blend(wheel, self->state->wheel.history[0]).nearest == &wheel->moods[way->mood]) &&
           mn_when_holds(self->actor, &way->when);
}

static int32_t story_open_exit(const mn_performer *self, const mn_story_state *state) {
    for (uint32_t i = 0; i < state->exit_count; i++)
        if (story_exit_is_open(self, &state->exits[i])) return (int32_t)state->exits[i].to;
    return -1;
}

/* An exit to the state that it is in would cut every action short for as long as it held. */
int32_t mn_story_interruption(const mn_performer *self) {
    const mn_story_state *state = &self->director->states[self->state->state];
    mn_story_progress *progress = &self->progress[self->state->state];
    for (const mn_exit *way = state->exits; way < state->exits + state->exit_count; way++)
        if ((state->life || way->interrupts) && way->to != self->state->state && story_exit_is_open(self, way))
            return (int32_t)way->to;
    if (!state->life || state->longest == 0 || progress->time < state->longest - STORY_SLACK) return -1;
    *progress = (mn_story_progress){.visits = progress->visits};
    return state->next;
}

/* False in the middle of a round. */
static bool story_finish_round(const mn_performer *self, const mn_story_state *state, mn_story_progress *progress) {
    uint8_t *phase = &self->state->phase;
    if (state->lesson && *phase != MN_PHASE_REACT) {
        *phase = *phase == MN_PHASE_SHOW && state->count_in < 0 ? MN_PHASE_OBSERVE : (uint8_t)(*phase + 1);
        return false;
    }
    *phase = MN_PHASE_SHOW;
    bool again = state->lesson && self->state->outcome == MN_OUTCOME_FAILED && progress->retries < state->retries;
    progress->retries = again ? progress->retries + 1 : 0;
    progress->step += !again;
    return true;
}

void mn_story_advance(const mn_performer *self) {
    const mn_story_state *state = &self->director->states[self->state->state];
    mn_story_progress *progress = &self->progress[self->state->state];
    if (!story_finish_round(self, state, progress)) return;
    int32_t to = story_open_exit(self, state);
    bool through = progress->step >= state->step_count;
    bool over = (through && !state->repeat) || (state->longest > 0 && progress->time >= state->longest - STORY_SLACK);
    if (through) progress->step = 0;
    /* A state that is left by an exit keeps its place and its timer for the next visit. */
    if (over) *progress = (mn_story_progress){.visits = progress->visits};
    if (to < 0 && over) to = state->next;
    if (to >= 0) mn_story_enter(self, (uint32_t)to);
}

mn_next_action mn_story_next_action(const mn_performer *self) {
    const mn_story_state *state = &self->director->states[self->state->state];
    const mn_story_progress *progress = &self->progress[self->state->state];
    mn_story_step step = state->steps[progress->step];
    bool joins = state->join == MN_JOIN_ALWAYS || (state->join == MN_JOIN_RETRIES && progress->retries);
    switch (self->state->phase) {
    case MN_PHASE_COUNT_IN: return (mn_next_action){state->count_in, -1};
    case MN_PHASE_OBSERVE: return (mn_next_action){joins ? step.action : state->watch, step.gesture};
    case MN_PHASE_REACT:
        return (mn_next_action){self->state->outcome == MN_OUTCOME_PASSED ? state->praise : state->fail, -1};
    default: return (mn_next_action){step.action, -1};
    }
}

uint32_t mn_pick_variant(const mn_performer *self, uint32_t index) {
    MN_ASSERT(self->director->actions[index].count >= 1 && self->director->actions[index].count <= 64);
    const mn_stored_action *action = &self->director->actions[index];
    uint64_t none = 0, *used = action->reaction < 0 ? &none : &self->used[action->reaction];
    uint64_t all = UINT64_MAX >> (64 - action->count);
    if ((*used & all) == all) *used = 0;
    uint32_t best = 0, ties = 0;
    float nearest = 360;
    for (uint32_t i = 0; i < action->count; i++) {
        float mood = action->variants[i].mood;
        float gap = mood < 0 ? STORY_ANY_MOOD : fabsf(mn_wheel_between(self->state->wheel.history[0], mood));
        if (*used >> i & 1 || gap > nearest) continue;
        ties = gap < nearest ? 1 : ties + 1;
        nearest = gap;
        if (ties == 1 || mn_random_below(&self->state->random, ties) == 0) best = i;
    }
    *used |= (uint64_t)1 << best;
    return best;
}
