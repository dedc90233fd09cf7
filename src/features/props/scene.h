/* The props of a scene. */
#ifndef MN_PROPS_SCENE_H
#define MN_PROPS_SCENE_H

#include "features/props/interaction.h"

/* A prop as its scene declares it. The world's is found by name, since it may have been destroyed or restored. */
typedef struct mn_scene_prop {
    mien_prop_desc desc;
    const mien_model *model; /* May be NULL. */
    float scale;
} mn_scene_prop;

const mn_scene_prop *mn_scene_props(const mien_scene *scene, uint32_t *count);
const mn_names *mn_scene_prop_names(const mien_scene *scene);
bool mn_scene_read_props(mn_load *load, mien_scene *scene, const mn_json *section);
bool mn_scene_start_props(mn_load *load, mien_scene *scene);
bool mn_scene_reload_props(mn_load *load, const mien_scene *old, mien_scene *scene);
/* By a string value; fails the load with a suggestion. */
const mn_scene_prop *mn_scene_require_prop(mn_load *load, const mien_scene *scene, const mn_json *name);

#endif
