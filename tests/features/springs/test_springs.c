/* Spring chains. */
#include <stdio.h>

#include "core/scene.h"
#include "core/world.h"
#include "legged.h"

#define HAIR "'springs': {'s': {'bones': ['a', 'b', 'c', 'd'], 'frequency': 0.5, 'half_life': 0.5, 'gravity': 1}}"
#define HANGING "'springs': {'s': {'bones': ['a', 'b'], 'frequency': 0, 'gravity': 1"

/* A head at (0, 2, 0) with a strand a, b, c, d of bones 0.2 long, that rests 45° out toward +X; and a twig on b. */
static void make_strand(void) {
    const float side = 0.2f * 0.70710678f;
    test_gltf *gltf = gltf_begin();
    gltf_node(gltf, "head", "Armature", 0, 2, 0);
    gltf_node(gltf, "a", "head", 0, 0, 0);
    gltf_node(gltf, "b", "a", side, -side, 0);
    gltf_node(gltf, "c", "b", side, -side, 0);
    gltf_node(gltf, "d", "c", side, -side, 0);
    gltf_node(gltf, "twig", "b", 0, 0, 0.1f);
    gltf_node(gltf, "leaf", "twig", 0, 0, 0.1f);
    gltf_finish(gltf, "strand.gltf");
}

static mien_scene *strand(const char *body, const char *actor, const char *scene) {
    char text[1024];
    snprintf(text, sizeof text, "'model': 'strand.gltf', %s", body);
    return legged_scene(text, actor, scene);
}

static mien_vec3 bone(const mien_scene *scene, const char *name) {
    return legged_bone(scene->world, mien_scene_actor(scene, 0), name);
}

static double degrees_from_hanging(const mien_scene *scene, const char *from, const char *to) {
    return legged_degrees_between(mn_sub(bone(scene, to), bone(scene, from)), mn_vec3(0, -1, 0));
}

static mien_vec3 tip_after_half_a_second(int rate, double sway) {
    mien_scene *scene = strand(HAIR, "", "");
    for (test_clock clock = {.rate = rate, .total = 0.5}; test_tick(&clock);) {
        double wave = sway * sin(2 * MN_PI * clock.elapsed);
        mien_place place = {{0, 0, (float)(0.1 * wave)}, (float)(0.5 * wave)};
        assert_ok(mien_actor_set_place(scene->world, mien_scene_actor(scene, 0), &place));
        assert_ok(mien_scene_step(scene, clock.seconds));
    }
    mien_vec3 tip = bone(scene, "d");
    legged_assert_composed(scene->world, mien_scene_actor(scene, 0));
    mien_scene_destroy(scene);
    return tip;
}

static void a_chain_swings_alike_at_any_rate(void **state) {
    (void)state;
    mien_vec3 still = tip_after_half_a_second(0, 0), swayed = tip_after_half_a_second(0, 1);
    assert_true(still.x < 0.2f);
    assert_true(mn_distance(still, swayed) > 0.02f);
    for (int rate = 1; rate < TEST_RATES; rate++) {
        assert_near(mn_distance(tip_after_half_a_second(rate, 0), still), 0, 1e-3);
        assert_near(mn_distance(tip_after_half_a_second(rate, 1), swayed), 0, 5e-3);
    }
}

/* A quarter of a pendulum's period from 45° is 1.04 times that of a small swing; and it shows a tick late. */
static void a_loose_bone_swings_as_a_pendulum(void **state) {
    (void)state;
    mien_scene *scene = strand(HANGING ", 'half_life': 1000}}", "", "");
    while (bone(scene, "b").x > 0 && mien_world_time(scene->world) < 1) assert_ok(mien_scene_step(scene, 0.001));
    assert_near(mien_world_time(scene->world), 1.04 * MN_PI / 2 * sqrt(0.2 / 9.81) + 1.0 / 120, 1.0 / 120);
    mien_scene_destroy(scene);
}

static void a_critically_damped_bone_does_not_overshoot(void **state) {
    (void)state;
    static const char *const bodies[] = {"'springs': {'s': {'bones': ['a', 'b'], 'half_life': 1000, 'damping': 0}}",
                                         "'springs': {'s': {'bones': ['a', 'b'], 'half_life': 1000, 'damping': 1}}"};
    for (int damped = 0; damped < 2; damped++) {
        mien_scene *scene = strand(bodies[damped], "", "");
        double furthest = 0;
        /* A quick turn, then still: the bone trails toward +Z, and comes back. */
        for (test_clock clock = {.rate = 1, .total = 2}; test_tick(&clock);) {
            mien_place place = {{0, 0, 0}, (float)(2.5 * fmin(clock.elapsed - 0.1, 0))};
            assert_ok(mien_actor_set_place(scene->world, mien_scene_actor(scene, 0), &place));
            if (clock.steps == 1) assert_ok(mien_actor_reset_springs(scene->world, mien_scene_actor(scene, 0)));
            assert_ok(mien_scene_step(scene, clock.seconds));
            furthest = fmax(furthest, -(double)bone(scene, "b").z);
        }
        assert_true(damped ? furthest < 1e-4 : furthest > 0.01);
        mien_scene_destroy(scene);
    }
}

static void a_teleport_is_not_felt(void **state) {
    (void)state;
    mien_scene *twin = strand(HAIR, "", "");
    mien_scene *moved = strand(HAIR, "", "'timeline': [{'at': 0.2, 'teleport': {'at': [100, 0, 0], 'yaw': 90}}]");
    legged_run(twin, 0.5);
    legged_run(moved, 0.5);
    mien_vec3 want = bone(twin, "d");
    assert_vec3(bone(moved, "d"), 100 + want.z, want.y, -want.x, 1e-3);
    mien_scene_destroy(twin);
    mien_scene_destroy(moved);
}

/* Had it run every tick, the chain would have come to rest. */
static void a_minute_in_one_step_is_little_work_and_keeps_lengths(void **state) {
    (void)state;
    mien_scene *twin = strand(HAIR, "", ""), *stalled = strand(HAIR, "", "");
    assert_ok(mien_actor_set_place(stalled->world, mien_scene_actor(stalled, 0), &(mien_place){{0, 0, 90}, 0}));
    assert_ok(mien_scene_step(stalled, 60));
    assert_ok(mien_scene_step(twin, 32.0 / 120));
    mien_vec3 want = bone(twin, "d");
    assert_vec3(bone(stalled, "d"), want.x, want.y, 90, 1e-3);
    assert_near(mn_distance(bone(stalled, "c"), bone(stalled, "d")), 0.2, 1e-4);
    mien_scene_destroy(twin);
    mien_scene_destroy(stalled);
}

/* The ball is 0.2 below the root and the bone 0.2 long, so 0.08 + 0.02 apart they make an angle of 2 asin(0.25). */
static void a_bone_rests_on_a_collider_at_the_same_angle_at_any_scale(void **state) {
    (void)state;
    static const char *const actors[] = {"'scale': 0.2", "'scale': 1", "'scale': 8"};
    static const char *const bodies[] = {
        HANGING ", 'radius': 0.02}}, 'colliders': {'ball': {'bone': 'head', 'at': [0, -0.2, 0], 'radius': 0.08}}",
        HANGING ", 'radius': 0.02, 'colliders': ['bar']}}, 'colliders': {'huge': {'bone': 'head', 'at': [0, -1, 0], "
                "'radius': 1},"
                "'bar': {'bone': 'head', 'at': [0, -0.2, -1], 'to': [0, -0.2, 1], 'radius': 0.08}}"};
    for (size_t i = 0; i < MN_COUNT(actors) * MN_COUNT(bodies); i++) {
        mien_scene *scene = strand(bodies[i / 3], actors[i % 3], "");
        legged_run(scene, 3);
        assert_near(degrees_from_hanging(scene, "a", "b"), 2 * asin(0.25) * 180 / MN_PI, 0.1);
        mien_scene_destroy(scene);
    }
}

static void a_stiff_chain_sags_alike_at_any_scale(void **state) {
    (void)state;
    static const char *const actors[] = {"'scale': 0.2", "'scale': 1", "'scale': 8"};
    double stiffness = MN_PI * MN_PI * 0.2 * sqrt(0.5);
    for (size_t i = 0; i < MN_COUNT(actors); i++) {
        mien_scene *scene = strand(HAIR, actors[i], "");
        legged_run(scene, 15);
        assert_near(degrees_from_hanging(scene, "a", "b"), atan2(stiffness, stiffness + 9.81) * 180 / MN_PI, 0.1);
        mien_scene_destroy(scene);
    }
}

/* Air that takes half of a speed in 0.1 s pulls at ln 2 / 0.1 times that speed. */
static void wind_blows_a_bone_aside_and_a_reset_puts_it_back(void **state) {
    (void)state;
    mien_scene *scene =
        strand(HANGING "}}", "'yaw': 70", "'timeline': [{'wind': [0, 0, 1]}, {'at': 6, 'reset_springs': true}]");
    legged_run(scene, 5.5);
    double angle = atan(log(2) / 0.1 / 9.81);
    assert_vec3(bone(scene, "b"), 0, 2 - 0.2 * cos(angle), 0.2 * sin(angle), 4e-3);
    legged_run(scene, 0.501);
    assert_near(degrees_from_hanging(scene, "a", "b"), 45, 0.5);
    mien_scene_destroy(scene);
}

static void a_chain_does_not_feel_its_center_move(void **state) {
    (void)state;
    static const char *const bodies[] = {"'springs': {'s': {'roots': ['a']}}",
                                         "'springs': {'s': {'roots': ['a'], 'center': 'head'}}"};
    for (int centered = 0; centered < 2; centered++) {
        mien_scene *scene = strand(bodies[centered], "", "");
        for (test_clock clock = {.rate = 1, .total = 0.2}; test_tick(&clock);) {
            mien_place place = {{2 * (float)clock.elapsed, 0, 0}, 0};
            assert_ok(mien_actor_set_place(scene->world, mien_scene_actor(scene, 0), &place));
            assert_ok(mien_scene_step(scene, clock.seconds));
        }
        double off = fabs(degrees_from_hanging(scene, "a", "b") - 45);
        assert_true(centered ? off < 0.01 : off > 10);
        mien_scene_destroy(scene);
    }
}

static void every_branch_of_a_tree_swings(void **state) {
    (void)state;
    mien_scene *scene = strand("'springs': {'s': {'roots': ['a'], 'frequency': 0, 'gravity': 1}}", "", "");
    legged_run(scene, 6);
    assert_vec3(bone(scene, "d"), 0, 1.4, 0, 1e-3);
    assert_near(degrees_from_hanging(scene, "twig", "leaf"), 0, 0.1);
    assert_vec3(legged_axis(scene->world, mien_scene_actor(scene, 0), "leaf", 0, 0, 1), 0, -1, 0, 1e-3);
    legged_assert_composed(scene->world, mien_scene_actor(scene, 0));
    mien_scene_destroy(scene);
}

/* VRM's step adds stiffness along the bone at rest and gravityPower along gravityDir, so it settles along their sum. */
static void vrm_spring_bones_settle_where_the_specification_puts_them(void **state) {
    (void)state;
    static const char *const extensions[] = {
        "'VRMC_vrm': {'specVersion': '1.0'}, 'VRMC_springBone': {'springs': [{'joints': [{'node': 1, 'stiffness': 1, "
        "'gravityPower': 0.75, 'gravityDir': [0, -1, 0], 'dragForce': 0.4}, {'node': 2}]}]}",
        "'VRM': {'secondaryAnimation': {'boneGroups': [{'stiffiness': 1, 'gravityPower': 0.75, 'center': -1, "
        "'gravityDir': {'x': 0, 'y': -1, 'z': 0}, 'dragForce': 0.4, 'bones': [1]}]}}"};
    for (int old = 0; old < 2; old++) {
        char text[1024];
        snprintf(
            text, sizeof text,
            "{'asset': {'version': '2.0'}, 'nodes': [{'name': 'head', 'children': [1]}, {'name': 'a', 'children': [2]},"
            "{'name': 'b', 'translation': [0.1, 0, 0]}], 'extensions': {%s}}",
            extensions[old]);
        test_file("avatar.gltf", text);
        mien_scene *scene = legged_scene("'model': 'avatar.gltf'", "", "");
        mien_scene *off = legged_scene("'model': 'avatar.gltf', 'model_springs': false", "", "");
        legged_run(scene, 2);
        legged_run(off, 2);
        assert_vec3(bone(scene, "b"), old ? -0.08 : 0.08, -0.06, 0, 1e-4);
        assert_near(bone(off, "b").y, 0, 1e-6);
        mien_scene_destroy(scene);
        mien_scene_destroy(off);
    }
}

static void a_real_avatars_hair_swings_when_it_is_shaken_and_then_settles(void **state) {
    (void)state;
    char body[1024];
    snprintf(body, sizeof body, "'model': '%s'", test_corpus("vrm/Godette_vrm_v4.vrm"));
    mien_scene *scene = legged_scene(body, "", "");
    mien_actor actor = mien_scene_actor(scene, 0);
    mien_vec3 rest = legged_axis(scene->world, actor, "HairBall_Center", 0, 1, 0);
    double most = 0, last = 0;
    for (test_clock clock = {.rate = 1, .total = 3}; test_tick(&clock);) {
        float x = clock.elapsed < 1 ? (float)(0.1 * sin(4 * MN_PI * clock.elapsed)) : 0;
        assert_ok(mien_actor_set_place(scene->world, actor, &(mien_place){{x, 0, 0}, 0}));
        assert_ok(mien_scene_step(scene, clock.seconds));
        last = legged_degrees_between(legged_axis(scene->world, actor, "HairBall_Center", 0, 1, 0), rest);
        most = fmax(most, last);
    }
    /* Shaken at 15.8 m/s² against a stiffness of 4 x 60, it leans by atan(15.8 / 240) at the least. */
    assert_true(most > 3.7 && most < 30);
    assert_near(last, 0, 0.01);
    mien_scene_destroy(scene);
}

static void a_bone_in_two_chains_is_refused(void **state) {
    (void)state;
    assert_contains(
        test_refusal("{'mien': 1, 'body': {'model': 'strand.gltf', 'springs': {'s': {'roots': ['a', 'c']}}}}"),
        "\"c\" is in two spring chains");
}

/* The head is 0.3 above the floor, and the strand is 0.6 long. */
static void a_chain_that_meets_the_ground_lies_on_it(void **state) {
    (void)state;
    for (int meets = 0; meets < 2; meets++) {
        mien_scene *scene = strand(meets ? HAIR ", 'springs_meet_ground': true" : HAIR, "", "");
        assert_ok(mien_actor_teleport(scene->world, mien_scene_actor(scene, 0), &(mien_place){{0, -1.7f, 0}, 1}));
        for (int frame = 0; frame < 180; frame++) assert_ok(mien_scene_step(scene, 1.0 / 60));
        assert_true(meets ? fabsf(bone(scene, "d").y) < 0.002f : bone(scene, "d").y < -0.2f);
        mien_scene_destroy(scene);
    }
}

/* So many colliders are looked for through a tree, and few are not. */
static void colliders_that_are_out_of_reach_change_nothing(void **state) {
    (void)state;
    mien_vec3 tips[2];
    for (int many = 0; many < 2; many++) {
        char text[4000];
        int at = snprintf(text, sizeof text, "{'mien': 1, 'body': {'model': 'strand.gltf', " HAIR ", 'colliders': {");
        for (int i = 0; many && i < 40; i++)
            at += snprintf(text + at, sizeof text - (size_t)at,
                           "'far%d': {'bone': 'head', 'at': [%d, 0, 2], 'radius': 0.1},", i, i - 20);
        snprintf(text + at, sizeof text - (size_t)at,
                 "'near': {'bone': 'head', 'at': [0, -0.5, 0], 'radius': 0.25}}}}");
        test_stage stage = test_stage_open(text);
        for (int frame = 0; frame < 90; frame++) assert_ok(mien_world_step(stage.world, 1.0 / 60));
        tips[many] = legged_bone(stage.world, stage.actor, "d");
        test_stage_close(&stage);
    }
    assert_near(mn_distance(tips[0], mn_vec3(0, 1.5f, 0)), 0.25, 0.01);
    assert_vec3(tips[1], tips[0].x, tips[0].y, tips[0].z, 0);
}

/* A binding takes b from the tail of a's bone to 0.1 further along it. So b hangs 0.3 below the head, and c 0.2 from b
 * on the ball, as in the test of scales. */
static void a_bone_that_is_moved_off_its_parents_tail_swings_from_where_it_is(void **state) {
    (void)state;
    mien_scene *scene =
        strand("'springs': {'s': {'bones': ['a', 'b', 'c'], 'frequency': 0, 'gravity': 1}},"
               "'bindings': {'s': [{'bone': 'b', 'translation': [0.0707107, -0.0707107, 0], 'range': [1, 0]}]},"
               "'colliders': {'ball': {'bone': 'head', 'at': [0, -0.55, 0], 'radius': 0.1}}",
               "", "");
    legged_run(scene, 3);
    assert_near(mn_distance(bone(scene, "b"), mn_vec3(0, 2, 0)), 0.3, 1e-4);
    assert_near(mn_distance(bone(scene, "c"), mn_vec3(0, 1.45f, 0)), 0.1, 1e-3);
    mien_scene_destroy(scene);
}

/* Over steps of no tick, one, two and too many; with a chain that hangs from another. */
static void every_kernel_swings_to_the_same_bits(void **state) {
    (void)state;
    static const double steps[] = {0.003, 1.0 / 120, 1.0 / 60, 0, 0.025, 0.004, 0.5};
    uint64_t first = 0;
    for (uint32_t kernel = 0; mn_pose_kernel_name(kernel); kernel++) {
        mien_scene *scene =
            strand("'springs': {'s': {'roots': ['a'], 'frequency': 0.5, 'gravity': 1}}, 'colliders': {"
                   "'ball': {'bone': 'head', 'at': [0, -0.5, 0], 'radius': 0.2},"
                   "'bar': {'bone': 'head', 'at': [-1, -0.3, 0.2], 'to': [1, -0.3, 0.2], 'radius': 0.1}}",
                   "", "");
        mien_actor actor = mien_scene_actor(scene, 0);
        assert_true(mn_pose_use_kernel(mn_actor_get(scene->world, actor)->pose.skeleton, mn_pose_kernel_name(kernel)));
        uint64_t hash = 0;
        for (size_t i = 0; i < 5 * MN_COUNT(steps); i++) {
            assert_ok(
                mien_actor_set_place(scene->world, actor, &(mien_place){{0.01f * (float)i, 0, 0}, 0.05f * (float)i}));
            assert_ok(mien_scene_step(scene, steps[i % MN_COUNT(steps)]));
            hash = 31 * hash + mien_world_hash(scene->world);
        }
        if (kernel == 0) first = hash;
        assert_true(hash == first);
        mien_scene_destroy(scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chain_swings_alike_at_any_rate),
        cmocka_unit_test(a_loose_bone_swings_as_a_pendulum),
        cmocka_unit_test(a_critically_damped_bone_does_not_overshoot),
        cmocka_unit_test(a_teleport_is_not_felt),
        cmocka_unit_test(a_minute_in_one_step_is_little_work_and_keeps_lengths),
        cmocka_unit_test(a_bone_rests_on_a_collider_at_the_same_angle_at_any_scale),
        cmocka_unit_test(a_stiff_chain_sags_alike_at_any_scale),
        cmocka_unit_test(wind_blows_a_bone_aside_and_a_reset_puts_it_back),
        cmocka_unit_test(a_chain_does_not_feel_its_center_move),
        cmocka_unit_test(every_branch_of_a_tree_swings),
        cmocka_unit_test(vrm_spring_bones_settle_where_the_specification_puts_them),
        cmocka_unit_test(a_real_avatars_hair_swings_when_it_is_shaken_and_then_settles),
        cmocka_unit_test(a_chain_that_meets_the_ground_lies_on_it),
        cmocka_unit_test(colliders_that_are_out_of_reach_change_nothing),
        cmocka_unit_test(a_bone_that_is_moved_off_its_parents_tail_swings_from_where_it_is),
        cmocka_unit_test(every_kernel_swings_to_the_same_bits),
        cmocka_unit_test(a_bone_in_two_chains_is_refused),
    };
    make_strand();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
