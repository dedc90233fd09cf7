/* Graphs: state machines that choose what a layer plays, and blend spaces that follow numbers. It has no think of its
 * own: it is a playable and a controller of playback. Uses: parameters, brain, playback, locomotion. */
#include "features/graphs/graphs.h"

static bool graphs_read(mn_load *load, mien_character *character, const mn_json *content) {
    const mn_json *body = mn_json_get(content, "body");
    if (!mn_playback_require_model(load, character, body, "graphs")) return false;
    if (!mn_character_parameters(character)) return true;
    character->features[MN_FEATURE_GRAPHS] = mn_graphs_declare(load, character, body);
    character->state_sizes[MN_FEATURE_GRAPHS] = character->lists[MIEN_LIST_LAYERS].count * sizeof(mn_machine);
    return mn_character_graphs(character) != NULL;
}

static bool graphs_resolve(mn_load *load, mien_character *character, const mn_json *content) {
    return !mn_character_graphs(character) || mn_graphs_read(load, character, mn_json_get(content, "body"));
}

static void graphs_init(mn_actor *actor) {
    mn_player player = mn_actor_player(actor);
    mn_player_wake(&player, mn_character_graphs(actor->body)->controller, true);
    mn_graphs_drive_blends(&player);
    for (uint32_t i = 0; i < player.playback->layer_names.count; i++) {
        const mn_track *first = &player.playback->layers[i].first;
        if (mn_playback_playable(player.playback, first->source)->kind == &mn_playable_graph)
            mn_player_start(&player, i, *first, 0, false);
    }
}

const char *mien_actor_graph_state(const mien_world *world, mien_actor actor, mien_name graph) {
    const mn_actor *self = mn_actor_get(world, actor);
    const mn_graphs *graphs = self ? mn_character_graphs(self->body) : NULL;
    int32_t index = graphs ? mn_names_find(&graphs->names, graph) : -1;
    uint32_t layer, level;
    const mn_machine *machine = index >= 0 ? mn_graph_find_machine(self, (uint32_t)index, &layer, &level) : NULL;
    return machine ? graphs->states[machine->path[level]].name : NULL;
}

const mn_feature mn_feature_graphs = {.name = "graphs",
                                      .read = graphs_read,
                                      .resolve = graphs_resolve,
                                      .init = graphs_init,
                                      .signals = {.explain = mn_graphs_explain},
                                      .save = mn_graphs_save,
                                      .restore = mn_graphs_restore};
