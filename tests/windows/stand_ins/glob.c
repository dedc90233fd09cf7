#include "glob.h"

#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Puts each name that fits in place of the first step with a star, and goes on from there. */
static void add_matches(const char *pattern, glob_t *found) {
    const char *step = strchr(pattern, '*');
    if (!step) {
        if (found->gl_pathc == sizeof found->gl_pathv / sizeof *found->gl_pathv) abort();
        if (!_access(pattern, 0)) found->gl_pathv[found->gl_pathc++] = _strdup(pattern);
        return;
    }
    const char *rest = step + strcspn(step, "/");
    while (step > pattern && step[-1] != '/') step--;
    char path[1024];
    (void)snprintf(path, sizeof path, "%.*s", (int)(rest - pattern), pattern);
    struct _finddata_t entry;
    intptr_t search = _findfirst(path, &entry);
    if (search == -1) return;
    do {
        (void)snprintf(path, sizeof path, "%.*s%s%s", (int)(step - pattern), pattern, entry.name, rest);
        if (entry.name[0] != '.') add_matches(path, found);
    } while (!_findnext(search, &entry));
    (void)_findclose(search);
}

static int compare_paths(const void *a, const void *b) { return strcmp(*(char *const *)a, *(char *const *)b); }

int glob(const char *pattern, int flags, const void *on_error, glob_t *found) {
    (void)on_error;
    size_t first = found->gl_pathc = flags & GLOB_APPEND ? found->gl_pathc : 0;
    add_matches(pattern, found);
    qsort(found->gl_pathv + first, found->gl_pathc - first, sizeof *found->gl_pathv, compare_paths);
    return found->gl_pathc == first;
}

void globfree(glob_t *found) {
    while (found->gl_pathc) free(found->gl_pathv[--found->gl_pathc]);
}
