/* Actors, phases, outputs, swaps and timelines. */
#include "support.h"

#include <stdio.h>
#include <string.h>

#include "common/host.h"
#include "core/scene.h"

static const char toy[] =
    "{'mien': 1, 'brain': {'feelings': {'joy': {'rest': 0.2, 'half_life': 2}, 'fear': {}},"
    "'stimuli': {'pat': {'joy': 0.4}}, 'reactions': {'glad': {'when': {'joy': ['at_least', 0]}}}}}";

static mien_character *load_pip(void) {
    mien_character *pip;
    mien_load_desc desc = test_desc();
    assert_ok(mien_character_load(test_path("scenes/characters/pip.json"), &desc, &pip, NULL));
    return pip;
}

static mien_actor add_actor(mien_world *world, const mien_character *character) {
    mien_actor actor;
    assert_ok(mien_actor_create(world, character, NULL, &actor, NULL));
    return actor;
}

static mien_actor add_walker(mien_world *world, const mien_character *pip) {
    mien_actor actor = add_actor(world, pip);
    assert_ok(mien_actor_set_velocity(world, actor, &(mien_vec3){0, 0, 0.4f}));
    return actor;
}

static mien_vec3 position_of(const mien_world *world, mien_actor actor) {
    mien_place place;
    assert_ok(mien_actor_place(world, actor, &place));
    return place.position;
}

static void a_destroyed_actors_id_never_comes_back(void **state) {
    (void)state;
    test_stage stage = test_stage_open(toy);
    mien_actor first = stage.actor, latest = first;
    for (int i = 0; i < 5000; i++) {
        assert_ok(mien_actor_destroy(stage.world, latest));
        latest = add_actor(stage.world, stage.character);
        assert_int_equal(mien_actor_set_feeling(stage.world, first, mien_name_of("joy"), 1), MIEN_ERROR_ARGUMENT);
    }
    assert_near(mien_actor_feeling(stage.world, latest, mien_name_of("joy")), 0.2, 1e-6);
    test_stage_close(&stage);
}

static void actors_are_found_by_name_as_they_come_and_go(void **state) {
    (void)state;
    test_stage stage = test_stage_open(toy);
    mien_actor ids[200], twin;
    char name[16];
    mien_actor_desc desc;
    mien_actor_desc_init(&desc, sizeof desc);
    desc.name = name;
    for (int i = 0; i < 200; i++) {
        (void)snprintf(name, sizeof name, "a%d", i);
        assert_ok(mien_actor_create(stage.world, stage.character, &desc, &ids[i], NULL));
        assert_int_equal(mien_actor_create(stage.world, stage.character, &desc, &twin, NULL), MIEN_ERROR_ARGUMENT);
        if (i % 3 == 2) assert_ok(mien_actor_destroy(stage.world, ids[i - 2]));
    }
    for (int i = 0; i < 198; i++) {
        (void)snprintf(name, sizeof name, "a%d", i);
        assert_int_equal(mien_actor_find(stage.world, name), i % 3 ? ids[i] : MIEN_NO_ACTOR);
    }
    test_stage_close(&stage);
}

static void the_host_clips_root_motion_between_think_and_move(void **state) {
    (void)state;
    mien_character *pip = load_pip();
    mien_world *world;
    assert_ok(mien_world_create(NULL, &world, NULL));
    mien_actor free = add_walker(world, pip), walled = add_walker(world, pip);
    float wanted = 0;
    for (int i = 0; i < 120; i++) {
        mien_place delta;
        assert_ok(mien_world_think(world, 1.0 / 60));
        assert_ok(mien_actor_root_motion(world, walled, &delta));
        wanted += delta.position.z;
        delta.position.z = mn_min(delta.position.z, 0.25f - position_of(world, walled).z);
        assert_ok(mien_actor_set_root_motion(world, walled, &delta));
        assert_ok(mien_world_move(world));
        assert_ok(mien_world_post_think(world));
    }
    assert_true(wanted > 0.5f);
    assert_near(position_of(world, free).z, wanted, 1e-4);
    assert_near(position_of(world, walled).z, 0.25, 1e-6);
    mien_world_destroy(world);
    mien_character_destroy(pip);
}

static void every_level_of_detail_travels_and_fires_alike(void **state) {
    (void)state;
    mien_character *pip = load_pip();
    mien_world *world;
    assert_ok(mien_world_create(NULL, &world, NULL));
    mien_actor actors[4];
    for (int i = 0; i < 4; i++) actors[i] = add_walker(world, pip);
    assert_ok(mien_actor_set_detail(world, actors[1], MIEN_DETAIL_NO_ANIMATORS, 0));
    assert_ok(mien_actor_set_detail(world, actors[2], MIEN_DETAIL_FULL, 0.25f));
    assert_ok(mien_actor_set_detail(world, actors[3], MIEN_DETAIL_THINK_ONLY, 0));
    uint32_t nodes, count, poses[4] = {0};
    double event_times[4] = {0};
    for (int step = 0; step < 240; step++) {
        uint64_t before[4];
        (void)mien_actor_matrices(world, actors[0], &nodes);
        for (int i = 0; i < 4; i++)
            before[i] = mn_hash(0, mien_actor_matrices(world, actors[i], NULL), nodes * sizeof(mien_matrix));
        assert_ok(mien_world_step(world, 1.0 / 60));
        const mien_event *events = mien_world_events(world, &count);
        for (int i = 0; i < 4; i++) {
            poses[i] +=
                before[i] != mn_hash(0, mien_actor_matrices(world, actors[i], NULL), nodes * sizeof(mien_matrix));
            for (uint32_t e = 0; e < count; e++) event_times[i] += events[e].actor == actors[i] ? events[e].time : 0;
        }
    }
    assert_true(event_times[0] > 1 && position_of(world, actors[0]).z > 1);
    for (int i = 1; i < 4; i++) {
        assert_true(event_times[i] == event_times[0]);
        assert_true(position_of(world, actors[i]).z == position_of(world, actors[0]).z);
    }
    assert_int_equal(poses[1], 240);
    assert_in_range(poses[2], 16, 17);
    assert_int_equal(poses[3], 0);
    mien_world_destroy(world);
    mien_character_destroy(pip);
}

static void the_three_forms_of_a_pose_agree(void **state) {
    (void)state;
    mien_character *pip = load_pip();
    mien_world *world;
    assert_ok(mien_world_create(NULL, &world, NULL));
    mien_actor actor = add_walker(world, pip);
    assert_ok(mien_actor_set_feeling(world, actor, mien_name_of("sad"), 1));
    assert_ok(mien_world_step(world, 0.7));
    uint32_t nodes, joints;
    const mien_transform *locals = mien_actor_locals(world, actor, &nodes);
    const mien_matrix *matrices = mien_actor_matrices(world, actor, NULL);
    const mien_vec3 probe = {0.1f, 0.2f, 0.3f};
    for (uint32_t node = 0; node < nodes; node++) {
        mien_vec3 at = probe;
        for (int32_t up = (int32_t)node; up >= 0; up = pip->model->skeleton.parents[up])
            at = mn_add(mn_rotate(locals[up].rotation, mn_mul(at, locals[up].scale)), locals[up].translation);
        assert_vec3(mn_matrix_point(&matrices[node], probe), at.x, at.y, at.z, 1e-4);
    }
    mien_matrix skin[64];
    assert_int_equal(mien_actor_skin(world, actor, 0, skin, 3, &joints), MIEN_ERROR_ARGUMENT);
    assert_ok(mien_actor_skin(world, actor, 0, skin, joints, NULL));
    for (uint32_t joint = 0; joint < joints; joint++) {
        uint32_t node = pip->model->skins[0].joints[joint];
        mien_vec3 bound = mn_matrix_point(&pip->model->skeleton.rest_matrices[node], probe);
        mien_vec3 posed = mn_matrix_point(&matrices[node], probe);
        assert_vec3(mn_matrix_point(&skin[joint], bound), posed.x, posed.y, posed.z, 1e-4);
    }
    mien_world_destroy(world);
    mien_character_destroy(pip);
}

static void a_swapped_mind_keeps_its_feelings_by_name_and_the_body_walks_on(void **state) {
    (void)state;
    mien_character *pip = load_pip();
    mien_character *plain = test_character("{'mien': 1, 'brain': {'feelings': {'other': {'rest': 0.3}, 'sad': {}}}}");
    mien_world *world;
    assert_ok(mien_world_create(NULL, &world, NULL));
    mien_actor kept = add_walker(world, pip), swapped = add_walker(world, pip);
    assert_ok(mien_world_step(world, 1));
    assert_ok(mien_actor_set_feeling(world, swapped, mien_name_of("sad"), 0.7f));
    assert_ok(mien_actor_swap(world, swapped, plain, NULL, NULL));
    assert_ok(mien_world_step(world, 1));
    assert_near(mien_actor_feeling(world, swapped, mien_name_of("sad")), 0.7, 1e-6);
    assert_near(mien_actor_feeling(world, swapped, mien_name_of("other")), 0.3, 1e-6);
    assert_near(position_of(world, swapped).z, position_of(world, kept).z, 1e-5);

    assert_ok(mien_actor_swap(world, swapped, pip, plain, NULL));
    assert_null(mien_actor_matrices(world, swapped, NULL));
    assert_ok(mien_actor_swap(world, swapped, NULL, pip, NULL));
    assert_ok(mien_actor_settle(world, swapped));
    assert_true(mien_actor_morph(world, swapped, mien_name_of("frown")) > 0.2f);
    mien_world_destroy(world);
    mien_character_destroy(pip);
    mien_character_destroy(plain);
}

/* Steps 40 walkers, and hashes the state and the events in their order. */
static uint64_t run_walkers(const mien_character *pip, uint32_t thread_count, uint32_t max_events, uint32_t *total) {
    mien_world_desc desc;
    mien_world_desc_init(&desc, sizeof desc);
    desc.max_events = max_events;
    host_threads *threads = host_threads_create(thread_count, &desc);
    mien_world *world;
    assert_ok(mien_world_create(&desc, &world, NULL));
    for (int i = 0; i < 40; i++) (void)add_walker(world, pip);
    uint64_t hash = 0;
    uint32_t count;
    *total = 0;
    for (int step = 0; step < 10; step++) {
        assert_ok(mien_world_step(world, 0.3));
        const mien_event *events = mien_world_events(world, &count);
        for (uint32_t i = 0; i < count; i++) {
            if (i) assert_true(events[i].time >= events[i - 1].time);
            hash = mn_hash(hash + events[i].actor, &events[i].name, sizeof events[i].name);
        }
        assert_true(count <= max_events);
        *total += count + mien_world_events_lost(world);
    }
    hash ^= mien_world_hash(world);
    mien_world_destroy(world);
    host_threads_destroy(threads);
    return hash;
}

static void threads_change_neither_state_nor_events_and_overflow_is_counted(void **state) {
    (void)state;
    mien_character *pip = load_pip();
    uint32_t all, threaded, overflowed;
    assert_true(run_walkers(pip, 1, 1024, &all) == run_walkers(pip, 3, 1024, &threaded));
    (void)run_walkers(pip, 2, 5, &overflowed);
    assert_true(all > 400);
    assert_int_equal(threaded, all);
    assert_int_equal(overflowed, all);
    mien_character_destroy(pip);
}

/* Walkers with gaps between their slots, at every level of detail; perhaps with a trigger in their way. */
static mien_world *open_mixed_world(const mien_character *pip, bool with_prop) {
    mien_world *world;
    mien_actor actors[30];
    assert_ok(mien_world_create(NULL, &world, NULL));
    for (size_t i = 0; i < MN_COUNT(actors); i++) {
        actors[i] = add_walker(world, pip);
        assert_ok(mien_actor_set_detail(world, actors[i], (mien_detail)(i % 3), i % 4 ? 0 : 0.25f));
    }
    for (size_t i = 0; i < MN_COUNT(actors); i += 7) assert_ok(mien_actor_destroy(world, actors[i]));
    mien_prop_desc desc;
    mien_prop prop;
    mien_prop_desc_init(&desc, sizeof desc);
    desc.trigger_radius = 0.2f;
    if (with_prop) assert_ok(mien_prop_create(world, &desc, &prop, NULL));
    return world;
}

static void a_whole_step_is_the_same_as_its_three_phases(void **state) {
    (void)state;
    mien_character *pip = load_pip();
    for (int with_prop = 0; with_prop < 2; with_prop++) {
        mien_world *whole = open_mixed_world(pip, with_prop), *phased = open_mixed_world(pip, with_prop);
        uint32_t count, phased_count, triggers = 0;
        for (int step = 0; step < 20; step++) {
            assert_ok(mien_world_step(whole, 0.1));
            assert_ok(mien_world_think(phased, 0.1));
            assert_ok(mien_world_move(phased));
            assert_ok(mien_world_post_think(phased));
            assert_true(mien_world_hash(whole) == mien_world_hash(phased));
            const mien_event *events = mien_world_events(whole, &count);
            const mien_event *phased_events = mien_world_events(phased, &phased_count);
            assert_int_equal(count, phased_count);
            for (uint32_t i = 0; i < count; i++) {
                const mien_event *a = &events[i], *b = &phased_events[i];
                assert_true(a->time == b->time && a->actor == b->actor && a->name == b->name && a->edge == b->edge);
                triggers += a->kind == MIEN_EVENT_TRIGGER;
            }
        }
        assert_int_equal(triggers, with_prop ? 2 * 25 : 0);
        mien_world_destroy(whole);
        mien_world_destroy(phased);
    }
    mien_character_destroy(pip);
}

static void a_timeline_entry_takes_effect_at_its_own_time(void **state) {
    (void)state;
    test_file("toy.json", toy);
    for (int rate = 0; rate < TEST_RATES; rate++) {
        mien_scene *scene = test_scene("{'mien': 1, 'scene': {'actors': {'a': {'character': 'toy.json'}}, 'timeline': ["
                                       "{'at': 1.013, 'stimulus': 'pat'}, {'teleport': {'at': [1, 0, 2]}}]}}");
        for (test_clock clock = {.rate = rate, .total = 3.013}; test_tick(&clock);)
            assert_ok(mien_scene_step(scene, clock.seconds));
        assert_near(mien_actor_feeling(scene->world, mien_scene_actor(scene, 0), mien_name_of("joy")), 0.4, 1e-5);
        assert_vec3(position_of(scene->world, mien_scene_actor(scene, 0)), 1, 0, 2, 0);
        mien_scene_destroy(scene);
    }
}

static void a_timeline_is_checked_against_the_mind_that_an_actor_has_by_then(void **state) {
    (void)state;
    test_file("toy.json", toy);
    test_file("door.json", "{'mien': 1, 'brain': {'feelings': {'open': {}}}}");
    assert_contains(test_refusal("{'mien': 1, 'scene': {'actors': {'a': {'character': 'toy.json'}}, 'timeline': [\n"
                                 "{'at': 2, 'set': {'joy': 1}}, {'at': 1, 'swap': {'mind': 'door.json'}}]}}"),
                    "test.json:2:");
    assert_contains(test_refusal("{'mien': 1, 'scene': {'actors': {'pip': {'character': 'toy.json'}}, 'timeline': ["
                                 "{'actor': 'pipp', 'stimulus': 'pat'}]}}"),
                    "did you mean \"pip\"");
    mien_scene *scene = test_scene("{'mien': 1, 'scene': {'actors': {'a': {'character': 'toy.json'}}, 'timeline': ["
                                   "{'at': 1, 'swap': {'mind': 'door.json'}, 'set': {'open': 0.5}}]}}");
    assert_ok(mien_scene_step(scene, 2));
    assert_near(mien_actor_feeling(scene->world, mien_scene_actor(scene, 0), mien_name_of("open")), 0.5, 0);
    mien_scene_destroy(scene);
}

static void a_crowd_stands_on_a_grid_and_shares_its_entries(void **state) {
    (void)state;
    test_file("toy.json", toy);
    mien_scene *scene = test_scene("{'mien': 1, 'scene': {'actors': {'a': {'character': 'toy.json', 'crowd': "
                                   "{'count': 400, 'spacing': 2, 'share': 0.5, 'stagger': 2}}},"
                                   "'timeline': [{'at': 1, 'set': {'fear': 1}}]}}");
    assert_vec3(position_of(scene->world, mien_actor_find(scene->world, "a#400")), 19, 0, 19, 1e-5);
    static const double share_by_second[] = {0, 0.25, 0.5, 0.5};
    for (size_t second = 0; second < MN_COUNT(share_by_second); second++) {
        assert_ok(mien_scene_step(scene, 1));
        float afraid = 0;
        for (uint32_t i = 0; i < 400; i++)
            afraid += mien_actor_feeling(scene->world, mien_scene_actor(scene, i), mien_name_of("fear"));
        assert_near(afraid / 400, share_by_second[second], 0.07);
    }
    mien_scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_destroyed_actors_id_never_comes_back),
        cmocka_unit_test(actors_are_found_by_name_as_they_come_and_go),
        cmocka_unit_test(the_host_clips_root_motion_between_think_and_move),
        cmocka_unit_test(every_level_of_detail_travels_and_fires_alike),
        cmocka_unit_test(the_three_forms_of_a_pose_agree),
        cmocka_unit_test(a_swapped_mind_keeps_its_feelings_by_name_and_the_body_walks_on),
        cmocka_unit_test(threads_change_neither_state_nor_events_and_overflow_is_counted),
        cmocka_unit_test(a_whole_step_is_the_same_as_its_three_phases),
        cmocka_unit_test(a_timeline_entry_takes_effect_at_its_own_time),
        cmocka_unit_test(a_timeline_is_checked_against_the_mind_that_an_actor_has_by_then),
        cmocka_unit_test(a_crowd_stands_on_a_grid_and_shares_its_entries)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
