/* From a pool's decision to its weights: stages, and fades. A decision stands until the feelings have used up its slack
 * or a candidate comes or goes, so most thinks only work out the strengths of a few leads. */
#include "features/brain/brain.h"

#include "base/lanes.h"
#include "base/maths.h"
#include "base/twice.h"

#define PEAK_WITHIN 1e-6f

/* A stage rises from the peak before it to its own, and falls from there to the next. */
static float stage_weight(const mn_reaction *reaction, uint32_t stage, float strength) {
    const float *peak = reaction->peaks + stage;
    if (*peak < strength - PEAK_WITHIN) {
        if (stage + 1 == reaction->stage_count) return 1;
        return strength > peak[1] - PEAK_WITHIN ? 0 : 1 - (strength - *peak) / (peak[1] - *peak);
    }
    float from = stage ? peak[-1] : 0;
    if (from >= (stage ? strength - PEAK_WITHIN : strength)) return 0;
    return strength > *peak - PEAK_WITHIN ? 1 : (strength - from) / (*peak - from);
}

/* For a lead that is no plain ramp. */
MN_NEVER_INLINE float lead_target(const mn_brain *brain, const mn_lead *lead, const float *sensed) {
    const mn_reaction *reaction = &brain->reactions[lead->reaction];
    float strength = mn_candidate_strength(reaction, sensed);
    uint32_t stage = lead->slot - reaction->slot;
    return stage < reaction->stage_count ? stage_weight(reaction, stage, strength) : strength * lead->gain;
}

/* Brings the targets' sum within 1, and those of held slots to where they are. Returns the widest gap to a weight. */
static float fit_targets(const mn_brain_state *state, mn_lead *lead, const mn_lead *end, float sum) {
    float gap = 0;
    for (; lead != end; lead++) {
        float weight = state->weights[lead->slot];
        lead->target = mn_brain_holds(state, lead->slot) ? weight : lead->target / mn_max(sum, 1);
        gap = mn_max(gap, fabsf(lead->target - weight));
    }
    return gap;
}

static float heaviest_leaving(const mn_pool *pool, const mn_brain_state *state) {
    float most = 0;
    for (size_t i = 0, word = pool->first_word; i < pool->word_count; i++, word++) {
        MN_EACH_BIT(left, state->sets[word].leaving & pool->bits[i])
        most = mn_max(most, state->weights[word * MN_WORD_BITS + mn_lowest_bit(left)]);
    }
    return most;
}

static inline float faded_weight(float weight, float target, float share) {
    weight = mn_lerp(weight, target, share);
    return weight < 1e-9f ? 0 : weight;
}

/* Returns whether any is still on its way. */
static bool fade_leaving(const mn_pool *pool, const mn_brain_state *state, float share) {
    for (size_t i = 0, word = pool->first_word; i < pool->word_count; i++, word++) {
        mn_slot_sets *sets = &state->sets[word];
        uint64_t leaving = sets->leaving & pool->bits[i];
        MN_EACH_BIT(left, leaving) {
            float *weight = &state->weights[word * MN_WORD_BITS + mn_lowest_bit(left)];
            *weight = faded_weight(*weight, 0, share);
        }
        if (share < 1) continue;
        sets->leaving ^= leaving;
        sets->lit ^= leaving;
    }
    return share < 1;
}

/* All the weights move along one straight line, so their sum stays within 1. */
static void fade_pool(const mn_brain *brain, const mn_pool *pool, void *memory, float seconds) {
    const mn_brain_state all = mn_brain_state_at(brain, memory), *state = &all;
    mn_pool_state *own = mn_pool_state_at(pool, memory);
    mn_lead *first = mn_pool_leads(own), *end = first + own->lead_count;
    float *weights = state->weights, sum = 0, gap = 0, share = 1;
    for (mn_lead *lead = first; lead != end; lead++) {
        float target = lead->target = lead->ramp.feeling >= 0 ? mn_ramp_at(&lead->ramp, state->sensed) * lead->gain
                                                              : lead_target(brain, lead, state->sensed);
        sum += target;
        gap = mn_max(gap, fabsf(target - weights[lead->slot]));
    }
    if (sum > 1 || own->held) gap = fit_targets(state, first, end, sum);
    if (own->leaving) gap = mn_max(gap, heaviest_leaving(pool, state));
    float span = mn_max(own->span, mn_max(gap, MN_SHORTEST_SPAN));
    if (mn_fade_arrives(pool, span, gap, seconds)) {
        own->span = 0;
        for (const mn_lead *lead = first; lead != end; lead++) weights[lead->slot] = lead->target;
    } else {
        own->span = span;
        share = span * seconds / (gap * pool->fade);
        for (const mn_lead *lead = first; lead != end; lead++)
            weights[lead->slot] = faded_weight(weights[lead->slot], lead->target, share);
    }
    if (own->leaving) own->leaving = fade_leaving(pool, state, share);
    own->following = own->ramps && !(own->span > 0) && sum <= 1;
}

MN_TWICE(void, fade_pool, (const mn_brain *brain, const mn_pool *pool, void *memory, float seconds),
         fade_pool(brain, pool, memory, seconds))

void mn_pool_fade(const mn_brain *brain, const mn_pool *pool, void *memory, float seconds) {
    MN_BEST(brain->with_avx2, fade_pool)(brain, pool, memory, seconds);
}

void mn_brain_wake(const mn_brain *brain, const mn_brain_state *state) {
    for (const mn_pool *pool = brain->pools; pool != brain->pools + brain->pool_count; pool++) {
        mn_pool_state *own = mn_pool_state_at(pool, state->feelings);
        own->span = mn_max(own->span, MN_SHORTEST_SPAN);
        mn_pool_reopen(pool, state->feelings);
    }
}

void mn_brain_set_weight(const mn_brain *brain, const mn_brain_state *state, size_t slot, float weight) {
    state->weights[slot] = weight;
    if (weight > 0) state->sets[slot / MN_WORD_BITS].lit |= mn_bit(slot);
    mn_pool_reopen(&brain->pools[brain->reactions[brain->slots[slot].reaction].pool], state->feelings);
}
