/* Every loader and creator, with each allocation failing in turn.
 *
 * A load takes most of its memory from blocks, so the host's allocator sees few of its requests. The linker therefore
 * sends each request to an arena through this file as well. */
#include <execinfo.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/random.h"
#include "support/scenes.h"

enum { MOST_REQUESTS = 1 << 17 };

static struct {
    bool counting;
    size_t requests, fail_at, live_bytes;
    uint64_t callers[MOST_REQUESTS]; /* Of each request in a run with no failure. */
} memory;

static bool grant(void) {
    if (!memory.counting) return true;
    assert_true(++memory.requests < MOST_REQUESTS);
    if (memory.fail_at) return memory.requests != memory.fail_at;
    void *frames[7];
    size_t depth = (size_t)backtrace(frames, MN_COUNT(frames));
    memory.callers[memory.requests] = mn_hash(0, frames, depth * sizeof *frames);
    return true;
}

void *real_take(mn_arena *arena, size_t size) __asm__("__real_mn_arena_take");
void *wrapped_take(mn_arena *arena, size_t size) __asm__("__wrap_mn_arena_take");
void *wrapped_take(mn_arena *arena, size_t size) { return grant() ? real_take(arena, size) : NULL; }

static void *allocate(void *user, size_t size) {
    (void)user;
    if (!grant()) return NULL;
    memory.live_bytes += size;
    return malloc(size);
}

static void release(void *user, void *bytes, size_t size) {
    (void)user;
    memory.live_bytes -= size;
    free(bytes);
}

static const mien_allocator allocator = {allocate, release, NULL};
static mien_load_desc desc;
static mien_error error;
static const char *subject;
static mien_scene *running; /* For attempts on a world, which must stay as it was. */

static bool is_first_from_its_caller(size_t request) {
    for (size_t earlier = 1; earlier < request; earlier++)
        if (memory.callers[earlier] == memory.callers[request]) return false;
    return true;
}

static mien_result run_attempt(mien_result (*attempt)(void), size_t fail_at) {
    desc = test_desc();
    desc.allocator = allocator;
    error = (mien_error){0};
    memory.requests = 0;
    memory.fail_at = fail_at;
    memory.counting = true;
    mien_result result = attempt();
    memory.counting = false;
    return result;
}

/* An attempt makes a thing and destroys it. Unless the run is thorough, each chain of callers fails once. */
static void fail_each(mien_result (*attempt)(void), const char *file) {
    subject = file;
    assert_ok(run_attempt(attempt, 0)); /* A world keeps the room that the first attempt made. */
    assert_ok(run_attempt(attempt, 0));
    size_t requests = memory.requests, live_bytes = memory.live_bytes, tried = 0;
    uint64_t hash = mien_world_hash(mien_scene_world(running));
    for (size_t request = 1; request <= requests; request++) {
        if (!test_thorough() && !is_first_from_its_caller(request)) continue;
        mien_result result = run_attempt(attempt, request);
        if (result != MIEN_ERROR_MEMORY || error.code != result || !*error.message)
            fail_msg("request %zu of %zu gives %s: %s", request, requests, mien_result_text(result), error.message);
        assert_int_equal(memory.live_bytes, live_bytes);
        assert_true(mien_world_hash(mien_scene_world(running)) == hash);
        tried++;
    }
    print_message("  %s: %zu of %zu requests\n", file, tried, requests);
    assert_true(tried > 0);
}

/* The thing must be NULL after a failure, whatever it was. */
#define ATTEMPT(type, call) \
    static mien_result make_##type(void) { \
        mien_##type *made = (void *)&error; \
        mien_result result = (call); \
        assert_int_equal(made != NULL, result == MIEN_OK); \
        mien_##type##_destroy(made); \
        return result; \
    }

ATTEMPT(scene, mien_scene_load(test_path(subject), &desc, NULL, &made, &error))
ATTEMPT(character, mien_character_load(test_path(subject), &desc, &made, &error))
ATTEMPT(model, mien_model_load(test_path(subject), &desc, &made, &error))
ATTEMPT(speech, mien_speech_load(test_path(subject), &desc, &made, &error))
ATTEMPT(stats, mien_stats_load(test_path(subject), &desc, &made, &error))
ATTEMPT(input, mien_input_load(test_path(subject), &desc, &made, &error))
ATTEMPT(curve, mien_curve_parse(subject, &desc, &made, &error))

static void loaders_give_an_error_and_leak_nothing(void **state) {
    (void)state;
    fail_each(make_scene, FIXTURES "scene.json");
    fail_each(make_character, FIXTURES "avatar1.gltf");
    fail_each(make_model, FIXTURES "avatar0.vrm");
    fail_each(make_speech, FIXTURES "cues.tsv");
    fail_each(make_speech, FIXTURES "cues.json");
    fail_each(make_stats, FIXTURES "game.json");
    fail_each(make_input, FIXTURES "game.json");
    fail_each(make_curve, "[\"spline\", \"clamp\", [0, 0], [1, 1], [2, 0]]");
    if (!test_thorough()) return;
    fail_each(make_scene, FIXTURES "swaps.json");
    fail_each(make_character, "scenes/characters/dragon.json");
}

static bool never_solid(void *user, int32_t x, int32_t y) { return (void)user, (void)x, (void)y, false; }

static mien_world_desc world_desc;
static mien_ground_desc ground_desc;
static mien_rope_desc rope_desc;
static mien_recorder_desc recorder_desc;

ATTEMPT(ground, mien_ground_create(&ground_desc, &made, &error))
ATTEMPT(rope, mien_rope_create(&rope_desc, &made, &error))

static const mien_character *figure(void) {
    return mien_actor_body(mien_scene_world(running), mien_scene_actor(running, 0));
}

ATTEMPT(mask, mien_mask_create(mien_character_model(figure()), 2, NULL, &desc, &made, &error))

static mien_result fill_world(void) {
    mien_world *world;
    mien_action_desc action;
    mien_action_desc_init(&action, sizeof action);
    action.name = "own";
    mien_result result = mien_world_create(&world_desc, &world, &error);
    if (result == MIEN_OK) result = mien_world_add_action(world, &action, &error);
    for (int i = 0; i < 40 && result == MIEN_OK; i++)
        result = mien_actor_create(world, figure(), NULL, &(mien_actor){0}, &error);
    if (world) assert_ok(mien_world_step(world, 0.01));
    mien_world_destroy(world);
    return result;
}

static mien_result record_take(void) {
    mien_recorder *recorder;
    mien_result result = mien_recorder_create(&recorder_desc, &recorder, &error);
    if (result != MIEN_OK) return result;
    assert_ok(mien_recorder_start(recorder, 1));
    for (int i = 0; i < 4; i++)
        assert_ok(mien_recorder_step(recorder, i * 0.1, &(mien_transform){{(float)i, 0, 0}, {0, 0, 0, 1}, {1, 1, 1}}));
    result = mien_recorder_save(recorder, "take", &(const void *){NULL}, &(size_t){0}, &error);
    mien_recorder_destroy(recorder);
    return result;
}

static void creators_give_an_error_and_leak_nothing(void **state) {
    (void)state;
    mien_world_desc_init(&world_desc, sizeof world_desc);
    mien_ground_desc_init(&ground_desc, sizeof ground_desc);
    mien_rope_desc_init(&rope_desc, sizeof rope_desc);
    mien_recorder_desc_init(&recorder_desc, sizeof recorder_desc);
    world_desc.allocator = ground_desc.allocator = rope_desc.allocator = recorder_desc.allocator = allocator;
    world_desc.worker_count = 3;
    ground_desc.heights = (const float[]){0, 1};
    ground_desc.boxes = &(mien_box){.half_size = {1, 1, 1}};
    ground_desc.columns = 2;
    ground_desc.rows = ground_desc.box_count = recorder_desc.part_count = 1;
    rope_desc.is_solid = never_solid;
    recorder_desc.parts = (const char *const[]){"head"};
    fail_each(fill_world, "a world");
    fail_each(make_ground, "a ground");
    fail_each(make_rope, "a rope");
    fail_each(make_mask, "a mask");
    fail_each(record_take, "a take");
}

static char *saved;

static mien_result save_world(void) {
    char *text;
    mien_result result = mien_world_save(mien_scene_world(running), &text, NULL, &error);
    mien_world_release_save(mien_scene_world(running), text);
    return result;
}

static mien_result load_save(void) {
    return mien_world_load_save(mien_scene_world(running), saved, strlen(saved), &desc, &error);
}

static mien_result swap_mind(void) {
    mien_world *world = mien_scene_world(running);
    mien_actor actor = mien_scene_actor(running, 0);
    const mien_character *guide = mien_actor_mind(world, mien_actor_find(world, "guide"));
    mien_result result = mien_actor_swap(world, actor, guide, NULL, &error);
    memory.counting = false;
    if (result == MIEN_OK) assert_ok(mien_actor_swap(world, actor, figure(), NULL, NULL));
    return result;
}

static void a_world_is_as_it_was_after_a_save_load_or_swap_fails(void **state) {
    (void)state;
    assert_ok(mien_scene_step(running, 1.3));
    assert_ok(mien_world_save(mien_scene_world(running), &saved, NULL, NULL));
    fail_each(save_world, "a save");
    fail_each(load_save, "loading a save");
    fail_each(swap_mind, "a swap");
    mien_world_release_save(mien_scene_world(running), saved);
}

static int open_running(void **state) {
    (void)state;
    desc = test_desc();
    desc.allocator = allocator;
    running = test_open_scene(test_path(FIXTURES "scene.json"), &desc, NULL);
    return 0;
}

static int close_running(void **state) {
    (void)state;
    mien_scene_destroy(running);
    return memory.live_bytes != 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(loaders_give_an_error_and_leak_nothing),
                                       cmocka_unit_test(creators_give_an_error_and_leak_nothing),
                                       cmocka_unit_test(a_world_is_as_it_was_after_a_save_load_or_swap_fails)};
    return cmocka_run_group_tests(tests, open_running, close_running);
}
