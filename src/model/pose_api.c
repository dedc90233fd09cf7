/* mien/pose.h: checks the host's layers and hands them to the kernels. */
#include "mien/pose.h"

#include <float.h>

#include "base/lanes.h"
#include "base/vector.h"
#include "model/vrm.h"
#include "pose/layout.h"

enum { POSE_SCRATCH_ALIGNMENT = 32, POSE_MOST_EXPRESSIONS = 1024 };

struct mien_mask {
    mn_arena memory;
    const mn_layout *layout; /* Stands for the skeleton that it is for. */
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
    mask->layout = skeleton->layout;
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

/* Copies the sources that have weight to `kept`, with weights that add up to 1. Returns their end, or NULL if one is
 * wrong. */
MN_ALWAYS_INLINE mn_pose_source *pose_read_sources(const mien_model *model, const mien_pose_source *source,
                                                   size_t count, mn_pose_source *first) {
    mn_pose_source *kept = first;
    float total = 0;
    for (; count > 0; count--, source++) {
        if ((uint32_t)source->clip < model->clip_names.count)
            kept->frames = model->clips[(uint32_t)source->clip].frames;
        else if (source->clip == MIEN_REST_POSE)
            kept->frames = NULL;
        else
            return NULL;
        kept->time = source->time;
        kept->weight = source->weight;
        /* A time that is not finite makes the total NaN. */
        total += source->weight + source->time * 0;
        if (source->weight > 0)
            kept++;
        else if (source->weight < 0)
            return NULL;
    }
    if (total == 1) return kept;
    for (mn_pose_source *each = first; each < kept; each++) each->weight /= total;
    return total <= FLT_MAX ? kept : NULL;
}

MN_ALWAYS_INLINE mien_result pose_read_layers(const mien_model *model, const mien_pose_layer *layer, size_t count,
                                              pose_request *request) {
    if (count > 0 && !layer) return MIEN_ERROR_ARGUMENT;
    if (count > MIEN_POSE_MAX_LAYERS) return MIEN_ERROR_LIMIT;
    mn_pose_source *sources = request->sources;
    int64_t room = MIEN_POSE_MAX_SOURCES;
    for (mn_pose_layer *made = request->layers; count > 0; count--, made++, layer++) {
        const mien_mask *mask = layer->mask;
        if (!pose_within(layer->weight, 1) || (uint32_t)layer->blend > MIEN_POSE_ADDITIVE ||
            (mask && mask->layout != model->skeleton.layout) || (!layer->sources && layer->source_count > 0))
            return MIEN_ERROR_ARGUMENT;
        made->sources = sources;
        made->mask = mask ? mask->slots : NULL;
        made->weight = layer->weight;
        made->additive = layer->blend == MIEN_POSE_ADDITIVE;
        room -= layer->source_count;
        if (room < 0) return MIEN_ERROR_LIMIT;
        sources = pose_read_sources(model, layer->sources, layer->source_count, sources);
        if (!sources) return MIEN_ERROR_ARGUMENT;
        made->source_count = (uint32_t)(sources - made->sources);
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
    char *aligned = (char *)scratch + (0 - (uintptr_t)scratch) % POSE_SCRATCH_ALIGNMENT;
    mn_pose_job job = {&model->skeleton, request.layers, NULL, locals, matrices, aligned, NULL, false};
    mien_result result = pose_read_layers(model, layers, layer_count, &request);
    if (result != MIEN_OK) return result;
    job.end = request.layers + layer_count;
    mn_pose_run(&job);
    return result;
}

/* Adds what the clips' VRM expressions do to one node's morphs. */
static void pose_add_expressions(const mien_model *model, const mn_pose_layer *layers, uint32_t layer_count,
                                 uint32_t node, float *weights) {
    const mn_vrm *vrm = model->vrm;
    if (!vrm || vrm->weights_node < 0 || vrm->expression_names.count > POSE_MOST_EXPRESSIONS) return;
    float shown[POSE_MOST_EXPRESSIONS] = {0};
    mn_pose_node_weights(layers, layer_count, (uint32_t)vrm->weights_node, shown);
    mn_vrm_override_expressions(vrm, shown);
    for (uint32_t i = 0; i < vrm->expression_names.count; i++) {
        const mn_vrm_expression *expression = &vrm->expressions[i];
        for (const mn_vrm_morph_bind *bind = expression->morphs;
             shown[i] > 0 && bind < expression->morphs + expression->morph_count; bind++) {
            uint32_t own = bind->slot - model->morphs.by_node[node].first;
            if (bind->node == node) weights[own] = mn_saturate(weights[own] + shown[i] * bind->weight);
        }
    }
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
    pose_add_expressions(model, request.layers, layer_count, node, weights);
    return MIEN_OK;
}

static bool pose_is_sane(const mien_transform *locals, uint32_t count) {
    for (const mien_transform *own = locals; own < locals + count; own++)
        if (!mn_vec3_sane(own->translation) || !mn_vec3_sane(own->scale) ||
            !mn_sane(mn_quat_dot(own->rotation, own->rotation)))
            return false;
    return true;
}

mien_result mien_pose_mix(const mien_model *model, mien_transform *locals, const mien_transform *other,
                          const mien_transform *reference, const mien_mask *mask, float weight, uint32_t capacity) {
    if (!model || !locals || !other || capacity < model->skeleton.count || !pose_within(weight, 1) ||
        (mask && mask->layout != model->skeleton.layout))
        return MIEN_ERROR_ARGUMENT;
    uint32_t count = model->skeleton.count;
    if (!pose_is_sane(locals, count) || !pose_is_sane(other, count) || (reference && !pose_is_sane(reference, count)))
        return MIEN_ERROR_ARGUMENT;
    for (uint32_t node = 0; node < count; node++) {
        float share = weight * (mask ? mask->slots->weights[mask->slots->node_slots[node]] : 1);
        if (share == 0) continue;
        mien_transform *own = &locals[node], from = reference ? reference[node] : *own, to = other[node];
        if (reference)
            to.rotation = mn_quat_mul(own->rotation, mn_quat_mul(mn_quat_conjugate(from.rotation), to.rotation));
        own->translation = mn_add_scaled(own->translation, mn_sub(to.translation, from.translation), share);
        own->rotation = mn_quat_nlerp(own->rotation, to.rotation, share);
        own->scale = mn_add_scaled(own->scale, mn_sub(to.scale, from.scale), share);
    }
    return MIEN_OK;
}

mien_result mien_pose_root_motion(const mien_model *model, uint32_t clip, double from, double to, bool loop,
                                  mien_place *motion) {
    if (!model || clip >= model->clip_names.count || !mn_sane(from) || !mn_sane(to) || !motion)
        return MIEN_ERROR_ARGUMENT;
    const mn_clip *own = &model->clips[clip];
    double length = own->end - own->start, laps[2] = {0, 0};
    mien_place sum = {0};
    if (loop && length > 1e-6) {
        laps[0] = floor((from - own->start) / length);
        laps[1] = floor((to - own->start) / length);
    }
    from -= laps[0] * length;
    to -= laps[1] * length;
    if (own->root.count >= 2 && laps[0] == laps[1]) sum = mn_polyline_travel(&own->root, from, to);
    if (own->root.count >= 2 && laps[0] != laps[1]) {
        double entry = laps[1] > laps[0] ? own->start : own->end, exit = own->start + own->end - entry;
        mien_place lap = mn_polyline_travel(&own->root, entry, exit);
        sum = mn_polyline_travel(&own->root, from, exit);
        /* The whole laps between, by doubling. */
        for (uint64_t left = (uint64_t)fabs(laps[1] - laps[0]) - 1; left > 0; left /= 2, lap = mn_place_mul(lap, lap))
            if (left % 2) sum = mn_place_mul(sum, lap);
        sum = mn_place_mul(sum, mn_polyline_travel(&own->root, entry, to));
    }
    *motion = (mien_place){sum.position, mn_wrap_angle(sum.yaw)};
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
