/* Reads a curve from JSON. */
#include <math.h>
#include <string.h>

#include "base/text.h"
#include "content/file.h"
#include "content/format.h"
#include "curve/curve.h"

/* Far more than any real curve needs, and small enough to square. */
#define CURVE_LARGEST_TERM 1e100

typedef struct parsed_curve {
    mien_curve curve;
    mn_arena arena;
} parsed_curve;

static int curve_keyword(const mn_json *value, const char *const *keywords) {
    int index = 0;
    while (keywords[index + 1] && strcmp(keywords[index], mn_json_string(value, "")) != 0) index++;
    return index;
}

static bool curve_point_before(const void *a, const void *b) {
    return ((const mn_curve_point *)a)->x < ((const mn_curve_point *)b)->x;
}

static double curve_coordinate(const mn_json *point, uint32_t axis) {
    return mn_json_number(mn_json_at(point, axis), 0);
}

static bool curve_refuse_repeat(mn_load *load, const mn_json *value, double x) {
    uint32_t last = value->count - 1;
    while (curve_coordinate(&value->items[last], 0) != x) last--;
    return mn_fail(load, value->items[last].where, "the curve has two points at x = %s", mn_number_text(x).text);
}

static bool curve_read_points(mn_load *load, const mn_json *value, mien_curve *curve) {
    curve->interpolation = (mn_interpolation)curve_keyword(&value->items[0], mn_curve_interpolations);
    curve->bound = (mn_curve_bound)curve_keyword(&value->items[1], mn_curve_bounds);
    if (curve->bound == MN_CURVE_WRAP && !mn_curve_can_wrap(curve->interpolation)) {
        return mn_fail(load, value->items[1].where, "a \"%s\" curve cannot \"wrap\"; \"cubic\" and \"linear\" can",
                       mn_curve_interpolations[curve->interpolation]);
    }
    for (uint32_t i = 0; i < curve->count; i++) {
        curve->points[i].x = curve_coordinate(&value->items[i + 2], 0);
        curve->points[i].y = curve_coordinate(&value->items[i + 2], 1);
    }
    mn_sort(curve->points, curve->count, sizeof *curve->points, curve_point_before);
    for (uint32_t i = 1; i < curve->count; i++) {
        if (curve->points[i].x == curve->points[i - 1].x) return curve_refuse_repeat(load, value, curve->points[i].x);
    }
    return true;
}

static bool curve_check_pieces(mn_load *load, const mien_curve *curve, mn_where where) {
    for (const mn_curve_point *point = curve->points; point + 1 < curve->points + curve->count; point++) {
        if (fabs(point->linear) + fabs(point->square) + fabs(point->cube) <= CURVE_LARGEST_TERM) continue;
        return mn_fail(load, where, "the curve's points near x = %s are too close together",
                       mn_number_text(point->x).text);
    }
    return true;
}

static void curve_warn_of_dip(mn_load *load, const mien_curve *curve, mn_where where) {
    double scale = 1; /* Two or three digits of the dip's width are enough to find it. */
    while ((curve->dip_to - curve->dip_from) * scale < 10 && scale < 1e15) scale *= 10;
    mn_warn(load, where, "the \"%s\" curve %s between %s and %s, although its points never do; \"monotone\" would not",
            mn_curve_interpolations[curve->interpolation],
            curve->points->y < curve->points[curve->count - 1].y ? "dips" : "rises",
            mn_number_text(floor(curve->dip_from * scale + 0.5) / scale).text,
            mn_number_text(floor(curve->dip_to * scale + 0.5) / scale).text);
}

const mien_curve *mn_curve_read(mn_load *load, const mn_json *value) {
    const bool constant = mn_json_count(value) < 3;
    mien_curve *curve = MN_KEEP(load, 1, mien_curve);
    if (!curve) return NULL;
    curve->count = constant ? 1 : value->count - 2;
    curve->points = MN_KEEP(load, curve->count, mn_curve_point);
    if (!curve->points) return NULL;
    if (constant) {
        curve->interpolation = MN_CURVE_LINEAR;
        curve->points->y = mn_json_number(value, 0);
        return curve;
    }
    if (!curve_read_points(load, value, curve)) return NULL;
    mn_curve_fit(curve);
    if (!curve_check_pieces(load, curve, value->where)) return NULL;
    if (curve->dips) curve_warn_of_dip(load, curve, value->where);
    return curve;
}

const mien_curve *mn_curve_read_typed(mn_load *load, mn_json *value) {
    if (!value) return NULL;
    if (value->kind == MN_JSON_NULL) mn_load_fail(load, MIEN_ERROR_CONTENT, value->where, "expected a curve, not null");
    return mn_load_ok(load) && mn_format_normalize(load, &mn_format_curve, value) ? mn_curve_read(load, value) : NULL;
}

mien_result mien_curve_parse(const char *text, const mien_load_desc *desc, mien_curve **curve, mien_error *error) {
    if (curve) *curve = NULL;
    if (!text || !curve) return mn_error(error, MIEN_ERROR_ARGUMENT, "a curve needs a text and somewhere to go");
    mn_load load;
    const mn_bytes bytes = {(const uint8_t *)text, strlen(text)};
    const mien_curve *read = NULL;
    if (mn_load_begin(&load, desc) && mn_file_accept(&load, NULL, MN_FILE_CONTENT, bytes))
        read = mn_curve_read_typed(&load, mn_json_parse(&load, NULL, bytes.data, bytes.size, MN_JSON_TYPED));
    parsed_curve *parsed = read ? MN_KEEP(&load, 1, parsed_curve) : NULL;
    if (!parsed) return mn_load_end(&load, NULL, error);
    parsed->curve = *read;
    *curve = &parsed->curve;
    return mn_load_end(&load, &parsed->arena, error);
}

void mien_curve_destroy(mien_curve *curve) {
    if (curve) mn_arena_release(&((parsed_curve *)(void *)curve)->arena);
}
