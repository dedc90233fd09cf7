/* Ready-made ground, ragdolls, and debug drawing. Vectors are in world space. */
#ifndef MIEN_PHYSICS_H
#define MIEN_PHYSICS_H

#include "world.h"

/* ---- Ground ----
 * A collision world for hosts that have none: a floor, which may slope and carry a height field, and boxes.
 * It is immutable, so any number of worlds and threads may share it. */

typedef struct mien_ground mien_ground;

typedef struct mien_box {
    mien_vec3 center;
    mien_vec3 half_size; /* Metres along its own axes, 0 or more. */
    mien_quat rotation;  /* All zero counts as the identity. */
} mien_box;

typedef struct mien_ground_desc {
    size_t struct_size;
    mien_allocator allocator;
    const float *heights;   /* Metres added to the floor: rows (along Z) of columns (along X). Copied. Default NULL. */
    const mien_box *boxes;  /* Copied. Every query visits each one, so keep to some hundreds. */
    uint32_t columns, rows; /* Of `heights`: 1 to 4,096 each. */
    uint32_t box_count;
    float spacing;    /* Metres between heights, from 0.001. Default 1. */
    mien_vec3 origin; /* Where the first height is; y lifts the whole floor. Default 0. */
    float slope;      /* The floor rises by z tan(slope). Within 1.4 radians of level. Default 0. */
    bool floor;       /* False leaves only the boxes. Default true. */
    bool repeat;      /* The heights tile for ever. Default false: those at the edge extend outward. */
} mien_ground_desc;

MIEN_API void mien_ground_desc_init(mien_ground_desc *desc, size_t size);
MIEN_API mien_result mien_ground_create(const mien_ground_desc *desc, mien_ground **ground, mien_error *error);
MIEN_API void mien_ground_destroy(mien_ground *ground);

/* Fills the callbacks for a world's desc; the ground must outlive that world. All below the floor is solid: a ray
 * that starts there hits at fraction 0, at the surface straight above. A ray that starts in a box ignores it. */
MIEN_API mien_result mien_ground_collision(const mien_ground *ground, mien_collision *collision);

/* Says that a floor in the host's collision, such as a lift, has moved. Each actor whose place is on or in the upper
 * half of `from` is carried and turned with it, as by mien_actor_teleport, unless it is in the air. One that jumps
 * keeps the floor's velocity. Call it before each step in which the floor moves; it visits every actor. Refused during
 * a step. */
MIEN_API mien_result mien_world_move_floor(mien_world *world, const mien_box *from, const mien_box *to);

/* ---- Ragdolls ----
 * For a character with `body.ragdoll`; any other gives MIEN_ERROR_REFUSED. A ragdoll runs in post-think, and only
 * while it differs from the animation. `bone` is the handle of a node's name, or MIEN_NO_NAME for the root body. */

/* Goes limp, with the velocity that the animation and root motion gave each limb, plus `velocity` (m/s; may be
 * NULL). From here until it recovers, root motion is ignored and the actor's place follows the body:
 * only mien_actor_teleport moves it. Speeds are clamped to 300 m/s. */
MIEN_API mien_result mien_actor_fall(mien_world *world, mien_actor actor, const mien_vec3 *velocity);

/* An impulse in N s on the body that carries `bone`, at `point` (NULL: its centre). An actor whose muscles hold it
 * flinches and returns to its animation; a sleeping one wakes. */
MIEN_API mien_result mien_actor_push(mien_world *world, mien_actor actor, mien_name bone, const mien_vec3 *impulse,
                                     const mien_vec3 *point);

/* Blends the muscles (joint motors) of `bone` and its descendants to `weight` over `seconds` (0 or more). At 1, the
 * initial value, they follow the animation; at 0 they are limp. The root's muscle holds the actor up, so at 0 the actor
 * falls. */
MIEN_API mien_result mien_actor_set_muscles(mien_world *world, mien_actor actor, mien_name bone, float weight,
                                            float seconds);

/* Blends back to the animation over `seconds` (0 or more), with every muscle at 1. A fallen actor gets up where
 * its body lies, with the heading that needs the least movement. */
MIEN_API mien_result mien_actor_recover(mien_world *world, mien_actor actor, float seconds);

/* Plays, as a one-off, the clip of `ragdoll.get_up` that starts most nearly as the body lies, and recovers into it over
 * `seconds` (0 or more). Refused unless the actor has fallen. MIEN_ERROR_NOT_FOUND if it has no such clips. */
MIEN_API mien_result mien_actor_get_up(mien_world *world, mien_actor actor, float seconds);

typedef enum mien_lie {
    MIEN_LIE_NONE = 0,     /* It has not fallen, or has no ragdoll. */
    MIEN_LIE_FACE_UP = 1,  /* On its back. */
    MIEN_LIE_FACE_DOWN = 2 /* On its belly. */
} mien_lie;

/* How a fallen actor lies. One on its side counts as whichever is nearer. */
MIEN_API mien_lie mien_actor_lie(const mien_world *world, mien_actor actor);

typedef enum mien_ragdoll_state {
    MIEN_RAGDOLL_ANIMATED = 0, /* Not running; also for an actor that has no ragdoll. */
    MIEN_RAGDOLL_HELD = 1,     /* On its feet, but flinching or partly limp. */
    MIEN_RAGDOLL_FALLING = 2,
    MIEN_RAGDOLL_ASLEEP = 3, /* Limp all over, and at rest. It wakes if the ground under it goes. */
    MIEN_RAGDOLL_RECOVERING = 4
} mien_ragdoll_state;

MIEN_API mien_ragdoll_state mien_actor_ragdoll_state(const mien_world *world, mien_actor actor);

/* ---- Debug drawing ---- */

enum {
    MIEN_DRAW_BONES = 1,
    MIEN_DRAW_SHAPES = 2,
    MIEN_DRAW_CONTACTS = 4,
    MIEN_DRAW_LIMITS = 8,
    MIEN_DRAW_ANIMATORS = 16, /* The ground under each foot, red while it is locked; and the host's targets. */
    MIEN_DRAW_SPRINGS = 32,   /* Spring chains and their colliders. */
    MIEN_DRAW_SOCKETS = 64,   /* Each socket's axes. */
    MIEN_DRAW_ROUTES = 128,   /* With navigation: the route ahead, the body's radius, and the velocity that it chose. */
    MIEN_DRAW_NEIGHBORS = 256, /* The actors and the walls that it is keeping clear of. */
    MIEN_DRAW_WALKABLE = 512,  /* Where this body can stand, within 30 radii. Slow: ask it of one actor. */
    MIEN_DRAW_REGIONS = 1024,  /* The skin, in a colour for each region; white where it is being touched. */
    MIEN_DRAW_LIFE = 2048      /* Its field of sight, what it sees (green) and remembers (amber), and its target. */
};

/* The host's drawing callbacks, called on the caller's thread. A colour is 0xRRGGBB. Only `line` is needed: a shape
 * whose callback is NULL is drawn in lines. */
typedef struct mien_debug_draw {
    size_t struct_size;
    void (*line)(void *user, const mien_vec3 *from, const mien_vec3 *to, uint32_t color);
    /* Between the centres of its two caps, which for a sphere are the same. */
    void (*capsule)(void *user, const mien_vec3 *from, const mien_vec3 *to, float radius, uint32_t color);
    void (*box)(void *user, const mien_box *box, uint32_t color);
    void *user;
    uint32_t show; /* MIEN_DRAW_ flags. Default: all. */
} mien_debug_draw;

MIEN_API void mien_debug_draw_init(mien_debug_draw *draw, size_t size);
/* Draws an actor as of the last post-think. To find contacts it calls the world's collision, on this thread. */
MIEN_API mien_result mien_actor_draw(const mien_world *world, mien_actor actor, const mien_debug_draw *draw);

#endif
