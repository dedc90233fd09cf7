/* Rays and spheres against a sloping plane or height field. */
#include "physics/ground.h"
#include "physics/nearest.h"

/* These bound the work of one query: the cells searched to each side of a sphere, and along its path. */
enum { FLOOR_MOST_REACH = 16, FLOOR_MOST_STRIDES = 1 << 14 };

/* A triangle: corners[0] and [1] are the ends of its cell's diagonal, and [2] has the right angle. */
typedef struct floor_facet {
    mien_vec3 corners[3];
    mien_vec3 normal;
} floor_facet;

typedef struct floor_window {
    int32_t first_column, last_column, first_row, last_row;
} floor_window;

static int32_t floor_index(const mn_floor *floor, int32_t index, int32_t count) {
    if ((uint32_t)index < (uint32_t)count) return index;
    if (floor->repeat) return (index % count + count) % count;
    return index < 0 ? 0 : count - 1;
}

static inline int32_t floor_cell(float offset, float spacing) {
    float cells = mn_clamp(offset / spacing, -1e9f, 1e9f);
    int32_t whole = (int32_t)cells;
    return whole - ((float)whole > cells);
}

static inline mien_vec3 floor_corner(const mn_floor *floor, int32_t column, int32_t row) {
    float z = floor->origin.z + (float)row * floor->spacing;
    float y = floor->origin.y + z * floor->rise;
    if (floor->heights)
        y += floor->heights[floor_index(floor, row, floor->rows) * floor->columns +
                            floor_index(floor, column, floor->columns)];
    return mn_vec3(floor->origin.x + (float)column * floor->spacing, y, z);
}

mien_vec3 mn_floor_corner(const mn_floor *floor, int32_t column, int32_t row) {
    return floor_corner(floor, column, row);
}

/* `side` is 0 for the triangle toward +X, and 1 for the one toward +Z. */
static inline floor_facet floor_facet_of(const mn_floor *floor, int32_t column, int32_t row, int32_t side) {
    mien_vec3 first = floor_corner(floor, column, row), last = floor_corner(floor, column + 1, row + 1);
    mien_vec3 square = floor_corner(floor, column + 1 - side, row + side);
    float before = first.y - square.y, after = square.y - last.y;
    mien_vec3 up = mn_vec3(side ? after : before, floor->spacing, side ? before : after);
    return (floor_facet){{first, last, square}, mn_scale(up, 1 / mn_length(up))};
}

static inline floor_facet floor_facet_under(const mn_floor *floor, mien_vec3 point) {
    float x = point.x - floor->origin.x, z = point.z - floor->origin.z;
    int32_t column = floor_cell(x, floor->spacing), row = floor_cell(z, floor->spacing);
    return floor_facet_of(floor, column, row, z - (float)row * floor->spacing > x - (float)column * floor->spacing);
}

/* How far inside the facet a point is as seen from above, at least; negative outside it. */
static inline float floor_inset(const floor_facet *facet, mien_vec3 point) {
    const mien_vec3 *corner = facet->corners;
    float x = point.x - corner[0].x, z = point.z - corner[0].z, size = corner[1].x - corner[0].x;
    bool toward_x = corner[2].x > corner[0].x;
    float more = toward_x ? x : z, less = toward_x ? z : x;
    return mn_min(mn_min(less, size - more), (more - less) * 0.7f);
}

static inline float floor_above(const floor_facet *facet, mien_vec3 point) {
    return mn_dot(mn_sub(point, facet->corners[0]), facet->normal);
}

static mien_vec3 floor_nearest(const void *shape, mien_vec3 point) {
    const floor_facet *facet = shape;
    mien_vec3 best = mn_add_scaled(point, facet->normal, -floor_above(facet, point));
    if (floor_inset(facet, best) >= 0) return best;
    float least = INFINITY;
    for (int edge = 0; edge < 3; edge++) {
        mien_vec3 on_edge = mn_nearest_on_segment(facet->corners[edge], facet->corners[(edge + 1) % 3], point);
        mien_vec3 away = mn_sub(point, on_edge);
        if (mn_dot(away, away) < least) {
            least = mn_dot(away, away);
            best = on_edge;
        }
    }
    return best;
}

static float floor_level(const mn_floor *floor, mien_vec3 point) {
    return point.y - floor->origin.y - point.z * floor->rise;
}

float mn_floor_height(const mn_floor *floor, float x, float z) {
    if (!floor->heights) return floor->origin.y + z * floor->rise;
    floor_facet facet = floor_facet_under(floor, mn_vec3(x, 0, z));
    return facet.corners[0].y - floor_above(&facet, mn_vec3(x, facet.corners[0].y, z)) / facet.normal.y;
}

static inline floor_window floor_window_around(const mn_floor *floor, mien_vec3 a, mien_vec3 b, float reach) {
    reach = mn_min(reach, FLOOR_MOST_REACH * floor->spacing);
    floor_window window = {floor_cell(mn_min(a.x, b.x) - reach - floor->origin.x, floor->spacing),
                           floor_cell(mn_max(a.x, b.x) + reach - floor->origin.x, floor->spacing),
                           floor_cell(mn_min(a.z, b.z) - reach - floor->origin.z, floor->spacing),
                           floor_cell(mn_max(a.z, b.z) + reach - floor->origin.z, floor->spacing)};
    /* Far from the origin, rounding alone can span many cells. */
    const int32_t most = 2 * FLOOR_MOST_REACH + 2;
    if (window.last_column > window.first_column + most) window.last_column = window.first_column + most;
    if (window.last_row > window.first_row + most) window.last_row = window.first_row + most;
    return window;
}

#define FLOOR_EACH_FACET(window) \
    for (int32_t row = (window).first_row; row <= (window).last_row; row++) \
        for (int32_t column = (window).first_column; column <= (window).last_column; column++) \
            for (int32_t side = 0; side < 2; side++)

/* The hit of a query that starts under a plane, or within `radius` of it. */
static bool floor_start_inside(mien_vec3 from, mien_vec3 normal, float above, float radius, mien_hit *hit) {
    mien_vec3 way = radius > 0 ? normal : mn_vec3(0, 1 / normal.y, 0);
    *hit = (mien_hit){mn_add_scaled(from, way, -above), normal, 0};
    return true;
}

static bool floor_overlap(const mn_floor *floor, mien_vec3 center, float radius, mien_hit *hit) {
    floor_facet under = floor_facet_under(floor, center);
    float above = floor_above(&under, center);
    if (above <= 0) return floor_start_inside(center, under.normal, above, radius, hit);
    float least = radius;
    bool found = false;
    if (above < radius && floor_inset(&under, mn_add_scaled(center, under.normal, -above)) >= 0) {
        found = floor_start_inside(center, under.normal, above, radius, hit);
        least = above;
    }
    if (floor_inset(&under, center) >= least) return found;
    floor_window window = floor_window_around(floor, center, center, least);
    FLOOR_EACH_FACET(window) {
        floor_facet facet = floor_facet_of(floor, column, row, side);
        if (floor_above(&facet, center) >= least) continue;
        mien_vec3 point = floor_nearest(&facet, center), away = mn_sub(center, point);
        if (mn_dot(away, away) >= least * least) continue;
        least = mn_length(away);
        *hit = (mien_hit){point, least > 1e-3f * radius ? mn_scale(away, 1 / least) : facet.normal, 0};
        found = true;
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
        floor_window window = floor_window_around(floor, mn_add_scaled(from, travel, behind),
                                                  mn_add_scaled(from, travel, ahead), radius + slack);
        FLOOR_EACH_FACET(window) {
            floor_facet facet = floor_facet_of(floor, column, row, side);
            found |= floor_sweep_facet(&facet, from, travel, radius, slack, &best);
        }
        if (ahead >= last || best.fraction <= ahead) break;
    }
    if (found) *hit = best;
    return found;
}

bool mn_floor_sweep(const mn_floor *floor, mien_vec3 from, mien_vec3 to, float radius, mien_hit *hit) {
    float secant = sqrtf(1 + floor->rise * floor->rise);
    float start = floor_level(floor, from), end = floor_level(floor, to), top = floor->highest + radius * secant;
    if (!(start <= top || end <= top)) return false;
    if (floor->heights)
        return (start <= top && floor_overlap(floor, from, radius, hit)) ||
               floor_walk(floor, from, to, radius, top, hit);
    mien_vec3 normal = mn_vec3(0, 1 / secant, -floor->rise / secant);
    if (start <= top) return floor_start_inside(from, normal, start / secant, radius, hit);
    float fraction = (start - top) / (start - end);
    *hit = (mien_hit){mn_add_scaled(mn_mix(from, to, fraction), normal, -radius), normal, fraction};
    return true;
}
