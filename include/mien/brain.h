/* An actor's feelings, the signals that they give rise to, and why.
 *
 * A signal is a brain output ("happy", "wiggle.shake") or a mixer channel ("face.smile"): what a body binds.
 * Changes show at the next step. An unknown name gives MIEN_ERROR_NOT_FOUND, or 0 from a call that returns a number.
 * Like the rest of a world, these belong to one thread at a time. */
#ifndef MIEN_BRAIN_H
#define MIEN_BRAIN_H

#include "world.h"

/* ---- Feelings ----
 * Each runs from 0 to 1; values outside that are clamped. */

/* Sets a feeling and ends any hold, so that it decays to its rest value by its half-life. */
MIEN_API mien_result mien_actor_set_feeling(mien_world *world, mien_actor actor, mien_name feeling, float value);
/* Pins a feeling at a value: decay, stimuli and the director do not change it until it is set or released. */
MIEN_API mien_result mien_actor_hold_feeling(mien_world *world, mien_actor actor, mien_name feeling, float value);
MIEN_API mien_result mien_actor_release_feeling(mien_world *world, mien_actor actor, mien_name feeling);
MIEN_API float mien_actor_feeling(const mien_world *world, mien_actor actor, mien_name feeling);

/* Replaces the whole mood: sets these feelings, and puts all others at rest, but for needs (those with a `rate`). With
 * `hold` the named ones stay until the next such call; without, they decay. An unknown name changes nothing. */
MIEN_API mien_result mien_actor_set_feelings(mien_world *world, mien_actor actor, const mien_name *feelings,
                                             const float *values, uint32_t count, bool hold);

/* Adds a stimulus, times `amount`, to its feelings. An amount of 1 is the stimulus as written. */
MIEN_API mien_result mien_actor_stimulate(mien_world *world, mien_actor actor, mien_name stimulus, float amount);
/* The same for `listener`, which knows that it came from `actor`: its reflexes aim at that one, and it learns to like
 * or dislike it. */
MIEN_API mien_result mien_actor_tell(mien_world *world, mien_actor actor, mien_actor listener, mien_name stimulus,
                                     float amount);

/* A stimulus at a point in the world. It lands on the skin that is nearest to the point, however far that is, and for
 * half a second a `when` finds "touch.REGION" at 1. `by` is as mien_actor_tell's `actor`, or MIEN_NO_ACTOR. */
MIEN_API mien_result mien_actor_touch(mien_world *world, mien_actor actor, mien_name stimulus, float amount,
                                      const mien_vec3 *point, mien_actor by);
/* Which of the body's MIEN_LIST_REGIONS such a touch would land on, as of the last post-think. The character owns the
 * text. NULL if that skin is in none. */
MIEN_API const char *mien_actor_region(const mien_world *world, mien_actor actor, const mien_vec3 *point);

/* ---- Signals ---- */

/* As of the last think. */
MIEN_API float mien_actor_signal(const mien_world *world, mien_actor actor, mien_name signal);
/* Overrides a signal, as for face tracking, until it is released. A brain output is clamped to 0..1 and still
 * feeds its mixer. A channel is clamped to its range, and no rule, blink or speech changes it. Any other name that
 * the body binds can be written too, so a body needs no brain. */
MIEN_API mien_result mien_actor_hold_signal(mien_world *world, mien_actor actor, mien_name signal, float value);
MIEN_API mien_result mien_actor_release_signal(mien_world *world, mien_actor actor, mien_name signal);

/* Jumps the signals and the pose to the steady state of the current feelings, with no fades, hysteresis, blink, saccade
 * or speech. Use it for a portrait, or after a camera cut. The next step longer than 0 s continues from there. Refused
 * during a step. */
MIEN_API mien_result mien_actor_settle(mien_world *world, mien_actor actor);

/* ---- Why this face? ---- */

typedef enum mien_verdict {
    MIEN_VERDICT_SHOWN = 0,     /* It shows. For a channel: no rule limits it. */
    MIEN_VERDICT_FAILED = 1,    /* A condition fails. The cause is its feeling. */
    MIEN_VERDICT_OUTRANKED = 2, /* Its pool is full. The cause is the last reaction that got in. */
    MIEN_VERDICT_HINTED = 3,    /* As outranked, but its `simple` expression shows faintly. */
    MIEN_VERDICT_EXCLUDED = 4,  /* The cause is an exclusive reaction that ranks above it. */
    MIEN_VERDICT_LIMITED = 5,   /* A channel that rules cut down. The cause is the first such rule. */
    MIEN_VERDICT_HELD = 6,      /* The host holds it. For an activity: something other than life has the actor. */
    MIEN_VERDICT_NO_TARGET =
        7,                   /* An activity has nothing to go to, or no way to. The cause is its interaction or tag. */
    MIEN_VERDICT_WAITING = 8 /* An activity is in its cooldown, or is about to begin. */
} mien_verdict;

typedef struct mien_why {
    mien_name cause; /* MIEN_NO_NAME if there is none. */
    mien_verdict verdict;
    float strength; /* A reaction's, 0 to 1, before its pool; or a channel's value before the rules. */
    char text[512]; /* For people: every failed condition, or every rule that limited it. UTF-8, on one line. */
} mien_why;

/* Explains a reaction or a signal, as of the last think or settle. For a stage it explains that stage's reaction, and
 * for a `simple` name the strongest reaction in that group. For a graph, or one of its states, it says what holds each
 * exit back. Allocates nothing. Refused during a step. */
MIEN_API mien_result mien_actor_why(mien_world *world, mien_actor actor, mien_name name, mien_why *why);

#endif
