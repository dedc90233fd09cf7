/* Mixers in a running world: rules, blinks, gaze and speech. */
#include "features/face/actor.h"
#include "support/mind.h"

#define FACE(more) \
    "{'mien': 1, 'brain': {'feelings': {'joy': {}}, 'reactions': {'glad': {'tag': 'face', 'when': {'joy': " \
    "['at_least', 0]}}}}," \
    "'mixers': {'face': {'channels': {'eyes': {'rest': 1}, 'smile': {'range': [-1, 1]}, 'jaw': {}, 'round': {}," \
    "'x': {'range': [-1, 1]}, 'y': {'range': [-1, 1]}}, 'poses': {'glad': {'smile': 0.7, 'jaw': 0.3, 'eyes': " \
    "0.5}}, " more "}}}"
#define TALKER \
    FACE("'rules': {'no_gape': {'limit': ['smile', 'jaw'], 'sum': 1.2}}, " \
         "'speech': {'jaw': 'jaw', 'shapes': {'D': {'jaw': 0.8}, 'F': {'jaw': 0.1, 'round': 1}}}")

static mien_speech *speech_of(const char *text) {
    mien_speech *speech;
    assert_ok(mien_speech_load_memory(text, strlen(text), NULL, NULL, &speech, NULL));
    return speech;
}

static void speak_at(test_stage stage, const mien_speech *speech, double time) {
    assert_ok(mien_actor_speak(stage.world, stage.actor, speech, time));
    stage_step(stage, 1.0 / 60);
}

static void speech_takes_the_larger_jaw_and_keeps_the_smile(void **state) {
    (void)state;
    test_stage stage = test_stage_open(TALKER);
    mien_speech *speech = speech_of("0.00\tD\n0.50\tF\n1.00\tX\n");
    stage_hold(stage, "joy", 1);
    stage_settle(stage);
    speak_at(stage, speech, 0.2);
    assert_near(stage_signal(stage, "face.smile"), 0.7, 1e-6);
    assert_near(stage_signal(stage, "face.jaw"), 0.8, 1e-6);
    speak_at(stage, speech, 0.7);
    assert_near(stage_signal(stage, "face.jaw"), 0.3, 1e-6);
    assert_near(stage_signal(stage, "face.round"), 1, 1e-6);
    speak_at(stage, speech, 1.2);
    assert_near(stage_signal(stage, "face.smile"), 0.7, 1e-6);
    assert_near(stage_signal(stage, "face.jaw"), 0.3, 1e-6);
    assert_near(stage_signal(stage, "face.round"), 0, 0);
    mien_speech_destroy(speech);
    test_stage_close(&stage);
}

static void a_jump_of_the_audio_clock_shows_no_cue_between(void **state) {
    (void)state;
    test_stage stage = test_stage_open(TALKER);
    mien_speech *speech = speech_of("0.00\tA\n0.30\tF\n0.60\tD\n0.88\tF\n0.90\tD\n1.50\tX\n");
    speak_at(stage, speech, 0.1);
    assert_near(stage_signal(stage, "face.jaw"), 0, 0);
    for (int frame = 0; frame < 20; frame++) {
        speak_at(stage, speech, 0.9 + frame / 60.0);
        assert_near(stage_signal(stage, "face.jaw"), 0.8, 1e-6);
        assert_near(stage_signal(stage, "face.round"), 0, 0);
    }
    speak_at(stage, speech, 0.4);
    assert_near(stage_signal(stage, "face.round"), 1, 0);
    speak_at(stage, speech, 0.57);
    assert_near(stage_signal(stage, "face.round"), 0.5, 1e-5);
    mien_speech_destroy(speech);
    test_stage_close(&stage);
}

static void cue_files_read_alike_however_they_were_saved(void **state) {
    (void)state;
    static const char utf16[] = "\xFF\xFE"
                                "0\0\t\0X\0\r\0\n\0.\0"
                                "5\0\t\0D\0\r\0\n\0"
                                "1\0\t\0X\0";
    static const char *const forms[] = {
        "0.00\tX\n0.50\tD\n1.00\tX\n",
        "\xEF\xBB\xBF"
        "0.00\tX\r\n\r\n0.50  d \r\n1.00\tA",
        "0.5;D\r1;X\r",
        "{\"metadata\": {\"duration\": 1}, \"mouthCues\": [{\"start\": 0.00, \"end\": 0.50, \"value\": \"X\"},"
        "{\"start\": 0.50, \"end\": 1.00, \"value\": \"D\"}]}",
        utf16};
    for (size_t i = 0; i < MN_COUNT(forms); i++) {
        mien_speech *speech;
        assert_ok(mien_speech_load_memory(forms[i], forms[i] == utf16 ? sizeof utf16 - 1 : strlen(forms[i]), NULL, NULL,
                                          &speech, NULL));
        assert_near(mien_speech_duration(speech), 1, 0);
        assert_int_equal(mn_speech_at(speech, 0.2).from, MN_SHAPE_SILENT);
        assert_int_equal(mn_speech_at(speech, 0.7).from, MN_SHAPE_OPEN);
        mien_speech_destroy(speech);
    }
}

static void a_broken_cue_file_names_its_line(void **state) {
    (void)state;
    static const char *const cases[][2] = {{"0\tX\n0.5\tQ\n", "\"Q\""},
                                           {"0\tX\n0,5\tD\n", "decimal comma"},
                                           {"1\tX\n0.5\tD\n", "comes after"},
                                           {"0\tX\nhello\n", "hello"},
                                           {"{\"mouthCues\":\n[{\"start\": 0}]}", "\"value\""}};
    for (size_t i = 0; i < MN_COUNT(cases); i++) {
        mien_speech *speech;
        mien_error error;
        assert_int_equal(mien_speech_load_memory(cases[i][0], strlen(cases[i][0]), "hi.tsv", NULL, &speech, &error),
                         MIEN_ERROR_CONTENT);
        assert_null(speech);
        assert_int_equal(error.line, 2);
        assert_contains(error.message, cases[i][1]);
    }
}

/* A square wave's level is its amplitude, and the mouth is half open midway between -45 and -12 dB. */
static void loudness_opens_the_jaw_alike_at_any_rate(void **state) {
    (void)state;
    float level = powf(10, -28.5f / 20);
    const float samples[] = {0.3f + level, 0.3f - level, 0.3f + level, 0.3f - level};
    for (int rate = 0; rate < TEST_RATES; rate++) {
        test_stage stage = test_stage_open(TALKER);
        assert_ok(mien_actor_speak_samples(stage.world, stage.actor, samples, 4));
        stage_run(stage, rate, 0.5);
        assert_near(stage_signal(stage, "face.jaw"), 0.4, 1e-4);
        assert_ok(mien_actor_speak_samples(stage.world, stage.actor, NULL, 0));
        stage_run(stage, rate, 0.08);
        assert_near(stage_signal(stage, "face.jaw"), 0.1, 1e-4);
        test_stage_close(&stage);
    }
}

static void the_speaking_channel_rides_out_a_short_pause(void **state) {
    (void)state;
    for (int rate = 0; rate < TEST_RATES; rate++) {
        test_stage stage = test_stage_open(FACE("'speech': {'speaking': 'round'}"));
        static const double spells[][3] = {{1, 0.15, 0.5}, {1, 1, 1}, {0, 0.3, 1}, {0, 0.3, 0.5}, {0, 0.3, 0}};
        for (size_t i = 0; i < MN_COUNT(spells); i++) {
            mn_actor_set_loudness(mn_actor_get(stage.world, stage.actor), (float)spells[i][0]);
            stage_run(stage, rate, spells[i][1]);
            assert_near(stage_signal(stage, "face.round"), spells[i][2], 1e-4);
        }
        test_stage_close(&stage);
    }
}

static void a_scene_speaks_on_its_own_clock_and_a_new_line_cuts_in(void **state) {
    (void)state;
    test_file("talker.json", TALKER);
    test_file("long.tsv", "0\tD\n9\tX\n");
    for (int rate = 0; rate < TEST_RATES; rate++) {
        mien_scene *scene =
            test_scene("{'mien': 1, 'scene': {'actors': {'a': {'character': 'talker.json'}}, 'timeline': ["
                       "{'at': 0.1, 'say': 'long.tsv'}, {'at': 0.7, 'say': [[0, 'F'], [0.5, 'X']]}]}}");
        test_stage stage = {NULL, mien_scene_world(scene), mien_scene_actor(scene, 0)};
        static const double jaws[] = {0.8, 0.1, 0, 0};
        for (size_t i = 0; i < MN_COUNT(jaws); i++) {
            for (test_clock clock = {.rate = rate, .total = 0.5}; test_tick(&clock);)
                assert_ok(mien_scene_step(scene, clock.seconds));
            assert_near(stage_signal(stage, "face.jaw"), jaws[i], 1e-6);
        }
        mien_scene_destroy(scene);
    }
}

static void a_blink_closes_what_is_left_and_never_overshoots(void **state) {
    (void)state;
    test_stage stage = test_stage_open(FACE("'blink': {'closed': {'eyes': 0.1}, 'every': 2}"));
    int blinks = 0;
    bool was_shut = false;
    stage_hold(stage, "joy", 1);
    stage_settle(stage);
    for (int frame = 0; frame < 30 * 100; frame++) {
        stage_step(stage, 1.0 / 30);
        float eyes = stage_signal(stage, "face.eyes");
        assert_true(eyes >= 0.1f && eyes <= 0.5f);
        blinks += eyes == 0.1f && !was_shut;
        was_shut = eyes == 0.1f;
        if (!was_shut || blinks != 3) continue;
        stage_settle(stage);
        assert_near(stage_signal(stage, "face.eyes"), 0.5, 0);
    }
    assert_in_range(blinks, 49, 51);
    test_stage_close(&stage);
}

static void blinks_and_saccades_fall_at_the_same_times_at_any_rate(void **state) {
    (void)state;
    test_stage stages[TEST_RATES];
    float widest = 0;
    float lowest = 1;
    for (int rate = 0; rate < TEST_RATES; rate++)
        stages[rate] =
            test_stage_open(FACE("'blink': {'closed': {'eyes': 0}, 'every': 1}, 'gaze': {'yaw': 'x', 'saccade': 9}"));
    for (int moment = 0; moment < 100; moment++) {
        for (int rate = 0; rate < TEST_RATES; rate++) {
            stage_run(stages[rate], rate, 0.17);
            assert_near(stage_signal(stages[rate], "face.eyes"), stage_signal(stages[0], "face.eyes"), 1e-4);
            assert_near(stage_signal(stages[rate], "face.x"), stage_signal(stages[0], "face.x"), 1e-4);
        }
        widest = mn_max(widest, fabsf(stage_signal(stages[0], "face.x")));
        lowest = mn_min(lowest, stage_signal(stages[0], "face.eyes"));
    }
    assert_true(widest > 0.05f && widest <= 0.1f && lowest < 0.1f);
    for (int rate = 0; rate < TEST_RATES; rate++) test_stage_close(&stages[rate]);
}

static void the_eyes_follow_a_target_from_where_the_actor_stands(void **state) {
    (void)state;
    for (int rate = 0; rate < TEST_RATES; rate++) {
        test_stage stage =
            test_stage_open(FACE("'gaze': {'yaw': 'x', 'pitch': 'y', 'degrees': [90, 60], 'saccade': 0}"));
        /* Facing +X, its left is -Z. The target is 45 degrees to the left and 30 down. */
        assert_ok(mien_actor_teleport(stage.world, stage.actor, &(mien_place){{5, 0, 0}, MN_PIF / 2}));
        assert_ok(mien_actor_look(stage.world, stage.actor, &(mien_vec3){6, -sqrtf(2.0f / 3), -1}));
        stage_run(stage, rate, 0.04);
        assert_near(stage_signal(stage, "face.x"), 0.375, 1e-4);
        stage_run(stage, rate, 0.5);
        assert_near(stage_signal(stage, "face.x"), 0.5, 1e-4);
        assert_near(stage_signal(stage, "face.y"), -0.5, 1e-4);
        assert_ok(mien_actor_look(stage.world, stage.actor, NULL));
        stage_settle(stage);
        assert_near(stage_signal(stage, "face.x"), 0, 0);
        test_stage_close(&stage);
    }
}

static void a_held_channel_beats_rules_and_blinks(void **state) {
    (void)state;
    test_stage stage = test_stage_open(FACE("'blink': {'closed': {'eyes': 0}, 'every': 0.5}"));
    stage_write(stage, "face.eyes", 7);
    stage_write(stage, "glad", 1);
    for (int frame = 0; frame < 60; frame++) {
        stage_step(stage, 1.0 / 60);
        assert_near(stage_signal(stage, "face.eyes"), 1, 0);
        assert_near(stage_signal(stage, "face.smile"), 0.7, 1e-6);
    }
    assert_ok(mien_actor_release_signal(stage.world, stage.actor, mien_name_of("face.eyes")));
    stage_settle(stage);
    assert_near(stage_signal(stage, "face.eyes"), 0.5, 0);
    test_stage_close(&stage);
}

static void a_pose_that_two_pools_ask_for_counts_once(void **state) {
    (void)state;
    test_stage stage = test_stage_open(
        "{'mien': 1, 'brain': {'feelings': {'a': {'rest': 0.5}, 'b': {}}, 'pools': {'p': {'tag': 'face'},"
        "'q': {'tag': 'face', 'primary': 0, 'underlying': 1, 'hint': 1}}, 'reactions': {'glad': {'pool': 'p', 'when': "
        "{'a': ['at_least', 0]}},"
        "'other': {'pool': 'q', 'simple': 'glad', 'when': {'b': ['at_least', 0]}}}},"
        "'mixers': {'face': {'channels': {'smile': {}}, 'poses': {'glad': {'smile': 1}}}}}");
    for (int quarters = 0; quarters < 4; quarters++) {
        stage_set(stage, "b", quarters / 4.0);
        stage_settle(stage);
        assert_near(stage_signal(stage, "face.smile"), quarters == 3 ? 0.75 : 0.5, 1e-6);
    }
    test_stage_close(&stage);
}

static void why_names_each_rule_that_limited_a_channel(void **state) {
    (void)state;
    test_stage stage = test_stage_open(
        FACE("'rules': {'idle': {'suppress': 'round', 'by': 'jaw'}, "
             "'tight': {'limit': ['smile', 'jaw'], 'sum': 0.5}, 'coy': {'suppress': 'jaw', 'by': 'eyes'}}"));
    stage_set(stage, "joy", 1);
    stage_settle(stage);
    mien_why why = stage_why(stage, "face.jaw");
    assert_int_equal(why.verdict, MIEN_VERDICT_LIMITED);
    assert_true(why.cause == mien_name_of("tight"));
    assert_string_equal(why.text, "poses give 0.3; rule tight brings it to 0.15; rule coy brings it to 0.075");
    assert_int_equal(stage_why(stage, "face.eyes").verdict, MIEN_VERDICT_SHOWN);
    const float *scales = mn_actor_rule_scales(mn_actor_get(stage.world, stage.actor));
    assert_near(scales[0], 1, 0);
    assert_near(scales[1], 0.5, 1e-6);
    assert_near(scales[2], 0.5, 1e-6);
    test_stage_close(&stage);
}

/* Limits are tried only when the poses could reach one, which is not worked out past so many rules. */
static void a_limit_bites_as_soon_as_it_is_reached_among_any_number_of_rules(void **state) {
    (void)state;
    for (int round = 0; round < 4; round++) {
        char rules[12000] = "", text[13000];
        double limit = round % 2 ? 0.5 : 0;
        for (int i = 0; round > 1 && i < 200; i++)
            (void)snprintf(rules + strlen(rules), 60, "'r%d': {'limit': ['round'], 'sum': 1}, ", i);
        (void)snprintf(text, sizeof text, FACE("'rules': {%s'last': {'limit': ['smile', 'jaw'], 'sum': %g}}"), rules,
                       limit);
        test_stage stage = test_stage_open(text);
        for (int step = 0; step <= 200; step++) {
            stage_set(stage, "joy", step / 200.0);
            stage_settle(stage);
            assert_near(stage_signal(stage, "face.smile"), 0.7 * fmin(step / 200.0, limit), 1e-6);
        }
        test_stage_close(&stage);
    }
}

static void mistakes_are_refused_and_an_undriven_pose_is_a_warning(void **state) {
    (void)state;
    assert_contains(test_refusal(FACE("'rules': {'r': {'limit': ['smil'], 'sum': 1}}")), "did you mean \"smile\"");
    assert_contains(test_refusal(FACE("'rules': {'r': {'limit': ['smile'], 'by': 'jaw'}}")), "needs either");
    assert_contains(test_refusal(FACE("'rules': {'r': {'limit': ['jaw', 'jaw'], 'sum': 1}}")), "twice");
    assert_contains(test_refusal(FACE("'blink': {'closed': {'eyes': 2}}")), "outside the range of \"face.eyes\"");
    mien_character_destroy(
        test_character("{'mien': 1, 'extends': 'mien:brain@1', 'brain': {'reactions': {'smug': null}},"
                       "'mixers': {'face': {'poses': {'hapy': {'jaw': 1}}}}}"));
    assert_contains(test_warnings(), "nothing drives the pose \"hapy\"; did you mean \"happy\"?");
    assert_null(strstr(test_warnings(), "smug"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(speech_takes_the_larger_jaw_and_keeps_the_smile),
        cmocka_unit_test(a_jump_of_the_audio_clock_shows_no_cue_between),
        cmocka_unit_test(cue_files_read_alike_however_they_were_saved),
        cmocka_unit_test(a_broken_cue_file_names_its_line),
        cmocka_unit_test(loudness_opens_the_jaw_alike_at_any_rate),
        cmocka_unit_test(the_speaking_channel_rides_out_a_short_pause),
        cmocka_unit_test(a_scene_speaks_on_its_own_clock_and_a_new_line_cuts_in),
        cmocka_unit_test(a_blink_closes_what_is_left_and_never_overshoots),
        cmocka_unit_test(blinks_and_saccades_fall_at_the_same_times_at_any_rate),
        cmocka_unit_test(the_eyes_follow_a_target_from_where_the_actor_stands),
        cmocka_unit_test(a_held_channel_beats_rules_and_blinks),
        cmocka_unit_test(a_pose_that_two_pools_ask_for_counts_once),
        cmocka_unit_test(why_names_each_rule_that_limited_a_channel),
        cmocka_unit_test(a_limit_bites_as_soon_as_it_is_reached_among_any_number_of_rules),
        cmocka_unit_test(mistakes_are_refused_and_an_undriven_pose_is_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
