/* Rays and spheres against a sloping plane or height field. */
#include "base/invariant.h"
#include "base/lanes.h"
#include "collision/ground.h"
#include "collision/nearest.h"

/* These bound the work of one query: the cells searched to each side of a sphere, and along its path. */
enum { FLOOR_MOST_REACH = 16, FLOOR_MOST_STRIDES = 1 << 14 };

/* A cell: its first corner, and how far above that the others are. */
typedef struct floor_cell {
    mien_vec3 corner;
    float rises[2], diagonal; /* Toward +X and +Z; and toward both. */
} floor_cell;

/* One of a cell's two triangles. `side` is 0 for the one toward +X, and 1 for the one toward +Z. */
typedef struct floor_facet {
    const floor_cell *cell;
    mien_vec3 normal;
    float size;
    int side;
} floor_facet;

typedef struct floor_window {
    int32_t first_column, last_column, first_row, last_row;
} floor_window;

/* The lines of heights on the two sides of a cell, along an axis that has `count` of them. */
typedef struct floor_sides {
    ptrdiff_t low, high;
} floor_sides;

MN_ALWAYS_INLINE floor_sides floor_sides_of(const mn_floor *floor, int32_t cell, int32_t count) {
    MN_ASSERT(count > 0);
    if ((uint32_t)cell < (uint32_t)count - 1) return (floor_sides){cell, cell + 1};
    if (!floor->repeat) return cell < 0 ? (floor_sides){0, 0} : (floor_sides){count - 1, count - 1};
    cell %= count;
    if (cell < 0) cell += count;
    return (floor_sides){cell, cell + 1 < count ? cell + 1 : 0};
}

static inline int32_t floor_round_down(float cells) {
    cells = mn_clamp(cells, -1e9f, 1e9f);
    int32_t whole = (int32_t)cells;
    return whole - ((float)whole > cells);
}

MN_ALWAYS_INLINE floor_cell floor_read_cell(const mn_floor *floor, int32_t column, int32_t row) {
    floor_sides columns = floor_sides_of(floor, column, floor->columns), rows = floor_sides_of(floor, row, floor->rows);
    const float *behind = &floor->heights[rows.low * floor->columns];
    const float *ahead = &floor->heights[rows.high * floor->columns];
    float z = floor->origin.z + (float)row * floor->spacing, climb = floor->spacing * floor->rise;
    float first = behind[columns.low];
    return (floor_cell){
        {floor->origin.x + (float)column * floor->spacing, floor->origin.y + z * floor->rise + first, z},
        {behind[columns.high] - first, ahead[columns.low] - first + climb},
        ahead[columns.high] - first + climb};
}

/* The same, where a call costs little. */
static floor_cell floor_cell_at(const mn_floor *floor, int32_t column, int32_t row) {
    return floor_read_cell(floor, column, row);
}

MN_ALWAYS_INLINE floor_cell floor_cell_under(const mn_floor *floor, mien_vec3 point) {
    return floor_read_cell(floor, floor_round_down((point.x - floor->origin.x) / floor->spacing),
                           floor_round_down((point.z - floor->origin.z) / floor->spacing));
}

mien_vec3 mn_floor_corner(const mn_floor *floor, int32_t column, int32_t row) {
    if (floor->heights) return floor_cell_at(floor, column, row).corner;
    float z = floor->origin.z + (float)row * floor->spacing;
    return mn_vec3(floor->origin.x + (float)column * floor->spacing, floor->origin.y + z * floor->rise, z);
}

static inline floor_facet floor_facet_of(const mn_floor *floor, const floor_cell *cell, int side) {
    float rise = side ? cell->rises[1] : cell->rises[0], before = -rise, after = rise - cell->diagonal;
    mien_vec3 up = mn_vec3(side ? after : before, floor->spacing, side ? before : after);
    return (floor_facet){cell, mn_scale(up, 1 / mn_length(up)), floor->spacing, side};
}

static inline floor_facet floor_facet_under(const mn_floor *floor, const floor_cell *cell, mien_vec3 point) {
    return floor_facet_of(floor, cell, point.z - cell->corner.z > point.x - cell->corner.x);
}

/* How far inside the facet a point is as seen from above; negative outside it. Never too large a number. */
static inline float floor_inset(const floor_facet *facet, mien_vec3 point) {
    float x = point.x - facet->cell->corner.x, z = point.z - facet->cell->corner.z;
    float more = facet->side ? z : x, less = facet->side ? x : z;
    return mn_min(mn_min(less, facet->size - more), (more - less) * 0.7f);
}

static inline float floor_above(const floor_facet *facet, mien_vec3 point) {
    return mn_dot(mn_sub(point, facet->cell->corner), facet->normal);
}

/* Where the point does not lie over the facet, the nearest is on one of the edges that it is beyond. */
static mien_vec3 floor_nearest(const void *shape, mien_vec3 point) {
    const floor_facet *facet = shape;
    const floor_cell *cell = facet->cell;
    mien_vec3 best = mn_add_scaled(point, facet->normal, -floor_above(facet, point));
    float x = best.x - cell->corner.x, z = best.z - cell->corner.z, size = facet->size, least = INFINITY;
    float more = facet->side ? z : x, less = facet->side ? x : z;
    const bool beyond[] = {less<0, more> size, less > more};
    mien_vec3 square = mn_vec3(facet->side ? 0 : size, cell->rises[facet->side], facet->side ? size : 0);
    const mien_vec3 corners[] = {{0, 0, 0}, square, {size, cell->diagonal, size}, {0, 0, 0}};
    point = mn_sub(point, cell->corner);
    for (int edge = 0; edge < 3; edge++) {
        if (!beyond[edge]) continue;
        mien_vec3 on_edge = mn_nearest_on_segment(corners[edge], corners[edge + 1], point),
                  away = mn_sub(point, on_edge);
        if (mn_dot(away, away) < least) {
            least = mn_dot(away, away);
            best = mn_add(cell->corner, on_edge);
        }
    }
    return best;
}

static float floor_level(const mn_floor *floor, mien_vec3 point) {
    return point.y - floor->origin.y - point.z * floor->rise;
}

float mn_floor_height(const mn_floor *floor, float x, float z) {
    if (!floor->heights) return floor->origin.y + z * floor->rise;
    floor_cell cell = floor_cell_under(floor, mn_vec3(x, 0, z));
    floor_facet facet = floor_facet_under(floor, &cell, mn_vec3(x, 0, z));
    return cell.corner.y - floor_above(&facet, mn_vec3(x, cell.corner.y, z)) / facet.normal.y;
}

static inline floor_window floor_window_around(const mn_floor *floor, mien_vec3 a, mien_vec3 b, float reach) {
    float scale = 1 / floor->spacing;
    reach = mn_min(reach, FLOOR_MOST_REACH * floor->spacing);
    floor_window window = {floor_round_down((mn_min(a.x, b.x) - reach - floor->origin.x) * scale),
                           floor_round_down((mn_max(a.x, b.x) + reach - floor->origin.x) * scale),
                           floor_round_down((mn_min(a.z, b.z) - reach - floor->origin.z) * scale),
                           floor_round_down((mn_max(a.z, b.z) + reach - floor->origin.z) * scale)};
    /* Far from the origin, rounding alone can span many cells. */
    const int32_t most = 2 * FLOOR_MOST_REACH + 2;
    if (window.last_column > window.first_column + most) window.last_column = window.first_column + most;
    if (window.last_row > window.first_row + most) window.last_row = window.first_row + most;
    return window;
}

#define FLOOR_EACH_CELL(window) \
    for (int32_t row = (window).first_row; row <= (window).last_row; row++) \
        for (int32_t column = (window).first_column; column <= (window).last_column; column++)

/* The hit of a query that starts under a plane, or within `radius` of it. */
static bool floor_start_inside(mien_vec3 from, mien_vec3 normal, float above, float radius, mien_hit *hit) {
    mien_vec3 way = radius > 0 ? normal : mn_vec3(0, 1 / normal.y, 0);
    *hit = (mien_hit){mn_add_scaled(from, way, -above), normal, 0};
    return true;
}

/* A sphere first touches the floor no further to the side than its radius times the sine of the steepest slope. */
static bool floor_overlap(const mn_floor *floor, const floor_facet *under, mien_vec3 center, float radius,
                          mien_hit *hit) {
    float above = floor_above(under, center), least = radius;
    if (above <= 0) return floor_start_inside(center, under->normal, above, radius, hit);
    bool found = false;
    if (above < radius && floor_inset(under, mn_add_scaled(center, under->normal, -above)) >= 0) {
        found = floor_start_inside(center, under->normal, above, radius, hit);
        least = above;
    }
    float aside = least * floor->steepest_sine;
    if (floor_inset(under, center) >= aside) return found;
    floor_window window = floor_window_around(floor, center, center, aside);
    FLOOR_EACH_CELL(window) {
        floor_cell cell = floor_cell_at(floor, column, row);
        for (int side = 0; side < 2; side++) {
            floor_facet facet = floor_facet_of(floor, &cell, side);
            if (floor_inset(&facet, center) < -aside || floor_above(&facet, center) >= least) continue;
            mien_vec3 point = floor_nearest(&facet, center), away = mn_sub(center, point);
            if (mn_dot(away, away) >= least * least) continue;
            least = mn_length(away);
            *hit = (mien_hit){point, least > 1e-3f * radius ? mn_scale(away, 1 / least) : facet.normal, 0};
            found = true;
        }
    }
    return found;
}

/* `slack` keeps a ray from slipping through the seam between two facets. */
static bool floor_sweep_facet(const floor_facet *facet, mien_vec3 from, mien_vec3 travel, float radius, float slack,
                              mien_hit *hit) {
    float gap = floor_above(facet, from) - radius, closing = -mn_dot(travel, facet->normal);
    if (gap > 0 && !(gap <= closing * hit->fraction)) return false;
    if (gap > 0) {
        float fraction = gap / closing;
        mien_vec3 point = mn_add_scaled(mn_add_scaled(from, travel, fraction), facet->normal, -radius);
        if (floor_inset(facet, point) >= -slack) {
            *hit = (mien_hit){point, facet->normal, fraction};
            return true;
        }
    }
    return radius > 0 && mn_sweep_convex(floor_nearest, facet, from, travel, radius, hit);
}

/* Walks, about a cell at a time, the part of the path that lies between the lowest height and the highest. */
static bool floor_walk(const mn_floor *floor, mien_vec3 from, mien_vec3 to, float radius, float top, mien_hit *hit) {
    mien_vec3 travel = mn_sub(to, from);
    float start = floor_level(floor, from), end = floor_level(floor, to);
    float slack = 1e-4f * floor->spacing + 1e-6f * (fabsf(from.x) + fabsf(from.z) + fabsf(to.x) + fabsf(to.z));
    float first = start > top ? (start - top) / (start - end) : 0;
    float last = end > top ? (top - start) / (end - start) : 1;
    float stride = floor->spacing / mn_max(mn_max(fabsf(travel.x), fabsf(travel.z)), floor->spacing);
    mien_hit best = {.fraction = 1};
    bool found = false;
    for (int32_t i = 0; i < FLOOR_MOST_STRIDES; i++) {
        float behind = first + (float)i * stride, ahead = mn_min(behind + stride, last);
        floor_window window =
            floor_window_around(floor, mn_add_scaled(from, travel, behind), mn_add_scaled(from, travel, ahead),
                                radius * floor->steepest_sine + slack);
        FLOOR_EACH_CELL(window) {
            floor_cell cell = floor_cell_at(floor, column, row);
            for (int side = 0; side < 2; side++) {
                floor_facet facet = floor_facet_of(floor, &cell, side);
                found |= floor_sweep_facet(&facet, from, travel, radius, slack, &best);
            }
        }
        if (ahead >= last || best.fraction <= ahead) break;
    }
    if (found) *hit = best;
    return found;
}

MN_NEVER_INLINE bool floor_sweep_field(const mn_floor *floor, const mien_vec3 *start, const mien_vec3 *end,
                                       float radius, float top, mien_hit *hit) {
    mien_vec3 from = *start, to = *end;
    floor_cell cell = floor_cell_under(floor, from);
    floor_facet under = floor_facet_under(floor, &cell, from);
    /* The floor cannot be nearer than it would be if it climbed at its steepest from the point below. */
    float clear = floor_above(&under, from) / under.normal.y * floor->steepest_cosine - radius;
    if (clear <= 0 && floor_overlap(floor, &under, from, radius, hit)) return true;
    mien_vec3 travel = mn_sub(to, from);
    float squared = mn_dot(travel, travel);
    if (squared == 0 || (clear > 0 && squared < clear * clear)) return false;
    return floor_walk(floor, from, to, radius, top, hit);
}

/* Feet and walkers ask what is straight below, and only one facet can be. */
MN_NEVER_INLINE bool floor_plumb(const mn_floor *floor, const mien_vec3 *from, float bottom, mien_hit *hit) {
    floor_cell cell = floor_cell_under(floor, *from);
    float x = from->x - cell.corner.x, z = from->z - cell.corner.z;
    int side = z > x;
    float rise = side ? cell.rises[1] : cell.rises[0];
    float height = cell.corner.y + (mn_max(x, z) * rise + mn_min(x, z) * (cell.diagonal - rise)) / floor->spacing;
    if (!(height >= bottom)) return false;
    *hit = (mien_hit){{from->x, height, from->z},
                      floor_facet_of(floor, &cell, side).normal,
                      from->y > height ? (from->y - height) / (from->y - bottom) : 0};
    return true;
}

static bool floor_is_plumb(const mien_vec3 *from, const mien_vec3 *to) {
    return from->x == to->x && from->z == to->z && from->y > to->y;
}

bool mn_floor_ray(const mn_floor *floor, const mien_vec3 *from, const mien_vec3 *to, mien_hit *hit) {
    if (floor->heights && floor_is_plumb(from, to)) return floor_plumb(floor, from, to->y, hit);
    return mn_floor_sweep(floor, from, to, 0, hit);
}

bool mn_floor_sweep(const mn_floor *floor, const mien_vec3 *from, const mien_vec3 *to, float radius, mien_hit *hit) {
    float secant = floor->rise == 0 ? 1 : sqrtf(1 + floor->rise * floor->rise);
    float start = floor_level(floor, *from), end = floor_level(floor, *to), top = floor->highest + radius * secant;
    if (!(start <= top || end <= top)) return false;
    if (floor->heights) {
        bool plumb = radius == 0 && floor_is_plumb(from, to);
        return plumb ? floor_plumb(floor, from, to->y, hit) : floor_sweep_field(floor, from, to, radius, top, hit);
    }
    mien_vec3 normal = mn_vec3(0, 1 / secant, -floor->rise / secant);
    if (start <= top) return floor_start_inside(*from, normal, start / secant, radius, hit);
    float fraction = (start - top) / (start - end);
    *hit = (mien_hit){mn_add_scaled(mn_mix(*from, *to, fraction), normal, -radius), normal, fraction};
    return true;
}

void mn_floor_survey(mn_floor *floor) {
    MN_ASSERT(floor->heights && floor->columns > 0 && floor->rows > 0);
    floor->lowest = floor->highest = floor->heights[0];
    floor->steepest_cosine = 1;
    /* From one cell outside, for the field that carries on past its edge. */
    floor_window all = {-1, floor->columns - 1, -1, floor->rows - 1};
    FLOOR_EACH_CELL(all) {
        floor_cell cell = floor_cell_at(floor, column, row);
        for (int side = 0; side < 2; side++)
            floor->steepest_cosine = mn_min(floor_facet_of(floor, &cell, side).normal.y, floor->steepest_cosine);
        if (column < 0 || row < 0) continue;
        floor->lowest = mn_min(floor->lowest, floor->heights[row * floor->columns + column]);
        floor->highest = mn_max(floor->highest, floor->heights[row * floor->columns + column]);
    }
    floor->steepest_sine = sqrtf(1.001f - floor->steepest_cosine * floor->steepest_cosine);
}
