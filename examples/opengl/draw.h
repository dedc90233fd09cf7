/* The host's renderer: OpenGL 3.3, vertex colours, morphs on the processor and skinning in the shader. */
#ifndef DRAW_H
#define DRAW_H

#include <SDL.h>
#include <mien/mien.h>

/* NULL if there is no OpenGL 3.3, or if the shaders do not compile. */
SDL_Window *draw_open_window(const char *title);
/* Writes what has been drawn as a BMP picture. */
bool draw_save(SDL_Window *window, const char *path);
/* Clears the picture, and looks down on a point from that many metres off. */
void draw_begin(int width, int height, mien_vec3 target, float distance);
/* `color` is linear RGBA. */
void draw_box(mien_vec3 center, mien_vec3 half_size, const float *color);
/* A lawn of this radius, inside a paved square. */
void draw_garden(float (*height)(float x, float z), float radius);
void draw_actor(const mien_world *world, mien_actor actor);

#endif
