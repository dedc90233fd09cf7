/* What can be asked of an actor's layers. */
#include <string.h>

#include "features/playback/player.h"

void mn_player_init(mn_player *player) {
    const mn_playback *playback = player->playback;
    for (uint32_t i = 0; i < playback->layer_names.count; i++) {
        mn_layer *layer = &player->layers[i];
        layer->tracks[layer->count++] = playback->layers[i].first;
        layer->weight = layer->wanted_weight = playback->layers[i].weight;
    }
    for (uint32_t i = 0; i < playback->blend_names.count; i++)
        mn_player_set_blend(player, i, playback->blends[i].x, playback->blends[i].y);
}

static const char *control_notice_text(const mn_player *player, mn_notice notice) {
    if (notice.kind == MIEN_EVENT_RANGE) return player->playback->clips[notice.index].ranges[notice.list].name;
    const mn_names *names = &player->actor->body->lists[notice.list];
    return notice.index < names->count ? names->texts[notice.index] : "";
}

void mn_player_report(mn_player *player, mn_notice notice, float value) {
    mn_playback_state *state = player->state;
    if (player->step)
        mn_emit(player->step, player->after, (mien_event_kind)notice.kind, (mien_edge)notice.edge,
                control_notice_text(player, notice), notice.subject, value);
    else if (state->notice_count < MN_MAX_NOTICES)
        state->notices[state->notice_count++] = notice;
    else if (state->notices_lost < UINT16_MAX)
        state->notices_lost++;
}

static void control_report_track(mn_player *player, uint32_t index, const mn_track *track, mien_edge edge) {
    mn_player_report(player,
                     (mn_notice){MIEN_EVENT_ONCE, (uint8_t)edge, MIEN_LIST_CLIPS, (uint32_t)track->source, index}, 0);
}

/* The offsets are measured by the next pose, from copies of the layers on both sides of the switch. */
static void control_start_inertial(mn_player *player, uint32_t index, mn_track track, float seconds, bool rejoin) {
    mn_transition *transition = mn_player_transition(player);
    size_t count = player->playback->layer_names.count, size = count * sizeof(mn_layer);
    if (transition->pending.age >= transition->pending.duration) {
        memcpy(mn_transition_layers(transition), player->layers, size);
        transition->pending.age = 0;
    }
    transition->pending.duration = transition->pending.age + seconds;
    mn_layer_start(&player->layers[index], track, 0, rejoin);
    memcpy(mn_transition_layers(transition) + count, player->layers, size);
}

/* A state that is left fires no more events, so the ranges that it has open would never end. */
static void control_cancel_ranges(mn_player *player, uint32_t index, const mn_track *track) {
    const mn_playback *playback = player->playback;
    mn_weighted_clip lead = mn_player_lead_clip(player, track);
    if (!lead.clip || track->head.flags & MN_PLAY_FRESH || playback->layers[index].filter == MN_EVENTS_NONE ||
        player->layers[index].weight <= 0)
        return;
    int32_t clip =
        mn_player_clip(player, index) ? track->source : mn_names_find_text(&playback->clip_names, lead.clip->name);
    double time = lead.time + (mn_playhead_is_forward(&track->head) ? MN_INSTANT : -MN_INSTANT);
    for (uint32_t i = 0; clip >= 0 && i < playback->clips[clip].range_count && i <= UINT16_MAX; i++) {
        const mn_range *range = &playback->clips[clip].ranges[i];
        if (range->start <= time && time < range->end)
            mn_player_report(player,
                             (mn_notice){MIEN_EVENT_RANGE, MIEN_EDGE_CANCELLED, (uint16_t)i, (uint32_t)clip, index}, 0);
    }
}

void mn_player_start(mn_player *player, uint32_t index, mn_track track, float fade, bool rejoin) {
    mn_player_switch(player, index, track, fade, rejoin, player->playback->layers[index].inertial);
}

void mn_player_switch(mn_player *player, uint32_t index, mn_track track, float fade, bool rejoin, bool inertial) {
    const mn_layer_setup *setup = &player->playback->layers[index];
    const mn_playable *playable = mn_playback_playable(player->playback, track.source);
    if (playable->kind->enter && !playable->kind->enter(player, playable, index, rejoin, &track)) return;
    mn_layer *layer = &player->layers[index];
    const mn_track *current = mn_layer_current(layer);
    bool same = rejoin && current->source == track.source && current->head.repeat == track.head.repeat &&
                track.head.repeat != MIEN_REPEAT_NONE;
    float seconds = !player->state->begun ? 0 : fade < 0 ? setup->fade : fade;
    if (!same && player->state->pinned == index + 1) player->state->pinned = 0;
    if (!same && current->head.flags & MN_PLAY_STATE && !(track.head.flags & MN_PLAY_RELEASED))
        control_cancel_ranges(player, index, current);
    layer->has_next = MN_NEXT_NONE;
    for (uint32_t i = 0; i < player->playback->controller_count; i++)
        if (player->playback->controllers[i]->track_started) player->playback->controllers[i]->track_started(player);
    if (inertial && seconds > 0 && !same)
        control_start_inertial(player, index, track, seconds, rejoin);
    else
        mn_layer_start(layer, track, (double)seconds, rejoin);
}

static void control_report_once(mn_player *player, uint32_t index, mien_edge edge) {
    mn_layer *layer = &player->layers[index];
    if (layer->owner == MN_LAYER_ONE_OFF) control_report_track(player, index, mn_layer_current(layer), edge);
}

/* A one-off that was waiting its turn is cancelled too. */
static void control_drop_next(mn_player *player, uint32_t index) {
    mn_layer *layer = &player->layers[index];
    if (layer->has_next && layer->next.head.flags & MN_PLAY_ONCE)
        control_report_track(player, index, &layer->next, MIEN_EDGE_CANCELLED);
    if (layer->has_next == MN_NEXT_CHAINED && !layer->owner)
        mn_layer_current(layer)->head.repeat = layer->resume.head.repeat;
    layer->has_next = MN_NEXT_NONE;
}

void mn_player_take_layer(mn_player *player, uint32_t index, uint32_t owner) {
    mn_layer *layer = &player->layers[index];
    control_report_once(player, index, MIEN_EDGE_CANCELLED);
    bool chained = layer->has_next && !(layer->next.head.flags & MN_PLAY_ONCE);
    control_drop_next(player, index);
    if (!layer->owner) layer->resume = chained ? layer->next : *mn_layer_current(layer);
    layer->owner = (uint16_t)owner;
}

void mn_player_resume(mn_player *player, uint32_t index) {
    mn_layer *layer = &player->layers[index];
    layer->owner = MN_LAYER_FREE;
    mn_player_start(player, index, layer->resume, -1, true);
}

/* A loop that is chained to stops at the end of its lap. `resume` remembers how it was repeating. */
static bool control_chain(mn_player *player, uint32_t index, mn_track track, float fade) {
    mn_layer *layer = &player->layers[index];
    mn_track *current = mn_layer_current(layer);
    if (!mn_player_clip(player, index)) return false;
    control_drop_next(player, index);
    if (!layer->owner) layer->resume = *current;
    current->head.repeat = MIEN_REPEAT_NONE;
    layer->next = track;
    layer->next.weight = mn_max(fade, 0);
    layer->has_next = MN_NEXT_CHAINED;
    return true;
}

static mn_track control_track(const mn_player *player, int32_t source, const mien_play_desc *desc, bool once) {
    MN_ASSERT(!once || mn_playback_playable(player->playback, source)->clip);
    mn_track track =
        mn_playback_track(player->playback, source, desc->start, desc->speed, once ? MIEN_REPEAT_NONE : desc->repeat);
    if (once) track.head.flags |= MN_PLAY_ONCE;
    return track;
}

mien_result mn_player_play(mn_player *player, uint32_t index, int32_t source, const mien_play_desc *desc, bool once) {
    mn_layer *layer = &player->layers[index];
    mn_track track = control_track(player, source, desc, once);
    if (once && layer->owner >= MN_LAYER_CONTROLLED) return MIEN_ERROR_REFUSED;
    if (!once && (layer->owner >= MN_LAYER_CONTROLLED || (layer->owner && desc->chain))) {
        layer->resume = track;
        return MIEN_OK;
    }
    if (desc->chain && control_chain(player, index, track, desc->fade)) return MIEN_OK;
    mn_player_take_layer(player, index, once ? MN_LAYER_ONE_OFF : MN_LAYER_FREE);
    mn_player_start(player, index, track, desc->fade, desc->start < 0);
    return MIEN_OK;
}

mien_result mn_player_play_after(mn_player *player, uint32_t index, int32_t source, const mien_play_desc *desc,
                                 bool once, double seconds) {
    mn_layer *layer = &player->layers[index];
    MN_ASSERT(!desc->chain);
    if (seconds <= MN_INSTANT || layer->owner >= MN_LAYER_CONTROLLED)
        return mn_player_play(player, index, source, desc, once);
    control_drop_next(player, index);
    layer->next = control_track(player, source, desc, once);
    layer->next.weight = desc->fade < 0 ? player->playback->layers[index].fade : desc->fade;
    layer->next_in = seconds;
    layer->has_next = MN_NEXT_TIMED;
    player->counting = true;
    return MIEN_OK;
}

void mn_player_start_timed(mn_player *player, uint32_t index) {
    mn_layer *layer = &player->layers[index];
    MN_ASSERT(layer->has_next == MN_NEXT_TIMED && layer->owner < MN_LAYER_CONTROLLED);
    layer->has_next = MN_NEXT_NONE;
    mn_player_take_layer(player, index, layer->next.head.flags & MN_PLAY_ONCE ? MN_LAYER_ONE_OFF : MN_LAYER_FREE);
    mn_player_start(player, index, layer->next, layer->next.weight, false);
}

void mn_player_follow_on(mn_player *player, uint32_t index) {
    mn_layer *layer = &player->layers[index];
    control_report_once(player, index, MIEN_EDGE_END);
    if (layer->has_next != MN_NEXT_CHAINED) {
        uint16_t timed = layer->has_next;
        mn_player_resume(player, index);
        layer->has_next = timed;
        return;
    }
    if (!layer->owner) layer->resume.head.time = mn_layer_current(layer)->head.time;
    layer->owner = layer->next.head.flags & MN_PLAY_ONCE ? MN_LAYER_ONE_OFF : MN_LAYER_FREE;
    mn_player_start(player, index, layer->next, layer->next.weight, false);
}

mien_result mn_player_cancel_once(mn_player *player, uint32_t index) {
    if (player->layers[index].owner != MN_LAYER_ONE_OFF) return MIEN_ERROR_REFUSED;
    control_report_once(player, index, MIEN_EDGE_CANCELLED);
    control_drop_next(player, index);
    mn_player_resume(player, index);
    return MIEN_OK;
}

mien_result mn_player_release(mn_player *player, uint32_t index, bool quick) {
    const mn_clip *clip = mn_player_clip(player, index);
    if (!clip || !clip->loop) return MIEN_ERROR_REFUSED;
    mn_layer *layer = &player->layers[index];
    mn_track *current = mn_layer_current(layer);
    current->head.flags |= MN_PLAY_RELEASED;
    bool forward = mn_playhead_is_forward(&current->head);
    /* Just short of the way out, so that the range still fires its end. */
    double out = forward ? clip->loop->end - 2 * MN_INSTANT : clip->loop->start + 2 * MN_INSTANT,
           time = current->head.time;
    bool inside = forward ? time >= clip->loop->start - MN_INSTANT && time < out
                          : time <= clip->loop->end + MN_INSTANT && time > out;
    if (!quick || !inside) return MIEN_OK;

    mn_track leaving = *current;
    leaving.head.time = out;
    current->head.flags &= (uint16_t)~MN_PLAY_RELEASED;
    uint16_t pinned = player->state->pinned, has_next = layer->has_next;
    mn_player_start(player, index, leaving, -1, false);
    player->state->pinned = pinned;
    layer->has_next = has_next;
    return MIEN_OK;
}

mien_result mn_player_seek(mn_player *player, uint32_t index, double time) {
    const mn_clip *clip = mn_player_clip(player, index);
    if (!clip) return MIEN_ERROR_REFUSED;
    mn_playhead *head = &mn_layer_current(&player->layers[index])->head;
    head->time = mn_clip_clamp(clip, time);
    head->flags &= (uint16_t)~MN_PLAY_FRESH;
    return MIEN_OK;
}

void mn_player_set_layer_weight(mn_player *player, uint32_t index, float weight, float seconds) {
    mn_layer *layer = &player->layers[index];
    layer->wanted_weight = weight;
    layer->weight_left = (double)seconds;
    if (seconds == 0) layer->weight = weight;
}
