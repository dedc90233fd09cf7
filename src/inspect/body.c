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

/* The degrees that mn_quat_euler makes this turn of. */
static mien_vec3 view_euler_degrees(mien_quat turn) {
    mien_vec3 x = mn_rotate(turn, mn_unit_axis(0));
    float about_z = mn_atan2f(x.y, x.x), about_y = mn_atan2f(-x.z, sqrtf(x.x * x.x + x.y * x.y));
    mien_vec3 y = mn_unrotate(mn_quat_euler(mn_vec3(0, about_y, about_z)), mn_rotate(turn, mn_unit_axis(1)));
    return mn_scale(mn_vec3(mn_atan2f(y.z, y.y), about_y, about_z), 1 / mn_radians(1));
}

bool mn_inspect_rigid_body(const mien_character *body, uint32_t index, mn_rigid_body_view *view) {
    const mn_ragdoll *ragdoll = body->features[MN_FEATURE_RAGDOLL];
    if (!ragdoll || index >= ragdoll->articulation.body_count) return false;
    const mn_body_plan *plan = &ragdoll->articulation.bodies[index].plan;
    uint32_t node = ragdoll->bones[index].node;
    mien_vec3 center = mn_sub(plan->rest.position, mn_matrix_position(&ragdoll->skeleton->rest_matrices[node]));
    mien_vec3 half = mn_rotate(plan->rest.rotation, plan->shape.half);
    float radius = plan->shape.radius;
    *view = (mn_rigid_body_view){.node = node,
                                 .parent = -1,
                                 .is_box = mn_solid_is_box(plan->shape),
                                 .from = mn_sub(center, half),
                                 .to = mn_add(center, half),
                                 .size = mn_scale(mn_add(plan->shape.half, mn_vec3(radius, radius, radius)), 2),
                                 .rotation = view_euler_degrees(plan->rest.rotation),
                                 .radius = radius,
                                 .mass = plan->mass};
    if (!index) return true;
    const mn_constraint_plan *joint = &ragdoll->articulation.constraints[index - 1].plan;
    view->parent = (int32_t)ragdoll->bones[joint->a].node;
    view->joint = joint->frame.rotation;
    for (int axis = 0; axis < 3; axis++) {
        view->limits[axis][0] = joint->angular[axis].low / mn_radians(1);
        view->limits[axis][1] = joint->angular[axis].high / mn_radians(1);
    }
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
