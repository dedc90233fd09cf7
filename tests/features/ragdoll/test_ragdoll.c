/* A ragdoll on an actor: falls, muscles, flinches, recovery, time, saves and drawing. */
#include <stdio.h>
#include <stdlib.h>

#include "support/doll.h"

#define THROW "{'at': 0, 'ragdoll': {'velocity': [2, 0, 1]}}"

static int write_models(void **state) {
    (void)state;
    doll_write_figure(1);
    return 0;
}

static void assert_same_place(mien_vec3 got, mien_vec3 want, double within) {
    assert_vec3(got, want.x, want.y, want.z, within);
}

static void a_fall_keeps_the_animations_velocity(void **state) {
    (void)state;
    for (int rate = 0; rate < TEST_RATES; rate++) {
        mien_scene *scene = doll_scene(doll_thin, "'floor': false", "'yaw': 90",
                                       "{'at': 0, 'play': 'Run', 'fade': 0}, {'at': 0.5, 'ragdoll': {}}");
        for (test_clock clock = {.rate = rate, .total = 1}; test_tick(&clock);) mien_scene_step(scene, clock.seconds);
        assert_near(doll_bone(scene, "Hips").x, 3, 2e-3);
        assert_near(doll_actor(scene)->state->place.position.x, 3, 2e-3);
        mien_scene_destroy(scene);
    }
    mien_scene *scene =
        doll_scene(doll_thin, "", "", "{'at': 0, 'play': 'Wave', 'fade': 0}, {'at': 0.5, 'ragdoll': {}}");
    doll_run(scene, 0.5);
    mn_doll doll = doll_of(scene);
    assert_vec3(doll.solver.bodies[mn_names_find_text(&doll.ragdoll->names, "LowerArm.L")].spin, 0, 0, MN_PI / 3, 0.02);
    mien_scene_destroy(scene);
}

static void a_fall_is_the_same_at_any_rate_place_and_teleport(void **state) {
    (void)state;
    mien_vec3 first = {0, 0, 0};
    for (int rate = 0; rate < TEST_RATES; rate++) {
        mien_scene *scene = doll_scene(doll_thin, "", "'at': [0, 1, 0]", THROW);
        for (test_clock clock = {.rate = rate, .total = 1.505}; test_tick(&clock);)
            mien_scene_step(scene, clock.seconds);
        if (rate == 0) first = doll_bone(scene, "Hand.L");
        assert_same_place(doll_bone(scene, "Hand.L"), first, 1e-5);
        mien_scene_destroy(scene);
    }
    mien_scene *twin = doll_scene(doll_thin, "", "'at': [0, 1, 0]", THROW),
               *moved = doll_scene(doll_thin, "", "'at': [0, 1, 0]", THROW);
    /* In mid-crumple. Earlier, it lands on straight legs, which any rounding may tip either way. */
    doll_run(twin, 0.9);
    doll_run(moved, 0.6);
    const mien_place far = {{100, 0, 0}, MN_PIF / 2}, to = mn_place_mul(far, doll_actor(moved)->state->place);
    assert_ok(mien_actor_teleport(moved->world, doll_actor(moved)->id, &to));
    doll_run(moved, 0.3);
    assert_same_place(doll_bone(moved, "Hand.L"),
                      mn_place_mul(far, (mien_place){doll_bone(twin, "Hand.L"), 0}).position, 1e-3);
    mien_scene_destroy(twin);
    mien_scene_destroy(moved);
}

static void a_huge_step_runs_one_second(void **state) {
    (void)state;
    mien_scene *scene = doll_scene(doll_thin, "'floor': false", "", "{'at': 0, 'ragdoll': {}}");
    assert_ok(mien_scene_step(scene, 86400));
    assert_near(doll_momentum(scene).y / doll_of(scene).ragdoll->articulation.mass, -9.81, 1e-3);
    mien_scene_destroy(scene);
}

static void a_scaled_actor_falls_in_metres(void **state) {
    (void)state;
    for (int i = 0; i < 2; i++) {
        double scale = i ? 8 : 0.2;
        mien_scene *scene =
            doll_scene(doll_thin, "", i ? "'at': [0, 2, 0], 'scale': 8" : "'at': [0, 2, 0], 'scale': 0.2", THROW);
        doll_run(scene, 0.5);
        assert_vec3(doll_bone(scene, "Hips"), 1, 2 + 0.95 * scale - 9.81 / 8, 0.5, 0.012);
        doll_run(scene, 12);
        assert_int_equal(doll_state(scene), MIEN_RAGDOLL_ASLEEP);
        assert_near(doll_lowest(scene), 0.025 * scale, 0.02 * scale);
        mien_scene_destroy(scene);
    }
}

static void a_flinch_gives_way_and_comes_back(void **state) {
    (void)state;
    mien_scene *scene = doll_scene(doll_thin, "", "", "{'at': 0, 'push': {'bone': 'Crown', 'impulse': [0, 0, -20]}}");
    doll_run(scene, 0.15);
    assert_int_equal(doll_state(scene), MIEN_RAGDOLL_HELD);
    assert_true(doll_bone(scene, "Crown").z < -0.05f);
    assert_vec3(doll_bone(scene, "Foot.L"), 0.1, 0.06, 0, 1e-5);
    for (int step = 0; step < 45; step++) {
        mien_vec3 before = doll_bone(scene, "Crown");
        doll_run(scene, 1.0 / 60);
        assert_same_place(doll_bone(scene, "Crown"), before, 0.025);
    }
    assert_int_equal(doll_state(scene), MIEN_RAGDOLL_ANIMATED);
    assert_vec3(doll_bone(scene, "Crown"), 0, 1.7, 0, 1e-5);
    mien_scene_destroy(scene);
}

static void muscles_work_by_subtree(void **state) {
    (void)state;
    mien_scene *scene =
        doll_scene(doll_thin, "", "",
                   "{'at': 0, 'play': 'Run', 'fade': 0}, {'at': 0.1, 'muscles': {'bone': 'UpperArm.L', 'weight': 0}},"
                   "{'at': 4, 'muscles': {'bone': 'Spine', 'seconds': 0.5}}");
    doll_run(scene, 3.9);
    assert_int_equal(doll_state(scene), MIEN_RAGDOLL_HELD);
    assert_near(doll_bone(scene, "Hand.L").y, 1.4 - 0.54, 0.05);
    assert_near(doll_bone(scene, "Hand.L").z, 3 * 3.9, 0.15);
    assert_vec3(doll_bone(scene, "Hand.R"), -0.72, 1.4, 3 * 3.9, 1e-3);
    doll_run(scene, 0.8);
    assert_int_equal(doll_state(scene), MIEN_RAGDOLL_ANIMATED);
    assert_vec3(doll_bone(scene, "Hand.L"), 0.72, 1.4, 3 * 4.7, 1e-3);
    mien_scene_destroy(scene);
}

static void a_fallen_bodys_muscles_turn_its_joints_and_keep_its_momentum(void **state) {
    (void)state;
    mien_scene *scene =
        doll_scene(doll_thin, "'floor': false", "",
                   "{'at': 0, 'ragdoll': {}}, {'at': 0, 'play': 'Wave'}, {'at': 0, 'muscles': {'bone': 'Spine'}}");
    doll_run(scene, 1.5);
    assert_int_equal(doll_state(scene), MIEN_RAGDOLL_FALLING);
    mien_vec3 arm = mn_sub(doll_bone(scene, "Hand.L"), doll_bone(scene, "UpperArm.L"));
    assert_near(mn_dot(arm, mn_sub(doll_bone(scene, "Head"), doll_bone(scene, "Spine"))) / 0.4, 0.54 * sin(MN_PI / 3),
                0.01);
    assert_vec3(mn_scale(doll_momentum(scene), 1 / doll_of(scene).ragdoll->articulation.mass), 0, -9.81 * 1.5, 0, 0.01);
    mien_scene_destroy(scene);
}

static void it_gets_up_where_it_lies_without_a_pop(void **state) {
    (void)state;
    mien_scene *scene = doll_scene(doll_thin, "'slope': 10", "",
                                   "{'at': 0, 'ragdoll': {'velocity': [4, 0, 0]}}, {'at': 5, 'recover': 1}");
    doll_run(scene, 4.9);
    mien_vec3 hips = doll_bone(scene, "Hips"), hand = doll_bone(scene, "Hand.R");
    assert_true(hips.x > 1);
    doll_run(scene, 0.1);
    assert_int_equal(doll_state(scene), MIEN_RAGDOLL_RECOVERING);
    assert_same_place(doll_bone(scene, "Hand.R"), hand, 1e-4);
    for (int step = 0; step < 60; step++) {
        hand = doll_bone(scene, "Hand.R");
        doll_run(scene, 1.0 / 60);
        assert_same_place(doll_bone(scene, "Hand.R"), hand, step ? 0.08 : 0.005);
        assert_true(doll_lowest(scene) > 0);
    }
    assert_int_equal(doll_state(scene), MIEN_RAGDOLL_ANIMATED);
    double floor = hips.z * tan(MN_PI / 18);
    assert_vec3(doll_actor(scene)->state->place.position, hips.x, floor, hips.z, 1e-3);
    assert_vec3(doll_bone(scene, "Hips"), hips.x, floor + 0.95, hips.z, 1e-3);
    mien_scene_destroy(scene);
}

/* A long animal's hips are well behind its place, and so at another height on a slope. */
static void a_body_whose_root_is_not_over_its_place_gets_up_on_the_ground(void **state) {
    (void)state;
    static const char *const roles[] = {"'yaw': 90, 'at': [0, 1, 0]", "'yaw': -90, 'at': [0, 1, 0]"};
    for (size_t i = 0; i < MN_COUNT(roles); i++) {
        mien_scene *scene = doll_scene("'model': 'figure.gltf', "
                                       "'ragdoll': {'bodies': {'Hand.L': {'shape': 'box', 'size': [0.6, 0.2, 0.6]}}}",
                                       "'slope': 20", roles[i], THROW ", {'at': 3, 'recover': 0.5}");
        doll_run(scene, 4);
        mien_vec3 place = doll_actor(scene)->state->place.position;
        assert_near(place.y, place.z * tan(MN_PI / 9), 1e-3);
        mien_scene_destroy(scene);
    }
}

static void a_fall_or_push_during_recovery_starts_from_what_is_shown(void **state) {
    (void)state;
    const char *const timelines[] = {THROW ", {'at': 3, 'recover': 1}, {'at': 3.5, 'ragdoll': {}}",
                                     THROW ", {'at': 3, 'recover': 1}, {'at': 3.5, 'push': {'impulse': [1, 0, 0]}}"};
    for (int i = 0; i < 2; i++) {
        mien_scene *scene = doll_scene(doll_thin, "", "", timelines[i]);
        doll_run(scene, 3.5);
        mien_vec3 head = doll_bone(scene, "Head");
        doll_run(scene, 1.0 / 60);
        assert_same_place(doll_bone(scene, "Head"), head, 0.07);
        doll_run(scene, 5);
        assert_int_equal(doll_state(scene), i ? MIEN_RAGDOLL_ANIMATED : MIEN_RAGDOLL_ASLEEP);
        mien_scene_destroy(scene);
    }
}

static bool nothing_there(void *user, const mien_vec3 *from, const mien_vec3 *to, float radius, mien_hit *hit) {
    (void)user, (void)from, (void)to, (void)radius, (void)hit;
    return false;
}

static void a_sleeper_wakes_when_pushed_or_when_the_ground_goes(void **state) {
    (void)state;
    mien_scene *scene = doll_scene(doll_thin, "", "", THROW);
    doll_run(scene, 5);
    assert_ok(mien_actor_push(scene->world, doll_actor(scene)->id, mien_name_of("Head"), &(mien_vec3){0, 30, 0}, NULL));
    assert_int_equal(doll_state(scene), MIEN_RAGDOLL_FALLING);
    doll_run(scene, 5);
    assert_int_equal(doll_state(scene), MIEN_RAGDOLL_ASLEEP);
    scene->world->desc.collision.sweep = nothing_there;
    doll_run(scene, 1.0 / 60);
    assert_int_equal(doll_state(scene), MIEN_RAGDOLL_FALLING);
    mien_scene_destroy(scene);
}

static void a_snapshot_replays_exactly(void **state) {
    (void)state;
    mien_scene *scene = doll_scene(doll_thin, "'hills': {}", "'at': [0, 1, 0]", THROW);
    doll_run(scene, 0.6);
    size_t size = mien_world_snapshot_size(scene->world);
    void *bytes = malloc(size);
    assert_ok(mien_world_snapshot(scene->world, bytes, size));
    doll_run(scene, 1);
    uint64_t hash = mien_world_hash(scene->world);
    assert_ok(mien_world_restore(scene->world, bytes, size, NULL));
    assert_true(mien_world_hash(scene->world) != hash);
    doll_run(scene, 1);
    assert_true(mien_world_hash(scene->world) == hash);
    free(bytes);
    mien_scene_destroy(scene);
}

static void a_save_keeps_the_pose_the_motion_and_the_state(void **state) {
    (void)state;
    const double times[] = {0.3, 5.5, 6.4};
    for (size_t i = 0; i < MN_COUNT(times); i++) {
        mien_scene *saved = doll_scene(doll_thin, "", "'at': [0, 1, 0]", THROW ", {'at': 6, 'recover': 1}");
        doll_run(saved, times[i]);
        char *text;
        size_t size;
        assert_ok(mien_world_save(saved->world, &text, &size, NULL));
        mien_scene *loaded = doll_scene(doll_thin, "", "", "");
        assert_ok(mien_world_load_save(loaded->world, text, size, NULL, NULL));
        for (int step = 0; step < 2; step++) {
            assert_int_equal(doll_state(loaded), doll_state(saved));
            assert_same_place(doll_bone(loaded, "Hand.L"), doll_bone(saved, "Hand.L"), 1e-3);
            doll_run(saved, 0.1);
            doll_run(loaded, 0.1);
        }
        mien_world_release_save(saved->world, text);
        mien_scene_destroy(saved);
        mien_scene_destroy(loaded);
    }
}

static void a_fallen_actor_stays_down_in_another_body(void **state) {
    (void)state;
    mien_scene *scene = doll_scene(doll_thin, "", "", THROW);
    doll_run(scene, 5);
    mien_vec3 head = doll_bone(scene, "Head");
    mien_character *fitted = test_character("{'mien': 1, 'body': {'model': 'figure.gltf', 'ragdoll': 'auto'}}");
    assert_ok(mien_actor_swap(scene->world, doll_actor(scene)->id, NULL, fitted, NULL));
    assert_same_place(doll_bone(scene, "Head"), head, 0.1);
    assert_true(doll_actor(scene)->state->limp);
    mien_scene_destroy(scene);
    mien_character_destroy(fitted);
}

typedef struct drawn {
    int lines, capsules, boxes;
    float highest;
} drawn;

static void count_line(void *user, const mien_vec3 *from, const mien_vec3 *to, uint32_t color) {
    (void)to, (void)color;
    drawn *seen = user;
    seen->lines++;
    seen->highest = mn_max(seen->highest, from->y);
}

static void count_capsule(void *user, const mien_vec3 *from, const mien_vec3 *to, float radius, uint32_t color) {
    (void)from, (void)to, (void)radius, (void)color;
    ((drawn *)user)->capsules++;
}

static drawn draw_only(const mien_scene *scene, uint32_t show, bool capsules) {
    drawn seen = {0};
    mien_debug_draw draw;
    mien_debug_draw_init(&draw, sizeof draw);
    assert_int_equal(mien_actor_draw(scene->world, doll_actor(scene)->id, &draw), MIEN_ERROR_ARGUMENT);
    draw.line = count_line;
    draw.capsule = capsules ? count_capsule : NULL;
    draw.user = &seen;
    draw.show = show;
    assert_ok(mien_actor_draw(scene->world, doll_actor(scene)->id, &draw));
    return seen;
}

static void debug_drawing_shows_what_is_asked_for(void **state) {
    (void)state;
    mien_scene *scene = doll_scene(doll_thin, "", "", "{'at': 0.1, 'ragdoll': {}}");
    assert_int_equal(draw_only(scene, MIEN_DRAW_BONES, true).lines, 20);
    drawn shapes = draw_only(scene, MIEN_DRAW_SHAPES, true);
    assert_int_equal(shapes.capsules, 12);
    assert_int_equal(shapes.lines, 12); /* The edges of the hips' box. */
    assert_near(draw_only(scene, MIEN_DRAW_SHAPES, false).highest, 1.7, 0.005);
    assert_true(draw_only(scene, MIEN_DRAW_LIMITS, true).lines >= 4 * (8 * 3 + 4)); /* An arc and three spokes each. */
    assert_int_equal(draw_only(scene, MIEN_DRAW_CONTACTS, true).lines, 0);
    doll_run(scene, 5);
    drawn contacts = draw_only(scene, MIEN_DRAW_CONTACTS, true);
    assert_true(contacts.lines > 0);
    assert_near(contacts.highest, 0, 1e-4);
    mien_scene_destroy(scene);
}

static void wrong_calls_change_nothing(void **state) {
    (void)state;
    mien_scene *scene = doll_scene(doll_thin, "", "", ""), *plain = doll_scene("'model': 'figure.gltf'", "", "", "");
    mien_world *world = scene->world;
    mien_actor actor = doll_actor(scene)->id;
    const mien_vec3 wild = {NAN, 0, 0}, small = {1, 0, 0};
    uint64_t hash = mien_world_hash(world);
    assert_int_equal(mien_actor_fall(world, actor, &wild), MIEN_ERROR_ARGUMENT);
    assert_int_equal(mien_actor_fall(world, MIEN_NO_ACTOR, NULL), MIEN_ERROR_ARGUMENT);
    assert_int_equal(mien_actor_push(world, actor, MIEN_NO_NAME, NULL, NULL), MIEN_ERROR_ARGUMENT);
    assert_int_equal(mien_actor_push(world, actor, MIEN_NO_NAME, &small, &wild), MIEN_ERROR_ARGUMENT);
    assert_int_equal(mien_actor_push(world, actor, mien_name_of("Tail"), &small, NULL), MIEN_ERROR_NOT_FOUND);
    assert_int_equal(mien_actor_set_muscles(world, actor, MIEN_NO_NAME, 1.5f, 0), MIEN_ERROR_ARGUMENT);
    assert_int_equal(mien_actor_recover(world, actor, -1), MIEN_ERROR_ARGUMENT);
    assert_true(mien_world_hash(world) == hash);
    assert_int_equal(mien_actor_fall(plain->world, doll_actor(plain)->id, NULL), MIEN_ERROR_REFUSED);
    mien_scene_destroy(scene);
    mien_scene_destroy(plain);
}

static void the_wildest_blows_leave_it_whole(void **state) {
    (void)state;
    mien_scene *scene = doll_scene(doll_thin, "'hills': {}", "", THROW);
    const mien_vec3 blow = {1e9f, -1e9f, 1e9f}, far = {-1e9f, 1e9f, 1e9f};
    for (int i = 0; i < 20; i++) {
        assert_ok(mien_actor_push(scene->world, doll_actor(scene)->id, mien_name_of(i % 2 ? "Hand.L" : "Hips"), &blow,
                                  i % 3 ? NULL : &far));
        doll_run(scene, 0.05);
        assert_near(mn_distance(doll_bone(scene, "LowerArm.L"), doll_bone(scene, "UpperArm.L")), 0.28, 1e-3);
        assert_true(mn_length(doll_bone(scene, "Hips")) < 301 * 0.05f * (float)(i + 1));
    }
    mien_scene_destroy(scene);
}

static void wrong_content_is_refused_by_name(void **state) {
    (void)state;
    const char *const cases[][2] = {
        {"'bodies': {'Hip': {}}", "did you mean \"Hips\""},
        {"'bodies': {}", "1 to 64 bodies"},
        {"'bodies': {'Hips': {}, 'hh_root/Hips': {}}", "already has a body"},
        {"'bodies': {'Hips': {'parent': 'Head'}, 'Head': {}}", "cycle"},
        {"'bodies': {'Hips': {}, 'Head': {'parent': 'Spine'}}", "\"Spine\" has no body"},
        {"'bodies': {'Hips': {}, 'Head': {'joint': {'angular': {'x': [10, -10]}}}}", "low end"},
        {"'constraints': {'tie': {'between': ['Head', 'Crown']}}", "one body carries both"},
        {"'constraints': {'tie': {'between': ['Head', 'IK_Hand.L']}}", "no body carries"},
        {"'constraints': {'tie': {'between': ['Head', 'Hips'], 'distance': {}, 'linear': {}}}", "has no \"angular\""},
        {"'ignore': ['Hips']", "no bones"}};
    for (size_t i = 0; i < MN_COUNT(cases); i++) {
        char text[512];
        snprintf(text, sizeof text, "{'mien': 1, 'body': {'model': 'figure.gltf', 'ragdoll': {%s}}}", cases[i][0]);
        assert_contains(test_refusal(text), cases[i][1]);
    }
    assert_contains(test_refusal("{'mien': 1, 'body': {'ragdoll': 'auto'}}"), "needs a \"model\"");
    assert_contains(test_refusal("{'mien': 1, 'scene': {'actors': {'a': {'character': 'figure.gltf'}}, 'timeline': "
                                 "[{'at': 0, 'recover': 1}]}}"),
                    "no \"ragdoll\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fall_keeps_the_animations_velocity),
        cmocka_unit_test(a_fall_is_the_same_at_any_rate_place_and_teleport),
        cmocka_unit_test(a_huge_step_runs_one_second),
        cmocka_unit_test(a_scaled_actor_falls_in_metres),
        cmocka_unit_test(a_flinch_gives_way_and_comes_back),
        cmocka_unit_test(muscles_work_by_subtree),
        cmocka_unit_test(a_fallen_bodys_muscles_turn_its_joints_and_keep_its_momentum),
        cmocka_unit_test(it_gets_up_where_it_lies_without_a_pop),
        cmocka_unit_test(a_body_whose_root_is_not_over_its_place_gets_up_on_the_ground),
        cmocka_unit_test(a_fall_or_push_during_recovery_starts_from_what_is_shown),
        cmocka_unit_test(a_sleeper_wakes_when_pushed_or_when_the_ground_goes),
        cmocka_unit_test(a_snapshot_replays_exactly),
        cmocka_unit_test(a_save_keeps_the_pose_the_motion_and_the_state),
        cmocka_unit_test(a_fallen_actor_stays_down_in_another_body),
        cmocka_unit_test(debug_drawing_shows_what_is_asked_for),
        cmocka_unit_test(wrong_calls_change_nothing),
        cmocka_unit_test(the_wildest_blows_leave_it_whole),
        cmocka_unit_test(wrong_content_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, write_models, NULL);
}
