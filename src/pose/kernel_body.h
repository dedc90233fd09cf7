/* The one source of the pose kernels. It and its parts have no include guard: kernel_SET.c includes it with the
 * macros that base/lanes.h lists, and MN_KERNEL_NAME. */

/* clang-format off */
#include "pose/kernel_sample.h"
#include "pose/kernel_unpack.h"
#include "pose/kernel_blend.h"
#include "pose/kernel_overlay.h"
#include "pose/kernel_output.h"
/* clang-format on */

/* Makes room for clips that scale nodes, or move static ones. */
MN_KERNEL_FUNCTION void mn_kernel_widen(mn_pose_work *work, const mn_pose_layer *layer, const mn_pose_layer *end) {
    for (work->translation_groups = 0; layer != end; layer++) {
        for (uint32_t i = 0; mn_layer_shows(layer) && i < layer->source_count; i++) {
            const mn_keyframes *frames = layer->sources[i].frames;
            if (!frames) continue;
            work->rotation_groups = mn_larger(work->rotation_groups, frames->rotation_groups);
            work->translation_groups = mn_larger(work->translation_groups, frames->vector_groups[MN_TRANSLATIONS]);
            work->scale_groups = mn_larger(work->scale_groups, frames->vector_groups[MN_SCALES]);
            work->moves_static_nodes |= frames->moves_static_nodes;
        }
    }
    mn_vector_view scales = mn_work_scales(work);
    mn_kernel_copy((float *)(work->vectors + work->layout->group_count), (const float *)scales.rest, scales.moved);
}

/* Finds how many groups the layers move, and starts their vectors at rest. Returns the top layer that hides all below
 * it, or NULL. */
MN_KERNEL_INLINE const mn_pose_layer *mn_kernel_begin(mn_pose_work *work, const mn_pose_job *job) {
    const mn_pose_layer *lowest = NULL, *layer = job->end;
    uint32_t translated = 0;
    while (!lowest && layer != job->layers) {
        if (!mn_layer_shows(--layer)) continue;
        const mn_pose_source *source = layer->sources;
        for (size_t left = layer->source_count; left > 0; left--, source++)
            if (source->frames && source->frames->translated > translated) translated = source->frames->translated;
        if (mn_layer_hides_all(layer)) lowest = layer;
    }
    work->translation_groups = translated;
    if (translated == MN_WIDE_CLIP) mn_kernel_widen(work, layer, job->end);
    mn_kernel_copy((float *)work->vectors, (const float *)work->layout->rest_vectors, work->translation_groups);
    return lowest;
}

/* `end` is past the top layer. */
MN_KERNEL_INLINE void mn_kernel_lay(const mn_pose_work *work, const mn_pose_layer *layer, const mn_pose_layer *end,
                                    size_t groups, mn_fold *fold) {
    const mn_mask *mask = mn_layer_mask(work->layout, layer);
    fold->mask = mask->weights;
    fold->first_group = mask->first_group;
    fold->end_group = mn_smaller(mask->end_group, groups);
    fold->weight = mn_layer_weight(layer);
    fold->share = mn_kernel_share(work, layer, end, (mn_share){fold->mask, fold->weight});
    if (layer->additive)
        mn_kernel_add(work, layer, fold);
    else if (layer->source_count > 1)
        mn_kernel_gather_over(work, layer, fold);
    else
        mn_kernel_lay_clip(work, fold, layer->sources);
}

MN_KERNEL_FUNCTION void mn_kernel_evaluate(const mn_pose_job *job) {
    mn_pose_work work;
    mn_work_carve(&work, job->skeleton->layout, job->scratch);
    const mn_pose_layer *layer = mn_kernel_begin(&work, job);
    size_t groups = job->fewer_bones && !work.moves_static_nodes ? work.layout->large_groups : work.rotation_groups;
    size_t posed = 0;
    mn_fold fold;
    fold.into = work.pose;
    fold.output = (uintptr_t)job->matrices;
    if (job->locals) {
        mn_prefetch_output((uintptr_t)job->locals, job->locals, job->skeleton->count * sizeof *job->locals);
        if (!job->matrices) fold.output = (uintptr_t)work.pose;
    }
    if (layer) {
        fold.first_group = 0;
        fold.end_group = posed = groups;
        fold.share = mn_kernel_share(&work, layer, job->end, (mn_share){work.layout->everything.weights, 1});
        mn_kernel_gather(&work, layer++, &fold);
    } else {
        layer = job->layers;
    }
    if (job->matrices) mn_prefetch_output(fold.output, job->matrices, job->skeleton->count * sizeof *job->matrices);
    if (posed < work.rotation_groups)
        mn_kernel_copy((float *)(work.pose + posed), (const float *)(work.layout->rest_rotations + posed),
                       work.rotation_groups - posed);
    for (; layer != job->end; layer++)
        if (mn_layer_shows(layer)) mn_kernel_lay(&work, layer, job->end, groups, &fold);
    if (job->overlay) mn_kernel_overlay(&work, job->overlay);
    if (job->locals) mn_kernel_write_locals(&work, job->skeleton, job->locals);
    if (job->matrices) mn_kernel_write_matrices(&work, job->skeleton->rest_matrices, job->matrices);
}

const mn_kernel MN_LANES(kernel) = {MN_KERNEL_NAME, MN_LANE_COUNT, mn_kernel_evaluate, mn_kernel_compose,
                                    mn_kernel_skin};

#undef MN_KERNEL_NAME
#undef MN_LANES
#undef MN_QUAD
#undef MN_LANE_COUNT
#undef MN_LANE_TARGET
