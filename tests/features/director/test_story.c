/* Stories, lessons, the action store and the mood wheel. */
#include <stdio.h>
#include <string.h>

#include "core/scene.h"
#include "features/director/wheel.h"
#include "story.h"

#define WATCHER ", 'visitor': {'keys': [{}]}"
/* A round is 6 s: show 1, count 1, observe 3, react 1. */
#define LESSON_ACTIONS \
    STORY_GESTURES ", 'wheel': {" STORY_STEADY "}, 'actions': {'wave': {}, 'clap': {}, 'count': {}, 'watch': {}, " \
                   "'good': {}, 'bad': {}, 'rest': {}}, "
#define LESSON(more) \
    "'lesson': {'steps': [{'show': 'wave'}, {'show': 'clap'}], 'count_in': 'count', 'watch': 'watch', " \
    "'praise': 'good', 'fail': 'bad'" more "}"
#define THE_END "'end': {'do': ['rest'], 'end': true}"
#define ALL (STORY_STATES | STORY_ACTIONS | STORY_CHECKS)

static void expect_log(const char *director, const char *scene_keys, double seconds, unsigned mask, const char *want) {
    for (int rate = 0; rate < TEST_RATES; rate++) {
        mien_scene *scene = story_scene(director, scene_keys);
        assert_string_equal(story_run_at(scene, seconds, rate, mask), want);
        mien_scene_destroy(scene);
    }
}

static void actions_end_on_their_own_clocks(void **state) {
    (void)state;
    expect_log("'actions': {'a': {'duration': 0.37}, 'b': {'clip': 'bob'}, 'c': {'paths': {'head': [[0.5, 0, 0, 0]]}}},"
               "'story': {'one': {'do': ['a', 'b'], 'next': 'two'}, 'two': {'do': ['c']}}",
               "", 3.5, ALL | STORY_TIMED, "[one]@0 a@0 b@0.37 [two]@2.37 c@2.37 c@2.87 c@3.37 ");
}

static void a_clip_keeps_its_actions_time_at_any_step(void **state) {
    (void)state;
    static const double steps[] = {1.0 / 60, 0.25, 1};
    for (size_t i = 0; i < MN_COUNT(steps); i++) {
        mien_scene *scene = story_scene(
            "'actions': {'a': {'duration': 0.37}, 'b': {'clip': 'bob'}}, 'story': {'s': {'do': ['a', 'b']}}", "");
        for (int n = 0; n < (int)(2 / steps[i] + 0.5); n++) assert_ok(mien_scene_step(scene, steps[i]));
        mien_playback playback;
        mien_playback_init(&playback, sizeof playback);
        assert_ok(mien_actor_playback(STORY_ACTOR(scene), MIEN_NO_NAME, &playback));
        assert_string_equal(playback.clip, "bob");
        assert_near(playback.time, 2 - 0.37, 1e-6);
        mien_scene_destroy(scene);
    }
}

static void a_failed_step_is_repeated_and_a_passed_one_is_not(void **state) {
    (void)state;
    expect_log(
        LESSON_ACTIONS "'story': {'teach': {" LESSON("") ", 'next': 'end'}, " THE_END "}",
        ", 'visitor': {'keys': [{}], 'gestures': [{'at': 2.2, 'gesture': 'wave'}, {'at': 8.2, 'gesture': 'wave'},"
        "{'at': 14.2, 'gesture': 'clap'}]}",
        18.5, ALL,
        "[teach] wave count watch +wave good clap count watch -clap bad clap count watch +clap good [end] rest ");
}

static void a_gesture_before_the_count_in_ends_does_not_count(void **state) {
    (void)state;
    expect_log(LESSON_ACTIONS "'story': {'teach': {" LESSON("") "}}",
               ", 'visitor': {'keys': [{}], 'gestures': [{'at': 0, 'gesture': 'wave'}]}", 5.5,
               STORY_CHECKS | STORY_TIMED, "-wave@5 ");
}

static void retries_run_out_and_it_joins_in_on_them(void **state) {
    (void)state;
    expect_log(LESSON_ACTIONS "'story': {'teach': {" LESSON(", 'retries': 1, 'join': 'retries'") "}}", WATCHER, 14.5,
               STORY_ACTIONS, "wave count watch bad wave count wave bad clap count watch ");
}

static void a_revisited_lesson_resumes_with_its_timer(void **state) {
    (void)state;
    mien_scene *scene = story_scene(
        LESSON_ACTIONS "'story': {'teach': {" LESSON(
            "") ", 'next': 'end', 'exits': [{'to': 'break', 'limit': 1, 'when': "
                "{'check': 'passed'}}]}, 'break': {'do': ['rest', 'rest'], 'next': 'teach'}, " THE_END "}",
        ", 'visitor': {'keys': [{}], 'gestures': [{'at': 2.2, 'gesture': 'wave'}, {'at': 10.2, 'gesture': 'clap'}]}");
    assert_string_equal(story_run(scene, 8.5, ALL),
                        "[teach] wave count watch +wave good [break] rest rest [teach] clap ");
    assert_near(story_view(scene).state_time, 6.5, 1e-6);
    assert_string_equal(story_run(scene, 6, ALL), "count watch +clap good [end] rest ");
    mien_scene_destroy(scene);
}

static void the_longest_stay_moves_a_lagging_story_on(void **state) {
    (void)state;
    expect_log(LESSON_ACTIONS
               "'story': {'teach': {" LESSON(", 'retries': 1000") ", 'longest': 10, 'next': 'end'}, " THE_END "}",
               "", 13, STORY_STATES | STORY_TIMED, "[teach]@0 [end]@12 ");
}

static void exits_wait_for_all_their_conditions(void **state) {
    (void)state;
    expect_log("'actions': {'a': {}}, 'story': {'wait': {'do': ['a'], 'exits': [{'to': 'near', 'when': "
               "{'distance': ['at_most', 1.5], 'watching': ['between', 0.9, 1]}}]}, 'near': {'do': ['a']}}",
               ", 'visitor': {'keys': [{'head': [0, 1, 3], 'look': [0, 1, 9]}, {'at': 2, 'head': [0, 1, 1]},"
               "{'at': 3.8}, {'at': 3.9, 'look': [0, 0.5, 0]}]}",
               6, STORY_STATES | STORY_TIMED, "[wait]@0 [near]@5 ");
}

static uint32_t variant_after(mien_scene *scene, double seconds) {
    assert_ok(mien_scene_step(scene, seconds));
    return story_view(scene).variant;
}

#define FIXED_MOOD(angle) "'wheel': {" STORY_STEADY ", 'start': " #angle ", 'inattention': {'strength': 0}}, "
#define THREE_VARIANTS "{'a': [{'mood': 50}, {'mood': 350}, {'mood': 'blue'}]}, 'story': {'s': {'do': ['a']}}"

static void the_nearest_variant_round_the_circle_is_picked(void **state) {
    (void)state;
    mien_scene *scene = story_scene(FIXED_MOOD(10) "'actions': " THREE_VARIANTS, "");
    assert_int_equal(variant_after(scene, 0.5), 1);
    assert_int_equal(variant_after(scene, 1), 1);
    assert_ok(mien_actor_set_mood(STORY_ACTOR(scene), mn_radians(-200)));
    assert_near(mn_degrees(mien_actor_mood(STORY_ACTOR(scene))), 160, 1e-3);
    assert_int_equal(variant_after(scene, 1), 2);
    mien_scene_destroy(scene);
}

static void reactions_are_all_used_before_one_comes_again(void **state) {
    (void)state;
    mien_scene *scene = story_scene(FIXED_MOOD(10) "'reactions': " THREE_VARIANTS, "");
    static const uint32_t order[] = {1, 0, 2, 1, 0, 2};
    for (size_t i = 0; i < MN_COUNT(order); i++) assert_int_equal(variant_after(scene, i ? 1 : 0.5), order[i]);
    mien_scene_destroy(scene);
}

/* The mood after 18 s of asking for a wave (or, if not `asks`, of resting), from the middle of happy. */
static const char *mood_after(bool asks, const char *visitor) {
    static char director[512], mood[16];
    (void)snprintf(director, sizeof director,
                   STORY_GESTURES
                   ", 'wheel': {" STORY_STEADY
                   ", 'compliance': {'strength': 1}}, 'actions': {'a': {%s}}, 'story': {'s': {'do': ['a']}}",
                   asks ? "'check': 'wave'" : "'duration': 3");
    mien_scene *scene = story_scene(director, visitor);
    (void)story_run(scene, 18.5, 0);
    (void)snprintf(mood, sizeof mood, "%s", story_view(scene).mood_name);
    mien_scene_destroy(scene);
    return mood;
}

/* A wave in the first three seconds, `second` in the next, and so on by turns. */
#define WAVES(second) \
    ", 'visitor': {'keys': [{}], 'gestures': [{'at': 0.2, 'gesture': 'wave'}, {'at': 3.2, 'gesture': '" second "'}," \
    "{'at': 6.2, 'gesture': 'wave'}, {'at': 9.2, 'gesture': '" second "'}, {'at': 12.2, 'gesture': 'wave'}," \
    "{'at': 15.2, 'gesture': '" second "'}]}"

static void each_attitude_moves_the_mood_where_it_should(void **state) {
    (void)state;
    assert_string_equal(mood_after(false, WATCHER), "happy");
    assert_string_equal(mood_after(true, WAVES("clap")), "happy");
    assert_string_equal(mood_after(true, WAVES("wave")), "angry");
    assert_string_equal(mood_after(false, ", 'visitor': {'keys': [{'look': [9, 1, 2]}]}"), "angry");
    assert_string_equal(mood_after(false, WAVES("wave")), "manic");
    assert_string_equal(mood_after(true, WATCHER), "blue");
    assert_string_equal(mood_after(false, ", 'visitor': {'keys': [{}, {'at': 18, 'head': [0, 1.5, 9]}]}"), "blue");
}

static void the_storys_pull_grows_as_its_limit_nears(void **state) {
    (void)state;
    mien_scene *scene =
        story_scene("'wheel': {" STORY_STEADY ", 'memory': 1, 'start': 0}, 'actions': {'a': {}}, 'story': {'s': "
                    "{'do': ['a'], 'repeat': true, 'longest': 4, 'next': 's', 'mood': 100, 'pull': 1}}",
                    WATCHER);
    double gap = 100;
    (void)story_run(scene, 0.5, 0);
    for (int second = 1; second <= 4; second++) {
        gap *= pow(0.5, 0.25 + 0.75 * second * second / 16);
        (void)story_run(scene, 1, 0);
        assert_near(story_view(scene).mood, 100 - gap, 0.01);
    }
    mien_scene_destroy(scene);
}

/* How often the mood jumps by over 150 degrees in 2,000 actions of a second; and the largest of its other moves. */
static int count_flips(const char *seed, float *drift, float *last) {
    mien_scene *scene = story_scene("'wheel': {'memory': 1, 'drift': 5, 'flips': 6, 'inattention': {'strength': 0}},"
                                    "'actions': {'a': {}}, 'story': {'s': {'do': ['a']}}",
                                    seed);
    int flips = 0;
    assert_ok(mien_scene_step(scene, 0.5));
    for (int i = 0; i < 2000; i++) {
        *last = story_view(scene).mood;
        assert_ok(mien_scene_step(scene, 1));
        float moved = fabsf(mn_wheel_between(*last, story_view(scene).mood));
        flips += moved > 150;
        if (moved <= 150) *drift = mn_max(*drift, moved);
    }
    mien_scene_destroy(scene);
    return flips;
}

static void drift_and_flips_are_seeded(void **state) {
    (void)state;
    float drift = 0, moods[3];
    /* 2,000 (1 - e^-0.1) is 190, with a standard deviation of 13. */
    assert_near(count_flips(", 'seed': 1", &drift, &moods[0]), 190, 45);
    assert_near(drift, 5, 0.1);
    (void)count_flips(", 'seed': 1", &drift, &moods[1]);
    (void)count_flips(", 'seed': 2", &drift, &moods[2]);
    assert_true(moods[0] == moods[1] && moods[0] != moods[2]);
}

static void the_mood_feeds_the_brain_unless_the_action_or_the_host_says_otherwise(void **state) {
    (void)state;
    mien_scene *scene = story_scene(
        FIXED_MOOD(135) "'actions': {'a': {}, 'b': {'feelings': {'angry': 0.1}}}, 'story': {'s': {'do': ['a', 'b']}}",
        ", 'timeline': [{'at': 0.5, 'mood': 'angry'}, {'at': 2, 'hold': {'angry': 0.3}}]");
    static const float want[][2] = {{0.65f, 0}, {0, 0.8f}, {0, 0.1f}, {0, 0.1f}, {0, 0.3f}};
    for (size_t i = 0; i < MN_COUNT(want); i++) {
        (void)story_run(scene, 0.45, 0);
        assert_near(mien_actor_feeling(STORY_ACTOR(scene), mien_name_of("happy")), want[i][0], 2e-3);
        assert_near(mien_actor_feeling(STORY_ACTOR(scene), mien_name_of("angry")), want[i][1], 2e-3);
    }
    mien_scene_destroy(scene);
}

static void paths_blend_in_over_the_transition(void **state) {
    (void)state;
    mien_scene *scene =
        story_scene("'actions': {'a': {'transition': 0, 'paths': {'head': [[0, 0, 0, 0], [1, 0.4, 0, 0]]}},"
                    "'b': {'transition': 0.5, 'duration': 1, 'paths': {'head': [[0, 0, 0.2, 0]]}}},"
                    "'story': {'s': {'do': ['a', 'b']}}",
                    "");
    static const double want[][3] = {{0.5, 0.2, 1.5}, {0.5, 0.4, 1.5}, {0.25, 0.2, 1.6}, {0.5, 0, 1.7}};
    for (size_t i = 0; i < MN_COUNT(want); i++) {
        (void)story_run(scene, want[i][0], 0);
        assert_vec3(mn_matrix_position(&mien_actor_matrices(STORY_ACTOR(scene), NULL)[1]), want[i][1], want[i][2], 0,
                    1e-3);
    }
    mien_scene_destroy(scene);
}

static void the_host_can_move_the_story(void **state) {
    (void)state;
    expect_log("'actions': {'a': {'duration': 9}}, 'story': {'one': {'do': ['a']}, 'two': {'do': ['a']}}",
               ", 'timeline': [{'at': 0.7, 'story': 'two'}]", 1, ALL | STORY_TIMED, "[one]@0 a@0 [two]@0.7 a@0.7 ");
    mien_scene *scene = story_scene("'actions': {'a': {}}, 'story': {'one': {'do': ['a']}}", "");
    assert_int_equal(mien_actor_set_story(STORY_ACTOR(scene), mien_name_of("two")), MIEN_ERROR_NOT_FOUND);
    assert_int_equal(mien_actor_set_mood(STORY_ACTOR(scene), NAN), MIEN_ERROR_ARGUMENT);
    assert_string_equal(mien_actor_story(STORY_ACTOR(scene)), "one");
    mien_scene_destroy(scene);
}

static void the_story_waits_while_a_player_has_the_actor(void **state) {
    (void)state;
    expect_log("'actions': {'a': {}, 'b': {}, 'c': {}}, 'story': {'s': {'do': ['a', 'b', 'c']}}",
               ", 'timeline': [{'at': 1.5, 'action': 'player'}, {'at': 5, 'action': 'director'}]", 6.5,
               STORY_ACTIONS | STORY_TIMED, "a@0 b@1 b@5 c@6 ");
}

#define SAVED_STORY(first) \
    LESSON_ACTIONS "'story': {" first "'teach': {" LESSON(", 'retries': 1") ", 'next': 'end'}, " THE_END "}"

static void a_save_resumes_by_name_in_patched_content(void **state) {
    (void)state;
    mien_scene *scene = story_scene(SAVED_STORY(""), WATCHER);
    (void)story_run(scene, 19.5, 0);
    mn_director_view before = story_view(scene);
    char *text;
    size_t size;
    assert_ok(mien_world_save(mien_scene_world(scene), &text, &size, NULL));
    mien_scene *patched = story_scene(SAVED_STORY("'prologue': {'do': ['rest'], 'next': 'teach'}, "), WATCHER);
    assert_ok(mien_world_load_save(mien_scene_world(patched), text, size, NULL, NULL));
    mn_director_view after = story_view(patched);
    assert_near(after.mood, before.mood, 1e-3);
    assert_near(after.state_time, 19.5, 1e-6);
    assert_int_equal(after.fails, 3);
    assert_string_equal(story_run(patched, 5, ALL | STORY_TIMED), "watch@20 -clap@23 bad@23 [end]@24 rest@24 ");
    mien_world_release_save(mien_scene_world(scene), text);
    mien_scene_destroy(patched);
    mien_scene_destroy(scene);
}

static void a_check_that_a_reload_cuts_is_asked_again(void **state) {
    (void)state;
    mien_scene *scene = story_scene(SAVED_STORY(""), WATCHER);
    assert_ok(mien_actor_set_visitor(STORY_ACTOR(scene), &(mien_transform){.translation = {5, 1, 0}}, NULL, NULL));
    (void)story_run(scene, 3, 0);
    mien_load_desc desc = test_desc();
    assert_ok(mien_scene_reload(scene, &desc, NULL));
    assert_string_equal(story_run(scene, 5.5, ALL), "wave count watch -wave bad ");
    assert_near(story_view(scene).distance, 5, 1e-4);
    mien_scene_destroy(scene);
}

static void a_snapshot_in_the_middle_of_a_check_replays_exactly(void **state) {
    (void)state;
    mien_scene *scene = story_scene(SAVED_STORY(""), WAVES("clap"));
    static char snapshot[65536];
    (void)story_run(scene, 3.3, 0);
    assert_ok(mien_world_snapshot(scene->world, snapshot, sizeof snapshot));
    assert_int_not_equal(*story_run(scene, 4, STORY_CHECKS), 0);
    uint64_t hash = mien_world_hash(scene->world);
    assert_ok(mien_world_restore(scene->world, snapshot, sizeof snapshot, NULL));
    (void)story_run(scene, 4, 0);
    assert_true(mien_world_hash(scene->world) == hash);
    mien_scene_destroy(scene);
}

static void mistakes_are_refused_with_their_place(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"'actions': {'greet': {}}, 'story': {'s': {'do':\n['gret']}}",
         "test.json:2:2: unknown action \"gret\"; did you mean \"greet\""},
        {"'actions': {'a': {}}, 'story': {'s': {'do': ['a'], 'next': 't'}}", "unknown state \"t\""},
        {"'actions': {'a': {}}, 'story': {'s': {'do': ['a'], 'longest': 3}}", "\"next\""},
        {"'actions': {'a': {'mood': 'glum'}}, 'story': {'s': {'do': ['a']}}", "unknown mood \"glum\""},
        {"'actions': {'a': {'clip': 'wav'}}, 'story': {'s': {'do': ['a']}}", "did you mean \"wave\""},
        {"'actions': {'a': {'paths': {'hed': [[0, 0, 0, 0]]}}}, 'story': {'s': {'do': ['a']}}",
         "did you mean \"head\""},
        {"'actions': {'a': {'paths': {'head': [[1, 0, 0, 0], [1, 0, 0, 0]]}}}", "times start at 0 or later, and rise"},
        {"'actions': {'a': {}}, 'reactions': {'a': {}}", "both an action and a reaction"},
        {"'gestures': {'wave': {'start': 2, 'duration': 1}}", "do not move"},
        {"'sounds': {'hi': 'mime.gltf'}", "not a plain WAV file"},
        {"'story': {'s': {}}", "needs either"},
        {"'story': {}", "at least one state"}};
    story_model();
    for (size_t i = 0; i < MN_COUNT(cases); i++) {
        char text[512];
        (void)snprintf(text, sizeof text, "{'mien': 1, 'body': {'model': 'mime.gltf'}, 'director': {%s}}", cases[i][0]);
        assert_contains(test_refusal(text), cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(actions_end_on_their_own_clocks),
        cmocka_unit_test(a_clip_keeps_its_actions_time_at_any_step),
        cmocka_unit_test(a_failed_step_is_repeated_and_a_passed_one_is_not),
        cmocka_unit_test(a_gesture_before_the_count_in_ends_does_not_count),
        cmocka_unit_test(retries_run_out_and_it_joins_in_on_them),
        cmocka_unit_test(a_revisited_lesson_resumes_with_its_timer),
        cmocka_unit_test(the_longest_stay_moves_a_lagging_story_on),
        cmocka_unit_test(exits_wait_for_all_their_conditions),
        cmocka_unit_test(the_nearest_variant_round_the_circle_is_picked),
        cmocka_unit_test(reactions_are_all_used_before_one_comes_again),
        cmocka_unit_test(each_attitude_moves_the_mood_where_it_should),
        cmocka_unit_test(the_storys_pull_grows_as_its_limit_nears),
        cmocka_unit_test(drift_and_flips_are_seeded),
        cmocka_unit_test(the_mood_feeds_the_brain_unless_the_action_or_the_host_says_otherwise),
        cmocka_unit_test(paths_blend_in_over_the_transition),
        cmocka_unit_test(the_host_can_move_the_story),
        cmocka_unit_test(the_story_waits_while_a_player_has_the_actor),
        cmocka_unit_test(a_save_resumes_by_name_in_patched_content),
        cmocka_unit_test(a_check_that_a_reload_cuts_is_asked_again),
        cmocka_unit_test(a_snapshot_in_the_middle_of_a_check_replays_exactly),
        cmocka_unit_test(mistakes_are_refused_with_their_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
