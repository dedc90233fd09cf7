/* Characters, actors (their running instances), and the world that steps those actors.
 *
 * A character is loaded content: immutable, and shared by any number of actors, worlds and threads. It must
 * outlive the actors that use it. A world and its actors belong to one thread at a time. */
#ifndef MIEN_WORLD_H
#define MIEN_WORLD_H

#include "base.h"

typedef struct mien_model mien_model;
typedef struct mien_character mien_character;
typedef struct mien_world mien_world;

/* An id in one world. Once its actor is destroyed, calls with it give MIEN_ERROR_ARGUMENT, NULL or zero. */
typedef uint32_t mien_actor;
#define MIEN_NO_ACTOR 0

/* ---- Characters ---- */

/* Loads a content file, with its parents and its model. A bare glTF or VRM model comes alive on the standard
 * brain, as `mien init` would write it; what could not be guessed goes to the log. */
MIEN_API mien_result mien_character_load(const char *path, const mien_load_desc *desc, mien_character **character,
                                         mien_error *error);
/* The same from memory. `path` names it in errors, and is what its own paths are relative to; it may be NULL. */
MIEN_API mien_result mien_character_load_memory(const void *bytes, size_t size, const char *path,
                                                const mien_load_desc *desc, mien_character **character,
                                                mien_error *error);
/* Makes `extended`: the character with the clips of a glTF, GLB or VRMA file too, retargeted to its model. Give it to
 * running actors with mien_world_replace or mien_actor_swap. It shares the model and clips of `character`, which must
 * outlive it. With NULL `bytes`, `path` is read. With a `name`, it takes one clip under that name: the one so named, or
 * else the first. With NULL, a file's only clip is named after the file, and several keep their own names. A clip of
 * the same name is replaced. */
MIEN_API mien_result mien_character_add_clips(const mien_character *character, const void *bytes, size_t size,
                                              const char *path, const char *name, const mien_load_desc *desc,
                                              mien_character **extended, mien_error *error);
MIEN_API void mien_character_destroy(mien_character *character);

/* Its model, which it owns. NULL if it has none. */
MIEN_API const mien_model *mien_character_model(const mien_character *character);

/* The lists of names that a character has. */
typedef enum mien_list {
    MIEN_LIST_FEELINGS = 0,
    MIEN_LIST_STIMULI = 1,
    MIEN_LIST_REACTIONS = 2, /* All that the brain can put out: reactions, "reaction.stage" and simple forms. */
    MIEN_LIST_CHANNELS = 3,  /* As "mixer.channel". */
    MIEN_LIST_STORY = 4,     /* The director's states. */
    MIEN_LIST_CLIPS = 5,
    MIEN_LIST_LAYERS = 6,
    MIEN_LIST_MORPHS = 7,
    MIEN_LIST_VALUES = 8,
    MIEN_LIST_SPRITES = 9,
    MIEN_LIST_INTERACTIONS = 10,
    MIEN_LIST_ANIMATORS = 11,
    MIEN_LIST_CAMERAS = 12,
    MIEN_LIST_SOCKETS = 13,
    MIEN_LIST_PARAMETERS = 14,
    MIEN_LIST_STATES = 15, /* Of the body's graphs, as "graph.state". */
    MIEN_LIST_GESTURES = 16,
    MIEN_LIST_ACTIVITIES = 17,
    MIEN_LIST_REGIONS = 18,
    MIEN_LIST_EXPRESSIONS = 19 /* A VRM's, custom ones too. */
} mien_list;

MIEN_API uint32_t mien_character_count(const mien_character *character, mien_list list);
/* Owned by the character. NULL past the end. */
MIEN_API const char *mien_character_name(const mien_character *character, mien_list list, uint32_t index);

/* ---- Worlds ---- */

/* Runs the items first..end-1. `worker` is below the desc's worker_count, and no two calls at once share one. */
typedef void mien_task(void *task_data, uint32_t first, uint32_t end, uint32_t worker);

/* What a route is wanted for. Lengths are in metres, with the actor's scale in them; places are in world space. */
typedef struct mien_route_query {
    mien_vec3 from, to;
    float radius, height;
    float max_step;  /* The highest that it steps up or down. */
    float max_slope; /* Radians. */
    mien_actor actor;
} mien_route_query;

/* The host's own navmesh. `find` is called on the stepping thread, and may not call into the world. It writes up to
 * `capacity` corners of a way that the body fits along, without `from` and ending at `to`, and returns how many the
 * whole way has: 0 if there is none. Results repeat only if its own do. */
typedef struct mien_router {
    uint32_t (*find)(void *user, const mien_route_query *query, mien_vec3 *corners, uint32_t capacity);
    void *user;
} mien_router;

/* As mien_collision, but each query says which actor is asking, so that you can leave out that actor's own collider.
 * One that is for no one actor, such as a route's, has MIEN_NO_ACTOR. */
typedef struct mien_actor_collision {
    bool (*ray)(void *user, mien_actor asker, const mien_vec3 *from, const mien_vec3 *to, mien_hit *hit);
    bool (*sweep)(void *user, mien_actor asker, const mien_vec3 *from, const mien_vec3 *to, float radius,
                  mien_hit *hit);
    void *user;
} mien_actor_collision;

typedef struct mien_world_desc {
    size_t struct_size;
    mien_allocator allocator;
    mien_collision collision;
    /* Runs `task` over each of 0..count-1 once, in any pieces on any threads, and returns when all are done.
     * Called on the stepping thread. Results do not depend on the split. Default NULL: one thread. */
    void (*parallel_for)(void *user, mien_task *task, void *task_data, uint32_t count);
    void *parallel_user;
    uint64_t seed;            /* The random seed. Default 0. */
    mien_vec3 gravity;        /* m/s². Default (0, -9.81, 0). */
    uint32_t worker_count;    /* 1 to 256. Default 1. */
    uint32_t max_events;      /* In one step; the rest are counted by mien_world_events_lost. Default 1,024. */
    uint32_t max_props;       /* Default 64. */
    mien_router router;       /* For navigation. Default: the built-in search. */
    uint32_t max_route_cells; /* That one built-in search may look at: 256 to 4,194,304. Default 65,536. */
    uint32_t
        route_budget; /* Cells' worth of searching in each 1/30 s, from 16. A router's call is 64. Default 2,048. */
    bool navigation;  /* Actors walk round things and round each other: see navigation.h. Default false. */
    mien_actor_collision actor_collision; /* Each callback that is set takes the place of `collision`'s. */
    /* Your own edit of each pose: after clips and animators, and before the ragdoll and springs. Change `locals`, and
     * return true if you did. `matrices` are those of the pose as it comes, in model space. Called on any thread, and
     * also as an actor is made, swapped or loaded. It may only read the world. Default NULL. */
    bool (*edit_pose)(void *user, mien_actor actor, mien_transform *locals, const mien_matrix *matrices,
                      uint32_t count);
    void *edit_pose_user;
    /* Lets moving floors carry fallen ragdolls. Sets `velocity`, which comes as zero, to the m/s of whatever bears the
     * actor just below `point`. Called as `collision` is. Move the floor before the step. Default NULL. */
    void (*floor_velocity)(void *user, mien_actor actor, const mien_vec3 *point, mien_vec3 *velocity);
    void *floor_velocity_user;
    /* An actor with a pose interval blends from pose to pose, in place of holding each. Every actor then takes room for
     * one more pose. Default false. */
    bool blend_poses;
    /* Seconds on any steady clock, for mien_world_timings. Called on any thread. It changes no result. Default NULL. */
    double (*clock)(void *user);
    void *clock_user;
} mien_world_desc;

MIEN_API void mien_world_desc_init(mien_world_desc *desc, size_t size);
MIEN_API mien_result mien_world_create(const mien_world_desc *desc, mien_world **world, mien_error *error);
/* Destroys its actors too. */
MIEN_API void mien_world_destroy(mien_world *world);

/* Thinks, moves and post-thinks. Allocates nothing. `seconds` runs from 0 to 86,400. */
MIEN_API mien_result mien_world_step(mien_world *world, double seconds);

/* The same, phase by phase. Think makes decisions, advances playback and produces root motion and events. Move applies
 * the root motion, which the host may have clipped in between, and runs ragdolls. Post-think evaluates poses, and
 * changes nothing else; a server may leave it out. */
MIEN_API mien_result mien_world_think(mien_world *world, double seconds);
MIEN_API mien_result mien_world_move(mien_world *world);
MIEN_API mien_result mien_world_post_think(mien_world *world);

/* Seconds stepped so far. */
MIEN_API double mien_world_time(const mien_world *world);

/* Makes the point `origin` the new (0, 0, 0), for a world too large for floats. It is subtracted from every position
 * that the world keeps: actors, goals, props, look targets, feet, springs and ragdolls. Nothing reacts. Move your own
 * collision to match; a scene moves its ground and its timeline itself. Refused during a step. */
MIEN_API mien_result mien_world_shift_origin(mien_world *world, const mien_vec3 *origin);
/* Where (0, 0, 0) now is, as measured from where it first was. A snapshot or a save brings its own origin back. */
MIEN_API mien_result mien_world_origin(const mien_world *world, double *x, double *y, double *z);

/* A hash of all the state, poses included: equal on every platform for the same version, content, seed and calls. */
MIEN_API uint64_t mien_world_hash(const mien_world *world);
/* The same without what is only shown, so that it is also equal at any levels of detail, and with no post-think. */
MIEN_API uint64_t mien_world_simulation_hash(const mien_world *world);

/* ---- Events ---- */

typedef enum mien_event_kind {
    MIEN_EVENT_RANGE = 0,    /* A clip's range: START, END, or CANCELLED with its state. `value` is its weight. */
    MIEN_EVENT_ONCE = 1,     /* A one-off reached its END, or was CANCELLED. */
    MIEN_EVENT_PROP = 2,     /* An interaction's START, HOLD and END; or it was CANCELLED, or FAILED to begin. */
    MIEN_EVENT_STORY = 3,    /* A story state was entered. */
    MIEN_EVENT_ACTION = 4,   /* The director began an action. */
    MIEN_EVENT_CHECK = 5,    /* A check on the visitor PASSED or FAILED. `value` is its score, 0 to 1. */
    MIEN_EVENT_SOUND = 6,    /* The host should play a sound. `value` is its volume. */
    MIEN_EVENT_TRIGGER = 7,  /* The actor entered (START) or left (END) a prop's trigger volume. */
    MIEN_EVENT_WALK = 8,     /* The actor reached the place that it was sent to (END), or found no way (FAILED). */
    MIEN_EVENT_ACTIVITY = 9, /* An activity's START, HOLD (in place) and END; or it was CANCELLED, or FAILED. */
    MIEN_EVENT_REFLEX = 10,  /* A reflex fired. */
    MIEN_EVENT_STATE = 11,   /* A graph entered a state (START). `value` is how deeply it is nested. */
    MIEN_EVENT_GESTURE = 12, /* A gesture that was asked for reached its END, or was CANCELLED. */
    MIEN_EVENT_CARRY = 13,   /* It took a prop to the named socket (START), let it go (END), or FAILED to take it. */
    /* The actor left the ground (START: "jump" or "fall") or came down ("land": END, or CANCELLED if a prop or its
     * ragdoll took over). `value` is its speed up, or down, in m/s. */
    MIEN_EVENT_AIR = 14
} mien_event_kind;

typedef enum mien_edge {
    MIEN_EDGE_START = 0,
    MIEN_EDGE_END = 1,
    MIEN_EDGE_CANCELLED = 2,
    MIEN_EDGE_HOLD = 3,
    MIEN_EDGE_PASSED = 4,
    MIEN_EDGE_FAILED = 5
} mien_edge;

typedef struct mien_event {
    double time;      /* The world's time at which it happened, which may be inside the step. */
    mien_name name;   /* The handle of `text`. */
    const char *text; /* The name of the range, clip, interaction, state, action or sound. The character owns it. */
    mien_actor actor;
    mien_event_kind kind;
    mien_edge edge;
    uint32_t subject; /* The layer's index for RANGE, ONCE and STATE; the prop for PROP, TRIGGER and CARRY, and any that
                         an ACTIVITY or a REFLEX is aimed at. */
    float value;
} mien_event;

/* What happened in the last step, and in calls since the step before it; ordered by time, then by actor.
 * The world owns the array until the next think. */
MIEN_API const mien_event *mien_world_events(const mien_world *world, uint32_t *count);
/* How many of that step's events were dropped for being past max_events. The earliest are kept. */
MIEN_API uint32_t mien_world_events_lost(const mien_world *world);

/* ---- Actors ---- */

typedef struct mien_actor_desc {
    size_t struct_size;
    const char *name; /* What saves call it; copied, unique in its world, and not starting with "#".
                       * Default NULL: "#" and its slot. */
    mien_place place; /* World space. */
    float scale;      /* Above 0. Default 1. */
} mien_actor_desc;

MIEN_API void mien_actor_desc_init(mien_actor_desc *desc, size_t size);
/* The actor has a pose at once. A world holds up to 1,048,575 of them. Refused during a step. */
MIEN_API mien_result mien_actor_create(mien_world *world, const mien_character *character, const mien_actor_desc *desc,
                                       mien_actor *actor, mien_error *error);
MIEN_API mien_result mien_actor_destroy(mien_world *world, mien_actor actor);

/* Gives a running actor the brain, mixers and director of `mind` and the body of `body`; NULL keeps what it has.
 * Feelings, story and playback carry over by name. On failure, the actor is as it was. Refused during a step. */
MIEN_API mien_result mien_actor_swap(mien_world *world, mien_actor actor, const mien_character *mind,
                                     const mien_character *body, mien_error *error);

/* The actor of that name, or MIEN_NO_ACTOR; and an actor's name, which the world owns. */
MIEN_API mien_actor mien_actor_find(const mien_world *world, const char *name);
MIEN_API const char *mien_actor_name(const mien_world *world, mien_actor actor);

/* A pointer of your own, NULL at first. It stays through swaps, loads and restores, and is in no save or snapshot. */
MIEN_API mien_result mien_actor_set_user_data(mien_world *world, mien_actor actor, void *data);
MIEN_API void *mien_actor_user_data(const mien_world *world, mien_actor actor);

/* The characters that give it its mind and its body. */
MIEN_API const mien_character *mien_actor_mind(const mien_world *world, mien_actor actor);
MIEN_API const mien_character *mien_actor_body(const mien_world *world, mien_actor actor);

MIEN_API mien_result mien_actor_place(const mien_world *world, mien_actor actor, mien_place *place);
/* Moves it as if it had walked there: spring bones and foot IK react to the move. */
MIEN_API mien_result mien_actor_set_place(mien_world *world, mien_actor actor, const mien_place *place);
/* Moves it together with its spring bones, locked feet and ragdoll, so that none of them reacts. */
MIEN_API mien_result mien_actor_teleport(mien_world *world, mien_actor actor, const mien_place *place);

/* Between think and move: the change of position, in world space, and of yaw, that move will apply. */
MIEN_API mien_result mien_actor_root_motion(const mien_world *world, mien_actor actor, mien_place *delta);
MIEN_API mien_result mien_actor_set_root_motion(mien_world *world, mien_actor actor, const mien_place *delta);

/* Animation LOD: how much post-think does for an actor. Places, ragdolls and events are the same at every level. */
typedef enum mien_detail {
    MIEN_DETAIL_FULL = 0,
    MIEN_DETAIL_NO_ANIMATORS = 1, /* Clips, bindings and the ragdoll, but no animators or springs. */
    MIEN_DETAIL_THINK_ONLY = 2,   /* The pose stays as it is. */
    MIEN_DETAIL_FEWER_BONES = 3   /* As NO_ANIMATORS, and clips do not turn small bones at the tips, such as fingers. */
} mien_detail;

/* `pose_interval` is the seconds between poses; 0 poses at every step. Actors are staggered to spread the load. */
MIEN_API mien_result mien_actor_set_detail(mien_world *world, mien_actor actor, mien_detail detail,
                                           float pose_interval);

/* Why a walk, a use or an activity failed. */
typedef enum mien_failure {
    MIEN_FAILURE_NONE = 0,
    MIEN_FAILURE_NO_ROUTE = 1,    /* There is no way to the goal for a body of this size. */
    MIEN_FAILURE_BLOCKED = 2,     /* There is a route, but the actor could not get on along it. */
    MIEN_FAILURE_PAST_LIMIT = 3,  /* The built-in search would have to look further than it may. */
    MIEN_FAILURE_TARGET_GONE = 4, /* The prop or the actor that it was going to. */
    MIEN_FAILURE_TARGET_BUSY = 5, /* Another actor has the prop. */
    MIEN_FAILURE_ACTOR_BUSY = 6,  /* It is limp, or is using a prop already. */
    MIEN_FAILURE_UNABLE = 7,      /* Its body lacks what is needed. */
    MIEN_FAILURE_TOO_FAR = 8      /* The prop is past the body's warp_limit, and it cannot walk nearer. */
} mien_failure;

/* The reason for the actor's last FAILED walk, use or activity. It stays until the next. */
MIEN_API mien_failure mien_actor_failure(const mien_world *world, mien_actor actor);
/* A static phrase for people. */
MIEN_API const char *mien_failure_text(mien_failure failure);

/* ---- Outputs ----
 * As of the last post-think. The world owns the arrays until the actor is swapped, loaded or destroyed, by a call or
 * by a restore. `count` may be NULL. */

/* Model space to world space: the place, the scale, and the half turn that a VRM 0.x model needs. */
MIEN_API mien_result mien_actor_transform(const mien_world *world, mien_actor actor, mien_matrix *transform);
/* Each node relative to its parent, by the file's node index. */
MIEN_API const mien_transform *mien_actor_locals(const mien_world *world, mien_actor actor, uint32_t *count);
/* Each node in model space, by the file's node index. */
MIEN_API const mien_matrix *mien_actor_matrices(const mien_world *world, mien_actor actor, uint32_t *count);
/* One node in world space. `bone` is the handle of its name, or of a humanoid bone's, such as "leftHand". */
MIEN_API mien_result mien_actor_bone(const mien_world *world, mien_actor actor, mien_name bone,
                                     mien_transform *transform);
/* Writes a skin's matrices (model space x inverse bind), in that skin's own joint order. `count` is set to the
 * number of joints even when `capacity` is too small for them. */
MIEN_API mien_result mien_actor_skin(const mien_world *world, mien_actor actor, uint32_t skin, mien_matrix *matrices,
                                     uint32_t capacity, uint32_t *count);
/* The weights of one node's morph targets (blend shapes), in the file's order. */
MIEN_API const float *mien_actor_weights(const mien_world *world, mien_actor actor, uint32_t node, uint32_t *count);
/* The weight of the morph target of that name; 0 if there is none. */
MIEN_API float mien_actor_morph(const mien_world *world, mien_actor actor, mien_name morph);

#endif
