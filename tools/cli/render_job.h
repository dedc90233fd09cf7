/* What the two halves of `mien render` share. */
#ifndef CLI_RENDER_JOB_H
#define CLI_RENDER_JOB_H

#include "canvas/canvas.h"
#include "cli.h"
#include "render/stage.h"

typedef struct render_job {
    const cli_call *call;
    const char *input, *output;
    mien_scene *scene;
    stage_picture picture;
    stage stage;
    renderer *render;
    render_view view; /* Of one frame, or one cell. */
    double zoom;
    canvas_image page;
    uint32_t show;   /* MIEN_DRAW_ flags. */
    int frame_count; /* Frames or cells. */
    int columns;
    mien_error error;
} render_job;

/* Each gives false with the job's error set. */
bool job_gather(render_job *job);
bool job_open_page(render_job *job, int cells);
/* Draws the gathered frame through the job's view, into a cell. `label` may be NULL. */
bool job_draw(render_job *job, int cell, const char *label);

/* What --body asks for, as these flags; 0 if it is missing or unknown. */
enum { SHEET_STANDING = 1, SHEET_WALKING = 2 };
unsigned job_sheet_views(const cli_call *call);
/* Draws every expression of the scene's first actor on the page. */
bool job_draw_sheet(render_job *job);

#endif
