/* A glTF file's nodes, its skins, and the names and weights of its morph targets. */
#include <string.h>

#include "base/vector.h"
#include "import/gltf/gltf.h"

/* From glTF's column-major 4x4. */
static mien_matrix nodes_matrix(const float *columns) {
    mien_matrix matrix;
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 4; column++) matrix.m[row][column] = columns[column * 4 + row];
    return matrix;
}

static bool nodes_read_numbers(mn_gltf *gltf, const mn_json *node, const char *key, uint32_t count, float *numbers) {
    const mn_json *list = mn_json_get(node, key);
    return !list || list->kind == MN_JSON_NULL || mn_gltf_numbers(list, count, numbers) ||
           mn_fail(gltf->load, list->where, "a node's \"%s\" should be %u numbers, none beyond 1e9", key, count);
}

/* Some exporters write an identity matrix beside the translation, rotation and scale. */
static bool nodes_read_transform(mn_gltf *gltf, const mn_json *node, mien_transform *rest) {
    float t[3] = {0, 0, 0}, r[4] = {0, 0, 0, 1}, s[3] = {1, 1, 1}, columns[16] = {[0] = 1, [5] = 1, [10] = 1, [15] = 1};
    if (!nodes_read_numbers(gltf, node, "translation", 3, t) || !nodes_read_numbers(gltf, node, "rotation", 4, r) ||
        !nodes_read_numbers(gltf, node, "scale", 3, s) || !nodes_read_numbers(gltf, node, "matrix", 16, columns))
        return false;
    bool identity = true;
    for (int i = 0; i < 16; i++) identity = identity && columns[i] == (i % 5 == 0 ? 1.0f : 0.0f);
    mien_matrix matrix = nodes_matrix(columns);
    mien_quat rotation = mn_quat_normalize((mien_quat){r[0], r[1], r[2], r[3]});
    *rest =
        identity ? (mien_transform){{t[0], t[1], t[2]}, rotation, {s[0], s[1], s[2]}} : mn_matrix_decompose(&matrix);
    return true;
}

static bool nodes_link(mn_gltf *gltf, uint32_t count, int32_t *parents) {
    memset(parents, 0xff, count * sizeof *parents);
    for (uint32_t n = 0; n < count; n++) {
        MN_JSON_EACH(item, mn_gltf_list(&gltf->nodes->items[n], "children")) {
            int32_t child = mn_gltf_index(item, count);
            if (child < 0) return mn_fail(gltf->load, item->where, "node %u has a child that does not exist", n);
            if (parents[child] >= 0 && parents[child] != (int32_t)n)
                return mn_fail(gltf->load, item->where, "node %d has two parents", child);
            parents[child] = (int32_t)n;
        }
    }
    return true;
}

bool mn_gltf_read_nodes(mn_gltf *gltf) {
    mn_load *load = gltf->load;
    mn_skeleton *skeleton = &gltf->model->skeleton;
    uint32_t count = mn_json_count(gltf->nodes);
    if (count > load->desc.max_nodes)
        return mn_fail_as(load, MIEN_ERROR_LIMIT, gltf->nodes->where, "the model has %u nodes; max_nodes is %u", count,
                          load->desc.max_nodes);
    int32_t *parents = MN_KEEP(load, count, int32_t);
    mien_transform *rest = MN_KEEP(load, count, mien_transform);
    mien_node *nodes = MN_KEEP(load, count, mien_node);
    skeleton->flags = MN_KEEP(load, count, uint8_t);
    gltf->node_meshes = MN_SCRATCH(load, count, int32_t);
    if (!parents || !rest || !nodes || !skeleton->flags || !gltf->node_meshes ||
        !mn_gltf_names(gltf, gltf->nodes, &skeleton->names) || !nodes_link(gltf, count, parents))
        return false;

    uint32_t skin_count = mn_json_count(mn_gltf_list(gltf->root, "skins"));
    for (uint32_t n = 0; n < count; n++) {
        const mn_json *json = &gltf->nodes->items[n];
        if (!nodes_read_transform(gltf, json, &rest[n])) return false;
        gltf->node_meshes[n] = mn_gltf_optional(gltf, json, "mesh", mn_json_count(gltf->meshes));
        int32_t skin = mn_gltf_optional(gltf, json, "skin", skin_count);
        nodes[n] = (mien_node){skeleton->names.texts[n], rest[n], parents[n], .mesh = -1, .skin = skin};
    }
    skeleton->count = count;
    skeleton->parents = parents;
    skeleton->rest = rest;
    gltf->model->nodes = gltf->node_data = nodes;
    return mn_load_ok(load);
}

static bool nodes_read_inverse_binds(mn_gltf *gltf, const mn_json *json, uint32_t count, mien_matrix *matrices) {
    mn_gltf_accessor *accessor = mn_gltf_accessor_at(gltf, json, "inverseBindMatrices");
    if (accessor && (accessor->width != 16 || accessor->count < count))
        return mn_fail(gltf->load, json->where, "a skin has %u joints, but not as many inverse bind matrices", count);
    const float *floats = accessor ? mn_gltf_floats(gltf, accessor, false) : NULL;
    for (size_t j = 0; j < count; j++) matrices[j] = floats ? nodes_matrix(floats + 16 * j) : mn_matrix_identity();
    return mn_load_ok(gltf->load);
}

static bool nodes_read_skin(mn_gltf *gltf, const mn_json *json, mien_skin *skin) {
    mn_skeleton *skeleton = &gltf->model->skeleton;
    const mn_json *list = mn_gltf_list(json, "joints");
    uint32_t count = mn_json_count(list);
    uint32_t *joints = MN_KEEP(gltf->load, count, uint32_t);
    mien_matrix *matrices = MN_KEEP(gltf->load, count, mien_matrix);
    *skin = (mien_skin){mn_keep_text(gltf->load, mn_get_string(json, "name", "")), joints, matrices, count};
    if (!joints || !matrices || !skin->name) return false;
    for (uint32_t j = 0; j < count; j++) {
        int32_t node = mn_gltf_index(&list->items[j], skeleton->count);
        if (node < 0) return mn_fail(gltf->load, list->items[j].where, "a skin has a joint that does not exist");
        joints[j] = (uint32_t)node;
        skeleton->flags[node] |= MN_NODE_JOINT;
    }
    return nodes_read_inverse_binds(gltf, json, count, matrices);
}

bool mn_gltf_read_skins(mn_gltf *gltf) {
    const mn_json *list = mn_gltf_list(gltf->root, "skins");
    uint32_t count = mn_json_count(list);
    mien_skin *skins = MN_KEEP(gltf->load, count, mien_skin);
    if (!skins) return false;
    for (uint32_t i = 0; i < count; i++)
        if (!nodes_read_skin(gltf, &list->items[i], &skins[i])) return false;
    gltf->model->skins = skins;
    gltf->model->skin_count = count;
    return true;
}

/* glTF has no place for the names of morph targets. Exporters put them in the extras of the mesh, or of a
 * primitive. */
static bool nodes_name_targets(mn_gltf *gltf, const mn_json *json, mien_mesh *mesh) {
    const mn_json *names = mn_gltf_list(mn_json_get(json, "extras"), "targetNames");
    MN_JSON_EACH(primitive, mn_gltf_list(json, "primitives")) {
        uint32_t count = mn_json_count(mn_gltf_list(primitive, "targets"));
        if (count > mesh->target_count) mesh->target_count = count;
        if (!names) names = mn_gltf_list(mn_json_get(primitive, "extras"), "targetNames");
    }
    const char **texts = MN_KEEP(gltf->load, mesh->target_count, const char *);
    for (uint32_t t = 0; texts && t < mesh->target_count; t++) {
        const char *name = mn_json_string(mn_json_at(names, t), "");
        texts[t] = *name ? mn_keep_text(gltf->load, name) : mn_keep_format(gltf->load, "#%u", t);
    }
    mesh->target_names = texts;
    mesh->name = mn_keep_text(gltf->load, mn_get_string(json, "name", ""));
    return mn_load_ok(gltf->load);
}

/* Numbers the distinct names of the targets of meshes that nodes use. A mesh's are at name_of[first[mesh]]. */
static const uint32_t *nodes_number_targets(mn_gltf *gltf, uint32_t *first) {
    mn_load *load = gltf->load;
    uint32_t total = 0, distinct = 0, mesh_count = mn_json_count(gltf->meshes);
    bool *used = MN_SCRATCH(load, mesh_count, bool);
    if (!used) return NULL;
    for (uint32_t n = 0; n < gltf->model->skeleton.count; n++)
        if (gltf->node_meshes[n] >= 0) used[gltf->node_meshes[n]] = true;
    for (uint32_t m = 0; m < mesh_count; m++) {
        first[m] = total;
        if (used[m]) total += gltf->mesh_data[m].target_count;
    }
    const char **texts = MN_SCRATCH(load, total, const char *);
    uint32_t *name_of = MN_SCRATCH(load, total, uint32_t);
    if (!texts || !name_of) return NULL;
    for (uint32_t m = 0; m < mesh_count; m++)
        for (uint32_t t = 0; used[m] && t < gltf->mesh_data[m].target_count; t++)
            texts[first[m] + t] = gltf->mesh_data[m].target_names[t];

    mn_names all;
    if (!mn_names_build(load, texts, total, &all)) return NULL;
    for (uint32_t i = 0; i < total; i++) {
        uint32_t earliest = (uint32_t)mn_names_find_text(&all, all.texts[i]);
        if (earliest == i) texts[distinct] = all.texts[i];
        name_of[i] = earliest == i ? distinct++ : name_of[earliest];
    }
    return mn_names_build(load, texts, distinct, &gltf->model->morphs.names) ? name_of : NULL;
}

uint32_t mn_spans_open(mn_span *spans, uint32_t count) {
    uint32_t total = 0;
    for (uint32_t i = 0; i < count; i++) {
        spans[i].first = total;
        total += spans[i].count;
        spans[i].count = 0;
    }
    return total;
}

/* Groups the slots by name, with a counting sort. */
static bool nodes_index_slots(mn_load *load, const uint32_t *slot_names, mn_morphs *morphs) {
    mn_span *by_name = MN_KEEP(load, morphs->names.count, mn_span);
    uint32_t *slots = MN_KEEP(load, morphs->weight_count, uint32_t);
    if (!by_name || !slots) return false;
    for (uint32_t slot = 0; slot < morphs->weight_count; slot++) by_name[slot_names[slot]].count++;
    mn_spans_open(by_name, morphs->names.count);
    for (uint32_t slot = 0; slot < morphs->weight_count; slot++) {
        mn_span *span = &by_name[slot_names[slot]];
        slots[span->first + span->count++] = slot;
    }
    morphs->by_name = by_name;
    morphs->slots = slots;
    return true;
}

static bool nodes_place_weights(mn_gltf *gltf, mn_span *by_node) {
    uint64_t total = 0;
    for (uint32_t n = 0; n < gltf->model->skeleton.count; n++) {
        int32_t mesh = gltf->node_meshes[n];
        by_node[n] = (mn_span){(uint32_t)total, mesh < 0 ? 0 : gltf->mesh_data[mesh].target_count};
        total += by_node[n].count;
    }
    gltf->model->morphs.weight_count = (uint32_t)total;
    gltf->model->morphs.by_node = by_node;
    /* Every actor carries all the weights, so they cost more than a number read once. */
    return mn_gltf_spend(gltf, total > INT32_MAX ? UINT64_MAX : total * 64);
}

bool mn_gltf_read_morphs(mn_gltf *gltf) {
    mn_load *load = gltf->load;
    mn_morphs *morphs = &gltf->model->morphs;
    uint32_t mesh_count = mn_json_count(gltf->meshes), node_count = gltf->model->skeleton.count;
    uint32_t *first = MN_SCRATCH(load, mesh_count, uint32_t);
    mn_span *by_node = MN_KEEP(load, node_count, mn_span);
    gltf->mesh_data = MN_KEEP(load, mesh_count, mien_mesh);
    if (!first || !by_node || !gltf->mesh_data) return false;
    for (uint32_t m = 0; m < mesh_count; m++)
        if (!nodes_name_targets(gltf, &gltf->meshes->items[m], &gltf->mesh_data[m])) return false;
    const uint32_t *name_of = nodes_number_targets(gltf, first);
    if (!name_of || !nodes_place_weights(gltf, by_node)) return false;

    float *defaults = MN_KEEP(load, morphs->weight_count, float);
    uint32_t *slot_names = MN_SCRATCH(load, morphs->weight_count, uint32_t);
    if (!defaults || !slot_names) return false;
    for (uint32_t n = 0; n < node_count; n++) {
        if (by_node[n].count == 0) continue;
        int32_t mesh = gltf->node_meshes[n];
        if (!mn_gltf_numbers(mn_json_get(&gltf->nodes->items[n], "weights"), by_node[n].count,
                             defaults + by_node[n].first))
            mn_gltf_numbers(mn_json_get(&gltf->meshes->items[mesh], "weights"), by_node[n].count,
                            defaults + by_node[n].first);
        memcpy(slot_names + by_node[n].first, name_of + first[mesh], by_node[n].count * sizeof *slot_names);
    }
    morphs->defaults = defaults;
    return nodes_index_slots(load, slot_names, morphs);
}
