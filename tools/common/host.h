/* What every tool needs from the operating system. */
#ifndef HOST_H
#define HOST_H

#include "common/output.h"

/* The default desc, with the Draco decoder except on Windows. */
mien_load_desc host_load_desc(void);

/* host_note_input, for each file that a load has read. */
struct mn_source;
void host_note_sources(const struct mn_source *sources);

/* A pool of threads, which it sets as the desc's parallel-for. NULL if they cannot be started. */
typedef struct host_threads host_threads;
host_threads *host_threads_create(uint32_t count, mien_world_desc *desc);
void host_threads_destroy(host_threads *threads);

#endif
