/* A list of names that can be searched by handle. */
#ifndef MN_NAMES_H
#define MN_NAMES_H

#include "base/load.h"

typedef struct mn_names {
    const char *const *texts; /* In the order given. */
    const struct mn_name_entry *sorted;
    uint32_t count;
} mn_names;

/* Keeps a copy of the texts; NULL counts as "". */
bool mn_names_build(mn_load *load, const char *const *texts, uint32_t count, mn_names *names);
/* The same, with each name once, where it first appears. */
bool mn_names_build_distinct(mn_load *load, const char *const *texts, uint32_t count, mn_names *names);

/* The index of the first with that name, or -1. */
int32_t mn_names_find(const mn_names *names, mien_name name);
static inline int32_t mn_names_find_text(const mn_names *names, const char *text) {
    return mn_names_find(names, mien_name_of(text));
}

/* As find, but fails the load with `unknown WHAT "text"; did you mean "..."?`. */
int32_t mn_names_require(mn_load *load, const mn_names *names, const char *text, const char *what, mn_where where);

/* Just that failure, for any list of known words. */
void mn_fail_unknown(mn_load *load, const char *const *known, size_t count, const char *text, const char *what,
                     mn_where where);

/* A heap sort: qsort may allocate, and orders ties differently on each platform. Not stable. */
void mn_sort(void *items, size_t count, size_t size, bool (*before)(const void *a, const void *b));
void mn_sort_floats(float *values, size_t count);

#endif
