#include "studio/edit/path.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "inspect.h"

json_path path_in(json_path parent, const char *key) {
    size_t used = parent.starts[parent.count], size = strlen(key) + 1;
    parent.too_long = parent.too_long || parent.count == PATH_MOST_STEPS || size > PATH_SIZE - used;
    if (parent.too_long) return parent;
    memcpy(parent.text + used, key, size);
    parent.starts[++parent.count] = (uint16_t)(used + size);
    return parent;
}

json_path path_item(json_path list, uint32_t index) {
    char step[16];
    (void)snprintf(step, sizeof step, "%u", (unsigned)index);
    return path_in(list, step);
}

json_path path_of(const char *const *keys) {
    json_path path = {0};
    for (; *keys; keys++) path = path_in(path, *keys);
    return path;
}

json_path path_head(json_path path, uint32_t count) {
    if (count < path.count) path.count = count;
    return path;
}

bool path_begins(const json_path *path, const json_path *head) {
    size_t size = head->starts[head->count];
    return path->starts[path->count] >= size && !memcmp(path->text, head->text, size);
}

static uint32_t step_index(const char *step) {
    return *step >= '0' && *step <= '9' ? (uint32_t)strtoul(step, NULL, 10) : UINT32_MAX;
}

const mn_json *path_follow(const mn_json *parent, const char *step) {
    return mn_json_is(parent, MN_JSON_ARRAY) ? mn_json_at(parent, step_index(step)) : mn_json_get(parent, step);
}

const mn_json *path_find(const mn_json *root, json_path path) {
    for (uint32_t i = 0; i < path.count; i++) root = path_follow(root, path_step(&path, i));
    return path.too_long ? NULL : root;
}

static bool form_suits(const mn_format *form, const mn_json *value) {
    switch (form->kind) {
    case MN_FORMAT_NUMBER:
    case MN_FORMAT_INTEGER: return value->kind == MN_JSON_NUMBER;
    case MN_FORMAT_BOOL: return value->kind == MN_JSON_BOOL;
    case MN_FORMAT_OBJECT:
    case MN_FORMAT_MAP: return value->kind == MN_JSON_OBJECT;
    case MN_FORMAT_LIST:
    case MN_FORMAT_TUPLE: return value->kind == MN_JSON_ARRAY;
    default: return value->kind == MN_JSON_STRING;
    }
}

const mn_format *format_form(const mn_format *format, const mn_json *value) {
    format = format ? mn_format_resolve(format) : NULL;
    if (!format || format->kind != MN_FORMAT_EITHER) return format;
    MN_FORMAT_EACH(choice, format) {
        const mn_format *form = format_form(choice, value);
        if (!value || form_suits(form, value)) return form;
    }
    return format_form(format->children, NULL);
}

const mn_format *format_inside(const mn_format *form, const char *step) {
    if (!form) return NULL;
    if (form->kind == MN_FORMAT_OBJECT) {
        const mn_format *fixed = mn_format_find(form, step);
        return fixed ? fixed : form->others;
    }
    if (form->kind == MN_FORMAT_MAP || form->kind == MN_FORMAT_LIST) return form->children;
    if (form->kind != MN_FORMAT_TUPLE) return NULL;
    const mn_format *item = form->children;
    for (uint32_t left = step_index(step); left && item[1].kind; left--) item++;
    return item;
}

const mn_format *path_format(const mn_json *root, json_path path) {
    static const mn_json any_object = {.kind = MN_JSON_OBJECT};
    const mn_format *format = mn_inspect_format();
    for (uint32_t i = 0; i < path.count; i++) {
        format = format_inside(format_form(format, root ? root : &any_object), path_step(&path, i));
        root = path_follow(root, path_step(&path, i));
    }
    return format;
}

const char *file_as_seen_from(mn_load *load, const char *from, const char *to) {
    size_t shared = 0;
    for (size_t i = 0; from[i] && from[i] == to[i]; i++)
        if (to[i] == '/') shared = i + 1;
    if (shared <= 1) return to;
    const char *relative = to + shared;
    for (const char *at = from + shared; relative && *at; at++)
        if (*at == '/') relative = mn_scratch_format(load, "../%s", relative);
    return relative ? relative : to;
}
