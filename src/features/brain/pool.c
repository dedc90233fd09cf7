/* What a pool decides at given feelings: which reactions pass, how they rank, and which slots they lead. */
#include "features/brain/brain.h"

#include "base/lanes.h"
#include "base/maths.h"
#include "base/twice.h"

#define FEW_RANKS 32
#define MOST_RANKS_WITH_SLACK 8
/* Of strength: more than the rounding of ranks, and than the jump where an input runs past the end of its ramp. */
#define SLACK_MARGIN 0.0011f
#define ENDLESS_SLACK 1e30

size_t mn_brain_scratch_size(const mn_brain *brain) {
    return brain->reaction_names.count * sizeof(mn_rank) + brain->slot_count * sizeof(mn_lead) +
           brain->level_count * sizeof(float);
}

mn_decision mn_brain_decision(const mn_brain *brain, void *scratch) {
    mn_decision decision;
    decision.ranks = scratch;
    decision.leads = (mn_lead *)(void *)(decision.ranks + brain->reaction_names.count);
    decision.feelings = (float *)(void *)(decision.leads + brain->slot_count);
    return decision;
}

float mn_reaction_strength(const mn_reaction *reaction, const float *feelings) {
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
    float strength = mn_reaction_strength(own, feelings);
    return strength > 0 ? (mn_rank){rank_key(&brain->pools[own->pool], own, strength), reaction, strength}
                        : (mn_rank){0, reaction, 0};
}

/* What ranking finds out about all the candidates, with a rank or not. */
typedef struct pool_survey {
    uint64_t watched;
    float steepness;
    bool weightless; /* One has no strength. */
} pool_survey;

/* Candidates come in file order, so an insertion sort that compares only keys leaves ties in that order. */
static mn_ranking rank_pool(const mn_brain *brain, const mn_pool *pool, const mn_slot_sets *sets,
                            const mn_decision *decision, pool_survey *survey) {
    MN_ASSERT(pool->first_slot + pool->slot_count <= brain->slot_count);
    mn_rank *ranks = decision->ranks;
    uint32_t count = 0, kept = 0;
    for (size_t i = 0, word = pool->first_word; i < pool->word_count; i++, word++) {
        MN_EACH_BIT(left, sets[word].candidates & pool->bits[i]) {
            uint32_t index = brain->slots[word * MN_WORD_BITS + mn_lowest_bit(left)].reaction;
            const mn_reaction *reaction = &brain->reactions[index];
            float strength = mn_candidate_strength(reaction, decision->feelings);
            survey->watched |= reaction->watched;
            survey->steepness = mn_max(survey->steepness, reaction->steepness);
            if (!(strength > 0)) {
                survey->weightless = true;
                continue;
            }
            mn_rank rank = {rank_key(pool, reaction, strength), index, strength}, *place = ranks + count++;
            for (; place != ranks && place[-1].key < rank.key && count <= FEW_RANKS; place--) *place = place[-1];
            *place = rank;
        }
    }
    if (count > FEW_RANKS) mn_sort(ranks, count, sizeof *ranks, ranks_before);
    while (kept < count)
        if (brain->reactions[ranks[kept++].reaction].exclusive) break;
    return (mn_ranking){count, kept, kept < pool->primary ? kept : pool->primary};
}

mn_ranking mn_pool_rank(const mn_brain *brain, const mn_pool *pool, const mn_slot_sets *sets,
                        const mn_decision *decision) {
    return rank_pool(brain, pool, sets, decision, &(pool_survey){0});
}

/* Ranks lend their keys: 0 marks a group that has had its turn. Returns the end of the leads. */
static mn_lead *lead_hints(const mn_brain *brain, const mn_pool *pool, mn_rank *rest, uint32_t count, mn_lead *first,
                           mn_lead *end) {
    const mn_lead *shown_end = end;
    for (uint32_t i = 0; i < count; i++)
        rest[i].key = brain->reactions[rest[i].reaction].simple_slot < 0 ? 0 : 1 + mn_strength_steps(rest[i].strength);
    for (uint32_t left = pool->underlying; left; left--) {
        const mn_rank *best = rest;
        for (uint32_t i = 1; i < count; i++)
            if (rest[i].key > best->key) best = rest + i;
        if (!best->key) break;
        int32_t slot = brain->reactions[best->reaction].simple_slot;
        const mn_lead hint = {(uint32_t)slot,
                              best->reaction,
                              brain->reactions[best->reaction].ramp,
                              pool->hint,
                              best->strength * pool->hint,
                              0};
        /* A simple name may be that of a reaction which shows; then the larger counts. */
        mn_lead *same = first;
        while (same != shown_end && same->slot != hint.slot) same++;
        if (same == shown_end)
            *end++ = hint;
        else if (hint.target > same->target)
            *same = hint;
        for (uint32_t i = 0; left > 1 && i < count; i++)
            if (brain->reactions[rest[i].reaction].simple_slot == slot) rest[i].key = 0;
    }
    return end;
}

uint32_t mn_pool_lead(const mn_brain *brain, const mn_pool *pool, mn_ranking ranking, const mn_decision *decision) {
    mn_lead *end = decision->leads;
    for (const mn_rank *rank = decision->ranks; rank != decision->ranks + ranking.shown; rank++) {
        const mn_reaction *reaction = &brain->reactions[rank->reaction];
        if (!reaction->stage_count)
            *end++ = (mn_lead){reaction->slot, rank->reaction, reaction->ramp, 1, rank->strength, 0};
        for (uint32_t stage = 0; stage < reaction->stage_count; stage++)
            *end++ = (mn_lead){.slot = reaction->slot + stage, .reaction = rank->reaction, .ramp.feeling = -1};
    }
    if (pool->underlying && ranking.kept > ranking.shown)
        end = lead_hints(brain, pool, decision->ranks + ranking.shown, ranking.kept - ranking.shown, decision->leads,
                         end);
    return (uint32_t)(end - decision->leads);
}

/* How far their strengths can each move before `second` may rank above `first`. One of a lower priority does so only
 * while it alone reaches the takeover. */
static float room_in_order(const mn_pool *pool, int32_t priority, float first, int32_t other_priority, float second) {
    if (priority == other_priority) return (first - second) / 2;
    return priority > other_priority ? mn_max(first - pool->takeover, pool->takeover - second)
                                     : mn_min(first - pool->takeover, pool->takeover - second);
}

/* How far each strength can move with the leads staying the same. The order among those that show, or among the rest,
 * matters only if one shuts others out; but hints go by strength. */
static float room_in_ranking(const mn_brain *brain, const mn_pool *pool, mn_ranking ranking, const mn_rank *ranks) {
    float room = 1;
    for (uint32_t i = 0; i < ranking.count; i++) {
        const mn_reaction *lower = &brain->reactions[ranks[i].reaction];
        float strength = ranks[i].strength;
        bool shows = i < ranking.shown;
        if (shows || pool->underlying) room = mn_min(room, strength);
        if (shows && !lower->exclusive) continue;
        for (uint32_t above = 0; above < i && (above < ranking.shown || pool->underlying); above++) {
            const mn_reaction *upper = &brain->reactions[ranks[above].reaction];
            if (above < ranking.shown || upper->exclusive || lower->exclusive)
                room = mn_min(room,
                              room_in_order(pool, upper->priority, ranks[above].strength, lower->priority, strength));
            if (above >= ranking.shown)
                room = mn_min(room, fabsf(ranks[above].strength - strength) / 2);
            else if (lower->simple_slot == (int32_t)upper->slot)
                room = 0;
        }
    }
    return room;
}

/* Lights the leads' slots. Any other that is lit is leaving, unless it is held. */
static void light_leads(const mn_pool *pool, mn_slot_sets *sets, mn_pool_state *own) {
    mn_slot_sets *words = sets + pool->first_word;
    uint64_t leaving = 0, held = 0;
    bool ramps = true;
    for (size_t i = 0; i < pool->word_count; i++)
        words[i].leaving = (words[i].leaving | (words[i].lit & pool->bits[i])) & ~words[i].held;
    for (const mn_lead *lead = mn_pool_leads(own), *end = lead + own->lead_count; lead != end; lead++) {
        mn_slot_sets *word = &sets[lead->slot / MN_WORD_BITS];
        word->lit |= mn_bit(lead->slot);
        word->leaving &= ~mn_bit(lead->slot);
        held |= word->held & mn_bit(lead->slot);
        ramps &= lead->ramp.feeling >= 0;
    }
    for (size_t i = 0; i < pool->word_count; i++) leaving |= words[i].leaving & pool->bits[i];
    own->leaving = leaving != 0;
    own->held = held != 0;
    own->ramps = ramps && !held;
}

static void decide_pool(const mn_brain *brain, const mn_pool *pool, void *memory, void *scratch) {
    const mn_brain_state state = mn_brain_state_at(brain, memory);
    mn_pool_state *own = mn_pool_state_at(pool, memory);
    const mn_decision decision = {scratch, mn_pool_leads(own), state.sensed};
    pool_survey survey = {.steepness = 1};
    mn_ranking ranking = rank_pool(brain, pool, state.sets, &decision, &survey);
    own->watched = survey.watched;
    if (survey.weightless || ranking.count > MOST_RANKS_WITH_SLACK)
        own->slack = 0;
    else if (ranking.count < 2)
        own->slack = ENDLESS_SLACK;
    else
        own->slack =
            (double)((room_in_ranking(brain, pool, ranking, decision.ranks) - SLACK_MARGIN) / survey.steepness);
    own->lead_count = mn_pool_lead(brain, pool, ranking, &decision);
    MN_ASSERT(own->lead_count <= pool->most_leads);
    light_leads(pool, state.sets, own);
}

MN_TWICE(void, decide_pool, (const mn_brain *brain, const mn_pool *pool, void *memory, void *scratch),
         decide_pool(brain, pool, memory, scratch))

void mn_pool_decide(const mn_brain *brain, const mn_pool *pool, void *memory, void *scratch) {
    MN_BEST(brain->with_avx2, decide_pool)(brain, pool, memory, scratch);
}
