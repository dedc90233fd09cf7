/* A loaded glTF or VRM model. */
#ifndef MN_MODEL_H
#define MN_MODEL_H

#include "anim/clip.h"
#include "data/file.h"
#include "mien/world.h"

typedef struct mn_skin {
    const uint32_t *joints;
    const mien_matrix *inverse_binds; /* Identities if the file has none. */
    uint32_t count;
} mn_skin;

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

struct mien_model {
    mn_arena memory; /* Empty when a character owns the model. */
    const char *path;
    mn_skeleton skeleton;
    const mn_skin *skins;
    uint32_t skin_count;
    mn_morphs morphs;
    const mn_clip *clips;
    mn_names clip_names;
    const mn_raw_clip *raw_clips; /* One for each clip; valid only until the load ends. */
    float facing;                 /* The yaw that turns the model to face +Z: pi for VRM 0.x, else 0. */
};

mien_model *mn_model_read(mn_load *load, const char *path, mn_where named_at);
mien_model *mn_model_parse(mn_load *load, const char *path, mn_bytes bytes);

#endif
