/* A brain over time: decay, hysteresis and fades. */
#include "features/brain/brain.h"

#include "base/maths.h"
#include "base/twice.h"

#include <string.h>

/* A feeling that turns round within this band is taken to be jittering, until it has kept its course for a while. */
#define JITTER_BAND 0.05f
#define JITTER_SECONDS 2.0f
#define LASTING_SECONDS 0.5f
/* A shorter move fades at the pace of one this long, so that a slowly changing feeling is followed with no lag. */
#define SHORTEST_SPAN 0.1f
#define CONDITIONS_LOOKED_AT 8

/* A trend is also -1 or 1: the one way in which small moves are followed. */
enum { TREND_UNKNOWN = 0, TREND_JITTER = 2 };

size_t mn_brain_state_size(const mn_brain *brain) {
    size_t floats = (size_t)brain->slot_count + brain->pool_count;
    return mn_align(brain->level_count * sizeof(mn_feeling_state) + floats * sizeof(float) + sizeof(uint32_t) +
                        brain->slot_count + brain->reaction_names.count + 1,
                    8);
}

void mn_brain_start(const mn_brain *brain, const mn_brain_state *state) {
    for (uint32_t i = 0; i < brain->level_count; i++) state->feelings[i].value = brain->feelings[i].start;
}

/* The exact solution of dv/dt = rise - rate x (v - rest). It never turns round, so clamping at the end is exact too. */
static void raise_need(const mn_feeling *feeling, mn_feeling_state *state, double seconds) {
    double x = feeling->rate * seconds, slope = feeling->rise - feeling->rate * (state->value - feeling->rest);
    double share =
        x < 1.0 / 64 ? 1 - x * (0.5 - x * (1.0 / 6 - x * (1.0 / 24))) : (1 - mn_exp2(x * -1.4426950408889634)) / x;
    mn_feeling_add(state, slope * seconds * share);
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
    if (fabsf(moved) > JITTER_BAND || (calm && !written))
        state->trend = TREND_UNKNOWN;
    else if (follows && away != 0)
        state->trend = sign_of(away);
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

static float widest_gap(const float *weights, const float *targets, size_t count) {
    float gaps[MN_SLOT_BLOCK] = {0};
    for (size_t block = 0; block < count; block += MN_SLOT_BLOCK)
        for (size_t i = 0; i < MN_SLOT_BLOCK; i++)
            gaps[i] = mn_max(gaps[i], fabsf(targets[block + i] - weights[block + i]));
    return mn_max(mn_max(gaps[0], gaps[1]), mn_max(gaps[2], gaps[3]));
}

/* All the weights move along one straight line, so their sum stays within 1. Returns the span. */
static float fade_pool(const mn_pool *pool, float *restrict weights, const float *restrict targets, float span,
                       float seconds) {
    size_t count = pool->slot_count;
    float gap = widest_gap(weights, targets, count);
    span = mn_max(mn_max(span, gap), SHORTEST_SPAN);
    if (span * seconds >= gap * pool->fade * 0.9999f) {
        memcpy(weights, targets, count * sizeof *weights);
        return 0;
    }
    float share = span * seconds / (gap * pool->fade);
    for (size_t block = 0; block < count; block += MN_SLOT_BLOCK) {
        for (size_t i = block; i < block + MN_SLOT_BLOCK; i++) {
            float weight = mn_lerp(weights[i], targets[i], share);
            weights[i] = weight < 1e-9f ? 0 : weight;
        }
    }
    return span;
}

/* To say yes wrongly only costs a try. Looking at every condition, for each feeling, would be quadratic. */
static bool may_pass(const mn_reaction *reaction, const mn_feeling_state *feelings) {
    for (uint32_t i = 0; i < reaction->condition_count && i < CONDITIONS_LOOKED_AT; i++) {
        const mn_condition *condition = &reaction->conditions[i];
        float value = feelings[condition->number].sensed;
        if (value < condition->low || value > condition->high) return false;
    }
    return true;
}

/* Most reactions fail for long spells, so they are looked at only when a feeling crosses one of their bounds. */
static void cross_bounds(const mn_brain *brain, const mn_brain_state *state, uint32_t index) {
    const mn_feeling *feeling = &brain->feelings[index];
    float value = state->feelings[index].sensed;
    float floor = -1;
    float ceiling = 2;
    for (const mn_feeling_use *use = feeling->uses, *end = use + feeling->use_count; use != end; use++) {
        bool below = value < use->low;
        bool above = value > use->high;
        if (!below) floor = mn_max(floor, above ? use->high : use->low);
        if (!above) ceiling = mn_min(ceiling, below ? use->low : use->high);
        state->skips[use->member] =
            below || above || !may_pass(&brain->reactions[brain->members[use->member]], state->feelings);
    }
    state->feelings[index].floor = floor;
    state->feelings[index].ceiling = ceiling;
}

static void chain_skips(uint8_t *skips, uint32_t count) {
    for (uint32_t i = count; i-- > 0;)
        if (skips[i]) skips[i] = (uint8_t)(skips[i + 1] % UINT8_MAX + 1);
}

/* Returns whether what is sensed has changed. */
static inline bool advance_feeling(const mn_feeling *feeling, mn_feeling_state *state, double seconds) {
    bool written = (float)state->value != state->previous;
    if (feeling->rise != 0)
        raise_need(feeling, state, seconds);
    else
        decay_feeling(feeling, state, seconds);
    if (written || state->trend != TREND_UNKNOWN || state->previous != state->sensed)
        return sense_feeling(state, (float)seconds, written);
    if ((float)state->value == state->sensed) return false;
    state->sensed = state->previous = (float)state->value;
    return true;
}

static void advance_brain(const mn_brain *brain, const mn_brain_state *state, double seconds, void *scratch) {
    MN_ASSERT(seconds >= 0);
    mn_decision decision = mn_brain_decision(brain, scratch);
    uint64_t changed = 0;
    bool crossed = false;
    decision.skips = state->skips;
    for (uint32_t i = 0, count = brain->level_count; i < count; i++) {
        mn_feeling_state *feeling = &state->feelings[i];
        if (advance_feeling(&brain->feelings[i], feeling, seconds)) {
            changed |= (uint64_t)1 << (i % 64);
            if (feeling->sensed <= feeling->floor || feeling->sensed >= feeling->ceiling) {
                cross_bounds(brain, state, i);
                crossed = true;
            }
        }
        decision.feelings[i] = feeling->sensed;
    }
    if (crossed) chain_skips(state->skips, brain->reaction_names.count);
    for (uint32_t i = 0; i < brain->pool_count; i++) {
        const mn_pool *pool = &brain->pools[i];
        bool stays_empty = !crossed && state->skips[pool->members - brain->members] >= pool->member_count;
        if ((stays_empty || !(pool->watched & changed)) && state->spans[i] == 0) continue;
        decide_around_held(brain, pool, state, &decision);
        state->spans[i] = fade_pool(pool, state->weights + pool->first_slot, decision.targets + pool->first_slot,
                                    state->spans[i], (float)seconds);
    }
}

MN_TWICE(void, advance_brain, (const mn_brain *brain, const mn_brain_state *state, double seconds, void *scratch),
         advance_brain(brain, state, seconds, scratch))

void mn_brain_think(const mn_brain *brain, const mn_brain_state *state, double seconds, void *scratch) {
    MN_BEST(brain->with_avx2, advance_brain)(brain, state, seconds, scratch);
}

void mn_brain_settle(const mn_brain *brain, const mn_brain_state *state, void *scratch) {
    mn_decision decision = mn_brain_decision(brain, scratch);
    for (uint32_t i = 0; i < brain->level_count; i++) {
        mn_feeling_state *feeling = &state->feelings[i];
        decision.feelings[i] = feeling->sensed = feeling->previous = (float)feeling->value;
        feeling->steady = JITTER_SECONDS;
        feeling->heading = 0;
        feeling->trend = TREND_UNKNOWN;
    }
    for (uint32_t i = 0; i < brain->level_count; i++) cross_bounds(brain, state, i);
    chain_skips(state->skips, brain->reaction_names.count);
    for (uint32_t i = 0; i < brain->pool_count; i++) {
        decide_around_held(brain, &brain->pools[i], state, &decision);
        state->spans[i] = 0;
    }
    memcpy(state->weights, decision.targets, brain->slot_count * sizeof(float));
}

void mn_brain_stimulate(const mn_brain *brain, const mn_brain_state *state, uint32_t stimulus, float amount) {
    MN_ASSERT(stimulus < brain->stimulus_names.count);
    const mn_stimulus *given = &brain->stimuli[stimulus];
    for (const mn_nudge *nudge = given->nudges; nudge != given->nudges + given->count; nudge++)
        mn_feeling_add(&state->feelings[nudge->feeling], (double)nudge->amount * amount);
}

void mn_brain_hold_output(const mn_brain *brain, const mn_brain_state *state, uint32_t output, float weight) {
    MN_ASSERT(output < brain->output_names.count);
    for (int32_t slot = brain->first_slots[output]; slot >= 0; slot = brain->slots[slot].next) {
        *state->held_count += !state->held[slot];
        state->held[slot] = 1;
        state->weights[slot] = mn_saturate(weight);
    }
}

void mn_brain_release_output(const mn_brain *brain, const mn_brain_state *state, uint32_t output) {
    MN_ASSERT(output < brain->output_names.count);
    for (int32_t slot = brain->first_slots[output]; slot >= 0; slot = brain->slots[slot].next) {
        *state->held_count -= state->held[slot];
        state->held[slot] = 0;
    }
    mn_brain_wake(brain, state);
}

void mn_brain_wake(const mn_brain *brain, const mn_brain_state *state) {
    for (uint32_t i = 0; i < brain->pool_count; i++) state->spans[i] = mn_max(state->spans[i], SHORTEST_SPAN);
}
