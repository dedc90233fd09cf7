/* `when`: conditions on an actor's named numbers, for everything that tests an actor. A number is a feeling, a
 * parameter, a fact such as `speed`, or a signal. Features offer theirs through mn_number_hooks. */
#ifndef MN_CORE_WHEN_H
#define MN_CORE_WHEN_H

#include "core/feature.h"
#include "curve/curve.h"

/* The format of a "when": MN_USE("when", "...", mn_format_when). */
extern const mn_format mn_format_when;
extern const mn_format mn_format_condition; /* Of one of its members. */

/* A number, found once in the character that names it. An actor whose other half was swapped in finds it by name. */
typedef struct mn_number {
    const mien_character *character;
    const char *text;
    float (*get)(const mn_actor *actor, uint32_t index); /* NULL: a signal, or not in this character. */
    mien_name name;
    uint32_t index;
    mn_feature_id feature;
    bool own; /* Of whatever holds the `when`, and so the same after any swap. */
} mn_number;

/* From a `resolve` hook. An unknown name fails the load, unless the character has no feelings or no model: the half
 * that a swap brings may have it, so that is a warning. */
bool mn_number_find(mn_load *load, const mien_character *character, const char *text, mn_where where,
                    mn_number *number);
/* As the actor has it now; its `get` is NULL for a signal, or if it has none. */
mn_number mn_number_of(const mn_actor *actor, mien_name name);
float mn_number_by_name(const mn_actor *actor, mien_name name);

/* 0 if the actor has no such number. Safe on any thread, for the actor that is thinking. */
static inline float mn_number_get(const mn_actor *actor, const mn_number *number) {
    if ((actor->mind != number->character || actor->body != number->character) && !number->own)
        return mn_number_by_name(actor, number->name);
    return number->get ? number->get(actor, number->index) : mien_actor_signal(actor->world, actor->id, number->name);
}

typedef enum mn_condition_kind { MN_AT_LEAST, MN_AT_MOST, MN_BETWEEN, MN_EXACTLY, MN_BY_CURVE } mn_condition_kind;

/* Passes from `low` to `high`, with a strength of (value - origin) x slope, up to 1. A gate's slope is 0. */
typedef struct mn_condition {
    const mien_curve *curve; /* If not NULL, this gives the strength. */
    uint32_t number;         /* Its place among the numbers of whatever holds it. */
    float low, high, origin, slope;
    mn_condition_kind kind;
} mn_condition;

/* What a number's rounding can make of a curve's 0. */
#define MN_CURVE_ZERO 1e-5f

/* One member of a "when". With `unit`, the number runs from 0 to 1, and a bound outside that fails the load. */
bool mn_condition_read(mn_load *load, const mn_json *member, bool unit, mn_condition *condition);
bool mn_condition_passes(const mn_condition *condition, float value);
/* Adds "NAME is VALUE, not at least BOUND", or its like. The first that is added becomes the cause. */
void mn_condition_explain(mien_why *why, const mn_condition *condition, const char *name, float value);

typedef struct mn_when {
    const mn_condition *conditions;
    const mn_number *numbers; /* One for each condition. */
    uint32_t count;           /* With none, it always holds. */
    float ramps;              /* How many of its conditions are not gates. */
} mn_when;

/* From a `resolve` hook. `value` may be NULL. */
bool mn_when_read(mn_load *load, const mien_character *character, const mn_json *value, mn_when *when);
/* The same for a holder with facts of its own, which hide any other numbers of those names. Members that are strings
 * are left to it. */
bool mn_when_read_own(mn_load *load, const mien_character *character, const mn_json *value, const mn_number_hooks *own,
                      mn_when *when);
/* Whether every condition passes. Bounds are inclusive. */
bool mn_when_holds(const mn_actor *actor, const mn_when *when);
/* The mean of the conditions' strengths, 0 to 1; or -1 if it does not hold. */
float mn_when_strength(const mn_actor *actor, const mn_when *when);
/* Adds each condition that fails. */
void mn_when_explain(const mn_actor *actor, const mn_when *when, mien_why *why);

#endif
