/* JSON values in a baked file, which need no parsing.
 *
 * First come the number of values and their size in bytes. Each value is a byte for its kind and then: nothing for a
 * null, false or true; a double; a string that ends with a zero; or, for an array or object, a 32-bit count and the
 * items. An object's items each follow their key, as a string. */
#include <math.h>
#include <string.h>

#include "content/baked.h"

typedef enum baked_tag { TAG_NULL, TAG_FALSE, TAG_TRUE, TAG_NUMBER, TAG_STRING, TAG_ARRAY, TAG_OBJECT } baked_tag;

/* Returns how many values it wrote. */
static uint32_t baked_write_value(mn_writer *out, const mn_json *value) {
    static const uint8_t tags[] = {
        [MN_JSON_NULL] = TAG_NULL,     [MN_JSON_BOOL] = TAG_FALSE,  [MN_JSON_NUMBER] = TAG_NUMBER,
        [MN_JSON_STRING] = TAG_STRING, [MN_JSON_ARRAY] = TAG_ARRAY, [MN_JSON_OBJECT] = TAG_OBJECT};
    mn_write_raw(out, &(uint8_t){mn_json_bool(value, false) ? TAG_TRUE : tags[value->kind]}, 1);
    if (value->kind == MN_JSON_NUMBER) mn_write_raw(out, &value->as.number, sizeof value->as.number);
    if (value->kind == MN_JSON_STRING) mn_write_raw(out, value->as.string, strlen(value->as.string) + 1);
    if (value->kind >= MN_JSON_ARRAY) mn_write_raw(out, &value->count, sizeof value->count);
    uint32_t count = 1;
    MN_JSON_EACH(item, value) {
        if (item->key) mn_write_raw(out, item->key, strlen(item->key) + 1);
        count += baked_write_value(out, item);
    }
    return count;
}

bool mn_baked_write_json(mn_codec *codec, const mn_writer *json) {
    if (json->failed)
        return mn_fail_as(codec->load, MIEN_ERROR_MEMORY, mn_in_file(codec->path),
                          "out of memory, or its JSON is nested over 64 deep");
    const mn_json *root = mn_json_parse(codec->load, codec->path, json->text, json->size, MN_JSON_SAVE);
    uint32_t sizes[2] = {0};
    if (!root || !MN_CODEC(codec, sizes)) return false;
    mn_writer *out = codec->out;
    size_t start = out->size;
    sizes[0] = baked_write_value(out, root);
    sizes[1] = (uint32_t)(out->size - start);
    if (!out->failed) memcpy(out->text + start - sizeof sizes, sizes, sizeof sizes);
    return true;
}

typedef struct baked_values {
    mn_load *load;
    const char *path;
    const uint8_t *at, *end;
    mn_json *free; /* Room for the items of arrays and objects that are still to come. */
    uint32_t free_count;
} baked_values;

static inline bool baked_take(baked_values *values, void *to, size_t size) {
    if ((size_t)(values->end - values->at) < size) return false;
    memcpy(to, values->at, size);
    values->at += size;
    return true;
}

static inline const char *baked_take_string(baked_values *values) {
    const uint8_t *start = values->at, *zero = memchr(start, 0, (size_t)(values->end - start));
    if (!zero) return NULL;
    values->at = zero + 1;
    return (const char *)start;
}

static bool baked_read_items(baked_values *values, mn_json *list, uint32_t depth);

static inline bool baked_read_value(baked_values *values, mn_json *value, const char *key, uint32_t depth) {
    uint8_t tag;
    if (!baked_take(values, &tag, 1)) return false;
    *value = (mn_json){.key = key, .where = mn_in_file(values->path)};
    switch (tag) {
    case TAG_NULL: return true;
    case TAG_FALSE:
    case TAG_TRUE:
        value->kind = MN_JSON_BOOL;
        value->as.number = tag == TAG_TRUE;
        return true;
    case TAG_NUMBER:
        value->kind = MN_JSON_NUMBER;
        return baked_take(values, &value->as.number, sizeof value->as.number) && isfinite(value->as.number);
    case TAG_STRING: value->kind = MN_JSON_STRING; return (value->as.string = baked_take_string(values)) != NULL;
    case TAG_ARRAY:
    case TAG_OBJECT:
        value->kind = tag == TAG_ARRAY ? MN_JSON_ARRAY : MN_JSON_OBJECT;
        return baked_read_items(values, value, depth);
    default: return false;
    }
}

static bool baked_read_items(baked_values *values, mn_json *list, uint32_t depth) {
    mn_load *load = values->load;
    if (depth == load->desc.max_json_depth)
        return mn_fail_as(load, MIEN_ERROR_LIMIT, list->where, "nested deeper than max_json_depth, %u",
                          (unsigned)depth);
    if (!baked_take(values, &list->count, sizeof list->count) || list->count > values->free_count) return false;
    bool object = list->kind == MN_JSON_OBJECT;
    list->items = values->free;
    values->free += list->count;
    values->free_count -= list->count;
    for (mn_json *item = list->items, *end = values->free; item < end; item++) {
        const char *key = object ? baked_take_string(values) : NULL;
        if ((object && !key) || !baked_read_value(values, item, key, depth + 1)) return false;
    }
    return !object || mn_json_index(load, list);
}

mn_json *mn_baked_read_json(mn_codec *codec, mn_load *home, size_t *size) {
    uint32_t sizes[2] = {0};
    const uint8_t *bytes = MN_CODEC(codec, sizes) ? mn_codec_array(codec, NULL, sizes[1], 1, 1) : NULL;
    if (!bytes || !mn_codec_require(codec, sizes[0] > 0 && sizes[0] <= sizes[1], "its JSON")) return NULL;
    mn_json *root = mn_scratch_to_fill(home, sizes[0], sizeof *root);
    if (!root) return NULL;
    if (size) *size = sizes[1];
    baked_values values = {home, codec->path, bytes, bytes + sizes[1], root + 1, sizes[0] - 1};
    bool sound = baked_read_value(&values, root, NULL, 0) && values.at == values.end && values.free_count == 0;
    return mn_load_ok(home) && mn_codec_require(codec, sound, "its JSON") ? root : NULL;
}
