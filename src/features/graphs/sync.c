/* Synced exits. A clip's stride is a ring of marks: the starts of the ranges that it shares with the other clip, or
 * else the moment at which one foot lands. The new clip starts as far between the same two marks as the old one was. */
#include <string.h>

#include "features/graphs/graphs.h"
#include "features/locomotion/gait.h"

static bool sync_measure(mn_load *load, const mn_playback *playback, const mn_clip *clip, mn_gait *gait,
                         double *footfalls) {
    const mien_model *model = playback->model;
    int32_t index = mn_names_find_text(&playback->clip_names, clip->name);
    if (index < 0 || footfalls[index] >= 0 || clip->end - clip->start <= 1e-6) return true;
    if (!mn_gait_measure(load, &model->skeleton, clip, mn_turn(-model->facing, mn_vec3(0, 0, 1)), gait)) return false;
    footfalls[index] = gait->foot >= 0 ? gait->footfall : clip->start;
    return true;
}

/* The foot that the first clip chooses is watched in all. */
bool mn_graphs_find_footfalls(mn_load *load, const mn_playback *playback, mn_graphs *graphs) {
    double *footfalls = MN_KEEP(load, playback->clip_names.count, double);
    if (!footfalls) return false;
    for (uint32_t i = 0; i < playback->clip_names.count; i++) footfalls[i] = -1;
    mn_gait gait = {.foot = -1};
    for (const mn_graph_state *state = graphs->states; state < graphs->states + graphs->state_count; state++) {
        const mn_playable *playable = mn_playback_playable(playback, state->source);
        const mn_blend *blend = playable->blend;
        if (playable->clip && !sync_measure(load, playback, playable->clip, &gait, footfalls)) return false;
        for (uint32_t i = 0; blend && i < blend->count; i++)
            if (!sync_measure(load, playback, blend->members[i].clip, &gait, footfalls)) return false;
    }
    graphs->footfalls = footfalls;
    return true;
}

static uint32_t sync_count_named(const mn_clip *clip, const char *name, uint32_t before) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < before; i++) count += !strcmp(clip->ranges[i].name, name);
    return count;
}

/* The end of a range that goes on over the seam of a loop is no footfall. */
static bool sync_is_mark(const mn_clip *clip, uint32_t index, const mn_clip *other) {
    const mn_range *range = &clip->ranges[index];
    if (!strcmp(range->name, "loop") || !strcmp(range->name, "warp")) return false;
    for (uint32_t i = index + 1; range->start <= clip->start && i < clip->range_count; i++)
        if (clip->ranges[i].end >= clip->end && !strcmp(clip->ranges[i].name, range->name)) return false;
    return sync_count_named(other, range->name, other->range_count) > 0;
}

static double sync_wrap(const mn_clip *clip, double seconds) {
    double length = clip->end - clip->start;
    return seconds - floor(seconds / length) * length;
}

/* Seconds from one mark to the next. */
static double sync_span(const mn_clip *clip, double mark, const mn_clip *other) {
    double span = clip->end - clip->start;
    for (uint32_t i = 0; i < clip->range_count; i++) {
        double ahead = sync_wrap(clip, clip->ranges[i].start - mark);
        if (ahead > 1e-6 && sync_is_mark(clip, i, other)) span = mn_sooner(span, ahead);
    }
    return span;
}

/* The last mark that `from` passed, and its like in `to`. False if they share none. */
static bool sync_find_marks(const mn_clip *from, double time, const mn_clip *to, double marks[2]) {
    int32_t last = -1;
    for (uint32_t i = 0; i < from->range_count; i++)
        if (sync_is_mark(from, i, to) && (last < 0 || sync_wrap(from, time - from->ranges[i].start) <
                                                          sync_wrap(from, time - from->ranges[last].start)))
            last = (int32_t)i;
    if (last < 0) return false;
    const char *name = from->ranges[last].name;
    uint32_t count = sync_count_named(to, name, to->range_count);
    uint32_t nth = count ? sync_count_named(from, name, (uint32_t)last) % count : 0;
    marks[0] = from->ranges[last].start;
    marks[1] = to->start;
    for (uint32_t i = 0; i < to->range_count; i++) {
        if (strcmp(to->ranges[i].name, name) != 0 || !sync_is_mark(to, i, from)) continue;
        marks[1] = to->ranges[i].start;
        if (sync_count_named(to, name, i) >= nth) break;
    }
    return true;
}

static double sync_footfall(const mn_player *player, const mn_clip *clip) {
    int32_t index = mn_names_find_text(&player->playback->clip_names, clip->name);
    double time = index >= 0 ? mn_character_graphs(player->actor->body)->footfalls[index] : -1;
    return time >= 0 ? time : clip->start;
}

void mn_tracks_sync(const mn_player *player, mn_track *from, mn_track *to) {
    mn_weighted_clip old = mn_player_lead_clip(player, from);
    const mn_clip *clip = mn_player_lead_clip(player, to).clip;
    if (!old.clip || !clip || old.clip->end - old.clip->start <= 1e-6 || clip->end - clip->start <= 1e-6) return;
    double marks[2] = {sync_footfall(player, old.clip), sync_footfall(player, clip)};
    sync_find_marks(old.clip, old.time, clip, marks);
    double stretch = sync_span(clip, marks[1], old.clip) / sync_span(old.clip, marks[0], clip);
    double time =
        clip->start + sync_wrap(clip, marks[1] - clip->start + sync_wrap(old.clip, old.time - marks[0]) * stretch);
    const mn_playable *playable = mn_playback_playable(player->playback, to->source);
    if (playable->clip) to->head.time = mn_clip_clamp(clip, time);
    if (playable->blend) mn_blend_seek(playable->blend, clip, time, &to->head, &to->phase);
    if (time > clip->start) to->head.flags &= (uint16_t)~MN_PLAY_FRESH;
    if (from->head.repeat == MIEN_REPEAT_LOOP && from->source != to->source)
        from->head.speed = mn_clamp(to->head.speed / (float)stretch, -1e3f, 1e3f);
}
