/* look_at: turns a chain of bones until an axis of the last, or of a socket that it carries, points at a target. Angles
 * and their limits are those of the chest: the bone that carries the chain, however the clips have turned it. */
#include "features/animators/animator.h"

/* Rounds of aiming a socket, which the turn itself moves. */
enum { LOOK_SOCKET_ROUNDS = 8 };

/* Yaw and pitch as x and y, from a direction in the chest's frame. */
static mien_vec3 look_angles(mien_vec3 d) {
    return mn_vec3(mn_atan2f(d.x, d.z), mn_atan2f(d.y, sqrtf(d.x * d.x + d.z * d.z)), 0);
}

static mien_quat look_rotation(mien_vec3 angles) {
    return mn_quat_mul(mn_quat_yaw(angles.x), mn_quat_axis_angle(mn_vec3(-1, 0, 0), angles.y));
}

typedef struct look_frame {
    mien_quat chest;    /* The chest's frame, which at rest is the character's, to model space. */
    mien_vec3 animated; /* Where the head looks in the animation. */
    mien_vec3 origin;   /* Where it looks from, in model space. */
} look_frame;

static look_frame look_frame_of(const mn_aim *aim, const mn_pose *pose) {
    const mn_chain *chain = &aim->chain;
    look_frame frame = {mn_quat_mul(mn_matrix_rotation(mn_pose_parent_matrix(pose, chain->bones[0])), aim->chest),
                        {0, 0, 0},
                        mn_matrix_point(&pose->matrices[aim->tool.bone], aim->tool.at)};
    frame.animated =
        look_angles(mn_unrotate(frame.chest, mn_matrix_vector(&pose->matrices[aim->tool.bone], aim->forward)));
    return frame;
}

/* Each bone's equal part of the turn, in model space. Going by yaw and pitch keeps the head's animated roll. */
static mien_quat look_share(const look_frame *frame, mien_vec3 angles, float share) {
    mien_quat turn = mn_quat_mul(look_rotation(angles), mn_quat_conjugate(look_rotation(frame->animated)));
    return mn_quat_exp(mn_rotate(frame->chest, mn_scale(mn_quat_log(turn), share)));
}

/* A runner's chest may lean past the limit, and the head is then still let stay as level as its clip has it. */
static mien_vec3 look_limited(const mn_aim *aim, const look_frame *frame, mien_vec3 angles) {
    float pitch = frame->animated.y;
    return mn_vec3(mn_clamp(angles.x, -aim->max_yaw, aim->max_yaw),
                   mn_clamp(angles.y, mn_min(-aim->max_pitch, pitch), mn_max(aim->max_pitch, pitch)), 0);
}

/* The neck's part of the turn moves the head, so the angles are taken again from where it ends up. */
static mien_vec3 look_toward(const mn_aim *aim, const mn_pose *pose, const look_frame *frame, mien_vec3 target) {
    const mn_chain *chain = &aim->chain;
    mien_vec3 angles = look_angles(mn_unrotate(frame->chest, mn_sub(target, frame->origin)));
    for (int rounds = aim->has_tool ? LOOK_SOCKET_ROUNDS : chain->count > 1; rounds > 0; rounds--) {
        mien_quat each = look_share(frame, look_limited(aim, frame, angles), 1 / (float)chain->count);
        mien_vec3 origin = frame->origin;
        for (uint32_t i = chain->count; i-- > 0;) {
            mien_vec3 joint = mn_matrix_position(&pose->matrices[chain->bones[i]]);
            origin = mn_add(joint, mn_rotate(each, mn_sub(origin, joint)));
        }
        angles = look_angles(mn_unrotate(frame->chest, mn_sub(target, origin)));
    }
    return angles;
}

/* The gaze is eased as a direction in model space, so that it does not swing with the chest. */
static mien_vec3 look_eased(const mn_aim *aim, const look_frame *frame, const mn_aim_state *own, mien_vec3 goal,
                            float kept) {
    if (own->presence <= 0 || kept <= 0) return goal;
    mien_vec3 was = mn_rotate(mn_quat_mul(own->turn, look_rotation(own->goal)), mn_vec3(0, 0, 1));
    mien_vec3 angles = look_angles(mn_unrotate(frame->chest, was));
    angles.x = own->goal.x + mn_wrap_angle(angles.x - own->goal.x);
    return look_limited(aim, frame, mn_mix(goal, angles, kept));
}

/* The eyes take nearly all of a small shift from where the head is animated, and never more than their share. */
static mien_vec3 look_less_eyes(const mn_aim *aim, mien_vec3 angles, mien_vec3 animated) {
    if (aim->eyes == 0) return angles;
    mien_vec3 shift = mn_sub(angles, animated);
    return mn_add_scaled(angles, shift, -aim->eyes / (aim->eyes + mn_length(shift)));
}

bool mn_look_run(const mn_aim *aim, mn_animator_state *state, mn_animator_context *context, float kept) {
    mn_aim_state *own = (mn_aim_state *)(state + 1);
    const mn_pose *pose = context->pose;
    const mn_chain *chain = &aim->chain;
    mien_vec3 target;
    bool wanted = mn_aim_target(aim, state, context, context->gaze, &target), reached = false;
    if (!wanted && own->presence * kept < 1e-4f) {
        own->presence = 0;
        return false;
    }
    look_frame frame = look_frame_of(aim, pose);
    if (wanted) {
        mien_vec3 angles = look_toward(aim, pose, &frame, target);
        mien_vec3 heads = look_less_eyes(aim, angles, frame.animated), limited = look_limited(aim, &frame, heads);
        /* It gives up on what is behind it, so that it does not whip from one side to the other. */
        wanted = fabsf(angles.x) < (aim->max_yaw + MN_PIF) / 2;
        reached = limited.x == heads.x && limited.y == heads.y;
        if (wanted) own->goal = look_eased(aim, &frame, own, limited, kept);
    }
    own->turn = frame.chest;
    own->presence = mn_lerp(wanted ? 1.0f : 0.0f, own->presence, kept);
    mien_quat each = look_share(&frame, own->goal, own->presence * state->shown / (float)chain->count);
    for (uint32_t i = 0; i < chain->count; i++)
        mn_local_turn(&pose->locals[chain->bones[i]], mn_pose_parent_matrix(pose, chain->bones[i]), each);
    mn_pose_compose_branch(pose, chain->bones[0]);
    return reached;
}
