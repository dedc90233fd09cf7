/* Blend spaces: clips weighted by one or two parameters, and kept in step with each other. */
#ifndef MN_PLAYBACK_BLEND_H
#define MN_PLAYBACK_BLEND_H

#include "base/invariant.h"
#include "pose/playhead.h"

enum { MN_BLEND_MAX_MEMBERS = 32 };

typedef struct mn_blend_member {
    const mn_clip *clip;
    float x, y;
    /* The times of its footfalls, rising, and then the first again a lap later. The phase counts footfalls. */
    const double *marks;
    uint32_t mark_count; /* 0: it runs on the clock, not the phase. */
    bool still;          /* Its root motion is not used. */
} mn_blend_member;

typedef struct mn_blend {
    const char *name;
    mn_blend_member *members;
    uint32_t count;
    uint32_t cycle; /* The phase at which every member is back at its first mark. */
    float x, y;     /* The parameters at the start. */
} mn_blend;

/* Sets the marks of the first `count` members from the ranges that they share, or, if `only` is not NULL, from that
 * range. `*found` is false, and nothing is set, if fewer than two have such ranges. */
bool mn_blend_mark_ranges(mn_load *load, mn_blend *blend, uint32_t count, const char *only, bool *found);
/* For clips that share no ranges: marks the start of each. Where some travel, one that stands keeps to its own clock,
 * or its length would set the pace of their strides. `height` is the model's. */
bool mn_blend_mark_laps(mn_load *load, mn_blend *blend, float height);
/* Warns if being kept in step has some clip play at under half its own pace, halfway to a neighbour. */
void mn_blend_check_pace(mn_load *load, const mn_blend *blend, mn_where where);
/* Gives a member one mark. */
bool mn_blend_mark_time(mn_load *load, mn_blend_member *member, double time);

/* Gradient bands: linear between neighbours on a line, and 1 on a member's own point. They add up to 1. */
void mn_blend_weigh(const mn_blend *blend, float x, float y, float *weights);

static inline double mn_blend_time(const mn_blend_member *member, double clock, double phase) {
    const mn_clip *clip = member->clip;
    if (member->mark_count) {
        MN_ASSERT(phase >= 0);
        uint32_t footfalls = (uint32_t)phase;
        const double *marks = member->marks + footfalls % member->mark_count;
        double time = marks[0] + (marks[1] - marks[0]) * (phase - footfalls);
        return time + MN_INSTANT < clip->end ? time : mn_clip_clamp(clip, time - (clip->end - clip->start));
    }
    double length = clip->end - clip->start;
    if (length <= 1e-6) return clip->start;
    return mn_clip_clamp(clip, clip->start + clock - floor((clock + MN_INSTANT) / length) * length);
}

uint32_t mn_blend_heaviest(const mn_blend *blend, const float *weights);

/* Puts the head and the phase where the member that plays `clip` is at that time. */
void mn_blend_seek(const mn_blend *blend, const mn_clip *clip, double time, mn_playhead *head, double *phase);
/* Seconds until the phase is `short_by` from the end of its cycle; or, if no member that has weight follows the phase,
 * until the heaviest has played once. */
double mn_blend_remaining(const mn_blend *blend, const float *weights, const mn_playhead *head, double phase,
                          double short_by);

/* As mn_playhead_advance; the head's time is the clock. Only the heaviest member fires events, unless `all_events`. */
mien_place mn_blend_advance(const mn_blend *blend, const float *weights, mn_playhead *head, double *phase,
                            double seconds, const mn_listener *listener, bool all_events);

#endif
