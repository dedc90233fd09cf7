#include "support.h"

#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "base/text.h"
#include "base/wide_which.h"
#include "content/path.h"

static void functions_agree_with_the_c_library(void **state) {
    (void)state;
    mn_random random = mn_random_seed(1, 0);
    for (int i = 0; i < 20000; i++) {
        float x = mn_random_range(&random, -50, 50), y = mn_random_range(&random, -50, 50), sine, cosine;
        assert_near(mn_sin(x), sin((double)x), 1e-15);
        assert_near(mn_cos(x), cos((double)x), 1e-15);
        assert_near(mn_atan2(y, x), atan2((double)y, (double)x), 2e-15);
        assert_near(mn_exp2(x) / exp2((double)x), 1, 1e-15);
        assert_near(mn_log2(exp2((double)x)), x, 1e-14);
        mn_sincosf(x, &sine, &cosine);
        assert_near(sine, sin((double)x), 3e-7);
        assert_near(cosine, cos((double)x), 3e-7);
        assert_near(mn_atan2f(y, x), atan2((double)y, (double)x), 3e-7);
        assert_near(mn_acosf(x / 50), acos((double)(x / 50)), 3e-7);
    }
}

static void a_matrix_comes_apart_as_it_was_made(void **state) {
    (void)state;
    mn_random random = mn_random_seed(2, 0);
    for (int i = 0; i < 1000; i++) {
        mien_vec3 angles;
        angles.x = mn_random_range(&random, -4, 4);
        angles.y = mn_random_range(&random, -4, 4);
        angles.z = mn_random_range(&random, -4, 4);
        mien_transform made = {{1, 2, 3}, mn_quat_euler(angles), {i % 2 ? -2.0f : 2.0f, 0.5f, 3}};
        mien_matrix matrix = mn_matrix_from(&made), inverse = mn_matrix_inverse(&matrix);
        mien_transform found = mn_matrix_decompose(&matrix);
        assert_near(fabsf(mn_quat_dot(found.rotation, made.rotation)), 1, 1e-6);
        assert_vec3(found.scale, made.scale.x, 0.5, 3, 1e-5);
        assert_vec3(mn_matrix_point(&inverse, mn_matrix_point(&matrix, mn_vec3(4, 5, 6))), 4, 5, 6, 1e-4);
    }
}

static void a_quarter_turn_faces_x(void **state) {
    (void)state;
    assert_vec3(mn_turn(MN_PIF / 2, mn_vec3(0, 0, 1)), 1, 0, 0, 1e-6);
    assert_vec3(mn_rotate(mn_quat_yaw(MN_PIF / 2), mn_vec3(0, 0, 1)), 1, 0, 0, 1e-6);
    assert_near(mn_quat_heading(mn_quat_slerp(mn_quat_yaw(0), mn_quat_yaw(2), 0.25f)), 0.5, 1e-6);
    assert_vec3(mn_rotate(mn_quat_between(mn_vec3(0, 2, 0), mn_vec3(0, -3, 0)), mn_vec3(0, 1, 0)), 0, -1, 0, 1e-6);
}

static void numbers_read_back_as_they_were_written(void **state) {
    (void)state;
    mn_random random = mn_random_seed(3, 0);
    for (int i = 0; i < 5000; i++) {
        uint64_t bits = mn_random_next(&random);
        double number, back = 0;
        memcpy(&number, &bits, sizeof number);
        if (!isfinite(number)) continue;
        mn_number_string text = mn_number_text(number);
        assert_non_null(mn_number_parse(text.text, text.text + strlen(text.text), &back));
        assert_true(back == number && strtod(text.text, NULL) == number);
    }
    mn_number_string tenth = mn_float_text(0.1f);
    assert_string_equal(tenth.text, "0.1");
}

static void paths_resolve_from_the_file_that_wrote_them(void **state) {
    (void)state;
    static const char *const rows[][3] = {{"a/b.json", "c.glb", "a/c.glb"},
                                          {"a/b.json", "../c.glb", "c.glb"},
                                          {"b.json", "../../c", "../../c"},
                                          {"../a/b.json", "..\\..\\c", "../../c"},
                                          {"a/b.json", "/x/./y//z", "/x/y/z"},
                                          {"a\\b.json", "C:\\x\\y", "C:/x/y"},
                                          {"a/b.json", "https://h.test/c?d=//", "https://h.test/c?d=//"},
                                          {"https://h.test/a/b.json?c=/", "../d.glb", "https://h.test/d.glb"},
                                          {"https://h.test/a/b.json", "/d.glb", "https://h.test/d.glb"},
                                          {"a/b.json", "mien:brain@1", "mien:brain@1"}};
    mn_load load;
    assert_true(mn_load_begin(&load, NULL));
    for (size_t i = 0; i < MN_COUNT(rows); i++)
        assert_string_equal(mn_path_resolve(&load, rows[i][0], rows[i][1]), rows[i][2]);
    assert_ok(mn_load_end(&load, NULL, NULL));
}

static void only_paths_below_a_folder_stay_inside_it(void **state) {
    (void)state;
    static const char *const inside[] = {"a.bin", "./a/b.png", "a/../b", "..a"};
    static const char *const outside[] = {"../a", "a/../../b", "/a",       "\\a",  "..\\a",
                                          "C:a",  "./../a",    "a//../..", ".. /a"};
    mn_load load;
    assert_true(mn_load_begin(&load, NULL));
    for (size_t i = 0; i < MN_COUNT(inside); i++) assert_non_null(mn_path_inside(&load, "m/a.gltf", inside[i]));
    for (size_t i = 0; i < MN_COUNT(outside); i++) assert_null(mn_path_inside(&load, "m/a.gltf", outside[i]));
    assert_ok(mn_load_end(&load, NULL, NULL));
}

static void a_desc_from_an_older_release_gets_the_newer_defaults(void **state) {
    (void)state;
    mien_load_desc old;
    memset(&old, 0xAB, sizeof old);
    mien_load_desc_init(&old, offsetof(mien_load_desc, max_json_depth));
    assert_int_equal(old.max_json_depth, 0xABABABABU);
    old.max_content_bytes = 77;
    mn_load load;
    assert_true(mn_load_begin(&load, &old));
    assert_int_equal(load.desc.max_content_bytes, 77);
    assert_int_equal(load.desc.max_json_depth, 128);
    assert_ok(mn_load_end(&load, NULL, NULL));
    assert_false(mn_load_begin(&load, &(mien_load_desc){0}));
    assert_int_equal(mn_load_end(&load, NULL, NULL), MIEN_ERROR_ARGUMENT);
    assert_false(mn_load_begin(&load, &(mien_load_desc){.struct_size = sizeof(size_t) + 3}));
    assert_int_equal(mn_load_end(&load, NULL, NULL), MIEN_ERROR_ARGUMENT);
}

static void wide_selections_match_the_scalar_ones_on_zeros_and_nan(void **state) {
    (void)state;
    const float values[] = {-1, -0.0f, 0, 2, INFINITY, NAN};
    for (uint32_t i = 0; i < 36; i++) {
        float a = values[i / 6], b = values[i % 6];
        uint32_t lane = i % MN_WIDTH;
        mn_wide left = mn_w(5), right = mn_w(5);
        MN_LANE(left, lane) = a;
        MN_LANE(right, lane) = b;
        mn_wide got[] = {mn_w_min(left, right), mn_w_max(left, right), mn_w_if_less(left, right, mn_w(3), mn_w(4))};
        const float expected[] = {a < b ? a : b, b < a ? a : b, a < b ? 3.0f : 4.0f};
        for (int k = 0; k < 3; k++) assert_memory_equal(&MN_LANE(got[k], lane), &expected[k], sizeof(float));
        assert_int_equal(mn_w_any_less(left, right), a < b);
        assert_int_equal(mn_w_which_less(left, right), (uint32_t)(a < b) << lane);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(functions_agree_with_the_c_library),
                                       cmocka_unit_test(a_matrix_comes_apart_as_it_was_made),
                                       cmocka_unit_test(a_quarter_turn_faces_x),
                                       cmocka_unit_test(wide_selections_match_the_scalar_ones_on_zeros_and_nan),
                                       cmocka_unit_test(numbers_read_back_as_they_were_written),
                                       cmocka_unit_test(paths_resolve_from_the_file_that_wrote_them),
                                       cmocka_unit_test(only_paths_below_a_folder_stay_inside_it),
                                       cmocka_unit_test(a_desc_from_an_older_release_gets_the_newer_defaults)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
