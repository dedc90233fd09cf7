/* One load: its options, its memory and its first error. A reader takes an mn_load, allocates from it without
 * ever freeing, and returns false or NULL once something has failed. */
#ifndef MN_LOAD_H
#define MN_LOAD_H

#include "base/memory.h"

#if defined(__GNUC__) && !defined(_WIN32)
#define MN_PRINTF(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#else
#define MN_PRINTF(format_index)
#endif

typedef struct mn_where {
    const char *file; /* May be NULL. */
    int32_t line, column;
} mn_where;

static inline mn_where mn_in_file(const char *file) { return (mn_where){file, 0, 0}; }

/* A file that a load read, so that a change to it can be noticed. */
typedef struct mn_source {
    const struct mn_source *next;
    const char *path;
    uint64_t hash;
} mn_source;

/* The result of a slow measurement, under a hash of all that it depends on. */
typedef struct mn_measurement {
    const struct mn_measurement *next;
    uint64_t key;
    const void *result;
    size_t size;
} mn_measurement;

enum { MN_MOST_MEASUREMENTS = 256 }; /* Older ones are forgotten. */

typedef struct mn_load {
    mien_load_desc desc;
    mn_arena kept;           /* Goes to the loaded object. */
    mn_arena scratch;        /* Goes when the load ends. */
    uint64_t held_elsewhere; /* Bytes that count toward its memory limit too. */
    mien_error error;
    const char *file;                   /* The last one read, which is blamed when memory runs out. */
    uint64_t hash;                      /* Of every file read so far. */
    const mn_source *sources;           /* In kept memory. */
    struct mn_borrowed *borrowed;       /* Files to hand back to the host. */
    struct mn_lent *lent;               /* Files that are in memory already: baked ones, and those inside them. */
    const mn_measurement *measurements; /* The latest first. */
    const struct mn_kernel *kernel;     /* See mn_load_kernel. */
    /* Set by a load that only lists mistakes, and whose results never run. It is given the user of the desc's log, and
     * returns whether to go on. */
    bool (*list_mistake)(void *user, const mien_error *mistake);
} mn_load;

/* `desc` may be NULL. Call mn_load_end whatever this returns. */
bool mn_load_begin(mn_load *load, const mien_load_desc *desc);
/* On success, moves the kept memory to `kept`; on failure, or if `kept` is NULL, releases it. */
mien_result mn_load_end(mn_load *load, mn_arena *kept, mien_error *error);

/* A load for working memory that goes before `parent` ends. It has what is left of the memory limit, and its error
 * becomes the parent's. */
void mn_load_begin_aside(mn_load *aside, const mn_load *parent);
void mn_load_end_aside(mn_load *aside, mn_load *parent);

static inline bool mn_load_ok(const mn_load *load) { return load->error.code == MIEN_OK; }

/* Zeroed, within the load's memory limit; NULL on failure, and not NULL for a count of 0. */
void *mn_keep(mn_load *load, size_t count, size_t size);
void *mn_scratch(mn_load *load, size_t count, size_t size);
/* Not zeroed. */
void *mn_scratch_to_fill(mn_load *load, size_t count, size_t size);
#define MN_KEEP(load, count, type) ((type *)mn_keep(load, count, sizeof(type)))
#define MN_SCRATCH(load, count, type) ((type *)mn_scratch(load, count, sizeof(type)))

char *mn_keep_text(mn_load *load, const char *text);
char *mn_keep_format(mn_load *load, const char *format, ...) MN_PRINTF(2);
char *mn_scratch_format(mn_load *load, const char *format, ...) MN_PRINTF(2);

/* Has `bytes`, from the desc's file reader, released when the load ends. */
bool mn_load_borrow(mn_load *load, const void *bytes, size_t size);

/* `result` must last until the load ends. */
bool mn_load_remember(mn_load *load, uint64_t key, const void *result, size_t size);
/* Copies one out, if there is one of that key and size. It may have come from a baked file, so check it. */
bool mn_load_recall(const mn_load *load, uint64_t key, void *result, size_t size);

/* Records the first failure. Print numbers through mn_number_text: %g follows the locale. */
void mn_load_fail(mn_load *load, mien_result code, mn_where where, const char *format, ...) MN_PRINTF(4);
/* The same, as an expression that is false: `return mn_fail(...)`. */
#define mn_fail_as(load, code, ...) (mn_load_fail(load, code, __VA_ARGS__), mn_false())
#define mn_fail(load, ...) mn_fail_as(load, MIEN_ERROR_CONTENT, __VA_ARGS__)
static inline bool mn_false(void) { return false; }

/* Follows a failure that the reader can do without, such as an unknown name. A load that lists mistakes lists it and is
 * sound again. Returns whether the load is sound. */
bool mn_load_go_on(mn_load *load);

void mn_warn(mn_load *load, mn_where where, const char *format, ...) MN_PRINTF(3);

/* Fills a host's error, which may be NULL, outside a load. Returns `code`. */
mien_result mn_error(mien_error *error, mien_result code, const char *format, ...) MN_PRINTF(3);

#endif
