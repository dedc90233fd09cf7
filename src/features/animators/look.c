/* The two animators that have a target: look_at and ik. */
#include "features/animators/animator.h"

/* In model space. */
static bool aim_target(const mn_aim *aim, const mn_animator_state *state, const mn_animator_context *context,
                       const mien_vec3 *fallback, mien_vec3 *target) {
    if (state->has_target || fallback)
        *target = mn_animator_point_to_model(context, state->has_target ? state->target : *fallback);
    else if (aim->target >= 0)
        *target = mn_matrix_position(&context->pose->matrices[aim->target]);
    else
        return false;
    return mn_vec3_sane(*target);
}

/* Yaw and pitch as x and y, from a direction in the body's frame. */
static mien_vec3 look_angles(mien_vec3 d) {
    return mn_vec3(mn_atan2f(d.x, d.z), mn_atan2f(d.y, sqrtf(d.x * d.x + d.z * d.z)), 0);
}

static mien_quat look_rotation(mien_vec3 angles) {
    return mn_quat_mul(mn_quat_yaw(angles.x), mn_quat_axis_angle(mn_vec3(-1, 0, 0), angles.y));
}

typedef struct look_frame {
    mien_quat body;     /* The body's frame to model space. */
    mien_vec3 animated; /* Where the head looks in the animation. */
} look_frame;

/* Each bone's equal part of the turn, in model space. Going by yaw and pitch keeps the head's animated roll. */
static mien_quat look_share(const look_frame *frame, mien_vec3 angles, float share) {
    mien_quat turn = mn_quat_mul(look_rotation(angles), mn_quat_conjugate(look_rotation(frame->animated)));
    return mn_quat_exp(mn_rotate(frame->body, mn_scale(mn_quat_log(turn), share)));
}

static mien_vec3 look_limited(const mn_aim *aim, mien_vec3 angles) {
    return mn_vec3(mn_clamp(angles.x, -aim->max_yaw, aim->max_yaw), mn_clamp(angles.y, -aim->max_pitch, aim->max_pitch),
                   0);
}

/* The neck's part of the turn moves the head, so the angles are taken again from where it ends up. */
static mien_vec3 look_toward(const mn_aim *aim, const mn_pose *pose, const look_frame *frame, mien_vec3 target) {
    const mn_chain *chain = &aim->chain;
    mien_vec3 head = mn_matrix_position(&pose->matrices[chain->bones[chain->count - 1]]);
    mien_vec3 angles = look_angles(mn_unrotate(frame->body, mn_sub(target, head)));
    if (chain->count == 1) return angles;
    mien_quat each = look_share(frame, look_limited(aim, angles), 1 / (float)chain->count);
    for (uint32_t i = chain->count - 1; i-- > 0;) {
        mien_vec3 joint = mn_matrix_position(&pose->matrices[chain->bones[i]]);
        head = mn_add(joint, mn_rotate(each, mn_sub(head, joint)));
    }
    return look_angles(mn_unrotate(frame->body, mn_sub(target, head)));
}

bool mn_look_run(const mn_aim *aim, mn_animator_state *state, mn_animator_context *context, float kept) {
    mn_aim_state *own = (mn_aim_state *)(state + 1);
    const mn_pose *pose = context->pose;
    const mn_chain *chain = &aim->chain;
    mien_vec3 target;
    bool wanted = aim_target(aim, state, context, context->gaze, &target), reached = false;
    if (!wanted && own->presence * kept < 1e-4f) {
        own->presence = 0;
        return false;
    }
    look_frame frame = {.body = mn_quat_mul(context->tilt, mn_quat_conjugate(context->facing))};
    mien_vec3 forward = mn_matrix_vector(&pose->matrices[chain->bones[chain->count - 1]], aim->forward);
    frame.animated = look_angles(mn_unrotate(frame.body, forward));
    if (wanted) {
        mien_vec3 angles = look_toward(aim, pose, &frame, target), limited = look_limited(aim, angles);
        /* It gives up on what is behind it, so that it does not whip from one side to the other. */
        wanted = fabsf(angles.x) < (aim->max_yaw + MN_PIF) / 2;
        reached = limited.x == angles.x && limited.y == angles.y;
        if (wanted) own->goal = mn_mix(limited, own->goal, own->presence > 0 ? kept : 0);
    }
    own->presence = mn_lerp(wanted ? 1.0f : 0.0f, own->presence, kept);
    mien_quat each = look_share(&frame, own->goal, own->presence * state->shown / (float)chain->count);
    for (uint32_t i = 0; i < chain->count; i++)
        mn_local_turn(&pose->locals[chain->bones[i]], mn_pose_parent_matrix(pose, chain->bones[i]), each);
    mn_pose_compose_branch(pose, chain->bones[0]);
    return reached;
}

/* A target that moves is followed with no lag; only its coming and going is eased. */
bool mn_reach_run(const mn_aim *aim, mn_animator_state *state, mn_animator_context *context, float kept) {
    mn_aim_state *own = (mn_aim_state *)(state + 1);
    mien_vec3 target;
    bool wanted = aim_target(aim, state, context, NULL, &target);
    if (wanted) own->goal = target;
    own->presence = mn_lerp(wanted ? 1.0f : 0.0f, own->presence, kept);
    if (!wanted && own->presence < 1e-4f) {
        own->presence = 0;
        return false;
    }
    float weight = own->presence * state->shown;
    mien_vec3 tip = mn_matrix_position(&context->pose->matrices[aim->chain.bones[aim->chain.count - 1]]);
    mn_ik_goal goal = {
        mn_mix(tip, own->goal, weight), mn_rotate(context->tilt, aim->pole), aim->has_pole ? weight : 0, {0, 0, 0}};
    bool solved = mn_chain_solve(&aim->chain, context->pose, &goal, NULL);
    return wanted && solved && mn_distance(goal.target, own->goal) <= 1e-3f * aim->chain.length;
}
