/* The rigid-body solver, against mechanics: falling, swinging, sliding, springs, loops and rest. */
#include <stdio.h>

#include "solver/solid.h"
#include "support/doll.h"

#define FALL "{'at': 0, 'ragdoll': {}}"
#define G 9.81

/* A heavy base stands on the floor. `a` and `c` are 2 m up and 1 m apart; `b` hangs 1 m below `a`, and `d` below `c`.
 */
static mien_scene *bench(const char *bodies, const char *constraints, const char *timeline) {
    char text[2048];
    snprintf(text, sizeof text,
             "'model': 'bench.gltf', 'ragdoll': {'self_collision': false, 'constraints': {%s}, 'bodies': {"
             "'base': {'shape': 'box', 'size': [3, 0.2, 3], 'mass': 900}, %s}}",
             constraints, bodies);
    return doll_scene(text, "", "", timeline);
}

static int write_models(void **state) {
    (void)state;
    doll_write_figure(1);
    test_gltf *gltf = gltf_begin();
    gltf_node(gltf, "base", "Armature", 0, 0.1f, 0);
    gltf_node(gltf, "a", "base", 0, 1.9f, 0);
    gltf_node(gltf, "b", "a", 0, -1, 0);
    gltf_node(gltf, "c", "base", 1, 1.9f, 0);
    gltf_node(gltf, "d", "c", 0, -1, 0);
    gltf_finish(gltf, "bench.gltf");
    return 0;
}

static void inertia_is_that_of_the_solid(void **state) {
    (void)state;
    mn_body_plan body;
    mn_body_plan_box(&body, (mn_rigid){{0, 0, 0}, {0, 0, 0, 1}}, mn_vec3(0.5f, 1, 1.5f));
    assert_vec3(mn_solid_inertia(body.shape), 13.0 / 12, 10.0 / 12, 5.0 / 12, 1e-6);
    assert_vec3(mn_solid_inertia((mn_solid){{0, 0, 0}, 2}), 1.6, 1.6, 1.6, 1e-6);
    /* A capsule, summed as thin discs. */
    double volume = 0, along = 0, across = 0;
    for (int i = 0; i < 8000; i++) {
        double x = (i + 0.5) / 10000, squared = 0.09 - (x > 0.5 ? (x - 0.5) * (x - 0.5) : 0);
        volume += squared;
        along += squared * squared / 2;
        across += squared * (squared / 4 + x * x);
    }
    mn_solid capsule = {{0.5f, 0, 0}, 0.3f};
    assert_vec3(mn_solid_inertia(capsule), along / volume, across / volume, across / volume, 1e-5);
    assert_near(mn_solid_volume(capsule), volume * 2 * MN_PI / 10000, 1e-5);
}

static void a_body_falls_as_gravity_says(void **state) {
    (void)state;
    mien_scene *scene = doll_scene(doll_thin, "'floor': false", "", "{'at': 0, 'ragdoll': {'velocity': [2, 0, 0]}}");
    doll_run(scene, 1);
    assert_vec3(doll_bone(scene, "Hips"), 2, 0.95 - G / 2, 0, 0.025);
    mien_scene_destroy(scene);
}

/* A spring too weak to matter takes the place of the joint's drag. */
static void a_rod_swings_with_the_period_of_its_inertia(void **state) {
    (void)state;
    mien_scene *scene = bench(
        "'a': {'radius': 0.01, 'mass': 1, 'joint': {'hinge': [0, 0, 1], 'angular': {'z': 90, 'frequency': 0.001}}}", "",
        FALL ", {'at': 0, 'push': {'bone': 'a', 'impulse': [0.2, 0, 0]}}");
    double quarter = 2 * MN_PI * sqrt(2 / (3 * G)) / 4, swing = 0.2 * 0.5 * 3 / sqrt(1.5 * G);
    doll_run(scene, quarter);
    assert_near(doll_bone(scene, "b").x, swing, 0.03 * swing);
    doll_run(scene, 3 * quarter);
    assert_near(doll_bone(scene, "b").x, 0, 0.05 * swing);
    mien_scene_destroy(scene);
}

/* Just fast enough to go over the top, where a joint's angles are at their worst, with a blow across it too. */
static void a_free_joint_turns_full_circles(void **state) {
    (void)state;
    const char *const joints[] = {"'z': 180", "'x': 180, 'y': 180, 'z': 180"};
    for (size_t i = 0; i < MN_COUNT(joints); i++) {
        char body[256];
        snprintf(body, sizeof body,
                 "'a': {'radius': 0.03, 'mass': 1, 'joint': {'hinge': [0, 0, 1], 'angular': {%s, 'frequency': 0.001}}}",
                 joints[i]);
        mien_scene *scene = bench(body, "", FALL ", {'at': 0, 'push': {'bone': 'a', 'impulse': [5.8, 0, 1]}}");
        double energy = doll_energy(scene);
        float highest = 0;
        for (int step = 0; step < 180; step++) {
            doll_run(scene, 1.0 / 60);
            highest = mn_max(doll_bone(scene, "b").y, highest);
            assert_true(doll_energy(scene) < energy);
            if (i == 0) assert_near(doll_bone(scene, "b").z, 0, 0.01);
        }
        assert_true(highest > 2.9f);
        mien_scene_destroy(scene);
    }
}

static void springs_sag_by_gravity_over_their_rate_squared(void **state) {
    (void)state;
    double rate = 2 * MN_PI * 2;
    mien_scene *scene =
        bench("'a': {'shape': 'sphere', 'mass': 1, 'joint': {'axis': [0, 1, 0], 'linear': {'x': 1, 'frequency': 2}}},"
              "'c': {'shape': 'sphere', 'mass': 1, 'at': [0, 0, 0.5], 'radius': 0.01,"
              "      'joint': {'angular': {'z': 90, 'frequency': 2}}}",
              "", FALL);
    doll_run(scene, 3);
    assert_vec3(doll_bone(scene, "a"), 0, 2 - G / (rate * rate), 0, 2e-3);
    /* An arm of 0.5 m turns by g / (0.5 rate²), and swings `d` back by as much. */
    assert_near(doll_bone(scene, "d").z, -G / (0.5 * rate * rate), 3e-3);
    mien_scene_destroy(scene);
}

static void linear_limits_stop_a_slide(void **state) {
    (void)state;
    mien_scene *scene = bench(
        "'a': {'shape': 'sphere', 'mass': 5, 'joint': {'axis': [1, -1, 0], 'linear': {'x': [-1, 0.3]}}}", "", FALL);
    doll_run(scene, 2);
    assert_vec3(doll_bone(scene, "a"), 0.3 * sqrt(0.5), 2 - 0.3 * sqrt(0.5), 0, 2e-3);
    mien_scene_destroy(scene);
}

#define ROD "{'radius': 0.02, 'mass': 2, 'joint': {'hinge': [0, 0, 1], 'angular': {'z': 80}}}"
#define KICK FALL ", {'at': 0, 'push': {'bone': 'a', 'impulse': [-8, 0, 0]}}"

/* Two hanging rods and a bar between their ends are a parallelogram. */
static void a_closed_loop_stays_closed(void **state) {
    (void)state;
    const char *const loops[][2] = {
        {"'a': " ROD ", 'c': " ROD, "'bar': {'between': ['b', 'd'], 'distance': {}}"},
        {"'a': " ROD ", 'c': " ROD
         ", 'b': {'to': 'd', 'radius': 0.02, 'joint': {'hinge': [0, 0, 1], 'angular': {'z': 80}}}",
         "'pin': {'between': ['b', 'd'], 'hinge': [0, 0, 1], 'angular': {'z': 80}}"}};
    for (size_t i = 0; i < MN_COUNT(loops); i++) {
        mien_scene *scene = bench(loops[i][0], loops[i][1], KICK);
        float furthest = 0;
        for (int step = 0; step < 120; step++) {
            doll_run(scene, 1.0 / 60);
            assert_vec3(mn_sub(doll_bone(scene, "d"), doll_bone(scene, "b")), 1, 0, 0, 3e-3);
            furthest = mn_max(1 - doll_bone(scene, "d").x, furthest);
        }
        assert_true(furthest > 0.2f);
        mien_scene_destroy(scene);
    }
}

static void a_distance_spring_draws_in_to_its_limit(void **state) {
    (void)state;
    mien_scene *scene =
        bench("'a': " ROD ", 'c': " ROD,
              "'web': {'between': ['b', 'd'], 'distance': {'rest': 0, 'frequency': 3, 'range': [0.4, 2]}}", FALL);
    doll_run(scene, 3);
    assert_near(mn_distance(doll_bone(scene, "b"), doll_bone(scene, "d")), 0.4, 2e-3);
    mien_scene_destroy(scene);
}

static void limbs_collide_with_each_other(void **state) {
    (void)state;
    const char *const shapes[] = {"'radius': 0.1", "'shape': 'box', 'at': [0, -0.5, 0], 'size': [0.2, 1.1, 0.2]"};
    for (int i = 0; i < 4; i++) {
        char text[1024];
        const char *limb = "'mass': 2, 'joint': {'hinge': [0, 0, 1], 'angular': {'z': 80}}";
        snprintf(text, sizeof text,
                 "'model': 'bench.gltf', 'ragdoll': {'self_collision': %s, 'bodies': {'base': {'shape': 'box', 'size': "
                 "[3, 0.2, 3]},"
                 "'a': {'radius': 0.1, %s}, 'c': {%s, %s}},"
                 "'constraints': {'web': {'between': ['b', 'd'], 'distance': {'rest': 0, 'frequency': 2}}}}",
                 i & 1 ? "true" : "false", limb, shapes[i / 2], limb);
        mien_scene *scene = doll_scene(text, "", "", FALL);
        doll_run(scene, 3);
        float apart = mn_distance(doll_bone(scene, "b"), doll_bone(scene, "d"));
        assert_true(i & 1 ? apart > 0.19f : apart < 0.1f);
        mien_scene_destroy(scene);
    }
}

/* The box starts flat on the slope, and slides by g (sin - friction cos), or not at all. */
static void friction_follows_coulombs_law(void **state) {
    (void)state;
    for (int slippery = 0; slippery < 2; slippery++) {
        char text[256];
        snprintf(text, sizeof text,
                 "'model': 'bench.gltf', 'ragdoll': {%s 'bodies': {'base': {'shape': 'box', 'size': [1, 0.1732, 1], "
                 "'rotation': [-30, 0, 0]}}}",
                 slippery ? "'friction': 0.3," : "");
        mien_scene *scene = doll_scene(text, "'slope': 30", "", FALL);
        doll_run(scene, 1);
        double slid = slippery ? G * (0.5 - 0.3 * sqrt(0.75)) / 2 : 0;
        assert_near(mn_distance(doll_bone(scene, "base"), mn_vec3(0, 0.1f, 0)), slid, 0.005 + 0.04 * slid);
        assert_int_equal(doll_state(scene), slippery ? MIEN_RAGDOLL_FALLING : MIEN_RAGDOLL_ASLEEP);
        mien_scene_destroy(scene);
    }
}

static mien_scene *drop(const char *ground, int throw, double down) {
    char role[64], timeline[128];
    snprintf(role, sizeof role, "'at': [0, 1, 0], 'yaw': %d", throw *47);
    snprintf(timeline, sizeof timeline, "{'at': 0, 'ragdoll': {'velocity': [%d, %d, 0]}}", throw % 3, -(int)down);
    return doll_scene(doll_thin, ground, role, timeline);
}

/* The allowance is what a float's rounding of the height is worth: 0.02 mm. */
static void a_dropped_ragdoll_never_gains_energy_and_sleeps_within_its_limits(void **state) {
    (void)state;
    for (int throw = 0; throw < 9; throw ++) {
        mien_scene *scene = drop("", throw, 0);
        double energy = doll_energy(scene), weight = doll_of(scene).ragdoll->articulation.mass * G;
        for (int step = 0; step < 300; step++) {
            doll_run(scene, 1.0 / 60);
            assert_near(fmax(doll_energy(scene) - energy, 0) / weight, 0, 2e-5);
            energy = doll_energy(scene);
        }
        assert_int_equal(doll_state(scene), MIEN_RAGDOLL_ASLEEP);
        assert_near(doll_degrees_past_limits(scene), 0, 2);
        assert_true(doll_bone(scene, "Head").y < 0.8f);
        mien_vec3 hand = doll_bone(scene, "Hand.L");
        doll_run(scene, 1);
        assert_vec3(doll_bone(scene, "Hand.L"), hand.x, hand.y, hand.z, 0);
        mien_scene_destroy(scene);
    }
}

static void thin_limbs_at_fifty_metres_a_second_neither_go_through_nor_bounce(void **state) {
    (void)state;
    const char *const grounds[] = {"'floor': false, 'boxes': [{'at': [0, -0.005, 0], 'size': [200, 0.01, 200]}]",
                                   "'slope': 30"};
    for (int i = 0; i < 12; i++) {
        mien_scene *scene = drop(grounds[i % 2], i / 2, 50);
        mien_vec3 normal = i % 2 ? mn_vec3(0, 0.866f, -0.5f) : mn_vec3(0, 1, 0);
        for (int step = 0; step < 45; step++) {
            assert_ok(mien_scene_step(scene, 1.0 / 30));
            assert_true(doll_lowest(scene) > 0);
            assert_true(mn_dot(doll_momentum(scene), normal) / doll_of(scene).ragdoll->articulation.mass < 50.0f / 5);
        }
        mien_scene_destroy(scene);
    }
}

static void a_body_that_slides_into_a_thin_wall_stays_on_its_side(void **state) {
    (void)state;
    for (int speed = 5; speed <= 50; speed += 15) {
        mien_scene *scene = drop("'boxes': [{'at': [2, 0, 0], 'size': [0.01, 60, 60]}]", 0, 0);
        doll_run(scene, 3);
        assert_ok(mien_actor_fall(scene->world, doll_actor(scene)->id, &(mien_vec3){(float)speed, 0, 0}));
        const mn_names *names = &doll_of(scene).ragdoll->names;
        for (int step = 0; step < 360; step++) {
            doll_run(scene, 1.0 / 60);
            for (uint32_t i = 0; i < names->count; i++) assert_true(doll_bone(scene, names->texts[i]).x < 2);
            assert_true(doll_lowest(scene) > 0);
        }
        assert_int_equal(doll_state(scene), MIEN_RAGDOLL_ASLEEP);
        mien_scene_destroy(scene);
    }
}

static void the_default_friction_holds_a_limp_body_on_thirty_degrees(void **state) {
    (void)state;
    for (int throw = 0; throw < 6; throw ++) {
        mien_scene *scene = drop("'slope': 30", throw, 0);
        doll_run(scene, 8);
        assert_int_equal(doll_state(scene), MIEN_RAGDOLL_ASLEEP);
        mien_scene_destroy(scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(inertia_is_that_of_the_solid),
        cmocka_unit_test(a_body_falls_as_gravity_says),
        cmocka_unit_test(a_rod_swings_with_the_period_of_its_inertia),
        cmocka_unit_test(a_free_joint_turns_full_circles),
        cmocka_unit_test(springs_sag_by_gravity_over_their_rate_squared),
        cmocka_unit_test(linear_limits_stop_a_slide),
        cmocka_unit_test(a_closed_loop_stays_closed),
        cmocka_unit_test(a_distance_spring_draws_in_to_its_limit),
        cmocka_unit_test(limbs_collide_with_each_other),
        cmocka_unit_test(friction_follows_coulombs_law),
        cmocka_unit_test(a_dropped_ragdoll_never_gains_energy_and_sleeps_within_its_limits),
        cmocka_unit_test(thin_limbs_at_fifty_metres_a_second_neither_go_through_nor_bounce),
        cmocka_unit_test(a_body_that_slides_into_a_thin_wall_stays_on_its_side),
        cmocka_unit_test(the_default_friction_holds_a_limp_body_on_thirty_degrees),
    };
    return cmocka_run_group_tests(tests, write_models, NULL);
}
