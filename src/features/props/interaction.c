/* One use of a prop: approach, enter, hold, leave, and go back to what it was doing. */
#include "features/playback/motion.h"

static const mn_interaction *use_interaction(const mn_mover *mover) {
    return &mover->motion->interactions[mover->state->use.interaction];
}

static mn_stage use_first_stage(const mn_interaction *interaction) {
    return interaction->clips[MN_STAGE_ENTER] >= 0 ? MN_STAGE_ENTER : MN_STAGE_HOLD;
}

static const mn_clip *use_first_clip(const mn_motion *motion, const mn_interaction *interaction) {
    return &motion->clips[interaction->clips[use_first_stage(interaction)]];
}

static bool use_slides(const mn_warp *warp) { return warp->until > warp->from; }

bool mn_interaction_lacks_point(const mn_motion *motion, const mn_interaction *interaction) {
    const mn_clip *clip = use_first_clip(motion, interaction);
    mn_warp warp = mn_warp_entry(clip, (mn_warp_fit){0, 1}, (mien_place){0});
    return use_slides(&warp) && !clip->warp_point.count;
}

static void use_report(mn_mover *mover, mien_edge edge, float value) {
    mn_mover_report(mover, MIEN_EVENT_PROP, edge, mover->state->use.interaction, mover->state->use.prop, value);
}

static void use_end(mn_mover *mover, mien_edge edge) {
    mn_use *use = &mover->state->use;
    use_report(mover, edge, 0);
    bool drops = edge == MIEN_EDGE_CANCELLED && use->activity > MIEN_ACTIVITY_APPROACHING && !mover->limp;
    *use = (mn_use){.wanted = use->wanted, .floor = use->floor, .dropping = drops};
    mover->state->walk.approach = (mn_order){0};
    mn_mover_give_back(mover, mover->motion->main_layer);
}

static void use_play(mn_mover *mover, mn_stage stage) {
    const mn_interaction *interaction = use_interaction(mover);
    mien_repeat repeat = stage == MN_STAGE_HOLD ? MIEN_REPEAT_LOOP : MIEN_REPEAT_NONE;
    mn_track track = mn_motion_track(mover->motion, interaction->clips[stage], -1, 1, repeat);
    track.head.flags |= MN_PLAY_ONCE;
    if (stage != MN_STAGE_ENTER || interaction->clips[MN_STAGE_HOLD] >= 0) track.head.flags |= MN_PLAY_NO_HOLD;
    mover->state->use.stage = (uint8_t)stage;
    mn_mover_start(mover, mover->motion->main_layer, track, -1, false);
}

static void use_set_warp(mn_mover *mover, mn_warp warp) {
    mover->state->warp = warp;
    mover->state->warping = (uint16_t)(mover->motion->main_layer + 1);
}

static void use_enter(mn_mover *mover, const mn_warp *warp) {
    mn_use *use = &mover->state->use;
    use->activity = MIEN_ACTIVITY_ENTERING;
    use->floor = mover->place.position.y;
    use->dropping = 0;
    mover->state->walk.approach = (mn_order){0};
    use_play(mover, use_first_stage(use_interaction(mover)));
    use_set_warp(mover, *warp);
}

static mn_order use_approach(const mn_mover *mover, const mn_warp *warp, const mn_clip *clip) {
    const mn_order *own = &mover->state->walk.order;
    float speed = mn_max(own->kind ? own->speed : 0, mn_mover_pace(mover));
    return (mn_order){mn_warp_ideal(warp, clip, mover->fit, clip->start), speed, MN_ORDER_REACH_AND_FACE, 0};
}

mien_result mn_mover_use(mn_mover *mover, mien_prop id, mien_error *error) {
    const mn_motion *motion = mover->motion;
    const mn_prop *prop = mn_props_get(mover->props, id);
    int32_t index = mn_names_find_text(&motion->interaction_names, prop->interaction);
    if (index < 0)
        return mn_error(error, MIEN_ERROR_NOT_FOUND, "the body has no interaction \"%s\"", prop->interaction);
    const mn_interaction *interaction = &motion->interactions[index];
    const mn_clip *clip = use_first_clip(motion, interaction);
    if (mn_interaction_lacks_point(motion, interaction))
        return mn_error(error, MIEN_ERROR_NOT_FOUND,
                        "clip \"%.200s\" has a warp range, but no hh_warp or \"warp\" point", clip->name);
    if (mover->state->use.activity || mover->limp)
        return mn_error(error, MIEN_ERROR_REFUSED,
                        mover->limp ? "the actor is limp" : "the actor is using a prop already");

    mn_warp warp = mn_warp_entry(clip, mover->fit, prop->place);
    mn_reach gap = mn_mover_warp_gap(mover, &warp, clip, clip->start);
    bool walks = motion->locomotion.source != MN_SOURCE_NONE,
         can_warp = mn_mover_within(mover, gap, motion->warp_limit);
    if (!walks && !can_warp)
        return mn_error(error, MIEN_ERROR_REFUSED,
                        "the prop is past the body's warp_limit, and the body has no locomotion");

    mover->state->use = (mn_use){.prop = id, .interaction = (uint32_t)index, .activity = MIEN_ACTIVITY_APPROACHING};
    mn_mover_borrow(mover, motion->main_layer, MN_BORROWER_PROP);
    use_report(mover, MIEN_EDGE_START, 0);
    if (!walks || (can_warp && use_slides(&warp) && mn_mover_within(mover, gap, interaction->within))) {
        use_enter(mover, &warp);
        return MIEN_OK;
    }
    mover->state->walk.approach = use_approach(mover, &warp, clip);
    mn_track walking = mn_motion_track(motion, motion->locomotion.source, -1, 1, MIEN_REPEAT_LOOP);
    mn_mover_start(mover, motion->main_layer, walking, -1, true);
    return MIEN_OK;
}

mien_result mn_mover_leave(mn_mover *mover, bool quick) {
    mn_use *use = &mover->state->use;
    if (!use->activity && !use->wanted) return MIEN_ERROR_REFUSED;
    use->wanted = MIEN_NO_PROP;
    if (use->activity == MIEN_ACTIVITY_APPROACHING)
        use_end(mover, MIEN_EDGE_CANCELLED);
    else if (use->activity && use->leaving != MN_LEAVING_QUICK)
        use->leaving = quick ? MN_LEAVING_QUICK : MN_LEAVING_LAP;
    return MIEN_OK;
}

/* With a warp to finish the job, it need not stop on its mark. That is judged on a tick, as steering is. */
static void use_update_approach(mn_mover *mover, const mn_prop *prop) {
    mn_walk *walk = &mover->state->walk;
    const mn_interaction *interaction = use_interaction(mover);
    const mn_clip *clip = use_first_clip(mover->motion, interaction);
    mn_warp warp = mn_warp_entry(clip, mover->fit, prop->place);
    if (walk->approach.kind) {
        if (walk->tick_left > 0) return;
        walk->approach.goal = mn_warp_ideal(&warp, clip, mover->fit, clip->start);
        mn_reach close = {mn_min(interaction->within.distance, 0.05f * mover->motion->height),
                          mn_min(interaction->within.angle, mn_radians(8))};
        if (!use_slides(&warp) || !mn_mover_within(mover, mn_mover_warp_gap(mover, &warp, clip, clip->start), close))
            return;
    }
    if (mn_mover_within(mover, mn_mover_warp_gap(mover, &warp, clip, clip->start), mover->motion->warp_limit))
        use_enter(mover, &warp);
    else
        use_end(mover, MIEN_EDGE_FAILED);
}

static mn_track *use_track(const mn_mover *mover) {
    return mn_layer_current(&mover->layers[mover->motion->main_layer]);
}

/* False if the prop has moved too far to be reached by what is left of the warp. */
static bool use_follow_prop(mn_mover *mover, const mn_prop *prop, const mn_clip *clip) {
    mn_warp *warp = &mover->state->warp;
    double time = use_track(mover)->head.time;
    bool moved = mn_distance(warp->target.position, prop->place.position) > 0 || warp->target.yaw != prop->place.yaw;
    warp->target = prop->place;
    return !moved || mn_warp_remaining(warp, clip, time) == 0 ||
           mn_mover_within(mover, mn_mover_warp_gap(mover, warp, clip, time), mover->motion->warp_limit);
}

static double use_update_enter(mn_mover *mover, const mn_prop *prop) {
    mn_use *use = &mover->state->use;
    const mn_interaction *interaction = use_interaction(mover);
    const mn_clip *clip = mn_mover_clip(mover, mover->motion->main_layer);
    mn_playhead *head = &use_track(mover)->head;
    if (!use_follow_prop(mover, prop, clip)) {
        use_end(mover, MIEN_EDGE_CANCELLED);
        return MN_NEVER;
    }
    bool loops = clip->loop && !(head->flags & MN_PLAY_NO_HOLD);
    double ahead = use->stage == MN_STAGE_HOLD ? 0 : (loops ? clip->loop->start : clip->end) - head->time;
    if (ahead > MN_INSTANT) return head->speed > 0 ? ahead / (double)head->speed : MN_NEVER;

    use->activity = MIEN_ACTIVITY_HOLDING;
    use_report(mover, MIEN_EDGE_HOLD, mn_mover_warp_miss(mover).distance);
    if (loops || use->stage == MN_STAGE_HOLD) return MN_NEVER;
    if (interaction->clips[MN_STAGE_HOLD] >= 0 && !use->leaving)
        use_play(mover, MN_STAGE_HOLD);
    else
        use->activity = MIEN_ACTIVITY_LEAVING;
    return MN_NEVER;
}

/* The exit is where the actor itself ends, so the point that lands is the root at the end of the clip. */
static void use_aim_exit(mn_mover *mover, const mn_prop *prop, const mn_clip *clip) {
    if (!prop->has_exit || mover->state->use.stage == MN_STAGE_HOLD) return;
    mien_place target = mn_place_mul(prop->place, prop->exit);
    bool own_clip = mover->state->use.stage == MN_STAGE_EXIT;
    mn_warp warp = own_clip ? mn_warp_entry(clip, mover->fit, target) : mn_warp_exit(clip, mover->fit, target);
    warp.point = mn_fit_place(mover->fit, mn_polyline_place(&clip->root, clip->end));
    mn_reach gap = mn_mover_warp_gap(mover, &warp, clip, use_track(mover)->head.time);
    if (use_slides(&warp) && mn_mover_within(mover, gap, mover->motion->warp_limit)) use_set_warp(mover, warp);
}

static double use_update_leave(mn_mover *mover, const mn_prop *prop) {
    mn_use *use = &mover->state->use;
    uint32_t layer = mover->motion->main_layer;
    bool quick = use->leaving == MN_LEAVING_QUICK;
    if (use->stage == MN_STAGE_HOLD)
        use_track(mover)->head.repeat = MIEN_REPEAT_NONE;
    else if (use->stage == MN_STAGE_ENTER)
        mn_mover_release(mover, layer, quick);

    double left = mn_playhead_remaining(mn_mover_clip(mover, layer), &use_track(mover)->head);
    if (left == 0 || (quick && use->stage == MN_STAGE_HOLD)) {
        if (use->stage == MN_STAGE_EXIT || use_interaction(mover)->clips[MN_STAGE_EXIT] < 0) {
            use_end(mover, MIEN_EDGE_END);
            return MN_NEVER;
        }
        use_play(mover, MN_STAGE_EXIT);
        left = mn_playhead_remaining(mn_mover_clip(mover, layer), &use_track(mover)->head);
    }
    use_aim_exit(mover, prop, mn_mover_clip(mover, layer));
    return left;
}

double mn_use_update(mn_mover *mover) {
    mn_use *use = &mover->state->use;
    const mn_prop *prop = mn_props_get(mover->props, use->prop);
    if (!prop || mover->limp) {
        use_end(mover, MIEN_EDGE_CANCELLED);
        return MN_NEVER;
    }
    double due = MN_NEVER;
    if (use->activity == MIEN_ACTIVITY_APPROACHING) use_update_approach(mover, prop);
    if (use->activity == MIEN_ACTIVITY_ENTERING) due = use_update_enter(mover, prop);
    if (use->activity == MIEN_ACTIVITY_HOLDING && use->leaving) use->activity = MIEN_ACTIVITY_LEAVING;
    return use->activity == MIEN_ACTIVITY_LEAVING ? use_update_leave(mover, prop) : due;
}
