/* The ready-made ground: rays and spheres against slopes, height fields and boxes. */
#include <stdio.h>

#include "collision/ground.h"
#include "core/scene.h"
#include "support/support.h"

static mien_scene *ground_scene(const char *keys) {
    char text[1024];
    snprintf(text, sizeof text, "{'mien': 1, 'scene': {'ground': {%s}}}", keys);
    return test_scene(text);
}

/* A fraction of -1 is a miss. */
static mien_hit cast(const mien_scene *scene, mien_vec3 from, mien_vec3 to, float radius) {
    const mien_collision *world = &scene->collision;
    mien_hit hit;
    bool found =
        radius > 0 ? world->sweep(world->user, &from, &to, radius, &hit) : world->ray(world->user, &from, &to, &hit);
    return found ? hit : (mien_hit){.fraction = -1};
}

static void a_slope_is_the_same_as_a_plane_or_as_heights(void **state) {
    (void)state;
    const char *const forms[] = {"'slope': 45", "'heights': [[-4, -4], [4, 4]], 'spacing': 8",
                                 "'slope': 45, 'heights': [[0]], 'spacing': 0.3"};
    const double root = sqrt(0.5);
    for (size_t i = 0; i < MN_COUNT(forms); i++) {
        mien_scene *scene = ground_scene(forms[i]);
        mien_hit hit = cast(scene, mn_vec3(1, 5, 2), mn_vec3(1, -5, 2), 0);
        assert_near(hit.fraction, 0.3, 1e-5);
        assert_vec3(hit.point, 1, 2, 2, 1e-5);
        assert_vec3(hit.normal, 0, root, -root, 1e-5);
        hit = cast(scene, mn_vec3(1, 5, 2), mn_vec3(1, -5, 2), 0.5f);
        assert_near(hit.fraction, (3 - 0.5 / root) / 10, 1e-4);
        hit = cast(scene, mn_vec3(0, 0.2f, 0), mn_vec3(0, 9, 0), 0.5f);
        assert_near(hit.fraction, 0, 0);
        assert_vec3(hit.point, 0, 0.1, 0.1, 1e-5);
        assert_vec3(cast(scene, mn_vec3(0, -3, 1), mn_vec3(0, -4, 1), 0).point, 0, 1, 1, 1e-5);
        assert_near(cast(scene, mn_vec3(0, 1, 0), mn_vec3(3, 3, 1), 0.5f).fraction, -1, 0);
        mien_scene_destroy(scene);
    }
}

static void a_sphere_meets_the_peak_of_a_height_field(void **state) {
    (void)state;
    mien_scene *scene = ground_scene("'heights': [[0, 0, 0], [0, 3, 0], [0, 0, 0]]");
    /* 0.3 above the peak, a radius of 0.5 touches it from 0.4 to the side. */
    mien_hit hit = cast(scene, mn_vec3(-10, 3.3f, 0), mn_vec3(10, 3.3f, 0), 0.5f);
    assert_near(hit.fraction, 9.6 / 20, 1e-4);
    assert_vec3(hit.point, 0, 3, 0, 1e-4);
    assert_vec3(hit.normal, -0.8, 0.6, 0, 1e-3);
    assert_near(cast(scene, mn_vec3(-10, 3.51f, 0), mn_vec3(10, 3.51f, 0), 0.5f).fraction, -1, 0);
    mien_scene_destroy(scene);
}

/* The least distance to a fine sample of the surface. */
static float sampled_distance(const mn_floor *floor, mien_vec3 center, float radius) {
    float least = INFINITY;
    for (int i = 0; i < 41 * 41; i++) {
        int row = i / 41;
        float x = center.x + radius * (float)(i % 41 - 20) / 20, z = center.z + radius * (float)(row - 20) / 20;
        least = mn_min(least, mn_distance(center, mn_vec3(x, mn_floor_height(floor, x, z), z)));
    }
    return least;
}

static void a_sweep_over_hills_stops_at_its_first_touch(void **state) {
    (void)state;
    mien_scene *scene = ground_scene("'slope': 10, 'hills': {'height': 2, 'length': 3, 'seed': 4}");
    const mn_floor *floor = &scene->ground->floor;
    assert_near(mn_floor_height(floor, 0, 0), 0, 1e-6);
    assert_near(mn_floor_height(floor, 1.3f + 12, 0.7f), mn_floor_height(floor, 1.3f - 24, 0.7f), 1e-4);
    mn_random random = mn_random_seed(1, 0);
    for (int i = 0; i < 100; i++) {
        float radius = mn_random_range(&random, 0.05f, 0.5f), x = mn_random_range(&random, -30, 30);
        mien_vec3 from = {x, 4, mn_random_range(&random, -5, 5)}, to = {x + mn_random_range(&random, -20, 20), -4, 0};
        mien_hit hit = cast(scene, from, to, radius), ray = cast(scene, from, to, 0);
        assert_near(ray.point.y, mn_floor_height(floor, ray.point.x, ray.point.z), 1e-3);
        assert_near(sampled_distance(floor, mn_mix(from, to, hit.fraction), radius), radius, 0.03 * radius);
        for (int part = 1; part < 10; part++)
            assert_true(sampled_distance(floor, mn_mix(from, to, hit.fraction * (float)part / 10), radius) > radius);
    }
    mien_scene_destroy(scene);
}

static void a_ray_straight_down_meets_the_hills_where_one_a_little_aslant_does(void **state) {
    (void)state;
    mien_scene *scene = ground_scene("'slope': 10, 'hills': {'height': 2, 'length': 3, 'seed': 4}");
    mn_random random = mn_random_seed(2, 0);
    for (int i = 0; i < 100; i++) {
        float x = mn_random_range(&random, -9, 9), z = mn_random_range(&random, -5, 5);
        mien_vec3 from = {x, 4, z};
        mien_hit down = cast(scene, from, mn_vec3(x, -4, z), 0),
                 aslant = cast(scene, from, mn_vec3(x + 4e-6f, -4, z), 0);
        assert_vec3(down.point, x, aslant.point.y, z, 1e-4);
        assert_vec3(down.normal, aslant.normal.x, aslant.normal.y, aslant.normal.z, 1e-4);
        assert_near(down.fraction, aslant.fraction, 1e-4);
        assert_near(cast(scene, from, mn_vec3(x, down.point.y + 0.01f, z), 0).fraction, -1, 0);
    }
    mien_scene_destroy(scene);
}

static void boxes_are_met_on_faces_and_edges(void **state) {
    (void)state;
    mien_scene *scene =
        ground_scene("'floor': false, 'boxes': [{'at': [0, 0, 9]}, {'at': [0, 0, 5], 'size': [4, 2, 1], 'yaw': 90}]");
    mien_hit hit = cast(scene, mn_vec3(0, 0, 0), mn_vec3(0, 0, 10), 0);
    assert_near(hit.fraction, 0.3, 1e-5);
    assert_vec3(hit.normal, 0, 0, -1, 1e-5);
    hit = cast(scene, mn_vec3(0, 1.3f, 0), mn_vec3(0, 1.3f, 10), 0.5f);
    assert_near(hit.fraction, 0.26, 1e-4);
    assert_vec3(hit.point, 0, 1, 3, 1e-4);
    hit = cast(scene, mn_vec3(0, 0.9f, 5), mn_vec3(0, 0.9f, 5), 0.01f);
    assert_vec3(hit.point, 0, 1, 5, 1e-5);
    assert_vec3(hit.normal, 0, 1, 0, 1e-5);
    assert_near(cast(scene, mn_vec3(0, 0, 5), mn_vec3(0, 0, 10), 0).fraction, 0.7, 1e-5);
    assert_near(cast(scene, mn_vec3(2, 5, 5), mn_vec3(2, -5, 5), 1).fraction, -1, 0);
    mien_scene_destroy(scene);
}

static void a_wrong_ground_is_refused(void **state) {
    (void)state;
    assert_contains(test_refusal("{'mien': 1, 'scene': {'ground': {'heights': [[0, 1], [0]]}}}"), "this row has 1");
    assert_contains(test_refusal("{'mien': 1, 'scene': {'ground': {'heights': [[0]], 'hills': {}}}}"), "not both");
    mien_ground_desc desc;
    mien_ground_desc_init(&desc, sizeof desc);
    desc.heights = (const float[]){0, NAN};
    desc.rows = 1;
    mien_ground *ground;
    mien_error error;
    assert_int_equal(mien_ground_create(&desc, &ground, &error), MIEN_ERROR_ARGUMENT);
    assert_contains(error.message, "columns");
    desc.columns = 2;
    assert_int_equal(mien_ground_create(&desc, &ground, &error), MIEN_ERROR_ARGUMENT);
    assert_contains(error.message, "finite");
    desc.columns = 1;
    test_memory memory = {.fail_at = 1};
    desc.allocator = test_allocator(&memory);
    assert_int_equal(mien_ground_create(&desc, &ground, NULL), MIEN_ERROR_MEMORY);
    assert_null(ground);
    assert_ok(mien_ground_create(&desc, &ground, NULL));
    mien_ground_destroy(ground);
    assert_int_equal(memory.live_bytes, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slope_is_the_same_as_a_plane_or_as_heights),
        cmocka_unit_test(a_sphere_meets_the_peak_of_a_height_field),
        cmocka_unit_test(a_sweep_over_hills_stops_at_its_first_touch),
        cmocka_unit_test(a_ray_straight_down_meets_the_hills_where_one_a_little_aslant_does),
        cmocka_unit_test(boxes_are_met_on_faces_and_edges),
        cmocka_unit_test(a_wrong_ground_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
