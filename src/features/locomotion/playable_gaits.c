/* The playable "locomotion": a blend space of the idle, the gaits and the turns, weighed by the actor's speed and turn.
 */
#include "features/locomotion/locomotion.h"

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

void mn_walk_weigh(mn_player *player, double seconds) {
    mn_walk *walk = mn_actor_walk(player->actor);
    const mn_playback *playback = player->playback;
    const mn_locomotion *locomotion = mn_actor_locomotion(player->actor);
    const mn_blend *blend = &locomotion->blend;
    float *weights = mn_player_blend_state(player, mn_playback_playable(playback, locomotion->source))->weights;
    for (uint32_t i = 0; i < blend->count; i++) weights[i] = 0;
    float speed = mn_max(walk->speed + walk->acceleration * (float)seconds, 0) / player->fit.scale;
    /* Quicker steps are shorter ones. A manner shows in a walk, and fades toward a standstill and a run. */
    float walks = speed / blend->members[0].x, cadence = 1;
    if (walk->haste != 0) cadence += walk->haste * mn_saturate(mn_min(4 * walks, 2.5f - walks));
    float rate = cadence * walk_weigh_gaits(locomotion, blend->members, speed / cadence, weights);
    walk->stride = walk_weigh_turn(locomotion, walk->turn + walk->turn_acceleration * (float)seconds, weights);
    mn_track *track = mn_layer_current(&player->layers[playback->main_layer]);
    if (track->source == locomotion->source) track->head.speed = rate;
    walk->weighed = walk->acceleration == 0 && walk->turn_acceleration == 0;
}

static mien_place gaits_advance(mn_player *player, const mn_playable *self, mn_track *track, double seconds,
                                const mn_listener *listener, mn_event_filter filter) {
    mien_place travel = mn_blend_advance(self->data, mn_player_blend_state(player, self)->weights, &track->head,
                                         &track->phase, seconds, listener, filter == MN_EVENTS_ALL);
    return mn_travel_mix((mien_place){0}, travel, mn_actor_walk(player->actor)->stride);
}

/* Signals may cover its standing, but not its walking. */
static float gaits_reserved(const mn_player *player, const mn_playable *self) {
    float standing = mn_player_blend_state(player, self)->weights[mn_actor_locomotion(player->actor)->idle];
    return mn_saturate(2 * (1 - standing));
}

const mn_playable_kind mn_playable_gaits = {.advance = gaits_advance,
                                            .each_clip = mn_playable_blend_clips,
                                            .reserved = gaits_reserved,
                                            .save = mn_playable_blend_save,
                                            .restore = mn_playable_blend_restore};
