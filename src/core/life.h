/* What passes between the features that make up an actor and one that leads it by itself: stimuli with their source,
 * the host's orders, and attention. */
#ifndef MN_CORE_LIFE_H
#define MN_CORE_LIFE_H

#include "core/feature.h"

/* Gives a stimulus to every feature that listens. MIEN_ERROR_NOT_FOUND if the mind has none of that name. It touches
 * only this actor, which may be NULL. */
mien_result mn_actor_stimulate(mn_actor *actor, const mn_stimulation *stimulation);

/* The host, a timeline or a `do` is about to send the actor somewhere: whatever leads it lets go. NULL does nothing. */
void mn_actor_yield(mn_actor *actor);

/* Draws the actor's attention for a moment, to a thing or else to a point. False if it has no attention of its own. */
bool mn_actor_glance(mn_actor *actor, mn_thing thing, mien_vec3 point);

#endif
