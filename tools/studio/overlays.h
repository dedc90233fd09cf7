/* The lines that the studio draws over a scene, beyond those of mien_actor_draw. */
#ifndef STUDIO_OVERLAYS_H
#define STUDIO_OVERLAYS_H

#include "studio/studio.h"

/* Onto the gathered stage. */
void overlays_draw(studio *app);
void overlay_line(stage *onto, mien_vec3 from, mien_vec3 to, uint32_t color);
void overlay_ring(stage *onto, mien_vec3 center, mien_vec3 normal, float radius, uint32_t color);

#endif
