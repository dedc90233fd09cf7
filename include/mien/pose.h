/* Poses straight from a model's clips, for an engine that keeps its own clocks and blend logic.
 *
 * But for those that create something, these calls need no world, keep no state and allocate nothing: they write only
 * the caller's buffers, and may run on any number of threads at once. Results are bit-identical on every platform.
 * Arrays of transforms and matrices are by the file's node index, need no special alignment, and do not overlap.
 * `capacity` is how many items an array holds; if it is too small, the call gives MIEN_ERROR_ARGUMENT. A call that
 * fails has written no output. */
#ifndef MIEN_POSE_H
#define MIEN_POSE_H

#include "model.h"

typedef enum mien_track_path {
    MIEN_TRACK_TRANSLATION = 0,
    MIEN_TRACK_ROTATION = 1,
    MIEN_TRACK_SCALE = 2
} mien_track_path;
typedef enum mien_keys { MIEN_KEYS_LINEAR = 0, MIEN_KEYS_STEP = 1, MIEN_KEYS_CUBIC = 2 } mien_keys;

/* The keyframes of one part of one node's local transform in one clip, as glTF defines them. */
typedef struct mien_track {
    const float *times; /* Seconds, 0 or more, never falling. */
    const float
        *values;        /* Three a key, or x, y, z and w for a rotation. CUBIC has in-tangent, value and out-tangent. */
    uint32_t key_count; /* 1 or more. */
    uint32_t clip, node;
    mien_track_path path;
    mien_keys keys;
} mien_track;

/* A skeleton and its clips. Nodes and tracks may be in any order. */
typedef struct mien_model_desc {
    size_t struct_size;
    const char *const *names;      /* By node. May be NULL. */
    const int32_t *parents;        /* By node; -1 at a root. */
    const mien_transform *rest;    /* By node, relative to the parent. */
    const char *const *clip_names; /* By clip. May be NULL. */
    const mien_track *tracks;
    uint32_t node_count, clip_count, track_count;
    int32_t root; /* The node whose travel is the clips' root motion. Default -1: one named hh_root, if any. */
} mien_model_desc;

MIEN_API void mien_model_desc_init(mien_model_desc *desc, size_t size);
/* Makes a model from the host's own arrays, which are not needed afterwards. It has no meshes, and one skin of all its
 * nodes in their order, bound at rest. Release it with mien_model_destroy. */
MIEN_API mien_result mien_model_create(const mien_model_desc *desc, const mien_load_desc *load_desc, mien_model **model,
                                       mien_error *error);

/* The character's model, but with all the character's clips, imported and edited ones too, in the order of
 * MIEN_LIST_CLIPS. A mask made for either serves both. The character owns it. NULL if it has no model. */
MIEN_API const mien_model *mien_character_model_with_clips(const mien_character *character);

/* A bone mask: a layer's weight for each node of one model. Immutable; the model must outlive it. */
typedef struct mien_mask mien_mask;

/* The subtree from the node `branch`, that node included; or all nodes, for -1. `node_weights`, if not NULL, has a
 * weight from 0 to 1 for each of the model's nodes, which counts inside the subtree. Of `desc`, only the allocator
 * is used. */
MIEN_API mien_result mien_mask_create(const mien_model *model, int32_t branch, const float *node_weights,
                                      const mien_load_desc *desc, mien_mask **mask, mien_error *error);
MIEN_API void mien_mask_destroy(mien_mask *mask);

#define MIEN_REST_POSE (-1)

/* A clip at one time. The root motion of its hh_root is removed, and nodes that it does not animate take their rest
 * pose. */
typedef struct mien_pose_source {
    int32_t clip; /* Its index in the model, or MIEN_REST_POSE. */
    float time;   /* Seconds on the file's timeline; clamped to the clip's first and last keyframe. */
    float weight; /* 0 or more; a layer's weights are normalised. */
} mien_pose_source;

typedef enum mien_pose_blend {
    MIEN_POSE_OVERRIDE = 0, /* Blends from the pose below toward the layer's. */
    MIEN_POSE_ADDITIVE = 1  /* Adds each source's difference from its own first keyframe. */
} mien_pose_blend;

/* A layer's sources are blended, with rotations along the shortest path. The result is applied over the layers before
 * it, or over the rest pose. A layer whose sources have no weight does nothing. */
typedef struct mien_pose_layer {
    const mien_pose_source *sources;
    const mien_mask *mask; /* NULL: every node. */
    uint32_t source_count;
    float weight; /* 0 to 1. */
    mien_pose_blend blend;
} mien_pose_layer;

/* One call takes this many layers, and this many sources in all; more is MIEN_ERROR_LIMIT. */
#define MIEN_POSE_MAX_LAYERS 32
#define MIEN_POSE_MAX_SOURCES 128

/* The bytes of working memory that mien_pose_sample needs for this model. Any alignment will do, and its contents
 * never matter, so one buffer for each thread serves all characters. It may differ between releases. */
MIEN_API size_t mien_pose_scratch_size(const mien_model *model);

/* Writes each node's transform relative to its parent to `locals`, and its matrix in model space to `matrices`.
 * Either may be NULL, which saves its cost. With no layers, this is the rest pose. */
MIEN_API mien_result mien_pose_sample(const mien_model *model, const mien_pose_layer *layers, uint32_t layer_count,
                                      mien_transform *locals, mien_matrix *matrices, uint32_t capacity, void *scratch,
                                      size_t scratch_size);

/* Writes the weights of one node's morph targets, in the file's order. A source that does not animate them leaves
 * what lies below it: lower layers, or the file's defaults. `count`, which may be NULL, is set to the number of
 * targets even when `capacity` is too small for them. */
MIEN_API mien_result mien_pose_weights(const mien_model *model, const mien_pose_layer *layers, uint32_t layer_count,
                                       uint32_t node, float *weights, uint32_t capacity, uint32_t *count);

/* Blends `locals` toward `other` by `weight`, 0 to 1, under a mask that may be NULL. With a `reference`, it instead
 * adds that much of the difference from `reference` to `other`. It blends as a layer does. */
MIEN_API mien_result mien_pose_mix(const mien_model *model, mien_transform *locals, const mien_transform *other,
                                   const mien_transform *reference, const mien_mask *mask, float weight,
                                   uint32_t capacity);

/* How a clip's root moves from one time to another, which may be earlier: in the model's axes, turned with the root as
 * it is at `from`. Times are clamped to the clip, unless it is to `loop`: then they may be any number of laps apart.
 * The yaw is from -pi to pi. */
MIEN_API mien_result mien_pose_root_motion(const mien_model *model, uint32_t clip, double from, double to, bool loop,
                                           mien_place *motion);

/* Model-space matrices from local transforms, which the caller may have changed. */
MIEN_API mien_result mien_pose_compose(const mien_model *model, const mien_transform *locals, mien_matrix *matrices,
                                       uint32_t capacity);

/* From the model-space `matrices` of all nodes, writes a skin's matrices (model space x inverse bind) to `skinning`,
 * in that skin's own joint order. `capacity` is that of `skinning`. */
MIEN_API mien_result mien_pose_skin(const mien_model *model, uint32_t skin, const mien_matrix *matrices,
                                    mien_matrix *skinning, uint32_t capacity);

#endif
