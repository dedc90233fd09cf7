#include "common/output.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/load.h"
#include "base/text.h"

enum { MOST_LINKS = 40 };

/* ---- Inputs ---- */

typedef struct input_file {
    dev_t device;
    ino_t node;
} input_file;

static struct {
    input_file *files;
    size_t count, capacity;
    bool guarded;
} inputs;

void host_guard_inputs(void) { inputs.guarded = true; }

void host_note_input(const char *path) {
    struct stat status;
    if (!inputs.guarded || stat(path, &status)) return;
    if (inputs.count == inputs.capacity) {
        input_file *larger = realloc(inputs.files, (2 * inputs.count + 16) * sizeof *larger);
        if (!larger) return;
        inputs.files = larger;
        inputs.capacity = 2 * inputs.count + 16;
    }
    inputs.files[inputs.count++] = (input_file){status.st_dev, status.st_ino};
}

static bool is_input(const struct stat *status) {
    for (size_t i = 0; i < inputs.count; i++)
        if (inputs.files[i].device == status->st_dev && inputs.files[i].node == status->st_ino) return true;
    return false;
}

/* ---- Signals ---- */

static host_output *volatile unfinished;

static pthread_t writing_thread;

/* A graphics driver's thread may get the signal, while the tool's own goes on to start a child. */
static void abandon_outputs(int number) {
    if (!pthread_equal(pthread_self(), writing_thread) && !pthread_kill(writing_thread, number)) return;
    for (const host_output *output = unfinished; output; output = output->next) {
        pid_t writer = output->writer;
        if (writer > 0 && !kill(writer, SIGKILL)) (void)waitpid(writer, NULL, 0);
        (void)unlink(output->temporary);
    }
    (void)signal(number, SIG_DFL);
    (void)raise(number);
}

/* A signal that the tool ignores, or handles itself, does not end it. */
static void catch_fatal_signals(void) {
    static const int fatal[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXFSZ};
    struct sigaction ours = {.sa_handler = abandon_outputs}, current;
    (void)sigfillset(&ours.sa_mask);
    writing_thread = pthread_self();
    for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++)
        if (!sigaction(fatal[i], NULL, &current) && current.sa_handler == SIG_DFL)
            (void)sigaction(fatal[i], &ours, NULL);
}

static void discard(host_output *output) {
    (void)unlink(output->temporary);
    host_output *volatile *link = &unfinished;
    while (*link && *link != output) link = &(*link)->next;
    if (*link) *link = output->next;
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

static size_t folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash + 1 - path) : 0;
}

/* Unlike realpath, it follows a link whose file is yet to be made. Returns an errno. */
static int follow_links(host_output *output) {
    char link[sizeof output->target];
    if (strlen(output->path) >= sizeof output->target) return ENAMETOOLONG;
    memcpy(output->target, output->path, strlen(output->path) + 1);
    for (int depth = 0; depth < MOST_LINKS; depth++) {
        ssize_t length = readlink(output->target, link, sizeof link);
        if (length <= 0) return 0;
        size_t start = link[0] == '/' ? 0 : folder_length(output->target);
        if (start + (size_t)length >= sizeof output->target) return ENAMETOOLONG;
        memcpy(output->target + start, link, (size_t)length);
        output->target[start + (size_t)length] = 0;
    }
    return ELOOP;
}

/* Why the file that is there may not be replaced, or NULL. Renaming over a device or a pipe would destroy it. */
static const char *reason_to_spare(const char *path, const struct stat *status) {
    if (!S_ISREG(status->st_mode)) return strerror(S_ISDIR(status->st_mode) ? EISDIR : ESPIPE);
    if (is_input(status)) return "it is an input of this command; choose another name";
    return access(path, W_OK) ? strerror(errno) : NULL;
}

static int name_temporary(host_output *output) {
    static unsigned made;
    const char *ending = strrchr(output->path + folder_length(output->path), '.');
    int length =
        snprintf(output->temporary, sizeof output->temporary, "%.*s.mien-%ld-%u%.16s",
                 (int)folder_length(output->target), output->target, (long)getpid(), made++, ending ? ending : "");
    return length < 0 || (size_t)length >= sizeof output->temporary ? ENAMETOOLONG : 0;
}

mien_result host_output_begin(host_output *output, const char *path, mien_error *error) {
    *output = (host_output){.path = path, .next = unfinished};
    struct stat status;
    bool exists = !stat(path, &status);
    const char *reason = exists ? reason_to_spare(path, &status) : NULL;
    if (reason) return cannot_write(path, reason, error);
    int cause = follow_links(output);
    if (!cause) cause = name_temporary(output);
    if (cause) return cannot_write(path, strerror(cause), error);

    catch_fatal_signals();
    unfinished = output;
    (void)unlink(output->temporary);
    int file = open(output->temporary, O_WRONLY | O_CREAT | O_EXCL, exists ? 0600 : 0666);
    if (file >= 0 && !close(file)) return MIEN_OK;
    cause = errno;
    discard(output);
    return cannot_write(path, strerror(cause), error);
}

mien_result host_output_fill(const host_output *output, const void *bytes, size_t size, mien_error *error) {
    FILE *file = fopen(output->temporary, "wb");
    bool written = file && fwrite(bytes, 1, size, file) == size;
    written = file && !fclose(file) && written;
    return written ? MIEN_OK : cannot_write(output->path, strerror(errno), error);
}

/* The bytes reach the disk before the name does, or a power cut could leave an empty file. Returns an errno. */
static int put_in_place(const host_output *output) {
    int file = open(output->temporary, O_WRONLY);
    if (file < 0) return errno;
    struct stat old;
    if (!stat(output->target, &old)) {
        /* Only some users may give a file away, and only some file systems keep a mode. */
        bool owned = !fchown(file, old.st_uid, old.st_gid) || !fchown(file, (uid_t)-1, old.st_gid);
        (void)fchmod(file, old.st_mode & (owned ? 07777 : 0777));
    }
    int cause = fsync(file) && errno != EINVAL ? errno : 0;
    if (close(file) && !cause) cause = errno;
    if (!cause && rename(output->temporary, output->target)) cause = errno;
    return cause;
}

mien_result host_output_finish(host_output *output, bool keep, mien_error *error) {
    /* The tool may have read the file since it began. */
    struct stat status;
    const char *reason = keep && !stat(output->target, &status) ? reason_to_spare(output->target, &status) : NULL;
    int cause = keep && !reason ? put_in_place(output) : 0;
    discard(output);
    return reason || cause ? cannot_write(output->path, reason ? reason : strerror(cause), error) : MIEN_OK;
}

mien_result host_write_file(const char *path, const void *bytes, size_t size, mien_error *error) {
    host_output output;
    mien_result result = host_output_begin(&output, path, error);
    if (result != MIEN_OK) return result;
    result = host_output_fill(&output, bytes, size, error);
    return host_output_finish(&output, result == MIEN_OK, error) == MIEN_OK ? result : MIEN_ERROR_FILE;
}
