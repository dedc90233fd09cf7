/* A glTF file's materials and images. Nothing that is wrong with them stops a load. */
#include <string.h>

#include "base/maths.h"
#include "import/gltf/gltf.h"

static mien_wrap materials_wrap(const mn_json *sampler, const char *key) {
    int32_t wrap = mn_get_int(sampler, key, MN_GLTF_REPEAT);
    if (wrap == MN_GLTF_CLAMP) return MIEN_WRAP_CLAMP;
    return wrap == MN_GLTF_MIRROR ? MIEN_WRAP_MIRROR : MIEN_WRAP_REPEAT;
}

static const mn_json *materials_item(const mn_gltf *gltf, const char *list_key, const mn_json *index) {
    const mn_json *list = mn_gltf_list(gltf->root, list_key);
    int32_t found = mn_gltf_index(index, mn_json_count(list));
    return found < 0 ? NULL : &list->items[found];
}

/* The plain source is a PNG or JPEG, so it comes before those of extensions such as WebP and KTX2. */
static mien_texture materials_texture_at(const mn_gltf *gltf, const mn_json *index) {
    const mn_json *json = materials_item(gltf, "textures", index);
    const mn_json *sampler = materials_item(gltf, "samplers", mn_json_get(json, "sampler"));
    uint32_t images = mn_json_count(mn_gltf_list(gltf->root, "images"));
    mien_texture texture = {.image = mn_gltf_index(mn_json_get(json, "source"), images), .scale = {1, 1}};
    for (uint32_t i = 0; texture.image < 0 && i < 4; i++)
        texture.image = mn_gltf_index(mn_json_get(mn_json_at(mn_json_get(json, "extensions"), i), "source"), images);
    texture.wrap[0] = materials_wrap(sampler, "wrapS");
    texture.wrap[1] = materials_wrap(sampler, "wrapT");
    texture.nearest = mn_get_int(sampler, "magFilter", 0) == MN_GLTF_NEAREST;
    return texture;
}

static mien_texture materials_texture(const mn_gltf *gltf, const mn_json *owner, const char *key) {
    const mn_json *info = mn_json_get(owner, key), *transform = mn_gltf_extension(info, "KHR_texture_transform");
    mien_texture texture = materials_texture_at(gltf, mn_json_get(info, "index"));
    texture.uv_set = mn_get_int(transform, "texCoord", mn_get_int(info, "texCoord", 0)) == 1;
    texture.rotation = mn_gltf_number(transform, "rotation", 0);
    mn_gltf_numbers(mn_json_get(transform, "offset"), 2, texture.offset);
    mn_gltf_numbers(mn_json_get(transform, "scale"), 2, texture.scale);
    return texture;
}

static void materials_read_one(const mn_gltf *gltf, const mn_json *json, mien_material *material) {
    const mn_json *pbr = mn_json_get(json, "pbrMetallicRoughness");
    const mn_json *glossy = mn_gltf_extension(json, "KHR_materials_pbrSpecularGlossiness");
    *material =
        (mien_material){.base_color = {1, 1, 1, 1},
                        .metallic = mn_saturate(mn_gltf_number(pbr, "metallicFactor", 1)),
                        .roughness = mn_saturate(mn_gltf_number(pbr, "roughnessFactor", 1)),
                        .alpha_cutoff = mn_gltf_number(json, "alphaCutoff", 0.5f),
                        .alpha = (mien_alpha)mn_get_keyword(json, "alphaMode", mn_gltf_alphas, MIEN_ALPHA_OPAQUE),
                        .base_color_texture = materials_texture(gltf, glossy ? glossy : pbr,
                                                                glossy ? "diffuseTexture" : "baseColorTexture"),
                        .emissive_texture = materials_texture(gltf, json, "emissiveTexture"),
                        .metallic_roughness_texture = materials_texture(gltf, pbr, "metallicRoughnessTexture"),
                        .normal_texture = materials_texture(gltf, json, "normalTexture"),
                        .occlusion_texture = materials_texture(gltf, json, "occlusionTexture"),
                        .double_sided = mn_get_bool(json, "doubleSided", false),
                        .unlit = mn_gltf_extension(json, "KHR_materials_unlit") != NULL};
    mn_gltf_numbers(glossy ? mn_json_get(glossy, "diffuseFactor") : mn_json_get(pbr, "baseColorFactor"), 4,
                    material->base_color);
    mn_gltf_numbers(mn_json_get(json, "emissiveFactor"), 3, material->emissive);
    float strength = mn_gltf_number(mn_gltf_extension(json, "KHR_materials_emissive_strength"), "emissiveStrength", 1);
    for (int i = 0; i < 3; i++) material->emissive[i] *= strength;
    if (glossy) material->roughness = mn_saturate(1 - mn_gltf_number(glossy, "glossinessFactor", 1));
    if (glossy || mn_gltf_extension(json, "VRMC_materials_mtoon")) material->metallic = 0;
}

bool mn_gltf_unity_color(const mn_json *list, float *color) {
    if (!mn_gltf_numbers(list, 4, color)) return false;
    for (int i = 0; i < 3; i++) color[i] = mn_linear_of_srgb(color[i]);
    return true;
}

/* VRM 0.x lists its Unity materials beside glTF's, and some exporters fill in only those. */
static void materials_read_unity(const mn_gltf *gltf, const mn_json *json, mien_material *material) {
    if (strncmp(mn_get_string(json, "shader", ""), "VRM/", 4) != 0) return;
    material->metallic = 0;
    mn_gltf_unity_color(mn_json_get(mn_json_get(json, "vectorProperties"), "_Color"), material->base_color);
    if (material->base_color_texture.image < 0)
        material->base_color_texture =
            materials_texture_at(gltf, mn_json_get(mn_json_get(json, "textureProperties"), "_MainTex"));
}

bool mn_gltf_read_materials(mn_gltf *gltf) {
    mien_model *model = gltf->model;
    const mn_json *unity = mn_gltf_list(mn_gltf_extension(gltf->root, "VRM"), "materialProperties");
    uint32_t count = mn_json_count(gltf->materials);
    mien_material *materials = MN_KEEP(gltf->load, count, mien_material);
    if (!materials || !mn_gltf_names(gltf, gltf->materials, &model->material_names)) return false;
    for (uint32_t i = 0; i < count; i++) {
        materials_read_one(gltf, &gltf->materials->items[i], &materials[i]);
        materials_read_unity(gltf, mn_json_at(unity, i), &materials[i]);
        materials[i].name = model->material_names.texts[i];
    }
    model->materials = materials;
    return true;
}

static const void *materials_keep_bytes(mn_gltf *gltf, mn_bytes bytes) {
    void *copy = MN_KEEP(gltf->load, bytes.size, uint8_t);
    return copy && bytes.size ? memcpy(copy, bytes.data, bytes.size) : NULL;
}

static void materials_read_image(mn_gltf *gltf, const mn_json *json, uint32_t index, mien_image *image) {
    const char *uri = mn_get_string(json, "uri", ""), *why = "has no data";
    int32_t view_index = mn_gltf_index(mn_json_get(json, "bufferView"), mn_json_rows(gltf->view_list));
    mn_gltf_view *view = view_index < 0 ? NULL : mn_gltf_view_at(gltf, (uint32_t)view_index);
    mn_bytes bytes = {0};
    if (view) {
        bytes = view->bytes;
        if (!view->kept) view->kept = materials_keep_bytes(gltf, bytes);
        image->bytes = view->kept;
    } else if (*uri && mn_gltf_fetch(gltf, uri, &bytes, &why)) {
        image->bytes = materials_keep_bytes(gltf, bytes);
    } else if (mn_load_ok(gltf->load)) {
        mn_warn(gltf->load, mn_in_file(gltf->path), "image %u, \"%.200s\", %s", index,
                strncmp(uri, "data:", 5) == 0 ? "data:..." : uri, why);
    }
    image->size = image->bytes ? bytes.size : 0;
    image->mime_type = mn_image_type(image->bytes, image->size);
    image->name = mn_keep_text(gltf->load, mn_get_string(json, "name", ""));
}

bool mn_gltf_read_images(mn_gltf *gltf) {
    const mn_json *list = mn_gltf_list(gltf->root, "images");
    uint32_t count = mn_json_count(list);
    mien_image *images = MN_KEEP(gltf->load, count, mien_image);
    /* Images stay out of the content's hash, so that a server that keeps no meshes shares snapshots with clients. */
    uint64_t hash = gltf->load->hash;
    for (uint32_t i = 0; images && i < count && mn_load_ok(gltf->load); i++)
        materials_read_image(gltf, &list->items[i], i, &images[i]);
    gltf->load->hash = hash;
    gltf->model->images = images;
    gltf->model->image_count = count;
    return mn_load_ok(gltf->load);
}
