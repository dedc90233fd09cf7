/* A ragdoll while it is being read or fitted. */
#ifndef MN_RAGDOLL_RAGDOLL_PLAN_H
#define MN_RAGDOLL_RAGDOLL_PLAN_H

#include "features/ragdoll/ragdoll.h"

#define MN_WATER 1000.0f /* kg/m³ */

typedef struct mn_ragdoll_plan {
    const mien_model *model;
    const mn_clip *clips;
    uint32_t clip_count;
    mn_articulation_plan articulation;
    uint32_t nodes[MN_MOST_BODIES];
    int16_t *owners; /* By node: its own body or -1; after mn_ragdoll_plan_spread, the nearest at or above it. */
} mn_ragdoll_plan;

static inline mien_vec3 mn_rest_position(const mn_skeleton *skeleton, uint32_t node) {
    return mn_matrix_position(&skeleton->rest_matrices[node]);
}

/* The body of the nearest node above, or -1. */
int32_t mn_ragdoll_plan_above(const mn_ragdoll_plan *plan, uint32_t node);
/* Adds a body, and a locked joint to its parent unless it is the first. There must be room. */
uint32_t mn_ragdoll_plan_add(mn_ragdoll_plan *plan, uint32_t node, uint32_t parent);
void mn_ragdoll_plan_spread(mn_ragdoll_plan *plan);

/* Fills an empty plan from the model. `json` may have "ignore" and "wings". */
bool mn_ragdoll_fit(mn_load *load, const mn_json *json, mn_ragdoll_plan *plan);

#endif
