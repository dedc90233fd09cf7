/* Debug drawing through the host's callbacks, for the features' draw hooks. All is in world space. */
#ifndef MN_CORE_DRAW_H
#define MN_CORE_DRAW_H

#include "core/feature.h"

static inline void mn_draw_line(const mien_debug_draw *draw, mien_vec3 from, mien_vec3 to, uint32_t color) {
    draw->line(draw->user, &from, &to, color);
}

/* `frame` takes the actor's model space to the world. */
static inline mien_vec3 mn_draw_node_point(const mn_actor *actor, const mien_matrix *frame, uint32_t node) {
    return mn_matrix_point(frame, mn_matrix_position(&actor->pose.matrices[node]));
}

/* The points center + x cos(angle) + y sin(angle), over a range of angles. */
void mn_draw_arc(const mien_debug_draw *draw, mien_vec3 center, mien_vec3 x, mien_vec3 y, float from, float to,
                 uint32_t color);

/* These fall back on lines where the host has no pen for them. */
void mn_draw_capsule(const mien_debug_draw *draw, mien_vec3 from, mien_vec3 to, float radius, uint32_t color);

void mn_draw_box(const mien_debug_draw *draw, const mien_box *box, uint32_t color);

/* A ring that lies on a surface, with its normal. */
void mn_draw_ring(const mien_debug_draw *draw, mien_vec3 at, mien_vec3 normal, float radius, uint32_t color);

#endif
