/* The insides of actions: what each actor keeps, and the kinds that a world knows. */
#ifndef MN_ACTION_ACTION_H
#define MN_ACTION_ACTION_H

#include "core/feature.h"
#include "mien/action.h"

enum { MN_MAX_HELD = 8, MN_MAX_BASES = 8, MN_ACTION_NAME_SIZE = 48 };

typedef struct mn_action_kind {
    mien_action_desc desc;
    const struct mn_action_kind *base;
    struct mn_action_kind *next; /* Among the world's own. */
    mien_name handle;
    char name[MN_ACTION_NAME_SIZE];
} mn_action_kind;

extern const mn_action_kind mn_action_director, mn_action_life, mn_action_player;

MN_FLAT_BEGIN
typedef struct mn_action_state {
    mien_name name, next;
    mien_name held[MN_MAX_HELD]; /* MIEN_NO_NAME in a free place. */
    float values[MN_MAX_HELD];
    uint8_t routed;    /* A bit for each held command that an input holds. */
    uint8_t swapping;  /* `next` is waiting. */
    uint8_t unstarted; /* It came from a save with no text, and has yet to start. */
    uint8_t directed;  /* The director thinks in this step. */
    uint32_t living;   /* Life leads in this step, whether or not there is a story. */
    uint64_t data[MIEN_ACTION_STATE_BYTES / 8];
} mn_action_state;

/* What spares a crowd that has only directors from being visited. */
typedef struct mn_action_shared {
    uint32_t busy;    /* Some actor may have callbacks to run. */
    uint32_t waiting; /* Some actor may have a swap or a start waiting. */
} mn_action_shared;
MN_FLAT_END

static inline mn_action_state *mn_actor_action(const mn_actor *actor) {
    return actor ? actor->features[MN_FEATURE_ACTION] : NULL;
}

static inline mn_action_shared *mn_world_actions(const mien_world *world) { return world->shared[MN_FEATURE_ACTION]; }

static inline mien_action_call mn_action_call(const mn_actor *actor, const mn_action_kind *kind) {
    return (mien_action_call){actor->world, kind->desc.user, mn_actor_action(actor)->data, actor->id};
}

/* NULL for MIEN_NO_NAME, or for a name that the world lacks. */
const mn_action_kind *mn_action_find(const mien_world *world, mien_name name);
/* A kind, which may be NULL, with its bases: the last base first. Returns how many. */
uint32_t mn_action_lineage(const mn_action_kind *kind, const mn_action_kind *lineage[MN_MAX_BASES + 1]);

/* Carries out the swaps and starts that wait. The world must be marked as stepping. */
void mn_actions_settle(mien_world *world);
/* Releases its commands, and stops it. The same holds. */
void mn_action_stop(mn_actor *actor);

/* At scene->features[MN_FEATURE_ACTION], if the scene has "host_actions". The library only carries it. */
typedef struct mn_host_actions {
    mn_names sets;
    const mn_where *wheres; /* Where each is named, for the host's errors. */
} mn_host_actions;

#endif
