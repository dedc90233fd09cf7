/* The insides of characters, actors and worlds, for the features that are wired into them. */
#ifndef MN_CORE_WORLD_H
#define MN_CORE_WORLD_H

#include "base/random.h"
#include "base/step.h"
#include "base/vector.h"
#include "content/json.h"
#include "mien/crowd.h"
#include "model/model.h"
#include "registry.h"

/* Room for every mien_list. Each is filled by the feature that it belongs to. */
#define MN_LIST_COUNT 24

/* Where a body sees from. */
typedef struct mn_eyes {
    int32_t head;     /* The node that carries them, or -1. */
    mien_vec3 center; /* Between them, in model space at rest. */
} mn_eyes;

/* What a character is made from, so that it can be made again with more clips and no model read twice. */
typedef struct mn_recipe {
    const char *path;
    mn_bytes text; /* Of its content file. No data if it has no recipe. */
    /* The bare model that it extends, if any, and the content that was guessed for that. */
    const char *drafted_path;
    mn_bytes draft;
    mien_model *drafted;
    /* While it is made again: the character that it adds to, and the file of clips. */
    const mien_character *base;
    const mien_model *added;
    const char *added_name;
} mn_recipe;

struct mien_character {
    mn_arena memory;
    const char *path;
    uint64_t hash;           /* Of all the files that it was loaded from. */
    struct mn_watched *life; /* Tells the worlds that remember it when it is destroyed. */
    bool has_do;
    mn_recipe recipe;
    const mn_source *sources;
    const mn_json *content;  /* Merged. Valid only until its load ends. */
    const mien_model *model; /* May be NULL. */
    const mn_eyes *eyes;     /* NULL if no feature has said: it then sees from its origin. */
    bool lives;              /* It chooses what to do by itself. */
    mn_names lists[MN_LIST_COUNT];
    /* Each feature's read sets its own three. A feature whose `features` entry is NULL does nothing for this character.
     */
    const void *features[MN_FEATURE_COUNT];
    size_t state_sizes[MN_FEATURE_COUNT];
    size_t scratch_sizes[MN_FEATURE_COUNT];
};

MN_FLAT_BEGIN
typedef struct mn_actor_state {
    double unposed;     /* Seconds since the last post-think. */
    double unsimulated; /* And since the last simulate, if it has a feature with that hook. */
    double unthought;   /* And since its brain last thought, while that is slowed. */
    double next_pose;   /* The world's time at which one is due. */
    uint64_t seed;      /* Of the world's seed and the actor's name: see mn_actor_random. */
    mien_place place;   /* World space. */
    mien_place motion;  /* What move will add to the place: world space. Zeroed before each think. */
    mien_place owed;    /* Motion that was too small for the place's floats to hold. */
    float scale;
    float pose_interval, brain_interval;
    float blend_left;     /* Seconds until what is shown reaches the `next` pose; 0 if it is not on its way. */
    float blended;        /* What `unposed` was when it last moved toward that. */
    uint32_t holds_poses; /* It is too small to be worth a blend. */
    uint32_t detail;
    uint32_t asleep;     /* It is limp, and has come to rest. */
    uint32_t limp;       /* Physics has taken its body over, so nothing else may move it. */
    uint32_t failure;    /* A mien_failure: see core/failure.h. */
    mien_vec3 attention; /* What its eyes go to while it has no `look`, if it is attending. World space. */
    uint32_t attending;
} mn_actor_state;
MN_FLAT_END

/* An actor or a prop. With neither id it is nothing. */
MN_FLAT_BEGIN
typedef struct mn_thing {
    mien_actor actor;
    uint32_t prop;
} mn_thing;
MN_FLAT_END

enum { MN_MOST_WAITING_DO = 6 };

/* Collision queries on behalf of one actor, or of none. */
typedef struct mn_asker {
    mien_collision collision;
    const mien_world *world;
    mien_actor id;
} mn_asker;

typedef struct mn_actor {
    mien_world *world;
    const mien_character *mind, *body;
    const char *name;
    mien_actor id;
    size_t size, flat_size; /* Of the allocation, and of the flat state, which starts at `state`. */
    mn_actor_state *state;
    void *features[MN_FEATURE_COUNT]; /* Each feature's flat state; NULL if the character lacks the feature. */
    uint32_t feature_set;             /* A bit for each of those that it has. */
    /* Those of them that have a think at every step, a simulate, a pose and a post-think hook. Each list ends with
     * MN_FEATURE_COUNT. */
    uint8_t brisk_thinkers[MN_FEATURE_COUNT + 1];
    uint8_t simulators[MN_FEATURE_COUNT + 1], posers[MN_FEATURE_COUNT + 1], post_thinkers[MN_FEATURE_COUNT + 1];
    mn_pose pose;   /* Its skeleton is NULL without a model. */
    float *weights; /* The model's morph weights. */
    mn_pose next;   /* With blend_poses: the pose that it is blending to, and that one's weights. */
    float *next_weights;
    float pose_ahead;    /* During a post-think: the seconds until this pose will be shown. */
    uint32_t skinned_at; /* 1 + the place of its first matrix in the last mien_world_skin, or 0. */
    const struct mn_do *waiting[MN_MOST_WAITING_DO]; /* Until the step ends: see core/do.h. */
    uint32_t waiting_count;
    mien_place set_out;              /* Where it was as a think that is split by ticks began. */
    const mien_collision *collision; /* For this actor's queries; a step's is the same. */
    mn_asker asker;
    void *user_data;
    double led_to;                 /* The time to which a timeline has taken it ahead of the world, during a step. */
    uint32_t character_numbers[2]; /* Of its mind and its body: see core/casting.h. */
    struct mn_actor *next_made;    /* While a snapshot is being restored. */
} mn_actor;

typedef struct mn_slot {
    mn_actor *actor; /* NULL if free. */
    uint32_t generation;
    uint32_t next; /* 1 + the next free slot, or the next whose name is in the same bucket. */
} mn_slot;

typedef struct mn_worker {
    mn_event_queue events;
    void *scratch;        /* As allocated, before alignment. */
    mien_timing *timings; /* By feature, if the world has a clock. The first worker's are the world's after a phase. */
    char apart[64];       /* Keeps two workers' counters off one cache line. */
} mn_worker;

struct mien_world {
    mien_world_desc desc;
    /* As the host gave it. The desc's answers for no one actor, through `asker` if the host wants to know who asks. */
    mien_collision plain_collision;
    mn_asker asker;
    double time;
    double shifted[3]; /* The sum of what moves of the origin have added to every position. */
    mn_slot *slots;
    uint32_t slot_count, slot_capacity, first_free;
    uint32_t *by_name; /* slot_capacity buckets, each 1 + a slot. */
    mn_worker *workers;
    size_t scratch_size;
    mn_event_queue pending;  /* From calls on the stepping thread, since the last phase. */
    mn_event_queue gathered; /* From the finished phases of this step. */
    mien_event *events;      /* The same, as the host reads them. */
    bool stepping;
    bool may_do, simulates;   /* It has had an actor with a `do`; and one with a simulate hook. */
    bool has_led;             /* Some actor's led_to is set. */
    struct mien_scene *scene; /* That owns it, or NULL. */
    struct mn_known *known;   /* The characters that it remembers: see core/casting.h. */
    uint32_t known_count, next_known_sweep;
    struct mn_event_text *event_texts; /* Of restored events, in `texts`. */
    mn_arena texts;
    void *shared[MN_FEATURE_COUNT]; /* Each feature's flat state for the whole world. */
    size_t shared_sizes[MN_FEATURE_COUNT];
    void *outgrown[MN_FEATURE_COUNT]; /* During an mn_replace: the block that mn_replace_grow took the place of. */
    const void *restoring[MN_FEATURE_COUNT]; /* While a save is loaded: what restore_shared leaves for restore. */
    void *host[MN_FEATURE_COUNT];            /* What a feature keeps that is not state, such as the host's callbacks. */
};

/* NULL for a NULL world or a stale id. */
mn_actor *mn_actor_get(const mien_world *world, mien_actor id);
mn_actor *mn_actor_named(const mien_world *world, const char *name);

/* The character that a feature of this actor comes from, and that feature's loaded data. */
static inline const mien_character *mn_actor_owner(const mn_actor *actor, mn_feature_id feature) {
    return MN_BODY_FEATURES >> feature & 1 ? actor->body : actor->mind;
}

static inline const void *mn_actor_data(const mn_actor *actor, mn_feature_id feature) {
    return mn_actor_owner(actor, feature)->features[feature];
}

/* The start of a feature's own random numbers for this actor, which no other feature's use can disturb. */
static inline mn_random mn_actor_random(const mn_actor *actor, mn_feature_id feature) {
    return mn_random_seed(actor->state->seed, mn_feature_streams[feature]);
}

/* Model space to world space; the scale is uniform. */
mien_transform mn_actor_frame(const mn_actor *actor);

/* The yaw and pitch, in radians, of a point in the world as seen from the eyes, with the head as it was last posed. */
void mn_actor_sight_angles(const mn_actor *actor, mien_vec3 target, float angles[2]);

/* Where a point in the world is once its actor has been teleported. */
static inline mien_vec3 mn_teleported(mien_vec3 point, mien_place from, mien_place to) {
    return mn_add(to.position, mn_turn(to.yaw - from.yaw, mn_sub(point, from.position)));
}

static inline bool mn_world_is_shifted(const mien_world *world) {
    return world->shifted[0] != 0 || world->shifted[1] != 0 || world->shifted[2] != 0;
}

/* Where a point that a scene's file gives is by now: the origin may have moved. Timeline verbs pass theirs through. */
static inline mien_vec3 mn_world_point(const mien_world *world, mien_vec3 authored) {
    const double *by = world->shifted;
    if (!mn_world_is_shifted(world)) return authored;
    return mn_vec3((float)((double)authored.x + by[0]), (float)((double)authored.y + by[1]),
                   (float)((double)authored.z + by[2]));
}

static inline void mn_shift(mien_vec3 *point, mien_vec3 by) { *point = mn_add(*point, by); }

/* For a `before_think` hook: how much of the world's step is left for this actor. */
static inline double mn_actor_seconds_left(const mn_actor *actor, double seconds) {
    double left = actor->world->time + seconds - actor->led_to;
    return actor->led_to == 0 ? seconds : left > 0 ? left : 0;
}

/* A step of no length, now, for calls between steps that emit events or need scratch memory. */
mn_step mn_actor_now(const mn_actor *actor);

#define MN_EACH_ACTOR(each, world) \
    for (mn_actor * (each) = mn_actor_after(world, NULL); each; (each) = mn_actor_after(world, each))
mn_actor *mn_actor_after(const mien_world *world, const mn_actor *actor);

/* A character inside a larger load, such as a scene's: from merged content; from that and a model that is
 * already loaded; and from a bare model, by guessing. */
mien_character *mn_character_read(mn_load *load, const char *path, const mn_json *content, const mn_recipe *recipe);
mien_character *mn_character_assemble(mn_load *load, const char *path, const mn_json *content, const mien_model *model);
mien_character *mn_character_guess(mn_load *load, const char *path, mn_bytes model_bytes);
/* Merged content, with what is guessed for a bare model among its parents. Fills a zeroed recipe, which
 * mn_character_read may be given. */
const mn_json *mn_character_content(mn_load *load, const char *path, mn_bytes bytes, mn_recipe *recipe);
mien_character *mn_character_follow(mn_load *load, const char *path, const mn_json *content, const mien_model *model,
                                    const mn_recipe *recipe);
/* From a model that is read already, and the text of a draft for it. */
mien_character *mn_character_from_draft(mn_load *load, mien_model *model, mn_bytes text);

/* Reads a file that is either content or a model; or takes one from the host, and names it if it has no path. */
bool mn_document_read(mn_load *load, const char *path, mn_where named_at, mn_bytes *bytes);
bool mn_document_accept(mn_load *load, const char **path, mn_bytes bytes);
bool mn_document_is_model(const char *path, mn_bytes bytes);
mien_character *mn_character_parse(mn_load *load, const char *path, mn_bytes bytes);

#endif
