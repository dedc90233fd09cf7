/* The eye, chase and two-eye cameras. */
#include "collision/ground.h"
#include "core/scene.h"
#include "legged.h"

static mien_camera view(const mien_scene *scene, uint32_t index) {
    mien_camera views[2];
    uint32_t count = 0;
    assert_ok(mien_actor_camera(scene->world, mien_scene_actor(scene, 0), mien_name_of("c"), views, 2, &count));
    assert_true(index < count);
    return views[index];
}

static mien_vec3 ahead(mien_camera camera) { return mn_rotate(camera.rotation, mn_vec3(0, 0, -1)); }

static void the_eye_keeps_its_aim_while_the_body_tilts(void **state) {
    (void)state;
    mien_scene *scene = legged_scene("'model': 'beast.gltf', 'animators': {'t': {'kind': 'tilt'}},"
                                     "'cameras': {'c': {'kind': 'eye', 'bone': 'head', 'at': [0, 0, 0.1]}}",
                                     "", "'ground': {'hills': {'height': 1, 'length': 5}}");
    mien_actor actor = mien_scene_actor(scene, 0);
    double most_tilt = 0;
    for (test_clock clock = {.rate = 1, .total = 8}; test_tick(&clock);) {
        float z = (float)clock.elapsed, y = mn_floor_height(&scene->ground->floor, 0, z);
        assert_ok(mien_actor_set_place(scene->world, actor, &(mien_place){{0, y, z}, 0}));
        assert_ok(mien_scene_step(scene, clock.seconds));
        mien_camera eye = view(scene, 0);
        mien_vec3 nose = legged_axis(scene->world, actor, "head", 0, 0, 1);
        most_tilt = fmax(most_tilt, legged_degrees_between(nose, mn_vec3(0, 0, 1)));
        assert_true(legged_degrees_between(ahead(eye), mn_vec3(0, 0, 1)) < 0.1);
        assert_vec3(mn_rotate(eye.rotation, mn_vec3(0, 1, 0)), 0, 1, 0, 1e-4);
        assert_near(mn_distance(eye.position, mn_add_scaled(legged_bone(scene->world, actor, "head"), nose, 0.1f)), 0,
                    1e-4);
    }
    assert_true(most_tilt > 10);
    mien_scene_destroy(scene);
}

static void an_eye_that_follows_its_bone_tilts_with_it(void **state) {
    (void)state;
    mien_scene *scene = legged_scene("'model': 'beast.gltf', 'animators': {'t': {'kind': 'tilt'}},"
                                     "'cameras': {'c': {'kind': 'eye', 'bone': 'head', 'follow': 0.5}}",
                                     "", "'ground': {'slope': 20}");
    assert_vec3(ahead(view(scene, 0)), 0, sin(MN_PI / 18), cos(MN_PI / 18), 1e-4);
    mien_scene_destroy(scene);
}

static void two_eyes_of_90_degrees_meet_straight_ahead(void **state) {
    (void)state;
    mien_scene *scene = legged_scene(
        "'model': 'biped.gltf', 'cameras': {'c': {'kind': 'two_eye', 'bone': 'head', 'separation': 0.2}}", "", "");
    assert_near(view(scene, 0).fov, MN_PI / 2, 1e-6);
    assert_vec3(ahead(view(scene, 0)), sqrt(0.5), 0, sqrt(0.5), 1e-5);
    assert_vec3(ahead(view(scene, 1)), -sqrt(0.5), 0, sqrt(0.5), 1e-5);
    assert_vec3(view(scene, 0).position, 0.1, 1.5, 0, 1e-5);
    uint32_t count = 0;
    mien_camera one;
    assert_int_equal(mien_actor_camera(scene->world, mien_scene_actor(scene, 0), mien_name_of("c"), &one, 1, &count),
                     MIEN_ERROR_ARGUMENT);
    assert_int_equal(count, 2);
    mien_scene_destroy(scene);
}

#define CHASE "'model': 'biped.gltf', 'cameras': {'c': {'kind': 'chase', 'at': [0, 1, 0], 'distance': 4, 'pitch': 0}}"

static void the_chase_camera_does_not_bob_and_trails_alike_at_any_rate(void **state) {
    (void)state;
    for (int rate = 0; rate < TEST_RATES; rate++) {
        mien_scene *scene = legged_scene(CHASE ", 'layers': {'base': {'play': 'Bob'}}", "", "");
        mien_actor actor = mien_scene_actor(scene, 0);
        float lowest = 1;
        for (test_clock clock = {.rate = rate, .total = 0.4}; test_tick(&clock);) {
            assert_ok(mien_actor_set_place(scene->world, actor, &(mien_place){{0, 0, 2 * (float)clock.elapsed}, 0}));
            assert_ok(mien_scene_step(scene, clock.seconds));
            assert_near(view(scene, 0).position.y, 1, 1e-5);
            lowest = mn_min(lowest, legged_bone(scene->world, actor, "hips").y);
        }
        assert_true(lowest < 0.85f);
        double lag = 2 * 0.2 / log(2) * (1 - 0.25);
        assert_vec3(view(scene, 0).position, 0, 1, 0.8 - lag - 4, 1e-4);
        assert_ok(mien_actor_teleport(scene->world, actor, &(mien_place){{100, 0, 0}, MN_PIF / 2}));
        assert_ok(mien_scene_step(scene, 0));
        assert_vec3(view(scene, 0).position, 100 - lag - 4, 1, 0, 1e-3);
        mien_scene_destroy(scene);
    }
}

static void the_chase_camera_stays_out_of_a_hill(void **state) {
    (void)state;
    mien_scene *scene = legged_scene(CHASE, "'yaw': 180", "'ground': {'slope': 45}");
    mien_vec3 at = view(scene, 0).position;
    assert_true(at.y > at.z + 0.05f && at.z > 0.5f);
    mien_scene_destroy(scene);
}

static void a_camera_keeps_the_aim_that_it_is_given_through_a_save(void **state) {
    (void)state;
    mien_scene *first = legged_scene(CHASE, "", "'timeline': [{'aim_camera': {'name': 'c', 'yaw': 90, 'pitch': -30}}]");
    mien_scene *second = legged_scene(CHASE, "", "");
    legged_run(first, 0.1);
    char *text = NULL;
    size_t size = 0;
    assert_ok(mien_world_save(first->world, &text, &size, NULL));
    assert_ok(mien_world_load_save(second->world, text, size, NULL, NULL));
    assert_vec3(view(second, 0).position, -4 * sqrt(0.75), 3, 0, 1e-4);
    mien_world_release_save(first->world, text);
    mien_scene_destroy(first);
    mien_scene_destroy(second);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_eye_keeps_its_aim_while_the_body_tilts),
        cmocka_unit_test(an_eye_that_follows_its_bone_tilts_with_it),
        cmocka_unit_test(two_eyes_of_90_degrees_meet_straight_ahead),
        cmocka_unit_test(the_chase_camera_does_not_bob_and_trails_alike_at_any_rate),
        cmocka_unit_test(the_chase_camera_stays_out_of_a_hill),
        cmocka_unit_test(a_camera_keeps_the_aim_that_it_is_given_through_a_save),
    };
    legged_biped();
    legged_beast();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
