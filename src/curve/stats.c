/* Questions to a stat sheet. */
#include "curve/stats.h"

#include <math.h>

const mien_curve *mien_stats_curve(const mien_stats *stats, mien_name stat) {
    const int32_t index = stats ? mn_names_find(&stats->stat_names, stat) : -1;
    return index < 0 ? NULL : stats->curves[index];
}

mien_result mien_stats_value(const mien_stats *stats, mien_name stat, double level, const mien_name *parts,
                             uint32_t part_count, double *value) {
    if (!stats || !value || (part_count && !parts) || !isfinite(level)) return MIEN_ERROR_ARGUMENT;
    const mien_curve *curve = mien_stats_curve(stats, stat);
    if (!curve) return MIEN_ERROR_NOT_FOUND;
    double sum = mn_curve_at(curve, level);
    double factor = 1;
    for (uint32_t i = 0; i < part_count; i++) {
        const int32_t part = mn_names_find(&stats->part_names, parts[i]);
        if (part < 0) return MIEN_ERROR_NOT_FOUND;
        const int32_t index = mn_names_find(&stats->parts[part].stats, stat);
        if (index < 0) continue;
        const mn_stat_change *change = &stats->parts[part].changes[index];
        if (change->add) sum += mn_curve_at(change->add, level);
        if (change->multiply) factor *= mn_curve_at(change->multiply, level);
    }
    *value = sum * factor;
    return MIEN_OK;
}

mien_result mien_stats_pick(const mien_stats *stats, mien_name table, double level, double roll, const char **json,
                            const char **text) {
    if (!stats || !isfinite(level) || !(roll >= 0 && roll <= 1)) return MIEN_ERROR_ARGUMENT;
    const int32_t index = mn_names_find(&stats->table_names, table);
    if (index < 0) return MIEN_ERROR_NOT_FOUND;
    const mn_stat_table *found = &stats->tables[index];
    const mn_stat_row *row = &found->rows[found->count - 1];
    while (row > found->rows && row->from > level) row--;

    const mn_stat_choice *last = &row->choices[row->count - 1];
    const mn_stat_choice *choice = row->choices;
    while (choice < last && choice->weight_so_far <= roll * last->weight_so_far) choice++;
    if (json) *json = choice->json;
    if (text) *text = choice->text;
    return MIEN_OK;
}
