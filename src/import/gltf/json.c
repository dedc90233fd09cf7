/* Typed look-ups in a glTF file's JSON. */
#include "import/gltf/gltf.h"

#include "base/maths.h"
#include "base/text.h"

const char *const mn_gltf_paths[] = {"translation", "rotation", "scale", "weights", NULL};
const char *const mn_gltf_modes[] = {"STEP", "LINEAR", "CUBICSPLINE", NULL};
const char *const mn_gltf_alphas[] = {"OPAQUE", "MASK", "BLEND", NULL};

const mn_json *mn_gltf_list(const mn_json *object, const char *key) {
    const mn_json *list = mn_json_get(object, key);
    return mn_json_is(list, MN_JSON_ARRAY) ? list : NULL;
}

const mn_json *mn_gltf_extension(const mn_json *object, const char *name) {
    return mn_json_get(mn_json_get(object, "extensions"), name);
}

int32_t mn_gltf_index(const mn_json *value, uint32_t count) {
    if (!mn_json_is(value, MN_JSON_NUMBER)) return -1;
    double number = value->as.number;
    if (number < 0 || number >= count || number > INT32_MAX) return -1;
    int32_t index = (int32_t)number;
    return index == number ? index : -1;
}

int32_t mn_gltf_optional(mn_gltf *gltf, const mn_json *object, const char *key, uint32_t count) {
    const mn_json *value = mn_json_get(object, key);
    int32_t index = mn_gltf_index(value, count);
    if (index >= 0 || !value || value->kind == MN_JSON_NULL) return index;
    if (value->kind != MN_JSON_NUMBER)
        mn_load_fail(gltf->load, MIEN_ERROR_CONTENT, value->where, "\"%s\" should be an index", key);
    else if (value->as.number != -1) /* Older Unity exporters write -1 for "none". */
        mn_load_fail(gltf->load, MIEN_ERROR_CONTENT, value->where, "\"%s\" is %s, but there are %u to choose from", key,
                     mn_number_text(value->as.number).text, count);
    return -1;
}

int32_t mn_gltf_required(mn_gltf *gltf, const mn_json *object, const char *key, uint32_t count) {
    int32_t index = mn_gltf_optional(gltf, object, key, count);
    if (index < 0)
        mn_load_fail(gltf->load, MIEN_ERROR_CONTENT, object ? object->where : mn_in_file(gltf->path),
                     "\"%s\" is missing", key);
    return index;
}

uint32_t mn_gltf_size(mn_gltf *gltf, const mn_json *object, const char *key) {
    const mn_json *value = mn_json_get(object, key);
    if (!value) return 0;
    double number = value->kind == MN_JSON_NUMBER ? value->as.number : -1;
    if (number >= 0 && number <= UINT32_MAX && (uint32_t)number == number) return (uint32_t)number;
    mn_load_fail(gltf->load, MIEN_ERROR_CONTENT, value->where, "\"%s\" should be a whole number from 0 to 4294967295",
                 key);
    return 0;
}

bool mn_gltf_numbers(const mn_json *list, uint32_t count, float *numbers) {
    if (!mn_json_is(list, MN_JSON_ARRAY) || list->count < count) return false;
    for (uint32_t i = 0; i < count; i++)
        if (list->items[i].kind != MN_JSON_NUMBER || !mn_sane(list->items[i].as.number)) return false;
    for (uint32_t i = 0; i < count; i++) numbers[i] = (float)list->items[i].as.number;
    return true;
}

float mn_gltf_number(const mn_json *object, const char *key, float fallback) {
    double number = mn_get_number(object, key, fallback);
    return mn_sane(number) ? (float)number : fallback;
}

bool mn_gltf_names(mn_gltf *gltf, const mn_json *list, mn_names *names) {
    uint32_t count = mn_json_count(list);
    const char **texts = MN_SCRATCH(gltf->load, count, const char *);
    if (!texts) return false;
    for (uint32_t i = 0; i < count; i++) texts[i] = mn_get_string(&list->items[i], "name", "");
    return mn_names_build(gltf->load, texts, count, names);
}

bool mn_gltf_spend(mn_gltf *gltf, uint64_t work) {
    if (work > gltf->work_left)
        return mn_fail_as(gltf->load, MIEN_ERROR_LIMIT, mn_in_file(gltf->path),
                          "it unpacks to more than max_memory_bytes (%s) allows a file of its size",
                          mn_number_text((double)gltf->load->desc.max_memory_bytes).text);
    gltf->work_left -= work;
    return true;
}
