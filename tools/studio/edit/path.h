/* The way to one value of a content file: a key for each object, and a number for each list. It is a plain value, so
 * it outlasts a reload. */
#ifndef STUDIO_EDIT_PATH_H
#define STUDIO_EDIT_PATH_H

#include "content/format.h"

enum { PATH_SIZE = 768, PATH_MOST_STEPS = 32 };

/* The step to just past a list's last item. */
#define PATH_END "\x1d"

/* Zeroed, it is the whole file. */
typedef struct json_path {
    char text[PATH_SIZE]; /* Each step ends in a zero. */
    uint16_t starts[PATH_MOST_STEPS + 1];
    uint32_t count;
    bool too_long; /* It then leads nowhere. */
} json_path;

json_path path_in(json_path parent, const char *key);
json_path path_item(json_path list, uint32_t index);
/* The keys end with NULL. */
json_path path_of(const char *const *keys);
#define PATH(...) path_of((const char *const[]){__VA_ARGS__, NULL})
/* Its first `count` steps. */
json_path path_head(json_path path, uint32_t count);

/* "" past the end. */
static inline const char *path_step(const json_path *path, uint32_t index) {
    return index < path->count ? path->text + path->starts[index] : "";
}
static inline const char *path_last(const json_path *path) { return path_step(path, path->count - 1); }
bool path_begins(const json_path *path, const json_path *head);

/* Each takes NULL, and gives NULL if there is no such value. */
const mn_json *path_follow(const mn_json *parent, const char *step);
const mn_json *path_find(const mn_json *root, json_path path);

/* Of the forms that a format allows, the one that `value` has; or the first, if that is NULL. */
const mn_format *format_form(const mn_format *format, const mn_json *value);
/* The format of a member or an item of a form; NULL if it allows none such. */
const mn_format *format_inside(const mn_format *form, const char *step);
/* The format of any place in a content file, whether or not it has a value there. */
const mn_format *path_format(const mn_json *root, json_path path);

/* How the file `from` names the file `to`, in scratch memory. Both are absolute. */
const char *file_as_seen_from(mn_load *load, const char *from, const char *to);

#endif
