/* A brain over time: decay, hysteresis and fades. */
#include "brain/brain.h"

#include "base/maths.h"

#include <string.h>

/* A feeling that turns round within this band is taken to be jittering, until it has kept its course for a while. */
#define JITTER_BAND 0.05f
#define JITTER_SECONDS 2.0f
#define LASTING_SECONDS 0.5f
/* A shorter move fades at the pace of one this long, so that a slowly changing feeling is followed with no lag. */
#define SHORTEST_SPAN 0.1f

/* A trend is also -1 or 1: the one way in which small moves are followed. */
enum { TREND_UNKNOWN = 0, TREND_JITTER = 2 };

size_t mn_brain_state_size(const mn_brain *brain) {
    size_t floats = (size_t)brain->slot_count + brain->pool_count;
    return mn_align(brain->feeling_names.count * sizeof(mn_feeling_state) + floats * sizeof(float) + sizeof(uint32_t) +
                        brain->slot_count,
                    8);
}

void mn_brain_start(const mn_brain *brain, const mn_brain_state *state) {
    for (uint32_t i = 0; i < brain->feeling_names.count; i++) state->feelings[i].value = brain->feelings[i].rest;
}

static void decay_feeling(const mn_feeling *feeling, mn_feeling_state *state, double seconds) {
    double away = state->value - feeling->rest;
    double x = feeling->rate * seconds;
    if (away == 0 || x == 0 || state->held) return;
    /* A frame's worth needs only the first terms of exp(-x). */
    away *= x < 1.0 / 64 ? 1 - x * (1 - x * (0.5 - x * (1.0 / 6 - x * (1.0 / 24)))) : mn_exp2(x * -1.4426950408889634);
    state->value = feeling->rest + (fabs(away) < 1e-7 ? 0 : away);
}

static int8_t sign_of(float x) { return (int8_t)((x > 0) - (x < 0)); }

/* Keeps track of the feeling's course. `written` says that more than decay moved it. */
static void note_course(mn_feeling_state *state, float moved, float seconds, bool written) {
    int8_t heading = sign_of(moved);
    bool waiting = state->previous != state->sensed;
    bool turned = heading && heading != state->heading;
    if (turned && waiting && state->trend == TREND_UNKNOWN) state->trend = TREND_JITTER;
    if (turned || (written && !waiting && state->trend == TREND_UNKNOWN)) state->steady = 0;
    if (heading) state->heading = heading;
    state->steady = mn_min(state->steady + seconds, JITTER_SECONDS);
}

/* Hysteresis for every threshold, tie and stage at once. Leaps and decay are followed exactly. A small move is followed
 * once it has lasted, and from then on only the same way, so noise crosses each threshold once at most. True if what is
 * sensed has changed. */
static bool sense_feeling(mn_feeling_state *state, float seconds, bool written) {
    float now = (float)state->value;
    float moved = now - state->previous;
    float away = now - state->sensed;
    note_course(state, moved, seconds, written);
    state->previous = now;
    bool calm = state->steady == JITTER_SECONDS;
    bool follows = calm || fabsf(away) > JITTER_BAND ||
                   (state->trend == TREND_UNKNOWN ? state->steady >= LASTING_SECONDS : state->trend == sign_of(away));
    if (fabsf(moved) > JITTER_BAND || (calm && !written)) state->trend = TREND_UNKNOWN;
    else if (follows && away != 0) state->trend = sign_of(away);
    if (!follows || away == 0) return false;
    state->sensed = now;
    return true;
}

static void decide_around_held(const mn_brain *brain, const mn_pool *pool, const mn_brain_state *state,
                               const mn_decision *decision) {
    mn_pool_decide(brain, pool, decision);
    if (!*state->held_count) return;
    for (uint32_t slot = pool->first_slot; slot < pool->first_slot + pool->slot_count; slot++)
        if (state->held[slot]) decision->targets[slot] = state->weights[slot];
}

/* All the weights move along one straight line, so their sum stays within 1. Returns the span. */
static float fade_pool(const mn_pool *pool, float *weights, const float *targets, float span, float seconds) {
    uint32_t count = pool->slot_count;
    float gap = 0;
    for (uint32_t i = 0; i < count; i++) gap = mn_max(gap, fabsf(targets[i] - weights[i]));
    span = mn_max(mn_max(span, gap), SHORTEST_SPAN);
    if (span * seconds >= gap * pool->fade * 0.9999f) {
        memcpy(weights, targets, count * sizeof *weights);
        return 0;
    }
    float share = span * seconds / (gap * pool->fade);
    for (uint32_t i = 0; i < count; i++) {
        float weight = mn_lerp(weights[i], targets[i], share);
        weights[i] = weight < 1e-9f ? 0 : weight;
    }
    return span;
}

void mn_brain_think(const mn_brain *brain, const mn_brain_state *state, double seconds, void *scratch) {
    mn_decision decision = mn_brain_decision(brain, scratch);
    uint64_t changed = 0;
    for (uint32_t i = 0, count = brain->feeling_names.count; i < count; i++) {
        mn_feeling_state *feeling = &state->feelings[i];
        bool written = (float)feeling->value != feeling->previous;
        decay_feeling(&brain->feelings[i], feeling, seconds);
        if (written || feeling->trend != TREND_UNKNOWN || feeling->previous != feeling->sensed) {
            changed |= (uint64_t)sense_feeling(feeling, (float)seconds, written) << (i % 64);
        } else if ((float)feeling->value != feeling->sensed) { /* Only decay has moved it. */
            feeling->sensed = feeling->previous = (float)feeling->value;
            changed |= (uint64_t)1 << (i % 64);
        }
        decision.feelings[i] = feeling->sensed;
    }
    for (uint32_t i = 0; i < brain->pool_count; i++) {
        const mn_pool *pool = &brain->pools[i];
        if (!(pool->watched & changed) && state->spans[i] == 0) continue;
        decide_around_held(brain, pool, state, &decision);
        state->spans[i] = fade_pool(pool, state->weights + pool->first_slot, decision.targets + pool->first_slot,
                                    state->spans[i], (float)seconds);
    }
}

void mn_brain_settle(const mn_brain *brain, const mn_brain_state *state, void *scratch) {
    mn_decision decision = mn_brain_decision(brain, scratch);
    for (uint32_t i = 0; i < brain->feeling_names.count; i++) {
        mn_feeling_state *feeling = &state->feelings[i];
        decision.feelings[i] = feeling->sensed = feeling->previous = (float)feeling->value;
        feeling->steady = JITTER_SECONDS;
        feeling->heading = 0;
        feeling->trend = TREND_UNKNOWN;
    }
    for (uint32_t i = 0; i < brain->pool_count; i++) {
        decide_around_held(brain, &brain->pools[i], state, &decision);
        state->spans[i] = 0;
    }
    memcpy(state->weights, decision.targets, brain->slot_count * sizeof(float));
}

void mn_brain_stimulate(const mn_brain *brain, const mn_brain_state *state, uint32_t stimulus, float amount) {
    const mn_stimulus *given = &brain->stimuli[stimulus];
    for (const mn_nudge *nudge = given->nudges; nudge != given->nudges + given->count; nudge++) {
        mn_feeling_state *feeling = &state->feelings[nudge->feeling];
        double value = feeling->value + (double)nudge->amount * amount;
        if (!feeling->held) feeling->value = value < 0 ? 0 : value > 1 ? 1 : value;
    }
}

void mn_brain_hold_output(const mn_brain *brain, const mn_brain_state *state, uint32_t output, float weight) {
    for (int32_t slot = brain->first_slots[output]; slot >= 0; slot = brain->slots[slot].next) {
        *state->held_count += !state->held[slot];
        state->held[slot] = 1;
        state->weights[slot] = mn_saturate(weight);
    }
}

void mn_brain_release_output(const mn_brain *brain, const mn_brain_state *state, uint32_t output) {
    for (int32_t slot = brain->first_slots[output]; slot >= 0; slot = brain->slots[slot].next) {
        *state->held_count -= state->held[slot];
        state->held[slot] = 0;
    }
    mn_brain_wake(brain, state);
}

void mn_brain_wake(const mn_brain *brain, const mn_brain_state *state) {
    for (uint32_t i = 0; i < brain->pool_count; i++) state->spans[i] = mn_max(state->spans[i], SHORTEST_SPAN);
}
