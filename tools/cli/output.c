/* What the commands print: text, errors, progress and JSON. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "base/vector.h"
#include "cli/cli.h"
#include "model/model.h"

static void print_clean(FILE *to, bool lines, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    char *text = length > 0 ? malloc((size_t)length + 1) : NULL;
    if (!text) return;
    (void)vsnprintf(text, (size_t)length + 1, format, arguments);
    for (char *line = text, *end = text; end; line = end ? end + 1 : NULL) {
        end = lines ? strchr(line, '\n') : NULL;
        if (end) *end = 0;
        mn_text_clean(line);
        (void)fprintf(to, "%s%s", line, end ? "\n" : "");
    }
    free(text);
}

void cli_print(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_clean(stdout, true, format, arguments);
    va_end(arguments);
}

static void print_error_piece(const char *format, ...) MN_PRINTF(1);
static void print_error_piece(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_clean(stderr, false, format, arguments);
    va_end(arguments);
}

int cli_wrong_call(const cli_call *call, const char *format, ...) {
    const char *space = call ? " " : "", *name = call ? call->command->name : "";
    print_error_piece("mien%s%s: error: ", space, name);
    va_list arguments;
    va_start(arguments, format);
    print_clean(stderr, false, format, arguments);
    va_end(arguments);
    (void)fprintf(stderr, "\nSee `mien%s%s --help`.\n", space, name);
    return CLI_WRONG_CALL;
}

int cli_fail(const char *file, const char *format, ...) {
    print_error_piece("%s: error: ", file && *file ? file : "mien");
    va_list arguments;
    va_start(arguments, format);
    print_clean(stderr, false, format, arguments);
    va_end(arguments);
    (void)fputc('\n', stderr);
    return CLI_BAD_INPUT;
}

int cli_report(const mien_error *error) {
    if (!error->line) return cli_fail(error->file, "%s", error->message);
    char place[sizeof error->file + 32];
    (void)snprintf(place, sizeof place, "%s:%d:%d", error->file, (int)error->line, (int)error->column);
    return cli_fail(place, "%s", error->message);
}

int cli_print_json(mn_writer *writer) {
    bool whole = !writer->failed && writer->text;
    if (whole) (void)puts(writer->text);
    mn_writer_release(writer);
    return whole ? CLI_OK : cli_fail(NULL, "out of memory");
}

void cli_progress(const char *what, double fraction) {
    static int shown = -1;
    int percent = (int)(fraction * 100);
    if (percent == shown) return;
    shown = percent;
    if (!isatty(STDERR_FILENO)) return;
    (void)fputs("\r\033[K", stderr);
    if (fraction < 1) print_error_piece("%s %d%%", what, percent);
}

static mien_quat rotation_of(const mien_matrix *matrix, const mien_matrix *transform, mien_vec3 *position) {
    mien_matrix placed = transform ? mn_matrix_mul(transform, matrix) : *matrix;
    *position = mn_matrix_position(&placed);
    return mn_matrix_rotation(&placed);
}

void cli_write_nodes(mn_writer *writer, const mien_model *model, const mien_matrix *matrices, const float *weights,
                     const mien_matrix *transform) {
    mn_write_array(writer, "nodes");
    for (uint32_t node = 0; model && node < model->skeleton.count; node++) {
        mn_span morphs = model->morphs.by_node[node];
        if (model->skeleton.flags[node] & MN_NODE_EVENT) continue;
        mien_vec3 position;
        mien_quat rotation = rotation_of(&matrices[node], transform, &position);
        mn_write_object(writer, NULL);
        mn_write_number(writer, "index", node);
        mn_write_string(writer, "name", model->skeleton.names.texts[node]);
        mn_write_vec3(writer, "position", position);
        mn_write_quat(writer, "rotation", rotation);
        if (morphs.count && weights) mn_write_floats(writer, "weights", weights + morphs.first, morphs.count);
        mn_write_end(writer);
    }
    mn_write_end(writer);
}

void cli_show_materials(mn_writer *writer, const mien_model *model, const mien_world *world, mien_actor actor) {
    static const char *const properties[] = {"color", "emission", "uv", "shade", "matcap", "rim", "outline"};
    uint32_t count;
    const mien_material_change *changes = mien_actor_material_changes(world, actor, &count);
    if (writer) mn_write_array(writer, "materials");
    if (!writer && count) cli_print("materials\n");
    for (uint32_t i = 0; i < count; i++) {
        const mien_material_change *change = &changes[i];
        const char *name = model->material_names.texts[change->material], *property = properties[change->property];
        uint32_t width = change->property == MIEN_MATERIAL_COLOR || change->property == MIEN_MATERIAL_UV ? 4 : 3;
        if (writer) {
            mn_write_object(writer, NULL);
            mn_write_number(writer, "index", change->material);
            mn_write_string(writer, "name", name);
            mn_write_floats(writer, property, change->value, width);
            mn_write_end(writer);
            continue;
        }
        cli_print("  #%-3u %-19s %-8s", (unsigned)change->material, name, property);
        for (uint32_t n = 0; n < width; n++) cli_print(" %6.3f", (double)change->value[n]);
        cli_print("\n");
    }
    if (writer) mn_write_end(writer);
}
