/* Loading a scene as every tool does, so that a scene saved by one runs the same in another. */
#ifndef HOST_SCENE_H
#define HOST_SCENE_H

#include "inspect.h"

/* mien_scene_load, and then adds the sets of host actions that the scene asks for. */
mien_result host_scene_load(const char *path, const mien_load_desc *desc, const mien_world_desc *world,
                            mien_scene **scene, mien_error *error);
/* Fails the load if the scene asks for a set that the tools do not have, or has no actor to give it to. */
bool host_scene_check(mn_load *load, const mien_scene *scene);

/* Whether the scene asks for the game of scenes/keypad/. */
bool host_scene_has_keypad(const mien_scene *scene);
/* False unless it does, and has that game's prop. */
bool host_scene_keypad(const mien_scene *scene, mn_prop_view *prop);

#endif
