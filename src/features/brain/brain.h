/* A brain: feelings go in, and named, tagged weights come out. It knows nothing of any body. */
#ifndef MN_BRAIN_BRAIN_H
#define MN_BRAIN_BRAIN_H

#include "base/bits.h"
#include "core/when.h"

typedef struct mn_feeling {
    double rate; /* ln 2 / half_life; 0 if it stays. */
    double rest;
    double rise; /* A second, besides. */
    const struct mn_feeling_use *uses;
    uint32_t use_count;
    float start;
} mn_feeling;

typedef struct mn_nudge {
    uint32_t feeling;
    float amount;
} mn_nudge;

typedef struct mn_stimulus {
    const mn_nudge *nudges;
    uint32_t count;
} mn_stimulus;

/* A strength of (feeling - origin) x slope, up to 1. */
MN_FLAT_BEGIN
typedef struct mn_ramp {
    int32_t feeling; /* -1: it is no ramp. */
    float origin, slope;
} mn_ramp;
MN_FLAT_END

static inline float mn_ramp_at(const mn_ramp *ramp, const float *feelings) {
    return mn_min((feelings[ramp->feeling] - ramp->origin) * ramp->slope, 1);
}

typedef struct mn_reaction {
    uint64_t watched; /* Bit (feeling % 64) of each feeling that it asks about. */
    mn_ramp ramp;     /* Its condition, if it has just one and that is a ramp.  */
    const mn_condition *conditions;
    const float *peaks; /* Of its stages, rising. */
    uint32_t condition_count, stage_count;
    uint32_t pool;
    uint32_t slot;       /* Its own, or its first stage's; the other stages follow. */
    int32_t simple_slot; /* -1 if it gives no hint. */
    int32_t priority;
    float ramps;     /* How many of its conditions are not gates. */
    float steepness; /* The most that its strength moves for each unit that the feelings move. */
    bool exclusive;
} mn_reaction;

static inline uint32_t mn_reaction_slot_count(const mn_reaction *reaction) {
    return reaction->stage_count ? reaction->stage_count : 1;
}

/* A condition on some feeling, seen from that feeling. */
typedef struct mn_feeling_use {
    float low, high;
    uint32_t reaction;
} mn_feeling_use;

/* A reaction with no pool gets one to itself, after the named ones. */
typedef struct mn_pool {
    const uint32_t *members; /* In file order. */
    uint64_t watched;        /* By any member. */
    const uint64_t *bits;    /* Of its slots, in each of the words that they reach. */
    size_t state_offset;
    uint32_t first_word, word_count;
    uint32_t member_count, first_slot, slot_count;
    uint32_t most_leads;
    uint32_t primary, underlying, takeover_steps;
    float takeover, hint, fade;
} mn_pool;

/* One name with one tag in one pool: what has a weight. An output is the largest of its slots. */
typedef struct mn_output_slot {
    mien_name tag;
    uint32_t output;
    int32_t next;      /* The output's next slot, or -1. */
    uint32_t reaction; /* Whose it is; or for a simple name, one that has it. */
} mn_output_slot;

typedef struct mn_brain {
    mn_names feeling_names, stimulus_names, reaction_names, pool_names, output_names;
    mn_feeling *feelings;
    const mn_stimulus *stimuli;
    mn_reaction *reactions;
    mn_pool *pools;
    mn_output_slot *slots;
    int32_t *first_slots; /* By output. */
    /* The other numbers that reactions test. Each has a level after the feelings', which is set before each think. */
    mn_names input_names;
    mn_number *inputs;
    uint32_t pool_count, slot_count, word_count, level_count;
    struct {
        size_t sets, weights, sensed, end;
    } offsets;      /* Of the parts of its state, in bytes. */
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

/* Of a brain's many slots, few matter at any time. These say which, for one word of them. */
MN_FLAT_BEGIN
typedef struct mn_slot_sets {
    uint64_t candidates; /* The first slot of each reaction whose feelings are within its bounds. */
    uint64_t lit;        /* All the others have no weight. */
    uint64_t leaving;    /* Lit, but with no lead and no hold: they fade to 0. */
    uint64_t held;       /* The host gives their weights. */
} mn_slot_sets;

/* A slot that a pool has decided to show, and the reaction whose strength it follows. */
typedef struct mn_lead {
    uint32_t slot, reaction;
    mn_ramp ramp; /* The reaction's; but none for a stage. */
    float gain;   /* 1, or the pool's `hint`. */
    float target; /* As of the last fade. */
    float from;   /* Its weight before it last followed its ramp. */
} mn_lead;
MN_FLAT_END

typedef struct mn_slot_weights {
    const mn_slot_sets *sets; /* By word. */
    const float *weights;     /* By slot. */
} mn_slot_weights;

/* Working memory, laid over mn_brain_scratch_size bytes. */
typedef struct mn_decision {
    mn_rank *ranks; /* Of the pool that was last decided. */
    mn_lead *leads;
    float *feelings; /* What it is decided from. */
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

/* 0 if it does not pass. */
float mn_reaction_strength(const mn_reaction *reaction, const float *feelings);

/* The same for a candidate, which is known to be within its bounds. */
static inline float mn_candidate_strength(const mn_reaction *reaction, const float *feelings) {
    return reaction->ramp.feeling >= 0 ? mn_ramp_at(&reaction->ramp, feelings)
                                       : mn_reaction_strength(reaction, feelings);
}

/* Ranks the pool's candidates. `sets` go with the feelings. */
mn_ranking mn_pool_rank(const mn_brain *brain, const mn_pool *pool, const mn_slot_sets *sets,
                        const mn_decision *decision);
/* Then fills the leads, and returns how many there are. The ranks' keys are spent. */
uint32_t mn_pool_lead(const mn_brain *brain, const mn_pool *pool, mn_ranking ranking, const mn_decision *decision);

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
    uint64_t still;       /* While the value has these bits, a think has nothing to do. */
    float previous;       /* The value at the last think. */
    float steady;         /* Seconds since the value last turned round. */
    float floor, ceiling; /* While what is sensed stays between these, it crosses the bound of no condition. */
    int8_t heading;       /* Which way the value last moved. */
    int8_t trend;         /* How what is sensed follows small moves. */
    uint8_t held, unused[5];
} mn_feeling_state;

/* A pool's decision stands from one think to the next, while only the strengths of its leads change. Its leads follow.
 */
typedef struct mn_pool_state {
    double slack;     /* How far any feeling may yet move before the leads can change. At 0, it decides again. */
    uint64_t watched; /* By its candidates. */
    float span;       /* How far the fade under way had to go; 0 once it has arrived. */
    uint32_t lead_count;
    uint8_t leaving, held; /* Whether any of its slots is leaving, and any of its leads held. */
    uint8_t ramps;         /* All its leads are ramps, and none is held. */
    uint8_t following;     /* That is so, and it has nothing left to fade. */
    uint8_t unused[4];
} mn_pool_state;
MN_FLAT_END

static inline void mn_feeling_add(mn_feeling_state *feeling, double amount) {
    double value = feeling->value + amount;
    if (!feeling->held) feeling->value = value < 0 ? 0 : value > 1 ? 1 : value;
}

/* Laid over flat state. */
typedef struct mn_brain_state {
    mn_feeling_state *feelings;
    mn_slot_sets *sets; /* By word. */
    float *weights;     /* By slot. */
    float *sensed;      /* By feeling, what reactions see: its value, with jitter taken out. */
} mn_brain_state;

/* Sets the offsets, once all is counted. */
void mn_brain_lay_out_state(mn_brain *brain);

static inline mn_brain_state mn_brain_state_at(const mn_brain *brain, void *memory) {
    mn_brain_state state;
    state.feelings = memory;
    state.sensed = (float *)(void *)((char *)memory + brain->offsets.sensed);
    state.weights = (float *)(void *)((char *)memory + brain->offsets.weights);
    state.sets = (mn_slot_sets *)(void *)((char *)memory + brain->offsets.sets);
    return state;
}

static inline mn_pool_state *mn_pool_state_at(const mn_pool *pool, void *memory) {
    return (mn_pool_state *)(void *)((char *)memory + pool->state_offset);
}

static inline mn_lead *mn_pool_leads(mn_pool_state *state) { return (mn_lead *)(void *)(state + 1); }

/* Decides from what is sensed now: sets the pool's leads, its slack, and the slots that are leaving. */
void mn_pool_decide(const mn_brain *brain, const mn_pool *pool, void *memory, void *scratch);

/* Has it decide again when it next moves. */
static inline void mn_pool_reopen(const mn_pool *pool, void *memory) {
    mn_pool_state *state = mn_pool_state_at(pool, memory);
    state->slack = 0;
    state->watched = pool->watched;
}

static inline bool mn_brain_holds(const mn_brain_state *state, size_t slot) {
    return state->sets[slot / MN_WORD_BITS].held & mn_bit(slot);
}

/* The only way in which to set a weight from outside a think. */
void mn_brain_set_weight(const mn_brain *brain, const mn_brain_state *state, size_t slot, float weight);

/* Where a feeling that is at `value`, and not held, is after `seconds`. */
double mn_feeling_after(const mn_feeling *feeling, double value, double seconds);

/* A shorter move fades at the pace of one this long, so that a slowly changing feeling is followed with no lag. */
#define MN_SHORTEST_SPAN 0.1f

/* Whether a fade at the pace of `span` closes a gap within `seconds`. */
static inline bool mn_fade_arrives(const mn_pool *pool, float span, float gap, float seconds) {
    return span * seconds >= gap * pool->fade * 0.9999f;
}

/* Moves its weights toward its leads' strengths. */
void mn_pool_fade(const mn_brain *brain, const mn_pool *pool, void *memory, float seconds);

/* On zeroed state: feelings as they start. Settle it next. */
void mn_brain_start(const mn_brain *brain, const mn_brain_state *state);
void mn_brain_think(const mn_brain *brain, void *memory, double seconds, void *scratch);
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
