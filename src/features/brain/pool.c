/* From feelings to settled weights: conditions, ranking, stages and hints. */
#include "features/brain/brain.h"

#include "base/lanes.h"
#include "base/maths.h"
#include "base/twice.h"

#include <string.h>

#define PEAK_WITHIN 1e-6f
#define FEW_RANKS 32

size_t mn_brain_scratch_size(const mn_brain *brain) {
    return brain->reaction_names.count * sizeof(mn_rank) +
           ((size_t)brain->slot_count + brain->level_count) * sizeof(float);
}

mn_decision mn_brain_decision(const mn_brain *brain, void *scratch) {
    mn_decision decision;
    decision.ranks = scratch;
    decision.targets = (float *)(void *)(decision.ranks + brain->reaction_names.count);
    decision.feelings = decision.targets + brain->slot_count;
    decision.skips = NULL;
    return decision;
}

static inline float strength_at(const mn_reaction *reaction, const float *feelings) {
    float sum = 0;
    const mn_condition *condition = reaction->conditions;
    for (uint32_t left = reaction->condition_count; left; left--, condition++) {
        float value = feelings[condition->number];
        if (value < condition->low || value > condition->high) return 0;
        if (!condition->curve) {
            float ramp = (value - condition->origin) * condition->slope;
            sum += ramp < 1.001f ? ramp : 1; /* Only an input can run past the end of its ramp. */
            continue;
        }
        float strength = mn_saturate(mn_curve_at_float(condition->curve, value));
        if (strength <= MN_CURVE_ZERO) return 0;
        sum += strength;
    }
    return reaction->ramps > 0 ? mn_min(sum / reaction->ramps, 1) : 1;
}

static bool ranks_before(const void *a, const void *b) { return mn_ranks_before(a, b); }

static inline uint64_t rank_key(const mn_pool *pool, const mn_reaction *reaction, float strength) {
    uint32_t steps = mn_strength_steps(strength);
    uint64_t key = (uint64_t)((uint32_t)reaction->priority ^ 0x80000000U) << 20 | steps;
    return key | (uint64_t)(steps >= pool->takeover_steps) << 63;
}

mn_rank mn_reaction_rank(const mn_brain *brain, uint32_t reaction, const float *feelings) {
    const mn_reaction *own = &brain->reactions[reaction];
    float strength = strength_at(own, feelings);
    return strength > 0 ? (mn_rank){rank_key(&brain->pools[own->pool], own, strength), reaction, strength}
                        : (mn_rank){0, reaction, 0};
}

/* Each goes to the place that counting its betters gives it, which takes no branch that depends on the strengths. */
static inline void sort_few_ranks(mn_rank *ranks, uint32_t count) {
    mn_rank found[FEW_RANKS];
    if (count == 2) {
        bool swapped = ranks[1].key > ranks[0].key;
        mn_rank first = ranks[swapped], second = ranks[!swapped];
        ranks[0] = first;
        ranks[1] = second;
        return;
    }
    for (uint32_t i = 0; i < count; i++) found[i] = ranks[i];
    for (uint32_t i = 0; i < count; i++) {
        uint32_t place = 0;
        for (uint32_t other = 0; other < count; other++) place += found[other].key + (other < i) > found[i].key;
        ranks[place] = found[i];
    }
}

MN_ALWAYS_INLINE mn_ranking rank_pool(const mn_brain *brain, const mn_pool *pool, const mn_decision *decision) {
    mn_rank *ranks = decision->ranks;
    const float *feelings = decision->feelings;
    const uint8_t *skips = decision->skips ? decision->skips + (pool->members - brain->members) : NULL;
    uint32_t count = 0;
    bool exclusive = false;
    for (size_t i = 0, members = pool->member_count; i < members; i++) {
        if (skips && (i += skips[i]) >= members) break;
        const mn_reaction *reaction = &brain->reactions[pool->members[i]];
        float strength = strength_at(reaction, feelings);
        if (!(strength > 0)) continue;
        ranks[count++] = (mn_rank){rank_key(pool, reaction, strength), pool->members[i], strength};
        exclusive |= reaction->exclusive;
    }
    if (count > FEW_RANKS)
        mn_sort(ranks, count, sizeof *ranks, ranks_before);
    else if (count > 1)
        sort_few_ranks(ranks, count);
    uint32_t kept = exclusive ? 0 : count;
    while (kept < count)
        if (brain->reactions[ranks[kept++].reaction].exclusive) break;
    return (mn_ranking){count, kept, kept < pool->primary ? kept : pool->primary};
}

mn_ranking mn_pool_rank(const mn_brain *brain, const mn_pool *pool, const mn_decision *decision) {
    MN_ASSERT(pool->first_slot % MN_SLOT_BLOCK == 0 && pool->first_slot + pool->slot_count <= brain->slot_count);
    return rank_pool(brain, pool, decision);
}

/* Returns the sum of what it wrote. */
static float show_reaction(const mn_reaction *reaction, float strength, float *targets) {
    float *own = targets + reaction->slot;
    if (!reaction->stage_count) return *own = strength;
    uint32_t next = 0;
    while (next < reaction->stage_count && reaction->peaks[next] < strength - PEAK_WITHIN) next++;
    if (next == reaction->stage_count) return own[next - 1] = 1;
    float from = next ? reaction->peaks[next - 1] : 0;
    if (strength > reaction->peaks[next] - PEAK_WITHIN) return own[next] = 1;
    own[next] = (strength - from) / (reaction->peaks[next] - from);
    if (!next) return own[0];
    own[next - 1] = 1 - own[next];
    return 1;
}

/* Returns what the hints add to the pool's sum. Ranks lend their keys: 0 marks a group that has had its turn. */
static float show_hints(const mn_brain *brain, const mn_pool *pool, mn_rank *rest, uint32_t count, float *targets) {
    float added = 0;
    for (uint32_t i = 0; i < count; i++)
        rest[i].key = brain->reactions[rest[i].reaction].simple_slot < 0 ? 0 : 1 + mn_strength_steps(rest[i].strength);
    for (uint32_t left = pool->underlying; left; left--) {
        const mn_rank *best = rest;
        for (uint32_t i = 1; i < count; i++)
            if (rest[i].key > best->key) best = rest + i;
        if (!best->key) break;
        int32_t slot = brain->reactions[best->reaction].simple_slot;
        float weight = mn_max(targets[slot], best->strength * pool->hint);
        added += weight - targets[slot];
        targets[slot] = weight;
        for (uint32_t i = 0; left > 1 && i < count; i++)
            if (brain->reactions[rest[i].reaction].simple_slot == slot) rest[i].key = 0;
    }
    return added;
}

static mn_ranking decide_pool(const mn_brain *brain, const mn_pool *pool, const mn_decision *decision) {
    mn_ranking ranking = rank_pool(brain, pool, decision);
    float *own = decision->targets + pool->first_slot;
    float sum = 0;
    memset(own, 0, pool->slot_count * sizeof *own);
    for (const mn_rank *rank = decision->ranks; rank != decision->ranks + ranking.shown; rank++)
        sum += show_reaction(&brain->reactions[rank->reaction], rank->strength, decision->targets);
    if (pool->underlying && ranking.kept > ranking.shown)
        sum +=
            show_hints(brain, pool, decision->ranks + ranking.shown, ranking.kept - ranking.shown, decision->targets);
    if (sum > 1)
        for (float *block = own, *end = own + pool->slot_count; block != end; block += MN_SLOT_BLOCK)
            for (int i = 0; i < MN_SLOT_BLOCK; i++) block[i] /= sum;
    return ranking;
}

MN_TWICE(mn_ranking, decide_pool, (const mn_brain *brain, const mn_pool *pool, const mn_decision *decision),
         return decide_pool(brain, pool, decision))

mn_ranking mn_pool_decide(const mn_brain *brain, const mn_pool *pool, const mn_decision *decision) {
    return MN_BEST(brain->with_avx2, decide_pool)(brain, pool, decision);
}
