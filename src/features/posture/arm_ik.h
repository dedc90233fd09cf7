/* Two-bone IK for placed hands, which keeps wrists and elbows out of the head and the trunk. */
#ifndef MN_POSTURE_ARM_IK_H
#define MN_POSTURE_ARM_IK_H

#include "features/posture/posture.h"

typedef struct mn_body_frame {
    mien_vec3 origin;
    float unused; /* SIMD loads four floats. */
    mien_quat turn;
} mn_body_frame;

/* The body as a key bends it. Frames but the first are within the chest's. */
typedef struct mn_body_figure {
    mn_body_frame chest, solids[MN_PART_SOLIDS];
    mn_body_frame shoulders[2]; /* Origins only; the right one is mirrored. */
} mn_body_figure;

/* Finds all but its shoulders. */
void mn_body_find_figure(const mn_body_moment *moment, mn_body_figure *figure);
/* Writes the bones of the state's `solved`, from its `hands`, for two sides, which may be the same. */
void mn_body_solve_arms(const mn_body_moment *moment, const mn_body_figure *figure, uint32_t first, uint32_t last);

#endif
