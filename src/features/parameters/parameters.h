/* The numbers that steer a body: parameters that the host sets, and triggers, which are parameters that expire. */
#ifndef MN_PARAMETERS_PARAMETERS_H
#define MN_PARAMETERS_PARAMETERS_H

#include "core/when.h"

typedef struct mn_parameter {
    double lasts; /* Seconds, for a trigger; else 0. */
    float start;
} mn_parameter;

typedef struct mn_parameters {
    const mn_parameter *items; /* In the order of MIEN_LIST_PARAMETERS. */
    uint32_t count;
    mn_number *watched;
    uint32_t watched_count;
} mn_parameters;

MN_FLAT_BEGIN
typedef struct mn_parameter_state {
    double left; /* Seconds until a trigger that is set expires. */
    float value;
    uint32_t taken; /* An exit has taken the trigger, which ends once every layer has seen it. */
} mn_parameter_state;

/* Followed by a float for each watched number: its value as the step began. */
typedef struct mn_parameters_state {
    uint64_t live; /* How many triggers are set. */
    mn_parameter_state items[];
} mn_parameters_state;
MN_FLAT_END

/* Both are NULL for a body with no parameters, graphs or driven blend spaces. */
static inline const mn_parameters *mn_character_parameters(const mien_character *body) {
    return body->features[MN_FEATURE_PARAMETERS];
}
static inline mn_parameters_state *mn_actor_parameters(const mn_actor *actor) {
    return actor->features[MN_FEATURE_PARAMETERS];
}

static inline bool mn_number_is_trigger(const mn_number *number) {
    return number->feature == MN_FEATURE_PARAMETERS &&
           mn_character_parameters(number->character)->items[number->index].lasts > 0;
}

/* Lets time pass for the triggers, and ends those that are taken. Returns the seconds until the next expires. */
double mn_triggers_age(const mn_actor *actor, double seconds);

/* A feeling has decayed to the end of the step by the time that the body thinks. One that is watched is noted before
 * that, so that its value is known for any moment of the step. The first is for a `resolve` hook, and returns the
 * number's place among those watched, or -1 if it does not drift. */
int32_t mn_parameters_watch(mn_load *load, mien_character *character, const mn_number *number);
static inline float *mn_actor_watched(const mn_actor *actor) {
    return (float *)(void *)(mn_actor_parameters(actor)->items + mn_character_parameters(actor->body)->count);
}

#endif
