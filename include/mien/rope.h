/* A grappling rope on a grid of tiles that change. It needs no world.
 *
 * The rope runs from a hook, over bends at the corners of tiles, to its end. Tile (x, y) covers x..x+1 and y..y+1,
 * times the tile size. Which way is up is only a matter of `gravity`. The desc measures in tiles, so that its
 * defaults suit any tile size; every other call measures in the host's units, within 1e9 tiles of the origin.
 * A rope belongs to one thread at a time. Only mien_rope_create allocates. */
#ifndef MIEN_ROPE_H
#define MIEN_ROPE_H

#include "base.h"

typedef struct mien_rope mien_rope;

typedef struct mien_rope_vector {
    double x, y;
} mien_rope_vector;

typedef struct mien_rope_desc {
    size_t struct_size;
    mien_allocator allocator;
    /* Required. Called on the caller's thread, for any tile near the rope, outside the host's map too. */
    bool (*is_solid)(void *user, int32_t x, int32_t y);
    void *user;
    double tile_size;         /* The host's units along a tile; 1e-6 to 1e6. Default 1. */
    mien_rope_vector gravity; /* Tiles/s², on the body and a falling hook; each within 10,000. Default (0, -9.81). */
    double stiffness;         /* Force per unit of stretch. With a body, at most 14,400 x mass. Default 100. */
    double damping;           /* Force per unit/s of stretch rate. With a body, at most 120 x mass. Default 2. */
    double range;             /* Tiles of rope that a hook draws or the reel pays out; up to 1,024. Default 32. */
    double shortest;          /* Tiles to which the reel winds in; up to 1,024. Default 1. */
    double hook_speed;        /* Tiles/s of a fired hook; 0.01 to 10,000. Default 60. */
    double return_speed;      /* Tiles/s at which a hook comes back; 0.01 to 10,000. Default 120. */
    double slide_time;        /* Seconds for a bend to slide out once its tile is gone; 0 to 1. Default 0.25. */
    /* Of the body: a box that falls, swings and stops at tiles, with the rope's end at its centre.
     * Default 0: there is no body, and the host moves the end and takes the force. */
    double mass;
    mien_rope_vector body_size; /* Tiles; each 0.01 to 64. Default (0.75, 0.75). */
    double drag;                /* Linear damping of the body's velocity, per second; 0 to 120. Default 0. */
    uint64_t seed;              /* Breaks a tie between two equally long ways round a tile. Default 0. */
    uint32_t max_bends;         /* With more, the rope breaks; up to 4,096. Default 128. */
    uint32_t
        search_limit; /* Tile edges followed each way round an obstacle before giving up; up to 4,096. Default 256. */
    bool hook_falls;  /* A hook whose tile is removed falls and may catch again. Default false: it detaches. */
} mien_rope_desc;

typedef enum mien_rope_state {
    MIEN_ROPE_DETACHED = 0, /* There is no rope out. */
    MIEN_ROPE_ATTACHED = 1,
    MIEN_ROPE_BLOCKED = 2, /* Attached, with no path from hook to end. It does not pull until one opens. */
    MIEN_ROPE_FLYING = 3,
    MIEN_ROPE_FALLING = 4,
    MIEN_ROPE_RETURNING = 5
} mien_rope_state;

/* Bits. */
typedef enum mien_rope_event {
    MIEN_ROPE_EVENT_CAUGHT = 1,    /* A flying or falling hook met a tile. */
    MIEN_ROPE_EVENT_MISSED = 2,    /* It ran out of rope, and turned back. */
    MIEN_ROPE_EVENT_RETURNED = 4,  /* It is back at the end. */
    MIEN_ROPE_EVENT_LOST_HOLD = 8, /* Its tile was removed. */
    MIEN_ROPE_EVENT_BROKE = 16     /* The rope exceeded max_bends, or 2,048 tiles in length or in one move. */
} mien_rope_event;

typedef struct mien_rope_status {
    size_t struct_size;
    mien_rope_vector hook, end; /* Rounded to 1/65,536 tile. Both are at `position` while detached. */
    mien_rope_vector
        position; /* Of the body, between its last two ticks, for drawing; else where the host put the end. */
    mien_rope_vector velocity;   /* Of the body; else of the end over the last step. */
    mien_rope_vector force;      /* On the end, along the last segment. */
    mien_rope_vector hook_force; /* On the hook, along the first segment. */
    double length;               /* Around the bends. */
    double rest_length;
    double tension;
    mien_rope_state state;
    uint32_t bend_count;
    bool grounded; /* A tile stopped the body's fall in the last tick. */
} mien_rope_status;

typedef struct mien_rope_bend {
    mien_rope_vector at;
    int32_t tile_x, tile_y; /* The tile that it bends around, or that a sliding bend is in. */
    bool sliding;
} mien_rope_bend;

MIEN_API void mien_rope_desc_init(mien_rope_desc *desc, size_t size);
/* The rope starts detached, with its end at the origin. */
MIEN_API mien_result mien_rope_create(const mien_rope_desc *desc, mien_rope **rope, mien_error *error);
MIEN_API void mien_rope_destroy(mien_rope *rope);

/* Carries the end, and the body if there is one, straight to a point, or round any tiles in the way. The rope catches
 * every corner that it passes. A point up to 1/8 tile inside a wall counts as on it; deeper, the rope is blocked. */
MIEN_API mien_result mien_rope_move_end(mien_rope *rope, double x, double y);
/* The same for the hook, which leaves its tile; use it for a tether. MIEN_ERROR_REFUSED unless attached or blocked. */
MIEN_API mien_result mien_rope_move_hook(mien_rope *rope, double x, double y);

/* Puts the hook at a point. It holds on to a solid tile that it touches, or else stays fixed in space. A point inside a
 * tile moves to that tile's nearest open face; the tile's centre moves to the face toward the rope's end. The rest
 * length is set to the current length, so there is no force. */
MIEN_API mien_result mien_rope_attach(mien_rope *rope, double x, double y);
/* Fires the hook from the end, in a direction of any length but 0. A rope that is out is released first. */
MIEN_API mien_result mien_rope_fire(mien_rope *rope, double x, double y);
MIEN_API mien_result mien_rope_release(mien_rope *rope);

/* 0 or more. MIEN_ERROR_REFUSED unless attached or blocked. */
MIEN_API mien_result mien_rope_set_rest_length(mien_rope *rope, double length);
/* Until called again, the rest length of an attached rope grows at this speed, or shrinks if it is negative. */
MIEN_API mien_result mien_rope_reel(mien_rope *rope, double speed);

/* The body's velocity; and an acceleration that acts on it until set again. MIEN_ERROR_REFUSED with no body. */
MIEN_API mien_result mien_rope_set_velocity(mien_rope *rope, double x, double y);
MIEN_API mien_result mien_rope_push(mien_rope *rope, double x, double y);

/* Call after a tile is placed or removed, before the next move or step. Many may change first, with a call for each. */
MIEN_API mien_result mien_rope_tile_changed(mien_rope *rope, int32_t x, int32_t y);

/* Advances the hook, the reel, sliding bends and the body, in ticks of 1/240 s. A step over 1 s counts as 1 s. */
MIEN_API mien_result mien_rope_step(mien_rope *rope, double seconds);

/* The mien_rope_event bits of what has happened since the last call. */
MIEN_API uint32_t mien_rope_take_events(mien_rope *rope);
/* `size` is sizeof *status. */
MIEN_API mien_result mien_rope_get_status(const mien_rope *rope, mien_rope_status *status, size_t size);
/* Bends are numbered from the hook. */
MIEN_API mien_result mien_rope_get_bend(const mien_rope *rope, uint32_t index, mien_rope_bend *bend);

/* A snapshot is exact, and has one size for the life of a rope. It can be restored only by the same version of Mien,
 * to a rope with the same settings; the host puts its own tiles back. A refused one changes nothing. */
MIEN_API size_t mien_rope_snapshot_size(const mien_rope *rope);
MIEN_API mien_result mien_rope_snapshot(const mien_rope *rope, void *bytes, size_t size);
MIEN_API mien_result mien_rope_restore(mien_rope *rope, const void *bytes, size_t size, mien_error *error);

/* A save is JSON, which every later release loads, into a rope of any settings. `text` ends in a zero, which `size`
 * does not count; give it back to mien_rope_release_save. Put your tiles back before loading: the rope is fitted to
 * them. A refused save changes nothing. */
MIEN_API mien_result mien_rope_save(const mien_rope *rope, char **text, size_t *size, mien_error *error);
MIEN_API void mien_rope_release_save(const mien_rope *rope, char *text);
MIEN_API mien_result mien_rope_load_save(mien_rope *rope, const char *text, size_t size, mien_error *error);

#endif
