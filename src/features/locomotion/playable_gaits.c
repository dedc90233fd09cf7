/* A locomotion set as a playable: a blend space of the idle, the gaits and the turns, weighed by the actor's speed,
 * bearing and turn, with any manoeuvre laid over it. */
#include "features/locomotion/walk.h"

/* The run's weight at which the blend of two gaits, each lap of which takes the blended time, has this speed. */
static float walk_run_weight(const mn_blend_member *gaits, float speed) {
    float laps[2];
    for (int i = 0; i < 2; i++)
        laps[i] =
            (float)(gaits[i].clip->end - gaits[i].clip->start) / (float)(gaits[i].mark_count ? gaits[i].mark_count : 1);
    float over = (speed - gaits[0].x) * laps[0];
    return over / (over + (gaits[1].x - speed) * laps[1]);
}

/* Adds `share` in all. Below the walk's speed its strides shorten; returns how far it is past the last gait's, or 1. */
static float walk_weigh_gaits(const mn_locomotion *locomotion, const mn_direction *direction, float speed, float share,
                              float *weights) {
    const mn_blend_member *gaits = locomotion->blend.members + direction->first;
    float *own = weights + direction->first;
    uint32_t over = direction->count;
    while (over > 0 && (over == direction->count ? speed < gaits[over - 1].x : speed <= gaits[over - 1].x)) over--;
    if (over == direction->count) {
        own[over - 1] = share;
        return speed / gaits[over - 1].x;
    }
    float faster = over ? walk_run_weight(gaits + over - 1, speed) : speed / gaits[0].x;
    own[over] = share * faster;
    *(over ? &own[over - 1] : &weights[locomotion->idle]) += share * (1 - faster);
    return 1;
}

/* Gaits that go different ways partly cancel, and so must each go faster. */
static float walk_weigh_directions(const mn_locomotion *locomotion, const float *shares, float speed, float shown,
                                   float *weights) {
    float whole = mn_max(mn_length(mn_strafe_mean_way(locomotion, shares)), 0.6f), laps = 0, moving = 0;
    for (uint32_t i = 0; i < locomotion->direction_count; i++)
        if (shares[i] > 0)
            walk_weigh_gaits(locomotion, &locomotion->directions[i], mn_max(speed, shown) / whole, shares[i], weights);
    float travel = 0;
    for (uint32_t i = 0; i < locomotion->idle; i++) {
        const mn_blend_member *gait = &locomotion->blend.members[i];
        float lap = (float)(gait->clip->end - gait->clip->start) / (float)(gait->mark_count ? gait->mark_count : 1);
        moving += weights[i];
        laps += weights[i] * lap;
        travel += weights[i] * lap * gait->x;
    }
    return travel > 1e-6f ? speed * laps / (whole * travel * moving) : 1;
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
    const mn_strafe *strafe = &walk->strafe;
    float overrun =
        mn_max(walk->overrun - locomotion->acceleration * player->fit.scale * (float)seconds, 0) / player->fit.scale;
    float rate = strafe->on
                     ? walk_weigh_directions(locomotion, strafe->shares, speed / cadence,
                                             strafe->shown / (player->fit.scale * cadence), weights)
                     : walk_weigh_gaits(locomotion, locomotion->directions, (speed + overrun) / cadence, 1, weights);
    if (overrun > 0 && !strafe->on) rate *= speed / (speed + overrun);
    float stretch = mn_clamp(sqrtf(rate), 1, locomotion->max_stride);
    walk->stride =
        stretch * walk_weigh_turn(locomotion, walk->turn + walk->turn_acceleration * (float)seconds, weights);
    mn_track *track = mn_walk_track(player);
    if (track->source == locomotion->source) track->head.speed = cadence * (strafe->reversed ? -rate : rate) / stretch;
    walk->weighed = walk->acceleration == 0 && walk->turn_acceleration == 0 && !strafe->on && walk->overrun == 0;
}

/* Signals may cover its standing, but not its walking. */
static float gaits_reserved(const mn_player *player, const mn_playable *self) {
    const mn_walk *walk = mn_actor_walk(player->actor);
    const mn_locomotion *set = self->data; /* Its blend space comes first. */
    float standing = mn_player_blend_state(player, self)->weights[set->idle];
    return mn_saturate(2 * (1 - standing) + walk->manoeuvre.weight + walk->fading.weight);
}

static mien_place gaits_advance(mn_player *player, const mn_playable *self, mn_track *track, double seconds,
                                const mn_listener *listener, mn_event_filter filter) {
    mn_walk *walk = mn_actor_walk(player->actor);
    bool manoeuvres = walk->manoeuvre.which && track == mn_walk_track(player);
    mien_place travel = mn_blend_advance(self->data, mn_player_blend_state(player, self)->weights, &track->head,
                                         &track->phase, seconds, manoeuvres ? NULL : listener, filter == MN_EVENTS_ALL);
    if (manoeuvres) {
        const mn_clip *clip = mn_manoeuvring_of(player, &walk->manoeuvre)->clip;
        mien_place own = mn_playhead_advance(clip, &walk->manoeuvre.head, seconds, listener);
        if (mn_manoeuvre_drives(player)) return own;
    }
    return mn_travel_mix((mien_place){0}, travel, walk->strafe.on ? 0 : walk->stride);
}

static void gaits_each_clip(const mn_player *player, const mn_playable *self, const mn_track *track, double seconds,
                            float weight, mn_clip_visitor *visit, void *user) {
    const mn_walk *walk = mn_actor_walk(player->actor);
    if (walk->manoeuvre.which || walk->fading.which) {
        const mn_manoeuvring *shown[] = {&walk->manoeuvre, &walk->fading};
        for (int i = 0; i < 2; i++)
            if (shown[i]->weight > 0)
                mn_visit_clip(mn_manoeuvring_of(player, shown[i])->clip, shown[i]->head, seconds,
                              weight * shown[i]->weight, visit, user);
        weight *= 1 - walk->manoeuvre.weight - walk->fading.weight;
        if (weight < 1e-6f) return;
    }
    mn_playable_blend_clips(player, self, track, seconds, weight, visit, user);
}

const mn_playable_kind mn_playable_gaits = {.advance = gaits_advance,
                                            .each_clip = gaits_each_clip,
                                            .reserved = gaits_reserved,
                                            .save = mn_playable_blend_save,
                                            .restore = mn_playable_blend_restore};
