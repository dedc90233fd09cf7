/* The public calls of mien/model.h, but for those that load. */
#include "model/model.h"

void mien_model_destroy(mien_model *model) {
    if (model) mn_arena_release(&model->memory);
}

uint32_t mien_model_count(const mien_model *model, mien_model_list list) {
    if (!model) return 0;
    switch (list) {
    case MIEN_MODEL_NODES: return model->skeleton.count;
    case MIEN_MODEL_SKINS: return model->skin_count;
    case MIEN_MODEL_CLIPS: return model->clip_names.count;
    case MIEN_MODEL_MORPHS: return model->morphs.names.count;
    case MIEN_MODEL_MESHES: return model->mesh_count;
    case MIEN_MODEL_MATERIALS: return model->keeps_meshes ? model->material_names.count : 0;
    case MIEN_MODEL_IMAGES: return model->image_count;
    }
    return 0;
}

const char *mien_model_name(const mien_model *model, mien_model_list list, uint32_t index) {
    if (index >= mien_model_count(model, list)) return NULL;
    switch (list) {
    case MIEN_MODEL_NODES: return model->nodes[index].name;
    case MIEN_MODEL_SKINS: return model->skins[index].name;
    case MIEN_MODEL_CLIPS: return model->clip_names.texts[index];
    case MIEN_MODEL_MORPHS: return model->morphs.names.texts[index];
    case MIEN_MODEL_MESHES: return model->meshes[index].name;
    case MIEN_MODEL_MATERIALS: return model->materials[index].name;
    case MIEN_MODEL_IMAGES: return model->images[index].name;
    }
    return NULL;
}

int32_t mien_model_find_node(const mien_model *model, const char *name) {
    return model ? mn_skeleton_find(&model->skeleton, name) : -1;
}

mien_result mien_model_clip_times(const mien_model *model, uint32_t clip, double *start, double *end) {
    if (clip >= mien_model_count(model, MIEN_MODEL_CLIPS)) return MIEN_ERROR_ARGUMENT;
    if (start) *start = model->clips[clip].start;
    if (end) *end = model->clips[clip].end;
    return MIEN_OK;
}

mien_result mien_model_bounds(const mien_model *model, mien_vec3 *low, mien_vec3 *high) {
    if (!model || !low || !high) return MIEN_ERROR_ARGUMENT;
    *low = model->vertex_samples.low;
    *high = model->vertex_samples.high;
    return MIEN_OK;
}

const mien_node *mien_model_node(const mien_model *model, uint32_t index) {
    return index < mien_model_count(model, MIEN_MODEL_NODES) ? &model->nodes[index] : NULL;
}

const mien_skin *mien_model_skin(const mien_model *model, uint32_t index) {
    return index < mien_model_count(model, MIEN_MODEL_SKINS) ? &model->skins[index] : NULL;
}

const mien_mesh *mien_model_mesh(const mien_model *model, uint32_t index) {
    return index < mien_model_count(model, MIEN_MODEL_MESHES) ? &model->meshes[index] : NULL;
}

const mien_material *mien_model_material(const mien_model *model, uint32_t index) {
    return index < mien_model_count(model, MIEN_MODEL_MATERIALS) ? &model->materials[index] : NULL;
}

const mien_image *mien_model_image(const mien_model *model, uint32_t index) {
    return index < mien_model_count(model, MIEN_MODEL_IMAGES) ? &model->images[index] : NULL;
}
