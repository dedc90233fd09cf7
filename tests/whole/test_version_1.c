/* The content files, take and saves of version 1, which every later release must load and understand.
 * Never change a file in tests/compat/v1, nor what this test expects of it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/vector.h"
#include "whole/releases.h"

static void the_scene_plays_as_it_is_written(void **state) {
    (void)state;
    mien_scene *scene = test_open_scene(test_path(FIXTURES "scene.json"), NULL, NULL);
    assert_string_equal(test_warnings(), "");
    mien_world *world = mien_scene_world(scene);
    mien_actor figure = mien_actor_find(world, "figure");
    assert_int_equal(mien_scene_actor_count(scene), 4);
    play_until(scene, 0.55);
    assert_near(mien_actor_morph(world, figure, mien_name_of("smile")), 1, 0.3);
    assert_int_equal(mien_actor_ragdoll_state(world, mien_actor_find(world, "puppet#1")), MIEN_RAGDOLL_FALLING);

    /* Set to 0.5 at the start and petted by 0.25 at 0.2 s, with a half-life of 2 s. */
    play_until(scene, 1.8);
    assert_near(feeling_of(world, "figure", "happy"), 0.5 * pow(0.5, 0.9) + 0.25 * pow(0.5, 0.8), 1e-5);
    assert_near(feeling_of(world, "figure", "tired"), 0.25, 1e-6);
    assert_int_equal(mien_actor_activity(world, figure), MIEN_ACTIVITY_HOLDING);
    assert_vec3(position_of(world, "figure"), 0, 0.4, 2, 0.001);
    assert_int_equal(mien_prop_find(world, "crate"), MIEN_NO_PROP);

    play_until(scene, 2.1);
    assert_string_equal(mien_actor_story(world, mien_actor_find(world, "guide")), "sulk");
    play_until(scene, 4);
    assert_true(mien_actor_action(world, figure) == mien_name_of("player"));
    assert_int_equal(mien_prop_user(world, mien_prop_find(world, "chair")), MIEN_NO_ACTOR);
    mien_scene_destroy(scene);
}

static void the_avatars_come_alive_on_the_standard_content(void **state) {
    (void)state;
    mien_scene *scene = test_open_scene(test_path(FIXTURES "swaps.json"), NULL, NULL);
    mien_world *world = mien_scene_world(scene);
    play_until(scene, 2);
    assert_true(mien_actor_body(world, mien_scene_actor(scene, 0)) ==
                mien_actor_body(world, mien_scene_actor(scene, 1)));
    assert_true(mien_actor_morph(world, mien_actor_find(world, "new"), mien_name_of("smile")) > 0.2f);
    assert_true(position_of(world, "old").z > 0.5f);
    mien_scene_destroy(scene);
}

static void stats_and_key_bindings_give_their_values(void **state) {
    (void)state;
    mien_stats *stats;
    double health;
    const char *loot;
    assert_ok(mien_stats_load(test_path(FIXTURES "game.json"), NULL, &stats, NULL));
    assert_ok(mien_stats_value(stats, mien_name_of("health"), 6, &(mien_name){mien_name_of("shell")}, 1, &health));
    assert_near(health, (70 + 10) * 2, 1e-9);
    assert_ok(mien_stats_pick(stats, mien_name_of("loot"), 5, 0.5, NULL, &loot));
    assert_string_equal(loot, "pear");
    mien_stats_destroy(stats);

    mien_input *input;
    assert_ok(mien_input_load(test_path(FIXTURES "game.json"), NULL, &input, NULL));
    assert_ok(mien_input_feed(input, mien_name_of("pad_left_y"), -1));
    assert_near(mien_input_value(input, mien_name_of("forward")), 1, 1e-6);
    mien_input_destroy(input);
}

/* It was recorded with the left hand rising from 1 m to 2 m in a second. */
static void the_take_plays_and_serves_as_a_gesture(void **state) {
    (void)state;
    char text[1024];
    (void)snprintf(
        text, sizeof text,
        "{'mien': 1, 'body': {'model': '%s', 'layers': {'base': {'play': 'Lift'}}}, 'director': {"
        "'story': {'ask': {'do': ['ask']}}, 'actions': {'ask': {'check': 'Lift'}}, 'gestures': {'Lift': {}}}}",
        test_path(FIXTURES "take.glb"));
    mien_scene *scene = test_scene(text);
    mien_world *world = mien_scene_world(scene);
    mien_actor actor = mien_scene_actor(scene, 0);
    play_until(scene, 0.25);
    int32_t hand = mien_model_find_node(mien_character_model(mien_actor_body(world, actor)), "left_hand");
    assert_true(hand >= 0);
    assert_vec3(mn_matrix_position(&mien_actor_matrices(world, actor, NULL)[hand]), 0.3, 1.25, 0, 1e-3);
    mien_scene_destroy(scene);
}

static bool load_racer(const mien_action_call *call, const char *text) {
    ++*(int *)call->user;
    return !strcmp(text, "laps \"3\"");
}

static void check_save(const char *relative, int racers) {
    mien_scene *scene = test_open_scene(test_path(FIXTURES "scene.json"), NULL, NULL);
    mien_world *world = mien_scene_world(scene);
    int loads = 0;
    mien_action_desc racer;
    mien_action_desc_init(&racer, sizeof racer);
    racer.name = "racer";
    racer.base = "player";
    racer.load = load_racer;
    racer.user = &loads;
    assert_ok(mien_world_add_action(world, &racer, NULL));

    load_as_saved(world, relative);
    assert_int_equal(loads, racers);
    if (!racers) {
        play_until(scene, 1.8);
        assert_vec3(position_of(world, "figure"), 0, 0.4, 2, 0.001);
    }
    play_until(scene, 4);
    assert_true(mien_actor_action(world, mien_actor_find(world, "figure")) == mien_name_of("player"));
    mien_scene_destroy(scene);
}

static void the_saves_restore_what_they_say_and_play_on(void **state) {
    (void)state;
    check_save(FIXTURES "1.save", 0);
    check_save(FIXTURES "2.save", 0);
    check_save(FIXTURES "3.save", 0);
    check_save(FIXTURES "4.save", 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_scene_plays_as_it_is_written),
                                       cmocka_unit_test(the_avatars_come_alive_on_the_standard_content),
                                       cmocka_unit_test(stats_and_key_bindings_give_their_values),
                                       cmocka_unit_test(the_take_plays_and_serves_as_a_gesture),
                                       cmocka_unit_test(the_saves_restore_what_they_say_and_play_on)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
