/* assimp's materials as plain glTF ones: a base colour and its texture. */
#include <assimp/material.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "convert/job.h"
#include "model/model.h"
#include "model/surface.h"

static const char *file_name(const char *path) {
    for (const char *at = path; *at; at++)
        if (*at == '/' || *at == '\\') path = at + 1;
    return path;
}

static bool find_embedded(const struct aiScene *scene, const char *path, mn_bytes *bytes) {
    for (unsigned i = 0; i < scene->mNumTextures; i++) {
        const struct aiTexture *texture = scene->mTextures[i];
        bool named = path[0] == '*' ? strtoul(path + 1, NULL, 10) == i
                                    : strcmp(file_name(texture->mFilename.data), file_name(path)) == 0;
        if (!named || texture->mHeight != 0) continue;
        *bytes = (mn_bytes){(const uint8_t *)texture->pcData, texture->mWidth};
        return true;
    }
    return false;
}

/* The path is often one on the artist's machine: then the file is looked for by its name. */
static bool find_beside(const convert_job *job, const char *path, mn_bytes *bytes) {
    const char *places[] = {path, file_name(path), mn_scratch_format(job->load, "textures/%s", file_name(path))};
    for (size_t i = 0; i < MN_COUNT(places); i++) {
        const char *resolved = places[i] ? mn_path_inside(job->load, job->path, places[i]) : NULL;
        if (resolved && mn_file_try(job->load, resolved, MN_FILE_MODEL, bytes)) return true;
    }
    return false;
}

static int32_t add_image(convert_job *job, mien_image *images, const char *path) {
    for (uint32_t i = 0; i < job->document.image_count; i++)
        if (strcmp(images[i].name, file_name(path)) == 0) return (int32_t)i;
    mn_bytes bytes = {0};
    bool found = find_embedded(job->scene, path, &bytes) || find_beside(job, path, &bytes);
    const char *type = mn_image_type(bytes.data, bytes.size), *name = mn_keep_text(job->load, file_name(path));
    if (!name || (strcmp(type, "image/png") != 0 && strcmp(type, "image/jpeg") != 0)) {
        mn_warn(job->load, mn_in_file(job->path), "the texture \"%s\" is left out: %s", path,
                found ? "it is neither PNG nor JPEG" : "it is not in this file's folder");
        return -1;
    }
    images[job->document.image_count] = (mien_image){name, type, bytes.data, bytes.size};
    return (int32_t)job->document.image_count++;
}

static mien_material read_material(convert_job *job, mien_image *images, const struct aiMaterial *source) {
    const mien_texture none = {.image = -1, .scale = {1, 1}};
    mien_material material = {.roughness = 0.8f,
                              .base_color_texture = none,
                              .emissive_texture = none,
                              .metallic_roughness_texture = none,
                              .normal_texture = none,
                              .occlusion_texture = none};
    struct aiString text = {0};
    if (aiGetMaterialString(source, AI_MATKEY_NAME, &text) == aiReturn_SUCCESS)
        material.name = mn_keep_text(job->load, text.data);
    if (aiGetMaterialString(source, AI_MATKEY_TEXTURE(aiTextureType_DIFFUSE, 0), &text) == aiReturn_SUCCESS)
        material.base_color_texture.image = add_image(job, images, text.data);
    struct aiColor4D color = {1, 1, 1, 1}, glow = {0, 0, 0, 1};
    /* In FBX and Collada a texture replaces the colour; in glTF it multiplies it. */
    if (material.base_color_texture.image < 0) aiGetMaterialColor(source, AI_MATKEY_COLOR_DIFFUSE, &color);
    aiGetMaterialColor(source, AI_MATKEY_COLOR_EMISSIVE, &glow);
    memcpy(material.base_color, (const float[]){color.r, color.g, color.b, 1}, sizeof material.base_color);
    memcpy(material.emissive, (const float[]){glow.r, glow.g, glow.b}, sizeof material.emissive);
    return material;
}

bool convert_materials(convert_job *job) {
    uint32_t count = job->scene->mNumMeshes > 0 ? job->scene->mNumMaterials : 0;
    mien_material *materials = MN_SCRATCH(job->load, count, mien_material);
    mien_image *images = MN_SCRATCH(job->load, count, mien_image);
    for (uint32_t i = 0; materials && images && i < count; i++)
        materials[i] = read_material(job, images, job->scene->mMaterials[i]);
    job->document.materials = materials;
    job->document.material_count = count;
    job->document.images = images;
    return mn_load_ok(job->load);
}
