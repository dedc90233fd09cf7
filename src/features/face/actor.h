/* What other features ask of an actor's face, beyond mien/face.h. The calls there that set and read are safe inside
 * a think, on the actor that is thinking. */
#ifndef MN_FACE_ACTOR_H
#define MN_FACE_ACTOR_H

#include "features/brain/actor.h"
#include "features/face/mixer.h"

/* NULL, leaving `state` alone, if the actor is NULL or has none. */
static inline const mn_mixers *mn_actor_mixers(const mn_actor *actor, mn_face_state **state) {
    const mn_mixers *mixers = actor ? mn_actor_data(actor, MN_FEATURE_FACE) : NULL;
    if (mixers) *state = actor->features[MN_FEATURE_FACE];
    return mixers;
}

/* Opens the mouth as a voice of this loudness, 0 to 1, would, until the next call. For cues, read them with
 * mn_speech_read and give mien_actor_speak the sound's clock at each think. */
void mn_actor_set_loudness(mn_actor *actor, float loudness);

/* The host's `look`, or else what has the actor's attention. False if there is neither. */
bool mn_actor_gaze_target(const mn_actor *actor, mien_vec3 *target);

/* For each of the mixers' rules, what it scales its channels by: 1 if it does not bite. Good until the next call on the
 * world. */
const float *mn_actor_rule_scales(const mn_actor *actor);

/* The feature's hooks. */
bool mn_check_face(mn_load *load, const mien_character *character, const mn_json *content, const mien_scene *scene);
bool mn_explain_face(const mn_actor *actor, mien_name name, mien_why *why);
bool mn_start_scene_speech(mn_load *load, mien_scene *scene);
void mn_step_scene_speech(mien_scene *scene, double seconds);
extern const mn_verb mn_face_verbs[];

#endif
