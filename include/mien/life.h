/* A character that lives by itself: its activities, what it likes, and the tags by which it knows others.
 *
 * Needs, activities, senses and reflexes are the content's "life" section. An actor with none gives
 * MIEN_ERROR_NOT_FOUND, NULL or zero. Where a call takes both an actor and a prop as a target, give one and leave the
 * other 0. Like the rest of a world, these calls belong to one thread at a time. */
#ifndef MIEN_LIFE_H
#define MIEN_LIFE_H

#include "brain.h"
#include "motion.h"

/* ---- Tags ---- */

/* Gives any actor or prop a tag of 1 to 31 bytes, or takes it away. MIEN_ERROR_LIMIT past 64 different tags in one
 * world. */
MIEN_API mien_result mien_actor_set_tag(mien_world *world, mien_actor actor, const char *name, bool tagged);
MIEN_API mien_result mien_prop_set_tag(mien_world *world, mien_prop prop, const char *name, bool tagged);
MIEN_API bool mien_actor_has_tag(const mien_world *world, mien_actor actor, mien_name tag);
MIEN_API bool mien_prop_has_tag(const mien_world *world, mien_prop prop, mien_name tag);

/* ---- Likings ---- */

/* How much it likes another actor or a prop, from -1 to 1. It keeps 16 likings; a new one replaces the faintest. */
MIEN_API float mien_actor_liking(const mien_world *world, mien_actor actor, mien_actor other, mien_prop prop);
MIEN_API mien_result mien_actor_set_liking(mien_world *world, mien_actor actor, mien_actor other, mien_prop prop,
                                           float liking);

/* ---- Why is it doing that? ---- */

/* The activity that it is on its way to or busy with, one of MIEN_LIST_ACTIVITIES; or NULL. The character owns it. */
MIEN_API const char *mien_actor_doing(const mien_world *world, mien_actor actor);

/* An activity with its best target. Its score is strength / (1 + 0.1 x distance) x (1 + liking). */
typedef struct mien_candidate {
    size_t struct_size;
    mien_actor actor; /* The target, if that is an actor. */
    mien_prop prop;   /* Or a prop. */
    int32_t priority;
    float strength; /* Of its `when`, 0 to 1. */
    float distance; /* Metres along the ground to where it believes the target to be. */
    float liking;   /* As it counts here: reversed for `away_from`, and 0 while some need is at its limit. */
    float score;    /* 0 unless it could be chosen. */
    bool in_place;  /* It is under way, and the actor has got there. */
} mien_candidate;

MIEN_API void mien_candidate_init(mien_candidate *candidate, size_t size);
/* Weighs one of MIEN_LIST_ACTIVITIES as things stand, and says why it is or is not the one under way. `candidate` and
 * `why` may each be NULL. Allocates nothing. Refused during a step. */
MIEN_API mien_result mien_actor_candidate(mien_world *world, mien_actor actor, mien_name activity,
                                          mien_candidate *candidate, mien_why *why);

#endif
