#include "import/gltf/write.h"

#include <string.h>

#include "base/vector.h"
#include "import/gltf/gltf.h"
#include "import/gltf/store.h"

typedef struct write_file {
    const mn_gltf_document *document;
    mn_writer json;
    mn_writer textures; /* Of mien_texture, in the order in which materials use them. */
    mn_store store;
    bool has_unlit, has_texture_transform;
} write_file;

static void write_index(mn_writer *json, const char *key, int32_t index) {
    if (index >= 0) mn_write_number(json, key, index);
}

static void write_named_object(mn_writer *json, const char *name) {
    mn_write_object(json, NULL);
    if (name && *name) mn_write_string(json, "name", name);
}

/* glTF allows no empty list. */
static void write_list(write_file *file, const char *key, uint32_t count, void (*write)(write_file *, uint32_t)) {
    if (count == 0) return;
    mn_write_array(&file->json, key);
    for (uint32_t i = 0; i < count; i++) write(file, i);
    mn_write_end(&file->json);
}

/* `first` starts a list of siblings, which `next` continues. */
static void write_siblings(mn_writer *json, const char *key, int32_t first, const int32_t *next) {
    if (first < 0) return;
    mn_write_array(json, key);
    for (int32_t node = first; node >= 0; node = next[node]) mn_write_number(json, NULL, node);
    mn_write_end(json);
}

static void write_node(mn_writer *json, const mien_node *node, int32_t first_child, const int32_t *next) {
    const mien_transform *rest = &node->rest;
    write_named_object(json, node->name);
    if (mn_length(rest->translation) > 0) mn_write_vec3(json, "translation", rest->translation);
    if (mn_length(mn_vec3(rest->rotation.x, rest->rotation.y, rest->rotation.z)) > 0)
        mn_write_quat(json, "rotation", mn_quat_normalize(rest->rotation));
    if (mn_distance(rest->scale, mn_vec3(1, 1, 1)) > 0) mn_write_vec3(json, "scale", rest->scale);
    write_index(json, "mesh", node->mesh);
    write_index(json, "skin", node->mesh < 0 ? -1 : node->skin);
    write_siblings(json, "children", first_child, next);
    mn_write_end(json);
}

static void write_nodes(write_file *file) {
    uint32_t count = file->document->node_count;
    if (count == 0) return;
    size_t size = (size_t)count * 2 * sizeof(int32_t);
    int32_t *first = mn_allocate(&file->json.allocator, size), first_root = -1;
    if (!first) {
        file->json.failed = true;
        return;
    }
    int32_t *next = first + count;
    memset(first, 0xff, size);
    for (uint32_t n = count; n-- > 0;) {
        int32_t parent = file->document->nodes[n].parent;
        int32_t *head = parent < 0 ? &first_root : &first[parent];
        next[n] = *head;
        *head = (int32_t)n;
    }
    mn_write_number(&file->json, "scene", 0);
    mn_write_array(&file->json, "scenes");
    mn_write_object(&file->json, NULL);
    write_siblings(&file->json, "nodes", first_root, next);
    mn_write_end(&file->json);
    mn_write_end(&file->json);
    mn_write_array(&file->json, "nodes");
    for (uint32_t n = 0; n < count; n++) write_node(&file->json, &file->document->nodes[n], first[n], next);
    mn_write_end(&file->json);
    mn_release(&file->json.allocator, first, size);
}

static void write_skin(write_file *file, uint32_t index) {
    const mien_skin *skin = &file->document->skins[index];
    write_named_object(&file->json, skin->name);
    mn_write_array(&file->json, "joints");
    for (uint32_t j = 0; j < skin->count; j++) mn_write_number(&file->json, NULL, skin->joints[j]);
    mn_write_end(&file->json);
    for (uint32_t j = 0; skin->inverse_binds && j < skin->count; j++) {
        float columns[16] = {[15] = 1};
        for (int i = 0; i < 12; i++) columns[i / 3 * 4 + i % 3] = skin->inverse_binds[j].m[i % 3][i / 3];
        mn_store_add(&file->store, columns, sizeof columns);
    }
    if (skin->inverse_binds)
        mn_write_number(&file->json, "inverseBindMatrices",
                        mn_store_close(&file->store, MN_STORE_PLAIN, MN_GLTF_FLOAT, 16));
    mn_write_end(&file->json);
}

static void write_attribute(write_file *file, const char *key, const float *values, uint32_t count, uint32_t width) {
    mn_store_use use = strcmp(key, "POSITION") == 0 ? MN_STORE_POSITIONS : MN_STORE_VERTICES;
    if (values) mn_write_number(&file->json, key, mn_store_floats(&file->store, use, values, count, width));
}

/* A target that moves nothing still needs an attribute. */
static void write_target(write_file *file, const mien_morph_target *target, uint32_t count) {
    static const float zero[3] = {0};
    mn_write_object(&file->json, NULL);
    for (uint32_t v = 0; !target->positions && v < count; v++) mn_store_add(&file->store, zero, sizeof zero);
    write_attribute(file, "POSITION", target->positions ? target->positions : zero, target->positions ? count : 0, 3);
    write_attribute(file, "NORMAL", target->normals, count, 3);
    mn_write_end(&file->json);
}

static void write_primitive(write_file *file, const mien_primitive *primitive, uint32_t target_count) {
    mn_writer *json = &file->json;
    uint32_t count = primitive->vertex_count;
    mn_write_object(json, NULL);
    mn_write_object(json, "attributes");
    write_attribute(file, "POSITION", primitive->positions, count, 3);
    write_attribute(file, "NORMAL", primitive->normals, count, 3);
    write_attribute(file, "TEXCOORD_0", primitive->uvs[0], count, 2);
    write_attribute(file, "TEXCOORD_1", primitive->uvs[1], count, 2);
    write_attribute(file, "COLOR_0", primitive->colors, count, 4);
    if (primitive->joints) {
        mn_store_add(&file->store, primitive->joints, (size_t)count * 4 * sizeof *primitive->joints);
        mn_write_number(json, "JOINTS_0", mn_store_close(&file->store, MN_STORE_VERTICES, MN_GLTF_UNSIGNED_SHORT, 4));
        write_attribute(file, "WEIGHTS_0", primitive->weights, count, 4);
    }
    mn_write_end(json);
    mn_store_add(&file->store, primitive->indices, primitive->index_count * sizeof *primitive->indices);
    mn_write_number(json, "indices", mn_store_close(&file->store, MN_STORE_INDICES, MN_GLTF_UNSIGNED_INT, 1));
    write_index(json, "material", primitive->material);
    if (target_count > 0) {
        mn_write_array(json, "targets");
        for (uint32_t t = 0; t < target_count; t++) write_target(file, &primitive->targets[t], count);
        mn_write_end(json);
    }
    mn_write_end(json);
}

static void write_mesh(write_file *file, uint32_t index) {
    const mien_mesh *mesh = &file->document->meshes[index];
    write_named_object(&file->json, mesh->name);
    mn_write_array(&file->json, "primitives");
    for (uint32_t p = 0; p < mesh->primitive_count; p++) write_primitive(file, mesh->primitives[p], mesh->target_count);
    mn_write_end(&file->json);
    if (mesh->target_count > 0) {
        mn_write_object(&file->json, "extras");
        mn_write_array(&file->json, "targetNames");
        for (uint32_t t = 0; t < mesh->target_count; t++) mn_write_string(&file->json, NULL, mesh->target_names[t]);
        mn_write_end(&file->json);
        mn_write_end(&file->json);
    }
    mn_write_end(&file->json);
}

static void write_texture_use(write_file *file, const char *key, const mien_texture *texture) {
    mn_writer *json = &file->json;
    if (texture->image < 0) return;
    size_t index = file->textures.size / sizeof *texture;
    mn_write_raw(&file->textures, texture, sizeof *texture);
    mn_write_object(json, key);
    mn_write_number(json, "index", (double)index);
    if (texture->uv_set) mn_write_number(json, "texCoord", texture->uv_set);
    if (texture->offset[0] != 0 || texture->offset[1] != 0 || texture->scale[0] != 1 || texture->scale[1] != 1 ||
        texture->rotation != 0) {
        file->has_texture_transform = true;
        mn_write_object(json, "extensions");
        mn_write_object(json, "KHR_texture_transform");
        mn_write_floats(json, "offset", texture->offset, 2);
        mn_write_floats(json, "scale", texture->scale, 2);
        mn_write_float(json, "rotation", texture->rotation);
        mn_write_end(json);
        mn_write_end(json);
    }
    mn_write_end(json);
}

static void write_color(mn_writer *json, const char *key, const float *color, size_t count) {
    float clamped[4];
    for (size_t i = 0; i < count; i++) clamped[i] = mn_saturate(color[i]);
    mn_write_floats(json, key, clamped, count);
}

static void write_material(write_file *file, uint32_t index) {
    const mien_material *material = &file->document->materials[index];
    mn_writer *json = &file->json;
    write_named_object(json, material->name);
    mn_write_object(json, "pbrMetallicRoughness");
    write_color(json, "baseColorFactor", material->base_color, 4);
    mn_write_float(json, "metallicFactor", material->metallic);
    mn_write_float(json, "roughnessFactor", material->roughness);
    write_texture_use(file, "baseColorTexture", &material->base_color_texture);
    write_texture_use(file, "metallicRoughnessTexture", &material->metallic_roughness_texture);
    mn_write_end(json);
    write_color(json, "emissiveFactor", material->emissive, 3);
    write_texture_use(file, "emissiveTexture", &material->emissive_texture);
    write_texture_use(file, "normalTexture", &material->normal_texture);
    write_texture_use(file, "occlusionTexture", &material->occlusion_texture);
    mn_write_string(json, "alphaMode", mn_gltf_alphas[material->alpha]);
    if (material->alpha == MIEN_ALPHA_MASK) mn_write_float(json, "alphaCutoff", material->alpha_cutoff);
    mn_write_bool(json, "doubleSided", material->double_sided);
    if (material->unlit) {
        file->has_unlit = true;
        mn_write_object(json, "extensions");
        mn_write_object(json, "KHR_materials_unlit");
        mn_write_end(json);
        mn_write_end(json);
    }
    mn_write_end(json);
}

static mien_texture write_texture_at(const write_file *file, size_t index) {
    mien_texture texture;
    memcpy(&texture, file->textures.text + index * sizeof texture, sizeof texture);
    return texture;
}

static void write_texture(write_file *file, uint32_t index) {
    mn_write_object(&file->json, NULL);
    mn_write_number(&file->json, "source", write_texture_at(file, index).image);
    mn_write_number(&file->json, "sampler", index);
    mn_write_end(&file->json);
}

static void write_sampler(write_file *file, uint32_t index) {
    static const int wraps[] = {MN_GLTF_REPEAT, MN_GLTF_CLAMP, MN_GLTF_MIRROR};
    mien_texture texture = write_texture_at(file, index);
    mn_write_object(&file->json, NULL);
    mn_write_number(&file->json, "magFilter", texture.nearest ? MN_GLTF_NEAREST : MN_GLTF_LINEAR);
    mn_write_number(&file->json, "wrapS", wraps[texture.wrap[0]]);
    mn_write_number(&file->json, "wrapT", wraps[texture.wrap[1]]);
    mn_write_end(&file->json);
}

static void write_image(write_file *file, uint32_t index) {
    const mien_image *image = &file->document->images[index];
    write_named_object(&file->json, image->name);
    mn_write_string(&file->json, "mimeType", image->mime_type);
    mn_store_add(&file->store, image->bytes, image->size);
    mn_write_number(&file->json, "bufferView", mn_store_close(&file->store, MN_STORE_IMAGE, 0, 0));
    mn_write_end(&file->json);
}

/* Stores the times, or the values, of the keys that are later than all before them. */
static uint32_t write_keys(mn_store *store, const mn_raw_track *track, bool times) {
    size_t stride = (size_t)track->width * (track->mode == MN_KEYS_CUBIC ? 3 : 1);
    float latest = -1;
    for (size_t k = 0; k < track->key_count; k++) {
        const float *value = track->values + k * stride;
        if (track->times[k] <= latest) continue;
        latest = track->times[k];
        if (times) {
            mn_store_add(store, &latest, sizeof latest);
        } else if (track->path == MN_TRACK_ROTATION && track->mode != MN_KEYS_CUBIC) {
            mien_quat rotation = mn_quat_normalize((mien_quat){value[0], value[1], value[2], value[3]});
            mn_store_add(store, &rotation, sizeof rotation);
        } else {
            mn_store_add(store, value, stride * sizeof *value);
        }
    }
    uint32_t width = times || track->path == MN_TRACK_WEIGHTS ? 1 : track->width;
    return mn_store_close(store, times ? MN_STORE_TIMES : MN_STORE_PLAIN, MN_GLTF_FLOAT, width);
}

static void write_clip(write_file *file, uint32_t index) {
    const mn_raw_clip *clip = &file->document->clips[index];
    mn_writer *json = &file->json;
    if (clip->track_count == 0) return;
    write_named_object(json, clip->name);
    mn_write_array(json, "samplers");
    for (uint32_t t = 0, input = 0; t < clip->track_count; t++) {
        const mn_raw_track *track = &clip->tracks[t];
        if (t == 0 || track->times != track[-1].times || track->key_count != track[-1].key_count)
            input = write_keys(&file->store, track, true);
        mn_write_object(json, NULL);
        mn_write_number(json, "input", input);
        mn_write_number(json, "output", write_keys(&file->store, track, false));
        if (track->mode != MN_KEYS_LINEAR) mn_write_string(json, "interpolation", mn_gltf_modes[track->mode]);
        mn_write_end(json);
    }
    mn_write_end(json);
    mn_write_array(json, "channels");
    for (uint32_t t = 0; t < clip->track_count; t++) {
        mn_write_object(json, NULL);
        mn_write_number(json, "sampler", t);
        mn_write_object(json, "target");
        mn_write_number(json, "node", clip->tracks[t].node);
        mn_write_string(json, "path", mn_gltf_paths[clip->tracks[t].path]);
        mn_write_end(json);
        mn_write_end(json);
    }
    mn_write_end(json);
    mn_write_end(json);
}

static void write_asset(write_file *file) {
    mn_write_object(&file->json, "asset");
    mn_write_string(&file->json, "version", "2.0");
    mn_write_string(&file->json, "generator", "Mien");
    mn_write_end(&file->json);
    if (!file->has_unlit && !file->has_texture_transform) return;
    mn_write_array(&file->json, "extensionsUsed");
    if (file->has_unlit) mn_write_string(&file->json, NULL, "KHR_materials_unlit");
    if (file->has_texture_transform) mn_write_string(&file->json, NULL, "KHR_texture_transform");
    mn_write_end(&file->json);
}

bool mn_gltf_write(const mn_gltf_document *document, mn_writer *out) {
    mn_writer empty = {.allocator = out->allocator};
    write_file file = {.document = document, .json = empty, .textures = empty, .store = {empty, empty, 0, 0}};
    bool animated = false;
    for (uint32_t i = 0; i < document->clip_count; i++) animated = animated || document->clips[i].track_count > 0;

    mn_write_object(&file.json, NULL);
    write_nodes(&file);
    write_list(&file, "skins", document->skin_count, write_skin);
    write_list(&file, "meshes", document->mesh_count, write_mesh);
    write_list(&file, "animations", animated ? document->clip_count : 0, write_clip);
    write_list(&file, "materials", document->material_count, write_material);
    uint32_t texture_count = (uint32_t)(file.textures.size / sizeof(mien_texture));
    write_list(&file, "textures", texture_count, write_texture);
    write_list(&file, "samplers", texture_count, write_sampler);
    write_list(&file, "images", document->image_count, write_image);
    write_asset(&file);
    file.json.failed = file.json.failed || file.textures.failed;
    mn_writer_release(&file.textures);
    return mn_store_finish(&file.store, &file.json, out);
}
