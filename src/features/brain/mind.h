/* What other parts, and the project's tools, ask of an actor's brain, mixers and bindings, beyond mien/brain.h and
 * mien/face.h. The calls there that set and read are safe inside a think, on the actor that is thinking. */
#ifndef MN_BRAIN_MIND_H
#define MN_BRAIN_MIND_H

#include "core/feature.h"
#include "features/bindings/bindings.h"
#include "features/brain/brain.h"
#include "features/face/mixer.h"
#include "mien/brain.h"

/* Each gives NULL, and leaves `state` alone, if the actor is NULL or lacks that part. */
static inline const mn_brain *mn_actor_brain(const mn_actor *actor, mn_brain_state *state) {
    const mn_brain *brain = actor ? mn_actor_data(actor, MN_FEATURE_BRAIN) : NULL;
    if (brain) *state = mn_brain_state_at(brain, actor->features[MN_FEATURE_BRAIN]);
    return brain;
}

static inline const mn_mixers *mn_actor_mixers(const mn_actor *actor, mn_face_state **state) {
    const mn_mixers *mixers = actor ? mn_actor_data(actor, MN_FEATURE_FACE) : NULL;
    if (mixers) *state = actor->features[MN_FEATURE_FACE];
    return mixers;
}

static inline const mn_bindings *mn_actor_bindings(const mn_actor *actor, mn_bindings_state *state) {
    const mn_bindings *bindings = actor ? mn_actor_data(actor, MN_FEATURE_BINDINGS) : NULL;
    if (bindings) *state = mn_bindings_state_at(bindings, actor->features[MN_FEATURE_BINDINGS]);
    return bindings;
}

/* The weights of the brain's slots, which feed the mixers; NULL with no brain. */
static inline const float *mn_actor_brain_weights(const mn_actor *actor) {
    mn_brain_state state;
    return mn_actor_brain(actor, &state) ? state.weights : NULL;
}

/* ---- For the director and the animators ---- */

/* Sets a feeling, unless the host holds it or there is none of that name. */
void mn_actor_feed_feeling(mn_actor *actor, mien_name feeling, float value);
/* Opens the mouth as a voice of this loudness, 0 to 1, would, until the next call. For cues, read them with
 * mn_speech_read and give mien_actor_speak the sound's clock at each think. */
void mn_actor_set_loudness(mn_actor *actor, float loudness);
/* False if the eyes have no target. */
bool mn_actor_gaze_target(const mn_actor *actor, mien_vec3 *target);

/* ---- For tools, between steps ---- */

/* A pool's passing reactions, best first, as of the last think. Good until the next call on the world. */
const mn_rank *mn_actor_pool_ranks(const mn_actor *actor, uint32_t pool, mn_ranking *ranking);
/* For each of the mixers' rules, what it scales its channels by: 1 if it does not bite. Good for as long. */
const float *mn_actor_rule_scales(const mn_actor *actor);

/* A character's expressions are the reactions of its largest pool; or all of them, if no pool has two. The first
 * gives NULL past the end. The second holds feelings that bring one on, with the blush and tears that go with them,
 * gives it its pool to itself at full strength, and settles. */
const char *mn_character_expression(const mien_character *character, uint32_t index);
void mn_actor_show_expression(mn_actor *actor, uint32_t index);

/* ---- Between these parts ---- */

/* Standard content is not the user's to mend, so it is never warned of. */
bool mn_is_standard(mn_where where);
/* Whether the mind puts out a signal of that name, or the body binds one. Either may be NULL. */
bool mn_has_signal(const mien_character *mind, const mien_character *body, mien_name signal);
/* Warns of a name that nothing drives, and suggests the nearest of two lists, while `suggestions` lasts. */
void mn_warn_undriven(mn_load *load, const mn_json *member, const char *what, const mn_names *lists[2],
                      uint32_t *suggestions);
/* Holds the signals that `saved` lists under "signals". */
bool mn_restore_held_signals(mn_load *load, mn_actor *actor, const mn_json *saved);
/* Whether a member of a save is a number that can be used; fails the load if it is not. */
bool mn_saved_number(mn_load *load, const mn_json *member);

bool mn_check_brain(mn_load *load, const mien_character *character, const mn_json *content);
bool mn_check_bindings(mn_load *load, const mien_character *character, const mn_json *content);

extern const mn_verb mn_brain_verbs[], mn_face_verbs[];
bool mn_start_scene_speech(mn_load *load, mien_scene *scene);
void mn_step_scene_speech(mien_scene *scene, double seconds);

#endif
