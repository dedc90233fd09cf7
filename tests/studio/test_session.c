/* The studio's session, with no window: edits, rewinding, reloading and saving. */
#include "support.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "common/host.h"
#include "core/scene.h"
#include "folder.h"
#include "studio/session/session.h"

static session *open_path(const char *path) {
    mien_error error;
    session *play = session_open(path, &error);
    if (!play) fail_msg("%s", error.message);
    return play;
}

static session *open_toy(const char *timeline) {
    char scene[512];
    put_file("toy.json", "{'mien': 1, 'brain': {'feelings': {'joy': {'half_life': 1}, 'fear': {}}}}");
    (void)snprintf(scene, sizeof scene,
                   "{'mien': 1, 'scene': {'actors': {'toy': {'character': 'toy.json'}}, 'timeline': [%s]}}", timeline);
    put_file("scene.json", scene);
    return open_path(in_folder("scene.json"));
}

static uint64_t hash_of(const session *play) { return mien_world_hash(play->scene->world); }
static void go_to(session *play, uint32_t step) { assert_true(session_seek(play, step, NULL)); }

static float feeling(const session *play, const char *name) {
    return mien_actor_feeling(play->scene->world, mien_scene_actor(play->scene, 0), mien_name_of(name));
}

static void set(session *play, const char *name, double value) {
    assert_true(session_edit(play, 0, NULL, "'set': {%s: %f}", name, value));
}

/* Plays a file to its end with the library alone. */
static uint64_t hash_of_run(const char *path) {
    mien_scene *scene;
    mien_error error;
    if (mien_scene_load(path, NULL, NULL, &scene, &error)) fail_msg("%s:%d: %s", error.file, error.line, error.message);
    for (long left = lround(60 * mien_scene_duration(scene)); left > 0; left--)
        assert_ok(mien_scene_step(scene, 1.0 / 60));
    uint64_t hash = mien_world_hash(scene->world);
    mien_scene_destroy(scene);
    return hash;
}

static void assert_saves_and_repeats(session *play) {
    mien_error error;
    if (!session_save(play, in_folder("saved.json"), &error)) fail_msg("%s", error.message);
    assert_int_equal(hash_of_run(in_folder("saved.json")), hash_of(play));
}

static void any_edits_come_back_after_any_seek_and_in_the_saved_scene(void **state) {
    (void)state;
    static const char *const edits[] = {"'hold': {'sad': %f}",
                                        "'set': {'happy': %f}, 'settle': true",
                                        "'stimulus': {'petted': %f}",
                                        "'walk_to': {'at': [%f, 0, 0]}",
                                        "'once': 'Startle', 'fade': %f",
                                        "'push': {'impulse': [%f, 0, 1]}",
                                        "'ragdoll': {'velocity': [0, %f, 0]}",
                                        "'recover': %f",
                                        "'animator': {'name': 'feet', 'weight': %f}"};
    enum { STEPS = 700 };
    uint64_t hashes[STEPS + 1];
    mn_random random = mn_random_seed(5, 0);
    session *play = open_path(test_path("scenes/home/scene.json"));
    for (uint32_t step = 0; step <= STEPS; step++) {
        go_to(play, step);
        while (mn_random_unit(&random) < 0.1F || play->entries.count == 0) {
            const char *edit = edits[play->entries.count % MN_COUNT(edits)];
            assert_true(session_edit(play, 0, NULL, edit, (double)mn_random_unit(&random)));
        }
        hashes[step] = hash_of(play);
    }
    assert_in_range(play->entries.count, 40, 140);
    for (int i = 0; i < 60; i++) {
        go_to(play, (uint32_t)(STEPS * mn_random_unit(&random)));
        assert_int_equal(hash_of(play), hashes[play->step]);
    }
    for (go_to(play, 0); play->step < STEPS; session_step(play)) assert_int_equal(hash_of(play), hashes[play->step]);
    assert_saves_and_repeats(play);
    go_to(play, 333);
    assert_saves_and_repeats(play);
    session_close(play);
}

static void an_edit_after_a_rewind_replaces_the_users_future_but_not_the_scenes(void **state) {
    (void)state;
    session *play = open_toy("{'at': 3, 'set': {'joy': 1}}");
    go_to(play, 120);
    set(play, "fear", 0.9);
    go_to(play, 240);
    go_to(play, 60);
    set(play, "fear", 0.2);
    assert_int_equal(play->end, 60);
    go_to(play, 240);
    assert_near(feeling(play, "fear"), 0.2, 1e-6);
    assert_near(feeling(play, "joy"), 0.5, 1e-6);
    assert_saves_and_repeats(play);
    session_close(play);
}

static void an_edit_comes_after_an_entry_of_the_same_moment(void **state) {
    (void)state;
    session *play = open_toy("{'at': 0.50000005, 'set': {'fear': 1}}");
    go_to(play, 30);
    assert_near(feeling(play, "fear"), 1, 0);
    set(play, "fear", 0.25);
    go_to(play, 0);
    for (int i = 0; i < 31; i++) session_step(play);
    assert_near(feeling(play, "fear"), 0.25, 0);
    assert_saves_and_repeats(play);
    session_close(play);
}

static void a_refused_edit_changes_nothing(void **state) {
    (void)state;
    session *play = open_toy("");
    go_to(play, 60);
    set(play, "fear", 0.5);
    go_to(play, 10);
    uint64_t before = hash_of(play);
    mien_error error;
    assert_false(session_edit(play, 0, &error, "'set': {'joy': 1}, 'hold': {%s: 1}", "jo\"y"));
    assert_contains(error.message, "unknown feeling");
    assert_int_equal(hash_of(play), before);
    for (go_to(play, 0); play->step < 61;) session_step(play);
    assert_near(feeling(play, "joy"), 0, 0);
    assert_near(feeling(play, "fear"), 0.5, 0);
    session_close(play);
}

static void a_rewind_undoes_a_swap_and_the_saved_scene_can_be_moved(void **state) {
    (void)state;
    put_file("other.json", "{'mien': 1, 'brain': {'feelings': {'awe': {'rest': 0.75}}}}");
    session *play = open_toy("{'at': 1, 'swap': {'mind': 'other.json'}}");
    set(play, "fear", 0.5);
    go_to(play, 100);
    set(play, "awe", 0.25);
    uint64_t swapped = hash_of(play);
    go_to(play, 40);
    assert_near(feeling(play, "fear"), 0.5, 0);
    go_to(play, 100);
    assert_int_equal(hash_of(play), swapped);
    assert_int_equal(mkdir(in_folder("reports"), 0700), 0);
    assert_true(session_save(play, in_folder("reports/saved.json"), NULL));
    session_close(play);

    char before[sizeof folder];
    memcpy(before, folder, sizeof folder);
    folder[strlen("/tmp/")] = 'M';
    assert_int_equal(rename(before, folder), 0);
    assert_int_equal(hash_of_run(in_folder("reports/saved.json")), swapped);
}

static void a_reload_keeps_feelings_and_a_rewind_behind_it_uses_the_new_content(void **state) {
    (void)state;
    session *play = open_toy("");
    set(play, "joy", 1);
    set(play, "fear", 1);
    go_to(play, 60);
    assert_false(session_watch(play));
    put_file("toy.json", "{'mien': 1, 'brain': {'feelings': {'joy': {'half_life': 0.5}}}}");
    assert_true(session_watch(play));
    go_to(play, 120);
    assert_near(feeling(play, "joy"), 0.5 * 0.25, 1e-6);
    go_to(play, 90);
    assert_near(feeling(play, "joy"), 0.5 * 0.5, 1e-6);
    go_to(play, 30);
    assert_near(feeling(play, "joy"), 0.5, 1e-6);
    assert_int_equal(play->warnings.count, 1);
    assert_contains(((mien_error *)play->warnings.items)->message,
                    "dropped 1 of your changes: unknown feeling \"fear\"");
    session_close(play);
}

static void a_scene_saved_after_a_reload_still_repeats(void **state) {
    (void)state;
    session *play = open_toy("");
    set(play, "joy", 1);
    go_to(play, 60);
    put_file("toy.json", "{'mien': 1, 'brain': {'feelings': {'joy': {'half_life': 0.5}}}}");
    assert_saves_and_repeats(play);
    assert_near(feeling(play, "joy"), 0.25, 1e-6);
    session_close(play);
}

static void broken_files_leave_the_session_running_until_they_are_mended(void **state) {
    (void)state;
    session *play = open_toy("");
    set(play, "joy", 1);
    put_file("toy.json", "{'mien': 1,\n'brian': {}}");
    assert_false(session_watch(play));
    assert_int_equal(play->broken.line, 2);
    assert_contains(play->broken.file, "toy.json");
    go_to(play, 120);
    go_to(play, 60);
    assert_near(feeling(play, "joy"), 0.5, 1e-6);
    assert_false(session_save(play, in_folder("saved.json"), NULL));
    session_close(open_toy(""));
    assert_false(session_watch(play));
    assert_ok(play->broken.code);
    session_close(play);
}

static void a_character_or_a_bare_model_saves_as_a_scene(void **state) {
    (void)state;
    static const char *const files[] = {"scenes/characters/bird.json", "scenes/models/pip.glb"};
    for (size_t i = 0; i < MN_COUNT(files); i++) {
        session *play = open_path(test_path(files[i]));
        assert_saves_and_repeats(play);
        set(play, "happy", 0.7);
        go_to(play, 45);
        assert_saves_and_repeats(play);
        session_close(play);
    }
}

static void a_save_never_replaces_what_the_scene_is_made_from(void **state) {
    (void)state;
    session *play = open_toy("");
    mien_error error;
    assert_false(session_save(play, in_folder("./toy.json"), &error));
    assert_int_equal(error.code, MIEN_ERROR_REFUSED);
    assert_false(session_save(play, in_folder("scene.json"), NULL));
    assert_false(session_save(play, in_folder("nowhere/saved.json"), NULL));
    assert_false(mien_scene_changed(play->scene, NULL));
    session_close(play);
}

static void snapshots_keep_within_their_budget_and_still_reach_every_step(void **state) {
    (void)state;
    session *play = open_toy("{'set': {'joy': 1}}");
    play->past.budget = 8 * mien_world_snapshot_size(play->scene->world);
    go_to(play, 6000);
    assert_in_range(play->past.moments.count, 4, 8);
    go_to(play, 120);
    assert_near(feeling(play, "joy"), 0.25, 1e-6);
    assert_int_equal(play->generation, 1);
    session_close(play);
}

#define IN_FOLDER(test) cmocka_unit_test_setup_teardown(test, make_folder, remove_folder)

int main(void) {
    const struct CMUnitTest tests[] = {IN_FOLDER(any_edits_come_back_after_any_seek_and_in_the_saved_scene),
                                       IN_FOLDER(an_edit_after_a_rewind_replaces_the_users_future_but_not_the_scenes),
                                       IN_FOLDER(an_edit_comes_after_an_entry_of_the_same_moment),
                                       IN_FOLDER(a_refused_edit_changes_nothing),
                                       IN_FOLDER(a_rewind_undoes_a_swap_and_the_saved_scene_can_be_moved),
                                       IN_FOLDER(a_reload_keeps_feelings_and_a_rewind_behind_it_uses_the_new_content),
                                       IN_FOLDER(a_scene_saved_after_a_reload_still_repeats),
                                       IN_FOLDER(broken_files_leave_the_session_running_until_they_are_mended),
                                       IN_FOLDER(a_character_or_a_bare_model_saves_as_a_scene),
                                       IN_FOLDER(a_save_never_replaces_what_the_scene_is_made_from),
                                       IN_FOLDER(snapshots_keep_within_their_budget_and_still_reach_every_step)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
