/* `mien check --motion`, for one file that is known to load. */
#ifndef CHECK_MOTION_H
#define CHECK_MOTION_H

#include "cli/cli.h"

/* Prints the findings or, with a writer, writes them as the member "motion", and counts them. A negative time is the
 * default. */
mien_result check_motion(const cli_call *call, const char *path, bool is_scene, double seconds, mn_writer *report,
                         uint32_t *count, mien_error *error);

#endif
