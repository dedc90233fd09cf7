/* Pictures for `--plot`: labelled axes, and what is drawn on them. */
#ifndef CLI_PLOT_H
#define CLI_PLOT_H

#include "canvas/canvas.h"
#include "cli/rope_script.h"

#define PLOT_PAPER 0xffffffffu
#define PLOT_INK 0x23272effu

typedef struct plot_frame {
    canvas_image *canvas;
    double left, top, width, height; /* Pixels. */
    double x_low, x_high, y_low, y_high;
} plot_frame;

canvas_point plot_place(const plot_frame *frame, double x, double y);
/* Grid lines and numbers, at round values no closer than `finest`. */
void plot_axes(const plot_frame *frame, double finest);
/* Writes the picture and destroys it. Returns the exit status. */
int plot_finish(canvas_image *canvas, const char *path);

/* A panel for each curve; with `compare`, each shows every interpolation of its points. Returns the exit status. */
int plot_curves(const char *path, const mien_curve *const *curves, const char *const *names, uint32_t count,
                bool compare);
int plot_rope(const char *path, const rope_script *script);

#endif
