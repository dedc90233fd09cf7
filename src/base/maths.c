#include "base/maths.h"

#include "base/sine.h"

#include <stdint.h>
#include <string.h>

#define LN_2 0.69314718055994530942

/* sin(x + quarters x pi/2). pi/2 is taken off in two pieces, the first with few enough bits to multiply exactly. */
static double sine_after_quarters(double x, int quarters) {
    if (!(fabs(x) < 1e6)) x = fabs(x) < 1e300 ? fmod(x, 2 * MN_PI) : 0;
    double turns = floor(x * (2 / MN_PI) + 0.5);
    double rest = (x - turns * 1.5707963267341256) - turns * 6.077100506506192e-11;
    unsigned quadrant = (unsigned)((int)turns + quarters) & 3U;
    double sum = 1;
    for (int power = quadrant & 1U ? 18 : 19; power > 1; power -= 2)
        sum = 1 - sum * rest * rest / (power * (power - 1));
    if (!(quadrant & 1U)) sum *= rest;
    return quadrant & 2U ? -sum : sum;
}

double mn_sin(double x) { return sine_after_quarters(x, 0); }
double mn_cos(double x) { return sine_after_quarters(x, 1); }

/* x + x^3/3 + x^5/5 + ..., with x^2 given apart so that its sign chooses atan or atanh. */
static double odd_series(double x, double squared) {
    double sum = 0;
    for (int power = 25; power > 0; power -= 2) sum = sum * squared + 1.0 / power;
    return sum * x;
}

double mn_atan2(double y, double x) {
    double across = fabs(x), up = fabs(y);
    if (!(across + up > 0)) return 0;
    double tangent = up > across ? across / up : up / across;
    for (int halving = 0; halving < 2; halving++) tangent /= 1 + sqrt(1 + tangent * tangent);
    double angle = 4 * odd_series(tangent, -tangent * tangent);
    if (up > across) angle = MN_PI / 2 - angle;
    if (x < 0) angle = MN_PI - angle;
    return y < 0 ? -angle : angle;
}

double mn_exp2(double x) {
    if (!(x > -1022)) return 0;
    if (x > 1023) x = 1023;
    int whole = (int)(x + 1024.5) - 1024;
    /* The series of exp, in three parts that do not wait for each other. */
    double r = (x - whole) * LN_2, r4 = (r * r) * (r * r), power;
    double low = 1 + r * (1.0 / 2 + r * (1.0 / 6 + r * (1.0 / 24)));
    double middle = 1.0 / 120 + r * (1.0 / 720 + r * (1.0 / 5040 + r * (1.0 / 40320)));
    double high = 1.0 / 362880 + r * (1.0 / 3628800 + r * (1.0 / 39916800 + r * (1.0 / 479001600)));
    double sum = 1 + r * (low + r4 * (middle + r4 * high));
    uint64_t bits = (uint64_t)(whole + 1023) << 52;
    memcpy(&power, &bits, sizeof power);
    return sum * power;
}

double mn_log2(double x) {
    if (!(x > 1e-307)) return -1022;
    uint64_t bits;
    memcpy(&bits, &x, sizeof bits);
    int exponent = (int)(bits >> 52) - 1023;
    bits = (bits & 0xFFFFFFFFFFFFFU) | (uint64_t)1023 << 52;
    memcpy(&x, &bits, sizeof x);
    if (x > 1.4142135623730951) {
        x /= 2;
        exponent++;
    }
    double ratio = (x - 1) / (x + 1);
    return exponent + odd_series(ratio, ratio * ratio) * (2 / LN_2);
}

void mn_sincosf(float x, float *sine, float *cosine) {
    if (fabsf(x) < MN_NEAR_ZERO) {
        *sine = mn_sine_near_zero(x);
        *cosine = mn_cosine_near_zero(x);
        return;
    }
    if (!(fabsf(x) < 1e3f)) x = mn_wrap_angle(x);
    int turns = (int)(x * (2 / MN_PIF) + (x < 0 ? -0.5f : 0.5f));
    float rest = (float)((double)x - turns * (MN_PI / 2)), s = mn_sine_near_zero(rest), c = mn_cosine_near_zero(rest);
    unsigned quadrant = (unsigned)turns & 3U;
    float up = quadrant & 1U ? c : s, across = quadrant & 1U ? -s : c;
    *sine = quadrant & 2U ? -up : up;
    *cosine = quadrant & 2U ? -across : across;
}

float mn_atan2f(float y, float x) {
    float across = fabsf(x), up = fabsf(y);
    if (!(across + up > 0)) return 0;
    float t = up > across ? across / up : up / across;
    double angle = 0;
    if (t > 0.41421356f) {
        t = (t - 1) / (t + 1);
        angle = MN_PI / 4;
    }
    float z = t * t;
    float tail = -1.0f / 7 + z * (1.0f / 9 + z * (-1.0f / 11 + z * (1.0f / 13 + z * (-1.0f / 15))));
    angle += (double)(t + t * z * (-1.0f / 3 + z * (1.0f / 5 + z * tail)));
    if (up > across) angle = MN_PI / 2 - angle;
    if (x < 0) angle = MN_PI - angle;
    return (float)(y < 0 ? -angle : angle);
}

float mn_acosf(float x) {
    x = mn_clamp(x, -1, 1);
    return mn_atan2f(sqrtf((1 - x) * (1 + x)), x);
}

float mn_wrap_angle(float angle) {
    if (fabsf(angle) <= MN_PIF) return angle;
    if (!mn_sane(angle)) return 0;
    return (float)((double)angle - 2 * MN_PI * floor((double)angle / (2 * MN_PI) + 0.5));
}

float mn_decay(double seconds, float half_life) {
    double halvings = half_life > 0 ? seconds / (double)half_life : 200;
    return halvings < 100 ? (float)mn_exp2(-halvings) : 0;
}
