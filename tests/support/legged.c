#include "legged.h"

#include <stdio.h>

#include "base/vector.h"

void legged_biped(void) {
    test_gltf *gltf = gltf_begin();
    gltf_node(gltf, "hips", "Armature", 0, 0.9f, 0);
    gltf_node(gltf, "neck", "hips", 0, 0.4f, 0);
    gltf_node(gltf, "head", "neck", 0, 0.2f, 0);
    gltf_node(gltf, "arm", "hips", 0.2f, 0.4f, 0);
    gltf_node(gltf, "forearm", "arm", 0.3f, 0, 0);
    gltf_node(gltf, "hand", "forearm", 0.3f, 0, 0);
    static const char *const legs[2][3] = {{"thigh.L", "shin.L", "foot.L"}, {"thigh.R", "shin.R", "foot.R"}};
    for (int side = 0; side < 2; side++) {
        gltf_node(gltf, legs[side][0], "hips", side ? -0.2f : 0.2f, 0, 0);
        gltf_node(gltf, legs[side][1], legs[side][0], 0, -0.4f, 0.1f);
        gltf_node(gltf, legs[side][2], legs[side][1], 0, -0.4f, -0.1f);
    }
    gltf_node(gltf, "toe.L", "foot.L", 0, -0.1f, 0.2f);
    gltf_clip(gltf, "Lift");
    gltf_move(gltf, "thigh.L", 0, 0.2, 0.3, 0, 1, 0.2, 0.3, 0);
    gltf_clip(gltf, "Bob");
    gltf_move(gltf, "hips", 0, 0, 0.9, 0, 0.25, 0, 0.8, 0, 0.5, 0, 0.9, 0);
    gltf_finish(gltf, "biped.gltf");
}

void legged_beast(void) {
    static const char *const parts[] = {"hip", "knee", "hock", "foot"};
    static const float offsets[][2] = {{0, 0}, {-0.25f, 0.12f}, {-0.2f, -0.2f}, {-0.2f, 0.08f}};
    static char names[6][4][8];
    test_gltf *gltf = gltf_begin();
    gltf_node(gltf, "hips", "Armature", 0, 0.7f, 0);
    gltf_node(gltf, "head", "hips", 0, 0.2f, 0.7f);
    for (int leg = 0; leg < 6; leg++) {
        int row = leg / 2 - 1;
        for (int i = 0; i < 4; i++) snprintf(names[leg][i], sizeof names[leg][i], "%s%c", parts[i], '0' + leg);
        gltf_node(gltf, names[leg][0], "hips", leg % 2 ? -0.2f : 0.2f, 0, 0.5f * (float)row);
        for (int i = 1; i < 4; i++) gltf_node(gltf, names[leg][i], names[leg][i - 1], 0, offsets[i][0], offsets[i][1]);
    }
    gltf_finish(gltf, "beast.gltf");
}

mien_scene *legged_scene(const char *body, const char *actor, const char *scene) {
    char text[4096];
    snprintf(text, sizeof text, "{'mien': 1, 'body': {%s}}", body);
    test_file("legged.json", text);
    snprintf(text, sizeof text, "{'mien': 1, 'scene': {'actors': {'a': {'character': 'legged.json', %s}}, %s}}", actor,
             scene);
    return test_scene(text);
}

void legged_run(mien_scene *scene, double seconds) {
    for (test_clock clock = {.rate = 1, .total = seconds}; test_tick(&clock);)
        assert_ok(mien_scene_step(scene, clock.seconds));
}

static mien_matrix legged_matrix(const mien_world *world, mien_actor actor, const char *bone) {
    int32_t node = mien_model_find_node(mien_character_model(mien_actor_body(world, actor)), bone);
    assert_true(node >= 0);
    mien_matrix transform;
    assert_ok(mien_actor_transform(world, actor, &transform));
    return mn_matrix_mul(&transform, &mien_actor_matrices(world, actor, NULL)[node]);
}

mien_vec3 legged_bone(const mien_world *world, mien_actor actor, const char *bone) {
    mien_matrix matrix = legged_matrix(world, actor, bone);
    return mn_matrix_position(&matrix);
}

mien_vec3 legged_axis(const mien_world *world, mien_actor actor, const char *bone, float x, float y, float z) {
    mien_matrix matrix = legged_matrix(world, actor, bone);
    return mn_normalize(mn_matrix_vector(&matrix, mn_vec3(x, y, z)), mn_vec3(0, 0, 0));
}

double legged_degrees_between(mien_vec3 a, mien_vec3 b) {
    return atan2((double)mn_length(mn_cross(a, b)), (double)mn_dot(a, b)) * 180 / MN_PI;
}

void legged_assert_composed(const mien_world *world, mien_actor actor) {
    uint32_t count = 0;
    const mien_model *model = mien_character_model(mien_actor_body(world, actor));
    const mien_transform *locals = mien_actor_locals(world, actor, &count);
    const mien_matrix *matrices = mien_actor_matrices(world, actor, NULL);
    for (uint32_t node = 0; node < count; node++) {
        int32_t parent = mien_model_node(model, node)->parent;
        mien_matrix want = mn_matrix_from(&locals[node]);
        if (parent >= 0) want = mn_matrix_mul(&matrices[parent], &want);
        for (int i = 0; i < 12; i++) assert_near(matrices[node].m[i / 4][i % 4], want.m[i / 4][i % 4], 1e-4);
    }
}
