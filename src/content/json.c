/* Finding and reading JSON values. */
#include "content/json.h"

#include <string.h>

#include "base/lanes.h"
#include "base/maths.h"

/* Up to this many members, an object is searched in a line. */
enum { SMALL_OBJECT = 64 };

typedef struct keyed_index {
    const char *key;
    uint32_t index;
} keyed_index;

static bool key_before(const void *first, const void *second) {
    const keyed_index *a = first, *b = second;
    int order = strcmp(a->key, b->key);
    return order ? order < 0 : a->index > b->index;
}

/* The format is kept here, and not in a field of its own, as that would make every value of a model's JSON larger. */
typedef struct mn_json_order {
    const struct mn_format *format;
    uint32_t sorted[];
} mn_json_order;

static mn_json_order *json_order(const mn_json *object) {
    return object->count > SMALL_OBJECT ? object->as.order : NULL;
}

const struct mn_format *mn_json_format(const mn_json *object) {
    if (!mn_json_is(object, MN_JSON_OBJECT)) return NULL;
    return json_order(object) ? object->as.order->format : object->as.format;
}

void mn_json_set_format(mn_json *object, const struct mn_format *format) {
    *(json_order(object) ? &object->as.order->format : &object->as.format) = format;
}

bool mn_json_index(mn_load *load, mn_json *object) {
    object->as.order = NULL;
    if (object->count <= SMALL_OBJECT) return true;
    keyed_index *keys = MN_SCRATCH(load, object->count, keyed_index);
    mn_json_order *order = mn_scratch(load, 1, sizeof *order + object->count * sizeof *order->sorted);
    if (!keys || !order) return false;
    for (uint32_t i = 0; i < object->count; i++) keys[i] = (keyed_index){object->items[i].key, i};
    mn_sort(keys, object->count, sizeof *keys, key_before);
    for (uint32_t i = 0; i < object->count; i++) order->sorted[i] = keys[i].index;
    object->as.order = order;
    return true;
}

MN_NEVER_INLINE const mn_json *json_search(const mn_json *object, const mn_json_order *order, const char *key) {
    uint32_t low = 0, high = object->count - 1;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (strcmp(object->items[order->sorted[middle]].key, key) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    const mn_json *found = &object->items[order->sorted[low]];
    return strcmp(found->key, key) ? NULL : found;
}

const mn_json *mn_json_get(const mn_json *object, const char *key) {
    if (!mn_json_is(object, MN_JSON_OBJECT) || !key) return NULL;
    const mn_json_order *order = json_order(object);
    if (!order) {
        const mn_json *first = object->items, *member = object->count ? first + object->count : first;
        for (const char initial = *key; member != first;)
            if (*(--member)->key == initial &&
                (!initial || (member->key[1] == key[1] && (member->key == key || !strcmp(member->key, key)))))
                return member;
        return NULL;
    }
    return json_search(object, order, key);
}

bool mn_json_require_unique(mn_load *load, const mn_json *object) {
    const mn_json *first = NULL;
    uint64_t later = 0; /* A bit for the way that each later key begins. Most keys need no other test. */
    for (uint32_t i = object->count; i-- > 0;) {
        const unsigned char *key = (const unsigned char *)object->items[i].key;
        uint64_t bit = 1ULL << (*key ? key[0] * 5U + key[1] : 0) % 64;
        if (later & bit && mn_json_get(object, object->items[i].key) != &object->items[i]) first = &object->items[i];
        later |= bit;
    }
    return !first || mn_fail(load, mn_json_key_where(mn_json_get(object, first->key)),
                             "\"%.200s\" is given twice; the first is on line %d", first->key, (int)first->key_line);
}

uint32_t mn_json_count(const mn_json *list) { return list && list->kind >= MN_JSON_ARRAY ? list->count : 0; }

const mn_json *mn_json_at(const mn_json *list, uint32_t index) {
    return index < mn_json_count(list) ? &list->items[index] : NULL;
}

double mn_json_number(const mn_json *value, double fallback) {
    return mn_json_is(value, MN_JSON_NUMBER) ? value->as.number : fallback;
}

bool mn_json_bool(const mn_json *value, bool fallback) {
    return mn_json_is(value, MN_JSON_BOOL) ? value->as.number != 0 : fallback;
}

const char *mn_json_string(const mn_json *value, const char *fallback) {
    return mn_json_is(value, MN_JSON_STRING) ? value->as.string : fallback;
}

static double within_size(double number, double most) { return number > most ? most : number < -most ? -most : number; }

static float json_float(const mn_json *value, float fallback) {
    return mn_json_is(value, MN_JSON_NUMBER) ? (float)within_size(value->as.number, 3.4e38) : fallback;
}

mien_vec3 mn_json_vec3(const mn_json *value, mien_vec3 fallback) {
    if (!mn_json_is(value, MN_JSON_ARRAY) || value->count != 3) return fallback;
    return (mien_vec3){json_float(&value->items[0], fallback.x), json_float(&value->items[1], fallback.y),
                       json_float(&value->items[2], fallback.z)};
}

double mn_get_number(const mn_json *object, const char *key, double fallback) {
    return mn_json_number(mn_json_get(object, key), fallback);
}

float mn_get_float(const mn_json *object, const char *key, float fallback) {
    return json_float(mn_json_get(object, key), fallback);
}

int32_t mn_get_int(const mn_json *object, const char *key, int32_t fallback) {
    return (int32_t)within_size(mn_get_number(object, key, fallback), INT32_MAX);
}

bool mn_get_bool(const mn_json *object, const char *key, bool fallback) {
    return mn_json_bool(mn_json_get(object, key), fallback);
}

const char *mn_get_string(const mn_json *object, const char *key, const char *fallback) {
    return mn_json_string(mn_json_get(object, key), fallback);
}

mien_vec3 mn_get_vec3(const mn_json *object, const char *key, mien_vec3 fallback) {
    return mn_json_vec3(mn_json_get(object, key), fallback);
}

int32_t mn_get_keyword(const mn_json *object, const char *key, const char *const *keywords, int32_t fallback) {
    const char *word = mn_get_string(object, key, NULL);
    for (int32_t i = 0; word && keywords[i]; i++)
        if (!strcmp(word, keywords[i])) return i;
    return fallback;
}

mien_place mn_place_in_degrees(mien_vec3 at, double yaw) {
    return (mien_place){at, mn_wrap_angle(mn_radians(fmod(yaw, 360)))};
}

mien_place mn_get_place(const mn_json *object) {
    return mn_place_in_degrees(mn_get_vec3(object, "at", (mien_vec3){0, 0, 0}), mn_get_number(object, "yaw", 0));
}

const mn_json *mn_json_require(mn_load *load, const mn_json *object, const char *key) {
    const mn_json *member = mn_json_get(object, key);
    if (member) return member;
    if (object && object->key)
        mn_load_fail(load, MIEN_ERROR_CONTENT, object->where, "\"%.200s\" needs \"%s\"", object->key, key);
    else
        mn_load_fail(load, MIEN_ERROR_CONTENT, object ? object->where : mn_in_file(load->file), "\"%s\" is missing",
                     key);
    return NULL;
}

bool mn_json_keys(mn_load *load, const mn_json *object, mn_names *names) {
    uint32_t count = mn_json_count(object);
    const char **keys = MN_SCRATCH(load, count, const char *);
    if (!keys) return false;
    for (uint32_t i = 0; i < count; i++) keys[i] = object->items[i].key;
    return mn_names_build(load, keys, count, names);
}
