/* POSIX's glob, for patterns with forward slashes and stars. */
#ifndef STAND_IN_GLOB_H
#define STAND_IN_GLOB_H

#include <stddef.h>

enum { GLOB_APPEND = 1 };

typedef struct glob_t {
    size_t gl_pathc;
    char *gl_pathv[1024];
} glob_t;

int glob(const char *pattern, int flags, const void *on_error, glob_t *found);
void globfree(glob_t *found);

#endif
