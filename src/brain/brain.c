/* A brain over time: decay, hysteresis and fades. */
#include "brain/brain.h"

#include "base/maths.h"

#include <string.h>

/* A feeling that turns round within this band is taken to be jittering, until it has kept its course for a while. */
#define JITTER_BAND 0.05f
#define JITTER_SECONDS 2.0f
/* A shorter move fades at the pace of one this long, so that a slowly changing feeling is followed with no lag. */
#define SHORTEST_SPAN 0.1f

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

/* Hysteresis for every threshold, tie and stage at once. Within the band, what is sensed moves one way only, so noise
 * can cross each of them once at most; a leap, or a steady course, is followed exactly. True if it changed. */
static bool sense_feeling(mn_feeling_state *state, float seconds) {
    float now = (float)state->value;
    float moved = now - state->previous;
    float away = now - state->sensed;
    int8_t heading = sign_of(moved);
    state->previous = now;
    state->steady = mn_min(state->steady + seconds, JITTER_SECONDS);
    if (heading && heading != state->heading) {
        state->heading = heading;
        state->steady = 0;
    }
    bool calm = state->steady == JITTER_SECONDS;
    bool follows = calm || away * (float)state->trend >= 0 || fabsf(away) > JITTER_BAND;
    if (fabsf(moved) > JITTER_BAND || (calm && !heading)) state->trend = 0;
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
        decay_feeling(&brain->feelings[i], feeling, seconds);
        bool idle = feeling->steady == JITTER_SECONDS && !feeling->trend && (float)feeling->value == feeling->sensed;
        if (!idle && sense_feeling(feeling, (float)seconds)) changed |= (uint64_t)1 << (i % 64);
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
        feeling->heading = feeling->trend = 0;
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
