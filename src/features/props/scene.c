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

/* A prop knows no character, so a name can only be held against those that the scene has loaded. */
static mien_name scene_read_effect(mn_load *load, const mien_scene *scene, mien_list list, const char *text,
                                   mn_where where) {
    const mn_names *last = NULL;
    for (const mn_loaded *loaded = scene->loaded; loaded; loaded = loaded->next) {
        if (!loaded->character) continue;
        last = &loaded->character->lists[list];
        if (mn_names_find_text(last, text) >= 0) return mien_name_of(text);
    }
    if (last)
        mn_warn(load, where, "nobody in the scene has the %s \"%.200s\"",
                list == MIEN_LIST_STIMULI ? "stimulus" : "feeling", text);
    return mien_name_of(text);
}

static bool scene_read_effects(mn_load *load, const mien_scene *scene, const mn_json *entry, mien_prop_desc *desc) {
    const mn_json *gives = mn_json_get(entry, "gives"), *stimulus = mn_json_get(entry, "stimulus");
    if (mn_json_count(gives) > MN_MAX_GIVES)
        return mn_fail(load, gives->where, "a prop gives at most %d feelings; its \"stimulus\" can move more",
                       MN_MAX_GIVES);
    for (uint32_t i = 0; i < mn_json_count(gives); i++) {
        const mn_json *gift = mn_json_at(gives, i);
        desc->gives[i] = scene_read_effect(load, scene, MIEN_LIST_FEELINGS, gift->key, mn_json_key_where(gift));
        desc->amounts[i] = (float)gift->as.number;
    }
    if (stimulus)
        desc->stimulus = scene_read_effect(load, scene, MIEN_LIST_STIMULI, stimulus->as.string, stimulus->where);
    desc->seconds = mn_get_float(entry, "for", 0);
    return true;
}

static bool scene_read_prop(mn_load *load, mien_scene *scene, const mn_json *entry, const char *name,
                            mn_scene_prop *prop) {
    const mn_json *model = mn_json_get(entry, "model");
    const mn_json trigger = mn_field_object(entry, "trigger"), leaves = mn_field_object(entry, "exit");
    const mn_json ball = mn_field_object(entry, "ball");
    prop->desc = (mien_prop_desc){.struct_size = sizeof(mien_prop_desc),
                                  .name = name,
                                  .interaction = mn_get_string(entry, "interaction", NULL),
                                  .place = mn_field_place(entry),
                                  .exit = mn_field_place(&leaves),
                                  .trigger_center = mn_field_vec3(&trigger, "at"),
                                  .trigger_size = mn_field_vec3(&trigger, "size"),
                                  .trigger_radius = mn_field_float(&trigger, "radius"),
                                  .has_exit = mn_json_get(entry, "exit") != NULL,
                                  .radius = mn_get_float(&ball, "radius", 0),
                                  .bounce = mn_field_float(&ball, "bounce"),
                                  .drag = mn_field_float(&ball, "drag"),
                                  .trigger_uses = mn_field_bool(&trigger, "use")};
    if (!scene_read_effects(load, scene, entry, &prop->desc) ||
        (mn_json_get(entry, "ball") && !mn_json_require(load, &ball, "radius")))
        return false;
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

static mn_prop scene_fixture(const mn_scene_prop *declared) {
    mn_prop prop;
    (void)mn_prop_fill(&prop, &declared->desc);
    prop.fixture = MN_FIXTURE_SCENE;
    return prop;
}

/* The world is new, with room for them all, and their names differ. */
bool mn_scene_start_props(mn_load *load, mien_scene *scene) {
    (void)load;
    const scene_prop_list *list = scene->features[MN_FEATURE_PROPS];
    mn_props *props = mn_world_props(scene->world);
    props->of_scene = 1;
    for (uint32_t i = 0; i < list->names.count; i++) {
        mn_prop prop = scene_fixture(&list->items[i]);
        (void)mn_props_add(props, &prop);
    }
    return true;
}

static bool scene_prop_is_unchanged(const scene_prop_list *before, const mn_scene_prop *now) {
    int32_t was = mn_names_find_text(&before->names, now->desc.name);
    if (was < 0) return false;
    mn_prop first = scene_fixture(&before->items[was]), second = scene_fixture(now);
    return mn_hash(0, &first, sizeof first) == mn_hash(0, &second, sizeof second);
}

/* A prop that the file did not change stays as the run has left it: moved, in use or removed. */
bool mn_scene_reload_props(mn_load *load, const mien_scene *old, mien_scene *scene) {
    const scene_prop_list *before = old->features[MN_FEATURE_PROPS], *list = scene->features[MN_FEATURE_PROPS];
    mn_props *props = mn_world_props(scene->world);
    for (uint32_t i = 0; i < before->names.count; i++) {
        mn_prop *live = mn_props_named(props, mien_name_of(before->names.texts[i]));
        if (!live || mn_names_find_text(&list->names, live->name) >= 0) continue;
        mn_prop_stop(scene->world, live);
        mn_props_remove(props, live);
    }
    uint32_t needed = props->count;
    for (uint32_t i = 0; i < list->names.count; i++)
        needed += !mn_props_find(props, list->names.texts[i]) && !scene_prop_is_unchanged(before, &list->items[i]);
    if (!mn_props_make_room(load, scene->world, needed, mn_in_file(scene->path))) return false;
    props = mn_world_props(scene->world);
    for (uint32_t i = 0; i < list->names.count; i++) {
        if (scene_prop_is_unchanged(before, &list->items[i])) continue;
        mn_prop prop = scene_fixture(&list->items[i]), *live = mn_props_named(props, mien_name_of(prop.name));
        prop.home.position = prop.place.position = mn_world_point(scene->world, prop.place.position);
        if (live) {
            mn_prop_stop(scene->world, live);
            mn_prop_redefine(live, &prop);
        } else if (!mn_props_add(props, &prop)) {
            return mn_fail_as(load, MIEN_ERROR_LIMIT, mn_in_file(scene->path),
                              "the world has run out of ids for props");
        }
    }
    return true;
}

const mn_scene_prop *mn_scene_require_prop(mn_load *load, const mien_scene *scene, const mn_json *name) {
    const scene_prop_list *list = scene->features[MN_FEATURE_PROPS];
    int32_t index = name ? mn_names_require(load, &list->names, name->as.string, "prop", name->where) : -1;
    return index >= 0 ? &list->items[index] : NULL;
}
