/* Navigation: what each actor and each world keep for it, and the parts of its tick. */
#ifndef MN_NAVIGATION_NAVIGATION_H
#define MN_NAVIGATION_NAVIGATION_H

#include "base/index.h"
#include "features/locomotion/locomotion.h"
#include "features/navigation/search.h"

enum { MN_NAVIGATION_RATE = 30, MN_MOST_NEIGHBORS = 8, MN_MOST_WALLS = 4 };
#define MN_NAVIGATION_TICK (1.0f / MN_NAVIGATION_RATE)

/* Who has sent it. */
typedef enum mn_trip { MN_TRIP_NONE, MN_TRIP_WALK, MN_TRIP_APPROACH, MN_TRIP_ERRAND } mn_trip;

/* What its route is waiting for. It keeps to any that it has meanwhile. */
typedef enum mn_need {
    MN_NEED_NOTHING,
    MN_NEED_NEW_END, /* The goal has moved a little. */
    MN_NEED_ROUTE,
    MN_NEED_DETOUR, /* A route that also goes round the actors in its way. */
    MN_NEED_SEARCH, /* These two: it is not straight, and waits for the built-in search. */
    MN_NEED_DETOUR_SEARCH
} mn_need;

MN_FLAT_BEGIN
/* A narrow place on its way. All zero if it knows of none. */
typedef struct mn_door {
    mien_vec3 middle;
    mn_plan through;  /* The way that it will go, of unit length. */
    uint32_t waited;  /* Ticks for which it has let the other side go first. */
    uint32_t insists; /* It will not wait: it has no room to stand aside, or its turn is overdue. */
} mn_door;

typedef struct mn_traveler {
    mien_vec3 last;   /* Its place at the last tick. */
    mn_plan wish;     /* The velocity that it would have if it were alone. */
    mn_plan velocity; /* The one that it chose. */
    mn_plan aim;      /* The same, smoothed: where its body turns to. */
    mn_plan drift;    /* Its smoothed velocity, while navigation is not moving it. */
    mn_plan felt;     /* Its heading as it last felt for walls. */
    uint8_t trip, need;
    uint8_t failure;    /* A mien_failure, to be reported on the next tick. */
    uint8_t known;      /* `last` is sound. */
    uint8_t pressing;   /* Ticks for which it insists on its right of way. */
    uint8_t open_for;   /* Ticks for which it need not feel for walls. */
    uint8_t finishing;  /* It is at its goal, or all but. */
    uint8_t detouring;  /* Its route goes round actors, so it takes no short cuts. */
    uint8_t shoved;     /* Above 0 while it backs off for another: how many more it may pass that on to. */
    uint8_t shoved_for; /* Ticks. */
    uint8_t narrow;     /* Its next corner is in a narrow place, such as a door. */
    uint8_t errand_age; /* Ticks since it was last given. */
    uint32_t stuck;     /* Ticks for which it has pressed and hardly moved. */
    uint32_t kept_out;  /* Ticks for which another has stood on its goal. */
    float errand_speed; /* Above 0 while it has an errand. */
    float left;         /* Metres from the next corner to the end. */
    float best;         /* The least that it has had to go. */
    float stalled;      /* Seconds since that last shrank. */
    float short_by;     /* Metres from the end at which it stops. */
    mien_vec3 goal;     /* As it was sent. */
    mien_vec3 routed;   /* The goal that its route is for. */
    mien_vec3 finish;   /* Where it has told its legs to stop. */
    mn_door door;
    mn_route route;
} mn_traveler;

typedef struct mn_navigation {
    uint64_t edition; /* Changes whenever the collision world has. */
    mn_route_request request;
    mien_vec3 low, high; /* Round all that the search has looked at. */
    mien_actor searcher; /* Whose request it is; or none. */
    uint32_t unused;
    uint32_t work;     /* That the search has done. */
    uint32_t debts[2]; /* Work past the budget, by straight routes and by searches. */
    uint32_t turns[2]; /* The slot that is served first, for each of those. */
} mn_navigation;
MN_FLAT_END

typedef enum mn_role_in_crowd {
    MN_AGENT_FIXED,    /* Navigation cannot move it, though something else may. */
    MN_AGENT_IDLE,     /* It will step aside. */
    MN_AGENT_YIELDING, /* It is doing so. */
    MN_AGENT_TRAVELING
} mn_role_in_crowd;

/* An actor as all the others see it for one tick. */
typedef struct mn_agent {
    mien_vec3 at;
    float radius, height;
    mn_plan motion;   /* Its real velocity, since the last tick. */
    mn_plan velocity; /* What it means to do. */
    mn_plan way;      /* The direction of its wish. */
    uint8_t role;
    bool pressing;
    bool narrow;
    uint8_t shoved;
    bool wedged;     /* It has been stuck for a while. */
    bool at_door;    /* It has one in the crowd's `doors`. */
    uint16_t to_end; /* Hundredths of its radius from where it will stop, once that is near; else 0. */
} mn_agent;

/* What one kept clear of on the last tick. Only drawing reads it later. */
typedef struct mn_vicinity {
    uint32_t neighbor_count, wall_count;
    uint32_t neighbors[MN_MOST_NEIGHBORS]; /* Slots. */
    mn_obstacle walls[MN_MOST_WALLS];
} mn_vicinity;

/* At world->host: all of it can be made again from the state. */
typedef struct mn_crowd {
    mn_agent *agents; /* These three are by slot. */
    mn_door *doors;
    mn_vicinity *vicinities;
    uint32_t *waiting; /* The slots of those whose routes need something, in order. */
    uint32_t waiting_count, capacity;
    mn_index index;
    float widest;         /* Of the agents' radii. */
    uint32_t tick;        /* Since the world began. */
    uint32_t ticks_taken; /* In this step. */
    uint64_t edition;     /* That the grid is of. */
    bool any_door;
    bool searching;   /* The search is sound, for its own request. */
    mn_search search; /* Unused if the host has a router. */
} mn_crowd;

static inline mn_traveler *mn_actor_traveler(const mn_actor *actor) { return actor->features[MN_FEATURE_NAVIGATION]; }
static inline mn_navigation *mn_world_navigation(const mien_world *world) {
    return world->shared[MN_FEATURE_NAVIGATION];
}
static inline mn_crowd *mn_world_crowd(const mien_world *world) { return world->host[MN_FEATURE_NAVIGATION]; }

static inline bool mn_door_is_known(const mn_door *door) { return door->through.x != 0 || door->through.z != 0; }

/* At its scale. */
static inline mn_bulk mn_actor_bulk(const mn_actor *actor) {
    const mn_bulk *bulk = actor->body->features[MN_FEATURE_NAVIGATION];
    float scale = actor->state->scale;
    return (mn_bulk){bulk->radius * scale, bulk->height * scale, bulk->step * scale, bulk->upright};
}

/* The order that its legs are on. */
static inline mn_order *mn_walk_current(mn_walk *walk) { return walk->approach.kind ? &walk->approach : &walk->order; }

/* ---- For other features, and an actor that has a traveler ---- */

/* Sends it toward a place that may change at any time, with no arrival and no event; a speed of 0 ends that, as does
 * not calling on every tick. An order to its legs goes first. Returns the velocity that it last chose, which the caller
 * applies if the body has no legs. */
mien_vec3 mn_actor_run_errand(const mn_actor *actor, mien_vec3 goal, float speed);

/* ---- Inside the feature ---- */

/* trip.c, on the stepping thread: keeps up with an actor's orders, and says how it counts in the crowd. */
mn_role_in_crowd mn_trip_update(mn_actor *actor);
void mn_trip_drop_route(mn_traveler *traveler);

/* plan.c, on the stepping thread: serves the waiting, within the budget. */
void mn_plan_routes(mien_world *world);
/* The collision world has changed within a box. */
void mn_plan_again(mien_world *world, mien_vec3 low, mien_vec3 high);
/* Metres still to go. */
float mn_route_remaining(const mn_traveler *traveler, mien_vec3 at);
void mn_route_measure(mn_traveler *traveler);

/* One actor's part of a tick, on any thread. */
typedef struct mn_steerer {
    mn_actor *actor;
    mn_traveler *traveler;
    mn_walk *walk; /* NULL if it has no legs. */
    const mn_crowd *crowd;
    const mn_agent *agent;
    mn_vicinity *vicinity;
    uint32_t slot, beat; /* `beat` counts ticks, from a start of its own, to spread slow work. */
    float speed;         /* The most that it goes. */
    float arrival;       /* Seconds to its goal, if that is in sight; or more than any horizon. */
    float room;          /* Metres that are free straight ahead. */
    mn_plan heading;
    bool queuing; /* Others that are on their way are close by. */
} mn_steerer;

/* follow.c: the velocity that its route asks for; and the walls near that. */
mn_plan mn_follow_route(mn_steerer *self);
void mn_feel_for_walls(mn_steerer *self, mn_plan wish);
void mn_watch_progress(mn_steerer *self);
/* The gap between walls that are near on both sides of a place, and `sides` on them; or 0. */
float mn_narrow_width(const mn_steerer *self, mien_vec3 at, mn_plan across, mien_vec3 sides[2]);
/* door.c: there are walls at these two points, on either side of its next corner; and the wish, or one to wait. */
void mn_door_notice(mn_steerer *self, mien_vec3 one, mien_vec3 other);
mn_plan mn_take_turns(mn_steerer *self, mn_plan wish);
/* avoid.c: who is near; the velocity that keeps clear of them; and the most speed that is safe along a heading. */
void mn_find_neighbors(mn_steerer *self);
mn_plan mn_give_way(mn_steerer *self, mn_plan wish); /* The wish, or one to back off in its place. */
mn_plan mn_avoid(mn_steerer *self, mn_plan wish);
float mn_safe_speed(const mn_steerer *self, mn_plan heading);
/* steer.c: all of that, and what it tells the legs. */
void mn_steer_actor(mn_actor *actor, uint32_t slot);
void mn_stand_actor(mn_actor *actor);

double mn_navigation_tick(mien_world *world);
void mn_navigation_draw(const mn_actor *actor, const mien_debug_draw *draw);
void mn_traveler_save(const mn_actor *actor, mn_writer *writer);
bool mn_traveler_restore(mn_load *load, mn_actor *actor, const mn_json *saved);

#endif
