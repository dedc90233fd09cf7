/* A small picture drawn on the CPU, for plots, labels and examples. Coordinates are pixels from the top left corner
 * of the picture; pixel (0, 0) covers 0..1. Everything is anti-aliased and clipped to the picture. */
#ifndef CANVAS_H
#define CANVAS_H

#include "mien/base.h"

typedef uint32_t canvas_colour; /* 0xRRGGBBAA */

typedef struct canvas_point {
    double x, y;
} canvas_point;

typedef struct canvas_image {
    int width, height;
    uint8_t *pixels;   /* RGBA, the top row first, with no padding. */
    uint8_t *coverage; /* The stroke in progress. */
    int stroke_left, stroke_top, stroke_right, stroke_bottom;
} canvas_image;

typedef enum canvas_align { CANVAS_LEFT, CANVAS_CENTRE, CANVAS_RIGHT } canvas_align;

/* False if memory is short, or a side is not in 1..16384. */
bool canvas_create(canvas_image *canvas, int width, int height, canvas_colour background);
void canvas_destroy(canvas_image *canvas);

void canvas_clear(canvas_image *canvas, canvas_colour colour);
void canvas_rect(canvas_image *canvas, double x, double y, double width, double height, canvas_colour colour);
void canvas_disc(canvas_image *canvas, canvas_point centre, double radius, canvas_colour colour);
void canvas_line(canvas_image *canvas, canvas_point from, canvas_point to, double width, canvas_colour colour);

/* Adds a segment with round ends to the stroke in progress, and paints that stroke. Overlaps are painted once. */
void canvas_trace(canvas_image *canvas, canvas_point from, canvas_point to, double width);
void canvas_stroke(canvas_image *canvas, canvas_colour colour);

/* Copies RGBA pixels, the top row first, to the place whose top left pixel is (x, y). */
void canvas_paste(canvas_image *canvas, int x, int y, const uint8_t *pixels, int width, int height);

/* One line of text. `at` is on the baseline, and `size` is the height of a capital. A character beyond ASCII is drawn
 * as a box. */
void canvas_text(canvas_image *canvas, canvas_point at, double size, canvas_align align, canvas_colour colour,
                 const char *text);
double canvas_text_width(double size, const char *text);

/* Writes the file whole or not at all. */
mien_result canvas_write_png(const canvas_image *canvas, const char *path, mien_error *error);

#endif
