/* Advances an actor's layers. A step is cut wherever something changes course (a fade ends, a clip gives way, a warp
 * range opens, it steers), so that the result does not depend on where the steps fall. */
#include "base/lanes.h"
#include "features/playback/motion.h"

/* More cuts than steering and every layer can ask for in one step. */
enum { THINK_MAX_CUTS = 1 << 16 };

/* One layer over one stretch of time. */
typedef struct think_run {
    mn_mover *mover;
    const mn_layer_setup *setup;
    mn_shares shares;
    double seconds;
    float weight;
    uint32_t index;
    const void *heard; /* The head whose events count. */
    mn_listener listener;
} think_run;

static const mn_listener *think_listener(think_run *run, const mn_playhead *head, float share) {
    bool heard = run->setup->hearing == MN_HEAR_ALL || (run->setup->hearing == MN_HEAR_HEAVIEST && run->heard == head);
    if (!heard || run->weight <= 0) return NULL;
    run->listener = (mn_listener){run->mover->step, run->mover->after, run->index, share * run->weight};
    return &run->listener;
}

/* A clip that plays only once is heard from its start, however light it still is. In a tie the newer wins. */
static const void *think_choose_heard(const think_run *run, mn_layer *layer) {
    const mn_motion *motion = run->mover->motion;
    const mn_track *current = mn_layer_current(layer);
    const void *heard = &current->head;
    if (current->head.repeat == MIEN_REPEAT_NONE && run->shares.drives <= 0) return heard;
    if (current->head.flags & MN_PLAY_ONCE) return heard;
    float most = 0;
    for (uint32_t i = 0; i < layer->count; i++) {
        if (run->shares.tracks[i] < most) continue;
        most = run->shares.tracks[i];
        heard = &layer->tracks[i].head;
    }
    for (int32_t drive = run->setup->first_drive; drive >= 0; drive = motion->drives[drive].next) {
        const mn_driven *driven = &mn_mover_drives(run->mover)[drive];
        if (driven->weight * run->shares.drives <= most) continue;
        most = driven->weight * run->shares.drives;
        heard = &driven->head;
    }
    return heard;
}

MN_ALWAYS_INLINE mien_place think_track(mn_mover *mover, mn_track *track, double seconds, const mn_listener *listener,
                                        mn_hearing hearing) {
    const mn_motion *motion = mover->motion;
    if (track->source >= 0) return mn_playhead_advance(&motion->clips[track->source], &track->head, seconds, listener);
    const mn_blend *blend = mn_motion_blend(motion, track->source);
    if (!blend) return (mien_place){0};
    mien_place travel = mn_blend_advance(blend, mn_mover_weights(mover, blend), &track->head, &track->phase, seconds,
                                         listener, hearing == MN_HEAR_ALL);
    if (track->source != motion->locomotion.source) return travel;
    return mn_travel_mix((mien_place){0}, travel, mover->state->walk.stride);
}

static mien_place think_drives(think_run *run, mien_place travel) {
    const mn_motion *motion = run->mover->motion;
    for (int32_t drive = run->setup->first_drive; drive >= 0; drive = motion->drives[drive].next) {
        mn_driven *driven = &mn_mover_drives(run->mover)[drive];
        if (driven->weight <= 0 || driven->head.speed == 0) continue;
        float share = driven->weight * run->shares.drives;
        const mn_listener *listener = share > 0 ? think_listener(run, &driven->head, share) : NULL;
        mien_place own =
            mn_playhead_advance(&motion->clips[motion->drives[drive].clip], &driven->head, run->seconds, listener);
        travel = mn_travel_mix(travel, own, share);
    }
    return travel;
}

/* A turn, a jump or a warp must come out whole, so its travel does not wait for its fade. */
static bool think_takes_all_travel(const think_run *run, const mn_track *current) {
    if (run->mover->state->warping == run->index + 1) return true;
    return current->source >= 0 && current->head.repeat == MIEN_REPEAT_NONE &&
           run->mover->motion->clips[current->source].root.count > 1 &&
           (current->head.flags & MN_PLAY_ONCE || run->shares.drives <= 0);
}

/* `cover` is how much of the layer is not nothing. */
MN_ALWAYS_INLINE mien_place think_lay_over(const mn_layer_setup *setup, mien_place below, mien_place travel,
                                           float weight, float cover) {
    if (!setup->moves) return below;
    if (!setup->additive) below = mn_travel_mix((mien_place){0}, below, 1 - weight * cover);
    return mn_travel_mix(below, travel, weight);
}

/* Weights are those of the middle of the stretch. */
static mien_place think_mixed_layer(mn_mover *mover, uint32_t index, double seconds, mien_place below) {
    mn_layer *layer = &mover->layers[index];
    think_run run = {.mover = mover, .setup = &mover->motion->layers[index], .seconds = seconds, .index = index};
    run.shares = mn_mover_shares(mover, index, layer, seconds / 2);
    run.weight = layer->weight_left > 0 ? mn_layer_weight_after(layer, seconds / 2) : layer->weight;
    run.heard = think_choose_heard(&run, layer);

    mien_place travel = {0}, last = {0};
    for (uint32_t i = 0; i < layer->count; i++) {
        mn_track *track = &layer->tracks[i];
        last = think_track(mover, track, seconds, think_listener(&run, &track->head, run.shares.tracks[i]),
                           run.setup->hearing);
        travel = mn_travel_mix(travel, last, run.shares.tracks[i]);
    }
    travel = think_drives(&run, travel);
    if (think_takes_all_travel(&run, mn_layer_current(layer))) {
        travel = last;
        run.shares.total = 1;
    }
    if (layer->count > 1 || layer->weight_left > 0) mn_layer_fade(layer, seconds);
    return think_lay_over(run.setup, below, travel, run.weight, run.shares.total);
}

/* Lays the layer's travel over that of the layers below. */
static mien_place think_layer(mn_mover *mover, uint32_t index, double seconds, mien_place below) {
    mn_layer *layer = &mover->layers[index];
    if (layer->weight_left > 0 || !mn_mover_is_plain(mover, index, layer))
        return think_mixed_layer(mover, index, seconds, below);
    if (layer->tracks->source == MN_SOURCE_NONE) return below;
    const mn_layer_setup *setup = &mover->motion->layers[index];
    mn_listener listener = {mover->step, mover->after, index, layer->weight};
    bool heard = setup->hearing != MN_HEAR_NONE && layer->weight > 0;
    mien_place travel = think_track(mover, layer->tracks, seconds, heard ? &listener : NULL, setup->hearing);
    return think_lay_over(setup, below, travel, layer->weight, 1);
}

/* Starts whatever follows a clip that has ended, and returns the seconds until the layer next changes course. */
static double think_settle_layer(mn_mover *mover, uint32_t index) {
    mn_layer *layer = &mover->layers[index];
    double due = MN_NEVER;
    while (layer->has_next || layer->borrower == MN_BORROWER_ONCE) {
        due = mn_playhead_remaining(mn_mover_clip(mover, index), &mn_layer_current(layer)->head);
        if (due > 0) break;
        mn_mover_follow_on(mover, index);
        due = MN_NEVER;
    }
    if (layer->count > 1) due = mn_sooner(due, mn_layer_next_change(layer));
    return layer->weight_left > 0 ? mn_sooner(due, layer->weight_left) : due;
}

/* NULL unless it is warping, and playing forward. */
static const mn_playhead *think_warp_head(const mn_mover *mover) {
    if (!mover->state->warping) return NULL;
    const mn_playhead *head = &mn_layer_current(&mover->layers[mover->state->warping - 1])->head;
    return head->speed != 0 && mn_playhead_is_forward(head) ? head : NULL;
}

static double think_warp_due(const mn_mover *mover) {
    const mn_playhead *head = think_warp_head(mover);
    if (!head) return MN_NEVER;
    const mn_clip *clip = mn_mover_clip(mover, mover->state->warping - 1u);
    if (mn_playhead_is_holding(clip, head)) return MN_NEVER;
    return (mn_warp_next_change(&mover->state->warp, clip, head->time) - head->time) / fabs((double)head->speed);
}

static double think_settle(mn_mover *mover) {
    mn_motion_state *state = mover->state;
    double due = state->use.activity ? mn_use_update(mover) : MN_NEVER;
    for (uint32_t i = 0, count = mover->motion->layer_names.count; i < count; i++) {
        const mn_layer *layer = &mover->layers[i];
        if (layer->count > 1 || layer->has_next || layer->borrower || layer->weight_left > 0)
            due = mn_sooner(due, think_settle_layer(mover, i));
    }
    return state->warping ? mn_sooner(due, think_warp_due(mover)) : due;
}

/* Steering may end an approach, and so start a clip. */
static double think_next_cut(mn_mover *mover) {
    double due = think_settle(mover);
    mn_walk *walk = &mover->state->walk;
    if (!mn_walk_is_active(walk)) return due;
    bool approaching = walk->approach.kind;
    double tick = mn_walk_steer(mover);
    return mn_sooner(tick, approaching && !walk->approach.kind ? think_settle(mover) : due);
}

/* Where a warp puts the actor after this stretch. False outside its ranges. A warp that is done stays done, even if
 * its clip comes round again. */
static bool think_slide(mn_mover *mover, double seconds, mien_place *place) {
    const mn_playhead *head = think_warp_head(mover);
    if (!head) return false;
    mn_warp *warp = &mover->state->warp;
    const mn_clip *clip = mn_mover_clip(mover, mover->state->warping - 1u);
    double from = head->time, to = from + seconds * fabs((double)head->speed);
    if (mn_playhead_is_holding(clip, head)) return false;
    double before = mn_warp_remaining(warp, clip, from), after = mn_warp_remaining(warp, clip, to);
    if (before == 0 || (after > 0 && before - after < 2 * MN_INSTANT)) return false;
    *place = mn_warp_slide(warp, clip, mover->fit, from, to, mover->place);
    if (after == 0) warp->from = warp->until;
    return true;
}

static void think_move(mn_mover *mover, mien_vec3 by, float turn) {
    if (mover->limp) return;
    mover->moved = (mien_place){mn_add(mover->moved.position, by), mover->moved.yaw + turn};
    mover->place = (mien_place){mn_add(mover->place.position, by), mover->place.yaw + turn};
}

static void think_advance(mn_mover *mover, double seconds, bool walking) {
    if (walking && !mover->state->walk.weighed) mn_walk_weigh(mover, seconds / 2);
    mien_place slid, travel = {0};
    bool slides = think_slide(mover, seconds, &slid);
    for (uint32_t i = 0; i < mover->motion->layer_names.count; i++) travel = think_layer(mover, i, seconds, travel);
    float turn = walking ? mn_walk_advance(mover, seconds) : 0;
    if (slides) {
        think_move(mover, mn_sub(slid.position, mover->place.position), mn_wrap_angle(slid.yaw - mover->place.yaw));
    } else if (mn_dot(travel.position, travel.position) > 0 || travel.yaw != 0 || turn != 0) {
        float heading = mover->place.yaw + turn / 2 + mover->fit.facing;
        think_move(mover, mn_turn(heading, mn_scale(travel.position, mover->fit.scale)), travel.yaw + turn);
    }
    if (mover->motion->inertial) {
        mn_cut *cut = mn_mover_cut(mover);
        cut->inertia.age = mn_min(cut->inertia.age + (float)seconds, 1e6f);
        cut->pending.age = mn_min(cut->pending.age + (float)seconds, 1e6f);
    }
    mover->after += seconds;
}

static void think_flush_notices(mn_mover *mover) {
    mn_motion_state *state = mover->state;
    for (uint32_t i = 0; i < state->notice_count; i++) {
        mn_notice notice = state->notices[i];
        mn_mover_report(mover, (mien_event_kind)notice.kind, (mien_edge)notice.edge, notice.index, notice.subject, 0);
    }
    mover->step->events->lost += state->notices_lost;
    state->notice_count = state->notices_lost = 0;
}

void mn_mover_think(mn_mover *mover, const mn_step *step) {
    mn_motion_state *state = mover->state;
    mover->step = step;
    if (state->notice_count) think_flush_notices(mover);
    state->begun |= step->seconds > 0;
    state->walk.ticks = 0;
    bool walked = mn_walk_is_active(&state->walk), grounded = true;
    for (uint32_t cuts = 0;; cuts++) {
        double due = think_next_cut(mover), left = step->seconds - mover->after;
        walked |= mn_walk_is_active(&state->walk);
        bool last = due >= left - MN_INSTANT || cuts == THINK_MAX_CUTS;
        grounded &= state->use.activity <= MIEN_ACTIVITY_APPROACHING;
        think_advance(mover, last ? left : due, walked);
        if (!last) continue;
        if (due <= left + MN_INSTANT) think_settle(mover);
        break;
    }
    if (walked && !state->walk.weighed) mn_walk_weigh(mover, 0);
    if (grounded && !mover->limp && !state->warping) mn_walk_follow_ground(mover);
}
