/* Runs the animator stack. */
#include "features/animators/feet.h"
#include "features/face/actor.h"

void mn_animators_init(const mn_animators *stack, void *state) {
    for (uint32_t i = 0; i < stack->count; i++) {
        mn_animator_state *own = mn_animator_state_of(&stack->items[i], state);
        own->weight = stack->items[i].weight;
        own->enabled = stack->items[i].enabled;
        mn_animator_fade(own, 0);
    }
}

static float animator_wanted(const mn_animator_state *state) { return state->enabled ? state->weight : 0; }

void mn_animator_fade(mn_animator_state *state, float seconds) {
    if (seconds < 1e-6f) state->shown = animator_wanted(state);
    state->rate = fabsf(animator_wanted(state) - state->shown) / mn_max(seconds, 1e-6f);
}

/* A look or an ik that has nothing to aim at, and nothing left to ease out of. */
static bool animator_is_idle(const mn_animator *animator, const mn_animator_state *state,
                             const mn_animator_context *context) {
    return !state->has_target && !animator->as.aim.has_anchor && ((const mn_aim_state *)(state + 1))->presence == 0 &&
           !(context->gaze && animator->kind == MN_ANIMATOR_LOOK);
}

/* As mn_decay, to rounding. Most steps are short enough for a Pade approximant. */
static float animator_decay(double seconds, float half_life) {
    if (!((float)seconds < 0.7f * half_life)) return mn_decay(seconds, half_life);
    float x = 0.69314718f * (float)seconds / half_life, even = 120 + 12 * (x * x), odd = x * (60 + x * x);
    return (even - odd) / (even + odd);
}

static bool animator_run(const mn_animator *animator, mn_animator_state *state, mn_animator_context *context) {
    if (mn_animator_has_target(animator) && animator_is_idle(animator, state, context)) return false;
    float kept = state->running ? animator_decay(context->step->seconds, animator->half_life) : 0;
    switch (animator->kind) {
    case MN_ANIMATOR_FEET: return mn_feet_run(&animator->as.feet, state, context, kept);
    case MN_ANIMATOR_TILT: return mn_tilt_run(&animator->as.tilt, state, context, kept);
    case MN_ANIMATOR_LOOK: return mn_look_run(&animator->as.aim, state, context, kept);
    default: return mn_reach_run(&animator->as.aim, state, context, kept);
    }
}

/* Field by field, since an initialiser would first clear it all. */
static void animators_begin(mn_animator_context *context, const mn_animators *stack, const mn_actor *actor,
                            const mn_step *step) {
    context->actor = actor;
    context->pose = &actor->pose;
    context->step = step;
    context->place = actor->state->place;
    context->scale = actor->state->scale;
    context->headroom = stack->headroom * context->scale;
    context->facing = stack->facing;
    context->pelvis_move = stack->pelvis_move;
    context->tilt = mn_quat_identity();
    context->floor = mn_vec3(0, 1, 0);
    context->tilted = false;
    context->has_avx2 = mn_pose_lane_count(actor->pose.skeleton) == 8;
    context->across.y = 0;
    mn_sincosf(-(context->place.yaw + actor->body->model->facing), &context->across.z, &context->across.x);
}

void mn_animators_run(const mn_animators *stack, void *state, const mn_actor *actor, const mn_step *step, float elapsed,
                      bool restart) {
    mien_vec3 gaze;
    mn_animator_context context;
    animators_begin(&context, stack, actor, step);
    context.gaze = mn_actor_gaze_target(actor, &gaze) ? &gaze : NULL;
    for (const mn_animator *animator = stack->items, *end = animator + stack->count; animator < end; animator++) {
        mn_animator_state *own = mn_animator_state_of(animator, state);
        if (own->shown != animator_wanted(own))
            own->shown = mn_approach(own->shown, animator_wanted(own), own->rate * elapsed);
        if (restart) own->running = false;
        bool shows = own->shown > 0;
        own->reached = shows && animator_run(animator, own, &context);
        own->running = shows;
    }
}

void mn_animators_teleport(const mn_animators *stack, void *state, mien_place from, mien_place to) {
    for (const mn_animator *animator = stack->items; animator < stack->items + stack->count; animator++) {
        mn_animator_state *own = mn_animator_state_of(animator, state);
        if (animator->kind == MN_ANIMATOR_TILT) {
            mn_tilt_state *tilt = (mn_tilt_state *)(own + 1);
            tilt->place = mn_place_mul(to, mn_place_relative(from, tilt->place));
        }
        if (animator->kind == MN_ANIMATOR_FEET) mn_feet_teleport(&animator->as.feet, own, from, to);
    }
}

/* Moves a loose tip to where the chain's turns would have taken it. */
static void animator_carry_tip(const mn_chain *chain, const mn_pose *pose, const mien_vec3 *joints,
                               const mien_quat *turns, const mien_quat *tip_turn) {
    uint32_t last = chain->count - 1, tip = chain->bones[last];
    mien_vec3 place = joints[last];
    for (uint32_t i = last; i-- > 0;) place = mn_add(joints[i], mn_rotate(turns[i], mn_sub(place, joints[i])));
    const mien_matrix *parent = mn_pose_parent_matrix(pose, tip);
    mien_matrix inverse = mn_matrix_inverse(parent);
    pose->locals[tip].translation = mn_matrix_point(&inverse, place);
    if (tip_turn) mn_local_turn_handed(&pose->locals[tip], parent, chain->hands[last], *tip_turn);
    mn_pose_compose_branch(pose, tip);
}

bool mn_chain_solve(const mn_chain *chain, const mn_pose *pose, mn_ik_goal *goal, const mien_quat *tip_turn) {
    MN_ASSERT(chain->count <= MN_IK_MOST_BONES);
    mien_vec3 joints[MN_IK_MOST_BONES];
    mien_quat turns[MN_IK_MOST_BONES];
    for (uint32_t i = 0; i < chain->count; i++) joints[i] = mn_matrix_position(&pose->matrices[chain->bones[i]]);
    goal->bulge = mn_matrix_vector(&pose->matrices[chain->bones[0]], chain->bulge);
    bool reached = mn_ik_solve(joints, chain->count, goal, turns);
    uint32_t turned = chain->count - 1;
    if (chain->loose) {
        animator_carry_tip(chain, pose, joints, turns, tip_turn);
    } else if (tip_turn) {
        turns[turned] = mn_quat_mul(turns[turned], *tip_turn);
        turned++;
    }
    for (uint32_t i = 0; i < turned; i++) {
        uint32_t bone = chain->bones[i];
        mn_local_turn_handed(&pose->locals[bone], mn_pose_parent_matrix(pose, bone), chain->hands[i], turns[i]);
    }
    mn_pose_compose_branch(pose, chain->bones[0]);
    return reached;
}
