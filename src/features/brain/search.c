/* Finds feelings at which a reaction shows. A grid over all feelings would grow exponentially, so this climbs: it
 * starts where the reaction is strongest, and moves one feeling at a time to shake off whatever ranks above it. */
#include "features/brain/brain.h"

#include "base/maths.h"
#include "base/random.h"

#define SEARCH_GRID 20
#define SEARCH_CURVE_GRID 400
#define SEARCH_STARTS 12
#define SEARCH_MARGIN 0.002f
#define NOT_PASSING 1e30f

typedef struct reaction_search {
    const mn_brain *brain;
    const mn_reaction *reaction;
    const mn_decision *decision;
    uint64_t *work;
    uint32_t index, rival;
    float cost; /* Of the feelings in the decision: below 0 if it shows, and the lower the better. */
} reaction_search;

static float cost_now(const reaction_search *search, uint32_t *rival) {
    const mn_pool *pool = &search->brain->pools[search->reaction->pool];
    const mn_rank *ranks = search->decision->ranks;
    uint64_t effort = (uint64_t)pool->member_count + search->reaction->condition_count +
                      search->brain->reactions[search->rival].condition_count;
    *search->work -= *search->work < effort ? *search->work : effort;
    mn_ranking ranking = mn_pool_rank(search->brain, pool, search->decision);
    float lead = 0;
    for (uint32_t place = 0; place < ranking.count; place++) {
        if (ranks[place].reaction != search->index) {
            lead += ranks[place].strength;
            continue;
        }
        if (place < ranking.shown) return -ranks[place].strength;
        *rival = ranks[place >= ranking.kept ? ranking.kept - 1 : place ? place - 1 : 0].reaction;
        return (float)place + lead / (float)(2 * place + 1) + (1 - ranks[place].strength) / 2;
    }
    return NOT_PASSING;
}

static bool try_feeling(reaction_search *search, uint32_t feeling, float value) {
    float *tried = &search->decision->feelings[feeling];
    float before = *tried;
    uint32_t rival = search->rival;
    if (!*search->work) return false;
    *tried = mn_saturate(value);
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
    for (uint32_t i = 0; i < brain->feeling_names.count; i++) feelings[i] = brain->feelings[i].rest;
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
    for (uint32_t i = 0; i < search->brain->feeling_names.count; i++)
        feelings[i] = start == 0 ? search->brain->feelings[i].rest : start == 1 ? 0 : mn_random_unit(random);
    for (uint32_t i = 0; i < search->reaction->condition_count; i++) {
        const mn_condition *condition = &search->reaction->conditions[i];
        float value = mn_saturate(mn_random_range(random, condition->low, condition->high));
        feelings[condition->number] =
            start >= 2 && mn_condition_passes(condition, value) ? value : strongest_value(condition);
    }
}

mn_search_result mn_brain_search(const mn_brain *brain, uint32_t reaction, const mn_decision *decision, uint64_t *work,
                                 uint32_t *rival) {
    reaction_search search = {brain, &brain->reactions[reaction], decision, work, reaction, reaction, 0};
    mn_random random = mn_random_seed(reaction, 0);
    for (int start = 0; start < SEARCH_STARTS; start++) {
        if (*work <= brain->feeling_names.count) return MN_SEARCH_CUT;
        *work -= brain->feeling_names.count;
        choose_start(&search, start, &random);
        climb(&search);
        if (search.cost < 0) return MN_SEARCH_FOUND;
        if (start == 0 && search.cost == NOT_PASSING) return MN_SEARCH_NEVER_PASSES;
    }
    *rival = search.rival;
    return *work ? MN_SEARCH_BEATEN : MN_SEARCH_CUT;
}
