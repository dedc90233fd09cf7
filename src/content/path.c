#include "content/path.h"

#include <errno.h>
#include <string.h>

bool mn_path_is_standard(const char *path) { return !strncmp(path, "mien:", 5); }

static bool is_slash(char c) { return c == '/' || c == '\\'; }
static bool is_absolute_path(const char *path) {
    return is_slash(*path) || (*path && path[1] == ':' && is_slash(path[2]));
}

/* The length of "https://host" at the start of a URL, which a host's files may read. 0 for any other path. */
static size_t url_origin_length(const char *path) {
    size_t scheme = strspn(path, "abcdefghijklmnopqrstuvwxyz");
    if (scheme < 2 || strncmp(path + scheme, "://", 3) != 0) return 0;
    return scheme + 3 + strcspn(path + scheme + 3, "/");
}

static bool is_url(const char *path) {
    return url_origin_length(path) || !strncmp(path, "blob:", 5) || !strncmp(path, "data:", 5);
}

/* Drops "." and empty steps, and cancels each ".." against the step before it. */
static void tidy_path(char *path) {
    char *start = path + url_origin_length(path);
    if (start == path && *start && start[1] == ':') start += 2;
    for (int i = 0; i < 2 && is_slash(*start); i++) *start++ = '/';
    char *out = start, *fixed = start;
    for (const char *step = start; *step;) {
        size_t length = strcspn(step, "/\\");
        bool last = !step[length], up = length == 2 && !strncmp(step, "..", 2);
        if (up && out > fixed) {
            for (out--; out > fixed && out[-1] != '/';) out--;
        } else if (length && !(length == 1 && *step == '.')) {
            memmove(out, step, length);
            out += length;
            if (!last) *out++ = '/';
            if (up) fixed = out;
        }
        step += last ? length : length + 1;
    }
    *out = 0;
}

const char *mn_path_resolve(mn_load *load, const char *file, const char *path) {
    if (mn_path_is_standard(path)) return path;
    if (is_url(path)) return mn_scratch_format(load, "%s", path);
    size_t origin = file ? url_origin_length(file) : 0;
    size_t folder = file && !is_absolute_path(path) ? strcspn(file, origin ? "?#" : "") : 0;
    while (folder && !is_slash(file[folder - 1])) folder--;
    if (folder < origin) folder = origin;
    char *joined = mn_scratch_format(load, "%.*s%s", (int)folder, folder ? file : "", path);
    if (joined) tidy_path(joined);
    return joined;
}

static bool spelled_inside(const char *path) {
    if (is_slash(*path) || strchr(path, ':')) return false;
    for (size_t depth = 0; *path;) {
        size_t length = strcspn(path, "/\\");
        /* Windows drops a name's trailing dots and spaces, so ".. " goes up too. */
        bool only_dots = strspn(path, ". ") >= length;
        if (only_dots && !strncmp(path, "..", 2) && !depth--) return false;
        depth += !only_dots;
        path += path[length] ? length + 1 : length;
    }
    return true;
}

/* Whether symbolic links take `path` out of the folder of `file`, and out of the one that `file` itself leads to. */
#if (defined(__linux__) || defined(__APPLE__)) && !defined(MIEN_NO_FILE_SYSTEM)
enum { LONGEST_REAL_PATH = 4096 }; /* PATH_MAX is no more on either. */

/* Declared here since strict C11 hides it, and a feature macro would reach all of the two-file pair. */
char *realpath(const char *path, char *resolved); /* NOLINT(readability-redundant-declaration) */

static bool starts_with_folder(const char *path, const char *folder, size_t length) {
    return !strncmp(path, folder, length) && (!strcmp(folder, "/") || path[length] == '/');
}

static bool leads_away(mn_load *load, const char *file, const char *path) {
    char real[LONGEST_REAL_PATH], home[LONGEST_REAL_PATH];
    if (load->desc.files.read) return false;
    if (!realpath(path, real)) return errno == ENAMETOOLONG; /* Else it cannot be opened either. */
    const char *folder = mn_path_resolve(load, file, ".");
    if (folder && realpath(*folder ? folder : ".", home) && starts_with_folder(real, home, strlen(home))) return false;
    /* A build system's tree of links: the model and its files all lead to one other folder. */
    return !realpath(file, home) || !starts_with_folder(real, home, (size_t)(strrchr(home, '/') - home));
}
#else
static bool leads_away(mn_load *load, const char *file, const char *path) {
    (void)load;
    (void)file;
    (void)path;
    return false;
}
#endif

const char *mn_path_inside(mn_load *load, const char *file, const char *path) {
    const char *resolved = spelled_inside(path) ? mn_path_resolve(load, file, path) : NULL;
    return resolved && !leads_away(load, file, resolved) ? resolved : NULL;
}
