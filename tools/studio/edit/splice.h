/* Changes one value in the text of one content file. Every other byte stays: comments, order, spacing, line ends and
 * encoding. It knows nothing of what the file inherits. The new bytes are in scratch memory. */
#ifndef STUDIO_EDIT_SPLICE_H
#define STUDIO_EDIT_SPLICE_H

#include "content/file.h"
#include "studio/edit/path.h"

/* The file's own values, normalised but not merged. */
const mn_json *splice_read(mn_load *load, const char *file, mn_bytes bytes);
/* `value` is JSON on one line. Missing objects on the way are made, and a missing list if the step is PATH_END. */
bool splice_set(mn_load *load, const char *file, mn_bytes *bytes, json_path path, const char *value);
/* Does nothing if the file has no such value. */
bool splice_remove(mn_load *load, const char *file, mn_bytes *bytes, json_path path);

#endif
