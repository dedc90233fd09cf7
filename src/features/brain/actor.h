/* What other features ask of an actor's brain, beyond mien/brain.h. The calls there that set and read are safe inside
 * a think, on the actor that is thinking. */
#ifndef MN_BRAIN_ACTOR_H
#define MN_BRAIN_ACTOR_H

#include "core/signals.h"
#include "features/brain/brain.h"

/* NULL, leaving `state` alone, if the actor is NULL or has none. */
static inline const mn_brain *mn_actor_brain(const mn_actor *actor, mn_brain_state *state) {
    const mn_brain *brain = actor ? mn_actor_data(actor, MN_FEATURE_BRAIN) : NULL;
    if (brain) *state = mn_brain_state_at(brain, actor->features[MN_FEATURE_BRAIN]);
    return brain;
}

/* The weights of the brain's slots, which feed the mixers; empty with no brain. */
static inline mn_slot_weights mn_actor_brain_weights(const mn_actor *actor) {
    const mn_brain *brain = mn_actor_data(actor, MN_FEATURE_BRAIN);
    if (!brain) return (mn_slot_weights){NULL, NULL};
    mn_brain_state state = mn_brain_state_at(brain, actor->features[MN_FEATURE_BRAIN]);
    return (mn_slot_weights){state.sets, state.weights};
}

/* By its place in the list of feelings, for an actor that has a brain. */
static inline float mn_actor_feeling_at(const mn_actor *actor, uint32_t index) {
    return (float)((const mn_feeling_state *)actor->features[MN_FEATURE_BRAIN])[index].value;
}

/* Sets a feeling, unless the host holds it or there is none of that name. */
void mn_actor_feed_feeling(mn_actor *actor, mien_name feeling, float value);
/* The same, but adds to it. */
void mn_actor_add_feeling(const mn_actor *actor, mien_name feeling, double amount);
/* Ends every hold, and puts all feelings but needs at rest. `actor` may be NULL. */
void mn_actor_calm(const mn_actor *actor);

/* ---- For tools, between steps ---- */

/* A pool's passing reactions, best first, as of the last think. Good until the next call on the world. */
const mn_rank *mn_actor_pool_ranks(const mn_actor *actor, uint32_t pool, mn_ranking *ranking);

/* A character's expressions are the reactions of its largest pool; or all of them, if no pool has two. The first
 * gives NULL past the end. The second holds feelings that bring one on, with the blush and tears that go with them,
 * gives it its pool to itself at full strength, and settles. */
const char *mn_character_expression(const mien_character *character, uint32_t index);
void mn_actor_show_expression(mn_actor *actor, uint32_t index);

/* ---- The feature's hooks ---- */

bool mn_check_brain(mn_load *load, const mien_character *character, const mn_json *content, const mien_scene *scene);
bool mn_explain_brain(const mn_actor *actor, mien_name name, mien_why *why);
extern const mn_verb mn_brain_verbs[];

#endif
