/* Hot reload of characters and scenes. */
#include "support.h"

#include <stdio.h>
#include <string.h>

#include "core/scene.h"

static void write_toy(const char *feelings) {
    char text[256];
    (void)snprintf(text, sizeof text, "{'mien': 1, 'brain': {'feelings': {%s}}}", feelings);
    test_file("base.json", text);
    test_file("toy.json", "{'mien': 1, 'extends': 'base.json'}");
}

static void write_scene(const char *members) {
    char text[1024];
    (void)snprintf(text, sizeof text, "{'mien': 1, 'scene': {%s}}", members);
    test_file("scene.json", text);
}

static mien_scene *open_scene(const mien_load_desc *desc) {
    mien_scene *scene;
    mien_error error;
    if (mien_scene_load("scene.json", desc, NULL, &scene, &error)) fail_msg("%s", error.message);
    return scene;
}

static void a_changed_parent_is_noticed_and_handles_stay_good(void **state) {
    (void)state;
    write_toy("'joy': {}");
    mien_load_desc desc = test_desc();
    mien_character *old, *fresh;
    mien_world *world;
    mien_actor actor;
    mien_name joy = mien_name_of("joy");
    assert_ok(mien_character_load("toy.json", &desc, &old, NULL));
    assert_ok(mien_world_create(NULL, &world, NULL));
    assert_ok(mien_actor_create(world, old, NULL, &actor, NULL));
    assert_ok(mien_actor_set_feeling(world, actor, joy, 0.8f));
    assert_false(mien_character_changed(old, &desc));

    write_toy("'awe': {}, 'joy': {'half_life': 1}");
    assert_true(mien_character_changed(old, &desc));
    assert_ok(mien_character_load("toy.json", &desc, &fresh, NULL));
    assert_ok(mien_world_replace(world, old, fresh, NULL));
    mien_character_destroy(old);
    assert_ok(mien_world_step(world, 1));
    assert_near(mien_actor_feeling(world, actor, joy), 0.4, 1e-5);
    mien_world_destroy(world);
    mien_character_destroy(fresh);
}

static void a_scene_follows_its_file_and_survives_a_broken_one(void **state) {
    (void)state;
    write_toy("'joy': {}");
    write_scene("'actors': {'a': {'character': 'toy.json'}, 'b': {'character': 'toy.json'}},"
                "'timeline': [{'at': 1, 'actor': 'b', 'set': {'joy': 0.6}}]");
    mien_load_desc desc = test_desc();
    mien_scene *scene = open_scene(&desc);
    mien_world *world = mien_scene_world(scene);
    mien_actor a = mien_scene_actor(scene, 0), b = mien_scene_actor(scene, 1), guest;
    assert_ok(mien_actor_create(world, mien_actor_mind(world, a), NULL, &guest, NULL));
    assert_ok(mien_scene_step(scene, 2));

    mien_error error;
    uint64_t hash = mien_world_hash(world);
    write_toy("\n'joy': {'rest': 7}");
    assert_true(mien_scene_changed(scene, &desc));
    assert_int_equal(mien_scene_reload(scene, &desc, &error), MIEN_ERROR_CONTENT);
    assert_string_equal(error.file, "base.json");
    assert_int_equal(error.line, 2);
    assert_true(mien_world_hash(world) == hash);

    write_toy("'joy': {}, 'awe': {'rest': 0.5}");
    write_scene(
        "'actors': {'c': {'character': 'toy.json'}, 'b': {'character': 'toy.json', 'at': [1, 0, 0]}},"
        "'timeline': [{'at': 1, 'actor': 'b', 'set': {'joy': 0.1}}, {'at': 3, 'actor': 'c', 'set': {'joy': 1}}]");
    assert_ok(mien_scene_reload(scene, &desc, NULL));
    assert_false(mien_scene_changed(scene, &desc));
    assert_ok(mien_scene_step(scene, 1));
    mien_place place;
    assert_int_equal(mien_actor_place(world, a, &place), MIEN_ERROR_ARGUMENT);
    assert_int_equal(mien_scene_actor(scene, 1), b);
    assert_ok(mien_actor_place(world, b, &place));
    assert_vec3(place.position, 1, 0, 0, 0);
    assert_near(mien_actor_feeling(world, b, mien_name_of("joy")), 0.6, 1e-6);
    assert_near(mien_actor_feeling(world, mien_scene_actor(scene, 0), mien_name_of("joy")), 1, 0);
    assert_near(mien_actor_feeling(world, guest, mien_name_of("awe")), 0.5, 0);
    mien_scene_destroy(scene);
}

static void write_couch_scene(const char *more_props) {
    char text[900];
    (void)snprintf(
        text, sizeof text,
        "'actors': {'pip': {'character': '%s', 'at': [0, 0, 2]}}, 'props': {%s'couch': {'interaction': 'nap'}},"
        "'timeline': [{'at': 0.5, 'use': 'couch'}, {'at': 12, 'leave': true}]",
        test_path("scenes/characters/pip.json"), more_props);
    write_scene(text);
}

static void a_reload_at_any_point_of_an_interaction_changes_nothing(void **state) {
    (void)state;
    mien_load_desc desc = test_desc();
    write_couch_scene("");
    mien_scene *steady = open_scene(&desc), *reloaded = open_scene(&desc);
    mien_actor pip = mien_scene_actor(steady, 0);
    write_couch_scene("'stool': {'at': [5, 0, 5]}, ");
    float highest = 0;
    for (int step = 1; step <= 18 * 30; step++) {
        assert_ok(mien_scene_step(steady, 1.0 / 30));
        assert_ok(mien_scene_step(reloaded, 1.0 / 30));
        if (step % 23 == 0) assert_ok(mien_scene_reload(reloaded, &desc, NULL));
        mien_place want, got;
        assert_ok(mien_actor_place(steady->world, pip, &want));
        assert_ok(mien_actor_place(reloaded->world, pip, &got));
        assert_vec3(got.position, want.position.x, want.position.y, want.position.z, 0.02);
        highest = mn_max(highest, got.position.y);
    }
    assert_true(highest > 0.3f);
    assert_int_equal(mien_prop_find(reloaded->world, "couch"), mien_prop_find(steady->world, "couch"));
    assert_int_not_equal(mien_prop_find(reloaded->world, "stool"), MIEN_NO_PROP);
    mien_scene_destroy(steady);
    mien_scene_destroy(reloaded);
}

static mien_character *wiggler(const char *bindings) {
    char text[900];
    (void)snprintf(text, sizeof text, "{'mien': 1, 'body': {'model': '%s', 'layers': {'base': {}}, 'bindings': {%s}}}",
                   test_path("scenes/models/pip.glb"), bindings);
    return test_character(text);
}

static void a_bound_clip_plays_on_when_a_binding_is_added_ahead_of_it(void **state) {
    (void)state;
    mien_character *old = wiggler("'sway': [{'clip': 'Sway', 'layer': 'base'}]");
    mien_character *fresh =
        wiggler("'hop': [{'clip': 'Bounce', 'layer': 'base'}], 'sway': [{'clip': 'Sway', 'layer': 'base'}]");
    mien_world *world;
    mien_actor actors[2];
    assert_ok(mien_world_create(NULL, &world, NULL));
    for (int i = 0; i < 2; i++) {
        assert_ok(mien_actor_create(world, old, NULL, &actors[i], NULL));
        assert_ok(mien_actor_hold_signal(world, actors[i], mien_name_of("sway"), 1));
    }
    assert_ok(mien_world_step(world, 0.3));
    assert_ok(mien_actor_swap(world, actors[1], fresh, fresh, NULL));
    assert_ok(mien_world_step(world, 0.1));
    int32_t tail = mien_model_find_node(old->model, "tail_3");
    mien_vec3 want = mn_matrix_position(&mien_actor_matrices(world, actors[0], NULL)[tail]);
    assert_vec3(mn_matrix_position(&mien_actor_matrices(world, actors[1], NULL)[tail]), want.x, want.y, want.z, 1e-5);
    mien_world_destroy(world);
    mien_character_destroy(old);
    mien_character_destroy(fresh);
}

static void a_reload_that_runs_out_of_memory_leaves_the_scene_as_it_was(void **state) {
    (void)state;
    test_memory memory = {0};
    mien_load_desc desc = test_desc();
    desc.allocator = test_allocator(&memory);
    write_toy("'joy': {'rest': 0.5}");
    write_scene("'actors': {'a': {'character': 'toy.json'}, 'b': {'character': 'toy.json'}}, 'props': {'x': {}}");
    mien_scene *scene = open_scene(&desc);
    uint64_t hash = mien_world_hash(scene->world);
    write_scene("'actors': {'a': {'character': 'toy.json'}, 'c': {'character': 'toy.json', 'crowd': {'count': 9}}}");
    for (size_t fail = 1;; fail++) {
        memory = (test_memory){.live_bytes = memory.live_bytes, .fail_at = fail};
        mien_result result = mien_scene_reload(scene, &desc, NULL);
        if (result == MIEN_OK) break;
        assert_int_equal(result, MIEN_ERROR_MEMORY);
        assert_true(mien_world_hash(scene->world) == hash);
    }
    assert_true(memory.fail_at > 10 && memory.calls < memory.fail_at);
    assert_int_equal(mien_scene_actor_count(scene), 10);
    mien_scene_destroy(scene);
    assert_int_equal(memory.live_bytes, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_changed_parent_is_noticed_and_handles_stay_good),
                                       cmocka_unit_test(a_scene_follows_its_file_and_survives_a_broken_one),
                                       cmocka_unit_test(a_reload_at_any_point_of_an_interaction_changes_nothing),
                                       cmocka_unit_test(a_bound_clip_plays_on_when_a_binding_is_added_ahead_of_it),
                                       cmocka_unit_test(a_reload_that_runs_out_of_memory_leaves_the_scene_as_it_was)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
