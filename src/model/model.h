/* A loaded glTF or VRM model. */
#ifndef MN_MODEL_MODEL_H
#define MN_MODEL_MODEL_H

#include "content/file.h"
#include "mien/model.h"
#include "model/humanoid.h"
#include "pose/clip.h"

typedef mien_skin mn_skin;

typedef struct mn_span {
    uint32_t first, count;
} mn_span;

/* The morph targets of all nodes share one array of weights. */
typedef struct mn_morphs {
    uint32_t weight_count;
    const float *defaults;
    const mn_span *by_node; /* Into the weights. */
    mn_names names;         /* Each name once. */
    const mn_span *by_name; /* Into `slots`. */
    const uint32_t *slots;  /* Indices of weights. */
} mn_morphs;

/* The shape of the mesh, for fitting ragdolls and cameras: an even sample of some thousands of vertices, in model space
 * at rest, each under the node that moves it most. It is the same with and without keep_meshes. */
typedef struct mn_vertex_samples {
    const mien_vec3 *points;
    const mn_span *by_node; /* Into `points`. */
    uint32_t count;
    mien_vec3 low, high; /* The model's bounds. */
} mn_vertex_samples;

/* Grows the bounds to take in a point; or, for the first, starts them there. */
void mn_vertex_samples_enclose(mn_vertex_samples *samples, mien_vec3 point, bool first);

struct mien_model {
    mn_arena memory; /* Empty when a character owns the model. */
    const char *path;
    mn_skeleton skeleton;
    const mien_node *nodes;
    const mn_skin *skins;
    uint32_t skin_count;
    mn_morphs morphs;
    const mn_clip *clips;
    mn_names clip_names;
    const mn_raw_clip *raw_clips; /* One for each clip; valid only until the load ends. */
    /* A baked file's character may have clips of its own, which follow the model's in `clips`. A raw clip has no tracks
     * until mn_model_raw_clip. */
    mn_names baked_clip_names;
    mn_bytes baked_file;                  /* As much of it as the model keeps. */
    const struct mn_baked_sources *baked; /* By clip, until the load ends. NULL unless it is baked. */
    float facing;                         /* The yaw that turns the model to face +Z: pi for VRM 0.x, else 0. */
    mn_vertex_samples vertex_samples;
    mn_humanoid humanoid;
    const struct mn_vrm *vrm; /* NULL unless it is a VRM or a VRM animation. */

    const mien_material *materials; /* These two are there without keep_meshes too. */
    mn_names material_names;
    const mien_mesh *meshes;
    const mien_image *images;
    uint32_t mesh_count, image_count;
    bool keeps_meshes;
};

/* Applies the keys of mn_format_model_body. */
bool mn_model_adjust(mn_load *load, mien_model *model, const mn_json *body);

/* A clip by its name or as "#3", a baked character's too. The first gives -1; the second also fails the load, with a
 * suggestion. */
int32_t mn_model_find_clip(const mien_model *model, const char *name);
int32_t mn_model_require_clip(mn_load *load, const mien_model *model, const char *name, mn_where where);

#endif
