/* What the rope's files share. Lengths are in tiles here; only the public calls know the host's units. */
#ifndef MN_ROPE_STATE_H
#define MN_ROPE_STATE_H

#include "base/memory.h"
#include "mien/rope.h"
#include "rope/detour.h"

#define MN_ROPE_TICKS_PER_SECOND 240
#define MN_ROPE_TICK (1.0 / MN_ROPE_TICKS_PER_SECOND)

MN_FLAT_BEGIN
typedef struct mn_rope_terminal {
    mien_rope_vector at; /* Where it should be. Its vertex is elsewhere while the rope is blocked. */
    mien_rope_vector
        before; /* `at` when the body's last tick began, or for a carried point when the last step ended. */
    mien_rope_vector velocity;
} mn_rope_terminal;

/* With the path's vertices, all that changes. It is flat and has no padding, so that a snapshot is a copy. */
typedef struct mn_rope_motion {
    mn_rope_terminal hook, end;
    mien_rope_vector push;
    double rest_length, reel_speed;
    double spare_ticks; /* Elapsed and not yet simulated; under 1. */
    mn_random random;
    mn_grid_tile hold; /* The tile that the hook is in, if `holds`. */
    int32_t state;
    uint32_t events;
    int32_t holds, grounded, sliding;
    int32_t tangled; /* A segment may cross a tile, so the path has to be mended before it can be swept. */
} mn_rope_motion;
MN_FLAT_END

struct mien_rope {
    mien_rope_desc desc;
    mn_grid grid;
    mn_rope_motion now;
    mn_rope_path path;
    mn_detour detour;
};

static inline mien_rope_vector mn_rope_position(mn_grid_point at) {
    return (mien_rope_vector){(double)at.x / MN_GRID_UNIT, (double)at.y / MN_GRID_UNIT};
}

static inline mien_rope_vector mn_rope_scaled(mien_rope_vector v, double by) {
    return (mien_rope_vector){v.x * by, v.y * by};
}

static inline mien_rope_vector mn_rope_advanced(mien_rope_vector from, mien_rope_vector rate, double time) {
    return (mien_rope_vector){from.x + rate.x * time, from.y + rate.y * time};
}

/* Settling leaves the path measured. */
static inline double mn_rope_length(const mien_rope *rope) { return rope->path.vertices[rope->path.count - 1].along; }

static inline bool mn_rope_is_attached(const mien_rope *rope) {
    return rope->now.state == MIEN_ROPE_ATTACHED || rope->now.state == MIEN_ROPE_BLOCKED;
}

/* lay.c: keeping the path between the hook and the end. */

/* Starts a path from the hook to the end, round whatever is in the way. */
void mn_rope_lay(mien_rope *rope, mien_rope_state state);
/* Brings the path to where the hook and the end are, and sets the state by how that went. */
void mn_rope_settle(mien_rope *rope);
/* Fits the path to tiles that have changed, and settles. */
void mn_rope_refit(mien_rope *rope);
void mn_rope_tick_slides(mien_rope *rope);
void mn_rope_stow(mien_rope *rope, uint32_t event);

/* hook.c */

/* Attaches the hook where its vertex is, with no tension. */
void mn_rope_take_hold(mien_rope *rope);
void mn_rope_check_hold(mien_rope *rope);
void mn_rope_tick_hook(mien_rope *rope);

/* swing.c */

typedef struct mn_rope_load {
    double tension;                       /* With the stretch taken in tiles. */
    mien_rope_vector from_end, from_hook; /* Unit vectors into the rope, or 0. */
} mn_rope_load;

mn_rope_load mn_rope_measure_load(const mien_rope *rope);
void mn_rope_tick_reel(mien_rope *rope);
void mn_rope_tick_body(mien_rope *rope);

#endif
