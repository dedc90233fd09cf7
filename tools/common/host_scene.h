/* Loading a scene as every tool does, so that a scene saved by one runs the same in another. */
#ifndef HOST_SCENE_H
#define HOST_SCENE_H

#include "debug.h"

/* mien_scene_load, and then what the game of scenes/keypad/ does: its host actions are added. */
mien_result host_scene_load(const char *path, const mien_load_desc *desc, const mien_world_desc *world,
                            mien_scene **scene, mien_error *error);
/* That game's keypad. NULL unless the scene has a "gate", a "lift" and a "keypad". */
const mn_scene_prop *host_scene_keypad(const mien_scene *scene);

#endif
