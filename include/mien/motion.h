/* Clips on layers, root motion, motion warping, locomotion, and props.
 *
 * `layer` is the name of one of the body's layers, or MIEN_NO_NAME for its first. An unknown name, or a body with
 * no model, gives MIEN_ERROR_NOT_FOUND. An action may make the mien_actor_ calls here on its own actor from inside
 * its think, on any thread. Events that a call causes come with the next step. */
#ifndef MIEN_MOTION_H
#define MIEN_MOTION_H

#include "world.h"

/* ---- Playback ---- */

typedef enum mien_repeat { MIEN_REPEAT_NONE = 0, MIEN_REPEAT_LOOP = 1, MIEN_REPEAT_PING_PONG = 2 } mien_repeat;

typedef struct mien_play_desc {
    size_t struct_size;
    mien_name layer;
    double start;       /* Seconds on the clip's timeline. Default -1: its start, or its end in reverse. */
    float speed;        /* -1,000 to 1,000; below 0 plays in reverse. Default 1. */
    float fade;         /* Seconds of crossfade. Default -1: the layer's own, or none if chained. */
    mien_repeat repeat; /* Default MIEN_REPEAT_LOOP. A one-off never repeats. */
    bool chain;         /* Queue it until the current clip next ends. The queue holds one clip. Default false. */
} mien_play_desc;

MIEN_API void mien_play_desc_init(mien_play_desc *desc, size_t size);

/* Plays a clip, a blend space or a graph; MIEN_NO_NAME empties the layer. With no `start`, a repeating clip that is
 * still in the layer's blend continues from its current time. This cancels a one-off. If a prop is in use on the layer,
 * the clip starts when that interaction ends. */
MIEN_API mien_result mien_actor_play(mien_world *world, mien_actor actor, mien_name clip, const mien_play_desc *desc);
/* Plays a one-off (a one-shot clip). The layer then returns to what was playing, at the time that it had reached.
 * Reports MIEN_EVENT_ONCE. Refused on a layer that a prop is using. */
MIEN_API mien_result mien_actor_once(mien_world *world, mien_actor actor, mien_name clip, const mien_play_desc *desc);
/* Ends the layer's one-off now. Refused if there is none. */
MIEN_API mien_result mien_actor_cancel_once(mien_world *world, mien_actor actor, mien_name layer);
/* Leaves the clip's `loop` range: at the end of the current cycle, or, if `quick`, by a crossfade that starts now. */
MIEN_API mien_result mien_actor_release_loop(mien_world *world, mien_actor actor, mien_name layer, bool quick);
/* Seconds on the clip's timeline; clamped. Gives no root motion or events. Refused if no clip is playing. */
MIEN_API mien_result mien_actor_seek(mien_world *world, mien_actor actor, mien_name layer, double time);
/* The playback speed of what the layer is playing now: -1,000 to 1,000. */
MIEN_API mien_result mien_actor_set_play_speed(mien_world *world, mien_actor actor, mien_name layer, float speed);
/* Moves the layer's weight to 0..1 over `seconds`. */
MIEN_API mien_result mien_actor_set_layer_weight(mien_world *world, mien_actor actor, mien_name layer, float weight,
                                                 float seconds);
/* The parameters of a blend space. One with a single parameter ignores `y`. */
MIEN_API mien_result mien_actor_set_blend(mien_world *world, mien_actor actor, mien_name blend, float x, float y);

typedef struct mien_playback {
    size_t struct_size;
    const char *clip;   /* The clip, the blend space or "locomotion"; NULL if none. The character owns it. */
    double time;        /* Seconds on the clip's timeline; in a blend space, of the clip with most weight. */
    float fade;         /* How far it has faded in, 0 to 1. */
    float layer_weight; /* 0 to 1. */
    bool finished;      /* It does not repeat, and has reached its end. */
    bool holding;       /* It is repeating its `loop` range. */
    bool once;          /* It is a one-off. */
    double length;      /* Seconds, of the clip that `time` is on; 0 if there is none. */
    float progress;     /* Normalised time: how far through that clip it is, 0 to 1. */
} mien_playback;

MIEN_API void mien_playback_init(mien_playback *playback, size_t size);
MIEN_API mien_result mien_actor_playback(const mien_world *world, mien_actor actor, mien_name layer,
                                         mien_playback *playback);

/* The seconds that one of MIEN_LIST_CLIPS takes, be it the model's own, imported or trimmed. -1 if there is none. */
MIEN_API double mien_character_clip_length(const mien_character *character, mien_name clip);

/* The value of an event curve. It is blended over each layer's clips, and the largest of the layers' values is
 * returned. A range with no curve is 1 while it is open. */
MIEN_API float mien_actor_event_value(const mien_world *world, mien_actor actor, mien_name event);

/* ---- State machines ----
 * A graph of `body.graphs` is played like a clip. It reports MIEN_EVENT_STATE, and mien_actor_why explains it or any of
 * its states. */

/* Sets one of `body.parameters`. A trigger goes back to 0 once its time is up, or an exit has taken it. */
MIEN_API mien_result mien_actor_set_parameter(mien_world *world, mien_actor actor, mien_name parameter, float value);
/* 0 if there is none of that name. */
MIEN_API float mien_actor_parameter(const mien_world *world, mien_actor actor, mien_name parameter);
/* The name of the state that a graph is in, which the character owns. NULL if no layer is playing that graph. */
MIEN_API const char *mien_actor_graph_state(const mien_world *world, mien_actor actor, mien_name graph);

/* ---- Motion warping ---- */

/* Warps the root motion of the layer's clip, during its `warp` ranges, so that its warp point lands on `target` (world
 * space). Call it again whenever the target moves; NULL stops. Once the `warp` ranges before a `loop` range are over,
 * it sets the target for those after the loop. MIEN_ERROR_NOT_FOUND if the clip has no warp point. Refused if no `warp`
 * range is left, or if the warp exceeds the body's `warp_limit`. An actor has one warp at a time. */
MIEN_API mien_result mien_actor_warp(mien_world *world, mien_actor actor, mien_name layer, const mien_place *target,
                                     mien_error *error);
/* The contact error: how far the warp point is from its target, in metres and radians. Either may be NULL.
 * Refused if the clip that is playing has had no target. */
MIEN_API mien_result mien_actor_warp_error(const mien_world *world, mien_actor actor, float *distance, float *angle);

/* ---- Walking ----
 * These need `body.locomotion`, and give MIEN_ERROR_NOT_FOUND without it. A velocity and a place replace each other. */

/* Turns toward a velocity (m/s, world space; y is ignored) and moves at it. Zero stands still. */
MIEN_API mien_result mien_actor_set_velocity(mien_world *world, mien_actor actor, const mien_vec3 *velocity);
/* Walks to a place (world space; straight and whatever its y, unless the world has navigation) and, if `face`, turns to
 * its yaw. `speed` is in m/s; 0 is the pace of its walk. Reports MIEN_EVENT_WALK. */
MIEN_API mien_result mien_actor_walk_to(mien_world *world, mien_actor actor, const mien_place *place, float speed,
                                        bool face);

/* Holds its heading, whichever way it then moves: at a yaw in radians, or toward a point in world space. It strafes and
 * backs away with the set's `strafes`, and warps the nearest gait where it has none. A NULL point lets go. */
MIEN_API mien_result mien_actor_face(mien_world *world, mien_actor actor, float yaw);
MIEN_API mien_result mien_actor_face_point(mien_world *world, mien_actor actor, const mien_vec3 *point);

/* What its walk, its flight or its layer's clip moves it at: m/s, in world space, before the host's collision. */
MIEN_API mien_result mien_actor_velocity(const mien_world *world, mien_actor actor, mien_vec3 *velocity);

/* ---- The air ---- */

/* Jumps `height` metres; 0 is the body's `jump_height`. Reports MIEN_EVENT_AIR. MIEN_ERROR_NOT_FOUND without
 * `body.locomotion.air`. Refused in the air, but for the `grace` after a ledge, and while it is limp or on a prop. */
MIEN_API mien_result mien_actor_jump(mien_world *world, mien_actor actor, float height);
/* False from a jump or a ledge until it lands. A body with no `air` is always grounded. */
MIEN_API bool mien_actor_grounded(const mien_world *world, mien_actor actor);

/* ---- Props ---- */

/* An id in one world. Once its prop is destroyed, calls with it give MIEN_ERROR_ARGUMENT or zero. */
typedef uint32_t mien_prop;
#define MIEN_NO_PROP 0

typedef struct mien_prop_desc {
    size_t struct_size;
    const char *name;        /* Copied; at most 47 bytes, and unique in its world. Default NULL: none. */
    const char *interaction; /* A key of each user's `body.interactions`. Copied; at most 47 bytes. May be NULL. */
    mien_place place;        /* World space. The clip's warp point lands here; without one, the actor stands here. */
    mien_place exit;         /* Where the actor stands afterwards, in the prop's frame, if has_exit. */
    /* The trigger volume, in the prop's frame: a box, grown by a radius. It is tested against an actor's place.
     * Default all zero: none. */
    mien_vec3 trigger_center, trigger_size;
    float trigger_radius;
    bool has_exit;
    /* What it does to its user, from the moment that the user is in place. A name that the user lacks is ignored. */
    mien_name stimulus; /* Given once. Default MIEN_NO_NAME. */
    mien_name gives[4]; /* Feelings, or MIEN_NO_NAME, */
    float amounts[4];   /* and what is added to each, evenly over `seconds`; or each second, if that is 0. */
    float seconds;      /* After this long, its user leaves. Default 0: it stays until told. */
    /* Above 0, it is a ball that stands on its place: it bounces, rolls, and is nudged by actors. Default 0. */
    float radius;
    float bounce;      /* The share of its speed that a ball keeps in a bounce, 0 to 0.95. Default 0.55. */
    float drag;        /* How fast a rolling ball slows, in m/s². Default 0.7. */
    bool trigger_uses; /* An idle actor that enters the trigger, and has the interaction, uses it. Default false. */
} mien_prop_desc;

MIEN_API void mien_prop_desc_init(mien_prop_desc *desc, size_t size);
/* MIEN_ERROR_LIMIT past the world's max_props. These three are refused during a step. */
MIEN_API mien_result mien_prop_create(mien_world *world, const mien_prop_desc *desc, mien_prop *prop,
                                      mien_error *error);
/* Its user's interaction is cancelled, and the user comes back to the ground. */
MIEN_API mien_result mien_prop_destroy(mien_world *world, mien_prop prop);
MIEN_API mien_result mien_prop_set_place(mien_world *world, mien_prop prop, const mien_place *place);

MIEN_API mien_result mien_prop_place(const mien_world *world, mien_prop prop, mien_place *place);
MIEN_API mien_prop mien_prop_find(const mien_world *world, const char *name);
/* The actor that has reserved it or carries it, or MIEN_NO_ACTOR. */
MIEN_API mien_actor mien_prop_user(const mien_world *world, mien_prop prop);

/* Reserves the prop, walks to it, warps onto it and holds until mien_actor_leave; then the actor goes back to what it
 * was doing. Reports MIEN_EVENT_PROP. MIEN_ERROR_NOT_FOUND if the body lacks the interaction, or if its clip lacks a
 * warp point. Refused if the prop or the actor is busy, or if the actor cannot walk and is too far away to warp. During
 * a step the request waits until all actors have moved, and a refusal comes as a FAILED event. It waits in the same
 * way while this actor, or the prop's user, has been told to leave and has not yet left. */
MIEN_API mien_result mien_actor_use(mien_world *world, mien_actor actor, mien_prop prop, mien_error *error);
/* Leaves the prop at the end of the loop's current cycle, or, if `quick`, by a crossfade that starts now. Refused if
 * the actor is using no prop. */
MIEN_API mien_result mien_actor_leave(mien_world *world, mien_actor actor, bool quick);

typedef enum mien_activity {
    MIEN_ACTIVITY_NONE = 0,
    MIEN_ACTIVITY_WALKING = 1, /* It has a velocity to keep or a place to reach. */
    MIEN_ACTIVITY_APPROACHING = 2,
    MIEN_ACTIVITY_ENTERING = 3,
    MIEN_ACTIVITY_HOLDING = 4,
    MIEN_ACTIVITY_LEAVING = 5
} mien_activity;

MIEN_API mien_activity mien_actor_activity(const mien_world *world, mien_actor actor);

/* ---- Carrying and throwing ----
 * The three calls that change anything are refused during a step. They report MIEN_EVENT_CARRY. */

/* Takes a prop, from wherever it is, to one of the body's MIEN_LIST_SOCKETS; with MIEN_NO_NAME, to the first that is
 * free. An actor carries up to four, and drops them if it goes limp. Refused if the socket is taken, or if another
 * actor has the prop. */
MIEN_API mien_result mien_actor_carry(mien_world *world, mien_actor actor, mien_prop prop, mien_name socket,
                                      mien_error *error);
/* Lets fall what is at the socket; with MIEN_NO_NAME, all that it carries. Refused if there is nothing. */
MIEN_API mien_result mien_actor_drop(mien_world *world, mien_actor actor, mien_name socket);
/* What is at the socket; with MIEN_NO_NAME, the first thing that it carries. Or MIEN_NO_PROP. */
MIEN_API mien_prop mien_actor_carried(const mien_world *world, mien_actor actor, mien_name socket);
/* Sends a prop flying from where it is, even from an actor that carries it. `velocity` is in m/s and world space, each
 * component within 1,000. It falls, meets the world's collision, and comes to rest. */
MIEN_API mien_result mien_prop_throw(mien_world *world, mien_prop prop, const mien_vec3 *velocity);
/* Where to draw it, in world space: at its place and turned as it has rolled, or on its carrier's posed socket. */
MIEN_API mien_result mien_prop_transform(const mien_world *world, mien_prop prop, mien_transform *transform);

#endif
