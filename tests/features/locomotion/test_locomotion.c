/* Walking at a velocity and to a place. */
#include "base/random.h"
#include "base/vector.h"
#include "mover.h"

#define WALKER "'locomotion': {'idle': 'Still', 'walk': 'Walk', 'run': 'Run'}"

static void set_velocity(mover_stage *stage, float x, float z) {
    assert_ok(mien_actor_set_velocity(stage->world, stage->actor, &(mien_vec3){x, 0, z}));
}

static mien_vec3 mean_velocity(mover_stage *stage, int rate, double seconds) {
    mien_vec3 from = mover_place(stage).position;
    mover_run(stage, rate, seconds);
    return mn_scale(mn_sub(mover_place(stage).position, from), 1 / (float)seconds);
}

static void it_turns_to_a_velocity_and_keeps_it_in_every_gait(void **state) {
    (void)state;
    static const float speeds[] = {0.3f, 1, 2, 3, 5};
    for (int rate = 0; rate < MOVER_RATES; rate++) {
        mover_stage *stage = mover_open(NULL, WALKER);
        for (size_t i = 0; i < MN_COUNT(speeds); i++) {
            float x = speeds[i] * (i % 2 ? 0.6f : -0.6f), z = speeds[i] * (i % 2 ? 0.8f : -0.8f);
            set_velocity(stage, x, z);
            mover_run(stage, rate, 4);
            assert_vec3(mean_velocity(stage, rate, 2), (double)x, 0, (double)z, 2e-3);
        }
        set_velocity(stage, 0, 0);
        mover_run(stage, rate, 2);
        assert_vec3(mean_velocity(stage, rate, 1), 0, 0, 0, 0);
        mover_close(stage);
    }
}

static void it_reaches_a_place_and_faces_its_way_at_the_same_time_at_any_rate(void **state) {
    (void)state;
    mn_random random = mn_random_seed(3, 0);
    for (int trial = 0; trial < 60; trial++) {
        float far = trial % 2 ? 4 : 0.3f, speed = trial % 3 ? 0 : 3;
        mien_place goal = {0};
        goal.position.x = mn_random_range(&random, -far, far);
        goal.position.z = mn_random_range(&random, -far, far);
        goal.yaw = mn_random_range(&random, -3, 3);
        double first = 0;
        for (int rate = 0; rate < MOVER_RATES; rate++) {
            mover_stage *stage = mover_open(NULL, WALKER);
            assert_ok(mien_actor_walk_to(stage->world, stage->actor, &goal, speed, true));
            mover_run(stage, rate, 10);
            assert_near(mn_distance(mover_place(stage).position, goal.position), 0, 0.05);
            assert_yaw(mover_place(stage).yaw, mn_degrees(goal.yaw), 1);
            assert_int_equal(mover_count(stage, MIEN_EVENT_WALK, MIEN_EDGE_END), 1);
            assert_int_equal(mien_actor_activity(stage->world, stage->actor), MIEN_ACTIVITY_NONE);
            double arrived = mover_event(stage, MIEN_EVENT_WALK, MIEN_EDGE_END, 0).time;
            if (!rate) first = arrived;
            assert_near(arrived, first, 1.01 / 30);
            mover_close(stage);
        }
    }
}

static void a_day_in_one_step_still_arrives(void **state) {
    (void)state;
    mover_stage *stage = mover_open(NULL, WALKER);
    assert_ok(mien_actor_walk_to(stage->world, stage->actor, &(mien_place){{600, 0, -800}, 0}, 0, false));
    mover_step(stage, 86400);
    assert_vec3(mover_place(stage).position, 600, 0, -800, 0.06);
    mover_put(stage, 0, 0, 0);
    set_velocity(stage, 0, 2);
    mover_step(stage, 86400);
    assert_near(mover_place(stage).position.z, 2 * 86400, 2);
    mover_close(stage);
}

static void a_turn_clip_plays_while_it_turns_on_the_spot(void **state) {
    (void)state;
    test_gltf *model = mover_model();
    gltf_clip(model, "Pivot");
    gltf_turn(model, "hh_root", 'y', 0, 0, 1, 90);
    gltf_turn(model, "arm", 'z', 0, 40, 1, 40);
    mover_stage *stage = mover_open(model, "'locomotion': {'idle': 'Still', 'walk': 'Walk', 'turn_left': 'Pivot'}");
    assert_ok(mien_actor_walk_to(stage->world, stage->actor, &(mien_place){{0, 0, 0}, 3}, 0, true));
    mover_run(stage, 1, 0.5);
    float before = mover_place(stage).yaw;
    mover_run(stage, 1, 0.5);
    assert_yaw(mover_place(stage).yaw - before, 45, 0.01);
    assert_near(mover_angle(stage, "arm"), 40, 0.05);
    mover_run(stage, 1, 3);
    assert_near(mover_angle(stage, "arm"), 0, 0.05);
    assert_vec3(mover_place(stage).position, 0, 0, 0, 1e-6);
    mover_close(stage);
}

static void a_one_off_pauses_the_walk(void **state) {
    (void)state;
    mover_stage *stage = mover_open(NULL, WALKER);
    set_velocity(stage, 0, 1);
    mover_step(stage, 2);
    mover_once(stage, "Raise", mover_desc(-1));
    mover_step(stage, 0.3);
    assert_vec3(mean_velocity(stage, 1, 0.7), 0, 0, 0, 1e-6);
    mover_step(stage, 1);
    assert_vec3(mean_velocity(stage, 1, 1), 0, 0, 1, 1e-3);
    mover_close(stage);
}

/* A foot that slides back at `speed` for half of the lap, and is lifted and carried forward for the rest. */
static void add_treadmill(test_gltf *model, const char *name, double seconds, double speed, bool starts_down) {
    double reach = speed * seconds / 4, q = seconds / 4;
    gltf_clip(model, name);
    if (starts_down)
        gltf_move(model, "foot", 0, 0, 0, reach, 2 * q, 0, 0, -reach, 3 * q, 0, 0.2, 0, 4 * q, 0, 0, reach);
    else
        gltf_move(model, "foot", 0, 0, 0, -reach, q, 0, 0.2, 0, 2 * q, 0, 0, reach, 4 * q, 0, 0, -reach);
}

static void clips_that_stay_in_place_are_paced_and_paired_by_their_feet(void **state) {
    (void)state;
    test_gltf *model = mover_model();
    gltf_node(model, "foot", "hh_root", 0, 0, 0);
    add_treadmill(model, "Tread", 1, 0.8, true);
    add_treadmill(model, "Jog", 0.5, 2.4, false);
    mover_stage *stage = mover_open(model, "'locomotion': {'idle': 'Still', 'walk': 'Tread', 'run': 'Jog'}");
    set_velocity(stage, 0, 1.5f);
    mover_step(stage, 2);
    int planted = 0;
    for (int frame = 0; frame < 240; frame++) {
        mien_vec3 before = mover_bone(stage, "foot");
        mover_step(stage, 1.0 / 120);
        if (before.y > 1e-4f || mover_bone(stage, "foot").y > 1e-4f) continue;
        assert_near(mn_distance(mover_bone(stage, "foot"), before), 0, 2e-4);
        planted++;
    }
    assert_in_range(planted, 100, 130);
    assert_vec3(mean_velocity(stage, 1, 2), 0, 0, 1.5, 1e-3);
    mover_play(stage, "Tread", mover_desc(0));
    assert_vec3(mean_velocity(stage, 1, 1), 0, 0, 0, 0);
    mover_close(stage);
}

static void a_walk_keeps_to_a_slope_and_a_hop_keeps_its_height_above_it(void **state) {
    (void)state;
    gltf_finish(mover_model(), "mover.glb");
    test_file("walker.json", "{'mien': 1, 'body': {'model': 'mover.glb', " WALKER "}}");
    for (int rate = 0; rate < TEST_RATES; rate++) {
        mien_scene *scene =
            test_scene("{'mien': 1, 'scene': {'ground': {'slope': 20}, 'actors': {'a': {'character': 'walker.json'},"
                       "'b': {'character': 'walker.json'}}, 'timeline': [{'actor': 'a', 'velocity': [0, 0, -2]},"
                       "{'actor': 'b', 'play': 'Sit'}]}}");
        for (test_clock clock = {.rate = rate, .total = 4}; test_tick(&clock);)
            assert_ok(mien_scene_step(scene, clock.seconds));
        for (uint32_t i = 0; i < 2; i++) {
            mien_place place;
            assert_ok(mien_actor_place(mien_scene_world(scene), mien_scene_actor(scene, i), &place));
            assert_true(fabsf(place.position.z) > 0.99f);
            assert_near(place.position.y, (double)place.position.z * tan(20 * MN_PI / 180) + 0.4 * i, 1e-3);
        }
        mien_scene_destroy(scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_turns_to_a_velocity_and_keeps_it_in_every_gait),
        cmocka_unit_test(it_reaches_a_place_and_faces_its_way_at_the_same_time_at_any_rate),
        cmocka_unit_test(a_day_in_one_step_still_arrives),
        cmocka_unit_test(a_turn_clip_plays_while_it_turns_on_the_spot),
        cmocka_unit_test(a_one_off_pauses_the_walk),
        cmocka_unit_test(clips_that_stay_in_place_are_paced_and_paired_by_their_feet),
        cmocka_unit_test(a_walk_keeps_to_a_slope_and_a_hop_keeps_its_height_above_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
