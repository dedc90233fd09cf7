#include "content/format.h"
#include "curve/curve.h"

const char *const mn_curve_interpolations[] = {"step", "halfstep", "linear", "cubic", "spline", "monotone", NULL};
const char *const mn_curve_bounds[] = {"clamp", "extrapolate", "wrap", NULL};

#define CURVE_NUMBER MN_NUMBER(NULL, NULL, -1e30, 1e30)
#define CURVE_KEYWORD(d, list) \
    { .doc = (d), .kind = MN_FORMAT_KEYWORD, .keywords = (list) }

const mn_format mn_format_curve = MN_EITHER(
    NULL, "A constant, or [interpolation, bound, [x, y], ...].", CURVE_NUMBER,
    MN_TUPLE(NULL, NULL, 3, MN_MANY,
             CURVE_KEYWORD("Between the points. \"monotone\" is smooth and never overshoots.", mn_curve_interpolations),
             CURVE_KEYWORD("Beyond the first and last points.", mn_curve_bounds),
             MN_LIST(NULL, "A point, as [x, y].", 2, 2, CURVE_NUMBER)));
