/* A glTF file's meshes, as plain triangles. Without keep_meshes, only what says where the body is gets read, and
 * into scratch memory. */
#include <string.h>

#include "base/maths.h"
#include "import/gltf/gltf.h"

enum { MESHES_TRIANGLES = 4, MESHES_STRIP = 5, MESHES_FAN = 6, MESHES_MOST_JOINT_SETS = 8 };

/* The primitives of a mesh often share their vertices: what had to be converted for one serves the next. */
typedef struct meshes_reader {
    mn_gltf *gltf;
    bool keep;
    const mien_primitive *previous;
    const mn_json *previous_attributes;
    uint32_t joints_needed; /* By the mesh being read. */
} meshes_reader;

static void *meshes_take(const meshes_reader *reader, size_t count, size_t size) {
    return reader->keep ? mn_keep(reader->gltf->load, count, size) : mn_scratch(reader->gltf->load, count, size);
}

static mn_gltf_accessor *meshes_attribute(mn_gltf *gltf, const mn_json *attributes, const char *key, uint32_t width,
                                          uint32_t count) {
    mn_gltf_accessor *accessor = mn_gltf_accessor_at(gltf, attributes, key);
    if (!accessor || (accessor->width == width && accessor->count >= count)) return accessor;
    mn_load_fail(gltf->load, MIEN_ERROR_CONTENT, attributes->where, "%s should have %u numbers for each of %u vertices",
                 key, width, count);
    return NULL;
}

static const float *meshes_floats(const meshes_reader *reader, mn_gltf_accessor *accessor) {
    mn_gltf *gltf = reader->gltf;
    const float *floats = accessor ? mn_gltf_floats(gltf, accessor, reader->keep) : NULL;
    if (floats && accessor->mended && !gltf->warned_of_numbers) {
        mn_warn(gltf->load, mn_in_file(gltf->path),
                "some vertices have numbers that are not finite; they are read as 0");
        gltf->warned_of_numbers = true;
    }
    return floats;
}

static bool meshes_same_as_before(const meshes_reader *reader, const mn_json *attributes, const char *key) {
    return reader->previous &&
           mn_get_number(attributes, key, -1) == mn_get_number(reader->previous_attributes, key, -1) &&
           mn_get_number(attributes, "POSITION", -1) == mn_get_number(reader->previous_attributes, "POSITION", -1);
}

static const float *meshes_read_colors(const meshes_reader *reader, const mn_json *attributes, uint32_t count) {
    if (meshes_same_as_before(reader, attributes, "COLOR_0")) return reader->previous->colors;
    mn_gltf *gltf = reader->gltf;
    const mn_gltf_accessor *any = mn_gltf_accessor_at(gltf, attributes, "COLOR_0");
    if (!any || any->width != 3) return meshes_floats(reader, meshes_attribute(gltf, attributes, "COLOR_0", 4, count));
    mn_gltf_accessor *accessor = meshes_attribute(gltf, attributes, "COLOR_0", 3, count);
    const float *rgb =
        accessor && mn_gltf_spend(gltf, (uint64_t)count * 4) ? mn_gltf_floats(gltf, accessor, false) : NULL;
    float *rgba = rgb ? meshes_take(reader, count, 4 * sizeof(float)) : NULL;
    for (size_t v = 0; rgba && v < count; v++) {
        memcpy(rgba + 4 * v, rgb + 3 * v, 3 * sizeof(float));
        rgba[4 * v + 3] = 1;
    }
    return rgba;
}

/* False when the set is absent, or the load has failed. */
static bool meshes_add_joint_set(mn_gltf *gltf, const mn_json *attributes, int set, uint32_t count, uint16_t *joints,
                                 float *weights) {
    char joints_key[] = "JOINTS_0", weights_key[] = "WEIGHTS_0";
    joints_key[7] = weights_key[8] = (char)('0' + set);
    mn_gltf_accessor *joint_accessor = meshes_attribute(gltf, attributes, joints_key, 4, count);
    mn_gltf_accessor *weight_accessor = meshes_attribute(gltf, attributes, weights_key, 4, count);
    if (!joint_accessor || !weight_accessor || !mn_gltf_spend(gltf, (uint64_t)count * 8)) return false;
    const uint32_t *given_joints = mn_gltf_integers(gltf, joint_accessor, false);
    const float *given_weights = mn_gltf_floats(gltf, weight_accessor, false);
    if (!given_joints || !given_weights) return false;
    for (size_t i = 0; i < (size_t)count * 4; i++) {
        uint16_t joint = (uint16_t)(given_joints[i] < UINT16_MAX ? given_joints[i] : UINT16_MAX);
        mn_influence_add(joints + i / 4 * 4, weights + i / 4 * 4, joint, given_weights[i]);
    }
    return true;
}

/* `weights` are the strongest four of each vertex, as the file has them. */
static void meshes_warn_of_weights(mn_gltf *gltf, const float *weights, uint32_t count) {
    for (const float *four = weights; four < weights + (size_t)count * 4 && !gltf->warned_of_weights; four += 4) {
        if (four[3] == 0 || four[0] + four[1] + four[2] + four[3] > 0.9f) continue;
        gltf->warned_of_weights = true;
        mn_warn(gltf->load, mn_in_file(gltf->path),
                "some vertices owe over a tenth of their motion to a fifth joint or more; only four are read");
    }
}

static bool meshes_read_skinning(meshes_reader *reader, const mn_json *attributes, mien_primitive *primitive) {
    mn_gltf *gltf = reader->gltf;
    uint32_t count = primitive->vertex_count;
    if (meshes_same_as_before(reader, attributes, "JOINTS_0") &&
        meshes_same_as_before(reader, attributes, "WEIGHTS_0")) {
        primitive->joints = reader->previous->joints;
        primitive->weights = reader->previous->weights;
        return true;
    }
    if (!mn_gltf_accessor_at(gltf, attributes, "JOINTS_0")) return mn_load_ok(gltf->load);
    if (!mn_gltf_spend(gltf, (uint64_t)count * 8)) return false;
    uint16_t *joints = meshes_take(reader, count, 4 * sizeof *joints);
    float *weights = meshes_take(reader, count, 4 * sizeof *weights);
    if (!joints || !weights) return false;
    int sets = 0;
    while (sets < MESHES_MOST_JOINT_SETS && meshes_add_joint_set(gltf, attributes, sets, count, joints, weights))
        sets++;
    if (sets == 0 || !mn_load_ok(gltf->load)) return mn_load_ok(gltf->load);
    if (sets > 1 && reader->keep) meshes_warn_of_weights(gltf, weights, count);

    for (size_t i = 0; i < (size_t)count * 4; i += 4) {
        mn_influence_normalize(weights + i);
        for (size_t k = i; k < i + 4; k++)
            if (joints[k] >= reader->joints_needed) reader->joints_needed = joints[k] + 1u;
    }
    primitive->joints = joints;
    primitive->weights = weights;
    return true;
}

/* Which of a list's, strip's or fan's indices is a triangle's corner. */
static size_t meshes_corner(uint32_t mode, size_t triangle, size_t corner) {
    if (mode == MESHES_FAN) return corner == 2 ? 0 : triangle + 1 + corner;
    if (mode == MESHES_STRIP) return triangle + (triangle % 2 && corner ? 3 - corner : corner);
    return triangle * 3 + corner;
}

static bool meshes_read_indices(const meshes_reader *reader, const mn_json *json, uint32_t mode,
                                mien_primitive *primitive) {
    mn_gltf *gltf = reader->gltf;
    mn_gltf_accessor *accessor = mn_gltf_accessor_at(gltf, json, "indices");
    const uint32_t *given = accessor ? mn_gltf_integers(gltf, accessor, mode == MESHES_TRIANGLES) : NULL;
    if (!mn_load_ok(gltf->load)) return false;
    if (accessor && (accessor->width != 1 || accessor->largest >= primitive->vertex_count))
        return mn_fail(gltf->load, json->where, "a primitive has %u vertices, and an index of %u",
                       primitive->vertex_count, accessor->largest);
    uint32_t count = accessor ? accessor->count : primitive->vertex_count;
    uint64_t triangles = count < 3 ? 0 : count - 2;
    if (mode == MESHES_TRIANGLES) triangles = count / 3;
    primitive->index_count = (uint32_t)(triangles * 3);
    primitive->indices = given;
    if (given && mode == MESHES_TRIANGLES) return true;

    if (!mn_gltf_spend(gltf, triangles > UINT32_MAX / 3 ? UINT64_MAX : triangles * 3)) return false;
    uint32_t *indices = MN_KEEP(gltf->load, primitive->index_count, uint32_t);
    for (size_t i = 0; indices && i < primitive->index_count; i++) {
        size_t from = meshes_corner(mode, i / 3, i % 3);
        indices[i] = given ? given[from] : (uint32_t)from;
    }
    primitive->indices = indices;
    return indices != NULL;
}

static const float *meshes_read_offsets(const meshes_reader *reader, const mn_json *target, const char *key,
                                        uint32_t count) {
    mn_gltf_accessor *accessor = meshes_attribute(reader->gltf, target, key, 3, count);
    bool all_zero = accessor && !accessor->data && !mn_json_get(accessor->json, "sparse");
    return all_zero ? NULL : meshes_floats(reader, accessor);
}

static bool meshes_read_looks(const meshes_reader *reader, const mn_json *json, uint32_t target_count,
                              mien_primitive *primitive) {
    mn_gltf *gltf = reader->gltf;
    const mn_json *attributes = mn_json_get(json, "attributes"), *list = mn_gltf_list(json, "targets");
    uint32_t count = primitive->vertex_count;
    primitive->material = mn_gltf_index(mn_json_get(json, "material"), mn_json_count(gltf->materials));
    primitive->normals = meshes_floats(reader, meshes_attribute(gltf, attributes, "NORMAL", 3, count));
    primitive->uvs[0] = meshes_floats(reader, meshes_attribute(gltf, attributes, "TEXCOORD_0", 2, count));
    primitive->uvs[1] = meshes_floats(reader, meshes_attribute(gltf, attributes, "TEXCOORD_1", 2, count));
    primitive->colors = meshes_read_colors(reader, attributes, count);
    if (!mn_gltf_spend(gltf, (uint64_t)target_count * 4)) return false;
    mien_morph_target *targets = MN_KEEP(gltf->load, target_count, mien_morph_target);
    for (uint32_t t = 0; targets && t < mn_json_count(list); t++) {
        targets[t].positions = meshes_read_offsets(reader, &list->items[t], "POSITION", count);
        targets[t].normals = meshes_read_offsets(reader, &list->items[t], "NORMAL", count);
    }
    primitive->targets = targets;
    return mn_load_ok(gltf->load);
}

/* NULL for one that has no triangles, too. `box` is set for one that Draco has compressed. */
static mien_primitive *meshes_read_primitive(meshes_reader *reader, const mn_json *json, uint32_t target_count,
                                             const mien_primitive **box) {
    mn_gltf *gltf = reader->gltf;
    const mn_json *attributes = mn_json_get(json, "attributes");
    int32_t mode = mn_get_int(json, "mode", MESHES_TRIANGLES);
    mn_gltf_accessor *positions = meshes_attribute(gltf, attributes, "POSITION", 3, 0);
    if (!positions || positions->count == 0 || mode < MESHES_TRIANGLES || mode > MESHES_FAN) return NULL;
    const mn_json *draco = mn_gltf_extension(json, "KHR_draco_mesh_compression");
    if (draco && (!positions->data || positions->unpacked)) {
        *box = mn_gltf_draco_box(gltf, positions);
        reader->previous = NULL;
        if (!reader->keep || !mn_gltf_decode_draco(gltf, json, draco)) return NULL;
        mode = MESHES_TRIANGLES;
    }
    mien_primitive *primitive = meshes_take(reader, 1, sizeof *primitive);
    if (!primitive) return NULL;
    primitive->vertex_count = positions->count;
    primitive->positions = meshes_floats(reader, positions);
    if (!primitive->positions || !meshes_read_skinning(reader, attributes, primitive)) return NULL;
    if (reader->keep && (!meshes_read_indices(reader, json, (uint32_t)mode, primitive) ||
                         !meshes_read_looks(reader, json, target_count, primitive)))
        return NULL;
    reader->previous = primitive;
    reader->previous_attributes = attributes;
    return primitive;
}

static bool meshes_read_one(meshes_reader *reader, const mn_json *json, mien_mesh *mesh, mien_mesh *shape) {
    const mn_json *list = mn_gltf_list(json, "primitives");
    const mien_primitive **primitives = meshes_take(reader, mn_json_count(list), sizeof(const mien_primitive *));
    const mien_primitive **parts = MN_SCRATCH(reader->gltf->load, mn_json_count(list), const mien_primitive *);
    if (!primitives || !parts) return false;
    shape->primitives = parts;
    MN_JSON_EACH(item, list) {
        const mien_primitive *box = NULL, *primitive = meshes_read_primitive(reader, item, mesh->target_count, &box);
        if (box || primitive) parts[shape->primitive_count++] = box ? box : primitive;
        if (!mn_load_ok(reader->gltf->load)) return false;
        if (primitive) primitives[mesh->primitive_count++] = primitive;
    }
    mesh->primitives = primitives;
    return true;
}

/* A file with no scene, or an empty one, shows all its nodes. A node that is not visible hides all below it. */
static const bool *meshes_find_shown(mn_gltf *gltf) {
    const mn_skeleton *skeleton = &gltf->model->skeleton;
    const mn_json *scenes = mn_gltf_list(gltf->root, "scenes");
    int32_t scene = mn_gltf_index(mn_json_get(gltf->root, "scene"), mn_json_count(scenes));
    const mn_json *roots = mn_gltf_list(mn_json_at(scenes, scene < 0 ? 0 : (uint32_t)scene), "nodes");
    bool *shown = MN_SCRATCH(gltf->load, skeleton->count, bool);
    bool *hidden = MN_SCRATCH(gltf->load, skeleton->count, bool);
    if (!shown || !hidden) return NULL;
    MN_JSON_EACH(item, roots) {
        int32_t node = mn_gltf_index(item, skeleton->count);
        if (node >= 0) shown[node] = true;
    }
    for (uint32_t i = 0; i < skeleton->count; i++) {
        uint32_t node = skeleton->order[i];
        int32_t parent = skeleton->parents[node];
        const mn_json *visibility = mn_gltf_extension(&gltf->nodes->items[node], "KHR_node_visibility");
        hidden[node] = !mn_get_bool(visibility, "visible", true) || (parent >= 0 && hidden[parent]);
        shown[node] = !hidden[node] && (shown[node] || mn_json_count(roots) == 0 || (parent >= 0 && shown[parent]));
    }
    return shown;
}

bool mn_gltf_read_meshes(mn_gltf *gltf) {
    mien_model *model = gltf->model;
    uint32_t count = mn_json_count(gltf->meshes);
    uint32_t *joints_needed = MN_SCRATCH(gltf->load, count, uint32_t);
    const bool *shown = meshes_find_shown(gltf);
    gltf->mesh_shapes = MN_SCRATCH(gltf->load, count, mien_mesh);
    if (!joints_needed || !shown || !gltf->mesh_shapes) return false;
    for (uint32_t m = 0; m < count; m++) {
        meshes_reader reader = {.gltf = gltf, .keep = model->keeps_meshes};
        if (!meshes_read_one(&reader, &gltf->meshes->items[m], &gltf->mesh_data[m], &gltf->mesh_shapes[m]))
            return false;
        joints_needed[m] = reader.joints_needed;
    }
    for (uint32_t n = 0; n < model->skeleton.count; n++) {
        mien_node *node = &gltf->node_data[n];
        node->mesh = shown[n] ? gltf->node_meshes[n] : -1;
        if (node->mesh < 0 || node->skin < 0) continue;
        uint32_t needed = joints_needed[node->mesh], held = model->skins[node->skin].count;
        if (needed > held)
            return mn_fail(gltf->load, gltf->nodes->items[n].where,
                           "the mesh of node %u is weighted to joint %u, but its skin has %u joints", n, needed - 1,
                           held);
        const mien_mesh *shape = &gltf->mesh_shapes[node->mesh];
        bool packed = shape->primitive_count > 0 && shape->primitives[0]->material == MN_GLTF_BOUNDS_ONLY;
        if (needed == 0 && !packed) node->skin = -1;
    }
    model->meshes = gltf->mesh_data;
    model->mesh_count = count;
    return true;
}
