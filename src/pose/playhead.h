/* A position in one clip, and the travel and events of moving it: the same at any step size. */
#ifndef MN_POSE_PLAYHEAD_H
#define MN_POSE_PLAYHEAD_H

#include "base/step.h"
#include "base/vector.h"
#include "mien/motion.h"
#include "pose/clip.h"

/* Times this near count as the same, so that sixty sixtieths reach a second. */
#define MN_INSTANT 1e-9
#define MN_NEVER 1e30

enum {
    MN_PLAY_FRESH = 1,    /* It starts at an end of the clip, whose edges are still to fire. */
    MN_PLAY_RELEASED = 2, /* It will leave the `loop` range. */
    MN_PLAY_BOUNCED = 4,  /* On the way back of a ping-pong. */
    MN_PLAY_NO_HOLD = 8,  /* The `loop` range is a range like any other. */
    MN_PLAY_ONCE = 16,    /* A one-shot, which gives its layer back when it ends. */
    MN_PLAY_STATE = 32    /* A graph's state plays it. */
};

MN_FLAT_BEGIN
typedef struct mn_playhead {
    double time;
    float speed;
    uint16_t repeat; /* A mien_repeat. */
    uint16_t flags;
} mn_playhead;
MN_FLAT_END

/* Where to send an event for each start or end of a range that the playhead passes. */
typedef struct mn_listener {
    const mn_step *step;
    double after; /* Seconds into the step at which the advance begins. */
    uint32_t subject;
    float weight;
} mn_listener;

/* A `start` below 0 is the end that play sets out from. */
mn_playhead mn_playhead_start(const mn_clip *clip, double start, float speed, mien_repeat repeat);

/* Whether an edge lies after `from`, and no later than `to`. */
bool mn_clip_has_edge(const mn_clip *clip, double from, double to);

/* Whether play can go forward from one time to another with nothing to do but move. */
static inline bool mn_clip_is_clear(const mn_clip *clip, double from, double to, bool heard) {
    return to > from && to < clip->end - MN_INSTANT &&
           !(heard && clip->edges.count && mn_clip_has_edge(clip, from + MN_INSTANT, to + MN_INSTANT));
}

mien_place mn_playhead_advance_fully(const mn_clip *clip, mn_playhead *head, double seconds,
                                     const mn_listener *listener);

/* Returns the root's travel, in its frame at the start, with a yaw that counts whole turns. `listener` may be NULL.
 * The work is bounded by the room in the listener's queue, however many laps are passed. */
static inline mien_place mn_playhead_advance(const mn_clip *clip, mn_playhead *head, double seconds,
                                             const mn_listener *listener) {
    double from = head->time, to = from + seconds * (double)head->speed;
    if (head->flags & (MN_PLAY_FRESH | MN_PLAY_BOUNCED) || clip->loop ||
        !mn_clip_is_clear(clip, from, to, listener != NULL))
        return mn_playhead_advance_fully(clip, head, seconds, listener);
    head->time = to;
    return clip->root.count > 1 ? mn_polyline_travel(&clip->root, from, to) : (mien_place){{0, 0, 0}, 0};
}

/* Seconds until it stops at an end: 0 if it has, MN_NEVER if it repeats or holds. */
double mn_playhead_remaining(const mn_clip *clip, const mn_playhead *head);
bool mn_playhead_is_holding(const mn_clip *clip, const mn_playhead *head);

static inline bool mn_playhead_is_forward(const mn_playhead *head) {
    return (head->speed >= 0) != ((head->flags & MN_PLAY_BOUNCED) != 0);
}

static inline double mn_clip_clamp(const mn_clip *clip, double time) {
    return time > clip->end ? clip->end : time > clip->start ? time : clip->start;
}

static inline double mn_sooner(double a, double b) { return a < b ? a : b; }

/* One travel, then another. */
static inline mien_place mn_travel_chain(mien_place first, mien_place then) {
    mien_vec3 turned = first.yaw == 0 ? then.position : mn_turn(first.yaw, then.position);
    return (mien_place){mn_add(first.position, turned), first.yaw + then.yaw};
}

/* Adds a share of one travel to a blend of them. */
static inline mien_place mn_travel_mix(mien_place sum, mien_place travel, float share) {
    return (mien_place){mn_add_scaled(sum.position, travel.position, share), sum.yaw + travel.yaw * share};
}

#endif
