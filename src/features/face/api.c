/* mien/face.h: an actor's gaze and speech. */
#include "features/face/actor.h"

#include <string.h>

static mien_result find_face(const mn_actor *actor, bool arguments_are_sound, mn_face_state **face) {
    if (!actor || !arguments_are_sound) return MIEN_ERROR_ARGUMENT;
    return mn_actor_mixers(actor, face) ? MIEN_OK : MIEN_ERROR_NOT_FOUND;
}

mien_result mien_actor_look(mien_world *world, mien_actor actor, const mien_vec3 *target) {
    mn_face_state *face;
    mien_result result = find_face(mn_actor_get(world, actor), !target || mn_vec3_sane(*target), &face);
    if (result != MIEN_OK) return result;
    face->target = target ? *target : mn_vec3(0, 0, 0);
    face->looking = target != NULL;
    return MIEN_OK;
}

bool mn_actor_gaze_target(const mn_actor *actor, mien_vec3 *target) {
    mn_face_state *face;
    bool looking = mn_actor_mixers(actor, &face) && face->looking;
    if (!looking && !actor->state->attending) return false;
    *target = looking ? face->target : actor->state->attention;
    return true;
}

static void hush_face(mn_face_state *face) {
    face->mouth = mn_mouth_silent();
    face->loudness = 0;
    face->hearing = 0;
    memset(face->heard, 0, sizeof face->heard);
}

mien_result mien_actor_speak(mien_world *world, mien_actor actor, const mien_speech *speech, double audio_time) {
    mn_face_state *face;
    mien_result result = find_face(mn_actor_get(world, actor), mn_sane(audio_time), &face);
    if (result != MIEN_OK) return result;
    hush_face(face);
    face->mouth = mn_speech_at(speech, audio_time);
    return MIEN_OK;
}

void mn_actor_set_loudness(mn_actor *actor, float loudness) {
    mn_face_state *face;
    if (!mn_actor_mixers(actor, &face)) return;
    hush_face(face);
    face->loudness = mn_saturate(loudness);
}

mien_result mien_actor_speak_samples(mien_world *world, mien_actor actor, const float *samples, uint32_t count) {
    mn_actor *found = mn_actor_get(world, actor);
    mn_face_state *face;
    mien_result result = find_face(found, samples || !count, &face);
    if (result == MIEN_OK) mn_actor_set_loudness(found, mn_loudness(samples, count));
    return result;
}

mien_result mien_actor_speak_audio(mien_world *world, mien_actor actor, const float *samples, uint32_t count,
                                   uint32_t rate) {
    mn_face_state *face;
    bool sound = (samples || !count) && rate >= MN_LOWEST_RATE && rate <= MN_HIGHEST_RATE;
    mien_result result = find_face(mn_actor_get(world, actor), sound, &face);
    if (result != MIEN_OK) return result;
    if (!face->hearing) hush_face(face);
    face->hearing = 1;
    mn_voice_hear(samples, count, rate, face->heard);
    return MIEN_OK;
}
