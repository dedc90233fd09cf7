/* Feelings, conditions, pools, fades, hysteresis and their reasons. */
#include "features/brain/actor.h"
#include "support/mind.h"

#define BRAIN(text) "{'mien': 1, 'brain': {'feelings': {'a': {}, 'b': {}, 'c': {}}, " text "}}"
#define ON(feeling) "'pool': 'p', 'when': {'" feeling "': ['at_least', 0]}"

static void a_feeling_halves_its_way_to_rest_at_any_rate(void **state) {
    (void)state;
    for (int rate = 0; rate < TEST_RATES; rate++) {
        test_stage stage = test_stage_open("{'mien': 1, 'brain': {'feelings': {'joy': {'rest': 0.2, 'half_life': 0.5}, "
                                           "'slow': {'half_life': 86400}, 'stays': {}}}}");
        assert_near(stage_feeling(stage, "joy"), 0.2, 1e-7);
        stage_set(stage, "joy", 1);
        stage_set(stage, "slow", 1);
        stage_set(stage, "stays", 0.7);
        stage_run(stage, rate, 1.5);
        assert_near(stage_feeling(stage, "joy"), 0.2 + 0.8 / 8, 1e-6);
        assert_near(stage_feeling(stage, "slow"), pow(0.5, 1.5 / 86400), 1e-7);
        assert_near(stage_feeling(stage, "stays"), 0.7, 1e-7);
        test_stage_close(&stage);
    }
}

static void a_held_feeling_ignores_time_and_stimuli_until_released(void **state) {
    (void)state;
    test_stage stage =
        test_stage_open("{'mien': 1, 'brain': {'feelings': {'joy': {'half_life': 1}, 'fear': {'rest': 0.3}}, "
                        "'stimuli': {'pat': {'joy': 0.3, 'fear': -0.2}}}}");
    stage_hold(stage, "joy", 0.5);
    assert_ok(mien_actor_stimulate(stage.world, stage.actor, mien_name_of("pat"), 0.5f));
    mn_actor_feed_feeling(mn_actor_get(stage.world, stage.actor), mien_name_of("joy"), 0.1f);
    stage_step(stage, 1);
    assert_near(stage_feeling(stage, "joy"), 0.5, 0);
    assert_near(stage_feeling(stage, "fear"), 0.2, 1e-6);
    assert_ok(mien_actor_release_feeling(stage.world, stage.actor, mien_name_of("joy")));
    stage_step(stage, 1);
    assert_near(stage_feeling(stage, "joy"), 0.25, 1e-6);
    assert_ok(mien_actor_stimulate(stage.world, stage.actor, mien_name_of("pat"), 10));
    assert_near(stage_feeling(stage, "joy"), 1, 0);
    assert_near(stage_feeling(stage, "fear"), 0, 0);
    test_stage_close(&stage);
}

static void wrong_calls_change_nothing(void **state) {
    (void)state;
    test_stage stage = test_stage_open(BRAIN("'reactions': {}"));
    mien_name a = mien_name_of("a");
    mien_why why;
    assert_int_equal(mien_actor_set_feeling(stage.world, stage.actor, a, NAN), MIEN_ERROR_ARGUMENT);
    assert_int_equal(mien_actor_set_feeling(stage.world, stage.actor + 1, a, 1), MIEN_ERROR_ARGUMENT);
    assert_int_equal(mien_actor_set_feeling(NULL, stage.actor, a, 1), MIEN_ERROR_ARGUMENT);
    assert_int_equal(mien_actor_set_feeling(stage.world, stage.actor, mien_name_of("A"), 1), MIEN_ERROR_NOT_FOUND);
    assert_int_equal(mien_actor_stimulate(stage.world, stage.actor, a, 1), MIEN_ERROR_NOT_FOUND);
    assert_int_equal(mien_actor_hold_signal(stage.world, stage.actor, a, 1), MIEN_ERROR_NOT_FOUND);
    assert_int_equal(mien_actor_why(stage.world, stage.actor, a, &why), MIEN_ERROR_NOT_FOUND);
    assert_int_equal(mien_actor_look(stage.world, stage.actor, NULL), MIEN_ERROR_NOT_FOUND);
    assert_near(stage_feeling(stage, "a"), 0, 0);
    test_stage_close(&stage);
}

static void each_condition_gives_its_strength(void **state) {
    (void)state;
    static const struct {
        const char *condition;
        double value, strength;
    } cases[] = {{"['at_least', 0.2]", 0.6, 0.5},
                 {"['at_least', 0.2]", 0.2, 0},
                 {"['at_least', 1]", 1, 1},
                 {"['at_most', 0.4]", 0.1, 0.75},
                 {"['at_most', 0]", 0, 1},
                 {"['at_most', 0]", 0.001, 0},
                 {"['between', 0.3, 0.8]", 0.8, 1},
                 {"['between', 0.3, 0.8]", 0.81, 0},
                 {"['between', 0.3, 0.3]", 0.3, 1},
                 {"['exactly', 0.5]", 0.505, 1},
                 {"['exactly', 0.5]", 0.495, 1},
                 {"['exactly', 0.5]", 0.506, 0},
                 {"['linear', 'clamp', [0, -1], [1, 3]]", 0.375, 0.5},
                 {"['linear', 'clamp', [0, -1], [1, 3]]", 0.9, 1},
                 {"['linear', 'clamp', [0, -1], [1, 3]]", 0.25, 0},
                 {"['step', 'clamp', [0, 0], [0.7, 1]]", 0.7, 1},
                 {"['step', 'clamp', [0, 1], [0.7, 0]]", 0.7, 0},
                 {"['linear', 'clamp', [0.1, 0], [0.9, 1]], 'b': ['at_most', 1]", 0.1, 0},
                 {"['linear', 'clamp', [0, -0.1], [0.9, 0.8]], 'b': ['at_most', 1]", 0.1, 0},
                 {"0.4", 0, 0.4}};
    for (size_t i = 0; i < MN_COUNT(cases); i++) {
        char text[256];
        (void)snprintf(text, sizeof text, BRAIN("'reactions': {'r': {'when': {'a': %s}}}"), cases[i].condition);
        test_stage stage = test_stage_open(text);
        stage_set(stage, "a", cases[i].value);
        stage_settle(stage);
        assert_near(stage_signal(stage, "r"), cases[i].strength, 1e-6);
        test_stage_close(&stage);
    }
}

static void rounding_neither_breaks_a_tie_nor_misses_the_takeover(void **state) {
    (void)state;
    test_stage stage = test_stage_open(BRAIN("'pools': {'p': {}}, 'reactions': {'first': {" ON(
        "a") "}, "
             "'second': {'pool': 'p', 'when': {'b': ['at_least', 0.2]}}, "
             "'urgent': {'pool': 'p', 'priority': 1, 'when': {'c': ['at_least', 0.6]}}}"));
    stage_set(stage, "a", 0.5);
    stage_set(stage, "b", 0.6);
    stage_settle(stage);
    assert_near(stage_signal(stage, "first"), 0.5, 1e-6);
    stage_set(stage, "c", 0.7);
    stage_settle(stage);
    assert_near(stage_signal(stage, "urgent"), 0.25, 1e-6);
    test_stage_close(&stage);
}

static void hints_go_to_the_heaviest_groups_and_a_name_counts_once(void **state) {
    (void)state;
    test_stage stage = test_stage_open(
        BRAIN("'pools': {'p': {'underlying': 2, 'hint': 0.5}, 'q': {}}, 'reactions': {"
              "'top': {" ON("a") ", 'priority': 9}, 'twin': {" ON("b") ", 'simple': 'x'}, 'plain': {" ON(
                  "b") "},"
                       "'lesser': {" ON("c") ", 'simple': 'x', 'priority': 1}, 'other': {" ON(
                           "c") ", 'simple': 'y'},"
                                "'third': {" ON(
                                    "c") ", 'simple': 'z'}, 'y': {'pool': 'q', 'when': {'a': ['at_least', 0.25]}}}"));
    stage_set(stage, "a", 0.4);
    stage_set(stage, "b", 0.6);
    stage_set(stage, "c", 0.3);
    stage_settle(stage);
    assert_near(stage_signal(stage, "top"), 0.4, 1e-6);
    assert_near(stage_signal(stage, "x"), 0.3, 1e-6);
    assert_near(stage_signal(stage, "y"), 0.2, 1e-6);
    assert_near(stage_signal(stage, "z") + stage_signal(stage, "plain"), 0, 0);
    stage_set(stage, "a", 0.25);
    stage_settle(stage);
    assert_near(stage_signal(stage, "y"), 0.15, 1e-6);
    test_stage_close(&stage);
}

static void a_fade_takes_its_time_at_any_rate_and_keeps_the_sum(void **state) {
    (void)state;
    for (int rate = 0; rate < TEST_RATES; rate++) {
        test_stage stage = test_stage_open(BRAIN("'pools': {'p': {'primary': 2, 'fade': 0.4}}, 'reactions': "
                                                 "{'x': {" ON("a") "}, 'y': {" ON("b") "}, 'z': {" ON("c") "}}"));
        stage_set(stage, "a", 0.5);
        stage_run(stage, rate, 0.1);
        assert_near(stage_signal(stage, "x"), 0.125, 1e-5);
        stage_run(stage, rate, 0.3);
        assert_near(stage_signal(stage, "x"), 0.5, 1e-5);
        stage_set(stage, "a", 1);
        stage_settle(stage);
        stage_set(stage, "a", 0);
        stage_set(stage, "b", 1);
        stage_set(stage, "c", 1);
        stage_run(stage, rate, 0.2);
        assert_near(stage_signal(stage, "x"), 0.5, 1e-5);
        assert_near(stage_signal(stage, "y"), 0.25, 1e-5);
        assert_near(stage_signal(stage, "z"), 0.25, 1e-5);
        test_stage_close(&stage);
    }
}

static void hysteresis_follows_decay_exactly_and_lets_a_small_change_through(void **state) {
    (void)state;
    test_stage stage = test_stage_open("{'mien': 1, 'brain': {'feelings': {'a': {'half_life': 10}}, "
                                       "'reactions': {'r': {'when': {'a': ['at_least', 0]}}}}}");
    stage_set(stage, "a", 0.8);
    stage_run(stage, 1, 0.3);
    assert_near(stage_signal(stage, "r"), 0.8 * pow(0.5, 0.03), 1e-5);
    stage_hold(stage, "a", 0.81);
    stage_run(stage, 1, 0.45);
    assert_true(stage_signal(stage, "r") < 0.79f);
    stage_run(stage, 1, 0.2);
    assert_near(stage_signal(stage, "r"), 0.81, 1e-6);
    stage_hold(stage, "a", 0.8);
    stage_run(stage, 1, 1.9);
    assert_near(stage_signal(stage, "r"), 0.81, 1e-6);
    stage_run(stage, 1, 0.2);
    assert_near(stage_signal(stage, "r"), 0.8, 1e-6);
    test_stage_close(&stage);
}

static void a_held_output_stays_and_fades_back_on_release(void **state) {
    (void)state;
    test_stage stage = test_stage_open(BRAIN("'pools': {'p': {'fade': 1}}, 'reactions': {'x': {" ON("a") "}}"));
    stage_write(stage, "x", 0.9);
    stage_set(stage, "a", 0.1);
    stage_run(stage, 1, 3);
    assert_near(stage_signal(stage, "x"), 0.9, 1e-7);
    assert_int_equal(stage_why(stage, "x").verdict, MIEN_VERDICT_HELD);
    assert_ok(mien_actor_release_signal(stage.world, stage.actor, mien_name_of("x")));
    stage_run(stage, 1, 0.5);
    assert_near(stage_signal(stage, "x"), 0.5, 1e-5);
    test_stage_close(&stage);
}

static void expect_why(test_stage stage, const char *name, mien_verdict verdict, const char *cause, const char *words) {
    mien_why why = stage_why(stage, name);
    assert_int_equal(why.verdict, verdict);
    assert_true(why.cause == mien_name_of(cause));
    assert_contains(why.text, words);
}

static void why_names_what_decided_each_reaction(void **state) {
    (void)state;
    test_stage stage = test_stage_open(BRAIN("'pools': {'p': {'underlying': 1}}, 'reactions': {'x': {" ON(
        "a") ", 'stages': {'mild': 0.5, 'wild': 1}}, "
             "'y': {" ON("b") ", 'simple': 'faint'}, 'z': {" ON("b") "}, 'out': {" ON(
                 "c") ", 'exclusive': true, 'priority': 1},"
                      "'picky': {'when': {'a': ['at_least', 0.1], 'b': ['at_most', 0.2]}}}"));
    stage_set(stage, "a", 0.6);
    stage_set(stage, "b", 0.4);
    stage_settle(stage);
    expect_why(stage, "x", MIEN_VERDICT_SHOWN, NULL, "shows at 0.6");
    expect_why(stage, "x.wild", MIEN_VERDICT_SHOWN, NULL, "x: shows");
    expect_why(stage, "y", MIEN_VERDICT_HINTED, "x", "hinted as faint");
    expect_why(stage, "faint", MIEN_VERDICT_HINTED, "x", "y: passes at 0.4");
    expect_why(stage, "z", MIEN_VERDICT_OUTRANKED, "x", "stronger at 0.6");
    expect_why(stage, "out", MIEN_VERDICT_FAILED, "c", "no strength");
    expect_why(stage, "picky", MIEN_VERDICT_FAILED, "b", "b is 0.4, not at most 0.2");
    stage_set(stage, "c", 0.1);
    stage_settle(stage);
    expect_why(stage, "out", MIEN_VERDICT_OUTRANKED, "x", "takeover of 0.25");
    stage_set(stage, "c", 0.3);
    stage_settle(stage);
    expect_why(stage, "y", MIEN_VERDICT_EXCLUDED, "out", "exclusive");
    mn_ranking ranking;
    const mn_rank *ranks = mn_actor_pool_ranks(mn_actor_get(stage.world, stage.actor), 0, &ranking);
    assert_true(ranking.count == 4 && ranking.kept == 1 && ranking.shown == 1);
    for (uint32_t place = 0; place < 4; place++) assert_int_equal(ranks[place].reaction, (place + 3) % 4);
    test_stage_close(&stage);
}

static void a_save_carries_feelings_holds_and_a_fade(void **state) {
    (void)state;
    static const char text[] = BRAIN("'pools': {'p': {'fade': 1}}, 'reactions': {'x': {" ON("a") "}, 'y': {}}");
    test_stage from = test_stage_open(text);
    test_stage to = test_stage_open(text);
    char *save;
    size_t size;
    stage_hold(from, "a", 0.8);
    stage_write(from, "y", 0.3);
    stage_run(from, 1, 0.5);
    assert_ok(mien_world_save(from.world, &save, &size, NULL));
    assert_ok(mien_world_load_save(to.world, save, size, NULL, NULL));
    mien_world_release_save(from.world, save);
    assert_near(stage_signal(to, "x"), 0.4, 1e-5);
    mn_actor_feed_feeling(mn_actor_get(to.world, to.actor), mien_name_of("a"), 0);
    stage_run(to, 1, 1);
    assert_near(stage_signal(to, "x"), 0.8, 1e-5);
    assert_near(stage_signal(to, "y"), 0.3, 1e-7);
    test_stage_close(&from);
    test_stage_close(&to);
}

static void the_timeline_sets_holds_releases_and_stimulates(void **state) {
    (void)state;
    test_file("pet.json", "{'mien': 1, 'brain': {'feelings': {'a': {'half_life': 1}, 'b': {'half_life': 1}, 'c': {}}, "
                          "'stimuli': {'pat': {'c': 0.2}}, 'reactions': {'r': {'when': {'c': ['at_least', 0]}}}}}");
    mien_scene *scene =
        test_scene("{'mien': 1, 'scene': {'actors': {'pet': {'character': 'pet.json'}}, 'timeline': ["
                   "{'at': 0, 'set': {'a': 0.8}, 'hold': {'b': 0.8}, 'stimulus': 'pat', 'signal': {'r': 1}},"
                   "{'at': 1, 'hold': {'b': false}, 'stimulus': {'pat': 2}, 'signal': {'r': false}}]}}");
    test_stage stage = {NULL, mien_scene_world(scene), mien_scene_actor(scene, 0)};
    assert_ok(mien_scene_step(scene, 0.5));
    assert_near(stage_signal(stage, "r"), 1, 0);
    assert_ok(mien_scene_step(scene, 1.5));
    assert_near(stage_feeling(stage, "a"), 0.2, 1e-6);
    assert_near(stage_feeling(stage, "b"), 0.4, 1e-6);
    assert_near(stage_signal(stage, "r"), 0.6, 1e-6);
    mien_scene_destroy(scene);
}

static void mistakes_are_refused_by_name(void **state) {
    (void)state;
    assert_contains(test_refusal(BRAIN("'pools': {'face': {}}, 'reactions': {'r': {'pool': 'fase'}}")),
                    "did you mean \"face\"");
    assert_contains(test_refusal(BRAIN("'stimuli': {'pat': {'joy': 1}}")), "unknown feeling \"joy\"");
    assert_contains(test_refusal(BRAIN("'reactions': {'r': {'when': {'a': ['between', 0.8, 0.3]}}}")),
                    "lower bound first");
    assert_contains(test_refusal(BRAIN("'reactions': {'r': {'when': {'a': ['at_lest', 0.8]}}}")), "at_least");
    assert_contains(test_refusal(BRAIN("'reactions': {'r': {'stages': {'x': 0.5, 'y': 0.5}}}")), "\"x\" and \"y\"");
    assert_contains(test_refusal(BRAIN("'reactions': {'r': {'simple': 'a.b'}}")), "dot");
    assert_contains(test_refusal("{'mien': 1, 'brain': {'reactions': {'r': {}}}, 'mixers': {'r': {}}}"),
                    "both a mixer and");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_feeling_halves_its_way_to_rest_at_any_rate),
        cmocka_unit_test(a_held_feeling_ignores_time_and_stimuli_until_released),
        cmocka_unit_test(wrong_calls_change_nothing),
        cmocka_unit_test(each_condition_gives_its_strength),
        cmocka_unit_test(rounding_neither_breaks_a_tie_nor_misses_the_takeover),
        cmocka_unit_test(hints_go_to_the_heaviest_groups_and_a_name_counts_once),
        cmocka_unit_test(a_fade_takes_its_time_at_any_rate_and_keeps_the_sum),
        cmocka_unit_test(hysteresis_follows_decay_exactly_and_lets_a_small_change_through),
        cmocka_unit_test(a_held_output_stays_and_fades_back_on_release),
        cmocka_unit_test(why_names_what_decided_each_reaction),
        cmocka_unit_test(a_save_carries_feelings_holds_and_a_fade),
        cmocka_unit_test(the_timeline_sets_holds_releases_and_stimulates),
        cmocka_unit_test(mistakes_are_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
