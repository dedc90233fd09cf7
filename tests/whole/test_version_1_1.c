/* The content, saves and baked files of version 1.1, which every later release must load and understand.
 * Never change a file in tests/compat/v1.1, nor what this test expects of it. */
#include <stdio.h>
#include <stdlib.h>

#include "base/vector.h"
#include "whole/releases.h"

#define FILES "tests/compat/v1.1/"

static const char *state_of_player(const mien_world *world) {
    return mien_actor_graph_state(world, mien_actor_find(world, "player"), mien_name_of("moves"));
}

static void the_scene_plays_as_it_is_written(void **state) {
    (void)state;
    mien_scene *scene = test_open_scene(test_path(FILES "scene.json"), NULL, NULL);
    assert_string_equal(test_warnings(), "");
    mien_world *world = mien_scene_world(scene);
    mien_actor player = mien_actor_find(world, "player"), pet = mien_actor_find(world, "pet");
    play_until(scene, 0.5);
    assert_string_equal(state_of_player(world), "swipe");
    assert_string_equal(mien_actor_gesturing(world, player), "salute");
    assert_int_equal(mien_actor_carried(world, player, mien_name_of("grip")), mien_prop_find(world, "stick"));
    assert_string_equal(mien_actor_story(world, mien_actor_find(world, "host")), "live");
    assert_near(mien_actor_expression(world, mien_actor_find(world, "avatar"), mien_name_of("happy")), 0.5, 1e-6);
    assert_string_equal(mien_actor_doing(world, pet), "eat");
    assert_non_null(mien_actor_route(world, pet, NULL));
    assert_near(feeling_of(world, "pet", "hungry"), 0.5 + 0.05 * 0.5, 1e-5);
    /* A stimulus of 0.5, at a rate of 0.5. */
    assert_near(mien_actor_liking(world, pet, player, MIEN_NO_PROP), 0.25, 1e-6);

    /* The top of a jump of 0.5 m, which began at 1.2 s. */
    play_until(scene, 1.2 + sqrt(2 * 0.5 / 9.81));
    assert_false(mien_actor_grounded(world, player));
    assert_near(position_of(world, "player").y, 0.5, 1e-3);
    assert_true(mien_actor_has_tag(world, player, mien_name_of("jumper")));

    play_until(scene, 6);
    assert_near(feeling_of(world, "pet", "hungry"), 0.5 + 0.05 * 6 - 0.5, 1e-4);
    assert_true(mien_actor_has_tag(world, pet, mien_name_of("full")));
    assert_int_equal(mien_actor_carried(world, player, mien_name_of("grip")), MIEN_NO_PROP);
    assert_int_equal(mien_actor_ragdoll_state(world, player), MIEN_RAGDOLL_ANIMATED);
    mien_scene_destroy(scene);
}

/* The scene, with a save of it loaded and checked against its own text. */
static mien_scene *resumed(const char *relative) {
    mien_scene *scene = test_open_scene(test_path(FILES "scene.json"), NULL, NULL);
    load_as_saved(mien_scene_world(scene), relative);
    return scene;
}

static void play_to_the_end(mien_scene *scene) {
    const mien_world *world = mien_scene_world(scene);
    mien_actor player = mien_actor_find(world, "player"), pet = mien_actor_find(world, "pet");
    play_until(scene, 6);
    assert_near(feeling_of(world, "pet", "hungry"), 0.5 + 0.05 * 6 - 0.5, 1e-4);
    assert_near(mien_actor_liking(world, pet, player, MIEN_NO_PROP), 0.25, 1e-6);
    assert_true(mien_actor_has_tag(world, player, mien_name_of("jumper")));
    assert_int_equal(mien_actor_ragdoll_state(world, player), MIEN_RAGDOLL_ANIMATED);
    mien_scene_destroy(scene);
}

/* They were made at 0.5 s, 1.5 s and 3 s. */
static void the_saves_restore_what_they_say_and_play_on(void **state) {
    (void)state;
    mien_scene *scene = resumed(FILES "1.save");
    const mien_world *world = mien_scene_world(scene);
    mien_actor player = mien_actor_find(world, "player");
    assert_string_equal(state_of_player(world), "swipe");
    assert_string_equal(mien_actor_gesturing(world, player), "salute");
    assert_int_equal(mien_actor_carried(world, player, mien_name_of("grip")), mien_prop_find(world, "stick"));
    assert_non_null(mien_actor_route(world, mien_actor_find(world, "pet"), NULL));
    play_to_the_end(scene);

    scene = resumed(FILES "2.save");
    world = mien_scene_world(scene);
    assert_false(mien_actor_grounded(world, mien_actor_find(world, "player")));
    assert_string_equal(mien_actor_doing(world, mien_actor_find(world, "pet")), "eat");
    assert_int_equal(mien_prop_user(world, mien_prop_find(world, "bowl")), mien_actor_find(world, "pet"));
    play_to_the_end(scene);

    scene = resumed(FILES "3.save");
    world = mien_scene_world(scene);
    assert_int_equal(mien_actor_ragdoll_state(world, mien_actor_find(world, "player")), MIEN_RAGDOLL_FALLING);
    play_to_the_end(scene);
}

static mien_scene *alone(const char *relative) {
    char text[1024];
    (void)snprintf(text, sizeof text, "{'mien': 1, 'extends': '%s'}", test_path(relative));
    return test_scene(text);
}

/* Both walk, feel and take a gesture for a second, and must then be posed alike. */
static void assert_baked_as_its_source(const char *baked, const char *source, double metres) {
    mien_scene *scenes[2] = {alone(baked), alone(source)};
    const mien_matrix *poses[2];
    uint32_t counts[2];
    for (int i = 0; i < 2; i++) {
        mien_world *world = mien_scene_world(scenes[i]);
        mien_actor actor = mien_scene_actor(scenes[i], 0);
        assert_ok(mien_actor_set_velocity(world, actor, &(mien_vec3){0, 0, 0.8f}));
        assert_ok(mien_actor_set_feeling(world, actor, mien_name_of("happy"), 1));
        assert_ok(mien_actor_gesture(world, actor, mien_name_of("wave"), NULL));
        play_until(scenes[i], 1);
        assert_true(mien_actor_morph(world, actor, mien_name_of("smile")) > 0.2f);
        poses[i] = mien_actor_matrices(world, actor, &counts[i]);
    }
    assert_int_equal(counts[0], counts[1]);
    for (uint32_t node = 0; node < counts[0]; node++)
        assert_near(mn_distance(mn_matrix_position(&poses[0][node]), mn_matrix_position(&poses[1][node])), 0, metres);
    for (int i = 0; i < 2; i++) mien_scene_destroy(scenes[i]);
}

static void the_baked_files_move_as_their_sources_do(void **state) {
    (void)state;
    assert_baked_as_its_source(FILES "player.mien", FILES "player.json", 1e-3);
    assert_baked_as_its_source(FILES "avatar-packed.mien", FILES "avatar.json", 2e-3);
}

static void a_baked_model_keeps_its_mesh_and_clips(void **state) {
    (void)state;
    mien_model *baked, *source;
    assert_ok(mien_model_load(test_path(FILES "figure.mien"), NULL, &baked, NULL));
    assert_ok(mien_model_load(test_path(FIXTURES "figure.gltf"), NULL, &source, NULL));
    const mien_primitive *got = mien_model_mesh(baked, 0)->primitives[0],
                         *want = mien_model_mesh(source, 0)->primitives[0];
    assert_int_equal(got->vertex_count, want->vertex_count);
    assert_memory_equal(got->positions, want->positions, want->vertex_count * 3 * sizeof *want->positions);
    assert_int_equal(mien_model_count(baked, MIEN_MODEL_CLIPS), 5);
    mien_model_destroy(baked);
    mien_model_destroy(source);
}

static bool is_pillar(void *user, int32_t x, int32_t y) { return !user && x == 2 && y == 0; }

/* From (0, 0) to (5, 0), over the pillar's two upper corners. */
static void the_rope_comes_back_round_its_pillar(void **state) {
    (void)state;
    mien_rope_desc desc;
    mien_rope_desc_init(&desc, sizeof desc);
    desc.is_solid = is_pillar;
    mien_rope *rope;
    mien_rope_status status;
    size_t size;
    char *text = test_read(test_path(FILES "rope.save"), &size);
    assert_ok(mien_rope_create(&desc, &rope, NULL));
    assert_ok(mien_rope_load_save(rope, text, size, NULL));
    assert_ok(mien_rope_get_status(rope, &status, sizeof status));
    assert_int_equal(status.bend_count, 2);
    assert_near(status.length, 1 + 2 * sqrt(5), 1e-3);
    mien_rope_destroy(rope);
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_scene_plays_as_it_is_written),
                                       cmocka_unit_test(the_saves_restore_what_they_say_and_play_on),
                                       cmocka_unit_test(the_baked_files_move_as_their_sources_do),
                                       cmocka_unit_test(a_baked_model_keeps_its_mesh_and_clips),
                                       cmocka_unit_test(the_rope_comes_back_round_its_pillar)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
