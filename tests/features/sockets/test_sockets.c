/* Sockets on a body. */
#include "base/vector.h"
#include "legged.h"
#include "mover.h"

static mien_transform socket_of(const mien_world *world, mien_actor actor, const char *name) {
    mien_transform socket;
    assert_ok(mien_actor_socket(world, actor, mien_name_of(name), &socket));
    return socket;
}

static void a_socket_follows_its_actor_in_place_yaw_and_scale(void **state) {
    (void)state;
    legged_biped();
    mien_scene *scene = legged_scene(
        "'model': 'biped.gltf', 'sockets': {'hat': {'bone': 'head', 'at': [0, 0.2, 0.1], 'turn': [90, 0, 0]}}",
        "'at': [5, 0, 0], 'yaw': 90, 'scale': 2", "");
    mien_transform hat = socket_of(mien_scene_world(scene), mien_scene_actor(scene, 0), "hat");
    assert_vec3(hat.translation, 5.2, 3.4, 0, 1e-5);
    assert_vec3(mn_rotate(hat.rotation, mn_vec3(0, 1, 0)), 1, 0, 0, 1e-5);
    assert_vec3(hat.scale, 2, 2, 2, 0);
    mien_scene_destroy(scene);
}

static void a_socket_turns_with_its_bone(void **state) {
    (void)state;
    mover_stage *stage = mover_open(NULL, "'sockets': {'grip': {'bone': 'arm', 'at': [1, 0, 0]}}");
    mover_play(stage, "Raise", mover_desc(0));
    mover_step(stage, 0.5);
    mien_transform grip = socket_of(stage->world, stage->actor, "grip");
    assert_vec3(mn_sub(grip.translation, mover_bone(stage, "arm")), 0.5, sqrt(0.75), 0, 1e-3);
    assert_vec3(mn_rotate(grip.rotation, mn_vec3(1, 0, 0)), 0.5, sqrt(0.75), 0, 1e-3);
    mover_close(stage);
}

/* As an FBX export has it: centimetres and Z up, under a root that puts both right. */
static void a_socket_is_free_of_the_files_units_and_axes(void **state) {
    (void)state;
    test_file("cm.gltf", "{'asset': {'version': '2.0'}, 'scenes': [{'nodes': [0]}], 'nodes': ["
                         "{'name': 'rig', 'scale': [0.01, 0.01, 0.01], 'rotation': [-0.70710678, 0, 0, 0.70710678],"
                         " 'children': [1]}, {'name': 'paw', 'translation': [0, 0, 100]}]}");
    test_stage stage = test_stage_open(
        "{'mien': 1, 'body': {'model': 'cm.gltf', 'sockets': {'grip': {'bone': 'paw', 'at': [0, 0, 0.25]}}}}");
    mien_transform grip = socket_of(stage.world, stage.actor, "grip");
    assert_vec3(grip.translation, 0, 1, 0.25, 1e-5);
    assert_vec3(mn_rotate(grip.rotation, mn_vec3(0, 1, 0)), 0, 1, 0, 1e-5);
    assert_vec3(grip.scale, 1, 1, 1, 0);
    assert_int_equal(mien_actor_socket(stage.world, stage.actor, mien_name_of("hat"), &grip), MIEN_ERROR_NOT_FOUND);
    test_stage_close(&stage);
}

static void a_bare_fox_has_a_mouth_at_the_tip_of_its_snout_and_no_hands(void **state) {
    (void)state;
    test_stage stage = {0};
    assert_ok(mien_character_load(test_corpus("khronos/Fox.glb"), NULL, &stage.character, NULL));
    assert_ok(mien_world_create(NULL, &stage.world, NULL));
    assert_ok(mien_actor_create(stage.world, stage.character, NULL, &stage.actor, NULL));
    mien_vec3 low, high, mouth = socket_of(stage.world, stage.actor, "mouth").translation;
    assert_ok(mien_model_bounds(mien_character_model(stage.character), &low, &high));
    assert_true(mouth.z > 0.75f * high.z && mouth.y > 0.4f * high.y);
    assert_int_equal(mien_character_count(stage.character, MIEN_LIST_SOCKETS), 1);
    test_stage_close(&stage);
}

static void a_socket_names_a_bone_of_a_model(void **state) {
    (void)state;
    legged_biped();
    assert_contains(test_refusal("{'mien': 1, 'body': {'model': 'biped.gltf', 'sockets': {'a': {'bone': 'haed'}}}}"),
                    "did you mean \"head\"");
    assert_contains(test_refusal("{'mien': 1, 'body': {'sockets': {'a': {'bone': 'head'}}}}"), "need a \"model\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_socket_follows_its_actor_in_place_yaw_and_scale),
        cmocka_unit_test(a_socket_turns_with_its_bone),
        cmocka_unit_test(a_socket_is_free_of_the_files_units_and_axes),
        cmocka_unit_test(a_bare_fox_has_a_mouth_at_the_tip_of_its_snout_and_no_hands),
        cmocka_unit_test(a_socket_names_a_bone_of_a_model),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
