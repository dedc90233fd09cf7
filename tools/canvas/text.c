/* A stroke font. A glyph is pen strokes with spaces between; a stroke is points, each two hex digits, x then y. The
 * baseline is y = 3, small letters reach 9 and capitals c. A stroke that starts with ~ is a quadratic B-spline. */
#include "canvas/canvas.h"

#include <math.h>
#include <string.h>

#define BASELINE 3
#define CAPITAL 9.0
#define LETTER_GAP 2.6
#define SPACE_WIDTH 2
#define CURVE_PIECES 5

/* clang-format off */
static const char *const glyphs[] = {
    /* space ! " # */ "", "0c06 0303", "0c0a 2c2a", "133c 436c 0969 0666",
    /* $ % & ' */ "~5a4b0b0857541405 3d32", "137c ~0b0c2c2a0a0b ~646383856564", "~73191c4c4a06035367", "0c0a",
    /* ( ) * + */ "~2d0a0421", "~0d2a2401", "2c27 0b48 4b08", "3a34 0767",
    /* , - . / */ "141301", "0747", "0303", "024d",
    /* 0 1 2 3 */ "~070c5c530307", "1a3c33 1353", "~0a1c5c5803 0353", "~0b1c5c5828 ~2858531304",
    /* 4 5 6 7 */ "434c0555", "5c1c08 ~0859531304", "~4c0c0353580806", "0c5c23",
    /* 8 9 : ; */ "~28585c0c085853030828", "~13535c0c075759", "0808 0303", "1818 141301",
    /* < = > ? */ "5a0754", "0959 0656", "0a5704", "~0b1c5c592826 2323",
    /* @ A B C */ "~6939256569 ~6964949c0c0272", "033c63 1656", "030c3c ~3c6c6838 0838 ~38686333 3303", "~7b5c0c035374",
    /* D E F G */ "23030c2c ~2c7c7323", "5c0c0353 0848", "5c0c03 0848", "~7b5c0c035374 747747",
    /* H I J K */ "030c 636c 0868", "030c", "~4c47430305", "030c 6c06 2863",
    /* L M N O */ "0c0353", "030c448c83", "030c636c", "~070c7c730307",
    /* P Q R S */ "030c3c ~3c6c6737 3707", "~070c7c730307 4572", "030c3c ~3c6c6737 3707 3763", "~6b4c0c0867631304",
    /* T U V W */ "0c6c 3c33", "~0c090363696c", "0c336c", "0c235b83ac",
    /* X Y Z [ */ "036c 0c63", "0c376c 3733", "0c6c0363", "2d0d0121",
    /* \ ] ^ _ */ "0d42", "0d2d2101", "092c49", "0151",
    /* ` a b c */ "0d1b", "~1929595653 ~5606034355", "0c03 ~071959531305", "~584909034354",
    /* d e f g */ "5c53 ~574909034355", "~565909034354 0656", "~3c1c1913 0939", "~5953501001 ~574909034355",
    /* h i j k */ "0c03 ~0719595653", "0309 0c0c", "~19121000 1c1c", "0c03 4905 2753",
    /* l m n o */ "0c03", "0903 ~0719494643 ~4759898683", "0903 ~0719595653", "~060959530306",
    /* p q r s */ "0900 ~071959531305", "5950 ~574909034355", "0903 ~061939", "~4839090646431304",
    /* t u v w */ "~1b161333 0939", "5953 ~0906034355", "093369", "0923486389",
    /* x y z { */ "0359 0953", "0933 ~69332010", "09590353", "~3d1d1707 ~07171131",
    /* | } ~ */ "0d01", "~0d2d2737 ~37272101", "~07194658",
};
/* clang-format on */

static const char unknown_glyph[] = "030c5c5303";

/* The glyph of the next character. A UTF-8 sequence is one character. */
static const char *next_glyph(const char **text) {
    const unsigned char first = (unsigned char)*(*text)++;
    while (first >= 0x80 && (**text & 0xc0) == 0x80) ++*text;
    return first >= ' ' && first <= '~' ? glyphs[first - ' '] : unknown_glyph;
}

static int hex(char digit) { return digit <= '9' ? digit - '0' : digit - 'a' + 10; }

static double advance(const char *glyph) {
    int width = *glyph ? 0 : SPACE_WIDTH;
    for (glyph += strspn(glyph, " ~"); *glyph; glyph += 2 + strspn(glyph + 2, " ~")) {
        if (hex(*glyph) > width) width = hex(*glyph);
    }
    return width + LETTER_GAP;
}

static canvas_point mix(canvas_point a, canvas_point b, double share) {
    return (canvas_point){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
}

typedef struct text_pen {
    canvas_image *canvas;
    canvas_point origin;
    double scale, width;
} text_pen;

static canvas_point place(const text_pen *pen, const char *point) {
    return (canvas_point){pen->origin.x + hex(point[0]) * pen->scale,
                          pen->origin.y - (hex(point[1]) - BASELINE) * pen->scale};
}

static void trace_curve(const text_pen *pen, const char *point, const char *end) {
    canvas_point start = place(pen, point);
    for (point += 2; point + 2 < end; point += 2) {
        const canvas_point control = place(pen, point);
        const canvas_point finish = mix(control, place(pen, point + 2), point + 4 < end ? 0.5 : 1);
        canvas_point from = start;
        for (int piece = 1; piece <= CURVE_PIECES; piece++) {
            double share = (double)piece / CURVE_PIECES;
            canvas_point to = mix(mix(start, control, share), mix(control, finish, share), share);
            canvas_trace(pen->canvas, from, to, pen->width);
            from = to;
        }
        start = finish;
    }
}

static void trace_glyph(const text_pen *pen, const char *glyph) {
    while (*glyph) {
        const char *end = glyph + strcspn(glyph, " ");
        if (*glyph == '~') {
            trace_curve(pen, glyph + 1, end);
        } else {
            bool dot = end - glyph == 4 && memcmp(glyph, glyph + 2, 2) == 0;
            for (; glyph + 2 < end; glyph += 2)
                canvas_trace(pen->canvas, place(pen, glyph), place(pen, glyph + 2), pen->width * (dot ? 1.5 : 1));
        }
        glyph = end + (*end == ' ');
    }
}

double canvas_text_width(double size, const char *text) {
    double width = *text ? -LETTER_GAP : 0;
    while (*text) width += advance(next_glyph(&text));
    return width * size / CAPITAL;
}

void canvas_text(canvas_image *canvas, canvas_point at, double size, canvas_align align, canvas_colour colour,
                 const char *text) {
    text_pen pen = {canvas, {0, floor(at.y) + 0.5}, size / CAPITAL, fmax(1.1, size / 8)};
    double x = at.x - canvas_text_width(size, text) * (int)align / 2;
    while (*text) {
        const char *glyph = next_glyph(&text);
        pen.origin.x = floor(x) + 0.5; /* Stems on pixel centres stay sharp. */
        trace_glyph(&pen, glyph);
        x += advance(glyph) * pen.scale;
    }
    canvas_stroke(canvas, colour);
}
