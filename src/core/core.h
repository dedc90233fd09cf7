/* What the files of the world's core share. Features have no need of it. */
#ifndef MN_CORE_CORE_H
#define MN_CORE_CORE_H

#include "core/feature.h"

/* Runs every feature's `reserve`. */
bool mn_world_reserve(mien_world *world, uint32_t slot_capacity);
/* The id that the next actor will get, with room made for it. */
mien_result mn_slots_reserve(mien_world *world, mien_actor *id, mien_error *error);
/* Takes the slot of the actor's id, which mn_slots_reserve gave. */
void mn_slots_add(mien_world *world, mn_actor *actor);
void mn_slots_remove(mien_world *world, const mn_actor *actor);
/* Puts another actor of the same id and name in its slot, and returns the one that was there. */
mn_actor *mn_slots_exchange(mien_world *world, mn_actor *actor);
/* For a restore, which fills the slots itself: makes room for that many, and afterwards files their names anew. */
bool mn_slots_fit(mien_world *world, uint32_t count);
void mn_slots_file_names(mien_world *world);
void mn_slots_release(mien_world *world);

/* Makes every worker's scratch memory large enough for a character. */
bool mn_world_fit_scratch(mien_world *world, const mien_character *character);

size_t mn_actor_state_size(const mien_character *character);
/* An actor at rest, in no slot yet, whose features have not begun. NULL if memory ran out. */
mn_actor *mn_actor_allocate(mien_world *world, mien_actor id, const char *name, const mien_character *mind,
                            const mien_character *body);
void mn_actor_free(mn_actor *actor);
/* Runs every feature's init, and link. */
void mn_actor_begin(mn_actor *actor);
void mn_actor_link(mn_actor *actor);
/* Runs every feature's rejoin. */
void mn_actor_rejoin(mn_actor *actor, double late);
/* Simulate and post-think, with no time passing. */
void mn_actor_pose_now(mn_actor *actor);

enum { MN_PHASE_THINK = 1, MN_PHASE_MOVE = 2, MN_PHASE_SIMULATE = 4, MN_PHASE_POST_THINK = 8 };
/* Takes every actor through some phases, with none of the world's own hooks, and adds `seconds` to its time. */
void mn_world_sweep(mien_world *world, unsigned phases, double seconds);

/* host.c. The first returns the collision to use, which may lie in `asker`. */
const mien_collision *mn_asker_begin(mn_asker *asker, const mien_world *world, mien_actor id);
void mn_actor_edit_pose(mn_actor *actor);

/* Thinks and moves one actor alone, up to a time that lies within the world's next step. That step does the rest. */
void mn_actor_lead(mn_actor *actor, double time);

/* Runs every feature's `refresh`, and puts a scene's ground where the origin has it. */
void mn_world_refresh(mien_world *world);
void mn_world_place_ground(mien_world *world);
void mn_world_shift_shared(mien_world *world, mien_vec3 by);
void mn_actor_shift(mn_actor *actor, mien_vec3 by);
/* What to add to a position from a time when a world's `shifted` was `from`. */
static inline mien_vec3 mn_origin_change(const double *from, const double *to) {
    return mn_vec3((float)(to[0] - from[0]), (float)(to[1] - from[1]), (float)(to[2] - from[2]));
}

/* Add one feature's share of the simulation to a hash. */
uint64_t mn_actor_hash_feature(const mn_actor *actor, mn_feature_id id, uint64_t hash);
uint64_t mn_world_hash_feature(const mien_world *world, mn_feature_id id, uint64_t hash);

mn_step mn_world_worker_step(const mien_world *world, uint32_t worker);
/* One step that adds to the events of the step before. */
mien_result mn_world_step_on(mien_world *world, double seconds);

void mn_events_begin(mien_world *world);
/* Gathers and orders what has been emitted, for the host to read. */
void mn_events_gather(mien_world *world);
/* Blanks the text of an actor's waiting events: the character that owns it may be destroyed before they are read. */
void mn_events_orphan(mien_world *world, mien_actor actor);

/* MIEN_OK if actors may be created, swapped or loaded now. */
mien_result mn_world_require_idle(const mien_world *world, mien_error *error);

#endif
