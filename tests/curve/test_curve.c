#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/random.h"
#include "curve/curve.h"
#include "support/support.h"

#define LEVELS "[1, 20], [50, 500], [80, 1000], [100, 3000]"

static mien_result parse(const char *text, mien_curve **curve, mien_error *error) {
    const mien_load_desc desc = test_desc();
    return mien_curve_parse(text, &desc, curve, error);
}

static mien_curve *make(const char *interpolation, const char *bound, const char *points) {
    char text[256];
    snprintf(text, sizeof text, "[\"%s\", \"%s\", %s]", interpolation, bound, points);
    mien_curve *curve;
    assert_ok(parse(text, &curve, NULL));
    return curve;
}

static double value(const char *interpolation, const char *bound, const char *points, double x) {
    mien_curve *curve = make(interpolation, bound, points);
    const double y = mien_curve_at(curve, x);
    mien_curve_destroy(curve);
    return y;
}

static double inverse(const char *interpolation, const char *bound, const char *points, double y) {
    mien_curve *curve = make(interpolation, bound, points);
    double x = 0;
    const mien_result result = mien_curve_inverse(curve, y, &x);
    mien_curve_destroy(curve);
    return result == MIEN_OK ? x : -(double)result;
}

static void each_interpolation_has_its_values_and_meets_its_points(void **state) {
    (void)state;
    const double xs[] = {25.5, 60, 90, 1, 50, 80, 100};
    const double want[][3] = {{20, 500, 1000},
                              {500, 500, 3000},
                              {260, 666.667, 2000},
                              {260, 609.630, 2000},
                              {369.551, 475.268, 1869.525},
                              {216.713, 618.970, 1741.667}};
    const double points[] = {20, 500, 1000, 3000};
    for (int kind = 0; kind < MN_CURVE_INTERPOLATIONS; kind++) {
        for (int i = 0; i < 7; i++)
            assert_near(value(mn_curve_interpolations[kind], "clamp", LEVELS, xs[i]),
                        i < 3 ? want[kind][i] : points[i - 3], i < 3 ? 1e-3 : 0);
        assert_near(value(mn_curve_interpolations[kind], "extrapolate", "[3, 7]", -50), 7, 0);
    }
}

static void bounds_hold_continue_or_repeat(void **state) {
    (void)state;
    assert_near(value("spline", "clamp", LEVELS, 1e300), 3000, 0);
    assert_near(value("spline", "extrapolate", LEVELS, 110), 4000, 1e-9);
    assert_near(value("monotone", "extrapolate", LEVELS, -48), -460, 1e-9);
    assert_near(value("halfstep", "extrapolate", LEVELS, 500), 3000, 0);
    assert_near(value("linear", "wrap", LEVELS, 110), 1510, 1e-9);
    assert_near(value("linear", "wrap", LEVELS, 130), 260, 1e-9);
    assert_near(value("step", "wrap", LEVELS, 0), 3000, 0);
    assert_near(value("halfstep", "wrap", LEVELS, 110), 20, 0);
    /* Halfway, Catmull-Rom weighs its four points -1, 9, 9, -1 over 16. */
    assert_near(value("cubic", "wrap", LEVELS, 25.5), (-3000 + 9 * 20 + 9 * 500 - 1000) / 16.0, 1e-9);
    assert_near(value("cubic", "wrap", LEVELS, 110), (-1000 + 9 * 3000 + 9 * 20 - 500) / 16.0, 1e-9);
    assert_near(value("linear", "wrap", LEVELS, NAN), 20, 0);
}

static void a_dip_is_warned_of_with_its_place(void **state) {
    (void)state;
    value("spline", "clamp", LEVELS, 0);
    assert_contains(test_warnings(), "dips between 47 and 60");
    value("cubic", "clamp", "[0, 9], [1, 5], [2, 5], [3, 0]", 0);
    assert_contains(test_warnings(), "rises between");
    value("spline", "clamp", "[0, 0], [1, 5], [2, 0]", 0);
    assert_string_equal(test_warnings(), "");
}

static void monotone_never_leaves_the_range_of_its_neighbours(void **state) {
    (void)state;
    mn_random random = mn_random_seed(1, 0);
    for (int round = 0; round < 300; round++) {
        mn_curve_point points[6] = {{0}};
        for (int i = 1; i < 6; i++) {
            points[i].x = points[i - 1].x + 1 + mn_random_below(&random, 50);
            points[i].y = mn_random_below(&random, 5);
        }
        mien_curve curve = {.points = points, .count = 6, .interpolation = MN_CURVE_MONOTONE};
        mn_curve_fit(&curve);
        assert_false(curve.dips);
        for (int sample = 0; sample < 100; sample++) {
            const mn_curve_point *a = &points[sample / 20];
            const double y = mn_curve_at(&curve, a->x + (a[1].x - a->x) * (sample % 20) / 20);
            assert_near(y, (a->y + a[1].y) / 2, fabs(a->y - a[1].y) / 2 + 1e-12);
        }
    }
}

static void the_inverse_gives_the_level_for_exactly_its_experience(void **state) {
    (void)state;
    mien_curve *curve = make("monotone", "clamp", LEVELS);
    for (int level = 2; level <= 100; level++) {
        double x;
        assert_ok(mien_curve_inverse(curve, mien_curve_at(curve, level), &x));
        assert_int_equal((int)x, level);
        assert_ok(mien_curve_inverse(curve, mien_curve_at(curve, level) - 1e-6, &x));
        assert_int_equal((int)x, level - 1);
    }
    mien_curve_destroy(curve);
    assert_near(inverse("linear", "clamp", LEVELS, 0), 1, 0);
    assert_near(inverse("linear", "clamp", LEVELS, 4000), 100, 0);
    assert_near(inverse("linear", "extrapolate", LEVELS, 4000), 110, 1e-9);
    assert_near(inverse("linear", "clamp", "[0, 10], [4, 2]", 8), 1, 1e-12);
    assert_int_equal((int)inverse("step", "clamp", LEVELS, 700), 79);
    assert_near(inverse("spline", "clamp", LEVELS, 490), -MIEN_ERROR_REFUSED, 0);
    assert_near(inverse("linear", "clamp", "[1, 1]", 1), -MIEN_ERROR_REFUSED, 0);
}

static void wrong_curves_are_refused_with_the_cause(void **state) {
    (void)state;
    const char *const cases[][2] = {{"[\"linear\", \"clamp\", [17, 1], [3, 0], [17, 2]]", "x = 17"},
                                    {"[\"monotone\", \"wrap\", [1, 1], [2, 2]]", "cannot \"wrap\""},
                                    {"[\"liner\", \"clamp\", [1, 1]]", "linear"},
                                    {"[\"spline\", \"clamp\", [0, 0], [1e-300, 1], [1, 2]]", "too close"},
                                    {"null", "null"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        mien_curve *curve;
        mien_error error;
        assert_int_equal(parse(cases[i][0], &curve, &error), MIEN_ERROR_CONTENT);
        assert_contains(error.message, cases[i][1]);
        assert_null(curve);
    }
}

static mien_result load_sheet(const char *path, test_memory *memory, mien_stats **stats, mien_error *error) {
    test_file("base.json",
              "{'mien': 1, 'stats': {'values': {'speed': ['linear', 'clamp', [1, 4], [11, 6]], 'life': 2}}}");
    test_file("sheet.json", "{'mien': 1, 'extends': 'base.json', 'stats': {"
                            "'parts': {'legs': {'speed': {'multiply': ['linear', 'clamp', [1, 1], [11, 2]]}}, 'boots': "
                            "{'speed': {'add': 1}}},"
                            "'tables': {'drop': [{'from': 10, 'choices': [{'value': 'gem', 'weight': 3}, {'value': "
                            "'no', 'weight': 0}, {'value': {'coins': [1, 2]}}]},"
                            "{'from': 1, 'value': 'twig'}]}}}");
    mien_load_desc desc = test_desc();
    if (memory) desc.allocator = test_allocator(memory);
    return mien_stats_load(path, &desc, stats, error);
}

static void parts_add_and_then_multiply_in_any_order(void **state) {
    (void)state;
    mien_stats *stats;
    assert_ok(load_sheet("sheet.json", NULL, &stats, NULL));
    const mien_name parts[] = {mien_name_of("legs"), mien_name_of("boots"), mien_name_of("wings")};
    double got;
    assert_ok(mien_stats_value(stats, mien_name_of("speed"), 6, parts, 2, &got));
    assert_near(got, (5 + 1) * 1.5, 1e-12);
    assert_ok(mien_stats_value(stats, mien_name_of("life"), 6, parts, 2, &got));
    assert_near(got, 2, 0);
    assert_int_equal(mien_stats_value(stats, mien_name_of("speed"), 6, parts, 3, &got), MIEN_ERROR_NOT_FOUND);
    mien_stats_destroy(stats);
}

static void tables_pick_by_level_and_weight(void **state) {
    (void)state;
    mien_stats *stats;
    assert_ok(load_sheet("sheet.json", NULL, &stats, NULL));
    const double asked[][2] = {{0, 0.9}, {9.9, 0}, {10, 0.74}, {10, 0.75}, {99, 1}};
    const char *const want[] = {"twig", "twig", "gem", "coins", "coins"};
    for (int i = 0; i < 5; i++) {
        const char *json;
        const char *text;
        assert_ok(mien_stats_pick(stats, mien_name_of("drop"), asked[i][0], asked[i][1], &json, &text));
        assert_contains(json, want[i]);
        assert_string_equal(text ? text : "coins", want[i]);
    }
    mien_stats_destroy(stats);
}

static void a_functions_file_loads_as_it_is(void **state) {
    (void)state;
    test_file("levels.functions",
              "{ // No version, and keywords in any case.\n'toughness' : [ 'HalfStep', 'Clamp', [0, 1], [10, 3] ],"
              "'power' : [ 'linear', 'extrapolate', [1, 1], [2, 1.5] ] }");
    mien_stats *stats;
    assert_ok(load_sheet("levels.functions", NULL, &stats, NULL));
    assert_near(mien_curve_at(mien_stats_curve(stats, mien_name_of("toughness")), 5), 3, 0);
    assert_near(mien_curve_at(mien_stats_curve(stats, mien_name_of("power")), 5), 3, 0);
    mien_stats_destroy(stats);
}

static void wrong_sheets_are_refused_with_the_cause(void **state) {
    (void)state;
    const char *const cases[][2] = {
        {"{'values': {'speed': 1}, 'parts': {'legs': {'sped': {'add': 1}}}}", "speed"},
        {"{'tables': {'t': [{'from': 3, 'value': 1}, {'from': 3, 'value': 2}]}}", "level 3"},
        {"{'tables': {'t': [{'value': 1}]}}", "from"},
        {"{'tables': {'t': [{'from': 1, 'choices': [{'weight': 0}]}]}}", "weight of 0"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char text[256];
        snprintf(text, sizeof text, "{'mien': 1, 'stats': %s}", cases[i][0]);
        test_file("wrong.json", text);
        mien_stats *stats;
        mien_error error;
        assert_int_equal(load_sheet("wrong.json", NULL, &stats, &error), MIEN_ERROR_CONTENT);
        assert_contains(error.message, cases[i][1]);
    }
}

static void every_failed_allocation_is_an_error_and_leaks_nothing(void **state) {
    (void)state;
    mien_result result = MIEN_ERROR_MEMORY;
    for (size_t fail_at = 1; result != MIEN_OK; fail_at++) {
        assert_int_equal(result, MIEN_ERROR_MEMORY);
        test_memory memory = {.fail_at = fail_at};
        mien_stats *stats;
        result = load_sheet("sheet.json", &memory, &stats, NULL);
        assert_true((result == MIEN_OK) == (memory.calls < fail_at));
        mien_stats_destroy(stats);
        assert_int_equal(memory.live_bytes, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_interpolation_has_its_values_and_meets_its_points),
        cmocka_unit_test(bounds_hold_continue_or_repeat),
        cmocka_unit_test(a_dip_is_warned_of_with_its_place),
        cmocka_unit_test(monotone_never_leaves_the_range_of_its_neighbours),
        cmocka_unit_test(the_inverse_gives_the_level_for_exactly_its_experience),
        cmocka_unit_test(wrong_curves_are_refused_with_the_cause),
        cmocka_unit_test(parts_add_and_then_multiply_in_any_order),
        cmocka_unit_test(tables_pick_by_level_and_weight),
        cmocka_unit_test(a_functions_file_loads_as_it_is),
        cmocka_unit_test(wrong_sheets_are_refused_with_the_cause),
        cmocka_unit_test(every_failed_allocation_is_an_error_and_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
