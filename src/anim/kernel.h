/* The pose kernels: kernel_body.h, compiled once for each instruction set. All give the same bits. */
#ifndef MN_KERNEL_H
#define MN_KERNEL_H

#include <string.h>

#include "anim/frames.h"
#include "base/lanes.h"
#include "base/maths.h"

typedef struct mn_kernel {
    const char *name;
    void (*evaluate)(const mn_skeleton *skeleton, const mn_pose_layer *layers, uint32_t layer_count,
                     mien_transform *locals, mien_matrix *matrices, void *scratch);
    /* The `count` nodes from place `first` of the skeleton's order. */
    void (*compose)(const mn_pose *pose, uint32_t first, uint32_t count);
    void (*skin)(const mien_matrix *matrices, const uint32_t *joints, const mien_matrix *inverse_binds, uint32_t count,
                 mien_matrix *out);
} mn_kernel;

extern const mn_kernel mn_plain_kernel, mn_sse2_kernel, mn_avx2_kernel, mn_neon_kernel, mn_wasm_kernel;

/* The fastest that runs here; or, in a build with -DMIEN_KERNEL=sse2 or the like, that one. */
const mn_kernel *mn_kernel_best(void);

/* One evaluation under way. */
typedef struct mn_pose_work {
    const mn_layout *layout;
    mn_scratch_plan scratch;
    /* Past these, all is at rest. */
    uint32_t rotation_groups, vector_groups[MN_VECTOR_KINDS];
} mn_pose_work;

/* What is done with sampled rotations. */
typedef enum mn_fold_kind {
    MN_FOLD_SET, /* They replace what is there, times the weight. */
    MN_FOLD_ADD, /* They are added at the weight, in the nearer hemisphere. */
    MN_FOLD_OVER /* What is there moves toward them by the weight times the mask. */
} mn_fold_kind;

typedef struct mn_fold {
    mn_group_quats *into;
    const float *mask;
    uint32_t first_group, end_group;
    float weight;
} mn_fold;

/* Keeps a zero quaternion from dividing by zero, and is lost in the sum for any other. */
#define MN_TINY 1e-30f

#define MN_EACH_BLOCK(lane) MN_UNROLL for (size_t lane = 0; (lane) < MN_GROUP; (lane) += MN_LANE_COUNT)
#define MN_EACH_OF_FOUR(i) MN_UNROLL for (size_t i = 0; (i) < 4; (i)++)
#define MN_KERNEL_INLINE MN_LANE_TARGET MN_ALWAYS_INLINE
#define MN_KERNEL_FUNCTION MN_LANE_TARGET static

/* Each kernel has its own of these. A block is the slots of a group that fit in the lanes at once. */
#define mn_block_load MN_LANES(block_load)
#define mn_block_store MN_LANES(block_store)
#define mn_block_dot MN_LANES(block_dot)
#define mn_block_length MN_LANES(block_length)
#define mn_block_normalize MN_LANES(block_normalize)
#define mn_block_multiply MN_LANES(block_multiply)
#define mn_block_fold MN_LANES(block_fold)
#define mn_block_sample_packed MN_LANES(block_sample_packed)
#define mn_block_sample_floats MN_LANES(block_sample_floats)
#define mn_block_slerp_weight MN_LANES(block_slerp_weight)
#define mn_block_rows MN_LANES(block_rows)
#define mn_block_load_cells MN_LANES(block_load_cells)
#define mn_block_write_locals MN_LANES(block_write_locals)
#define mn_block_read_locals MN_LANES(block_read_locals)
#define mn_kernel_curve MN_LANES(kernel_curve)
#define mn_kernel_weigh MN_LANES(kernel_weigh)
#define mn_kernel_seek MN_LANES(kernel_seek)
#define mn_kernel_unpack MN_LANES(kernel_unpack)
#define mn_kernel_fold_floats MN_LANES(kernel_fold_floats)
#define mn_kernel_fold_packed MN_LANES(kernel_fold_packed)
#define mn_kernel_fold_clip MN_LANES(kernel_fold_clip)
#define mn_kernel_share MN_LANES(kernel_share)
#define mn_kernel_add_vectors MN_LANES(kernel_add_vectors)
#define mn_kernel_override MN_LANES(kernel_override)
#define mn_kernel_departure MN_LANES(kernel_departure)
#define mn_kernel_add MN_LANES(kernel_add)
#define mn_kernel_begin MN_LANES(kernel_begin)
#define mn_kernel_copy MN_LANES(kernel_copy)
#define mn_kernel_write_rows MN_LANES(kernel_write_rows)
#define mn_kernel_write_locals MN_LANES(kernel_write_locals)
#define mn_kernel_write_matrices MN_LANES(kernel_write_matrices)
#define mn_kernel_evaluate MN_LANES(kernel_evaluate)
#define mn_kernel_compose MN_LANES(kernel_compose)
#define mn_kernel_skin MN_LANES(kernel_skin)

static inline bool mn_layer_shows(const mn_pose_layer *layer) { return layer->source_count > 0 && layer->weight > 0; }

static inline bool mn_layer_hides_all(const mn_pose_layer *layer) {
    return layer->source_count > 0 && layer->weight >= 1 && !layer->mask && !layer->additive;
}

static inline float mn_layer_weight(const mn_pose_layer *layer) {
    return layer->additive ? layer->weight : mn_min(layer->weight, 1);
}

static inline const mn_mask *mn_layer_mask(const mn_layout *layout, const mn_pose_layer *layer) {
    return layer->mask ? layer->mask : &layout->everything;
}

static inline uint32_t mn_larger(uint32_t a, uint32_t b) { return a > b ? a : b; }

/* A group's translations or scales, as the layers left them. */
static inline const mn_group_cells *mn_work_vectors(const mn_pose_work *work, mn_vector_kind kind, size_t group) {
    const mn_group_cells *all = group < work->vector_groups[kind] ? work->scratch.vectors : work->layout->rest_vectors;
    return all + (size_t)kind * work->layout->group_count + group;
}

/* In a crowd, a character's output is seldom in the cache. It is fetched while the clips are sampled. */
MN_ALWAYS_INLINE void mn_prefetch_output(const void *output, size_t size) {
    enum { LINE = 64, BATCH = 4 * LINE, MOST = 32 * BATCH };
    const char *at = output;
    for (size = size < MOST ? size : MOST; size >= BATCH; size -= BATCH, at += BATCH)
        MN_EACH_OF_FOUR(i) MN_PREFETCH(at + i * LINE);
    for (size_t i = 0; i < size; i += LINE) MN_PREFETCH(at + i);
}

/* Sets the key and fraction of each strip that has knots. */
void mn_kernel_seek_knots(const mn_frames *frames, float time, const mn_scratch_plan *scratch);

#endif
