/* JSON values with their positions. They live in a load's scratch memory: keep a copy of what must outlast it. */
#ifndef MN_CONTENT_JSON_H
#define MN_CONTENT_JSON_H

#include "base/names.h"

typedef enum mn_json_kind {
    MN_JSON_NULL,
    MN_JSON_BOOL,
    MN_JSON_NUMBER,
    MN_JSON_STRING,
    MN_JSON_ARRAY,
    MN_JSON_OBJECT
} mn_json_kind;

typedef struct mn_json {
    mn_json_kind kind;
    uint32_t count;        /* Of items, in an array or object. */
    struct mn_json *items; /* In file order. */
    const char *key;       /* In an object. */
    union {
        double number; /* Finite. 0 or 1 for a bool. */
        const char *string;
        const struct mn_format *format;    /* A small object's table, once it is normalised. */
        struct mn_json_order *order;       /* A large object's table, and its items by key. */
        const struct mn_json_table *table; /* An array's rows, in MN_JSON_GLTF; see json_table.h. */
    } as;
    mn_where where;
    int32_t key_line, key_column;
} mn_json;

typedef enum mn_json_dialect {
    MN_JSON_TYPED,   /* Also comments, trailing commas, UTF-16 and curly quotes. A key given twice is an error. */
    MN_JSON_MACHINE, /* Plain JSON. A BOM and broken UTF-8 pass; the last of a repeated key counts. */
    MN_JSON_GLTF,    /* The same, with its long lists as tables. */
    MN_JSON_SAVE     /* Plain, but the lone surrogates DC80 to DCFF stand for bytes, so that any name comes back. */
} mn_json_dialect;

/* `file` must outlive the load. */
mn_json *mn_json_parse(mn_load *load, const char *file, const void *bytes, size_t size, mn_json_dialect dialect);

/* Makes an object searchable after its items were set. It then has no format. */
bool mn_json_index(mn_load *load, mn_json *object);
/* The table that an indexed object was normalised by, which holds its defaults; or NULL. */
const struct mn_format *mn_json_format(const mn_json *object);
void mn_json_set_format(mn_json *object, const struct mn_format *format);
/* Fails the load if an indexed object has a key twice. */
bool mn_json_require_unique(mn_load *load, const mn_json *object);

/* Every getter takes NULL, or a value of another kind, and gives NULL, 0 or the fallback. */
const mn_json *mn_json_get(const mn_json *object, const char *key);
const mn_json *mn_json_at(const mn_json *list, uint32_t index);
uint32_t mn_json_count(const mn_json *list);
double mn_json_number(const mn_json *value, double fallback);
bool mn_json_bool(const mn_json *value, bool fallback);
const char *mn_json_string(const mn_json *value, const char *fallback);
mien_vec3 mn_json_vec3(const mn_json *value, mien_vec3 fallback);

static inline bool mn_json_is(const mn_json *value, mn_json_kind kind) { return value && value->kind == kind; }

/* The same, for a member of an object. A float is clamped to what a float can hold. */
double mn_get_number(const mn_json *object, const char *key, double fallback);
float mn_get_float(const mn_json *object, const char *key, float fallback);
int32_t mn_get_int(const mn_json *object, const char *key, int32_t fallback);
bool mn_get_bool(const mn_json *object, const char *key, bool fallback);
const char *mn_get_string(const mn_json *object, const char *key, const char *fallback);
mien_vec3 mn_get_vec3(const mn_json *object, const char *key, mien_vec3 fallback);
/* The index of a string member in a NULL-ended list. */
int32_t mn_get_keyword(const mn_json *object, const char *key, const char *const *keywords, int32_t fallback);
/* From the members "at" and "yaw", which is in degrees. */
mien_place mn_get_place(const mn_json *object);
mien_place mn_place_in_degrees(mien_vec3 at, double yaw);

#define MN_JSON_EACH(item, list) \
    for (const mn_json *(item) = mn_json_at(list, 0), *item##_end = (item) ? (item) + mn_json_count(list) : NULL; \
         (item) != item##_end; (item)++)

static inline mn_where mn_json_key_where(const mn_json *member) {
    return (mn_where){member->where.file, member->key_line, member->key_column};
}

/* A member that must be there once the files are merged; fails the load if it is not. */
const mn_json *mn_json_require(mn_load *load, const mn_json *object, const char *key);
/* Keeps an object's keys, in order. `object` may be NULL. */
bool mn_json_keys(mn_load *load, const mn_json *object, mn_names *names);

#endif
