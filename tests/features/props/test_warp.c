/* Warping a clip onto a target. */
#include <stdio.h>

#include "features/playback/actor.h"
#include "mover.h"

static const mien_place seat = {{0, 0, 1}, 0};

static mover_stage *sitting_down(const char *keys, float x, double degrees) {
    mover_stage *stage = mover_open(NULL, keys);
    mien_play_desc desc = mover_desc(0);
    desc.repeat = MIEN_REPEAT_NONE;
    mover_play(stage, "Sit", desc);
    mover_put(stage, x, 0, degrees);
    return stage;
}

static mien_result warp(mover_stage *stage, mien_place target, mien_error *error) {
    return mien_actor_warp(stage->world, stage->actor, MIEN_NO_NAME, &target, error);
}

static void the_error_goes_evenly_over_several_ranges_and_only_there(void **state) {
    (void)state;
    static const double times[] = {0.1, 0.2, 0.3, 0.6, 0.7, 0.8, 1}, left[] = {1, 0.75, 0.5, 0.5, 0.25, 0, 0};
    for (int rate = 0; rate < MOVER_RATES; rate++) {
        mover_stage *stage = sitting_down("'clips': {'Sit': {'ranges': {'warp': [0.1, 0.3, 0.6, 0.8]}}}", 0.4f, 0);
        assert_ok(warp(stage, seat, NULL));
        for (size_t i = 0; i < MN_COUNT(times); i++) {
            mover_run(stage, rate, times[i] - (i ? times[i - 1] : 0));
            assert_vec3(mover_place(stage).position, 0.4 * left[i], 0.4 * times[i], times[i], 1e-5);
        }
        mover_close(stage);
    }
}

static void it_lands_on_a_target_that_moves(void **state) {
    (void)state;
    for (int rate = 0; rate < TEST_RATES; rate++) {
        mover_stage *stage = sitting_down("", 0.3f, -30);
        mien_place target = seat;
        for (test_clock clock = {.rate = rate, .total = 0.75}; test_tick(&clock);) {
            target = (mien_place){{(float)clock.elapsed, 0, 1}, (float)clock.elapsed};
            assert_ok(warp(stage, target, NULL));
            mover_step(stage, clock.seconds);
        }
        mover_run(stage, rate, 1);
        assert_vec3(mover_place(stage).position, (double)target.position.x, 0.4, 1, 1e-4);
        assert_yaw(mover_place(stage).yaw, mn_degrees(target.yaw), 1e-2);
        mover_close(stage);
    }
}

static void ranges_after_the_loop_slide_only_for_an_exit_target(void **state) {
    (void)state;
    for (int aimed = 0; aimed < 2 * MOVER_RATES; aimed++) {
        mover_stage *stage = sitting_down("", 0.3f, 20);
        assert_ok(warp(stage, seat, NULL));
        mover_run(stage, aimed / 2, 4);
        if (aimed % 2) assert_ok(warp(stage, (mien_place){{0.5f, 0, 1}, 0}, NULL));
        mover_run(stage, aimed / 2, 4);
        assert_vec3(mover_place(stage).position, 0, 0.4, 1, 1e-4);
        assert_ok(mien_actor_release_loop(stage->world, stage->actor, MIEN_NO_NAME, false));
        mover_run(stage, aimed / 2, 4);
        assert_vec3(mover_place(stage).position, aimed % 2 ? 0.5 : 0, 0, 2, 1e-4);
        mover_close(stage);
    }
}

static void a_wall_in_the_way_shows_as_contact_error(void **state) {
    (void)state;
    mover_stage *stage = sitting_down("", 0.3f, 0);
    assert_ok(warp(stage, seat, NULL));
    for (int frame = 0; frame < 90; frame++) {
        mien_place delta;
        assert_ok(mien_world_think(stage->world, 1.0 / 60));
        assert_ok(mien_actor_root_motion(stage->world, stage->actor, &delta));
        delta.position.x = mn_max(delta.position.x, 0.1f - mover_place(stage).position.x);
        assert_ok(mien_actor_set_root_motion(stage->world, stage->actor, &delta));
        assert_ok(mien_world_move(stage->world));
    }
    float distance, angle;
    assert_ok(mien_actor_warp_error(stage->world, stage->actor, &distance, &angle));
    assert_near(distance, 0.1, 1e-5);
    assert_near(angle, 0, 1e-6);
    mover_close(stage);
}

static void a_warp_past_the_limit_is_refused(void **state) {
    (void)state;
    mover_stage *stage = sitting_down("'warp_limit': {'distance': 0.5, 'angle': 30}", 0.6f, 0);
    mien_error error;
    assert_int_equal(warp(stage, seat, &error), MIEN_ERROR_REFUSED);
    assert_contains(error.message, "0.6 m");
    mover_put(stage, 0, 0, 31);
    assert_int_equal(warp(stage, seat, NULL), MIEN_ERROR_REFUSED);
    mover_put(stage, 0.6f, 0, 0);
    mover_step(stage, 2);
    assert_vec3(mover_place(stage).position, 0.6, 0.4, 1, 1e-5);
    mover_close(stage);
}

static void a_warp_with_no_warp_point_says_so_and_the_clip_plays_on(void **state) {
    (void)state;
    test_gltf *model = gltf_begin();
    gltf_node(model, "hh_root", "Armature", 0, 0, 0);
    gltf_clip(model, "Sit");
    gltf_move(model, "hh_root", 0, 0, 0, 0, 1, 0, 0, 1);
    gltf_ranges(model, "warp", 0.25, 0.75);
    mover_stage *stage =
        mover_open(model, "'layers': {'base': {'play': 'Sit'}}, 'interactions': {'sit': {'clip': 'Sit'}}");
    assert_contains(test_warnings(), "no hh_warp");
    mien_error error;
    assert_int_equal(warp(stage, seat, &error), MIEN_ERROR_NOT_FOUND);
    assert_contains(error.message, "\"Sit\" has no hh_warp");
    mien_prop prop = mover_prop(stage, "sit", seat);
    assert_int_equal(mien_actor_use(stage->world, stage->actor, prop, &error), MIEN_ERROR_NOT_FOUND);
    assert_contains(error.message, "no hh_warp");
    assert_int_equal(mien_prop_user(stage->world, prop), MIEN_NO_ACTOR);
    mover_step(stage, 1.5);
    assert_vec3(mover_place(stage).position, 0, 0, 1.5, 1e-5);
    mover_close(stage);
}

/* The hop is Pip's only warp range, and its seat is 0.36 m up and 0.1 m in front of the couch's origin. */
static void land_on_the_couch(mover_stage *stage, mien_prop couch, mien_place start, double step) {
    const mn_playback *playback = stage->character->features[MN_FEATURE_PLAYBACK];
    const mn_clip *clip = &playback->clips[mn_names_find_text(&playback->clip_names, "Couch")];
    assert_ok(mien_actor_teleport(stage->world, stage->actor, &start));
    assert_ok(mien_actor_use(stage->world, stage->actor, couch, NULL));
    assert_int_equal(mien_actor_activity(stage->world, stage->actor), MIEN_ACTIVITY_ENTERING);
    while (mien_actor_activity(stage->world, stage->actor) == MIEN_ACTIVITY_ENTERING) {
        mien_place before = mover_place(stage);
        double from = mover_playback(stage).time, to = from + step;
        assert_ok(mien_world_think(stage->world, step));
        assert_ok(mien_world_move(stage->world));
        if (to > clip->warps[0].start && from < clip->warps[0].end) continue;
        mien_place authored =
            mn_place_relative(mn_polyline_place(&clip->root, from), mn_polyline_place(&clip->root, to));
        mien_place moved = mn_place_relative(before, mover_place(stage));
        assert_near(mn_distance(moved.position, authored.position), 0, 2e-6);
        assert_near(moved.yaw, authored.yaw, 2e-6);
    }
    assert_vec3(mover_place(stage).position, 0, 0.36, 0.1, 1e-3);
    assert_yaw(mover_place(stage).yaw, 0, 0.1);
    assert_ok(mien_actor_leave(stage->world, stage->actor, true));
    assert_ok(mien_world_think(stage->world, 4));
    assert_ok(mien_world_move(stage->world));
}

static void pip_lands_on_the_couch_from_a_thousand_starts(void **state) {
    (void)state;
    char text[1024];
    (void)snprintf(text, sizeof text,
                   "{'mien': 1, 'body': {'model': '%s', 'locomotion': {'idle': 'Idle', 'walk': 'Walk'},"
                   "'interactions': {'nap': {'clip': 'Couch'}}}}",
                   test_path("scenes/models/pip.glb"));
    mover_stage *stage = mover_open_character(text);
    mien_prop couch = mover_prop(stage, "nap", (mien_place){0});
    mn_random random = mn_random_seed(1, 0);
    static const double steps[] = {1.0 / 30, 1.0 / 60, 1.0 / 144};
    for (int trial = 0; trial < 1000; trial++) {
        float distance = 0.5f * sqrtf(mn_random_unit(&random));
        mien_vec3 away = mn_turn(mn_random_range(&random, -MN_PIF, MN_PIF), mn_vec3(0, 0, distance));
        mien_place start = {mn_add(mn_vec3(0, 0, 1), away), MN_PIF + mn_random_range(&random, -MN_PIF / 4, MN_PIF / 4)};
        for (size_t i = 0; i < MN_COUNT(steps); i++) land_on_the_couch(stage, couch, start, steps[i]);
    }
    mover_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_error_goes_evenly_over_several_ranges_and_only_there),
        cmocka_unit_test(it_lands_on_a_target_that_moves),
        cmocka_unit_test(ranges_after_the_loop_slide_only_for_an_exit_target),
        cmocka_unit_test(a_wall_in_the_way_shows_as_contact_error),
        cmocka_unit_test(a_warp_past_the_limit_is_refused),
        cmocka_unit_test(a_warp_with_no_warp_point_says_so_and_the_clip_plays_on),
        cmocka_unit_test(pip_lands_on_the_couch_from_a_thousand_starts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
