/* Three ways back to an earlier state: snapshots, saves and hot reload. None may be used during a step, and each
 * leaves the world as it was if it fails. Actor ids and name handles stay valid through all three. */
#ifndef MIEN_SAVE_H
#define MIEN_SAVE_H

#include "scene.h"

/* ---- Snapshots: exact, for rollback and rewind ---- */

/* Changes only when actors are created, destroyed or swapped, and while more than 16 events wait for the next step. */
MIEN_API size_t mien_world_snapshot_size(const mien_world *world);
/* Allocates nothing. */
MIEN_API mien_result mien_world_snapshot(const mien_world *world, void *bytes, size_t capacity);
/* Brings back the snapshot's actors, with their ids and characters, and destroys any others. It allocates for those
 * that it must make. Refused if it is damaged, is from another version, or needs a character that this world has never
 * used, or that has been destroyed or replaced. */
MIEN_API mien_result mien_world_restore(mien_world *world, const void *bytes, size_t size, mien_error *error);

/* The same for one actor, while the rest of the world goes on. It may be restored onto any actor of any world, which
 * keeps its own id and name. The size is 0 if there is no such actor. */
MIEN_API size_t mien_actor_snapshot_size(const mien_world *world, mien_actor actor);
MIEN_API mien_result mien_actor_snapshot(const mien_world *world, mien_actor actor, void *bytes, size_t capacity);
MIEN_API mien_result mien_actor_restore(mien_world *world, mien_actor actor, const void *bytes, size_t size,
                                        mien_error *error);

/* ---- Saves: JSON, keyed by name, for saved games. Every later release loads them. ---- */

/* `text` ends in a zero, which `size` does not count. Give it back to mien_world_release_save. */
MIEN_API mien_result mien_world_save(const mien_world *world, char **text, size_t *size, mien_error *error);
MIEN_API void mien_world_release_save(const mien_world *world, char *text);
/* Create the actors first, under the names that they were saved with. Saved state is matched by name; whatever no
 * longer exists is skipped, with a warning in the desc's log. */
MIEN_API mien_result mien_world_load_save(mien_world *world, const char *text, size_t size, const mien_load_desc *desc,
                                          mien_error *error);

/* ---- Hot reload ---- */

/* Whether any file that it was loaded from now differs. Reads them all: ask once or twice a second. */
MIEN_API bool mien_character_changed(const mien_character *character, const mien_load_desc *desc);
MIEN_API bool mien_scene_changed(const mien_scene *scene, const mien_load_desc *desc);

/* Swaps `fresh` in for `old` in every actor; `old` may then be destroyed. */
MIEN_API mien_result mien_world_replace(mien_world *world, const mien_character *old, const mien_character *fresh,
                                        mien_error *error);

/* Loads a scene's files again, and carries on from where it was, in the same world. Actors that it no longer has
 * are destroyed, new ones are created, and whatever has a new place in the file is moved there. Timeline entries
 * that are past do not happen again. The scene's old characters and models are destroyed. */
MIEN_API mien_result mien_scene_reload(mien_scene *scene, const mien_load_desc *desc, mien_error *error);

#endif
