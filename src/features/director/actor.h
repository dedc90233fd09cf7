/* What other parts ask of an actor's director, beyond mien/director.h. */
#ifndef MN_DIRECTOR_ACTOR_H
#define MN_DIRECTOR_ACTOR_H

#include "core/feature.h"
#include "features/director/director.h"
#include "mien/director.h"

/* False if the actor is NULL or has no director. */
static inline bool mn_actor_performer(const mn_actor *actor, mn_performer *performer) {
    const mn_director *director = actor ? mn_actor_data(actor, MN_FEATURE_DIRECTOR) : NULL;
    if (!director) return false;
    *performer = mn_performer_at(director, actor->features[MN_FEATURE_DIRECTOR]);
    performer->actor = actor;
    return true;
}

/* Its action is dropped, and it lets go of the body and the face. */
void mn_actor_pause_director(mn_actor *actor);

/* The part's think and post-think. */
void mn_actor_direct(mn_actor *actor, const mn_step *step);
void mn_actor_apply_paths(mn_actor *actor, const mn_step *step);

extern const mn_verb mn_director_verbs[];

/* At scene->features[MN_FEATURE_DIRECTOR], if the scene has a visitor. */
typedef struct mn_scene_guest {
    const mn_visitor_script *script;
    const mien_model *model; /* May be NULL. */
} mn_scene_guest;

/* The voice light's colour, as of the director's clock. */
mien_vec3 mn_performer_light(const mn_performer *performer);

#endif
