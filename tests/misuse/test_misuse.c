/* Wrong calls are harmless. */
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/random.h"
#include "misuse/kit.h"

/* Each function is called soundly, which must succeed, and then once for each way to spoil each argument or field. */
static void every_public_function_takes_every_wrong_argument(void **state) {
    (void)state;
    static misuse_kit kit;
    int functions = 0, calls = 0, complaints = 0;
    for (const misuse_call *each = misuse_calls; each->name; each++, functions++) {
        for (int turn = -1, turns = 0; turn < turns; turn++, calls++) {
            kit_open(&kit, each->name, turn);
            each->call(&kit);
            kit_close(&kit);
            turns = kit.turns_passed;
            complaints += kit.complained;
        }
    }
    kit_finish();
    print_message("  %d functions, %d calls\n", functions, calls);
    assert_true(functions >= 180);
    assert_int_equal(complaints, 0);
}

static void leap(const char *path) {
    static const double steps[] = {1e-12, 0.7, 0, 86400, 1.0 / 60, 5e-324, 86400, 0.5};
    mien_scene *scene = test_open_scene(path, NULL, NULL);
    for (size_t i = 0; i < MN_COUNT(steps) && (mien_scene_actor_count(scene) < 50 || test_thorough()); i++) {
        assert_ok(mien_scene_step(scene, steps[i]));
        test_require_finite(mien_scene_world(scene));
    }
    mien_scene_destroy(scene);
}

static void every_scene_takes_the_longest_and_shortest_steps(void **state) {
    (void)state;
    test_each_scene(leap);
}

static mien_scene *open_with_room(uint32_t max_events) {
    mien_world_desc desc;
    mien_world_desc_init(&desc, sizeof desc);
    desc.max_events = max_events;
    return test_open_scene(test_path(FIXTURES "figure.json"), NULL, &desc);
}

/* Walk lasts 1 s and has one range, so it gives two events a second. */
static void a_full_event_queue_counts_what_it_loses_and_changes_nothing_else(void **state) {
    (void)state;
    mien_scene *scenes[] = {open_with_room(1000), open_with_room(5)};
    for (int i = 0; i < 2; i++) {
        mien_world *world = mien_scene_world(scenes[i]);
        assert_ok(mien_actor_play(world, mien_scene_actor(scenes[i], 0), mien_name_of("Walk"), NULL));
        assert_ok(mien_world_step(world, 1));
        assert_ok(mien_world_step(world, 10));
        uint32_t count;
        (void)mien_world_events(world, &count);
        assert_int_equal(count, i ? 5 : 20);
        assert_int_equal(mien_world_events_lost(world), i ? 15 : 0);
        assert_ok(mien_world_step(world, 1));
        assert_int_equal(mien_world_events_lost(world), 0);
    }
    assert_true(mien_world_hash(mien_scene_world(scenes[0])) == mien_world_hash(mien_scene_world(scenes[1])));
    for (int i = 0; i < 2; i++) mien_scene_destroy(scenes[i]);
}

#if defined(__linux__)
#include <spawn.h>
#include <sys/wait.h>

extern char **environ;

/* Few systems have it installed, so it is compiled here. */
static const char *german_locale(void) {
    char folder[] = BUILD_FOLDER "/de_DE",
         *arguments[] = {"localedef", "-i", "de_DE", "-f", "ISO-8859-1", folder, NULL};
    pid_t child;
    int status = -1;
    assert_int_equal(posix_spawnp(&child, arguments[0], NULL, NULL, arguments, environ), 0);
    assert_true(waitpid(child, &status, 0) == child && status == 0);
    assert_int_equal(setenv("LOCPATH", BUILD_FOLDER, 1), 0);
    return "de_DE";
}
#elif defined(_WIN32)
static const char *german_locale(void) { return "German"; }
#else
static const char *german_locale(void) { return "de_DE"; }
#endif

/* All the text and state that come of loading, playing and saving the fixtures. */
static uint64_t play_in_this_locale(void) {
    uint64_t hash = 0;
    for (int i = 0; i < 2; i++) {
        char *text;
        size_t size;
        mien_load_desc desc = test_desc();
        desc.files = (mien_files){0};
        mien_scene *scene = test_open_scene(test_path(i ? FIXTURES "swaps.json" : FIXTURES "scene.json"), &desc, NULL);
        mien_world *world = mien_scene_world(scene);
        assert_ok(mien_scene_step(scene, 0.75));
        mien_why why = {0};
        assert_ok(mien_actor_why(world, mien_scene_actor(scene, 0), mien_name_of("sleepy"), &why));
        assert_ok(mien_world_save(world, &text, &size, NULL));
        assert_ok(mien_world_load_save(world, text, size, &desc, NULL));
        hash = mn_hash(mn_hash(hash, text, size), why.text, strlen(why.text)) ^ mien_world_hash(world);
        mien_world_release_save(world, text);
        mien_scene_destroy(scene);
    }
    const char *refusal = test_refusal("{'mien': 1, 'input': {'dead_zone': 1.5}}");
    assert_contains(refusal, "0.95");
    return mn_hash(hash, refusal, strlen(refusal));
}

static void a_german_locale_changes_nothing(void **state) {
    (void)state;
    char half[8];
    uint64_t plain = play_in_this_locale();
    assert_non_null(setlocale(LC_ALL, german_locale()));
    (void)snprintf(half, sizeof half, "%.1f", 0.5);
    assert_string_equal(half, "0,5");
    assert_true(play_in_this_locale() == plain);
    assert_non_null(setlocale(LC_ALL, "C"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_public_function_takes_every_wrong_argument),
        cmocka_unit_test(every_scene_takes_the_longest_and_shortest_steps),
        cmocka_unit_test(a_full_event_queue_counts_what_it_loses_and_changes_nothing_else),
        cmocka_unit_test(a_german_locale_changes_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
