/* A reference pose for an additive clip. The kernels measure such a clip from its first key, so it gets a second set
 * of keyframes: the reference, and one key later the clip itself. */
#include "base/maths.h"
#include "import/edit/edit.h"

/* Keys a second: those of clips at 24, 30 and 60 all fall on it. The clip's end is held up to the next. */
#define REFERENCE_RATE 120

static void reference_sample(const mn_take *take, uint32_t frame, const mn_clip *clip, double time, void *scratch) {
    const mn_pose_source source = {clip ? clip->frames : NULL, (float)time, 1};
    const mn_pose_layer layer = {&source, NULL, 1, 1, false};
    take->times[frame] = (float)frame / REFERENCE_RATE;
    mn_pose_evaluate(take->skeleton, &layer, clip ? 1 : 0, mn_take_pose(take, frame), NULL, scratch);
    float *weights = mn_take_weights(take, frame);
    if (clip) mn_pose_weights(&layer, 1, weights);
    for (uint32_t i = 0; i < take->model->morphs.weight_count; i++) take->morphed[i] |= weights[i] != take->weights[i];
}

bool mn_clip_set_reference(mn_load *load, const mien_model *model, mn_clip *clip, const mn_clip *reference,
                           double time) {
    mn_take take = {.model = model, .skeleton = &model->skeleton};
    char *scratch = MN_SCRATCH(load, mn_pose_scratch_size(take.skeleton) + 32, char);
    double keys = ceil((clip->end - clip->start) * REFERENCE_RATE - 1e-3) + 2;
    if (!scratch || !mn_take_allocate(load, &take, (uint32_t)(keys < 1e9 ? keys : 1e9))) return false;
    scratch += (0 - (uintptr_t)scratch) & 31;
    reference_sample(&take, 0, reference, time, scratch);
    for (uint32_t frame = 1; frame < take.count; frame++)
        reference_sample(&take, frame, clip, clip->start + (double)(frame - 1) / REFERENCE_RATE, scratch);
    mn_raw_clip raw = {.name = clip->name, .file = model->path};
    if (!mn_take_write(load, &take, &raw)) return false;
    clip->referenced = mn_keyframes_build(load, take.skeleton, &raw);
    clip->referenced_lead = 1.0 / REFERENCE_RATE - clip->start;
    return clip->referenced != NULL;
}
