/* Feet, tilt, look-at and IK on a running actor. */
#include <stdio.h>
#include <stdlib.h>

#include "core/scene.h"
#include "legged.h"

#define FEET "'model': 'biped.gltf', 'animators': {'feet': {'kind': 'feet', 'legs': " BIPED_LEGS "}}"
#define LOOK "'model': 'biped.gltf', 'animators': {'look': {'kind': 'look_at', 'bones': ['neck', 'head']}}"
#define SLOPE "'ground': {'slope': 20}"
#define LEG(n) "['hip" #n "', 'knee" #n "', 'hock" #n "', 'foot" #n "']"
#define SIX_FEET "'feet': {'kind': 'feet', 'legs': [" LEG(0) "," LEG(1) "," LEG(2) "," LEG(3) "," LEG(4) "," LEG(5) "]}"

static const double sin20 = 0.34202014, cos20 = 0.93969262;

static mien_vec3 bone(const mien_scene *scene, const char *name) {
    return legged_bone(scene->world, mien_scene_actor(scene, 0), name);
}

static mien_vec3 axis(const mien_scene *scene, const char *name, float x, float y, float z) {
    return legged_axis(scene->world, mien_scene_actor(scene, 0), name, x, y, z);
}

static double above_slope(mien_vec3 p) { return (double)p.y * cos20 - (double)p.z * sin20; }

static void put(const mien_scene *scene, double x, double z, double yaw) {
    mien_place place = {{(float)x, 0, (float)z}, (float)yaw};
    assert_ok(mien_actor_set_place(scene->world, mien_scene_actor(scene, 0), &place));
}

static bool reached(const mien_scene *scene, const char *animator) {
    mien_animator_status status;
    mien_animator_status_init(&status, sizeof status);
    assert_ok(mien_actor_animator(scene->world, mien_scene_actor(scene, 0), mien_name_of(animator), &status));
    return status.reached;
}

static void aim(const mien_scene *scene, const char *animator, const mien_vec3 *target) {
    assert_ok(mien_actor_set_animator_target(scene->world, mien_scene_actor(scene, 0), mien_name_of(animator), target));
}

static void feet_lie_on_a_slope_and_the_pelvis_goes_down(void **state) {
    (void)state;
    static const char *const actors[] = {"'yaw': 90", "'yaw': 90, 'scale': 3"};
    for (int i = 0; i < 2; i++) {
        double scale = i ? 3 : 1;
        mien_scene *scene = legged_scene(FEET, actors[i], SLOPE);
        assert_near(above_slope(bone(scene, "foot.L")), 0.1 * scale, 1e-4);
        assert_near(above_slope(bone(scene, "foot.R")), 0.1 * scale, 1e-4);
        assert_vec3(axis(scene, "foot.R", 0, 1, 0), 0, cos20, -sin20, 1e-4);
        assert_near(bone(scene, "hips").y, scale * (0.8 - 0.2 * sin20 / cos20 + 0.1 * cos20), 1e-4);
        assert_near(mn_distance(bone(scene, "shin.R"), bone(scene, "foot.R")), scale * sqrt(0.17), 1e-4);
        assert_true(bone(scene, "shin.R").x > 0.15 * scale);
        assert_true(reached(scene, "feet"));
        legged_assert_composed(scene->world, mien_scene_actor(scene, 0));
        mien_scene_destroy(scene);
    }
}

static void feet_change_nothing_on_flat_ground_or_in_the_air(void **state) {
    (void)state;
    for (int height = 0; height < 2; height++) {
        mien_scene *scene = legged_scene(FEET, height ? "'at': [0, 1, 0]" : "", "");
        assert_vec3(bone(scene, "shin.L"), 0.2, 0.5 + height, 0.1, 1e-4);
        assert_vec3(bone(scene, "foot.L"), 0.2, 0.1 + height, 0, 1e-4);
        assert_int_equal(reached(scene, "feet"), !height);
        mien_scene_destroy(scene);
    }
}

static void a_lifted_foot_stays_lifted(void **state) {
    (void)state;
    mien_scene *scene = legged_scene(FEET ", 'layers': {'base': {'play': 'Lift'}}", "'yaw': 90", SLOPE);
    legged_run(scene, 0.5);
    assert_near(above_slope(bone(scene, "foot.L")), 0.4, 0.025);
    assert_near(above_slope(bone(scene, "foot.R")), 0.1, 1e-3);
    mien_scene_destroy(scene);
}

static void six_legs_of_three_bones_stand_on_a_slope(void **state) {
    (void)state;
    static const char *const bodies[] = {"'model': 'beast.gltf', 'animators': {" SIX_FEET "}",
                                         "'model': 'beast.gltf', 'animators': {'tilt': {'kind': 'tilt'}, " SIX_FEET
                                         "}"};
    for (int tilted = 0; tilted < 2; tilted++) {
        mien_scene *scene = legged_scene(bodies[tilted], "'yaw': 30", SLOPE);
        legged_run(scene, 0.2);
        for (char name[] = "foot0"; name[4] < '6'; name[4]++) assert_near(above_slope(bone(scene, name)), 0.05, 1e-3);
        assert_vec3(axis(scene, "hips", 0, 1, 0), 0, tilted ? cos20 : 1, tilted ? -sin20 : 0, 1e-4);
        legged_assert_composed(scene->world, mien_scene_actor(scene, 0));
        mien_scene_destroy(scene);
    }
}

/* The beast's legs have two bones or three, and leave lanes to spare. */
static mien_scene *on_hills(int body) {
    static const char *const bodies[] = {
        FEET, "'model': 'beast.gltf', 'animators': {'tilt': {'kind': 'tilt'}, 'feet': {'kind': 'feet', 'legs': ["
              "['hip0', 'knee0', 'foot0'], " LEG(1) "," LEG(2) "," LEG(3) "," LEG(4) "]}}"};
    return legged_scene(bodies[body], "", "'ground': {'hills': {'height': 1, 'length': 6}}");
}

static void every_kernel_leaves_the_same_snapshot_on_hills(void **state) {
    (void)state;
    for (int body = 0; body < 2; body++) {
        void *first = NULL;
        for (uint32_t kernel = 0; mn_pose_kernel_name(kernel); kernel++) {
            mien_scene *scene = on_hills(body);
            mien_actor actor = mien_scene_actor(scene, 0);
            assert_true(
                mn_pose_use_kernel(mn_actor_get(scene->world, actor)->pose.skeleton, mn_pose_kernel_name(kernel)));
            for (int step = 0; step < 30; step++) {
                put(scene, 0.02 * step, -0.03 * step, 0.05 * step);
                assert_ok(mien_world_step(scene->world, 1.0 / 60));
            }
            assert_true(reached(scene, "feet"));
            legged_assert_composed(scene->world, actor);
            size_t size = mien_world_snapshot_size(scene->world);
            void *bytes = malloc(size);
            assert_ok(mien_world_snapshot(scene->world, bytes, size));
            if (first) assert_memory_equal(bytes, first, size);
            free(first);
            first = bytes;
            mien_scene_destroy(scene);
        }
        free(first);
    }
}

static void the_end_legs_of_a_long_body_reach_a_steep_slope_with_no_tilt(void **state) {
    (void)state;
    mien_scene *scene =
        legged_scene("'model': 'beast.gltf', 'animators': {" SIX_FEET "}", "", "'ground': {'slope': 45}");
    legged_run(scene, 0.2);
    for (char name[] = "foot0"; name[4] < '6'; name[4]++)
        assert_near((bone(scene, name).y - bone(scene, name).z) * sqrt(0.5), 0.05, 1e-3);
    mien_scene_destroy(scene);
}

static void a_planted_foot_does_not_slide_and_catches_up_when_left_behind(void **state) {
    (void)state;
    for (int rate = 0; rate < TEST_RATES; rate++) {
        mien_scene *scene = legged_scene(FEET, "", "");
        legged_run(scene, 0.1);
        for (test_clock clock = {.rate = rate, .total = 1}; test_tick(&clock);) {
            put(scene, 0.05 * clock.elapsed, 0, 0.2 * clock.elapsed);
            assert_ok(mien_scene_step(scene, clock.seconds));
            assert_vec3(bone(scene, "foot.L"), 0.2, 0.1, 0, 1e-3);
        }
        assert_ok(mien_actor_teleport(scene->world, mien_scene_actor(scene, 0), &(mien_place){{100.05f, 0, 0}, 0.2f}));
        legged_run(scene, 0.1);
        assert_vec3(bone(scene, "foot.L"), 100.2, 0.1, 0, 1e-3);
        put(scene, 101, 0, 0);
        legged_run(scene, 1);
        assert_vec3(bone(scene, "foot.L"), 101.2, 0.1, 0, 0.02);
        mien_scene_destroy(scene);
    }
}

/* A stair 0.2 high, from x = 0.3 on. */
static bool stair_ray(void *user, const mien_vec3 *from, const mien_vec3 *to, mien_hit *hit) {
    (void)user;
    float top = from->x > 0.3f ? 0.2f : 0;
    *hit = (mien_hit){{from->x, top, from->z}, {0, 1, 0}, (from->y - top) / (from->y - to->y)};
    return from->y >= top && to->y <= top;
}

static void a_foot_eases_onto_a_stair(void **state) {
    (void)state;
    mien_scene *scene = legged_scene("'model': 'biped.gltf', 'animators': {'feet': {'kind': 'feet', 'lock': false, "
                                     "'half_life': 0.1, 'legs': " BIPED_LEGS "}}",
                                     "", "");
    scene->world->desc.collision.ray = stair_ray;
    legged_run(scene, 0.1);
    put(scene, 0.2, 0, 0);
    legged_run(scene, 0.1);
    assert_near(bone(scene, "foot.L").y, 0.2, 1e-4);
    legged_run(scene, 2);
    assert_near(bone(scene, "foot.L").y, 0.3, 1e-4);
    assert_near(bone(scene, "foot.R").y, 0.1, 1e-4);
    /* Facing the stair, with only the toe over it. */
    put(scene, 0.2, 0, MN_PI / 2);
    legged_run(scene, 2);
    assert_near(bone(scene, "foot.L").y, 0.3, 1e-4);
    mien_scene_destroy(scene);
}

static void a_body_leans_into_a_turn_as_a_cyclist_does(void **state) {
    (void)state;
    for (int rate = 0; rate < TEST_RATES; rate++) {
        mien_scene *scene =
            legged_scene("'model': 'biped.gltf', 'animators': {'t': {'kind': 'tilt', 'lean': 1}}", "", "");
        /* At 2 m/s around a circle of radius 2 whose centre is at x = 2. */
        for (test_clock clock = {.rate = rate, .total = MN_PI}; test_tick(&clock);) {
            put(scene, 2 - 2 * cos(clock.elapsed), 2 * sin(clock.elapsed), clock.elapsed);
            assert_ok(mien_scene_step(scene, clock.seconds));
        }
        double lean = atan(2 / 9.81);
        assert_vec3(axis(scene, "hips", 0, 1, 0), -sin(lean), cos(lean), 0, 1e-3);
        mien_scene_destroy(scene);
    }
}

static void the_head_faces_its_target_within_its_limits(void **state) {
    (void)state;
    mien_scene *scene = legged_scene(LOOK, "'yaw': 90", "");
    mien_vec3 target = {2, 2.3f, 1};
    aim(scene, "look", &target);
    legged_run(scene, 2);
    assert_true(legged_degrees_between(axis(scene, "head", 0, 0, 1), mn_sub(target, bone(scene, "head"))) < 0.1);
    assert_near(axis(scene, "head", 1, 0, 0).y, 0, 1e-4);
    assert_true(reached(scene, "look"));
    aim(scene, "look", &(mien_vec3){0, 1.5f, -100});
    legged_run(scene, 2);
    assert_near(legged_degrees_between(axis(scene, "head", 0, 0, 1), mn_vec3(1, 0, 0)), 70, 0.1);
    assert_near(legged_degrees_between(axis(scene, "neck", 0, 0, 1), mn_vec3(1, 0, 0)), 35, 0.1);
    assert_false(reached(scene, "look"));
    aim(scene, "look", &(mien_vec3){-100, 1.5f, 0});
    legged_run(scene, 2);
    assert_vec3(axis(scene, "head", 0, 0, 1), 1, 0, 0, 1e-3);
    mien_scene_destroy(scene);
}

static void a_hand_reaches_by_its_weight_and_lets_go(void **state) {
    (void)state;
    mien_scene *scene = legged_scene("'model': 'biped.gltf', 'animators': {'grab': {'kind': 'ik', 'bones': ['arm', "
                                     "'forearm', 'hand'], 'half_life': 0}}",
                                     "",
                                     "'timeline': [{'at': 0, 'animator': {'name': 'grab', 'target': [0.4, 1.3, 0.4]}},"
                                     "{'at': 1, 'animator': {'name': 'grab', 'weight': 0.5}},"
                                     "{'at': 2, 'animator': {'name': 'grab', 'enabled': false, 'fade': 1}},"
                                     "{'at': 4, 'animator': {'name': 'grab', 'enabled': true, 'target': false}}]");
    static const double shares[] = {1, 0.5, 0.25, 0, 0};
    for (size_t i = 0; i < MN_COUNT(shares); i++) {
        legged_run(scene, i ? 1 : 0.5);
        assert_vec3(bone(scene, "hand"), 0.8 - 0.4 * shares[i], 1.3, 0.4 * shares[i], 1e-4);
        assert_int_equal(reached(scene, "grab"), i == 0);
    }
    mien_scene_destroy(scene);
}

static void a_save_keeps_a_target_and_a_fade(void **state) {
    (void)state;
    mien_scene *first = legged_scene(LOOK, "", ""), *second = legged_scene(LOOK, "", "");
    aim(first, "look", &(mien_vec3){100, 1.5f, 100});
    assert_ok(mien_actor_enable_animator(first->world, mien_scene_actor(first, 0), mien_name_of("look"), false, 3));
    legged_run(first, 1);
    char *text = NULL;
    size_t size = 0;
    assert_ok(mien_world_save(first->world, &text, &size, NULL));
    assert_ok(mien_world_load_save(second->world, text, size, NULL, NULL));
    legged_run(second, 1);
    assert_near(legged_degrees_between(axis(second, "head", 0, 0, 1), mn_vec3(0, 0, 1)), 15, 0.05);
    mien_world_release_save(first->world, text);
    mien_scene_destroy(first);
    mien_scene_destroy(second);
}

static void wrong_calls_are_refused(void **state) {
    (void)state;
    mien_scene *scene = legged_scene(FEET, "", "");
    mien_actor actor = mien_scene_actor(scene, 0);
    mien_name feet = mien_name_of("feet");
    assert_int_equal(mien_actor_set_animator_weight(scene->world, actor, mien_name_of("toes"), 1, 0),
                     MIEN_ERROR_NOT_FOUND);
    assert_int_equal(mien_actor_set_animator_weight(scene->world, actor, feet, NAN, 0), MIEN_ERROR_ARGUMENT);
    assert_int_equal(mien_actor_enable_animator(scene->world, actor, feet, false, -1), MIEN_ERROR_ARGUMENT);
    assert_int_equal(mien_actor_set_animator_target(scene->world, actor, feet, &(mien_vec3){0}), MIEN_ERROR_REFUSED);
    mien_scene_destroy(scene);
}

static void wrong_content_says_what_is_wrong(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"{'kind': 'feet', 'legs': [['thigh.L', 'shin.R', 'foot.R']]}", "\"shin.R\" is not below \"thigh.L\""},
        {"{'kind': 'feet', 'legs': " BIPED_LEGS ", 'pelvis': 'neck'}", "does not carry every leg"},
        {"{'kind': 'look_at', 'bones': ['haed']}", "did you mean \"head\""},
        {"{'kind': 'ik', 'bones': ['hand']}", "a root and a tip"},
        {"{'weight': 1}", "\"kind\""}};
    for (size_t i = 0; i < MN_COUNT(cases); i++) {
        char text[512];
        snprintf(text, sizeof text, "{'mien': 1, 'body': {'model': 'biped.gltf', 'animators': {'a': %s}}}",
                 cases[i][0]);
        assert_contains(test_refusal(text), cases[i][1]);
    }
    mien_scene_destroy(legged_scene(
        "'model': 'beast.gltf', 'animators': {" SIX_FEET ", 't': {'kind': 'tilt', 'lock': true}}", "", ""));
    assert_contains(test_warnings(), "a tilt after the feet");
    assert_contains(test_warnings(), "\"lock\" does nothing for \"tilt\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(feet_lie_on_a_slope_and_the_pelvis_goes_down),
        cmocka_unit_test(feet_change_nothing_on_flat_ground_or_in_the_air),
        cmocka_unit_test(a_lifted_foot_stays_lifted),
        cmocka_unit_test(six_legs_of_three_bones_stand_on_a_slope),
        cmocka_unit_test(every_kernel_leaves_the_same_snapshot_on_hills),
        cmocka_unit_test(the_end_legs_of_a_long_body_reach_a_steep_slope_with_no_tilt),
        cmocka_unit_test(a_planted_foot_does_not_slide_and_catches_up_when_left_behind),
        cmocka_unit_test(a_foot_eases_onto_a_stair),
        cmocka_unit_test(a_body_leans_into_a_turn_as_a_cyclist_does),
        cmocka_unit_test(the_head_faces_its_target_within_its_limits),
        cmocka_unit_test(a_hand_reaches_by_its_weight_and_lets_go),
        cmocka_unit_test(a_save_keeps_a_target_and_a_fade),
        cmocka_unit_test(wrong_calls_are_refused),
        cmocka_unit_test(wrong_content_says_what_is_wrong),
    };
    legged_biped();
    legged_beast();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
