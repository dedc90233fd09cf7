/* Finds the footfalls that keep a blend space's clips in step. */
#include <string.h>

#include "features/playback/blend.h"

enum { MARKS_MAX_NAMES = 16, MARKS_MAX_FOOTFALLS = 64 };

typedef struct marks_names {
    const char *texts[MARKS_MAX_NAMES];
    uint32_t count;
} marks_names;

/* The ranges that open in one lap, from the first of names[0]. */
typedef struct marks_lap {
    double times[MARKS_MAX_FOOTFALLS];
    uint32_t names[MARKS_MAX_FOOTFALLS];
    uint32_t count;
} marks_lap;

static uint32_t marks_name_index(const marks_names *names, const char *text) {
    uint32_t index = 0;
    while (index < names->count && strcmp(names->texts[index], text) != 0) index++;
    return index;
}

static marks_lap marks_read_lap(const mn_clip *clip, const marks_names *names) {
    marks_lap found = {0}, lap = {0};
    if (clip->end - clip->start <= 1e-6) return lap;
    for (uint32_t i = 0; i < clip->lap_seam.count + clip->edges.count && found.count < MARKS_MAX_FOOTFALLS; i++) {
        bool seam = i < clip->lap_seam.count;
        const mn_edge *edge = seam ? &clip->lap_seam.items[i] : &clip->edges.items[i - clip->lap_seam.count];
        uint32_t name = marks_name_index(names, edge->name);
        if (!edge->opens || name == names->count || (!seam && (edge->time <= clip->start || edge->time >= clip->end)))
            continue;
        found.times[found.count] = edge->time;
        found.names[found.count++] = name;
    }
    uint32_t first = 0;
    while (first < found.count && found.names[first] != 0) first++;
    for (uint32_t i = first; first < found.count && i < first + found.count; i++) {
        lap.times[lap.count] = found.times[i % found.count] + (i < found.count ? 0 : clip->end - clip->start);
        lap.names[lap.count++] = found.names[i % found.count];
    }
    return lap;
}

static bool marks_clip_has(const mn_clip *clip, const char *name) {
    marks_names one = {{name}, 1};
    return marks_read_lap(clip, &one).count > 0;
}

static uint32_t marks_count_having(const mn_blend *blend, uint32_t count, const char *name) {
    uint32_t having = 0;
    for (uint32_t i = 0; i < count; i++) having += marks_clip_has(blend->members[i].clip, name);
    return having;
}

/* The names that the most members have, and at least two. */
static marks_names marks_shared_names(const mn_blend *blend, uint32_t count) {
    marks_names names = {0};
    uint32_t most = 2;
    for (uint32_t i = 0; i < count; i++) {
        const mn_clip *clip = blend->members[i].clip;
        for (uint32_t r = 0; r < clip->range_count && r < MARKS_MAX_FOOTFALLS; r++) {
            const char *name = clip->ranges[r].name;
            if (!strcmp(name, "loop") || !strcmp(name, "warp") || marks_name_index(&names, name) < names.count)
                continue;
            uint32_t having = marks_count_having(blend, count, name);
            if (having > most) names.count = 0;
            if (having < most || names.count == MARKS_MAX_NAMES) continue;
            most = having;
            names.texts[names.count++] = name;
        }
    }
    return names;
}

/* A trot and a gallop put their feet down in different orders, and feet may fall together. */
static bool marks_orders_agree(const mn_blend *blend, uint32_t count, const marks_names *names) {
    marks_lap first = {0};
    for (uint32_t i = 0; i < count; i++) {
        marks_lap lap = marks_read_lap(blend->members[i].clip, names);
        if (!first.count) first = lap;
        if (lap.count % names->count) return false;
        for (uint32_t m = 0; m < lap.count; m++)
            if (lap.names[m] != first.names[m % names->count] || (m && lap.times[m] - lap.times[m - 1] < 1e-4))
                return false;
    }
    return true;
}

static bool marks_keep(mn_load *load, mn_blend_member *member, const double *times, uint32_t count) {
    double *marks = MN_KEEP(load, (size_t)count + 1, double);
    if (!marks) return false;
    memcpy(marks, times, count * sizeof *marks);
    marks[count] = marks[0] + (member->clip->end - member->clip->start);
    member->marks = marks;
    member->mark_count = count;
    return true;
}

bool mn_blend_mark_time(mn_load *load, mn_blend_member *member, double time) {
    return member->clip->end - member->clip->start <= 1e-6 || marks_keep(load, member, &time, 1);
}

bool mn_blend_mark_ranges(mn_load *load, mn_blend *blend, uint32_t count, const char *only, bool *found) {
    marks_names names = only ? (marks_names){{only}, 1} : marks_shared_names(blend, count);
    *found = names.count && marks_count_having(blend, count, names.texts[0]) >= 2;
    blend->cycle = 1;
    if (!*found) return true;
    if (!marks_orders_agree(blend, count, &names)) names.count = 1;
    for (uint32_t i = 0; i < count; i++) {
        marks_lap lap = marks_read_lap(blend->members[i].clip, &names);
        if (!lap.count) continue;
        uint32_t cycle = blend->cycle;
        while (cycle % lap.count) cycle += blend->cycle;
        /* Counts with no small common multiple are not one gait: that clip keeps to its own clock. */
        if (cycle > 4 * MARKS_MAX_FOOTFALLS) continue;
        blend->cycle = cycle;
        if (!marks_keep(load, &blend->members[i], lap.times, lap.count)) return false;
    }
    return true;
}

/* A captured idle drifts a little. */
static bool marks_clip_travels(const mn_clip *clip, float height) {
    if (clip->root.count < 2) return false;
    mien_place lap = mn_polyline_travel(&clip->root, clip->start, clip->end);
    float seconds = (float)(clip->end - clip->start);
    return mn_length(lap.position) > 0.03f * height * seconds || fabsf(lap.yaw) > mn_radians(5) * seconds;
}

bool mn_blend_mark_laps(mn_load *load, mn_blend *blend, float height) {
    bool some_travel = false;
    for (uint32_t i = 0; i < blend->count; i++) some_travel |= marks_clip_travels(blend->members[i].clip, height);
    for (mn_blend_member *member = blend->members; member < blend->members + blend->count; member++) {
        bool stands = some_travel && !marks_clip_travels(member->clip, height);
        if (!stands && !mn_blend_mark_time(load, member, member->clip->start)) return false;
    }
    return true;
}

static double marks_mean_span(const mn_blend_member *member) {
    return (member->clip->end - member->clip->start) / member->mark_count;
}

void mn_blend_check_pace(mn_load *load, const mn_blend *blend, mn_where where) {
    for (const mn_blend_member *slow = blend->members; slow < blend->members + blend->count; slow++) {
        for (const mn_blend_member *quick = blend->members; quick < blend->members + blend->count; quick++) {
            if (!slow->mark_count || !quick->mark_count || marks_mean_span(slow) <= 3 * marks_mean_span(quick))
                continue;
            float weights[MN_BLEND_MAX_MEMBERS];
            mn_blend_weigh(blend, (slow->x + quick->x) / 2, (slow->y + quick->y) / 2, weights);
            if (mn_min(weights[slow - blend->members], weights[quick - blend->members]) < 0.2f) continue;
            mn_warn(load, where,
                    "kept in step with the far longer \"%.100s\", \"%.100s\" plays at under half its speed. Give the "
                    "clips that stride a range of one name, such as \"step\", or trim each to one cycle",
                    slow->clip->name, quick->clip->name);
            return;
        }
    }
}
