/* What the other parts ask of an actor's motion, beyond mien/motion.h. */
#ifndef MN_PLAYBACK_ACTOR_H
#define MN_PLAYBACK_ACTOR_H

#include "core/feature.h"
#include "features/playback/motion.h"

/* From a `resolve` hook: makes room for a clip that a signal drives on a layer. `clip` and `layer` are string
 * values; a NULL layer is the first. Returns the drive's index, or fails the load and returns -1. */
int32_t mn_character_add_drive(mn_load *load, mien_character *character, const mn_json *clip, const mn_json *layer,
                               bool loop);

/* Each holds until it is called again. A driven clip runs on its own clock, from its start whenever its weight
 * leaves 0. It covers the layer's own playback by that weight, and gives way to one-offs and to walking. */
void mn_actor_drive(mn_actor *actor, uint32_t drive, float weight);
/* The same, held at `fraction` (0 to 1) of the clip, with no root motion or events. */
void mn_actor_scrub(mn_actor *actor, uint32_t drive, float fraction, float weight);

/* The actor must have a model. */
mn_mover mn_actor_mover(const mn_actor *actor);

static inline bool mn_actor_walks(const mn_actor *actor) {
    const mn_motion *motion = mn_actor_data(actor, MN_FEATURE_PLAYBACK);
    return motion && motion->locomotion.source != MN_SOURCE_NONE;
}

static inline mn_props *mn_world_props(const mien_world *world) { return world->shared[MN_FEATURE_PLAYBACK]; }
static inline uint32_t mn_props_capacity(const mien_world_desc *desc) {
    return desc->max_props < MN_MAX_PROPS ? desc->max_props : MN_MAX_PROPS;
}

/* As mien_actor_use, but a refusal is a FAILED event. On the stepping thread. */
void mn_actor_use_or_report(mn_actor *actor, mien_prop prop);

/* The hooks for props and triggers. */
void mn_props_after_move(mien_world *world);
void mn_props_save(const mien_world *world, mn_writer *writer);
bool mn_props_restore(mn_load *load, const mien_world *world, void *shared, const mn_json *saved);

/* A prop as its scene declares it. */
typedef struct mn_scene_prop {
    mien_prop_desc desc;
    const mien_model *model; /* May be NULL. */
    float scale;
    mien_prop id; /* Where it is now, or whether it is gone, is for mien_prop_place to say. */
} mn_scene_prop;

const mn_scene_prop *mn_scene_props(const mien_scene *scene, uint32_t *count);
bool mn_scene_read_props(mn_load *load, mien_scene *scene, const mn_json *section);
bool mn_scene_start_props(mn_load *load, mien_scene *scene);
bool mn_scene_reload_props(mn_load *load, const mien_scene *old, mien_scene *scene);
/* By a string value; fails the load with a suggestion. */
const mn_scene_prop *mn_scene_require_prop(mn_load *load, const mien_scene *scene, const mn_json *name);

extern const mn_verb mn_motion_verbs[];

#endif
