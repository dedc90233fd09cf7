/* Needs and activities: choosing, going, paying, being interrupted, failing, and carrying on through saves. */
#include <stdlib.h>
#include <string.h>

#include "base/vector.h"
#include "pet.h"

#define HUNGRY "'hungry': {'start': 0.9}"
#define PLAY "'play': {'when': {'bored': ['at_least', 0.4]}, 'use': 'play', 'for': 4, 'gives': {'bored': -0.8}}"
#define COWER "'cower': {'when': {'afraid': ['at_least', 0.5]}, 'priority': 1, 'for': 2, 'gives': {'afraid': -1}}"
#define ROAM "'roam': {'wander': 3, 'for': [0.5, 2], 'priority': -1}"
#define BOWL_AND_BALL \
    "'props': {'bowl': {'interaction': 'eat', 'at': [-3, 0, 0]}, 'ball': {'interaction': 'play', 'at': [3, 0, 0]}}"
#define TWO_NEEDS "'hungry': {'start': 0.6, 'rate': 0.01}, 'bored': {'start': 0.6, 'rate': 0.01}"

static mien_prop prop_named(const mien_scene *scene, const char *name) {
    return mien_prop_find(mien_scene_world(scene), name);
}

static void a_need_rises_exactly_with_or_without_a_half_life(void **state) {
    (void)state;
    pet_file("'hungry': {'start': 0.1, 'rate': 0.01}, 'bored': {'rate': 0.02, 'half_life': 10}, 'glad': {'start': 0.5, "
             "'rate': -0.1}",
             NULL, "");
    for (int rate = 0; rate < TEST_RATES; rate++) {
        mien_scene *scene = pet_scene("", "");
        pet_run_at(scene, 20, rate);
        assert_near(pet_feeling(scene, "hungry"), 0.3, 1e-6);
        assert_near(pet_feeling(scene, "bored"), 0.02 * 10 / log(2) * 0.75, 1e-6);
        assert_near(pet_feeling(scene, "glad"), 0, 0);
        mien_scene_destroy(scene);
    }
}

static void a_day_is_the_same_at_any_frame_rate_and_differs_by_seed(void **state) {
    (void)state;
    pet_file(TWO_NEEDS, "'activities': {" PET_EAT ", " PLAY ", " ROAM "}", "");
    char *first = NULL;
    double time = 0;
    for (int rate = 0; rate <= TEST_RATES; rate++) {
        mien_scene *scene = pet_scene("", rate < TEST_RATES ? BOWL_AND_BALL : BOWL_AND_BALL ", 'seed': 5");
        const char *log = pet_run_at(scene, 120, rate % TEST_RATES);
        if (!first) {
            first = memcpy(malloc(strlen(log) + 1), log, strlen(log) + 1);
            time = pet_last_time();
        }
        assert_int_equal(!strcmp(log, first) && fabs(pet_last_time() - time) < 1e-4, rate < TEST_RATES);
        mien_scene_destroy(scene);
    }
    assert_contains(first, ".play >");
    assert_null(strstr(first, "~eat"));
    assert_null(strstr(first, "~play"));
    free(first);
}

static void half_a_meal_gives_half_and_is_taken_up_after_a_fright(void **state) {
    (void)state;
    pet_file("'hungry': {'start': 1}", "'activities': {" PET_EAT ", " COWER "}", "");
    mien_scene *scene = pet_scene("", PET_BOWL);
    assert_true(mien_actor_action(PET(scene)) == mien_name_of("life"));
    assert_string_equal(pet_run(scene, 4), ">eat =eat ");
    pet_run(scene, pet_last_time() + 2 - 4);
    assert_near(pet_feeling(scene, "hungry"), 0.6, 1e-5);
    assert_ok(mien_actor_stimulate(PET(scene), mien_name_of("scolded"), 1));
    assert_string_equal(pet_run(scene, 1), "~eat >cower =cower ");
    assert_int_equal(mien_prop_user(mien_scene_world(scene), prop_named(scene, "bowl")), MIEN_NO_ACTOR);
    assert_string_equal(pet_run(scene, 10), ".cower >eat =eat .eat ");
    mien_scene_destroy(scene);
}

static void on_the_way_only_a_score_a_quarter_better_wins_and_in_place_none_does(void **state) {
    (void)state;
    pet_file("'hungry': {'start': 0.7}", "'activities': {" PET_EAT ", " PLAY "}", "");
    mien_scene *scene = pet_scene("", "'props': {'bowl': {'interaction': 'eat', 'at': [0, 0, 20]}, 'ball': "
                                      "{'interaction': 'play', 'at': [0, 0, 20]}}");
    mien_why why;
    assert_near(pet_candidate(scene, "eat", &why).score, 0.5 / 3, 1e-6);
    assert_string_equal(pet_run(scene, 1), ">eat ");
    assert_ok(mien_actor_set_feeling(PET(scene), mien_name_of("bored"), 0.4f + 0.3f * 1.2f));
    assert_string_equal(pet_run(scene, 1), "");
    (void)pet_candidate(scene, "play", &why);
    assert_true(why.verdict == MIEN_VERDICT_OUTRANKED && why.cause == mien_name_of("eat"));
    assert_ok(mien_actor_set_feeling(PET(scene), mien_name_of("bored"), 0.4f + 0.3f * 1.3f));
    assert_string_equal(pet_run(scene, 1), "~eat >play ");
    while (!pet_candidate(scene, "play", NULL).in_place) assert_null(strchr(pet_run(scene, 0.5), '!'));
    assert_ok(mien_actor_set_feeling(PET(scene), mien_name_of("hungry"), 1));
    assert_ok(mien_actor_set_feeling(PET(scene), mien_name_of("bored"), 0));
    assert_string_equal(pet_run(scene, 3), "");
    assert_contains(pet_run(scene, 4), ".play >eat ");
    mien_scene_destroy(scene);
}

static void a_bowl_in_use_is_no_target_and_one_that_vanishes_fails_with_its_reason(void **state) {
    (void)state;
    pet_file(HUNGRY, "'activities': {" PET_EAT "}", "");
    mien_scene *scene = pet_scene("'b': {'character': 'dummy.json', 'at': [0, 0, 3]}",
                                  PET_BOWL ", 'timeline': [{'actor': 'b', 'use': 'bowl'}, {'at': 2, 'actor': 'b', "
                                           "'leave': true, 'quick': true}, {'at': 3.5, 'remove_prop': 'bowl'}]");
    mien_why why;
    assert_string_equal(pet_run(scene, 1.9), "");
    (void)pet_candidate(scene, "eat", &why);
    assert_int_equal(why.verdict, MIEN_VERDICT_NO_TARGET);
    assert_contains(why.text, "b has bowl");
    assert_string_equal(pet_run(scene, 5), ">eat !eat ");
    assert_int_equal(mien_actor_failure(PET(scene)), MIEN_FAILURE_TARGET_GONE);
    mien_scene_destroy(scene);
}

static void a_target_that_failed_is_left_alone_for_ten_seconds(void **state) {
    (void)state;
    pet_file(HUNGRY, "'activities': {" PET_EAT "}", ", 'body': {'locomotion': null}");
    mien_scene *scene = pet_scene("", PET_BOWL);
    assert_string_equal(pet_run(scene, 9.9), ">eat !eat ");
    assert_int_equal(mien_actor_failure(PET(scene)), MIEN_FAILURE_TOO_FAR);
    assert_string_equal(pet_run(scene, 0.6), ">eat !eat ");
    mien_scene_destroy(scene);
}

static void a_prop_with_a_time_of_its_own_ends_the_activity_then(void **state) {
    (void)state;
    pet_file(HUNGRY,
             "'activities': {'eat': {'when': {'hungry': ['at_least', 0.4]}, 'use': 'eat', 'gives': {'glad': 0.5}}}",
             "");
    mien_scene *scene = pet_scene(
        "", "'props': {'bowl': {'interaction': 'eat', 'at': [0, 0, 3], 'for': 5, 'gives': {'hungry': -0.8}}}");
    assert_string_equal(pet_run(scene, 12), ">eat =eat .eat ");
    assert_near(pet_feeling(scene, "hungry"), 0.1, 1e-4);
    assert_near(pet_feeling(scene, "glad"), 0.5, 1e-4);
    mien_scene_destroy(scene);
}

static void it_runs_to_a_prop_if_the_activity_says_so(void **state) {
    (void)state;
    pet_file("", "'activities': {'eat': {'use': 'eat', 'speed': 'run'}}", "");
    mien_scene *scene = pet_scene("", "'props': {'bowl': {'interaction': 'eat', 'at': [0, 0, 30]}}");
    pet_run(scene, 3);
    float before = pet_at(scene).z;
    pet_run(scene, 1);
    assert_near(pet_at(scene).z - before, 3, 0.05);
    mien_scene_destroy(scene);
}

static void the_hosts_orders_go_first_and_life_resumes(void **state) {
    (void)state;
    pet_file("'hungry': {'start': 1}", "'activities': {" PET_EAT "}", "");
    mien_scene *scene = pet_scene("", PET_BOWL);
    assert_string_equal(pet_run(scene, 4.5), ">eat =eat ");
    assert_ok(mien_actor_walk_to(PET(scene), &(mien_place){{4, 0, 3}, 0}, 0, false));
    assert_string_equal(pet_run(scene, 4), "~eat ");
    assert_true(pet_at(scene).x > 2.5f);
    assert_string_equal(pet_run(scene, 3), ">eat ");
    assert_ok(mien_actor_set_action(PET(scene), mien_name_of("player")));
    assert_string_equal(pet_run(scene, 5), "~eat ");
    assert_ok(mien_actor_set_action(PET(scene), mien_name_of("life")));
    assert_string_equal(pet_run(scene, 15), ">eat =eat .eat ");
    mien_scene_destroy(scene);
}

static void a_host_may_still_name_an_action_of_its_own_life(void **state) {
    (void)state;
    test_stage stage = test_stage_open("{'mien': 1}");
    mien_action_desc desc;
    mien_action_desc_init(&desc, sizeof desc);
    desc.name = "life";
    assert_ok(mien_world_add_action(stage.world, &desc, NULL));
    assert_int_equal(mien_world_add_action(stage.world, &desc, NULL), MIEN_ERROR_REFUSED);
    test_stage_close(&stage);
}

static void it_wanders_about_its_home_and_stays_inside_its_walls(void **state) {
    (void)state;
    pet_file("", "'activities': {" ROAM "}", "");
    mien_scene *scene = pet_scene("", "'ground': {'boxes': [{'at': [1.1, 1, 0], 'size': [0.2, 2, 20]}]}");
    float furthest = 0;
    for (int second = 0; second < 200; second++) {
        pet_run(scene, 1);
        assert_true(pet_at(scene).x < 1 && mn_length(pet_at(scene)) < 3.3f);
        furthest = mn_max(furthest, mn_length(pet_at(scene)));
    }
    assert_true(furthest > 2);
    mien_scene_destroy(scene);
}

static void a_loop_that_an_activity_plays_ends_with_it_and_its_cooldown_holds(void **state) {
    (void)state;
    pet_file("",
             "'activities': {'jig': {'for': 2, 'cooldown': 5, 'do': [{'play': 'Swing'}], 'after': [{'stimulus': "
             "'noticed'}]}}",
             "");
    mien_scene *scene = pet_scene("", "");
    mien_playback playback;
    mien_playback_init(&playback, sizeof playback);
    pet_run(scene, 1);
    assert_ok(mien_actor_playback(PET(scene), MIEN_NO_NAME, &playback));
    assert_string_equal(playback.clip, "Swing");
    assert_string_equal(pet_run(scene, 6), ".jig ");
    assert_ok(mien_actor_playback(PET(scene), MIEN_NO_NAME, &playback));
    assert_string_equal(playback.clip, "locomotion");
    assert_near(pet_feeling(scene, "glad"), 0.25, 1e-6);
    assert_string_equal(pet_run(scene, 0.5), ">jig =jig ");
    mien_scene_destroy(scene);
}

/* At each moment of a day with every kind of activity, a snapshot repeats the bits, and a save or a reload the story.
 */
static void snapshots_saves_and_reloads_carry_on_in_the_middle_of_anything(void **state) {
    (void)state;
    static char expected[4096], snapshot[1 << 17];
    pet_file(TWO_NEEDS ", 'happy': {'start': 0.7}, 'afraid': {'start': 1}",
             "'senses': {'fov': 360, 'sight': 12}, 'activities': {" PET_EAT ", " PLAY ", " ROAM
             ", 'greet': {'when': {'happy': ['at_least', 0.5]}, 'near': 'friend', 'gives': {'happy': -1}}"
             ", 'flee': {'when': {'afraid': ['at_least', 0.5]}, 'away_from': 'friend', 'within': 6, 'priority': 1, "
             "'gives': {'afraid': -1}}}",
             "");
    for (int moment = 0; moment < 30; moment++) {
        mien_scene *scene = pet_scene(PET_FRIEND, BOWL_AND_BALL);
        mien_world *world = mien_scene_world(scene);
        char *save;
        size_t size;
        pet_run(scene, 0.5 + 1.7 * moment);
        assert_ok(mien_world_snapshot(world, snapshot, sizeof snapshot));
        assert_ok(mien_world_save(world, &save, &size, NULL));
        const char *log = pet_run(scene, 6);
        memcpy(expected, log, strlen(log) + 1);
        uint64_t hash = mien_world_hash(world);
        float hungry = pet_feeling(scene, "hungry");
        for (int way = 0; way < 3; way++) {
            mien_load_desc desc = test_desc();
            assert_ok(way == 1 ? mien_world_load_save(world, save, size, &desc, NULL)
                               : mien_world_restore(world, snapshot, sizeof snapshot, NULL));
            if (way == 2) assert_ok(mien_scene_reload(scene, &desc, NULL));
            assert_string_equal(test_warnings(), "");
            assert_string_equal(pet_run(scene, 6), expected);
            assert_near(pet_feeling(scene, "hungry"), hungry, 0.021);
            assert_true(way || mien_world_hash(world) == hash);
        }
        mien_world_release_save(world, save);
        mien_scene_destroy(scene);
    }
}

static void a_reload_that_drops_the_activity_or_all_life_frees_the_bowl(void **state) {
    (void)state;
    const char *const lives[] = {"'activities': {}", NULL};
    for (size_t i = 0; i < MN_COUNT(lives); i++) {
        pet_file(HUNGRY, "'activities': {" PET_EAT "}", "");
        mien_scene *scene = pet_scene("", PET_BOWL);
        assert_string_equal(pet_run(scene, 5), ">eat =eat ");
        pet_file(HUNGRY, lives[i], "");
        mien_load_desc desc = test_desc();
        assert_ok(mien_scene_reload(scene, &desc, NULL));
        pet_run(scene, 2);
        assert_int_equal(mien_prop_user(mien_scene_world(scene), prop_named(scene, "bowl")), MIEN_NO_ACTOR);
        mien_scene_destroy(scene);
    }
}

/* Hunger takes 110 s to go from the pet's threshold to its limit. A bowl that it hates must not keep it waiting. */
static void after_ten_hours_the_standard_pet_still_meets_every_need(void **state) {
    (void)state;
    static const char *const needs[] = {"hungry", "exhausted", "bored", "lonely"};
    pet_file("", NULL, "");
    test_file("pet.json",
              "{'mien': 1, 'extends': 'mien:pet@1', 'body': {'model': 'mover.glb', 'locomotion': {'idle': 'Still', "
              "'walk': 'Walk'},"
              "'interactions': {'eat': {'hold': 'Raise'}, 'sleep': {'hold': 'Swing'}, 'play': {'clip': 'Sit'}}}}");
    mien_scene *scene = pet_scene("'b': {'character': 'pet.json', 'at': [1, 0, 1]}",
                                  "'props': {'bowl': {'interaction': 'eat', 'at': [-3, 0, 0]}, 'ball': {'interaction': "
                                  "'play', 'at': [3, 0, 0]}, 'bed': {'interaction': 'sleep', 'at': [0, 0, 3]}}");
    assert_ok(mien_actor_set_liking(PET(scene), MIEN_NO_ACTOR, prop_named(scene, "bowl"), -1));
    int unmet[MN_COUNT(needs)] = {0};
    for (int second = 0; second < 36000; second += 2) {
        assert_ok(mien_scene_step(scene, 2));
        for (size_t i = 0; i < MN_COUNT(needs); i++) {
            unmet[i] = pet_feeling(scene, needs[i]) < 0.45f ? 0 : unmet[i] + 2;
            assert_in_range(unmet[i], 0, 240);
        }
    }
    mien_scene_destroy(scene);
}

static void mistakes_are_refused_by_name(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"'activities': {'x': {'use': 'eat', 'near': 'friend'}}", "\"use\" or \"near\", not both"},
        {"'activities': {'x': {'gives': {'hungy': -1}}}", "did you mean \"hungry\""},
        {"'activities': {'x': {'within': 2}}", "\"within\" goes with"},
        {"'activities': {'x': {'for': [3, 2]}}", "the least first"},
        {"'reflexes': {'x': {'do': [{'once': 'Raise'}]}}", "needs a cause"},
        {"'reflexes': {'x': {'stimulus': 'peted'}}", "did you mean \"petted\""},
        {"'reflexes': {'x': {'sees': ''}}", "a tag has 1 to 31 bytes"}};
    for (size_t i = 0; i < MN_COUNT(cases); i++) {
        pet_file("", cases[i][0], "");
        assert_contains(test_refusal("{'mien': 1, 'extends': 'pet.json'}"), cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_need_rises_exactly_with_or_without_a_half_life),
        cmocka_unit_test(a_day_is_the_same_at_any_frame_rate_and_differs_by_seed),
        cmocka_unit_test(half_a_meal_gives_half_and_is_taken_up_after_a_fright),
        cmocka_unit_test(on_the_way_only_a_score_a_quarter_better_wins_and_in_place_none_does),
        cmocka_unit_test(a_bowl_in_use_is_no_target_and_one_that_vanishes_fails_with_its_reason),
        cmocka_unit_test(a_target_that_failed_is_left_alone_for_ten_seconds),
        cmocka_unit_test(a_prop_with_a_time_of_its_own_ends_the_activity_then),
        cmocka_unit_test(it_runs_to_a_prop_if_the_activity_says_so),
        cmocka_unit_test(the_hosts_orders_go_first_and_life_resumes),
        cmocka_unit_test(a_host_may_still_name_an_action_of_its_own_life),
        cmocka_unit_test(it_wanders_about_its_home_and_stays_inside_its_walls),
        cmocka_unit_test(a_loop_that_an_activity_plays_ends_with_it_and_its_cooldown_holds),
        cmocka_unit_test(snapshots_saves_and_reloads_carry_on_in_the_middle_of_anything),
        cmocka_unit_test(a_reload_that_drops_the_activity_or_all_life_frees_the_bowl),
        cmocka_unit_test(after_ten_hours_the_standard_pet_still_meets_every_need),
        cmocka_unit_test(mistakes_are_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
