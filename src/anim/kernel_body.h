/* The one source of the pose kernels. It and its three parts have no include guard: kernel_SET.c includes it with the
 * macros that base/lanes.h lists, and MN_KERNEL_NAME. */

/* clang-format off */
#include "anim/kernel_sample.h"
#include "anim/kernel_blend.h"
#include "anim/kernel_output.h"
/* clang-format on */

/* Finds how many groups the layers move, and starts those at rest. */
MN_KERNEL_INLINE void mn_kernel_begin(mn_pose_work *work, const mn_pose_layer *layers, const mn_pose_layer *end) {
    const mn_layout *layout = work->layout;
    uint32_t rotations = layout->lively_groups, translations = 0, scales = 0;
    for (const mn_pose_layer *layer = layers; layer < end; layer++) {
        for (uint32_t i = 0; i < layer->source_count; i++) {
            const mn_frames *frames = layer->sources[i].frames;
            if (!frames) continue;
            rotations = mn_larger(rotations, frames->rotation_groups);
            translations = mn_larger(translations, frames->vector_groups[MN_TRANSLATIONS]);
            scales = mn_larger(scales, frames->vector_groups[MN_SCALES]);
        }
    }
    work->rotation_groups = rotations;
    work->vector_groups[MN_TRANSLATIONS] = translations;
    work->vector_groups[MN_SCALES] = scales;
    mn_kernel_copy((float *)work->scratch.vectors, (const float *)layout->rest_vectors, translations);
    mn_kernel_copy((float *)(work->scratch.vectors + layout->group_count),
                   (const float *)(layout->rest_vectors + layout->group_count), scales);
    if (layers == end || !mn_layer_hides_all(layers))
        mn_kernel_copy((float *)work->scratch.pose, (const float *)layout->rest_rotations, rotations);
}

MN_KERNEL_FUNCTION void mn_kernel_evaluate(const mn_skeleton *skeleton, const mn_pose_layer *layers,
                                           uint32_t layer_count, mien_transform *locals, mien_matrix *matrices,
                                           void *scratch) {
    mn_pose_work work;
    work.layout = skeleton->layout;
    work.scratch = mn_scratch_plan_of(work.layout, scratch);
    if (matrices) mn_prefetch_output(matrices, skeleton->count * sizeof *matrices);
    if (locals) mn_prefetch_output(locals, skeleton->count * sizeof *locals);

    const mn_pose_layer *end = layer_count ? layers + layer_count : layers;
    for (const mn_pose_layer *layer = layers; layer < end; layer++)
        if (mn_layer_hides_all(layer)) layers = layer;
    mn_kernel_begin(&work, layers, end);
    for (const mn_pose_layer *layer = layers; layer < end; layer++) {
        if (!mn_layer_shows(layer)) continue;
        const mn_mask *mask = mn_layer_mask(work.layout, layer);
        uint32_t end_group = mask->end_group < work.rotation_groups ? mask->end_group : work.rotation_groups;
        mn_fold fold = {work.scratch.pose, mask->weights, mask->first_group, end_group, mn_layer_weight(layer)};
        mn_kernel_share(&work, layer, end);
        if (layer->additive) mn_kernel_add(&work, layer, &fold);
        else mn_kernel_override(&work, layer, &fold);
    }
    if (locals) mn_kernel_write_locals(&work, locals);
    if (matrices) mn_kernel_write_matrices(&work, skeleton->count, matrices);
}

const mn_kernel MN_LANES(kernel) = {MN_KERNEL_NAME, mn_kernel_evaluate, mn_kernel_compose, mn_kernel_skin};

#undef MN_KERNEL_NAME
#undef MN_LANES
#undef MN_QUAD
#undef MN_LANE_COUNT
#undef MN_LANE_TARGET
