/* "Why this face?" It decides again from the state, so a step spends nothing on keeping reasons. */
#include "features/brain/actor.h"

static mn_decision sensed_decision(const mn_actor *actor, const mn_brain *brain, const mn_brain_state *state) {
    mn_decision decision = mn_brain_decision(brain, mn_actor_now(actor).scratch);
    decision.feelings = state->sensed;
    return decision;
}

const mn_rank *mn_actor_pool_ranks(const mn_actor *actor, uint32_t pool, mn_ranking *ranking) {
    mn_brain_state state;
    const mn_brain *brain = mn_actor_brain(actor, &state);
    *ranking = (mn_ranking){0};
    if (!brain || pool >= brain->pool_count) return NULL;
    mn_decision decision = sensed_decision(actor, brain, &state);
    *ranking = mn_pool_rank(brain, &brain->pools[pool], state.sets, &decision);
    return decision.ranks;
}

static void explain_failure(mien_why *why, const mn_brain *brain, const mn_reaction *reaction, const float *feelings) {
    uint32_t feelings_count = brain->feeling_names.count;
    why->verdict = MIEN_VERDICT_FAILED;
    /* If every condition passes, the ramps are all at their foot. */
    for (int ramps = 0; ramps < 2 && !why->cause; ramps++) {
        for (uint32_t i = 0; i < reaction->condition_count; i++) {
            const mn_condition *condition = &reaction->conditions[i];
            float value = feelings[condition->number];
            if (ramps ? condition->slope != 0 : !mn_condition_passes(condition, value))
                mn_condition_explain(why, condition,
                                     condition->number < feelings_count
                                         ? brain->feeling_names.texts[condition->number]
                                         : brain->input_names.texts[condition->number - feelings_count],
                                     value);
        }
    }
}

static void explain_defeat(mien_why *why, const mn_brain *brain, const mn_reaction *loser, const mn_rank *winner) {
    const char *name = brain->reaction_names.texts[winner->reaction];
    int32_t priority = brain->reactions[winner->reaction].priority;
    float takeover = brain->pools[loser->pool].takeover;
    why->cause = mien_name_of(name);
    mn_explain(why, "outranked by %s, ", name);
    if (why->strength < takeover - 5e-6f && winner->strength >= takeover - 5e-6f)
        mn_explain(why, "being under the takeover of %s", mn_brief_number(takeover).text);
    else if (priority > loser->priority)
        mn_explain(why, "whose priority is %d to its %d", (int)priority, (int)loser->priority);
    else if (winner->strength > why->strength + 5e-6f)
        mn_explain(why, "which is stronger at %s", mn_brief_number(winner->strength).text);
    else
        mn_explain(why, "which is as strong and comes first in the file");
}

static void explain_reaction(mien_why *why, const mn_brain *brain, uint32_t index, const mn_slot_sets *sets,
                             const mn_decision *decision) {
    const mn_reaction *reaction = &brain->reactions[index];
    const mn_pool *pool = &brain->pools[reaction->pool];
    mn_ranking ranking = mn_pool_rank(brain, pool, sets, decision);
    uint32_t place = 0;
    while (place < ranking.count && decision->ranks[place].reaction != index) place++;
    if (place == ranking.count) {
        explain_failure(why, brain, reaction, decision->feelings);
        return;
    }
    why->strength = decision->ranks[place].strength;
    mn_explain(why, "%s at %s", place < ranking.shown ? "shows" : "passes", mn_brief_number(why->strength).text);
    if (place < ranking.shown) return;
    if (place >= ranking.kept) {
        const char *name = brain->reaction_names.texts[decision->ranks[ranking.kept - 1].reaction];
        why->verdict = MIEN_VERDICT_EXCLUDED;
        why->cause = mien_name_of(name);
        mn_explain(why, ", but is shut out by %s, which is exclusive", name);
        return;
    }
    mn_explain(why, ranking.shown ? ", but is " : ", but its pool's \"primary\" is 0");
    if (ranking.shown) explain_defeat(why, brain, reaction, &decision->ranks[ranking.shown - 1]);
    bool hinted = false;
    for (uint32_t i = 0, count = pool->underlying ? mn_pool_lead(brain, pool, ranking, decision) : 0; i < count; i++)
        hinted |= (int32_t)decision->leads[i].slot == reaction->simple_slot && decision->leads[i].target > 0;
    why->verdict = hinted ? MIEN_VERDICT_HINTED : MIEN_VERDICT_OUTRANKED;
    if (hinted)
        mn_explain(why, "; hinted as %s", brain->output_names.texts[brain->slots[reaction->simple_slot].output]);
}

/* The reaction that a stage belongs to; or of those with a simple form, the strongest that is not shown in full. */
static uint32_t reaction_behind(const mn_brain *brain, uint32_t output, const mn_slot_sets *sets,
                                const mn_decision *decision) {
    uint32_t best = 0;
    float best_strength = -2;
    for (int32_t slot = brain->first_slots[output]; slot >= 0; slot = brain->slots[slot].next) {
        const mn_pool *pool = &brain->pools[brain->reactions[brain->slots[slot].reaction].pool];
        mn_ranking ranking = mn_pool_rank(brain, pool, sets, decision);
        for (uint32_t i = 0; i < pool->member_count; i++) {
            const mn_reaction *reaction = &brain->reactions[pool->members[i]];
            if ((uint32_t)slot - reaction->slot < reaction->stage_count) return pool->members[i];
            if (reaction->simple_slot == slot && best_strength < -1) {
                best = pool->members[i];
                best_strength = -1;
            }
        }
        for (const mn_rank *rank = decision->ranks; rank != decision->ranks + ranking.count; rank++) {
            float strength = rank < decision->ranks + ranking.shown ? 0 : rank->strength;
            if (brain->reactions[rank->reaction].simple_slot != slot || strength <= best_strength) continue;
            best = rank->reaction;
            best_strength = strength;
        }
    }
    return best;
}

bool mn_explain_brain(const mn_actor *actor, mien_name name, mien_why *why) {
    mn_brain_state state;
    const mn_brain *brain = mn_actor_brain(actor, &state);
    int32_t reaction = brain ? mn_names_find(&brain->reaction_names, name) : -1;
    int32_t output = brain ? mn_names_find(&brain->output_names, name) : -1;
    if (reaction < 0 && output < 0) return false;
    if (output >= 0 && mn_brain_holds(&state, (size_t)brain->first_slots[output])) {
        mn_explain_hold(why, state.weights[brain->first_slots[output]]);
        return true;
    }
    mn_decision decision = sensed_decision(actor, brain, &state);
    uint32_t index =
        reaction >= 0 ? (uint32_t)reaction : reaction_behind(brain, (uint32_t)output, state.sets, &decision);
    if (reaction < 0) mn_explain(why, "%s: ", brain->reaction_names.texts[index]);
    explain_reaction(why, brain, index, state.sets, &decision);
    return true;
}
