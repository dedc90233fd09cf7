/* Steers toward a velocity or a place on fixed ticks. Between two ticks, speed and turn change linearly, and the
 * gaits' own root motion does the moving. */
#include "features/playback/motion.h"

#define WALK_TICK (1.0 / 30)
/* The last of a distance or an angle is closed over this many seconds: the quickest that does not overshoot. */
#define WALK_SETTLE 0.1f
#define WALK_TURN_RAMP 0.15f /* Seconds from no turn to the fastest. */
#define WALK_FASTEST 4.0f    /* Times the speed of its fastest gait. */

/* In a very long step, it strides straight on after each round of ticks, and stops steering after the last. */
enum { WALK_ROUND_TICKS = 512, WALK_MAX_TICKS = 16 * WALK_ROUND_TICKS };

static const mn_blend *walk_blend(const mn_mover *mover) {
    return mn_motion_blend(mover->motion, mover->motion->locomotion.source);
}

float mn_mover_pace(const mn_mover *mover) { return walk_blend(mover)->members[0].x * mover->fit.scale; }

float mn_mover_top_speed(const mn_mover *mover) {
    return WALK_FASTEST * walk_blend(mover)->members[mover->motion->locomotion.gait_count - 1].x * mover->fit.scale;
}

static bool walk_has_the_layer(const mn_mover *mover) {
    const mn_motion *motion = mover->motion;
    return !mover->limp && mn_layer_current(&mover->layers[motion->main_layer])->source == motion->locomotion.source;
}

void mn_mover_order(mn_mover *mover, mn_order order) {
    const mn_motion *motion = mover->motion;
    mover->state->walk.order = order;
    if (order.kind == MN_ORDER_NONE) return;
    mn_layer *layer = &mover->layers[motion->main_layer];
    mn_track walking = mn_motion_track(motion, motion->locomotion.source, -1, 1, MIEN_REPEAT_LOOP);
    if (layer->borrower && layer->resume.source != walking.source) layer->resume = walking;
    if (layer->borrower || mn_layer_current(layer)->source == walking.source) return;
    mn_mover_borrow(mover, motion->main_layer, MN_BORROWER_NONE);
    mn_mover_start(mover, motion->main_layer, walking, -1, true);
}

typedef struct walk_wish {
    float speed, angle; /* The angle is still to be turned. */
    float room;         /* Metres that it may go straight on. */
} walk_wish;

/* The rate from which a gap can still be closed without passing it. */
static float walk_closing_rate(float gap, float braking) { return mn_min(sqrtf(braking * gap), gap / WALK_SETTLE); }

static float walk_acceleration(const mn_mover *mover) {
    return mover->motion->locomotion.acceleration * mover->fit.scale;
}

/* It slows down for a sharp turn, and so walks round a tight curve. */
static float walk_speed_for_turn(const mn_mover *mover, float speed, float angle) {
    return mn_lerp(speed, mn_min(speed, 0.35f * mn_mover_pace(mover)), mn_saturate(fabsf(angle) / (MN_PIF / 2)));
}

static walk_wish walk_wish_to_reach(const mn_mover *mover, mn_order *order) {
    mien_vec3 away = mn_sub(order->goal.position, mover->place.position);
    float distance = sqrtf(away.x * away.x + away.z * away.z), near = 0.01f * mn_mover_pace(mover);
    float angle = mn_wrap_angle(mn_atan2f(away.x, away.z) - mover->place.yaw);
    /* It does not turn round for the last few centimetres, nor set out again unless it is pushed well away. */
    order->there = distance < (order->there ? 40.0f : fabsf(angle) > 1 ? 5.0f : 1.0f) * near;
    if (order->there) {
        bool faces = order->kind == MN_ORDER_REACH_AND_FACE;
        return (walk_wish){0, faces ? mn_wrap_angle(order->goal.yaw - mover->place.yaw) : 0, 0};
    }
    /* Any faster, and the goal would be inside its turning circle. */
    float circling = 0.35f * mover->motion->locomotion.turn_rate * distance / mn_clamp(fabsf(angle), 0.01f, 1);
    float speed = mn_min(walk_speed_for_turn(mover, order->speed, angle), circling);
    return (walk_wish){mn_min(speed, walk_closing_rate(distance, walk_acceleration(mover))), angle, distance};
}

static walk_wish walk_decide(mn_mover *mover) {
    mn_walk *walk = &mover->state->walk;
    mn_order *order = walk->approach.kind ? &walk->approach : &walk->order;
    bool paused = !walk_has_the_layer(mover) || (mover->state->use.activity && order == &walk->order);
    if (order->kind == MN_ORDER_NONE || paused) return (walk_wish){0};
    if (order->kind == MN_ORDER_VELOCITY) {
        float angle = mn_wrap_angle(order->goal.yaw - mover->place.yaw);
        return (walk_wish){walk_speed_for_turn(mover, order->speed, angle), angle, 1e20f};
    }
    walk_wish wish = walk_wish_to_reach(mover, order);
    if (!order->there || fabsf(wish.angle) > mn_radians(0.5) || walk->speed > 0.2f * mn_mover_pace(mover)) return wish;
    if (order == &walk->order) mn_mover_report(mover, MIEN_EVENT_WALK, MIEN_EDGE_END, 0, 0, 0);
    *order = (mn_order){0};
    return (walk_wish){0};
}

/* A rate that is all but there is put there, so that it comes to rest. */
static float walk_ramp(float *rate, float wanted, float most) {
    if (fabsf(wanted - *rate) < 1e-4f * most) *rate = wanted;
    return mn_clamp((wanted - *rate) / (float)WALK_TICK, -most, most);
}

double mn_walk_steer(mn_mover *mover) {
    mn_walk *walk = &mover->state->walk;
    const mn_locomotion *locomotion = &mover->motion->locomotion;
    if (walk->tick_left > 0) return walk->tick_left;
    if (walk->ticks >= WALK_MAX_TICKS) {
        walk->speed = walk->acceleration = walk->turn = walk->turn_acceleration = 0;
        walk->weighed = 0;
        return MN_NEVER;
    }
    walk_wish wish = walk_decide(mover);
    if (fabsf(wish.angle) < 1e-5f) wish.angle = 0;
    float old_speed = walk->speed, old_turn = walk->turn;
    float swing = locomotion->turn_rate / WALK_TURN_RAMP;
    float turn = mn_min(locomotion->turn_rate, walk_closing_rate(fabsf(wish.angle), swing));
    walk->acceleration =
        walk_ramp(&walk->speed, mn_min(wish.speed, mn_mover_top_speed(mover)), walk_acceleration(mover));
    walk->turn_acceleration = walk_ramp(&walk->turn, wish.angle < 0 ? -turn : turn, swing);
    if (walk->acceleration != 0 || walk->turn_acceleration != 0 || walk->speed != old_speed || walk->turn != old_turn)
        walk->weighed = 0;
    bool resting = wish.speed == 0 && wish.angle == 0 && walk->speed == 0 && walk->turn == 0;
    if (resting) return MN_NEVER;

    walk->tick_left = WALK_TICK;
    if (++walk->ticks % WALK_ROUND_TICKS == 0 && fabsf(wish.angle) < 0.01f && walk->speed > 0) {
        double stride = mn_sooner(0.9 * (double)(wish.room / walk->speed), mover->step->seconds - mover->after);
        walk->tick_left = mn_sooner(floor(stride / WALK_TICK), 1e7) * WALK_TICK + WALK_TICK;
        walk->acceleration = walk->turn = walk->turn_acceleration = 0;
        walk->weighed = 0;
    }
    return walk->tick_left;
}

/* The run's weight at which the blend of two gaits, each lap of which takes the blended time, has this speed. */
static float walk_run_weight(const mn_blend_member *gaits, float speed) {
    float laps[2];
    for (int i = 0; i < 2; i++)
        laps[i] =
            (float)(gaits[i].clip->end - gaits[i].clip->start) / (float)(gaits[i].mark_count ? gaits[i].mark_count : 1);
    float over = (speed - gaits[0].x) * laps[0];
    return over / (over + (gaits[1].x - speed) * laps[1]);
}

/* Below the walk's speed its strides shorten; above the last gait's, that plays faster. Returns the rate of play. */
static float walk_weigh_gaits(const mn_locomotion *locomotion, const mn_blend_member *gaits, float speed,
                              float *weights) {
    uint32_t last = locomotion->gait_count - 1;
    if (speed >= gaits[last].x) {
        weights[last] = 1;
        return speed / gaits[last].x;
    }
    if (speed > gaits[0].x) {
        weights[1] = walk_run_weight(gaits, speed);
        weights[0] = 1 - weights[1];
    } else {
        weights[0] = speed / gaits[0].x;
        weights[locomotion->idle] = 1 - weights[0];
    }
    return 1;
}

/* What is standing of the blend turns instead; with no clip for that, it takes small steps. */
static float walk_weigh_turn(const mn_locomotion *locomotion, float turn, float *weights) {
    int side = turn < 0;
    float share = mn_saturate(fabsf(turn) / locomotion->turn_speeds[side]), *idle = &weights[locomotion->idle];
    if (locomotion->turns[side] >= 0) {
        weights[locomotion->turns[side]] = *idle * share;
        *idle -= *idle * share;
        return 1;
    }
    float real = weights[0], stepping = 0.6f * share;
    if (*idle <= 0 || stepping <= real) return 1;
    weights[0] = stepping;
    *idle = 1 - stepping;
    return real / stepping;
}

void mn_walk_weigh(mn_mover *mover, double seconds) {
    mn_walk *walk = &mover->state->walk;
    const mn_motion *motion = mover->motion;
    const mn_blend *blend = walk_blend(mover);
    float *weights = mn_mover_weights(mover, blend);
    for (uint32_t i = 0; i < blend->count; i++) weights[i] = 0;
    float speed = mn_max(walk->speed + walk->acceleration * (float)seconds, 0) / mover->fit.scale;
    float rate = walk_weigh_gaits(&motion->locomotion, blend->members, speed, weights);
    walk->stride = walk_weigh_turn(&motion->locomotion, walk->turn + walk->turn_acceleration * (float)seconds, weights);
    mn_track *track = mn_layer_current(&mover->layers[motion->main_layer]);
    if (track->source == motion->locomotion.source) track->head.speed = rate;
    walk->weighed = walk->acceleration == 0 && walk->turn_acceleration == 0;
}

float mn_walk_advance(mn_mover *mover, double seconds) {
    mn_walk *walk = &mover->state->walk;
    float turned = (walk->turn + walk->turn_acceleration * (float)seconds / 2) * (float)seconds;
    walk->speed = mn_max(walk->speed + walk->acceleration * (float)seconds, 0);
    walk->turn += walk->turn_acceleration * (float)seconds;
    walk->tick_left = walk->tick_left - seconds > MN_INSTANT ? walk->tick_left - seconds : 0;
    if (walk->tick_left == 0) walk->acceleration = walk->turn_acceleration = 0;
    return walk_has_the_layer(mover) ? turned : 0;
}

static bool walk_ground_height(const mn_mover *mover, mien_vec3 at, float run, float *height) {
    float size = mover->motion->height * mover->fit.scale;
    mien_vec3 from = {at.x, at.y + 0.3f * size + run, at.z}, to = {at.x, at.y - 10 * size - run, at.z};
    const mien_collision *collision = mover->step->collision;
    mien_hit hit;
    if (!collision->ray(collision->user, &from, &to, &hit) || !mn_sane((double)hit.point.y)) return false;
    *height = hit.point.y;
    return true;
}

static float walk_drop(mn_mover *mover) {
    mn_use *use = &mover->state->use;
    float ground = use->floor, seconds = (float)mover->step->seconds;
    walk_ground_height(mover, mover->place.position, 0, &ground);
    float gain = 9.81f * seconds, most = (use->drop_speed + gain / 2) * seconds, gap = ground - mover->place.position.y;
    /* The clip that was cut short may still lift it as it fades. */
    use->dropping = fabsf(gap) > most || mover->layers[mover->motion->main_layer].count > 1;
    use->drop_speed = use->dropping ? use->drop_speed + gain : 0;
    return mn_clamp(gap, -most, most);
}

/* Walking, it keeps to the ground. Any other travel, such as a jump, keeps its height above it. */
static float walk_climb(mn_mover *mover) {
    mien_vec3 moved = mover->moved.position, here = mover->place.position;
    float run = sqrtf(moved.x * moved.x + moved.z * moved.z), ground, before;
    if (run == 0 || !walk_ground_height(mover, here, run, &ground)) return 0;
    if (mover->state->walk.speed > 0 && walk_has_the_layer(mover)) {
        float most = 2 * run + mover->motion->height * mover->fit.scale * (float)mover->step->seconds;
        return mn_clamp(ground - here.y, -most, most);
    }
    return walk_ground_height(mover, mn_sub(here, moved), 0, &before) ? ground - before : 0;
}

void mn_walk_follow_ground(mn_mover *mover) {
    float rise = mover->state->use.dropping ? walk_drop(mover) : walk_climb(mover);
    mover->moved.position.y += rise;
    mover->place.position.y += rise;
}
