/* The one source of the pose kernels. It and its parts have no include guard: kernel_SET.c includes it with the
 * macros that base/lanes.h lists, and MN_KERNEL_NAME. */

/* clang-format off */
#include "pose/kernel_sample.h"
#include "pose/kernel_unpack.h"
#include "pose/kernel_blend.h"
#include "pose/kernel_overlay.h"
#include "pose/kernel_output.h"
/* clang-format on */

/* Finds how many groups the layers move, seeks their sources, and starts their vectors at rest. Returns the top layer
 * that hides all below it, or NULL. */
MN_KERNEL_INLINE const mn_pose_layer *mn_kernel_begin(mn_pose_work *work, const mn_pose_layer *layers,
                                                      const mn_pose_layer *layer) {
    const mn_layout *layout = work->layout;
    const mn_pose_layer *lowest = NULL;
    size_t translations = 0;
    uint32_t *top = work->stack_top, *full = top + mn_stack_limit(layout);
    while (!lowest && layer != layers) {
        if (!mn_layer_shows(--layer)) continue;
        for (const mn_pose_source *source = layer->sources + layer->source_count; source != layer->sources;) {
            const mn_keyframes *frames = (--source)->frames;
            if (!frames) continue;
            translations = mn_larger(translations, frames->vector_groups[MN_TRANSLATIONS]);
            if (frames->vector_groups[MN_SCALES] | frames->moves_static_nodes) mn_work_widen(work, frames);
            if (top >= full) {
                work->unsought++;
                continue;
            }
            mn_kernel_seek(top, frames, source->time);
            top += (size_t)MN_CURSOR_WORDS * frames->rate_count;
        }
        if (mn_layer_hides_all(layer)) lowest = layer;
    }
    work->stack_top = top;
    work->translation_groups = translations;
    mn_kernel_copy((float *)work->vectors, (const float *)layout->rest_vectors, translations);
    if (work->scale_groups)
        mn_kernel_copy((float *)(work->vectors + layout->group_count), (const float *)mn_work_scales(work).rest,
                       work->scale_groups);
    return lowest;
}

/* `end` is past the top layer. */
MN_KERNEL_INLINE void mn_kernel_lay(mn_pose_work *work, const mn_pose_layer *layer, const mn_pose_layer *end,
                                    size_t groups) {
    const mn_mask *mask = mn_layer_mask(work->layout, layer);
    mn_fold fold = {work->pose,
                    mask->weights,
                    mask->first_group,
                    mn_smaller(mask->end_group, groups),
                    mn_layer_weight(layer),
                    mn_kernel_share(work, layer, end, (mn_share){mask->weights, mn_layer_weight(layer)}),
                    (uintptr_t)work->pose};
    if (layer->additive)
        mn_kernel_add(work, layer, MN_FOLD_COPY(fold));
    else if (layer->source_count > 1)
        mn_kernel_gather_over(work, layer, MN_FOLD_COPY(fold));
    else
        mn_kernel_fold_source(work, MN_FOLD_OVER, fold, layer->sources);
}

MN_KERNEL_FUNCTION void mn_kernel_evaluate(const mn_skeleton *skeleton, const mn_pose_layer *layers,
                                           uint32_t layer_count, mien_transform *locals, mien_matrix *matrices,
                                           void *scratch, const mn_pose_overlay *overlay, bool fewer_bones) {
    mn_pose_work work;
    mn_work_carve(&work, skeleton->layout, scratch);
    const mn_pose_layer *end = layer_count ? layers + layer_count : layers;
    const mn_pose_layer *lowest = mn_kernel_begin(&work, layers, end);
    size_t groups = fewer_bones && !work.moves_static_nodes ? work.layout->large_groups : work.rotation_groups;
    uintptr_t output = matrices ? (uintptr_t)matrices : (uintptr_t)locals;
    size_t fetched = lowest ? mn_smaller(lowest->source_count, 2) * groups * MN_FOLD_PREFETCH : 0;
    if (matrices) mn_prefetch_output(output, fetched, skeleton->count * sizeof *matrices);
    if (locals) mn_prefetch_output((uintptr_t)locals, matrices ? 0 : fetched, skeleton->count * sizeof *locals);
    if (lowest) {
        const float *ones = work.layout->everything.weights;
        mn_share share = mn_kernel_share(&work, lowest, end, (mn_share){ones, 1});
        mn_kernel_gather(&work, lowest, (mn_fold){work.pose, ones, 0, groups, 1, share, output});
        layers = lowest + 1;
    } else {
        mn_kernel_copy((float *)work.pose, (const float *)work.layout->rest_rotations, groups);
    }
    if (fewer_bones)
        mn_kernel_copy((float *)(work.pose + groups), (const float *)(work.layout->rest_rotations + groups),
                       work.rotation_groups - groups);
    for (; layers != end; layers++)
        if (mn_layer_shows(layers)) mn_kernel_lay(&work, layers, end, groups);
    if (overlay) mn_kernel_overlay(&work, overlay);
    if (locals) mn_kernel_write_locals(&work, skeleton->rest, locals);
    if (matrices) mn_kernel_write_matrices(&work, skeleton->rest_matrices, matrices);
}

const mn_kernel MN_LANES(kernel) = {MN_KERNEL_NAME, MN_LANE_COUNT, mn_kernel_evaluate, mn_kernel_compose,
                                    mn_kernel_skin};

#undef MN_KERNEL_NAME
#undef MN_LANES
#undef MN_QUAD
#undef MN_LANE_COUNT
#undef MN_LANE_TARGET
