/* What a chat avatar needs: moods, expressions, face tracking, bare models as parents, and clips added as it runs. */
#include "base/vector.h"
#include "support/gltf_builder.h"
#include "support/mind.h"

#define CHILD "{'mien': 1, 'extends': '%s'%s}"

static test_stage stage_extending(const char *model, const char *more) {
    char text[1024];
    (void)snprintf(text, sizeof text, CHILD, model, more);
    return test_stage_open(text);
}

static void track(test_stage stage, const char *shape, float weight, const mien_quat *head) {
    float weights[MIEN_TRACKED_SHAPES] = {0};
    for (uint32_t i = 0; i < MIEN_TRACKED_SHAPES; i++)
        if (strcmp(mien_tracked_shape_name(i), shape) == 0) weights[i] = weight;
    assert_ok(mien_actor_track_face(stage.world, stage.actor, weights, MIEN_TRACKED_SHAPES, head));
}

static void save_and_load(test_stage stage) {
    char *text;
    size_t size;
    assert_ok(mien_world_save(stage.world, &text, &size, NULL));
    assert_ok(mien_world_load_save(stage.world, text, size, NULL, NULL));
    mien_world_release_save(stage.world, text);
}

static void a_mood_replaces_all_feelings_but_needs(void **state) {
    (void)state;
    test_stage stage = test_stage_open("{'mien': 1, 'extends': 'mien:pet@1'}");
    const mien_name names[] = {mien_name_of("happy"), mien_name_of("smitten")};
    const float values[] = {0.8f, 1};
    stage_hold(stage, "angry", 1);
    stage_set(stage, "hungry", 0.3);
    assert_int_equal(mien_actor_set_feelings(stage.world, stage.actor, names, values, 2, true), MIEN_ERROR_NOT_FOUND);
    assert_near(stage_feeling(stage, "angry"), 1, 0);
    assert_ok(mien_actor_set_feelings(stage.world, stage.actor, names, values, 1, true));
    assert_near(stage_feeling(stage, "angry"), 0, 0);
    assert_near(stage_feeling(stage, "hungry"), 0.3, 1e-6);
    stage_step(stage, 2);
    assert_near(stage_feeling(stage, "happy"), 0.8, 1e-6);
    test_stage_close(&stage);
}

static void a_tracker_drives_a_mixer_of_any_design_and_holds_off_its_blinks(void **state) {
    (void)state;
    test_stage stage = test_stage_open("{'mien': 1, 'mixers': {'m': {'channels': {'lids': {'rest': 1}, 'beak': {}},"
                                       "'blink': {'closed': {'lids': 0}, 'every': 1}, 'speech': {'jaw': 'beak'}}}}");
    track(stage, "jawOpen", 0.6f, NULL);
    for (int held = 1; held >= 0; held--) {
        float least = 1;
        for (int frame = 0; frame < 180; frame++) {
            stage_step(stage, 1.0 / 60);
            least = fminf(least, stage_signal(stage, "m.lids"));
        }
        assert_near(least, held, 1e-6);
        assert_near(stage_signal(stage, "m.beak"), held * 0.6, 1e-6);
        assert_ok(mien_actor_track_face(stage.world, stage.actor, NULL, 0, NULL));
    }
    test_stage_close(&stage);
}

static mien_quat turn_of(test_stage stage, const char *bone) {
    mien_transform transform;
    assert_ok(mien_actor_bone(stage.world, stage.actor, mien_name_of(bone), &transform));
    return transform.rotation;
}

/* Godette is a VRM 0.x, so she faces -Z in her file. */
static void a_tracked_head_turns_in_the_characters_axes_and_hair_lags(void **state) {
    (void)state;
    char text[1024];
    (void)snprintf(text, sizeof text,
                   "{'mien': 1, 'extends': ['mien:brain@2', 'mien:vrm@2'], 'body': {'model': '%s',"
                   "'posture': null, 'springs': {}}}",
                   test_corpus("vrm/Godette_vrm_v4.vrm"));
    test_stage stage = test_stage_open(text);
    mien_quat rest = turn_of(stage, "head"), nod = mn_quat_axis_angle(mn_vec3(1, 0, 0), 0.4f),
              level = mn_quat_identity();
    track(stage, "eyeBlinkLeft", 1, &level);
    stage_run(stage, 1, 3);
    uint32_t count, swung = 0;
    const mien_transform *locals = mien_actor_locals(stage.world, stage.actor, &count);
    mien_transform *before = memcpy(malloc(count * sizeof *locals), locals, count * sizeof *locals);
    track(stage, "eyeBlinkLeft", 1, &nod);
    stage_step(stage, 1.0 / 30);
    for (uint32_t i = 0; i < count; i++) swung += fabsf(mn_quat_dot(before[i].rotation, locals[i].rotation)) < 0.9995f;
    assert_true(swung > 2); /* The neck and the head, and then hair. */
    free(before);
    save_and_load(stage);
    stage_step(stage, 1.0 / 30);
    assert_vec3(mn_quat_log(mn_quat_mul(turn_of(stage, "head"), mn_quat_conjugate(rest))), 0.4, 0, 0, 1e-3);
    assert_near(stage_morph(stage, "blink_left"), 1, 1e-6);
    assert_near(stage_morph(stage, "blink_right"), 0, 1e-6);
    test_stage_close(&stage);
}

static void an_expression_is_set_by_name_and_saved(void **state) {
    (void)state;
    test_stage stage = stage_extending(test_corpus("vrm/Godette_vrm_v4.vrm"), "");
    assert_int_equal(mien_character_count(stage.character, MIEN_LIST_EXPRESSIONS), 17);
    assert_int_equal(mien_actor_set_expression(stage.world, stage.actor, mien_name_of("nope"), 1),
                     MIEN_ERROR_NOT_FOUND);
    assert_ok(mien_actor_set_expression(stage.world, stage.actor, mien_name_of("oh"), 0.5f));
    save_and_load(stage);
    stage_step(stage, 0.1);
    assert_near(mien_actor_expression(stage.world, stage.actor, mien_name_of("oh")), 0.5, 1e-6);
    assert_near(stage_morph(stage, "oh"), 0.5, 1e-6);
    test_stage_close(&stage);
}

static void say_for_good(test_stage stage, const char *viseme) {
    mien_speech *speech;
    assert_ok(mien_speech_create(NULL, &speech, NULL));
    assert_ok(mien_speech_add(speech, MIEN_ALPHABET_OCULUS, viseme, 0, 1, NULL));
    assert_ok(mien_actor_speak(stage.world, stage.actor, speech, 0.5));
    mien_speech_destroy(speech);
    stage_step(stage, 0.1);
}

static void a_models_own_visemes_take_the_place_of_its_jaw(void **state) {
    (void)state;
    test_stage stage = stage_extending(test_corpus("faces/VALID_AIAN_F_1_Casual.glb"), "");
    say_for_good(stage, "SS");
    assert_near(stage_morph(stage, "h_expressions.S_h"), 1, 1e-6);
    assert_near(stage_morph(stage, "h_expressions.MouthOpen_h"), 0, 0);
    test_stage_close(&stage);
}

static void an_avatar_with_visemes_and_arkit_shapes_uses_each_as_it_is(void **state) {
    (void)state;
    static const char *const visemes[] = {"viseme_PP", "viseme_FF", "viseme_TH", "viseme_DD", "viseme_kk",
                                          "viseme_CH", "viseme_SS", "viseme_nn", "viseme_RR", "viseme_aa",
                                          "viseme_E",  "viseme_I",  "viseme_O",  "viseme_U"};
    const char *names[MN_COUNT(visemes) + MIEN_TRACKED_SHAPES + 1] = {0};
    for (uint32_t i = 0; i + 1 < MN_COUNT(names); i++)
        names[i] = i < MIEN_TRACKED_SHAPES ? mien_tracked_shape_name(i) : visemes[i - MIEN_TRACKED_SHAPES];
    test_gltf *gltf = gltf_begin();
    gltf_node(gltf, "Face", "Armature", 0, 1, 0);
    gltf_morph_list(gltf, "Face", names);
    gltf_finish(gltf, "talker.gltf");
    test_stage stage = stage_extending("talker.gltf", "");
    for (size_t said = 0; said < MN_COUNT(visemes); said++) {
        say_for_good(stage, visemes[said]);
        for (size_t i = 0; i < MN_COUNT(visemes); i++) assert_near(stage_morph(stage, visemes[i]), i == said, 1e-6);
        assert_near(stage_morph(stage, "jawOpen"), 0, 0);
    }
    for (uint32_t moved = 0; moved < MIEN_TRACKED_SHAPES; moved++) {
        track(stage, names[moved], 0.5f, NULL);
        stage_step(stage, 0.1);
        for (uint32_t i = 0; names[i]; i++) assert_near(stage_morph(stage, names[i]), i == moved ? 0.5 : 0, 1e-6);
    }
    test_stage_close(&stage);
}

#define PRESET(name, index) "'" name "': {'morphTargetBinds': [{'node': 0, 'index': " #index ", 'weight': 1}]}"
#define OFFSETS(start) "{'bufferView': 0, 'byteOffset': " #start ", 'componentType': 5126, 'count': 3, 'type': 'VEC3'}"

/* The first vertex is a lid and the second a lip. Joy shuts the one by half, and opens the other by half. */
static void a_vrms_blink_and_mouth_do_not_add_to_a_preset(void **state) {
    (void)state;
    static const float offsets[3][3][3] = {{{0, -1, 0}, {0, -2, 0}}, {{0, -2, 0}}, {{0}, {0, -4, 0}}};
    test_file_bytes("offsets.bin", offsets, sizeof offsets);
    test_file(
        "joy.vrm",
        "{'asset': {'version': '2.0'}, 'nodes': [{'mesh': 0}], 'buffers': [{'uri': 'offsets.bin', 'byteLength': 108}],"
        "'bufferViews': [{'buffer': 0, 'byteLength': 108}], 'accessors': [" OFFSETS(0) "," OFFSETS(36) "," OFFSETS(
            72) "],"
                "'meshes': [{'extras': {'targetNames': ['joy', 'shut', 'gape']}, 'primitives': [{'attributes': "
                "{'POSITION': 0},"
                "'targets': [{'POSITION': 0}, {'POSITION': 1}, {'POSITION': 2}]}]}], 'extensions': {'VRMC_vrm': {"
                "'specVersion': '1.0', 'expressions': {'preset': {" PRESET("blink", 1) "," PRESET(
                    "aa", 2) "},"
                             "'custom': {" PRESET("glee", 0) "}}}}}");
    test_stage stage = stage_extending("joy.vrm", "");
    assert_ok(mien_actor_set_expression(stage.world, stage.actor, mien_name_of("glee"), 1));
    stage_write(stage, "face.blink_left", 1);
    stage_write(stage, "face.blink_right", 1);
    say_for_good(stage, "aa");
    assert_near(stage_morph(stage, "joy"), 1, 1e-6);
    assert_near(stage_morph(stage, "shut"), 0.5, 1e-6);
    assert_near(stage_morph(stage, "gape"), 0.5, 1e-6);
    say_for_good(stage, "PP");
    assert_near(stage_morph(stage, "joy") / 2 + stage_morph(stage, "gape"), 0, 0.051);
    assert_near(stage_morph(stage, "joy") / 2 + stage_morph(stage, "shut"), 1, 1e-6);
    test_stage_close(&stage);
}

static void a_child_of_a_bare_model_keeps_the_guess_and_gains_clips_as_it_runs(void **state) {
    (void)state;
    test_stage stage = stage_extending(test_path("content/humanoid@1.glb"), ", 'brain': {'feelings': {'smitten': {}}}");
    uint32_t clips = mien_character_count(stage.character, MIEN_LIST_CLIPS);
    mien_load_desc desc = test_desc();
    mien_character *first, *second;
    assert_true(mien_character_count(stage.character, MIEN_LIST_GESTURES) > 0);
    stage_hold(stage, "smitten", 0.5);
    stage_step(stage, 0.3);
    assert_ok(mien_character_add_clips(stage.character, NULL, 0, "mien:gaits@1", "jog", &desc, &first, NULL));
    assert_ok(mien_character_add_clips(first, NULL, 0, "mien:gaits@1", "trot", &desc, &second, NULL));
    assert_int_equal(mien_character_count(second, MIEN_LIST_CLIPS), clips + 2);
    assert_ptr_equal(mien_character_model(second), mien_character_model(stage.character));
    assert_int_equal(mien_actor_play(stage.world, stage.actor, mien_name_of("jog"), NULL), MIEN_ERROR_NOT_FOUND);
    assert_ok(mien_world_replace(stage.world, stage.character, second, NULL));
    assert_ok(mien_actor_play(stage.world, stage.actor, mien_name_of("jog"), NULL));
    stage_step(stage, 0.3);
    assert_near(stage_feeling(stage, "smitten"), 0.5, 0);
    assert_ok(mien_actor_destroy(stage.world, stage.actor));
    mien_character_destroy(second);
    mien_character_destroy(first);
    test_stage_close(&stage);
}

static void a_vrma_plays_on_a_living_vrm(void **state) {
    (void)state;
    test_stage stage = stage_extending(test_corpus("vrm/Godette_vrm_v4.vrm"), "");
    mien_character *extended;
    mien_load_desc desc = test_desc();
    mien_quat before = turn_of(stage, "leftUpperArm");
    assert_ok(
        mien_character_add_clips(stage.character, NULL, 0, test_corpus("vrm/test.vrma"), NULL, &desc, &extended, NULL));
    assert_ok(mien_actor_swap(stage.world, stage.actor, NULL, extended, NULL));
    assert_ok(mien_actor_once(stage.world, stage.actor, mien_name_of("test"), NULL));
    stage_run(stage, 1, 0.5);
    assert_true(fabsf(mn_quat_dot(before, turn_of(stage, "leftUpperArm"))) < 0.95f);
    stage_run(stage, 1, 1);
    assert_true(mien_actor_expression(stage.world, stage.actor, mien_name_of("happy")) > 0.9f);
    assert_ok(mien_actor_destroy(stage.world, stage.actor));
    mien_character_destroy(extended);
    test_stage_close(&stage);
}

static void a_camera_chooses_the_view_without_flicker(void **state) {
    (void)state;
    static const int cases[][2] = {{0, 0}, {24, 0}, {27, 1}, {21, 1}, {-50, 1}, {80, 2}, {180, 2}, {5, 0}};
    test_stage stage = test_stage_open("{'mien': 1, 'body': {'sprites': {'eyes': {}}}}");
    assert_ok(mien_actor_set_place(stage.world, stage.actor, &(mien_place){{3, 0, 0}, 1}));
    for (size_t i = 0; i < MN_COUNT(cases); i++) {
        mien_vec3 camera = mn_add(mn_vec3(3, 2, 0), mn_turn(1 + mn_radians(cases[i][0]), mn_vec3(0, 0, 4)));
        mien_view view;
        assert_ok(mien_actor_view_from(stage.world, stage.actor, &camera, &view));
        assert_int_equal(view, cases[i][1]);
    }
    test_stage_close(&stage);
}

static void a_glad_fox_wags_its_tail(void **state) {
    (void)state;
    test_stage stage = stage_extending(test_corpus("khronos/Fox.glb"), "");
    float low = 1, high = -1;
    mien_quat rest = turn_of(stage, "b_Tail01_012");
    stage_write(stage, "tail.wag", 1);
    for (int frame = 0; frame < 24; frame++) {
        stage_step(stage, 1.0 / 60);
        float yaw = mn_quat_log(mn_quat_mul(turn_of(stage, "b_Tail01_012"), mn_quat_conjugate(rest))).y;
        low = fminf(low, yaw);
        high = fmaxf(high, yaw);
    }
    assert_near(high - low, mn_radians(48), mn_radians(12));
    test_stage_close(&stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mood_replaces_all_feelings_but_needs),
        cmocka_unit_test(a_tracker_drives_a_mixer_of_any_design_and_holds_off_its_blinks),
        cmocka_unit_test(a_tracked_head_turns_in_the_characters_axes_and_hair_lags),
        cmocka_unit_test(an_expression_is_set_by_name_and_saved),
        cmocka_unit_test(a_models_own_visemes_take_the_place_of_its_jaw),
        cmocka_unit_test(a_child_of_a_bare_model_keeps_the_guess_and_gains_clips_as_it_runs),
        cmocka_unit_test(an_avatar_with_visemes_and_arkit_shapes_uses_each_as_it_is),
        cmocka_unit_test(a_vrms_blink_and_mouth_do_not_add_to_a_preset),
        cmocka_unit_test(a_vrma_plays_on_a_living_vrm),
        cmocka_unit_test(a_camera_chooses_the_view_without_flicker),
        cmocka_unit_test(a_glad_fox_wags_its_tail)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
