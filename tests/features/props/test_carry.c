/* Props that are carried, dropped and thrown. */
#include <stdio.h>

#include "base/vector.h"
#include "walkers.h"

#define BALL "'props': {'ball': {'at': [0, 0, 3], 'ball': {'radius': 0.1, 'bounce': 0.5, 'drag': 1}}}"

static void run(mien_scene *scene, int rate, double seconds) {
    (void)walkers_run(scene, rate, seconds, MIEN_EVENT_CARRY, MIEN_EDGE_END);
}

static void throw_ball(mien_scene *scene, float x, float y, float z) {
    assert_ok(mien_prop_throw(mien_scene_world(scene), walkers_prop(scene, "ball"), &(mien_vec3){x, y, z}));
}

static void a_carried_prop_goes_with_its_socket_through_a_save_and_falls_when_dropped(void **state) {
    (void)state;
    mien_scene *scene = walkers_open("'props': {'cup': {'at': [0, 0, 1]}}, 'timeline': [{'carry': 'cup'},"
                                     "{'at': 1, 'teleport': {'at': [5, 0, 0], 'yaw': 90}}, {'at': 3, 'drop': 'grip'}]");
    mien_world *world = mien_scene_world(scene);
    assert_int_equal(walkers_run(scene, 1, 0.5, MIEN_EVENT_CARRY, MIEN_EDGE_START), 1);
    walkers_carry_over(scene, scene);
    assert_int_equal(mien_actor_carried(world, mien_scene_actor(scene, 0), mien_name_of("grip")),
                     walkers_prop(scene, "cup"));
    run(scene, 1, 1.5);
    mien_transform drawn;
    assert_ok(mien_prop_transform(world, walkers_prop(scene, "cup"), &drawn));
    assert_vec3(drawn.translation, 5.5, 1, 0, 1e-3);
    assert_vec3(walkers_prop_at(scene, "cup"), 5.5, 1, 0, 1e-5);
    assert_int_equal(walkers_run(scene, 1, 2, MIEN_EVENT_CARRY, MIEN_EDGE_END), 1);
    assert_vec3(walkers_prop_at(scene, "cup"), 5.5, 0, 0, 1e-3);
    mien_scene_destroy(scene);
}

static void a_socket_and_a_prop_are_each_one_at_a_time_and_a_lost_carrier_lets_go(void **state) {
    (void)state;
    mien_scene *scene = walkers_open("'props': {'cup': {}, 'hat': {'interaction': 'rest'}}");
    mien_world *world = mien_scene_world(scene);
    mien_actor first = mien_scene_actor(scene, 0), second;
    mien_prop hat = walkers_prop(scene, "hat");
    assert_ok(mien_actor_create(world, mien_actor_body(world, first), NULL, &second, NULL));
    assert_int_equal(mien_actor_carry(world, second, hat, mien_name_of("beak"), NULL), MIEN_ERROR_NOT_FOUND);
    assert_ok(mien_actor_carry(world, second, hat, MIEN_NO_NAME, NULL));
    assert_int_equal(mien_prop_user(world, hat), second);
    assert_int_equal(mien_actor_carry(world, second, walkers_prop(scene, "cup"), mien_name_of("grip"), NULL),
                     MIEN_ERROR_REFUSED);
    assert_int_equal(mien_actor_carry(world, first, hat, MIEN_NO_NAME, NULL), MIEN_ERROR_REFUSED);
    assert_int_equal(mien_actor_use(world, first, hat, NULL), MIEN_ERROR_REFUSED);
    assert_int_equal(mien_actor_drop(world, first, MIEN_NO_NAME), MIEN_ERROR_REFUSED);
    assert_ok(mien_actor_destroy(world, second));
    run(scene, 1, 1);
    assert_vec3(walkers_prop_at(scene, "hat"), 0, 0, 0.5, 1e-3);
    assert_int_equal(mien_prop_user(world, hat), MIEN_NO_ACTOR);
    mien_scene_destroy(scene);
}

static void a_rolling_ball_stops_where_its_drag_says_and_has_turned_as_far(void **state) {
    (void)state;
    mien_scene *scene = walkers_open(BALL);
    throw_ball(scene, 2, 0, 0);
    run(scene, 1, 3);
    mien_vec3 at = walkers_prop_at(scene, "ball");
    assert_vec3(at, 2, 0, 3, 0.02);
    mien_transform drawn;
    assert_ok(mien_prop_transform(mien_scene_world(scene), walkers_prop(scene, "ball"), &drawn));
    assert_vec3(mn_rotate(drawn.rotation, mn_vec3(0, 1, 0)), sin((double)at.x / 0.1), cos((double)at.x / 0.1), 0, 1e-3);
    mien_scene_destroy(scene);
}

static void a_ball_bounces_to_a_quarter_of_its_height_at_half_its_speed(void **state) {
    (void)state;
    mien_scene *scene = walkers_open(BALL);
    throw_ball(scene, 0, 9.81f, 0);
    run(scene, 1, 1);
    assert_near(walkers_prop_at(scene, "ball").y, 9.81 / 2, 0.05);
    run(scene, 1, 1.5);
    assert_near(walkers_prop_at(scene, "ball").y, 9.81 / 8, 0.05);
    mien_scene_destroy(scene);
}

static void a_ball_comes_off_a_wall_to_the_same_spot_at_any_rate_and_through_a_save(void **state) {
    (void)state;
    mien_vec3 first = {0};
    for (int rate = 0; rate < TEST_RATES; rate++) {
        mien_scene *scene =
            walkers_open(BALL ", 'ground': {'boxes': [{'at': [2, 0, 3], 'size': [0.02, 9, 9]}]},"
                              "'timeline': [{'at': 0.3, 'throw_prop': {'prop': 'ball', 'velocity': [9, 2, 1]}}]");
        run(scene, rate, 0.5);
        if (rate) walkers_carry_over(scene, scene);
        run(scene, rate, 8);
        if (!rate) first = walkers_prop_at(scene, "ball");
        assert_true(first.x < 1);
        assert_vec3(walkers_prop_at(scene, "ball"), (double)first.x, 0, (double)first.z, 2e-4);
        mien_scene_destroy(scene);
    }
}

static void with_no_collision_a_ball_lands_on_the_level_that_it_left(void **state) {
    (void)state;
    mien_world *world;
    mien_prop_desc desc;
    mien_prop ball;
    mien_prop_desc_init(&desc, sizeof desc);
    desc.radius = 0.1f;
    desc.place.position.y = 7;
    assert_ok(mien_world_create(NULL, &world, NULL));
    assert_ok(mien_prop_create(world, &desc, &ball, NULL));
    assert_ok(mien_prop_throw(world, ball, &(mien_vec3){0, 5, 0}));
    assert_ok(mien_world_step(world, 86400));
    assert_ok(mien_prop_place(world, ball, &desc.place));
    assert_vec3(desc.place.position, 0, 7, 0, 1e-3);
    mien_world_destroy(world);
}

static void a_throw_waits_for_its_moment_and_goes_where_it_is_aimed(void **state) {
    (void)state;
    mien_scene *scene =
        walkers_open(BALL ", 'timeline': [{'carry': 'ball'},"
                          "{'at': 1, 'throw': {'toward': [9, 0, 0.5], 'speed': 2, 'lift': 0, 'after': 0.5}}]");
    assert_int_equal(walkers_run(scene, 0, 1.4, MIEN_EVENT_CARRY, MIEN_EDGE_END), 0);
    assert_int_equal(walkers_run(scene, 0, 0.35, MIEN_EVENT_CARRY, MIEN_EDGE_END), 1);
    assert_vec3(walkers_prop_at(scene, "ball"), 0.5, 0.9 - 9.81 / 32, 0.5, 0.02);
    mien_scene_destroy(scene);
}

static void an_actor_nudges_a_ball_out_of_its_way(void **state) {
    (void)state;
    char text[1024];
    (void)snprintf(
        text, sizeof text,
        "{'mien': 1, 'scene': {'actors': {'a': {'character': '%s'}},"
        "'props': {'ball': {'at': [0.05, 0, 1], 'ball': {'radius': 0.06}}}, 'timeline': [{'velocity': [0, 0, 0.5]}]}}",
        test_path("scenes/characters/pip.json"));
    mien_scene *scene = test_scene(text);
    for (int frame = 0; frame < 150; frame++) {
        mien_place place;
        assert_ok(mien_scene_step(scene, 1.0 / 30));
        assert_ok(mien_actor_place(mien_scene_world(scene), mien_scene_actor(scene, 0), &place));
        assert_true(mn_distance(place.position, walkers_prop_at(scene, "ball")) > 0.17f);
    }
    mien_scene_destroy(scene);
}

static void a_nudged_ball_rolls_to_the_same_spot_at_any_rate(void **state) {
    (void)state;
    static const int rates[] = {30, 4, 144};
    mien_vec3 first = {0, 0, 0};
    for (size_t i = 0; i < MN_COUNT(rates); i++) {
        mien_scene *scene = walkers_open("'props': {'ball': {'at': [0.03, 0, 1], 'ball': {'radius': 0.2}}}, "
                                         "'timeline': [{'velocity': [0, 0, 1]}]");
        for (int frame = 0; frame < 4 * rates[i]; frame++) assert_ok(mien_scene_step(scene, 1.0 / rates[i]));
        mien_vec3 at = walkers_prop_at(scene, "ball");
        if (!i) first = at;
        assert_true(mn_distance(at, mn_vec3(0.03f, 0, 1)) > 0.5f);
        assert_vec3(at, first.x, first.y, first.z, 0.01);
        mien_scene_destroy(scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_carried_prop_goes_with_its_socket_through_a_save_and_falls_when_dropped),
        cmocka_unit_test(a_socket_and_a_prop_are_each_one_at_a_time_and_a_lost_carrier_lets_go),
        cmocka_unit_test(a_rolling_ball_stops_where_its_drag_says_and_has_turned_as_far),
        cmocka_unit_test(a_ball_bounces_to_a_quarter_of_its_height_at_half_its_speed),
        cmocka_unit_test(a_ball_comes_off_a_wall_to_the_same_spot_at_any_rate_and_through_a_save),
        cmocka_unit_test(with_no_collision_a_ball_lands_on_the_level_that_it_left),
        cmocka_unit_test(a_throw_waits_for_its_moment_and_goes_where_it_is_aimed),
        cmocka_unit_test(an_actor_nudges_a_ball_out_of_its_way),
        cmocka_unit_test(a_nudged_ball_rolls_to_the_same_spot_at_any_rate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
