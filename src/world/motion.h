/* What the other parts ask of an actor's motion, beyond mien/motion.h. */
#ifndef MN_WORLD_MOTION_H
#define MN_WORLD_MOTION_H

#include "body/motion.h"
#include "world/world.h"

/* From a `resolve` hook: makes room for a clip that a signal drives on a layer. `clip` and `layer` are string
 * values; a NULL layer is the first. Returns the drive's index, or fails the load and returns -1. */
int32_t mn_character_add_drive(mn_load *load, mien_character *character, const mn_json *clip, const mn_json *layer,
                               bool loop);

/* Each holds until it is called again. A driven clip runs on its own clock, from its start whenever its weight
 * leaves 0. It covers the layer's own playback by that weight, and gives way to one-offs and to walking. */
void mn_actor_drive(mn_actor *actor, uint32_t drive, float weight);
/* The same, held at `fraction` (0 to 1) of the clip, with no root motion or events. */
void mn_actor_scrub(mn_actor *actor, uint32_t drive, float fraction, float weight);

/* A limp actor has no root motion, does not follow the ground, and drops its prop. */
void mn_actor_set_limp(mn_actor *actor, bool limp);

/* The actor must have a model. */
mn_mover mn_actor_mover(const mn_actor *actor);

#endif
