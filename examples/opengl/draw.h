/* The host's renderer: OpenGL 3.3, vertex colours, morphs on the processor and skinning in the shader. */
#ifndef DRAW_H
#define DRAW_H

#include <mien/mien.h>

/* False if the shaders do not compile. */
bool draw_open(void);
/* Clears the picture, and looks down on a point from a little way off. */
void draw_begin(int width, int height, mien_vec3 target);
/* A lawn of this radius, inside a paved square. */
void draw_garden(float (*height)(float x, float z), float radius);
void draw_actor(const mien_world *world, mien_actor actor);

#endif
