#include "pose/polyline.h"

#include <string.h>

#include "base/invariant.h"
#include "base/lanes.h"
#include "base/vector.h"
#include "pose/raw_clip.h"

/* Between two of the function's own keys, at most 2^this lines. */
enum { TRACE_MAX_DEPTH = 9 };

/* The last key at or before `time`, which is inside the line. Most lines have even keys, so a guess comes first. */
static uint32_t polyline_key_before(const mn_polyline *line, double time) {
    const float *times = line->times;
    uint32_t last = line->count - 1;
    uint32_t guess = (uint32_t)((time - (double)times[0]) / ((double)times[last] - (double)times[0]) * last);
    if (guess < last && (double)times[guess] <= time && time < (double)times[guess + 1]) return guess;
    return mn_key_before(times, line->count, time);
}

void mn_polyline_at(const mn_polyline *line, double time, float *out) {
    MN_ASSERT(line->count > 0 && line->width <= MN_POLYLINE_MAX_WIDTH);
    uint32_t width = line->width, last = line->count - 1;
    bool after = time >= (double)line->times[last];
    if (after || !(time >= (double)line->times[0])) {
        const float *end = line->values + (after ? (size_t)last * width : 0);
        for (uint32_t i = 0; i < width; i++) out[i] = end[i];
        return;
    }
    uint32_t key = polyline_key_before(line, time);
    double from = (double)line->times[key];
    float share = (float)((time - from) / ((double)line->times[key + 1] - from));
    const float *values = line->values + (size_t)key * width;
    for (uint32_t i = 0; i < width; i++) out[i] = mn_lerp(values[i], values[width + i], share);
}

mien_place mn_polyline_place(const mn_polyline *line, double time) {
    float values[MN_POLYLINE_MAX_WIDTH] = {0};
    if (line->count) mn_polyline_at(line, time, values);
    return (mien_place){{values[0], values[1], values[2]}, values[3]};
}

static mien_place polyline_in_own_frame(mien_place moved, float yaw) {
    if (yaw != 0) moved.position = mn_turn(-yaw, moved.position);
    return moved;
}

static inline bool polyline_spans(const float *times, double from, double to) {
    return from >= (double)times[0] && to >= (double)times[0] && from < (double)times[1] && to < (double)times[1];
}

/* In the line's frame, for two times that the key `a` and the next one span. */
static inline mien_place polyline_slide(const float *times, const float *a, double from, double to) {
    float share = (float)((to - from) / ((double)times[1] - (double)times[0]));
    return (mien_place){{(a[4] - a[0]) * share, (a[5] - a[1]) * share, (a[6] - a[2]) * share}, (a[7] - a[3]) * share};
}

MN_NEVER_INLINE mien_place polyline_travel_anywhere(const mn_polyline *line, double from, double to) {
    const float *times = line->times;
    uint32_t key =
        from >= (double)times[0] && from < (double)times[line->count - 1] ? polyline_key_before(line, from) : 0;
    if (polyline_spans(times += key, from, to)) {
        const float *a = line->values + (size_t)key * 4;
        float turn = a[7] - a[3], share = (float)((from - (double)times[0]) / ((double)times[1] - (double)times[0]));
        return polyline_in_own_frame(polyline_slide(times, a, from, to), a[3] + turn * share);
    }
    mien_place a = mn_polyline_place(line, from), b = mn_polyline_place(line, to);
    return polyline_in_own_frame((mien_place){mn_sub(b.position, a.position), b.yaw - a.yaw}, a.yaw);
}

/* The path of most gaits is one straight line. */
mien_place mn_polyline_travel(const mn_polyline *line, double from, double to) {
    MN_ASSERT(line->count >= 2 && line->width == 4);
    const float *values = line->values;
    if (!polyline_spans(line->times, from, to) || fabsf(values[3]) + fabsf(values[7]) > 0)
        return polyline_travel_anywhere(line, from, to);
    return polyline_slide(line->times, values, from, to);
}

typedef struct trace_key {
    float time;
    float values[MN_POLYLINE_MAX_WIDTH];
} trace_key;

typedef struct trace_work {
    mn_load *load;
    const mn_tracer *tracer;
    trace_key *keys;
    uint32_t count, capacity;
    float slope[MN_POLYLINE_MAX_WIDTH]; /* From the last key but one. */
    bool straight;
} trace_work;

static mien_quat trace_quat(const float *v) { return (mien_quat){v[0], v[1], v[2], v[3]}; }

/* Of the values that mean the same, picks the one nearest the last key. */
static void trace_align(const trace_work *work, trace_key *key) {
    if (!work->count) return;
    const float *last = work->keys[work->count - 1].values;
    float *values = key->values;
    if (work->tracer->kind == MN_TRACE_PLACE) values[3] = last[3] + mn_wrap_angle(values[3] - last[3]);
    if (work->tracer->kind == MN_TRACE_ROTATION && mn_quat_dot(trace_quat(last), trace_quat(values)) < 0)
        for (int i = 0; i < 4; i++) values[i] = -values[i];
}

static trace_key trace_sample(const trace_work *work, double time) {
    trace_key key = {.time = (float)time};
    work->tracer->sample(work->tracer->user, time, key.values);
    for (int i = 0; i < MN_POLYLINE_MAX_WIDTH; i++)
        if (!mn_sane((double)key.values[i])) key.values[i] = 0;
    trace_align(work, &key);
    return key;
}

static bool trace_near(const float *a, const float *b, float tolerance) {
    for (int i = 0; i < MN_POLYLINE_MAX_WIDTH; i++)
        if (fabsf(a[i] - b[i]) > tolerance + 4e-7f * fabsf(a[i])) return false;
    return true;
}

/* Whether `key` carries on the line from the last key but one, at the slope with which that line set out. */
static bool trace_continues(const trace_work *work, const trace_key *key) {
    const trace_key *from = &work->keys[work->count - 2];
    if (!work->straight || from[1].time <= from->time || key->time <= from[1].time) return false;
    float line[MN_POLYLINE_MAX_WIDTH];
    for (int i = 0; i < MN_POLYLINE_MAX_WIDTH; i++)
        line[i] = from->values[i] + work->slope[i] * (key->time - from->time);
    return trace_near(line, key->values, work->tracer->tolerance * 0.05f);
}

/* Exporters key every frame; a straight run of keys is kept as its two ends. */
static bool trace_add(trace_work *work, trace_key key) {
    if (work->count >= 2 && trace_continues(work, &key)) {
        work->keys[work->count - 1] = key;
        return true;
    }
    const trace_key *last = work->count ? &work->keys[work->count - 1] : &key;
    /* A rotation is not interpolated along a straight line, so only one that stands still can be joined up. */
    bool sloped = key.time > last->time && work->tracer->kind != MN_TRACE_ROTATION;
    bool still = trace_near(last->values, key.values, work->tracer->tolerance * 0.02f);
    for (int i = 0; i < MN_POLYLINE_MAX_WIDTH; i++)
        work->slope[i] = sloped && !still ? (key.values[i] - last->values[i]) / (key.time - last->time) : 0;
    work->straight = sloped || still;
    if (work->count == work->capacity) {
        work->capacity = work->capacity ? work->capacity * 2 : 32;
        trace_key *keys = MN_SCRATCH(work->load, work->capacity, trace_key);
        if (!keys) return false;
        if (work->count) memcpy(keys, work->keys, work->count * sizeof *keys);
        work->keys = keys;
    }
    work->keys[work->count++] = key;
    return true;
}

/* Two probes, since an S-curve passes through the middle of its chord. */
static bool trace_is_straight(const trace_work *work, const trace_key *from, const trace_key *to) {
    for (int third = 1; third <= 2; third++) {
        float share = (float)third / 3;
        trace_key probe = trace_sample(work, (double)from->time + (double)(to->time - from->time) * (double)share);
        float line[MN_POLYLINE_MAX_WIDTH];
        for (int i = 0; i < MN_POLYLINE_MAX_WIDTH; i++) line[i] = mn_lerp(from->values[i], to->values[i], share);
        if (work->tracer->kind == MN_TRACE_ROTATION) {
            mien_quat turn = mn_quat_slerp(trace_quat(from->values), trace_quat(to->values), share);
            memcpy(line, &turn, sizeof turn);
        }
        if (!trace_near(line, probe.values, work->tracer->tolerance)) return false;
    }
    return true;
}

/* Adds keys up to and including `end`, halving each stretch that a line does not fit. */
static bool trace_reach(trace_work *work, trace_key end) {
    trace_key pending[TRACE_MAX_DEPTH + 1] = {end};
    int depths[TRACE_MAX_DEPTH + 1] = {0};
    for (int top = 0; top >= 0;) {
        trace_key from = work->keys[work->count - 1];
        trace_align(work, &pending[top]);
        float middle = from.time + (pending[top].time - from.time) / 2;
        bool can_split = depths[top] < TRACE_MAX_DEPTH && middle > from.time && middle < pending[top].time;
        if (can_split && !trace_is_straight(work, &from, &pending[top])) {
            depths[top + 1] = ++depths[top];
            pending[++top] = trace_sample(work, (double)middle);
        } else if (!trace_add(work, pending[top--])) {
            return false;
        }
    }
    return true;
}

static bool trace_to_key(trace_work *work, float time) {
    trace_key before = trace_sample(work, (double)time * (1 - 1e-12) - 1e-12);
    trace_key at = trace_sample(work, (double)time);
    before.time = time;
    if (trace_near(before.values, at.values, work->tracer->tolerance)) return trace_reach(work, at);
    if (!trace_reach(work, before)) return false;
    trace_align(work, &at);
    return trace_add(work, at);
}

bool mn_polyline_trace(mn_load *load, const mn_tracer *tracer, mn_polyline *line) {
    MN_ASSERT(tracer->time_count > 0 && tracer->width <= MN_POLYLINE_MAX_WIDTH);
    trace_work work = {.load = load, .tracer = tracer};
    if (!trace_add(&work, trace_sample(&work, (double)tracer->times[0]))) return false;
    for (uint32_t i = 1; i < tracer->time_count; i++)
        if (tracer->times[i] > tracer->times[i - 1] && !trace_to_key(&work, tracer->times[i])) return false;
    if (work.count == 2 && trace_near(work.keys[0].values, work.keys[1].values, tracer->tolerance * 0.02f))
        work.count = 1;

    float *times = MN_SCRATCH(load, work.count, float);
    float *values = MN_SCRATCH(load, (size_t)work.count * tracer->width, float);
    if (!times || !values) return false;
    for (size_t i = 0; i < work.count; i++) {
        times[i] = work.keys[i].time;
        memcpy(values + i * tracer->width, work.keys[i].values, tracer->width * sizeof *values);
    }
    *line = (mn_polyline){times, values, work.count, tracer->width};
    return true;
}

bool mn_polyline_keep(mn_load *load, mn_polyline *line) {
    if (!line->count) return true;
    float *kept = MN_KEEP(load, (size_t)line->count * (1 + line->width), float);
    if (!kept) return false;
    line->times = memcpy(kept, line->times, line->count * sizeof *kept);
    line->values = memcpy(kept + line->count, line->values, (size_t)line->count * line->width * sizeof *kept);
    return true;
}
