/* Steers toward a velocity or a place, as a controller of playback. It decides on fixed ticks, so that the frame rate
 * does not matter: each tick picks a wished speed and heading, and sets the accelerations that approach them. Between
 * two ticks, speed and turn change linearly. The speed only weighs the gaits (playable_gaits.c), whose own root motion
 * does the moving, so the feet do not slide. Arrival brakes along v = sqrt(a d), half the deceleration that it has. */
#include "features/locomotion/walk.h"

#include "base/lanes.h"

/* The last of a distance or an angle is closed over this many seconds: the quickest that does not overshoot. */
#define WALK_SETTLE 0.1f
#define WALK_TURN_RAMP 0.15f /* Seconds from no turn to the fastest. */
#define WALK_FASTEST 4.0f    /* Times the speed of its fastest gait. */

/* In a very long step, it strides straight on after each round of ticks, and stops steering after the last. */
enum { WALK_ROUND_TICKS = 512, WALK_MAX_TICKS = 16 * WALK_ROUND_TICKS };

static const mn_blend *walk_blend(const mn_player *player) { return &mn_actor_locomotion(player->actor)->blend; }

float mn_walk_pace(const mn_player *player) { return walk_blend(player)->members[0].x * player->fit.scale; }

float mn_walk_own_pace(const mn_player *player) {
    const mn_locomotion *locomotion = mn_actor_sets(player->actor)->items;
    return mn_walk_pace(player) * (locomotion->manner ? locomotion->manner(player->actor).pace : 1);
}

float mn_walk_top_speed(const mn_player *player) {
    return WALK_FASTEST * walk_blend(player)->members[mn_actor_locomotion(player->actor)->gait_count - 1].x *
           player->fit.scale;
}

bool mn_walk_is_playing(const mn_player *player) { return mn_walk_set_of(player, mn_walk_track(player)) != NULL; }

bool mn_walk_has_the_layer(const mn_player *player) { return !player->limp && mn_walk_is_playing(player); }

/* Once a step has begun, it stays awake until the end of that step. */
void mn_walk_wake(mn_player *player) {
    bool active = mn_walk_is_active(mn_actor_walk(player->actor));
    if (active || !player->step) mn_player_wake(player, mn_actor_locomotion(player->actor)->controller, active);
}

static mn_track walk_track(const mn_player *player) {
    return mn_playback_track(player->playback, mn_actor_locomotion(player->actor)->source, -1, 1, MIEN_REPEAT_LOOP);
}

void mn_walk_approach(mn_player *player, mn_order approach) {
    uint32_t layer = player->playback->main_layer;
    mn_actor_walk(player->actor)->approach = approach;
    mn_actor_walk(player->actor)->guide.lost = 0;
    mn_walk_wake(player);
    if (approach.kind == MN_ORDER_NONE) return;
    MN_ASSERT(player->layers[layer].owner >= MN_LAYER_CONTROLLED);
    mn_player_start(player, layer, walk_track(player), -1, true);
}

void mn_walk_order(mn_player *player, mn_order order) {
    const mn_playback *playback = player->playback;
    mn_actor_walk(player->actor)->order = order;
    mn_actor_walk(player->actor)->own_pace = 0;
    mn_actor_walk(player->actor)->guide.target = (mn_thing){0};
    mn_walk_wake(player);
    mn_layer *layer = &player->layers[playback->main_layer];
    if (order.kind == MN_ORDER_NONE || mn_layer_follows_graph(layer)) return;
    mn_track walking = walk_track(player);
    if (layer->owner && !mn_walk_set_of(player, &layer->resume)) layer->resume = walking;
    if (layer->owner || mn_walk_is_playing(player)) return;
    mn_player_take_layer(player, playback->main_layer, MN_LAYER_FREE);
    mn_player_start(player, playback->main_layer, walking, -1, true);
}

/* The rate from which a gap can still be closed without passing it. */
static float walk_closing_rate(float gap, float braking) { return mn_min(sqrtf(braking * gap), gap / WALK_SETTLE); }

float mn_walk_acceleration(const mn_player *player) {
    return mn_actor_locomotion(player->actor)->acceleration * player->fit.scale;
}

/* It slows down for a sharp turn, and so walks round a tight curve. */
static float walk_speed_for_turn(const mn_player *player, float speed, float angle) {
    if (mn_actor_walk(player->actor)->strafe.on) return speed;
    return mn_lerp(speed, mn_min(speed, 0.35f * mn_walk_pace(player)), mn_saturate(fabsf(angle) / (MN_PIF / 2)));
}

static mn_wish walk_wish_to_reach(const mn_player *player, mn_order *order) {
    mien_vec3 away = mn_sub(order->goal.position, player->place.position);
    float distance = sqrtf(away.x * away.x + away.z * away.z), near = 0.01f * mn_walk_pace(player);
    float angle = mn_wrap_angle(mn_atan2f(away.x, away.z) - player->place.yaw);
    bool strafes = mn_actor_walk(player->actor)->strafe.on;
    /* It does not turn round for the last few centimetres, nor set out again unless it is pushed well away. */
    order->there = distance < (order->there ? 40.0f : fabsf(angle) > 1 && !strafes ? 5.0f : 1.0f) * near;
    if (order->there) {
        bool faces = order->kind == MN_ORDER_REACH_AND_FACE && !mn_walk_holds_facing(mn_actor_walk(player->actor));
        return (mn_wish){0, faces ? mn_wrap_angle(order->goal.yaw - player->place.yaw) : 0, 0};
    }
    /* Any faster, and the goal would be inside its turning circle. */
    float circling =
        0.35f * mn_actor_locomotion(player->actor)->turn_rate * distance / mn_clamp(fabsf(angle), 0.01f, 1);
    float speed = strafes ? order->speed : mn_min(walk_speed_for_turn(player, order->speed, angle), circling);
    return (mn_wish){mn_min(speed, walk_closing_rate(distance, mn_walk_acceleration(player))), angle, distance};
}

static mn_wish walk_decide(mn_player *player) {
    mn_walk *walk = mn_actor_walk(player->actor);
    mn_order *order = mn_walk_current_order(walk);
    bool owned = player->layers[player->playback->main_layer].owner >= MN_LAYER_CONTROLLED;
    bool paused = !mn_walk_steers(player) || (owned && order == &walk->order);
    const mn_guide *guide = &walk->guide;
    if (guide->kind && guide->kind != MN_GUIDE_FINISH && order->kind != MN_ORDER_VELOCITY && !paused) {
        if (guide->kind == MN_GUIDE_WAIT) return (mn_wish){0};
        return (mn_wish){guide->speed, mn_wrap_angle(guide->yaw - player->place.yaw), 0};
    }
    if (order->kind == MN_ORDER_NONE || paused) return (mn_wish){0};
    if (order->kind == MN_ORDER_VELOCITY) {
        float angle = mn_wrap_angle(order->goal.yaw - player->place.yaw);
        return (mn_wish){walk_speed_for_turn(player, order->speed, angle), angle, 1e20f};
    }
    mn_wish wish = walk_wish_to_reach(player, order);
    if (guide->kind) wish.speed = mn_min(wish.speed, guide->speed);
    if (mn_manoeuvre_drives(player) || walk->flight.airborne) return wish;
    if (!order->there || fabsf(wish.angle) > mn_radians(0.5) || walk->speed > 0.2f * mn_walk_pace(player)) return wish;
    if (order == &walk->order)
        mn_emit(player->step, player->after, MIEN_EVENT_WALK, MIEN_EDGE_END, "arrive", 0, 0);
    else
        player->unsettled = true; /* The owner of the layer goes on from here. */
    *order = (mn_order){0};
    return (mn_wish){0};
}

/* A rate that is all but there is put there, so that it comes to rest. */
static float walk_ramp(float *rate, float wanted, float most) {
    if (fabsf(wanted - *rate) < 1e-4f * most) *rate = wanted;
    return mn_clamp((wanted - *rate) / (float)MN_WALK_TICK, -most, most);
}

/* A speed that was set is kept: only the steps that make it up change. */
static void walk_take_manner(const mn_player *player, mn_gait_manner manner) {
    mn_walk *walk = mn_actor_walk(player->actor);
    if (walk->own_pace && walk->order.kind) walk->order.speed = manner.pace * mn_walk_pace(player);
    if (fabsf(manner.cadence - 1 - walk->haste) < 0.01f) return;
    walk->haste = mn_approach(walk->haste, manner.cadence - 1, (float)MN_WALK_TICK);
    walk->weighed = 0;
}

/* Returns the seconds until the next tick. */
MN_NEVER_INLINE double walk_tick(mn_player *player, mn_walk *walk) {
    const mn_locomotion *locomotion = mn_actor_locomotion(player->actor);
    if (!mn_walk_is_active(walk)) return MN_NEVER;
    if (walk->ticks >= WALK_MAX_TICKS) {
        walk->speed = walk->acceleration = walk->turn = walk->turn_acceleration = 0;
        walk->strafe.velocity = walk->strafe.acceleration = mn_vec3(0, 0, 0);
        walk->weighed = 0;
        return MN_NEVER;
    }
    const mn_locomotion *first = locomotion->all->items;
    if (first->manner) walk_take_manner(player, first->manner(player->actor));
    if (mn_walk_holds_facing(walk) && !walk->strafe.on) mn_strafe_begin(player);
    mn_wish wish = walk_decide(player);
    wish.speed = mn_min(wish.speed, mn_walk_top_speed(player));
    if (walk->strafe.on || locomotion->all->air)
        walk->flight.wished = mn_turn(player->place.yaw + wish.angle, mn_vec3(0, 0, wish.speed));
    bool steady = !walk->strafe.on || mn_strafe_steer(player, &wish);
    walk->to_turn = wish.angle;
    if (locomotion->manoeuvre_count && mn_manoeuvre_steer(player, &wish)) {
        walk->ticks++;
        return walk->tick_left = MN_WALK_TICK;
    }
    steady = steady && walk->overrun == 0 && !walk->manoeuvre.which && !walk->fading.which;
    if (fabsf(wish.angle) < 1e-5f) wish.angle = 0;
    float old_speed = walk->speed, old_turn = walk->turn;
    float swing = locomotion->turn_rate / WALK_TURN_RAMP;
    float turn = mn_min(locomotion->turn_rate, walk_closing_rate(fabsf(wish.angle), swing));
    if (!walk->strafe.on) walk->acceleration = walk_ramp(&walk->speed, wish.speed, mn_walk_acceleration(player));
    walk->turn_acceleration = walk_ramp(&walk->turn, wish.angle < 0 ? -turn : turn, swing);
    if (walk->acceleration != 0 || walk->turn_acceleration != 0 || walk->speed != old_speed || walk->turn != old_turn)
        walk->weighed = 0;
    bool resting = wish.speed == 0 && wish.angle == 0 && walk->speed == 0 && walk->turn == 0;
    if (resting && steady) return MN_NEVER;

    walk->tick_left = MN_WALK_TICK;
    if (++walk->ticks % WALK_ROUND_TICKS == 0 && fabsf(wish.angle) < 0.01f && walk->speed > 0 && steady &&
        walk->facing.kind != MN_HEADING_POINT) {
        double stride = mn_sooner(0.9 * (double)(wish.room / walk->speed), player->step->seconds - player->after);
        walk->tick_left = mn_sooner(floor(stride / MN_WALK_TICK), 1e7) * MN_WALK_TICK + MN_WALK_TICK;
        walk->acceleration = walk->turn = walk->turn_acceleration = 0;
        walk->weighed = 0;
    }
    return walk->tick_left;
}

static double walk_steer(mn_player *player) {
    mn_walk *walk = mn_actor_walk(player->actor);
    if (!walk->weighed) mn_walk_take_up(player);
    return walk->tick_left > 0 ? walk->tick_left : walk_tick(player, walk);
}

static void walk_advance(mn_player *player, double seconds, mn_root_control *root) {
    mn_walk *walk = mn_actor_walk(player->actor);
    if (walk->coast.x != 0 || walk->coast.z != 0) mn_walk_coast(player, seconds, root);
    if (walk->strafe.on) mn_strafe_advance(player, seconds, root);
    if (!walk->weighed) mn_walk_weigh(player, seconds / 2);
    if (walk->manoeuvre.which || walk->fading.which) mn_manoeuvre_advance(player, seconds, root);
    float turned = (walk->turn + walk->turn_acceleration * (float)seconds / 2) * (float)seconds;
    walk->speed = mn_max(walk->speed + walk->acceleration * (float)seconds, 0);
    if (walk->overrun > 0) walk->overrun = mn_max(walk->overrun - mn_walk_acceleration(player) * (float)seconds, 0);
    walk->turn += walk->turn_acceleration * (float)seconds;
    walk->tick_left = walk->tick_left - seconds > MN_INSTANT ? walk->tick_left - seconds : 0;
    if (walk->tick_left == 0) walk->acceleration = walk->turn_acceleration = 0;
    if (turned != 0 && mn_walk_steers(player)) root->turn += turned;
    if (root->placed) root->place.yaw += root->turn;
}

static void walk_end_step(mn_player *player) {
    mn_walk *walk = mn_actor_walk(player->actor);
    if (!walk->weighed) mn_walk_take_up(player); /* A set may have begun just as the step ends. */
    if (!walk->weighed) mn_walk_weigh(player, 0);
    if (walk->speed > 0 && player->grounding != MN_GROUNDING_NONE && mn_walk_has_the_layer(player))
        player->grounding = MN_GROUNDING_STICK;
    walk->ticks = 0;
    if (!mn_walk_is_active(walk)) mn_player_wake(player, mn_actor_locomotion(player->actor)->controller, false);
}

/* A new track of the gaits has yet to be given their rate of play. */
static void walk_track_started(mn_player *player) {
    mn_actor_walk(player->actor)->weighed = 0;
    mn_walk_note_momentum(player);
}

static bool walk_needs_layer(const mn_player *player, uint32_t layer) {
    return layer == player->playback->main_layer && mn_actor_walk(player->actor)->order.kind;
}

const mn_controller mn_walk_controller = {.steer = walk_steer,
                                          .advance = walk_advance,
                                          .end_step = walk_end_step,
                                          .track_started = walk_track_started,
                                          .needs_layer = walk_needs_layer};
