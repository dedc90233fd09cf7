/* Saves each layer's machine by name. Playback has saved the tracks, and restores them first. */
#include "features/playback/save.h"
#include "features/graphs/graphs.h"

static const mn_graph *graph_of_first_track(const mn_playback *playback, uint32_t layer) {
    const mn_playable *first = mn_playback_playable(playback, playback->layers[layer].first.source);
    return first->kind == &mn_playable_graph ? first->data : NULL;
}

void mn_graphs_save(const mn_actor *actor, mn_writer *writer) {
    const mn_graphs *graphs = mn_character_graphs(actor->body);
    const mn_names *states = &actor->body->lists[MIEN_LIST_STATES];
    mn_player player = mn_actor_player(actor);
    for (uint32_t layer = 0; layer < player.playback->layer_names.count; layer++) {
        const mn_machine *machine = mn_actor_machine(actor, layer);
        if (!mn_layer_follows_graph(&player.layers[layer])) continue;
        mn_write_object(writer, player.playback->layer_names.texts[layer]);
        if (&graphs->graphs[graphs->states[machine->path[0]].graph] == graph_of_first_track(player.playback, layer))
            mn_write_bool(writer, "as_started", true);
        mn_write_number(writer, "clock", machine->clock);
        mn_write_number(writer, "calm", machine->calm);
        mn_write_number(writer, "announced", machine->announced);
        if (machine->left) mn_write_string(writer, "left", states->texts[machine->left - 1]);
        mn_write_array(writer, "states");
        for (uint32_t level = 0; level < machine->depth; level++) {
            mn_write_object(writer, NULL);
            mn_write_string(writer, "graph", graphs->names.texts[graphs->states[machine->path[level]].graph]);
            mn_write_string(writer, "state", graphs->states[machine->path[level]].name);
            mn_write_number(writer, "entered", machine->entered[level]);
            mn_write_end(writer);
        }
        mn_write_end(writer);
        mn_write_end(writer);
    }
}

/* Follows the saved states as far as they still exist; below that, each graph starts afresh. */
static void graph_restore_machine(mn_load *load, const mn_actor *actor, const mn_json *saved, const mn_graph *graph,
                                  mn_machine *machine) {
    const mn_graphs *graphs = mn_character_graphs(actor->body);
    int32_t left = mn_names_find_text(&actor->body->lists[MIEN_LIST_STATES], mn_get_string(saved, "left", ""));
    *machine = (mn_machine){.clock = mn_get_within(saved, "clock", 0, 0, 1e12), .left = (uint32_t)(left + 1)};
    machine->calm = mn_get_within(saved, "calm", 0, 0, machine->clock + 1);
    mn_machine_descend(graphs, machine, 0, graph->first);
    uint32_t level = 0;
    MN_JSON_EACH(item, mn_json_get(saved, "states")) {
        const char *name = mn_get_string(item, "state", "");
        const mn_graph *own =
            level < machine->depth ? graphs->graphs + graphs->states[machine->path[level]].graph : NULL;
        int32_t state = own ? mn_names_find_text(&own->state_names, name) : -1;
        if (state < 0) {
            mn_warn(load, item->where, "there is no state \"%.200s\" any more", name);
            break;
        }
        mn_machine_descend(graphs, machine, level, own->first + (uint32_t)state);
        machine->entered[level++] = mn_get_within(item, "entered", 0, 0, machine->clock);
    }
    machine->announced = (uint16_t)mn_get_within(saved, "announced", level, 0, level);
}

/* Makes the layer's track agree with its machine, since the content may have changed. */
static void graph_restore_layer(mn_load *load, mn_player *player, uint32_t index, const mn_json *saved) {
    const mn_graphs *graphs = mn_character_graphs(player->actor->body);
    mn_layer *layer = &player->layers[index];
    mn_machine *machine = mn_actor_machine(player->actor, index);
    const char *name = mn_get_string(mn_json_at(mn_json_get(saved, "states"), 0), "graph", "");
    int32_t found = mn_names_find_text(&graphs->names, name);
    const mn_graph *first = graph_of_first_track(player->playback, index);
    const mn_graph *graph = found >= 0 ? &graphs->graphs[found] : NULL;
    if (!graph && saved) mn_warn(load, saved->where, "there is no graph \"%.200s\" any more", name);
    bool afresh = !graph || (graph != first && mn_get_bool(saved, "as_started", false));
    if (afresh) graph = first;
    mn_track *track = layer->owner ? &layer->resume : mn_layer_current(layer);
    mn_track wanted = player->playback->layers[index].first;
    if (graph) {
        graph_restore_machine(load, player->actor, afresh ? NULL : saved, graph, machine);
        wanted = mn_machine_track(player, machine);
    }
    if (wanted.source != track->source || !(track->head.flags & wanted.head.flags & MN_PLAY_STATE)) {
        wanted.weight = track->weight;
        *track = wanted;
    } else if (layer->has_next != MN_NEXT_CHAINED || layer->owner) {
        track->head.repeat = wanted.head.repeat;
    }
}

bool mn_graphs_restore(mn_load *load, mn_actor *actor, const mn_json *saved) {
    mn_player player = mn_actor_player(actor);
    for (uint32_t i = 0; i < player.playback->layer_names.count; i++) {
        const mn_json *own = mn_json_get(saved, player.playback->layer_names.texts[i]);
        if (own || mn_layer_follows_graph(&player.layers[i])) graph_restore_layer(load, &player, i, own);
    }
    return true;
}
