/* Reading VRM 0.x and 1.0, against their specifications. What expressions then do is in test_vrm_face.c. */
#include "base/vector.h"
#include "model/vrm.h"
#include "support/model_file.h"
#include "support/mover.h"

/* A head with a lock of hair that forks: 1 > 2 > {3, 4}. Two nodes share the face. */
#define BODY \
    "'nodes': [{'children': [1], 'translation': [0, 1, 0]}, {'children': [2], 'translation': [0, 0, 0.1]}," \
    "{'children': [3, 4], 'translation': [0, -0.2, 0]}, {'translation': [0, -0.1, 0]}, {'translation': [0.1, 0, 0]}," \
    "{'mesh': 0}, {'mesh': 0}], 'meshes': [{'primitives': [{'targets': [{}, {}]}]}], 'materials': [{'name': 'skin'}],"
#define OLD(members) BODY "'extensions': {'VRM': {" members "}}"
#define NEW(springs) BODY "'extensions': {'VRMC_vrm': {}, 'VRMC_springBone': {" springs "}}"

static void old_expressions_get_new_names_and_units(void **state) {
    (void)state;
    mien_model *model = model_of(OLD(
        "'materialProperties': [{'shader': 'VRM/MToon', 'vectorProperties': {'_Color': [0.5, 1, 0, 1]}}],"
        "'blendShapeMaster': {'blendShapeGroups': [{'name': 'Joy', 'presetName': 'joy', 'isBinary': true,"
        "'binds': [{'mesh': 0, 'index': 1, 'weight': 50}, {'mesh': 0, 'index': 7}, {'mesh': 3, 'index': 0}],"
        "'materialValues': [{'materialName': 'skin', 'propertyName': '_Color', 'targetValue': [1, 0.5, 0, 1]},"
        "{'materialName': 'skin', 'propertyName': '_MainTex_ST', 'targetValue': [1, 0.5, 0.25, 0.125]}]},"
        "{'name': 'Surprised', 'presetName': 'unknown'}, {'name': 'x', 'presetName': 'blink_l'}, {'name': 'Own'}]}"));
    const mn_vrm *vrm = model->vrm;
    static const char *const names[] = {"happy", "surprised", "blinkLeft", "Own"};
    for (int i = 0; i < 4; i++) assert_string_equal(vrm->expression_names.texts[i], names[i]);
    assert_int_equal(vrm->expressions[2].group, MN_VRM_BLINK);
    assert_near(model->facing, MN_PI, 1e-6);

    const mn_vrm_expression *happy = vrm->expressions;
    assert_true(happy->binary);
    assert_int_equal(happy->morph_count, 2);
    assert_int_equal(happy->morphs[0].slot, 1);
    assert_int_equal(happy->morphs[1].slot, 3);
    assert_near(happy->morphs[1].weight, 0.5, 0);
    /* sRGB 0.5 is 0.21404 in linear light. */
    assert_near(model->materials[0].base_color[0], 0.21404, 1e-5);
    assert_near(happy->colors[0].base[0], 0.21404, 1e-5);
    assert_near(happy->colors[0].target[1], 0.21404, 1e-5);
    assert_memory_equal(happy->textures[0].target, ((float[]){0.25f, 1 - 0.5f - 0.125f, 1, 0.5f}), 16);
    mien_model_destroy(model);
}

static void old_thumbs_move_up_a_name(void **state) {
    (void)state;
    mien_model *model = model_open(test_corpus("vrm/Godette_vrm_v4.vrm"));
    assert_int_equal(model->humanoid.nodes[mn_bone_named("leftThumbMetacarpal")],
                     mien_model_find_node(model, "thumb.1.l_Armature"));
    assert_int_equal(model->humanoid.nodes[mn_bone_named("rightThumbProximal")],
                     mien_model_find_node(model, "thumb.2.r_Armature"));
    mien_model_destroy(model);
}

static void an_old_tree_of_springs_is_split_into_chains(void **state) {
    (void)state;
    mien_model *model = model_of(OLD(
        "'secondaryAnimation': {'colliderGroups': [{'node': 0, 'colliders': [{'radius': 0.5, 'offset': {'z': 0.25}}]}],"
        "'boneGroups': [{'bones': [1, 2, 99], 'stiffiness': 3, 'center': -1, 'colliderGroups': [0, 0, 4]}]}"));
    const mn_vrm *vrm = model->vrm;
    assert_vec3(vrm->colliders[0].offset, 0, 0, -0.25, 0);
    assert_int_equal(vrm->spring_count, 2);
    const mn_vrm_spring *lock = &vrm->springs[0], *fork = &vrm->springs[1];
    assert_int_equal(lock->joint_count, 3);
    assert_int_equal(lock->collider_count, 1);
    assert_int_equal(lock->center, -1);
    assert_near(lock->joints[2].stiffness, 3, 0);
    assert_vec3(lock->joints[1].tail, 0, -0.1, 0, 1e-6);
    assert_vec3(lock->joints[2].tail, 0, -0.07, 0, 1e-6);
    assert_int_equal(fork->joints[0].node, 4);
    assert_vec3(fork->joints[0].tail, 0.07, 0, 0, 1e-6);
    mien_model_destroy(model);
}

static void a_new_springs_last_joint_is_only_a_tail(void **state) {
    (void)state;
    mien_model *model = model_of(NEW(
        "'colliders': [{'node': 99, 'shape': {'sphere': {}}}, {'node': 0, 'shape': {'capsule': {'tail': [0, 1, 0]}}},"
        "{'node': 0, 'shape': {'sphere': {}}, 'extensions': {'VRMC_springBone_extended_collider': {'shape': {'plane': "
        "{'normal': [0, 2, 0]}}}}}], 'colliderGroups': [{'colliders': [0, 2]}], 'springs': ["
        "{'joints': [{'node': 2}, {'node': 4}]},"
        "{'center': 0, 'colliderGroups': [0], 'joints': [{'node': 1, 'dragForce': 7}, {'node': 3}]},"
        "{'joints': [{'node': 3}, {'node': 0}]}]"));
    const mn_vrm *vrm = model->vrm;
    assert_near(model->facing, 0, 0);
    assert_int_equal(vrm->spring_count, 2);
    const mn_vrm_spring *upper = &vrm->springs[0];
    assert_int_equal(upper->joint_count, 1);
    assert_int_equal(upper->joints[0].node, 1);
    assert_vec3(upper->joints[0].tail, 0, -0.3, 0, 1e-6);
    assert_vec3(upper->joints[0].gravity_direction, 0, -1, 0, 0);
    assert_near(upper->joints[0].drag, 1, 0);
    assert_near(vrm->springs[1].joints[0].drag, 0.5, 0);
    assert_int_equal(upper->collider_count, 1);
    assert_int_equal(vrm->colliders[upper->colliders[0]].shape, MN_VRM_PLANE);
    assert_vec3(vrm->colliders[upper->colliders[0]].tail, 0, 1, 0, 1e-6);
    assert_int_equal(vrm->colliders[0].shape, MN_VRM_CAPSULE);
    mien_model_destroy(model);
}

#define FOLLOWER(name, rule) \
    ", {'name': '" name "', 'extensions': {'VRMC_node_constraint': {'constraint': {" rule "}}}}"

static void assert_turned(const mover_stage *stage, int node, mien_vec3 from, double x, double y, double z) {
    assert_vec3(mn_rotate(mien_actor_locals(stage->world, stage->actor, NULL)[node].rotation, from), x, y, z, 1e-3);
}

static void constraints_follow_a_borrowed_clip(void **state) {
    (void)state;
    mien_model_destroy(model_of("'extensions': {'VRMC_vrm': {}}, 'nodes': [{'name': 'arm', 'children': [1]}, {'name': "
                                "'elbow', 'translation': [1, 0, 0]}" FOLLOWER("echo", "'rotation': {'source': 4}")
                                    FOLLOWER("sleeve", "'aim': {'source': 1, 'aimAxis': 'NegativeY'}") FOLLOWER(
                                        "twist", "'roll': {'source': 0, 'rollAxis': 'X', 'weight': 0.5}") "]"));
    /* The arm rolls a quarter turn about its length, and swings from +X to +Z. */
    mien_quat turn = mn_quat_euler(mn_vec3(MN_PIF / 2, -MN_PIF / 2, 0));
    test_gltf *source = gltf_begin();
    gltf_node(source, "arm", "Armature", 0, 0, 0);
    gltf_clip(source, "swing");
    gltf_track(source, "arm", "rotation", "LINEAR", 0, turn.x, turn.y, turn.z, turn.w);
    gltf_finish(source, "source.glb");
    mover_stage *stage = mover_open_character("{'mien': 1, 'body': {'model': 'models/a.gltf', 'clips': {'a': {'file': "
                                              "'source.glb'}}, 'layers': {'base': {'play': 'a'}}}}");
    assert_turned(stage, 3, mn_vec3(0, -1, 0), 0, 0, 1);
    assert_turned(stage, 4, mn_vec3(0, 1, 0), 0, sqrt(0.5), sqrt(0.5));
    assert_turned(stage, 2, mn_vec3(0, 1, 0), 0, sqrt(0.5), sqrt(0.5));
    mover_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(old_expressions_get_new_names_and_units),
        cmocka_unit_test(old_thumbs_move_up_a_name),
        cmocka_unit_test(an_old_tree_of_springs_is_split_into_chains),
        cmocka_unit_test(a_new_springs_last_joint_is_only_a_tail),
        cmocka_unit_test(constraints_follow_a_borrowed_clip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
