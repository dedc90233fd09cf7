/* What can be asked of an actor's layers. */
#include <string.h>

#include "base/text.h"
#include "features/playback/motion.h"

void mn_mover_init(mn_mover *mover) {
    const mn_motion *motion = mover->motion;
    for (uint32_t i = 0; i < motion->layer_names.count; i++) {
        mn_layer *layer = &mover->layers[i];
        layer->tracks[layer->count++] = motion->layers[i].first;
        layer->weight = layer->wanted_weight = motion->layers[i].weight;
    }
    for (uint32_t i = 0; i < motion->blend_names.count; i++)
        mn_mover_set_blend(mover, i, motion->blends[i].x, motion->blends[i].y);
    if (motion->locomotion.source != MN_SOURCE_NONE) mn_walk_weigh(mover, 0);
}

void mn_mover_report(mn_mover *mover, mien_event_kind kind, mien_edge edge, uint32_t index, uint32_t subject,
                     float value) {
    mn_motion_state *state = mover->state;
    if (mover->step) {
        const mn_names *names =
            kind == MIEN_EVENT_ONCE ? &mover->motion->clip_names : &mover->motion->interaction_names;
        mn_emit(mover->step, mover->after, kind, edge, kind == MIEN_EVENT_WALK ? "arrive" : names->texts[index],
                subject, value);
    } else if (state->notice_count < MN_MAX_NOTICES) {
        state->notices[state->notice_count++] = (mn_notice){(uint16_t)kind, (uint16_t)edge, index, subject};
    } else if (state->notices_lost < UINT16_MAX) {
        state->notices_lost++;
    }
}

/* The offsets are measured by the next pose, from copies of the layers on both sides of the cut. */
static void control_cut(mn_mover *mover, uint32_t index, mn_track track, float seconds, bool rejoin) {
    mn_cut *cut = mn_mover_cut(mover);
    size_t count = mover->motion->layer_names.count, size = count * sizeof(mn_layer);
    if (cut->pending.age >= cut->pending.duration) {
        memcpy(mn_cut_layers(cut), mover->layers, size);
        cut->pending.age = 0;
    }
    cut->pending.duration = cut->pending.age + seconds;
    mn_layer_start(&mover->layers[index], track, 0, rejoin);
    memcpy(mn_cut_layers(cut) + count, mover->layers, size);
}

void mn_mover_start(mn_mover *mover, uint32_t index, mn_track track, float fade, bool rejoin) {
    const mn_layer_setup *setup = &mover->motion->layers[index];
    mn_layer *layer = &mover->layers[index];
    const mn_track *current = mn_layer_current(layer);
    bool same = rejoin && current->source == track.source && current->head.repeat == track.head.repeat &&
                track.head.repeat != MIEN_REPEAT_NONE;
    float seconds = !mover->state->begun ? 0 : fade < 0 ? setup->fade : fade;
    if (!same && mover->state->warping == index + 1) mover->state->warping = 0;
    layer->has_next = 0;
    mover->state->walk.weighed = 0;
    if (setup->inertial && seconds > 0 && !same)
        control_cut(mover, index, track, seconds, rejoin);
    else
        mn_layer_start(layer, track, (double)seconds, rejoin);
}

static void control_report_once(mn_mover *mover, uint32_t index, mien_edge edge) {
    mn_layer *layer = &mover->layers[index];
    if (layer->borrower == MN_BORROWER_ONCE)
        mn_mover_report(mover, MIEN_EVENT_ONCE, edge, (uint32_t)mn_layer_current(layer)->source, index, 0);
}

/* A one-off that was waiting its turn is cancelled too. */
static void control_drop_next(mn_mover *mover, uint32_t index) {
    mn_layer *layer = &mover->layers[index];
    if (layer->has_next && layer->next.head.flags & MN_PLAY_ONCE)
        mn_mover_report(mover, MIEN_EVENT_ONCE, MIEN_EDGE_CANCELLED, (uint32_t)layer->next.source, index, 0);
    if (layer->has_next && !layer->borrower) mn_layer_current(layer)->head.repeat = layer->resume.head.repeat;
    layer->has_next = 0;
}

void mn_mover_borrow(mn_mover *mover, uint32_t index, mn_borrower borrower) {
    mn_layer *layer = &mover->layers[index];
    control_report_once(mover, index, MIEN_EDGE_CANCELLED);
    bool chained = layer->has_next && !(layer->next.head.flags & MN_PLAY_ONCE);
    control_drop_next(mover, index);
    if (!layer->borrower) layer->resume = chained ? layer->next : *mn_layer_current(layer);
    layer->borrower = (uint16_t)borrower;
}

void mn_mover_give_back(mn_mover *mover, uint32_t index) {
    mn_layer *layer = &mover->layers[index];
    layer->borrower = MN_BORROWER_NONE;
    mn_mover_start(mover, index, layer->resume, -1, true);
}

/* A loop that is chained to stops at the end of its lap. `resume` remembers how it was repeating. */
static bool control_chain(mn_mover *mover, uint32_t index, mn_track track, float fade) {
    mn_layer *layer = &mover->layers[index];
    mn_track *current = mn_layer_current(layer);
    if (current->source < 0) return false;
    control_drop_next(mover, index);
    if (!layer->borrower) layer->resume = *current;
    current->head.repeat = MIEN_REPEAT_NONE;
    layer->next = track;
    layer->next.weight = mn_max(fade, 0);
    layer->has_next = 1;
    return true;
}

mien_result mn_mover_play(mn_mover *mover, uint32_t index, int32_t source, const mien_play_desc *desc, bool once) {
    mn_layer *layer = &mover->layers[index];
    mn_track track =
        mn_motion_track(mover->motion, source, desc->start, desc->speed, once ? MIEN_REPEAT_NONE : desc->repeat);
    if (once) track.head.flags |= MN_PLAY_ONCE;
    if (once && layer->borrower == MN_BORROWER_PROP) return MIEN_ERROR_REFUSED;
    if (!once && (layer->borrower == MN_BORROWER_PROP || (layer->borrower && desc->chain))) {
        layer->resume = track;
        return MIEN_OK;
    }
    if (desc->chain && control_chain(mover, index, track, desc->fade)) return MIEN_OK;
    mn_mover_borrow(mover, index, once ? MN_BORROWER_ONCE : MN_BORROWER_NONE);
    mn_mover_start(mover, index, track, desc->fade, desc->start < 0);
    return MIEN_OK;
}

void mn_mover_follow_on(mn_mover *mover, uint32_t index) {
    mn_layer *layer = &mover->layers[index];
    control_report_once(mover, index, MIEN_EDGE_END);
    if (!layer->has_next) {
        mn_mover_give_back(mover, index);
        return;
    }
    if (!layer->borrower) layer->resume.head.time = mn_layer_current(layer)->head.time;
    layer->borrower = layer->next.head.flags & MN_PLAY_ONCE ? MN_BORROWER_ONCE : MN_BORROWER_NONE;
    mn_mover_start(mover, index, layer->next, layer->next.weight, false);
}

mien_result mn_mover_cancel_once(mn_mover *mover, uint32_t index) {
    if (mover->layers[index].borrower != MN_BORROWER_ONCE) return MIEN_ERROR_REFUSED;
    control_report_once(mover, index, MIEN_EDGE_CANCELLED);
    control_drop_next(mover, index);
    mn_mover_give_back(mover, index);
    return MIEN_OK;
}

mien_result mn_mover_release(mn_mover *mover, uint32_t index, bool quick) {
    const mn_clip *clip = mn_mover_clip(mover, index);
    if (!clip || !clip->loop) return MIEN_ERROR_REFUSED;
    mn_layer *layer = &mover->layers[index];
    mn_track *current = mn_layer_current(layer);
    current->head.flags |= MN_PLAY_RELEASED;
    bool forward = mn_playhead_is_forward(&current->head);
    /* Just short of the way out, so that the range is heard to close. */
    double out = forward ? clip->loop->end - 2 * MN_INSTANT : clip->loop->start + 2 * MN_INSTANT,
           time = current->head.time;
    bool inside = forward ? time >= clip->loop->start - MN_INSTANT && time < out
                          : time <= clip->loop->end + MN_INSTANT && time > out;
    if (!quick || !inside) return MIEN_OK;

    mn_track leaving = *current;
    leaving.head.time = out;
    current->head.flags &= (uint16_t)~MN_PLAY_RELEASED;
    uint16_t warping = mover->state->warping, has_next = layer->has_next;
    mn_mover_start(mover, index, leaving, -1, false);
    mover->state->warping = warping;
    layer->has_next = has_next;
    return MIEN_OK;
}

mien_result mn_mover_seek(mn_mover *mover, uint32_t index, double time) {
    const mn_clip *clip = mn_mover_clip(mover, index);
    if (!clip) return MIEN_ERROR_REFUSED;
    mn_playhead *head = &mn_layer_current(&mover->layers[index])->head;
    head->time = mn_clip_clamp(clip, time);
    head->flags &= (uint16_t)~MN_PLAY_FRESH;
    return MIEN_OK;
}

void mn_mover_set_layer_weight(mn_mover *mover, uint32_t index, float weight, float seconds) {
    mn_layer *layer = &mover->layers[index];
    layer->wanted_weight = weight;
    layer->weight_left = (double)seconds;
    if (seconds == 0) layer->weight = weight;
}

void mn_mover_set_blend(mn_mover *mover, uint32_t index, float x, float y) {
    const mn_blend *blend = &mover->motion->blends[index];
    MN_MOVER_ARRAY(mover, mn_blend_point, blends)[index] = (mn_blend_point){x, y};
    mn_blend_weigh(blend, x, y, mn_mover_weights(mover, blend));
}

mn_reach mn_mover_warp_gap(const mn_mover *mover, const mn_warp *warp, const mn_clip *clip, double time) {
    mien_place ideal = mn_warp_ideal(warp, clip, mover->fit, time);
    return (mn_reach){mn_distance(ideal.position, mover->place.position),
                      fabsf(mn_wrap_angle(ideal.yaw - mover->place.yaw))};
}

bool mn_mover_within(const mn_mover *mover, mn_reach gap, mn_reach limit) {
    return gap.distance <= limit.distance * mover->fit.scale + 1e-5f && gap.angle <= limit.angle + 1e-5f;
}

mn_reach mn_mover_warp_miss(const mn_mover *mover) {
    uint32_t layer = mover->state->warping - 1u;
    double time = mn_layer_current(&mover->layers[layer])->head.time;
    mien_place miss = mn_warp_miss(&mover->state->warp, mn_mover_clip(mover, layer), mover->fit, time, mover->place);
    return (mn_reach){mn_length(miss.position), fabsf(miss.yaw)};
}

static mn_number_string control_rounded(double number) { return mn_number_text(floor(number * 100 + 0.5) / 100); }

mien_result mn_mover_warp(mn_mover *mover, uint32_t index, const mien_place *target, mien_error *error) {
    const mn_clip *clip = mn_mover_clip(mover, index);
    if (mover->state->use.activity) return mn_error(error, MIEN_ERROR_REFUSED, "the actor is using a prop");
    if (!target) {
        mover->state->warping = 0;
        return MIEN_OK;
    }
    if (!clip) return mn_error(error, MIEN_ERROR_REFUSED, "the layer is not playing a clip");
    if (!clip->warp_point.count)
        return mn_error(error, MIEN_ERROR_NOT_FOUND, "clip \"%.200s\" has no hh_warp or \"warp\" point", clip->name);
    double time = mn_layer_current(&mover->layers[index])->head.time;
    mn_warp warp = mn_warp_entry(clip, mover->fit, *target);
    if (mn_warp_remaining(&warp, clip, time) == 0) warp = mn_warp_exit(clip, mover->fit, *target);
    if (mn_warp_remaining(&warp, clip, time) == 0)
        return mn_error(error, MIEN_ERROR_REFUSED, "clip \"%.200s\" has no warp range ahead", clip->name);
    mn_reach gap = mn_mover_warp_gap(mover, &warp, clip, time), limit = mover->motion->warp_limit;
    if (!mn_mover_within(mover, gap, limit))
        return mn_error(error, MIEN_ERROR_REFUSED,
                        "a warp of %s m and %s degrees is past the warp_limit of %s m and %s degrees",
                        control_rounded((double)gap.distance).text, control_rounded(mn_degrees(gap.angle)).text,
                        control_rounded((double)(limit.distance * mover->fit.scale)).text,
                        control_rounded(mn_degrees(limit.angle)).text);
    mover->state->warp = warp;
    mover->state->warping = (uint16_t)(index + 1);
    return MIEN_OK;
}
