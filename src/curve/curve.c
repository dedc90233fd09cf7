/* A curve's value, and its inverse. */
#include "curve/curve.h"

#include <float.h>
#include <math.h>

/* The point that starts the piece in which x lies, or the nearest piece. */
static const mn_curve_point *curve_piece(const mien_curve *curve, double x) {
    uint32_t low = 0;
    uint32_t high = curve->count - 1;
    while (high - low > 1) {
        const uint32_t middle = low + (high - low) / 2;
        if (curve->points[middle].x <= x)
            low = middle;
        else
            high = middle;
    }
    return &curve->points[low];
}

static double curve_within(const mien_curve *curve, const mn_curve_point *point, double t) {
    if (curve->interpolation == MN_CURVE_HALFSTEP && t >= 0.5)
        return curve->points[(uint32_t)(point - curve->points + 1) % curve->count].y;
    return mn_curve_piece_at(point, t);
}

static double curve_wrapped(const mien_curve *curve, double index) {
    index = fmod(index, curve->count);
    if (index < 0) index += curve->count;
    if (!(index < curve->count)) index = 0;
    return curve_within(curve, &curve->points[(uint32_t)index], index - floor(index));
}

static bool curve_extends(const mien_curve *curve) {
    return curve->bound == MN_CURVE_EXTRAPOLATE && curve->interpolation >= MN_CURVE_LINEAR;
}

double mn_curve_at(const mien_curve *curve, double x) {
    const mn_curve_point *first = curve->points;
    const mn_curve_point *last = first + curve->count - 1;
    if (first == last) return first->y;
    const mn_curve_point *point = curve_piece(curve, x);
    const double t = (x - point->x) / (point[1].x - point->x);
    if (x >= first->x && x < last->x) return curve_within(curve, point, t);

    const mn_curve_point *end = x >= last->x ? last : first;
    if (x == end->x || !(fabs(t) <= DBL_MAX)) return end->y;
    if (curve->bound == MN_CURVE_WRAP) return curve_wrapped(curve, (double)(point - first) + t);
    return curve_extends(curve) ? point->y + t * (point[1].y - point->y) : end->y;
}

double mien_curve_at(const mien_curve *curve, double x) {
    double y = curve ? mn_curve_at(curve, x) : 0;
    return y > DBL_MAX ? DBL_MAX : y < -DBL_MAX ? -DBL_MAX : y;
}

static bool curve_passes(const mien_curve *curve, double x, double y) {
    return curve->rises ? mn_curve_at(curve, x) > y : mn_curve_at(curve, x) < y;
}

/* Where the line through an end piece has the value y; `end` if the curve does not go on there. */
static double curve_solve_beyond(const mien_curve *curve, const mn_curve_point *piece, double y, double end) {
    const double rise = piece[1].y - piece->y;
    return curve_extends(curve) && rise != 0 ? piece->x + (y - piece->y) * (piece[1].x - piece->x) / rise : end;
}

static double curve_solve(const mien_curve *curve, double y) {
    const mn_curve_point *last = &curve->points[curve->count - 1];
    double low = curve->points->x;
    double high = last->x;
    if (curve_passes(curve, low, y)) return curve_solve_beyond(curve, curve->points, y, low);
    if (!curve_passes(curve, high, y)) return curve_solve_beyond(curve, last - 1, y, high);
    for (;;) {
        const double middle = low + (high - low) / 2;
        if (middle <= low || middle >= high) return low;
        if (curve_passes(curve, middle, y))
            high = middle;
        else
            low = middle;
    }
}

mien_result mien_curve_inverse(const mien_curve *curve, double y, double *x) {
    if (!curve || !x || !(fabs(y) <= DBL_MAX)) return MIEN_ERROR_ARGUMENT;
    if (curve->rises == curve->falls) return MIEN_ERROR_REFUSED;
    *x = curve_solve(curve, y);
    /* Rounding must not leave a player who has exactly a level's experience just short of that level. */
    const double level = floor(*x + 0.5);
    if (fabs(level - *x) < 1e-6 && mn_curve_at(curve, level) == y) *x = level;
    return MIEN_OK;
}
