/* Accessors: typed, strided, quantised and sparse data, decoded to plain arrays. Every target is little-endian. */
#include <string.h>

#include "base/maths.h"
#include "import/gltf/gltf.h"

/* Elements as they lie in a buffer view. */
typedef struct accessor_run {
    const uint8_t *data;
    uint32_t count, width, type, stride;
} accessor_run;

static uint32_t accessor_component_size(uint32_t type) {
    if (type == MN_GLTF_BYTE || type == MN_GLTF_UNSIGNED_BYTE) return 1;
    if (type == MN_GLTF_SHORT || type == MN_GLTF_UNSIGNED_SHORT) return 2;
    return type == MN_GLTF_UNSIGNED_INT || type == MN_GLTF_FLOAT ? 4 : 0;
}

/* MAT2 and MAT3 give 0: nothing that Mien reads has them. */
static uint32_t accessor_width(const char *type) {
    if (strncmp(type, "VEC", 3) == 0 && type[3] >= '2' && type[3] <= '4') return (uint32_t)(type[3] - '0');
    if (strcmp(type, "SCALAR") == 0) return 1;
    return strcmp(type, "MAT4") == 0 ? 16 : 0;
}

/* Sets the run's data and stride from the view and offset that `json` names. */
static bool accessor_locate(mn_gltf *gltf, const mn_json *json, int32_t view_index, accessor_run *run) {
    const mn_gltf_view *view = view_index < 0 ? NULL : mn_gltf_view_at(gltf, (uint32_t)view_index);
    uint32_t offset = mn_gltf_size(gltf, json, "byteOffset");
    if (!view || !mn_load_ok(gltf->load)) return false;
    uint32_t element = run->width * accessor_component_size(run->type);
    run->stride = view->stride ? view->stride : element;
    if (run->stride < element) return mn_fail(gltf->load, json->where, "an accessor's elements overlap");
    uint64_t reach = run->count ? (uint64_t)(run->count - 1) * run->stride + element : 0;
    if (offset > view->bytes.size || reach > view->bytes.size - offset)
        return mn_fail(gltf->load, json->where, "an accessor runs past the end of buffer view %d", view_index);
    run->data = view->bytes.data + offset;
    return true;
}

static bool accessor_read(mn_gltf *gltf, const mn_json *json, mn_gltf_accessor *accessor) {
    accessor_run run = {.width = accessor_width(mn_get_string(json, "type", ""))};
    run.count = mn_gltf_size(gltf, json, "count");
    run.type = mn_gltf_size(gltf, json, "componentType");
    if (run.width == 0 || accessor_component_size(run.type) == 0)
        return mn_fail(gltf->load, json->where, "an accessor's \"type\" or \"componentType\" is wrong");
    int32_t view = mn_gltf_optional(gltf, json, "bufferView", mn_json_rows(gltf->view_list));
    if (!mn_load_ok(gltf->load) || (view >= 0 && !accessor_locate(gltf, json, view, &run))) return false;
    *accessor = (mn_gltf_accessor){.json = json,
                                   .data = run.data,
                                   .count = run.count,
                                   .width = run.width,
                                   .type = run.type,
                                   .stride = run.stride,
                                   .normalized = run.type != MN_GLTF_FLOAT && mn_get_bool(json, "normalized", false)};
    return true;
}

/* What is wanted of an accessor's JSON later (its bounds, whether it is normalised, sound sparse data) is
 * never in a row. */
static const mn_json accessor_was_row = {.kind = MN_JSON_NULL};

mn_gltf_accessor *mn_gltf_accessor_at(mn_gltf *gltf, const mn_json *object, const char *key) {
    int32_t index = mn_gltf_optional(gltf, object, key, mn_json_rows(gltf->accessor_list));
    if (index < 0) return NULL;
    mn_gltf_accessor *accessor = &gltf->accessors[index];
    if (accessor->json) return accessor;
    mn_json_room room;
    const mn_json *json = mn_json_row(gltf->accessor_list, (uint32_t)index, &room);
    if (!accessor_read(gltf, json, accessor)) return NULL;
    if (json != room.values) return accessor;
    const mn_json *sparse = mn_json_get(json, "sparse");
    accessor->json = &accessor_was_row;
    if (sparse && mn_gltf_size(gltf, sparse, "count"))
        mn_load_fail(gltf->load, MIEN_ERROR_CONTENT, json->where, "a sparse accessor's count or indices are wrong");
    return mn_load_ok(gltf->load) ? accessor : NULL;
}

static uint32_t accessor_unsigned(const uint8_t *at, uint32_t size) {
    if (size == 1) return at[0];
    if (size == 2) return (uint32_t)at[0] | (uint32_t)at[1] << 8;
    uint32_t value;
    memcpy(&value, at, sizeof value);
    return value;
}

/* Writes one element, as floats or as integers. */
typedef void accessor_decoder(const mn_gltf_accessor *accessor, const uint8_t *from, void *to);

static void accessor_copy_floats(const mn_gltf_accessor *accessor, const uint8_t *from, void *to) {
    memcpy(to, from, accessor->width * sizeof(float));
}

static void accessor_widen_to_floats(const mn_gltf_accessor *accessor, const uint8_t *from, void *to) {
    uint32_t size = accessor_component_size(accessor->type);
    bool is_signed = accessor->type == MN_GLTF_BYTE || accessor->type == MN_GLTF_SHORT;
    int64_t range = (int64_t)1 << (8 * size), largest = (is_signed ? range / 2 : range) - 1;
    for (uint32_t i = 0; i < accessor->width; i++, from += size) {
        int64_t value = accessor_unsigned(from, size);
        if (value > largest) value -= range;
        ((float *)to)[i] = accessor->normalized ? mn_max((float)value / (float)largest, -1) : (float)value;
    }
}

static void accessor_widen_to_integers(const mn_gltf_accessor *accessor, const uint8_t *from, void *to) {
    uint32_t size = accessor_component_size(accessor->type);
    for (uint32_t i = 0; i < accessor->width; i++, from += size) ((uint32_t *)to)[i] = accessor_unsigned(from, size);
}

/* Some exporters store joints as floats. */
static void accessor_round_to_integers(const mn_gltf_accessor *accessor, const uint8_t *from, void *to) {
    for (uint32_t i = 0; i < accessor->width; i++, from += sizeof(float)) {
        float value;
        memcpy(&value, from, sizeof value);
        ((uint32_t *)to)[i] = (uint32_t)mn_clamp(value, 0, 1e9f);
    }
}

static bool accessor_apply_sparse(mn_gltf *gltf, const mn_gltf_accessor *accessor, const mn_json *sparse,
                                  accessor_decoder *decode, uint8_t *out) {
    const mn_json *indices = mn_json_get(sparse, "indices"), *values = mn_json_get(sparse, "values");
    uint32_t count = mn_gltf_size(gltf, sparse, "count"), views = mn_json_rows(gltf->view_list);
    if (count == 0) return mn_load_ok(gltf->load);
    accessor_run places = {.count = count, .width = 1, .type = mn_gltf_size(gltf, indices, "componentType")};
    accessor_run elements = {.count = count, .width = accessor->width, .type = accessor->type};
    uint32_t size = accessor_component_size(places.type);
    if (count > accessor->count || size == 0 || places.type == MN_GLTF_FLOAT)
        return mn_fail(gltf->load, sparse->where, "a sparse accessor's count or indices are wrong");
    if (!accessor_locate(gltf, indices, mn_gltf_required(gltf, indices, "bufferView", views), &places) ||
        !accessor_locate(gltf, values, mn_gltf_required(gltf, values, "bufferView", views), &elements))
        return false;
    for (size_t i = 0; i < count; i++) {
        size_t place = accessor_unsigned(places.data + i * places.stride, size);
        if (place >= accessor->count) return mn_fail(gltf->load, sparse->where, "a sparse index is out of range");
        decode(accessor, elements.data + i * elements.stride, out + place * accessor->width * 4);
    }
    return true;
}

static void *accessor_decode(mn_gltf *gltf, const mn_gltf_accessor *accessor, accessor_decoder *decode, bool keep) {
    size_t element = (size_t)accessor->width * 4;
    if (!mn_gltf_spend(gltf, (uint64_t)accessor->count * accessor->width)) return NULL;
    uint8_t *out =
        keep ? mn_keep(gltf->load, accessor->count, element) : mn_scratch(gltf->load, accessor->count, element);
    if (!out) return NULL;
    if (accessor->data && decode == accessor_copy_floats && accessor->stride == element)
        memcpy(out, accessor->data, accessor->count * element);
    else if (accessor->data && decode == accessor_widen_to_integers && accessor->stride == 2 * accessor->width &&
             accessor_component_size(accessor->type) == 2)
        for (size_t i = 0; i < (size_t)accessor->count * accessor->width; i++)
            ((uint32_t *)(void *)out)[i] = accessor_unsigned(accessor->data + 2 * i, 2);
    else if (accessor->data)
        for (size_t i = 0; i < accessor->count; i++)
            decode(accessor, accessor->data + i * accessor->stride, out + i * element);
    const mn_json *sparse = mn_json_get(accessor->json, "sparse");
    return !sparse || accessor_apply_sparse(gltf, accessor, sparse, decode, out) ? out : NULL;
}

/* Whether its bytes are sane floats as they lie. */
static bool accessor_serves_in_place(const mn_gltf_accessor *accessor) {
    if (!accessor->data || accessor->type != MN_GLTF_FLOAT || accessor->stride != accessor->width * sizeof(float) ||
        (uintptr_t)accessor->data % sizeof(float) || mn_json_get(accessor->json, "sparse"))
        return false;
    const float *at = (const void *)accessor->data, *end = at + (size_t)accessor->count * accessor->width;
    while (end - at >= 4 && fabsf(at[0]) + fabsf(at[1]) + fabsf(at[2]) + fabsf(at[3]) < 1e9f) at += 4;
    while (at < end && fabsf(*at) <= 1e9f) at++;
    return at == end;
}

const float *mn_gltf_floats(mn_gltf *gltf, mn_gltf_accessor *accessor, bool keep) {
    if (accessor->floats && (accessor->floats_kept || !keep)) return accessor->floats;
    if (!keep && accessor_serves_in_place(accessor))
        return mn_gltf_spend(gltf, (uint64_t)accessor->count * accessor->width)
                   ? accessor->floats = (const void *)accessor->data
                   : NULL;
    accessor_decoder *decode = accessor->type == MN_GLTF_FLOAT ? accessor_copy_floats : accessor_widen_to_floats;
    float *floats = accessor_decode(gltf, accessor, decode, keep);
    if (!floats) return NULL;
    for (size_t i = 0, count = (size_t)accessor->count * accessor->width; i < count; i++) {
        if (fabsf(floats[i]) <= 1e9f) continue;
        floats[i] = 0;
        accessor->mended = true;
    }
    accessor->floats_kept = keep;
    accessor->floats = floats;
    return floats;
}

const uint32_t *mn_gltf_integers(mn_gltf *gltf, mn_gltf_accessor *accessor, bool keep) {
    if (accessor->integers && (accessor->integers_kept || !keep)) return accessor->integers;
    accessor_decoder *decode =
        accessor->type == MN_GLTF_FLOAT ? accessor_round_to_integers : accessor_widen_to_integers;
    const uint32_t *integers = accessor_decode(gltf, accessor, decode, keep);
    if (!integers) return NULL;
    for (size_t i = 0, count = (size_t)accessor->count * accessor->width; i < count; i++)
        if (integers[i] > accessor->largest) accessor->largest = integers[i];
    accessor->integers_kept = keep;
    accessor->integers = integers;
    return integers;
}
