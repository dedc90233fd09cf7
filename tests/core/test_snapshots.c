/* Snapshots, and what a step may not do, in every scene. */
#include <stdlib.h>
#include <string.h>

#include "scene/scene.h"
#include "support/scenes.h"

#define FRAME (1.0 / 30)
enum { WINDOW = 8 };

/* Steps, and hashes the state and the events. Scratch memory is spoiled first: no step may depend on what it held. */
static uint64_t step_and_hash(mien_scene *scene, int filler) {
    mien_world *world = mien_scene_world(scene);
    if (world->scratch_size) memset(world->workers[0].scratch, filler, world->scratch_size);
    assert_ok(mien_scene_step(scene, FRAME));
    uint32_t count;
    const mien_event *events = mien_world_events(world, &count);
    uint64_t hash = mien_world_hash(world);
    for (uint32_t i = 0; i < count; i++) {
        double facts[] = {events[i].time, events[i].actor, events[i].kind, events[i].edge, events[i].value};
        hash = mn_hash(hash ^ events[i].name, facts, sizeof facts);
    }
    return hash;
}

static mn_bytes take_snapshot(const mien_world *world) {
    size_t size = mien_world_snapshot_size(world);
    uint8_t *bytes = malloc(size);
    assert_ok(mien_world_snapshot(world, bytes, size));
    return (mn_bytes){bytes, size};
}

static mien_result restore(mien_scene *scene, mn_bytes snapshot) {
    return mien_world_restore(mien_scene_world(scene), snapshot.data, snapshot.size, NULL);
}

static bool swaps_between(const mien_scene *scene, double from, double to) {
    for (uint32_t i = 0; i < scene->cue_count; i++) {
        double time = scene->cues[i].time;
        if (!strcmp(scene->cues[i].verb->key, "swap") && time > from + MN_CUE_SLACK && time <= to + MN_CUE_SLACK)
            return true;
    }
    return false;
}

/* Each frame is played again from its snapshot, last first, so that it follows another state than it did. A frame that
 * gives the same state as before gives the same run from there on. */
static void replay_every_frame(const char *path) {
    mien_scene *scene = test_open_scene(path, NULL, NULL);
    const mien_world *world = mien_scene_world(scene);
    for (uint32_t frame = 0, frames = test_scene_frames(scene, FRAME, 8000); frame < frames; frame += WINDOW) {
        mn_bytes snapshots[WINDOW + 1];
        uint64_t hashes[WINDOW];
        double times[WINDOW];
        for (int i = 0; i < WINDOW; i++) {
            snapshots[i] = take_snapshot(world);
            times[i] = mien_world_time(world);
            hashes[i] = step_and_hash(scene, 0);
        }
        snapshots[WINDOW] = take_snapshot(world);
        for (int i = WINDOW - 1; i >= 0; i--) {
            assert_ok(restore(scene, snapshots[i]));
            if (step_and_hash(scene, 0xFF) != hashes[i]) fail_msg("the frame at %g s differs", times[i]);
        }
        assert_ok(restore(scene, snapshots[WINDOW]));
        for (int i = 0; i <= WINDOW; i++) free((void *)snapshots[i].data);
    }
    mien_scene_destroy(scene);
}

static void every_frame_plays_the_same_from_its_snapshot(void **state) {
    (void)state;
    test_each_scene(replay_every_frame);
}

static void hand_over_halfway(const char *path) {
    mien_scene *first = test_open_scene(path, NULL, NULL), *second = test_open_scene(path, NULL, NULL);
    uint32_t half = test_scene_frames(first, FRAME, 2000) / 2;
    for (uint32_t frame = 0; frame < half; frame++) assert_ok(mien_scene_step(first, FRAME));
    mn_bytes snapshot = take_snapshot(mien_scene_world(first));
    assert_ok(restore(second, snapshot));
    for (uint32_t frame = 0; frame < half; frame++) assert_true(step_and_hash(first, 0) == step_and_hash(second, 0x7F));
    free((void *)snapshot.data);
    mien_scene_destroy(first);
    mien_scene_destroy(second);
}

static void a_snapshot_carries_on_in_another_world(void **state) {
    (void)state;
    test_each_scene(hand_over_halfway);
}

static void count_allocations(const char *path) {
    test_memory memory = {0};
    mien_load_desc desc = test_desc();
    desc.allocator = test_allocator(&memory);
    desc.keep_meshes = false;
    mien_scene *scene = test_open_scene(path, &desc, NULL);
    mien_world *world = mien_scene_world(scene);
    assert_true(world->desc.allocator.user == &memory);
    for (uint32_t left = test_scene_frames(scene, FRAME, 8000); left; left--) {
        size_t calls = memory.calls;
        double before = mien_world_time(world);
        assert_ok(mien_scene_step(scene, FRAME));
        if (left % 8 == 0) {
            mn_bytes snapshot = take_snapshot(world);
            assert_ok(restore(scene, snapshot));
            free((void *)snapshot.data);
            test_require_finite(world);
        }
        assert_int_equal(memory.calls > calls, swaps_between(scene, before, mien_world_time(world)));
    }
    mien_scene_destroy(scene);
    assert_int_equal(memory.live_bytes, 0);
}

static void steps_and_snapshots_allocate_nothing(void **state) {
    (void)state;
    test_each_scene(count_allocations);
}

static void a_damaged_snapshot_is_refused_and_changes_nothing(void **state) {
    (void)state;
    mien_scene *scene = test_open_scene(test_path(FIXTURES "scene.json"), NULL, NULL);
    mn_bytes snapshot = take_snapshot(mien_scene_world(scene));
    uint8_t *bytes = (uint8_t *)snapshot.data;
    assert_ok(mien_scene_step(scene, 0.5));
    uint64_t hash = mien_world_hash(mien_scene_world(scene));
    for (size_t at = 0; at < snapshot.size; at += at < 64 ? 1 : 37) {
        bytes[at] ^= (uint8_t)(1U << at % 8);
        /* The header is four bytes of magic, four of version, and eight that stand for the world's limits. */
        mien_result why = at / 4 == 1 ? MIEN_ERROR_UNSUPPORTED : at / 8 == 1 ? MIEN_ERROR_REFUSED : MIEN_ERROR_CONTENT;
        assert_int_equal(restore(scene, snapshot), why);
        bytes[at] ^= (uint8_t)(1U << at % 8);
        assert_int_equal(restore(scene, (mn_bytes){bytes, at}), MIEN_ERROR_CONTENT);
    }
    assert_true(mien_world_hash(mien_scene_world(scene)) == hash);
    assert_ok(restore(scene, snapshot));
    free(bytes);
    mien_scene_destroy(scene);
}

#define CAST_OF_ONE "{'mien': 1, 'scene': {'actors': {'a': {'character': 'toy.json'}}"

static void expect_refused_by(mn_bytes snapshot, const char *scene_text) {
    mien_scene *other = test_scene(scene_text);
    assert_int_equal(restore(other, snapshot), MIEN_ERROR_REFUSED);
    mien_scene_destroy(other);
}

static void a_snapshot_of_other_content_is_refused(void **state) {
    (void)state;
    test_file("toy.json", "{'mien': 1, 'brain': {'feelings': {'joy': {'half_life': 2}}}}");
    mien_scene *scene = test_scene(CAST_OF_ONE "}}");
    mn_bytes snapshot = take_snapshot(mien_scene_world(scene));
    expect_refused_by(snapshot, CAST_OF_ONE ", 'gravity': [0, -1, 0]}}");
    test_file("toy.json", "{'mien': 1, 'brain': {'feelings': {'joy': {'half_life': 3}}}}");
    expect_refused_by(snapshot, CAST_OF_ONE "}}");
    free((void *)snapshot.data);
    mien_scene_destroy(scene);
}

static void a_snapshot_of_a_world_with_room_for_more_props_is_refused(void **state) {
    (void)state;
    mien_world_desc desc;
    mien_world_desc_init(&desc, sizeof desc);
    mien_world *large, *small;
    assert_ok(mien_world_create(&desc, &large, NULL));
    desc.max_props = 2;
    assert_ok(mien_world_create(&desc, &small, NULL));
    mn_bytes snapshot = take_snapshot(large);
    assert_int_not_equal(mien_world_restore(small, snapshot.data, snapshot.size, NULL), MIEN_OK);
    free((void *)snapshot.data);
    mien_world_destroy(large);
    mien_world_destroy(small);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_frame_plays_the_same_from_its_snapshot),
                                       cmocka_unit_test(a_snapshot_carries_on_in_another_world),
                                       cmocka_unit_test(steps_and_snapshots_allocate_nothing),
                                       cmocka_unit_test(a_damaged_snapshot_is_refused_and_changes_nothing),
                                       cmocka_unit_test(a_snapshot_of_other_content_is_refused),
                                       cmocka_unit_test(a_snapshot_of_a_world_with_room_for_more_props_is_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
