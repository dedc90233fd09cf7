#include "rope/path.h"

#include "base/invariant.h"

#include <string.h>

/* A rope's line can be pulled no further than this many times per vertex of capacity in one call. Sound geometry stays
 * far below it; it bounds the work when a host changes tiles without saying so. */
#define PULLS_PER_VERTEX 64

/* The triangle that a loose vertex gives up, and the chain of corners found in it so far, from `from` to `to`. */
typedef struct path_sweep {
    mn_rope_path chain;
    mn_grid_point from, apex, to;
    int turn; /* The sign of the turn at the apex. */
} path_sweep;

void mn_path_start(mn_rope_path *path, mn_grid_place place) {
    path->vertices[0] = (mn_path_vertex){.place = place};
    path->count = 1;
    path->measured = 0;
    path->overflowed = false;
}

void mn_path_copy(mn_rope_path *to, const mn_rope_path *from) {
    MN_ASSERT(from->count <= to->capacity);
    memcpy(to->vertices, from->vertices, (size_t)from->count * sizeof *from->vertices);
    to->count = from->count;
    to->measured = from->measured;
    to->overflowed = from->overflowed;
}

bool mn_path_splice(mn_rope_path *path, int index, int removed, const mn_path_vertex *vertices, int added) {
    MN_ASSERT(index >= 0 && removed >= 0 && added >= 0 && index + removed <= path->count);
    if (path->count - removed + added > path->capacity) {
        path->overflowed = true;
        return false;
    }
    int after = path->count - index - removed;
    if (after > 0)
        memmove(path->vertices + index + added, path->vertices + index + removed, (size_t)after * sizeof *vertices);
    for (int i = 0; i < added; i++) path->vertices[index + i] = vertices[i];
    path->count += added - removed;
    if (path->measured > index) path->measured = index;
    return true;
}

mn_grid_tile mn_path_vertex_solid_tile(const mn_path_vertex *vertex) {
    mn_grid_tile open = vertex->place.tile;
    return (mn_grid_tile){open.x + (mn_grid_floor(vertex->place.at.x) == open.x ? -1 : 1),
                          open.y + (mn_grid_floor(vertex->place.at.y) == open.y ? -1 : 1)};
}

/* Whether a corner's solid tile is on the `turn` side of a line that passes through the corner. */
static bool solid_is_inside(mn_grid_place corner, mn_grid_point from, mn_grid_point to, int turn) {
    int64_t x = corner.at.x == corner.tile.x * MN_GRID_UNIT ? -1 : 1;
    int64_t y = corner.at.y == corner.tile.y * MN_GRID_UNIT ? -1 : 1;
    return turn * ((to.x - from.x) * y - (to.y - from.y) * x) > 0;
}

static int64_t beyond_chain(const path_sweep *sweep, int edge, mn_grid_point at) {
    const mn_path_vertex *vertices = sweep->chain.vertices;
    return -sweep->turn * mn_grid_turn(vertices[edge].place.at, vertices[edge + 1].place.at, at);
}

/* Grows the chain to take in a lattice point, if that is a corner whose tile reaches into the triangle. */
static void path_consider(path_sweep *sweep, mn_grid_point at) {
    /* A swinging rope's last bend is a corner of every triangle, and is in the chain already. */
    if (at.x == sweep->from.x && at.y == sweep->from.y) return;
    int64_t first_side = sweep->turn * mn_grid_turn(sweep->from, sweep->apex, at);
    int64_t second_side = sweep->turn * mn_grid_turn(sweep->apex, sweep->to, at);
    if (first_side < 0 || second_side < 0 || (first_side == 0 && second_side == 0)) return;

    const int edges = sweep->chain.count - 1;
    int first = 0;
    while (first < edges && beyond_chain(sweep, first, at) <= 0) first++;
    if (first == edges) return;

    mn_path_vertex vertex = {.wraps = 1};
    if (!mn_grid_corner(sweep->chain.grid, at, &vertex.place)) return;
    if (first_side == 0 && !solid_is_inside(vertex.place, sweep->from, sweep->apex, sweep->turn)) return;
    if (second_side == 0 && !solid_is_inside(vertex.place, sweep->apex, sweep->to, sweep->turn)) return;

    int last = first;
    while (last + 1 < edges && beyond_chain(sweep, last + 1, at) >= 0) last++;
    if (first > 0 && beyond_chain(sweep, first - 1, at) == 0) first--;
    mn_path_splice(&sweep->chain, first + 1, last - first, &vertex, 1);
}

static void order_by_row(mn_grid_point *a, mn_grid_point *b) {
    if (a->y <= b->y) return;
    mn_grid_point lower = *b;
    *b = *a;
    *a = lower;
}

static int64_t path_least(int64_t a, int64_t b, int64_t c) { return a < b ? (a < c ? a : c) : (b < c ? b : c); }

static int64_t path_spread(int64_t a, int64_t b, int64_t c) { return -path_least(-a, -b, -c) - path_least(a, b, c); }

static double path_slope(mn_grid_point a, mn_grid_point b) {
    return a.y == b.y ? 0 : (double)(b.x - a.x) / (double)(b.y - a.y);
}

/* Visits the lattice points of the triangle, a row at a time across its narrower way. The spans are found in doubles
 * and err outward; `consider` is exact. A swinging rope's triangle is so thin that most rows hold no point, and so
 * cost no question to the host. */
static void path_scan(path_sweep *sweep) {
    mn_grid_point p[3] = {sweep->from, sweep->apex, sweep->to};
    const bool transposed = path_spread(p[0].x, p[1].x, p[2].x) < path_spread(p[0].y, p[1].y, p[2].y);
    for (int i = 0; transposed && i < 3; i++) p[i] = (mn_grid_point){p[i].y, p[i].x};
    order_by_row(&p[0], &p[1]);
    order_by_row(&p[1], &p[2]);
    order_by_row(&p[0], &p[1]);

    const int64_t left = (mn_grid_floor(path_least(p[0].x, p[1].x, p[2].x)) - 1) * MN_GRID_UNIT;
    const double long_slope = path_slope(p[0], p[2]);
    int64_t row = (mn_grid_floor(p[0].y - 1) + 1) * MN_GRID_UNIT;
    for (int half = 0; half < 2; half++) {
        const double short_slope = path_slope(p[half], p[half + 1]);
        for (; row < p[half + 1].y + half; row += MN_GRID_UNIT) {
            double a = (double)(p[0].x - left) + (double)(row - p[0].y) * long_slope;
            double b = (double)(p[half].x - left) + (double)(row - p[half].y) * short_slope;
            int64_t column = (int64_t)(a < b ? b + 1 : a + 1) & -MN_GRID_UNIT;
            for (int64_t low = (int64_t)(a < b ? a : b) - 1; column >= low; column -= MN_GRID_UNIT)
                path_consider(sweep,
                              transposed ? (mn_grid_point){row, left + column} : (mn_grid_point){left + column, row});
        }
    }
}

/* Pulls one inner vertex. Returns how many vertices now stand in its place, or -1 if it holds. */
static int path_pull(mn_rope_path *path, int index) {
    MN_ASSERT(index > 0 && index < path->count - 1);
    mn_path_vertex *vertex = &path->vertices[index];
    if (vertex->slide > 0) return -1;
    const mn_grid_point from = vertex[-1].place.at;
    const mn_grid_point apex = vertex->place.at;
    const mn_grid_point to = vertex[1].place.at;
    const int turn = mn_grid_sign(mn_grid_turn(from, apex, to));
    if (turn == 0) {
        mn_path_splice(path, index, 1, NULL, 0);
        return 0;
    }
    if (!vertex->wraps) vertex->wraps = mn_grid_corner(path->grid, apex, &vertex->place);
    if (vertex->wraps && solid_is_inside(vertex->place, from, apex, turn) &&
        solid_is_inside(vertex->place, apex, to, turn))
        return -1;

    path_sweep sweep = {
        {.grid = path->grid, .vertices = path->hull, .count = 2, .capacity = path->capacity}, from, apex, to, turn};
    path->hull[0] = vertex[-1];
    path->hull[1] = vertex[1];
    path_scan(&sweep);
    path->overflowed |= sweep.chain.overflowed;
    mn_path_splice(path, index, 1, path->hull + 1, sweep.chain.count - 2);
    return sweep.chain.count - 2;
}

void mn_path_tighten(mn_rope_path *path, int first, int last) {
    int budget = PULLS_PER_VERTEX * path->capacity;
    for (int index = first < 1 ? 1 : first; index <= last && index < path->count - 1 && !path->overflowed;) {
        int added = path_pull(path, index);
        if (added < 0) {
            index++;
            continue;
        }
        last = (last > index ? last - 1 : index) + added;
        if (index > 1) index--;
        if (--budget == 0) path->overflowed = true;
    }
}

void mn_path_extend(mn_rope_path *path, mn_grid_place to) {
    const mn_path_vertex vertex = {.place = to};
    if (mn_path_splice(path, path->count, 0, &vertex, 1)) mn_path_tighten(path, path->count - 2, path->count - 2);
}

void mn_path_carry(mn_rope_path *path, int index, mn_grid_place to) {
    MN_ASSERT(index >= 0 && index < path->count);
    if (index == path->count - 1) {
        mn_path_extend(path, to);
        return;
    }
    /* The rope is paid out along the way that the vertex went, from where it was and back, and then pulled tight. */
    const mn_path_vertex was = {.place = path->vertices[index].place};
    const mn_path_vertex trail[3] = {was, {.place = to, .slide = path->vertices[index].slide}, was};
    const int skipped = index == 0;
    if (mn_path_splice(path, index, 1, trail + skipped, 3 - skipped)) mn_path_tighten(path, index, index + 2 - skipped);
}

double mn_path_length(mn_rope_path *path) {
    MN_ASSERT(path->count > 0 && path->measured <= path->count);
    mn_path_vertex *vertices = path->vertices;
    for (int i = path->measured; i < path->count; i++)
        vertices[i].along =
            i ? vertices[i - 1].along + mn_grid_distance(vertices[i - 1].place.at, vertices[i].place.at) : 0;
    path->measured = path->count;
    return vertices[path->count - 1].along;
}
