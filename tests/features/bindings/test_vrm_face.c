/* VRM expressions and look-at, against the VRMC_vrm 1.0 specification. */
#include "features/face/actor.h"
#include "model/vrm.h"
#include "support/mind.h"

enum { LEFT_EYE = 3, RIGHT_EYE };

#define BIND(index) "'morphTargetBinds': [{'node': 0, 'index': " #index ", 'weight': 1}]"
#define HAPPY_AND_BLINK(happy, blink) "'happy': {" BIND(0) ", " happy "}, 'blink': {" BIND(1) ", " blink "}"
#define RANGE(name, input, output) "'rangeMap" name "': {'inputMaxValue': " #input ", 'outputScale': " #output "}"
#define DIRECT \
    "{'mien': 1, 'body': {'model': 'avatar.gltf', 'bindings': {'happy': [{'expression': 'happy'}], 'blink': " \
    "[{'expression': 'blink'}]}}}"
#define STANDARD "{'mien': 1, 'extends': ['mien:brain@1', 'mien:vrm@1'], 'body': {'model': 'avatar.gltf'}}"

/* A humanoid needs its limbs: these are nodes 5 to 12. */
#define LIMB_NODES "{}, {}, {}, {}, {}, {}, {}, {}"
#define LIMBS(BONE) \
    BONE(leftUpperLeg, 5) \
    BONE(leftLowerLeg, 6) \
    BONE(rightUpperLeg, 7) \
    BONE(rightLowerLeg, 8) BONE(leftUpperArm, 9) BONE(leftLowerArm, 10) BONE(rightUpperArm, 11) BONE(rightLowerArm, 12)
#define NEW_BONE(name, node) "'" #name "': {'node': " #node "}, "
#define OLD_BONE(name, node) "{'bone': '" #name "', 'node': " #node "}, "

/* The head rests turned a quarter about Y, at a height of 1.5, to show that gaze does not depend on its axes. */
static test_stage open_avatar(const char *character, const char *presets, const char *look_at) {
    char text[4096];
    (void)snprintf(
        text, sizeof text,
        "{'asset': {'version': '2.0'}, 'extensionsUsed': ['VRMC_vrm'], 'scenes': [{'nodes': [0, 1]}],"
        "'nodes': [{'name': 'face', 'mesh': 0}, {'name': 'hips', 'children': [2]},"
        "{'name': 'head', 'translation': [0, 1.5, 0], 'rotation': [0, 0.70710678, 0, 0.70710678], 'children': [3, 4]},"
        "{'name': 'l', 'rotation': [0, -0.70710678, 0, 0.70710678]}, {'name': 'r', 'rotation': [0, -0.70710678, 0, "
        "0.70710678]}, " LIMB_NODES "],"
        "'materials': [{'name': 'skin', 'pbrMetallicRoughness': {'baseColorFactor': [0.5, 0.5, 0.5, 1]}}],"
        "'accessors': [{'componentType': 5126, 'count': 3, 'type': 'VEC3', 'min': [0, 0, 0], 'max': [0, 0, 0]}],"
        "'meshes': [{'extras': {'targetNames': ['m0', 'm1', 'm2']}, 'primitives': [{'attributes': {'POSITION': 0}, "
        "'material': 0,"
        "'targets': [{'POSITION': 0}, {'POSITION': 0}, {'POSITION': 0}]}]}],"
        "'extensions': {'VRMC_vrm': {'specVersion': '1.0', 'meta': {}, 'humanoid': {'humanBones': {" LIMBS(
            NEW_BONE) "'hips': {'node': 1},"
                      "'head': {'node': 2}, 'leftEye': {'node': 3}, 'rightEye': {'node': 4}}},"
                      "'expressions': {'preset': {%s}}, 'lookAt': {'offsetFromHeadBone': [0, 0.1, 0], %s}}}}",
        presets, look_at ? look_at : "'type': 'bone'");
    test_file("avatar.gltf", text);
    return test_stage_open(character);
}

static void expect_overrides(const char *presets, double happy, double shown_happy, double shown_blink) {
    test_stage stage = open_avatar(DIRECT, presets, NULL);
    stage_write(stage, "happy", happy);
    stage_write(stage, "blink", 1);
    stage_step(stage, 0.1);
    assert_near(stage_morph(stage, "m0"), shown_happy, 1e-6);
    assert_near(stage_morph(stage, "m1"), shown_blink, 1e-6);
    test_stage_close(&stage);
}

static void a_smile_leaves_blocks_or_blends_a_blink(void **state) {
    (void)state;
    expect_overrides(HAPPY_AND_BLINK("'overrideBlink': 'none'", "'isBinary': false"), 0.6, 0.6, 1);
    expect_overrides(HAPPY_AND_BLINK("'overrideBlink': 'block'", "'isBinary': false"), 0.6, 0.6, 0);
    expect_overrides(HAPPY_AND_BLINK("'overrideBlink': 'blend'", "'isBinary': false"), 0.6, 0.6, 0.4);
    expect_overrides(HAPPY_AND_BLINK("'overrideMouth': 'block'", "'overrideBlink': 'block'"), 0.6, 0.6, 1);
}

static void a_binary_expression_overrides_by_its_output(void **state) {
    (void)state;
    expect_overrides(HAPPY_AND_BLINK("'overrideBlink': 'blend', 'isBinary': true", "'isBinary': false"), 0.4, 0, 1);
    expect_overrides(HAPPY_AND_BLINK("'overrideBlink': 'block', 'isBinary': true", "'isBinary': false"), 0.4, 0, 1);
    expect_overrides(HAPPY_AND_BLINK("'overrideBlink': 'blend', 'isBinary': true", "'isBinary': false"), 0.6, 1, 0);
}

static void a_binary_expression_that_loses_anything_is_off(void **state) {
    (void)state;
    expect_overrides(HAPPY_AND_BLINK("'overrideBlink': 'blend'", "'isBinary': true"), 0.1, 0.1, 0);
}

static void material_binds_add_their_departures_from_the_base(void **state) {
    (void)state;
    test_stage stage = open_avatar(
        DIRECT,
        "'happy': {'materialColorBinds': [{'material': 0, 'type': 'color', 'targetValue': [1, 0.5, 0, 1]}]},"
        "'blink': {'materialColorBinds': [{'material': 0, 'type': 'color', 'targetValue': [0.9, 0.5, 0.5, 0]}],"
        "'textureTransformBinds': [{'material': 0, 'offset': [0.5, 0], 'scale': [1, 3]}]}",
        NULL);
    uint32_t count;
    stage_write(stage, "happy", 0.5);
    stage_write(stage, "blink", 0.25);
    stage_run(stage, 1, 0.1);
    const mien_material_change *changes = mien_actor_material_changes(stage.world, stage.actor, &count);
    static const double wanted[2][4] = {{0.85, 0.5, 0.25, 0.75}, {0.125, 0, 1, 1.5}};
    assert_true(count == 2 && changes[0].property == MIEN_MATERIAL_COLOR && changes[1].property == MIEN_MATERIAL_UV);
    for (int i = 0; i < 8; i++) assert_near(changes[i / 4].value[i % 4], wanted[i / 4][i % 4], 1e-6);
    test_stage_close(&stage);
}

/* 45 degrees to the left and 30 down from between the eyes. */
static void look_left_and_down(test_stage stage, float forward, float height) {
    assert_ok(
        mien_actor_look(stage.world, stage.actor, &(mien_vec3){forward, height - forward * sqrtf(2.0f / 3), forward}));
    stage_settle(stage);
}

static void expect_eye(test_stage stage, int node, double yaw, double pitch) {
    mien_vec3 ahead = mn_matrix_column(&mien_actor_matrices(stage.world, stage.actor, NULL)[node], 2);
    assert_near(mn_degrees(atan2f(ahead.x, ahead.z)), yaw, 0.05);
    assert_near(mn_degrees(asinf(ahead.y)), pitch, 0.05);
}

static void eye_bones_turn_by_their_inner_and_outer_ranges(void **state) {
    (void)state;
    test_stage stage =
        open_avatar(STANDARD, "",
                    "'type': 'bone', " RANGE("HorizontalInner", 90, 10) ", " RANGE(
                        "HorizontalOuter", 30, 20) ", " RANGE("VerticalDown", 60, 16) ", " RANGE("VerticalUp", 90, 1));
    look_left_and_down(stage, 1, 1.6f);
    expect_eye(stage, LEFT_EYE, 20, -8);
    expect_eye(stage, RIGHT_EYE, 5, -8);
    test_stage_close(&stage);
}

static void look_expressions_follow_their_ranges_and_can_be_overridden(void **state) {
    (void)state;
    test_stage stage =
        open_avatar(STANDARD,
                    "'lookLeft': {" BIND(0) "}, 'lookDown': {" BIND(1) "}, 'lookRight': {" BIND(
                        2) "},"
                           "'angry': {'overrideLookAt': 'blend'}",
                    "'type': 'expression', " RANGE("HorizontalOuter", 90, 1) ", " RANGE("VerticalDown", 40, 0.8));
    look_left_and_down(stage, 1, 1.6f);
    assert_near(stage_morph(stage, "m0"), 0.5, 1e-3);
    assert_near(stage_morph(stage, "m1"), 0.6, 1e-3);
    assert_near(stage_morph(stage, "m2"), 0, 0);
    expect_eye(stage, LEFT_EYE, 0, 0);
    stage_write(stage, "face.brow_tilt", 0.5);
    stage_settle(stage);
    assert_near(stage_morph(stage, "m0"), 0.25, 1e-3);
    test_stage_close(&stage);
}

static void an_avatar_blinks_once_over_whichever_blinks_it_has(void **state) {
    (void)state;
    static const char *const presets[] = {
        "'blink': {" BIND(0) "}, 'blinkLeft': {}, 'blinkRight': {}",
        "'blink': {" BIND(0) "}, 'blinkLeft': {" BIND(1) "}, 'blinkRight': {" BIND(2) "}"};
    for (int sided = 0; sided < 2; sided++) {
        test_stage stage = open_avatar(STANDARD, presets[sided], NULL);
        stage_hold(stage, "exhausted", 1);
        stage_settle(stage);
        assert_near(stage_morph(stage, "m0"), !sided, 1e-6);
        assert_near(stage_morph(stage, "m1") + stage_morph(stage, "m2"), 2 * sided, 1e-6);
        test_stage_close(&stage);
    }
}

/* A 0.x model faces -Z in its own axes, so its left is -X. */
static void an_old_avatar_turns_its_eyes_in_its_own_axes(void **state) {
    (void)state;
    test_file("avatar.gltf", "{'asset': {'version': '2.0'}, 'nodes': [{'name': 'hips', 'children': [1]}, {'name': "
                             "'head', 'children': [2]}, {'name': 'eye'}, {}, {}, " LIMB_NODES "],"
                             "'extensions': {'VRM': {'humanoid': {'humanBones': [" LIMBS(
                                 OLD_BONE) "{'bone': 'hips', 'node': 0}, {'bone': 'head', 'node': 1},"
                                           "{'bone': 'leftEye', 'node': 2}]}, 'firstPerson': {'firstPersonBone': 1, "
                                           "'firstPersonBoneOffset': {'x': 0, 'y': 0, 'z': 0},"
                                           "'lookAtTypeName': 'Bone', 'lookAtHorizontalOuter': {'xRange': 90, "
                                           "'yRange': 20}, 'lookAtVerticalDown': {'xRange': 90, 'yRange': 30}}}}}");
    test_stage stage = test_stage_open(STANDARD);
    look_left_and_down(stage, 1, 0);
    mien_vec3 ahead = mn_scale(mn_matrix_column(&mien_actor_matrices(stage.world, stage.actor, NULL)[2], 2), -1);
    assert_near(mn_degrees(atan2f(-ahead.x, -ahead.z)), 10, 0.05);
    assert_near(mn_degrees(asinf(ahead.y)), -10, 0.05);
    test_stage_close(&stage);
}

static void a_real_avatar_smiles_blinks_and_talks_with_no_authoring(void **state) {
    (void)state;
    char text[1024];
    (void)snprintf(text, sizeof text, "{'mien': 1, 'extends': ['mien:brain@1', 'mien:vrm@1'], 'body': {'model': '%s'}}",
                   test_corpus("vrm/Godette_vrm_v4.vrm"));
    test_stage stage = test_stage_open(text);
    mn_actor *actor = mn_actor_get(stage.world, stage.actor);
    const mn_vrm *vrm = stage.character->model->vrm;
    static const char *const names[] = {"happy", "blinkLeft", "aa"};
    float most[MN_COUNT(names)] = {0};
    stage_hold(stage, "happy", 0.85);
    mn_actor_set_loudness(actor, 1);
    for (int frame = 0; frame < 8 * 30; frame++) {
        stage_step(stage, 1.0 / 30);
        for (size_t i = 0; i < MN_COUNT(names); i++) {
            const mn_vrm_morph_bind *bind =
                vrm->expressions[mn_names_find_text(&vrm->expression_names, names[i])].morphs;
            most[i] = mn_max(most[i], actor->weights[bind->slot] / bind->weight);
        }
    }
    for (size_t i = 0; i < MN_COUNT(names); i++) assert_true(most[i] > 0.7f);
    test_stage_close(&stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_smile_leaves_blocks_or_blends_a_blink),
        cmocka_unit_test(a_binary_expression_overrides_by_its_output),
        cmocka_unit_test(a_binary_expression_that_loses_anything_is_off),
        cmocka_unit_test(material_binds_add_their_departures_from_the_base),
        cmocka_unit_test(eye_bones_turn_by_their_inner_and_outer_ranges),
        cmocka_unit_test(look_expressions_follow_their_ranges_and_can_be_overridden),
        cmocka_unit_test(an_avatar_blinks_once_over_whichever_blinks_it_has),
        cmocka_unit_test(an_old_avatar_turns_its_eyes_in_its_own_axes),
        cmocka_unit_test(a_real_avatar_smiles_blinks_and_talks_with_no_authoring),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
