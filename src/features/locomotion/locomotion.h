/* Walking and running to order: what a body loads for it, and what each actor keeps. */
#ifndef MN_LOCOMOTION_LOCOMOTION_H
#define MN_LOCOMOTION_LOCOMOTION_H

#include "features/playback/actor.h"

/* How an actor walks by its mood: factors on the speed that it picks for itself, and on its steps a second. */
typedef struct mn_gait_manner {
    float pace, cadence;
} mn_gait_manner;

/* The members of its blend space are its gaits from slow to fast, each with its speed as `x`, and then the idle and
 * the turns. */
typedef struct mn_locomotion {
    mn_blend blend;
    int32_t source; /* That blend space, as a playable. */
    uint32_t controller;
    uint32_t gait_count;
    uint32_t idle;
    int32_t turns[2];                                /* To the left and to the right; -1 if there is no such clip. */
    float turn_speeds[2];                            /* Of those clips, in radians a second. */
    float turn_rate;                                 /* The fastest that it turns. */
    float acceleration;                              /* m/s², at scale 1. */
    mn_gait_manner (*manner)(const mn_actor *actor); /* A later feature may set it. */
} mn_locomotion;

/* Metres short of another actor, at its scale, that a walk to it stops. */
#define MN_WALK_GAP 0.9f

typedef enum mn_order_kind { MN_ORDER_NONE, MN_ORDER_VELOCITY, MN_ORDER_REACH, MN_ORDER_REACH_AND_FACE } mn_order_kind;

MN_FLAT_BEGIN
typedef struct mn_order {
    mien_place goal; /* For a velocity, only its yaw. */
    float speed;
    uint16_t kind;
    uint16_t there; /* It has reached the position, and may still have to turn. */
} mn_order;

/* In a world with navigation, what that makes of the order on each of its ticks. An order of velocity ignores it. */
typedef enum mn_guide_kind {
    MN_GUIDE_NONE,  /* There is no navigation. */
    MN_GUIDE_WAIT,  /* It stands, until the next tick. */
    MN_GUIDE_LEAD,  /* It turns to `yaw` and walks at exactly `speed`, even with no order. */
    MN_GUIDE_FINISH /* It is all but there, and arrives by itself, at no more than `speed`. */
} mn_guide_kind;

typedef struct mn_guide {
    mn_thing target; /* What the order's goal moves with, if anything. */
    float yaw, speed;
    uint32_t kind;
    uint32_t lost; /* There was no way for the approach, which has been dropped. */
} mn_guide;

typedef struct mn_walk {
    double tick_left;  /* Seconds until it next steers. */
    mn_order order;    /* It waits while a controller owns the layer. */
    mn_order approach; /* That controller's own, which goes first and ends with no event. */
    mn_guide guide;
    float speed, acceleration, turn, turn_acceleration;
    float stride;      /* The share of the gaits' travel that is real: it steps on the spot while it turns. */
    float haste;       /* Its manner's cadence, less 1. */
    uint32_t own_pace; /* Nobody set the order's speed. */
    uint16_t ticks;    /* In this step. */
    uint16_t weighed;  /* The gaits' weights are those of a speed and a turn that are not changing. */
} mn_walk;
MN_FLAT_END

static inline bool mn_actor_walks(const mn_actor *actor) { return actor->features[MN_FEATURE_LOCOMOTION] != NULL; }

/* Both are NULL for a body that cannot walk. */
static inline const mn_locomotion *mn_actor_locomotion(const mn_actor *actor) {
    return actor->body->features[MN_FEATURE_LOCOMOTION];
}
static inline mn_walk *mn_actor_walk(const mn_actor *actor) { return actor->features[MN_FEATURE_LOCOMOTION]; }

static inline bool mn_walk_is_active(const mn_walk *walk) {
    return walk->order.kind || walk->approach.kind || walk->tick_left > 0 || walk->speed != 0 || walk->turn != 0 ||
           walk->guide.kind == MN_GUIDE_LEAD;
}

/* ---- For an actor that walks ---- */

/* Replaces its order, and plays its gaits unless the layer has an owner. */
void mn_walk_order(mn_player *player, mn_order order);
/* For the owner of the layer: replaces the approach, and plays the gaits if there is one. */
void mn_walk_approach(mn_player *player, mn_order approach);
/* Whether its gaits are what its layer is playing. */
bool mn_walk_is_playing(const mn_player *player);
/* The speed of its walk, and the most that it can do, at its scale. */
float mn_walk_pace(const mn_player *player);
float mn_walk_top_speed(const mn_player *player);
/* The speed that it picks when nobody sets one: that of its walk, in its present manner. */
float mn_walk_own_pace(const mn_player *player);

/* ---- Inside the feature ---- */

/* Adds its playable and its controller to `playback`. */
const mn_locomotion *mn_locomotion_read(mn_load *load, mn_playback *playback, const mn_json *section);
/* Sets the gaits' weights for `seconds` from now. */
void mn_walk_weigh(mn_player *player, double seconds);
/* After any change to the orders or the speed. */
void mn_walk_wake(mn_player *player);
void mn_walk_save(const mn_actor *actor, mn_writer *writer);
bool mn_walk_restore(mn_load *load, mn_actor *actor, const mn_json *saved_motion);

extern const mn_playable_kind mn_playable_gaits;
extern const mn_controller mn_walk_controller;
extern const mn_verb mn_locomotion_verbs[];

#endif
