/* One use of a prop, as a state machine: approach, enter, hold, leave, and go back to what it was doing. It owns the
 * main layer throughout. The approach is a walk to where the first clip should start; a warp closes what gap is left.
 */
#include "features/props/interaction.h"

#include "core/failure.h"
#include "core/life.h"
#include "features/brain/actor.h"

static const mn_interaction *use_interaction(const mn_player *player) {
    return &mn_actor_interactions(player->actor)->items[mn_player_use(player)->interaction];
}

static mn_stage use_first_stage(const mn_interaction *interaction) {
    return interaction->clips[MN_STAGE_ENTER] >= 0 ? MN_STAGE_ENTER : MN_STAGE_HOLD;
}

static const mn_clip *use_first_clip(const mn_playback *playback, const mn_interaction *interaction) {
    return &playback->clips[interaction->clips[use_first_stage(interaction)]];
}

static bool use_slides(const mn_warp *warp) { return warp->until > warp->from; }

bool mn_interaction_lacks_point(const mn_playback *playback, const mn_interaction *interaction) {
    const mn_clip *clip = use_first_clip(playback, interaction);
    mn_warp warp = mn_warp_entry(clip, (mn_model_fit){0, 1}, (mien_place){0});
    return use_slides(&warp) && !clip->warp_point.count;
}

void mn_use_report(mn_player *player, const mn_use *use, mien_edge edge, float value) {
    mn_player_report(player,
                     (mn_notice){MIEN_EVENT_PROP, (uint8_t)edge, MIEN_LIST_INTERACTIONS, use->interaction, use->prop},
                     value);
}

void mn_use_stop_approach(mn_player *player) {
    if (mn_actor_walks(player->actor)) mn_walk_approach(player, (mn_order){0});
}

static void use_end(mn_player *player, mien_edge edge) {
    mn_use *use = mn_player_use(player);
    mn_use_report(player, use, edge, 0);
    bool drops = edge == MIEN_EDGE_CANCELLED && use->activity > MIEN_ACTIVITY_APPROACHING && !player->limp;
    *use = (mn_use){.wanted = use->wanted, .floor = use->floor, .dropping = drops};
    mn_use_stop_approach(player);
    mn_player_resume(player, player->playback->main_layer);
}

static void use_lose_prop(mn_player *player, mien_failure reason) {
    mn_actor_fail(player->actor, reason);
    use_end(player, MIEN_EDGE_CANCELLED);
}

enum { USE_SIDES = 24 };

/* Whether a body could stand there, taking its reach to the prop as a little more than its girth. */
static bool use_has_room(const mn_player *player, mien_vec3 at, float distance) {
    const mien_collision *collision = player->actor->collision;
    mien_vec3 center = {at.x, player->place.position.y + 1.25f * distance, at.z};
    mien_hit hit;
    return !collision->sweep(collision->user, &center, &center, 0.88f * distance, &hit);
}

/* For an interaction with a `distance`: the side that the actor is on, or the nearest to it that has room. An actor
 * that is nearer already backs away only a little. */
static void use_choose_side(const mn_player *player, const mn_interaction *interaction, const mn_prop *prop,
                            mn_use *use) {
    mien_vec3 toward = mn_sub(prop->place.position, player->place.position);
    float gap = sqrtf(toward.x * toward.x + toward.z * toward.z), distance = interaction->distance * player->fit.scale;
    use->facing = gap > 1e-3f ? mn_atan2f(toward.x, toward.z) : player->place.yaw;
    use->gap = mn_clamp(gap, 0.7f * distance, distance);
    for (int tried = 0; tried < USE_SIDES; tried++) {
        int steps = tried % 2 ? (tried + 1) / 2 : -tried / 2;
        float facing = use->facing + (float)steps * (2 * MN_PIF / USE_SIDES), reach = tried ? distance : use->gap;
        if (!use_has_room(player, mn_sub(prop->place.position, mn_turn(facing, mn_vec3(0, 0, reach))), distance))
            continue;
        use->facing = mn_wrap_angle(facing);
        use->gap = reach;
        return;
    }
}

/* Where the clip's warp point is to land. Such a prop may be in the air, or on a table, so the height is the actor's.
 */
static mien_place use_target(const mn_player *player, const mn_use *use, const mn_prop *prop) {
    if (use->gap == 0) return prop->place;
    mien_vec3 at = mn_sub(prop->place.position, mn_turn(use->facing, mn_vec3(0, 0, use->gap)));
    return (mien_place){{at.x, player->place.position.y, at.z}, use->facing};
}

void mn_use_give(const mn_player *player, const mn_prop *prop, double share) {
    for (int i = 0; i < MN_MAX_GIVES; i++)
        if (prop->gives[i]) mn_actor_add_feeling(player->actor, prop->gives[i], (double)prop->amounts[i] * share);
}

static void use_play(mn_player *player, mn_stage stage) {
    const mn_interaction *interaction = use_interaction(player);
    mien_repeat repeat = stage == MN_STAGE_HOLD ? MIEN_REPEAT_LOOP : MIEN_REPEAT_NONE;
    mn_track track = mn_playback_track(player->playback, interaction->clips[stage], -1, 1, repeat);
    track.head.flags |= MN_PLAY_ONCE;
    if (stage != MN_STAGE_ENTER || interaction->clips[MN_STAGE_HOLD] >= 0) track.head.flags |= MN_PLAY_NO_HOLD;
    mn_player_use(player)->stage = (uint8_t)stage;
    mn_player_start(player, player->playback->main_layer, track, -1, false);
}

static void use_enter(mn_player *player, const mn_warp *warp) {
    mn_use *use = mn_player_use(player);
    use->activity = MIEN_ACTIVITY_ENTERING;
    use->floor = player->place.position.y;
    use->dropping = 0;
    mn_use_stop_approach(player);
    use_play(player, use_first_stage(use_interaction(player)));
    mn_warp_begin(player, player->playback->main_layer, *warp);
}

static mn_order use_approach(const mn_player *player, const mn_warp *warp, const mn_clip *clip) {
    const mn_order *own = &mn_actor_walk(player->actor)->order;
    float speed = mn_max(own->kind ? own->speed : 0, mn_walk_own_pace(player));
    return (mn_order){mn_warp_ideal(warp, clip, player->fit, clip->start), speed, MN_ORDER_REACH_AND_FACE, 0};
}

mien_result mn_use_begin(mn_player *player, mien_prop id, mien_error *error) {
    const mn_playback *playback = player->playback;
    const mn_prop *prop = mn_props_get(mn_world_props(player->actor->world), id);
    MN_ASSERT(prop);
    int32_t index = mn_names_find_text(&mn_actor_interactions(player->actor)->names, prop->interaction);
    if (index < 0)
        return mn_error(error, MIEN_ERROR_NOT_FOUND, "the body has no interaction \"%s\"", prop->interaction);
    const mn_interaction *interaction = &mn_actor_interactions(player->actor)->items[index];
    const mn_clip *clip = use_first_clip(playback, interaction);
    if (mn_interaction_lacks_point(playback, interaction))
        return mn_error(error, MIEN_ERROR_NOT_FOUND,
                        "clip \"%.200s\" has a warp range, but no hh_warp or \"warp\" point", clip->name);
    if (mn_player_use(player)->activity || player->limp)
        return mn_error(error, MIEN_ERROR_REFUSED,
                        player->limp ? "the actor is limp" : "the actor is using a prop already");

    mn_use use = {.prop = id, .interaction = (uint32_t)index, .activity = MIEN_ACTIVITY_APPROACHING};
    if (interaction->distance > 0) use_choose_side(player, interaction, prop, &use);
    mn_warp warp = mn_warp_entry(clip, player->fit, use_target(player, &use, prop));
    mn_reach gap = mn_player_warp_gap(player, &warp, clip, clip->start);
    bool walks = mn_actor_walks(player->actor),
         can_warp = mn_player_within(player, gap, mn_actor_interactions(player->actor)->warp_limit);
    if (!walks && !can_warp)
        return mn_error(error, MIEN_ERROR_REFUSED,
                        "the prop is past the body's warp_limit, and the body has no locomotion");

    *mn_player_use(player) = use;
    mn_player_take_layer(player, playback->main_layer,
                         MN_LAYER_CONTROLLED + mn_actor_interactions(player->actor)->controller);
    mn_props_wake(player);
    mn_use_report(player, mn_player_use(player), MIEN_EDGE_START, 0);
    if (!walks || (can_warp && use_slides(&warp) && mn_player_within(player, gap, interaction->within))) {
        use_enter(player, &warp);
        return MIEN_OK;
    }
    mn_walk_approach(player, use_approach(player, &warp, clip));
    return MIEN_OK;
}

mien_result mn_use_leave(mn_player *player, bool quick) {
    mn_use *use = mn_player_use(player);
    if (!use->activity && !use->wanted) return MIEN_ERROR_REFUSED;
    mn_use_want(player->actor, MIEN_NO_PROP);
    if (use->activity == MIEN_ACTIVITY_APPROACHING)
        use_end(player, MIEN_EDGE_CANCELLED);
    else if (use->activity && use->leaving != MN_LEAVING_QUICK)
        use->leaving = quick ? MN_LEAVING_QUICK : MN_LEAVING_LAP;
    return MIEN_OK;
}

/* With a warp to finish the job, it need not stop on its mark. That is judged on a tick, as steering is. */
static void use_update_approach(mn_player *player, const mn_prop *prop) {
    mn_walk *walk = mn_actor_walk(player->actor);
    const mn_interaction *interaction = use_interaction(player);
    const mn_clip *clip = use_first_clip(player->playback, interaction);
    mn_use *use = mn_player_use(player);
    if (use->gap > 0 && walk && walk->approach.kind && walk->tick_left <= 0 &&
        (prop->motion.loose ||
         mn_distance(player->place.position, prop->place.position) > 1.5f * interaction->distance * player->fit.scale))
        use_choose_side(player, interaction, prop, use);
    mn_warp warp = mn_warp_entry(clip, player->fit, use_target(player, use, prop));
    if (walk && walk->guide.lost) {
        use_end(player, MIEN_EDGE_FAILED);
        return;
    }
    if (walk && walk->approach.kind) {
        if (walk->tick_left > 0) return;
        walk->approach.goal = mn_warp_ideal(&warp, clip, player->fit, clip->start);
        mn_reach close = {mn_min(interaction->within.distance, 0.05f * player->playback->height),
                          mn_min(interaction->within.angle, mn_radians(8))};
        if (!use_slides(&warp) ||
            !mn_player_within(player, mn_player_warp_gap(player, &warp, clip, clip->start), close))
            return;
    }
    if (mn_player_within(player, mn_player_warp_gap(player, &warp, clip, clip->start),
                         mn_actor_interactions(player->actor)->warp_limit)) {
        use_enter(player, &warp);
        return;
    }
    mn_actor_fail(player->actor, MIEN_FAILURE_TOO_FAR);
    use_end(player, MIEN_EDGE_FAILED);
}

static mn_track *use_track(const mn_player *player) {
    return mn_layer_current(&player->layers[player->playback->main_layer]);
}

/* False if the prop has moved too far to be reached by what is left of the warp. */
static bool use_follow_prop(mn_player *player, const mn_prop *prop, const mn_clip *clip) {
    mn_warp *warp = mn_player_warp(player);
    double time = use_track(player)->head.time;
    mien_place target = use_target(player, mn_player_use(player), prop);
    bool moved = mn_distance(warp->target.position, target.position) > 0 || warp->target.yaw != target.yaw;
    warp->target = target;
    return !moved || mn_warp_remaining(warp, clip, time) == 0 ||
           mn_player_within(player, mn_player_warp_gap(player, warp, clip, time),
                            mn_actor_interactions(player->actor)->warp_limit);
}

static double use_update_enter(mn_player *player, const mn_prop *prop) {
    mn_use *use = mn_player_use(player);
    const mn_interaction *interaction = use_interaction(player);
    const mn_clip *clip = mn_player_clip(player, player->playback->main_layer);
    mn_playhead *head = &use_track(player)->head;
    if (!use_follow_prop(player, prop, clip)) {
        use_lose_prop(player, MIEN_FAILURE_TOO_FAR);
        return MN_NEVER;
    }
    bool loops = clip->loop && !(head->flags & MN_PLAY_NO_HOLD);
    double ahead = use->stage == MN_STAGE_HOLD ? 0 : (loops ? clip->loop->start : clip->end) - head->time;
    if (ahead > MN_INSTANT) return head->speed > 0 ? ahead / (double)head->speed : MN_NEVER;

    use->activity = MIEN_ACTIVITY_HOLDING;
    mn_use_report(player, use, MIEN_EDGE_HOLD, mn_player_warp_miss(player).distance);
    if (prop->stimulus)
        (void)mn_actor_stimulate(mn_actor_get(player->actor->world, player->actor->id),
                                 &(mn_stimulation){prop->stimulus, 1, {0, prop->id}});
    if (loops || use->stage == MN_STAGE_HOLD) return MN_NEVER;
    /* With nothing to hold, it gets all at once what the whole time would have given. */
    if (interaction->clips[MN_STAGE_HOLD] < 0) mn_use_give(player, prop, 1);
    if (interaction->clips[MN_STAGE_HOLD] >= 0 && !use->leaving)
        use_play(player, MN_STAGE_HOLD);
    else
        use->activity = MIEN_ACTIVITY_LEAVING;
    return MN_NEVER;
}

/* The exit is where the actor itself ends, so the point that lands is the root at the end of the clip. */
static void use_aim_exit(mn_player *player, const mn_prop *prop, const mn_clip *clip) {
    if (!prop->has_exit || mn_player_use(player)->stage == MN_STAGE_HOLD) return;
    mien_place target = mn_place_mul(prop->place, prop->exit);
    bool own_clip = mn_player_use(player)->stage == MN_STAGE_EXIT;
    mn_warp warp = own_clip ? mn_warp_entry(clip, player->fit, target) : mn_warp_exit(clip, player->fit, target);
    warp.point = mn_fit_place(player->fit, mn_polyline_place(&clip->root, clip->end));
    mn_reach gap = mn_player_warp_gap(player, &warp, clip, use_track(player)->head.time);
    if (use_slides(&warp) && mn_player_within(player, gap, mn_actor_interactions(player->actor)->warp_limit))
        mn_warp_begin(player, player->playback->main_layer, warp);
}

static double use_update_leave(mn_player *player, const mn_prop *prop) {
    mn_use *use = mn_player_use(player);
    uint32_t layer = player->playback->main_layer;
    bool quick = use->leaving == MN_LEAVING_QUICK;
    if (use->stage == MN_STAGE_HOLD)
        use_track(player)->head.repeat = MIEN_REPEAT_NONE;
    else if (use->stage == MN_STAGE_ENTER)
        mn_player_release(player, layer, quick);

    double left = mn_playhead_remaining(mn_player_clip(player, layer), &use_track(player)->head);
    if (left == 0 || (quick && use->stage == MN_STAGE_HOLD)) {
        if (use->stage == MN_STAGE_EXIT || use_interaction(player)->clips[MN_STAGE_EXIT] < 0) {
            use_end(player, MIEN_EDGE_END);
            return MN_NEVER;
        }
        use_play(player, MN_STAGE_EXIT);
        left = mn_playhead_remaining(mn_player_clip(player, layer), &use_track(player)->head);
    }
    use_aim_exit(player, prop, mn_player_clip(player, layer));
    return left;
}

bool mn_actor_landing(const mn_actor *actor, mien_vec3 *landing) {
    const mn_prop_user *user = mn_actor_prop_user(actor);
    if (!user || user->use.activity < MIEN_ACTIVITY_ENTERING ||
        actor->state->place.position.y < user->use.floor + 0.02f * actor->state->scale)
        return false;
    const mn_prop *prop = mn_props_get(mn_world_props(actor->world), user->use.prop);
    if (!prop) return false;
    mn_player player = mn_actor_player(actor);
    const mn_clip *clip = use_first_clip(player.playback, use_interaction(&player));
    mn_warp warp = mn_warp_entry(clip, player.fit, use_target(&player, &user->use, prop));
    bool one_clip = use_interaction(&player)->clips[MN_STAGE_EXIT] < 0;
    *landing = prop->has_exit ? mn_place_mul(prop->place, prop->exit).position
                              : mn_warp_ideal(&warp, clip, player.fit, one_clip ? clip->end : clip->start).position;
    return true;
}

double mn_use_update(mn_player *player) {
    mn_use *use = mn_player_use(player);
    const mn_prop *prop = mn_props_get(mn_world_props(player->actor->world), use->prop);
    MN_ASSERT(use->activity && player->layers[player->playback->main_layer].owner >= MN_LAYER_CONTROLLED);
    if (!prop || player->limp) {
        use_lose_prop(player, prop ? MIEN_FAILURE_ACTOR_BUSY : MIEN_FAILURE_TARGET_GONE);
        return MN_NEVER;
    }
    double due = MN_NEVER;
    if (use->activity == MIEN_ACTIVITY_APPROACHING) use_update_approach(player, prop);
    if (use->activity == MIEN_ACTIVITY_ENTERING) due = use_update_enter(player, prop);
    if (use->activity == MIEN_ACTIVITY_HOLDING && !use->leaving && prop->seconds > 0) {
        due = (double)prop->seconds - use->held;
        if (due <= MN_INSTANT) use->leaving = MN_LEAVING_LAP;
    }
    if (use->activity == MIEN_ACTIVITY_HOLDING && use->leaving) use->activity = MIEN_ACTIVITY_LEAVING;
    return use->activity == MIEN_ACTIVITY_LEAVING ? use_update_leave(player, prop) : due;
}
