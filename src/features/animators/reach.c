/* ik: puts the tip of a chain, or a socket on it, on a target, and may turn it to match. A target on the body is taken
 * from the pose as the animators before this one left it, so a hand is on its grip in the same frame. */
#include "features/animators/animator.h"

bool mn_aim_target(const mn_aim *aim, const mn_animator_state *state, const mn_animator_context *context,
                   const mien_vec3 *fallback, mien_vec3 *target) {
    if (state->has_target || fallback)
        *target = mn_animator_point_to_model(context, state->has_target ? state->target : *fallback);
    else if (aim->has_anchor)
        *target = mn_matrix_point(&context->pose->matrices[aim->anchor.bone], aim->anchor.at);
    else
        return false;
    return mn_vec3_sane(*target);
}

/* In model space. False if nothing asks for one. */
static bool reach_rotation(const mn_aim *aim, const mn_animator_state *state, const mn_animator_context *context,
                           mien_quat *rotation) {
    const mn_aim_state *own = (const mn_aim_state *)(state + 1);
    if (own->has_rotation) {
        mien_quat to_model = mn_quat_yaw(mn_atan2f(context->across.z, context->across.x));
        *rotation = mn_quat_mul(to_model, own->rotation);
    } else if (aim->matches && !state->has_target) {
        *rotation = mn_socket_in_model(&aim->anchor, context->pose->matrices).rotation;
    } else {
        return false;
    }
    return true;
}

/* What is to be added to the tip's rotation, in model space. */
static mien_quat reach_turn(const mn_aim *aim, const mn_aim_state *own, const mien_matrix *matrices, float weight) {
    if (own->turning <= 0) return mn_quat_identity();
    mien_quat whole = mn_quat_mul(own->turn, mn_quat_conjugate(mn_socket_in_model(&aim->tool, matrices).rotation));
    return mn_quat_slerp(mn_quat_identity(), whole, own->turning * weight);
}

/* A target that moves is followed with no lag; only its coming and going is eased. */
bool mn_reach_run(const mn_aim *aim, mn_animator_state *state, mn_animator_context *context, float kept) {
    mn_aim_state *own = (mn_aim_state *)(state + 1);
    const mien_matrix *matrices = context->pose->matrices;
    mien_vec3 target;
    bool wanted = mn_aim_target(aim, state, context, NULL, &target);
    bool turns = wanted && reach_rotation(aim, state, context, &own->turn);
    if (wanted) own->goal = target;
    own->presence = mn_lerp(wanted ? 1.0f : 0.0f, own->presence, kept);
    own->turning = mn_lerp(turns ? 1.0f : 0.0f, own->turning, kept);
    if (!turns && own->turning < 1e-4f) own->turning = 0;
    if (!wanted && own->presence < 1e-4f) {
        own->presence = own->turning = 0;
        return false;
    }
    float weight = own->presence * state->shown;
    uint32_t last = aim->chain.bones[aim->chain.count - 1];
    mien_vec3 tip = mn_matrix_position(&matrices[last]), wrist = own->goal;
    mien_quat turn = aim->has_tool ? reach_turn(aim, own, matrices, state->shown) : mn_quat_identity();
    if (aim->has_tool)
        wrist = mn_sub(wrist, mn_rotate(turn, mn_sub(mn_matrix_point(&matrices[aim->tool.bone], aim->tool.at), tip)));
    mn_ik_goal goal = {
        mn_mix(tip, wrist, weight), mn_rotate(context->tilt, aim->pole), aim->has_pole ? weight : 0, {0, 0, 0}};
    /* A socket's place depends on the tip's direction, so that is settled first. A bare tip goes with its parent, and
     * is turned from there. */
    bool solved = mn_chain_solve(&aim->chain, context->pose, &goal, aim->has_tool ? &turn : NULL);
    if (!aim->has_tool && own->turning > 0) {
        turn = reach_turn(aim, own, matrices, state->shown);
        mn_local_turn(&context->pose->locals[last], mn_pose_parent_matrix(context->pose, last), turn);
        mn_pose_compose_branch(context->pose, last);
    }
    return wanted && solved && mn_distance(goal.target, wrist) <= 1e-3f * aim->chain.length;
}

bool mn_reach_set_rotation(mn_animator_state *state, const mien_quat *rotation) {
    mn_aim_state *own = (mn_aim_state *)(state + 1);
    float size = rotation ? mn_quat_dot(*rotation, *rotation) : 1;
    if (!(size > 1e-6f && size < 1e6f)) return false;
    own->has_rotation = rotation != NULL;
    own->rotation = !rotation                 ? (mien_quat){0, 0, 0, 0}
                    : fabsf(size - 1) < 1e-6f ? *rotation
                                              : mn_quat_normalize(*rotation);
    return true;
}
