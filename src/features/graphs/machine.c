/* Runs the machines, as a controller of playback. Before each substep every machine takes the exits that it can, and
 * says when one might next open, so a state starts at its exact moment however long the step is. Machines take turns,
 * one exit each, and a trigger ends only after a round: the graphs of several layers can all answer one press. */
#include "base/lanes.h"
#include "features/brain/actor.h"
#include "features/graphs/graphs.h"

/* Exits that a machine may take in one instant, and the seconds that it rests if they come round again. */
enum { MACHINE_MOST_ROUNDS = 32 };
#define MACHINE_REST 0.1

void mn_machine_descend(const mn_graphs *graphs, mn_machine *machine, uint32_t level, uint32_t state) {
    if (machine->announced > level) machine->announced = (uint16_t)level;
    for (;; state = graphs->graphs[graphs->states[state].nested].first) {
        MN_ASSERT(level < MN_GRAPH_MOST_DEPTH);
        machine->entered[level] = machine->clock;
        machine->path[level++] = state;
        if (graphs->states[state].nested < 0) break;
    }
    for (machine->depth = (uint16_t)level; level < MN_GRAPH_MOST_DEPTH; level++)
        machine->entered[level] = machine->path[level] = 0;
}

/* A nested graph ends with a state that has no way on, or that says it does not repeat. */
int32_t mn_machine_next_level(const mn_graphs *graphs, const mn_machine *machine) {
    for (int32_t level = machine->depth - 1; level >= 0; level--) {
        const mn_graph_state *state = &graphs->states[machine->path[level]];
        if (state->next) return level;
        if (state->repeat < 0 ? state->exits.count > 0 : state->repeat != MIEN_REPEAT_NONE) break;
    }
    return -1;
}

mn_track mn_machine_track(const mn_player *player, const mn_machine *machine) {
    const mn_graphs *graphs = mn_character_graphs(player->actor->body);
    const mn_graph_state *leaf = mn_machine_leaf(graphs, machine);
    float speed = 1;
    for (uint32_t level = 0; level < machine->depth; level++) speed *= graphs->states[machine->path[level]].speed;
    mien_repeat repeat = leaf->repeat >= 0                            ? (mien_repeat)leaf->repeat
                         : mn_machine_next_level(graphs, machine) < 0 ? MIEN_REPEAT_LOOP
                                                                      : MIEN_REPEAT_NONE;
    mn_track track =
        mn_playback_track(player->playback, leaf->source, leaf->start, mn_clamp(speed, -1e3f, 1e3f), repeat);
    if (repeat == MIEN_REPEAT_NONE && mn_playback_playable(player->playback, leaf->source)->kind == &mn_playable_blend)
        track.head.repeat = MIEN_REPEAT_NONE;
    track.head.flags |= MN_PLAY_STATE;
    return track;
}

const mn_machine *mn_graph_find_machine(const mn_actor *actor, uint32_t graph, uint32_t *layer, uint32_t *level) {
    const mn_graphs *graphs = mn_character_graphs(actor->body);
    mn_player player = mn_actor_player(actor);
    for (*layer = 0; *layer < player.playback->layer_names.count; ++*layer) {
        const mn_machine *machine = mn_actor_machine(actor, *layer);
        if (!mn_layer_follows_graph(&player.layers[*layer])) continue;
        for (*level = 0; *level < machine->depth; ++*level)
            if (graphs->states[machine->path[*level]].graph == graph) return machine;
    }
    return NULL;
}

static bool machine_enter(mn_player *player, const mn_playable *self, uint32_t layer, bool rejoin, mn_track *track) {
    const mn_graphs *graphs = mn_character_graphs(player->actor->body);
    const mn_graph *graph = self->data;
    mn_machine *machine = mn_actor_machine(player->actor, layer);
    if (rejoin && mn_layer_current(&player->layers[layer])->head.flags & MN_PLAY_STATE &&
        &graphs->graphs[graphs->states[machine->path[0]].graph] == graph)
        return false;
    *machine = (mn_machine){0};
    mn_machine_descend(graphs, machine, 0, graph->first);
    *track = mn_machine_track(player, machine);
    return true;
}

const mn_playable_kind mn_playable_graph = {.advance = mn_playable_stand_still, .enter = machine_enter};

/* One machine's turn. */
typedef struct machine_turn {
    mn_player *player;
    const mn_graphs *graphs;
    mn_machine *machine;
    mn_track *track;
    double due;
    uint32_t layer, level;
} machine_turn;

static void machine_announce(const machine_turn *turn) {
    const mn_player *player = turn->player;
    for (mn_machine *machine = turn->machine; machine->announced < machine->depth; machine->announced++) {
        const mn_graph_state *state = &turn->graphs->states[machine->path[machine->announced]];
        mn_emit(player->step, player->after, MIEN_EVENT_STATE, MIEN_EDGE_START, state->name, turn->layer,
                (float)machine->announced);
        mn_do_later((mn_actor *)player->actor, player->step, &state->deeds);
    }
}

static bool machine_holds(machine_turn *turn, const mn_graph_exit *way) {
    return way->watches ? mn_exit_holds_now(turn->player, way, &turn->due)
                        : mn_when_holds(turn->player->actor, &way->when);
}

static bool machine_is_time(machine_turn *turn, const mn_graph_exit *way) {
    double wait = way->after - (turn->machine->clock - turn->machine->entered[turn->level]);
    if (wait > MN_INSTANT) turn->due = mn_sooner(turn->due, wait);
    return wait <= MN_INSTANT &&
           (!way->range || mn_track_is_in_range(turn->player, turn->track, way->range, &turn->due));
}

/* An exit from any state that leads to `present` is not taken, but for a trigger, and shuts those after it. */
static const mn_graph_exit *machine_first_open(machine_turn *turn, const mn_graph_exits *exits, uint32_t present) {
    for (const mn_graph_exit *way = exits->items, *end = way + exits->count; way < end; way++) {
        if (!machine_holds(turn, way)) continue;
        if (way->to == present && !way->takes_trigger) break;
        if (machine_is_time(turn, way)) return way;
    }
    return NULL;
}

static const mn_graph_exit *machine_next_if_ended(machine_turn *turn) {
    double left = mn_track_remaining(turn->player, turn->track);
    if (left > 0) {
        turn->due = mn_sooner(turn->due, left);
        return NULL;
    }
    if (!mn_player_clip(turn->player, turn->layer)) turn->track->head.speed = 0;
    int32_t level = mn_machine_next_level(turn->graphs, turn->machine);
    if (level < 0) return NULL;
    turn->level = (uint32_t)level;
    return turn->graphs->states[turn->machine->path[level]].next;
}

static const mn_graph_exit *machine_choose(machine_turn *turn) {
    const mn_machine *machine = turn->machine;
    if (machine->calm - machine->clock > MN_INSTANT) {
        turn->due = mn_sooner(turn->due, machine->calm - machine->clock);
        return NULL;
    }
    for (turn->level = 0; turn->level < machine->depth; turn->level++) {
        uint32_t present = machine->path[turn->level];
        const mn_graph_state *state = &turn->graphs->states[present];
        const mn_graph_exit *way = machine_first_open(turn, &turn->graphs->graphs[state->graph].exits, present);
        if (way || (way = machine_first_open(turn, &state->exits, UINT32_MAX))) return way;
    }
    return turn->track->head.repeat == MIEN_REPEAT_NONE ? machine_next_if_ended(turn) : NULL;
}

static mn_entrance machine_entrance(const machine_turn *turn, mn_entrance entrance) {
    for (uint32_t level = turn->level; level < turn->machine->depth; level++) {
        const mn_entrance *own = &turn->graphs->states[turn->machine->path[level]].entrance;
        if (entrance.fade < 0) entrance.fade = own->fade;
        if (entrance.inertial < 0) entrance.inertial = own->inertial;
        if (entrance.sync < 0) entrance.sync = own->sync;
    }
    if (entrance.inertial < 0) entrance.inertial = (int8_t)turn->player->playback->layers[turn->layer].inertial;
    return entrance;
}

static void machine_take(const machine_turn *turn, const mn_graph_exit *way) {
    mn_player *player = turn->player;
    mn_machine *machine = turn->machine;
    for (const mn_number *number = way->when.numbers; number < way->when.numbers + way->when.count; number++) {
        mn_parameter_state *all = mn_actor_parameters(player->actor)->items;
        if (mn_number_is_trigger(number)) all[number->index].taken = all[number->index].left > 0;
    }
    mn_do_later((mn_actor *)player->actor, player->step, &way->deeds);
    bool restarts = machine->path[turn->level] == way->to;
    machine->left = machine->path[turn->level] + 1;
    mn_machine_descend(turn->graphs, machine, turn->level, way->to);
    mn_entrance entrance = machine_entrance(turn, way->entrance);
    mn_track track = mn_machine_track(player, machine);
    if (entrance.sync > 0) mn_tracks_sync(player, turn->track, &track);
    bool rejoin = !restarts && entrance.sync <= 0 && mn_machine_leaf(turn->graphs, machine)->start < 0;
    uint16_t timed = player->layers[turn->layer].has_next;
    mn_player_switch(player, turn->layer, track, entrance.fade, rejoin, entrance.inertial > 0);
    player->layers[turn->layer].has_next = timed;
    machine_announce(turn);
}

/* A one-off, a prop or a clip that is chained makes the machine wait. */
static inline bool machine_runs(mn_layer *layer) {
    return mn_layer_current(layer)->head.flags & MN_PLAY_STATE && !layer->owner && layer->has_next != MN_NEXT_CHAINED;
}

/* Brent's method finds a machine going round: its state is noted at each round that is a power of two. */
static bool machine_is_chasing(const machine_turn *turn, const mn_graph_exit *way, uint32_t round,
                               const mn_graph_exit **noted) {
    if (round >= MACHINE_MOST_ROUNDS || (round && way == *noted)) {
        turn->machine->calm = turn->machine->clock + MACHINE_REST;
        return true;
    }
    if (!(round & (round - 1))) *noted = way;
    return false;
}

void mn_graphs_drive_blends(mn_player *player) {
    const mn_graphs *graphs = mn_character_graphs(player->actor->body);
    for (const mn_driven_blend *each = graphs->blends; each < graphs->blends + graphs->blend_count; each++) {
        mn_blend_point was = mn_player_blend_point(player, each->blend);
        float x = mn_number_get(player->actor, &each->numbers[0]);
        float y = each->count > 1 ? mn_number_get(player->actor, &each->numbers[1]) : was.y;
        if (x != was.x || y != was.y) mn_player_set_blend(player, each->blend, x, y);
    }
}

MN_NEVER_INLINE double machines_take_turns(mn_player *player) {
    const mn_graph_exit *noted[MN_MAX_LAYERS];
    machine_turn turn = {.player = player, .graphs = mn_character_graphs(player->actor->body)};
    for (uint32_t round = 0, count = player->playback->layer_names.count;; round++) {
        bool moved = false;
        turn.due = MN_NEVER;
        for (turn.layer = 0; turn.layer < count; turn.layer++) {
            if (!round) noted[turn.layer] = NULL;
            if (!machine_runs(&player->layers[turn.layer])) continue;
            turn.machine = mn_actor_machine(player->actor, turn.layer);
            turn.track = mn_layer_current(&player->layers[turn.layer]);
            if (turn.machine->announced < turn.machine->depth) machine_announce(&turn);
            const mn_graph_exit *way = machine_choose(&turn);
            if (!way) continue;
            if (!machine_is_chasing(&turn, way, round, &noted[turn.layer])) machine_take(&turn, way);
            moved = true;
        }
        if (mn_actor_parameters(player->actor)->live) turn.due = mn_sooner(turn.due, mn_triggers_age(player->actor, 0));
        if (!moved) return turn.due;
    }
}

static inline bool machine_may_pass(float first, float last, float low, float high) {
    return first < low ? last >= low : first <= high || last <= high;
}

/* For the exits whose bounds are not listed; and, with another character's mind, those on feelings. */
MN_NEVER_INLINE bool machine_others_are_shut(const mn_actor *actor, const mn_graph_exits *exits, double time,
                                             double *due) {
    for (const mn_graph_exit *way = exits->items, *end = way + exits->count; way < end; way++) {
        if (way->parameter >= 0) continue;
        if (way->watches && *way->watches >= 0 && actor->mind == actor->body) continue;
        if (!way->when.count) {
            if (way->after - time <= MN_INSTANT) return false;
            *due = mn_sooner(*due, way->after - time);
            continue;
        }
        float last = mn_number_get(actor, way->when.numbers);
        float first = way->watches && *way->watches >= 0 ? mn_actor_watched(actor)[*way->watches] : last;
        if (machine_may_pass(first, last, way->low, way->high)) return false;
    }
    return true;
}

/* Whether one look at each exit shows that it stays shut until `due`. `time` has passed in the state. */
MN_ALWAYS_INLINE bool machine_exits_are_shut(const mn_actor *actor, const mn_graph_exits *exits, double time,
                                             double *due) {
    if (!exits->count) return true;
    const mn_parameter_state *parameters = mn_actor_parameters(actor)->items;
    const mn_exit_bounds *bounds = exits->parameters;
    for (; bounds != exits->feelings; bounds++)
        if (parameters[bounds->number].value >= bounds->low && parameters[bounds->number].value <= bounds->high)
            return false;
    if (bounds != exits->bounds_end) {
        if (actor->mind != actor->body) return machine_others_are_shut(actor, exits, time, due);
        const float *watched = mn_actor_watched(actor);
        for (; bounds != exits->bounds_end; bounds++)
            if (machine_may_pass(watched[bounds->watch], mn_actor_feeling_at(actor, bounds->number), bounds->low,
                                 bounds->high))
                return false;
    }
    return !exits->has_others || machine_others_are_shut(actor, exits, time, due);
}

/* In most steps no machine has a turn to take. */
static double machines_settle(mn_player *player) {
    const mn_actor *actor = player->actor;
    const mn_graphs *graphs = mn_character_graphs(actor->body);
    if (graphs->blend_count) mn_graphs_drive_blends(player);
    if (mn_actor_parameters(actor)->live) return machines_take_turns(player);
    double due = MN_NEVER;
    const mn_machine *machine = mn_actor_machine(actor, 0);
    for (mn_layer *layer = player->layers, *end = layer + player->playback->layer_names.count; layer < end;
         layer++, machine++) {
        const mn_track *track = mn_layer_current(layer);
        if (!(track->head.flags & MN_PLAY_STATE) || layer->owner) continue;
        if (machine->announced < machine->depth) return machines_take_turns(player);
        for (uint32_t level = 0; level < machine->depth; level++) {
            const mn_graph_state *state = &graphs->states[machine->path[level]];
            double time = machine->clock - machine->entered[level];
            if (!machine_exits_are_shut(actor, &graphs->graphs[state->graph].exits, time, &due) ||
                !machine_exits_are_shut(actor, &state->exits, time, &due))
                return machines_take_turns(player);
        }
        if (track->head.repeat != MIEN_REPEAT_NONE) continue;
        due = mn_sooner(due, mn_track_remaining(player, track));
        if (due <= 0) return machines_take_turns(player);
    }
    return due;
}

/* A layer that has just come back from a one-off has exits to look at. */
static void machines_track_started(mn_player *player) { player->unsettled = true; }

static void machines_advance(mn_player *player, double seconds, mn_root_control *root) {
    (void)root;
    mn_machine *machine = mn_actor_machine(player->actor, 0);
    for (const mn_layer *layer = player->layers, *end = layer + player->playback->layer_names.count; layer < end;
         layer++, machine++)
        if (!layer->owner) machine->clock += seconds;
    if (mn_actor_parameters(player->actor)->live) mn_triggers_age(player->actor, seconds);
}

static bool machines_need_layer(const mn_player *player, uint32_t layer) {
    return mn_layer_follows_graph(&player->layers[layer]);
}

const mn_controller mn_graphs_controller = {.settle = machines_settle,
                                            .advance = machines_advance,
                                            .track_started = machines_track_started,
                                            .needs_layer = machines_need_layer};
