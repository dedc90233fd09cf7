/* Views of feelings, stimuli and reactions. */
#include "inspect.h"

#include "features/brain/actor.h"

static const mn_brain *inspected_brain(const mien_character *mind) { return mind->features[MN_FEATURE_BRAIN]; }

bool mn_inspect_brain(const mien_character *mind, mn_brain_view *view) {
    const mn_brain *brain = inspected_brain(mind);
    if (!brain) return false;
    *view = (mn_brain_view){&brain->feeling_names, &brain->stimulus_names, &brain->reaction_names, &brain->pool_names,
                            brain->pool_count};
    return true;
}

mn_feeling_view mn_inspect_feeling(const mien_world *world, mien_actor actor, uint32_t index) {
    const double ln_2 = 0.6931471805599453;
    const mn_actor *found = mn_actor_get(world, actor);
    const mn_brain *brain = inspected_brain(found->mind);
    const mn_feeling *feeling = &brain->feelings[index];
    const mn_feeling_state *now = &mn_brain_state_at(brain, found->features[MN_FEATURE_BRAIN]).feelings[index];
    return (mn_feeling_view){(float)now->value, (float)feeling->rest, feeling->rate > 0 ? ln_2 / feeling->rate : 0,
                             now->held};
}

bool mn_inspect_nudge(const mien_character *mind, uint32_t stimulus, uint32_t index, mn_nudge_view *view) {
    const mn_brain *brain = inspected_brain(mind);
    if (index >= brain->stimuli[stimulus].count) return false;
    const mn_nudge *nudge = &brain->stimuli[stimulus].nudges[index];
    *view = (mn_nudge_view){brain->feeling_names.texts[nudge->feeling], nudge->amount};
    return true;
}

mn_reaction_view mn_inspect_reaction(const mien_character *mind, uint32_t index) {
    const mn_reaction *reaction = &inspected_brain(mind)->reactions[index];
    return (mn_reaction_view){reaction->condition_count, reaction->stage_count};
}

static float inspected_condition_at(const void *user, float value) {
    const mn_condition *condition = user;
    if (condition->curve) return mn_saturate((float)mn_curve_at(condition->curve, value));
    if (!mn_condition_passes(condition, value)) return 0;
    return condition->slope == 0 ? 1 : mn_saturate((value - condition->origin) * condition->slope);
}

mn_function_view mn_inspect_condition(const mien_character *mind, uint32_t reaction, uint32_t index) {
    const mn_brain *brain = inspected_brain(mind);
    const mn_condition *condition = &brain->reactions[reaction].conditions[index];
    return (mn_function_view){brain->feeling_names.texts[condition->number], inspected_condition_at, condition};
}

mn_stage_view mn_inspect_stage(const mien_world *world, mien_actor actor, uint32_t reaction, uint32_t index) {
    const mn_actor *found = mn_actor_get(world, actor);
    const mn_brain *brain = inspected_brain(found->mind);
    uint32_t slot = brain->reactions[reaction].slot + index;
    return (mn_stage_view){brain->output_names.texts[brain->slots[slot].output],
                           mn_brain_state_at(brain, found->features[MN_FEATURE_BRAIN]).weights[slot],
                           brain->reactions[reaction].peaks[index]};
}

uint32_t mn_inspect_ranks(const mien_world *world, mien_actor actor, uint32_t pool, mn_rank_view *ranks,
                          uint32_t room) {
    mn_ranking ranking;
    const mn_rank *passing = mn_actor_pool_ranks(mn_actor_get(world, actor), pool, &ranking);
    for (uint32_t i = 0; i < ranking.count && i < room; i++)
        ranks[i] = (mn_rank_view){passing[i].reaction, passing[i].strength};
    return ranking.count;
}

const char *mn_inspect_expression(const mien_character *mind, uint32_t index) {
    return mn_character_expression(mind, index);
}
