/* mien/pose.h: checks the host's layers and hands them to the kernels. */
#include "mien/pose.h"

#include <float.h>

#include "base/lanes.h"
#include "base/maths.h"
#include "model/model.h"

enum { POSE_SCRATCH_ALIGNMENT = 32 };

struct mien_mask {
    mn_arena memory;
    const mien_model *model;
    const mn_mask *slots;
};

static inline bool pose_within(float number, float most) { return number >= 0 && number <= most; }

static mien_mask *pose_build_mask(mn_load *load, const mien_model *model, int32_t branch, const float *node_weights) {
    const mn_skeleton *skeleton = &model->skeleton;
    mien_mask *mask = MN_KEEP(load, 1, mien_mask);
    float *weights = MN_SCRATCH(load, skeleton->count, float);
    if (!mask || !weights) return NULL;
    for (uint32_t node = 0; node < skeleton->count; node++) {
        float weight = node_weights ? node_weights[node] : 1;
        if (!pose_within(weight, 1)) {
            mn_load_fail(load, MIEN_ERROR_ARGUMENT, mn_in_file(NULL), "the weight of node %u is not from 0 to 1", node);
            return NULL;
        }
        weights[node] = branch < 0 || mn_skeleton_within(skeleton, node, (uint32_t)branch) ? weight : 0;
    }
    mask->model = model;
    mask->slots = mn_mask_build(load, skeleton, weights);
    return mask->slots ? mask : NULL;
}

mien_result mien_mask_create(const mien_model *model, int32_t branch, const float *node_weights,
                             const mien_load_desc *desc, mien_mask **mask, mien_error *error) {
    if (mask) *mask = NULL;
    if (!model || !mask) return mn_error(error, MIEN_ERROR_ARGUMENT, "a mask needs a model and somewhere to go");
    if (branch < -1 || branch >= (int32_t)model->skeleton.count)
        return mn_error(error, MIEN_ERROR_ARGUMENT, "the model has no node %d", (int)branch);
    mn_load load;
    if (mn_load_begin(&load, desc)) *mask = pose_build_mask(&load, model, branch, node_weights);
    return mn_load_end(&load, *mask ? &(*mask)->memory : NULL, error);
}

void mien_mask_destroy(mien_mask *mask) {
    if (mask) mn_arena_release(&mask->memory);
}

typedef struct pose_request {
    mn_pose_layer layers[MIEN_POSE_MAX_LAYERS];
    mn_pose_source sources[MIEN_POSE_MAX_SOURCES];
} pose_request;

/* Copies the sources that have weight to `kept`, with weights that add up to 1. Returns how many, or -1 if one is
 * wrong. */
MN_ALWAYS_INLINE ptrdiff_t pose_read_sources(const mn_clip *clips, uint32_t clip_count, const mien_pose_source *source,
                                             size_t count, mn_pose_source *kept) {
    mn_pose_source *first = kept;
    float total = 0;
    for (; count > 0; count--, source++) {
        if ((uint32_t)source->clip < clip_count)
            kept->frames = clips[source->clip].frames;
        else if (source->clip == MIEN_REST_POSE)
            kept->frames = NULL;
        else
            return -1;
        kept->time = source->time;
        kept->weight = source->weight;
        /* A time that is not finite makes the total NaN. */
        total += source->weight + source->time * 0;
        if (source->weight > 0)
            kept++;
        else if (source->weight < 0)
            return -1;
    }
    if (total == 1) return kept - first;
    for (mn_pose_source *each = first; each < kept; each++) each->weight /= total;
    return total <= FLT_MAX ? kept - first : -1;
}

MN_ALWAYS_INLINE mien_result pose_read_layers(const mien_model *model, const mien_pose_layer *layer, size_t count,
                                              pose_request *request) {
    if (count > 0 && !layer) return MIEN_ERROR_ARGUMENT;
    if (count > MIEN_POSE_MAX_LAYERS) return MIEN_ERROR_LIMIT;
    mn_pose_source *sources = request->sources;
    uint64_t given = 0;
    for (mn_pose_layer *made = request->layers, *end = made + count; made < end; made++, layer++) {
        if (!pose_within(layer->weight, 1) || (uint32_t)layer->blend > MIEN_POSE_ADDITIVE ||
            (layer->mask && layer->mask->model != model) || (!layer->sources && layer->source_count > 0))
            return MIEN_ERROR_ARGUMENT;
        given += layer->source_count;
        if (given > MIEN_POSE_MAX_SOURCES) return MIEN_ERROR_LIMIT;
        *made = (mn_pose_layer){sources, layer->mask ? layer->mask->slots : NULL, 0, layer->weight,
                                layer->blend == MIEN_POSE_ADDITIVE};
        ptrdiff_t kept =
            pose_read_sources(model->clips, model->clip_names.count, layer->sources, layer->source_count, sources);
        if (kept < 0) return MIEN_ERROR_ARGUMENT;
        made->source_count = (uint32_t)kept;
        sources += kept;
    }
    return MIEN_OK;
}

size_t mien_pose_scratch_size(const mien_model *model) {
    return model ? mn_pose_scratch_size(&model->skeleton) + POSE_SCRATCH_ALIGNMENT : 0;
}

mien_result mien_pose_sample(const mien_model *model, const mien_pose_layer *layers, uint32_t layer_count,
                             mien_transform *locals, mien_matrix *matrices, uint32_t capacity, void *scratch,
                             size_t scratch_size) {
    if (!model || capacity < model->skeleton.count || !scratch ||
        scratch_size < mn_pose_scratch_size(&model->skeleton) + POSE_SCRATCH_ALIGNMENT)
        return MIEN_ERROR_ARGUMENT;
    pose_request request;
    mien_result result = pose_read_layers(model, layers, layer_count, &request);
    char *aligned = (char *)scratch + (0 - (uintptr_t)scratch) % POSE_SCRATCH_ALIGNMENT;
    if (result == MIEN_OK) mn_pose_evaluate(&model->skeleton, request.layers, layer_count, locals, matrices, aligned);
    return result;
}

mien_result mien_pose_weights(const mien_model *model, const mien_pose_layer *layers, uint32_t layer_count,
                              uint32_t node, float *weights, uint32_t capacity, uint32_t *count) {
    if (count) *count = 0;
    if (!model || node >= model->skeleton.count) return MIEN_ERROR_ARGUMENT;
    mn_span span = model->morphs.by_node[node];
    if (count) *count = span.count;
    if (capacity < span.count || (span.count > 0 && !weights)) return MIEN_ERROR_ARGUMENT;
    pose_request request;
    mien_result result = pose_read_layers(model, layers, layer_count, &request);
    if (result != MIEN_OK || span.count == 0) return result;
    for (uint32_t i = 0; i < span.count; i++) weights[i] = model->morphs.defaults[span.first + i];
    mn_pose_node_weights(request.layers, layer_count, node, weights);
    return MIEN_OK;
}

mien_result mien_pose_compose(const mien_model *model, const mien_transform *locals, mien_matrix *matrices,
                              uint32_t capacity) {
    if (!model || !locals || !matrices || capacity < model->skeleton.count) return MIEN_ERROR_ARGUMENT;
    mn_pose_compose(&(mn_pose){&model->skeleton, (mien_transform *)locals, matrices});
    return MIEN_OK;
}

mien_result mien_pose_skin(const mien_model *model, uint32_t skin, const mien_matrix *matrices, mien_matrix *skinning,
                           uint32_t capacity) {
    if (!model || skin >= model->skin_count || !matrices || !skinning || capacity < model->skins[skin].count)
        return MIEN_ERROR_ARGUMENT;
    const mn_skin *joints = &model->skins[skin];
    mn_pose_skin(&model->skeleton, matrices, joints->joints, joints->inverse_binds, joints->count, skinning);
    return MIEN_OK;
}
