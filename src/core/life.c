#include "core/life.h"

mien_result mn_actor_stimulate(mn_actor *actor, const mn_stimulation *stimulation) {
    if (!actor || !mn_sane(stimulation->amount)) return MIEN_ERROR_ARGUMENT;
    int32_t index = mn_names_find(&actor->mind->lists[MIEN_LIST_STIMULI], stimulation->stimulus);
    if (index < 0) return MIEN_ERROR_NOT_FOUND;
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++)
        if (actor->features[feature] && mn_features[feature]->stimulate)
            mn_features[feature]->stimulate(actor, (uint32_t)index, stimulation);
    return MIEN_OK;
}

void mn_actor_yield(mn_actor *actor) {
    for (int feature = 0; actor && feature < MN_FEATURE_COUNT; feature++)
        if (actor->features[feature] && mn_features[feature]->yield) mn_features[feature]->yield(actor);
}

bool mn_actor_glance(mn_actor *actor, mn_thing thing, mien_vec3 point) {
    for (int feature = 0; actor && feature < MN_FEATURE_COUNT; feature++) {
        if (!actor->features[feature] || !mn_features[feature]->glance) continue;
        mn_features[feature]->glance(actor, thing, point);
        return true;
    }
    return false;
}
