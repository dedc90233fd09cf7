/* Reads a model, part by part. */
#include "import/model_read.h"

#include <stdio.h>

#include "base/vector.h"
#include "import/baked/baked.h"
#include "model/vrm.h"

static bool model_check_reach(mn_gltf *gltf) {
    const mn_skeleton *skeleton = &gltf->model->skeleton;
    for (uint32_t n = 0; n < skeleton->count; n++)
        for (int column = 0; column < 4; column++)
            if (!mn_vec3_sane(mn_matrix_column(&skeleton->rest_matrices[n], column)))
                return mn_fail(gltf->load, gltf->nodes->items[n].where, "node %u is placed or scaled beyond 1e9", n);
    return true;
}

static bool model_read_structure(mn_gltf *gltf) {
    return mn_skeleton_build(gltf->load, &gltf->model->skeleton) && model_check_reach(gltf) &&
           mn_gltf_read_materials(gltf) && mn_gltf_read_vrm(gltf);
}

/* `guess` is NULL unless one has been made already. */
static bool model_find_humanoid(mn_gltf *gltf, bool clips_only, const mn_humanoid *guess) {
    mien_model *model = gltf->model;
    mn_humanoid *humanoid = &model->humanoid;
    bool given = humanoid->complete || (model->vrm && model->vrm->animation && humanoid->nodes[MN_BONE_HIPS] >= 0);
    if (!given && guess) *humanoid = *guess;
    if (!given && !guess && !mn_humanoid_guess(gltf->load, &model->skeleton, humanoid)) return false;
    bool in_motion = !given && clips_only && mn_json_count(gltf->meshes) == 0;
    for (uint32_t i = 0; in_motion && i < model->clip_names.count; i++)
        if (!mn_model_raw_clip(gltf->load, model, i, mn_in_file(gltf->path))) return false;
    if (in_motion &&
        !mn_humanoid_guess_in_motion(gltf->load, &model->skeleton, model->raw_clips, model->clip_names.count, humanoid))
        return false;
    return mn_humanoid_lend_names(gltf->load, humanoid, &model->skeleton);
}

static bool model_read_looks(mn_gltf *gltf) {
    mien_model *model = gltf->model;
    model->keeps_meshes = gltf->load->desc.keep_meshes;
    if (!mn_gltf_read_meshes(gltf) || !mn_gltf_sample_vertices(gltf)) return false;
    if (model->keeps_meshes) return mn_gltf_read_images(gltf);
    for (uint32_t n = 0; n < model->skeleton.count; n++) gltf->node_data[n].mesh = -1;
    model->meshes = NULL;
    model->mesh_count = 0;
    return true;
}

static bool model_import_clips(mn_load *load, mien_model *model) {
    mn_clip *clips = MN_KEEP(load, model->clip_names.count, mn_clip);
    if (!clips) return false;
    for (uint32_t i = 0; i < model->clip_names.count; i++)
        if (!mn_clip_import(load, &model->skeleton, &model->raw_clips[i], &clips[i])) return false;
    model->clips = clips;
    return true;
}

static bool model_read_gltf(mn_gltf *gltf, mn_bytes bytes, bool clips_only) {
    return mn_gltf_open(gltf, bytes) && mn_gltf_read_nodes(gltf) && mn_gltf_read_skins(gltf) &&
           mn_gltf_read_morphs(gltf) && mn_gltf_read_clips(gltf) && model_read_structure(gltf) &&
           model_find_humanoid(gltf, clips_only, NULL) &&
           (clips_only || (model_read_looks(gltf) && model_import_clips(gltf->load, gltf->model)));
}

static bool model_read_baked(mn_gltf *gltf, mn_bytes bytes, bool clips_only) {
    mn_codec codec;
    mn_humanoid guess = {0};
    mn_load aside;
    mn_load_begin_aside(&aside, gltf->load);
    bool read = mn_baked_read_nodes(gltf, &codec, &aside, &bytes, clips_only) && model_read_structure(gltf) &&
                mn_baked_read_rest(gltf, &codec, bytes, clips_only, &guess) &&
                model_find_humanoid(gltf, clips_only, &guess);
    mn_load_end_aside(&aside, gltf->load);
    return read;
}

static mien_model *model_parse(mn_load *load, const char *path, mn_bytes bytes, bool clips_only) {
    mn_gltf gltf = {.load = load, .has_folder = path != NULL};
    gltf.model = MN_KEEP(load, 1, mien_model);
    gltf.path = mn_keep_text(load, path ? path : "");
    if (!gltf.model || !gltf.path) return NULL;
    gltf.model->path = gltf.path;
    if ((mn_bytes_are_baked(bytes) ? model_read_baked : model_read_gltf)(&gltf, bytes, clips_only)) return gltf.model;

    if (gltf.binary) load->error.line = load->error.column = 0;
    if (!load->error.file[0]) (void)snprintf(load->error.file, sizeof load->error.file, "%s", gltf.path);
    return NULL;
}

mien_model *mn_model_parse(mn_load *load, const char *path, mn_bytes bytes) {
    return model_parse(load, path, bytes, false);
}

mien_model *mn_model_parse_clips(mn_load *load, const char *path, mn_bytes bytes) {
    return model_parse(load, path, bytes, true);
}

mien_model *mn_model_read(mn_load *load, const char *path, mn_where named_at) {
    mn_bytes bytes;
    return mn_file_read(load, path, MN_FILE_MODEL, named_at, &bytes) ? model_parse(load, path, bytes, false) : NULL;
}

mien_model *mn_model_read_clips(mn_load *load, const char *path, mn_where named_at) {
    mn_bytes bytes;
    return mn_file_read(load, path, MN_FILE_MODEL, named_at, &bytes) ? model_parse(load, path, bytes, true) : NULL;
}
