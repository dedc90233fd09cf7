/* The props of a scene. */
#include "world/motion.h"
#include "world/scene.h"

typedef struct scene_prop_list {
    mn_names names;
    mn_scene_prop *items;
} scene_prop_list;

const mn_scene_prop *mn_scene_props(const mien_scene *scene, uint32_t *count) {
    const scene_prop_list *list = scene->parts[MN_PART_MOTION];
    *count = list ? list->names.count : 0;
    return list ? list->items : NULL;
}

static bool scene_read_prop(mn_load *load, mien_scene *scene, const mn_json *entry, const char *name, mn_scene_prop *prop) {
    const mn_json *model = mn_json_get(entry, "model");
    prop->desc = mn_prop_desc_read(entry, name);
    prop->scale = mn_get_float(entry, "scale", 1);
    const char *fault = mn_prop_fill(&(mn_prop){0}, &prop->desc);
    if (fault) return mn_fail(load, mn_json_key_where(entry), "%s", fault);
    prop->desc.interaction = mn_keep_text(load, mn_get_string(entry, "interaction", ""));
    if (model) prop->model = mn_scene_model(load, scene, model);
    return mn_load_ok(load);
}

bool mn_scene_read_props(mn_load *load, mien_scene *scene, const mn_json *section) {
    const mn_json *entries = mn_json_get(section, "props");
    scene_prop_list *list = MN_KEEP(load, 1, scene_prop_list);
    if (!list || !mn_json_keys(load, entries, &list->names)) return false;
    if (!(list->items = MN_KEEP(load, list->names.count, mn_scene_prop))) return false;
    scene->parts[MN_PART_MOTION] = list;
    for (uint32_t i = 0; i < list->names.count; i++)
        if (!scene_read_prop(load, scene, mn_json_at(entries, i), list->names.texts[i], &list->items[i])) return false;
    return true;
}

bool mn_scene_start_props(mn_load *load, mien_scene *scene) {
    const scene_prop_list *list = scene->parts[MN_PART_MOTION];
    for (uint32_t i = 0; list && i < list->names.count; i++) {
        mien_error error;
        if (mien_prop_create(scene->world, &list->items[i].desc, &list->items[i].id, &error) != MIEN_OK)
            return mn_fail_as(load, error.code, mn_in_file(scene->path), "%s", error.message);
    }
    return true;
}

const mn_scene_prop *mn_scene_require_prop(mn_load *load, const mien_scene *scene, const mn_json *name) {
    const scene_prop_list *list = scene->parts[MN_PART_MOTION];
    int32_t index = name ? mn_names_require(load, &list->names, name->as.string, "prop", name->where) : -1;
    return index >= 0 ? &list->items[index] : NULL;
}
