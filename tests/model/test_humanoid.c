/* Guessing which bone is which. */
#include "base/vector.h"
#include "model/model.h"
#include "support/figure.h"
#include "support/model_file.h"

/* clang-format off */
static const figure_names habits[] = {
    /* Rigify, whose neck and head are numbered parts of the spine. */
    {{"L", "R"}, {"DEF-spine", "DEF-spine.001", "DEF-spine.003", "DEF-spine.004", "DEF-spine.006", "DEF-shoulder.@",
                  "DEF-upper_arm.@", "DEF-forearm.@", "DEF-hand.@", "DEF-thigh.@", "DEF-shin.@", "DEF-foot.@"}},
    /* VRoid. */
    {{"L", "R"}, {"J_Bip_C_Hips", "J_Bip_C_Spine", "J_Bip_C_Chest", "J_Bip_C_Neck", "J_Bip_C_Head", "J_Bip_@_Shoulder",
                  "J_Bip_@_UpperArm", "J_Bip_@_LowerArm", "J_Bip_@_Hand", "J_Bip_@_UpperLeg", "J_Bip_@_LowerLeg", "J_Bip_@_Foot"}},
    /* 3ds Max Biped. */
    {{"L", "R"}, {"Bip01 Pelvis", "Bip01 Spine", "Bip01 Spine1", "Bip01 Neck", "Bip01 Head", "Bip01 @ Clavicle",
                  "Bip01 @ UpperArm", "Bip01 @ Forearm", "Bip01 @ Hand", "Bip01 @ Thigh", "Bip01 @ Calf", "Bip01 @ Foot"}},
    /* Classic BVH, in which a bone is named for the joint at its top. */
    {{"Left", "Right"}, {"Hips", "Chest", "Chest2", "Neck", "Head", "@Collar", "@Shoulder", "@Elbow", "@Wrist", "@Hip", "@Knee", "@Ankle"}},
    /* CMU's own. */
    {{"l", "r"}, {"root", "lowerback", "thorax", "upperneck", "head", "@clavicle", "@humerus", "@radius", "@wrist", "@femur", "@tibia", "@foot"}},
    /* Daz. */
    {{"l", "r"}, {"hip", "abdomen", "chest", "neck", "head", "@Collar", "@Shldr", "@ForeArm", "@Hand", "@Thigh", "@Shin", "@Foot"}},
    /* KayKit. */
    {{"l", "r"}, {"hips", "spine", "chest", "neck", "head", "shoulder.@", "upperarm.@", "lowerarm.@", "wrist.@", "upperleg.@", "lowerleg.@", "foot.@"}},
    /* Mixamo after a viewer has dropped the colon, and a site has numbered the nodes. */
    {{"Left", "Right"}, {"mixamorigHips_01", "mixamorigSpine_02", "mixamorigSpine1_03", "mixamorigNeck_04", "mixamorigHead_05",
                         "mixamorig@Shoulder_06", "mixamorig@Arm_07", "mixamorig@ForeArm_08", "mixamorig@Hand_09",
                         "mixamorig@UpLeg_10", "mixamorig@Leg_11", "mixamorig@Foot_12"}},
    /* MMD. */
    {{"左", "右"}, {"センター", "上半身", "上半身2", "首", "頭", "@肩", "@腕", "@ひじ", "@手首", "@足", "@ひざ", "@足首"}}};
/* clang-format on */

static void assert_guessed(test_gltf *gltf, const figure_names *names) {
    static const int bones[FIGURE_NAMES] = {MN_BONE_HIPS, MN_BONE_SPINE,     MN_BONE_CHEST,     MN_BONE_NECK,
                                            MN_BONE_HEAD, MN_SIDE_SHOULDER,  MN_SIDE_UPPER_ARM, MN_SIDE_LOWER_ARM,
                                            MN_SIDE_HAND, MN_SIDE_UPPER_LEG, MN_SIDE_LOWER_LEG, MN_SIDE_FOOT};
    gltf_finish(gltf, "figure.glb");
    mien_model *model = model_open("figure.glb");
    for (int i = 0; i < 2 * FIGURE_NAMES; i++) {
        int part = i / 2, side = i % 2, first = side ? MN_BONE_RIGHT : MN_BONE_LEFT;
        int32_t node = model->humanoid.nodes[bones[part] + (part < FIGURE_TRUNK ? 0 : first)];
        assert_string_equal(node < 0 ? "none" : model->nodes[node].name, figure_bone(names, part, side));
    }
    assert_true(model->humanoid.complete);
    mien_model_destroy(model);
}

static void the_naming_habits_of_common_tools_are_understood(void **state) {
    (void)state;
    assert_guessed(figure_begin(&figure_mixamo, 100, 0), &figure_mixamo);
    for (size_t i = 0; i < MN_COUNT(habits); i++) assert_guessed(figure_begin(&habits[i], 1, 45), &habits[i]);
}

static void twist_bones_and_controls_are_passed_over(void **state) {
    (void)state;
    test_gltf *gltf = figure_begin(&figure_unreal, 1, 45);
    gltf_node(gltf, "ik_foot_l", "Armature", 0.1f, 0.1f, 0);
    gltf_node(gltf, "ik_hand_r", "Armature", -0.5f, 1, 0);
    gltf_node(gltf, "thigh_twist_01_l", "thigh_l", 0, -0.2f, 0);
    gltf_node(gltf, "head_hair", "head", 0, 0.2f, 0);
    assert_guessed(gltf, &figure_unreal);
}

static void fingers_start_after_their_metacarpals(void **state) {
    (void)state;
    static const char *const chain[] = {"hand_l", "index_metacarpal_l", "index_01_l", "index_02_l", "index_03_l"};
    test_gltf *gltf = figure_begin(&figure_unreal, 1, 0);
    for (int i = 1; i < 5; i++) gltf_node(gltf, chain[i], chain[i - 1], 0.03f, 0, 0);
    gltf_finish(gltf, "figure.glb");
    mien_model *model = model_open("figure.glb");
    for (int i = 0; i < 3; i++)
        assert_int_equal(model->humanoid.nodes[MN_BONE_LEFT + MN_SIDE_INDEX + i],
                         mien_model_find_node(model, chain[i + 2]));
    mien_model_destroy(model);
}

static void an_animal_with_arms_for_front_legs_is_no_humanoid(void **state) {
    (void)state;
    test_gltf *gltf = figure_begin(&figure_unreal, 1, 90);
    gltf_rest(gltf, "spine_01")->rotation = mn_quat_axis_angle(mn_vec3(1, 0, 0), MN_PIF / 2);
    gltf_finish(gltf, "figure.glb");
    mien_model *model = model_open("figure.glb");
    assert_false(model->humanoid.complete);
    assert_int_equal(model->humanoid.nodes[MN_BONE_HEAD], mien_model_find_node(model, "head"));
    mien_model_destroy(model);
}

static void content_corrects_the_guess(void **state) {
    (void)state;
    gltf_finish(figure_begin(&figure_unreal, 1, 0), "figure.glb");
    mien_character *character = test_character(
        "{'mien': 1, 'body': {'model': 'figure.glb', 'humanoid': {'upperChest': 'spine_02', 'neck': ''}}}");
    const mien_model *model = mien_character_model(character);
    assert_int_equal(model->humanoid.nodes[MN_BONE_UPPER_CHEST], mien_model_find_node(model, "spine_02"));
    assert_int_equal(model->humanoid.nodes[MN_BONE_CHEST], -1);
    assert_int_equal(model->humanoid.nodes[MN_BONE_NECK], -1);
    mien_character_destroy(character);
    assert_contains(test_refusal("{'mien': 1, 'body': {'model': 'figure.glb', 'humanoid': {'leftUperArm': 'head'}}}"),
                    "leftUpperArm");
    assert_contains(test_refusal("{'mien': 1, 'body': {'model': 'figure.glb', 'humanoid': {'hips': 'pelvs'}}}"),
                    "pelvis");
}

static void content_may_name_humanoid_bones(void **state) {
    (void)state;
    gltf_finish(figure_begin(&figure_unreal, 1, 0), "figure.glb");
    mien_character *character =
        test_character("{'mien': 1, 'body': {'model': 'figure.glb', 'humanoid': {'upperChest': 'spine_02'}, "
                       "'layers': {'base': {}, 'arm': {'branch': 'leftUpperArm'}}, 'animators': {'reach': "
                       "{'kind': 'ik', 'bones': ['rightUpperArm', 'rightLowerArm', 'rightHand']}}}}");
    const mien_model *model = mien_character_model(character);
    assert_string_equal(mien_model_name(model, MIEN_MODEL_NODES, (uint32_t)mien_model_find_node(model, "leftHand")),
                        "hand_l");
    assert_int_equal(mien_model_find_node(model, "upperChest"), mien_model_find_node(model, "spine_02"));
    assert_int_equal(mien_model_find_node(model, "jaw"), -1);
    mien_character_destroy(character);
    assert_contains(test_refusal("{'mien': 1, 'body': {'model': 'figure.glb', 'layers': {'a': {'branch': 'jaw'}}}}"),
                    "body.humanoid");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_naming_habits_of_common_tools_are_understood),
        cmocka_unit_test(twist_bones_and_controls_are_passed_over),
        cmocka_unit_test(fingers_start_after_their_metacarpals),
        cmocka_unit_test(an_animal_with_arms_for_front_legs_is_no_humanoid),
        cmocka_unit_test(content_corrects_the_guess),
        cmocka_unit_test(content_may_name_humanoid_bones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
