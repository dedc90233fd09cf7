/* Level curves and stat sheets: a game's numbers as functions of a level. They need no world.
 * Both are immutable once loaded, and may be read from any number of threads. */
#ifndef MIEN_CURVE_H
#define MIEN_CURVE_H

#include "base.h"

typedef struct mien_curve mien_curve;
typedef struct mien_stats mien_stats;

/* ---- Curves ---- */

/* Reads one curve from JSON text, such as ["monotone", "clamp", [1, 20], [50, 500], [100, 3000]], or a number. */
MIEN_API mien_result mien_curve_parse(const char *text, const mien_load_desc *desc, mien_curve **curve,
                                      mien_error *error);
MIEN_API void mien_curve_destroy(mien_curve *curve);

/* 0 for a NULL curve. An x that is not finite counts as the first or last point's, and NaN as the first. */
MIEN_API double mien_curve_at(const mien_curve *curve, double x);

/* The greatest x at which the curve has not yet gone past y: rounded down, the level for that much experience.
 * It stays between the first and last points unless the curve extrapolates.
 * MIEN_ERROR_REFUSED for a curve that is constant, or both rises and falls. */
MIEN_API mien_result mien_curve_inverse(const mien_curve *curve, double y, double *x);

/* ---- Stat sheets ---- */

/* Loads the "stats" section of a content file; or, if the name ends in ".functions", an object of named curves. */
MIEN_API mien_result mien_stats_load(const char *path, const mien_load_desc *desc, mien_stats **stats,
                                     mien_error *error);
/* The same from memory. `path` names it in errors, and is what its own paths are relative to; it may be NULL. */
MIEN_API mien_result mien_stats_load_memory(const void *bytes, size_t size, const char *path,
                                            const mien_load_desc *desc, mien_stats **stats, mien_error *error);
MIEN_API void mien_stats_destroy(mien_stats *stats);

/* A stat's own curve, which the sheet owns. NULL if there is none. */
MIEN_API const mien_curve *mien_stats_curve(const mien_stats *stats, mien_name stat);

/* A stat at a level: its own value plus what the parts add, times what they multiply it by. A part that is listed
 * twice counts twice. `parts` may be NULL if `part_count` is 0. */
MIEN_API mien_result mien_stats_value(const mien_stats *stats, mien_name stat, double level, const mien_name *parts,
                                      uint32_t part_count, double *value);

/* Picks from a level table: the last row that starts at or below the level, or else the first row. `roll` is the
 * host's random number, from 0 to 1, which settles a weighted choice. `json` is set to the value as JSON, and `text`
 * to the value itself if it is a string, or else NULL. The sheet owns both, and either pointer may be NULL. */
MIEN_API mien_result mien_stats_pick(const mien_stats *stats, mien_name table, double level, double roll,
                                     const char **json, const char **text);

#endif
