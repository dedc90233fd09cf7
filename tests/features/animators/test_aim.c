/* Aiming and reaching on a body that its clips turn: look_at's limits and axis, and ik with a rotation. */
#include <stdio.h>

#include "base/vector.h"
#include "mover.h"

/* Hips, chest, neck and head, and two bent arms. The right hand holds a gun whose barrel points along its +X. */
static mover_stage *opened(const char *clip, const char *animators) {
    test_gltf *gltf = gltf_begin();
    gltf_node(gltf, "hips", "Armature", 0, 1, 0);
    gltf_node(gltf, "chest", "hips", 0, 0.3f, 0);
    gltf_node(gltf, "neck", "chest", 0, 0.2f, 0);
    gltf_node(gltf, "head", "neck", 0, 0.1f, 0);
    gltf_node(gltf, "arm.R", "chest", -0.2f, 0.15f, 0);
    gltf_node(gltf, "hand.R", "arm.R", 0.15f, -0.1f, 0.25f);
    gltf_node(gltf, "arm.L", "chest", 0.2f, 0.15f, 0);
    gltf_node(gltf, "elbow.L", "arm.L", 0, -0.35f, 0);
    gltf_node(gltf, "hand.L", "elbow.L", 0, 0, 0.35f);
    gltf_rest(gltf, "hand.L")->rotation = mn_quat_euler(mn_vec3(0.4f, 1, -2));
    gltf_clip(gltf, "Turned");
    gltf_turn(gltf, "hips", 'y', 0, 120, 1, 120);
    gltf_clip(gltf, "Spin");
    gltf_turn(gltf, "hips", 'y', 0, 0, 1, 90, 2, 180, 3, 270, 4, 360);
    gltf_clip(gltf, "Lying");
    gltf_turn(gltf, "hips", 'x', 0, -90, 1, -90);
    gltf_clip(gltf, "Sway");
    gltf_turn(gltf, "hips", 'y', 0, -30, 0.25, 30, 0.5, -30);
    gltf_turn(gltf, "arm.R", 'x', 0, -15, 0.25, 15, 0.5, -15);
    char keys[1024];
    (void)snprintf(keys, sizeof keys,
                   "'layers': {'base': {'play': '%s'}}, 'animators': {%s}, 'sockets': {"
                   "'eyes': {'bone': 'head'}, 'ribs': {'bone': 'chest'},"
                   "'barrel': {'bone': 'hand.R', 'at': [0, 0.05, 0.2], 'turn': [0, -90, 0]},"
                   "'grip': {'bone': 'hand.R', 'at': [0, 0, 0.1], 'turn': [0, 0, 40]},"
                   "'palm': {'bone': 'hand.L', 'at': [-0.02, 0, 0.06]}, 'wrist': {'bone': 'hand.L'}}",
                   clip, animators);
    return mover_open(gltf, keys);
}

static mien_transform socket_of(const mover_stage *stage, const char *name) {
    mien_transform socket;
    assert_ok(mien_actor_socket(stage->world, stage->actor, mien_name_of(name), &socket));
    return socket;
}

static double degrees_between(mien_quat a, mien_quat b) {
    return mn_degrees(mn_length(mn_quat_log(mn_quat_mul(a, mn_quat_conjugate(b)))));
}

static double degrees_missed(const mover_stage *stage, const char *name, mien_vec3 axis, mien_vec3 target) {
    mien_transform socket = socket_of(stage, name);
    mien_vec3 along = mn_rotate(socket.rotation, axis), toward = mn_sub(target, socket.translation);
    return mn_degrees(mn_atan2f(mn_length(mn_cross(along, toward)), mn_dot(along, toward)));
}

static void aim_at(mover_stage *stage, mien_vec3 target) {
    assert_ok(mien_actor_set_animator_target(stage->world, stage->actor, mien_name_of("aim"), &target));
}

#define LOOK "'aim': {'kind': 'look_at', 'bones': ['neck', 'head']}"

static double twist(const mover_stage *stage) {
    return degrees_between(socket_of(stage, "eyes").rotation, socket_of(stage, "ribs").rotation);
}

static void limits_are_measured_from_the_chest(void **state) {
    (void)state;
    mover_stage *stage = opened("Turned", LOOK);
    aim_at(stage, mn_vec3(0, 1.6f, 5));
    mover_run(stage, 1, 3);
    assert_near(twist(stage), 70, 0.1);
    mien_vec3 ahead = mn_turn(mn_radians(130), mn_vec3(0, 1.6f, 5));
    aim_at(stage, ahead);
    mover_run(stage, 1, 3);
    assert_near(degrees_missed(stage, "eyes", mn_vec3(0, 0, 1), ahead), 0, 0.1);
    mover_close(stage);

    stage = opened("Lying", LOOK);
    aim_at(stage, mn_vec3(1, 5, -0.6f));
    mover_run(stage, 1, 3);
    assert_near(degrees_missed(stage, "eyes", mn_vec3(0, 0, 1), mn_vec3(1, 5, -0.6f)), 0, 0.1);
    assert_near(twist(stage), mn_degrees(mn_atan2f(1, 4)), 0.2);
    mover_close(stage);
}

static void a_spin_neither_wrings_the_neck_nor_whips_it(void **state) {
    (void)state;
    mover_stage *stage = opened("Spin", LOOK);
    aim_at(stage, mn_vec3(0, 1.6f, 5));
    for (int frame = 0; frame < 480; frame++) {
        mien_quat before = socket_of(stage, "eyes").rotation;
        mover_step(stage, 1.0 / 60);
        assert_true(twist(stage) < 70.1);
        assert_true(degrees_between(before, socket_of(stage, "eyes").rotation) < 12);
    }
    mover_close(stage);
}

#define GUN "'aim': {'kind': 'look_at', 'bones': ['chest'], 'socket': 'barrel', 'axis': [1, 0, 0]}"

static void a_sockets_axis_stays_on_its_target_while_the_hips_sway(void **state) {
    (void)state;
    mover_stage *stage = opened("Sway", GUN);
    mien_vec3 target = {1, 2, 3};
    aim_at(stage, target);
    mover_run(stage, 1, 2);
    for (int frame = 0; frame < 60; frame++) {
        mover_step(stage, 1.0 / 60);
        assert_near(degrees_missed(stage, "barrel", mn_vec3(1, 0, 0), target), 0, 0.5);
    }
    mover_close(stage);
}

#define HOLD "'hold': {'kind': 'ik', 'bones': ['arm.L', 'elbow.L', 'hand.L'], 'target': 'grip', "

static void the_off_hand_is_on_its_grip_in_the_same_frame(void **state) {
    (void)state;
    mover_stage *stage = opened("Sway", GUN "," HOLD "'socket': 'palm', 'rotation': true}");
    mover_put(stage, 3, 4, 50);
    aim_at(stage, mn_vec3(6, 2, 9));
    for (int frame = 0; frame < 60; frame++) {
        mover_step(stage, 1.0 / 60);
        mien_transform grip = socket_of(stage, "grip"), palm = socket_of(stage, "palm");
        assert_near(mn_distance(grip.translation, palm.translation), 0, 1e-4);
        assert_near(degrees_between(grip.rotation, palm.rotation), 0, 0.1);
    }
    mover_close(stage);
}

static void an_offset_and_a_turn_are_in_the_targets_frame(void **state) {
    (void)state;
    mover_stage *stage = opened("Sway", HOLD "'offset': [0.05, 0, 0], 'rotation': [0, 90, 0]}");
    mover_step(stage, 0.1);
    mien_transform grip = socket_of(stage, "grip"), wrist = socket_of(stage, "wrist");
    assert_vec3(mn_unrotate(grip.rotation, mn_sub(wrist.translation, grip.translation)), 0.05, 0, 0, 1e-4);
    assert_near(degrees_between(mn_quat_mul(grip.rotation, mn_quat_yaw(MN_PIF / 2)), wrist.rotation), 0, 0.1);
    mover_close(stage);
}

static void the_hosts_rotation_is_in_world_space_and_is_saved(void **state) {
    (void)state;
    mover_stage *stage = opened("Sway", LOOK "," HOLD "'socket': 'palm', 'half_life': 0}");
    mien_name hold = mien_name_of("hold");
    mien_quat wanted = mn_quat_euler(mn_vec3(0.3f, 0.2f, 1));
    mover_put(stage, 0, 0, 70);
    assert_ok(mien_actor_set_animator_rotation(stage->world, stage->actor, hold, &wanted));
    assert_int_equal(mien_actor_set_animator_rotation(stage->world, stage->actor, hold, &(mien_quat){0, 0, 0, 0}),
                     MIEN_ERROR_ARGUMENT);
    assert_int_equal(mien_actor_set_animator_rotation(stage->world, stage->actor, mien_name_of("aim"), &wanted),
                     MIEN_ERROR_REFUSED);
    char *text;
    size_t size;
    assert_ok(mien_world_save(stage->world, &text, &size, NULL));
    assert_ok(mien_world_load_save(stage->world, text, size, NULL, NULL));
    mien_world_release_save(stage->world, text);
    mover_step(stage, 0.1);
    assert_near(degrees_between(wanted, socket_of(stage, "palm").rotation), 0, 0.1);
    mover_close(stage);
}

static void an_aim_that_cannot_work_is_refused(void **state) {
    (void)state;
    gltf_finish(mover_model(), "mover.glb");
#define REFUSAL(keys) \
    test_refusal("{'mien': 1, 'body': {'model': 'mover.glb', 'sockets': {'belt': {'bone': 'hips'}}," \
                 "'animators': {'a': {'bones': ['arm', 'hand'], " keys "}}}}")
    assert_contains(REFUSAL("'kind': 'look_at', 'socket': 'belt'"), "does not carry");
    assert_contains(REFUSAL("'kind': 'look_at', 'socket': 'bolt'"), "did you mean");
    assert_contains(REFUSAL("'kind': 'look_at', 'axis': [0, 0, 0]"), "needs a length");
    assert_contains(REFUSAL("'kind': 'ik', 'offset': [0, 0, 1]"), "needs a \"target\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(limits_are_measured_from_the_chest),
        cmocka_unit_test(a_spin_neither_wrings_the_neck_nor_whips_it),
        cmocka_unit_test(a_sockets_axis_stays_on_its_target_while_the_hips_sway),
        cmocka_unit_test(the_off_hand_is_on_its_grip_in_the_same_frame),
        cmocka_unit_test(an_offset_and_a_turn_are_in_the_targets_frame),
        cmocka_unit_test(the_hosts_rotation_is_in_world_space_and_is_saved),
        cmocka_unit_test(an_aim_that_cannot_work_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
