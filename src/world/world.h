/* The insides of characters, actors and worlds, for the parts that are wired into them. */
#ifndef MN_WORLD_H
#define MN_WORLD_H

#include "base/step.h"
#include "base/vector.h"
#include "data/json.h"
#include "model/model.h"

/* The parts of an actor, in the order in which they are read, think and post-think. Those before
 * MN_PART_BINDINGS are its mind, and the rest its body. */
typedef enum mn_part_id {
    MN_PART_ACTION,
    MN_PART_DIRECTOR,
    MN_PART_BRAIN,
    MN_PART_MIXERS,
    MN_PART_BINDINGS,
    MN_PART_MOTION,
    MN_PART_ANIMATORS,
    MN_PART_RAGDOLL,
    MN_PART_SPRINGS,
    MN_PART_CAMERAS,
    MN_PART_COUNT
} mn_part_id;

#define MN_LIST_COUNT (MIEN_LIST_CAMERAS + 1)

struct mien_character {
    mn_arena memory;
    const char *path;
    uint64_t hash; /* Of all the files that it was loaded from. */
    const mn_source *sources;
    const mien_model *model; /* May be NULL. */
    mn_names lists[MN_LIST_COUNT];
    /* Each part's read sets its own three. A part whose `parts` entry is NULL does nothing for this character. */
    const void *parts[MN_PART_COUNT];
    size_t state_sizes[MN_PART_COUNT];
    size_t scratch_sizes[MN_PART_COUNT];
};

MN_FLAT_BEGIN
typedef struct mn_actor_state {
    double unposed;    /* Seconds since the last post-think. */
    double next_pose;  /* The world's time at which one is due. */
    uint64_t seed;     /* For mn_random_seed, with the part's id as the stream. */
    mien_place place;  /* World space. */
    mien_place motion; /* What move will add to the place: world space. Zeroed before each think. */
    mien_place owed;   /* Motion that was too small for the place's floats to hold. */
    float scale;
    float pose_interval;
    uint32_t detail;
    uint32_t asleep; /* Its ragdoll has come to rest. */
    uint32_t limp;   /* Its ragdoll has fallen. */
    uint32_t unused;
} mn_actor_state;
MN_FLAT_END

typedef struct mn_actor {
    mien_world *world;
    const mien_character *mind, *body;
    const char *name;
    mien_actor id;
    size_t size, flat_size; /* Of the allocation, and of the flat state, which starts at `state`. */
    mn_actor_state *state;
    void *parts[MN_PART_COUNT]; /* Each part's flat state; NULL if the character lacks the part. */
    mn_pose pose;               /* Its skeleton is NULL without a model. */
    float *weights;             /* The model's morph weights. */
} mn_actor;

typedef struct mn_slot {
    mn_actor *actor; /* NULL if free. */
    uint32_t generation;
    uint32_t next; /* 1 + the next free slot, or the next whose name is in the same bucket. */
} mn_slot;

typedef struct mn_worker {
    mn_event_queue events;
    void *scratch;  /* As allocated, before alignment. */
    char apart[64]; /* Keeps two workers' counters off one cache line. */
} mn_worker;

struct mien_world {
    mien_world_desc desc;
    double time;
    mn_slot *slots;
    uint32_t slot_count, slot_capacity, first_free;
    uint32_t *by_name; /* slot_capacity buckets, each 1 + a slot. */
    mn_worker *workers;
    size_t scratch_size;
    mn_event_queue pending;  /* From calls on the stepping thread, since the last phase. */
    mn_event_queue gathered; /* From the finished phases of this step. */
    mien_event *events;      /* The same, as the host reads them. */
    bool stepping;
    void *shared[MN_PART_COUNT]; /* Each part's flat state for the whole world. */
    size_t shared_sizes[MN_PART_COUNT];
    void *host[MN_PART_COUNT]; /* What a part keeps that is not state, such as the host's callbacks. */
};

/* NULL for a NULL world or a stale id. */
mn_actor *mn_actor_get(const mien_world *world, mien_actor id);
mn_actor *mn_actor_named(const mien_world *world, const char *name);

/* The character that a part of this actor comes from, and that part's loaded data. */
static inline const mien_character *mn_actor_owner(const mn_actor *actor, mn_part_id part) {
    return part < MN_PART_BINDINGS ? actor->mind : actor->body;
}

static inline const void *mn_actor_data(const mn_actor *actor, mn_part_id part) {
    return mn_actor_owner(actor, part)->parts[part];
}

/* Model space to world space; the scale is uniform. */
mien_transform mn_actor_frame(const mn_actor *actor);

/* A step of no length, now, for calls between steps that emit events or need scratch memory. */
mn_step mn_actor_now(const mn_actor *actor);

#define MN_EACH_ACTOR(each, world) \
    for (mn_actor * (each) = mn_actor_after(world, NULL); each; (each) = mn_actor_after(world, each))
mn_actor *mn_actor_after(const mien_world *world, const mn_actor *actor);

/* A character inside a larger load, such as a scene's: from merged content; from that and a model that is
 * already loaded; and from a bare model, by guessing. */
mien_character *mn_character_read(mn_load *load, const char *path, const mn_json *content);
mien_character *mn_character_assemble(mn_load *load, const char *path, const mn_json *content, const mien_model *model);
mien_character *mn_character_guess(mn_load *load, const char *path, mn_bytes model_bytes);
/* From a model that is read already, and the text of a draft for it. */
mien_character *mn_character_from_draft(mn_load *load, mien_model *model, mn_bytes text);

/* Reads a file that is either content or a model; or takes one from the host, and names it if it has no path. */
bool mn_document_read(mn_load *load, const char *path, mn_where named_at, mn_bytes *bytes);
bool mn_document_accept(mn_load *load, const char **path, mn_bytes bytes);
bool mn_document_is_model(const char *path, mn_bytes bytes);
mien_character *mn_character_parse(mn_load *load, const char *path, mn_bytes bytes);

#endif
