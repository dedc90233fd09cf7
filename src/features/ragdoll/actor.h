/* An actor's ragdoll, for the part and its public calls. */
#ifndef MN_RAGDOLL_ACTOR_H
#define MN_RAGDOLL_ACTOR_H

#include "core/scene.h"
#include "features/ragdoll/ragdoll.h"

/* The actor must have one. */
mn_doll mn_actor_doll(const mn_actor *actor, const mn_step *step);
/* Tells the rest of the actor whether it has fallen or sleeps. */
void mn_actor_heed_doll(mn_actor *actor, const mn_doll *doll);

/* After a recovery has moved the actor from `from`. */
void mn_actor_lined_up(mn_actor *actor, const mn_doll *doll, mien_place from);

/* From `ragdoll.get_up`, which may be NULL. */
bool mn_ragdoll_read_get_ups(mn_load *load, const mien_character *character, const mn_json *names, mn_ragdoll *ragdoll);
/* The pose of what each layer now plays, as if its fades were over. It lies in `scratch`; NULL if nothing plays. */
const mien_matrix *mn_actor_coming_pose(const mn_actor *actor, void *scratch);
size_t mn_ragdoll_sample_scratch_size(const mien_character *character);
size_t mn_ragdoll_aim_scratch_size(const mn_ragdoll *ragdoll);
/* Changes when a layer plays something else. */
uint32_t mn_actor_clip_signature(const mn_actor *actor);

/* Shapes, contacts and limits. */
void mn_ragdoll_draw(const mn_actor *actor, const mien_debug_draw *draw);

extern const mn_verb mn_ragdoll_verbs[];

#endif
