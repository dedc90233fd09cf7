/* Jumps, ledges, moving floors, and momentum. */
#include <stdio.h>

#include "base/vector.h"
#include "mover.h"

#define GRAVITY 9.81
#define FLYER "'locomotion': {'idle': 'Still', 'walk': 'Walk', 'run': 'Run', 'air': {'control': 0, 'step': 0.2}}"

typedef struct air_stage {
    mien_scene *scene;
    mien_world *world;
    mien_actor actor;
    mien_event left, landed;
} air_stage;

static air_stage air_open(const char *body, const char *ground, double height) {
    char text[1024];
    gltf_finish(mover_model(), "mover.glb");
    (void)snprintf(text, sizeof text, "{'mien': 1, 'body': {'model': 'mover.glb', %s}}", body);
    test_file("flyer.json", text);
    (void)snprintf(
        text, sizeof text,
        "{'mien': 1, 'scene': {'ground': {%s}, 'actors': {'a': {'character': 'flyer.json', 'at': [0, %g, 0]}}}}",
        ground, height);
    mien_scene *scene = test_scene(text);
    return (air_stage){.scene = scene, .world = mien_scene_world(scene), .actor = mien_scene_actor(scene, 0)};
}

static void air_run(air_stage *stage, int rate, double seconds) {
    for (test_clock clock = {.rate = rate % TEST_RATES, .total = seconds}; test_tick(&clock);) {
        assert_ok(mien_scene_step(stage->scene, rate == MOVER_ONE_STEP ? seconds : clock.seconds));
        uint32_t count;
        const mien_event *events = mien_world_events(stage->world, &count);
        for (uint32_t i = 0; i < count; i++)
            if (events[i].kind == MIEN_EVENT_AIR)
                *(events[i].edge == MIEN_EDGE_START ? &stage->left : &stage->landed) = events[i];
        if (rate == MOVER_ONE_STEP) return;
    }
}

static mien_vec3 air_position(const air_stage *stage) {
    mien_place place;
    assert_ok(mien_actor_place(stage->world, stage->actor, &place));
    return place.position;
}

static void a_jump_is_the_same_parabola_at_any_rate(void **state) {
    (void)state;
    double rising = sqrt(2 * 0.8 / GRAVITY);
    for (int rate = 0; rate < MOVER_RATES; rate++) {
        air_stage stage = air_open(FLYER, "", 0);
        assert_ok(mien_actor_set_velocity(stage.world, stage.actor, &(mien_vec3){0, 0, 2}));
        air_run(&stage, rate, 2);
        double from = (double)air_position(&stage).z;
        assert_ok(mien_actor_jump(stage.world, stage.actor, 0.8f));
        air_run(&stage, rate, rising);
        assert_vec3(air_position(&stage), 0, 0.8, from + 2 * rising, 1e-3);
        assert_false(mien_actor_grounded(stage.world, stage.actor));
        assert_int_equal(mien_actor_jump(stage.world, stage.actor, 0), MIEN_ERROR_REFUSED);
        air_run(&stage, rate, 2 - rising);
        assert_near(stage.left.time, 2, 1e-6);
        assert_near(stage.landed.time, 2 + 2 * rising, 1e-3);
        assert_near(stage.landed.value, GRAVITY * rising, 0.01);
        assert_true(mien_actor_grounded(stage.world, stage.actor));
        assert_vec3(air_position(&stage), 0, 0, from + 4, 0.01);
        mien_scene_destroy(stage.scene);
    }
}

static void it_falls_off_a_ledge_from_rest_and_may_jump_just_after(void **state) {
    (void)state;
    for (int rate = 0; rate < MOVER_RATES; rate++) {
        air_stage stage = air_open(FLYER, "'boxes': [{'at': [0, 1, 0], 'size': [2, 2, 2]}]", 2);
        assert_ok(mien_actor_set_velocity(stage.world, stage.actor, &(mien_vec3){0, 0, 1}));
        air_run(&stage, rate, 1.22);
        /* It takes a third of a second to reach 1 m/s, and so a sixth more than a second to the edge. */
        assert_near(stage.left.time, 1 + 1.0 / 6, 1.01 / 60);
        assert_string_equal(stage.left.text, "fall");
        assert_near(air_position(&stage).y, 2 - GRAVITY / 2 * pow(1.22 - stage.left.time, 2), 1e-4);
        if (rate == 0) assert_ok(mien_actor_jump(stage.world, stage.actor, 0));
        air_run(&stage, rate, 0.2);
        assert_int_equal(mien_actor_jump(stage.world, stage.actor, 0), MIEN_ERROR_REFUSED);
        air_run(&stage, rate, 2);
        if (rate) assert_near(stage.landed.time - stage.left.time, sqrt(2 * 2 / GRAVITY), 1e-3);
        assert_near(air_position(&stage).y, 0, 1e-4);
        mien_scene_destroy(stage.scene);
    }
}

static void a_ceiling_ends_a_jump(void **state) {
    (void)state;
    air_stage stage = air_open(FLYER, "'boxes': [{'at': [0, 2.5, 0], 'size': [2, 0.1, 2]}]", 0);
    assert_ok(mien_actor_jump(stage.world, stage.actor, 5));
    air_run(&stage, MOVER_ONE_STEP, 3);
    assert_true(stage.landed.time > 0 && stage.landed.time < 1);
    assert_near(air_position(&stage).y, 0, 1e-4);
    mien_scene_destroy(stage.scene);
}

static void a_save_in_mid_air_lands_where_the_original_does(void **state) {
    (void)state;
    air_stage stage = air_open(FLYER, "", 0), copy = air_open(FLYER, "", 0);
    assert_ok(mien_actor_face(stage.world, stage.actor, 1));
    assert_ok(mien_actor_set_velocity(stage.world, stage.actor, &(mien_vec3){-1, 0, 0}));
    air_run(&stage, 1, 1);
    assert_ok(mien_actor_jump(stage.world, stage.actor, 1));
    air_run(&stage, 1, 0.25);
    char *text;
    size_t size;
    assert_ok(mien_world_save(stage.world, &text, &size, NULL));
    assert_ok(mien_world_load_save(copy.world, text, size, NULL, NULL));
    mien_world_release_save(stage.world, text);
    air_run(&stage, 1, 2);
    air_run(&copy, 1, 2);
    assert_near(copy.landed.time, 1 + 2 * sqrt(2 / GRAVITY), 1e-3);
    assert_near(mn_distance(air_position(&copy), air_position(&stage)), 0, 1e-3);
    mien_scene_destroy(copy.scene);
    mien_scene_destroy(stage.scene);
}

static void a_floor_carries_and_turns_only_what_stands_on_it(void **state) {
    (void)state;
    mover_stage *stage = mover_open(NULL, "'layers': {'base': {}}");
    mien_box from = {{0, -0.5f, 0}, {2, 0.5f, 2}, {0, 0, 0, 1}},
             to = {{3, 0.5f, 0}, from.half_size, mn_quat_yaw(MN_PIF / 2)};
    mover_put(stage, 0, 1, 0);
    assert_ok(mien_world_move_floor(stage->world, &from, &to));
    assert_vec3(mover_place(stage).position, 4, 1, 0, 1e-5);
    assert_yaw(mover_place(stage).yaw, 90, 1e-3);
    assert_ok(mien_world_move_floor(stage->world, &from, &to));
    assert_vec3(mover_place(stage).position, 4, 1, 0, 1e-5);
    mover_close(stage);
}

static void a_jump_keeps_the_velocity_of_the_floor(void **state) {
    (void)state;
    air_stage stage = air_open(FLYER, "", 0);
    mien_box belt = {{0, -0.5f, 0}, {9, 0.5f, 9}, {0, 0, 0, 1}}, moved = belt;
    moved.center.x = 2.0f / 60;
    for (int frame = 0; frame < 120; frame++) {
        if (frame == 30) assert_ok(mien_actor_jump(stage.world, stage.actor, 1));
        assert_ok(mien_world_move_floor(stage.world, &belt, &moved));
        assert_ok(mien_scene_step(stage.scene, 1.0 / 60));
        /* The frame in which it lands is only partly flown. */
        assert_near(air_position(&stage).x, 2.0 * (frame + 1) / 60, frame < 80 ? 1e-3 : 2.0 / 60);
    }
    mien_scene_destroy(stage.scene);
}

static void a_long_step_stays_under_a_roof(void **state) {
    (void)state;
    air_stage stage = air_open("'locomotion': {'idle': 'Still', 'walk': 'Walk', 'run': 'Run'}",
                               "'boxes': [{'at': [0, 2.25, 0], 'size': [4, 0.1, 4000]}]", 0);
    assert_ok(mien_actor_set_velocity(stage.world, stage.actor, &(mien_vec3){0, 0, 5}));
    static const double steps[] = {0.4, 1, 3, 200};
    for (size_t i = 0; i < MN_COUNT(steps); i++) {
        air_run(&stage, MOVER_ONE_STEP, steps[i]);
        assert_near(air_position(&stage).y, 0, 1e-3);
    }
    mien_scene_destroy(stage.scene);
}

static void the_gaits_take_up_the_speed_of_a_clip_or_of_the_host(void **state) {
    (void)state;
    for (int carried = 0; carried < 2; carried++) {
        mover_stage *stage = mover_open(NULL, "'locomotion': {'idle': 'Still', 'walk': 'Walk', 'run': 'Run'}");
        mover_play(stage, carried ? "Raise" : "Run", mover_desc(0));
        for (int frame = 0; frame < 20; frame++) {
            assert_ok(mien_world_think(stage->world, 1.0 / 60));
            if (carried)
                assert_ok(mien_actor_set_root_motion(stage->world, stage->actor, &(mien_place){{0, 0, 3.0f / 60}, 0}));
            assert_ok(mien_world_move(stage->world));
        }
        assert_ok(mien_actor_set_velocity(stage->world, stage->actor, &(mien_vec3){0, 0, 3}));
        float from = mover_place(stage).position.z;
        mover_run(stage, 1, 0.2);
        assert_near(mover_place(stage).position.z - from, 3 * 0.2, 0.01);
        mover_close(stage);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jump_is_the_same_parabola_at_any_rate),
        cmocka_unit_test(it_falls_off_a_ledge_from_rest_and_may_jump_just_after),
        cmocka_unit_test(a_ceiling_ends_a_jump),
        cmocka_unit_test(a_save_in_mid_air_lands_where_the_original_does),
        cmocka_unit_test(a_floor_carries_and_turns_only_what_stands_on_it),
        cmocka_unit_test(a_jump_keeps_the_velocity_of_the_floor),
        cmocka_unit_test(a_long_step_stays_under_a_roof),
        cmocka_unit_test(the_gaits_take_up_the_speed_of_a_clip_or_of_the_host),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
