#include "common/system.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_LINKS = 40 };

void system_prepare_terminal(void) {}

/* ---- Names ---- */

bool system_identify(const char *path, system_file_id *id) {
    struct stat status;
    if (stat(path, &status)) return false;
    *id = (system_file_id){(uint64_t)status.st_dev, status.st_ino};
    return true;
}

size_t system_folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash + 1 - path) : 0;
}

char *system_real_folder(const char *path) { return realpath(path, NULL); }

const char *system_check_replaceable(const char *path) {
    struct stat status;
    if (stat(path, &status)) return NULL;
    if (S_ISDIR(status.st_mode)) return strerror(EISDIR);
    if (!S_ISREG(status.st_mode)) return "it is a device or a pipe; name an ordinary file";
    return access(path, W_OK) ? strerror(errno) : NULL;
}

/* Unlike realpath, it follows a link whose file is yet to be made. */
const char *system_follow_links(host_output *output) {
    char link[sizeof output->target];
    if (strlen(output->path) >= sizeof output->target) return strerror(ENAMETOOLONG);
    memcpy(output->target, output->path, strlen(output->path) + 1);
    for (int depth = 0; depth < MOST_LINKS; depth++) {
        ssize_t length = readlink(output->target, link, sizeof link);
        if (length <= 0) return NULL;
        size_t start = link[0] == '/' ? 0 : system_folder_length(output->target);
        if (start + (size_t)length >= sizeof output->target) return strerror(ENAMETOOLONG);
        memcpy(output->target + start, link, (size_t)length);
        output->target[start + (size_t)length] = 0;
    }
    return strerror(ELOOP);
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

/* ---- The temporary file ---- */

void system_discard(host_output *output) {
    (void)unlink(output->temporary);
    host_output *volatile *link = &unfinished;
    while (*link && *link != output) link = &(*link)->next;
    if (*link) *link = output->next;
}

const char *system_make_temporary(host_output *output) {
    catch_fatal_signals();
    output->next = unfinished;
    unfinished = output;
    (void)unlink(output->temporary);
    int file = open(output->temporary, O_WRONLY | O_CREAT | O_EXCL, access(output->target, F_OK) ? 0666 : 0600);
    return file >= 0 && !close(file) ? NULL : strerror(errno);
}

FILE *host_output_open(const host_output *output) { return fopen(output->temporary, "wb"); }

const char *system_put_in_place(const host_output *output) {
    int file = open(output->temporary, O_WRONLY);
    if (file < 0) return strerror(errno);
    struct stat old;
    if (!stat(output->target, &old)) {
        /* Only some users may give a file away, and only some file systems keep a mode. */
        bool owned = !fchown(file, old.st_uid, old.st_gid) || !fchown(file, (uid_t)-1, old.st_gid);
        (void)fchmod(file, old.st_mode & (owned ? 07777 : 0777));
    }
    int cause = fsync(file) && errno != EINVAL ? errno : 0;
    if (close(file) && !cause) cause = errno;
    if (!cause && rename(output->temporary, output->target)) cause = errno;
    return cause ? strerror(cause) : NULL;
}
