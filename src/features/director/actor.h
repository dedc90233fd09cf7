/* What other parts, and the project's tools, ask of an actor's director, beyond mien/director.h. */
#ifndef MN_DIRECTOR_ACTOR_H
#define MN_DIRECTOR_ACTOR_H

#include "core/feature.h"
#include "features/director/director.h"
#include "mien/director.h"

/* False if the actor is NULL or has no director. */
static inline bool mn_actor_performer(const mn_actor *actor, mn_performer *performer) {
    const mn_director *director = actor ? mn_actor_data(actor, MN_FEATURE_DIRECTOR) : NULL;
    if (director) *performer = mn_performer_at(director, actor->features[MN_FEATURE_DIRECTOR]);
    return director != NULL;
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

/* ---- For tools, between steps ---- */

/* The character owns the texts and the wheel. */
typedef struct mn_director_view {
    const mn_wheel *wheel; /* For the names, angles and colours of its moods. */
    float mood;            /* Degrees. */
    const char *mood_name;
    float attitudes[MN_ATTITUDES]; /* How much of each the visitor has shown in this action, 0 to 1. */

    const char *state;
    double state_time, longest;         /* The second is 0 if there is no limit. */
    uint32_t step, step_count, retries; /* The first counts from 0. */
    const char *phase;                  /* Of a lesson's round; else NULL. */

    const char *action; /* NULL between actions. */
    uint32_t variant;
    double action_time, action_duration;
    const char *checking; /* The gesture that it is watching for, or NULL. */
    mn_outcome outcome;   /* Of the last check, as is the score. */
    float score;
    uint32_t passes, fails;

    mn_visitor visitor;
    float distance;
    mn_sight now, this_action, overall;
    float loudness;
    mien_vec3 light; /* Linear: the mood's colour times the loudness. */
    bool in_charge;
} mn_director_view;

/* False if the actor is NULL or has no director. */
bool mn_actor_director_view(const mn_actor *actor, mn_director_view *view);
/* The visitor to draw: one that the host gave to any actor, or else the scene's own. False if there is none. */
bool mn_scene_visitor(const mien_scene *scene, mn_visitor *visitor);

/* The voice light's colour, as of the director's clock. */
mien_vec3 mn_performer_light(const mn_performer *performer);

#endif
