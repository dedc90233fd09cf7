/* What the director sees of the visitor, and its whole-body moves. */
#include <stdio.h>

#include "core/scene.h"
#include "story.h"

/* At (0, 1.5, 4), and looking along -Z. */
#define VISITOR ", 'visitor': {'sway': 0, 'keys': [{'head': [0, 1.5, 4], 'look': [0, 1, 0]}]}"

static mien_scene *move_scene(const char *action, const char *scene) {
    char director[256];
    (void)snprintf(director, sizeof director,
                   "'actions': {'a': {%s}, 'b': {}}, 'story': {'s': {'do': ['a'], 'next': 't'}, 't': {'do': ['b']}}",
                   action);
    return story_scene(director, scene);
}

static mien_place place_after(const char *action, const char *scene_keys, double seconds) {
    mien_scene *scene = move_scene(action, scene_keys);
    (void)story_run(scene, seconds, 0);
    mien_place place = story_place(scene);
    mien_scene_destroy(scene);
    return place;
}

static void the_observer_sees_watching_speed_and_approach(void **state) {
    (void)state;
    mien_scene *scene = move_scene("'duration': 2", "");
    for (int frame = 1; frame <= 175; frame++) {
        /* Comes at 0.5 m/s, facing the character; and after 2 s stands with its back to it. */
        float time = (float)frame / 50;
        mien_transform head = {{0, 0.5f, 4 - 0.5f * mn_min(time, 2)}, mn_quat_yaw(time <= 2 ? MN_PIF : 0), {1, 1, 1}};
        mien_transform hand = {mn_add(head.translation, mn_vec3(0, -0.4f, 0)), mn_quat_identity(), {1, 1, 1}};
        assert_ok(mien_actor_set_visitor(STORY_ACTOR(scene), &head, &hand, &hand));
        assert_ok(mien_scene_step(scene, 0.02));
        mn_director_view view = story_view(scene);
        if (frame != 90) continue;
        assert_near(view.now.speed, 0.5, 0.01);
        assert_near(view.now.approach, 0.5, 0.01);
        assert_near(view.this_action.watching, 1, 0);
        assert_near(view.distance, 3.1, 0.02);
    }
    mn_director_view view = story_view(scene);
    assert_near(view.this_action.watching, 0, 0);
    assert_near(view.this_action.speed, 0, 0.01);
    assert_near(view.overall.watching, 2 / 3.5, 0.02);
    assert_near(view.overall.approach, 1 / 3.5, 0.01);
    assert_int_equal(mien_actor_set_visitor(STORY_ACTOR(scene), &(mien_transform){.translation.x = NAN}, NULL, NULL),
                     MIEN_ERROR_ARGUMENT);
    mien_scene_destroy(scene);
}

static void a_given_visitor_stands_in_for_the_scripted_one(void **state) {
    (void)state;
    mien_scene *scene = move_scene(
        "", VISITOR ", 'timeline': [{'at': 1, 'visitor': {'head': [7, 1, 0]}}, {'at': 2, 'visitor': false}]");
    static const double distances[] = {4, 7, 4};
    for (size_t i = 0; i < MN_COUNT(distances); i++) {
        (void)story_run(scene, 0.9, 0);
        assert_near(story_view(scene).distance, distances[i], 1e-4);
    }
    mien_scene_destroy(scene);
}

static void staying_turns_to_the_visitor(void **state) {
    (void)state;
    mien_place place = place_after("", ", 'visitor': {'sway': 0, 'keys': [{'head': [3, 1.5, 0]}]}", 3);
    assert_vec3(place.position, 0, 0, 0, 0);
    assert_near(mn_degrees(place.yaw), 90, 0.1);
}

static void following_goes_to_where_the_visitor_looks(void **state) {
    (void)state;
    mien_place place = place_after("'move': 'follow', 'duration': 12",
                                   ", 'visitor': {'sway': 0, 'keys': [{'head': [0, 1.5, 4], 'look': [0, 1, 9]}]}", 11);
    assert_vec3(place.position, 0, 0, 5.5, 0.05);
    assert_near(fabs(mn_degrees(place.yaw)), 180, 3);
}

static void it_keeps_in_range_and_backs_away(void **state) {
    (void)state;
    assert_vec3(place_after("'move': 'keep_in_range', 'distance': 4.5, 'duration': 9", VISITOR, 8).position, 0, 0, 0,
                1e-3);
    assert_vec3(place_after("'move': 'keep_in_range', 'distance': 2, 'duration': 9", VISITOR, 8).position, 0, 0, 1.5,
                0.05);
    assert_vec3(place_after("'move': 'keep_in_range', 'distance': 8, 'duration': 9", VISITOR, 8).position, 0, 0, -2,
                0.05);
    assert_vec3(place_after("'move': 'back_away', 'distance': 5, 'duration': 9", VISITOR, 8).position, 0, 0, -1, 0.05);
}

static void jumps_and_swoops_leave_the_ground_and_come_back(void **state) {
    (void)state;
    assert_vec3(place_after("'move': 'jump', 'height': 0.8", VISITOR, 0.5).position, 0, 0.8, 0, 1e-3);
    assert_vec3(place_after("'move': 'jump', 'height': 0.8", VISITOR, 1).position, 0, 0, 0, 1e-3);
    /* Its face, 0.8 of the way up its 0.9 m, meets the visitor's. */
    assert_vec3(place_after("'move': 'swoop_in', 'duration': 6", VISITOR, 5.9).position, 0, 1.5 - 0.72, 3, 0.05);
    assert_near(place_after("'move': 'swoop_in', 'duration': 6", VISITOR, 9).position.y, 0, 1e-3);
}

static void it_emerges_from_a_box_but_not_into_a_wall(void **state) {
    (void)state;
#define BOX "{'at': [0, 0.3, 0], 'size': [0.6, 0.6, 0.6]}"
    assert_vec3(place_after("'move': 'emerge', 'distance': 2", VISITOR ", 'ground': {'boxes': [" BOX "]}", 3).position,
                0, 0, 2, 0.05);
    mien_place stopped =
        place_after("'move': 'emerge', 'distance': 2",
                    VISITOR ", 'ground': {'boxes': [" BOX ", {'at': [0, 1, 2], 'size': [9, 2, 1]}]}", 3);
    assert_true(stopped.position.z > 0.9f && stopped.position.z <= 1.201f);
}

static double gap_to_box(mien_vec3 at, double x, double z, double half_x, double half_z) {
    return hypot(fmax(fabs(at.x - x) - half_x, 0), fmax(fabs(at.z - z) - half_z, 0));
}

static void it_goes_round_an_obstacle_the_same_way_at_any_rate(void **state) {
    (void)state;
    mien_vec3 first = {0};
    for (int rate = 0; rate < TEST_RATES; rate++) {
        mien_scene *scene = move_scene("'move': 'follow', 'distance': 1, 'duration': 20",
                                       VISITOR ", 'ground': {'boxes': [{'at': [0.1, 1, 1.3], 'size': [3, 2, 0.4]}]}");
        for (int i = 0; i < 100; i++) {
            (void)story_run_at(scene, 0.11, rate, 0);
            mien_vec3 at = story_place(scene).position;
            assert_true(gap_to_box(at, 0.1, 1.3, 1.5, 0.2) >= 0.3 - 1e-3);
            if (i == 25 && !rate) first = at;
            if (i == 25) assert_vec3(at, first.x, first.y, first.z, 1e-4);
        }
        assert_true(fabsf(first.x) > 1);
        assert_vec3(story_place(scene).position, 0, 0, 3, 0.05);
        mien_scene_destroy(scene);
    }
}

static void it_hides_behind_the_nearest_thing_that_is_big_enough(void **state) {
    (void)state;
    mien_scene *scene =
        move_scene("'move': 'hide', 'duration': 20",
                   VISITOR ", 'ground': {'boxes': [{'at': [-1, 0.2, 0], 'size': [1, 0.4, 1]},"
                           "{'at': [-4, 1, -3], 'size': [2, 2, 1]}, {'at': [2.5, 1, -1], 'size': [1.5, 2, 1]}]}");
    (void)story_run(scene, 10, 0);
    mien_vec3 at = story_place(scene).position, eye = {0, 1.5f, 4}, top = {at.x, 0.9f, at.z};
    assert_near(gap_to_box(at, 2.5, -1, 0.75, 0.5), 0.6, 0.3);
    mien_hit hit;
    assert_true(scene->collision.ray(scene->collision.user, &eye, &top, &hit));
    assert_near(story_place(scene).yaw, atan2f(at.x, at.z - 4), 0.02);
    mien_scene_destroy(scene);
}

static void it_keeps_to_a_slope(void **state) {
    (void)state;
    mien_place place =
        place_after("'move': 'follow', 'distance': 2, 'duration': 9", VISITOR ", 'ground': {'slope': 15}", 8);
    assert_vec3(place.position, 0, 2 * tan(15 * MN_PI / 180), 2, 0.05);
}

static void a_body_with_legs_walks_there(void **state) {
    (void)state;
    mien_scene *scene;
    assert_ok(mien_scene_load(test_path("scenes/keypad/pip.json"), NULL, NULL, &scene, NULL));
    mien_transform head = {{2, 1, 0}, mn_quat_yaw(-MN_PIF / 2), {1, 1, 1}};
    assert_ok(mien_actor_set_visitor(STORY_ACTOR(scene), &head, NULL, NULL));
    (void)story_run(scene, 2.2, 0);
    assert_int_equal(mien_actor_activity(STORY_ACTOR(scene)), MIEN_ACTIVITY_WALKING);
    (void)story_run(scene, 12, 0);
    assert_near(mn_distance(story_place(scene).position, mn_vec3(2, 0, 0)), 0.9, 0.23);
    assert_near(mn_degrees(story_place(scene).yaw), 90, 10);
    mien_scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_observer_sees_watching_speed_and_approach),
        cmocka_unit_test(a_given_visitor_stands_in_for_the_scripted_one),
        cmocka_unit_test(staying_turns_to_the_visitor),
        cmocka_unit_test(following_goes_to_where_the_visitor_looks),
        cmocka_unit_test(it_keeps_in_range_and_backs_away),
        cmocka_unit_test(jumps_and_swoops_leave_the_ground_and_come_back),
        cmocka_unit_test(it_emerges_from_a_box_but_not_into_a_wall),
        cmocka_unit_test(it_goes_round_an_obstacle_the_same_way_at_any_rate),
        cmocka_unit_test(it_hides_behind_the_nearest_thing_that_is_big_enough),
        cmocka_unit_test(it_keeps_to_a_slope),
        cmocka_unit_test(a_body_with_legs_walks_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
