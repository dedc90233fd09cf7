/* KHR_draco_mesh_compression: the host decodes a primitive, and its accessors are pointed at the result. */
#include "base/maths.h"
#include "import/gltf/gltf.h"

static float draco_unit(const mn_json *accessor) {
    if (!mn_get_bool(accessor, "normalized", false)) return 1;
    int32_t type = mn_get_int(accessor, "componentType", MN_GLTF_FLOAT);
    if (type == MN_GLTF_BYTE) return INT8_MAX;
    if (type == MN_GLTF_UNSIGNED_BYTE) return UINT8_MAX;
    if (type == MN_GLTF_SHORT) return INT16_MAX;
    return type == MN_GLTF_UNSIGNED_SHORT ? UINT16_MAX : 1;
}

/* Gives an accessor new data, of four bytes a number, for the decoder to fill. */
static void *draco_make_room(mn_gltf *gltf, mn_gltf_accessor *accessor, uint32_t type) {
    uint32_t stride = 4 * accessor->width;
    if (!mn_gltf_spend(gltf, (uint64_t)accessor->count * accessor->width)) return NULL;
    void *data = mn_scratch(gltf->load, accessor->count, stride);
    *accessor = (mn_gltf_accessor){.json = accessor->json,
                                   .data = data,
                                   .count = accessor->count,
                                   .width = accessor->width,
                                   .type = type,
                                   .stride = stride,
                                   .unpacked = true};
    return data;
}

bool mn_gltf_decode_draco(mn_gltf *gltf, const mn_json *primitive, const mn_json *packed) {
    mn_load *load = gltf->load;
    const mn_json *ids = mn_json_get(packed, "attributes"), *named = mn_json_get(primitive, "attributes");
    int32_t view_index = mn_gltf_required(gltf, packed, "bufferView", mn_json_rows(gltf->view_list));
    const mn_gltf_view *view = view_index < 0 ? NULL : mn_gltf_view_at(gltf, (uint32_t)view_index);
    mn_gltf_accessor *indices = mn_gltf_accessor_at(gltf, primitive, "indices");
    const mn_gltf_accessor *positions = mn_gltf_accessor_at(gltf, named, "POSITION");
    mien_draco_attribute *attributes = MN_SCRATCH(load, mn_json_count(ids), mien_draco_attribute);
    float *units = MN_SCRATCH(load, mn_json_count(ids), float);
    if (!load->desc.draco.decode)
        return mn_fail_as(
            load, MIEN_ERROR_UNSUPPORTED, packed->where,
            "a mesh has KHR_draco_mesh_compression: give the load's desc a draco decoder, or turn off keep_meshes");
    if (!view || !attributes || !units || !mn_gltf_spend(gltf, view->bytes.size * 8)) return false;
    if (!indices || indices->width != 1 || !positions || !mn_json_is(ids, MN_JSON_OBJECT))
        return mn_fail(load, packed->where, "a Draco primitive needs indices, positions and a map of attributes");

    uint32_t count = 0;
    MN_JSON_EACH(id, ids) {
        mn_gltf_accessor *accessor = mn_gltf_accessor_at(gltf, named, id->key);
        if (!accessor) continue;
        if (accessor == indices || accessor->count != positions->count)
            return mn_fail(load, id->where, "%s and POSITION have different counts", id->key);
        units[count] = draco_unit(accessor->json);
        attributes[count].id = mn_gltf_size(gltf, ids, id->key);
        attributes[count].width = accessor->width;
        attributes[count++].values = draco_make_room(gltf, accessor, MN_GLTF_FLOAT);
    }
    uint32_t *corners = draco_make_room(gltf, indices, MN_GLTF_UNSIGNED_INT);
    if (!mn_load_ok(load)) return false;
    if (!load->desc.draco.decode(load->desc.draco.user, view->bytes.data, view->bytes.size, corners, indices->count,
                                 attributes, count, positions->count))
        return mn_fail(load, packed->where, "the Draco data is damaged, or is not what its accessors describe");
    for (uint32_t a = 0; a < count; a++)
        for (size_t i = 0; units[a] != 1 && i < (size_t)positions->count * attributes[a].width; i++)
            attributes[a].values[i] = mn_max(attributes[a].values[i] / units[a], -1);
    return true;
}

mien_primitive *mn_gltf_draco_box(mn_gltf *gltf, const mn_gltf_accessor *positions) {
    float ends[2][3];
    if (!mn_gltf_numbers(mn_json_get(positions->json, "min"), 3, ends[0]) ||
        !mn_gltf_numbers(mn_json_get(positions->json, "max"), 3, ends[1]))
        return NULL;
    mien_primitive *box = MN_SCRATCH(gltf->load, 1, mien_primitive);
    float *corners = MN_SCRATCH(gltf->load, 24, float), unit = draco_unit(positions->json);
    if (!box || !corners) return NULL;
    for (int i = 0; i < 24; i++) corners[i] = ends[i / 3 >> i % 3 & 1][i % 3] / unit;
    *box = (mien_primitive){.positions = corners, .vertex_count = 8, .material = MN_GLTF_BOUNDS_ONLY};
    return box;
}
