/* Which characters an actor has: those that a world remembers for rollback, and those that a timeline gives. */
#ifndef MN_CORE_CASTING_H
#define MN_CORE_CASTING_H

#include "core/scene.h"

/* A world remembers each character that it has used, until that is destroyed or replaced. Returns its number in this
 * world, which is not 0; or 0 if memory ran out. */
uint32_t mn_world_remember(mien_world *world, const mien_character *character);
/* The character of that number if its content is the same, or else any that has this content; or NULL. */
const mien_character *mn_world_recall(const mien_world *world, uint32_t number, uint64_t hash);
/* NULL forgets them all. */
void mn_world_forget(mien_world *world, const mien_character *character);

/* The cue of a timeline's "swap", in which NULL keeps a side; and what a role has. */
typedef struct mn_casting {
    const mien_character *mind, *body;
} mn_casting;

/* What a scene's timeline has given each role by then, in the load's scratch memory. NULL if memory ran out. */
const mn_casting *mn_scene_casting_at(mn_load *load, const mien_scene *scene, double time);
/* The actor's role in its world's scene, or -1. */
int32_t mn_actor_role(const mn_actor *actor);

#endif
