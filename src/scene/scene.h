/* Reading a scene, and running its timeline. */
#ifndef MN_SCENE_SCENE_H
#define MN_SCENE_SCENE_H

#include "core/scene.h"

/* The cast, scenery and timeline of a file, with no world yet. */
mien_scene *mn_scene_parse(mn_load *load, const char *path, mn_bytes bytes);
/* Has its world remember them all, so that a snapshot from after a swap can be restored before it. */
bool mn_scene_introduce_characters(mn_load *load, const mien_scene *scene);
/* Creates the actor of a role. */
bool mn_scene_cast_role(mn_load *load, mien_scene *scene, uint32_t index);
/* `cast` is the scene's "actors". */
bool mn_timeline_read(mn_load *load, mien_scene *scene, const mn_json *cast, const mn_json *timeline);
/* Reads one more entry, against the characters that the actors have now, onto the end of the cues. */
bool mn_timeline_append(mn_load *load, mien_scene *scene, const mn_json *entry);
/* The verb of a key of a timeline entry, or NULL. Only "swap" has no read. */
const mn_verb *mn_verb_find(const char *key);

/* The cues before this one are done. */
uint32_t mn_scene_first_waiting(const mien_scene *scene);
void mn_scene_apply_cue(mien_scene *scene, const mn_cue *cue);
/* Applies the cues from `next` that are due, and returns the one after them. */
uint32_t mn_scene_apply_due(mien_scene *scene, uint32_t next);

#endif
