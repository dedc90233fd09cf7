/* Meshes and images in a baked file. Primitives may share arrays, so each is stored and checked once: a reference is 0
 * for none, an earlier array's number, or the next number followed by the array. */
#include <string.h>

#include "base/random.h"
#include "import/baked/baked.h"

typedef enum looks_kind { LOOKS_FLOATS, LOOKS_INDICES, LOOKS_JOINTS, LOOKS_BYTES } looks_kind;

typedef struct looks_array {
    const void *data;
    uint64_t count;
    looks_kind kind;
    uint64_t limit; /* Of indices or joints: one more than the largest. */
} looks_array;

typedef struct looks_job {
    mn_codec *codec;
    looks_array *arrays;
    uint32_t count, capacity;
    uint32_t *numbers; /* In writing: a hash table of the arrays' numbers, twice the capacity long. */
} looks_job;

static uint32_t looks_number(const looks_job *job, const looks_array *array) {
    if (!array->data) return 0;
    size_t size = 2 * (size_t)job->capacity, at = (size_t)(mn_hash(0, &array->data, sizeof array->data) % size);
    for (; job->numbers[at]; at = (at + 1) % size) {
        const looks_array *known = &job->arrays[job->numbers[at] - 1];
        if (known->data == array->data && known->count == array->count && known->kind == array->kind)
            return job->numbers[at];
    }
    return job->numbers[at] = job->count + 1;
}

static bool looks_data(mn_codec *codec, looks_array *array) {
    if (array->kind == LOOKS_FLOATS)
        array->data = mn_codec_floats(codec, array->data, array->count, NULL);
    else if (array->kind == LOOKS_BYTES)
        array->data = mn_codec_array(codec, array->data, array->count, 1, sizeof(uint32_t));
    else
        array->data =
            mn_codec_indices(codec, array->data, array->count, array->kind == LOOKS_JOINTS ? 2 : 4, &array->limit);
    return array->data != NULL;
}

/* `limit`, which may be NULL, rises to the array's. */
static const void *looks_refer(looks_job *job, const void *data, uint64_t count, looks_kind kind, uint64_t *limit) {
    looks_array wanted = {data, count, kind, 0};
    uint32_t number = job->codec->out ? looks_number(job, &wanted) : 0;
    if (!mn_codec_below(job->codec, &number, job->count + (job->count < job->capacity ? 2ULL : 1), "a mesh") || !number)
        return NULL;
    looks_array *array = &job->arrays[number - 1];
    if (number > job->count) {
        job->count++;
        *array = wanted;
        if (!looks_data(job->codec, array)) return NULL;
    }
    if (limit && array->limit > *limit) *limit = array->limit;
    return mn_codec_require(job->codec, array->count == count && array->kind == kind, "a mesh") ? array->data : NULL;
}

static bool looks_primitive(looks_job *job, const mien_model *model, uint32_t target_count, mien_primitive *part,
                            uint64_t *joints) {
    mn_codec *codec = job->codec;
    uint64_t indexed = 0;
    if (!MN_CODEC(codec, part->index_count) || !MN_CODEC(codec, part->vertex_count) || !MN_CODEC(codec, part->material))
        return false;
    uint64_t vertices = part->vertex_count;
    part->indices = looks_refer(job, part->indices, part->index_count, LOOKS_INDICES, &indexed);
    part->positions = looks_refer(job, part->positions, 3 * vertices, LOOKS_FLOATS, NULL);
    part->normals = looks_refer(job, part->normals, 3 * vertices, LOOKS_FLOATS, NULL);
    for (int set = 0; set < 2; set++)
        part->uvs[set] = looks_refer(job, part->uvs[set], 2 * vertices, LOOKS_FLOATS, NULL);
    part->colors = looks_refer(job, part->colors, 4 * vertices, LOOKS_FLOATS, NULL);
    part->joints = looks_refer(job, part->joints, 4 * vertices, LOOKS_JOINTS, joints);
    part->weights = looks_refer(job, part->weights, 4 * vertices, LOOKS_FLOATS, NULL);
    mien_morph_target *targets = MN_KEEP(codec->load, target_count, mien_morph_target);
    for (uint32_t i = 0; targets && i < target_count; i++) {
        if (codec->out) targets[i] = part->targets[i];
        targets[i].positions = looks_refer(job, targets[i].positions, 3 * vertices, LOOKS_FLOATS, NULL);
        targets[i].normals = looks_refer(job, targets[i].normals, 3 * vertices, LOOKS_FLOATS, NULL);
    }
    part->targets = targets;
    return mn_codec_require(codec,
                            part->indices && part->positions && !part->joints == !part->weights &&
                                indexed <= vertices && part->index_count % 3 == 0 && part->material >= -1 &&
                                part->material < (int64_t)model->material_names.count,
                            "a mesh");
}

static bool looks_mesh(looks_job *job, const mien_model *model, mien_mesh *mesh, uint64_t *joints) {
    mn_load *load = job->codec->load;
    if (!mn_codec_count(job->codec, &mesh->primitive_count)) return false;
    mien_primitive *parts = MN_KEEP(load, mesh->primitive_count, mien_primitive);
    const mien_primitive **list = MN_KEEP(load, mesh->primitive_count, const mien_primitive *);
    for (uint32_t i = 0; parts && list && i < mesh->primitive_count; i++) {
        if (job->codec->out) parts[i] = *mesh->primitives[i];
        list[i] = &parts[i];
        if (!looks_primitive(job, model, mesh->target_count, &parts[i], joints)) return false;
    }
    mesh->primitives = list;
    return mn_load_ok(load);
}

static bool looks_images(looks_job *job, mien_model *model) {
    mien_image *images = MN_KEEP(job->codec->load, model->image_count, mien_image);
    for (uint32_t i = 0; images && i < model->image_count; i++) {
        if (job->codec->out) images[i] = model->images[i];
        uint64_t size = images[i].size;
        images[i].name = mn_codec_text(job->codec, images[i].name);
        if (!MN_CODEC(job->codec, size)) return false;
        images[i].bytes = looks_refer(job, images[i].bytes, size, LOOKS_BYTES, NULL);
        images[i].size = images[i].bytes ? (size_t)size : 0;
        images[i].mime_type = mn_image_type(images[i].bytes, images[i].size);
    }
    model->images = images;
    return mn_load_ok(job->codec->load);
}

/* The model has its meshes' names and targets, and its count of images. */
bool mn_baked_looks(mn_codec *codec, mien_model *model, mien_node *nodes) {
    mn_load *load = codec->load;
    looks_job job = {.codec = codec, .capacity = model->image_count + 1};
    for (const mien_mesh *mesh = model->meshes; codec->out && mesh < model->meshes + model->mesh_count; mesh++)
        job.capacity += mesh->primitive_count * (8 + 2 * mesh->target_count);
    if (!mn_codec_count(codec, &job.capacity)) return false;
    job.arrays = MN_SCRATCH(load, job.capacity, looks_array);
    job.numbers = MN_SCRATCH(load, codec->out ? 2 * (size_t)job.capacity : 0, uint32_t);
    mien_mesh *meshes = MN_KEEP(load, model->mesh_count, mien_mesh);
    uint64_t *joints = MN_SCRATCH(load, model->mesh_count, uint64_t);
    if (!mn_load_ok(load)) return false;
    for (uint32_t i = 0; i < model->mesh_count; i++) {
        meshes[i] = model->meshes[i];
        if (!looks_mesh(&job, model, &meshes[i], &joints[i])) return false;
    }
    model->meshes = meshes;
    for (uint32_t n = 0; n < model->skeleton.count; n++) {
        mien_node *node = &nodes[n];
        if (!MN_CODEC(codec, node->mesh) || node->mesh == -1) continue;
        if (!mn_codec_require(codec,
                              (uint32_t)node->mesh < model->mesh_count &&
                                  meshes[node->mesh].target_count == model->morphs.by_node[n].count &&
                                  (node->skin < 0 || joints[node->mesh] <= model->skins[node->skin].count),
                              "a node's mesh"))
            return false;
    }
    return looks_images(&job, model);
}
