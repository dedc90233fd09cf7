/* Views of what follows the clips: animators, the ragdoll and cameras. */
#include "inspect.h"

#include "core/world.h"
#include "features/animators/animators.h"
#include "features/cameras/camera.h"
#include "features/ragdoll/ragdoll.h"

mn_animator_view mn_inspect_animator(const mien_world *world, mien_actor actor, uint32_t index) {
    const mn_animator_state *state = mn_actor_animator(mn_actor_get(world, actor), index);
    return (mn_animator_view){state->weight, state->enabled, state->reached};
}

bool mn_inspect_ragdoll(const mien_character *body, uint32_t node, mn_ragdoll_view *view) {
    const mn_ragdoll *ragdoll = body->features[MN_FEATURE_RAGDOLL];
    if (!ragdoll) return false;
    int32_t owner = ragdoll->owners[node];
    *view =
        (mn_ragdoll_view){ragdoll->articulation.mass, ragdoll->articulation.bodies[owner < 0 ? 0 : owner].plan.mass};
    return true;
}

bool mn_inspect_camera(const mien_world *world, mien_actor actor, uint32_t index, mn_camera_view *view) {
    static const char *const kinds[] = {
        [MN_CAMERA_EYE] = "eye", [MN_CAMERA_CHASE] = "chase", [MN_CAMERA_TWO_EYE] = "two_eye"};
    const mn_actor *found = mn_actor_get(world, actor);
    const mn_names *names = &found->body->lists[MIEN_LIST_CAMERAS];
    if (index >= names->count) return false;
    const mn_camera *cameras = mn_actor_data(found, MN_FEATURE_CAMERAS);
    const mn_camera_state *states = found->features[MN_FEATURE_CAMERAS];
    *view = (mn_camera_view){names->texts[index], kinds[cameras[index].kind], states[index].yaw, states[index].pitch};
    return true;
}
