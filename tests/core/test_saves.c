/* Saves: in every scene, after a patch, and damaged. */
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/scene.h"
#include "features/director/actor.h"
#include "inspect.h"
#include "support/scenes.h"

static char *save_of(const mien_scene *scene) {
    char *text;
    assert_ok(mien_world_save(mien_scene_world(scene), &text, NULL, NULL));
    char *copy = strdup(text);
    mien_world_release_save(mien_scene_world(scene), text);
    return copy;
}

static mien_result load_text(mien_scene *scene, const char *text, size_t size) {
    mien_load_desc desc = test_desc();
    mien_error error;
    mien_result result = mien_world_load_save(mien_scene_world(scene), text, size, &desc, &error);
    assert_true(result == MIEN_OK || *error.message);
    return result;
}

static json_t *parsed_save(const mien_scene *scene) {
    char *text = save_of(scene);
    json_t *root = json_loads(text, JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, NULL);
    free(text);
    assert_non_null(root);
    return root;
}

static mien_result load_parsed(mien_scene *scene, const json_t *root) {
    char *text = json_dumps(root, JSON_SORT_KEYS | JSON_COMPACT);
    mien_result result = load_text(scene, text, strlen(text));
    free(text);
    return result;
}

/* Angles pass through degrees, so numbers agree only as well as floats can. Loading shuts a ragdoll's joints, which
 * moves its bodies by the gaps that the solver had left. */
static void assert_alike(json_t *got, json_t *want, const char *key, double within) {
    if (!strcmp(key, "ragdoll")) within = 0.02;
    const char *member;
    size_t index;
    json_t *value;
    if (!got || json_typeof(got) != json_typeof(want) || json_object_size(got) != json_object_size(want) ||
        json_array_size(got) != json_array_size(want) || (json_is_string(got) && !json_equal(got, want)) ||
        fabs(json_real_value(got) - json_real_value(want)) > within * (1 + fabs(json_real_value(want))))
        fail_msg("\"%s\" was saved as %s, and came back as %s", key, json_dumps(want, JSON_ENCODE_ANY),
                 got ? json_dumps(got, JSON_ENCODE_ANY) : "nothing");
    json_object_foreach(want, member, value) assert_alike(json_object_get(got, member), value, member, within);
    json_array_foreach(want, index, value) assert_alike(json_array_get(got, index), value, key, within);
}

/* A check on the visitor that a save cuts is asked again, from the start of its round. */
static void drop_checking_actions(const mien_scene *scene, json_t *saved) {
    mn_director_view view;
    MN_EACH_ACTOR(actor, scene->world) {
        const json_t *entry = json_object_get(json_object_get(saved, "actors"), actor->name);
        if (!mn_inspect_director(actor->world, actor->id, &view) || !view.checking) continue;
        (void)json_object_del(json_object_get(entry, "director"), "action");
        (void)json_object_del(json_object_get(entry, "director"), "phase");
    }
}

static void assert_run_on_alike(mien_scene *first, mien_scene *second) {
    assert_ok(mien_scene_step(first, 0.1));
    assert_ok(mien_scene_step(second, 0.1));
    test_require_finite(mien_scene_world(second));
    for (uint32_t i = 0; i < mien_scene_actor_count(first); i++) {
        /* No key is down once a save has loaded. */
        if (mien_actor_action(mien_scene_world(first), mien_scene_actor(first, i)) == mien_name_of("player")) continue;
        mien_place want, got;
        assert_ok(mien_actor_place(mien_scene_world(first), mien_scene_actor(first, i), &want));
        assert_ok(mien_actor_place(mien_scene_world(second), mien_scene_actor(second, i), &got));
        /* Ragdolls and steering start afresh, and may be out by a tick of 1/30 s at 3 m/s. */
        bool solved = mien_actor_ragdoll_state(mien_scene_world(first), mien_scene_actor(first, i)) ||
                      mien_actor_story(mien_scene_world(first), mien_scene_actor(first, i));
        if (mn_distance(got.position, want.position) > (solved ? 0.1f : 0.002f))
            fail_msg("at %g s, actor %u is %g m off", mien_world_time(mien_scene_world(first)), i,
                     (double)mn_distance(got.position, want.position));
    }
}

/* The second world is never where the first is, until it loads. */
static void hand_over_by_saves(const char *path) {
    mien_scene *first = test_open_scene(path, NULL, NULL), *second = test_open_scene(path, NULL, NULL);
    double gap = mien_scene_duration(first) < 10 ? 0.07 : 0.43;
    for (uint32_t left = test_scene_frames(first, gap + 0.1, 300); left; left--) {
        assert_ok(mien_scene_step(first, gap));
        json_t *saved = parsed_save(first);
        assert_ok(load_parsed(second, saved));
        assert_string_equal(test_warnings(), "");
        json_t *again = parsed_save(second);
        assert_int_equal(json_object_del(saved, "check") + json_object_del(again, "check"), 0);
        drop_checking_actions(first, saved);
        drop_checking_actions(first, again);
        assert_alike(again, saved, "the save", 1e-4);
        json_decref(saved);
        json_decref(again);
        assert_run_on_alike(first, second);
    }
    mien_scene_destroy(first);
    mien_scene_destroy(second);
}

static void every_scene_comes_back_from_its_saves_and_runs_on(void **state) {
    (void)state;
    test_each_scene(hand_over_by_saves);
}

/* Has the reader give a fixture with each `from` in it changed to `to`. */
static void patch_fixture(const char *relative, const char *from, const char *to) {
    size_t size;
    char *text = test_read(test_path(relative), &size);
    assert_true(strstr(text, from) && strlen(from) == strlen(to));
    for (char *at = text; (at = strstr(at, from));)
        for (const char *letter = to; *letter;) *at++ = *letter++;
    test_file_bytes(test_path(relative), text, size);
    free(text);
}

static const char patched_scene[] =
    "{'mien': 1, 'scene': {'actors': {'guide': {'character': '%sguide.json'}, 'figure': {'character': 'patch.json'},"
    "'newcomer': {'character': 'patch.json', 'at': [9, 0, 0]}}}}";
static const char patched_figure[] =
    "{'mien': 1, 'extends': '%sfigure.json', 'brain': {'feelings': {'tired': null, 'bored': {'rest': 0.75}},"
    "'reactions': {'sleepy': null}}, 'mixers': {'face': {'poses': {'sleepy': null}}}, 'body': {'layers': {'sway': "
    "null},"
    "'bindings': {'sleepy': null}, 'animators': {'reach': null}, 'cameras': {'chase': null}}}";

static void after_a_patch_what_has_its_name_is_restored_and_the_rest_reported(void **state) {
    (void)state;
    mien_scene *scene = test_open_scene(test_path(FIXTURES "scene.json"), NULL, NULL);
    assert_ok(mien_scene_step(scene, 1.4));
    float happy = mien_actor_feeling(mien_scene_world(scene), mien_scene_actor(scene, 0), mien_name_of("happy"));
    assert_string_equal(mien_actor_story(mien_scene_world(scene), mien_scene_actor(scene, 3)), "lesson");
    char *saved = save_of(scene), text[2048];
    mien_scene_destroy(scene);

    patch_fixture(FIXTURES "guide.json", "\"meet\"", "\"open\"");
    (void)snprintf(text, sizeof text, patched_figure, test_path(FIXTURES));
    test_file("patch.json", text);
    (void)snprintf(text, sizeof text, patched_scene, test_path(FIXTURES));
    scene = test_scene(text);
    assert_ok(load_text(scene, saved, strlen(saved)));
    static const char *const gone[] = {"\"puppet#1\"", "\"tired\"", "\"sway\"", "\"reach\"", "\"chase\"", "\"meet\""};
    for (size_t i = 0; i < MN_COUNT(gone); i++) assert_contains(test_warnings(), gone[i]);

    mien_world *world = mien_scene_world(scene);
    mien_actor figure = mien_actor_find(world, "figure");
    mien_place place;
    assert_near(mien_actor_feeling(world, figure, mien_name_of("happy")), happy, 1e-6);
    assert_near(mien_actor_feeling(world, figure, mien_name_of("bored")), 0.75, 1e-6);
    assert_int_equal(mien_actor_activity(world, figure), MIEN_ACTIVITY_HOLDING);
    assert_int_equal(mien_prop_user(world, mien_prop_find(world, "chair")), figure);
    assert_string_equal(mien_actor_story(world, mien_actor_find(world, "guide")), "lesson");
    assert_ok(mien_actor_place(world, mien_actor_find(world, "newcomer"), &place));
    assert_vec3(place.position, 9, 0, 0, 0);
    assert_ok(mien_scene_step(scene, 1));
    test_require_finite(world);
    patch_fixture(FIXTURES "guide.json", "\"meet\"", "\"meet\"");
    free(saved);
    mien_scene_destroy(scene);
}

static void a_damaged_save_is_refused_and_changes_nothing(void **state) {
    (void)state;
    mien_scene *scene = test_open_scene(test_path(FIXTURES "scene.json"), NULL, NULL);
    assert_ok(mien_scene_step(scene, 1.4));
    char *saved = save_of(scene);
    json_t *whole = json_loads(saved, JSON_DECODE_INT_AS_REAL, NULL);
    size_t size = strlen(saved);
    assert_ok(mien_scene_step(scene, 1));
    uint64_t hash = mien_world_hash(mien_scene_world(scene));
    for (size_t at = 0; at < size - 1; at += test_thorough() || at + 40 > size ? 1 : 7) {
        assert_int_not_equal(load_text(scene, saved, at), MIEN_OK);
        saved[at] ^= 1;
        /* The last digit of a number may not change its value. */
        json_t *damaged = json_loads(saved, JSON_DECODE_INT_AS_REAL, NULL);
        if (!json_equal(damaged, whole) && load_text(scene, saved, size) == MIEN_OK)
            fail_msg("it loads with a change at: %.40s", saved + at);
        json_decref(damaged);
        saved[at] ^= 1;
    }
    assert_true(mien_world_hash(mien_scene_world(scene)) == hash);

    /* The props and three actors have been restored by the time that the last one is found wrong. */
    assert_int_equal(json_object_del(whole, "check"), 0);
    json_t *last = json_object_get(json_object_get(whole, "actors"), "puppet#2");
    assert_int_equal(json_object_set_new(last, "motion", json_string("lost")), 0);
    assert_int_equal(load_parsed(scene, whole), MIEN_ERROR_CONTENT);
    assert_int_equal(json_object_set_new(whole, "mien_save", json_integer(2)), 0);
    assert_int_equal(load_parsed(scene, whole), MIEN_ERROR_UNSUPPORTED);
    assert_true(mien_world_hash(mien_scene_world(scene)) == hash);
    json_decref(whole);
    free(saved);
    mien_scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_scene_comes_back_from_its_saves_and_runs_on),
        cmocka_unit_test(after_a_patch_what_has_its_name_is_restored_and_the_rest_reported),
        cmocka_unit_test(a_damaged_save_is_refused_and_changes_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
