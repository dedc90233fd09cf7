/* Root motion and events, at any step size. */
#include "mover.h"

static mover_stage *playing(test_gltf *model, const char *clip, double start, float speed, mien_repeat repeat) {
    mover_stage *stage = mover_open(model, "");
    mien_play_desc desc = mover_desc(0);
    desc.start = start;
    desc.speed = speed;
    desc.repeat = repeat;
    mover_play(stage, clip, desc);
    return stage;
}

static void assert_edges(const mover_stage *stage, mien_edge edge, const double *times, size_t count) {
    assert_int_equal(mover_count(stage, MIEN_EVENT_RANGE, edge), count);
    for (uint32_t i = 0; i < count; i++)
        assert_near(mover_event(stage, MIEN_EVENT_RANGE, edge, i).time, times[i], 1e-6);
}

static void a_quarter_turn_is_whole(void **state) {
    (void)state;
    mover_stage *stage = playing(NULL, "Turn", -1, 1, MIEN_REPEAT_NONE);
    static const double turns[] = {27, 27, 27, 9, 0};
    for (size_t i = 0; i < MN_COUNT(turns); i++) {
        float before = mover_place(stage).yaw;
        mover_step(stage, 0.3);
        assert_yaw(mover_place(stage).yaw - before, turns[i], 1e-3);
    }
    assert_true(mover_playback(stage).finished);
    mover_close(stage);
}

static void ten_minutes_of_small_steps_add_up_to_the_millimetre(void **state) {
    (void)state;
    mover_stage *walker = playing(NULL, "Walk", -1, 1, MIEN_REPEAT_LOOP);
    mover_stage *turner = playing(NULL, "Turn", -1, 0.01f, MIEN_REPEAT_LOOP);
    for (int step = 0; step < 600 * 144; step++) {
        for (int i = 0; i < 2; i++) {
            mien_world *world = (i ? turner : walker)->world;
            assert_int_equal(mien_world_think(world, 1.0 / 144), MIEN_OK);
            assert_int_equal(mien_world_move(world), MIEN_OK);
        }
    }
    assert_vec3(mover_place(walker).position, 0, 0, 600, 1e-3);
    assert_yaw(mover_place(turner).yaw, 540, 1e-3);
    mover_close(walker);
    mover_close(turner);
}

static void reverse_play_wraps_past_zero(void **state) {
    (void)state;
    for (int rate = 0; rate < MOVER_RATES; rate++) {
        mover_stage *stage = playing(NULL, "Walk", 0.15, -1, MIEN_REPEAT_LOOP);
        mover_run(stage, rate, 0.05);
        assert_near(mover_playback(stage).time, 0.1, 1e-9);
        mover_run(stage, rate, 0.3);
        assert_near(mover_playback(stage).time, 0.8, 1e-9);
        assert_vec3(mover_place(stage).position, 0, 0, -0.35, 1e-5);
        assert_edges(stage, MIEN_EDGE_START, GLTF_NUMBERS(0.05));
        assert_edges(stage, MIEN_EDGE_END, GLTF_NUMBERS(0.15));
        mover_close(stage);
    }
}

static void a_fade_out_of_a_turned_clip_goes_straight(void **state) {
    (void)state;
    for (int rate = 0; rate < MOVER_RATES; rate++) {
        test_gltf *model = mover_model();
        gltf_clip(model, "Sideways");
        gltf_turn(model, "hh_root", 'y', 0, 90, 2, 90);
        gltf_move(model, "hh_root", 0, 0, 0, 0, 2, 2, 0, 0);
        mover_stage *stage = playing(model, "Sideways", -1, 1, MIEN_REPEAT_LOOP);
        mover_step(stage, 1);
        mover_put(stage, 0, 0, 0);
        mover_play(stage, "Walk", mover_desc(0.5f));
        mover_run(stage, rate, 0.5);
        assert_vec3(mover_place(stage).position, 0, 0, 0.5, 1e-5);
        mover_close(stage);
    }
}

static void a_seek_moves_nothing_and_fires_nothing(void **state) {
    (void)state;
    mover_stage *stage = playing(NULL, "Walk", -1, 1, MIEN_REPEAT_LOOP);
    assert_ok(mien_actor_seek(stage->world, stage->actor, MIEN_NO_NAME, 0.5));
    mover_step(stage, 0.09);
    assert_int_equal(stage->event_count, 0);
    mover_step(stage, 0.01);
    assert_vec3(mover_place(stage).position, 0, 0, 0.1, 1e-6);
    mover_close(stage);
}

static void a_long_step_keeps_its_laps(void **state) {
    (void)state;
    for (int rate = 0; rate < MOVER_RATES; rate++) {
        mover_stage *stage = playing(NULL, "Walk", 0.2, 1, MIEN_REPEAT_LOOP);
        mover_run(stage, rate, 3.5);
        assert_near(mover_playback(stage).time, 0.7, 1e-9);
        assert_vec3(mover_place(stage).position, 0, 0, 3.5, 1e-4);
        mover_close(stage);
    }
}

static void a_chained_clip_gets_the_rest_of_the_step(void **state) {
    (void)state;
    mover_stage *stage = playing(NULL, "Raise", 0.9, 1, MIEN_REPEAT_NONE);
    mien_play_desc chained = mover_desc(-1);
    chained.chain = true;
    mover_play(stage, "Swing", chained);
    assert_string_equal(mover_playback(stage).clip, "Raise");
    mover_step(stage, 0.25);
    assert_string_equal(mover_playback(stage).clip, "Swing");
    assert_near(mover_playback(stage).time, 0.15, 1e-9);
    assert_near(mover_angle(stage, "arm"), 13, 0.05);
    mover_close(stage);
}

static void a_loop_goes_on_after_a_one_off_chained_to_it(void **state) {
    (void)state;
    mover_stage *stage = playing(NULL, "Walk", 0.5, 1, MIEN_REPEAT_LOOP);
    mien_play_desc chained = mover_desc(-1);
    chained.chain = true;
    mover_once(stage, "Raise", chained);
    mover_step(stage, 4);
    assert_near(mover_event(stage, MIEN_EVENT_ONCE, MIEN_EDGE_END, 0).time, 1.5, 1e-9);
    assert_string_equal(mover_playback(stage).clip, "Walk");
    assert_near(mover_playback(stage).time, 0.5, 1e-9);
    /* Half a lap before it, and 2.5 s after, less half of the 0.2 s fade back. */
    assert_near(mover_place(stage).position.z, 2.9, 1e-5);
    mover_close(stage);
}

static void an_event_on_the_first_key_fires_every_lap(void **state) {
    (void)state;
    for (int rate = 0; rate < MOVER_RATES; rate++) {
        mover_stage *stage = playing(NULL, "Walk", -1, 1, MIEN_REPEAT_LOOP);
        mover_run(stage, rate, 2.75);
        assert_edges(stage, MIEN_EDGE_START, GLTF_NUMBERS(0, 0.5, 1, 1.5, 2, 2.5));
        assert_edges(stage, MIEN_EDGE_END, GLTF_NUMBERS(0.1, 0.6, 1.1, 1.6, 2.1, 2.6));
        mover_close(stage);
    }
}

static void a_range_across_the_end_of_a_lap_stays_open(void **state) {
    (void)state;
    for (int rate = 0; rate < MOVER_RATES; rate++) {
        mover_stage *stage = mover_open(NULL, "'clips': {'Still': {'ranges': {'down': [0, 0.25, 0.75, 1]}}}");
        mover_play(stage, "Still", mover_desc(0));
        mover_run(stage, rate, 2.1);
        assert_edges(stage, MIEN_EDGE_START, GLTF_NUMBERS(0, 0.75, 1.75));
        assert_edges(stage, MIEN_EDGE_END, GLTF_NUMBERS(0.25, 1.25));
        mover_close(stage);
    }
}

static void ping_pong_comes_back_the_way_it_went(void **state) {
    (void)state;
    for (int rate = 0; rate < MOVER_RATES; rate++) {
        mover_stage *stage = playing(NULL, "Walk", -1, 1, MIEN_REPEAT_PING_PONG);
        mover_run(stage, rate, 3.3);
        assert_near(mover_playback(stage).time, 0.7, 1e-9);
        assert_vec3(mover_place(stage).position, 0, 0, 0.7, 1e-4);
        assert_edges(stage, MIEN_EDGE_START, GLTF_NUMBERS(0, 0.5, 1.4, 1.9, 2.5));
        assert_edges(stage, MIEN_EDGE_END, GLTF_NUMBERS(0.1, 0.6, 1.5, 2.1, 2.6));
        mover_close(stage);
    }
}

static void a_late_first_key_is_where_play_starts_and_loops_to(void **state) {
    (void)state;
    test_gltf *model = mover_model();
    gltf_clip(model, "Late");
    gltf_move(model, "hh_root", 2, 0, 0, 5, 3, 0, 0, 6);
    mover_stage *stage = playing(model, "Late", -1, 1, MIEN_REPEAT_LOOP);
    mover_step(stage, 2.25);
    assert_near(mover_playback(stage).time, 2.25, 1e-9);
    assert_vec3(mover_place(stage).position, 0, 0, 2.25, 1e-5);
    mover_close(stage);
}

static void the_loop_range_repeats_with_no_edges_until_released(void **state) {
    (void)state;
    for (int rate = 0; rate < MOVER_RATES; rate++) {
        mover_stage *stage = mover_open(NULL, "'clips': {'Sit': {'events': {'snore': 2}, 'ranges': {'warp': [0, 0]}}}");
        mien_play_desc desc = mover_desc(0);
        desc.repeat = MIEN_REPEAT_NONE;
        desc.start = 0.5;
        mover_play(stage, "Sit", desc);
        mover_run(stage, rate, 7);
        assert_true(mover_playback(stage).holding);
        assert_ok(mien_actor_release_loop(stage->world, stage->actor, MIEN_NO_NAME, false));
        mover_run(stage, rate, 3);
        assert_true(mover_playback(stage).finished);
        assert_edges(stage, MIEN_EDGE_START, GLTF_NUMBERS(0.5, 1.5, 3.5, 5.5, 7.5));
        assert_edges(stage, MIEN_EDGE_END, GLTF_NUMBERS(1.5, 3.5, 5.5, 7.5, 8.5));
        assert_vec3(mover_place(stage).position, 0, -0.2, 1.5, 1e-4);
        mover_close(stage);
    }
}

static void a_quick_exit_fades_to_the_end_of_the_loop(void **state) {
    (void)state;
    test_gltf *model = mover_model();
    gltf_turn(model, "arm", 'z', 1, 0, 2, 60, 3, 0);
    mover_stage *stage = playing(model, "Sit", -1, 1, MIEN_REPEAT_NONE);
    mover_step(stage, 2);
    stage->event_count = 0;
    assert_ok(mien_actor_release_loop(stage->world, stage->actor, MIEN_NO_NAME, true));
    mover_step(stage, 0);
    assert_near(mover_angle(stage, "arm"), 60, 0.05);
    mover_step(stage, 0.1);
    assert_near(mover_angle(stage, "arm"), 54 / 2.0, 0.05);
    assert_string_equal(mover_event(stage, MIEN_EVENT_RANGE, MIEN_EDGE_END, 0).text, "loop");
    mover_step(stage, 0.91);
    assert_true(mover_playback(stage).finished);
    assert_vec3(mover_place(stage).position, 0, 0, 2, 1e-5);
    mover_close(stage);
}

static void a_day_in_one_step_counts_the_events_that_do_not_fit(void **state) {
    (void)state;
    mover_stage *stage = playing(NULL, "Walk", -1, 1000, MIEN_REPEAT_LOOP);
    mover_step(stage, 86399.00025);
    uint32_t kept;
    (void)mien_world_events(stage->world, &kept);
    assert_int_equal(kept + mien_world_events_lost(stage->world), 86399000U * 4 + 2);
    assert_near(mover_place(stage).position.z, 86399000, 16);
    assert_near(mover_playback(stage).time, 0.25, 1e-5);
    mover_close(stage);
}

static void many_laps_of_a_curve_in_one_step_close_its_circle(void **state) {
    (void)state;
    test_gltf *model = mover_model();
    gltf_clip(model, "Curve");
    gltf_turn(model, "hh_root", 'y', 0, 0, 1, 90);
    gltf_move(model, "hh_root", 0, 0, 0, 0, 1, 1, 0, 1);
    mover_stage *stage = playing(model, "Curve", -1, 1, MIEN_REPEAT_LOOP);
    mover_step(stage, 4 * 100 + 2);
    assert_vec3(mover_place(stage).position, 2, 0, 0, 1e-3);
    assert_yaw(mover_place(stage).yaw, 180, 0.05);
    mover_close(stage);
}

static void the_host_can_clip_root_motion_before_it_is_applied(void **state) {
    (void)state;
    mover_stage *stage = playing(NULL, "Walk", -1, 1, MIEN_REPEAT_LOOP);
    mover_put(stage, 0, 0, 90);
    mien_place delta;
    assert_ok(mien_world_think(stage->world, 0.5));
    assert_ok(mien_actor_root_motion(stage->world, stage->actor, &delta));
    assert_vec3(delta.position, 0.5, 0, 0, 1e-6);
    delta.position.x = 0.2f;
    assert_ok(mien_actor_set_root_motion(stage->world, stage->actor, &delta));
    assert_ok(mien_world_move(stage->world));
    assert_vec3(mover_place(stage).position, 0.2, 0, 0, 1e-6);
    mover_close(stage);
}

static void bad_calls_change_nothing(void **state) {
    (void)state;
    mover_stage *stage = playing(NULL, "Walk", -1, 1, MIEN_REPEAT_LOOP);
    uint64_t hash = mien_world_hash(stage->world);
    mien_play_desc desc = mover_desc(NAN);
    assert_int_equal(mien_actor_play(stage->world, stage->actor, mien_name_of("Run"), &desc), MIEN_ERROR_ARGUMENT);
    assert_int_equal(mien_actor_play(stage->world, stage->actor, mien_name_of("Fly"), NULL), MIEN_ERROR_NOT_FOUND);
    assert_int_equal(mien_actor_once(stage->world, stage->actor, MIEN_NO_NAME, NULL), MIEN_ERROR_NOT_FOUND);
    assert_int_equal(mien_actor_seek(stage->world, stage->actor, mien_name_of("top"), 0), MIEN_ERROR_NOT_FOUND);
    assert_int_equal(mien_actor_cancel_once(stage->world, stage->actor, MIEN_NO_NAME), MIEN_ERROR_REFUSED);
    assert_int_equal(mien_actor_release_loop(stage->world, stage->actor, MIEN_NO_NAME, false), MIEN_ERROR_REFUSED);
    assert_int_equal(mien_actor_set_velocity(stage->world, stage->actor, &(mien_vec3){0, 0, 1}), MIEN_ERROR_NOT_FOUND);
    assert_int_equal(mien_actor_play(NULL, stage->actor, mien_name_of("Run"), NULL), MIEN_ERROR_ARGUMENT);
    assert_int_equal(mien_world_hash(stage->world), hash);
    mover_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_quarter_turn_is_whole),
        cmocka_unit_test(ten_minutes_of_small_steps_add_up_to_the_millimetre),
        cmocka_unit_test(reverse_play_wraps_past_zero),
        cmocka_unit_test(a_fade_out_of_a_turned_clip_goes_straight),
        cmocka_unit_test(a_seek_moves_nothing_and_fires_nothing),
        cmocka_unit_test(a_long_step_keeps_its_laps),
        cmocka_unit_test(a_chained_clip_gets_the_rest_of_the_step),
        cmocka_unit_test(a_loop_goes_on_after_a_one_off_chained_to_it),
        cmocka_unit_test(an_event_on_the_first_key_fires_every_lap),
        cmocka_unit_test(a_range_across_the_end_of_a_lap_stays_open),
        cmocka_unit_test(ping_pong_comes_back_the_way_it_went),
        cmocka_unit_test(a_late_first_key_is_where_play_starts_and_loops_to),
        cmocka_unit_test(the_loop_range_repeats_with_no_edges_until_released),
        cmocka_unit_test(a_quick_exit_fades_to_the_end_of_the_loop),
        cmocka_unit_test(a_day_in_one_step_counts_the_events_that_do_not_fit),
        cmocka_unit_test(many_laps_of_a_curve_in_one_step_close_its_circle),
        cmocka_unit_test(the_host_can_clip_root_motion_before_it_is_applied),
        cmocka_unit_test(bad_calls_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
