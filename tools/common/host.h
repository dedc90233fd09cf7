/* What every tool needs from the operating system. */
#ifndef HOST_H
#define HOST_H

#include "mien/mien.h"

/* The default desc, with the Draco decoder. */
mien_load_desc host_load_desc(void);

/* Writes a file whole or not at all. */
mien_result host_write_file(const char *path, const void *bytes, size_t size, mien_error *error);
/* The same for output that is streamed, or made by another program: write to `temporary`, which ends as `path`
 * does, then finish. If `keep` is false, `path` is left as it was. */
typedef struct host_output {
    const char *path;
    char temporary[4096];
} host_output;

mien_result host_output_begin(host_output *output, const char *path, mien_error *error);
mien_result host_output_finish(host_output *output, bool keep, mien_error *error);

/* A pool of threads, which it sets as the desc's parallel-for. NULL if they cannot be started. */
typedef struct host_threads host_threads;
host_threads *host_threads_create(uint32_t count, mien_world_desc *desc);
void host_threads_destroy(host_threads *threads);

#endif
