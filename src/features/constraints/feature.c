/* A VRM's node constraints, such as twist bones and sleeves. They follow the pose that animators and the ragdoll have
 * left, and springs hang from the result. It uses no other feature. */
#include "core/feature.h"
#include "model/vrm.h"

static bool constraints_read(mn_load *load, mien_character *character, const mn_json *content) {
    const mn_vrm *vrm = character->model ? character->model->vrm : NULL;
    (void)load;
    (void)content;
    if (vrm && vrm->constraint_count > 0) character->features[MN_FEATURE_CONSTRAINTS] = vrm;
    return true;
}

static void constraints_post_think(mn_actor *actor, const mn_step *step) {
    (void)step;
    mn_vrm_constrain(mn_actor_data(actor, MN_FEATURE_CONSTRAINTS), &actor->pose);
}

const mn_feature mn_feature_constraints = {
    .name = "constraints", .read = constraints_read, .post_think = constraints_post_think};
