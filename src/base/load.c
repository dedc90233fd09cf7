#include "base/load.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

typedef struct mn_borrowed {
    struct mn_borrowed *next;
    const void *bytes;
    size_t size;
} mn_borrowed;

#define VERSION_DIGITS(major, minor, patch) #major "." #minor "." #patch
#define VERSION_TEXT(major, minor, patch) VERSION_DIGITS(major, minor, patch)

const char *mien_version(void) { return VERSION_TEXT(MIEN_VERSION_MAJOR, MIEN_VERSION_MINOR, MIEN_VERSION_PATCH); }

const char *mien_result_text(mien_result result) {
    switch (result) {
    case MIEN_OK: return "no error";
    case MIEN_ERROR_ARGUMENT: return "wrong argument";
    case MIEN_ERROR_MEMORY: return "out of memory";
    case MIEN_ERROR_FILE: return "cannot read the file";
    case MIEN_ERROR_CONTENT: return "wrong or damaged content";
    case MIEN_ERROR_UNSUPPORTED: return "not supported";
    case MIEN_ERROR_LIMIT: return "past a limit";
    case MIEN_ERROR_NOT_FOUND: return "no such name";
    case MIEN_ERROR_REFUSED: return "refused";
    }
    return "unknown result";
}

void mien_load_desc_init(mien_load_desc *desc, size_t size) {
    static const mien_load_desc defaults = {.max_content_bytes = 16U << 20,
                                            .max_model_bytes = 512U << 20,
                                            .max_memory_bytes = 2048U << 20,
                                            .max_clip_seconds = 4 * 3600,
                                            .max_json_depth = 128,
                                            .max_extends_depth = 64,
                                            .max_nodes = 16384,
                                            .keep_meshes = true};
    mn_desc_init(desc, size, &defaults, sizeof defaults);
}

static void describe_error(mien_error *error, mien_result code, mn_where where, const char *format, va_list arguments) {
    error->code = code;
    error->line = where.line;
    error->column = where.column;
    const char *file = where.file ? where.file : "";
    size_t length = strlen(file);
    /* The end of a long path says more than its start. */
    if (length >= sizeof error->file) file += length - (sizeof error->file - 1);
    (void)snprintf(error->file, sizeof error->file, "%s", file);
    (void)vsnprintf(error->message, sizeof error->message, format, arguments);
    mn_text_clean(error->file);
    mn_text_clean(error->message);
}

mien_result mn_error(mien_error *error, mien_result code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (error) describe_error(error, code, mn_in_file(NULL), format, arguments);
    va_end(arguments);
    return code;
}

void mn_load_fail(mn_load *load, mien_result code, mn_where where, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (mn_load_ok(load)) describe_error(&load->error, code, where, format, arguments);
    va_end(arguments);
}

bool mn_load_go_on(mn_load *load) {
    if (load->error.code == MIEN_ERROR_CONTENT && load->list_mistake &&
        load->list_mistake(load->desc.log.user, &load->error))
        memset(&load->error, 0, sizeof load->error);
    return mn_load_ok(load);
}

void mn_warn(mn_load *load, mn_where where, const char *format, ...) {
    mien_error warning;
    va_list arguments;
    va_start(arguments, format);
    describe_error(&warning, MIEN_OK, where, format, arguments);
    va_end(arguments);
    if (load->desc.log.warn)
        load->desc.log.warn(load->desc.log.user, &warning);
    else if (warning.line)
        (void)fprintf(stderr, "%s:%d:%d: warning: %s\n", warning.file, (int)warning.line, (int)warning.column,
                      warning.message);
    else
        (void)fprintf(stderr, "%s: warning: %s\n", *warning.file ? warning.file : "mien", warning.message);
}

bool mn_load_begin(mn_load *load, const mien_load_desc *desc) {
    memset(load, 0, sizeof *load);
    mien_load_desc_init(&load->desc, sizeof load->desc);
    if (!mn_desc_read(&load->desc, sizeof load->desc, desc))
        return mn_fail_as(load, MIEN_ERROR_ARGUMENT, mn_in_file(NULL),
                          "the desc was not filled by mien_load_desc_init");
    if (!(load->desc.max_clip_seconds >= 0 && isfinite(load->desc.max_clip_seconds)))
        return mn_fail_as(load, MIEN_ERROR_ARGUMENT, mn_in_file(NULL), "max_clip_seconds is negative, or not finite");
    load->kept.allocator = load->scratch.allocator = load->desc.allocator;
    return true;
}

mien_result mn_load_end(mn_load *load, mn_arena *kept, mien_error *error) {
    for (const mn_borrowed *file = load->borrowed; file; file = file->next)
        load->desc.files.release(load->desc.files.user, file->bytes, file->size);
    load->borrowed = NULL;
    mn_arena_release(&load->scratch);
    if (kept && mn_load_ok(load))
        *kept = load->kept;
    else
        mn_arena_release(&load->kept);
    if (error) *error = load->error;
    return load->error.code;
}

void mn_load_begin_aside(mn_load *aside, const mn_load *parent) {
    *aside = (mn_load){.desc = parent->desc, .file = parent->file, .kernel = parent->kernel};
    aside->kept.allocator = aside->scratch.allocator = parent->desc.allocator;
    aside->held_elsewhere = parent->held_elsewhere + parent->kept.held + parent->scratch.held;
}

void mn_load_end_aside(mn_load *aside, mn_load *parent) {
    (void)mn_load_end(aside, NULL, mn_load_ok(parent) ? &parent->error : NULL);
}

bool mn_load_borrow(mn_load *load, const void *bytes, size_t size) {
    if (!load->desc.files.release) return true;
    mn_borrowed *file = MN_SCRATCH(load, 1, mn_borrowed);
    if (!file) {
        load->desc.files.release(load->desc.files.user, bytes, size);
        return false;
    }
    *file = (mn_borrowed){load->borrowed, bytes, size};
    load->borrowed = file;
    return true;
}

bool mn_load_remember(mn_load *load, uint64_t key, const void *result, size_t size) {
    mn_measurement *latest = MN_SCRATCH(load, 1, mn_measurement);
    if (!latest) return false;
    *latest = (mn_measurement){load->measurements, key, result, size};
    load->measurements = latest;
    return true;
}

bool mn_load_recall(const mn_load *load, uint64_t key, void *result, size_t size) {
    const mn_measurement *each = load->measurements;
    for (int age = 0; each && age < MN_MOST_MEASUREMENTS; age++, each = each->next) {
        if (each->key != key || each->size != size) continue;
        memcpy(result, each->result, size);
        return true;
    }
    return false;
}

static void *take_within_limit(mn_load *load, mn_arena *arena, size_t count, size_t size, bool zeroed) {
    uint64_t limit = load->desc.max_memory_bytes, held = load->held_elsewhere + load->kept.held + load->scratch.held;
    bool overflows = (count | size) >> 15 && size && count > SIZE_MAX / size;
    if (overflows || held > limit || count * size > limit - held) {
        mn_load_fail(load, MIEN_ERROR_LIMIT, mn_in_file(load->file), "needs more memory than max_memory_bytes, %llu",
                     (unsigned long long)limit);
        return NULL;
    }
    void *memory = zeroed ? mn_arena_take(arena, count * size) : mn_arena_take_to_fill(arena, count * size);
    if (!memory) mn_load_fail(load, MIEN_ERROR_MEMORY, mn_in_file(load->file), "out of memory");
    return memory;
}

void *mn_keep(mn_load *load, size_t count, size_t size) {
    return take_within_limit(load, &load->kept, count, size, true);
}

void *mn_scratch(mn_load *load, size_t count, size_t size) {
    return take_within_limit(load, &load->scratch, count, size, true);
}

void *mn_scratch_to_fill(mn_load *load, size_t count, size_t size) {
    return take_within_limit(load, &load->scratch, count, size, false);
}

char *mn_keep_text(mn_load *load, const char *text) {
    size_t size = text ? strlen(text) + 1 : 1;
    char *copy = mn_keep(load, size, 1);
    if (copy && text) memcpy(copy, text, size);
    return copy;
}

static char *format_into(mn_load *load, mn_arena *arena, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    char brief[128];
    int length = vsnprintf(brief, sizeof brief, format, again);
    va_end(again);
    size_t size = length > 0 ? (size_t)length + 1 : 1;
    char *text = take_within_limit(load, arena, size, 1, true);
    if (text && size > sizeof brief)
        (void)vsnprintf(text, size, format, arguments);
    else if (text)
        memcpy(text, brief, size - 1);
    return text;
}

char *mn_keep_format(mn_load *load, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = format_into(load, &load->kept, format, arguments);
    va_end(arguments);
    return text;
}

char *mn_scratch_format(mn_load *load, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = format_into(load, &load->scratch, format, arguments);
    va_end(arguments);
    return text;
}
