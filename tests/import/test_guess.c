/* A living character from a bare model. */
#include "base/vector.h"
#include "support/figure.h"
#include "support/mind.h"
#include "support/model_file.h"
#include "support/mover.h"

static mover_stage *bring_to_life(test_gltf *gltf) {
    gltf_finish(gltf, "bare.glb");
    mien_load_desc desc = test_desc();
    mover_stage *stage = calloc(1, sizeof *stage);
    assert_ok(mien_character_load("bare.glb", &desc, &stage->character, NULL));
    assert_null(strstr(test_warnings(), "guess"));
    assert_ok(mien_world_create(NULL, &stage->world, NULL));
    assert_ok(mien_actor_create(stage->world, stage->character, NULL, &stage->actor, NULL));
    return stage;
}

static void a_humanoid_with_no_clips_is_not_left_in_a_t_pose(void **state) {
    (void)state;
    mover_stage *stage = bring_to_life(figure_begin(&figure_mixamo, 1, 0));
    assert_contains(test_warnings(), "found nothing with which its face could blink");
    for (int second = 0; second < 8; second++) {
        assert_near(mover_bone(stage, "mixamorig:LeftHand").y, 0.92, 0.04);
        assert_near(mover_bone(stage, "mixamorig:RightFoot").y, 0.1, 0.01);
        mover_run(stage, 0, 1);
    }
    mover_close(stage);
}

static void it_walks_forward_whichever_way_the_file_faces(void **state) {
    (void)state;
    for (int quarter = 0; quarter < 4; quarter++) {
        test_gltf *gltf = figure_begin(&figure_unreal, 1, 40);
        gltf_rest(gltf, "Armature")->rotation = mn_quat_yaw((float)quarter * MN_PIF / 2);
        mover_stage *stage = bring_to_life(gltf);
        assert_ok(mien_actor_set_velocity(stage->world, stage->actor, &(mien_vec3){0, 0, 1}));
        mover_run(stage, 0, 2);
        float before = mover_place(stage).position.z, planted = 0;
        for (int frame = 0; frame < 120; frame++) {
            mien_vec3 foot = mover_bone(stage, "foot_l");
            mover_step(stage, 1.0 / 60);
            planted += mn_distance(foot, mover_bone(stage, "foot_l")) < 0.002f ? 1.0f / 120 : 0;
        }
        assert_near(mover_place(stage).position.z - before, 2, 0.05);
        assert_true(planted > 0.25f);
        assert_true(mover_bone(stage, "thigh_l").x > mover_bone(stage, "thigh_r").x + 0.15f);
        mover_close(stage);
    }
}

static void the_plainest_clips_are_chosen_and_travel_on_the_hips_is_found(void **state) {
    (void)state;
    static const char *const clips[] = {"Sit_Idle",           "Idle_Torch", "Walk_Back",
                                        "Armature|idle_loop", "WalkJump",   "Walking"};
    test_gltf *gltf = figure_begin(&figure_mixamo, 1, 0);
    for (int i = 0; i < 6; i++) {
        gltf_clip(gltf, clips[i]);
        gltf_move(gltf, "mixamorig:Hips", 0, 0, 1 + 0.1 * i, 0, 1, 0, 1 + 0.1 * i, i == 5 ? 1.5 : 0);
    }
    mover_stage *stage = bring_to_life(gltf);
    assert_near(mover_bone(stage, "mixamorig:Hips").y, 1.3, 1e-3);
    assert_ok(mien_actor_set_velocity(stage->world, stage->actor, &(mien_vec3){0, 0, 1.5f}));
    mover_run(stage, 0, 2.4);
    assert_vec3(mn_sub(mover_bone(stage, "mixamorig:Hips"), mover_place(stage).position), 0, 1.5, 0, 1e-2);
    mover_close(stage);
}

static void assert_drives(mover_stage *stage, const char *signal, double value, const char *morph, double weight) {
    stage_write(*stage, signal, value);
    mover_step(stage, 0);
    assert_near(stage_morph(*stage, morph), weight, 1e-4);
}

static void common_morph_names_are_bound(void **state) {
    (void)state;
    test_gltf *gltf = gltf_begin();
    gltf_morphs(gltf, "Armature", "Blink", "shapes.Eye_Blink_L", "shapes.Eye_Blink_R", "mouthSmile", "Happy", "Sad",
                "vrc.v_aa");
    mover_stage *stage = bring_to_life(gltf);
    assert_drives(stage, "face.blink_left", 1, "Blink", 0.5);
    assert_drives(stage, "face.blink_right", 1, "Blink", 1);
    assert_drives(stage, "face.smile", 0.6, "mouthSmile", 0.6);
    assert_drives(stage, "face.smile", 0.6, "Happy", 0);
    assert_drives(stage, "face.lid_tilt", -0.5, "Sad", 0.5);
    assert_drives(stage, "face.aa", 0.7, "vrc.v_aa", 0.7);
    mover_close(stage);
}

static void arkit_shapes_get_the_standard_bindings(void **state) {
    (void)state;
    test_gltf *gltf = gltf_begin();
    gltf_morphs(gltf, "Armature", "eyeBlink_L", "eyeBlink_R", "jawOpen", "browInnerUp", "mouthDimple_L");
    mover_stage *stage = bring_to_life(gltf);
    assert_drives(stage, "face.blink_left", 1, "eyeBlink_L", 1);
    assert_drives(stage, "face.smirk", 1, "mouthDimple_L", 0.6);
    mover_close(stage);
}

/* Its vertices are in the space of its armature, which is 2 m from the origin. */
static test_gltf *exported_in_mid_stride(void) {
    test_gltf *gltf = figure_begin(&figure_mixamo, 1, 0);
    gltf_rest(gltf, "mixamorig:Hips")->translation.y -= 2;
    gltf_bind(gltf);
    gltf_rest(gltf, "Armature")->translation.y = 2;
    gltf_rest(gltf, "mixamorig:LeftUpLeg")->rotation = mn_quat_axis_angle(mn_vec3(1, 0, 0), mn_radians(-30));
    gltf_rest(gltf, "mixamorig:RightUpLeg")->rotation = mn_quat_axis_angle(mn_vec3(1, 0, 0), mn_radians(30));
    gltf_clip(gltf, "Nod");
    gltf_turn(gltf, "mixamorig:Head", 'x', 0, 0, 1, 20);
    return gltf;
}

static void a_model_exported_in_mid_stride_rests_as_it_was_bound(void **state) {
    (void)state;
    mover_stage *stage = bring_to_life(exported_in_mid_stride());
    const mien_model *model = mien_character_model(stage->character);
    for (uint32_t node = 0; node < mien_model_count(model, MIEN_MODEL_NODES); node++)
        assert_near(fabsf(mien_model_node(model, node)->rest.rotation.w), 1, 1e-6);
    assert_vec3(mover_bone(stage, "mixamorig:LeftFoot"), 0.1, 0.1, 0, 0.06);

    /* Its own clip leaves the legs as the file has them: 0.9 m long, and 30 degrees from the vertical. */
    assert_ok(mien_actor_play(stage->world, stage->actor, mien_name_of("Nod"), NULL));
    mover_run(stage, 0, 0.8);
    assert_near(mover_bone(stage, "mixamorig:LeftFoot").z - mover_bone(stage, "mixamorig:RightFoot").z, 0.9, 0.02);
    mover_close(stage);
}

static void any_allocation_may_fail(void **state) {
    (void)state;
    gltf_finish(exported_in_mid_stride(), "bare.glb");
    assert_any_allocation_may_fail("bare.glb");
    gltf_finish(figure_begin(&figure_unreal, 1, 40), "bare.glb");
    assert_any_allocation_may_fail("bare.glb");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_humanoid_with_no_clips_is_not_left_in_a_t_pose),
        cmocka_unit_test(it_walks_forward_whichever_way_the_file_faces),
        cmocka_unit_test(the_plainest_clips_are_chosen_and_travel_on_the_hips_is_found),
        cmocka_unit_test(common_morph_names_are_bound),
        cmocka_unit_test(arkit_shapes_get_the_standard_bindings),
        cmocka_unit_test(a_model_exported_in_mid_stride_rests_as_it_was_bound),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
