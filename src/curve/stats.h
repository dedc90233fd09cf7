/* A stat sheet as it is loaded. */
#ifndef MN_CURVE_STATS_H
#define MN_CURVE_STATS_H

#include "content/format.h"
#include "curve/curve.h"

typedef struct mn_stat_change {
    const mien_curve *add, *multiply; /* Either may be NULL. */
} mn_stat_change;

typedef struct mn_stat_part {
    mn_names stats;
    mn_stat_change *changes;
} mn_stat_part;

typedef struct mn_stat_choice {
    const char *json, *text;
    double weight_so_far; /* Its own and that of the choices before it. */
} mn_stat_choice;

typedef struct mn_stat_row {
    double from;
    mn_stat_choice *choices; /* At least one, each with some weight. */
    uint32_t count;
    int32_t line, column;
} mn_stat_row;

typedef struct mn_stat_table {
    mn_stat_row *rows; /* By rising level. */
    uint32_t count;
} mn_stat_table;

struct mien_stats {
    mn_arena arena;
    mn_names stat_names, part_names, table_names;
    const mien_curve **curves;
    mn_stat_part *parts;
    mn_stat_table *tables;
};

/* From a normalised "stats" section, into kept memory. NULL on failure. */
mien_stats *mn_stats_read(mn_load *load, const mn_json *section);

extern const mn_format mn_format_stats;

#endif
