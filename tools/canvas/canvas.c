#include "canvas/canvas.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define LONGEST_SIDE 16384

static void forget_stroke(canvas_image *canvas) {
    canvas->stroke_left = canvas->width;
    canvas->stroke_top = canvas->height;
    canvas->stroke_right = canvas->stroke_bottom = 0;
}

bool canvas_create(canvas_image *canvas, int width, int height, canvas_colour background) {
    memset(canvas, 0, sizeof *canvas);
    if (width < 1 || height < 1 || width > LONGEST_SIDE || height > LONGEST_SIDE) return false;
    const size_t area = (size_t)width * (size_t)height;
    canvas->pixels = calloc(area, 5);
    if (!canvas->pixels) return false;
    canvas->coverage = canvas->pixels + 4 * area;
    canvas->width = width;
    canvas->height = height;
    forget_stroke(canvas);
    canvas_clear(canvas, background);
    return true;
}

void canvas_destroy(canvas_image *canvas) {
    free(canvas->pixels);
    memset(canvas, 0, sizeof *canvas);
}

static size_t offset(const canvas_image *canvas, int x, int y) { return (size_t)y * (size_t)canvas->width + (size_t)x; }

void canvas_clear(canvas_image *canvas, canvas_colour colour) {
    const uint8_t bytes[4] = {(uint8_t)(colour >> 24), (uint8_t)(colour >> 16), (uint8_t)(colour >> 8),
                              (uint8_t)colour};
    for (size_t i = 0; i < offset(canvas, 0, canvas->height); i++) memcpy(canvas->pixels + 4 * i, bytes, 4);
}

static void blend(canvas_image *canvas, int x, int y, canvas_colour colour, double coverage) {
    uint8_t *pixel = canvas->pixels + 4 * offset(canvas, x, y);
    const unsigned alpha = (unsigned)((colour & 255) * coverage + 0.5);
    for (int channel = 0; channel < 4; channel++) {
        unsigned value = ((colour | 255) >> (24 - 8 * channel)) & 255;
        pixel[channel] = (uint8_t)((value * alpha + pixel[channel] * (255 - alpha) + 127) / 255);
    }
}

/* Takes NaN to 0. */
static double clamp(double value, double most) { return value > 0 ? (value < most ? value : most) : 0; }

static int first_pixel(double edge, int size) { return (int)clamp(edge, size); }

static int past_pixel(double edge, int size) { return (int)ceil(clamp(edge, size)); }

static double overlap(int pixel, double from, double size) {
    return clamp(from + size - pixel, 1) - clamp(from - pixel, 1);
}

void canvas_rect(canvas_image *canvas, double x, double y, double width, double height, canvas_colour colour) {
    const int right = past_pixel(x + width, canvas->width);
    const int bottom = past_pixel(y + height, canvas->height);
    for (int row = first_pixel(y, canvas->height); row < bottom; row++) {
        for (int column = first_pixel(x, canvas->width); column < right; column++)
            blend(canvas, column, row, colour, clamp(overlap(column, x, width), 1) * clamp(overlap(row, y, height), 1));
    }
}

static double distance_to_segment(double x, double y, canvas_point along) {
    const double squared = along.x * along.x + along.y * along.y;
    const double share = squared > 0 ? clamp((x * along.x + y * along.y) / squared, 1) : 0;
    x -= share * along.x;
    y -= share * along.y;
    return sqrt(x * x + y * y);
}

void canvas_trace(canvas_image *canvas, canvas_point from, canvas_point to, double width) {
    const canvas_point along = {to.x - from.x, to.y - from.y};
    if (!isfinite(along.x + along.y)) return;
    const double reach = width / 2 + 0.5;
    const int left = first_pixel(fmin(from.x, to.x) - reach, canvas->width);
    const int top = first_pixel(fmin(from.y, to.y) - reach, canvas->height);
    const int right = past_pixel(fmax(from.x, to.x) + reach, canvas->width);
    const int bottom = past_pixel(fmax(from.y, to.y) + reach, canvas->height);
    for (int y = top; y < bottom; y++) {
        for (int x = left; x < right; x++) {
            double distance = distance_to_segment(x + 0.5 - from.x, y + 0.5 - from.y, along);
            uint8_t covered = (uint8_t)(255 * clamp(reach - distance, 1) + 0.5);
            uint8_t *known = &canvas->coverage[offset(canvas, x, y)];
            if (covered > *known) *known = covered;
        }
    }
    if (left < canvas->stroke_left) canvas->stroke_left = left;
    if (top < canvas->stroke_top) canvas->stroke_top = top;
    if (right > canvas->stroke_right) canvas->stroke_right = right;
    if (bottom > canvas->stroke_bottom) canvas->stroke_bottom = bottom;
}

void canvas_stroke(canvas_image *canvas, canvas_colour colour) {
    for (int y = canvas->stroke_top; y < canvas->stroke_bottom; y++) {
        for (int x = canvas->stroke_left; x < canvas->stroke_right; x++) {
            uint8_t *covered = &canvas->coverage[offset(canvas, x, y)];
            if (*covered) blend(canvas, x, y, colour, *covered / 255.0);
            *covered = 0;
        }
    }
    forget_stroke(canvas);
}

void canvas_line(canvas_image *canvas, canvas_point from, canvas_point to, double width, canvas_colour colour) {
    canvas_trace(canvas, from, to, width);
    canvas_stroke(canvas, colour);
}

void canvas_disc(canvas_image *canvas, canvas_point centre, double radius, canvas_colour colour) {
    canvas_line(canvas, centre, centre, 2 * radius, colour);
}

void canvas_paste(canvas_image *canvas, int x, int y, const uint8_t *pixels, int width, int height) {
    const int left = first_pixel(x, canvas->width);
    const int right = past_pixel((double)x + width, canvas->width);
    for (int row = first_pixel(y, canvas->height); row < past_pixel((double)y + height, canvas->height) && left < right;
         row++) {
        size_t source = (size_t)(row - y) * (size_t)width + (size_t)(left - x);
        memcpy(canvas->pixels + 4 * offset(canvas, left, row), pixels + 4 * source, 4 * (size_t)(right - left));
    }
}
