#include "render_job.h"

bool job_gather(render_job *job) {
    job->stage.chosen = job->picture.follow > 0 ? (uint32_t)job->picture.follow : 0;
    if (stage_gather(&job->stage, job->scene, &job->picture, job->show)) return true;
    mn_error(&job->error, MIEN_ERROR_MEMORY, "out of memory");
    return false;
}

bool job_open_page(render_job *job, int cells) {
    /* One row while that fits a screen, and never much taller than wide. */
    double across = fmax(floor(1700.0 / job->view.width), sqrt(cells * 1.4 * job->view.height / job->view.width));
    int most_columns = (int)ceil(across);
    int rows = (cells + most_columns - 1) / most_columns;
    job->columns = (cells + rows - 1) / rows;
    if (job_sheet_views(job->call) == (SHEET_STANDING | SHEET_WALKING)) job->columns += job->columns % 2;
    rows = (cells + job->columns - 1) / job->columns;
    int width = job->columns * job->view.width, height = rows * job->view.height;
    if (canvas_create(&job->page, width, height, 0xFFFFFFFF)) return true;
    mn_error(&job->error, MIEN_ERROR_LIMIT, "a picture of %dx%d is too large; give a smaller --size", width, height);
    return false;
}

bool job_draw(render_job *job, int cell, const char *label) {
    if (!render_draw(job->render, &job->stage.frame, &job->view, &job->error)) return false;
    int width = job->view.width, height = job->view.height;
    int left = cell % job->columns * width, top = cell / job->columns * height;
    size_t stride = (size_t)job->page.width * 4;
    render_read(job->render, job->page.pixels + (size_t)top * stride + (size_t)left * 4, stride);
    if (!label) return true;
    double size = fmax(7, fmin(width, height) / 22.0), band = 2.2 * size;
    size = fmin(size, size * 0.94 * width / fmax(1, canvas_text_width(size, label)));
    canvas_rect(&job->page, left, top + height - band, width, band, 0xFFFFFFD8);
    canvas_rect(&job->page, left + width - 1, top, 1, height, 0xFFFFFFFF);
    canvas_point at = {left + width / 2.0, top + height - (band - size) / 2 - 1};
    canvas_text(&job->page, at, size, CANVAS_CENTRE, 0x30343CFF, label);
    return true;
}
