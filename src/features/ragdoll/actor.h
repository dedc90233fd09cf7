/* An actor's ragdoll, for the part and its public calls. */
#ifndef MN_RAGDOLL_ACTOR_H
#define MN_RAGDOLL_ACTOR_H

#include "core/scene.h"
#include "features/ragdoll/ragdoll.h"

/* The actor must have one. */
mn_doll mn_actor_doll(const mn_actor *actor, const mn_step *step);
/* Tells the rest of the actor whether it has fallen or sleeps. */
void mn_actor_heed_doll(mn_actor *actor, const mn_doll *doll);

/* Shapes, contacts and limits. */
void mn_ragdoll_draw(const mn_actor *actor, const mien_debug_draw *draw);

extern const mn_verb mn_ragdoll_verbs[];

#endif
