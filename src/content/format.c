/* Looks keys and their defaults up in format tables. */
#include "content/format.h"

#include <string.h>

#include "base/invariant.h"
#include "base/text.h"

const mn_format *mn_format_resolve(const mn_format *format) {
    while (format->kind == MN_FORMAT_USE) format = format->children;
    return format;
}

const mn_format *mn_format_find(const mn_format *object, const char *key) {
    MN_FORMAT_EACH(child, object) {
        const mn_format *found = child->kind == MN_FORMAT_INCLUDE ? mn_format_find(child->children, key) : NULL;
        if (found) return found;
        if (child->key && mn_text_starts_alike(child->key, key) && mn_text_same(child->key, key)) return child;
    }
    return NULL;
}

/* As mn_format_find, but faster: a reader spells its keys as the table does. */
static const mn_format *find_as_spelt(const mn_format *object, const char *key) {
    MN_FORMAT_EACH(child, object) {
        const mn_format *found = child->kind == MN_FORMAT_INCLUDE ? find_as_spelt(child->children, key) : NULL;
        if (found) return found;
        if (child->key && *child->key == *key && !strcmp(child->key, key)) return child;
    }
    return NULL;
}

static const mn_format *format_of_member(const mn_json *object, const char *key) {
    static const mn_format unknown = {.kind = MN_FORMAT_END};
    const mn_format *table = mn_json_format(object);
    MN_ASSERT(table);
    const mn_format *field = !table ? NULL : table->kind == MN_FORMAT_MAP ? table->children : find_as_spelt(table, key);
    MN_ASSERT(field);
    return field ? field : &unknown;
}

double mn_field_item(const mn_json *object, const char *key, uint32_t index) {
    MN_ASSERT(format_of_member(object, key)->default_count);
    const mn_json *given = mn_json_get(object, key);
    if (mn_json_is(given, MN_JSON_ARRAY)) given = mn_json_at(given, index);
    if (mn_json_is(given, MN_JSON_NUMBER) || mn_json_is(given, MN_JSON_BOOL)) return given->as.number;
    const mn_format *field = format_of_member(object, key);
    return field->default_count ? field->default_numbers[index < field->default_count ? index : 0] : 0;
}

double mn_field_number(const mn_json *object, const char *key) { return mn_field_item(object, key, 0); }

/* The table's range keeps these within their types. */
float mn_field_float(const mn_json *object, const char *key) { return (float)mn_field_number(object, key); }

int32_t mn_field_int(const mn_json *object, const char *key) { return (int32_t)mn_field_number(object, key); }

bool mn_field_bool(const mn_json *object, const char *key) { return mn_field_number(object, key) != 0; }

mien_vec3 mn_field_vec3(const mn_json *object, const char *key) {
    return (mien_vec3){(float)mn_field_item(object, key, 0), (float)mn_field_item(object, key, 1),
                       (float)mn_field_item(object, key, 2)};
}

const char *mn_field_string(const mn_json *object, const char *key) {
    const mn_format *field = format_of_member(object, key);
    MN_ASSERT(field->default_word);
    return mn_get_string(object, key, field->default_word);
}

int32_t mn_field_keyword(const mn_json *object, const char *key) {
    const mn_format *field = format_of_member(object, key);
    const char *word = mn_get_string(object, key, field->default_word);
    const char *const *keywords = mn_format_resolve(field)->keywords;
    int32_t found = -1;
    for (int32_t i = 0; found < 0 && word && keywords && keywords[i]; i++)
        if (!strcmp(word, keywords[i])) found = i;
    MN_ASSERT(found >= 0);
    return found < 0 ? 0 : found;
}

mien_place mn_field_place(const mn_json *object) {
    return mn_place_in_degrees(mn_field_vec3(object, "at"), mn_field_number(object, "yaw"));
}

/* The format itself, or the first of its choices, that is an object or map; or NULL. */
static const mn_format *format_with_members(const mn_format *format) {
    format = mn_format_resolve(format);
    if (format->kind == MN_FORMAT_OBJECT || format->kind == MN_FORMAT_MAP) return format;
    if (format->kind != MN_FORMAT_EITHER) return NULL;
    MN_FORMAT_EACH(choice, format) {
        const mn_format *found = format_with_members(choice);
        if (found) return found;
    }
    return NULL;
}

mn_json mn_format_defaults(const mn_format *format) {
    mn_json empty = {.kind = MN_JSON_OBJECT, .key = format->key};
    mn_json_set_format(&empty, format_with_members(format));
    MN_ASSERT(mn_json_format(&empty));
    return empty;
}

mn_json mn_field_object(const mn_json *object, const char *key) {
    const mn_json *given = mn_json_get(object, key);
    if (mn_json_is(given, MN_JSON_OBJECT)) return *given;
    mn_json empty = mn_format_defaults(format_of_member(object, key));
    if (object) empty.where = (given ? given : object)->where;
    return empty;
}
