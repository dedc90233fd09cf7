/* Why a channel is where it is. It mixes again from the state, so a step spends nothing on keeping reasons. */
#include <string.h>

#include "features/face/actor.h"

const float *mn_actor_rule_scales(const mn_actor *actor) {
    const mn_mixers *mixers = mn_actor_data(actor, MN_FEATURE_FACE);
    if (!mixers) return NULL;
    float *scales = mn_actor_now(actor).scratch;
    float *departures = scales + mixers->rule_names.count;
    mn_mixers_add_poses(mixers, mn_actor_brain_weights(actor), departures);
    for (uint32_t i = 0; i < mixers->rule_names.count; i++) {
        bool moved = departures[mixers->rules[i].channels[0]] != 0;
        float scale = mn_rule_apply(&mixers->rules[i], departures);
        scales[i] = moved || mixers->rules[i].by < 0 ? scale : 1;
    }
    return scales;
}

bool mn_explain_face(const mn_actor *actor, mien_name name, mien_why *why) {
    mn_face_state *face;
    const mn_mixers *mixers = mn_actor_mixers(actor, &face);
    int32_t channel = mixers ? mn_names_find(&mixers->channel_names, name) : -1;
    if (channel < 0) return false;
    if (mn_face_held(mixers, face)[channel]) {
        mn_explain_hold(why, mn_face_channels(face)[channel]);
        return true;
    }
    float *departures = mn_actor_now(actor).scratch;
    mn_mixers_add_poses(mixers, mn_actor_brain_weights(actor), departures);
    why->strength = mixers->rests[channel] + departures[channel];
    mn_explain(why, "poses give %s", mn_brief_number(why->strength).text);
    for (uint32_t i = 0; i < mixers->rule_names.count; i++) {
        float before = departures[channel];
        const char *rule = strchr(mixers->rule_names.texts[i], '.') + 1;
        mn_rule_apply(&mixers->rules[i], departures);
        if (departures[channel] == before) continue;
        mn_explain(why, "; rule %s brings it to %s", rule,
                   mn_brief_number(mixers->rests[channel] + departures[channel]).text);
        if (!why->cause) why->cause = mien_name_of(rule);
        why->verdict = MIEN_VERDICT_LIMITED;
    }
    return true;
}
