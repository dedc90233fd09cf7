/* Replacing some of a world's actors, all or none: what saves, swaps and hot reload share. */
#ifndef MN_CORE_REPLACE_H
#define MN_CORE_REPLACE_H

#include "content/saved.h"
#include "core/core.h"

/* What is needed to put the world back. */
typedef struct mn_replace {
    mn_load *load;
    mien_world *world;
    struct mn_retired *retired;
    void *shared[MN_FEATURE_COUNT];
    mien_world_desc desc;
    double time, shifted[3];
    mn_event_queue pending;
} mn_replace;

/* Call mn_replace_end whatever this returns. */
bool mn_replace_begin(mn_replace *replace, mn_load *load, mien_world *world);
/* Keeps the changes if the load has not failed, and undoes them if it has. */
void mn_replace_end(mn_replace *replace);

/* Gives the world a desc with a higher limit, and the features' shared state the room for it. That state moves. */
bool mn_replace_grow(mn_load *load, mien_world *world, const mien_world_desc *desc);

/* Puts a new actor of the same id and name in the old one's slot. Its features have not begun. */
mn_actor *mn_replace_actor(mn_replace *replace, mn_actor *old, const mien_character *mind, const mien_character *body);
/* The same, carrying the old one's state over: exactly for a side that stays, and by name for one that changes. */
bool mn_replace_swap(mn_replace *replace, mn_actor *old, const mien_character *mind, const mien_character *body);

/* Each feature's save under its name, in an object that is already open; and the way back. */
void mn_actor_save_features(const mn_actor *actor, mn_writer *writer);
bool mn_actor_restore_feature(mn_load *load, mn_actor *actor, int feature, const mn_json *saved_actor);

#endif
