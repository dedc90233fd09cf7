/* mien/pose.h, as a host uses it. */
#include <math.h>
#include <string.h>

#include "base/vector.h"
#include "gltf_builder.h"
#include "model/model.h"

enum { NODES = 3, HIPS = 1, HEAD = 2, SLIDE = 0, NOD = 1, ROOM = 8 };

typedef struct host {
    mien_model *model;
    mien_transform locals[ROOM];
    mien_matrix matrices[ROOM];
    char scratch[16384];
} host;

static mien_model *load_figure(void) {
    test_gltf *gltf = gltf_begin();
    gltf_node(gltf, "hips", "Armature", 0, 1, 0);
    gltf_node(gltf, "head", "hips", 0, 0.5f, 0);
    gltf_morphs(gltf, "head", "smile", "blink");
    gltf_clip(gltf, "Slide");
    gltf_move(gltf, "hips", 0, 0, 1, 0, 2, 4, 1, 0);
    gltf_clip(gltf, "Nod");
    gltf_move(gltf, "hips", 0, 0, 1, 8, 1, 0, 1, 8);
    gltf_move(gltf, "head", 0, 0, 0.5, 0, 1, 0, 1.5, 0);
    gltf_track(gltf, "head", "weights", "LINEAR", 0, 0, 1, 1, 1, 0);
    gltf_finish(gltf, "figure.glb");
    mien_load_desc desc = test_desc();
    mien_model *model;
    assert_ok(mien_model_load("figure.glb", &desc, &model, NULL));
    return model;
}

static int open_host(void **state) {
    host *made = *state = test_calloc(1, sizeof *made);
    made->model = load_figure();
    return 0;
}

static int close_host(void **state) {
    mien_model_destroy(((host *)*state)->model);
    test_free(*state);
    return 0;
}

/* The scratch is as small and as badly aligned as the API allows. */
static mien_result sample(host *user, const mien_pose_layer *layers, uint32_t count) {
    size_t size = mien_pose_scratch_size(user->model);
    assert_in_range(size, 1, sizeof user->scratch - 2);
    user->scratch[size + 1] = 'x';
    mien_result result =
        mien_pose_sample(user->model, layers, count, user->locals, user->matrices, ROOM, user->scratch + 1, size);
    assert_int_equal(user->scratch[size + 1], 'x');
    return result;
}

static void weights_count_as_shares_and_a_mask_keeps_to_its_branch(void **state) {
    host *user = *state;
    mien_mask *mask;
    assert_ok(mien_mask_create(user->model, HEAD, (float[ROOM]){1, 1, 0.5f}, NULL, &mask, NULL));
    mien_pose_source base[] = {{NOD, 0, 0}, {SLIDE, 1, 30}, {MIEN_REST_POSE, 0, 10}}, nod = {NOD, 99, 0.1f};
    mien_pose_layer layers[] = {{base, NULL, 3, 1, MIEN_POSE_OVERRIDE}, {&nod, mask, 1, 0.8f, MIEN_POSE_OVERRIDE}};
    assert_ok(sample(user, layers, 2));
    assert_vec3(user->locals[HIPS].translation, 1.5, 1, 0, 1e-5);
    assert_vec3(mn_matrix_position(&user->matrices[HEAD]), 1.5, 1.9, 0, 1e-5);

    layers[1] = (mien_pose_layer){&nod, NULL, 1, 0.5f, MIEN_POSE_ADDITIVE};
    assert_ok(sample(user, layers, 2));
    assert_vec3(mn_matrix_position(&user->matrices[HEAD]), 1.5, 2, 0, 1e-5);

    layers[0].source_count = 1;
    assert_ok(sample(user, layers, 1));
    assert_vec3(mn_matrix_position(&user->matrices[HEAD]), 0, 1.5, 0, 0);
    mien_mask_destroy(mask);
}

static void changed_locals_compose_and_skin_in_the_skins_order(void **state) {
    host *user = *state;
    assert_ok(sample(user, NULL, 0));
    user->locals[HIPS].rotation = mn_quat_axis_angle(mn_vec3(0, 0, 1), MN_PIF / 2);
    assert_ok(mien_pose_compose(user->model, user->locals, user->matrices, ROOM));
    assert_vec3(mn_matrix_position(&user->matrices[HEAD]), -0.5, 1, 0, 1e-6);

    mien_model *pip;
    assert_ok(mien_model_load(test_path("scenes/models/pip.glb"), NULL, &pip, NULL));
    mien_matrix matrices[64], skinning[64];
    assert_ok(mien_pose_sample(pip, NULL, 0, NULL, matrices, 64, user->scratch, sizeof user->scratch));
    const mien_skin *skin = &pip->skins[0];
    for (uint32_t joint = 0; joint < skin->count; joint++) matrices[skin->joints[joint]].m[0][3] += (float)joint;
    assert_int_equal(mien_pose_skin(pip, 0, matrices, skinning, skin->count - 1), MIEN_ERROR_ARGUMENT);
    assert_ok(mien_pose_skin(pip, 0, matrices, skinning, skin->count));
    for (uint32_t joint = 0; joint < skin->count; joint++)
        assert_vec3(mn_matrix_point(&skinning[joint], mn_vec3(1, 2, 3)), 1 + joint, 2, 3, 1e-4);
    mien_model_destroy(pip);
}

static void morph_weights_come_by_node(void **state) {
    host *user = *state;
    mien_pose_layer layer = {&(mien_pose_source){NOD, 0.25f, 1}, NULL, 1, 0.5f, MIEN_POSE_OVERRIDE};
    float weights[2];
    uint32_t count;
    assert_int_equal(mien_pose_weights(user->model, &layer, 1, HEAD, weights, 1, &count), MIEN_ERROR_ARGUMENT);
    assert_int_equal(count, 2);
    assert_ok(mien_pose_weights(user->model, &layer, 1, HEAD, weights, 2, NULL));
    assert_near(weights[0], 0.125, 1e-6);
    assert_near(weights[1], 0.375, 1e-6);
    assert_ok(mien_pose_weights(user->model, &layer, 1, HIPS, NULL, 0, &count));
    assert_int_equal(count, 0);
}

static void wrong_layers_are_refused_and_write_nothing(void **state) {
    host *user = *state;
    mien_model *other = load_figure();
    mien_mask *foreign;
    assert_ok(mien_mask_create(other, -1, NULL, NULL, &foreign, NULL));
    static const mien_pose_source wrong[] = {{2, 0, 1},   {-2, 0, 1},       {0, NAN, 1},   {0, INFINITY, 0},
                                             {0, 0, NAN}, {0, 0, INFINITY}, {0, 0, -1e-9f}};
    for (size_t i = 0; i < MN_COUNT(wrong); i++)
        assert_int_equal(sample(user, &(mien_pose_layer){&wrong[i], NULL, 1, 1, 0}, 1), MIEN_ERROR_ARGUMENT);
    static const mien_pose_source many[MIEN_POSE_MAX_SOURCES + 1];
    const mien_pose_layer layers[] = {{NULL, NULL, 1, 1, 0},
                                      {many, foreign, 1, 1, 0},
                                      {many, NULL, 1, 1.5f, 0},
                                      {many, NULL, 1, NAN, 0},
                                      {many, NULL, 1, 1, (mien_pose_blend)2}};
    for (size_t i = 0; i < MN_COUNT(layers); i++) assert_int_equal(sample(user, &layers[i], 1), MIEN_ERROR_ARGUMENT);
    static const mien_pose_layer stack[MIEN_POSE_MAX_LAYERS + 1];
    assert_int_equal(sample(user, stack, MN_COUNT(stack)), MIEN_ERROR_LIMIT);
    assert_int_equal(sample(user, &(mien_pose_layer){many, NULL, MN_COUNT(many), 1, 0}, 1), MIEN_ERROR_LIMIT);
    assert_int_equal(sample(user, NULL, 1), MIEN_ERROR_ARGUMENT);
    size_t size = mien_pose_scratch_size(user->model);
    assert_int_equal(mien_pose_sample(user->model, NULL, 0, user->locals, NULL, NODES - 1, user->scratch, size),
                     MIEN_ERROR_ARGUMENT);
    assert_int_equal(mien_pose_sample(user->model, NULL, 0, user->locals, NULL, ROOM, user->scratch, size - 1),
                     MIEN_ERROR_ARGUMENT);
    assert_vec3(user->locals[0].scale, 0, 0, 0, 0);
    mien_mask_destroy(foreign);
    mien_model_destroy(other);
}

static void a_mask_refuses_wrong_input_and_survives_a_failed_allocation(void **state) {
    host *user = *state;
    mien_mask *mask;
    mien_error error;
    assert_int_equal(mien_mask_create(user->model, ROOM, NULL, NULL, &mask, NULL), MIEN_ERROR_ARGUMENT);
    assert_int_equal(mien_mask_create(user->model, -1, (float[ROOM]){1, 2}, NULL, &mask, &error), MIEN_ERROR_ARGUMENT);
    assert_contains(error.message, "node 1");
    mien_result result = MIEN_ERROR_MEMORY;
    for (size_t fail_at = 1; result != MIEN_OK; fail_at++) {
        test_memory memory = {.fail_at = fail_at};
        mien_load_desc desc = test_desc();
        desc.allocator = test_allocator(&memory);
        result = mien_mask_create(user->model, HIPS, NULL, &desc, &mask, NULL);
        assert_int_equal(result, mask ? MIEN_OK : MIEN_ERROR_MEMORY);
        mien_mask_destroy(mask);
        assert_int_equal(memory.live_bytes, 0);
    }
}

#define HOST_TEST(test) cmocka_unit_test_setup_teardown(test, open_host, close_host)

int main(void) {
    const struct CMUnitTest tests[] = {
        HOST_TEST(weights_count_as_shares_and_a_mask_keeps_to_its_branch),
        HOST_TEST(changed_locals_compose_and_skin_in_the_skins_order),
        HOST_TEST(morph_weights_come_by_node),
        HOST_TEST(wrong_layers_are_refused_and_write_nothing),
        HOST_TEST(a_mask_refuses_wrong_input_and_survives_a_failed_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
