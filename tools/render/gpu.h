/* The renderer's insides. */
#ifndef RENDER_GPU_H
#define RENDER_GPU_H

#include <epoxy/gl.h>
#include <string.h>

#include "base/memory.h"
#include "base/vector.h"
#include "list.h"
#include "render.h"

/* ---- programs.c ---- */

/* A program is known by its features, and compiled when first used. */
enum {
    GPU_SKINNED = 1 << 0,
    GPU_MORPHED = 1 << 1,
    GPU_TEXTURED = 1 << 2,
    GPU_GLOW_TEXTURED = 1 << 3,
    GPU_MASKED = 1 << 4,
    GPU_FLAT = 1 << 5,
    GPU_SHADOWED = 1 << 6,
    GPU_CASTER = 1 << 7,
    GPU_SCREEN = 1 << 8,
    GPU_FEATURE_COUNT = 9,
    GPU_GROUND = 1 << GPU_FEATURE_COUNT,
    GPU_GROUND_CASTER,
    GPU_BLUR,
    GPU_LINES,
    GPU_PROGRAM_COUNT
};

enum { GPU_UNIT_COLOR, GPU_UNIT_GLOW, GPU_UNIT_SHADOW, GPU_UNIT_INSTANCES, GPU_UNIT_DELTAS };

/* The uniform block that all programs share, as std140 lays it out. */
typedef struct gpu_globals {
    float clip[4][4];     /* World space to clip space, by rows. */
    mien_matrix to_light; /* World space to the shadow map's 0..1. */
    float eye[4];
    float key[4];    /* Toward the main light. */
    float sky[4];    /* sRGB. */
    float ground[4]; /* sRGB, and squares to the metre. */
    float haze[4];   /* Its centre, and 1 / its radius. */
    float shadow[4]; /* The first is the shadow map's depth, in widths of its blur. */
} gpu_globals;

/* Makes it current. 0 if it does not compile, which sets the renderer's error. */
GLuint gpu_use(renderer *render, unsigned program);
void gpu_bind_texture(unsigned unit, GLenum kind, GLuint texture);

/* ---- upload.c ---- */

typedef struct gpu_primitive {
    const mien_primitive *source;
    GLuint vertex_array, buffer, delta_buffer, deltas;
    bool morphs_normals;
} gpu_primitive;

/* One primitive at one node. Offsets are in texels of an instance's record. */
typedef struct gpu_part {
    const gpu_primitive *primitive;
    const mien_material *material;
    int32_t matrices_at, paint_at, morphs_at;
    unsigned features;
    bool mirrored;
} gpu_part;

/* An instance's record is: each skin's matrices; each material's paint; then for each node with a mesh, its matrix
 * and a list of the morph targets in use. */
typedef struct gpu_model {
    struct gpu_model *next;
    const mien_model *model;
    mn_arena memory;
    gpu_primitive **primitives; /* By mesh; NULL until it is used. Each list ends with one that has no source. */
    gpu_part *parts;
    uint32_t part_count, mesh_count, image_count;
    GLuint *images;
    int32_t *skins_at, *nodes_at, paints_at, record_size;
    float padding; /* How far the mesh reaches from its nodes. */
} gpu_model;

enum { GPU_MATRIX_TEXELS = 3, GPU_PAINT_TEXELS = 3 };

const gpu_model *gpu_model_of(renderer *render, const mien_model *model);
void gpu_model_destroy(gpu_model *model);
/* What a primitive with no material has; it comes after the model's own. */
extern const mien_material gpu_plain_material;

/* ---- figures.c ---- */

typedef struct gpu_box {
    mien_vec3 low, high;
} gpu_box;

static inline mien_vec3 gpu_axis(int axis) { return mn_vec3(axis == 0 ? 1 : 0, axis == 1 ? 1 : 0, axis == 2 ? 1 : 0); }
void gpu_box_add(gpu_box *box, mien_vec3 p, float radius);

typedef struct gpu_batch {
    const gpu_model *model;
    size_t first_texel;
    GLsizei count;
    bool scenery;
} gpu_batch;

typedef enum gpu_pass { GPU_PASS_ACTOR_SHADOWS, GPU_PASS_SCENERY_SHADOWS, GPU_PASS_SOLID, GPU_PASS_BLENDED } gpu_pass;

/* Uploads the figures that the camera can see, and finds the box around those that cast shadows. */
bool gpu_figures_prepare(renderer *render, const render_frame *frame, const render_camera *camera, float aspect);
void gpu_figures_draw(renderer *render, gpu_pass pass);

/* ---- terrain.c ---- */

typedef struct gpu_terrain {
    GLuint vertex_array, buffers[2];
    render_list vertices, indices;
    size_t box_indices; /* The boxes come first. */
} gpu_terrain;

/* Builds what lies inside the haze, and adds the boxes there to the casters. `ground` may be NULL. */
bool gpu_terrain_prepare(renderer *render, const mien_ground *ground);
void gpu_terrain_draw(renderer *render);
void gpu_terrain_cast(renderer *render);
void gpu_terrain_destroy(gpu_terrain *terrain);

/* ---- targets.c ---- */

typedef struct gpu_target {
    GLuint framebuffer, color, depth;
    int width, height, samples;
} gpu_target;

/* Binds it, at that size. With samples, `color` is a renderbuffer, else a texture. */
bool gpu_target_bind(renderer *render, gpu_target *target, int width, int height, int samples, GLenum format);
void gpu_target_copy(const gpu_target *from, const gpu_target *to);
void gpu_target_destroy(gpu_target *target);

/* ---- shadows.c ---- */

/* Draws the shadow map for the prepared figures, and sets the globals that read it. */
bool gpu_shadows_draw(renderer *render);

/* ---- render.c ---- */

struct renderer {
    GLuint programs[GPU_PROGRAM_COUNT];
    GLuint globals_buffer, instance_buffer, instances, line_array, line_buffer, empty_array;
    GLuint samplers[2];
    gpu_globals globals;
    gpu_target drawn, resolved, enlarged, shadows, blurred;
    const gpu_target *picture;
    gpu_terrain terrain;
    gpu_model *models;
    render_list batches, texels;
    gpu_box casters;
    float caster_size; /* Of the largest actor. */
    mien_name screen_material;
    GLuint screen;
    mien_error error;
};

void gpu_send_globals(const renderer *render);
/* Whether a buffer texture can be that long; and filling one. */
bool gpu_check_texels(renderer *render, size_t count);
void gpu_send_texels(unsigned unit, GLuint texture, GLuint buffer, const void *texels, size_t count);
/* OpenGL takes an offset into a buffer as a pointer. */
static inline const void *gpu_offset(size_t bytes) {
    const void *pointer = NULL;
    memcpy(&pointer, &bytes, sizeof pointer);
    return pointer;
}

/* Each records the renderer's first error, and gives false. */
bool gpu_fail(renderer *render, const char *what, const char *detail);
bool gpu_out_of_memory(renderer *render);

#endif
