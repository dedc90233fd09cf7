/* The mood wheel. Its angles are in degrees, from 0 to under 360. */
#ifndef MN_DIRECTOR_WHEEL_H
#define MN_DIRECTOR_WHEEL_H

#include "base/random.h"
#include "features/director/observer.h"

enum { MN_MOOD_MEMORY = 8 };

typedef struct mn_mood {
    float angle;
    mien_vec3 color;
    float *feelings; /* One for each of the wheel's. */
} mn_mood;

typedef struct mn_pull {
    float to, strength;
} mn_pull;

typedef struct mn_wheel {
    mn_names names, feeling_names;
    mn_mood *moods; /* At least one. */
    mien_name *feelings;
    mn_pull pulls[MN_ATTITUDES];
    float start, drift, flips; /* The last is in a second. */
    uint32_t memory, too_many;
} mn_wheel;

MN_FLAT_BEGIN
typedef struct mn_wheel_state {
    float history[MN_MOOD_MEMORY]; /* The first is the mood now. */
} mn_wheel_state;
MN_FLAT_END

/* Between two neighbouring moods. Each shows alone over most of its angles. */
typedef struct mn_mood_blend {
    const mn_mood *nearest, *other;
    float share; /* Of the other: up to a half. */
} mn_mood_blend;

/* `section` may be NULL. */
bool mn_wheel_read(mn_load *load, const mn_json *section, mn_wheel *wheel);
/* A mood's name or an angle. Leaves `angle` alone if `value` is NULL. */
bool mn_wheel_read_angle(mn_load *load, const mn_wheel *wheel, const mn_json *value, float *angle);

float mn_wheel_wrap(float angle);
/* The short way from one angle to another: -180 to 180. */
float mn_wheel_between(float from, float to);
mn_mood_blend mn_wheel_blend(const mn_wheel *wheel, float angle);

/* As if it had always been there. */
void mn_wheel_set(mn_wheel_state *state, float angle);
/* Finds the next mood, after an action of `seconds` with these pulls. */
void mn_wheel_turn(const mn_wheel *wheel, mn_wheel_state *state, const mn_pull *pulls, uint32_t count, double seconds,
                   mn_random *random);

#endif
