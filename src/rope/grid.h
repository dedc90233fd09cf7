/* The rope's view of the tiles. Points lie on an integer lattice, so every predicate is exact: corners that line up
 * do so exactly, and far from the origin as near it. */
#ifndef MN_ROPE_GRID_H
#define MN_ROPE_GRID_H

#include <stdbool.h>
#include <stdint.h>

/* Lattice units along one tile. Cross products fit 64 bits for points up to 32,000 tiles apart. */
#define MN_GRID_UNIT INT64_C(65536)
/* Tiles from the origin within which points are accepted, leaving room for a rope inside 32-bit tile numbers. */
#define MN_GRID_EXTENT 1e9

typedef struct mn_grid {
    bool (*is_solid)(void *user, int32_t x, int32_t y);
    void *user;
} mn_grid;

typedef struct mn_grid_point {
    int64_t x, y;
} mn_grid_point;

typedef struct mn_grid_tile {
    int32_t x, y;
} mn_grid_tile;

/* A point and an open tile that it lies in or on. Where two solids meet at a corner, the tile says which side of
 * them the point is on. */
typedef struct mn_grid_place {
    mn_grid_point at;
    mn_grid_tile tile;
} mn_grid_place;

static inline bool mn_grid_solid(const mn_grid *grid, int32_t x, int32_t y) { return grid->is_solid(grid->user, x, y); }

static inline int mn_grid_sign(int64_t value) { return (value > 0) - (value < 0); }

/* Positive if c is to the left of the line from a to b, with y up. */
static inline int64_t mn_grid_turn(mn_grid_point a, mn_grid_point b, mn_grid_point c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static inline int32_t mn_grid_floor(int64_t coordinate) {
    return (int32_t)((coordinate - (coordinate & (MN_GRID_UNIT - 1))) / MN_GRID_UNIT);
}

static inline bool mn_grid_same_point(mn_grid_point a, mn_grid_point b) { return a.x == b.x && a.y == b.y; }

/* The lattice point nearest to a position in tiles, which must be within MN_GRID_EXTENT. */
mn_grid_point mn_grid_snap(double x, double y);

/* The point a share of the way from a to b. */
mn_grid_point mn_grid_between(mn_grid_point a, mn_grid_point b, double share);

/* In tiles. */
double mn_grid_distance(mn_grid_point a, mn_grid_point b);

mn_grid_place mn_grid_centre(mn_grid_tile tile);

/* Finds a tile that the point is in or on, solid or open as asked. */
bool mn_grid_touching(const mn_grid *grid, mn_grid_point at, bool solid, mn_grid_tile *tile);

/* The place of a point. One that is inside solid by at most `depth` lattice units is moved to its tile's nearest open
 * face. On false the point is buried, and `place` has the solid tile. */
bool mn_grid_locate(const mn_grid *grid, mn_grid_point at, int64_t depth, mn_grid_place *place);

/* Whether a lattice corner has exactly one solid tile around it; if so `place` has the open tile opposite. */
bool mn_grid_corner(const mn_grid *grid, mn_grid_point at, mn_grid_place *place);

/* Goes straight from `from` toward `to`, along faces and past corners but not between two solids that touch. Returns
 * whether it got there; `stop` is the last place reached. */
bool mn_grid_cast(const mn_grid *grid, mn_grid_place from, mn_grid_point to, mn_grid_place *stop);

/* Whether a rope can lie straight between two places. */
bool mn_grid_clear(const mn_grid *grid, mn_grid_place from, mn_grid_place to);

#endif
