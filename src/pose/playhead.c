#include "pose/playhead.h"

/* One advance of one playhead. */
typedef struct playback_run {
    const mn_clip *clip;
    mn_playhead *head;
    const mn_listener *listener;
    double left, gone; /* In the clip's seconds. */
    mien_place travel;
    uint32_t passed; /* Edges. */
} playback_run;

static void playback_fire(playback_run *run, const mn_edge *edge, bool forward, double distance) {
    const mn_listener *listener = run->listener;
    double after = distance > 0 ? distance / fabs((double)run->head->speed) : 0;
    mn_emit(listener->step, listener->after + after, MIEN_EVENT_RANGE,
            edge->opens == forward ? MIEN_EDGE_START : MIEN_EDGE_END, edge->name, listener->subject, listener->weight);
    run->passed++;
}

static uint32_t playback_edges_up_to(const mn_edges *edges, double time) {
    uint32_t low = 0, high = edges->count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (edges->items[middle].time <= time)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Fires the edges between two times, in the order of travel from the head's own time. */
static void playback_fire_between(playback_run *run, double from, double to, bool forward, bool only_points) {
    const mn_edges *edges = &run->clip->edges;
    uint32_t first = playback_edges_up_to(edges, forward ? from : to), end = first;
    while (end < edges->count && edges->items[end].time <= (forward ? to : from)) end++;
    for (uint32_t i = first; i < end; i++) {
        const mn_edge *edge = &edges->items[forward ? i : end - 1 - (i - first)];
        double distance = mn_sooner(fabs(edge->time - run->head->time), run->left);
        if (edge->point || !only_points) playback_fire(run, edge, forward, run->gone + distance);
    }
}

static void playback_fire_here(playback_run *run, bool forward, bool only_points) {
    double nudge = forward ? MN_INSTANT : -MN_INSTANT;
    if (run->listener)
        playback_fire_between(run, run->head->time - nudge, run->head->time + nudge, forward, only_points);
}

static void playback_fire_seam(playback_run *run, const mn_edges *seam, bool forward) {
    for (uint32_t i = 0; run->listener && i < seam->count; i++)
        playback_fire(run, &seam->items[forward ? i : seam->count - 1 - i], forward, run->gone);
}

/* Edges at `to` itself are left to the seam when the head is about to jump. */
static void playback_move(playback_run *run, double to, bool forward, bool jumps) {
    double from = run->head->time, nudge = forward ? MN_INSTANT : -MN_INSTANT;
    if (run->listener) playback_fire_between(run, from + nudge, jumps ? to - nudge : to + nudge, forward, false);
    if (run->clip->root.count > 1)
        run->travel = mn_travel_chain(run->travel, mn_polyline_travel(&run->clip->root, from, to));
    double distance = mn_sooner(fabs(to - from), run->left);
    run->left -= distance;
    run->gone += distance;
    run->head->time = to;
}

/* Whether the `loop` range is around the head or ahead of it, and will keep it. */
static bool playback_will_hold(const mn_clip *clip, const mn_playhead *head) {
    if (!clip->loop || head->flags & (MN_PLAY_RELEASED | MN_PLAY_NO_HOLD)) return false;
    return mn_playhead_is_forward(head) ? head->time <= clip->loop->end : head->time >= clip->loop->start;
}

/* Goes to the next jump or bounce, and takes it. False once there is nothing more to do. */
static bool playback_stretch(playback_run *run) {
    const mn_clip *clip = run->clip;
    mn_playhead *head = run->head;
    bool forward = mn_playhead_is_forward(head), holds = playback_will_hold(clip, head);
    double low = holds ? clip->loop->start : clip->start, high = holds ? clip->loop->end : clip->end;
    double bound = forward ? high : low;
    if (run->left < fabs(bound - head->time) - MN_INSTANT) {
        playback_move(run, head->time + (forward ? run->left : -run->left), forward, false);
        return false;
    }
    bool repeats = holds || (head->repeat != MIEN_REPEAT_NONE && high - low > 1e-6);
    playback_move(run, bound, forward, repeats);
    if (!repeats) return false;
    if (!holds) head->flags &= (uint16_t)~MN_PLAY_RELEASED;
    if (holds || head->repeat == MIEN_REPEAT_LOOP) {
        head->time = forward ? low : high;
        playback_fire_seam(run, holds ? &clip->loop_seam : &clip->lap_seam, forward);
    } else {
        head->flags ^= MN_PLAY_BOUNCED;
        playback_fire_here(run, !forward, true);
    }
    return true;
}

static mien_place playback_repeat_travel(mien_place lap, uint64_t laps) {
    mien_place total = {0};
    for (; laps; laps >>= 1) {
        if (laps & 1) total = mn_travel_chain(total, lap);
        lap = mn_travel_chain(lap, lap);
        /* Past this, a float cannot count turns and keep a heading too. */
        if (fabsf(lap.yaw) > 64) lap.yaw = mn_wrap_angle(lap.yaw);
    }
    return total;
}

/* Jumps over all the whole laps that are like the one just played. */
static void playback_skip_laps(playback_run *run, double length, mien_place travel, uint32_t edges,
                               mn_event_queue *queue) {
    double laps = floor((run->left + MN_INSTANT) / length);
    run->travel = mn_travel_chain(run->travel, playback_repeat_travel(travel, (uint64_t)laps));
    double distance = mn_sooner(laps * length, run->left);
    run->left -= distance;
    run->gone += distance;
    if (queue) queue->lost = (uint32_t)mn_sooner((double)queue->lost + laps * edges, 1e9);
}

/* After its first jump, a head goes round a cycle of one stretch, or of two in a ping-pong. */
static void playback_play_laps(playback_run *run) {
    for (;;) {
        const mn_playhead start = *run->head;
        const playback_run before = *run;
        run->travel = (mien_place){0};
        bool more = playback_stretch(run);
        if (more && run->head->flags != start.flags) more = playback_stretch(run);
        mien_place lap = run->travel;
        run->travel = mn_travel_chain(before.travel, lap);
        if (!more) return;
        uint32_t edges = run->passed - before.passed;
        mn_event_queue *queue = edges && run->listener ? run->listener->step->events : NULL;
        bool same = run->head->time == start.time && run->head->flags == start.flags && run->gone > before.gone;
        if (same && (!queue || run->passed >= queue->capacity)) /* No later edge could be kept. */
            playback_skip_laps(run, run->gone - before.gone, lap, edges, queue);
    }
}

bool mn_clip_has_edge(const mn_clip *clip, double from, double to) {
    enum { FEW = 8 };
    const mn_edge *edge = clip->edges.items, *end = edge + clip->edges.count;
    if (clip->edges.count > FEW) edge += playback_edges_up_to(&clip->edges, from);
    for (; edge != end; edge++)
        if (edge->time > from) return edge->time <= to;
    return false;
}

mien_place mn_playhead_advance_fully(const mn_clip *clip, mn_playhead *head, double seconds,
                                     const mn_listener *listener) {
    playback_run run = {
        clip, head, clip->edges.count ? listener : NULL, seconds * fabs((double)head->speed), 0, {{0, 0, 0}, 0}, 0};
    if (head->flags & MN_PLAY_FRESH) playback_fire_here(&run, mn_playhead_is_forward(head), false);
    head->flags &= (uint16_t)~MN_PLAY_FRESH;
    if (run.left == 0 || !playback_stretch(&run)) return run.travel;

    /* How many laps are played out depends on the queue, so the travel is worked out apart from the events. */
    if (run.listener) {
        mn_playhead copy = *head;
        playback_run heard = run;
        heard.head = &copy;
        playback_play_laps(&heard);
        run.listener = NULL;
    }
    playback_play_laps(&run);
    return run.travel;
}

mn_playhead mn_playhead_start(const mn_clip *clip, double start, float speed, mien_repeat repeat) {
    double from = speed < 0 ? clip->end : clip->start;
    double time = start < 0 ? from : mn_clip_clamp(clip, start);
    return (mn_playhead){time, speed, (uint16_t)repeat, time == from ? MN_PLAY_FRESH : 0};
}

double mn_playhead_remaining(const mn_clip *clip, const mn_playhead *head) {
    if (head->repeat != MIEN_REPEAT_NONE || playback_will_hold(clip, head)) return MN_NEVER;
    double distance = mn_playhead_is_forward(head) ? clip->end - head->time : head->time - clip->start;
    if (distance <= 0) return 0;
    return head->speed == 0 ? MN_NEVER : distance / fabs((double)head->speed);
}

bool mn_playhead_is_holding(const mn_clip *clip, const mn_playhead *head) {
    return playback_will_hold(clip, head) && head->time >= clip->loop->start - MN_INSTANT &&
           head->time <= clip->loop->end + MN_INSTANT;
}
