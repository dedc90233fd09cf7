/* Draws posed models with OpenGL 3.3 core, into a texture. It works in any current context: a window's, or the one
 * that render_headless_open makes. All calls are for that context's thread. stage.h draws a whole scene. */
#ifndef RENDER_H
#define RENDER_H

#include "mien/mien.h"

/* A context that needs no display, made current. */
typedef struct render_headless render_headless;
render_headless *render_headless_open(mien_error *error);
void render_headless_close(render_headless *headless);

/* What an actor may change of a material. */
typedef struct render_paint {
    float color[4], glow[4]; /* Linear. */
    float uv[4];             /* Offset, then scale. */
} render_paint;

render_paint render_paint_of(const mien_material *material);

typedef struct render_figure {
    const mien_model *model;
    mien_matrix transform;       /* Model space to world space. */
    const mien_matrix *matrices; /* By node, in model space. */
    const float *weights;        /* All the model's morph weights. */
    const render_paint *paints;  /* By material. NULL: the model's own. */
    bool scenery;                /* Shadows fall on it. */
} render_figure;

typedef struct render_vertex {
    mien_vec3 position;
    uint8_t color[4]; /* sRGB. */
} render_vertex;

typedef struct render_frame {
    const render_figure *figures; /* Neighbours of one model are drawn together, instanced. */
    uint32_t figure_count;
    const render_vertex *lines; /* In pairs, drawn over all else. */
    uint32_t line_vertex_count;
    const mien_ground *ground;         /* NULL: none. */
    mien_vec3 sky_color, ground_color; /* sRGB. */
    float grid;                        /* Metres across the ground's squares; 0 for none. */
} render_frame;

/* Looks along its -Z, with +Y up. */
typedef struct render_camera {
    mien_vec3 position;
    mien_quat rotation;
    float slope; /* The tangent of half the angle from the top of the picture to the bottom. */
    float focus; /* Metres to what matters; sets the haze and how far shadows reach. */
    float near;
} render_camera;

typedef struct render_view {
    render_camera cameras[2]; /* Side by side, if there are two. */
    int camera_count;
    int width, height;
    bool half; /* Draw at half the size, and scale up. */
} render_view;

typedef struct renderer renderer;
renderer *render_create(mien_error *error);
void render_destroy(renderer *render);

/* Models go to the GPU when first drawn, and are known by their address from then on. Call this
 * before drawing again once any of them is destroyed. */
void render_forget(renderer *render);
/* Shows a texture of the caller's, unlit, on every material of that name: a screen. Its first row is the top of the
 * picture, as in glTF. One at a time; 0 takes it off. */
void render_set_screen(renderer *render, const char *material, unsigned texture);

/* Leaves framebuffer 0 bound; changes the viewport, program, and blend, cull and depth state. */
bool render_draw(renderer *render, const render_frame *frame, const render_view *view, mien_error *error);
/* The last picture: as a texture whose first row is the bottom; or as RGBA from the top row down, `stride` bytes
 * from one row to the next. */
unsigned render_texture(const renderer *render);
void render_read(const renderer *render, uint8_t *pixels, size_t stride);

#endif
