/* How the gaits take over from what moved the actor before them: with its momentum, and on the same foot. */
#include "features/locomotion/walk.h"

#define HANDOVER_GLANCE 0.05 /* Seconds of a clip over which its velocity is measured. */

/* In model space: the root's velocity just before the moment that is shown, or just after the clip's start. */
static void handover_add_clip(void *user, const mn_weighted_clip *shown) {
    const mn_clip *clip = shown->clip;
    double from = mn_clip_clamp(clip, shown->time - HANDOVER_GLANCE), to = mn_clip_clamp(clip, from + HANDOVER_GLANCE);
    mien_vec3 *sum = user;
    if (clip->root.count > 1 && to > from)
        *sum =
            mn_add_scaled(*sum, mn_polyline_travel(&clip->root, from, to).position, shown->weight / (float)(to - from));
}

/* `coasts`: a clip that has ended counts as still going. */
static mien_vec3 handover_track_velocity(const mn_player *player, bool coasts) {
    const mn_track *track = mn_walk_track(player);
    const mn_playable *playable = mn_playback_playable(player->playback, track->source);
    mien_vec3 sum = {0, 0, 0};
    bool ended = playable->clip && mn_playhead_remaining(playable->clip, &track->head) <= 0;
    if (player->limp || !playable->kind->each_clip || (ended && !coasts)) return sum;
    playable->kind->each_clip(player, playable, track, 0, 1, handover_add_clip, &sum);
    return mn_turn(player->place.yaw + player->fit.facing, mn_scale(sum, track->head.speed * player->fit.scale));
}

mien_vec3 mn_walk_velocity(const mn_player *player) {
    const mn_walk *walk = mn_actor_walk(player->actor);
    if (walk->flight.airborne) return mn_add(walk->flight.velocity, walk->flight.floor);
    if (!mn_walk_has_the_layer(player)) return handover_track_velocity(player, false);
    return walk->strafe.on ? walk->strafe.velocity : mn_turn(player->place.yaw, mn_vec3(0, 0, walk->speed));
}

void mn_walk_note_momentum(mn_player *player) {
    mn_walk *walk = mn_actor_walk(player->actor);
    if (mn_actor_sets(player->actor)->count > 1) {
        const mn_locomotion *set = mn_walk_set_of(player, mn_walk_track(player));
        walk->lap = set ? 1 + mn_locomotion_lap(set, mn_walk_track(player)->phase) : 0;
        mn_player_wake(player, mn_actor_locomotion(player->actor)->controller, true);
    }
    if (mn_walk_is_playing(player) || walk->flight.airborne) return;
    /* Inside a step, a clip gives way at the very moment that it ends. */
    walk->momentum = handover_track_velocity(player, player->step != NULL);
    if (walk->last_seconds > 0 && !player->limp)
        walk->momentum = mn_add_scaled(walk->momentum, mn_sub(player->actor->state->place.position, walk->expected),
                                       1 / walk->last_seconds);
    walk->momentum.y = 0;
    walk->coast = mn_sub(walk->momentum, handover_track_velocity(player, false));
    walk->coast.y = 0;
    if (!mn_walk_current_order(walk)->kind) walk->momentum = walk->coast = mn_vec3(0, 0, 0);
}

void mn_walk_set_going(mn_player *player, mien_vec3 velocity) {
    mn_walk *walk = mn_actor_walk(player->actor);
    velocity.y = 0;
    float speed = walk->strafe.on ? mn_length(velocity) : mn_turn(-player->place.yaw, velocity).z;
    walk->speed = mn_clamp(speed, 0, mn_walk_top_speed(player));
    if (walk->strafe.on) walk->strafe.velocity = mn_scale(velocity, speed > 0 ? walk->speed / speed : 0);
    walk->strafe.acceleration = mn_vec3(0, 0, 0);
    walk->acceleration = 0;
    walk->weighed = 0;
    mn_walk_wake(player);
}

void mn_walk_heed_set(mn_player *player) {
    mn_walk *walk = mn_actor_walk(player->actor);
    const mn_locomotion_sets *sets = mn_actor_sets(player->actor);
    const mn_locomotion *playing = mn_walk_set_of(player, mn_walk_track(player));
    uint32_t was = walk->set, chosen = playing ? (uint32_t)(playing - sets->items) : was;
    /* Any of them may show before it is next steered, or be fading out. */
    uint32_t strafes = walk->strafe.on;
    walk->strafe.on = false; /* Its shares are for one set's directions. */
    for (walk->set = 0; walk->set < sets->count; walk->set++)
        if (walk->set != chosen) mn_walk_weigh(player, 0);
    walk->strafe.on = strafes;
    if (chosen != was) walk->strafe = (mn_strafe){0};
    walk->set = chosen;
    mn_walk_weigh(player, 0);
}

static void handover_change_set(mn_player *player, const mn_locomotion *set) {
    mn_walk *walk = mn_actor_walk(player->actor);
    mn_track *track = mn_walk_track(player);
    if (walk->lap > 0 && track->head.flags & MN_PLAY_FRESH) track->phase = mn_locomotion_phase(set, walk->lap - 1);
    walk->set = (uint32_t)(set - mn_actor_sets(player->actor)->items);
    walk->weighed = 0;
    if (!walk->strafe.on) return;
    /* Its directions are other ones. */
    mn_strafe before = walk->strafe;
    mn_strafe_begin(player);
    walk->strafe.velocity = before.velocity;
    walk->strafe.warp = before.warp;
    walk->strafe.reversed = before.reversed;
    mn_strafe_choose(player, true);
}

void mn_walk_take_up(mn_player *player) {
    mn_walk *walk = mn_actor_walk(player->actor);
    MN_ASSERT(!walk->weighed);
    const mn_locomotion *set = mn_walk_set_of(player, mn_walk_track(player));
    if (set && set != mn_actor_locomotion(player->actor)) handover_change_set(player, set);
    float carried = mn_length(walk->momentum);
    if (!set || carried == 0) return;
    /* No more than it is asked for: a shove or a jump in place is not a pace to keep. */
    float share = mn_min(mn_walk_current_order(walk)->speed / carried, 1);
    mien_vec3 kept = mn_scale(walk->momentum, share);
    bool gains = (walk->strafe.on ? mn_length(kept) : mn_turn(-player->place.yaw, kept).z) > walk->speed;
    walk->momentum = mn_vec3(0, 0, 0);
    walk->coast = mn_scale(walk->coast, gains ? share : 0);
    if (gains) mn_walk_set_going(player, kept);
}

void mn_walk_coast(mn_player *player, double seconds, mn_root_control *root) {
    mn_walk *walk = mn_actor_walk(player->actor);
    const mn_layer *layer = &player->layers[player->playback->main_layer];
    if (layer->count == 1 || !mn_walk_has_the_layer(player)) {
        walk->coast = mn_vec3(0, 0, 0);
        return;
    }
    float weights[MN_LAYER_TRACKS];
    mn_layer_weights_after(layer, seconds / 2, weights);
    root->slide = mn_add_scaled(root->slide, walk->coast, (1 - weights[layer->count - 1]) * (float)seconds);
}
