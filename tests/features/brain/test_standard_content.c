/* The standard brain and face, and what must hold for them at any feelings. */
#include "features/face/actor.h"
#include "support/mind.h"

#define STANDARD "{'mien': 1, 'extends': 'mien:brain@1'}"

static const char *feeling_name(test_stage stage, uint32_t index) {
    return mien_character_name(stage.character, MIEN_LIST_FEELINGS, index);
}

static void it_loads_with_no_warning_and_every_reaction_can_show_and_has_a_pose(void **state) {
    (void)state;
    test_stage stage = test_stage_open(STANDARD);
    const mn_brain *brain = stage.character->features[MN_FEATURE_BRAIN];
    const mn_mixers *mixers = stage.character->features[MN_FEATURE_FACE];
    mn_decision decision = mn_brain_decision(brain, mn_actor_now(mn_actor_get(stage.world, stage.actor)).scratch);
    assert_string_equal(test_warnings(), "");
    assert_int_equal(brain->feeling_names.count, 12);
    assert_non_null(mn_character_expression(stage.character, 29));
    for (uint32_t i = 0; i < brain->reaction_names.count; i++) {
        uint64_t work = 1000000;
        uint32_t rival;
        assert_int_equal(mn_brain_search(brain, i, &decision, &work, &rival), MN_SEARCH_FOUND);
    }
    uint32_t posed = 0;
    for (uint32_t i = 0; i < brain->slot_count; i++) posed += mixers->feeds[i].pose.count > 0;
    assert_int_equal(posed, mixers->pose_count);
    assert_int_equal(posed + 3, brain->output_names.count); /* Only wiggle's stages go straight to a body. */
    test_stage_close(&stage);
}

static void each_plain_feeling_shows_its_own_face(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"happy", "happy", "face.smile"},       {"sad", "sad", "face.tears"},
        {"angry", "angry", "face.brow_tilt"},   {"afraid", "afraid", "ears.back"},
        {"surprised", "surprised", "face.jaw"}, {"exhausted", "sleepy", "face.blink_left"}};
    for (size_t i = 0; i < MN_COUNT(cases); i++) {
        test_stage stage = test_stage_open(STANDARD);
        assert_near(stage_signal(stage, cases[i][2]), 0, 0);
        stage_set(stage, cases[i][0], 0.8);
        stage_settle(stage);
        assert_true(stage_signal(stage, cases[i][1]) > 0.75f && stage_signal(stage, cases[i][2]) > 0.5f);
        test_stage_close(&stage);
    }
}

static void expect_sane_face(test_stage stage, bool talking) {
    mn_face_state *face;
    mn_brain_state mind;
    const mn_actor *actor = mn_actor_get(stage.world, stage.actor);
    const mn_mixers *mixers = mn_actor_mixers(actor, &face);
    const mn_brain *brain = mn_actor_brain(actor, &mind);
    if (!mixers || !brain) abort();
    const float *channels = mn_face_channels(face);
    for (uint32_t i = 0; i < mixers->channel_names.count; i++)
        assert_true(channels[i] >= mixers->lows[i] && channels[i] <= mixers->highs[i]);
    for (uint32_t i = 0; i < mixers->rule_names.count && !talking; i++) {
        const mn_rule *rule = &mixers->rules[i];
        float sum = 0;
        for (uint32_t c = 0; c < rule->count; c++) sum += fabsf(channels[rule->channels[c]]);
        /* Every standard channel rests at 0 and stays within 1, so a suppressed one has only what the other leaves. */
        assert_true(sum <= (rule->by < 0 ? rule->sum : 1 - fabsf(channels[rule->by])) + 1e-5f);
    }
    for (uint32_t i = 0; i < brain->pool_count; i++) {
        float sum = 0;
        for (uint32_t slot = 0; slot < brain->pools[i].slot_count; slot++)
            sum += mind.weights[brain->pools[i].first_slot + slot];
        assert_true(sum >= 0 && sum <= 1 + 1e-5f);
    }
}

/* A running brain skips reactions that it knows to fail; a settled one tries them all. */
static void expect_running_as_settled(test_stage stage) {
    float running[128];
    uint32_t count = mien_character_count(stage.character, MIEN_LIST_REACTIONS);
    assert_true(count <= MN_COUNT(running));
    for (uint32_t i = 0; i < count; i++)
        running[i] = stage_signal(stage, mien_character_name(stage.character, MIEN_LIST_REACTIONS, i));
    stage_settle(stage);
    for (uint32_t i = 0; i < count; i++)
        assert_near(running[i], stage_signal(stage, mien_character_name(stage.character, MIEN_LIST_REACTIONS, i)), 0);
}

static void set_random_feelings(test_stage stage, mn_random *random) {
    float share = mn_random_unit(random);
    for (uint32_t i = 0; feeling_name(stage, i); i++) {
        bool felt = mn_random_unit(random) < share;
        stage_hold(stage, feeling_name(stage, i), felt ? mn_random_range(random, 0, 1.2f) : 0);
    }
}

static void at_random_feelings_no_channel_leaves_its_range_or_breaks_a_rule(void **state) {
    (void)state;
    test_stage stage = test_stage_open(STANDARD);
    mn_random random = mn_random_seed(4, 0);
    for (int round = 0; round < 3000; round++) {
        bool talking = round % 10 == 9;
        mien_vec3 target = {mn_random_range(&random, -1, 1), 1, round % 2 ? 1.0f : -1.0f};
        set_random_feelings(stage, &random);
        assert_ok(mien_actor_look(stage.world, stage.actor, &target));
        ((mn_face_state *)mn_actor_get(stage.world, stage.actor)->features[MN_FEATURE_FACE])->mouth =
            talking ? (mn_mouth){.from = (uint16_t)(round % 9), .to = (uint16_t)(round % 7), .blend = 0.4f}
                    : mn_mouth_silent();
        for (uint32_t steps = 1 + mn_random_below(&random, 12); steps; steps--) {
            stage_step(stage, mn_random_range(&random, 0.002f, 0.05f));
            expect_sane_face(stage, talking);
        }
    }
    test_stage_close(&stage);
}

static void a_running_face_comes_to_the_settled_one(void **state) {
    (void)state;
    test_stage stage = test_stage_open(STANDARD);
    mn_random random = mn_random_seed(7, 0);
    for (int round = 0; round < 300; round++) {
        for (int change = 0; change < 4; change++) {
            set_random_feelings(stage, &random);
            stage_hold(stage, "happy", 0.05 * mn_random_below(&random, 21));
            stage_run(stage, round % TEST_RATES, change == 3 ? 3 : 0.1);
        }
        expect_running_as_settled(stage);
    }
    test_stage_close(&stage);
}

/* A bit for each output that shows, folded into one number. */
static uint64_t shown_outputs(test_stage stage) {
    mn_brain_state mind;
    const mn_brain *brain = mn_actor_brain(mn_actor_get(stage.world, stage.actor), &mind);
    uint64_t hash = 0;
    for (uint32_t i = 0; brain && i < brain->slot_count; i++)
        if (mind.weights[i] > 0) hash = mn_hash(hash, &i, sizeof i);
    return hash;
}

static uint64_t settled_outputs(test_stage stage, const char *feeling, float level) {
    stage_hold(stage, feeling, level);
    stage_settle(stage);
    return shown_outputs(stage);
}

static int changes_under_noise(test_stage stage, const char *feeling, float level, int rate, mn_random *random) {
    int changes = 0;
    int frames_per_sample = 1 + (int)mn_random_below(random, 6);
    uint64_t shown = settled_outputs(stage, feeling, level);
    for (test_clock clock = {.rate = rate, .total = 10}; test_tick(&clock);) {
        if (clock.steps % frames_per_sample == 0)
            stage_hold(stage, feeling, level + mn_random_range(random, -0.02f, 0.02f));
        stage_step(stage, clock.seconds);
        changes += shown_outputs(stage) != shown;
        shown = shown_outputs(stage);
    }
    return changes;
}

static void noise_at_a_threshold_changes_the_shown_reactions_at_most_twice(void **state) {
    (void)state;
    test_stage stage = test_stage_open(STANDARD);
    const mn_brain *brain = stage.character->features[MN_FEATURE_BRAIN];
    mn_random random = mn_random_seed(5, 0);
    int thresholds = 0;
    for (uint32_t round = 0; round < 4 * brain->reaction_names.count; round++) {
        const mn_reaction *reaction = &brain->reactions[round / 4];
        const mn_condition *condition = &reaction->conditions[round % reaction->condition_count];
        set_random_feelings(stage, &random);
        /* Where it starts to pass, and where it reaches the takeover. */
        float level = condition->curve ? 0.92f : condition->low + (round % 4 < 2 ? 0 : 0.25f / condition->slope);
        const char *feeling = feeling_name(stage, condition->number);
        thresholds += settled_outputs(stage, feeling, level - 0.02f) != settled_outputs(stage, feeling, level + 0.02f);
        assert_in_range(changes_under_noise(stage, feeling, level, (int)round % TEST_RATES, &random), 0, 2);
    }
    assert_true(thresholds > 40);
    test_stage_close(&stage);
}

static void noise_at_a_tie_changes_the_shown_reactions_at_most_twice(void **state) {
    (void)state;
    test_stage stage = test_stage_open(
        "{'mien': 1, 'brain': {'feelings': {'a': {}, 'b': {'rest': 0.5}}, 'pools': {'p': {}}, 'reactions': {"
        "'x': {'pool': 'p', 'when': {'a': ['between', 0.45, 0.55]}},"
        "'y': {'pool': 'p', 'when': {'b': ['at_least', 0]}}}}}");
    mn_random random = mn_random_seed(6, 0);
    for (int round = 0; round < 40; round++)
        assert_in_range(changes_under_noise(stage, "a", 0.5f, round % TEST_RATES, &random), 0, 2);
    test_stage_close(&stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_loads_with_no_warning_and_every_reaction_can_show_and_has_a_pose),
        cmocka_unit_test(each_plain_feeling_shows_its_own_face),
        cmocka_unit_test(at_random_feelings_no_channel_leaves_its_range_or_breaks_a_rule),
        cmocka_unit_test(a_running_face_comes_to_the_settled_one),
        cmocka_unit_test(noise_at_a_threshold_changes_the_shown_reactions_at_most_twice),
        cmocka_unit_test(noise_at_a_tie_changes_the_shown_reactions_at_most_twice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
