/* Moving the world's origin. */
#include "core/core.h"

mien_result mien_world_shift_origin(mien_world *world, const mien_vec3 *origin) {
    if (!origin || !mn_vec3_sane(*origin)) return MIEN_ERROR_ARGUMENT;
    mien_result result = mn_world_require_idle(world, NULL);
    if (result != MIEN_OK) return result;
    mien_vec3 by = mn_scale(*origin, -1);
    MN_EACH_ACTOR(actor, world)
        if (!mn_vec3_sane(mn_add(actor->state->place.position, by))) return MIEN_ERROR_ARGUMENT;

    world->shifted[0] += (double)by.x;
    world->shifted[1] += (double)by.y;
    world->shifted[2] += (double)by.z;
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++)
        if (mn_features[feature]->shift_shared) mn_features[feature]->shift_shared(world, by);
    MN_EACH_ACTOR(actor, world) {
        mn_shift(&actor->state->place.position, by);
        for (int feature = 0; feature < MN_FEATURE_COUNT; feature++)
            if (actor->features[feature] && mn_features[feature]->shift) mn_features[feature]->shift(actor, by);
    }
    return MIEN_OK;
}
