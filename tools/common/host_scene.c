#include "common/host_scene.h"

#include "common/host.h"

#include <string.h>

#include "base/maths.h"
#include "panels.h"

/* What a scene's "host_actions" may name. Each set is given the scene's first actor as its player. */
static const struct {
    const char *name;
    bool (*install)(mien_world *world, mien_actor player, mien_error *error);
} action_sets[] = {{"keypad", panels_install}};

static bool find_keypad_prop(const mien_scene *scene, mn_prop_view *prop) {
    for (uint32_t i = 0; mn_inspect_prop(scene, i, prop); i++)
        if (!strcmp(prop->desc->name, "keypad")) return true;
    return false;
}

/* MIGRATION from release 1, which had no "host_actions" and gave the keypad's to any scene with these names. It applies
 * only to a scene without the key, and takes no further sets. */
static bool release_1_implies(const mien_scene *scene, const char *set) {
    const mien_world *world = mien_scene_world(scene);
    mn_prop_view prop;
    return !strcmp(set, "keypad") && mien_actor_find(world, "gate") && mien_actor_find(world, "lift") &&
           find_keypad_prop(scene, &prop);
}

static bool asks_for(const mien_scene *scene, const char *set) {
    const mn_names *sets = mn_inspect_host_actions(scene).sets;
    return sets ? mn_names_find_text(sets, set) >= 0 : release_1_implies(scene, set);
}

bool host_scene_has_keypad(const mien_scene *scene) { return asks_for(scene, "keypad"); }

bool host_scene_keypad(const mien_scene *scene, mn_prop_view *prop) {
    return host_scene_has_keypad(scene) && find_keypad_prop(scene, prop);
}

bool host_scene_check(mn_load *load, const mien_scene *scene) {
    const char *names[MN_COUNT(action_sets)];
    for (size_t i = 0; i < MN_COUNT(action_sets); i++) names[i] = action_sets[i].name;
    mn_names known;
    mn_host_actions_view wanted = mn_inspect_host_actions(scene);
    if (!mn_names_build(load, names, MN_COUNT(names), &known)) return false;
    for (uint32_t i = 0; wanted.sets && i < wanted.sets->count; i++) {
        const char *set = wanted.sets->texts[i];
        if (mn_names_require(load, &known, set, "set of host actions", wanted.wheres[i]) < 0) return false;
        if (!mien_scene_actor_count(scene))
            return mn_fail(load, wanted.wheres[i], "the host actions \"%s\" need an actor to be their player", set);
    }
    return true;
}

mien_result host_scene_load(const char *path, const mien_load_desc *desc, const mien_world_desc *world,
                            mien_scene **scene, mien_error *error) {
    mien_result result = mien_scene_load(path, desc, world, scene, error);
    if (result != MIEN_OK) return result;
    host_note_sources(mn_inspect_scene(*scene).sources);
    mn_load load;
    bool sound = mn_load_begin(&load, desc) && host_scene_check(&load, *scene);
    for (size_t i = 0; sound && i < MN_COUNT(action_sets); i++)
        if (asks_for(*scene, action_sets[i].name))
            sound = action_sets[i].install(mien_scene_world(*scene), mien_scene_actor(*scene, 0), &load.error);
    if (!sound) mn_load_fail(&load, MIEN_ERROR_REFUSED, mn_in_file(path), "its host actions cannot be added");
    result = mn_load_end(&load, NULL, error);
    if (result == MIEN_OK) return result;
    mien_scene_destroy(*scene);
    *scene = NULL;
    return result;
}
