#include "common/output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/load.h"
#include "base/text.h"
#include "common/system.h"

/* ---- Inputs ---- */

static struct {
    system_file_id *files;
    size_t count, capacity;
    bool guarded;
} inputs;

void host_guard_inputs(void) { inputs.guarded = true; }

void host_note_input(const char *path) {
    system_file_id id;
    if (!inputs.guarded || !system_identify(path, &id)) return;
    if (inputs.count == inputs.capacity) {
        system_file_id *larger = realloc(inputs.files, (2 * inputs.count + 16) * sizeof *larger);
        if (!larger) return;
        inputs.files = larger;
        inputs.capacity = 2 * inputs.count + 16;
    }
    inputs.files[inputs.count++] = id;
}

static bool is_input(const char *path) {
    system_file_id id;
    if (!system_identify(path, &id)) return false;
    for (size_t i = 0; i < inputs.count; i++)
        if (inputs.files[i].device == id.device && inputs.files[i].node == id.node) return true;
    return false;
}

/* ---- Writing ---- */

static mien_result cannot_write(const char *path, const char *cause, mien_error *error) {
    (void)mn_error(error, MIEN_ERROR_FILE, "cannot write the file: %s", cause);
    if (error) {
        (void)snprintf(error->file, sizeof error->file, "%s", path);
        mn_text_clean(error->file);
    }
    return MIEN_ERROR_FILE;
}

/* Why a file that is there may not be replaced, or NULL. */
static const char *reason_to_spare(const char *path) {
    return is_input(path) ? "it is an input of this command; choose another name" : system_check_replaceable(path);
}

static const char *name_temporary(host_output *output) {
    static unsigned made;
    const char *ending = strrchr(output->path + system_folder_length(output->path), '.');
    int length = snprintf(output->temporary, sizeof output->temporary, "%.*s.mien-%ld-%u%.16s",
                          (int)system_folder_length(output->target), output->target, (long)getpid(), made++,
                          ending ? ending : "");
    return length < 0 || (size_t)length >= sizeof output->temporary ? strerror(ENAMETOOLONG) : NULL;
}

mien_result host_output_begin(host_output *output, const char *path, mien_error *error) {
    *output = (host_output){.path = path};
    const char *cause = reason_to_spare(path);
    if (!cause) cause = system_follow_links(output);
    if (!cause) cause = name_temporary(output);
    if (cause) return cannot_write(path, cause, error);
    cause = system_make_temporary(output);
    if (cause) system_discard(output);
    return cause ? cannot_write(path, cause, error) : MIEN_OK;
}

mien_result host_output_fill(const host_output *output, const void *bytes, size_t size, mien_error *error) {
    FILE *file = host_output_open(output);
    bool written = file && fwrite(bytes, 1, size, file) == size;
    written = file && !fclose(file) && written;
    return written ? MIEN_OK : cannot_write(output->path, strerror(errno), error);
}

mien_result host_output_finish(host_output *output, bool keep, mien_error *error) {
    /* The tool may have read the file since it began. */
    const char *cause = keep ? reason_to_spare(output->target) : NULL;
    if (keep && !cause) cause = system_put_in_place(output);
    system_discard(output);
    return cause ? cannot_write(output->path, cause, error) : MIEN_OK;
}

mien_result host_write_file(const char *path, const void *bytes, size_t size, mien_error *error) {
    host_output output;
    mien_result result = host_output_begin(&output, path, error);
    if (result != MIEN_OK) return result;
    result = host_output_fill(&output, bytes, size, error);
    return host_output_finish(&output, result == MIEN_OK, error) == MIEN_OK ? result : MIEN_ERROR_FILE;
}
