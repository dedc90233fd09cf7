/* `do`: a list of the timeline's own entries that a character carries, for everything that makes an actor act. Its
 * verbs are read with no scene (mn_cue_context.scene is NULL), and applied on the stepping thread to a scene that
 * holds only a world and a target. */
#ifndef MN_CORE_DO_H
#define MN_CORE_DO_H

#include "core/scene.h"

/* The format of a "do": MN_USE("do", "...", mn_format_do). */
extern const mn_format mn_format_do;

typedef struct mn_deed {
    const mn_verb *verb;
    const void *data;
} mn_deed;

typedef struct mn_do {
    const mn_deed *deeds;
    uint32_t count;
} mn_do;

/* A verb of the core's or of a feature's; or NULL. */
const mn_verb *mn_do_find_verb(const char *key);
/* From a `resolve` hook. `value` may be NULL. */
bool mn_do_read(mn_load *load, const mien_character *character, const mn_json *value, mn_do *list);
/* On the stepping thread, while no actor is thinking. `target` may be nothing. */
void mn_do_now(mn_actor *actor, const mn_do *list, mn_thing target);
/* From the actor's own think, on any thread. Such lists run as the move ends, actor by actor in the order of their
 * slots, and with no target. An actor has room for MN_MOST_WAITING_DO in a step, and drops any more. */
void mn_do_later(mn_actor *actor, const mn_step *step, const mn_do *list);
/* For the step: runs those. */
void mn_do_waiting(mien_world *world);

/* ---- Places ---- */

/* Where a verb points: a point, the name of an actor or a prop, or "target". */
typedef struct mn_spot {
    const char *name; /* NULL for a point. */
    mien_vec3 point;
} mn_spot;

/* `value` is a string or a list of three numbers. In a scene, an unknown name fails the load. */
bool mn_spot_read(mn_load *load, const mn_cue_context *context, const mn_json *value, mn_spot *spot);
/* From a verb's `apply`. The first gives nothing for a point, and both fail for what is not there. */
mn_thing mn_spot_thing(const mien_scene *scene, const mn_spot *spot);
bool mn_spot_place(const mien_scene *scene, const mn_spot *spot, mien_place *place);

/* An actor of that name, or else a prop; or nothing. */
mn_thing mn_thing_named(const mien_world *world, const char *name);
/* NULL and false if it is gone. */
const char *mn_thing_name(const mien_world *world, mn_thing thing);
bool mn_thing_place(const mien_world *world, mn_thing thing, mien_place *place);

#endif
