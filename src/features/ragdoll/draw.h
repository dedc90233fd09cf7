/* Debug drawing through the host's pens. All is in world space. */
#ifndef MN_RAGDOLL_DRAW_H
#define MN_RAGDOLL_DRAW_H

#include "features/ragdoll/ragdoll.h"

static inline void mn_draw_line(const mien_debug_draw *draw, mien_vec3 from, mien_vec3 to, uint32_t color) {
    draw->line(draw->user, &from, &to, color);
}

/* The points center + x cos(angle) + y sin(angle), over a range of angles. */
void mn_draw_arc(const mien_debug_draw *draw, mien_vec3 center, mien_vec3 x, mien_vec3 y, float from, float to,
                 uint32_t color);
/* These fall back on lines where the host has no pen for them. */
void mn_draw_capsule(const mien_debug_draw *draw, mien_vec3 from, mien_vec3 to, float radius, uint32_t color);
void mn_draw_box(const mien_debug_draw *draw, const mien_box *box, uint32_t color);

/* `frame` takes model space to the world. */
void mn_draw_bones(const mien_debug_draw *draw, const mn_pose *pose, const mien_transform *frame);
/* Shapes, contacts and limits, as draw->show asks, from the pose. */
void mn_doll_draw(const mn_doll *doll, const mien_debug_draw *draw);

#endif
