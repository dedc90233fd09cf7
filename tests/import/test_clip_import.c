/* Helper bones, and body.clips. */
#include <stdio.h>

#include "features/playback/actor.h"
#include "mover.h"

static const mn_clip *clip_named(const mover_stage *stage, const char *name) {
    const mn_playback *playback = stage->character->features[MN_FEATURE_PLAYBACK];
    int32_t clip = mn_names_find_text(&playback->clip_names, name);
    assert_true(clip >= 0);
    return &playback->clips[clip];
}

static void helper_bones_are_measured_in_model_space(void **state) {
    (void)state;
    test_gltf *model = gltf_begin();
    mien_transform *armature = gltf_rest(model, "Armature");
    armature->scale = mn_vec3(0.01f, 0.01f, 0.01f);
    armature->rotation = mn_quat_axis_angle(mn_vec3(1, 0, 0), MN_PIF / 2);
    /* The armature's +Y is the model's +Z, and its -Z is up. */
    gltf_node(model, "hh_root", "Armature", 0, 0, 0);
    gltf_node(model, "hips", "hh_root", 0, 0, -50);
    gltf_node(model, "hh_warp", "Armature", 30, 200, 0);
    gltf_clip(model, "Act");
    gltf_move(model, "hh_root", 0, 0, 0, 0, 1, 0, 200, 0);
    gltf_turn(model, "hh_root", 'z', 0, 0, 1, -90);
    mover_stage *stage = mover_open(model, "'layers': {'base': {'play': 'Act', 'repeat': 'none'}}");
    mover_step(stage, 1);
    assert_vec3(mover_place(stage).position, 0, 0, 2, 1e-5);
    assert_yaw(mover_place(stage).yaw, 90, 1e-3);
    assert_vec3(mover_bone(stage, "hips"), 0, 0.5, 2, 1e-4);
    assert_vec3(mn_polyline_place(&clip_named(stage, "Act")->warp_point, 0).position, 0.3, 0, 2, 1e-5);
    mover_close(stage);
}

/* Whatever is taken out of the pose, the place puts back. */
static void any_choice_of_axes_leaves_the_bones_where_they_were_authored(void **state) {
    (void)state;
    static const struct {
        const char *markup;
        double turn, y, yaw;
    } cases[] = {{"", 20, 0, 0},
                 {"", 120, 0, 120},
                 {"'axes': ['x', 'z']", 120, 0, 0},
                 {"'axes': ['x', 'z', 'yaw']", 20, 0, 20},
                 {"'axes': ['x', 'y', 'z']", 120, -0.2, 0}};
    for (size_t i = 0; i < MN_COUNT(cases); i++) {
        test_gltf *model = gltf_begin();
        gltf_node(model, "hips", "Armature", 0, 1, 0.1f);
        gltf_node(model, "hand", "hips", 1, 0, 0);
        gltf_node(model, "target", "Armature", 0, 0, 0);
        gltf_clip(model, "Act");
        gltf_move(model, "hips", 0, 0, 1, 0.1, 1, 1, 0.8, 2.1);
        gltf_turn(model, "hips", 'y', 0, 0, 1, cases[i].turn);
        gltf_move(model, "target", 0, 0, 0, 0, 1, 0, 0, 4);
        char keys[256];
        (void)snprintf(keys, sizeof keys,
                       "'clips': {'Act': {'root': 'hips', %s}}, 'layers': {'base': {'play': 'Act', 'repeat': 'none'}}",
                       cases[i].markup);
        mover_stage *stage = mover_open(model, keys);
        for (int eighth = 1; eighth <= 8; eighth++) {
            double t = eighth / 8.0, angle = t * cases[i].turn * MN_PI / 180;
            mover_step(stage, 0.125);
            assert_vec3(mover_bone(stage, "hand"), t + cos(angle), 1 - 0.2 * t, 0.1 + 2 * t - sin(angle), 1e-3);
            assert_vec3(mover_bone(stage, "target"), 0, 0, 4 * t, 1e-3);
        }
        assert_near(mover_place(stage).position.y, cases[i].y, 1e-5);
        assert_yaw(mover_place(stage).yaw, cases[i].yaw, 1e-3);
        mover_close(stage);
    }
}

static void a_spline_and_a_stepped_root_are_followed(void **state) {
    (void)state;
    test_gltf *model = mover_model();
    gltf_clip(model, "Eased");
    gltf_track(model, "hh_root", "translation", "CUBICSPLINE", 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 2, 0, 0,
               0);
    gltf_clip(model, "Hop");
    gltf_track(model, "hh_root", "translation", "STEP", 0, 0, 0, 0, 0.5, 1, 0, 0, 1, 1, 0, 0);
    mover_stage *stage = mover_open(model, "'layers': {'base': {'play': 'Eased'}}");
    mover_step(stage, 0.25);
    assert_near(mover_place(stage).position.z, 2 * (3 / 16.0 - 2 / 64.0), 2e-4);
    mover_play(stage, "Hop", mover_desc(0));
    mover_step(stage, 0.499);
    assert_near(mover_place(stage).position.x, 0, 1e-6);
    mover_step(stage, 0.002);
    assert_near(mover_place(stage).position.x, 1, 1e-6);
    mover_close(stage);
}

static void an_event_curve_is_a_value_and_a_range_along_the_bones_own_y(void **state) {
    (void)state;
    test_gltf *model = mover_model();
    gltf_node(model, "hh_event_grip", "hips", 1, 2, 3);
    gltf_rest(model, "hh_event_grip")->rotation = mn_quat_axis_angle(mn_vec3(1, 0, 0), MN_PIF / 2);
    gltf_clip(model, "Grab");
    gltf_move(model, "hh_event_grip", 0, 1, 2, 3, 1, 1, 2, 5, 2, 1, 2, 3);
    mover_stage *stage = mover_open(model, "'layers': {'base': {'play': 'Grab'}}");
    mover_step(stage, 0.75);
    assert_near(mien_actor_event_value(stage->world, stage->actor, mien_name_of("grip")), 1.5, 1e-5);
    const mn_clip *clip = clip_named(stage, "Grab");
    assert_int_equal(clip->range_count, 1);
    assert_near(clip->ranges[0].start, 0.25, 1e-6);
    assert_near(clip->ranges[0].end, 1.75, 1e-6);
    mover_close(stage);
}

/* One of a set as Mixamo gives them: a file a clip, every clip "mixamo.com", in centimetres, travel on the hips. */
static test_gltf *mixamo_file(void) {
    test_gltf *file = gltf_begin();
    gltf_rest(file, "Armature")->scale = mn_vec3(0.01f, 0.01f, 0.01f);
    gltf_node(file, "mixamorig:Hips", "Armature", 0, 100, 0);
    gltf_node(file, "mixamorig:Spine", "mixamorig:Hips", 0, 20, 0);
    gltf_node(file, "mixamorig:Head", "mixamorig:Spine", 0, 40, 0);
    static const char *const limbs[][3] = {{"UpLeg", "Leg", "Foot"}, {"Arm", "ForeArm", "Hand"}};
    for (int i = 0; i < 4; i++) {
        char name[64], parent[64];
        float side = i % 2 ? -1 : 1;
        bool arm = i / 2;
        (void)snprintf(parent, sizeof parent, "mixamorig:%s", arm ? "Spine" : "Hips");
        for (int bone = 0; bone < 3; bone++) {
            (void)snprintf(name, sizeof name, "mixamorig:%s%s", i % 2 ? "Right" : "Left", limbs[arm][bone]);
            gltf_node(file, name, parent,
                      side * (arm    ? 25.0f
                              : bone ? 0
                                     : 10),
                      arm ? (bone ? 0 : 25.0f) : (bone ? -45.0f : -5.0f), 0);
            (void)snprintf(parent, sizeof parent, "%s", name);
        }
    }
    gltf_clip(file, "mixamo.com");
    return file;
}

static void write_mixamo_set(void) {
    test_gltf *file = mixamo_file();
    gltf_move(file, "mixamorig:Hips", 0, 0, 100, 0, 1, 0, 100, 0);
    gltf_finish(file, "Y Bot.glb");
    file = mixamo_file();
    gltf_move(file, "mixamorig:Hips", 0, 0, 96, 0, 0.5, 0, 100, 75, 1, 0, 96, 150);
    gltf_finish(file, "Walking.glb");
    file = mixamo_file();
    gltf_move(file, "mixamorig:Hips", 0, 0, 100, 0, 1, 0, 50, -40, 2, 0, 50, -40, 3, 0, 100, 0);
    gltf_finish(file, "Sitting.glb");
}

static void a_mixamo_set_walks_and_sits_with_markup_alone(void **state) {
    (void)state;
    write_mixamo_set();
    mover_stage *stage = mover_open_character(
        "{'mien': 1, 'body': {'model': 'Y Bot.glb', 'clips': {"
        "'idle': {'clip': 'mixamo.com'},"
        "'walk': {'file': 'Walking.glb', 'clip': '#0', 'root': 'Hips', 'events': {'step': [0, 0.5]}},"
        "'sit': {'file': 'Sitting.glb', 'root': 'mixamorig:Hips', 'ranges': {'warp': [0, 1], 'loop': [1, 2]},"
        "        'warp': {'at': [0, 0, -0.4]}}},"
        "'locomotion': {'idle': 'idle', 'walk': 'walk'}, 'interactions': {'sit': {'clip': 'sit'}}}}");
    mover_play(stage, "walk", mover_desc(0));
    mover_run(stage, 1, 2.25);
    assert_vec3(mover_place(stage).position, 0, 0, 2.25 * 1.5, 1e-3);
    assert_vec3(mover_bone(stage, "mixamorig:Hips"), 0, 0.98, 2.25 * 1.5, 1e-3);
    assert_int_equal(mover_count(stage, MIEN_EVENT_RANGE, MIEN_EDGE_START), 5);

    assert_ok(mien_actor_use(stage->world, stage->actor, mover_prop(stage, "sit", (mien_place){{3, 0, 0}, 1}), NULL));
    mover_run(stage, 1, 12);
    assert_int_equal(mien_actor_activity(stage->world, stage->actor), MIEN_ACTIVITY_HOLDING);
    assert_vec3(mover_bone(stage, "mixamorig:Hips"), 3, 0.5, 0, 1e-3);
    mover_close(stage);
}

static void a_borrowed_roll_goes_forward_on_avatars_that_face_either_way(void **state) {
    (void)state;
    static const char *const avatars[] = {"vrm/Godette_vrm_v4.vrm", "vrm/human_male.vrm"};
    for (size_t i = 0; i < MN_COUNT(avatars); i++) {
        char text[2048];
        const char *avatar = test_corpus(avatars[i]);
        (void)snprintf(text, sizeof text,
                       "{'mien': 1, 'body': {'model': '%s', 'clips': {'roll': {'file': '%s', 'clip': 'Roll_RM', "
                       "'root': 'root'}}}}",
                       avatar, test_corpus("characters/ual/AnimationLibrary_Godot_Standard.gltf"));
        mover_stage *stage = mover_open_character(text);
        mover_once(stage, "roll", mover_desc(0));
        mover_step(stage, 2);
        /* The source rolls 5 m, and their legs are 0.7 to 1 of its own. */
        assert_near(mover_place(stage).position.z, 4.2, 0.9);
        assert_near(mover_place(stage).position.y, 0, 0);
        assert_near(mover_place(stage).yaw, 0, 0);
        mover_close(stage);
    }
}

static void mistakes_are_named_where_they_are(void **state) {
    (void)state;
    gltf_finish(mover_model(), "mover.glb");
    static const char *const cases[][2] = {
        {"'layers': {'base': {'play': 'Wlak'}}", "did you mean \"Walk\""},
        {"'interactions': {'sit': {'clip': 'Sat'}}", "did you mean \"Sit\""},
        {"'interactions': {'sit': {'exit': 'Sit'}}", "needs a \"clip\""},
        {"'clips': {'Jump': {}}", "\"Jump\""},
        {"'clips': {'a': {'file': 'gone.glb'}}", "gone.glb"},
        {"'clips': {'Walk': {'root': 'hipz'}}", "did you mean \"hips\""},
        {"'clips': {'Walk': {'ranges': {'a': [0.5, 30]}}}", "30 is past the end"},
        {"'clips': {'Walk': {'ranges': {'a': [0.5, 0.2]}}}", "ends before it starts"},
        {"'clips': {'Walk': {'ranges': {'a': [0, 0.2, 0.5]}}}", "a start and an end"},
        {"'blends': {'b': {'clips': {'Walk': 1, 'Run': 1}}}", "same place"},
        {"'blends': {'Walk': {'clips': {'Run': 1}}}", "is taken"},
        {"'blends': {'b': {'clips': {'Walk': 0, 'Run': 1}, 'sync': 'hop'}}", "\"hop\""},
        {"'locomotion': {'idle': 'Still'}", "\"walk\""}};
    for (size_t i = 0; i < MN_COUNT(cases); i++) {
        char text[256];
        (void)snprintf(text, sizeof text, "{'mien': 1, 'body': {'model': 'mover.glb',\n%s}}", cases[i][0]);
        const char *refusal = test_refusal(text);
        assert_contains(refusal, "test.json:2:");
        assert_contains(refusal, cases[i][1]);
    }
}

static void every_allocation_of_a_load_may_fail(void **state) {
    (void)state;
    write_mixamo_set();
    test_file(
        "all.json",
        "{'mien': 1, 'body': {'model': 'Y Bot.glb', 'clips': {'idle': {'clip': '#0', 'events': {'a': 0.5}, 'warp': {}},"
        "'walk': {'file': 'Walking.glb', 'root': 'Hips'}, 'run': {'clip': '#0', 'speed': 4}},"
        "'blends': {'b': {'clips': {'idle': 0, 'walk': 1}}}, 'locomotion': {'idle': 'idle', 'walk': 'walk', 'run': "
        "'run'},"
        "'layers': {'a': {}, 'b': {'branch': '#2'}}, 'interactions': {'sit': {'hold': 'idle'}}}}");
    mien_result result = MIEN_ERROR_MEMORY;
    for (size_t fail_at = 1; result == MIEN_ERROR_MEMORY; fail_at++) {
        test_memory memory = {.fail_at = fail_at};
        mien_load_desc desc = test_desc();
        desc.allocator = test_allocator(&memory);
        mien_character *character;
        result = mien_character_load("all.json", &desc, &character, NULL);
        mien_character_destroy(character);
        assert_int_equal(memory.live_bytes, 0);
    }
    assert_ok(result);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(helper_bones_are_measured_in_model_space),
        cmocka_unit_test(any_choice_of_axes_leaves_the_bones_where_they_were_authored),
        cmocka_unit_test(a_spline_and_a_stepped_root_are_followed),
        cmocka_unit_test(an_event_curve_is_a_value_and_a_range_along_the_bones_own_y),
        cmocka_unit_test(a_mixamo_set_walks_and_sits_with_markup_alone),
        cmocka_unit_test(a_borrowed_roll_goes_forward_on_avatars_that_face_either_way),
        cmocka_unit_test(mistakes_are_named_where_they_are),
        cmocka_unit_test(every_allocation_of_a_load_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
