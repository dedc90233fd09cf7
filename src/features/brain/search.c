/* Finds feelings at which a reaction shows. A grid over all feelings would grow exponentially, so this climbs: it
 * starts where the reaction is strongest, and moves one feeling at a time to shake off whatever ranks above it.
 *
 * In a large pool it climbs against a few opponents only. Once it has shaken those off, it looks through the pool for
 * more, and goes on with them added. So a try costs the same however many reactions there are. */
#include "features/brain/brain.h"

#include "base/maths.h"
#include "base/random.h"

#define SEARCH_GRID 20
#define SEARCH_CURVE_GRID 400
#define SEARCH_STARTS 12
#define SEARCH_MARGIN 0.002f
#define SEARCH_SMALL_POOL 32
#define SEARCH_MOST_OPPONENTS 96
#define SEARCH_SAMPLE 64 /* Of those that outrank it, the best of which joins the opponents. */
#define NOT_PASSING 1e30f

typedef struct reaction_search {
    const mn_brain *brain;
    const mn_reaction *reaction;
    const mn_decision *decision;
    uint64_t *work;
    uint32_t index, rival;
    float cost;                /* Of the feelings in the decision: below 0 if it shows, and the lower the better. */
    const uint32_t *opponents; /* The whole pool, or `chosen`. */
    uint32_t opponent_count, chosen[SEARCH_MOST_OPPONENTS];
    uint32_t next_member; /* Where the look through the pool goes on. */
} reaction_search;

static void spend_work(const reaction_search *search, uint64_t effort) {
    *search->work -= *search->work < effort ? *search->work : effort;
}

/* The rival is the best exclusive reaction above it, or else the one just above it. */
static float cost_now(const reaction_search *search, uint32_t *rival) {
    const mn_brain *brain = search->brain;
    const mn_rank own = mn_reaction_rank(brain, search->index, search->decision->feelings);
    spend_work(search, search->reaction->condition_count);
    if (own.strength == 0) return NOT_PASSING;
    spend_work(search, (uint64_t)search->opponent_count + brain->reactions[search->rival].condition_count);
    mn_rank nearest = own, excluder = own;
    uint32_t place = 0;
    float lead = 0;
    for (uint32_t i = 0; i < search->opponent_count; i++) {
        mn_rank other = mn_reaction_rank(brain, search->opponents[i], search->decision->feelings);
        if (other.strength == 0 || !mn_ranks_before(&other, &own)) continue;
        if (!place++ || mn_ranks_before(&nearest, &other)) nearest = other;
        if (brain->reactions[other.reaction].exclusive && mn_ranks_before(&other, &excluder)) excluder = other;
        lead += other.strength;
    }
    bool excluded = excluder.reaction != own.reaction;
    if (!excluded && place < brain->pools[search->reaction->pool].primary) return -own.strength;
    *rival = excluded ? excluder.reaction : nearest.reaction;
    return (float)place + lead / (float)(2 * place + 1) + (1 - own.strength) / 2;
}

static bool is_opponent(const reaction_search *search, uint32_t reaction) {
    for (uint32_t i = 0; i < search->opponent_count; i++)
        if (search->opponents[i] == reaction) return true;
    return false;
}

/* It shows among its opponents. Unless it does so in the whole pool too, this adds one, and returns true. */
static bool add_opponent(reaction_search *search) {
    const mn_pool *pool = &search->brain->pools[search->reaction->pool];
    if (search->opponents == pool->members) return false;
    const mn_rank own = mn_reaction_rank(search->brain, search->index, search->decision->feelings);
    mn_rank best = own;
    uint32_t above = 0, looked = 0;
    bool excluded = false;
    for (; looked < pool->member_count && above < SEARCH_SAMPLE; looked++) {
        uint32_t member = pool->members[(search->next_member + looked) % pool->member_count];
        mn_rank other = mn_reaction_rank(search->brain, member, search->decision->feelings);
        if (other.strength == 0 || !mn_ranks_before(&other, &own)) continue;
        above++;
        excluded |= search->brain->reactions[member].exclusive;
        if (mn_ranks_before(&other, &best) && !is_opponent(search, member)) best = other;
    }
    spend_work(search, looked);
    search->next_member = (search->next_member + looked) % pool->member_count;
    if (!excluded && above < pool->primary) return false;
    search->chosen[search->opponent_count++] = best.reaction;
    return true;
}

static bool try_feeling(reaction_search *search, uint32_t feeling, float value) {
    float *tried = &search->decision->feelings[feeling];
    float before = *tried;
    uint32_t rival = search->rival;
    if (!*search->work) return false;
    *tried = feeling < search->brain->feeling_names.count ? mn_saturate(value) : value;
    float cost = cost_now(search, &rival);
    if (cost >= search->cost) {
        *tried = before;
        return false;
    }
    search->cost = cost;
    search->rival = rival;
    return true;
}

/* Rankings change at the bounds of conditions, and where strengths cross, which the grid is for. */
static bool try_conditions(reaction_search *search, const mn_reaction *reaction) {
    bool better = false;
    for (uint32_t i = 0; i < reaction->condition_count; i++) {
        const mn_condition *condition = &reaction->conditions[i];
        for (int side = -1; side <= 1; side++) {
            better |= try_feeling(search, condition->number, condition->low + (float)side * SEARCH_MARGIN);
            better |= try_feeling(search, condition->number, condition->high + (float)side * SEARCH_MARGIN);
        }
        for (int step = 0; step <= SEARCH_GRID; step++)
            better |= try_feeling(search, condition->number, (float)step / SEARCH_GRID);
    }
    return better;
}

static void climb(reaction_search *search) {
    search->cost = cost_now(search, &search->rival);
    for (bool better = true; better && search->cost >= 0 && search->cost < NOT_PASSING;) {
        better = try_conditions(search, &search->brain->reactions[search->rival]);
        if (search->cost >= 0) better |= try_conditions(search, search->reaction);
    }
}

static void climb_against_pool(reaction_search *search) {
    const mn_pool *pool = &search->brain->pools[search->reaction->pool];
    bool small = pool->member_count <= SEARCH_SMALL_POOL || pool->primary > SEARCH_SMALL_POOL;
    search->opponents = small ? pool->members : search->chosen;
    search->opponent_count = small ? pool->member_count : 0;
    for (climb(search); search->cost < 0 && add_opponent(search); climb(search)) {
        if (search->opponent_count < SEARCH_MOST_OPPONENTS) continue;
        search->opponents = pool->members;
        search->opponent_count = pool->member_count;
    }
}

static float strongest_value(const mn_condition *condition) {
    if (condition->kind == MN_EXACTLY) return mn_saturate((condition->low + condition->high) / 2);
    if (!condition->curve) return condition->kind == MN_AT_MOST ? condition->low : condition->high;
    float best = 0;
    for (int step = 1; step <= SEARCH_CURVE_GRID; step++) {
        float value = (float)step / SEARCH_CURVE_GRID;
        if (mn_curve_at(condition->curve, value) > mn_curve_at(condition->curve, best)) best = value;
    }
    return best;
}

void mn_brain_typical_feelings(const mn_brain *brain, const mn_reaction *reaction, float *feelings) {
    for (uint32_t i = 0; i < brain->level_count; i++) feelings[i] = (float)brain->feelings[i].rest;
    for (uint32_t i = 0; i < reaction->condition_count; i++) {
        const mn_condition *condition = &reaction->conditions[i];
        feelings[condition->number] = condition->slope == 0 || condition->curve
                                          ? strongest_value(condition)
                                          : condition->origin + 0.7f / condition->slope;
    }
}

/* The first start has the other feelings at rest, the second at 0, and the rest have all at random. */
static void choose_start(const reaction_search *search, int start, mn_random *random) {
    float *feelings = search->decision->feelings;
    for (uint32_t i = 0; i < search->brain->level_count; i++)
        feelings[i] = start == 0 ? (float)search->brain->feelings[i].rest : start == 1 ? 0 : mn_random_unit(random);
    for (uint32_t i = 0; i < search->reaction->condition_count; i++) {
        const mn_condition *condition = &search->reaction->conditions[i];
        float value = mn_saturate(mn_random_range(random, condition->low, condition->high));
        feelings[condition->number] =
            start >= 2 && mn_condition_passes(condition, value) ? value : strongest_value(condition);
    }
}

mn_search_result mn_brain_search(const mn_brain *brain, uint32_t reaction, const mn_decision *decision, uint64_t *work,
                                 uint32_t *rival) {
    reaction_search search = {.brain = brain,
                              .reaction = &brain->reactions[reaction],
                              .decision = decision,
                              .index = reaction,
                              .rival = reaction};
    search.work = work;
    mn_random random = mn_random_seed(reaction, 0);
    for (int start = 0; start < SEARCH_STARTS; start++) {
        if (*work <= brain->level_count) return MN_SEARCH_CUT;
        *work -= brain->level_count;
        choose_start(&search, start, &random);
        climb_against_pool(&search);
        if (search.cost < 0) return MN_SEARCH_FOUND;
        if (start == 0 && search.cost == NOT_PASSING) return MN_SEARCH_NEVER_PASSES;
    }
    *rival = search.rival;
    return *work ? MN_SEARCH_BEATEN : MN_SEARCH_CUT;
}
