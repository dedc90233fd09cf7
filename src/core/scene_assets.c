/* The characters and models that a scene loads, each once. */
#include <string.h>

#include "core/scene.h"
#include "import/model_read.h"

mn_loaded *mn_scene_loaded(mn_load *load, mien_scene *scene, const char *path) {
    mn_loaded **link = &scene->first_loaded;
    for (uint64_t bits = mien_name_of(path); *link; link = &(*link)->branches[bits & 1], bits >>= 1)
        if (!strcmp((*link)->path, path)) return *link;
    mn_loaded *entry = MN_KEEP(load, 1, mn_loaded);
    const char *kept = mn_keep_text(load, path);
    if (!entry || !kept) return NULL;
    *entry = (mn_loaded){.next = scene->loaded, .path = kept};
    scene->loaded = *link = entry;
    return entry;
}

const mien_character *mn_scene_character(mn_load *load, mien_scene *scene, const mn_json *path) {
    mn_loaded *entry = path ? mn_scene_loaded(load, scene, path->as.string) : NULL;
    mn_bytes bytes;
    if (entry && !entry->character && mn_document_read(load, entry->path, path->where, &bytes))
        entry->character = mn_character_parse(load, entry->path, bytes);
    return entry ? entry->character : NULL;
}

const mien_model *mn_scene_model(mn_load *load, mien_scene *scene, const mn_json *path) {
    mn_loaded *entry = path ? mn_scene_loaded(load, scene, path->as.string) : NULL;
    if (entry && !entry->model) entry->model = mn_model_read(load, entry->path, path->where);
    return entry ? entry->model : NULL;
}
