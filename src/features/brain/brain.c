/* A brain over time: decay, hysteresis, and which reactions its feelings let pass. */
#include "features/brain/brain.h"

#include "base/lanes.h"
#include "base/maths.h"
#include "base/twice.h"

#include <string.h>

/* A feeling that turns round within this band is taken to be jittering, until it has kept its course for a while. */
#define JITTER_BAND 0.05f
#define JITTER_SECONDS 2.0f
#define LASTING_SECONDS 0.5f
#define CONDITIONS_LOOKED_AT 8
#define NEVER_STILL UINT64_MAX /* The bits of no value. */

/* A trend is also -1 or 1: the one way in which small moves are followed. */
enum { TREND_UNKNOWN = 0, TREND_JITTER = 2 };

void mn_brain_lay_out_state(mn_brain *brain) {
    size_t offset = brain->level_count * sizeof(mn_feeling_state);
    for (mn_pool *pool = brain->pools; pool != brain->pools + brain->pool_count; pool++) {
        pool->state_offset = offset;
        offset += sizeof(mn_pool_state) + pool->most_leads * sizeof(mn_lead);
    }
    brain->offsets.sets = offset;
    brain->offsets.weights = brain->offsets.sets + brain->word_count * sizeof(mn_slot_sets);
    brain->offsets.sensed = brain->offsets.weights + brain->slot_count * sizeof(float);
    brain->offsets.end = mn_align(brain->offsets.sensed + brain->level_count * sizeof(float), 8);
}

void mn_brain_start(const mn_brain *brain, const mn_brain_state *state) {
    for (uint32_t i = 0; i < brain->level_count; i++) state->feelings[i].value = brain->feelings[i].start;
}

/* The exact solution of dv/dt = rise - rate x (v - rest). It never turns round, so clamping at the end is exact too. */
static double raised_need(const mn_feeling *feeling, double value, double seconds) {
    double x = feeling->rate * seconds, slope = feeling->rise - feeling->rate * (value - feeling->rest);
    double share =
        x < 1.0 / 64 ? 1 - x * (0.5 - x * (1.0 / 6 - x * (1.0 / 24))) : (1 - mn_exp2(x * -1.4426950408889634)) / x;
    value += slope * seconds * share;
    return value < 0 ? 0 : value > 1 ? 1 : value;
}

MN_ALWAYS_INLINE double drifted_feeling(const mn_feeling *feeling, double value, double seconds) {
    if (feeling->rise != 0) return raised_need(feeling, value, seconds);
    double away = value - feeling->rest;
    double x = feeling->rate * seconds;
    if (!(x > 0)) return value;
    /* A frame's worth needs only the first terms of exp(-x). */
    away *= x < 1.0 / 64 ? 1 - x * (1 - x * (0.5 - x * (1.0 / 6 - x * (1.0 / 24)))) : mn_exp2(x * -1.4426950408889634);
    return feeling->rest + (fabs(away) < 1e-7 ? 0 : away);
}

double mn_feeling_after(const mn_feeling *feeling, double value, double seconds) {
    return drifted_feeling(feeling, value, seconds);
}

static int8_t sign_of(float x) { return (int8_t)((x > 0) - (x < 0)); }

/* Keeps track of the feeling's course. `written` says that more than decay moved it. */
static void note_course(mn_feeling_state *state, float sensed, float moved, float seconds, bool written) {
    int8_t heading = sign_of(moved);
    bool waiting = state->previous != sensed;
    bool turned = heading && heading != state->heading;
    if (turned && waiting && state->trend == TREND_UNKNOWN) state->trend = TREND_JITTER;
    if (turned || (written && !waiting && state->trend == TREND_UNKNOWN)) state->steady = 0;
    if (heading) state->heading = heading;
    state->steady = mn_min(state->steady + seconds, JITTER_SECONDS);
}

/* Hysteresis for every threshold, tie and stage at once. Leaps and decay are followed exactly. A small move is followed
 * once it has lasted, and from then on only the same way, so noise crosses each threshold once at most. Returns what is
 * now sensed. */
MN_NEVER_INLINE float sense_feeling(mn_feeling_state *state, float sensed, float seconds, bool written) {
    float now = (float)state->value;
    float moved = now - state->previous;
    float away = now - sensed;
    note_course(state, sensed, moved, seconds, written);
    state->previous = now;
    bool calm = state->steady == JITTER_SECONDS;
    bool follows = calm || fabsf(away) > JITTER_BAND ||
                   (state->trend == TREND_UNKNOWN ? state->steady >= LASTING_SECONDS : state->trend == sign_of(away));
    if (fabsf(moved) > JITTER_BAND || (calm && !written))
        state->trend = TREND_UNKNOWN;
    else if (follows && away != 0)
        state->trend = sign_of(away);
    return follows ? now : sensed;
}

/* To say yes wrongly only costs a try. Looking at every condition, for each feeling, would be quadratic. */
static bool may_pass(const mn_reaction *reaction, const float *sensed) {
    for (uint32_t i = 0; i < reaction->condition_count && i < CONDITIONS_LOOKED_AT; i++) {
        const mn_condition *condition = &reaction->conditions[i];
        float value = sensed[condition->number];
        if (value < condition->low || value > condition->high) return false;
    }
    return true;
}

/* Most reactions fail for long spells, so they are looked at only when a feeling crosses one of their bounds. */
MN_NEVER_INLINE void cross_bounds(const mn_brain *brain, void *memory, size_t index) {
    const mn_brain_state state = mn_brain_state_at(brain, memory);
    const mn_feeling *feeling = &brain->feelings[index];
    float value = state.sensed[index];
    float floor = -1;
    float ceiling = 2;
    for (const mn_feeling_use *use = feeling->uses, *end = use + feeling->use_count; use != end; use++) {
        bool below = value < use->low;
        bool above = value > use->high;
        if (!below) floor = mn_max(floor, above ? use->high : use->low);
        if (!above) ceiling = mn_min(ceiling, below ? use->low : use->high);
        const mn_reaction *reaction = &brain->reactions[use->reaction];
        uint64_t *candidates = &state.sets[reaction->slot / MN_WORD_BITS].candidates;
        bool passes = !below && !above && may_pass(reaction, state.sensed);
        if (passes == ((*candidates & mn_bit(reaction->slot)) != 0)) continue;
        *candidates ^= mn_bit(reaction->slot);
        mn_pool_reopen(&brain->pools[reaction->pool], memory);
    }
    state.feelings[index].floor = floor;
    state.feelings[index].ceiling = ceiling;
}

static inline uint64_t value_bits(const mn_feeling_state *state) {
    uint64_t bits;
    memcpy(&bits, &state->value, sizeof bits);
    return bits;
}

/* Returns what is sensed now, given what was `before`. */
static inline float advance_feeling(const mn_feeling *feeling, mn_feeling_state *state, float before, double seconds) {
    bool written = (float)state->value != state->previous;
    if (!state->held) state->value = drifted_feeling(feeling, state->value, seconds);
    state->still = NEVER_STILL;
    if (written || state->trend != TREND_UNKNOWN || state->previous != before)
        return sense_feeling(state, before, (float)seconds, written);
    state->previous = (float)state->value;
    if (state->previous == before && feeling->rise == 0 && (feeling->rate == 0 || state->value == feeling->rest))
        state->still = value_bits(state);
    return state->previous;
}

/* At most thinks, a fade would only take each lead to its ramp's strength. False, with the weights as they were, if the
 * move is too long for that, or the strengths too great. */
static inline bool follow_ramps(const mn_pool *pool, const mn_brain_state *state, mn_pool_state *own, float seconds) {
    mn_lead *first = mn_pool_leads(own), *end = first + own->lead_count;
    float sum = 0, gap = 0;
    for (mn_lead *lead = first; lead != end; lead++) {
        float target = mn_ramp_at(&lead->ramp, state->sensed) * lead->gain, from = state->weights[lead->slot];
        state->weights[lead->slot] = target;
        lead->from = from;
        sum += target;
        gap = mn_max(gap, fabsf(target - from));
    }
    if (sum <= 1 && mn_fade_arrives(pool, MN_SHORTEST_SPAN, gap, seconds)) return true;
    for (const mn_lead *lead = first; lead != end; lead++) state->weights[lead->slot] = lead->from;
    return false;
}

/* Moves each that is fading, or that watches a feeling which has `stirred`. None of those moved by more than `most`. */
static inline void advance_pools(const mn_brain *brain, void *memory, uint64_t stirred, double most, float seconds,
                                 void *scratch) {
    const mn_brain_state state = mn_brain_state_at(brain, memory);
    for (const mn_pool *pool = brain->pools, *end = pool + brain->pool_count; pool != end; pool++) {
        mn_pool_state *own = mn_pool_state_at(pool, memory);
        if (!(own->watched & stirred) && !(own->span > 0)) continue;
        own->slack -= most;
        if (own->slack <= 0)
            mn_pool_decide(brain, pool, memory, scratch);
        else if (own->following && follow_ramps(pool, &state, own, seconds))
            continue;
        mn_pool_fade(brain, pool, memory, seconds);
    }
}

static void advance_brain(const mn_brain *brain, void *memory, double seconds, void *scratch) {
    const mn_brain_state state = mn_brain_state_at(brain, memory);
    uint64_t stirred = 0;
    float most = 0;
    for (size_t i = 0, count = brain->level_count; i < count; i++) {
        mn_feeling_state *each = &state.feelings[i];
        if (value_bits(each) == each->still) continue;
        float before = state.sensed[i], sensed = advance_feeling(&brain->feelings[i], each, before, seconds);
        float moved = fabsf(sensed - before);
        if (!(moved > 0)) continue;
        stirred |= mn_bit(i);
        most = mn_max(most, moved);
        state.sensed[i] = sensed;
        if (sensed <= each->floor || sensed >= each->ceiling) cross_bounds(brain, memory, i);
    }
    advance_pools(brain, memory, stirred, (double)most, (float)seconds, scratch);
}

MN_TWICE(void, advance_brain, (const mn_brain *brain, void *memory, double seconds, void *scratch),
         advance_brain(brain, memory, seconds, scratch))

void mn_brain_think(const mn_brain *brain, void *memory, double seconds, void *scratch) {
    MN_ASSERT(seconds >= 0);
    MN_BEST(brain->with_avx2, advance_brain)(brain, memory, seconds, scratch);
}

void mn_brain_settle(const mn_brain *brain, const mn_brain_state *state, void *scratch) {
    for (uint32_t i = 0; i < brain->level_count; i++) {
        mn_feeling_state *feeling = &state->feelings[i];
        state->sensed[i] = feeling->previous = (float)feeling->value;
        feeling->still = NEVER_STILL;
        feeling->steady = JITTER_SECONDS;
        feeling->heading = 0;
        feeling->trend = TREND_UNKNOWN;
    }
    /* Those that have no conditions are candidates for ever. */
    for (const mn_reaction *each = brain->reactions, *end = each + brain->reaction_names.count; each != end; each++)
        state->sets[each->slot / MN_WORD_BITS].candidates |= mn_bit(each->slot);
    for (uint32_t i = 0; i < brain->level_count; i++) cross_bounds(brain, state->feelings, i);
    for (const mn_pool *pool = brain->pools; pool != brain->pools + brain->pool_count; pool++) {
        mn_pool_decide(brain, pool, state->feelings, scratch);
        mn_pool_fade(brain, pool, state->feelings, INFINITY);
    }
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
        state->sets[slot / MN_WORD_BITS].held |= mn_bit((size_t)slot);
        mn_brain_set_weight(brain, state, (size_t)slot, mn_saturate(weight));
    }
}

void mn_brain_release_output(const mn_brain *brain, const mn_brain_state *state, uint32_t output) {
    MN_ASSERT(output < brain->output_names.count);
    for (int32_t slot = brain->first_slots[output]; slot >= 0; slot = brain->slots[slot].next)
        state->sets[slot / MN_WORD_BITS].held &= ~mn_bit((size_t)slot);
    mn_brain_wake(brain, state);
}
