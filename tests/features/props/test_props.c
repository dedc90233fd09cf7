/* Props: interactions, reservation, triggers, and what a save keeps of motion. */
#include "base/vector.h"
#include "mover.h"

#define SITTER "'locomotion': {'idle': 'Still', 'walk': 'Walk'}, 'interactions': {'sit': {'clip': 'Sit'}}"
#define THREE_CLIPS \
    "'clips': {'In': {'clip': 'Walk', 'ranges': {'warp': [0, 1]}}, 'Out': {'clip': 'Turn', 'ranges': {'warp': [0, " \
    "1]}}}," \
    "'locomotion': {'idle': 'Still', 'walk': 'Walk'}, 'interactions': {'sit': {'enter': 'In', 'hold': 'Raise', " \
    "'exit': 'Out'}}"

static const mien_place far_seat = {{3, 0, -2}, MN_PIF / 2};

static mien_activity activity(const mover_stage *stage) { return mien_actor_activity(stage->world, stage->actor); }

static mien_prop use_seat(mover_stage *stage, mien_place place) {
    mien_prop prop = mover_prop(stage, "sit", place);
    assert_ok(mien_actor_use(stage->world, stage->actor, prop, NULL));
    return prop;
}

static void one_call_approaches_warps_holds_leaves_and_restores(void **state) {
    (void)state;
    double first = 0;
    for (int rate = 0; rate < MOVER_RATES; rate++) {
        mover_stage *stage = mover_open(NULL, SITTER ", 'layers': {'base': {'play': 'Swing'}}");
        mover_run(stage, rate, 0.5);
        mien_prop prop = use_seat(stage, far_seat);
        assert_int_equal(activity(stage), MIEN_ACTIVITY_APPROACHING);
        mover_run(stage, rate, 20);
        assert_int_equal(activity(stage), MIEN_ACTIVITY_HOLDING);
        assert_vec3(mover_place(stage).position, 3, 0.4, -2, 1e-4);
        assert_yaw(mover_place(stage).yaw, 90, 0.01);
        mien_event held = mover_event(stage, MIEN_EVENT_PROP, MIEN_EDGE_HOLD, 0);
        assert_string_equal(held.text, "sit");
        assert_int_equal(held.subject, prop);
        assert_near(held.value, 0, 1e-4);
        if (!rate) first = held.time;
        assert_near(held.time, first, 1.01 / 30);

        assert_ok(mien_actor_leave(stage->world, stage->actor, false));
        mover_run(stage, rate, 3.2);
        double ended = mover_event(stage, MIEN_EVENT_PROP, MIEN_EDGE_END, 0).time;
        assert_near(ended, held.time + 2 * ceil((20.5 - held.time) / 2) + 1, 1e-6);
        assert_vec3(mover_place(stage).position, 4, 0, -2, 1e-4);
        assert_string_equal(mover_playback(stage).clip, "Swing");
        assert_near(mover_playback(stage).time, fmod(0.5 + 23.7 - ended, 2), 1e-6);
        assert_int_equal(mien_prop_user(stage->world, prop), MIEN_NO_ACTOR);
        mover_close(stage);
    }
}

static void three_clips_hold_until_asked_and_end_on_the_exit(void **state) {
    (void)state;
    for (int run = 0; run < 2 * MOVER_RATES; run++) {
        bool quick = run % 2;
        mover_stage *stage = mover_open(NULL, THREE_CLIPS);
        mien_prop_desc desc;
        mien_prop_desc_init(&desc, sizeof desc);
        desc.interaction = "sit";
        desc.place = (mien_place){{0.2f, 0, 1}, 0};
        desc.exit = (mien_place){{0.5f, 0, 0}, 1};
        desc.has_exit = true;
        mien_prop prop;
        assert_ok(mien_prop_create(stage->world, &desc, &prop, NULL));
        assert_ok(mien_actor_use(stage->world, stage->actor, prop, NULL));
        mover_run(stage, run / 2, 5.25);
        assert_near(mover_angle(stage, "arm"), 60, 0.05);
        assert_vec3(mover_place(stage).position, 0.2, 0, 1, 1e-5);
        assert_ok(mien_actor_leave(stage->world, stage->actor, quick));
        mover_run(stage, run / 2, 3);
        assert_near(mover_event(stage, MIEN_EVENT_PROP, MIEN_EDGE_END, 0).time, quick ? 6.25 : 7, 1e-6);
        assert_vec3(mover_place(stage).position, 0.7, 0, 1, 1e-5);
        assert_near(mover_place(stage).yaw, 1, 1e-5);
        mover_close(stage);
    }
}

static void it_walks_on_to_where_it_was_going(void **state) {
    (void)state;
    mover_stage *stage = mover_open(NULL, SITTER);
    assert_ok(mien_actor_walk_to(stage->world, stage->actor, &(mien_place){{-3, 0, 0}, 0}, 0, false));
    mover_step(stage, 1);
    use_seat(stage, far_seat);
    mover_step(stage, 15);
    assert_int_equal(mien_actor_once(stage->world, stage->actor, mien_name_of("Raise"), NULL), MIEN_ERROR_REFUSED);
    assert_ok(mien_actor_leave(stage->world, stage->actor, true));
    mover_step(stage, 15);
    assert_vec3(mover_place(stage).position, -3, 0, 0, 0.05);
    mover_close(stage);
}

static void a_prop_in_use_is_reserved_until_its_user_is_done_or_gone(void **state) {
    (void)state;
    mover_stage *stage = mover_open(NULL, SITTER);
    mien_actor other;
    assert_ok(mien_actor_create(stage->world, stage->character, NULL, &other, NULL));
    mien_prop prop = use_seat(stage, far_seat);
    mien_error error;
    assert_int_equal(mien_actor_use(stage->world, other, prop, &error), MIEN_ERROR_REFUSED);
    assert_contains(error.message, "in use");
    assert_int_equal(mien_actor_use(stage->world, stage->actor, mover_prop(stage, "sit", far_seat), NULL),
                     MIEN_ERROR_REFUSED);
    assert_ok(mien_actor_leave(stage->world, stage->actor, false));
    assert_ok(mien_actor_use(stage->world, other, prop, NULL));
    assert_int_equal(mien_prop_user(stage->world, prop), other);
    assert_ok(mien_actor_destroy(stage->world, other));
    assert_ok(mien_actor_use(stage->world, stage->actor, prop, NULL));
    mover_close(stage);
}

typedef struct rivals {
    mien_world *world;
    mien_actor actors[2];
    mien_prop prop;
} rivals;

/* Asks from inside a step, as an action would, and for the later actor first. */
static void ask_during_the_step(void *user, mien_task *task, void *task_data, uint32_t count) {
    rivals *both = user;
    for (int i = 1; both->prop && i >= 0; i--)
        assert_ok(mien_actor_use(both->world, both->actors[i], both->prop, NULL));
    both->prop = MIEN_NO_PROP;
    task(task_data, 0, count, 0);
}

static void of_two_that_ask_in_one_step_the_first_actor_gets_the_prop(void **state) {
    (void)state;
    mover_stage *stage = mover_open(NULL, SITTER);
    rivals both = {0};
    mien_world_desc desc;
    mien_world_desc_init(&desc, sizeof desc);
    desc.parallel_for = ask_during_the_step;
    desc.parallel_user = &both;
    mien_world_destroy(stage->world);
    assert_ok(mien_world_create(&desc, &stage->world, NULL));
    both.world = stage->world;
    for (int i = 0; i < 2; i++) assert_ok(mien_actor_create(both.world, stage->character, NULL, &both.actors[i], NULL));
    mien_prop prop = both.prop = mover_prop(stage, "sit", far_seat);
    mover_run(stage, 1, 0.1);
    assert_int_equal(mien_prop_user(both.world, prop), both.actors[0]);
    assert_int_equal(mover_event(stage, MIEN_EVENT_PROP, MIEN_EDGE_FAILED, 0).actor, both.actors[1]);
    mover_close(stage);
}

static void a_scaled_actor_takes_scaled_strides_and_lands_its_scaled_warp_point(void **state) {
    (void)state;
    mover_stage *stage = mover_open(NULL, SITTER);
    mien_actor_desc desc;
    mien_actor_desc_init(&desc, sizeof desc);
    desc.scale = 3;
    assert_ok(mien_actor_create(stage->world, stage->character, &desc, &stage->actor, NULL));
    mover_play(stage, "Walk", mover_desc(0));
    mover_step(stage, 2);
    assert_vec3(mover_place(stage).position, 0, 0, 6, 1e-5);
    use_seat(stage, far_seat);
    mover_run(stage, 1, 10);
    assert_vec3(mover_place(stage).position, 3, 3 * 0.4, -2, 1e-4);
    mover_close(stage);
}

static void a_prop_removed_at_any_moment_leaves_its_user_usable(void **state) {
    (void)state;
    for (int half_seconds = 0; half_seconds < 17; half_seconds++) {
        mover_stage *stage = mover_open(NULL, SITTER);
        mien_prop prop = use_seat(stage, (mien_place){{0, 0, 4}, 0});
        mover_run(stage, 1, half_seconds / 2.0);
        assert_ok(mien_prop_destroy(stage->world, prop));
        assert_int_equal(mien_actor_use(stage->world, stage->actor, prop, NULL), MIEN_ERROR_ARGUMENT);
        mover_run(stage, 1, 1);
        assert_int_equal(mover_count(stage, MIEN_EVENT_PROP, MIEN_EDGE_CANCELLED), 1);
        assert_int_equal(activity(stage), MIEN_ACTIVITY_NONE);
        assert_near(mover_place(stage).position.y, 0, 1e-6);
        use_seat(stage, far_seat);
        mover_step(stage, 15);
        assert_vec3(mover_place(stage).position, 3, 0.4, -2, 1e-4);
        mover_close(stage);
    }
}

static void a_prop_that_moves_is_followed_unless_it_goes_too_far(void **state) {
    (void)state;
    for (int far = 0; far < 2; far++) {
        mover_stage *stage = mover_open(NULL, SITTER);
        mien_prop prop = use_seat(stage, (mien_place){{0, 0, 1}, 0});
        mover_step(stage, 0.5);
        assert_ok(mien_prop_set_place(stage->world, prop, &(mien_place){{far ? 9.0f : 0.5f, 0, 1}, 0}));
        mover_step(stage, 1);
        assert_int_equal(activity(stage), far ? MIEN_ACTIVITY_NONE : MIEN_ACTIVITY_HOLDING);
        assert_near(mover_place(stage).position.x, far ? 0 : 0.5, 1e-5);
        mover_close(stage);
    }
}

static void what_a_body_cannot_do_is_refused_and_changes_nothing(void **state) {
    (void)state;
    mover_stage *stage = mover_open(NULL, "'interactions': {'sit': {'clip': 'Sit'}}");
    mien_prop bed = mover_prop(stage, "sleep", far_seat), chair = mover_prop(stage, "sit", far_seat);
    uint64_t hash = mien_world_hash(stage->world);
    mien_error error;
    assert_int_equal(mien_actor_use(stage->world, stage->actor, bed, &error), MIEN_ERROR_NOT_FOUND);
    assert_contains(error.message, "no interaction \"sleep\"");
    assert_int_equal(mien_actor_use(stage->world, stage->actor, chair, &error), MIEN_ERROR_REFUSED);
    assert_contains(error.message, "warp_limit");
    assert_int_equal(mien_actor_leave(stage->world, stage->actor, false), MIEN_ERROR_REFUSED);
    assert_int_equal(mien_world_hash(stage->world), hash);
    for (int i = 2; i < 64; i++) mover_prop(stage, NULL, far_seat);
    assert_int_equal(mien_prop_create(stage->world, NULL, &bed, &error), MIEN_ERROR_LIMIT);
    assert_contains(error.message, "max_props, 64");
    mover_close(stage);
}

static void a_trigger_reports_who_comes_and_goes(void **state) {
    (void)state;
    mover_stage *stage = mover_open(NULL, "'layers': {'base': {'play': 'Walk', 'events': 'none'}}");
    mien_prop_desc desc;
    mien_prop_desc_init(&desc, sizeof desc);
    desc.place = (mien_place){{0, 0, 4}, MN_PIF / 2};
    desc.trigger_center = mn_vec3(1, 0, 0);
    desc.trigger_size = mn_vec3(2, 1, 0.2f);
    desc.trigger_radius = 0.25f;
    mien_prop prop;
    assert_ok(mien_prop_create(stage->world, &desc, &prop, NULL));
    mover_run(stage, 1, 6);
    assert_int_equal(stage->event_count, 2);
    assert_near(mover_event(stage, MIEN_EVENT_TRIGGER, MIEN_EDGE_START, 0).time, 1.75, 1.01 / 60);
    assert_near(mover_event(stage, MIEN_EVENT_TRIGGER, MIEN_EDGE_END, 0).time, 4.25, 1.01 / 60);
    assert_int_equal(stage->events[0].subject, prop);
    mover_close(stage);
}

static void assert_same_outcome(mover_stage *a, mover_stage *b) {
    a->event_count = 0;
    mover_run(a, 1, 1.5);
    mover_run(b, 1, 1.5);
    assert_near(mn_distance(mover_bone(a, "hand"), mover_bone(b, "hand")), 0, 1e-4);
    assert_int_equal(activity(a), activity(b));
    assert_int_equal(a->event_count, b->event_count);
}

static void a_save_at_any_moment_carries_on_the_same(void **state) {
    (void)state;
    static const char *const bodies[] = {SITTER, THREE_CLIPS};
    for (int run = 0; run < 2 * 36; run++) {
        mover_stage *stage = mover_open(NULL, bodies[run % 2]), *twin = mover_open(NULL, bodies[run % 2]);
        mien_prop prop = MIEN_NO_PROP;
        for (int tick = 0; tick <= run / 2; tick++) {
            if (tick == 1) mover_once(stage, "Swing", mover_desc(0.6f));
            if (tick == 2) assert_ok(mien_actor_set_velocity(stage->world, stage->actor, &(mien_vec3){1, 0, 0}));
            if (tick == 8) prop = use_seat(stage, (mien_place){{1.5f, 0, 2}, 0.3f});
            if (tick == 26) assert_ok(mien_actor_leave(stage->world, stage->actor, false));
            mover_run(stage, 1, 0.35);
        }
        char *text;
        size_t size;
        assert_ok(mien_world_save(stage->world, &text, &size, NULL));
        mien_load_desc desc = test_desc();
        assert_ok(mien_world_load_save(twin->world, text, size, &desc, NULL));
        mien_world_release_save(stage->world, text);
        assert_string_equal(test_warnings(), "");
        assert_int_equal(mien_prop_user(twin->world, prop), mien_prop_user(stage->world, prop));
        assert_same_outcome(stage, twin);
        mover_close(stage);
        mover_close(twin);
    }
}

static void a_new_body_that_cannot_sit_comes_down_and_frees_the_prop(void **state) {
    (void)state;
    mover_stage *stage = mover_open(NULL, SITTER);
    mien_prop prop = use_seat(stage, far_seat);
    mover_step(stage, 15);
    mien_character *plain =
        test_character("{'mien': 1, 'body': {'model': 'mover.glb', 'layers': {'base': {'play': 'Raise'}}}}");
    assert_ok(mien_actor_swap(stage->world, stage->actor, NULL, plain, NULL));
    mover_run(stage, 1, 1);
    assert_int_equal(mien_prop_user(stage->world, prop), MIEN_NO_ACTOR);
    assert_vec3(mover_place(stage).position, 3, 0, -2, 1e-4);
    assert_near(mover_angle(stage, "arm"), 60, 0.05);
    mover_close(stage);
    mien_character_destroy(plain);
}

static void a_timeline_drives_clips_and_props_and_reports_a_refused_use(void **state) {
    (void)state;
    gltf_finish(mover_model(), "mover.glb");
    test_file("sitter.json", "{'mien': 1, 'body': {'model': 'mover.glb', " SITTER "}}");
    mien_scene *scene = test_scene(
        "{'mien': 1, 'scene': {'actors': {'a': {'character': 'sitter.json'}, 'b': {'character': 'sitter.json'}},"
        "'props': {'seat': {'at': [5, 0, 5], 'interaction': 'sit'}}, 'timeline': ["
        "{'move_prop': {'prop': 'seat', 'at': [0, 0, 1.2]}}, {'actor': 'a', 'use': 'seat'}, {'at': 1, 'actor': 'b', "
        "'use': 'seat'},"
        "{'at': 2, 'actor': 'a', 'leave': true, 'quick': true}, {'at': 1, 'actor': 'b', 'play': 'Walk', 'fade': 0, "
        "'speed': 2},"
        "{'at': 2, 'actor': 'b', 'play_speed': -1}, {'at': 3, 'actor': 'b', 'once': 'Turn', 'fade': 0}, {'at': 3.5, "
        "'remove_prop': 'seat'}]}}");
    mien_world *world = mien_scene_world(scene);
    assert_ok(mien_scene_step(scene, 4));
    mien_place a, b;
    assert_ok(mien_actor_place(world, mien_scene_actor(scene, 0), &a));
    assert_ok(mien_actor_place(world, mien_scene_actor(scene, 1), &b));
    assert_vec3(a.position, 0, 0, 2.2, 1e-4);
    assert_vec3(b.position, 0, 0, 1, 1e-4);
    assert_yaw(b.yaw, 90, 0.01);
    assert_int_equal(mien_prop_find(world, "seat"), MIEN_NO_PROP);
    uint32_t count, failures = 0;
    const mien_event *events = mien_world_events(world, &count);
    for (uint32_t i = 0; i < count; i++)
        failures += events[i].edge == MIEN_EDGE_FAILED && events[i].actor == mien_scene_actor(scene, 1);
    assert_int_equal(failures, 1);
    mien_scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_call_approaches_warps_holds_leaves_and_restores),
        cmocka_unit_test(three_clips_hold_until_asked_and_end_on_the_exit),
        cmocka_unit_test(it_walks_on_to_where_it_was_going),
        cmocka_unit_test(a_prop_in_use_is_reserved_until_its_user_is_done_or_gone),
        cmocka_unit_test(of_two_that_ask_in_one_step_the_first_actor_gets_the_prop),
        cmocka_unit_test(a_scaled_actor_takes_scaled_strides_and_lands_its_scaled_warp_point),
        cmocka_unit_test(a_prop_removed_at_any_moment_leaves_its_user_usable),
        cmocka_unit_test(a_prop_that_moves_is_followed_unless_it_goes_too_far),
        cmocka_unit_test(what_a_body_cannot_do_is_refused_and_changes_nothing),
        cmocka_unit_test(a_trigger_reports_who_comes_and_goes),
        cmocka_unit_test(a_save_at_any_moment_carries_on_the_same),
        cmocka_unit_test(a_new_body_that_cannot_sit_comes_down_and_frees_the_prop),
        cmocka_unit_test(a_timeline_drives_clips_and_props_and_reports_a_refused_use),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
