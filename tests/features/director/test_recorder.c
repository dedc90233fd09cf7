/* The recorder, and its takes as clips and as gestures. */
#include <stdio.h>
#include <string.h>

#include "base/vector.h"
#include "model/model.h"
#include "story.h"

static const char *const glim_parts[] = {"head", "body", "arm.L", "arm.R", "tail_1", "tail_2", "tail_3", "tail_4"};
enum { PARTS = MN_COUNT(glim_parts), FRONT = 0x0F, TAIL = 0xF0 };

static mien_recorder *open_recorder(const mien_transform *rest, float max_seconds) {
    mien_recorder_desc desc;
    mien_recorder_desc_init(&desc, sizeof desc);
    desc.parts = glim_parts;
    desc.part_count = PARTS;
    desc.rest = rest;
    desc.max_seconds = max_seconds;
    mien_recorder *recorder;
    assert_ok(mien_recorder_create(&desc, &recorder, NULL));
    return recorder;
}

/* Part n goes along X at n + 1 tenths of a metre a second, and turns a radian a second. */
static mien_transform performed(int part, double time) {
    return (mien_transform){{0.1f * (float)((part + 1) * time), 0.5f, 0}, mn_quat_yaw((float)time), {1, 1, 1}};
}

/* Returns the last step's result. Checks the parts that `played` names at each step. */
static mien_result run_pass(mien_recorder *recorder, uint32_t recorded, uint32_t played, double seconds, int rate) {
    assert_ok(mien_recorder_start(recorder, recorded));
    test_clock clock = {.rate = rate, .total = seconds};
    mien_result result;
    do {
        mien_transform parts[PARTS] = {0};
        for (int i = 0; i < PARTS; i++)
            if (recorded >> i & 1) parts[i] = performed(i, clock.elapsed);
        result = mien_recorder_step(recorder, clock.seconds, parts);
        for (int i = 0; i < PARTS && result == MIEN_OK; i++)
            assert_near(parts[i].translation.x,
                        (recorded | played) >> i & 1 ? performed(i, clock.elapsed).translation.x : 0, 1e-5);
    } while (result == MIEN_OK && test_tick(&clock));
    return result;
}

static void save_take(mien_recorder *recorder) {
    const void *bytes;
    size_t size;
    assert_ok(mien_recorder_save(recorder, "Take", &bytes, &size, NULL));
    test_file_bytes("take.glb", bytes, size);
    mien_recorder_destroy(recorder);
}

static void an_overdub_plays_what_is_there_and_keeps_its_length(void **state) {
    (void)state;
    for (int rate = 0; rate < TEST_RATES; rate++) {
        mien_recorder *recorder = open_recorder(NULL, 60);
        assert_ok(run_pass(recorder, FRONT, 0, 2, rate));
        assert_int_equal(run_pass(recorder, TAIL, FRONT, 5, 3), MIEN_ERROR_LIMIT);
        assert_int_equal(run_pass(recorder, 0, FRONT | TAIL, 5, 0), MIEN_ERROR_LIMIT);
        assert_near(mien_recorder_duration(recorder), 2, 1e-9);
        assert_ok(run_pass(recorder, FRONT | TAIL, 0, 3, rate));
        assert_near(mien_recorder_duration(recorder), 3, 1e-9);
        mien_recorder_destroy(recorder);
    }
}

static void a_take_is_a_gltf_with_a_node_for_each_part(void **state) {
    (void)state;
    mien_recorder *recorder = open_recorder(NULL, 4);
    assert_int_equal(run_pass(recorder, FRONT, 0, 9, 3), MIEN_ERROR_LIMIT);
    assert_ok(run_pass(recorder, TAIL, FRONT, 1, 1));
    save_take(recorder);
    mien_scene *scene = test_scene("{'mien': 1, 'body': {'model': 'take.glb', 'layers': {'base': {'play': 'Take'}}}}");
    const mien_model *model = mien_character_model(mien_actor_body(STORY_ACTOR(scene)));
    double end;
    assert_ok(mien_model_clip_times(model, 0, NULL, &end));
    assert_near(end, 4, 1e-6);
    (void)story_run(scene, 3.51, 0);
    for (int i = 0; i < PARTS; i++) {
        assert_string_equal(mien_model_name(model, MIEN_MODEL_NODES, (uint32_t)i), glim_parts[i]);
        mien_transform got = mien_actor_locals(STORY_ACTOR(scene), NULL)[i], want = performed(i, i < 4 ? 3.51 : 1);
        assert_vec3(got.translation, want.translation.x, 0.5, 0, 1e-3);
        assert_near(fabsf(mn_quat_dot(got.rotation, want.rotation)), 1, 1e-5);
    }
    mien_scene_destroy(scene);
}

/* The left arm draws a circle. */
static mien_vec3 circling(double time) {
    return mn_vec3(0.2f * (float)sin(MN_PI * time), 0.2f - 0.2f * (float)cos(MN_PI * time), 0);
}

static void a_take_serves_as_an_action_and_as_a_gesture(void **state) {
    (void)state;
    mien_load_desc desc = test_desc();
    mien_model *model;
    assert_ok(mien_model_load(test_path("scenes/models/glim.glb"), &desc, &model, NULL));
    mien_transform rest[PARTS], parts[PARTS];
    for (int i = 0; i < PARTS; i++)
        rest[i] = mn_matrix_decompose(&model->skeleton.rest_matrices[mien_model_find_node(model, glim_parts[i])]);
    mien_recorder *recorder = open_recorder(rest, 2);
    assert_ok(mien_recorder_start(recorder, FRONT));
    for (int frame = 0; frame <= 120; frame++) {
        memcpy(parts, rest, sizeof parts);
        parts[2].translation = mn_add(parts[2].translation, circling(frame / 60.0));
        assert_int_equal(mien_recorder_step(recorder, frame ? 1.0 / 60 : 0, parts),
                         frame < 120 ? MIEN_OK : MIEN_ERROR_LIMIT);
    }
    save_take(recorder);

    char text[1024];
    (void)snprintf(text, sizeof text,
                   "{'mien': 1, 'body': {'model': '%s', 'clips': {'Circle': {'file': 'take.glb'}}}, 'director': {"
                   "'gestures': {'circle': {'file': 'take.glb', 'parts': ['head', 'arm.L', 'arm.R']}},"
                   "'actions': {'show': {'clip': 'Circle'}, 'ask': {'check': 'circle'}}, 'story': {'s': {'do': "
                   "['show', 'ask']}}}}",
                   test_path("scenes/models/glim.glb"));
    mien_scene *scene = test_scene(text);
    (void)story_run(scene, 0.5, 0);
    mien_vec3 arm =
        mn_matrix_position(&mien_actor_matrices(STORY_ACTOR(scene), NULL)[mien_model_find_node(model, "arm.L")]);
    assert_vec3(mn_sub(arm, rest[2].translation), 0.2, 0.2, 0, 2e-3);
    (void)story_run(scene, 1.5, 0);
    for (int frame = 1; frame <= 190; frame++) {
        mien_transform head = {{0, 1.5f, 2}, mn_quat_yaw(MN_PIF), {1, 1, 1}}, hand = head;
        hand.translation = mn_add_scaled(mn_vec3(0.25f, 1, 2), circling(fmin(frame / 60.0, 2)), 1.5f);
        assert_ok(mien_actor_set_visitor(STORY_ACTOR(scene), &head, NULL, &hand));
        assert_ok(mien_scene_step(scene, 1.0 / 60));
    }
    assert_true(story_view(scene).passed);
    mien_scene_destroy(scene);
    mien_model_destroy(model);
}

static void misuse_is_refused(void **state) {
    (void)state;
    mien_recorder *recorder;
    assert_int_equal(mien_recorder_create(NULL, &recorder, NULL), MIEN_ERROR_ARGUMENT);
    recorder = open_recorder(NULL, 1);
    mien_transform parts[PARTS] = {{.translation.x = NAN}};
    const void *bytes;
    size_t size;
    assert_int_equal(mien_recorder_step(recorder, 0, parts), MIEN_ERROR_REFUSED);
    assert_int_equal(mien_recorder_start(recorder, 1U << PARTS), MIEN_ERROR_ARGUMENT);
    assert_ok(mien_recorder_start(recorder, 1));
    assert_int_equal(mien_recorder_step(recorder, 0, parts), MIEN_ERROR_ARGUMENT);
    assert_int_equal(mien_recorder_save(recorder, "Take", &bytes, &size, NULL), MIEN_ERROR_REFUSED);
    mien_recorder_destroy(recorder);
}

static void any_allocation_may_fail(void **state) {
    (void)state;
    mien_result result = MIEN_ERROR_MEMORY;
    for (size_t fail_at = 1; result != MIEN_OK; fail_at++) {
        assert_int_equal(result, MIEN_ERROR_MEMORY);
        test_memory memory = {.fail_at = fail_at};
        mien_recorder_desc desc = {sizeof desc, test_allocator(&memory), glim_parts, NULL, PARTS, 30, 60};
        mien_recorder *recorder;
        const void *bytes;
        size_t size;
        result = mien_recorder_create(&desc, &recorder, NULL);
        if (result == MIEN_OK) result = run_pass(recorder, FRONT, 0, 1, 0);
        if (result == MIEN_OK) result = mien_recorder_save(recorder, "Take", &bytes, &size, NULL);
        mien_recorder_destroy(recorder);
        assert_int_equal(memory.live_bytes, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_overdub_plays_what_is_there_and_keeps_its_length),
        cmocka_unit_test(a_take_is_a_gltf_with_a_node_for_each_part),
        cmocka_unit_test(a_take_serves_as_an_action_and_as_a_gesture),
        cmocka_unit_test(misuse_is_refused),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
