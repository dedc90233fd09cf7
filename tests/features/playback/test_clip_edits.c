/* The keys of body.clips that edit a clip: trim, heading, close_loop, mirror and reference. */
#include "base/vector.h"
#include "mover.h"

/* Take: 4 s along +X at 1 m/s from (5, 1, 5), facing that way, while the left arm rises from 0 to 40 degrees. */
static mover_stage *opened(const char *keys) {
    test_gltf *gltf = gltf_begin();
    gltf_node(gltf, "hips", "Armature", 0, 1, 0);
    gltf_node(gltf, "arm.L", "hips", 0.2f, 0.5f, 0);
    gltf_node(gltf, "tip one", "arm.L", 0.5f, 0, 0);
    gltf_node(gltf, "arm.R", "hips", -0.2f, 0.5f, 0);
    gltf_node(gltf, "tip two", "arm.R", -0.5f, 0, 0);
    gltf_clip(gltf, "Take");
    gltf_move(gltf, "hips", 0, 5, 1, 5, 4, 9, 1, 5);
    gltf_turn(gltf, "hips", 'y', 0, 90, 4, 90);
    gltf_turn(gltf, "arm.L", 'z', 0, 0, 4, 40);
    gltf_turn(gltf, "tip one", 'z', 0, 15, 4, 15);
    return mover_open(gltf, keys);
}

#define PLAYS(clip) "'layers': {'base': {'play': '" clip "'}}"

static void a_trimmed_take_starts_at_the_origin_and_travels_its_heading(void **state) {
    (void)state;
    mover_stage *stage = opened("'clips': {'Take': {'root': 'hips', 'trim': [1, 3], 'heading': 0}}," PLAYS("Take"));
    assert_near(mover_angle(stage, "arm.L"), 10, 0.05);
    mover_step(stage, 2.5);
    assert_near(mover_playback(stage).time, 0.5, 1e-6);
    assert_vec3(mover_bone(stage, "hips"), 0, 1, 2.5, 1e-3);
    assert_vec3(mover_bone(stage, "arm.L"), 0.2, 1.5, 2.5, 1e-3);
    mover_close(stage);
}

static void a_take_can_face_forward_or_travel_sideways(void **state) {
    (void)state;
    mover_stage *stage = opened("'clips': {'Take': {'root': 'hips', 'heading': 'mean'}}," PLAYS("Take"));
    mover_step(stage, 1);
    assert_vec3(mover_bone(stage, "arm.L"), 0.2, 1.5, 1, 1e-3);
    mover_close(stage);
    stage = opened("'clips': {'Take': {'root': 'hips', 'heading': -90}}," PLAYS("Take"));
    mover_step(stage, 1);
    assert_vec3(mover_place(stage).position, -1, 0, 0, 1e-3);
    mover_close(stage);
}

static void a_closed_loop_ends_as_it_starts_and_keeps_its_travel(void **state) {
    (void)state;
    mover_stage *stage =
        opened("'clips': {'Take': {'root': 'hips', 'trim': [1, 3], 'heading': 0, 'close_loop': true}}," PLAYS("Take"));
    mover_step(stage, 1.999);
    assert_near(mover_angle(stage, "arm.L"), 10, 0.05);
    assert_vec3(mover_place(stage).position, 0, 0, 1.999, 1e-3);
    mover_close(stage);
}

static void a_mirror_swaps_bones_travel_and_ranges(void **state) {
    (void)state;
    mover_stage *stage = opened("'clips': {'Other': {'mirror': 'Take'}, 'Take': {'root': 'hips', 'heading': 90,"
                                "'events': {'step_left': 1, 'bright': 1.5}}}," PLAYS("Other"));
    mover_step(stage, 2);
    assert_near(mover_angle(stage, "arm.R"), -20, 0.05);
    assert_near(mover_angle(stage, "tip two"), -15, 0.05);
    assert_near(mover_angle(stage, "arm.L"), 0, 0.05);
    assert_vec3(mover_place(stage).position, -2, 0, 0, 1e-3);
    assert_string_equal(mover_event(stage, MIEN_EVENT_RANGE, MIEN_EDGE_START, 0).text, "step_right");
    assert_string_equal(mover_event(stage, MIEN_EVENT_RANGE, MIEN_EDGE_START, 1).text, "bright");
    mover_close(stage);
}

static void a_single_pose_is_added_against_its_reference(void **state) {
    (void)state;
    mover_stage *stage = mover_open(
        NULL, "'clips': {'Up': {'clip': 'Raise', 'trim': [0, 0], 'reference': {'clip': 'Swing', 'time': 1}}},"
              "'layers': {'base': {'play': 'Swing'}, 'aim': {'play': 'Up', 'additive': true, 'weight': 0.5}}");
    mover_step(stage, 0.5);
    assert_near(mover_angle(stage, "arm"), 20 + (60 - 30) / 2.0, 0.1);
    assert_near(mover_angle(stage, "hand"), 20 + (0 - 30) / 2.0, 0.1);
    mover_close(stage);
    stage = mover_open(NULL, "'clips': {'Swing': {'reference': {}}},"
                             "'layers': {'base': {'play': 'Raise'}, 'aim': {'play': 'Swing', 'additive': true}}");
    mover_step(stage, 0.5);
    assert_near(mover_angle(stage, "arm"), 60 + 20, 0.1);
    mover_close(stage);
}

static void edits_that_make_no_sense_are_refused(void **state) {
    (void)state;
    gltf_finish(mover_model(), "mover.glb");
#define REFUSAL(clips) test_refusal("{'mien': 1, 'body': {'model': 'mover.glb', 'clips': {" clips "}}}")
    assert_contains(REFUSAL("'Walk': {'trim': [0.5, 3]}"), "past the end");
    assert_contains(REFUSAL("'Walk': {'trim': [0.5, 0.2]}"), "ends before it starts");
    assert_contains(REFUSAL("'Still': {'heading': 0}"), "no direction");
    assert_contains(REFUSAL("'A': {'mirror': 'Wakl'}"), "did you mean");
    assert_contains(REFUSAL("'A': {'mirror': 'A'}"), "itself a mirror");
    assert_contains(REFUSAL("'A': {'mirror': 'Walk', 'trim': [0, 1]}"), "takes its");
    assert_contains(REFUSAL("'Raise': {'reference': 'Stil'}"), "did you mean");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_trimmed_take_starts_at_the_origin_and_travels_its_heading),
        cmocka_unit_test(a_take_can_face_forward_or_travel_sideways),
        cmocka_unit_test(a_closed_loop_ends_as_it_starts_and_keeps_its_travel),
        cmocka_unit_test(a_mirror_swaps_bones_travel_and_ranges),
        cmocka_unit_test(a_single_pose_is_added_against_its_reference),
        cmocka_unit_test(edits_that_make_no_sense_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
