/* A scene: a world with its ground, props, actors and timeline, from one content file.
 * It is how a demo, a test and a bug report are written. */
#ifndef MIEN_SCENE_H
#define MIEN_SCENE_H

#include "world.h"

typedef struct mien_scene mien_scene;

/* Loads a scene and starts it, at time 0. A character's file or a bare model gives a scene with that one actor.
 * The world collides with the scene's ground, unless `world_desc` has its own collision. */
MIEN_API mien_result mien_scene_load(const char *path, const mien_load_desc *desc, const mien_world_desc *world_desc,
                                     mien_scene **scene, mien_error *error);
MIEN_API mien_result mien_scene_load_memory(const void *bytes, size_t size, const char *path,
                                            const mien_load_desc *desc, const mien_world_desc *world_desc,
                                            mien_scene **scene, mien_error *error);
MIEN_API void mien_scene_destroy(mien_scene *scene);

/* Steps its world, stopping at each timeline entry on the way. The world's events are those of the whole step.
 * Only an entry that swaps a mind or a body allocates. */
MIEN_API mien_result mien_scene_step(mien_scene *scene, double seconds);

/* Owned by the scene. */
MIEN_API mien_world *mien_scene_world(const mien_scene *scene);
/* Seconds that the scene is meant to run. It may be stepped further. */
MIEN_API double mien_scene_duration(const mien_scene *scene);

/* Its actors, in file order. Past the end: MIEN_NO_ACTOR. */
MIEN_API uint32_t mien_scene_actor_count(const mien_scene *scene);
MIEN_API mien_actor mien_scene_actor(const mien_scene *scene, uint32_t index);

#endif
