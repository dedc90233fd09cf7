/* The pose kernels: kernel_body.h, compiled once for each instruction set. All give the same bits.
 *
 * An evaluation works in the caller's scratch memory (mn_pose_work), on the SoA groups of layout.h, in three stages:
 *
 *   seek    (kernel_sample.h) For each of a clip's clocks, find the keyframe and the fraction to the next.
 *           A packed clip's keys are then decoded by kernel_unpack.h.
 *   blend   (kernel_blend.h) From the lowest visible layer up, sample each clip and add it to the pose in the same
 *           pass, which the code calls a fold. Keyframes are interpolated by a polynomial approximation of slerp.
 *           Clips are blended by nlerp: a weighted sum in the nearer hemisphere, not normalised until the output.
 *           Translations and scales blend linearly, so a clip touches only those that it moves.
 *           An overlay (kernel_overlay.h) may then change the result.
 *   output  (kernel_output.h) Transpose to local transforms, or build local matrices and multiply them down the
 *           hierarchy into model space. */
#ifndef MN_POSE_KERNEL_H
#define MN_POSE_KERNEL_H

#include <string.h>

#include "base/lanes.h"
#include "base/maths.h"
#include "pose/overlay.h"
#include "pose/packed.h"

typedef struct mn_kernel {
    const char *name;
    uint32_t lane_count;
    void (*evaluate)(const mn_pose_job *job);
    void (*compose)(const mn_pose *pose, const uint32_t *nodes, uint32_t count);
    void (*skin)(const mien_matrix *matrices, const uint32_t *joints, const mien_matrix *inverse_binds, uint32_t count,
                 mien_matrix *out);
} mn_kernel;

extern const mn_kernel mn_plain_kernel, mn_sse2_kernel, mn_avx2_kernel, mn_neon_kernel, mn_wasm_kernel;

/* The fastest that runs here; or, in a build with -DMIEN_KERNEL=sse2 or the like, that one. */
const mn_kernel *mn_kernel_best(void);

/* The same, but the processor is asked only once in a load: that is slow in a virtual machine. */
static inline const mn_kernel *mn_load_kernel(mn_load *load) {
    if (!load->kernel) load->kernel = mn_kernel_best();
    return load->kernel;
}

/* Where a time is on one clock. */
typedef struct mn_cursor {
    uint32_t key;   /* The one before it. */
    float fraction; /* Of the way to the next. */
} mn_cursor;

/* In these two, the time is within the clip, and `elapsed` is from its start. */
MN_ALWAYS_INLINE mn_cursor mn_seek_even(float rate, float elapsed) {
    float position = elapsed * rate;
    int32_t key = (int32_t)position;
    return (mn_cursor){(uint32_t)key, position - (float)key};
}

MN_ALWAYS_INLINE mn_cursor mn_seek_timed(const mn_key_times *key_times, float time, float elapsed) {
    const float *times = key_times->times;
    uint32_t key = key_times->firsts[mn_key_times_slice(key_times, elapsed)];
    for (uint32_t left = key_times->window; left > 1; left -= left / 2)
        key = times[key + left / 2] <= time ? key + left / 2 : key;
    const float *span = times + key;
    return (mn_cursor){key, key + 1 < key_times->count ? (time - span[0]) / (span[1] - span[0]) : 0};
}

/* One evaluation under way. All that it points to but the layout is in the scratch memory. */
typedef struct mn_pose_work {
    const mn_layout *layout;
    mn_group_quats *pose;    /* Of any length. */
    mn_group_cells *vectors; /* Arranged as the layout's. */
    /* Past these, all is at rest. */
    size_t rotation_groups, translation_groups, scale_groups;
    bool moves_static_nodes;
} mn_pose_work;

/* How much of the final pose is one layer's: a slot's number times the factor. */
typedef struct mn_share {
    const float *by_slot;
    float factor;
} mn_share;

/* Three more sets of rotations follow the pose. Once the layers are done, the local matrices take their place. */
typedef enum mn_spare { MN_SPARE_LAYER = 1, MN_SPARE_SAMPLE, MN_SPARE_FIRST, MN_SPARES_END } mn_spare;

static inline mn_group_quats *mn_work_spare(const mn_pose_work *work, mn_spare spare) {
    return work->pose + (size_t)spare * work->layout->group_count;
}

/* By slot, for mn_share. */
static inline float *mn_work_shares(const mn_pose_work *work) {
    return (void *)(work->vectors + (size_t)MN_VECTOR_KINDS * work->layout->group_count);
}

/* By clock, for a clip that is not in step. */
static inline mn_cursor *mn_work_cursors(const mn_pose_work *work) {
    return (void *)(mn_work_shares(work) + (size_t)MN_GROUP * work->layout->group_count);
}

static inline size_t mn_work_size(const mn_layout *layout) {
    size_t group = MN_SPARES_END * sizeof(mn_group_quats) + MN_VECTOR_KINDS * sizeof(mn_group_cells);
    return layout->group_count * (group + sizeof(float[MN_GROUP])) +
           (1 + mn_most_track_groups(layout)) * sizeof(mn_cursor);
}

static inline void mn_work_carve(mn_pose_work *work, const mn_layout *layout, void *scratch) {
    size_t groups = layout->group_count;
    work->layout = layout;
    work->pose = scratch;
    work->vectors = (void *)(work->pose + MN_SPARES_END * groups);
    work->scale_groups = 0;
    work->rotation_groups = layout->animated_groups;
    work->moves_static_nodes = false;
}

/* What is done with sampled rotations. */
typedef enum mn_fold_kind {
    MN_FOLD_SET, /* They replace what is there, at their own length. */
    MN_FOLD_ADD, /* They are added at MN_SHORT_LENGTH times the weight, in the nearer hemisphere. */
    MN_FOLD_OVER /* What is there moves toward them by the weight times the mask. */
} mn_fold_kind;

typedef struct mn_fold {
    mn_group_quats *into;
    const float *mask;
    size_t first_group, end_group;
    float weight;
    mn_share share;
    uintptr_t output; /* Memory to prefetch along the way, but for MN_FOLD_OVER: MN_FOLD_PREFETCH bytes a group. */
} mn_fold;

/* Added to a part of a quaternion, or to its squared length, these keep a zero one from dividing by zero. */
#define MN_TINY_PART 1e-15f
#define MN_TINY 1e-30f

/* No other source outweighs a layer's first by more than its inverse, so a sum's squared length is a float. */
#define MN_LIGHTEST 1e-7f

#define MN_EACH_BLOCK_UNROLLED(lane) MN_UNROLL for (size_t lane = 0; (lane) < MN_GROUP; (lane) += MN_LANE_COUNT)
#ifdef __wasm__
/* There, a loop is as fast and the module is smaller. */
#define MN_EACH_BLOCK(lane) for (size_t lane = 0; (lane) < MN_GROUP; (lane) += MN_LANE_COUNT)
#else
#define MN_EACH_BLOCK MN_EACH_BLOCK_UNROLLED
#endif
#define MN_EACH_OF_THREE(i) MN_UNROLL for (size_t i = 0; (i) < 3; (i)++)
#define MN_EACH_OF_FOUR(i) MN_UNROLL for (size_t i = 0; (i) < 4; (i)++)
#define MN_KERNEL_INLINE MN_LANE_TARGET MN_ALWAYS_INLINE
#if defined(__GNUC__) && !defined(__clang__)
/* Told what a function leaves alone, GCC holds that in registers across the call, and has to spill them. */
#define MN_KERNEL_FUNCTION MN_LANE_TARGET __attribute__((noipa)) static
#else
#define MN_KERNEL_FUNCTION MN_LANE_TARGET MN_NEVER_INLINE
#endif

/* Each kernel has its own of these. A block is the slots of a group that fit in the lanes at once. */
#define mn_block_load MN_LANES(block_load)
#define mn_block_store MN_LANES(block_store)
#define mn_block_dot MN_LANES(block_dot)
#define mn_block_length MN_LANES(block_length)
#define mn_block_normalize MN_LANES(block_normalize)
#define mn_block_multiply MN_LANES(block_multiply)
#define mn_block_add MN_LANES(block_add)
#define mn_kernel_add_shorts MN_LANES(kernel_add_shorts)
#define mn_block_fold MN_LANES(block_fold)
#define mn_block_sample_shorts MN_LANES(block_sample_shorts)
#define mn_block_sample_floats MN_LANES(block_sample_floats)
#define mn_block_read_offsets MN_LANES(block_read_offsets)
#define mn_block_read_quats MN_LANES(block_read_quats)
#define mn_block_unpack_rotations MN_LANES(block_unpack_rotations)
#define mn_kernel_unpack_rotations MN_LANES(kernel_unpack_rotations)
#define mn_kernel_unpack_vectors MN_LANES(kernel_unpack_vectors)
#define mn_kernel_add_vector MN_LANES(kernel_add_vector)
#define mn_kernel_add_packed_vectors MN_LANES(kernel_add_packed_vectors)
#define mn_slerp_series MN_LANES(slerp_series)
#define mn_kernel_slerp_series MN_LANES(kernel_slerp_series)
#define mn_block_slerp_weight MN_LANES(block_slerp_weight)
#define mn_block_matrices MN_LANES(block_matrices)
#define mn_block_scale MN_LANES(block_scale)
#define mn_block_store_rows MN_LANES(block_store_rows)
#define mn_block_posed MN_LANES(block_posed)
#define mn_block_compose MN_LANES(block_compose)
#define mn_kernel_follow_links MN_LANES(kernel_follow_links)
#define mn_kernel_follow_chain MN_LANES(kernel_follow_chain)
#define mn_kernel_follow_pair MN_LANES(kernel_follow_pair)
#define mn_kernel_fan_links MN_LANES(kernel_fan_links)
#define mn_kernel_place_roots MN_LANES(kernel_place_roots)
#define mn_kernel_place_fixed MN_LANES(kernel_place_fixed)
#define mn_kernel_pose_static MN_LANES(kernel_pose_static)
#define mn_block_load_cells MN_LANES(block_load_cells)
#define mn_block_copy_half MN_LANES(block_copy_half)
#define mn_kernel_copy_locals MN_LANES(kernel_copy_locals)
#define mn_kernel_write_vectors MN_LANES(kernel_write_vectors)
#define mn_block_local_matrices MN_LANES(block_local_matrices)
#define mn_block_read_locals MN_LANES(block_read_locals)
#define mn_kernel_weigh MN_LANES(kernel_weigh)
#define mn_kernel_widen MN_LANES(kernel_widen)
#define mn_kernel_add_in_step MN_LANES(kernel_add_in_step)
#define mn_kernel_between_keys MN_LANES(kernel_between_keys)
#define mn_kernel_set_shorts MN_LANES(kernel_set_shorts)
#define mn_kernel_sum_shorts MN_LANES(kernel_sum_shorts)
#define mn_kernel_lay_shorts MN_LANES(kernel_lay_shorts)
#define mn_kernel_set_clip MN_LANES(kernel_set_clip)
#define mn_kernel_add_clip MN_LANES(kernel_add_clip)
#define mn_kernel_lay_clip MN_LANES(kernel_lay_clip)
#define mn_kernel_seek MN_LANES(kernel_seek)
#define mn_kernel_sample MN_LANES(kernel_sample)
#define mn_kernel_fold_floats MN_LANES(kernel_fold_floats)
#define mn_kernel_fold_shorts MN_LANES(kernel_fold_shorts)
#define mn_kernel_fold_sampled MN_LANES(kernel_fold_sampled)
#define mn_kernel_share MN_LANES(kernel_share)
#define mn_kernel_add_vectors MN_LANES(kernel_add_vectors)
#define mn_kernel_fold_source MN_LANES(kernel_fold_source)
#define mn_kernel_gather MN_LANES(kernel_gather)
#define mn_kernel_gather_over MN_LANES(kernel_gather_over)
#define mn_kernel_lay MN_LANES(kernel_lay)
#define mn_kernel_departure MN_LANES(kernel_departure)
#define mn_kernel_add MN_LANES(kernel_add)
#define mn_kernel_begin MN_LANES(kernel_begin)
#define mn_kernel_copy MN_LANES(kernel_copy)
#define mn_kernel_write_rows MN_LANES(kernel_write_rows)
#define mn_kernel_write_locals MN_LANES(kernel_write_locals)
#define mn_kernel_write_matrices MN_LANES(kernel_write_matrices)
#define mn_block_between MN_LANES(block_between)
#define mn_block_overlay MN_LANES(block_overlay)
#define mn_kernel_overlay MN_LANES(kernel_overlay)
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

static inline size_t mn_larger(size_t a, size_t b) { return a > b ? a : b; }
static inline size_t mn_smaller(size_t a, size_t b) { return a < b ? a : b; }

/* The translations or the scales, as the layers left them. */
typedef struct mn_vector_view {
    const mn_group_cells *pose, *rest;
    size_t moved; /* Groups. */
} mn_vector_view;

static inline mn_vector_view mn_work_translations(const mn_pose_work *work) {
    return (mn_vector_view){work->vectors, work->layout->rest_vectors, work->translation_groups};
}

static inline mn_vector_view mn_work_scales(const mn_pose_work *work) {
    size_t first = work->layout->group_count;
    return (mn_vector_view){work->vectors + first, work->layout->rest_vectors + first, work->scale_groups};
}

static inline const mn_group_cells *mn_view_at(mn_vector_view view, size_t group) {
    return (group < view.moved ? view.pose : view.rest) + group;
}

/* All that local matrices are made from. It is copied out of the work, as a store of lanes may alias anything. */
typedef struct mn_posed {
    const mn_group_quats *rotations, *rest_translations;
    mn_vector_view translations;
    size_t scaled_groups;
    const mn_pose_work *work; /* For the scales, which few skeletons have. */
} mn_posed;

static inline mn_posed mn_work_posed(const mn_pose_work *work) {
    return (mn_posed){work->pose, work->layout->rest_translations, mn_work_translations(work),
                      mn_larger(work->layout->scaled_groups, work->scale_groups), work};
}

/* In a crowd, a character's output is seldom in the cache. It is fetched a little at a time while the first two
 * sources are sampled, as a burst would stall; mn_prefetch_output fetches what those leave. */
enum { MN_CACHE_LINE = 64, MN_FOLD_PREFETCH = 3 * MN_CACHE_LINE };

MN_ALWAYS_INLINE void mn_prefetch_lines(uintptr_t at) {
#ifdef __wasm__
    /* WebAssembly has no prefetch. A load that nothing waits for does as well, and is harmless anywhere in its memory.
     */
    enum { PAGE = 65536 };
    if ((at + MN_FOLD_PREFETCH) / PAGE >= __builtin_wasm_memory_size(0)) return;
    const volatile char *bytes = (const volatile char *)at;
    MN_EACH_OF_THREE(i) { (void)bytes[i * MN_CACHE_LINE]; }
#else
    MN_EACH_OF_THREE(i) mn_prefetch(at + i * MN_CACHE_LINE);
#endif
}

MN_ALWAYS_INLINE void mn_prefetch_output(uintptr_t from, const void *output, size_t size) {
    enum { MOST = 16384 };
    for (uintptr_t end = (uintptr_t)output + mn_smaller(size, MOST); from < end; from += MN_FOLD_PREFETCH)
        mn_prefetch_lines(from);
}

#endif
