/* Views of state machines and parameters. */
#include "inspect.h"

#include "features/graphs/graphs.h"
#include "inspect/condition.h"

const mn_names *mn_inspect_graphs(const mien_character *body) {
    const mn_graphs *graphs = mn_character_graphs(body);
    return graphs ? &graphs->names : NULL;
}

mn_graph_view mn_inspect_graph(const mien_character *body, uint32_t index) {
    const mn_graphs *graphs = mn_character_graphs(body);
    return (mn_graph_view){graphs->names.texts[index], &graphs->graphs[index].state_names};
}

mn_graph_state_view mn_inspect_graph_state(const mien_character *body, uint32_t graph, uint32_t index) {
    const mn_graphs *graphs = mn_character_graphs(body);
    uint32_t own = graphs->graphs[graph].first + index;
    const mn_graph_state *state = &graphs->states[own];
    return (mn_graph_state_view){.name = state->name,
                                 .full_name = body->lists[MIEN_LIST_STATES].texts[own],
                                 .plays = mn_playback_source_name(body->features[MN_FEATURE_PLAYBACK], state->source),
                                 .nested = state->nested,
                                 .speed = state->speed,
                                 .repeat = state->repeat,
                                 .fade = state->entrance.fade,
                                 .deed_count = state->deeds.count,
                                 .where = state->where};
}

static const mn_graph_exit *view_find_exit(const mien_character *body, mn_exit_id id, bool *next) {
    const mn_graphs *graphs = mn_character_graphs(body);
    const mn_graph *graph = &graphs->graphs[id.graph];
    const mn_graph_state *state = id.state >= 0 ? &graphs->states[graph->first + (uint32_t)id.state] : NULL;
    const mn_graph_exits *exits = state ? &state->exits : &graph->exits;
    *next = state && id.index == exits->count;
    return id.index < exits->count ? &exits->items[id.index] : *next ? state->next : NULL;
}

bool mn_inspect_exit(const mien_character *body, mn_exit_id id, mn_exit_view *view) {
    bool next;
    const mn_graph_exit *way = view_find_exit(body, id, &next);
    if (!way) return false;
    const mn_graphs *graphs = mn_character_graphs(body);
    const mn_entrance *own = &way->entrance, *states = &graphs->states[way->to].entrance;
    *view = (mn_exit_view){.to = way->to - graphs->graphs[id.graph].first,
                           .next = next,
                           .range = way->range,
                           .after = way->after,
                           .fade = own->fade >= 0 ? own->fade : states->fade,
                           .inertial = (own->inertial >= 0 ? own->inertial : states->inertial) > 0,
                           .sync = (own->sync >= 0 ? own->sync : states->sync) > 0,
                           .condition_count = way->when.count,
                           .deed_count = way->deeds.count,
                           .where = way->where};
    return true;
}

mn_exit_condition_view mn_inspect_exit_condition(const mien_world *world, mien_actor actor, mn_exit_id id,
                                                 uint32_t index) {
    const mn_actor *found = mn_actor_get(world, actor);
    bool next;
    return mn_view_condition(found, &view_find_exit(found->body, id, &next)->when, index);
}

bool mn_inspect_machine(const mien_world *world, mien_actor actor, uint32_t graph, mn_machine_view *view) {
    const mn_actor *found = mn_actor_get(world, actor);
    const mn_graphs *graphs = mn_character_graphs(found->body);
    uint32_t layer, level, first = graphs->graphs[graph].first;
    const mn_machine *machine = mn_graph_find_machine(found, graph, &layer, &level);
    if (!machine) return false;
    bool left_here = machine->left && graphs->states[machine->left - 1].graph == graph;
    mn_player player = mn_actor_player(found);
    *view = (mn_machine_view){.layer = layer,
                              .level = level,
                              .state = machine->path[level] - first,
                              .left = left_here ? (int32_t)(machine->left - 1 - first) : -1,
                              .time = machine->clock - machine->entered[level],
                              .fade = mn_layer_current(&player.layers[layer])->weight,
                              .waiting = player.layers[layer].owner != MN_LAYER_FREE};
    return true;
}

static void view_widen(mn_parameter_view *view, float value) {
    if (fabsf(value) > 1e6f) return;
    view->low = mn_min(view->low, value);
    view->high = mn_max(view->high, value);
}

static bool view_is_parameter(const mn_number *number, uint32_t index) {
    return number->feature == MN_FEATURE_PARAMETERS && number->index == index;
}

static void view_widen_to_exits(mn_parameter_view *view, uint32_t index, const mn_graph_exits *exits) {
    for (const mn_graph_exit *way = exits->items; way < exits->items + exits->count; way++) {
        for (uint32_t i = 0; i < way->when.count; i++) {
            if (!view_is_parameter(&way->when.numbers[i], index)) continue;
            view_widen(view, way->when.conditions[i].low);
            view_widen(view, way->when.conditions[i].high);
        }
    }
}

mn_parameter_view mn_inspect_parameter(const mien_world *world, mien_actor actor, uint32_t index) {
    const mn_actor *found = mn_actor_get(world, actor);
    const mn_graphs *graphs = mn_character_graphs(found->body);
    const mn_playback *playback = found->body->features[MN_FEATURE_PLAYBACK];
    const mn_parameter_state *state = &mn_actor_parameters(found)->items[index];
    mn_parameter_view view = {state->value, 0, 1, mn_character_parameters(found->body)->items[index].lasts,
                              state->left};
    view_widen(&view, state->value);
    for (uint32_t i = 0; i < graphs->names.count; i++) view_widen_to_exits(&view, index, &graphs->graphs[i].exits);
    for (uint32_t i = 0; i < graphs->state_count; i++) view_widen_to_exits(&view, index, &graphs->states[i].exits);
    for (const mn_driven_blend *driven = graphs->blends; driven < graphs->blends + graphs->blend_count; driven++) {
        const mn_blend *blend = &playback->blends[driven->blend];
        for (uint32_t axis = 0; axis < driven->count; axis++)
            for (uint32_t i = 0; view_is_parameter(&driven->numbers[axis], index) && i < blend->count; i++)
                view_widen(&view, axis ? blend->members[i].y : blend->members[i].x);
    }
    return view;
}
