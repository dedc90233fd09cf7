/* Props' part in playback's step: it runs the interaction, slides the actor along its warp, and lets it fall back to
 * the ground when an interaction is cancelled in mid-air. */
#include "features/props/interaction.h"

void mn_props_wake(mn_player *player) {
    mn_player_wake(player, mn_actor_interactions(player->actor)->controller, true);
}

void mn_warp_begin(mn_player *player, uint32_t layer, mn_warp warp) {
    MN_ASSERT(mn_player_clip(player, layer));
    *mn_player_warp(player) = warp;
    player->state->pinned = (uint16_t)(layer + 1);
    mn_props_wake(player);
}

mn_reach mn_player_warp_gap(const mn_player *player, const mn_warp *warp, const mn_clip *clip, double time) {
    mien_place ideal = mn_warp_ideal(warp, clip, player->fit, time);
    return (mn_reach){mn_distance(ideal.position, player->place.position),
                      fabsf(mn_wrap_angle(ideal.yaw - player->place.yaw))};
}

bool mn_player_within(const mn_player *player, mn_reach gap, mn_reach limit) {
    return gap.distance <= limit.distance * player->fit.scale + 1e-5f && gap.angle <= limit.angle + 1e-5f;
}

mn_reach mn_player_warp_miss(const mn_player *player) {
    MN_ASSERT(player->state->pinned);
    uint32_t layer = player->state->pinned - 1u;
    double time = mn_layer_current(&player->layers[layer])->head.time;
    mien_place miss =
        mn_warp_miss(mn_player_warp(player), mn_player_clip(player, layer), player->fit, time, player->place);
    return (mn_reach){mn_length(miss.position), fabsf(miss.yaw)};
}

/* NULL unless it is warping, and playing forward. */
static const mn_playhead *warping_head(const mn_player *player) {
    if (!player->state->pinned) return NULL;
    const mn_playhead *head = &mn_layer_current(&player->layers[player->state->pinned - 1])->head;
    return head->speed != 0 && mn_playhead_is_forward(head) ? head : NULL;
}

static double warping_due(const mn_player *player) {
    const mn_playhead *head = warping_head(player);
    if (!head) return MN_NEVER;
    const mn_clip *clip = mn_player_clip(player, player->state->pinned - 1u);
    if (mn_playhead_is_holding(clip, head)) return MN_NEVER;
    return (mn_warp_next_change(mn_player_warp(player), clip, head->time) - head->time) / fabs((double)head->speed);
}

/* Where a warp puts the actor after this substep. False outside its ranges. A warp that is done stays done, even if
 * its clip comes round again. */
static bool warping_slide(mn_player *player, double seconds, mien_place *place) {
    const mn_playhead *head = warping_head(player);
    if (!head) return false;
    mn_warp *warp = mn_player_warp(player);
    const mn_clip *clip = mn_player_clip(player, player->state->pinned - 1u);
    double from = head->time, to = from + seconds * fabs((double)head->speed);
    if (mn_playhead_is_holding(clip, head)) return false;
    double before = mn_warp_remaining(warp, clip, from), after = mn_warp_remaining(warp, clip, to);
    if (before == 0 || (after > 0 && before - after < 2 * MN_INSTANT)) return false;
    *place = mn_warp_slide(warp, clip, player->fit, from, to, player->place);
    if (after == 0) warp->from = warp->until;
    return true;
}

/* How far it rises in this step: less than 0 as it falls. */
static float props_drop(mn_player *player) {
    mn_use *use = mn_player_use(player);
    float ground = use->floor, seconds = (float)player->step->seconds;
    mn_player_ground_height(player, player->place.position, 0, &ground);
    float gain = 9.81f * seconds, most = (use->drop_speed + gain / 2) * seconds,
          gap = ground - player->place.position.y;
    /* The clip that was cancelled may still lift it as it fades. */
    use->dropping = fabsf(gap) > most || player->layers[player->playback->main_layer].count > 1;
    use->drop_speed = use->dropping ? use->drop_speed + gain : 0;
    return mn_clamp(gap, -most, most);
}

static double props_settle(mn_player *player) {
    double due = mn_player_use(player)->activity ? mn_use_update(player) : MN_NEVER;
    return mn_sooner(due, warping_due(player));
}

static void props_hold(mn_player *player, double seconds) {
    mn_use *use = mn_player_use(player);
    const mn_prop *prop = mn_props_get(mn_world_props(player->actor->world), use->prop);
    use->held += seconds;
    if (prop) mn_use_give(player, prop, prop->seconds > 0 ? seconds / (double)prop->seconds : seconds);
}

static void props_advance(mn_player *player, double seconds, mn_root_control *root) {
    if (mn_player_use(player)->activity == MIEN_ACTIVITY_HOLDING) props_hold(player, seconds);
    if (mn_player_use(player)->activity > MIEN_ACTIVITY_APPROACHING) player->grounding = MN_GROUNDING_NONE;
    root->placed |= warping_slide(player, seconds, &root->place);
}

static void props_end_step(mn_player *player) {
    mn_use *use = mn_player_use(player);
    if (mn_actor_walks(player->actor) && mn_actor_sets(player->actor)->air) use->dropping = false; /* It falls. */
    if (use->dropping && player->grounding != MN_GROUNDING_NONE && !player->limp && !player->state->pinned) {
        player->moved.position.y += props_drop(player);
        player->grounding = MN_GROUNDING_NONE;
    }
    mn_player_wake(player, mn_actor_interactions(player->actor)->controller,
                   use->activity || use->dropping || player->state->pinned);
}

const mn_controller mn_props_controller = {.settle = props_settle,
                                           .advance = props_advance,
                                           .end_step = props_end_step,
                                           .owner_name = "prop",
                                           .release = mn_use_leave};
