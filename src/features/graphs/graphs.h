/* State machines, as loaded and as they run. A graph is a playable that has no track of its own: the layer that plays
 * it gets the tracks of its states, marked MN_PLAY_STATE. So a state's clip is faded, warped and interrupted as any
 * other is, and nested graphs share one set of weights. */
#ifndef MN_GRAPHS_GRAPHS_H
#define MN_GRAPHS_GRAPHS_H

#include "core/do.h"
#include "features/parameters/parameters.h"
#include "features/playback/actor.h"

enum { MN_GRAPH_MOST_DEPTH = 8, MN_MOST_GRAPHS = 1024 };

/* How a state is entered. Each is -1 where it is left to the state, and then to the layer. */
typedef struct mn_entrance {
    float fade;
    int8_t inertial, sync;
} mn_entrance;

typedef struct mn_graph_exit {
    /* The bounds of one of its conditions, which most steps need look no further than: on a parameter if it has one. */
    float low, high;
    int32_t parameter; /* That parameter; or -1, and the condition is its first, if any. */
    mn_when when;
    const int32_t *watches; /* By condition: see mn_parameters_watch. NULL if none is watched. */
    const char *range;      /* May be NULL. */
    double after;
    mn_do deeds;
    mn_entrance entrance;
    uint32_t to; /* A state. */
    bool takes_trigger;
    mn_where where;
} mn_graph_exit;

/* An exit's bounds on a parameter, or on a feeling and its watch. */
typedef struct mn_exit_bounds {
    float low, high;
    uint32_t number, watch;
} mn_exit_bounds;

typedef struct mn_graph_exits {
    mn_graph_exit *items;
    const mn_exit_bounds *parameters, *feelings,
        *bounds_end; /* Of the exits that have such, one list after the other. */
    uint32_t count;
    bool has_others;
} mn_graph_exits;

typedef struct mn_graph_state {
    const char *name;
    mn_graph_exits exits;
    mn_graph_exit *next; /* May be NULL. */
    mn_do deeds;
    double start;
    float speed;
    int32_t repeat; /* A mien_repeat, or -1 if the file does not say. */
    int32_t source; /* What it plays. */
    int32_t nested; /* The graph, if that is one; else -1. */
    uint32_t graph; /* Its own. */
    mn_entrance entrance;
    mn_where where;
} mn_graph_state;

typedef struct mn_graph {
    mn_names state_names;
    mn_graph_exits exits; /* From any state. */
    uint32_t first;       /* Of its states, among all. */
    int32_t source;
} mn_graph;

/* A blend space whose point follows one number or two. */
typedef struct mn_driven_blend {
    mn_number numbers[2];
    uint32_t blend, count;
} mn_driven_blend;

typedef struct mn_graphs {
    mn_names names;
    mn_graph *graphs;
    mn_graph_state *states; /* In the order of MIEN_LIST_STATES. */
    mn_driven_blend *blends;
    const double *footfalls; /* By clip: when one foot lands, or -1. NULL if no exit is synced. */
    uint32_t state_count, blend_count, controller;
} mn_graphs;

MN_FLAT_BEGIN
/* An actor has one for each layer. It counts only while mn_layer_follows_graph. */
typedef struct mn_machine {
    double clock;                        /* Seconds that it has run. */
    double entered[MN_GRAPH_MOST_DEPTH]; /* On that clock, as is `calm`. */
    double calm;                         /* It takes no exit before then, since its exits were chasing each other. */
    uint32_t path[MN_GRAPH_MOST_DEPTH];  /* The state of each graph that it is in, from the outermost. */
    uint32_t left;                       /* 1 + the state that it last left; or 0. */
    uint16_t depth;
    uint16_t announced; /* How much of the path has had its event and its `do`. */
} mn_machine;
MN_FLAT_END

static inline const mn_graphs *mn_character_graphs(const mien_character *body) {
    return body->features[MN_FEATURE_GRAPHS];
}

static inline mn_machine *mn_actor_machine(const mn_actor *actor, uint32_t layer) {
    return (mn_machine *)actor->features[MN_FEATURE_GRAPHS] + layer;
}

static inline const mn_graph_state *mn_machine_leaf(const mn_graphs *graphs, const mn_machine *machine) {
    MN_ASSERT(machine->depth >= 1 && machine->depth <= MN_GRAPH_MOST_DEPTH);
    return &graphs->states[machine->path[machine->depth - 1]];
}

/* ---- read.c and cycles.c ---- */

/* The first names the graphs and adds them to playback; the second reads their states. */
mn_graphs *mn_graphs_declare(mn_load *load, mien_character *character, const mn_json *body);
bool mn_graphs_read(mn_load *load, mien_character *character, const mn_json *body);
/* Refuses a cycle of exits that needs no time, and warns of one that might need none. */
bool mn_graph_check_cycles(mn_load *load, const mn_playback *playback, const mn_graphs *graphs, const mn_graph *graph);

/* ---- exits.c. `due` is brought down to the seconds after which the answer may change. ---- */

/* With a `when` that watches feelings, for the moment that the step has reached. */
bool mn_exit_holds_now(const mn_player *player, const mn_graph_exit *way, double *due);
bool mn_track_is_in_range(const mn_player *player, const mn_track *track, const char *range, double *due);
/* Seconds until a clip or a blend space that plays once has ended. */
double mn_track_remaining(const mn_player *player, const mn_track *track);

/* ---- sync.c ---- */

bool mn_graphs_find_footfalls(mn_load *load, const mn_playback *playback, mn_graphs *graphs);
/* Puts `to` at the point of its stride that `from` is at, and has `from` keep pace while it fades. */
void mn_tracks_sync(const mn_player *player, mn_track *from, mn_track *to);

/* ---- machine.c ---- */

extern const mn_playable_kind mn_playable_graph;
extern const mn_controller mn_graphs_controller;

/* The track that the machine's innermost state starts with. */
mn_track mn_machine_track(const mn_player *player, const mn_machine *machine);
/* Puts the machine in a state at that level, and in the first state of each graph below it. */
void mn_machine_descend(const mn_graphs *graphs, mn_machine *machine, uint32_t level, uint32_t state);
/* The level whose `next` follows when the innermost state ends; or -1. */
int32_t mn_machine_next_level(const mn_graphs *graphs, const mn_machine *machine);
/* The machine that is in a graph, and at which level; NULL if no layer is playing it. */
const mn_machine *mn_graph_find_machine(const mn_actor *actor, uint32_t graph, uint32_t *layer, uint32_t *level);
void mn_graphs_drive_blends(mn_player *player);

/* ---- why.c and save.c ---- */

bool mn_graphs_explain(const mn_actor *actor, mien_name name, mien_why *why);
void mn_graphs_save(const mn_actor *actor, mn_writer *writer);
bool mn_graphs_restore(mn_load *load, mn_actor *actor, const mn_json *saved);

#endif
