/* What the npm package needs to know of the library's files, in order to fetch and to draw them. These are exported
 * from the WebAssembly module alone, and are no part of the public API. */
#include <string.h>

#include "base/text.h"
#include "content/content.h"
#include "content/path.h"
#include "inspect.h"
#include "model/model.h"

typedef void file_found(void *unused, const char *path); /* Shaped as the callback of a log. */

MIEN_API void package_list_files(const char *path, const mien_load_desc *desc, file_found *found);
MIEN_API const char *package_model_path(const mien_model *model);
MIEN_API const mien_model *package_scenery(const mien_scene *scene, uint32_t index, mien_place *place, float *scale);
MIEN_API const char *package_scene_prop(const mien_scene *scene, uint32_t index, const mien_model **model,
                                        float *scale);

static bool takes_path(const mn_format *format) {
    if (!format) return false;
    format = mn_format_resolve(format);
    if (format->kind != MN_FORMAT_EITHER) return format->kind == MN_FORMAT_PATH;
    MN_FORMAT_EACH(choice, format)
        if (takes_path(choice)) return true;
    return false;
}

static void find_paths(const mn_json *parent, file_found *found) {
    const mn_format *table = parent->kind == MN_JSON_OBJECT ? mn_json_format(parent) : NULL;
    if (table && table->kind == MN_FORMAT_OBJECT && mn_json_get(parent, "file") && mn_json_get(parent, "duration"))
        return; /* A sound that only the host reads. */
    MN_JSON_EACH(value, parent) {
        if (value->key && !strcmp(value->key, "extends")) continue;
        if (value->kind != MN_JSON_STRING)
            find_paths(value, found);
        else if (table &&
                 takes_path(table->kind == MN_FORMAT_MAP ? table->children : mn_format_find(table, value->key)))
            found(NULL, value->as.string);
    }
}

static void ask_for_parent(mn_load *load, const char *child, const mn_json *parent, file_found *found) {
    const char *path = mn_json_is(parent, MN_JSON_STRING) ? mn_path_resolve(load, child, parent->as.string) : NULL;
    mn_bytes bytes;
    if (path &&
        (mn_text_ends_with(path, ".glb") || mn_text_ends_with(path, ".gltf") || mn_text_ends_with(path, ".vrm")))
        found(NULL, path);
    else if (path)
        (void)mn_file_try(load, path, MN_FILE_MODEL, &bytes);
}

/* Tells of each file that a content file names, once it is merged with its parents: so not of one that a child has
 * overridden. The parents themselves are asked for through the desc. Errors are left for the load to report. */
void package_list_files(const char *path, const mien_load_desc *desc, file_found *found) {
    mn_load load;
    mn_bytes bytes;
    if (mn_load_begin(&load, desc) && mn_file_try(&load, path, MN_FILE_CONTENT, &bytes)) {
        const mn_json *own = mn_json_parse(&load, path, bytes.data, bytes.size, MN_JSON_TYPED);
        const mn_json *parents = mn_json_get(own, "extends");
        ask_for_parent(&load, path, parents, found);
        MN_JSON_EACH(parent, parents) ask_for_parent(&load, path, parent, found);
        const mn_json *merged = own ? mn_content_parse(&load, path, bytes) : NULL;
        if (merged) find_paths(merged, found);
    }
    (void)mn_load_end(&load, NULL, NULL);
}

const char *package_model_path(const mien_model *model) { return model ? model->path : NULL; }

/* NULL past the end. */
const mien_model *package_scenery(const mien_scene *scene, uint32_t index, mien_place *place, float *scale) {
    if (index >= mn_inspect_scene(scene).scenery_count) return NULL;
    mn_scenery_view view = mn_inspect_scenery(scene, index);
    *place = view.place;
    *scale = view.scale;
    return view.model;
}

/* Its name; NULL past the end. */
const char *package_scene_prop(const mien_scene *scene, uint32_t index, const mien_model **model, float *scale) {
    mn_prop_view view;
    if (!mn_inspect_prop(scene, index, &view)) return NULL;
    *model = view.model;
    *scale = view.scale;
    return view.desc->name;
}
