/* Level curves, as the rest of the library uses them. */
#ifndef MN_CURVE_CURVE_H
#define MN_CURVE_CURVE_H

#include <math.h>

#include "content/format.h"
#include "mien/curve.h"

typedef enum mn_interpolation {
    MN_CURVE_STEP,
    MN_CURVE_HALFSTEP,
    MN_CURVE_LINEAR,
    MN_CURVE_CUBIC,
    MN_CURVE_SPLINE,
    MN_CURVE_MONOTONE,
    MN_CURVE_INTERPOLATIONS
} mn_interpolation;

typedef enum mn_curve_bound { MN_CURVE_CLAMP, MN_CURVE_EXTRAPOLATE, MN_CURVE_WRAP } mn_curve_bound;

/* The keywords of those two, in their order, ended by NULL. */
extern const char *const mn_curve_interpolations[];
extern const char *const mn_curve_bounds[];

/* A point and the piece that follows it: y + t (linear + t (square + t cube)), as t goes from 0 to 1. */
typedef struct mn_curve_point {
    double x, y;
    double linear, square, cube;
} mn_curve_point;

struct mien_curve {
    mn_curve_point *points; /* By rising x. */
    uint32_t count;
    mn_interpolation interpolation;
    mn_curve_bound bound;
    bool rises, falls; /* Anywhere between the first point and the last. */
    bool dips;         /* It reverses although its points never do, first between these two. */
    double dip_from, dip_to;
};

/* From a value normalised by mn_format_curve, into kept memory. Warns of a dip. NULL on failure. */
const mien_curve *mn_curve_read(mn_load *load, const mn_json *value);
/* The same from a value as it was typed, which it normalises. */
const mien_curve *mn_curve_read_typed(mn_load *load, mn_json *value);
double mn_curve_at(const mien_curve *curve, double x);

/* The float nearest 0.7 is below it, and would miss a step there; so the step kinds take x to six decimals. */
static inline float mn_curve_at_float(const mien_curve *curve, float x) {
    bool jumps = curve->interpolation < MN_CURVE_LINEAR;
    return (float)mn_curve_at(curve, jumps ? floor((double)x * 1e6 + 0.5) / 1e6 : (double)x);
}

/* Works out the rest of a curve from its points' x and y, its interpolation and its bound. */
void mn_curve_fit(mien_curve *curve);

static inline bool mn_curve_can_wrap(mn_interpolation interpolation) { return interpolation <= MN_CURVE_CUBIC; }

static inline double mn_curve_piece_at(const mn_curve_point *point, double t) {
    return point->y + t * (point->linear + t * (point->square + t * point->cube));
}

/* A curve in content. */
extern const mn_format mn_format_curve;
#define MN_CURVE(k, d) MN_USE(k, d, mn_format_curve)

#endif
