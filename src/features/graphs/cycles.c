/* Finds exits that could chase each other in one instant. An exit needs no time unless it has an `after`, uses up a
 * trigger, or waits for a range that is not open as its state starts; a `next` needs none if its clip has no length.
 * A depth-first search over the exits with no condition finds every cycle that is certain. A second, over all of them,
 * follows only paths whose conditions could hold together, and gives up after a fixed amount of work. */
#include <stdio.h>
#include <string.h>

#include "features/graphs/graphs.h"

enum { CYCLE_LONGEST_GUESS = 16, CYCLE_MOST_WORK = 200000 };

typedef struct cycle_hop {
    const mn_graph_exit *way; /* By which the state is left. */
    uint32_t state, tried;
} cycle_hop;

typedef struct cycle_search {
    const mn_playback *playback;
    const mn_graphs *graphs;
    const mn_graph *graph;
    cycle_hop *path;
    uint32_t length, work;
} cycle_search;

static bool cycle_is_from_any(const cycle_search *search, const mn_graph_exit *way) {
    for (uint32_t i = 0; i < search->graph->exits.count; i++)
        if (way == &search->graph->exits.items[i]) return true;
    return false;
}

static bool cycle_starts_in_range(const mn_clip *clip, double time, const char *range) {
    for (uint32_t i = 0; i < clip->range_count; i++)
        if (clip->ranges[i].start <= time && time <= clip->ranges[i].end && !strcmp(clip->ranges[i].name, range))
            return true;
    return false;
}

/* The next of the hop's exits that needs no time; or NULL. */
static const mn_graph_exit *cycle_next_exit(cycle_search *search, cycle_hop *hop) {
    const mn_graph_state *state = &search->graphs->states[hop->state];
    const mn_clip *clip = mn_playback_playable(search->playback, state->source)->clip;
    mn_playhead head = clip ? mn_playhead_start(clip, state->start, state->speed, MIEN_REPEAT_NONE) : (mn_playhead){0};
    uint32_t shared = search->graph->exits.count, count = shared + state->exits.count;
    while (hop->tried < count) {
        uint32_t i = hop->tried++;
        const mn_graph_exit *way = i < shared ? &search->graph->exits.items[i] : &state->exits.items[i - shared];
        search->work++;
        if (way->after > 0 || way->takes_trigger || (i < shared && way->to == hop->state)) continue;
        if (!way->range || (clip && cycle_starts_in_range(clip, head.time, way->range))) return way;
    }
    return hop->tried++ == count && clip && mn_playhead_remaining(clip, &head) == 0 ? state->next : NULL;
}

static void cycle_describe(const cycle_search *search, uint32_t first, char *text, size_t size) {
    size_t used = 0;
    for (uint32_t i = first; i <= search->length && used < size; i++) {
        const char *name = search->graphs->states[search->path[i < search->length ? i : first].state].name;
        used += (size_t)snprintf(text + used, size - used, "%s\"%.60s\"", i > first ? " to " : "", name);
    }
}

static bool cycle_refuse_certain(mn_load *load, cycle_search *search) {
    enum { UNSEEN, ON_PATH, CLEARED };
    uint32_t first = search->graph->first, count = search->graph->state_names.count;
    uint8_t *marks = MN_SCRATCH(load, count, uint8_t);
    for (uint32_t root = 0; marks && root < count; root++) {
        if (marks[root] == UNSEEN) search->path[search->length++] = (cycle_hop){NULL, first + root, 0};
        while (search->length) {
            cycle_hop *hop = &search->path[search->length - 1];
            const mn_graph_exit *way = cycle_next_exit(search, hop);
            marks[hop->state - first] = way ? ON_PATH : CLEARED;
            if (!way) search->length--;
            if (!way || way->when.count || marks[way->to - first] == CLEARED) continue;
            if (marks[way->to - first] == UNSEEN) {
                search->path[search->length++] = (cycle_hop){NULL, way->to, 0};
                continue;
            }
            uint32_t start = 0;
            while (search->path[start].state != way->to) start++;
            char text[256];
            cycle_describe(search, start, text, sizeof text);
            return mn_fail(load, way->where, "going from %s takes no time, and would never stop", text);
        }
    }
    return marks != NULL;
}

static bool cycle_conditions_clash(const mn_when *one, const mn_when *other) {
    for (uint32_t a = 0; a < one->count; a++)
        for (uint32_t b = 0; b < other->count; b++)
            if (one->numbers[a].name == other->numbers[b].name && (one->conditions[a].low > other->conditions[b].high ||
                                                                   other->conditions[b].low > one->conditions[a].high))
                return true;
    return false;
}

/* Of two exits from any state, the first would always be taken. */
static bool cycle_can_follow(cycle_search *search, const mn_graph_exit *way, uint32_t root) {
    for (uint32_t i = 0; i + 1 < search->length; i++) {
        const mn_graph_exit *earlier = search->path[i].way;
        search->work += 1 + way->when.count * earlier->when.count;
        if (cycle_conditions_clash(&way->when, &earlier->when)) return false;
        if (cycle_is_from_any(search, way) && cycle_is_from_any(search, earlier)) return false;
    }
    for (uint32_t i = 1; i < search->length; i++)
        if (search->path[i].state == way->to) return false;
    return way->to >= root;
}

static void cycle_warn_of_possible(mn_load *load, cycle_search *search) {
    search->work = 0;
    for (uint32_t root = search->graph->first; root < search->graph->first + search->graph->state_names.count; root++) {
        search->path[0] = (cycle_hop){NULL, root, 0};
        for (search->length = 1; search->length && search->work < CYCLE_MOST_WORK;) {
            cycle_hop *hop = &search->path[search->length - 1];
            if (!(hop->way = cycle_next_exit(search, hop))) search->length--;
            if (!hop->way || !cycle_can_follow(search, hop->way, root)) continue;
            if (hop->way->to == root) {
                char text[256];
                cycle_describe(search, 0, text, sizeof text);
                mn_warn(load, hop->way->where,
                        "going from %s takes no time if their conditions all hold at once; keep those apart, or give "
                        "one exit an \"after\"",
                        text);
                return;
            }
            if (search->length < CYCLE_LONGEST_GUESS)
                search->path[search->length++] = (cycle_hop){NULL, hop->way->to, 0};
        }
    }
}

bool mn_graph_check_cycles(mn_load *load, const mn_playback *playback, const mn_graphs *graphs, const mn_graph *graph) {
    cycle_search search = {playback, graphs, graph, MN_SCRATCH(load, graph->state_names.count, cycle_hop), 0, 0};
    if (!search.path || !cycle_refuse_certain(load, &search)) return false;
    cycle_warn_of_possible(load, &search);
    return true;
}
