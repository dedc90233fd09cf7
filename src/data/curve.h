/* Level curves, as the rest of the library uses them. */
#ifndef MN_DATA_CURVE_H
#define MN_DATA_CURVE_H

#include "data/json.h"

typedef struct mien_curve mien_curve;

/* From a value normalised by mn_format_curve, into kept memory. Warns of a dip. NULL on failure. */
const mien_curve *mn_curve_read(mn_load *load, const mn_json *value);
double mn_curve_at(const mien_curve *curve, double x);

#endif
