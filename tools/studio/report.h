/* `--report`: what the window shows, as a JSON file that is replaced at every frame, for scripts that drive it. */
#ifndef STUDIO_REPORT_H
#define STUDIO_REPORT_H

#include "content/writer.h"
#include "studio/studio.h"

typedef struct report {
    const char *path; /* NULL: there is no report. */
    mn_writer text;
    uint64_t frame;
} report;

/* Around the drawing of the panels. */
void report_begin(report *self);
bool report_end(report *self, const studio *app, mien_error *error);

#endif
