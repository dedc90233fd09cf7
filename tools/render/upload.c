/* Puts a model's meshes and images on the GPU. */
#include <limits.h>
#include <stb_image.h>
#include <stdlib.h>
#include <string.h>
#include <webp/decode.h>

#include "gpu.h"
#include "model/model.h"

enum { UPLOAD_MOST_PIXELS = 8192 * 8192, UPLOAD_MOST_TEXELS = 1 << 26, UPLOAD_MOST_PARTS = 1 << 20 };

const mien_material gpu_plain_material = {.name = "",
                                          .base_color = {0.62f, 0.62f, 0.66f, 1},
                                          .roughness = 0.8f,
                                          .base_color_texture = {.image = -1, .scale = {1, 1}},
                                          .emissive_texture = {.image = -1, .scale = {1, 1}}};

#define UPLOAD_TAKE(model, count, type) ((type *)mn_arena_take(&(model)->memory, ((size_t)(count) + 1) * sizeof(type)))

static bool upload_fits(int width, int height) {
    GLint most = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &most);
    return width <= most && height <= most && (int64_t)width * height <= UPLOAD_MOST_PIXELS;
}

/* 0 for an image that cannot be decoded: its material then shows its plain colour. */
static GLuint upload_image(const mien_image *image) {
    int width = 0, height = 0, channels = 0, size = image->size > INT_MAX ? 0 : (int)image->size;
    bool webp = !strcmp(image->mime_type, "image/webp");
    bool stb = !strcmp(image->mime_type, "image/png") || !strcmp(image->mime_type, "image/jpeg");
    uint8_t *pixels = NULL;
    if (webp && WebPGetInfo(image->bytes, image->size, &width, &height) && upload_fits(width, height))
        pixels = WebPDecodeRGBA(image->bytes, image->size, &width, &height);
    if (stb && stbi_info_from_memory(image->bytes, size, &width, &height, &channels) && upload_fits(width, height))
        pixels = stbi_load_from_memory(image->bytes, size, &width, &height, &channels, 4);
    if (!pixels) return 0;
    GLuint texture = 0;
    glGenTextures(1, &texture);
    gpu_bind_texture(GPU_UNIT_COLOR, GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_SRGB8_ALPHA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    glGenerateMipmap(GL_TEXTURE_2D);
    (webp ? WebPFree : stbi_image_free)(pixels);
    return texture;
}

static bool upload_texture(gpu_model *model, bool *tried, const mien_texture *texture) {
    if (texture->image < 0) return false;
    if (!tried[texture->image])
        model->images[texture->image] = upload_image(mien_model_image(model->model, (uint32_t)texture->image));
    tried[texture->image] = true;
    return model->images[texture->image];
}

/* One buffer holds the indices, then each attribute in the order of its location. */
static void upload_vertices(gpu_primitive *primitive) {
    const mien_primitive *source = primitive->source;
    const struct {
        const void *data;
        GLint width;
        bool integer;
    } attributes[] = {{source->positions, 3, false}, {source->normals, 3, false}, {source->colors, 4, false},
                      {source->uvs[0], 2, false},    {source->uvs[1], 2, false},  {source->joints, 4, true},
                      {source->weights, 4, false}};
    GLsizeiptr offsets[MN_COUNT(attributes) + 1] = {(GLsizeiptr)source->index_count * 4};
    for (size_t i = 0; i < MN_COUNT(attributes); i++) {
        GLsizeiptr size = (GLsizeiptr)source->vertex_count * attributes[i].width * (attributes[i].integer ? 2 : 4);
        offsets[i + 1] = offsets[i] + (attributes[i].data ? size : 0);
    }
    glGenVertexArrays(1, &primitive->vertex_array);
    glBindVertexArray(primitive->vertex_array);
    glGenBuffers(1, &primitive->buffer);
    glBindBuffer(GL_ARRAY_BUFFER, primitive->buffer);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, primitive->buffer);
    glBufferData(GL_ARRAY_BUFFER, offsets[MN_COUNT(attributes)], NULL, GL_STATIC_DRAW);
    glBufferSubData(GL_ARRAY_BUFFER, 0, offsets[0], source->indices);
    for (GLuint i = 0; i < MN_COUNT(attributes); i++) {
        if (!attributes[i].data) continue;
        glBufferSubData(GL_ARRAY_BUFFER, offsets[i], offsets[i + 1] - offsets[i], attributes[i].data);
        glEnableVertexAttribArray(i);
        if (attributes[i].integer)
            glVertexAttribIPointer(i, attributes[i].width, GL_UNSIGNED_SHORT, 0, gpu_offset((size_t)offsets[i]));
        else
            glVertexAttribPointer(i, attributes[i].width, GL_FLOAT, GL_FALSE, 0, gpu_offset((size_t)offsets[i]));
    }
    glBindVertexArray(0);
}

static bool upload_moves(const float *deltas, uint32_t vertex_count) {
    for (size_t i = 0; deltas && i < (size_t)vertex_count * 3; i++)
        if (deltas[i] != 0) return true;
    return false;
}

/* Target by target; each vertex has its position's change, then its normal's if any target changes normals. */
static bool upload_deltas(renderer *render, gpu_primitive *primitive, uint32_t target_count) {
    const mien_primitive *source = primitive->source;
    bool moves = false;
    for (uint32_t t = 0; t < target_count; t++) {
        moves = moves || upload_moves(source->targets[t].positions, source->vertex_count);
        if (!primitive->morphs_normals)
            primitive->morphs_normals = upload_moves(source->targets[t].normals, source->vertex_count);
    }
    if (!moves && !primitive->morphs_normals) return true;
    size_t width = primitive->morphs_normals ? 2 : 1, count = (size_t)target_count * source->vertex_count * width;
    if (!gpu_check_texels(render, count)) return false;
    float(*texels)[4] = calloc(count + 1, sizeof *texels);
    if (!texels) return gpu_out_of_memory(render);
    for (size_t row = 0; row < target_count * width; row++) {
        const mien_morph_target *target = &source->targets[row / width];
        const float *deltas = row % width ? target->normals : target->positions;
        for (size_t v = 0; deltas && v < source->vertex_count; v++)
            memcpy(texels[(row / width * source->vertex_count + v) * width + row % width], deltas + 3 * v, 12);
    }
    glGenBuffers(1, &primitive->delta_buffer);
    glGenTextures(1, &primitive->deltas);
    gpu_send_texels(GPU_UNIT_DELTAS, primitive->deltas, primitive->delta_buffer, texels, count);
    free(texels);
    return true;
}

static const gpu_primitive *upload_mesh(renderer *render, gpu_model *model, uint32_t index) {
    if (model->primitives[index]) return model->primitives[index];
    const mien_mesh *mesh = mien_model_mesh(model->model, index);
    gpu_primitive *primitives = UPLOAD_TAKE(model, mesh->primitive_count, gpu_primitive);
    model->primitives[index] = primitives;
    for (uint32_t i = 0; primitives && i < mesh->primitive_count; i++) {
        primitives[i].source = mesh->primitives[i];
        upload_vertices(&primitives[i]);
        if (!upload_deltas(render, &primitives[i], mesh->target_count)) return NULL;
    }
    return primitives;
}

static gpu_part upload_part(gpu_model *model, bool *tried, uint32_t node, const gpu_primitive *primitive) {
    const mien_model *source = model->model;
    int32_t skin = source->nodes[node].skin, material = primitive->source->material;
    bool skinned = skin >= 0 && primitive->source->joints;
    const mien_matrix *rest = &source->skeleton.rest_matrices[node];
    gpu_part part = {.primitive = primitive,
                     .material = material < 0 ? &gpu_plain_material : &source->materials[material],
                     .matrices_at = skinned ? model->skins_at[skin] : model->nodes_at[node],
                     .morphs_at = model->nodes_at[node] + GPU_MATRIX_TEXELS};
    if (material < 0) material = (int32_t)source->material_names.count;
    part.paint_at = model->paints_at + material * GPU_PAINT_TEXELS;
    part.mirrored = !skinned && mn_matrix_decompose(rest).scale.x < 0;
    if (skinned) part.features |= GPU_SKINNED;
    if (primitive->deltas) part.features |= GPU_MORPHED;
    if (!primitive->source->normals) part.features |= GPU_FLAT;
    if (part.material->alpha == MIEN_ALPHA_MASK) part.features |= GPU_MASKED;
    if (upload_texture(model, tried, &part.material->base_color_texture)) part.features |= GPU_TEXTURED;
    if (upload_texture(model, tried, &part.material->emissive_texture)) part.features |= GPU_GLOW_TEXTURED;
    return part;
}

/* Lays out an instance's record, and counts the parts. */
static bool upload_layout(renderer *render, gpu_model *model, size_t *part_count) {
    const mien_model *source = model->model;
    size_t size = 0;
    for (uint32_t i = 0; i < source->skin_count; i++) {
        model->skins_at[i] = (int32_t)size;
        size += (size_t)source->skins[i].count * GPU_MATRIX_TEXELS;
    }
    model->paints_at = (int32_t)size;
    size += ((size_t)source->material_names.count + 1) * GPU_PAINT_TEXELS;
    for (uint32_t node = 0; node < source->skeleton.count; node++) {
        if (source->nodes[node].mesh < 0) continue;
        model->nodes_at[node] = (int32_t)size;
        size += GPU_MATRIX_TEXELS + 1 + (size_t)source->morphs.by_node[node].count;
        *part_count += source->meshes[source->nodes[node].mesh].primitive_count;
    }
    model->record_size = (int32_t)size;
    if (size <= UPLOAD_MOST_TEXELS && *part_count <= UPLOAD_MOST_PARTS) return true;
    return gpu_fail(render, "a model has too many parts to draw", source->path ? source->path : "");
}

static float upload_padding(const mien_model *model) {
    float most = 0;
    for (uint32_t node = 0; node < model->skeleton.count; node++) {
        mn_span span = model->vertex_samples.by_node[node];
        mien_vec3 origin = mn_matrix_position(&model->skeleton.rest_matrices[node]);
        for (uint32_t i = 0; i < span.count; i++)
            most = mn_max(most, mn_distance(model->vertex_samples.points[span.first + i], origin));
    }
    return most;
}

static bool upload_model(renderer *render, gpu_model *model) {
    const mien_model *source = model->model;
    bool *tried = UPLOAD_TAKE(model, source->image_count, bool);
    model->images = UPLOAD_TAKE(model, source->image_count, GLuint);
    model->primitives = UPLOAD_TAKE(model, source->mesh_count, gpu_primitive *);
    model->skins_at = UPLOAD_TAKE(model, source->skin_count, int32_t);
    model->nodes_at = UPLOAD_TAKE(model, source->skeleton.count, int32_t);
    size_t part_count = 0;
    if (!tried || !model->images || !model->primitives || !model->skins_at || !model->nodes_at) return false;
    if (!upload_layout(render, model, &part_count)) return false;
    model->parts = UPLOAD_TAKE(model, part_count, gpu_part);
    if (!model->parts) return false;
    for (uint32_t node = 0; node < source->skeleton.count; node++) {
        int32_t mesh = source->nodes[node].mesh;
        if (mesh < 0) continue;
        const gpu_primitive *primitives = upload_mesh(render, model, (uint32_t)mesh);
        if (!primitives) return false;
        for (uint32_t i = 0; i < source->meshes[mesh].primitive_count; i++)
            model->parts[model->part_count++] = upload_part(model, tried, node, &primitives[i]);
    }
    model->padding = upload_padding(source);
    return true;
}

const gpu_model *gpu_model_of(renderer *render, const mien_model *model) {
    for (const gpu_model *known = render->models; known; known = known->next)
        if (known->model == model) return known;
    gpu_model *fresh = calloc(1, sizeof *fresh);
    if (fresh) *fresh = (gpu_model){.model = model, .mesh_count = model->mesh_count, .image_count = model->image_count};
    if (!fresh || !upload_model(render, fresh)) {
        if (fresh) gpu_model_destroy(fresh);
        gpu_out_of_memory(render);
        return NULL;
    }
    fresh->next = render->models;
    render->models = fresh;
    return fresh;
}

/* The model itself may be gone by now. */
void gpu_model_destroy(gpu_model *model) {
    for (uint32_t mesh = 0; model->primitives && mesh < model->mesh_count; mesh++) {
        for (gpu_primitive *primitive = model->primitives[mesh]; primitive && primitive->source; primitive++) {
            glDeleteVertexArrays(1, &primitive->vertex_array);
            glDeleteBuffers(1, &primitive->buffer);
            glDeleteBuffers(1, &primitive->delta_buffer);
            glDeleteTextures(1, &primitive->deltas);
        }
    }
    if (model->images) glDeleteTextures((GLsizei)model->image_count, model->images);
    mn_arena_release(&model->memory);
    free(model);
}
