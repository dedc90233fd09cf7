/* Decides, between two actions: where the story goes, which action is next, and which variant of it. */
#include "features/director/director.h"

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

static void story_gather(const mn_performer *self, double measures[MN_MEASURES]) {
    const mn_director_state *state = self->state;
    const mn_wheel *wheel = &self->director->wheel;
    const mn_story_progress *progress = &self->progress[state->state];
    mn_sight sights[2] = {mn_tally_mean(&state->observer.action), mn_tally_mean(&state->observer.overall)};
    measures[MN_MEASURE_MOOD] = (double)(mn_wheel_blend(wheel, state->wheel.history[0]).nearest - wheel->moods);
    measures[MN_MEASURE_CHECK] = state->outcome;
    measures[MN_MEASURE_TIME] = progress->time;
    measures[MN_MEASURE_VISITS] = progress->visits;
    measures[MN_MEASURE_STEP] = progress->step;
    measures[MN_MEASURE_PASSES] = state->passes;
    measures[MN_MEASURE_FAILS] = state->fails;
    measures[MN_MEASURE_STREAK] = state->streak;
    measures[MN_MEASURE_DISTANCE] = (double)state->observer.distance;
    for (int i = 0; i < 2; i++) {
        double *seen = &measures[i ? MN_MEASURE_OVERALL_WATCHING : MN_MEASURE_WATCHING];
        seen[0] = (double)sights[i].watching;
        seen[1] = (double)sights[i].speed;
        seen[2] = (double)sights[i].approach;
    }
}

static int32_t story_open_exit(const mn_performer *self, const mn_story_state *state) {
    double measures[MN_MEASURES];
    story_gather(self, measures);
    for (const mn_exit *way = state->exits; way < state->exits + state->exit_count; way++) {
        bool open = self->progress[way->to].visits < way->limit;
        for (const mn_bound *bound = way->bounds; open && bound < way->bounds + way->bound_count; bound++)
            open = measures[bound->measure] >= bound->low - STORY_SLACK &&
                   measures[bound->measure] <= bound->high + STORY_SLACK;
        if (open) return (int32_t)way->to;
    }
    return -1;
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
