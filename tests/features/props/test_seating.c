/* Real models on furniture: one chair for two strangers' rigs, and Pip at home. */
#include <stdio.h>
#include <string.h>

#include "base/vector.h"
#include "mover.h"

#define CHAIR_SEAT_HEIGHT 0.45

typedef struct sitter {
    const char *file, *idle, *walk, *enter, *hold, *exit, *hips;
    double chair_behind; /* Metres from where it stands in its clips. */
    double hips_above;   /* The most that its hips joint is above what it sits on. */
} sitter;

static mover_stage *open_sitter(const sitter *who) {
    char text[2048];
    (void)snprintf(text, sizeof text,
                   "{'mien': 1, 'body': {'model': '%s', 'locomotion': {'idle': '%s', 'walk': '%s'},"
                   "'clips': {'%s': {'ranges': {'warp': [0.2, 0.6]}, 'warp': {'at': [0, 0, -%g]}}},"
                   "'interactions': {'sit': {'enter': '%s', 'hold': '%s', 'exit': '%s'}}}}",
                   test_corpus(who->file), who->idle, who->walk, who->enter, who->chair_behind, who->enter, who->hold,
                   who->exit);
    return mover_open_character(text);
}

/* At 60 Hz, a jump of 4 cm is 2.4 m/s: faster than either of them walks or sits. */
static void run_smoothly(mover_stage *stage, const char *hips, double seconds) {
    for (test_clock clock = {.rate = 1, .total = seconds}; test_tick(&clock);) {
        mien_vec3 before = mover_bone(stage, hips);
        mover_step(stage, clock.seconds);
        assert_near(mn_distance(mover_bone(stage, hips), before), 0, 0.04);
    }
}

static void sit_on_the_chair(const sitter *who) {
    mover_stage *stage = open_sitter(who);
    assert_string_equal(test_warnings(), "");
    const mien_place chair = {{2, 0, -1}, -1};
    double standing = (double)mover_bone(stage, who->hips).y;
    assert_ok(mien_actor_use(stage->world, stage->actor, mover_prop(stage, "sit", chair), NULL));
    run_smoothly(stage, who->hips, 9);
    assert_int_equal(mien_actor_activity(stage->world, stage->actor), MIEN_ACTIVITY_HOLDING);
    assert_vec3(mn_place_relative(chair, mover_place(stage)).position, 0, 0, who->chair_behind, 1e-3);
    mien_vec3 hips = mn_place_relative(chair, (mien_place){mover_bone(stage, who->hips), 0}).position;
    assert_vec3(mn_vec3(hips.x, 0, hips.z), 0, 0, 0, 0.15);
    assert_near(hips.y, CHAIR_SEAT_HEIGHT + who->hips_above / 2, who->hips_above / 2);

    assert_ok(mien_actor_leave(stage->world, stage->actor, false));
    run_smoothly(stage, who->hips, 6);
    assert_int_equal(mover_count(stage, MIEN_EVENT_PROP, MIEN_EDGE_END), 1);
    assert_near(mover_bone(stage, who->hips).y, standing, 0.03);
    mover_close(stage);
}

static void the_chair_seats_the_knight(void **state) {
    (void)state;
    sit_on_the_chair(&(sitter){"characters/KayKit_Knight.glb", "Idle", "Walking_A", "Sit_Chair_Down", "Sit_Chair_Idle",
                               "Sit_Chair_StandUp", "hips", 0.52, 0.05});
}

static void the_same_chair_seats_the_humanoid(void **state) {
    (void)state;
    sit_on_the_chair(&(sitter){"characters/ual/AnimationLibrary_Godot_Standard.gltf", "Idle_Loop", "Walk_Loop",
                               "Sitting_Enter", "Sitting_Idle_Loop", "Sitting_Exit", "DEF-hips", 0.3, 0.12});
}

static void pip_talks_while_walking_dances_and_naps_at_any_rate(void **state) {
    (void)state;
    for (int rate = 0; rate < TEST_RATES; rate++) {
        mien_scene *scene;
        assert_ok(mien_scene_load(test_path("scenes/home/scene.json"), NULL, NULL, &scene, NULL));
        mien_world *world = mien_scene_world(scene);
        mien_actor pip = mien_scene_actor(scene, 0);
        char finished[64] = "";
        bool talked = false, slept = false;
        mien_place place = {0};
        for (test_clock clock = {.rate = rate, .total = mien_scene_duration(scene)}; test_tick(&clock);) {
            assert_ok(mien_scene_step(scene, clock.seconds));
            assert_ok(mien_actor_place(world, pip, &place));
            mien_activity activity = mien_actor_activity(world, pip);
            talked |= activity == MIEN_ACTIVITY_WALKING &&
                      mien_actor_signal(world, pip, mien_name_of("face.speaking")) > 0.9f;
            slept |= activity == MIEN_ACTIVITY_HOLDING && fabsf(place.position.y - 0.36f) < 1e-3f &&
                     mien_actor_signal(world, pip, mien_name_of("asleep")) > 0.9f;
            uint32_t count;
            const mien_event *events = mien_world_events(world, &count);
            for (uint32_t i = 0; i < count; i++)
                if (events[i].kind == MIEN_EVENT_PROP && events[i].edge == MIEN_EDGE_END)
                    (void)snprintf(finished + strlen(finished), sizeof finished - strlen(finished), "%s;",
                                   events[i].text);
        }
        assert_string_equal(finished, "dance;nap;");
        assert_true(talked && slept);
        assert_near(place.position.y, 0, 1e-3);
        assert_int_equal(mien_actor_activity(world, pip), MIEN_ACTIVITY_NONE);
        mien_scene_destroy(scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_chair_seats_the_knight),
        cmocka_unit_test(the_same_chair_seats_the_humanoid),
        cmocka_unit_test(pip_talks_while_walking_dances_and_naps_at_any_rate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
