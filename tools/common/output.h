/* The one way in which a tool writes a file. An output is whole or untouched, keeps its mode and any symbolic link to
 * it, and leaves no temporary file if a signal ends the tool. For the main thread only. */
#ifndef HOST_OUTPUT_H
#define HOST_OUTPUT_H

#include <stdio.h>
#include <sys/types.h>

#include "mien/mien.h"

mien_result host_write_file(const char *path, const void *bytes, size_t size, mien_error *error);

/* The same for output that is streamed, or made by another process: begin, write to `temporary`, which ends as `path`
 * does, and finish. If `keep` is false, `path` is left as it was. The struct must stay where it is in between. */
typedef struct host_output {
    const char *path;
    char temporary[4096];
    char target[4096]; /* `path`, with its links followed. */
#ifndef _WIN32
    volatile pid_t writer; /* The id of a child process that writes it, which a signal ends first; or 0. */
#endif
    struct host_output *volatile next;
} host_output;

mien_result host_output_begin(host_output *output, const char *path, mien_error *error);
FILE *host_output_open(const host_output *output); /* Opens `temporary` for bytes. Close it before finishing. */
mien_result host_output_fill(const host_output *output, const void *bytes, size_t size, mien_error *error);
mien_result host_output_finish(host_output *output, bool keep, mien_error *error);

/* From the first call on, an output is refused if it is, under any name, a file that is given to the second.
 * The command asks for this. An editor, which saves what it has read, does not. */
void host_guard_inputs(void);
void host_note_input(const char *path);

#endif
