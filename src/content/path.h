/* The paths that one file gives to another. */
#ifndef MN_CONTENT_PATH_H
#define MN_CONTENT_PATH_H

#include "base/load.h"

/* As "mien:brain@1". */
bool mn_path_is_standard(const char *path);
/* `path` as seen from the folder of `file`, with forward slashes and no needless "." or "..". In scratch memory. */
const char *mn_path_resolve(mn_load *load, const char *file, const char *path);
/* The same, but NULL if that is outside the folder. Symbolic links count where they can be seen: with the default
 * reader, on Linux and macOS. */
const char *mn_path_inside(mn_load *load, const char *file, const char *path);

#endif
