/* Looks for likely mistakes in a story, which is a graph of states. */
#include "features/director/director.h"

typedef struct story_link {
    uint32_t to;
    const struct story_link *next;
} story_link;

typedef struct story_graph {
    const story_link **links; /* By state. */
    bool *marked;
    uint32_t *stack;
    uint32_t depth;
} story_graph;

static bool graph_link(mn_load *load, story_graph *graph, uint32_t from, uint32_t to, bool backward) {
    if (to == UINT32_MAX) return true; /* An unknown state, which is listed as such. */
    story_link *link = MN_SCRATCH(load, 1, story_link);
    if (!link) return false;
    *link = (story_link){backward ? from : to, graph->links[backward ? to : from]};
    graph->links[backward ? to : from] = link;
    return true;
}

/* A state that repeats gets to its `next` only by its longest stay. */
static bool state_moves_on(const mn_story_state *state) {
    return state->next >= 0 && (!state->repeat || state->longest > 0);
}

static bool state_is_last(const mn_story_state *state) { return !state->exit_count && !state_moves_on(state); }

/* To hand the actor to its life for good is an end too. */
static bool state_ends_story(const mn_story_state *state) {
    return state->end || (state->life && state_is_last(state));
}

static void graph_mark(story_graph *graph, uint32_t state) {
    if (!graph->marked[state]) graph->stack[graph->depth++] = state;
    graph->marked[state] = true;
}

/* The states that the first leads to; or, backward, those that lead to an end. */
static const bool *story_flood(mn_load *load, const mn_director *director, bool backward) {
    uint32_t count = director->state_names.count;
    story_graph graph = {MN_SCRATCH(load, count, const story_link *), NULL, NULL, 0};
    graph.marked = MN_SCRATCH(load, count, bool);
    graph.stack = MN_SCRATCH(load, count, uint32_t);
    if (!graph.links || !graph.marked || !graph.stack) return NULL;
    for (uint32_t i = 0; i < count; i++) {
        const mn_story_state *state = &director->states[i];
        if (backward ? state_ends_story(state) : i == 0) graph_mark(&graph, i);
        if (state_moves_on(state) && !graph_link(load, &graph, i, (uint32_t)state->next, backward)) return NULL;
        for (uint32_t k = 0; k < state->exit_count; k++)
            if (!graph_link(load, &graph, i, state->exits[k].to, backward)) return NULL;
    }
    while (graph.depth)
        for (const story_link *link = graph.links[graph.stack[--graph.depth]]; link; link = link->next)
            graph_mark(&graph, link->to);
    return graph.marked;
}

static bool warn_of_story_states(mn_load *load, const mn_director *director, const mn_json *story) {
    const bool *reached = story_flood(load, director, false), *ending = story_flood(load, director, true);
    if (!reached || !ending) return false;
    bool has_end = false;
    for (uint32_t i = 0; i < director->state_names.count; i++) has_end = has_end || director->states[i].end;
    for (uint32_t i = 0; i < director->state_names.count && i < mn_json_count(story); i++) {
        const mn_story_state *state = &director->states[i];
        const char *name = director->state_names.texts[i];
        mn_where where = mn_json_key_where(&story->items[i]);
        if (!reached[i])
            mn_warn(load, where, "the state \"%s\" is unreachable: nothing leads to it from the start", name);
        if (state_is_last(state) && !state_ends_story(state))
            mn_warn(load, where, "the state \"%s\" is a dead end: give it a way out, or \"end\": true", name);
        else if (has_end && !ending[i])
            mn_warn(load, where, "the state \"%s\" is a dead end: no way from it leads to an \"end\"", name);
    }
    return true;
}

static bool warn_of_unused_actions(mn_load *load, const mn_director *director, const mn_json *section) {
    bool *spare = MN_SCRATCH(load, (size_t)director->action_names.count + 1, bool);
    if (!spare) return false;
    bool *used = spare + 1; /* An action that is left out, at -1, marks the spare. */
    for (const mn_story_state *state = director->states; state < director->states + director->state_names.count;
         state++) {
        used[state->count_in] = used[state->watch] = used[state->praise] = used[state->fail] = true;
        for (uint32_t i = 0; i < state->step_count; i++) used[state->steps[i].action] = true;
    }
    for (uint32_t i = 0; i < director->action_names.count; i++) {
        const char *name = director->action_names.texts[i];
        const mn_json *entry =
            mn_json_get(mn_json_get(section, director->actions[i].reaction < 0 ? "actions" : "reactions"), name);
        if (entry && !used[i]) mn_warn(load, mn_json_key_where(entry), "no state uses the action \"%s\"", name);
    }
    return true;
}

bool mn_director_check(mn_load *load, const mn_director *director, const mn_json *section) {
    return warn_of_story_states(load, director, mn_json_get(section, "story")) &&
           warn_of_unused_actions(load, director, section);
}
