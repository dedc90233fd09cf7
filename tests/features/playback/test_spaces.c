/* Layers in model space, and the pace of blend spaces. */
#include <stdio.h>

#include "base/vector.h"
#include "mover.h"

/* Strafe swings the hips far to each side. Aim is a stance, side on, with the chest turned back to face ahead; Up is
 * the same, with the chest raised by 30 degrees. */
static mover_stage *opened(const char *layers) {
    test_gltf *gltf = gltf_begin();
    gltf_node(gltf, "hips", "Armature", 0, 1, 0);
    gltf_node(gltf, "spine", "hips", 0, 0.2f, 0);
    gltf_node(gltf, "chest", "spine", 0, 0.2f, 0);
    gltf_node(gltf, "gun", "chest", 0, 0, 1);
    gltf_node(gltf, "foot", "hips", 0, -1, 1);
    gltf_clip(gltf, "Strafe");
    gltf_turn(gltf, "hips", 'y', 0, -80, 1, 80);
    for (int up = 0; up < 2; up++) {
        gltf_clip(gltf, up ? "Up" : "Aim");
        gltf_turn(gltf, "hips", 'y', 0, 40);
        gltf_turn(gltf, "spine", 'y', 0, -40);
        gltf_turn(gltf, "chest", 'x', 0, -30.0 * up);
    }
    char keys[512];
    (void)snprintf(keys, sizeof keys,
                   "'clips': {'Up': {'reference': 'Aim'}}, 'layers': {'base': {'play': 'Strafe'}, %s}", layers);
    return mover_open(gltf, keys);
}

static mien_vec3 barrel(const mover_stage *stage) {
    return mn_sub(mover_bone(stage, "gun"), mover_bone(stage, "chest"));
}

static void an_aim_in_model_space_does_not_swing_with_the_hips(void **state) {
    (void)state;
    mover_stage *stage = opened("'upper': {'play': 'Up', 'branch': 'spine', 'space': 'model'}");
    for (int i = 0; i < 9; i++) {
        assert_vec3(barrel(stage), 0, 0.5, sqrt(0.75), 1e-3);
        mien_vec3 foot = mover_bone(stage, "foot");
        assert_yaw(mn_atan2f(foot.x, foot.z), -80 + 16 * i, 0.1);
        mover_step(stage, 0.1);
    }
    mover_close(stage);
}

static void weights_and_fades_share_the_turn_in_model_space(void **state) {
    (void)state;
    mover_stage *stage = opened("'upper': {'play': 'Aim', 'branch': 'spine', 'space': 'model', 'weight': 0.5}");
    assert_yaw(mn_atan2f(barrel(stage).x, barrel(stage).z), -40, 0.1);
    mover_close(stage);
    stage = opened("'upper': {'branch': 'spine', 'space': 'model'}");
    mover_step(stage, 0.05);
    mien_play_desc desc = mover_desc(0.4f);
    desc.layer = mien_name_of("upper");
    mover_play(stage, "Aim", desc);
    mover_step(stage, 0.2);
    assert_yaw(mn_atan2f(barrel(stage).x, barrel(stage).z), -20, 0.1);
    mover_close(stage);
}

static void an_additive_layer_turns_about_the_models_axes(void **state) {
    (void)state;
    mover_stage *stage = opened("'upper': {'play': 'Up', 'additive': true, 'space': 'model'}");
    mien_vec3 want =
        mn_rotate(mn_quat_axis_angle(mn_vec3(1, 0, 0), mn_radians(-30)), mn_turn(mn_radians(-80), mn_vec3(0, 0, 1)));
    assert_vec3(barrel(stage), want.x, want.y, want.z, 1e-3);
    mover_close(stage);
}

static void an_idle_of_any_length_leaves_a_walk_its_pace(void **state) {
    (void)state;
    const double lengths[] = {0.1, 1, 8};
    for (size_t i = 0; i < MN_COUNT(lengths); i++) {
        test_gltf *gltf = mover_model();
        gltf_clip(gltf, "Idle");
        gltf_move(gltf, "hh_root", 0, 0, 0, 0, lengths[i], 0.01 * lengths[i], 0, 0);
        mover_stage *stage = mover_open(gltf, "'blends': {'pace': {'clips': {'Idle': 0, 'Walk': 1}, 'at': 0.5}},"
                                              "'layers': {'base': {'play': 'pace'}}");
        mover_run(stage, 1, 8);
        assert_near(mover_place(stage).position.z, 4, 1e-3);
        mover_close(stage);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_aim_in_model_space_does_not_swing_with_the_hips),
        cmocka_unit_test(weights_and_fades_share_the_turn_in_model_space),
        cmocka_unit_test(an_additive_layer_turns_about_the_models_axes),
        cmocka_unit_test(an_idle_of_any_length_leaves_a_walk_its_pace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
