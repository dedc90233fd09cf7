/* While a body walks, each foot is either pinned or clear of the ground. Locomotion says which feet its clips have
 * down. Such a foot is pinned by the part that is lowest, so it still rolls from heel to toe, and it keeps its heading
 * while the body turns over it. A foot that is to move is first raised, and then springs back to its place in the
 * animation. One that is left too far behind takes a step of its own, in turn with the other team of legs: that is how
 * a body steps round on the spot, and tidies its feet after a stop.
 *
 * Part of feet.c, so that a foot's lanes stay in registers from one stage to the next. */
#include "features/animators/planting.h"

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

/* Under other clips it goes on for as long as the legs bear the body. One that is lying down takes no steps. */
static bool planting_is_upright(const mn_feet *feet, const mn_animator_context *context) {
    const mn_pose *pose = context->pose;
    for (const mn_leg *leg = feet->legs; leg < feet->legs + feet->leg_count; leg++) {
        uint32_t hip = leg->chain.bones[0];
        if (pose->matrices[hip].m[1][3] > 0.6f * pose->skeleton->rest_matrices[hip].m[1][3]) return true;
    }
    return false;
}

static mn_which planting_stepping(const mn_foot_states *feet) { return mn_w_which_less(mn_w(0), feet->step_left); }

static void planting_note_teams(mn_planting *planting, const mn_leg_batch *legs, const mn_foot_states *feet) {
    mn_which up = legs->used & (mn_w_which_less(mn_w(0.5f), feet->raise) | planting_stepping(feet));
    if (up & ~legs->second_team) planting->team_up[0] = true;
    if (up & legs->second_team) planting->team_up[1] = true;
}

static void planting_begin(mn_planting *planting, const mn_feet *feet, mn_animator_state *state,
                           const mn_animator_context *context, float kept) {
    mn_feet_state *own = mn_feet_state_of(state);
    planting->context = context;
    planting->kept = kept;
    planting->seconds = (float)context->step->seconds;
    planting->restarts = !state->running || planting->seconds > PLANTING_LONGEST_FRAME;
    bool walks = mn_actor_stance(context->actor, feet->contacts, &planting->stance);
    planting->plants =
        feet->lock && !own->aloft && !context->actor->state->limp && (walks || planting_is_upright(feet, context));
    float heading = context->place.yaw + planting->stance.twist;
    planting->turned = planting->restarts || heading == own->heading ? 0 : mn_wrap_angle(heading - own->heading);
    own->heading = heading;
    planting->team_up[0] = planting->team_up[1] = false;
    /* A batch notes its own feet when it needs them, which is seldom; but others may have moved on by then. */
    for (size_t i = 0; feet->batch_count > 1 && i < feet->batch_count; i++)
        planting_note_teams(planting, &feet->batches[i], mn_foot_states_of(state) + i);
}

static mien_vec3 planting_turn(float yaw, mien_vec3 v) { return yaw == 0 ? v : mn_turn(yaw, v); }

static void planting_warp(const mn_planting *planting, const mn_leg_batch *legs, mn_animated_feet *animated) {
    const mn_gait_stance *stance = &planting->stance;
    const mn_animator_context *context = planting->context;
    mien_vec3 change = mn_sub(planting_turn(stance->warp, mn_scale(stance->axis, stance->stride)), stance->axis);
    if (context->tilted) change = mn_rotate(context->tilt, change);
    mn_wide home = mn_w3_dot(legs->home, mn_w3(planting_turn(-stance->twist, stance->axis)));
    mn_wide along = mn_w_sub(mn_w3_dot(animated->sole, mn_w3(stance->axis)), home);
    animated->world_sole = mn_w3_plus(animated->world_sole, mn_lanes_vector_to_world(context, mn_w3(change)), along);
}

/* What planting needs of a batch, in this step. */
typedef struct planting_feet {
    mn_level sole, to_ball; /* As animated, in the world. */
    mn_wide lift;           /* Of its lowest part, in lengths of the leg. */
    mn_wide size;           /* The leg's length in the world. */
    mn_which on_ball;
} planting_feet;

static planting_feet planting_look(const mn_planting *planting, const mn_leg_batch *legs,
                                   const mn_animated_feet *animated) {
    const mn_animator_context *context = planting->context;
    mn_wide3 out = animated->toe, floor = mn_w3(context->floor);
    if (legs->no_ball != MN_ALL_LANES) {
        mn_wide3 ball = mn_lane_matrices(context->pose, &legs->balls).position;
        out = mn_w3_where(legs->no_ball, out, mn_w3_sub(ball, animated->ankle));
    }
    if (planting->undo) out = mn_w4_rotate(mn_w4(*planting->undo), out);
    mn_wide up = mn_w3_dot(out, floor);
    mn_wide ball = mn_w_div(mn_w_sub(mn_w_add(animated->height, up), legs->ball_height), legs->length);
    return (planting_feet){mn_level_of(animated->world_sole),
                           mn_level_of(mn_lanes_vector_to_world(context, mn_w3_minus(out, floor, up))),
                           mn_w_min(animated->lift, ball), mn_w_mul(legs->length, mn_w(context->scale)),
                           mn_w_which_less(ball, mn_w_add(animated->lift, legs->heel_margin))};
}

/* In lengths of the leg. */
static mn_wide planting_raised(const mn_leg_batch *legs, mn_wide raise, mn_wide lift) {
    mn_wide under = mn_w_sub(mn_w_mul(legs->clearance, mn_w_max(raise, mn_w(1))), lift), t = mn_w_min(raise, mn_w(1));
    mn_wide smooth = mn_w_mul(mn_w_mul(t, t), mn_w_sub(mn_w(3), mn_w_add(t, t)));
    return mn_w_mul(mn_w_clamp(under, mn_w(0), mn_w_mul(mn_w(3), legs->clearance)), smooth);
}

/* Small legs step faster, as pendulums do. */
MN_FOUR mn_wide planting_step_time(mn_wide size) {
    return mn_w_clamp(mn_w_mul(mn_w(0.26f), mn_w_sqrt(size)), mn_w(0.13f), mn_w(0.6f));
}

MN_FOUR mn_wide planting_approach(mn_wide from, mn_wide to, float most) {
    return mn_w_clamp(to, mn_w_sub(from, mn_w(most)), mn_w_add(from, mn_w(most)));
}

/* Leaves `kept` of the twist in `lanes`, and none of one that is too small to see. */
MN_FOUR mn_wide planting_untwist(mn_which lanes, mn_wide twist, mn_wide kept) {
    return mn_w_where(lanes, mn_w_if_less(mn_w_abs(twist), mn_w(1e-5f), mn_w(0), mn_w_mul(twist, kept)), twist);
}

static mn_level planting_twisted(mn_level v, mn_wide twist) {
    if (!mn_w_any_less(mn_w(0), mn_w_abs(twist))) return v;
    mn_wide4 half = mn_w4_small_turn(mn_w3(mn_vec3(0, 1, 0)), twist);
    mn_wide twice = mn_w_add(half.v.y, half.v.y), sine = mn_w_mul(twice, half.w);
    mn_wide cosine = mn_w_minus(mn_w(1), twice, half.v.y);
    return (mn_level){mn_w_plus(mn_w_mul(v.x, cosine), v.z, sine), mn_w_det(v.z, cosine, v.x, sine)};
}

/* e to the -x/2, for x from 0 to 6: a series for the eighth root, squared three times. */
MN_FOUR mn_wide planting_half_decay(mn_wide x) {
    mn_wide t = mn_w_mul(x, mn_w(-1.0f / 16)), sum = mn_w_plus(mn_w(1.0f / 24), t, mn_w(1.0f / 120));
    sum = mn_w_plus(mn_w(0.5f), t, mn_w_plus(mn_w(1.0f / 6), t, sum));
    sum = mn_w_plus(mn_w(1), t, mn_w_plus(mn_w(1), t, sum));
    MN_UNROLL for (int i = 0; i < 3; i++) sum = mn_w_mul(sum, sum);
    return sum;
}

/* A critically damped spring, solved exactly. In a turn it aims ahead, to where the foot will be wanted. */
static void planting_swing(const mn_planting *planting, mn_which lanes, const planting_feet *now,
                           mn_foot_states *feet) {
    mn_wide seconds = mn_w(planting->seconds), step = planting_step_time(now->size), rate = mn_w_div(mn_w(7), step);
    mn_wide elapsed = mn_w_mul(rate, seconds), root = planting_half_decay(elapsed), left = mn_w_mul(root, root);
    mn_wide quarter = mn_w_mul(mn_w(0.25f), now->size);
    mn_level lead = mn_level_zero();
    if (planting->turned != 0 && planting->seconds > 1e-5f) {
        mn_level out = mn_level_sub(now->sole, mn_level_of(mn_w3(planting->context->place.position)));
        mn_wide ahead = mn_w_mul(mn_w(planting->turned / planting->seconds / 2), step);
        lead = mn_level_limit(mn_level_scale((mn_level){out.z, mn_w_negate(out.x)}, ahead), quarter);
    }
    /* It need not go on falling behind as fast as a foot that the body has outrun. */
    mn_level speed = mn_level_limit(feet->drift_rate, mn_w_mul(quarter, rate));
    mn_level off = mn_level_sub(feet->drift, lead), push = mn_level_plus(speed, off, rate);
    off = mn_level_plus(lead, mn_level_plus(off, push, seconds), left);
    speed = mn_level_scale(mn_level_sub(speed, mn_level_scale(push, elapsed)), left);
    feet->drift = mn_level_where(lanes, off, feet->drift);
    feet->drift_rate = mn_level_where(lanes, speed, feet->drift_rate);
    feet->twist = planting_untwist(lanes, feet->twist, root);
}

/* Keeps the locked feet where they are. `to_ball` has their twist. */
static void planting_hold(const mn_planting *planting, const planting_feet *now, mn_level to_ball,
                          mn_foot_states *feet) {
    mn_level back = mn_level_sub(feet->sole, now->sole);
    back = mn_level_where(now->on_ball, mn_level_add(back, mn_level_sub(feet->to_ball, to_ball)), back);
    mn_level drift = mn_level_add(feet->drift, back), rate = feet->drift_rate;
    if (planting->seconds > 1e-5f) rate = mn_level_scale(back, mn_w(1 / planting->seconds));
    mn_wide most = mn_w_mul(mn_w(PLANTING_MOST_DRIFT), now->size);
    mn_which dragged = feet->locked & mn_w_which_less(most, mn_level_length(drift));
    if (dragged) {
        drift = mn_level_limit(drift, most);
        rate = mn_level_where(dragged, mn_level_zero(), rate);
    }
    feet->drift = mn_level_where(feet->locked, drift, feet->drift);
    feet->drift_rate = mn_level_where(feet->locked, rate, feet->drift_rate);
}

/* Those of `lanes` that are left too far behind step, in order: the first keeps the other team waiting. */
static void planting_start_steps(mn_planting *planting, const mn_leg_batch *legs, mn_which lanes,
                                 const planting_feet *now, mn_foot_states *feet) {
    mn_wide drift = mn_w_div(mn_level_length(feet->drift), now->size);
    lanes &= planting->stance.stepping ? mn_w_which_less(mn_w(PLANTING_WALK_DRIFT), drift)
                                       : mn_w_which_less(mn_w(PLANTING_TIDY_DRIFT), drift) |
                                             mn_w_which_less(mn_w(PLANTING_TIDY_TWIST), mn_w_abs(feet->twist));
    if (!lanes) return;
    planting_note_teams(planting, legs, feet);
    mn_which urgent = mn_w_which_less(mn_w(PLANTING_URGENT_DRIFT), drift), starting = 0;
    for (mn_which lane = 1; lane <= lanes; lane *= 2) {
        bool team = legs->second_team & lane;
        if (!(lanes & lane) || (planting->team_up[!team] && !(urgent & lane))) continue;
        starting |= lane;
        planting->team_up[team] = true;
    }
    feet->step_left = mn_w_where(starting, planting_step_time(now->size), feet->step_left);
}

static void planting_restart(mn_which down, mn_foot_states *feet) {
    feet->drift = feet->drift_rate = mn_level_zero();
    feet->toe_rise = feet->twist = feet->step_left = mn_w(0);
    feet->raise = mn_w_where(down, mn_w(0), mn_w(1));
    feet->locked = 0;
}

/* Moves the feet that are clear of the ground, and turns those that are on it back against the body's turn. */
static void planting_advance(const mn_planting *planting, const mn_leg_batch *legs, mn_which down,
                             const planting_feet *now, mn_foot_states *feet) {
    if (!planting->plants) {
        feet->raise = planting_approach(feet->raise, mn_w(0), planting->seconds / (2 * PLANTING_RAISING));
        feet->twist = planting_untwist(MN_ALL_LANES, feet->twist, mn_w(sqrtf(planting->kept)));
        feet->drift_rate = mn_level_zero();
        feet->step_left = mn_w(0);
    } else if (planting->restarts) {
        planting_restart(down, feet);
    } else {
        if (legs->used & ~feet->locked) planting_swing(planting, legs->used & ~feet->locked, now, feet);
        if (planting->turned == 0) return;
        mn_wide twist = mn_w_sub(feet->twist, mn_w(planting->turned));
        twist = mn_w_clamp(twist, mn_w(-PLANTING_MOST_TWIST), mn_w(PLANTING_MOST_TWIST));
        feet->twist = mn_w_where(feet->locked, twist, feet->twist);
    }
}

/* Warps the soles in the world, and sets the drift and twist of a batch whose first leg is `first`. While other clips
 * play, it eases away what it has left. Returns how much higher the feet are to be held. */
static mn_wide planting_plant(mn_planting *planting, const mn_leg_batch *legs, uint32_t first,
                              mn_animated_feet *animated, mn_foot_states *feet) {
    if (planting->stance.warp != 0 || planting->stance.stride != 1) planting_warp(planting, legs, animated);
    planting_feet now = planting_look(planting, legs, animated);
    mn_which down =
        legs->used & planting->stance.planted >> first &
        mn_w_which_less(now.lift, planting->stance.stepping ? mn_w(PLANTING_HIGHEST_PLANT) : legs->clearance);
    planting_advance(planting, legs, down, &now, feet);
    mn_level to_ball = planting_twisted(now.to_ball, feet->twist);
    if (planting->plants) {
        if (feet->locked) {
            planting_hold(planting, &now, to_ball, feet);
            planting_start_steps(planting, legs, feet->locked & down & ~planting_stepping(feet), &now, feet);
        }
        feet->step_left = mn_w_max(mn_w_sub(feet->step_left, mn_w(planting->seconds)), mn_w(0));
        down &= ~planting_stepping(feet);
        mn_wide lifted = mn_w_if_less(mn_w(PLANTING_RAISING), feet->step_left, mn_w(1.7f), mn_w(1));
        feet->raise =
            planting_approach(feet->raise, mn_w_where(down, mn_w(0), lifted), planting->seconds / PLANTING_RAISING);
    }
    feet->to_ball = to_ball;
    mn_wide raised = planting_raised(legs, feet->raise, now.lift);
    mn_which low = mn_w_which_less(mn_w_add(now.lift, raised), mn_w_mul(mn_w(0.8f), legs->clearance));
    if (planting->plants) feet->locked = down | (feet->locked & low);
    return mn_w_mul(raised, legs->length);
}

/* How far a pelvis that has risen by `rise` must come down for the planted legs to reach their goals. */
static float planting_sink(const mn_planting *planting, const mn_leg_batch *legs, const mn_ik_goals *goals,
                           mn_foot_states *feet, float rise) {
    if (!feet->locked) return 0;
    mn_wide3 animated = mn_w3_sub(goals->joints[legs->limbs.count - 1], goals->joints[0]);
    mn_wide3 down = mn_w3_sub(goals->target, goals->joints[0]);
    /* A knee stays a little bent unless the clip has it straighter. */
    mn_wide longest =
        mn_w_max(mn_w_mul(mn_w_mul(mn_w(MN_IK_LONGEST), legs->length), legs->length), mn_w3_dot(animated, animated));
    mn_wide upright = mn_w_sqrt(mn_w_max(mn_w_minus(mn_w_minus(longest, down.x, down.x), down.z, down.z), mn_w(0)));
    mn_wide sink = mn_w_sub(mn_w_sub(mn_w(rise), down.y), upright);
    if (!(feet->locked & mn_w_which_less(mn_w(0), sink))) return 0;
    mn_which urgent = feet->locked & mn_w_which_less(mn_w_mul(mn_w(PLANTING_URGENT_SINK), legs->length), sink) &
                      ~planting_stepping(feet) & ~mn_w_which_less(mn_w(0), feet->raise);
    if (urgent) {
        mn_wide step = planting_step_time(mn_w_mul(legs->length, mn_w(planting->context->scale)));
        feet->step_left = mn_w_where(urgent, step, feet->step_left);
    }
    sink =
        mn_w_where(feet->locked, mn_w_clamp(sink, mn_w(0), mn_w_mul(mn_w(PLANTING_MOST_SINK), legs->length)), mn_w(0));
    return mn_max(mn_max(MN_LANE(sink, 0), MN_LANE(sink, 1)), mn_max(MN_LANE(sink, 2), MN_LANE(sink, 3)));
}
