/* Reads a stat sheet from a content file or a Starbound ".functions" file. */
#include "base/text.h"
#include "content/content.h"
#include "content/writer.h"
#include "curve/stats.h"

static bool stats_read_change(mn_load *load, const mn_json *change, const char *key, const mien_curve **curve) {
    const mn_json *value = mn_json_get(change, key);
    if (value) *curve = mn_curve_read(load, value);
    return mn_load_ok(load);
}

static bool stats_read_part(mn_load *load, const mien_stats *stats, const mn_json *value, mn_stat_part *part) {
    part->changes = MN_KEEP(load, mn_json_count(value), mn_stat_change);
    if (!part->changes || !mn_json_keys(load, value, &part->stats)) return false;
    mn_stat_change *change = part->changes;
    MN_JSON_EACH(member, value) {
        if (mn_names_require(load, &stats->stat_names, member->key, "stat", mn_json_key_where(member)) < 0 ||
            !stats_read_change(load, member, "add", &change->add) ||
            !stats_read_change(load, member, "multiply", &change->multiply))
            return false;
        change++;
    }
    return true;
}

/* A missing value is JSON's null, since a null member may be dropped when files are merged. */
static bool stats_keep_value(mn_load *load, const mn_json *value, mn_stat_choice *choice) {
    mn_writer writer = {.allocator = load->desc.allocator};
    if (value)
        mn_write_json(&writer, NULL, value);
    else
        mn_write_null(&writer, NULL);
    if (writer.failed)
        mn_load_fail(load, MIEN_ERROR_MEMORY, mn_in_file(NULL), "a table's value is too large or too deep to keep");
    else
        choice->json = mn_keep_text(load, writer.text);
    mn_writer_release(&writer);
    if (mn_json_is(value, MN_JSON_STRING)) choice->text = mn_keep_text(load, value->as.string);
    return mn_load_ok(load);
}

static bool stats_read_row(mn_load *load, const mn_json *value, mn_stat_row *row) {
    const mn_json *choices = mn_json_get(value, "choices");
    if (choices && mn_json_get(value, "value"))
        return mn_fail(load, value->where, "a row has a \"value\" or \"choices\", not both");
    const uint32_t count = choices ? choices->count : 1;
    *row = (mn_stat_row){mn_json_number(mn_json_require(load, value, "from"), 0), NULL, 0, value->where.line,
                         value->where.column};
    row->choices = MN_KEEP(load, count, mn_stat_choice);
    if (!row->choices || !mn_load_ok(load)) return false;
    double total = 0;
    for (uint32_t i = 0; i < count; i++) {
        const mn_json *source = choices ? &choices->items[i] : value;
        const double weight = choices ? mn_field_number(source, "weight") : 1;
        if (weight <= 0) continue;
        total += weight;
        row->choices[row->count].weight_so_far = total;
        if (!stats_keep_value(load, mn_json_get(source, "value"), &row->choices[row->count++])) return false;
    }
    return row->count > 0 || mn_fail(load, value->where, "every choice of this row has a weight of 0");
}

static bool stats_row_before(const void *a, const void *b) {
    return ((const mn_stat_row *)a)->from < ((const mn_stat_row *)b)->from;
}

static bool stats_read_table(mn_load *load, const mn_json *value, mn_stat_table *table) {
    table->rows = MN_KEEP(load, mn_json_count(value), mn_stat_row);
    if (!table->rows) return false;
    MN_JSON_EACH(row, value) {
        if (!stats_read_row(load, row, &table->rows[table->count++])) return false;
    }
    mn_sort(table->rows, table->count, sizeof *table->rows, stats_row_before);
    for (const mn_stat_row *row = table->rows + 1; row < table->rows + table->count; row++) {
        if (row->from != row[-1].from) continue;
        return mn_fail(load, ((mn_where){value->where.file, row->line, row->column}),
                       "the table has two rows from level %s", mn_number_text(row->from).text);
    }
    return true;
}

static mien_stats *stats_begin(mn_load *load, const mn_json *values) {
    mien_stats *stats = MN_KEEP(load, 1, mien_stats);
    if (!stats) return NULL;
    stats->curves = MN_KEEP(load, mn_json_count(values), const mien_curve *);
    return stats->curves && mn_json_keys(load, values, &stats->stat_names) ? stats : NULL;
}

mien_stats *mn_stats_read(mn_load *load, const mn_json *section) {
    const mn_json *values = mn_json_get(section, "values");
    const mn_json *parts = mn_json_get(section, "parts");
    const mn_json *tables = mn_json_get(section, "tables");
    mien_stats *stats = stats_begin(load, values);
    if (!stats || !mn_json_keys(load, parts, &stats->part_names) || !mn_json_keys(load, tables, &stats->table_names))
        return NULL;
    stats->parts = MN_KEEP(load, mn_json_count(parts), mn_stat_part);
    stats->tables = MN_KEEP(load, mn_json_count(tables), mn_stat_table);
    for (uint32_t i = 0; i < mn_json_count(values) && mn_load_ok(load); i++)
        stats->curves[i] = mn_curve_read(load, &values->items[i]);
    for (uint32_t i = 0; i < mn_json_count(parts) && mn_load_ok(load); i++)
        stats_read_part(load, stats, &parts->items[i], &stats->parts[i]);
    for (uint32_t i = 0; i < mn_json_count(tables) && mn_load_ok(load); i++)
        stats_read_table(load, &tables->items[i], &stats->tables[i]);
    return mn_load_ok(load) ? stats : NULL;
}

static mien_stats *stats_read_functions(mn_load *load, const char *path, mn_bytes bytes) {
    mn_json *functions = mn_json_parse(load, path, bytes.data, bytes.size, MN_JSON_TYPED);
    if (!functions) return NULL;
    if (functions->kind != MN_JSON_OBJECT) {
        mn_load_fail(load, MIEN_ERROR_CONTENT, functions->where, "a \".functions\" file is an object of named curves");
        return NULL;
    }
    mien_stats *stats = stats_begin(load, functions);
    for (uint32_t i = 0; stats && i < functions->count && mn_load_ok(load); i++)
        stats->curves[i] = mn_curve_read_typed(load, &functions->items[i]);
    return mn_load_ok(load) ? stats : NULL;
}

static mien_stats *stats_read_source(mn_load *load, const char *path, mn_bytes bytes) {
    if (path && mn_text_ends_with(path, ".functions")) {
        const bool read = bytes.data ? mn_file_accept(load, path, MN_FILE_CONTENT, bytes)
                                     : mn_file_read(load, path, MN_FILE_CONTENT, mn_in_file(path), &bytes);
        return read ? stats_read_functions(load, path, bytes) : NULL;
    }
    const mn_json *content =
        bytes.data ? mn_content_parse(load, path, bytes) : mn_content_read(load, path, mn_in_file(path));
    const mn_json *section = content ? mn_json_require(load, content, "stats") : NULL;
    return section ? mn_stats_read(load, section) : NULL;
}

/* Reads the file if there are no bytes. */
static mien_result stats_load(mn_bytes bytes, const char *path, const mien_load_desc *desc, mien_stats **stats,
                              mien_error *error) {
    if (stats) *stats = NULL;
    if (!stats || !(bytes.data || path))
        return mn_error(error, MIEN_ERROR_ARGUMENT, "a stat sheet needs a source and somewhere to go");
    mn_load load;
    if (mn_load_begin(&load, desc)) *stats = stats_read_source(&load, path, bytes);
    return mn_load_end(&load, *stats ? &(*stats)->arena : NULL, error);
}

mien_result mien_stats_load(const char *path, const mien_load_desc *desc, mien_stats **stats, mien_error *error) {
    return stats_load((mn_bytes){NULL, 0}, path, desc, stats, error);
}

mien_result mien_stats_load_memory(const void *bytes, size_t size, const char *path, const mien_load_desc *desc,
                                   mien_stats **stats, mien_error *error) {
    return stats_load((mn_bytes){bytes, size}, bytes ? path : NULL, desc, stats, error);
}

void mien_stats_destroy(mien_stats *stats) {
    if (stats) mn_arena_release(&stats->arena);
}
