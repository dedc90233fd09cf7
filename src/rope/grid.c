#include "rope/grid.h"

#include <math.h>

static int64_t nearest_integer(double value) { return (int64_t)(value < 0 ? value - 0.5 : value + 0.5); }

mn_grid_point mn_grid_snap(double x, double y) {
    return (mn_grid_point){nearest_integer(x * MN_GRID_UNIT), nearest_integer(y * MN_GRID_UNIT)};
}

mn_grid_point mn_grid_between(mn_grid_point a, mn_grid_point b, double share) {
    return (mn_grid_point){a.x + nearest_integer((double)(b.x - a.x) * share),
                           a.y + nearest_integer((double)(b.y - a.y) * share)};
}

double mn_grid_distance(mn_grid_point a, mn_grid_point b) {
    double x = (double)(b.x - a.x);
    double y = (double)(b.y - a.y);
    return sqrt(x * x + y * y) / MN_GRID_UNIT;
}

mn_grid_place mn_grid_centre(mn_grid_tile tile) {
    const int64_t half = MN_GRID_UNIT / 2;
    return (mn_grid_place){{tile.x * MN_GRID_UNIT + half, tile.y * MN_GRID_UNIT + half}, tile};
}

bool mn_grid_touching(const mn_grid *grid, mn_grid_point at, bool solid, mn_grid_tile *tile) {
    for (int32_t y = mn_grid_floor(at.y); y >= mn_grid_floor(at.y - 1); y--) {
        for (int32_t x = mn_grid_floor(at.x); x >= mn_grid_floor(at.x - 1); x--) {
            if (mn_grid_solid(grid, x, y) == solid) {
                *tile = (mn_grid_tile){x, y};
                return true;
            }
        }
    }
    return false;
}

static int64_t clamp_to_tile(int64_t coordinate, int32_t tile) {
    int64_t low = tile * MN_GRID_UNIT;
    return coordinate < low ? low : coordinate > low + MN_GRID_UNIT ? low + MN_GRID_UNIT : coordinate;
}

static mn_grid_place nearest_in_tile(mn_grid_point at, mn_grid_tile tile) {
    return (mn_grid_place){{clamp_to_tile(at.x, tile.x), clamp_to_tile(at.y, tile.y)}, tile};
}

bool mn_grid_locate(const mn_grid *grid, mn_grid_point at, int64_t depth, mn_grid_place *place) {
    const mn_grid_tile inside = {mn_grid_floor(at.x), mn_grid_floor(at.y)};
    *place = (mn_grid_place){at, inside};
    if (mn_grid_touching(grid, at, false, &place->tile)) return true;

    bool found = false;
    double best = (double)depth / MN_GRID_UNIT;
    for (int around = 0; around < 9; around++) {
        mn_grid_place near = nearest_in_tile(at, (mn_grid_tile){inside.x + around % 3 - 1, inside.y + around / 3 - 1});
        double distance = mn_grid_distance(at, near.at);
        if (distance > best || mn_grid_solid(grid, near.tile.x, near.tile.y)) continue;
        *place = near;
        best = distance;
        found = true;
    }
    return found;
}

bool mn_grid_corner(const mn_grid *grid, mn_grid_point at, mn_grid_place *place) {
    if (((at.x | at.y) & (MN_GRID_UNIT - 1)) != 0) return false;
    const int32_t x = mn_grid_floor(at.x);
    const int32_t y = mn_grid_floor(at.y);
    int solids = 0;
    mn_grid_tile opposite = {x, y};
    for (int around = 0; around < 4 && solids < 2; around++) {
        if (!mn_grid_solid(grid, x - around % 2, y - around / 2)) continue;
        solids++;
        opposite = (mn_grid_tile){x - 1 + around % 2, y - 1 + around / 2};
    }
    if (solids == 1) *place = (mn_grid_place){at, opposite};
    return solids == 1;
}

/* Which way along one axis a coordinate lies from a tile; 0 if it is in or on it. */
static int way_out(int64_t coordinate, int32_t tile) {
    return mn_grid_sign(coordinate - clamp_to_tile(coordinate, tile));
}

static int64_t grid_face(int32_t tile, int way) { return (tile + (way > 0)) * MN_GRID_UNIT; }

/* A line that runs along a grid line belongs to the tiles on both sides of it. Gives the step to the other side. */
static int other_side(int64_t from, int64_t to, int32_t tile) {
    if (from != to) return 0;
    return from == grid_face(tile, 1) ? 1 : from == grid_face(tile, -1) ? -1 : 0;
}

static bool grid_advance(const mn_grid *grid, mn_grid_point from, mn_grid_point to, mn_grid_tile *tile, int x, int y) {
    if (x && y) {
        if (mn_grid_solid(grid, tile->x + x, tile->y) && mn_grid_solid(grid, tile->x, tile->y + y)) return false;
    } else if (mn_grid_solid(grid, tile->x + x, tile->y + y)) {
        int aside_x = x ? 0 : other_side(from.x, to.x, tile->x);
        int aside_y = y ? 0 : other_side(from.y, to.y, tile->y);
        if (!(aside_x || aside_y) || mn_grid_solid(grid, tile->x + aside_x, tile->y + aside_y)) return false;
        x += aside_x;
        y += aside_y;
    }
    if (x && y && mn_grid_solid(grid, tile->x + x, tile->y + y)) return false;
    tile->x += x;
    tile->y += y;
    return true;
}

/* Where the line leaves a tile. The coordinate across the face is exact, so the point touches the tile beyond. */
static mn_grid_place exit_place(mn_grid_point from, mn_grid_point to, mn_grid_tile tile, int x, int y) {
    double share = x ? (double)(grid_face(tile.x, x) - from.x) / (double)(to.x - from.x)
                     : (double)(grid_face(tile.y, y) - from.y) / (double)(to.y - from.y);
    mn_grid_point at = mn_grid_between(from, to, share);
    if (x) at.x = grid_face(tile.x, x);
    if (y) at.y = grid_face(tile.y, y);
    return nearest_in_tile(at, tile);
}

bool mn_grid_cast(const mn_grid *grid, mn_grid_place from, mn_grid_point to, mn_grid_place *stop) {
    mn_grid_tile tile = from.tile;
    for (;;) {
        int x = way_out(to.x, tile.x);
        int y = way_out(to.y, tile.y);
        if (!x && !y) break;
        if (x && y) {
            int side =
                x * y *
                mn_grid_sign(mn_grid_turn(from.at, to, (mn_grid_point){grid_face(tile.x, x), grid_face(tile.y, y)}));
            if (side > 0) y = 0;
            if (side < 0) x = 0;
        }
        if (!grid_advance(grid, from.at, to, &tile, x, y)) {
            *stop = exit_place(from.at, to, tile, x, y);
            return false;
        }
    }
    *stop = (mn_grid_place){to, tile};
    return true;
}

bool mn_grid_clear(const mn_grid *grid, mn_grid_place from, mn_grid_place to) {
    mn_grid_place stop;
    if (!mn_grid_cast(grid, from, to.at, &stop)) return false;
    bool diagonal = stop.tile.x != to.tile.x && stop.tile.y != to.tile.y;
    return !diagonal || !mn_grid_solid(grid, stop.tile.x, to.tile.y) || !mn_grid_solid(grid, to.tile.x, stop.tile.y);
}
