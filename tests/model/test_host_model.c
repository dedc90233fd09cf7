/* Poses without a world, on a skeleton and clips that the host gives as arrays. */
#include "base/vector.h"
#include "support.h"

static const char *const names[] = {"root", "arm", "hand"};
static const int32_t parents[] = {-1, 0, 1};
static const mien_transform rest[] = {
    {{0, 0, 0}, {0, 0, 0, 1}, {1, 1, 1}}, {{0, 1, 0}, {0, 0, 0, 1}, {1, 1, 1}}, {{1, 0, 0}, {0, 0, 0, 1}, {1, 1, 1}}};
static const float times[] = {0, 2}, ahead[] = {0, 0, 0, 0, 0, 4};
static const float about_y[] = {0, 0, 0, 1, 0, 0.70710678f, 0, 0.70710678f}, about_z[] = {0, 0, 0, 1, 0, 0, 1, 0};

/* Clip 0 goes 4 m ahead as it turns left by a quarter. Clip 1 swings the arm up and over. */
static const mien_track tracks[] = {{times, about_z, 2, 1, 1, MIEN_TRACK_ROTATION, MIEN_KEYS_LINEAR},
                                    {times, ahead, 2, 0, 0, MIEN_TRACK_TRANSLATION, MIEN_KEYS_LINEAR},
                                    {times, about_y, 2, 0, 0, MIEN_TRACK_ROTATION, MIEN_KEYS_LINEAR}};
static char scratch[1 << 16];

static mien_model_desc arm_desc(void) {
    return (mien_model_desc){.struct_size = sizeof(mien_model_desc),
                             .names = names,
                             .parents = parents,
                             .rest = rest,
                             .tracks = tracks,
                             .node_count = 3,
                             .track_count = 3,
                             .clip_count = 2,
                             .root = 0};
}

static mien_model *arm_model(void) {
    mien_model_desc desc = arm_desc();
    mien_model *model;
    assert_ok(mien_model_create(&desc, NULL, &model, NULL));
    return model;
}

static void sample(const mien_model *model, int32_t clip, float time, mien_transform *locals) {
    mien_pose_source source = {clip, time, 1};
    mien_pose_layer layer = {.sources = &source, .source_count = 1, .weight = 1};
    assert_ok(mien_pose_sample(model, &layer, 1, locals, NULL, 3, scratch, sizeof scratch));
}

static mien_vec3 hand_of(const mien_model *model, const mien_transform *locals) {
    mien_matrix matrices[3];
    assert_ok(mien_pose_compose(model, locals, matrices, 3));
    return mn_matrix_position(&matrices[mien_model_find_node(model, "hand")]);
}

static void host_poses_blend_and_add_under_a_mask(void **state) {
    (void)state;
    mien_model *model = arm_model();
    mien_transform pose[3] = {rest[0], rest[1], rest[2]}, raised[3];
    sample(model, 1, 1, raised);
    assert_vec3(hand_of(model, raised), 0, 2, 0, 1e-3);
    raised[0].translation.y = 9;
    mien_mask *arm;
    assert_ok(mien_mask_create(model, 1, NULL, NULL, &arm, NULL));
    assert_ok(mien_pose_mix(model, pose, raised, NULL, arm, 0.5f, 3));
    assert_vec3(hand_of(model, pose), sqrt(0.5), 1 + sqrt(0.5), 0, 1e-3);
    assert_ok(mien_pose_mix(model, pose, raised, rest, NULL, 1, 3));
    assert_vec3(hand_of(model, pose), -sqrt(0.5), 10 + sqrt(0.5), 0, 1e-3);
    mien_mask_destroy(arm);
    mien_model_destroy(model);
}

static void root_motion_is_in_the_roots_own_frame_and_adds_up_over_laps(void **state) {
    (void)state;
    mien_model *model = arm_model();
    mien_place motion;
    assert_ok(mien_pose_root_motion(model, 0, 1, 9, false, &motion));
    assert_vec3(motion.position, -sqrt(2), 0, sqrt(2), 1e-3);
    assert_near(motion.yaw, MN_PIF / 4, 1e-3);
    assert_ok(mien_pose_root_motion(model, 0, 0, 6, true, &motion)); /* Three sides of a square. */
    assert_vec3(motion.position, 4, 0, 0, 1e-3);
    assert_near(motion.yaw, -0.5 * MN_PIF, 1e-3);
    assert_ok(mien_pose_root_motion(model, 0, 2, -2, true, &motion));
    assert_vec3(motion.position, 4, 0, 4, 1e-3);
    assert_ok(mien_pose_root_motion(model, 1, 0, 2, false, &motion));
    assert_vec3(motion.position, 0, 0, 0, 1e-6);
    mien_model_destroy(model);
}

static void wrong_arrays_are_refused_by_name(void **state) {
    (void)state;
    static const char *const words[] = {"its own ancestor", "parent of node 2", "two tracks", "times of track 0"};
    const mien_track twice[] = {tracks[0], tracks[0], tracks[1]};
    mien_track falling[] = {tracks[0], tracks[1], tracks[2]};
    falling[0].times = (const float[]){2, 1};
    mien_model_desc descs[] = {arm_desc(), arm_desc(), arm_desc(), arm_desc()};
    descs[0].parents = (const int32_t[]){2, 0, 1};
    descs[1].parents = (const int32_t[]){-1, 0, 3};
    descs[2].tracks = twice;
    descs[3].tracks = falling;
    for (size_t i = 0; i < MN_COUNT(descs); i++) {
        mien_model *model;
        mien_error error;
        assert_int_not_equal(mien_model_create(&descs[i], NULL, &model, &error), MIEN_OK);
        assert_contains(error.message, words[i]);
    }
}

/* The animation has only a face: "happy" at 0.25, which takes a quarter from the blink that it holds at 1. */
static void a_characters_imported_clips_are_sampled_through_its_expressions(void **state) {
    (void)state;
    static const float numbers[] = {0, 0.25f, 0, 0, 1, 0, 0};
    test_file_bytes("face.bin", numbers, sizeof numbers);
    test_file(
        "face.vrma",
        "{'asset': {'version': '2.0'}, 'nodes': [{}, {}], 'buffers': [{'uri': 'face.bin'}], 'bufferViews': [{'buffer': "
        "0, "
        "'byteLength': 28}], 'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 1, 'type': 'SCALAR'}, "
        "{'bufferView': 0, 'byteOffset': 4, 'componentType': 5126, 'count': 1, 'type': 'VEC3'}, {'bufferView': 0, "
        "'byteOffset': 16, 'componentType': 5126, 'count': 1, 'type': 'VEC3'}], 'animations': [{'samplers': [{'input': "
        "0, "
        "'output': 1}, {'input': 0, 'output': 2}], 'channels': [{'sampler': 0, 'target': {'node': 0, 'path': "
        "'translation'}}, "
        "{'sampler': 1, 'target': {'node': 1, 'path': 'translation'}}]}], 'extensions': {'VRMC_vrm_animation': "
        "{'expressions': {'preset': {'happy': {'node': 0}, 'blink': {'node': 1}}}}}}");
    test_file(
        "face.vrm",
        "{'asset': {'version': '2.0'}, 'nodes': [{}, {'mesh': 0}], 'meshes': [{'primitives': [{'targets': [{}]}]}], "
        "'extensions': {'VRMC_vrm': {'expressions': {'preset': {'happy': {'overrideBlink': 'blend'}, 'blink': "
        "{'morphTargetBinds': [{'node': 1, 'index': 0}]}}}}}}");
    test_file("face.json", "{'mien': 1, 'body': {'model': 'face.vrm', 'clips': {'wink': {'file': 'face.vrma'}}}}");
    mien_character *character;
    mien_load_desc desc = test_desc();
    assert_ok(mien_character_load("face.json", &desc, &character, NULL));
    const mien_model *model = mien_character_model_with_clips(character);
    assert_int_equal(mien_model_count(mien_character_model(character), MIEN_MODEL_CLIPS), 0);
    assert_string_equal(mien_model_name(model, MIEN_MODEL_CLIPS, 0), "wink");
    mien_pose_layer layer = {.sources = &(mien_pose_source){0, 0, 1}, .source_count = 1, .weight = 1};
    float weight;
    assert_ok(mien_pose_weights(model, &layer, 1, 1, &weight, 1, NULL));
    assert_near(weight, 0.75, 1e-6);
    mien_character_destroy(character);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(host_poses_blend_and_add_under_a_mask),
        cmocka_unit_test(root_motion_is_in_the_roots_own_frame_and_adds_up_over_laps),
        cmocka_unit_test(wrong_arrays_are_refused_by_name),
        cmocka_unit_test(a_characters_imported_clips_are_sampled_through_its_expressions)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
