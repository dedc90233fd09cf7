/* Clips from one model on another. Expected places come from the figures' measures in support/figure.h. */
#include <stdio.h>

#include "base/vector.h"
#include "support/figure.h"
#include "support/mover.h"

#define HIPS "mixamorig:Hips"

/* Plays the first clip of "source.glb" on the target, with no fade. */
static mover_stage *play_on(test_gltf *target, test_gltf *source, const char *more) {
    char text[512];
    if (source) gltf_finish(source, "source.glb");
    if (target) gltf_finish(target, "target.glb");
    (void)snprintf(text, sizeof text,
                   "{'mien': 1, 'body': {'model': 'target.glb', 'layers': {'base': {'play': 'lent', 'repeat': 'none'}},"
                   "'clips': {'again': {'file': 'source.glb'}, 'lent': {'file': 'source.glb' %s}}}}",
                   more);
    return mover_open_character(text);
}

/* Over a second, the left forearm swings forward from a T-pose, and the left thigh comes up level. */
static test_gltf *mixamo_reach(float size) {
    test_gltf *source = figure_begin(&figure_mixamo, size, 0);
    gltf_clip(source, "mixamo.com");
    gltf_turn(source, "mixamorig:LeftForeArm", 'y', 0, 0, 1, -90);
    gltf_turn(source, "mixamorig:LeftUpLeg", 'x', 0, 0, 1, -90);
    return source;
}

static void assert_reached(mover_stage *stage, const figure_names *names) {
    mover_step(stage, 1);
    assert_vec3(mover_bone(stage, figure_bone(names, 8, 0)), 0.45, 1.4, 0.25, 1e-3);
    assert_vec3(mover_bone(stage, figure_bone(names, 8, 1)), -0.7, 1.4, 0, 1e-3);
    assert_vec3(mover_bone(stage, figure_bone(names, 11, 0)), 0.1, 1, 0.9, 1e-3);
    mover_close(stage);
}

static void hips_scale_with_the_figure_and_never_sink(void **state) {
    (void)state;
    for (int same_names = 0; same_names < 2; same_names++) {
        const figure_names *names = same_names ? &figure_mixamo : &figure_unreal;
        test_gltf *source = figure_begin(&figure_mixamo, 1, 0);
        gltf_clip(source, "walk");
        gltf_move(source, HIPS, 0, 0, 0.9, 0, 1, 0, 0.9, 2);
        mover_stage *stage = play_on(figure_begin(names, 0.5f, 0), source, ", 'root': '" HIPS "'");
        mover_step(stage, 1);
        assert_vec3(mover_place(stage).position, 0, 0, 1, 1e-3);
        for (int change = 0; change < 100; change++) {
            assert_near(mover_bone(stage, names->bones[0]).y, 0.45, 1e-3);
            mover_play(stage, change % 2 ? "lent" : "again", mover_desc(0.1f));
            mover_step(stage, 0.07);
        }
        mover_close(stage);
    }
}

static void a_t_pose_clip_plays_on_an_a_pose_rig(void **state) {
    (void)state;
    assert_reached(play_on(figure_begin(&figure_unreal, 1, 45), mixamo_reach(1), ""), &figure_unreal);
    assert_reached(play_on(figure_begin(&figure_mixamo, 1, 45), mixamo_reach(1), ""), &figure_mixamo);
}

static void an_a_pose_clip_plays_on_a_t_pose_rig(void **state) {
    (void)state;
    test_gltf *source = figure_begin(&figure_unreal, 1, 30);
    gltf_clip(source, "lower");
    gltf_turn(source, "upperarm_l", 'z', 0, 0, 1, -60);
    mover_stage *stage = play_on(figure_begin(&figure_mixamo, 1, 0), source, "");
    mover_step(stage, 1);
    assert_vec3(mover_bone(stage, "mixamorig:LeftHand"), 0.2, 0.9, 0, 1e-3);
    assert_vec3(mover_bone(stage, "mixamorig:RightHand"), -0.2 - 0.5 * sqrt(0.75), 1.15, 0, 1e-3);
    mover_close(stage);
}

static void the_sources_units_facing_and_up_axis_do_not_matter(void **state) {
    (void)state;
    static const mien_vec3 turns[] = {{0, 0, 0}, {0, 180, 0}, {0, 90, 0}, {90, 0, 0}, {-90, 0, 90}};
    for (size_t i = 0; i < 2 * MN_COUNT(turns); i++) {
        const figure_names *names = i % 2 ? &figure_mixamo : &figure_unreal;
        test_gltf *source = mixamo_reach(100);
        gltf_rest(source, "Armature")->rotation = mn_quat_euler(mn_scale(turns[i / 2], MN_PIF / 180));
        assert_reached(play_on(figure_begin(names, 1, 0), source, ""), names);
    }
}

static void a_target_that_faces_backward_is_posed_in_its_own_axes(void **state) {
    (void)state;
    for (int same_names = 0; same_names < 2; same_names++) {
        const figure_names *names = same_names ? &figure_mixamo : &figure_unreal;
        test_gltf *target = figure_begin(names, 100, 0);
        *gltf_rest(target, "Armature") = (mien_transform){{0, 0, 0}, mn_quat_yaw(MN_PIF), {0.01f, 0.01f, 0.01f}};
        gltf_finish(target, "target.glb");
        gltf_finish(mixamo_reach(1), "source.glb");
        assert_reached(
            mover_open_character("{'mien': 1, 'body': {'model': 'target.glb', 'facing': 180, 'clips': {'a': "
                                 "{'file': 'source.glb'}}, 'layers': {'base': {'play': 'a', 'repeat': 'none'}}}}"),
            names);
    }
}

static void bones_of_one_name_may_be_rolled_differently(void **state) {
    (void)state;
    test_gltf *target = figure_begin(&figure_mixamo, 1, 0);
    gltf_rest(target, "mixamorig:LeftArm")->rotation = mn_quat_axis_angle(mn_vec3(1, 0, 0), MN_PIF / 2);
    assert_reached(play_on(target, mixamo_reach(1), ""), &figure_mixamo);
}

static void a_file_of_the_same_rig_may_rest_on_its_first_frame(void **state) {
    (void)state;
    test_gltf *source = figure_begin(&figure_mixamo, 100, 0);
    gltf_rest(source, "mixamorig:Spine")->rotation = mn_quat_axis_angle(mn_vec3(1, 0, 0), MN_PIF / 6);
    gltf_rest(source, HIPS)->translation.y = 95;
    gltf_clip(source, "mixamo.com");
    gltf_move(source, HIPS, 0, 0, 95, 0, 1, 0, 95, 0);
    mover_stage *stage = play_on(figure_begin(&figure_mixamo, 1, 0), source, "");
    mover_step(stage, 0.5);
    assert_vec3(mover_bone(stage, "mixamorig:Head"), 0, 1.05 + 0.5 * sqrt(0.75), 0.25, 1e-3);
    mover_close(stage);
}

static void a_file_that_rests_bent_over_or_lying_is_measured_where_its_clip_stands(void **state) {
    (void)state;
    static const mien_vec3 turns[] = {{50, 45, 45}, {-90, 0, 0}, {0, 0, 30}};
    for (size_t i = 0; i < 2 * MN_COUNT(turns); i++) {
        const figure_names *names = i % 2 ? &figure_mixamo : &figure_unreal;
        test_gltf *source = mixamo_reach(1);
        gltf_rest(source, HIPS)->rotation = mn_quat_euler(mn_scale(turns[i / 2], MN_PIF / 180));
        gltf_rest(source, "mixamorig:LeftUpLeg")->rotation = mn_quat_axis_angle(mn_vec3(1, 0, 0), -0.3f);
        gltf_turn(source, HIPS, 'y', 0, 0, 1, 0);
        assert_reached(play_on(figure_begin(names, 1, 0), source, ""), names);
    }
}

static void a_hips_bone_may_be_on_the_floor(void **state) {
    (void)state;
    static const char *const carried[] = {"mixamorig:Spine", "mixamorig:LeftUpLeg", "mixamorig:RightUpLeg"};
    test_gltf *source = mixamo_reach(1);
    gltf_rest(source, HIPS)->translation.y -= 1;
    for (size_t i = 0; i < MN_COUNT(carried); i++) gltf_rest(source, carried[i])->translation.y += 1;
    assert_reached(play_on(figure_begin(&figure_unreal, 1, 0), source, ""), &figure_unreal);
}

static void capture_that_rests_at_the_origin_is_stood_on_the_floor(void **state) {
    (void)state;
    test_gltf *source = figure_begin(&figure_mixamo, 17, 0);
    gltf_rest(source, HIPS)->translation.y = 0;
    gltf_clip(source, "take");
    gltf_move(source, HIPS, 0, 0, 40, 0, 0.2, 0, 40, 0, 0.21, 0, 35, 0, 0.22, 0, 40, 0, 0.5, 0, 40, 0, 1, 0, 50, 0);
    mover_stage *stage = play_on(figure_begin(&figure_unreal, 1, 0), source, "");
    assert_near(mover_bone(stage, "foot_l").y, 0.1, 1e-3);
    mover_step(stage, 1);
    assert_near(mover_bone(stage, "foot_l").y, 0.1 + 10.0 / 17, 0.02);
    mover_close(stage);
}

static void a_foot_that_hangs_from_the_root_stays_on_its_leg(void **state) {
    (void)state;
    figure_names names = figure_unreal;
    names.bones[11] = "tip_@";
    test_gltf *target = figure_begin(&names, 1, 0);
    gltf_node(target, "foot_l", "Armature", 0.1f, 0.1f, 0);
    gltf_node(target, "foot_r", "Armature", -0.1f, 0.1f, 0);
    assert_reached(play_on(target, mixamo_reach(1), ""), &figure_unreal);
}

static void deforming_bones_that_an_export_left_at_the_root_follow_the_body(void **state) {
    (void)state;
    test_gltf *source = figure_begin(&figure_mixamo, 1, 0), *target = figure_begin(&figure_unreal, 1, 0);
    gltf_clip(source, "bow");
    gltf_turn(source, "mixamorig:Head", 'x', 0, 0, 1, 90);
    gltf_move(source, HIPS, 0, 0, 1, 0, 1, 0, 1, 2);
    gltf_node(target, "ORG-face", "Armature", 0, 1.6f, 0);
    gltf_rest(target, "ORG-face")->rotation = mn_quat_yaw(MN_PIF / 2);
    gltf_node(target, "DEF-nose", "ORG-face", -0.1f, 0, 0);
    gltf_node(target, "shadow", "Armature", 0, 0, 0.1f);
    mover_stage *stage = play_on(target, source, ", 'root': 'Hips'");
    mover_step(stage, 1);
    assert_vec3(mover_bone(stage, "DEF-nose"), 0, 1.5, 2, 1e-3);
    assert_vec3(mover_bone(stage, "shadow"), 0, 0, 2.1, 1e-3);
    mover_close(stage);
}

static void helper_bones_come_along_to_a_rig_that_has_none(void **state) {
    (void)state;
    test_gltf *source = figure_begin(&figure_mixamo, 1, 0);
    gltf_node(source, "hh_root", "Armature", 0, 0, 0);
    gltf_node(source, "hh_warp", "Armature", 0, 0, 2);
    gltf_clip(source, "sit");
    gltf_move(source, "hh_root", 0, 0, 0, 0, 1, 0, 0.4, 2);
    gltf_move(source, HIPS, 0, 0, 1, 0, 1, 0, 1.2, 2);
    gltf_ranges(source, "warp", 0.25, 0.75);
    gltf_finish(source, "source.glb");
    for (int warped = 0; warped < 2; warped++) {
        mover_stage *stage = play_on(figure_begin(&figure_unreal, 0.5f, 0), NULL, "");
        if (warped)
            assert_ok(
                mien_actor_warp(stage->world, stage->actor, MIEN_NO_NAME, &(mien_place){{0.2f, 0, 1.3f}, 0}, NULL));
        mover_step(stage, 1);
        assert_near(mover_event(stage, MIEN_EVENT_RANGE, MIEN_EDGE_END, 0).time, 0.75, 1e-6);
        assert_vec3(mover_place(stage).position, 0.2 * warped, 0.2, 1 + 0.3 * warped, 1e-3);
        assert_vec3(mover_bone(stage, "pelvis"), 0.2 * warped, 0.6, 1 + 0.3 * warped, 1e-3);
        mover_close(stage);
    }
}

static test_gltf *worm(const char *root, const char *middle, const char *tip, float size) {
    test_gltf *gltf = gltf_begin();
    gltf_node(gltf, root, "Armature", 0, size, 0);
    gltf_node(gltf, middle, root, size, 0, 0);
    gltf_node(gltf, tip, middle, size, 0, 0);
    return gltf;
}

static void any_rig_takes_keys_and_morphs_by_name(void **state) {
    (void)state;
    test_gltf *source = worm("rig:Base", "rig:Mid.1", "rig:Tip", 100), *target = worm("base", "mid_1", "tip", 1);
    gltf_morphs(source, "rig:Tip", "frown", "smile");
    gltf_morphs(target, "base", "smile");
    gltf_clip(source, "curl");
    gltf_move(source, "rig:Base", 0, 0, 100, 0, 1, 0, 200, 0);
    gltf_track(source, "rig:Mid.1", "rotation", "STEP", 0, 0, 0, 0, 1, 0.5, 0, 0, 0.70710678, 0.70710678);
    gltf_track(source, "rig:Tip", "weights", "LINEAR", 0, 1, 0, 1, 1, 0.8);
    mover_stage *stage = play_on(target, source, "");
    mover_step(stage, 0.49);
    assert_vec3(mover_bone(stage, "tip"), 2, 1.49, 0, 1e-3);
    mover_step(stage, 0.02);
    assert_vec3(mover_bone(stage, "tip"), 1, 2.51, 0, 1e-3);
    assert_near(mien_actor_morph(stage->world, stage->actor, mien_name_of("smile")), 0.8 * 0.51, 2e-3);
    mover_close(stage);
}

static void a_clip_that_fits_no_way_is_refused_until_content_maps_its_bones(void **state) {
    (void)state;
    static const figure_names odd = {{"1", "2"}, {"a", "b", "c", "d", "e", "f@", "g@", "h@", "i@", "j@", "k@", "m@"}};
    gltf_finish(figure_begin(&odd, 1, 0), "target.glb");
    gltf_finish(mixamo_reach(1), "source.glb");
#define ODD_BODY "{'mien': 1, 'body': {'model': 'target.glb', 'clips': {'a': {'file': 'source.glb'}}"
    assert_contains(test_refusal(ODD_BODY "}}"), "target.glb is not a humanoid");
    assert_reached(mover_open_character(
                       ODD_BODY
                       ", 'layers': {'base': {'play': 'a', 'repeat': 'none'}}, 'humanoid': {'hips': 'a',"
                       "'leftUpperArm': 'g1', 'leftLowerArm': 'h1', 'leftUpperLeg': 'j1', 'leftLowerLeg': 'k1',"
                       "'rightUpperArm': 'g2', 'rightLowerArm': 'h2', 'rightUpperLeg': 'j2', 'rightLowerLeg': 'k2'}}}"),
                   &odd);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hips_scale_with_the_figure_and_never_sink),
        cmocka_unit_test(a_t_pose_clip_plays_on_an_a_pose_rig),
        cmocka_unit_test(an_a_pose_clip_plays_on_a_t_pose_rig),
        cmocka_unit_test(the_sources_units_facing_and_up_axis_do_not_matter),
        cmocka_unit_test(a_target_that_faces_backward_is_posed_in_its_own_axes),
        cmocka_unit_test(bones_of_one_name_may_be_rolled_differently),
        cmocka_unit_test(a_file_of_the_same_rig_may_rest_on_its_first_frame),
        cmocka_unit_test(a_file_that_rests_bent_over_or_lying_is_measured_where_its_clip_stands),
        cmocka_unit_test(a_hips_bone_may_be_on_the_floor),
        cmocka_unit_test(capture_that_rests_at_the_origin_is_stood_on_the_floor),
        cmocka_unit_test(a_foot_that_hangs_from_the_root_stays_on_its_leg),
        cmocka_unit_test(deforming_bones_that_an_export_left_at_the_root_follow_the_body),
        cmocka_unit_test(helper_bones_come_along_to_a_rig_that_has_none),
        cmocka_unit_test(any_rig_takes_keys_and_morphs_by_name),
        cmocka_unit_test(a_clip_that_fits_no_way_is_refused_until_content_maps_its_bones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
