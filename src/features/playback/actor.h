/* What other features ask of an actor's playback, beyond mien/motion.h and player.h. */
#ifndef MN_PLAYBACK_ACTOR_H
#define MN_PLAYBACK_ACTOR_H

#include "features/playback/player.h"

/* From a `resolve` hook: makes room for a clip that a signal drives on a layer. `clip` and `layer` are string
 * values; a NULL layer is the first. Returns the drive's index, or fails the load and returns -1. */
int32_t mn_character_add_drive(mn_load *load, mien_character *character, const mn_json *clip, const mn_json *layer,
                               bool loop);

/* Each holds until it is called again. A driven clip runs on its own clock, from its start whenever its weight
 * leaves 0. It covers the layer's own playback by that weight, and gives way to one-offs and to walking. */
void mn_actor_drive(mn_actor *actor, uint32_t drive, float weight);
/* The same, held at `fraction` (0 to 1) of the clip, with no root motion or events. */
void mn_actor_scrub(mn_actor *actor, uint32_t drive, float fraction, float weight);

/* The layers alone, as they will be `ahead` seconds from now. It remembers nothing of earlier poses, so it is the same
 * at every level of detail, and the simulation may use it. `scratch` is of playback's own size. */
void mn_playback_plain_pose(const mn_actor *actor, double ahead, const mn_pose *pose, void *scratch);

/* For a later feature's `read`, which may add to it. NULL for a character with no model. */
static inline mn_playback *mn_playback_being_read(const mien_character *character) {
    return (mn_playback *)character->features[MN_FEATURE_PLAYBACK];
}

/* Fails the load if the body has something under `key`, but no model. */
bool mn_playback_require_model(mn_load *load, const mien_character *character, const mn_json *body, const char *key);

/* For a public call: an actor's player and one of its layers, or why there is none. */
typedef struct mn_layer_target {
    mn_player player;
    uint32_t layer;
    mien_result result;
} mn_layer_target;

mn_layer_target mn_layer_target_find(const mien_world *world, mien_actor id, mien_name layer, bool arguments_sound);

/* For a verb's `read`: checks that the actor has a model, and the layer that the entry names, if any. */
bool mn_cue_require_layer(mn_load *load, const mn_cue_context *context);

extern const mn_verb mn_playback_verbs[];

#endif
