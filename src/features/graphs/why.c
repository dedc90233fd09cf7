/* Says why a machine is in a state, or is not. */
#include <string.h>

#include "core/signals.h"
#include "features/graphs/graphs.h"

typedef struct why_place {
    const mn_actor *actor;
    const mn_graphs *graphs;
    const mn_machine *machine;
    uint32_t layer, level;
} why_place;

static mn_number_string why_seconds(double seconds) { return mn_brief_number((float)seconds); }

/* Adds what holds an exit back. False if nothing does. */
static bool why_held_back(const why_place *at, const mn_graph_exit *way, mien_why *why) {
    mn_player player = mn_actor_player(at->actor);
    mn_layer *own = &player.layers[at->layer];
    const mn_track *track = own->owner ? &own->resume : mn_layer_current(own);
    mien_why failed = {0};
    mn_when_explain(at->actor, &way->when, &failed);
    double time = at->machine->clock - at->machine->entered[at->level], due = MN_NEVER;
    if (way->after - time > MN_INSTANT)
        mn_explain(&failed, "%sit comes after %s s", *failed.text ? "; " : "", why_seconds(way->after).text);
    if (way->range && !mn_track_is_in_range(&player, track, way->range, &due))
        mn_explain(&failed, "%sthe range %s is not open", *failed.text ? "; " : "", way->range);
    mn_explain(why, "%s", failed.text);
    if (!why->cause) why->cause = failed.cause ? failed.cause : *failed.text ? mien_name_of(way->range) : MIEN_NO_NAME;
    return *failed.text != 0;
}

/* Those that lead to `only`, or all of them if that is -1. Returns how many. */
static uint32_t why_exits(const why_place *at, int32_t only, mien_why *why) {
    const mn_graph_state *state = &at->graphs->states[at->machine->path[at->level]];
    const mn_graph_exits lists[] = {at->graphs->graphs[state->graph].exits, state->exits};
    uint32_t count = 0;
    for (size_t list = 0; list < MN_COUNT(lists); list++) {
        for (const mn_graph_exit *way = lists[list].items; way < lists[list].items + lists[list].count; way++) {
            if (only >= 0 && way->to != (uint32_t)only) continue;
            if (!list && &at->graphs->states[way->to] == state && !way->takes_trigger) continue;
            mn_explain(why, ". To %s: ", at->graphs->states[way->to].name);
            if (!why_held_back(at, way, why)) mn_explain(why, "its conditions hold");
            count++;
        }
    }
    if (!state->next || (only >= 0 && state->next->to != (uint32_t)only)) return count;
    mn_explain(why, ". To %s: once it has played", at->graphs->states[state->next->to].name);
    return count + 1;
}

static void why_present(const why_place *at, mien_why *why) {
    const mn_machine *machine = at->machine;
    const mn_graph_state *state = &at->graphs->states[machine->path[at->level]];
    const mn_graph_state *left = machine->left ? &at->graphs->states[machine->left - 1] : NULL;
    mn_player player = mn_actor_player(at->actor);
    mn_explain(why, "%s has been in %s for %s s", at->graphs->names.texts[state->graph], state->name,
               why_seconds(machine->clock - machine->entered[at->level]).text);
    if (left && left->graph == state->graph) mn_explain(why, ", after %s", left->name);
    if (player.layers[at->layer].owner) mn_explain(why, ", and waits while a one-off or a prop has its layer");
    if (machine->calm - machine->clock > MN_INSTANT) mn_explain(why, ", and rests since its exits chase each other");
}

/* By "graph.state", or by the state's own name; of several of that name, one whose graph is playing. */
static int32_t why_find_state(const mn_actor *actor, const mn_graphs *graphs, mien_name name) {
    int32_t found = mn_names_find(&actor->body->lists[MIEN_LIST_STATES], name);
    if (found >= 0) return found;
    for (uint32_t graph = 0, layer, level; graph < graphs->names.count; graph++) {
        int32_t own = mn_names_find(&graphs->graphs[graph].state_names, name);
        if (own < 0) continue;
        found = (int32_t)graphs->graphs[graph].first + own;
        if (mn_graph_find_machine(actor, graph, &layer, &level)) break;
    }
    return found;
}

bool mn_graphs_explain(const mn_actor *actor, mien_name name, mien_why *why) {
    why_place at = {.actor = actor, .graphs = mn_character_graphs(actor->body)};
    int32_t graph = mn_names_find(&at.graphs->names, name);
    int32_t asked = graph >= 0 ? -1 : why_find_state(actor, at.graphs, name);
    if (asked >= 0) graph = (int32_t)at.graphs->states[asked].graph;
    if (graph < 0) return false;
    why->verdict = MIEN_VERDICT_FAILED;
    if (!(at.machine = mn_graph_find_machine(actor, (uint32_t)graph, &at.layer, &at.level))) {
        why->cause = mien_name_of(at.graphs->names.texts[graph]);
        mn_explain(why, "no layer is playing %s", at.graphs->names.texts[graph]);
        return true;
    }
    bool there = asked < 0 || at.machine->path[at.level] == (uint32_t)asked;
    why_present(&at, why);
    if (!why_exits(&at, there ? -1 : asked, why))
        mn_explain(why, ". No exit leads from there%s%s", there ? "" : " to ",
                   there ? "" : at.graphs->states[asked].name);
    if (!why->cause) why->cause = mien_name_of(at.graphs->states[at.machine->path[at.level]].name);
    if (!there) return true;
    why->verdict = MIEN_VERDICT_SHOWN;
    why->strength = 1;
    why->cause = MIEN_NO_NAME;
    return true;
}
