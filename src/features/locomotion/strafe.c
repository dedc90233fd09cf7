/* Facing apart from velocity. While a heading is held, the velocity is steered as a vector and moves the actor itself.
 * The gaits then only show it: those on either side of its bearing are blended, or else the nearest is taken, played
 * backward if that is nearer. What is left of the angle is the warp, which turns the hips (bearing.c) and the strides
 * (the feet animator). */
#include "core/do.h"
#include "features/locomotion/walk.h"

#define STRAFE_WIDEST_BLEND 1.92f /* Radians between two directions, past which their blend would shuffle. */
#define STRAFE_FADE 0.2f          /* Seconds from one direction to another. */
#define STRAFE_WARP_RATE 8.0f     /* Radians a second. */
/* Radians by which playing backward must be nearer to begin, and to go on. Straight sideways is forward play. */
#define STRAFE_TO_REVERSE 0.44f
#define STRAFE_STAY_REVERSED 0.09f

void mn_walk_face(const mn_actor *actor, mn_heading facing) {
    mn_player player = mn_actor_player(actor);
    mn_actor_walk(actor)->facing = facing;
    if (facing.target.actor || facing.target.prop)
        ((mn_walk_shared *)actor->world->shared[MN_FEATURE_LOCOMOTION])->faces_things = true;
    mn_walk_wake(&player);
}

/* An actor's think may not read another's place, so they are fetched beforehand. One that is gone is let go. */
void mn_facing_follow_targets(mien_world *world, double seconds) {
    (void)seconds;
    mn_walk_shared *shared = world->shared[MN_FEATURE_LOCOMOTION];
    if (!shared->faces_things) return;
    shared->faces_things = false;
    MN_EACH_ACTOR(actor, world) {
        mn_heading *facing = mn_actor_walks(actor) ? &mn_actor_walk(actor)->facing : NULL;
        if (!facing || !(facing->target.actor || facing->target.prop)) continue;
        if (mn_thing_place(world, facing->target, &facing->at))
            shared->faces_things = true;
        else
            *facing = (mn_heading){0};
    }
}

void mn_strafe_begin(mn_player *player) {
    mn_walk *walk = mn_actor_walk(player->actor);
    mien_vec3 velocity = mn_turn(player->place.yaw, mn_vec3(0, 0, walk->speed));
    walk->strafe = (mn_strafe){.velocity = velocity, .shares = {1}, .wanted = {1}, .on = true};
    walk->acceleration = 0;
}

mien_vec3 mn_strafe_mean_way(const mn_locomotion *set, const float *shares) {
    mien_vec3 sum = {0, 0, 0};
    for (uint32_t i = 0; i < set->direction_count; i++)
        if (shares[i] > 0) sum = mn_add(sum, mn_turn(set->directions[i].bearing, mn_vec3(0, 0, shares[i])));
    return sum;
}

/* The shares for a bearing. Returns the angle by which they miss it. `held` favours the direction that it has. */
static float strafe_share_out(const mn_locomotion *set, float bearing, const float *held, float *shares) {
    uint32_t sides[2] = {0, 0};
    float gaps[2] = {10, 10};
    for (uint32_t i = 0; i < MN_MOST_DIRECTIONS; i++) shares[i] = 0;
    for (uint32_t i = 0; i < set->direction_count; i++) {
        float left = mn_wrap_angle(set->directions[i].bearing - bearing);
        if (left < 0) left += 2 * MN_PIF;
        const float own[2] = {left, 2 * MN_PIF - left};
        for (int side = 0; side < 2; side++) {
            if (own[side] >= gaps[side]) continue;
            gaps[side] = own[side];
            sides[side] = i;
        }
    }
    if (gaps[0] + gaps[1] <= STRAFE_WIDEST_BLEND) {
        shares[sides[0]] = gaps[1] / (gaps[0] + gaps[1]);
        shares[sides[1]] = 1 - shares[sides[0]];
    } else {
        shares[sides[gaps[1] - 0.2f * held[sides[1]] < gaps[0] - 0.2f * held[sides[0]]]] = 1;
    }
    mien_vec3 way = mn_strafe_mean_way(set, shares);
    return mn_wrap_angle(bearing - mn_atan2f(way.x, way.z));
}

void mn_strafe_choose(mn_player *player, bool at_once) {
    mn_strafe *strafe = &mn_actor_walk(player->actor)->strafe;
    const mn_locomotion *set = mn_actor_locomotion(player->actor);
    mien_vec3 coming = mn_add_scaled(strafe->velocity, strafe->acceleration, (float)MN_WALK_TICK);
    strafe->wanted_warp = 0;
    if (mn_length(coming) < 1e-3f * mn_walk_pace(player)) return;
    float bearing = mn_wrap_angle(mn_atan2f(coming.x, coming.z) - player->place.yaw), shares[2][MN_MOST_DIRECTIONS];
    const float warps[2] = {strafe_share_out(set, bearing, strafe->wanted, shares[0]),
                            strafe_share_out(set, mn_wrap_angle(bearing + MN_PIF), strafe->wanted, shares[1])};
    strafe->reversed =
        fabsf(warps[0]) - fabsf(warps[1]) > (strafe->reversed ? STRAFE_STAY_REVERSED : STRAFE_TO_REVERSE);
    strafe->wanted_warp = warps[strafe->reversed];
    for (uint32_t i = 0; i < MN_MOST_DIRECTIONS; i++) {
        strafe->wanted[i] = shares[strafe->reversed][i];
        if (at_once) strafe->shares[i] = strafe->wanted[i];
    }
}

/* Once it is let go, it turns to the way that it is going. */
static float strafe_angle_to_turn(const mn_player *player, const mn_wish *wish) {
    const mn_walk *walk = mn_actor_walk(player->actor);
    if (!mn_walk_holds_facing(walk)) return wish->angle;
    if (!mn_walk_steers(player)) return 0;
    if (walk->facing.kind == MN_HEADING_YAW) return mn_wrap_angle(walk->facing.at.yaw - player->place.yaw);
    mien_vec3 away = mn_sub(walk->facing.at.position, player->place.position);
    float near = 0.02f * player->playback->height * player->fit.scale;
    if (away.x * away.x + away.z * away.z < near * near) return 0;
    return mn_wrap_angle(mn_atan2f(away.x, away.z) - player->place.yaw);
}

bool mn_strafe_steer(mn_player *player, mn_wish *wish) {
    mn_walk *walk = mn_actor_walk(player->actor);
    mn_strafe *strafe = &walk->strafe;
    float most = mn_walk_acceleration(player) * (float)MN_WALK_TICK;
    mien_vec3 change = mn_sub(walk->flight.wished, strafe->velocity);
    float gap = mn_length(change);
    if (gap < 1e-3f * most) strafe->velocity = walk->flight.wished;
    strafe->acceleration = mn_scale(change, gap < 1e-3f * most ? 0 : mn_min(most / gap, 1) / (float)MN_WALK_TICK);
    walk->speed = mn_length(strafe->velocity);
    mn_strafe_choose(player, walk->speed == 0);
    wish->angle = strafe_angle_to_turn(player, wish);

    bool steady =
        gap < 1e-3f * most && strafe->shown <= walk->speed && fabsf(strafe->warp - strafe->wanted_warp) < 1e-3f;
    bool forward = walk->speed == 0 || (strafe->shares[0] > 0.98f && !strafe->reversed);
    if (!mn_walk_holds_facing(walk) && forward && strafe->shown <= walk->speed * 1.001f &&
        fabsf(strafe->warp) + fabsf(strafe->wanted_warp) < 0.03f) {
        *strafe = (mn_strafe){0};
        walk->weighed = 0;
    }
    return steady;
}

void mn_strafe_advance(mn_player *player, double seconds, mn_root_control *root) {
    mn_walk *walk = mn_actor_walk(player->actor);
    mn_strafe *strafe = &walk->strafe;
    mien_vec3 mean = mn_add_scaled(strafe->velocity, strafe->acceleration, (float)seconds / 2);
    strafe->velocity = mn_add_scaled(strafe->velocity, strafe->acceleration, (float)seconds);
    if (walk->tick_left - seconds <= MN_INSTANT) strafe->acceleration = mn_vec3(0, 0, 0);
    walk->speed = mn_length(strafe->velocity);
    walk->weighed = 0;
    float slowing = mn_max(strafe->shown, mn_walk_pace(player)) * (float)seconds / STRAFE_FADE;
    strafe->shown = mn_max(walk->speed, strafe->shown - slowing);

    float furthest = 0, most = (float)seconds / STRAFE_FADE;
    for (uint32_t i = 0; i < MN_MOST_DIRECTIONS; i++)
        furthest = mn_max(furthest, fabsf(strafe->wanted[i] - strafe->shares[i]));
    for (uint32_t i = 0; i < MN_MOST_DIRECTIONS; i++)
        strafe->shares[i] =
            furthest > most ? mn_lerp(strafe->shares[i], strafe->wanted[i], most / furthest) : strafe->wanted[i];
    strafe->warp = mn_approach(strafe->warp, strafe->wanted_warp, STRAFE_WARP_RATE * (float)seconds);

    /* As the gaits' own root motion would, its travel fades with them. */
    const mn_layer *layer = &player->layers[player->playback->main_layer];
    float weights[MN_LAYER_TRACKS], share = 0;
    mn_layer_weights_after(layer, seconds / 2, weights);
    for (uint32_t i = 0; i < layer->count; i++) share += mn_walk_set_of(player, &layer->tracks[i]) ? weights[i] : 0;
    if (!player->state->pinned) root->slide = mn_add_scaled(root->slide, mean, share * (float)seconds);
}
