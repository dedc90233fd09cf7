#include "cli/plot.h"

#include <math.h>
#include <stdio.h>

#include "cli/cli.h"

canvas_point plot_place(const plot_frame *frame, double x, double y) {
    return (canvas_point){frame->left + (x - frame->x_low) / (frame->x_high - frame->x_low) * frame->width,
                          frame->top + (frame->y_high - y) / (frame->y_high - frame->y_low) * frame->height};
}

/* The first of 1, 2, 5, 10, 20... times a power of ten that is at least `least`. */
static double round_step(double least) {
    const double power = pow(10, floor(log10(least)));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

static void draw_ticks(const plot_frame *frame, bool upright, double finest) {
    const double low = upright ? frame->y_low : frame->x_low;
    const double high = upright ? frame->y_high : frame->x_high;
    const int most = (int)(upright ? frame->height / 40 : frame->width / 70) + 1;
    const double step = round_step(fmax(finest, (high - low) / most));
    for (int i = 0; i <= most; i++) {
        const double value = (ceil(low / step) + i) * step;
        if (!(value <= high)) break;
        char label[32];
        snprintf(label, sizeof label, "%.10g", value + 0.0);
        const canvas_point at = plot_place(frame, value, value);
        const canvas_colour colour = value == 0 ? 0x00000050 : 0x0000001c;
        if (upright) {
            canvas_rect(frame->canvas, frame->left, floor(at.y), frame->width, 1, colour);
            canvas_text(frame->canvas, (canvas_point){frame->left - 8, at.y + 4}, 9, CANVAS_RIGHT, PLOT_INK, label);
        } else {
            canvas_rect(frame->canvas, floor(at.x), frame->top, 1, frame->height, colour);
            canvas_text(frame->canvas, (canvas_point){at.x, frame->top + frame->height + 18}, 9, CANVAS_CENTRE,
                        PLOT_INK, label);
        }
    }
}

void plot_axes(const plot_frame *frame, double finest) {
    draw_ticks(frame, false, finest);
    draw_ticks(frame, true, finest);
}

int plot_finish(canvas_image *canvas, const char *path) {
    mien_error error;
    const mien_result result = canvas_write_png(canvas, path, &error);
    canvas_destroy(canvas);
    return result == MIEN_OK ? CLI_OK : cli_report(&error);
}
