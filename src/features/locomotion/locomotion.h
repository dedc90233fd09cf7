/* Walking and running to order: what each actor keeps, and what other features may ask. */
#ifndef MN_LOCOMOTION_LOCOMOTION_H
#define MN_LOCOMOTION_LOCOMOTION_H

#include "features/locomotion/sets.h"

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

typedef enum mn_heading_kind { MN_HEADING_FREE, MN_HEADING_YAW, MN_HEADING_POINT } mn_heading_kind;

/* A heading that it holds, whichever way it moves. */
typedef struct mn_heading {
    mien_place at;   /* The point, or the yaw. */
    mn_thing target; /* What the point moves with, if anything. */
    uint32_t kind;
} mn_heading;

/* While it is `on`, the actor moves at this velocity, and its gaits only show that. */
typedef struct mn_strafe {
    mien_vec3 velocity, acceleration;                             /* World space. */
    float shares[MN_MOST_DIRECTIONS], wanted[MN_MOST_DIRECTIONS]; /* By direction. */
    float warp, wanted_warp; /* Radians from the way that its clips travel to the way that it does. */
    float shown; /* The speed that its gaits are weighed for, which does not drop to 0 as it doubles back. */
    uint32_t on;
    uint32_t reversed; /* Its gaits play backward. */
} mn_strafe;

/* One playing of a manoeuvre. */
typedef struct mn_manoeuvring {
    mn_playhead head;
    float weight;
    uint8_t set, which; /* `which` counts from 1; 0 is none. */
    uint16_t matched;   /* It is a stop that ends on the order's goal. */
} mn_manoeuvring;

typedef struct mn_flight {
    mien_vec3 velocity; /* In the air: its own, besides the floor's that it left. */
    mien_vec3 floor;    /* The velocity of the floor under it. */
    mien_vec3 ridden;   /* How far that floor has carried it since the last step. */
    mien_vec3 wished;   /* The velocity that its order asks for, if it strafes or can leave the ground. */
    float aloft;        /* Seconds since it left the ground. */
    float unfollowed;   /* Seconds since its height last followed the ground. */
    uint32_t tick;      /* The last that it has had. */
    uint16_t ticks;     /* In this step. */
    uint16_t airborne, jumped;
    uint16_t untold; /* It has left the ground, and the event is still to come. */
} mn_flight;

typedef struct mn_walk {
    double tick_left;  /* Seconds until it next steers. */
    mn_order order;    /* It waits while a controller owns the layer. */
    mn_order approach; /* That controller's own, which goes first and ends with no event. */
    mn_guide guide;
    mn_manoeuvring manoeuvre, fading;
    mn_heading facing;
    mn_strafe strafe;
    mn_flight flight;
    mien_vec3 stop_way;  /* World metres for each metre that a matched stop's clip has left. */
    mien_vec3 expected;  /* Where its last think would have left it, had the host not stepped in. */
    float last_seconds;  /* Of that think. */
    mien_vec3 momentum;  /* The velocity of what last had its layer, until the gaits take it up. */
    mien_vec3 coast;     /* The part of that which the fading track no longer gives, and the gaits make up for. */
    float to_turn;       /* Radians that it still means to turn. */
    float lead, leading; /* How far its head shows that, and the first stage of easing there. */
    float overrun; /* Speed that it has lost at a stroke. Its gaits lose that gradually, and play slower meanwhile. */
    float lap;     /* 1 + the lap of the set that its layer last left; 0 if it left something else. */
    uint32_t set;
    float speed, acceleration, turn, turn_acceleration;
    float stride;      /* The share of the gaits' travel that is real: it steps on the spot while it turns. */
    float haste;       /* Its manner's cadence, less 1. */
    uint32_t own_pace; /* Nobody set the order's speed. */
    uint16_t ticks;    /* In this step. */
    uint16_t weighed;  /* The gaits' weights are those of a speed and a turn that are not changing. */
} mn_walk;
MN_FLAT_END

static inline bool mn_actor_walks(const mn_actor *actor) { return actor->features[MN_FEATURE_LOCOMOTION] != NULL; }

/* The first and the last are NULL for a body that cannot walk. The last is the set that it plays, or last played. */
static inline mn_walk *mn_actor_walk(const mn_actor *actor) { return actor->features[MN_FEATURE_LOCOMOTION]; }
static inline const mn_locomotion_sets *mn_actor_sets(const mn_actor *actor) { return mn_character_sets(actor->body); }
static inline const mn_locomotion *mn_actor_locomotion(const mn_actor *actor) {
    return mn_actor_walks(actor) ? &mn_actor_sets(actor)->items[mn_actor_walk(actor)->set] : NULL;
}

static inline bool mn_actor_is_airborne(const mn_actor *actor) {
    return mn_actor_walks(actor) && mn_actor_walk(actor)->flight.airborne;
}

static inline bool mn_walk_is_active(const mn_walk *walk) {
    return walk->order.kind || walk->approach.kind || walk->tick_left > 0 || walk->speed != 0 || walk->turn != 0 ||
           walk->guide.kind == MN_GUIDE_LEAD || walk->overrun > 0 || walk->facing.kind || walk->strafe.on ||
           walk->manoeuvre.which || walk->fading.which;
}

/* ---- For an actor that walks ---- */

/* Replaces its order, and plays its gaits unless the layer has an owner. */
void mn_walk_order(mn_player *player, mn_order order);
/* For the owner of the layer: replaces the approach, and plays the gaits if there is one. */
void mn_walk_approach(mn_player *player, mn_order approach);
/* After any change to the orders or the speed. */
void mn_walk_wake(mn_player *player);
/* Whether its gaits are what its layer is playing. */
bool mn_walk_is_playing(const mn_player *player);
/* The speed of its walk, and the most that it can do, at its scale. */
float mn_walk_pace(const mn_player *player);
float mn_walk_top_speed(const mn_player *player);
/* The speed that it picks when nobody sets one: that of its walk, in its present manner. */
float mn_walk_own_pace(const mn_player *player);

#endif
