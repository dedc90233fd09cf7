/* Reads body.graphs, and the `by` of blend spaces. */
#include <string.h>

#include "base/text.h"
#include "features/graphs/graphs.h"

typedef struct graph_reader {
    mn_load *load;
    mien_character *character;
    mn_playback *playback;
    mn_graphs *graphs;
    const mn_json *entries;
    uint8_t *depths; /* By graph: how many levels it has; 0 until that is known. */
    bool syncs;
} graph_reader;

enum { GRAPH_BEING_MEASURED = 255 };

/* ---- Names, before playback lays out its state ---- */

static bool graph_enters_inertially(const mn_json *entry) {
    return !strcmp(mn_get_string(entry, "transition", ""), "inertial");
}

static bool graph_mentions_inertia(const mn_json *entry) {
    bool found = graph_enters_inertially(entry) || graph_enters_inertially(mn_json_get(entry, "next"));
    MN_JSON_EACH(way, mn_json_get(entry, "exits")) found |= graph_enters_inertially(way);
    return found;
}

static bool graph_declare(mn_load *load, mn_playback *playback, mn_graphs *graphs, const mn_json *entry,
                          uint32_t index) {
    mn_graph *graph = &graphs->graphs[index];
    const mn_json *states = mn_json_require(load, entry, "states");
    if (!states || !mn_json_keys(load, states, &graph->state_names)) return false;
    if (!states->count) return mn_fail(load, states->where, "a graph needs a state");
    int32_t taken;
    if (mn_playback_find_source(playback, mien_name_of(entry->key), &taken) || !strcmp(entry->key, "locomotion"))
        return mn_fail(load, mn_json_key_where(entry), "the name \"%.200s\" is taken", entry->key);
    graph->first = graphs->state_count;
    graphs->state_count += states->count;
    playback->inertial |= graph_mentions_inertia(entry);
    MN_JSON_EACH(state, states) playback->inertial |= graph_mentions_inertia(state);
    graph->source = mn_playback_add_playable(
        load, playback, (mn_playable){.kind = &mn_playable_graph, .name = graphs->names.texts[index], .data = graph});
    return graph->source >= 0;
}

static bool graph_name_states(mn_load *load, mn_graphs *graphs, mn_names *list) {
    const char **texts = MN_SCRATCH(load, graphs->state_count, const char *);
    graphs->states = MN_KEEP(load, graphs->state_count, mn_graph_state);
    if (!texts || !graphs->states) return false;
    for (uint32_t index = 0; index < graphs->names.count; index++) {
        const mn_graph *graph = &graphs->graphs[index];
        for (uint32_t i = 0; i < graph->state_names.count; i++) {
            graphs->states[graph->first + i] = (mn_graph_state){.name = graph->state_names.texts[i], .graph = index};
            texts[graph->first + i] =
                mn_keep_format(load, "%s.%s", graphs->names.texts[index], graph->state_names.texts[i]);
        }
    }
    return mn_load_ok(load) && mn_names_build(load, texts, graphs->state_count, list);
}

mn_graphs *mn_graphs_declare(mn_load *load, mien_character *character, const mn_json *body) {
    mn_playback *playback = mn_playback_being_read(character);
    const mn_json *entries = mn_json_get(body, "graphs");
    mn_graphs *graphs = MN_KEEP(load, 1, mn_graphs);
    if (!graphs || !mn_json_keys(load, entries, &graphs->names) ||
        !(graphs->graphs = MN_KEEP(load, graphs->names.count, mn_graph)))
        return NULL;
    if (graphs->names.count > MN_MOST_GRAPHS) {
        mn_load_fail(load, MIEN_ERROR_LIMIT, entries->where, "a body has at most %d graphs", MN_MOST_GRAPHS);
        return NULL;
    }
    for (uint32_t i = 0; i < graphs->names.count; i++)
        if (!graph_declare(load, playback, graphs, mn_json_at(entries, i), i)) return NULL;
    graphs->controller = mn_playback_add_controller(playback, &mn_graphs_controller);
    return graph_name_states(load, graphs, &character->lists[MIEN_LIST_STATES]) ? graphs : NULL;
}

/* ---- States and exits ---- */

static mn_entrance graph_read_entrance(graph_reader *reader, const mn_json *entry) {
    mn_entrance entrance = {mn_get_float(entry, "fade", -1), -1, -1};
    if (mn_json_get(entry, "transition")) entrance.inertial = (int8_t)graph_enters_inertially(entry);
    if (mn_json_get(entry, "sync")) entrance.sync = (int8_t)mn_get_bool(entry, "sync", false);
    reader->syncs |= entrance.sync > 0;
    return entrance;
}

static bool graph_read_conditions(graph_reader *reader, const mn_json *entry, mn_graph_exit *way) {
    if (!mn_when_read(reader->load, reader->character, mn_json_get(entry, "when"), &way->when)) return false;
    int32_t *watches = MN_KEEP(reader->load, way->when.count, int32_t);
    for (uint32_t i = 0; watches && i < way->when.count; i++) {
        const mn_number *number = &way->when.numbers[i];
        watches[i] = mn_parameters_watch(reader->load, reader->character, number);
        if (watches[i] >= 0) way->watches = watches;
        bool parameter = number->feature == MN_FEATURE_PARAMETERS;
        if (!i || (parameter && (way->parameter < 0 || mn_number_is_trigger(number)))) {
            way->parameter = parameter ? (int32_t)number->index : -1;
            way->low = way->when.conditions[i].low;
            way->high = way->when.conditions[i].high;
        }
        way->takes_trigger |= mn_number_is_trigger(number) && !mn_condition_passes(&way->when.conditions[i], 0);
    }
    return watches != NULL;
}

/* `entry` is an exit, or a `next` in either of its forms. */
static bool graph_read_exit(graph_reader *reader, const mn_graph *graph, const mn_json *entry, mn_graph_exit *way) {
    mn_load *load = reader->load;
    const mn_json *to = entry->kind == MN_JSON_STRING ? entry : mn_json_require(load, entry, "to");
    int32_t state = to ? mn_names_require(load, &graph->state_names, to->as.string, "state", to->where) : -1;
    if (state < 0) return false;
    const char *range = mn_get_string(entry, "in", NULL);
    *way = (mn_graph_exit){.parameter = -1,
                           .range = range ? mn_keep_text(load, range) : NULL,
                           .after = mn_get_number(entry, "after", 0),
                           .entrance = graph_read_entrance(reader, entry),
                           .to = graph->first + (uint32_t)state,
                           .where = entry->where};
    return graph_read_conditions(reader, entry, way) &&
           mn_do_read(load, reader->character, mn_json_get(entry, "do"), &way->deeds);
}

/* `only` is the one clip that can be playing; with NULL, any of the body's may be. */
static bool graph_require_range(const graph_reader *reader, const mn_clip *only, const mn_json *name) {
    const mn_clip *clips = only ? only : reader->playback->clips;
    mn_suggestion nearest = {.word = name->as.string};
    for (int suggesting = 0; suggesting < 2; suggesting++) {
        for (const mn_clip *clip = clips; clip < clips + (only ? 1 : reader->playback->clip_names.count); clip++) {
            for (uint32_t i = 0; i < clip->range_count; i++) {
                if (!strcmp(clip->ranges[i].name, name->as.string)) return true;
                if (suggesting) mn_suggestion_offer(&nearest, clip->ranges[i].name);
            }
        }
    }
    return mn_fail(reader->load, name->where, "%.200s has no range \"%.200s\"%s%.200s%s",
                   only ? only->name : "this body", name->as.string, nearest.best ? "; did you mean \"" : "",
                   nearest.best ? nearest.best : "", nearest.best ? "\"?" : "; give it one in body.clips");
}

static bool graph_list_bounds(mn_load *load, mn_graph_exits *exits) {
    mn_exit_bounds *bounds = MN_KEEP(load, exits->count, mn_exit_bounds);
    const mn_graph_exit *end = exits->items + exits->count;
    if (!bounds) return false;
    exits->parameters = bounds;
    for (const mn_graph_exit *way = exits->items; way < end; way++)
        if (way->parameter >= 0) *bounds++ = (mn_exit_bounds){way->low, way->high, (uint32_t)way->parameter, 0};
    exits->feelings = bounds;
    for (const mn_graph_exit *way = exits->items; way < end; way++)
        if (way->parameter < 0 && way->watches && *way->watches >= 0)
            *bounds++ = (mn_exit_bounds){way->low, way->high, way->when.numbers->index, (uint32_t)*way->watches};
    exits->bounds_end = bounds;
    exits->has_others = bounds != exits->parameters + exits->count;
    return true;
}

static bool graph_read_exits(graph_reader *reader, const mn_graph *graph, const mn_json *owner, const mn_clip *clip,
                             mn_graph_exits *exits) {
    const mn_json *list = mn_json_get(owner, "exits");
    if (!(exits->items = MN_KEEP(reader->load, mn_json_count(list), mn_graph_exit))) return false;
    MN_JSON_EACH(entry, list) {
        const mn_json *range = mn_json_get(entry, "in");
        if (!graph_read_exit(reader, graph, entry, &exits->items[exits->count++]) ||
            (range && !graph_require_range(reader, clip, range)))
            return false;
    }
    return graph_list_bounds(reader->load, exits);
}

static bool graph_read_next(graph_reader *reader, const mn_json *next, mn_graph_state *state) {
    mn_load *load = reader->load;
    const mn_playable *playable = mn_playback_playable(reader->playback, state->source);
    if (!playable->clip && playable->kind != &mn_playable_blend && state->nested < 0)
        return mn_fail(load, next->where, "what \"%.200s\" plays has no end; use an exit with \"after\"", state->name);
    if (state->repeat > MIEN_REPEAT_NONE)
        return mn_fail(load, next->where, "\"%.200s\" repeats, so its \"next\" would never come", state->name);
    state->next = MN_KEEP(load, 1, mn_graph_exit);
    return state->next && graph_read_exit(reader, &reader->graphs->graphs[state->graph], next, state->next);
}

static bool graph_read_state(graph_reader *reader, const mn_json *entry, mn_graph_state *state) {
    const mn_json *play = mn_json_get(entry, "play"), *next = mn_json_get(entry, "next");
    state->source = MN_SOURCE_NONE;
    state->where = entry->where;
    if (play && !mn_playback_require_source(reader->load, reader->playback, play, &state->source)) return false;
    const mn_playable *playable = mn_playback_playable(reader->playback, state->source);
    state->nested = playable->kind == &mn_playable_graph
                        ? (int32_t)((const mn_graph *)playable->data - reader->graphs->graphs)
                        : -1;
    state->start = mn_get_number(entry, "start", -1);
    state->speed = mn_field_float(entry, "speed");
    state->repeat = mn_get_keyword(entry, "repeat", mn_repeat_words, -1);
    state->entrance = graph_read_entrance(reader, entry);
    return (!next || graph_read_next(reader, next, state)) &&
           graph_read_exits(reader, &reader->graphs->graphs[state->graph], entry, playable->clip, &state->exits) &&
           mn_do_read(reader->load, reader->character, mn_json_get(entry, "do"), &state->deeds);
}

static bool graph_measure_depth(graph_reader *reader, uint32_t index, uint32_t above) {
    const mn_graph *graph = &reader->graphs->graphs[index];
    const mn_json *entry = mn_json_at(reader->entries, index);
    if (reader->depths[index] == GRAPH_BEING_MEASURED)
        return mn_fail(reader->load, mn_json_key_where(entry), "\"%.200s\" is nested in itself", entry->key);
    uint32_t depth = reader->depths[index];
    if (!depth && above < MN_GRAPH_MOST_DEPTH) {
        reader->depths[index] = GRAPH_BEING_MEASURED;
        for (uint32_t i = 0; i < graph->state_names.count; i++) {
            int32_t nested = reader->graphs->states[graph->first + i].nested;
            if (nested >= 0 && !graph_measure_depth(reader, (uint32_t)nested, above + 1)) return false;
            if (nested >= 0 && reader->depths[nested] > depth) depth = reader->depths[nested];
        }
        reader->depths[index] = (uint8_t)++depth;
    }
    return (depth && above + depth <= MN_GRAPH_MOST_DEPTH) ||
           mn_fail(reader->load, mn_json_key_where(entry), "graphs nest at most %d deep", MN_GRAPH_MOST_DEPTH);
}

static bool graph_read_driven_blends(const graph_reader *reader, const mn_json *entries) {
    mn_graphs *graphs = reader->graphs;
    if (!(graphs->blends = MN_KEEP(reader->load, mn_json_count(entries), mn_driven_blend))) return false;
    for (uint32_t index = 0; index < mn_json_count(entries); index++) {
        const mn_json *by = mn_json_get(mn_json_at(entries, index), "by");
        if (!by) continue;
        const mn_json *names = by->kind == MN_JSON_ARRAY ? by->items : by;
        mn_driven_blend *driven = &graphs->blends[graphs->blend_count++];
        *driven = (mn_driven_blend){.blend = index, .count = by->kind == MN_JSON_ARRAY ? by->count : 1};
        for (uint32_t i = 0; i < driven->count; i++)
            if (!mn_number_find(reader->load, reader->character, names[i].as.string, names[i].where,
                                &driven->numbers[i]))
                return false;
    }
    return true;
}

bool mn_graphs_read(mn_load *load, mien_character *character, const mn_json *body) {
    mn_graphs *graphs = (mn_graphs *)mn_character_graphs(character);
    graph_reader reader = {load,
                           character,
                           mn_playback_being_read(character),
                           graphs,
                           mn_json_get(body, "graphs"),
                           MN_SCRATCH(load, graphs->names.count, uint8_t),
                           false};
    if (!reader.depths) return false;
    for (uint32_t index = 0; index < graphs->names.count; index++) {
        const mn_json *entry = mn_json_at(reader.entries, index), *states = mn_json_get(entry, "states");
        mn_graph *graph = &graphs->graphs[index];
        for (uint32_t i = 0; i < states->count; i++)
            if (!graph_read_state(&reader, mn_json_at(states, i), &graphs->states[graph->first + i])) return false;
        if (!graph_read_exits(&reader, graph, entry, NULL, &graph->exits) ||
            !mn_graph_check_cycles(load, reader.playback, graphs, graph))
            return false;
    }
    for (uint32_t index = 0; index < graphs->names.count; index++)
        if (!graph_measure_depth(&reader, index, 0)) return false;
    return graph_read_driven_blends(&reader, mn_json_get(body, "blends")) &&
           (!reader.syncs || mn_graphs_find_footfalls(load, reader.playback, graphs));
}
