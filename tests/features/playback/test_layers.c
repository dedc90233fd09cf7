/* Fades, one-offs, layers, blend spaces and inertial transitions. */
#include <stdio.h>

#include "base/vector.h"
#include "mover.h"

static void set_blend(mover_stage *stage, float x, float y) {
    assert_ok(mien_actor_set_blend(stage->world, stage->actor, mien_name_of("move"), x, y));
}

static mover_stage *opened_on(test_gltf *model, const char *keys) {
    mover_stage *stage = mover_open(model, keys);
    mover_step(stage, 1e-3);
    return stage;
}

static void only_the_heavier_clip_of_a_blend_fires(void **state) {
    (void)state;
    static const float parameters[] = {0.25f, 0.5f, 0.75f};
    for (size_t i = 0; i < MN_COUNT(parameters); i++) {
        mover_stage *stage = mover_open(
            NULL, "'blends': {'move': {'clips': {'Walk': 0, 'Run': 1}}}, 'layers': {'base': {'play': 'move'}}");
        set_blend(stage, parameters[i], 0);
        mover_run(stage, 1, 0.2);
        assert_int_equal(mover_count(stage, MIEN_EVENT_RANGE, MIEN_EDGE_START), 1);
        assert_near(stage->events[0].value, mn_max(parameters[i], 1 - parameters[i]), 1e-6);
        mover_close(stage);
    }
}

static void every_clip_fires_with_its_weight_on_request(void **state) {
    (void)state;
    mover_stage *stage = mover_open(NULL, "'blends': {'move': {'clips': {'Walk': 0, 'Run': 1}, 'at': 0.25}},"
                                          "'layers': {'base': {'play': 'move', 'events': 'all'}}");
    mover_step(stage, 0.2);
    assert_int_equal(mover_count(stage, MIEN_EVENT_RANGE, MIEN_EDGE_START), 2);
    assert_near(mover_event(stage, MIEN_EVENT_RANGE, MIEN_EDGE_START, 0).value, 0.75, 1e-6);
    assert_near(mover_event(stage, MIEN_EVENT_RANGE, MIEN_EDGE_START, 1).value, 0.25, 1e-6);
    mover_close(stage);
}

static void a_cross_fade_fires_one_footstep(void **state) {
    (void)state;
    mover_stage *stage = mover_open(NULL, "'clips': {'Twin': {'clip': 'Walk'}}, 'layers': {'base': {'play': 'Walk'}}");
    mover_step(stage, 0.25);
    stage->event_count = 0;
    mien_play_desc desc = mover_desc(0.5f);
    desc.start = 0.25;
    mover_play(stage, "Twin", desc);
    mover_step(stage, 0.5);
    assert_int_equal(mover_count(stage, MIEN_EVENT_RANGE, MIEN_EDGE_START), 1);
    mover_close(stage);
}

static void a_cross_fade_hands_its_events_over_halfway_at_any_rate(void **state) {
    (void)state;
    for (int rate = 0; rate < MOVER_RATES; rate++) {
        mover_stage *stage =
            opened_on(NULL, "'clips': {'Still': {'events': {'old': [0.49, 0.52]}},"
                            "'Raise': {'events': {'new': [0.49, 0.51]}}}, 'layers': {'base': {'play': 'Still'}}");
        mover_play(stage, "Raise", mover_desc(1));
        mover_run(stage, rate, 0.9);
        assert_int_equal(mover_count(stage, MIEN_EVENT_RANGE, MIEN_EDGE_START), 2);
        assert_string_equal(mover_event(stage, MIEN_EVENT_RANGE, MIEN_EDGE_START, 0).text, "old");
        assert_near(mover_event(stage, MIEN_EVENT_RANGE, MIEN_EDGE_START, 1).time, 0.511, 1e-6);
        mover_close(stage);
    }
}

static void a_jump_of_a_blend_parameter_fires_no_backlog(void **state) {
    (void)state;
    for (int rate = 0; rate < MOVER_RATES; rate++) {
        mover_stage *stage = mover_open(
            NULL, "'blends': {'move': {'clips': {'Walk': 0, 'Run': 1}}}, 'layers': {'base': {'play': 'move'}}");
        mover_run(stage, rate, 100.49);
        assert_int_equal(mover_count(stage, MIEN_EVENT_RANGE, MIEN_EDGE_START), 201);
        assert_near(mover_place(stage).position.z, 100.49, 0.02);
        stage->event_count = 0;
        set_blend(stage, 1, 0);
        mover_step(stage, 1.0 / 60);
        assert_int_equal(stage->event_count, 1);
        mover_close(stage);
    }
}

static void a_cancelled_one_off_fades_out(void **state) {
    (void)state;
    mover_stage *stage = opened_on(NULL, "'layers': {'base': {'play': 'Still'}}");
    mover_once(stage, "Raise", mover_desc(-1));
    mover_step(stage, 0.5);
    assert_ok(mien_actor_cancel_once(stage->world, stage->actor, MIEN_NO_NAME));
    for (int i = 0; i < 3; i++) {
        mover_step(stage, i ? 0.1 : 0);
        assert_near(mover_angle(stage, "arm"), 60 - 30 * i, 0.05);
    }
    mover_step(stage, 2);
    assert_int_equal(stage->event_count, 1);
    assert_string_equal(mover_event(stage, MIEN_EVENT_ONCE, MIEN_EDGE_CANCELLED, 0).text, "Raise");
    mover_close(stage);
}

static void a_second_one_off_still_returns_to_the_original_at_its_time(void **state) {
    (void)state;
    for (int rate = 0; rate < MOVER_RATES; rate++) {
        mover_stage *stage = mover_open(NULL, "'layers': {'base': {'play': 'Swing'}}");
        mover_run(stage, rate, 0.3);
        mover_once(stage, "Raise", mover_desc(-1));
        mover_run(stage, rate, 0.5);
        mover_once(stage, "Turn", mover_desc(-1));
        mover_run(stage, rate, 1.4);
        assert_string_equal(mover_event(stage, MIEN_EVENT_ONCE, MIEN_EDGE_CANCELLED, 0).text, "Raise");
        assert_near(mover_event(stage, MIEN_EVENT_ONCE, MIEN_EDGE_END, 0).time, 1.8, 1e-6);
        assert_string_equal(mover_playback(stage).clip, "Swing");
        assert_near(mover_playback(stage).time, 0.7, 1e-6);
        assert_yaw(mover_place(stage).yaw, 90, 1e-2);
        mover_close(stage);
    }
}

static void a_reversed_fade_goes_on_from_where_it_is(void **state) {
    (void)state;
    mover_stage *stage = opened_on(NULL, "'layers': {'base': {'play': 'Still'}}");
    mover_play(stage, "Raise", mover_desc(1));
    mover_run(stage, 1, 0.4);
    double before = mover_angle(stage, "arm");
    assert_near(before, 0.4 * 60, 0.2);
    mover_play(stage, "Still", mover_desc(1));
    assert_near(1 - mover_playback(stage).fade, 0.4, 1e-5);
    mover_step(stage, 1.0 / 60);
    assert_near(1 - mover_playback(stage).fade, 0.4 * 59 / 60, 1e-5);
    assert_near(mover_angle(stage, "arm"), before, 0.03 * 60);
    mover_close(stage);
}

static void fades_that_keep_interrupting_each_other_never_pop(void **state) {
    (void)state;
    mover_stage *stage = opened_on(NULL, "'layers': {'base': {'play': 'Still'}}");
    static const char *const clips[] = {"Raise", "Swing", "Still", NULL};
    mien_play_desc desc = mover_desc(0.5f);
    desc.start = 0;
    for (int frame = 0; frame < 600; frame++) {
        double before = mover_angle(stage, "arm");
        if (frame % 7 == 0) mover_play(stage, clips[frame / 7 % 4], desc);
        mover_step(stage, 1.0 / 60);
        /* A fade covers 60 degrees at 2 a frame; the lightest of six tracks, when dropped, adds less than 5. */
        assert_near(mover_angle(stage, "arm"), before, 7);
    }
    mover_close(stage);
}

static void a_fade_keeps_its_side_when_its_ends_drift_past_a_half_turn(void **state) {
    (void)state;
    for (int rate = 0; rate < TEST_RATES; rate++) {
        test_gltf *model = mover_model();
        gltf_clip(model, "Down");
        gltf_turn(model, "arm", 'z', 0, -90, 1, -90);
        gltf_clip(model, "Sweep");
        gltf_turn(model, "arm", 'z', 0, 80, 1, 100, 2, 100);
        mover_stage *stage = opened_on(model, "'layers': {'base': {'play': 'Down'}}");
        mover_play(stage, "Sweep", mover_desc(1));
        double before = -90;
        for (test_clock clock = {.rate = rate, .total = 1}; test_tick(&clock);) {
            mover_step(stage, clock.seconds);
            double angle = mover_angle(stage, "arm");
            assert_true(angle > before && angle - before < 300 * clock.seconds + 0.1);
            assert_near(mn_degrees(atan2f(mover_bone(stage, "hand").y - 1, mover_bone(stage, "hand").x)), angle, 0.05);
            before = angle;
        }
        assert_near(before, 100, 0.05);
        mover_close(stage);
    }
}

/* The arm never goes near 180 degrees, where the short way between Down and Sweep would take it. */
static void a_fade_that_has_gone_the_long_way_can_be_interrupted_again_and_again(void **state) {
    (void)state;
    static const char *const clips[] = {"Sweep", "Level", "Raised", "Down"};
    for (int rate = 0; rate < TEST_RATES; rate++) {
        test_gltf *model = mover_model();
        gltf_clip(model, "Down");
        gltf_turn(model, "arm", 'z', 0, -90, 1, -90);
        gltf_clip(model, "Sweep");
        gltf_turn(model, "arm", 'z', 0, 80, 0.4, 100, 9, 100);
        gltf_clip(model, "Level");
        gltf_turn(model, "arm", 'z', 0, 0, 1, 0);
        gltf_clip(model, "Raised");
        gltf_turn(model, "arm", 'z', 0, 40, 1, 40);
        mover_stage *stage = opened_on(model, "'layers': {'base': {'play': 'Down'}}");
        double before = -90;
        for (size_t i = 0; i < MN_COUNT(clips); i++) {
            mover_play(stage, clips[i], mover_desc(1));
            for (test_clock clock = {.rate = rate, .total = i + 1 < MN_COUNT(clips) ? 0.45 : 1}; test_tick(&clock);) {
                mover_step(stage, clock.seconds);
                double angle = mover_angle(stage, "arm");
                assert_true(fabs(angle - before) < 300 * clock.seconds + 0.1);
                before = angle;
            }
        }
        assert_near(before, -90, 0.05);
        mover_close(stage);
    }
}

static void layers_follow_their_branch_and_their_bone_weights(void **state) {
    (void)state;
    static const struct {
        const char *layer;
        double arm, hand;
    } cases[] = {{"", 30, 30},
                 {"'branch': 'hand'", 60, 30},
                 {"'bones': {'arm': 0.5}", 45, 15},
                 {"'branch': 'arm', 'bones': {'hand': 0}", 30, 0},
                 {"'weight': 0.5", 45, 15},
                 {"'additive': true", 80, 20},
                 {"'additive': true, 'weight': 0.5, 'branch': 'hand'", 60, 10}};
    for (size_t i = 0; i < MN_COUNT(cases); i++) {
        char keys[256];
        (void)snprintf(keys, sizeof keys, "'layers': {'base': {'play': 'Raise'}, 'top': {'play': 'Swing', %s}}",
                       cases[i].layer);
        mover_stage *stage = mover_open(NULL, keys);
        mover_step(stage, 1);
        assert_near(mover_angle(stage, "arm"), cases[i].arm, 0.05);
        assert_near(mover_angle(stage, "hand"), cases[i].hand, 0.05);
        mover_close(stage);
    }
}

static void a_whole_body_layer_takes_the_travel_by_its_weight_and_a_branch_takes_none(void **state) {
    (void)state;
    for (int rate = 0; rate < MOVER_RATES; rate++) {
        mover_stage *stage =
            mover_open(NULL, "'layers': {'base': {'play': 'Walk'}, 'whole': {'play': 'Run', 'weight': 0},"
                             "'top': {'play': 'Turn', 'branch': 'arm'}}");
        assert_ok(mien_actor_set_layer_weight(stage->world, stage->actor, mien_name_of("whole"), 1, 1));
        mover_run(stage, rate, 2);
        assert_vec3(mover_place(stage).position, 0, 0, (1 + 3) / 2.0 + 3, 1e-4);
        mover_close(stage);
    }
}

static void a_driven_clip_covers_its_layer_and_gives_way_to_a_one_off(void **state) {
    (void)state;
    gltf_finish(mover_model(), "mover.glb");
    mover_stage *stage = mover_open_character(
        "{'mien': 1, 'mixers': {'m': {'channels': {'up': {}, 'turn': {}}}}, 'body': {'model': 'mover.glb',"
        "'layers': {'base': {'play': 'Walk'}, 'top': {'branch': 'hand'}},"
        "'bindings': {'m.up': [{'clip': 'Raise'}], 'm.turn': [{'clip': 'Swing', 'layer': 'top', 'scrub': true}]}}}");
    assert_ok(mien_actor_hold_signal(stage->world, stage->actor, mien_name_of("m.up"), 0.5f));
    assert_ok(mien_actor_hold_signal(stage->world, stage->actor, mien_name_of("m.turn"), 0.75f));
    mover_step(stage, 1);
    assert_near(mover_angle(stage, "arm"), 30, 0.05);
    assert_near(mover_angle(stage, "hand"), 40, 0.05);
    assert_near(mover_place(stage).position.z, 0.5, 1e-5);
    mover_once(stage, "Still", mover_desc(-1));
    mover_step(stage, 0.5);
    assert_near(mover_angle(stage, "arm"), 0, 0.05);
    mover_close(stage);
}

static void an_inertial_transition_keeps_the_pose_and_its_velocity_and_ends_on_the_new_clip(void **state) {
    (void)state;
    mover_stage *stage =
        mover_open(NULL, "'layers': {'base': {'play': 'Swing', 'speed': 2, 'transition': 'inertial', 'fade': 0.4}}");
    mover_step(stage, 0.5);
    mover_play(stage, "Still", mover_desc(-1));
    assert_near(mover_playback(stage).fade, 1, 0);
    /* From 30 degrees at 40 a second, a Hermite curve of 0.4 s: 30 (1 - 3t² + 2t³) + 16 t (1 - t)². */
    for (int i = 1; i <= 2; i++) {
        double t = i / 4.0;
        mover_step(stage, 0.1);
        assert_near(mover_angle(stage, "arm"), 30 * (1 - 3 * t * t + 2 * t * t * t) + 16 * t * (1 - t) * (1 - t), 0.1);
    }
    mover_play(stage, "Raise", mover_desc(-1));
    mover_step(stage, 0.001);
    assert_near(mover_angle(stage, "arm"), 17 - 0.1225, 0.1);
    mover_step(stage, 0.4);
    assert_near(mover_angle(stage, "arm"), 60, 0.05);
    mover_close(stage);
}

static void a_reload_keeps_playback_but_shows_a_new_starting_clip(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {NULL, "Swing", "Swing"}, {NULL, "Raise", "Raise"}, {"Walk", "Raise", "Walk"}};
    for (size_t i = 0; i < MN_COUNT(cases); i++) {
        mover_stage *stage = mover_open(NULL, "'layers': {'base': {'play': 'Swing'}}");
        if (cases[i][0]) mover_play(stage, cases[i][0], mover_desc(0));
        mover_step(stage, 0.5);
        char text[256];
        (void)snprintf(text, sizeof text,
                       "{'mien': 1, 'body': {'model': 'mover.glb', 'layers': {'base': {'play': '%s'}}}}", cases[i][1]);
        mien_character *edited = test_character(text);
        assert_ok(mien_world_replace(stage->world, stage->character, edited, NULL));
        assert_string_equal(mover_playback(stage).clip, cases[i][2]);
        assert_near(mover_playback(stage).time, i == 1 ? 0 : 0.5, 1e-9);
        mover_close(stage);
        mien_character_destroy(edited);
    }
}

/* Each foot is planted for half of the lap, from its own footfall, and is carried forward in the other half. */
static void add_gait(test_gltf *model, const char *name, double seconds, double metres, bool left_first) {
    double reach = metres / 4, half = seconds / 2;
    gltf_clip(model, name);
    gltf_move(model, "hh_root", 0, 0, 0, 0, seconds, 0, 0, metres);
    gltf_move(model, left_first ? "left" : "right", 0, 0, 0, reach, half, 0, 0, -reach, seconds, 0, 0, reach);
    gltf_move(model, left_first ? "right" : "left", 0, 0, 0, -reach, half, 0, 0, reach, seconds, 0, 0, -reach);
    gltf_ranges(model, left_first ? "left" : "right", 0, half);
    gltf_ranges(model, left_first ? "right" : "left", half, seconds);
}

static mover_stage *open_gaits(void) {
    test_gltf *model = mover_model();
    gltf_node(model, "left", "hh_root", 0, 0, 0);
    gltf_node(model, "right", "hh_root", 0, 0, 0);
    add_gait(model, "Stroll", 1, 1, true);
    add_gait(model, "Dash", 0.6, 1.8, false);
    return mover_open(model,
                      "'blends': {'move': {'clips': {'Stroll': 0, 'Dash': 1}}}, 'layers': {'base': {'play': 'move'}}");
}

static void gaits_pair_up_by_their_footfalls(void **state) {
    (void)state;
    mover_stage *stage = open_gaits();
    mover_step(stage, 0.25);
    assert_near(mover_playback(stage).time, 0.25, 1e-6);
    set_blend(stage, 1, 0);
    assert_near(mover_playback(stage).time, 0.45, 1e-6);
    mover_close(stage);
}

static void a_planted_foot_stays_put_in_a_blend(void **state) {
    (void)state;
    for (int rate = 0; rate < TEST_RATES; rate++) {
        mover_stage *stage = open_gaits();
        set_blend(stage, 0.5f, 0);
        mover_run(stage, rate, 1.6);
        mien_vec3 planted = mover_bone(stage, "left");
        for (test_clock clock = {.rate = rate, .total = 0.4}; test_tick(&clock);) {
            mover_step(stage, clock.seconds);
            assert_near(mn_distance(mover_bone(stage, "left"), planted), 0, 0.005);
        }
        assert_near(mover_place(stage).position.z, 2.5 * 1.4, 1e-3);
        mover_close(stage);
    }
}

static void a_blend_space_of_two_parameters_steers_between_its_clips(void **state) {
    (void)state;
    test_gltf *model = mover_model();
    gltf_clip(model, "Left");
    gltf_move(model, "hh_root", 0, 0, 0, 0, 1, 1, 0, 0);
    gltf_clip(model, "Back");
    gltf_move(model, "hh_root", 0, 0, 0, 0, 1, 0, 0, -1);
    mover_stage *stage = mover_open(
        model, "'blends': {'move': {'clips': {'Still': [0, 0], 'Walk': [0, 1], 'Left': [1, 0], 'Back': [0, -1]}}},"
               "'layers': {'base': {'play': 'move'}}");
    static const float cases[][4] = {
        {0, 1, 0, 1}, {1, 0, 1, 0}, {0, -0.5f, 0, -0.5f}, {1, 1, 0.5f, 0.5f}, {0, 9, 0, 1}};
    for (size_t i = 0; i < MN_COUNT(cases); i++) {
        mover_put(stage, 0, 0, 0);
        set_blend(stage, cases[i][0], cases[i][1]);
        mover_step(stage, 1);
        assert_vec3(mover_place(stage).position, (double)cases[i][2], 0, (double)cases[i][3], 1e-5);
    }
    mover_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_heavier_clip_of_a_blend_fires),
        cmocka_unit_test(every_clip_fires_with_its_weight_on_request),
        cmocka_unit_test(a_cross_fade_fires_one_footstep),
        cmocka_unit_test(a_cross_fade_hands_its_events_over_halfway_at_any_rate),
        cmocka_unit_test(a_jump_of_a_blend_parameter_fires_no_backlog),
        cmocka_unit_test(a_cancelled_one_off_fades_out),
        cmocka_unit_test(a_second_one_off_still_returns_to_the_original_at_its_time),
        cmocka_unit_test(a_reversed_fade_goes_on_from_where_it_is),
        cmocka_unit_test(fades_that_keep_interrupting_each_other_never_pop),
        cmocka_unit_test(a_fade_keeps_its_side_when_its_ends_drift_past_a_half_turn),
        cmocka_unit_test(a_fade_that_has_gone_the_long_way_can_be_interrupted_again_and_again),
        cmocka_unit_test(layers_follow_their_branch_and_their_bone_weights),
        cmocka_unit_test(a_whole_body_layer_takes_the_travel_by_its_weight_and_a_branch_takes_none),
        cmocka_unit_test(a_driven_clip_covers_its_layer_and_gives_way_to_a_one_off),
        cmocka_unit_test(an_inertial_transition_keeps_the_pose_and_its_velocity_and_ends_on_the_new_clip),
        cmocka_unit_test(a_reload_keeps_playback_but_shows_a_new_starting_clip),
        cmocka_unit_test(gaits_pair_up_by_their_footfalls),
        cmocka_unit_test(a_planted_foot_stays_put_in_a_blend),
        cmocka_unit_test(a_blend_space_of_two_parameters_steers_between_its_clips),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
