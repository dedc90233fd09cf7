/* A blend space keeps its clips in step by phase matching with sync markers. Each clip has marks (its footfalls), and
 * the track has one phase, which counts them: at phase 2.25 every clip is a quarter of the way from its third mark to
 * its fourth. The time from one mark to the next is the weighted mean of the clips' own, so each plays a little faster
 * or slower, and their feet land together. A clip with no marks runs on the track's clock instead. */
#include "features/playback/blend.h"

#include "base/lanes.h"

/* Past this many cycles in one step, the surplus is played in one piece. */
enum { BLEND_MAX_CYCLES = 16 };

void mn_blend_weigh(const mn_blend *blend, float x, float y, float *weights) {
    float total = 0;
    for (uint32_t i = 0; i < blend->count; i++) {
        const mn_blend_member *own = &blend->members[i];
        float weight = 1;
        for (uint32_t other = 0; other < blend->count; other++) {
            float dx = blend->members[other].x - own->x, dy = blend->members[other].y - own->y;
            float squared = dx * dx + dy * dy;
            if (squared > 0) weight = mn_min(weight, 1 - ((x - own->x) * dx + (y - own->y) * dy) / squared);
        }
        total += weights[i] = mn_max(weight, 0);
    }
    for (uint32_t i = 0; i < blend->count; i++) weights[i] = total > 0 ? weights[i] / total : (float)(i == 0);
}

uint32_t mn_blend_heaviest(const mn_blend *blend, const float *weights) {
    uint32_t heaviest = 0;
    for (uint32_t i = 1; i < blend->count; i++)
        if (weights[i] > weights[heaviest]) heaviest = i;
    return heaviest;
}

typedef struct blend_run {
    const mn_blend *blend;
    const float *weights;
    const mn_playhead *head;
    const mn_listener *listener;
    double phase, gone;
    uint32_t heard; /* A member, or the count for all. */
} blend_run;

static mien_place blend_play_member(const blend_run *run, uint32_t index, double seconds, double rate, mien_place sum) {
    const mn_blend_member *member = &run->blend->members[index];
    const mn_clip *clip = member->clip;
    bool heard = run->listener && (run->heard == index || run->heard == run->blend->count);
    bool moves = clip->root.count > 1 && !member->still;
    if (!moves && !(heard && clip->edges.count)) return sum;

    /* A playhead rounds its speed to a float; the seconds make up for that, so that it lands on the phase. */
    double time = mn_blend_time(member, run->head->time, run->phase), own = seconds * fabs(rate);
    mn_playhead head = {time, (float)rate, MIEN_REPEAT_LOOP, MN_PLAY_NO_HOLD};
    if (run->gone == 0 && time == clip->start) head.flags |= run->head->flags & MN_PLAY_FRESH;
    mn_listener listener = {0};
    if (heard) {
        listener = *run->listener;
        listener.after += run->gone;
        listener.weight *= run->weights[index];
    }
    double exact = head.speed == 0 ? 0 : own / fabs((double)head.speed);
    mien_place travel = mn_playhead_advance(clip, &head, exact, heard ? &listener : NULL);
    return moves ? mn_travel_mix(sum, travel, run->weights[index]) : sum;
}

/* The member's own seconds for `count` footfalls from `first`; a count above 1 is a whole cycle. */
static double blend_member_span(const mn_blend_member *member, uint32_t first, uint32_t count) {
    if (count > 1) return (member->clip->end - member->clip->start) * count / member->mark_count;
    const double *marks = member->marks + first % member->mark_count;
    return marks[1] - marks[0];
}

/* The blended seconds for the same. 0 if no member that follows the phase has any weight. */
static double blend_span(const blend_run *run, uint32_t first, uint32_t count) {
    double sum = 0, total = 0;
    for (uint32_t i = 0; i < run->blend->count; i++) {
        if (!run->blend->members[i].mark_count || run->weights[i] <= 0) continue;
        sum += (double)run->weights[i] * blend_member_span(&run->blend->members[i], first, count);
        total += (double)run->weights[i];
    }
    return total > 0 ? sum / total : 0;
}

static mien_place blend_play_marked(blend_run *run, uint32_t first, uint32_t count, double span, double seconds) {
    mien_place travel = {0};
    for (uint32_t i = 0; i < run->blend->count; i++) {
        if (!run->blend->members[i].mark_count || run->weights[i] <= 0) continue;
        double rate = blend_member_span(&run->blend->members[i], first, count) / span * (double)run->head->speed;
        travel = blend_play_member(run, i, seconds, rate, travel);
    }
    run->gone += seconds;
    return travel;
}

/* Between two footfalls every member keeps a steady rate, so the step is split at each. */
static mien_place blend_follow_phase(blend_run *run, double seconds) {
    mien_place travel = {0};
    uint32_t cycle = run->blend->cycle;
    double speed = fabs((double)run->head->speed);
    bool forward = run->head->speed >= 0;
    if (!cycle || speed == 0) return travel;
    if (seconds * speed > 0.1) {
        double span = blend_span(run, 0, cycle), cycles = span > 0 ? floor(seconds * speed / span) : 0;
        if (cycles > BLEND_MAX_CYCLES) travel = blend_play_marked(run, 0, cycle, span, cycles * span / speed);
    }
    for (uint32_t substeps = 0; substeps < (BLEND_MAX_CYCLES + 2) * cycle + 1024; substeps++) {
        if (!forward && run->phase <= 0) run->phase = cycle;
        double footfall = forward ? floor(run->phase) : ceil(run->phase) - 1;
        double span = blend_span(run, (uint32_t)footfall, 1), left = seconds - run->gone;
        if (span <= 0 || left < 0) break;
        double reach = (forward ? footfall + 1 - run->phase : run->phase - footfall) * span / speed;
        mien_place piece = blend_play_marked(run, (uint32_t)footfall, 1, span, mn_sooner(left, reach));
        travel = mn_travel_chain(travel, piece);
        if (left < reach)
            run->phase += left * (double)run->head->speed / span;
        else
            run->phase = forward ? footfall + 1 : footfall;
        if (run->phase >= cycle || run->phase < 0) run->phase = 0;
        if (left <= reach) break;
    }
    return travel;
}

/* One member's part in a glide. */
typedef struct blend_glider {
    const mn_blend_member *member;
    double span; /* From its last footfall to its next, if it has marks. */
    float weight;
} blend_glider;

/* Most steps go forward, and reach no footfall, edge or end of a lap. False, with nothing changed, for any other. */
MN_ALWAYS_INLINE bool blend_glide(const mn_blend *blend, const float *weights, const mn_playhead *head, double *phase,
                                  double distance, bool heard, mien_place *travel) {
    blend_glider gliders[MN_BLEND_MAX_MEMBERS], *end = gliders;
    if (head->flags & MN_PLAY_FRESH || blend->count > MN_COUNT(gliders)) return false;
    uint32_t footfall = (uint32_t)*phase;
    double sum = 0, total = 0;
    for (size_t i = 0, count = blend->count; i < count; i++) {
        if (weights[i] <= 0) continue;
        const mn_blend_member *member = &blend->members[i];
        *end = (blend_glider){member, member->mark_count ? blend_member_span(member, footfall, 1) : 0, weights[i]};
        sum += (double)end->weight * end->span;
        if (member->mark_count) total += (double)end->weight;
        end++;
    }
    double gone = sum > 0 ? distance / (sum / total) : 0;
    if (*phase + gone >= footfall + 1) return false;
    for (const blend_glider *each = gliders; each != end; each++) {
        const mn_clip *clip = each->member->clip;
        bool moves = clip->root.count > 1 && !each->member->still;
        if (!moves && !(heard && clip->edges.count)) continue;
        double from = mn_blend_time(each->member, head->time, *phase);
        double to = from + (each->member->mark_count ? each->span * gone : distance);
        if (!mn_clip_is_clear(clip, from, to, heard)) return false;
        if (moves) *travel = mn_travel_mix(*travel, mn_polyline_travel(&clip->root, from, to), each->weight);
    }
    *phase += gone;
    return true;
}

MN_NEVER_INLINE mien_place blend_play(blend_run *run, double seconds) {
    mien_place travel = {0};
    for (uint32_t i = 0; i < run->blend->count; i++)
        if (!run->blend->members[i].mark_count && run->weights[i] > 0)
            travel = blend_play_member(run, i, seconds, (double)run->head->speed, travel);
    return mn_travel_mix(travel, blend_follow_phase(run, seconds), 1);
}

mien_place mn_blend_advance(const mn_blend *blend, const float *weights, mn_playhead *head, double *phase,
                            double seconds, const mn_listener *listener, bool all_events) {
    double distance = seconds * (double)head->speed;
    mien_place travel = {0};
    if (!blend_glide(blend, weights, head, phase, distance, listener != NULL, &travel)) {
        uint32_t heard = all_events ? blend->count : mn_blend_heaviest(blend, weights);
        blend_run run = {blend, weights, head, listener, *phase, 0, heard};
        travel = blend_play(&run, seconds);
        *phase = run.phase;
        head->flags &= (uint16_t)~MN_PLAY_FRESH;
    }
    head->time += distance;
    return travel;
}

void mn_blend_seek(const mn_blend *blend, const mn_clip *clip, double time, mn_playhead *head, double *phase) {
    for (const mn_blend_member *member = blend->members; member < blend->members + blend->count; member++) {
        if (member->clip != clip) continue;
        if (!member->mark_count) head->time = time - clip->start;
        double late = member->mark_count && time < member->marks[0] ? time + clip->end - clip->start : time;
        for (uint32_t i = 0; i < member->mark_count; i++)
            if (member->marks[i] <= late && late < member->marks[i + 1])
                *phase = i + (late - member->marks[i]) / (member->marks[i + 1] - member->marks[i]);
        if (*phase >= blend->cycle) *phase = 0;
        return;
    }
}

double mn_blend_remaining(const mn_blend *blend, const float *weights, const mn_playhead *head, double phase,
                          double short_by) {
    const blend_run run = {.blend = blend, .weights = weights};
    double left = 0, speed = fabs((double)head->speed);
    if (blend_span(&run, 0, 1) > 0) {
        bool forward = head->speed > 0 || (head->speed == 0 && phase > 0.5);
        double from = forward ? phase : short_by, to = forward ? blend->cycle - short_by : phase;
        if (!forward && phase <= 0) to = blend->cycle;
        if (to - from < short_by / 2) return 0;
        for (uint32_t mark = (uint32_t)from; mark < to; mark++)
            left += (mn_sooner(to, mark + 1) - (from > mark ? from : mark)) * blend_span(&run, mark, 1);
    } else {
        const mn_clip *clip = blend->members[mn_blend_heaviest(blend, weights)].clip;
        left = clip->end - clip->start - short_by - fabs(head->time);
        if (left < short_by / 2) return 0;
    }
    return speed > 0 ? left / speed : MN_NEVER;
}
