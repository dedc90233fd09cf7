/* While a body walks, each foot is either pinned or clear of the ground. Locomotion says which feet its clips have
 * down. Such a foot is pinned by the part that is lowest, so it still rolls from heel to toe, and it keeps its heading
 * while the body turns over it. A foot that is to move is first raised, and then springs back to its place in the
 * animation. One that is left too far behind takes a step of its own, in turn with the other team of legs: that is how
 * a body steps round on the spot, and tidies its feet after a stop. */
#include "features/animators/planting.h"

#include "base/twice.h"

/* In lengths of the leg. */
#define PLANTING_HIGHEST_PLANT 0.12f
#define PLANTING_TIDY_DRIFT 0.07f   /* At which it steps when the body stands. */
#define PLANTING_WALK_DRIFT 0.3f    /* When the body walks. */
#define PLANTING_URGENT_DRIFT 0.42f /* Whatever the other feet are doing. */
#define PLANTING_MOST_DRIFT 0.9f
#define PLANTING_URGENT_SINK 0.1f
#define PLANTING_MOST_SINK 0.2f
/* In radians. */
#define PLANTING_TIDY_TWIST 0.3f
#define PLANTING_MOST_TWIST 0.7f
/* In seconds. */
#define PLANTING_RAISING 0.05f
#define PLANTING_LONGEST_FRAME 0.11f /* Past this, whole steps may have been missed. */

/* Legs are taken in rows from the front, and each team has one side of every other row. */
static uint32_t planting_team(const mien_model *model, const mn_feet *feet, const mn_leg *leg) {
    mien_vec3 own = mn_turn(model->facing, leg->home);
    uint32_t ahead = 0;
    for (const mn_leg *other = feet->legs; other < feet->legs + feet->leg_count; other++) {
        mien_vec3 home = mn_turn(model->facing, other->home);
        ahead += (home.x > 0) == (own.x > 0) && home.z > own.z;
    }
    return (ahead + (own.x > 0)) % 2;
}

bool mn_planting_read(mn_load *load, mien_character *character, mn_feet *feet) {
    const mn_skeleton *skeleton = &character->model->skeleton;
    mn_stance_foot measured[MN_MOST_STANCE_FEET];
    if (feet->leg_count > MN_MOST_STANCE_FEET) return true;
    mn_leg *legs = (mn_leg *)feet->legs;
    for (uint32_t i = 0; i < feet->leg_count; i++) {
        uint32_t ankle = legs[i].chain.bones[legs[i].chain.count - 1];
        legs[i].home = mn_matrix_position(&skeleton->rest_matrices[ankle]);
        measured[i] = mn_stance_foot_at(skeleton, ankle, legs[i].chain.length);
        legs[i].ball = measured[i].ball == ankle ? -1 : (int32_t)measured[i].ball;
        legs[i].ball_height = skeleton->rest_matrices[measured[i].ball].m[1][3];
    }
    for (uint32_t i = 0; i < feet->leg_count; i++) legs[i].team = planting_team(character->model, feet, &legs[i]);
    feet->contacts = mn_stance_prepare(load, character, measured, feet->leg_count);
    return feet->contacts != NULL;
}

/* Under other clips it goes on for as long as the legs bear the body. One that is lying down takes no steps. */
static bool planting_is_upright(const mn_feet *feet, const mn_animator_context *context) {
    const mn_pose *pose = context->pose;
    for (const mn_leg *leg = feet->legs; leg < feet->legs + feet->leg_count; leg++) {
        uint32_t hip = leg->chain.bones[0];
        if (pose->matrices[hip].m[1][3] > 0.6f * pose->skeleton->rest_matrices[hip].m[1][3]) return true;
    }
    return false;
}

void mn_planting_begin(mn_planting *planting, const mn_feet *feet, mn_animator_state *state,
                       const mn_animator_context *context) {
    mn_feet_state *own = mn_feet_state_of(state);
    const mn_gait_stance *stance = &planting->stance;
    planting->feet = feet;
    planting->context = context;
    planting->states = mn_foot_states(state);
    planting->seconds = (float)context->step->seconds;
    planting->restarts = !state->running || planting->seconds > PLANTING_LONGEST_FRAME;
    bool walks = mn_actor_stance(context->actor, feet->contacts, &planting->stance);
    planting->plants =
        feet->lock && !own->aloft && !context->actor->state->limp && (walks || planting_is_upright(feet, context));
    planting->warps = stance->warp != 0 || stance->stride != 1;
    if (planting->warps) planting->stride_way = mn_turn(stance->warp, mn_scale(stance->axis, stance->stride));
    float heading = context->place.yaw + stance->twist;
    planting->turned = planting->restarts || heading == own->heading ? 0 : mn_wrap_angle(heading - own->heading);
    own->heading = heading;
    for (uint32_t i = 0; i < feet->leg_count; i++)
        planting->team_up[feet->legs[i].team] |= planting->states[i].raise > 0.5f || planting->states[i].step_left > 0;
}

mien_vec3 mn_planting_warp(const mn_planting *planting, const mn_leg *leg, mien_vec3 sole) {
    float along = mn_dot(mn_sub(sole, mn_turn(planting->stance.twist, leg->home)), planting->stance.axis);
    mien_vec3 change = mn_sub(planting->stride_way, planting->stance.axis);
    return mn_add_scaled(sole, mn_rotate(planting->context->tilt, change), along);
}

/* One foot as it is animated. */
typedef struct planting_foot {
    mien_vec3 to_ball; /* Level, in the world. */
    float lift;        /* Of its lowest part, in lengths of the leg. */
    bool on_ball;
} planting_foot;

static planting_foot planting_look(const mn_planting *planting, const mn_leg *leg, float height) {
    const mn_animator_context *context = planting->context;
    const mien_matrix *matrices = context->pose->matrices, *ankle = &matrices[leg->chain.bones[leg->chain.count - 1]];
    mien_vec3 out = leg->ball < 0 ? mn_matrix_vector(ankle, leg->toe)
                                  : mn_sub(mn_matrix_position(&matrices[leg->ball]), mn_matrix_position(ankle));
    if (planting->undo) out = mn_rotate(*planting->undo, out);
    float up = mn_dot(out, planting->floor), heel = (height - leg->ankle_height) / leg->chain.length;
    float ball = (height + up - leg->ball_height) / leg->chain.length;
    out = mn_scale(mn_animator_direction_to_world(context, mn_add_scaled(out, planting->floor, -up)), context->scale);
    /* A flat foot is held by its ball; a paw that has no such joint, by its ankle. */
    return (planting_foot){{out.x, 0, out.z}, mn_min(heel, ball), ball < heel + (leg->ball < 0 ? -0.05f : 0.012f)};
}

/* How high a moving foot is held at least, in lengths of the leg. Short legs lift more, or it would not show. */
static float planting_clearance(const mn_leg *leg) { return mn_clamp(0.018f / leg->chain.length, 0.05f, 0.11f); }

static float planting_raised(const mn_leg *leg, const mn_foot_state *foot, float lift) {
    float under = mn_max(planting_clearance(leg) * mn_max(foot->raise, 1) - lift, 0);
    return mn_min(under, 3 * planting_clearance(leg)) * mn_smoothstep(mn_min(foot->raise, 1)) * leg->chain.length;
}

/* Small legs step faster, as pendulums do. */
static float planting_step_time(float size) { return mn_clamp(0.26f * sqrtf(size), 0.13f, 0.6f); }

static float planting_drift(const mn_foot_state *foot) {
    return sqrtf(foot->drift_x * foot->drift_x + foot->drift_z * foot->drift_z);
}

static void planting_hold(const mn_planting *planting, mn_foot_state *foot, const planting_foot *now, mien_vec3 sole,
                          float size) {
    foot->twist = mn_clamp(foot->twist - planting->turned, -PLANTING_MOST_TWIST, PLANTING_MOST_TWIST);
    mien_vec3 slid = mn_sub(sole, foot->sole);
    if (now->on_ball)
        slid =
            mn_add(slid, mn_sub(foot->twist == 0 ? now->to_ball : mn_turn(foot->twist, now->to_ball), foot->to_ball));
    foot->drift_x -= slid.x;
    foot->drift_z -= slid.z;
    if (planting->seconds > 1e-5f) foot->drift_rate = mn_scale(mn_vec3(slid.x, 0, slid.z), -1 / planting->seconds);
    float drift = planting_drift(foot), most = PLANTING_MOST_DRIFT * size;
    if (drift <= most) return;
    foot->drift_x *= most / drift;
    foot->drift_z *= most / drift;
    foot->drift_rate = mn_vec3(0, 0, 0);
}

/* A critically damped spring, solved exactly. In a turn it aims ahead, to where the foot will be wanted. */
static void planting_swing(const mn_planting *planting, mn_foot_state *foot, mien_vec3 sole, float size) {
    float seconds = planting->seconds, step = planting_step_time(size), rate = 7 / step;
    float left = mn_decay((double)seconds, 0.6931472f / rate);
    mien_vec3 out = mn_sub(sole, planting->context->place.position), lead = {0, 0, 0};
    if (planting->turned != 0 && seconds > 1e-5f) {
        lead = mn_scale(mn_vec3(out.z, 0, -out.x), planting->turned / seconds * step / 2);
        lead = mn_scale(lead, 0.25f * size / mn_max(mn_length(lead), 0.25f * size));
    }
    /* It need not go on falling behind as fast as a foot that the body has outrun. */
    float fastest = 0.25f * size * rate;
    mien_vec3 speed = mn_scale(foot->drift_rate, fastest / mn_max(mn_length(foot->drift_rate), fastest));
    mien_vec3 off = mn_sub(mn_vec3(foot->drift_x, 0, foot->drift_z), lead), push = mn_add_scaled(speed, off, rate);
    off = mn_add_scaled(lead, mn_add_scaled(off, push, seconds), left);
    foot->drift_rate = mn_scale(mn_add_scaled(speed, push, -rate * seconds), left);
    foot->drift_x = off.x;
    foot->drift_z = off.z;
    foot->twist *= sqrtf(left);
}

static bool planting_must_step(const mn_planting *planting, const mn_leg *leg, const mn_foot_state *foot, float size) {
    float drift = planting_drift(foot) / size, twist = fabsf(foot->twist);
    if (drift > PLANTING_URGENT_DRIFT) return true;
    if (planting->team_up[!leg->team]) return false;
    if (planting->stance.stepping) return drift > PLANTING_WALK_DRIFT;
    return drift > PLANTING_TIDY_DRIFT || twist > PLANTING_TIDY_TWIST;
}

static float planting_plant(mn_planting *planting, uint32_t index, mien_vec3 sole, float height) {
    const mn_leg *leg = &planting->feet->legs[index];
    mn_foot_state *foot = &planting->states[index];
    planting_foot now = planting_look(planting, leg, height);
    float size = leg->chain.length * planting->context->scale;
    bool down = planting->stance.planted >> index & 1 &&
                now.lift < (planting->stance.stepping ? PLANTING_HIGHEST_PLANT : planting_clearance(leg));
    if (planting->restarts) {
        *foot = (mn_foot_state){.sole = sole,
                                .ground = foot->ground,
                                .normal = foot->normal,
                                .eased_normal = foot->eased_normal,
                                .lag = foot->lag,
                                .raise = down ? 0.0f : 1.0f};
    } else if (foot->locked) {
        planting_hold(planting, foot, &now, sole, size);
        if (down && foot->step_left == 0 && planting_must_step(planting, leg, foot, size)) {
            foot->step_left = planting_step_time(size);
            planting->team_up[leg->team] = true;
        }
    } else {
        planting_swing(planting, foot, sole, size);
    }
    foot->step_left = mn_max(foot->step_left - planting->seconds, 0);
    down = down && foot->step_left == 0;
    float wanted = down ? 0 : foot->step_left > PLANTING_RAISING ? 1.7f : 1;
    foot->raise = mn_approach(foot->raise, wanted, planting->seconds / PLANTING_RAISING);
    foot->to_ball = foot->twist == 0 ? now.to_ball : mn_turn(foot->twist, now.to_ball);
    float raised = planting_raised(leg, foot, now.lift);
    foot->locked = down || (foot->locked && now.lift + raised / leg->chain.length < 0.8f * planting_clearance(leg));
    return raised;
}

MN_TWICE(float, planting_plant, (mn_planting * planting, uint32_t index, mien_vec3 sole, float height),
         return planting_plant(planting, index, sole, height))

float mn_planting_plant(mn_planting *planting, uint32_t index, mien_vec3 sole, float height) {
    return MN_BEST(planting->has_avx2, planting_plant)(planting, index, sole, height);
}

float mn_planting_let_go(const mn_planting *planting, uint32_t index, float height, float kept) {
    const mn_leg *leg = &planting->feet->legs[index];
    mn_foot_state *foot = &planting->states[index];
    planting_foot now = planting_look(planting, leg, height);
    foot->raise = mn_approach(foot->raise, 0, planting->seconds / (2 * PLANTING_RAISING));
    foot->twist = fabsf(foot->twist) < 1e-4f ? 0 : foot->twist * sqrtf(kept);
    foot->to_ball = foot->twist == 0 ? now.to_ball : mn_turn(foot->twist, now.to_ball);
    foot->drift_rate = mn_vec3(0, 0, 0);
    foot->step_left = 0;
    return planting_raised(leg, foot, now.lift);
}

float mn_planting_sink(const mn_planting *planting, uint32_t index, mien_vec3 target, float rise) {
    const mn_chain *chain = &planting->feet->legs[index].chain;
    const mien_matrix *matrices = planting->context->pose->matrices;
    mn_foot_state *foot = &planting->states[index];
    if (!planting->plants || planting->feet->pelvis < 0 || !foot->locked) return 0;
    mien_vec3 hip = mn_matrix_position(&matrices[chain->bones[0]]);
    mien_vec3 animated = mn_sub(mn_matrix_position(&matrices[chain->bones[chain->count - 1]]), hip);
    mien_vec3 down = mn_sub(target, hip);
    /* A knee snaps as it comes straight, so it stays a little bent unless the clip has it straighter. */
    float longest = mn_max(0.97f * chain->length * chain->length, mn_dot(animated, animated));
    float sink = rise - down.y - sqrtf(mn_max(longest - down.x * down.x - down.z * down.z, 0));
    if (sink > PLANTING_URGENT_SINK * chain->length && foot->step_left == 0 && foot->raise == 0)
        foot->step_left = planting_step_time(chain->length * planting->context->scale);
    return mn_clamp(sink, 0, PLANTING_MOST_SINK * chain->length);
}
