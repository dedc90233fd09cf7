/* Signals to morphs, bones, clips, values and sprites. */
#include "base/vector.h"
#include "support/gltf_builder.h"
#include "support/mind.h"

#define BODY(text) "{'mien': 1, 'body': {'model': 'pet.gltf', " text "}}"

enum { NECK = 1, HEAD, EAR, TIP };

static int build_models(void **state) {
    (void)state;
    test_gltf *gltf = gltf_begin();
    gltf_node(gltf, "neck", "Armature", 0, 1, 0);
    gltf_node(gltf, "head", "neck", 0, 0.5f, 0);
    gltf_node(gltf, "ear", "head", 0, 0, 0);
    gltf_node(gltf, "tip", "ear", 1, 0, 0);
    gltf_node(gltf, "face", "Armature", 0, 0, 0);
    gltf_node(gltf, "teeth", "Armature", 0, 0, 0);
    gltf_rest(gltf, "ear")->rotation = mn_quat_axis_angle(mn_vec3(0, 0, 1), MN_PIF / 2);
    gltf_morphs(gltf, "face", "smile", "frown", "blendShape1.EyeBlink_L", "jaw_open");
    gltf_morphs(gltf, "teeth", "other", "smile");
    gltf_clip(gltf, "Turn");
    gltf_turn(gltf, "neck", 'y', 0, 0, 1, 90);
    gltf_clip(gltf, "Lift");
    gltf_move(gltf, "head", 0, 0, 1.5, 0, 1, 0, 1.5, 0);
    gltf_finish(gltf, "pet.gltf");
    test_file("screen.gltf",
              "{'asset': {'version': '2.0'}, 'nodes': [{'name': 'screen'}], 'materials': [{'name': 'plain'},"
              "{'name': 'lamp', 'emissiveFactor': [0.2, 0, 0]}, {'name': 'eyes'}]}");
    return 0;
}

static mien_vec3 position_of(test_stage stage, int node) {
    return mn_matrix_position(&mien_actor_matrices(stage.world, stage.actor, NULL)[node]);
}

static void morphs_add_up_on_every_mesh_and_the_total_is_clamped(void **state) {
    (void)state;
    test_stage stage =
        test_stage_open(BODY("'bindings': {'a': [{'morph': 'smile'}, {'morph': 'frown', 'range': [0, -0.5]}],"
                             "'b': [{'morph': 'smile', 'curve': ['linear', 'clamp', [0, 0], [1, 2]]}],"
                             "'c': [{'morph': 'smile', 'weight': -1}]}"));
    stage_write(stage, "a", 0.7);
    stage_write(stage, "b", 0.3);
    stage_step(stage, 0.1);
    assert_near(stage_morph(stage, "smile"), 1, 0);
    stage_write(stage, "c", 0.5);
    stage_step(stage, 0.1);
    assert_near(mien_actor_weights(stage.world, stage.actor, 5, NULL)[0], 0.8, 1e-6);
    assert_near(mien_actor_weights(stage.world, stage.actor, 6, NULL)[1], 0.8, 1e-6);
    stage_write(stage, "a", -0.2);
    stage_step(stage, 0.1);
    assert_near(stage_morph(stage, "smile"), 0, 0);
    assert_near(stage_morph(stage, "frown"), 0.4, 1e-6);
    test_stage_close(&stage);
}

/* At rest the ear's own X points up, so its tip is at (0, 2.5, 0). */
static void bones_move_in_their_own_space_or_the_models_and_never_drift(void **state) {
    (void)state;
    static const struct {
        const char *offset;
        double x, y, z;
    } cases[] = {{"'rotation': [0, 180, 0]", 0, 1.5, -1}, {"'rotation': [180, 0, 0], 'space': 'model'", 0, 1.5, 1},
                 {"'rotation': [0, 0, 540]", 1, 1.5, 0},  {"'translation': [2, 0, 0]", 1, 2.5, 0},
                 {"'scale': [3, 1, 1]", 0, 3.5, 0},       {"'scale': 0", 0, 2, 0}};
    for (size_t i = 0; i < MN_COUNT(cases); i++) {
        char text[256];
        (void)snprintf(text, sizeof text, BODY("'bindings': {'s': [{'bone': 'ear', %s}]}"), cases[i].offset);
        test_stage stage = test_stage_open(text);
        stage_write(stage, "s", 0.5);
        stage_run(stage, 1, 0.2);
        assert_vec3(position_of(stage, TIP), cases[i].x, cases[i].y, cases[i].z, 1e-3);
        test_stage_close(&stage);
    }
}

static void clips_play_at_the_summed_weight_or_are_scrubbed(void **state) {
    (void)state;
    test_stage stage =
        test_stage_open(BODY("'layers': {'base': {}, 'top': {'branch': 'head'}}, 'bindings': {"
                             "'a': [{'clip': 'Lift', 'layer': 'top'}], 'b': [{'clip': 'Lift', 'layer': 'top'}],"
                             "'t': [{'clip': 'Turn', 'scrub': true}]}"));
    stage_write(stage, "a", 0.25);
    stage_write(stage, "b", 0.5);
    stage_write(stage, "t", 0.5);
    stage_run(stage, 1, 0.7);
    assert_near(position_of(stage, HEAD).y, 1.5 + 0.75, 1e-3);
    assert_near(mn_quat_heading(mien_actor_locals(stage.world, stage.actor, NULL)[NECK].rotation), MN_PI / 4, 5e-3);
    stage_write(stage, "b", 0);
    stage_settle(stage);
    assert_near(position_of(stage, HEAD).y, 1.5 + 0.25, 1e-3);
    test_stage_close(&stage);
}

static void gaze_is_measured_from_the_posed_head(void **state) {
    (void)state;
    test_stage stage = test_stage_open(
        "{'mien': 1, 'extends': 'mien:face@1', 'body': {'model': 'pet.gltf', 'eyes': {'bone': 'head', "
        "'offset': [0, 0.5, 0]}, 'bindings': {'face.jaw': [{'bone': 'neck', 'rotation': [0, 30, 0]}]}}}");
    stage_write(stage, "face.jaw", 1);
    stage_settle(stage);
    assert_ok(mien_actor_look(stage.world, stage.actor, &(mien_vec3){0, 3, 1}));
    stage_settle(stage);
    assert_near(stage_signal(stage, "face.gaze_x"), -30.0 / 90, 1e-3);
    assert_near(stage_signal(stage, "face.gaze_y"), 45.0 / 90, 1e-3);
    test_stage_close(&stage);
}

static void values_move_from_their_rest_and_change_a_material(void **state) {
    (void)state;
    test_stage stage = test_stage_open(
        "{'mien': 1, 'body': {'model': 'screen.gltf', 'values': {'glow': {'material': 'lamp', 'property': 'emission'}},"
        "'bindings': {'a': [{'value': 'glow', 'to': [1, 0, 0.5]}, {'value': 'heat', 'to': 40}], 'b': [{'value': "
        "'heat'}]}}}");
    uint32_t count;
    stage_write(stage, "a", 0.5);
    stage_write(stage, "b", 0.25);
    stage_step(stage, 0.1);
    assert_near(*mien_actor_value(stage.world, stage.actor, mien_name_of("heat"), &count), 20.25, 1e-5);
    assert_int_equal(count, 1);
    assert_near(mien_actor_value(stage.world, stage.actor, mien_name_of("glow"), &count)[2], 0.25, 1e-6);
    assert_int_equal(count, 3);
    const mien_material_change *change = mien_actor_material_changes(stage.world, stage.actor, &count);
    assert_true(count == 1 && change->material == 1 && change->property == MIEN_MATERIAL_EMISSION);
    assert_near(change->value[0], 0.6, 1e-6);
    assert_null(mien_actor_value(stage.world, stage.actor, mien_name_of("cold"), &count));
    test_stage_close(&stage);
}

static void expect_frame(test_stage stage, const char *signal, double value, int frame) {
    stage_write(stage, signal, value);
    stage_step(stage, 0.1);
    assert_int_equal(mien_actor_sprite(stage.world, stage.actor, mien_name_of("eyes")), frame);
}

static void the_strongest_claim_picks_a_sprite_frame_in_each_view(void **state) {
    (void)state;
    test_stage stage = test_stage_open(
        "{'mien': 1, 'body': {'model': 'screen.gltf', 'sprites': {'eyes': {'material': 'eyes', 'grid': [4, 4], 'rest': "
        "1, 'views': {'side': 8}}},"
        "'bindings': {'glad': [{'sprite': 'eyes', 'frame': 2}], 'sad': [{'sprite': 'eyes', 'frame': 3, 'view': "
        "['front', 'three_quarter']}],"
        "'blink': [{'sprite': 'eyes', 'frame': 6, 'above': 0.5, 'priority': 1}, {'sprite': 'mouth', 'weight': 4}]}}}");
    expect_frame(stage, "glad", 0.2, 1);
    expect_frame(stage, "glad", 0.4, 2);
    expect_frame(stage, "sad", 0.9, 3);
    expect_frame(stage, "blink", 0.7, 6);
    assert_int_equal(mien_actor_sprite(stage.world, stage.actor, mien_name_of("mouth")), 3);
    const mien_material_change *change = mien_actor_material_changes(stage.world, stage.actor, NULL);
    assert_true(change->material == 2 && change->property == MIEN_MATERIAL_UV);
    assert_memory_equal(change->value, ((const float[]){0.5f, 0.25f, 1, 1}), sizeof change->value);
    assert_ok(mien_actor_set_view(stage.world, stage.actor, MIEN_VIEW_SIDE));
    expect_frame(stage, "blink", 0, 10);
    test_stage_close(&stage);
}

static void a_body_follows_whichever_mind_it_is_given(void **state) {
    (void)state;
    test_stage stage =
        test_stage_open(BODY("'bindings': {'face.smile': [{'morph': 'smile'}], 'glum': [{'morph': 'frown'}]}"));
    mien_character *standard = test_character("{'mien': 1, 'extends': 'mien:brain@1'}");
    mien_character *sour = test_character("{'mien': 1, 'brain': {'feelings': {'happy': {}}, 'reactions': {'glum': "
                                          "{'when': {'happy': ['at_least', 0]}}}}}");
    assert_ok(mien_actor_swap(stage.world, stage.actor, standard, NULL, NULL));
    stage_hold(stage, "happy", 0.525);
    stage_run(stage, 1, 0.5);
    assert_near(stage_morph(stage, "smile"), 0.5, 1e-5);
    assert_ok(mien_actor_swap(stage.world, stage.actor, sour, NULL, NULL));
    stage_run(stage, 1, 0.5);
    assert_near(stage_morph(stage, "smile"), 0, 0);
    assert_near(stage_morph(stage, "frown"), 0.525, 1e-5);
    test_stage_close(&stage);
    mien_character_destroy(standard);
    mien_character_destroy(sour);
}

/* The two minds keep "glum" in different places, and the second has it in two pools. */
static void a_body_finds_its_signals_again_after_a_restore_across_a_swap(void **state) {
    (void)state;
    test_stage stage = test_stage_open(BODY("'bindings': {'glum': [{'morph': 'frown'}], 'own': [{'morph': 'smile'}]}"));
    mien_character *minds[2] = {
        test_character("{'mien': 1, 'brain': {'feelings': {'a': {}}, 'reactions': {'glum': {'when': {'a': 0.25}}}}}"),
        test_character("{'mien': 1, 'brain': {'feelings': {'a': {}, 'b': {}}, 'pools': {'p': {'primary': 0, "
                       "'underlying': 1, 'hint': 1}}, 'reactions': {'glum': {'when': {'a': ['at_least', 0]}}, "
                       "'low': {'pool': 'p', 'simple': 'glum', 'when': {'b': ['at_least', 0]}}}}}")};
    assert_ok(mien_actor_swap(stage.world, stage.actor, minds[1], NULL, NULL));
    stage_write(stage, "own", 0.4);
    stage_set(stage, "a", 0.5);
    stage_set(stage, "b", 0.75);
    size_t size = mien_world_snapshot_size(stage.world);
    void *snapshot = malloc(size);
    assert_ok(mien_world_snapshot(stage.world, snapshot, size));
    assert_ok(mien_actor_swap(stage.world, stage.actor, minds[0], NULL, NULL));
    stage_run(stage, 1, 0.5);
    assert_near(stage_morph(stage, "frown"), 0.25, 1e-6);
    assert_ok(mien_world_restore(stage.world, snapshot, size, NULL));
    stage_run(stage, 1, 0.5);
    assert_near(stage_morph(stage, "frown"), 0.75, 1e-6);
    stage_set(stage, "b", 0);
    stage_run(stage, 1, 0.5);
    assert_near(stage_morph(stage, "frown"), 0.5, 1e-6);
    assert_near(stage_morph(stage, "smile"), 0.4, 1e-6);
    free(snapshot);
    test_stage_close(&stage);
    for (int i = 0; i < 2; i++) mien_character_destroy(minds[i]);
}

static void the_arkit_bindings_find_shapes_as_exporters_spell_them(void **state) {
    (void)state;
    test_stage stage = test_stage_open("{'mien': 1, 'extends': ['mien:brain@1', 'mien:arkit@1', "
                                       "'mien:arkit-tracking@1'], 'body': {'model': 'pet.gltf'}}");
    assert_string_equal(test_warnings(), "");
    stage_write(stage, "face.blink_left", 0.6);
    stage_write(stage, "arkit.jawOpen", 0.3);
    stage_step(stage, 0.1);
    assert_near(stage_morph(stage, "blendShape1.EyeBlink_L"), 0.6, 1e-6);
    assert_near(stage_morph(stage, "jaw_open"), 0.3, 1e-6);
    test_stage_close(&stage);
}

static void mistakes_are_refused_and_an_undriven_binding_is_a_warning(void **state) {
    (void)state;
    assert_contains(test_refusal(BODY("'bindings': {'s': [{'morph': 'smiel'}]}")), "did you mean \"smile\"");
    assert_contains(test_refusal(BODY("'bindings': {'s': [{'clip': 'Tunr'}]}")), "did you mean \"Turn\"");
    assert_contains(test_refusal(BODY("'bindings': {'s': [{'morph': 'smile', 'bone': 'ear'}]}")), "an entry each");
    assert_contains(test_refusal(BODY("'bindings': {'s': [{'morph': 'smile', 'layer': 'top'}]}")),
                    "goes with \"clip\"");
    assert_contains(test_refusal(BODY("'bindings': {'s': [{'bone': 'ear'}]}")), "needs a \"translation\"");
    assert_contains(test_refusal(BODY("'bindings': {'s': [{'expression': 'happy'}]}")), "needs a VRM");
    assert_contains(
        test_refusal(BODY("'sprites': {'e': {'grid': [2, 2]}}, 'bindings': {'s': [{'sprite': 'e', 'frame': 4}]}")),
        "0 to 3");
    mien_character_destroy(test_character(
        "{'mien': 1, 'extends': 'mien:brain@1', 'body': {'bindings': {'face.smil': [{'value': 'v'}]}}}"));
    assert_contains(test_warnings(), "nothing drives the binding \"face.smil\"; did you mean \"face.smile\"?");
}

static void every_failed_allocation_is_survived_and_a_step_makes_none(void **state) {
    (void)state;
    test_file("line.json", "{'mouthCues': [{'start': 0, 'end': 1, 'value': 'D'}]}");
    test_file("pet.json",
              "{'mien': 1, 'extends': ['mien:brain@1', 'mien:arkit@1'], 'body': {'model': 'pet.gltf', 'bindings': {"
              "'happy': [{'bone': 'ear', 'scale': 2}, {'clip': 'Lift'}, {'value': 'v'}, {'sprite': 's'}]}}}");
    test_file("scene.json",
              "{'mien': 1, 'scene': {'actors': {'pet': {'character': 'pet.json'}}, 'timeline': ["
              "{'at': 0.1, 'stimulus': 'petted', 'say': 'line.json', 'look': [1, 1, 1], 'settle': true}]}}");
    mien_scene *scene = NULL;
    test_memory memory = {0};
    mien_load_desc desc = test_desc();
    mien_world_desc world_desc;
    mien_world_desc_init(&world_desc, sizeof world_desc);
    desc.allocator = world_desc.allocator = test_allocator(&memory);
    for (size_t fail_at = 1; !scene; fail_at++) {
        assert_int_equal(memory.live_bytes, 0);
        memory = (test_memory){.fail_at = fail_at};
        mien_result result = mien_scene_load("scene.json", &desc, &world_desc, &scene, NULL);
        assert_int_equal(result, memory.calls < fail_at ? MIEN_OK : MIEN_ERROR_MEMORY);
    }
    size_t calls = memory.calls;
    for (int frame = 0; frame < 30; frame++) assert_ok(mien_scene_step(scene, 1.0 / 60));
    assert_near(mien_actor_morph(mien_scene_world(scene), mien_scene_actor(scene, 0), mien_name_of("jaw_open")),
                0.8 * 0.7, 1e-6);
    assert_int_equal(memory.calls, calls);
    mien_scene_destroy(scene);
    assert_int_equal(memory.live_bytes, 0);
}

static void feelings_alone_change_a_real_robots_face_and_body(void **state) {
    (void)state;
    char text[1024];
    (void)snprintf(text, sizeof text,
                   "{'mien': 1, 'extends': 'mien:brain@1', 'body': {'model': '%s', 'layers': {'base': {'play': "
                   "'Idle'}}, 'bindings': {"
                   "'face.brow_tilt': [{'morph': 'Angry', 'range': [0, 1]}, {'morph': 'Sad', 'range': [0, -1]}],"
                   "'wiggle.shake': [{'clip': 'Dance'}]}}}",
                   test_corpus("characters/RobotExpressive.glb"));
    test_stage calm = test_stage_open(text);
    test_stage moved = test_stage_open(text);
    uint32_t count;
    float furthest = 0;
    stage_hold(moved, "sad", 0.62);
    stage_run(calm, 1, 0.5);
    stage_run(moved, 1, 0.5);
    assert_near(stage_morph(moved, "Sad"), 0.6, 1e-4);
    assert_near(stage_morph(calm, "Sad") + stage_morph(moved, "Angry"), 0, 0);
    const mien_matrix *idle = mien_actor_matrices(calm.world, calm.actor, &count);
    assert_memory_equal(idle, mien_actor_matrices(moved.world, moved.actor, NULL), count * sizeof *idle);
    stage_hold(moved, "happy", 1);
    stage_run(calm, 1, 1);
    stage_run(moved, 1, 1);
    for (int node = 0; node < (int)count; node++)
        furthest = mn_max(furthest, mn_distance(position_of(calm, node), position_of(moved, node)));
    assert_true(furthest > 0.5f);
    test_stage_close(&calm);
    test_stage_close(&moved);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(morphs_add_up_on_every_mesh_and_the_total_is_clamped),
        cmocka_unit_test(bones_move_in_their_own_space_or_the_models_and_never_drift),
        cmocka_unit_test(clips_play_at_the_summed_weight_or_are_scrubbed),
        cmocka_unit_test(gaze_is_measured_from_the_posed_head),
        cmocka_unit_test(values_move_from_their_rest_and_change_a_material),
        cmocka_unit_test(the_strongest_claim_picks_a_sprite_frame_in_each_view),
        cmocka_unit_test(a_body_follows_whichever_mind_it_is_given),
        cmocka_unit_test(a_body_finds_its_signals_again_after_a_restore_across_a_swap),
        cmocka_unit_test(the_arkit_bindings_find_shapes_as_exporters_spell_them),
        cmocka_unit_test(mistakes_are_refused_and_an_undriven_binding_is_a_warning),
        cmocka_unit_test(every_failed_allocation_is_survived_and_a_step_makes_none),
        cmocka_unit_test(feelings_alone_change_a_real_robots_face_and_body),
    };
    return cmocka_run_group_tests(tests, build_models, NULL);
}
