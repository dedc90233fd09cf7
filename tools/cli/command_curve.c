#include <string.h>

#include "cli/cli.h"
#include "cli/plot.h"
#include "common/host.h"
#include "content/file.h"
#include "curve/curve.h"
#include "curve/stats.h"

/* One curve, or those of a sheet. */
typedef struct curve_set {
    const mien_curve *const *curves;
    const char *const *names;
    uint32_t count;
    const mien_curve *lone;
    mien_stats *stats;
} curve_set;

static bool is_json(const char *operand) {
    double number;
    return operand[strspn(operand, " \t\r\n")] == '[' || cli_parse_number(operand, &number);
}

static bool read_sheet(mn_load *load, const char *path, const char *name, curve_set *set) {
    if (mien_stats_load(path, &load->desc, &set->stats, &load->error) != MIEN_OK) return false;
    const mn_names *names = &set->stats->stat_names;
    const int32_t first = name ? mn_names_require(load, names, name, "curve", mn_in_file(path)) : 0;
    if (first < 0) return false;
    set->count = name ? 1 : names->count;
    set->curves = set->count ? set->stats->curves + first : NULL;
    set->names = set->count ? names->texts + first : NULL;
    return true;
}

static bool read_curves(mn_load *load, const char *operand, const char *name, curve_set *set) {
    static const char *const lone_name = "curve";
    const char *file = is_json(operand) ? "(argument)" : operand;
    mn_bytes bytes = {(const uint8_t *)operand, strlen(operand)};
    if (file == operand && !mn_file_read(load, file, MN_FILE_CONTENT, mn_in_file(file), &bytes)) return false;
    mn_json *value = mn_json_parse(load, file, bytes.data, bytes.size, MN_JSON_TYPED);
    if (mn_json_is(value, MN_JSON_OBJECT)) return read_sheet(load, file, name, set);
    *set = (curve_set){&set->lone, &lone_name, 1, mn_curve_read_typed(load, value), NULL};
    return set->lone != NULL;
}

static bool nth_number(const cli_call *call, const char *option, int nth, double *number) {
    const char *text = cli_nth(call, option, nth);
    return text && cli_parse_number(text, number);
}

static int check_numbers(const cli_call *call, const char *option) {
    double number;
    int nth = 0;
    while (nth_number(call, option, nth, &number)) nth++;
    const char *wrong = cli_nth(call, option, nth);
    return wrong ? cli_wrong_call(call, "%s takes a number, not \"%s\"", option, wrong) : CLI_OK;
}

static int check_inverses(const cli_call *call, const curve_set *set) {
    double level;
    for (uint32_t i = 0; i < set->count && cli_has(call, "--inverse"); i++) {
        if (mien_curve_inverse(set->curves[i], 0, &level) == MIEN_OK) continue;
        return cli_fail(set->stats ? call->operands[0] : "(argument)", "\"%s\" has no inverse, as it %s", set->names[i],
                        set->curves[i]->rises ? "both rises and falls" : "is constant");
    }
    return CLI_OK;
}

static double level_for(const mien_curve *curve, double value) {
    double level = 0;
    mien_curve_inverse(curve, value, &level);
    return level;
}

static void write_curve(mn_writer *writer, const cli_call *call, const mien_curve *curve) {
    double number;
    mn_write_array(writer, "values");
    for (int i = 0; nth_number(call, "--at", i, &number); i++)
        mn_write_number(writer, NULL, mien_curve_at(curve, number));
    mn_write_end(writer);
    mn_write_array(writer, "levels");
    for (int i = 0; nth_number(call, "--inverse", i, &number); i++)
        mn_write_number(writer, NULL, level_for(curve, number));
    mn_write_end(writer);
    mn_write_bool(writer, "monotonic", !(curve->rises && curve->falls));
}

static int print_json(const cli_call *call, const curve_set *set) {
    mn_writer writer = {0};
    mn_write_object(&writer, NULL);
    if (set->count == 1) write_curve(&writer, call, set->curves[0]);
    if (set->stats) {
        mn_write_object(&writer, "curves");
        for (uint32_t i = 0; i < set->count; i++) {
            mn_write_object(&writer, set->names[i]);
            write_curve(&writer, call, set->curves[i]);
            mn_write_end(&writer);
        }
        mn_write_end(&writer);
    }
    mn_write_end(&writer);
    return cli_print_json(&writer);
}

static void print_curve(const cli_call *call, const mien_curve *curve, const char *name) {
    static const char *const shapes[] = {"constant", "rises", "falls", "rises and falls"};
    cli_print("%s: %s, %s; %s\n", name, mn_curve_interpolations[curve->interpolation], mn_curve_bounds[curve->bound],
              shapes[curve->rises + 2 * curve->falls]);
    const char *row = "%14.8g  ->  %.8g\n";
    double number;
    for (int i = 0; nth_number(call, "--at", i, &number); i++) cli_print(row, number, mien_curve_at(curve, number));
    for (int i = 0; nth_number(call, "--inverse", i, &number); i++) cli_print(row, level_for(curve, number), number);
    if (cli_has(call, "--at") || cli_has(call, "--inverse")) return;
    for (uint32_t i = 0; i < curve->count; i++) cli_print(row, curve->points[i].x, curve->points[i].y);
}

static int show_curves(const cli_call *call, const curve_set *set) {
    const char *plot = cli_text(call, "--plot", NULL);
    int status = check_inverses(call, set);
    if (status == CLI_OK && plot)
        status = plot_curves(plot, set->curves, set->names, set->count, cli_has(call, "--compare"));
    if (status != CLI_OK) return status;
    if (call->json) return print_json(call, set);
    for (uint32_t i = 0; i < set->count; i++) print_curve(call, set->curves[i], set->names[i]);
    return CLI_OK;
}

static int run_curve(const cli_call *call) {
    if (check_numbers(call, "--at") != CLI_OK || check_numbers(call, "--inverse") != CLI_OK) return CLI_WRONG_CALL;
    if (cli_has(call, "--compare") && !cli_has(call, "--plot")) return cli_wrong_call(call, "--compare needs --plot");
    const mien_load_desc desc = host_load_desc();
    curve_set set = {0};
    mn_load load;
    const bool read =
        mn_load_begin(&load, &desc) && read_curves(&load, call->operands[0], cli_text(call, "--name", NULL), &set);
    host_note_sources(load.sources);
    const int status = read ? show_curves(call, &set) : cli_report(&load.error);
    mien_stats_destroy(set.stats);
    mn_load_end(&load, NULL, NULL);
    return status;
}

static const cli_option options[] = {
    {"--at", "X", "Give the value at this level. May repeat."},
    {"--inverse", "Y", "Give the level that has this value. May repeat."},
    {"--name", "CURVE", "Take one curve of a stat sheet or .functions file."},
    {"--plot", "PNG", "Draw the curves."},
    {"--compare", NULL, "Lay every interpolation of the points over each other in the plot."},
    {NULL, NULL, NULL},
};

const cli_command cli_curve = {"curve",
                               "JSON|FILE",
                               "Evaluate and plot level curves",
                               "mien curve '[\"monotone\", \"clamp\", [1, 20], [50, 500], [100, 3000]]' --at 60",
                               options,
                               run_curve};
