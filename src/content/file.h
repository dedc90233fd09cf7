/* Reading files during a load. */
#ifndef MN_CONTENT_FILE_H
#define MN_CONTENT_FILE_H

#include "content/path.h"

typedef struct mn_bytes {
    const uint8_t *data;
    size_t size;
} mn_bytes;

/* What errors call bytes that came with no path. */
#define MN_NO_PATH "(memory)"

typedef enum mn_file_kind { MN_FILE_CONTENT, MN_FILE_MODEL } mn_file_kind;

/* Reads a file, or standard content such as "mien:brain@1", until the load ends. `named_at` is what gets the
 * blame if it cannot be read. */
bool mn_file_read(mn_load *load, const char *path, mn_file_kind kind, mn_where named_at, mn_bytes *bytes);
/* The same, but a file that cannot be read only gives false; the load goes on. */
bool mn_file_try(mn_load *load, const char *path, mn_file_kind kind, mn_bytes *bytes);
/* Takes bytes from the host as if they had been read: checks their size and adds them to the load's hash. */
bool mn_file_accept(mn_load *load, const char *path, mn_file_kind kind, mn_bytes bytes);

/* For the rest of the load, reading that path gives these bytes. Both must last that long. */
bool mn_file_lend(mn_load *load, const char *path, mn_bytes bytes);

/* Reads the files again: whether any differs, or is gone. */
bool mn_sources_changed(const mn_source *sources, const mien_load_desc *desc);

/* The files of content/, which the build compiles in. Ends with a NULL name. */
typedef struct mn_standard_file {
    const char *name; /* As "mien:brain@1". */
    const unsigned char *bytes;
    size_t size;
} mn_standard_file;

extern const mn_standard_file mn_standard_files[];

bool mn_bytes_mention(mn_bytes bytes, const char *word);

#endif
