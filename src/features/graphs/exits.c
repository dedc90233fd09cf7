/* What an exit waits for, and exactly when that comes: a feeling's bound, a range, or the end of what is playing. */
#include <string.h>

#include "features/graphs/graphs.h"

/* Seconds over which the pace of a blended clip is measured. */
#define EXIT_PROBE 1e-5
/* A time this near a range is in it. */
#define EXIT_NEAR 1e-8
/* A blend space stops this much of a footfall short of its end, where it would start again. */
#define EXIT_SHORT 1e-7

/* 0 where the condition passes; else which way the value is out. */
static int exit_side(const mn_condition *condition, float value) {
    if (condition->curve) return !mn_condition_passes(condition, value);
    return (value > condition->high) - (value < condition->low);
}

/* A feeling only ever moves one way within a step, so the moment at which it crosses a bound is found by bisection. */
static int exit_drifting_side(const mn_player *player, const mn_condition *condition, const mn_number *number,
                              float first, int last, double *due) {
    float (*after)(const mn_actor *, uint32_t, float, double) = mn_features[number->feature]->numbers.get_after;
    double early = player->after, late = player->step->seconds;
    int side = exit_side(condition, after(player->actor, number->index, first, early));
    if (side == last || early >= late) return side;
    while (late - early > MN_INSTANT) {
        double middle = (early + late) / 2;
        *(exit_side(condition, after(player->actor, number->index, first, middle)) == side ? &early : &late) = middle;
    }
    *due = mn_sooner(*due, late - player->after + MN_INSTANT);
    return side;
}

bool mn_exit_holds_now(const mn_player *player, const mn_graph_exit *way, double *due) {
    const mn_actor *actor = player->actor;
    for (uint32_t i = 0; i < way->when.count; i++) {
        const mn_condition *condition = &way->when.conditions[i];
        const mn_number *number = &way->when.numbers[i];
        int side = exit_side(condition, mn_number_get(actor, number));
        if (way->watches[i] >= 0) {
            float first = mn_actor_watched(actor)[way->watches[i]];
            if (exit_side(condition, first) != side) {
                mn_number found = actor->mind == actor->body ? *number : mn_number_of(actor, number->name);
                if (found.get && found.feature == number->feature)
                    side = exit_drifting_side(player, condition, &found, first, side, due);
            }
        }
        if (side) return false;
    }
    return true;
}

typedef struct exit_probe {
    const mn_clip *clip;
    double time;
} exit_probe;

static void exit_note_time(void *user, const mn_weighted_clip *shown) {
    exit_probe *probe = user;
    if (shown->clip == probe->clip) probe->time = shown->time;
}

/* Seconds of the lead clip for each second. A blend space keeps its pace from one footfall to the next. */
static double exit_pace(const mn_player *player, const mn_track *track, const mn_weighted_clip *lead) {
    const mn_playable *playable = mn_playback_playable(player->playback, track->source);
    if (playable->clip)
        return (double)(mn_playhead_is_forward(&track->head) ? 1 : -1) * fabs((double)track->head.speed);
    exit_probe probe = {lead->clip, lead->time};
    playable->kind->each_clip(player, playable, track, EXIT_PROBE, 1, exit_note_time, &probe);
    return remainder(probe.time - lead->time, lead->clip->end - lead->clip->start + MN_INSTANT) / EXIT_PROBE;
}

bool mn_track_is_in_range(const mn_player *player, const mn_track *track, const char *range, double *due) {
    mn_weighted_clip lead = mn_player_lead_clip(player, track);
    if (!lead.clip) return false;
    const mn_range *ranges = lead.clip->ranges, *end = ranges + lead.clip->range_count;
    bool has = false;
    for (const mn_range *each = ranges; each < end; each++) {
        if (strcmp(each->name, range) != 0) continue;
        if (each->start - EXIT_NEAR <= lead.time && lead.time <= each->end + EXIT_NEAR) return true;
        has = true;
    }
    double pace = has ? exit_pace(player, track, &lead) : 0, way = pace < 0 ? -1 : 1;
    if (pace == 0) return false;
    /* Any range's edge may be a jump or a change of pace, so it looks again at each. */
    double nearest = ((pace < 0 ? lead.clip->start : lead.clip->end) - lead.time) * way;
    if (nearest <= 0 && track->head.repeat == MIEN_REPEAT_NONE) return false;
    for (const mn_range *each = ranges; each < end; each++) {
        double opens = (each->start - lead.time) * way, closes = (each->end - lead.time) * way;
        if (opens > EXIT_NEAR) nearest = mn_sooner(nearest, opens);
        if (closes > EXIT_NEAR) nearest = mn_sooner(nearest, closes);
    }
    *due = mn_sooner(*due, (nearest > EXIT_NEAR ? nearest : EXIT_NEAR) / fabs(pace));
    return false;
}

double mn_track_remaining(const mn_player *player, const mn_track *track) {
    const mn_playable *playable = mn_playback_playable(player->playback, track->source);
    if (playable->clip) return mn_playhead_remaining(playable->clip, &track->head);
    if (playable->kind != &mn_playable_blend) return MN_NEVER;
    return mn_blend_remaining(playable->data, mn_player_blend_state(player, playable)->weights, &track->head,
                              track->phase, EXIT_SHORT);
}
