/* The model's part of a baked file. */
#include <string.h>

#include "base/vector.h"
#include "import/baked/baked.h"
#include "model/vrm.h"
#include "pose/layout.h"

_Static_assert(MN_BONE_COUNT == 55 && MN_VRM_OVERLAPS == 8, "baked files have these lists, in their present order");

/* ---- The glTF JSON that is kept ---- */

static bool baked_is_among(const char *key, const char *const *keys) {
    while (*keys && strcmp(*keys, key) != 0) keys++;
    return *keys != NULL;
}

static void baked_write_members(mn_writer *json, const mn_json *object, const char *const *keys) {
    MN_JSON_EACH(member, object) {
        if (member->key && baked_is_among(member->key, keys)) mn_write_json(json, member->key, member);
    }
}

/* Of each object in a list, some members. */
static void baked_write_list(mn_writer *json, const mn_json *owner, const char *key, const char *const *keys) {
    mn_write_array(json, key);
    MN_JSON_EACH(item, mn_gltf_list(owner, key)) {
        mn_write_object(json, NULL);
        baked_write_members(json, item, keys);
        mn_write_end(json);
    }
    mn_write_end(json);
}

/* A mesh's morph targets are all that the glTF reader will want of it. */
static void baked_write_mesh(mn_writer *json, const mn_json *source, const mien_mesh *mesh) {
    mn_write_object(json, NULL);
    baked_write_members(json, source, (const char *const[]){"name", "weights", NULL});
    if (mesh->target_count) {
        mn_write_object(json, "extras");
        mn_write_array(json, "targetNames");
        for (uint32_t i = 0; i < mesh->target_count; i++) mn_write_string(json, NULL, mesh->target_names[i]);
        mn_write_end(json);
        mn_write_end(json);
        mn_write_array(json, "primitives");
        mn_write_object(json, NULL);
        mn_write_array(json, "targets");
        for (uint32_t i = 0; i < mesh->target_count; i++) mn_write_null(json, NULL);
        for (int level = 0; level < 3; level++) mn_write_end(json);
    }
    mn_write_end(json);
}

static bool baked_write_structure(mn_codec *codec, const mien_model *model, mn_bytes source) {
    mn_gltf gltf = {.load = codec->load, .path = model->path, .has_folder = true};
    if (!mn_gltf_open(&gltf, source)) return false;
    mn_writer json = {.allocator = codec->load->desc.allocator, .keeps_bytes = true};
    mn_write_object(&json, NULL);
    baked_write_members(&json, gltf.root,
                        (const char *const[]){"materials", "textures", "samplers", "extensions", NULL});
    baked_write_list(&json, gltf.root, "nodes",
                     (const char *const[]){"name", "children", "mesh", "weights", "extensions", NULL});
    baked_write_list(&json, gltf.root, "skins", (const char *const[]){"name", "joints", NULL});
    baked_write_list(&json, gltf.root, "images", (const char *const[]){NULL});
    mn_write_array(&json, "meshes");
    for (uint32_t i = 0; i < model->mesh_count; i++)
        baked_write_mesh(&json, mn_json_at(gltf.meshes, i), &model->meshes[i]);
    mn_write_end(&json);
    mn_write_end(&json);
    bool written = mn_baked_write_json(codec, &json);
    mn_writer_release(&json);
    return written;
}

/* ---- In both directions ---- */

static bool baked_nodes(mn_codec *codec, mien_model *model, mien_node *nodes) {
    mn_skeleton *skeleton = &model->skeleton;
    float largest = 0;
    const mien_transform *rest = (const void *)mn_codec_floats(
        codec, (const void *)skeleton->rest, skeleton->count * (sizeof *rest / sizeof(float)), &largest);
    if (!rest || !mn_codec_require(codec, largest <= 2e9f, "the rest pose")) return false;
    skeleton->rest = rest;
    for (uint32_t n = 0; n < skeleton->count; n++) {
        bool animated = skeleton->flags[n] & MN_NODE_ANIMATED;
        if (mn_codec_flag(codec, &animated) && animated) skeleton->flags[n] |= MN_NODE_ANIMATED;
        nodes[n].rest = rest[n];
        if (!MN_CODEC(codec, nodes[n].skin) ||
            !mn_codec_require(codec,
                              fabsf(mn_quat_dot(rest[n].rotation, rest[n].rotation) - 1) < 1e-3f &&
                                  nodes[n].skin >= -1 && nodes[n].skin < (int64_t)model->skin_count,
                              "a node"))
            return false;
    }
    for (uint32_t i = 0; i < model->skin_count; i++) {
        const mien_matrix *binds = model->skins[i].inverse_binds;
        float greatest = 0;
        const float *read = mn_codec_floats(codec, (const void *)binds,
                                            model->skins[i].count * (sizeof *binds / sizeof(float)), &greatest);
        if (!read || !mn_codec_require(codec, mn_sane(greatest), "an inverse bind matrix")) return false;
        if (!codec->out) memcpy((mien_matrix *)binds, read, model->skins[i].count * sizeof *binds);
    }
    return true;
}

static bool baked_slots(mn_codec *codec, const mn_skeleton *skeleton) {
    const mn_layout *layout = skeleton->layout;
    const uint32_t *slots = mn_codec_array(codec, layout->node_slots, skeleton->count, sizeof *slots, sizeof *slots);
    return slots && mn_codec_require(
                        codec, !skeleton->count || !memcmp(slots, layout->node_slots, skeleton->count * sizeof *slots),
                        "its skeleton");
}

static bool baked_vertex_samples(mn_codec *codec, mien_model *model) {
    mn_vertex_samples *samples = &model->vertex_samples;
    if (!mn_codec_count(codec, &samples->count) || !MN_CODEC(codec, samples->low) || !MN_CODEC(codec, samples->high))
        return false;
    float largest = 0;
    samples->points =
        (const void *)mn_codec_floats(codec, (const void *)samples->points, 3ULL * samples->count, &largest);
    samples->by_node =
        mn_codec_array(codec, samples->by_node, model->skeleton.count, sizeof(mn_span), sizeof(uint32_t));
    bool sound = samples->by_node && mn_sane(largest) && mn_vec3_sane(samples->low) && mn_vec3_sane(samples->high);
    uint64_t total = 0;
    for (uint32_t n = 0; sound && n < model->skeleton.count; n++) {
        total += samples->by_node[n].count;
        sound = total <= samples->count && samples->by_node[n].first <= samples->count - samples->by_node[n].count;
    }
    return mn_codec_require(codec, sound, "its vertex samples");
}

/* They are measured on morph targets, which only the looks have. */
static bool baked_overlaps(mn_codec *codec, const mien_model *model) {
    uint32_t count = model->vrm ? model->vrm->expression_names.count : 0, stored = count;
    if (!MN_CODEC(codec, stored) || !mn_codec_require(codec, stored == count, "its expressions")) return false;
    for (uint32_t i = 0; i < count; i++) {
        float *overlaps = (float *)model->vrm->expressions[i].overlaps;
        const float *read = mn_codec_floats(codec, overlaps, MN_VRM_OVERLAPS, NULL);
        if (!read) return false;
        for (int kind = 0; !codec->out && kind < MN_VRM_OVERLAPS; kind++) overlaps[kind] = mn_saturate(read[kind]);
    }
    return true;
}

/* The guess is stored, since it is slow, and since the baked character was made to fit it. */
static bool baked_humanoid(mn_codec *codec, const mn_skeleton *skeleton, mn_humanoid *guess) {
    mn_humanoid stored = *guess;
    if (!MN_CODEC(codec, stored.nodes) || !mn_codec_flag(codec, &stored.complete)) return false;
    mn_humanoid_clear(guess);
    for (int bone = 0; bone < MN_BONE_COUNT; bone++) {
        int32_t node = stored.nodes[bone];
        if (!mn_codec_require(codec, node >= -1 && node < (int64_t)skeleton->count, "its humanoid")) return false;
        if (node >= 0) mn_humanoid_set(guess, bone, node);
    }
    guess->complete = guess->complete && stored.complete;
    return true;
}

/* ---- Reading ---- */

/* Gives the load the part of the file that it needs, aligned, for as long as the model is wanted. */
static bool baked_hold(mn_load *load, const char *path, mn_bytes *file, bool kept) {
    bool aligned = (uintptr_t)file->data % MN_BAKED_ALIGNMENT == 0;
    if (file->size < MN_BAKED_HEADER ||
        (aligned && (!kept || mn_arena_adopt(&load->kept, &load->scratch, file->data, file->size))))
        return true;
    size_t size = (size_t)mn_baked_needed(load, file->data, file->size);
    uint8_t *copy = kept ? mn_keep(load, size, 1) : mn_scratch(load, size, 1);
    if (!copy) return false;
    *file = (mn_bytes){memcpy(copy, file->data, size), size};
    return mn_file_lend(load, path, *file);
}

bool mn_baked_read_nodes(mn_gltf *gltf, mn_codec *codec, mn_load *aside, mn_bytes *file, bool clips_only) {
    mn_load *load = gltf->load;
    if (!baked_hold(load, gltf->path, file, !clips_only) ||
        !mn_codec_open(codec, load, gltf->path, *file, MN_BAKED_MODEL))
        return false;
    if (codec->part.size == 0) return mn_fail(load, mn_in_file(gltf->path), "this baked character has no model");
    size_t size = 0;
    gltf->binary = true;
    gltf->model->baked_file = *file;
    gltf->root = mn_baked_read_json(codec, aside, &size);
    if (!gltf->root) return false;
    mn_gltf_find_lists(gltf, size);
    gltf->view_list = gltf->accessor_list = NULL;
    return mn_gltf_read_nodes(gltf) && mn_gltf_read_skins(gltf) && mn_gltf_read_morphs(gltf) &&
           baked_nodes(codec, gltf->model, gltf->node_data);
}

static bool baked_read_clips(mn_codec *codec, mien_model *model) {
    mn_load *load = codec->load;
    uint32_t count = 0, own = 0;
    if (!mn_codec_count(codec, &count) || !mn_codec_below(codec, &own, count + 1ULL, "its clips")) return false;
    mn_clip *clips = MN_KEEP(load, count, mn_clip);
    const char **names = MN_SCRATCH(load, count, const char *);
    mn_baked_sources *sources = MN_SCRATCH(load, own, mn_baked_sources);
    mn_raw_clip *raw = MN_SCRATCH(load, own, mn_raw_clip);
    if (!mn_load_ok(load)) return false;
    for (uint32_t i = 0; i < count; i++) {
        if (!mn_baked_clip(codec, model, clips, i, &clips[i]) ||
            (i < own && !mn_baked_clip_sources(codec, model, i, &sources[i])))
            return false;
        if (i < own)
            raw[i] = (mn_raw_clip){clips[i].name, model->path, NULL, 0, (float)clips[i].start, (float)clips[i].end};
        names[i] = clips[i].name;
    }
    model->clips = clips;
    model->raw_clips = raw;
    model->baked = sources;
    return mn_names_build(load, names, own, &model->clip_names) &&
           mn_names_build(load, names + own, count - own, &model->baked_clip_names);
}

bool mn_baked_read_rest(mn_gltf *gltf, mn_codec *codec, mn_bytes file, bool clips_only, mn_humanoid *guess) {
    mien_model *model = gltf->model;
    bool with_avx2 = codec->with_avx2 = mn_pose_lane_count(&model->skeleton) == 8;
    if (!baked_slots(codec, &model->skeleton) || !baked_vertex_samples(codec, model) || !baked_overlaps(codec, model) ||
        !baked_humanoid(codec, &model->skeleton, guess) || !baked_read_clips(codec, model))
        return false;
    model->keeps_meshes = gltf->load->desc.keep_meshes && !clips_only;
    if (!model->keeps_meshes) return true;
    model->meshes = gltf->mesh_data;
    model->mesh_count = mn_json_count(gltf->meshes);
    model->image_count = mn_json_count(mn_gltf_list(gltf->root, "images"));
    if (!mn_codec_open(codec, gltf->load, gltf->path, file, MN_BAKED_LOOKS)) return false;
    codec->with_avx2 = with_avx2;
    return mn_baked_looks(codec, model, gltf->node_data);
}

/* ---- Writing ---- */

bool mn_baked_write_model(mn_codec *codec, const mien_model *source_model, mn_bytes source, const mn_clip *clips,
                          uint32_t count) {
    mien_model model = *source_model;
    uint32_t own = model.clip_names.count, total = own + count;
    mn_clip *all = MN_SCRATCH(codec->load, total, mn_clip);
    mien_node *nodes = MN_SCRATCH(codec->load, model.skeleton.count, mien_node);
    mn_humanoid guess;
    if (!all || !nodes || !mn_humanoid_guess(codec->load, &model.skeleton, &guess)) return false;
    for (uint32_t n = 0; n < model.skeleton.count; n++) nodes[n] = model.nodes[n];
    if (!baked_write_structure(codec, &model, source) || !baked_nodes(codec, &model, nodes) ||
        !baked_slots(codec, &model.skeleton) || !baked_vertex_samples(codec, &model) ||
        !baked_overlaps(codec, &model) || !baked_humanoid(codec, &model.skeleton, &guess) || !MN_CODEC(codec, total) ||
        !MN_CODEC(codec, own))
        return false;
    for (uint32_t i = 0; i < total; i++) {
        all[i] = i < own ? model.clips[i] : clips[i - own];
        if (i < own) all[i].name = model.clip_names.texts[i];
        mn_baked_sources sources;
        if (!mn_baked_clip(codec, &model, all, i, &all[i]) ||
            (i < own && !mn_baked_clip_sources(codec, &model, i, &sources)))
            return false;
    }
    return mn_codec_seal(codec, MN_BAKED_MODEL) && mn_baked_looks(codec, &model, nodes) &&
           mn_codec_seal(codec, MN_BAKED_LOOKS);
}
