/* A solid's inertia, and two solids against each other. */
#ifndef MN_SOLVER_SOLID_H
#define MN_SOLVER_SOLID_H

#include "solver/articulation.h"

/* About its own axes, for a mass of 1. */
mien_vec3 mn_solid_inertia(mn_solid shape);

/* The nearest points of two shapes' cores: what is left of each without its radius. */
void mn_solids_nearest(mn_solid a, mn_rigid at_a, mn_solid b, mn_rigid at_b, mien_vec3 *on_a, mien_vec3 *on_b);

/* The same for two segments, each from its centre - `half` to its centre + `half`. */
static inline void mn_segments_nearest(mien_vec3 center_a, mien_vec3 half_a, mien_vec3 center_b, mien_vec3 half_b,
                                       mien_vec3 *on_a, mien_vec3 *on_b) {
    mien_vec3 between = mn_sub(center_b, center_a);
    float aa = mn_dot(half_a, half_a) + 1e-18f, bb = mn_dot(half_b, half_b) + 1e-18f, ab = mn_dot(half_a, half_b);
    float along_a = mn_dot(between, half_a), along_b = mn_dot(between, half_b);
    /* The small excess picks the middle where they lie side by side. */
    float s = mn_clamp((along_a * bb - along_b * ab) / (aa * bb * 1.001f - ab * ab), -1, 1);
    float t = mn_clamp((s * ab - along_b) / bb, -1, 1);
    *on_a = mn_add_scaled(center_a, half_a, mn_clamp((t * ab + along_a) / aa, -1, 1));
    *on_b = mn_add_scaled(center_b, half_b, t);
}

#endif
