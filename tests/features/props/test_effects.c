/* What a prop does to its user, triggers that start a use, and uses that wait their turn. */
#include "base/vector.h"
#include "walkers.h"

static float feeling(const mien_scene *scene, const char *name) {
    return mien_actor_feeling(mien_scene_world(scene), mien_scene_actor(scene, 0), mien_name_of(name));
}

static mien_actor user_of(const mien_scene *scene, const char *name) {
    return mien_prop_user(mien_scene_world(scene), walkers_prop(scene, name));
}

static void a_meal_is_paid_evenly_through_a_save_and_ends_by_itself(void **state) {
    (void)state;
    for (int rate = 0; rate < TEST_RATES; rate++) {
        mien_scene *scene = walkers_open("'props': {'mat': {'interaction': 'rest', 'gives': {'hungry': -0.8}, 'for': 4,"
                                         "'stimulus': 'fed'}}, 'timeline': [{'use': 'mat'}]");
        (void)walkers_run(scene, rate, 2, MIEN_EVENT_PROP, MIEN_EDGE_END);
        assert_near(feeling(scene, "hungry"), 0.6, 0.2 / 30 + 1e-5);
        walkers_carry_over(scene, scene);
        assert_int_equal(walkers_run(scene, rate, 5, MIEN_EVENT_PROP, MIEN_EDGE_END), 1);
        assert_near(feeling(scene, "hungry"), 0.2, 1e-5);
        assert_near(feeling(scene, "glad"), 0.25, 1e-6);
        mien_scene_destroy(scene);
    }
}

static void with_no_time_a_prop_gives_each_second_until_its_user_leaves(void **state) {
    (void)state;
    mien_scene *scene = walkers_open("'props': {'mat': {'interaction': 'rest', 'gives': {'glad': 0.1, 'gald': 1}}},"
                                     "'timeline': [{'use': 'mat'}, {'at': 3, 'leave': true}]");
    assert_contains(test_warnings(), "nobody in the scene has the feeling \"gald\"");
    (void)walkers_run(scene, 1, 6, MIEN_EVENT_PROP, MIEN_EDGE_END);
    assert_near(feeling(scene, "glad"), 0.3, 0.1 / 30 + 1e-5);
    mien_scene_destroy(scene);
}

static void with_a_distance_it_faces_the_prop_from_its_own_side(void **state) {
    (void)state;
    mien_scene *scene = walkers_open("'props': {'bowl': {'interaction': 'eat', 'at': [3, 0, 0], 'yaw': 200}},"
                                     "'timeline': [{'use': 'bowl'}]");
    assert_int_equal(walkers_run(scene, 1, 8, MIEN_EVENT_PROP, MIEN_EDGE_HOLD), 1);
    mien_place place;
    assert_ok(mien_actor_place(mien_scene_world(scene), mien_scene_actor(scene, 0), &place));
    assert_vec3(mn_add(place.position, mn_turn(place.yaw, mn_vec3(0, 0, 0.5f))), 3, 0, 0, 0.02);
    assert_yaw(place.yaw, 90, 10);
    mien_scene_destroy(scene);
}

static void a_trigger_starts_one_use_for_each_time_that_it_is_entered(void **state) {
    (void)state;
    mien_scene *scene = walkers_open("'props': {'mat': {'interaction': 'rest', 'at': [0, 0, 3], 'for': 1,"
                                     "'trigger': {'radius': 1, 'use': true}}}, 'timeline': [{'velocity': [0, 0, 1]}]");
    assert_int_equal(walkers_run(scene, 1, 1.8, MIEN_EVENT_PROP, MIEN_EDGE_START), 0);
    assert_int_equal(walkers_run(scene, 1, 12, MIEN_EVENT_PROP, MIEN_EDGE_END), 1);
    mien_scene_destroy(scene);
}

static void a_use_straight_after_a_leave_waits_its_turn_through_a_save(void **state) {
    (void)state;
    mien_scene *scene = walkers_open("'props': {'seat': {'interaction': 'sit', 'at': [0, 0.4, 1]},"
                                     "'mat': {'interaction': 'rest', 'at': [2, 0, 3]}},"
                                     "'timeline': [{'use': 'seat'}, {'at': 2, 'leave': true, 'use': 'mat'}]");
    assert_int_equal(walkers_run(scene, 1, 2.5, MIEN_EVENT_PROP, MIEN_EDGE_FAILED), 0);
    assert_int_equal(user_of(scene, "mat"), MIEN_NO_ACTOR);
    walkers_carry_over(scene, scene);
    assert_int_equal(walkers_run(scene, 1, 8, MIEN_EVENT_PROP, MIEN_EDGE_HOLD), 1);
    assert_int_equal(user_of(scene, "mat"), mien_scene_actor(scene, 0));
    assert_int_equal(user_of(scene, "seat"), MIEN_NO_ACTOR);
    mien_scene_destroy(scene);
}

static void another_actor_waits_for_one_that_is_leaving(void **state) {
    (void)state;
    mien_scene *scene = walkers_open("'props': {'seat': {'interaction': 'sit', 'at': [0, 0.4, 1]}},"
                                     "'timeline': [{'use': 'seat'}, {'at': 2, 'leave': true}]");
    mien_world *world = mien_scene_world(scene);
    mien_actor next;
    assert_ok(mien_actor_create(world, mien_actor_body(world, mien_scene_actor(scene, 0)), NULL, &next, NULL));
    (void)walkers_run(scene, 1, 1.5, MIEN_EVENT_PROP, MIEN_EDGE_END);
    assert_int_equal(mien_actor_use(world, next, walkers_prop(scene, "seat"), NULL), MIEN_ERROR_REFUSED);
    (void)walkers_run(scene, 1, 1, MIEN_EVENT_PROP, MIEN_EDGE_END);
    assert_ok(mien_actor_use(world, next, walkers_prop(scene, "seat"), NULL));
    assert_int_equal(walkers_run(scene, 1, 4, MIEN_EVENT_PROP, MIEN_EDGE_HOLD), 1);
    assert_int_equal(user_of(scene, "seat"), next);
    mien_scene_destroy(scene);
}

static void a_use_that_is_cut_short_says_why(void **state) {
    (void)state;
    mien_scene *scene = walkers_open("'props': {'mat': {'interaction': 'rest'}},"
                                     "'timeline': [{'use': 'mat'}, {'at': 1, 'remove_prop': 'mat'}]");
    assert_int_equal(walkers_run(scene, 1, 2, MIEN_EVENT_PROP, MIEN_EDGE_CANCELLED), 1);
    assert_int_equal(mien_actor_failure(mien_scene_world(scene), mien_scene_actor(scene, 0)), MIEN_FAILURE_TARGET_GONE);
    mien_scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_meal_is_paid_evenly_through_a_save_and_ends_by_itself),
        cmocka_unit_test(with_no_time_a_prop_gives_each_second_until_its_user_leaves),
        cmocka_unit_test(with_a_distance_it_faces_the_prop_from_its_own_side),
        cmocka_unit_test(a_trigger_starts_one_use_for_each_time_that_it_is_entered),
        cmocka_unit_test(a_use_straight_after_a_leave_waits_its_turn_through_a_save),
        cmocka_unit_test(another_actor_waits_for_one_that_is_leaving),
        cmocka_unit_test(a_use_that_is_cut_short_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
