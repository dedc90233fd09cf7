/* The props of a scene. */
#include "features/props/scene.h"

#include "base/random.h"
#include "content/format.h"
#include "core/scene.h"

typedef struct scene_prop_list {
    mn_names names;
    mn_scene_prop *items;
} scene_prop_list;

const mn_scene_prop *mn_scene_props(const mien_scene *scene, uint32_t *count) {
    const scene_prop_list *list = scene->features[MN_FEATURE_PROPS];
    *count = list ? list->names.count : 0;
    return list ? list->items : NULL;
}

const mn_names *mn_scene_prop_names(const mien_scene *scene) {
    return &((const scene_prop_list *)scene->features[MN_FEATURE_PROPS])->names;
}

static bool scene_read_prop(mn_load *load, mien_scene *scene, const mn_json *entry, const char *name,
                            mn_scene_prop *prop) {
    const mn_json *model = mn_json_get(entry, "model");
    const mn_json trigger = mn_field_object(entry, "trigger"), leaves = mn_field_object(entry, "exit");
    prop->desc = (mien_prop_desc){.struct_size = sizeof(mien_prop_desc),
                                  .name = name,
                                  .interaction = mn_get_string(entry, "interaction", NULL),
                                  .place = mn_field_place(entry),
                                  .exit = mn_field_place(&leaves),
                                  .trigger_center = mn_field_vec3(&trigger, "at"),
                                  .trigger_size = mn_field_vec3(&trigger, "size"),
                                  .trigger_radius = mn_field_float(&trigger, "radius"),
                                  .has_exit = mn_json_get(entry, "exit") != NULL};
    prop->scale = mn_field_float(entry, "scale");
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
    if (list->names.count > MN_MAX_PROPS)
        return mn_fail_as(load, MIEN_ERROR_LIMIT, entries->where, "a scene holds at most %d props", MN_MAX_PROPS);
    if (!(list->items = MN_KEEP(load, list->names.count, mn_scene_prop))) return false;
    scene->features[MN_FEATURE_PROPS] = list;
    for (uint32_t i = 0; i < list->names.count; i++)
        if (!scene_read_prop(load, scene, mn_json_at(entries, i), list->names.texts[i], &list->items[i])) return false;
    return true;
}

static bool scene_start_prop(mn_load *load, const mien_scene *scene, mn_scene_prop *prop) {
    mien_error error;
    return mien_prop_create(scene->world, &prop->desc, &prop->id, &error) == MIEN_OK ||
           mn_fail_as(load, error.code, mn_in_file(scene->path), "%s", error.message);
}

/* The world is new, with room for them all, and their names differ: nothing need be searched. */
bool mn_scene_start_props(mn_load *load, mien_scene *scene) {
    (void)load;
    const scene_prop_list *list = scene->features[MN_FEATURE_PROPS];
    mn_props *props = mn_world_props(scene->world);
    for (; props->used < list->names.count; props->used++) {
        (void)mn_prop_fill(&mn_props_items(props)[props->used], &list->items[props->used].desc);
        list->items[props->used].id = mn_props_id(props, props->used);
    }
    return true;
}

static bool same_prop_desc(const mien_prop_desc *a, const mien_prop_desc *b) {
    mn_prop first = {0}, second = {0};
    (void)mn_prop_fill(&first, a);
    (void)mn_prop_fill(&second, b);
    return mn_hash(0, &first, sizeof first) == mn_hash(0, &second, sizeof second);
}

/* A prop that the file did not change stays as the run has left it: moved, in use or removed. */
static bool scene_carry_prop(mien_world *world, const mn_scene_prop *was, mn_scene_prop *now) {
    mn_prop *live = mn_props_get(mn_world_props(world), was->id);
    now->id = was->id;
    if (same_prop_desc(&was->desc, &now->desc)) return true;
    if (!live) return false;
    mien_actor user = live->user;
    (void)mn_prop_fill(live, &now->desc);
    live->user = user;
    return true;
}

bool mn_scene_reload_props(mn_load *load, const mien_scene *old, mien_scene *scene) {
    const scene_prop_list *before = old->features[MN_FEATURE_PROPS], *list = scene->features[MN_FEATURE_PROPS];
    for (uint32_t i = 0; i < before->names.count; i++)
        if (mn_names_find_text(&list->names, before->names.texts[i]) < 0)
            (void)mien_prop_destroy(scene->world, before->items[i].id);
    for (uint32_t i = 0; i < list->names.count; i++) {
        int32_t was = mn_names_find_text(&before->names, list->names.texts[i]);
        if (was >= 0 && scene_carry_prop(scene->world, &before->items[was], &list->items[i])) continue;
        if (!scene_start_prop(load, scene, &list->items[i])) return false;
    }
    return true;
}

const mn_scene_prop *mn_scene_require_prop(mn_load *load, const mien_scene *scene, const mn_json *name) {
    const scene_prop_list *list = scene->features[MN_FEATURE_PROPS];
    int32_t index = name ? mn_names_require(load, &list->names, name->as.string, "prop", name->where) : -1;
    return index >= 0 ? &list->items[index] : NULL;
}
