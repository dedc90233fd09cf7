/* What the saves of a world and of a rope share: a JSON object that starts with its version, and ends with a check. */
#ifndef MN_CONTENT_SAVED_H
#define MN_CONTENT_SAVED_H

#include "content/writer.h"

/* Opens the object, with the version under `kind`. The load is only for memory, and has no limit. */
bool mn_saved_begin(mn_load *load, mn_writer *writer, const mien_allocator *allocator, const char *kind, int version);
/* Closes it, hands the text to the host, and ends the load and the writer. `size` may be NULL. */
mien_result mn_saved_end(mn_load *load, mn_writer *writer, char **text, size_t *size, mien_error *error);
void mn_saved_release(const mien_allocator *allocator, char *text);

/* The object, if its version is known and its check is right; `keys`, which ends with NULL, are the others that it may
 * have. */
const mn_json *mn_saved_open(mn_load *load, const char *text, size_t size, const char *kind, int version,
                             const char *const *keys);

/* Parses what a writer holds, into the load's scratch memory. */
const mn_json *mn_writer_parse(mn_load *load, const mn_writer *writer);

#endif
