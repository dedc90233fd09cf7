/* What must hold however many actors, events and timeline entries there are. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "support/scenes.h"

enum { CAST = 40 };

static void split_in_two(void *user, mien_task *task, void *data, uint32_t count) {
    uint32_t first_worker = *(const uint32_t *)user;
    task(data, count / 2, count, 1 - first_worker);
    task(data, 0, count / 2, first_worker);
}

/* `each` is a timeline entry's verb, which every actor gets at a moment of its own, `apart` seconds after the last. */
static mien_scene *crowd(const char *each, double apart, const mien_world_desc *world) {
    static char text[CAST * 400];
    int at =
        snprintf(text, sizeof text, "{'mien': 1, 'scene': {'props': {'chair': {'interaction': 'sit'}}, 'actors': {");
    for (int i = 0; i < CAST; i++)
        at += snprintf(text + at, sizeof text - (size_t)at, "'a%d': {'character': '%s'},", i,
                       test_path(FIXTURES "figure.json"));
    at += snprintf(text + at, sizeof text - (size_t)at, "}, 'timeline': [");
    for (int i = 0; i < CAST; i++)
        at += snprintf(text + at, sizeof text - (size_t)at, "{'at': %g, 'actor': 'a%d', %s},", apart * i, i, each);
    (void)snprintf(text + at, sizeof text - (size_t)at, "]}}");
    test_file("crowd.json", text);
    mien_load_desc desc = test_desc();
    return test_open_scene("crowd.json", &desc, world);
}

static void entries_that_are_close_together_each_happen_at_their_own_moment(void **state) {
    (void)state;
    for (int rate = 0; rate < TEST_RATES; rate++) {
        mien_scene *scene = crowd("'set': {'happy': 1}", 0.002, NULL);
        for (test_clock c = {.rate = rate, .total = 0.2}; test_tick(&c);) assert_ok(mien_scene_step(scene, c.seconds));
        /* Its half-life is 2 s. */
        for (uint32_t i = 0; i < CAST; i++)
            assert_near(mien_actor_feeling(mien_scene_world(scene), mien_scene_actor(scene, i), mien_name_of("happy")),
                        exp2(-(0.2 - 0.002 * i) / 2), 1e-5);
        mien_scene_destroy(scene);
    }
}

static uint64_t events_hash(const mien_world *world) {
    uint32_t count;
    const mien_event *events = mien_world_events(world, &count);
    uint64_t hash = count;
    for (uint32_t i = 0; i < count; i++) {
        double facts[] = {events[i].time, events[i].actor, events[i].edge};
        hash = mn_hash(mn_hash(hash, facts, sizeof facts), events[i].text, strlen(events[i].text));
    }
    return hash;
}

static void the_events_that_are_kept_do_not_depend_on_the_split(void **state) {
    (void)state;
    uint64_t kept[3];
    for (uint32_t way = 0; way < 3; way++) {
        mien_world_desc desc;
        mien_world_desc_init(&desc, sizeof desc);
        desc.max_events = 4 * CAST;
        desc.worker_count = 2;
        desc.parallel_for = way < 2 ? split_in_two : NULL;
        desc.parallel_user = &way;
        mien_scene *scene = crowd("'play': 'Walk'", 0, &desc);
        assert_ok(mien_scene_step(scene, 30));
        assert_true(mien_world_events_lost(mien_scene_world(scene)) > 0);
        kept[way] = events_hash(mien_scene_world(scene));
        mien_scene_destroy(scene);
    }
    assert_true(kept[0] == kept[2] && kept[1] == kept[2]);
}

/* All but one are refused the chair, and those events wait for the first step. */
static void waiting_events_come_back_with_a_snapshot(void **state) {
    (void)state;
    mien_scene *scene = crowd("'use': 'chair'", 0, NULL);
    mien_world *world = mien_scene_world(scene);
    size_t size = mien_world_snapshot_size(world);
    void *bytes = malloc(size);
    assert_ok(mien_world_snapshot(world, bytes, size));
    assert_ok(mien_scene_step(scene, 0.01));
    uint32_t count;
    uint64_t first = events_hash(world);
    assert_true(mien_world_events(world, &count) && count >= CAST);
    assert_ok(mien_world_restore(world, bytes, size, NULL));
    assert_ok(mien_scene_step(scene, 0.01));
    assert_true(events_hash(world) == first);
    free(bytes);
    mien_scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(entries_that_are_close_together_each_happen_at_their_own_moment),
        cmocka_unit_test(the_events_that_are_kept_do_not_depend_on_the_split),
        cmocka_unit_test(waiting_events_come_back_with_a_snapshot)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
