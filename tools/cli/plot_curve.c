#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/cli.h"
#include "cli/plot.h"
#include "curve/curve.h"

enum { SAMPLES = 600, MOST_PANELS = 36 };

/* From Okabe and Ito's palette, which survives colour blindness. */
static const canvas_colour line_colours[MN_CURVE_INTERPOLATIONS] = {0x999999ff, 0x56b4e9ff, 0xe69f00ff,
                                                                    0xcc79a7ff, 0xd55e00ff, 0x0072b2ff};

typedef struct plot_line {
    mien_curve curve; /* Without its points. */
    double values[SAMPLES + 1];
} plot_line;

static double sample_x(const plot_frame *frame, int index) {
    return frame->x_low + (frame->x_high - frame->x_low) * index / SAMPLES;
}

/* Samples each interpolation that is wanted. Returns how many; 0 if memory is short. */
static int sample_lines(const plot_frame *frame, const mien_curve *curve, bool compare, plot_line *lines) {
    mien_curve variant = *curve;
    variant.points = malloc(curve->count * sizeof *curve->points);
    if (!variant.points) return 0;
    memcpy(variant.points, curve->points, curve->count * sizeof *curve->points);
    int count = 0;
    for (int kind = 0; kind < MN_CURVE_INTERPOLATIONS; kind++) {
        variant.interpolation = (mn_interpolation)kind;
        if (!compare && variant.interpolation != curve->interpolation) continue;
        if (curve->bound == MN_CURVE_WRAP && !mn_curve_can_wrap(variant.interpolation)) continue;
        mn_curve_fit(&variant);
        for (int i = 0; i <= SAMPLES; i++) lines[count].values[i] = mn_curve_at(&variant, sample_x(frame, i));
        lines[count].curve = variant;
        lines[count++].curve.points = NULL;
    }
    free(variant.points);
    return count;
}

static void widen(double *low, double *high, double share) {
    const double margin = *high > *low ? (*high - *low) * share : fmax(1, fabs(*low) * share);
    *low -= margin;
    *high += margin;
}

static void fit_height(plot_frame *frame, const mien_curve *curve, const plot_line *lines, int count) {
    frame->y_low = frame->y_high = curve->points->y;
    for (uint32_t i = 0; i < curve->count + (uint32_t)count * (SAMPLES + 1); i++) {
        const uint32_t sample = i - curve->count;
        const double y =
            i < curve->count ? curve->points[i].y : lines[sample / (SAMPLES + 1)].values[sample % (SAMPLES + 1)];
        frame->y_low = fmin(frame->y_low, y);
        frame->y_high = fmax(frame->y_high, y);
    }
    widen(&frame->y_low, &frame->y_high, 0.05);
}

static void draw_line(const plot_frame *frame, const plot_line *line, double width, canvas_point legend) {
    const mien_curve *curve = &line->curve;
    const canvas_colour colour = line_colours[curve->interpolation];
    for (int i = 0; i < SAMPLES; i++) {
        canvas_trace(frame->canvas, plot_place(frame, sample_x(frame, i), line->values[i]),
                     plot_place(frame, sample_x(frame, i + 1), line->values[i + 1]), width);
    }
    canvas_trace(frame->canvas, legend, (canvas_point){legend.x + 22, legend.y}, width);
    canvas_stroke(frame->canvas, colour);

    char label[96];
    const int used = snprintf(label, sizeof label, "%s", mn_curve_interpolations[curve->interpolation]);
    if (curve->dips)
        snprintf(label + used, sizeof label - (size_t)used, ": reverses from %.3g to %.3g", curve->dip_from,
                 curve->dip_to);
    canvas_text(frame->canvas, (canvas_point){legend.x + 30, legend.y + 4}, 10, CANVAS_LEFT, PLOT_INK, label);
}

static bool draw_panel(plot_frame frame, const mien_curve *curve, const char *name, bool compare) {
    frame.x_low = curve->points->x;
    frame.x_high = curve->points[curve->count - 1].x;
    widen(&frame.x_low, &frame.x_high, curve->bound == MN_CURVE_CLAMP ? 0.04 : 0.2);
    plot_line lines[MN_CURVE_INTERPOLATIONS];
    const int count = sample_lines(&frame, curve, compare, lines);
    fit_height(&frame, curve, lines, count);
    plot_axes(&frame, 0);

    char title[96];
    snprintf(title, sizeof title, "%.48s (%s)", name, mn_curve_bounds[curve->bound]);
    canvas_text(frame.canvas, (canvas_point){frame.left, frame.top - 12}, 13, CANVAS_LEFT, PLOT_INK, title);
    const canvas_point below = {frame.left + frame.width / 2, frame.top + frame.height + 38};
    canvas_text(frame.canvas, below, 10, CANVAS_CENTRE, PLOT_INK, "level");

    const bool starts_high = curve->points->y > (frame.y_low + frame.y_high) / 2;
    const double legend_top = starts_high ? frame.top + frame.height - 20 * count : frame.top + 14;
    for (int i = 0; i < count; i++) {
        const double width = lines[i].curve.interpolation == curve->interpolation ? 3 : 1.6;
        draw_line(&frame, &lines[i], width, (canvas_point){frame.left + 14, legend_top + 20 * i});
    }
    for (const mn_curve_point *point = curve->points; point < curve->points + curve->count; point++)
        canvas_disc(frame.canvas, plot_place(&frame, point->x, point->y), 4, PLOT_INK);
    return count > 0;
}

int plot_curves(const char *path, const mien_curve *const *curves, const char *const *names, uint32_t count,
                bool compare) {
    if (count == 0 || count > MOST_PANELS)
        return cli_fail(path, "a plot holds 1 to %d curves, not %u; choose one with --name", MOST_PANELS,
                        (unsigned)count);
    const int columns = (int)ceil(sqrt(count));
    const int width = count == 1 ? 880 : 520;
    const int height = count == 1 ? 540 : 340;
    canvas_image canvas;
    bool drawn = canvas_create(&canvas, width * columns, height * (((int)count + columns - 1) / columns), PLOT_PAPER);
    for (int i = 0; drawn && i < (int)count; i++) {
        const int row = i / columns;
        const plot_frame frame = {.canvas = &canvas,
                                  .left = i % columns * width + 80,
                                  .top = row * height + 40,
                                  .width = width - 104,
                                  .height = height - 94};
        drawn = draw_panel(frame, curves[i], names[i], compare);
    }
    if (drawn) return plot_finish(&canvas, path);
    canvas_destroy(&canvas);
    return cli_fail(path, "there is not enough memory for the plot");
}
