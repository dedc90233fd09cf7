#include <math.h>
#include <stdio.h>

#include "cli/cli.h"
#include "cli/plot.h"

#define ROCK 0x8c95a3ffu
#define ROPE 0xd55e00ffu
#define END 0x0072b2ffu

enum { WIDTH = 880, HEIGHT = 600 };

static void take_in(plot_frame *frame, mien_rope_vector at) {
    frame->x_low = fmin(frame->x_low, at.x - 1.5);
    frame->x_high = fmax(frame->x_high, at.x + 1.5);
    frame->y_low = fmin(frame->y_low, at.y - 1.5);
    frame->y_high = fmax(frame->y_high, at.y + 1.5);
}

/* Frames the rope and the way that its end went, with square tiles. */
static void fit_frame(plot_frame *frame, const rope_script *script, const mien_rope_status *status) {
    frame->x_low = frame->x_high = status->end.x;
    frame->y_low = frame->y_high = status->end.y;
    take_in(frame, status->hook);
    for (uint32_t i = 0; i < script->trail_count; i++) take_in(frame, script->trail[i]);
    mien_rope_bend bend;
    for (uint32_t i = 0; mien_rope_get_bend(script->rope, i, &bend) == MIEN_OK; i++) take_in(frame, bend.at);
    const double tiles_a_pixel =
        fmax((frame->x_high - frame->x_low) / frame->width, (frame->y_high - frame->y_low) / frame->height);
    frame->x_low = (frame->x_low + frame->x_high - tiles_a_pixel * frame->width) / 2;
    frame->y_low = (frame->y_low + frame->y_high - tiles_a_pixel * frame->height) / 2;
    frame->x_high = frame->x_low + tiles_a_pixel * frame->width;
    frame->y_high = frame->y_low + tiles_a_pixel * frame->height;
}

static void draw_tile(const plot_frame *frame, int32_t x, int32_t y, canvas_colour colour) {
    const canvas_point a = plot_place(frame, fmax(x, frame->x_low), fmin(y + 1, frame->y_high));
    const canvas_point b = plot_place(frame, fmin(x + 1, frame->x_high), fmax(y, frame->y_low));
    canvas_rect(frame->canvas, a.x, a.y, b.x - a.x, b.y - a.y, colour);
}

static canvas_point place(const plot_frame *frame, mien_rope_vector at) { return plot_place(frame, at.x, at.y); }

static void mark(const plot_frame *frame, mien_rope_vector at, canvas_colour colour, const char *label) {
    const canvas_point centre = place(frame, at);
    canvas_disc(frame->canvas, centre, 6, colour);
    canvas_text(frame->canvas, (canvas_point){centre.x, centre.y + 24}, 11, CANVAS_CENTRE, colour, label);
}

static void draw_rope(const plot_frame *frame, const mien_rope *rope, const mien_rope_status *status) {
    canvas_point from = place(frame, status->hook);
    mien_rope_bend bend;
    for (uint32_t i = 0; mien_rope_get_bend(rope, i, &bend) == MIEN_OK; i++) {
        const canvas_point at = place(frame, bend.at);
        canvas_trace(frame->canvas, from, at, 3);
        canvas_trace(frame->canvas, at, at, bend.sliding ? 5 : 9);
        from = at;
    }
    canvas_trace(frame->canvas, from, place(frame, status->end), 3);
    canvas_stroke(frame->canvas, status->state == MIEN_ROPE_BLOCKED ? ROPE - 0x90 : ROPE);
    mark(frame, status->hook, PLOT_INK, "hook");
}

int plot_rope(const char *path, const rope_script *script) {
    canvas_image canvas;
    if (!canvas_create(&canvas, WIDTH, HEIGHT, PLOT_PAPER))
        return cli_fail(path, "there is not enough memory for the plot");
    const mien_rope_status status = rope_script_status(script);
    plot_frame frame = {.canvas = &canvas, .left = 80, .top = 44, .width = WIDTH - 110, .height = HEIGHT - 80};
    fit_frame(&frame, script, &status);
    for (const rope_tile *tile = script->tiles; tile < script->tiles + script->tile_count; tile++)
        draw_tile(&frame, tile->x, tile->y, tile->solid ? ROCK : ROCK - 0xd8);
    plot_axes(&frame, 1);

    for (uint32_t i = 1; i < script->trail_count; i++)
        canvas_trace(&canvas, place(&frame, script->trail[i - 1]), place(&frame, script->trail[i]), 1.4);
    canvas_stroke(&canvas, END - 0x98);
    if (status.state != MIEN_ROPE_DETACHED) draw_rope(&frame, script->rope, &status);
    mark(&frame, status.end, END, "end");

    char title[128];
    snprintf(title, sizeof title, "%s   length %.4g   tension %.4g   bends %u", rope_state_name(status.state),
             status.length, status.tension, (unsigned)status.bend_count);
    canvas_text(&canvas, (canvas_point){frame.left, 28}, 13, CANVAS_LEFT, PLOT_INK, title);
    return plot_finish(&canvas, path);
}
