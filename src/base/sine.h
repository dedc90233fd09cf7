/* The series behind mn_sincosf, for a loop that cannot afford a call. */
#ifndef MN_BASE_SINE_H
#define MN_BASE_SINE_H

/* Radians, to either side of 0, within which they hold. */
#define MN_NEAR_ZERO 0.78f

static inline float mn_sine_near_zero(float x) {
    float z = x * x;
    return x + x * z * (-1.0f / 6 + z * (1.0f / 120 + z * (-1.0f / 5040 + z * (1.0f / 362880))));
}

static inline float mn_cosine_near_zero(float x) {
    float z = x * x;
    return 1 + z * (-0.5f + z * (1.0f / 24 + z * (-1.0f / 720 + z * (1.0f / 40320))));
}

#endif
