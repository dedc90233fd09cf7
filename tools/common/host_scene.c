#include "common/host_scene.h"

#include <string.h>

#include "panels.h"

const mn_scene_prop *host_scene_keypad(const mien_scene *scene) {
    uint32_t count = 0;
    const mn_scene_prop *props = mn_scene_props(scene, &count);
    if (!mien_actor_find(scene->world, "gate") || !mien_actor_find(scene->world, "lift")) return NULL;
    for (uint32_t i = 0; i < count; i++)
        if (!strcmp(props[i].desc.name, "keypad")) return &props[i];
    return NULL;
}

mien_result host_scene_load(const char *path, const mien_load_desc *desc, const mien_world_desc *world,
                            mien_scene **scene, mien_error *error) {
    mien_result result = mien_scene_load(path, desc, world, scene, error);
    if (result != MIEN_OK || !host_scene_keypad(*scene)) return result;
    if (panels_install((*scene)->world, mien_scene_actor(*scene, 0), error)) return MIEN_OK;
    mien_scene_destroy(*scene);
    *scene = NULL;
    return error->code;
}
