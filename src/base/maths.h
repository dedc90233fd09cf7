/* Scalar maths that gives the same bits everywhere. Of libm, only sqrt, floor, ceil, fabs and fmod are safe. */
#ifndef MN_MATHS_H
#define MN_MATHS_H

#include <math.h>
#include <stdbool.h>

#include "base/invariant.h"

#define MN_PI 3.14159265358979323846
#define MN_PIF 3.14159265358979323846f
#define MN_COUNT(array) (sizeof(array) / sizeof *(array))

/* Within a few units in the last place of a double. */
double mn_sin(double x);
double mn_cos(double x);
double mn_atan2(double y, double x);
double mn_exp2(double x);
double mn_log2(double x);

/* Faster, and within 3e-7. */
void mn_sincosf(float x, float *sine, float *cosine);
float mn_atan2f(float y, float x);
float mn_acosf(float x); /* Clamps x to -1..1. */

/* An angle brought into -pi..pi. */
float mn_wrap_angle(float angle);

/* What is left, from 1, after `seconds` of halving every `half_life`; 0 if half_life is 0. */
float mn_decay(double seconds, float half_life);

static inline float mn_min(float a, float b) { return a < b ? a : b; }
static inline float mn_max(float a, float b) { return a > b ? a : b; }
/* NaN gives `low`. */
static inline float mn_clamp(float x, float low, float high) { return mn_min(mn_max(x, low), high); }
static inline float mn_saturate(float x) { return mn_clamp(x, 0, 1); }
static inline float mn_lerp(float a, float b, float t) { return a + (b - a) * t; }
static inline float mn_smoothstep(float t) { return t * t * (3 - 2 * t); }
static inline float mn_approach(float from, float to, float most) { return mn_clamp(to, from - most, from + most); }
static inline float mn_radians(double degrees) { return (float)(degrees * (MN_PI / 180)); }
static inline double mn_degrees(float radians) { return (double)radians * (180 / MN_PI); }

/* Whether a number from outside is finite, and small enough that its square and cube are too. */
static inline bool mn_sane(double x) { return fabs(x) <= 1e9; }

#endif
