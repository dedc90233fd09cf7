/* The pose path: clips as compressed keyframes, and the stateless kernels that sample, blend and compose them. */
#ifndef MN_POSE_POSE_H
#define MN_POSE_POSE_H

#include "pose/raw_clip.h"

/* A clip's transforms and morph weights, laid out for one skeleton. */
typedef struct mn_keyframes mn_keyframes;
/* A weight for each node, laid out for one skeleton. */
typedef struct mn_mask mn_mask;

const mn_keyframes *mn_keyframes_build(mn_load *load, const mn_skeleton *skeleton, const mn_raw_clip *raw);
size_t mn_keyframes_bytes(const mn_keyframes *frames);
/* The weights are clamped to 0..1. */
const mn_mask *mn_mask_build(mn_load *load, const mn_skeleton *skeleton, const float *node_weights);

typedef struct mn_pose_source {
    const mn_keyframes *frames; /* NULL: the rest pose. */
    float time;                 /* On the file's timeline; clamped. */
    float weight;               /* Above 0; a layer's weights add up to 1. */
} mn_pose_source;

/* Its sources are blended, then laid over the layers before it, or over the rest pose. An additive layer adds
 * each source's departure from its own first key. */
typedef struct mn_pose_layer {
    const mn_pose_source *sources;
    const mn_mask *mask; /* NULL: every node. */
    uint32_t source_count;
    float weight;
    bool additive;
} mn_pose_layer;

static inline size_t mn_pose_scratch_size(const mn_skeleton *skeleton) { return skeleton->scratch_size; }

/* Either output may be NULL. `scratch` is aligned to 32 bytes; the outputs need not be. */
void mn_pose_evaluate(const mn_skeleton *skeleton, const mn_pose_layer *layers, uint32_t layer_count,
                      mien_transform *locals, mien_matrix *matrices, void *scratch);

/* The same, with more to choose. */
typedef struct mn_pose_overlay mn_pose_overlay;
typedef struct mn_pose_job {
    const mn_skeleton *skeleton;
    const mn_pose_layer *layers, *end; /* `end` is past the top layer. */
    mien_transform *locals;
    mien_matrix *matrices;
    void *scratch;
    const mn_pose_overlay *overlay; /* To lay on the layers (overlay.h), or NULL. */
    bool fewer_bones;               /* The layers do not turn the small bones at the tips. */
} mn_pose_job;

void mn_pose_run(const mn_pose_job *job);

/* Lays the layers' morph animation over `weights`, which the caller has set to the model's defaults. */
void mn_pose_weights(const mn_pose_layer *layers, uint32_t layer_count, float *weights);

/* The same for one node's `weights` alone. */
void mn_pose_node_weights(const mn_pose_layer *layers, uint32_t layer_count, uint32_t node, float *weights);

/* A pose being worked on. Whoever changes a local transform brings the matrices up to date. */
typedef struct mn_pose {
    const mn_skeleton *skeleton;
    mien_transform *locals;
    mien_matrix *matrices; /* Model space. */
} mn_pose;

/* Room for a pose, for as long as the load lasts. */
bool mn_scratch_pose(mn_load *load, const mn_skeleton *skeleton, mn_pose *pose);

/* Recomputes the matrices of all nodes, or of one subtree, from the locals. */
void mn_pose_compose(const mn_pose *pose);
void mn_pose_compose_branch(const mn_pose *pose, uint32_t node);
/* Or of some nodes, each listed after any of its ancestors. One call for many is cheaper than a call for each. */
void mn_pose_compose_nodes(const mn_pose *pose, const uint32_t *nodes, uint32_t count);

/* out[i] = matrices[joints[i]] x inverse_binds[i]. */
void mn_pose_skin(const mn_skeleton *skeleton, const mien_matrix *matrices, const uint32_t *joints,
                  const mien_matrix *inverse_binds, uint32_t count, mien_matrix *out);

/* The kernels that run here, fastest first: "avx2", "sse2", "neon", "wasm" or "plain". NULL past the end. */
const char *mn_pose_kernel_name(uint32_t index);
/* The longest side of the box around the joints at rest. */
float mn_skeleton_size(const mn_skeleton *skeleton);
/* Of the kernel that a skeleton uses: 4 or 8. */
uint32_t mn_pose_lane_count(const mn_skeleton *skeleton);
/* For tests and benchmarks, while no other thread uses the skeleton. False if that kernel does not run here. */
bool mn_pose_use_kernel(const mn_skeleton *skeleton, const char *name);

#endif
