/* Jumps, falls and landings, as a controller of playback. On the ground it looks underfoot on fixed ticks of the
 * world's clock, and is in the air once the ground is more than a step down. In the air it follows a parabola exactly,
 * whatever its clips do, and the moment of landing is solved for. So neither depends on the frame rate. */
#include "features/locomotion/walk.h"

#define AIR_TICKS 60.0    /* In a second. */
#define AIR_FASTEST 55.0f /* Metres a second, falling. */
#define AIR_GLIMPSE 0.12f /* Seconds of falling before the clips show it. */

enum { AIR_MOST_TICKS = 8192 }; /* In one step, past which it stays at its height. */

static float air_gravity(const mn_player *player) {
    bool terminal = mn_actor_walk(player->actor)->flight.velocity.y <= -AIR_FASTEST;
    return terminal ? 0 : -player->actor->world->desc.gravity.y;
}

/* Physics, a prop or a warp has the actor. */
static bool air_is_held(const mn_player *player) {
    const mn_layer *layer = &player->layers[player->playback->main_layer];
    bool on_prop = layer->owner >= MN_LAYER_CONTROLLED && !mn_actor_walk(player->actor)->approach.kind;
    return player->limp || player->state->pinned || on_prop;
}

/* A clip whose own root motion has it off the ground, as in a hop or a vault. */
static bool air_is_lifted(const mn_player *player) {
    const mn_clip *clip = mn_player_clip(player, player->playback->main_layer);
    const mn_playhead *head = &mn_walk_track(player)->head;
    if (!clip || clip->root.count < 2 || mn_playhead_remaining(clip, head) <= 0) return false;
    return mn_polyline_travel(&clip->root, clip->start, head->time).position.y > 1e-3f * player->playback->height;
}

static void air_take_off(mn_player *player, float rise) {
    mn_flight *flight = &mn_actor_walk(player->actor)->flight;
    if (!flight->airborne) {
        flight->velocity = mn_walk_velocity(player);
        flight->aloft = 0;
        flight->untold = true;
    }
    flight->velocity.y = rise;
    flight->airborne = true;
    flight->jumped = rise > 0;
    if (flight->jumped && !mn_manoeuvre_show(player, MN_MANOEUVRE_JUMP)) mn_manoeuvre_show(player, MN_MANOEUVRE_FALL);
    if (mn_manoeuvre_drives(player)) mn_manoeuvre_show(player, MN_MANOEUVRE_FALL);
}

mien_result mn_air_jump(mn_player *player, float height) {
    const mn_air *air = mn_actor_sets(player->actor)->air;
    const mn_flight *flight = &mn_actor_walk(player->actor)->flight;
    if (air_is_held(player) || (flight->airborne && (flight->jumped || flight->aloft > air->grace)))
        return MIEN_ERROR_REFUSED;
    float gravity = -player->actor->world->desc.gravity.y;
    if (height == 0) height = air->jump_height * player->fit.scale;
    air_take_off(player, sqrtf(2 * (gravity > 0 ? gravity : 9.81f) * height));
    return MIEN_OK;
}

static void air_lift(mn_player *player, float by) {
    player->place.position.y += by;
    player->moved.position.y += by;
}

static void air_end_flight(mn_player *player, mien_edge edge) {
    mn_flight *flight = &mn_actor_walk(player->actor)->flight;
    mien_vec3 velocity = flight->velocity;
    bool hard = flight->jumped || flight->aloft >= AIR_GLIMPSE;
    mn_emit(player->step, player->after, MIEN_EVENT_AIR, edge, "land", 0, -(velocity.y + flight->floor.y));
    *flight = (mn_flight){.wished = flight->wished, .tick = flight->tick, .ticks = flight->ticks};
    if (edge != MIEN_EDGE_END) return;
    mn_walk_set_going(player, velocity);
    if (hard) mn_manoeuvre_show(player, MN_MANOEUVRE_LAND);
}

/* Keeps it on the ground, taking a stair over a few frames. False if there is none within a step. */
static bool air_follow_ground(mn_player *player) {
    mn_walk *walk = mn_actor_walk(player->actor);
    float ground, y = player->place.position.y, seconds = walk->flight.unfollowed;
    walk->flight.unfollowed = 0;
    if (!mn_player_ground_height(player, player->place.position, 0, &ground) ||
        y - ground > mn_actor_sets(player->actor)->air->step * player->fit.scale)
        return false;
    float most = (2 * mn_length(mn_walk_velocity(player)) + player->playback->height * player->fit.scale) * seconds;
    air_lift(player, mn_clamp(ground - y, -most, most));
    return true;
}

static void air_control(mn_player *player) {
    mn_walk *walk = mn_actor_walk(player->actor);
    mn_flight *flight = &walk->flight;
    mien_vec3 change = mn_sub(flight->wished, mn_vec3(flight->velocity.x, 0, flight->velocity.z));
    float most = mn_actor_sets(player->actor)->air->control * mn_walk_acceleration(player) / (float)AIR_TICKS;
    flight->velocity = mn_add_scaled(flight->velocity, change, most / mn_max(mn_length(change), most + 1e-12f));
    if (!flight->jumped && flight->aloft >= AIR_GLIMPSE && flight->aloft < AIR_GLIMPSE + 1 / (float)AIR_TICKS)
        mn_manoeuvre_show(player, MN_MANOEUVRE_FALL);
}

/* Seconds until its head meets a ceiling, if it will within `seconds`; else MN_NEVER. */
static double air_until_ceiling(const mn_player *player, float rise, float seconds) {
    float size = player->playback->height * player->fit.scale;
    mien_vec3 at = player->place.position, from = {at.x, at.y + size / 2, at.z};
    mien_vec3 to = {at.x, at.y + size + rise * seconds, at.z};
    mien_hit hit;
    const mien_collision *collision = player->step->collision;
    if (!collision->ray(collision->user, &from, &to, &hit) || !(hit.normal.y < 0)) return MN_NEVER;
    return (double)mn_max((hit.point.y - at.y - size) / rise, 0);
}

/* Flies on for `seconds` at most: returns the seconds until it hits something, having dealt with what it has hit. */
static double air_look_ahead(mn_player *player, double seconds) {
    mn_flight *flight = &mn_actor_walk(player->actor)->flight;
    mien_vec3 velocity = mn_walk_velocity(player), at = player->place.position;
    float gravity = air_gravity(player), span = (float)seconds, ground;
    if (velocity.y > 0) {
        double due = air_until_ceiling(player, velocity.y, span);
        if (due > 1e-4) seconds = mn_sooner(seconds, due);
        if (due <= 1e-4) flight->velocity.y = -flight->floor.y;
    }
    float drop = gravity * span * span / 2 - velocity.y * span;
    mien_vec3 ahead = {at.x + velocity.x * span, at.y, at.z + velocity.z * span};
    if (!mn_player_ground_height(player, ahead, 0, &ground) || at.y - drop > ground) return seconds;
    if (drop < 0) {
        air_lift(player, mn_max(ground + drop - at.y, 0)); /* It rises more slowly than the slope. */
        return seconds;
    }
    float gap = mn_max(at.y - ground, 0), impact = sqrtf(mn_max(velocity.y * velocity.y + 2 * gravity * gap, 0));
    float due = velocity.y > 0 ? (velocity.y + impact) / gravity : 2 * gap / mn_max(impact - velocity.y, 1e-6f);
    if (due > 1e-4f) return mn_sooner(seconds, (double)due);
    air_lift(player, -gap);
    air_end_flight(player, MIEN_EDGE_END);
    player->unsettled = true;
    return seconds;
}

/* What has happened between steps: the floor has carried it, or the host has stopped its rise or its fall. */
static void air_begin_step(mn_player *player) {
    mn_walk *walk = mn_actor_walk(player->actor);
    mn_flight *flight = &walk->flight;
    float seconds = (float)player->step->seconds, held = player->place.position.y - walk->expected.y;
    if (!flight->airborne || flight->untold) flight->floor = mn_scale(flight->ridden, 1 / seconds);
    if (flight->airborne && flight->untold) { /* It has had this step's ride already. */
        player->place.position = mn_sub(player->place.position, flight->ridden);
        player->moved.position = mn_sub(player->moved.position, flight->ridden);
    }
    flight->ridden = mn_vec3(0, 0, 0);
    float flown = flight->velocity.y * walk->last_seconds;
    if (flight->airborne && !flight->untold && held * flown < 0 && fabsf(held) > 0.5f * fabsf(flown) + 1e-3f)
        flight->velocity.y = 0;
}

static double air_steer(mn_player *player) {
    mn_flight *flight = &mn_actor_walk(player->actor)->flight;
    if (player->step->seconds == 0) return MN_NEVER;
    if (flight->ticks++ == 0) air_begin_step(player);
    if (flight->airborne && air_is_held(player)) air_end_flight(player, MIEN_EDGE_CANCELLED);
    if (flight->ticks >= AIR_MOST_TICKS) flight->ticks = AIR_MOST_TICKS;
    if (air_is_held(player) || flight->ticks == AIR_MOST_TICKS) return MN_NEVER;

    double now = (player->step->start + player->after) * AIR_TICKS, tick = floor(now + 1e-4);
    uint32_t number = (uint32_t)fmod(tick, 4e9) + 1;
    bool ticks = flight->tick != number;
    flight->tick = number;
    if (flight->airborne && ticks) air_control(player);
    if (!flight->airborne && ticks && !air_is_lifted(player) && !air_follow_ground(player)) air_take_off(player, 0);
    if (flight->untold) {
        mn_emit(player->step, player->after, MIEN_EVENT_AIR, MIEN_EDGE_START, flight->jumped ? "jump" : "fall", 0,
                flight->velocity.y);
        flight->untold = false;
        player->unsettled = true;
    }
    double due = (tick + 1 - now) / AIR_TICKS;
    return flight->airborne ? air_look_ahead(player, due) : due;
}

static void air_advance(mn_player *player, double seconds, mn_root_control *root) {
    mn_flight *flight = &mn_actor_walk(player->actor)->flight;
    if (!flight->airborne) {
        flight->unfollowed += (float)seconds;
        return;
    }
    float span = flight->ticks == AIR_MOST_TICKS ? 0 : (float)seconds, gain = air_gravity(player) * span;
    mien_vec3 mean = mn_sub(mn_walk_velocity(player), mn_vec3(0, gain / 2, 0));
    flight->velocity.y -= gain;
    flight->aloft += span;
    root->placed = true;
    root->place = (mien_place){mn_add_scaled(player->place.position, mean, span), player->place.yaw + root->turn};
}

static void air_end_step(mn_player *player) {
    mn_flight *flight = &mn_actor_walk(player->actor)->flight;
    bool ran_out = flight->ticks == AIR_MOST_TICKS;
    flight->ticks = 0;
    if (!flight->airborne && (air_is_held(player) || air_is_lifted(player) || ran_out)) {
        flight->unfollowed = 0;
        return;
    }
    if (!flight->airborne) air_follow_ground(player);
    player->grounding = MN_GROUNDING_NONE;
}

const mn_controller mn_air_controller = {.steer = air_steer, .advance = air_advance, .end_step = air_end_step};
