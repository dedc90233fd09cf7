/* An actor's bindings. */
#ifndef MN_BINDINGS_ACTOR_H
#define MN_BINDINGS_ACTOR_H

#include "features/bindings/bindings.h"
#include "features/face/actor.h"

/* NULL, leaving `state` alone, if the actor is NULL or has none. */
static inline const mn_bindings *mn_actor_bindings(const mn_actor *actor, mn_bindings_state *state) {
    const mn_bindings *bindings = actor ? mn_actor_data(actor, MN_FEATURE_BINDINGS) : NULL;
    if (!bindings) return NULL;
    *state = mn_bindings_state_at(bindings, actor->features[MN_FEATURE_BINDINGS]);
    return bindings;
}

mien_result mn_actor_ask_expression(const mn_actor *actor, mien_name expression, float weight);

bool mn_check_bindings(mn_load *load, const mien_character *character, const mn_json *content, const mien_scene *scene);

extern const mn_verb mn_bindings_verbs[];

#endif
