/* The few things that the project's own tools do to the runtime beyond the public API. To read it, see inspect.h. This
 * is not installed, and is free to change. Call these between steps, on the stepping thread. */
#ifndef MN_TOOLING_H
#define MN_TOOLING_H

#include "content/file.h"
#include "content/json.h"
#include "mien/mien.h"

struct mn_writer;
struct mn_draft; /* See import/autorig/draft.h. */

/* ---- A timeline that grows while it runs ---- */

/* The "at" of an entry that is to happen now, after all that is done. */
double mn_scene_now(const mien_scene *scene);
/* Adds an entry, given as JSON text, as if it came last in the file; with `apply`, it also happens at once. Not for
 * "say", whose clock is set up when the scene starts. A reload forgets it. On failure nothing has changed. */
mien_result mn_scene_add_entry(mien_scene *scene, const char *text, bool apply, const mien_load_desc *desc,
                               mien_error *error);
/* Forgets the added entries that are still to come. */
void mn_scene_drop_added(mien_scene *scene);

/* ---- Actors ---- */

/* Shows one of mn_inspect_expression's at full strength, with the blush and tears that go with it, and settles. */
void mn_tool_show_expression(mien_world *world, mien_actor actor, uint32_t index);

/* A camera that rides on an actor but is no part of its world, and so changes no hash. */
typedef struct mn_tool_camera {
    const mien_model *model; /* That it was made for; NULL if it is not made. */
    float yaw, pitch;        /* Its aim, in radians, which the tool may change. */
    uint32_t insides[64];
} mn_tool_camera;

/* `text` is JSON: a body's "cameras", with one member. False, with no `model`, if it cannot be read. */
bool mn_tool_camera_make(mn_tool_camera *camera, const mien_model *model, const char *text);
/* Follows an actor that has that model for `seconds`. Returns how many views it wrote: 1 or 2. */
uint32_t mn_tool_camera_run(mn_tool_camera *camera, const mien_world *world, mien_actor actor, double seconds,
                            mien_camera views[2]);

/* ---- Files: each of these fails the load if it returns false ---- */

/* Reads a file that is either content or a model. */
bool mn_tool_read(mn_load *load, const char *path, mn_bytes *bytes, bool *is_model);
/* Merged content, with what is guessed for a bare model that it extends. */
const mn_json *mn_tool_content(mn_load *load, const char *path, mn_bytes bytes);
/* Drafts a character for a model, and loads the draft to be sure that it works. It calls the model `model_path`. */
bool mn_tool_draft(mn_load *load, mien_model *model, const char *model_path, struct mn_draft *draft);
/* Reads the character of merged content; and, of a loaded scene, each character file. A character gets
 * every feature's slower searches for likely mistakes, which they warn of. The first lasts as long as the load. */
const mien_character *mn_tool_check_character(mn_load *load, const char *path, const mn_json *content);
bool mn_tool_check_cast(mn_load *load, const mien_scene *scene);

/* Writes the baked file of a character or a bare model, and loads it to be sure that it works. The load keeps meshes.
 */
bool mn_tool_bake(mn_load *load, const char *path, struct mn_writer *out);

/* Whether a path's ending is that of a model. */
bool mn_tool_names_model(const char *path);

#endif
