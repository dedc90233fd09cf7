/* Turns a clip's ranges into the edges that playback passes. */
#include <string.h>

#include "pose/clip.h"

static bool range_before_by_name(const void *first, const void *second) {
    const mn_range *a = first, *b = second;
    int order = strcmp(a->name, b->name);
    if (order) return order < 0;
    return a->start != b->start ? a->start < b->start : a->end < b->end;
}

static bool range_before_by_start(const void *first, const void *second) {
    const mn_range *a = first, *b = second;
    return a->start != b->start ? a->start < b->start : range_before_by_name(a, b);
}

/* At one time, ranges close, then points fire, then ranges open: an order that reads the same in reverse. */
static bool edge_before(const void *first, const void *second) {
    const mn_edge *a = first, *b = second;
    if (a->time != b->time) return a->time < b->time;
    int rank_a = a->point ? 1 : a->opens * 2, rank_b = b->point ? 1 : b->opens * 2;
    if (rank_a != rank_b) return rank_a < rank_b;
    int order = strcmp(a->name, b->name);
    return order ? order < 0 : a->opens && !b->opens;
}

/* Joins ranges of one name that overlap. They are sorted by name. */
static uint32_t ranges_merge(mn_range *ranges, uint32_t count) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        mn_range *last = kept ? &ranges[kept - 1] : NULL;
        bool joins = last && !strcmp(last->name, ranges[i].name) &&
                     (ranges[i].start < last->end || ranges[i].start == last->start);
        if (!joins)
            ranges[kept++] = ranges[i];
        else if (ranges[i].end > last->end)
            last->end = ranges[i].end;
    }
    return kept;
}

static bool edges_keep(mn_load *load, mn_edge *edges, uint32_t count, mn_edges *out) {
    mn_edge *kept = MN_KEEP(load, count, mn_edge);
    if (!kept) return false;
    mn_sort(edges, count, sizeof *edges, edge_before);
    memcpy(kept, edges, count * sizeof *edges);
    *out = (mn_edges){kept, count};
    return true;
}

/* A name that is open on both sides of the jump has no edge there. A point at the very end of a whole lap is the
 * same moment as its start; one at the end of a `loop` range belongs to the way out. */
static bool ranges_build_seam(mn_load *load, const mn_range *by_name, uint32_t count, mn_range lap, bool whole,
                              mn_edge *work, mn_edges *seam) {
    uint32_t edges = 0;
    for (uint32_t i = 0; i < count;) {
        const char *name = by_name[i].name;
        bool was_open = false, will_open = false, point = false;
        for (; i < count && !strcmp(by_name[i].name, name); i++) {
            double start = by_name[i].start, end = by_name[i].end;
            was_open |= start < lap.end && lap.end <= end;
            will_open |= start <= lap.start && lap.start < end;
            point |= start == end && (start == lap.start || (whole && start == lap.end));
        }
        if (was_open != will_open) {
            work[edges++] = (mn_edge){lap.start, name, will_open, false};
        } else if (point && !was_open) {
            work[edges++] = (mn_edge){lap.start, name, true, true};
            work[edges++] = (mn_edge){lap.start, name, false, true};
        }
    }
    return edges_keep(load, work, edges, seam);
}

static bool ranges_build_edges(mn_load *load, mn_clip *clip, const mn_range *by_name) {
    uint32_t count = clip->range_count;
    mn_edge *work = MN_SCRATCH(load, (size_t)count * 2, mn_edge);
    if (!work) return false;
    for (size_t i = 0; i < count; i++) {
        bool point = by_name[i].start == by_name[i].end;
        work[2 * i] = (mn_edge){by_name[i].start, by_name[i].name, true, point};
        work[2 * i + 1] = (mn_edge){by_name[i].end, by_name[i].name, false, point};
    }
    mn_range whole = {NULL, clip->start, clip->end};
    return edges_keep(load, work, count * 2, &clip->edges) &&
           ranges_build_seam(load, by_name, count, whole, true, work, &clip->lap_seam) &&
           (!clip->loop || ranges_build_seam(load, by_name, count, *clip->loop, false, work, &clip->loop_seam));
}

static bool range_lasts(const mn_range *range, const char *name) {
    return range->end - range->start > 1e-6 && !strcmp(range->name, name);
}

static bool ranges_find_special(mn_load *load, mn_clip *clip) {
    uint32_t warp_count = 0;
    for (uint32_t i = 0; i < clip->range_count; i++) warp_count += range_lasts(&clip->ranges[i], "warp");
    mn_range *warps = MN_KEEP(load, warp_count, mn_range);
    if (!warps) return false;
    clip->loop = NULL;
    clip->warps = warps;
    clip->warp_count = warp_count;
    for (uint32_t i = 0; i < clip->range_count; i++) {
        if (range_lasts(&clip->ranges[i], "warp")) *warps++ = clip->ranges[i];
        if (range_lasts(&clip->ranges[i], "loop") && !clip->loop) clip->loop = &clip->ranges[i];
    }
    return true;
}

bool mn_clip_set_ranges(mn_load *load, mn_clip *clip, const mn_range *ranges, uint32_t count) {
    mn_range *by_name = MN_SCRATCH(load, count, mn_range);
    if (!by_name) return false;
    if (count) memcpy(by_name, ranges, count * sizeof *ranges);
    mn_sort(by_name, count, sizeof *by_name, range_before_by_name);
    count = ranges_merge(by_name, count);

    mn_range *kept = MN_KEEP(load, count, mn_range);
    mien_name *handles = MN_KEEP(load, count, mien_name);
    if (!kept || !handles) return false;
    memcpy(kept, by_name, count * sizeof *kept);
    mn_sort(kept, count, sizeof *kept, range_before_by_start);
    for (uint32_t i = 0; i < count; i++) handles[i] = mien_name_of(kept[i].name);
    clip->ranges = kept;
    clip->range_count = count;
    clip->range_handles = handles;
    return ranges_find_special(load, clip) && ranges_build_edges(load, clip, by_name);
}
