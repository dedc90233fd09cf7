/* A brain: feelings go in, and named, tagged weights come out. It knows nothing of any body. */
#ifndef MN_BRAIN_BRAIN_H
#define MN_BRAIN_BRAIN_H

#include "core/when.h"

typedef struct mn_feeling {
    double rate; /* ln 2 / half_life; 0 if it stays. */
    double rise; /* A second, besides. */
    const struct mn_feeling_use *uses;
    uint32_t use_count;
    float rest, start;
} mn_feeling;

typedef struct mn_nudge {
    uint32_t feeling;
    float amount;
} mn_nudge;

typedef struct mn_stimulus {
    const mn_nudge *nudges;
    uint32_t count;
} mn_stimulus;

typedef struct mn_reaction {
    const mn_condition *conditions;
    const float *peaks; /* Of its stages, rising. */
    uint32_t condition_count, stage_count;
    uint32_t pool;
    uint32_t slot;       /* Its own, or its first stage's; the other stages follow. */
    int32_t simple_slot; /* -1 if it gives no hint. */
    int32_t priority;
    float ramps; /* How many of its conditions are not gates. */
    bool exclusive;
} mn_reaction;

/* A condition on some feeling, seen from that feeling. */
typedef struct mn_feeling_use {
    float low, high;
    uint32_t member; /* Its reaction's place among all the pools' members. */
} mn_feeling_use;

/* A pool's slots come in blocks of this many, which compilers work on at once. Spare ones stay at 0. */
#define MN_SLOT_BLOCK 4

/* A reaction with no pool gets one to itself, after the named ones. */
typedef struct mn_pool {
    const uint32_t *members; /* In file order; a part of the brain's. */
    uint64_t watched;        /* Bit (feeling % 64) of each feeling that a member asks about. */
    uint32_t member_count, first_slot, slot_count;
    uint32_t primary, underlying, takeover_steps;
    float takeover, hint, fade;
} mn_pool;

/* One name with one tag in one pool: what has a weight. An output is the largest of its slots. */
typedef struct mn_output_slot {
    mien_name tag;
    uint32_t output;
    int32_t next; /* The output's next slot, or -1. */
} mn_output_slot;

typedef struct mn_brain {
    mn_names feeling_names, stimulus_names, reaction_names, pool_names, output_names;
    mn_feeling *feelings;
    const mn_stimulus *stimuli;
    mn_reaction *reactions;
    mn_pool *pools;
    const uint32_t *members; /* Every reaction, pool by pool. */
    mn_output_slot *slots;
    int32_t *first_slots; /* By output. */
    /* The other numbers that reactions test. Each has a level after the feelings', which is set before each think. */
    mn_names input_names;
    mn_number *inputs;
    uint32_t pool_count, slot_count, level_count;
    bool with_avx2; /* See base/twice.h. */
} mn_brain;

/* `section` is the merged "brain". NULL on failure. */
const mn_brain *mn_brain_read(mn_load *load, const mn_json *section);

/* ---- What held feelings come to ---- */

typedef struct mn_rank {
    uint64_t key; /* Higher ranks first. */
    uint32_t reaction;
    float strength;
} mn_rank;

/* Of a pool's passing reactions, best first: those before `shown` are primary, and those from `kept` on were removed
 * by the exclusive one before them. */
typedef struct mn_ranking {
    uint32_t count, kept, shown;
} mn_ranking;

/* Working memory, laid over mn_brain_scratch_size bytes. */
typedef struct mn_decision {
    mn_rank *ranks;       /* Of the pool that was last decided. */
    float *targets;       /* By slot. */
    float *feelings;      /* What it is decided from. */
    const uint8_t *skips; /* As in the state; NULL to try every reaction. */
} mn_decision;

size_t mn_brain_scratch_size(const mn_brain *brain);
mn_decision mn_brain_decision(const mn_brain *brain, void *scratch);

/* Strengths are ranked in small steps, so that rounding neither breaks a tie nor misses `takeover`. */
static inline uint32_t mn_strength_steps(float strength) { return (uint32_t)(int32_t)(strength * 100000 + 0.5f); }

/* Where one reaction would rank at these feelings. Its strength is 0 if it does not pass. */
mn_rank mn_reaction_rank(const mn_brain *brain, uint32_t reaction, const float *feelings);
static inline bool mn_ranks_before(const mn_rank *first, const mn_rank *second) {
    return first->key != second->key ? first->key > second->key : first->reaction < second->reaction;
}

/* Fills the ranks; mn_pool_decide also fills the pool's targets. */
mn_ranking mn_pool_rank(const mn_brain *brain, const mn_pool *pool, const mn_decision *decision);
mn_ranking mn_pool_decide(const mn_brain *brain, const mn_pool *pool, const mn_decision *decision);

/* Feelings that go with a reaction: those that it asks about are well inside its conditions, and the others at rest. */
void mn_brain_typical_feelings(const mn_brain *brain, const mn_reaction *reaction, float *feelings);

typedef enum mn_search_result {
    MN_SEARCH_FOUND,
    MN_SEARCH_NEVER_PASSES,
    MN_SEARCH_BEATEN,
    MN_SEARCH_CUT
} mn_search_result;

/* Looks for feelings at which a reaction shows, and leaves them in the decision. If it is
 * BEATEN, `rival` is a reaction that keeps it out. `work` counts down, by one for each reaction or condition tried. */
mn_search_result mn_brain_search(const mn_brain *brain, uint32_t reaction, const mn_decision *decision, uint64_t *work,
                                 uint32_t *rival);

/* ---- A running brain ---- */

MN_FLAT_BEGIN
typedef struct mn_feeling_state {
    double value;
    float sensed;         /* What reactions see: the value, with jitter taken out. */
    float previous;       /* The value at the last think. */
    float steady;         /* Seconds since the value last turned round. */
    float floor, ceiling; /* While `sensed` stays between these, it crosses the bound of no condition. */
    int8_t heading;       /* Which way the value last moved. */
    int8_t trend;         /* How `sensed` follows small moves. */
    uint8_t held, unused;
} mn_feeling_state;
MN_FLAT_END

static inline void mn_feeling_add(mn_feeling_state *feeling, double amount) {
    double value = feeling->value + amount;
    if (!feeling->held) feeling->value = value < 0 ? 0 : value > 1 ? 1 : value;
}

/* Laid over mn_brain_state_size bytes of flat state. */
typedef struct mn_brain_state {
    mn_feeling_state *feelings;
    float *weights;       /* By slot. */
    float *spans;         /* By pool: how far the fade under way had to go; 0 once it has arrived. */
    uint32_t *held_count; /* Of slots. */
    uint8_t *held;        /* By slot: the host gives its weight. */
    uint8_t *skips;       /* By member, and one more: so many members, from this one on, are known not to pass. */
} mn_brain_state;

size_t mn_brain_state_size(const mn_brain *brain);

static inline mn_brain_state mn_brain_state_at(const mn_brain *brain, void *memory) {
    mn_brain_state state;
    state.feelings = memory;
    state.weights = (float *)(void *)(state.feelings + brain->level_count);
    state.spans = state.weights + brain->slot_count;
    state.held_count = (uint32_t *)(void *)(state.spans + brain->pool_count);
    state.held = (uint8_t *)(state.held_count + 1);
    state.skips = state.held + brain->slot_count;
    return state;
}

/* On zeroed state: feelings as they start. Settle it next. */
void mn_brain_start(const mn_brain *brain, const mn_brain_state *state);
void mn_brain_think(const mn_brain *brain, const mn_brain_state *state, double seconds, void *scratch);
void mn_brain_settle(const mn_brain *brain, const mn_brain_state *state, void *scratch);
void mn_brain_stimulate(const mn_brain *brain, const mn_brain_state *state, uint32_t stimulus, float amount);

void mn_brain_hold_output(const mn_brain *brain, const mn_brain_state *state, uint32_t output, float weight);
void mn_brain_release_output(const mn_brain *brain, const mn_brain_state *state, uint32_t output);
/* Has every pool decide again at the next think, and fade to what it finds. */
void mn_brain_wake(const mn_brain *brain, const mn_brain_state *state);

static inline float mn_brain_output(const mn_brain *brain, const float *weights, uint32_t output) {
    float weight = 0;
    for (int32_t slot = brain->first_slots[output]; slot >= 0; slot = brain->slots[slot].next)
        weight = weights[slot] > weight ? weights[slot] : weight;
    return weight;
}

#endif
