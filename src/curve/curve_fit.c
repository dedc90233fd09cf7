/* Turns points into cubic pieces, and finds where the result rises and falls. */
#include "curve/curve.h"

#include <math.h>

/* A reversal smaller than this share of the values beside it is rounding. */
#define FIT_NOISE 1e-12

static double fit_width(const mn_curve_point *point) { return point[1].x - point->x; }

static double fit_chord(const mn_curve_point *point) { return (point[1].y - point->y) / fit_width(point); }

/* The tangents are per unit of t. */
static void fit_hermite(mn_curve_point *point, double to, double tangent_out, double tangent_in) {
    const double rise = to - point->y;
    point->linear = tangent_out;
    point->square = 3 * rise - 2 * tangent_out - tangent_in;
    point->cube = tangent_out + tangent_in - 2 * rise;
}

/* Uniform Catmull-Rom over the points' indices. */
static void fit_cubic(mien_curve *curve) {
    mn_curve_point *points = curve->points;
    const uint32_t count = curve->count;
    const uint32_t straight = curve->bound == MN_CURVE_WRAP ? 0 : 1;
    for (uint32_t i = straight; i + 2 * straight < count; i++) {
        const double before = points[(i + count - 1) % count].y;
        const double to = points[(i + 1) % count].y;
        const double after = points[(i + 2) % count].y;
        fit_hermite(&points[i], to, (to - before) / 2, (after - points[i].y) / 2);
    }
}

/* Leaves the slopes of the natural spline in `linear`. Thomas's algorithm, with `square` as its scratch. */
static void fit_spline_slopes(mn_curve_point *points, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        const double below = i > 0 ? 1 / fit_width(&points[i - 1]) : 0;
        const double above = i + 1 < count ? 1 / fit_width(&points[i]) : 0;
        double diagonal = 2 * (below + above);
        double side = i + 1 < count ? 3 * above * fit_chord(&points[i]) : 0;
        if (i > 0) {
            diagonal -= below * points[i - 1].square;
            side += below * (3 * fit_chord(&points[i - 1]) - points[i - 1].linear);
        }
        points[i].square = above / diagonal;
        points[i].linear = side / diagonal;
    }
    for (uint32_t i = count - 1; i-- > 0;) points[i].linear -= points[i].square * points[i + 1].linear;
}

static bool fit_same_sign(double a, double b) { return (a > 0 && b > 0) || (a < 0 && b < 0); }

/* The three-point estimate, held to what cannot overshoot. */
static double fit_end_slope(const mn_curve_point *end, const mn_curve_point *inner) {
    const double chord = fit_chord(end);
    const double slope = chord + fit_width(end) * (chord - fit_chord(inner)) / (fit_width(end) + fit_width(inner));
    if (!fit_same_sign(slope, chord)) return 0;
    return fabs(slope) > 3 * fabs(chord) ? 3 * chord : slope;
}

/* PCHIP: each inner slope is a weighted harmonic mean of the chords beside it. */
static void fit_monotone_slopes(mn_curve_point *points, uint32_t count) {
    for (uint32_t i = 1; i + 1 < count; i++) {
        const double before = fit_chord(&points[i - 1]);
        const double after = fit_chord(&points[i]);
        const double weight_before = 2 * fit_width(&points[i]) + fit_width(&points[i - 1]);
        const double weight_after = fit_width(&points[i]) + 2 * fit_width(&points[i - 1]);
        points[i].linear = fit_same_sign(before, after)
                               ? (weight_before + weight_after) / (weight_before / before + weight_after / after)
                               : 0;
    }
    points[0].linear = fit_end_slope(&points[0], &points[1]);
    points[count - 1].linear = fit_end_slope(&points[count - 2], &points[count - 3]);
}

static void fit_pieces(mien_curve *curve) {
    mn_curve_point *points = curve->points;
    for (uint32_t i = 0; i < curve->count; i++) {
        const double rise = points[(i + 1) % curve->count].y - points[i].y;
        points[i].linear = curve->interpolation >= MN_CURVE_LINEAR ? rise : 0;
        points[i].square = points[i].cube = 0;
    }
    if (curve->interpolation == MN_CURVE_CUBIC) fit_cubic(curve);
    if (curve->interpolation < MN_CURVE_SPLINE || curve->count < 3) return;

    if (curve->interpolation == MN_CURVE_SPLINE)
        fit_spline_slopes(points, curve->count);
    else
        fit_monotone_slopes(points, curve->count);
    for (mn_curve_point *point = points; point < points + curve->count - 1; point++)
        fit_hermite(point, point[1].y, point->linear * fit_width(point), point[1].linear * fit_width(point));
}

/* Cuts a piece where its slope is 0. Writes each t, from 0 to 1, and returns how many there are. */
static int fit_cut(const mn_curve_point *point, double cuts[4]) {
    const double discriminant = point->square * point->square - 3 * point->cube * point->linear;
    int count = 0;
    cuts[count++] = 0;
    if (discriminant > 0) {
        const double q = -(point->square + (point->square < 0 ? -1 : 1) * sqrt(discriminant));
        const double a = point->linear / q;
        const double b = point->cube != 0 ? q / (3 * point->cube) : 1;
        const double roots[2] = {a < b ? a : b, a < b ? b : a};
        for (int i = 0; i < 2; i++) {
            if (roots[i] > 0 && roots[i] < 1) cuts[count++] = roots[i];
        }
    }
    cuts[count++] = 1;
    return count;
}

/* `trend` is 1 or -1 if the points only rise or only fall, and else 0. */
static void fit_survey(mien_curve *curve, const mn_curve_point *point, int trend) {
    double cuts[4];
    const int count = fit_cut(point, cuts);
    const double noise = FIT_NOISE * (fabs(point->y) + fabs(point[1].y));
    for (int i = 1; i < count; i++) {
        const double rise = mn_curve_piece_at(point, cuts[i]) - mn_curve_piece_at(point, cuts[i - 1]);
        curve->rises |= rise > noise;
        curve->falls |= rise < -noise;
        if (rise * trend >= -noise) continue;
        const double from = point->x + cuts[i - 1] * fit_width(point);
        if (!curve->dips) curve->dip_from = curve->dip_to = from;
        if (curve->dip_to == from) curve->dip_to = i + 1 == count ? point[1].x : point->x + cuts[i] * fit_width(point);
        curve->dips = true;
    }
}

void mn_curve_fit(mien_curve *curve) {
    fit_pieces(curve);
    const mn_curve_point *last = &curve->points[curve->count - 1];
    curve->rises = curve->falls = curve->dips = false;
    for (const mn_curve_point *point = curve->points; point < last; point++) {
        curve->rises |= point[1].y > point->y;
        curve->falls |= point[1].y < point->y;
    }
    const int trend = curve->rises - curve->falls;
    for (const mn_curve_point *point = curve->points; point < last; point++) fit_survey(curve, point, trend);
}
