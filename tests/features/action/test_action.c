/* Actions, their commands, and input routed to them. */
#include <stdio.h>
#include <string.h>

#include "core/scene.h"
#include "story.h"

/* A host action that logs its calls, and does what its fields ask. */
typedef struct probe {
    const char *name;
    const char *swap_at, *swap_to; /* The callback in which it asks for a swap. */
    const char *takes;             /* The one command that it does not pass on. */
    bool thinks;
} probe;

static char heard[1024];

static const char *take_heard(void) {
    static char taken[sizeof heard];
    memcpy(taken, heard, sizeof heard);
    heard[0] = 0;
    return taken;
}

static void note(const mien_action_call *call, const char *what) {
    const probe *self = call->user;
    (void)snprintf(heard + strlen(heard), sizeof heard - strlen(heard), "%s.%s ", self->name, what);
    assert_int_equal(mien_actor_destroy(call->world, call->actor), MIEN_ERROR_REFUSED);
    if (!self->swap_at || strcmp(self->swap_at, what)) return;
    mien_name before = mien_actor_action(call->world, call->actor);
    assert_ok(mien_actor_set_action(call->world, call->actor, mien_name_of(self->swap_to)));
    assert_true(mien_actor_action(call->world, call->actor) == before);
}

static void probe_start(const mien_action_call *call) { note(call, "start"); }
static void probe_stop(const mien_action_call *call) { note(call, "stop"); }

static bool probe_think(const mien_action_call *call, double seconds) {
    note(call, "think");
    *(double *)call->state += seconds;
    return ((const probe *)call->user)->thinks;
}

static bool probe_post_think(const mien_action_call *call) {
    note(call, "post");
    return ((const probe *)call->user)->thinks;
}

static bool probe_command(const mien_action_call *call, mien_name command, float value) {
    bool go = command == mien_name_of("go");
    note(call, value > 0 ? go ? "+go" : "+other" : go ? "-go" : "-other");
    return command == mien_name_of(((const probe *)call->user)->takes);
}

static mien_action_desc probe_desc(probe *self, const char *base) {
    mien_action_desc desc;
    mien_action_desc_init(&desc, sizeof desc);
    desc.name = self->name;
    desc.base = base;
    desc.user = self;
    desc.start = probe_start;
    desc.stop = probe_stop;
    desc.think = probe_think;
    desc.post_think = probe_post_think;
    desc.command = probe_command;
    return desc;
}

static void add_probe(mien_world *world, probe *self, const char *base) {
    mien_action_desc desc = probe_desc(self, base);
    assert_ok(mien_world_add_action(world, &desc, NULL));
}

#define SET_ACTION(stage, name) assert_ok(mien_actor_set_action((stage).world, (stage).actor, mien_name_of(name)))
#define STATE_OF(stage) (*(const double *)mien_actor_action_state((stage).world, (stage).actor))

/* One actor, which is running `a`; `b` is there to swap to. */
static test_stage open_probes(probe *a) {
    static probe b = {.name = "b"};
    test_stage stage = test_stage_open("{'mien': 1}");
    add_probe(stage.world, a, NULL);
    add_probe(stage.world, &b, NULL);
    SET_ACTION(stage, "a");
    (void)take_heard();
    return stage;
}

static void a_swap_inside_a_callback_waits_for_the_end_of_the_step(void **state) {
    (void)state;
    static const char *const places[] = {"think", "post"};
    for (size_t i = 0; i < MN_COUNT(places); i++) {
        probe a = {.name = "a", .swap_at = places[i], .swap_to = "b"};
        test_stage stage = open_probes(&a);
        assert_ok(mien_world_step(stage.world, 0.5));
        assert_string_equal(take_heard(), "a.think a.post a.stop b.start ");
        assert_ok(mien_world_step(stage.world, 0.25));
        assert_string_equal(take_heard(), "b.think b.post ");
        assert_near(STATE_OF(stage), 0.25, 0);
        test_stage_close(&stage);
    }
}

static void a_server_that_never_post_thinks_still_swaps(void **state) {
    (void)state;
    probe a = {.name = "a", .swap_at = "think", .swap_to = "b"};
    test_stage stage = open_probes(&a);
    assert_ok(mien_world_think(stage.world, 0.1));
    assert_ok(mien_world_think(stage.world, 0.1));
    assert_string_equal(take_heard(), "a.think a.stop b.start b.think ");
    test_stage_close(&stage);
}

static void a_swap_inside_a_command_releases_that_command(void **state) {
    (void)state;
    probe a = {.name = "a", .swap_at = "+go", .swap_to = "b"};
    test_stage stage = open_probes(&a);
    assert_ok(mien_actor_command(stage.world, stage.actor, mien_name_of("go"), 1));
    assert_ok(mien_actor_command(stage.world, stage.actor, mien_name_of("go"), 0));
    assert_string_equal(take_heard(), "a.+go a.-go a.stop b.start ");
    test_stage_close(&stage);
}

static void an_action_that_restarts_itself_does_not_hang(void **state) {
    (void)state;
    probe a = {.name = "a", .swap_at = "start", .swap_to = "a"};
    test_stage stage = open_probes(&a);
    assert_ok(mien_world_step(stage.world, 0.1));
    assert_string_equal(take_heard(), "a.stop a.start a.think a.post a.stop a.start ");
    assert_ok(mien_actor_destroy(stage.world, stage.actor));
    assert_string_equal(take_heard(), "a.stop ");
    assert_ok(mien_world_step(stage.world, 0.1));
    test_stage_close(&stage);
}

static void a_specialised_action_passes_on_what_it_does_not_handle(void **state) {
    (void)state;
    probe a = {.name = "a"}, c = {.name = "c", .takes = "go", .thinks = true};
    test_stage stage = open_probes(&a);
    add_probe(stage.world, &c, "a");
    SET_ACTION(stage, "c");
    assert_ok(mien_actor_command(stage.world, stage.actor, mien_name_of("go"), 1));
    assert_ok(mien_actor_command(stage.world, stage.actor, mien_name_of("jump"), 1));
    assert_ok(mien_world_step(stage.world, 0.1));
    assert_string_equal(take_heard(), "a.stop a.start c.start c.+go c.+other a.+other c.think c.post ");
    SET_ACTION(stage, NULL);
    assert_ok(mien_world_step(stage.world, 0.1));
    assert_string_equal(take_heard(), "c.-go c.-other a.-other c.stop a.stop ");
    test_stage_close(&stage);
}

static void the_director_can_be_specialised(void **state) {
    (void)state;
    probe c = {.name = "c", .thinks = true};
    mien_scene *scene = story_scene("'actions': {'x': {}}, 'story': {'s': {'do': ['x']}}", "");
    assert_true(mien_actor_action(STORY_ACTOR(scene)) == mien_name_of("director"));
    add_probe(scene->world, &c, "director");
    assert_ok(mien_actor_set_action(STORY_ACTOR(scene), mien_name_of("c")));
    assert_string_equal(story_run(scene, 0.5, STORY_ACTIONS), "");
    c.thinks = false;
    assert_string_equal(story_run(scene, 1.5, STORY_ACTIONS | STORY_TIMED), "x@0.5 x@1.5 ");
    mien_scene_destroy(scene);
}

static mien_input *open_input(void) {
    test_file("keys.json", "{'mien': 1, 'input': {'commands': {'go': ['w', 'pad_left_y-']}}}");
    mien_load_desc desc = test_desc();
    mien_input *input;
    assert_ok(mien_input_load("keys.json", &desc, &input, NULL));
    return input;
}

static const char *route(mien_input *input, mien_world *world, mien_actor actor) {
    for (mien_input_event event; mien_input_route(input, world, actor, &event);) {
    }
    return take_heard();
}

static void no_key_stays_held_over_a_switch(void **state) {
    (void)state;
    enum { PROCESSOR, ACTOR, ACTION, REWIND, SWITCHES };
    static const char *const want[] = {"a.-go ", "a.-go ", "a.-go a.stop b.start ", "a.-go a.-go "};
    for (int kind = 0; kind < SWITCHES; kind++) {
        probe a = {.name = "a"};
        test_stage stage = open_probes(&a);
        mien_actor other, active = stage.actor;
        assert_ok(mien_actor_create(stage.world, stage.character, NULL, &other, NULL));
        mien_input *input = open_input();
        assert_ok(mien_input_feed(input, mien_name_of("w"), 1));
        assert_string_equal(route(input, stage.world, active), "a.+go ");
        if (kind == PROCESSOR) assert_ok(mien_input_switch(input, MIEN_INPUT_DESKTOP));
        if (kind == ACTOR) active = other;
        if (kind == ACTION) SET_ACTION(stage, "b");
        if (kind == REWIND) {
            static char snapshot[65536];
            assert_ok(mien_world_snapshot(stage.world, snapshot, sizeof snapshot));
            assert_ok(mien_input_feed(input, mien_name_of("w"), 0));
            assert_true(mien_input_route(input, stage.world, active, &(mien_input_event){0}));
            assert_ok(mien_world_restore(stage.world, snapshot, sizeof snapshot, NULL));
        }
        assert_string_equal(route(input, stage.world, active), want[kind]);
        assert_near(mien_actor_command_value(stage.world, stage.actor, mien_name_of("go")), 0, 0);
        assert_near(mien_actor_command_value(stage.world, other, mien_name_of("go")), 0, 0);
        assert_ok(mien_input_feed(input, mien_name_of("w"), 0));
        assert_string_equal(route(input, stage.world, active), "");
        mien_input_destroy(input);
        test_stage_close(&stage);
    }
}

static void a_held_command_follows_its_stick(void **state) {
    (void)state;
    probe a = {.name = "a"};
    test_stage stage = open_probes(&a);
    mien_input *input = open_input();
    assert_ok(mien_input_feed(input, mien_name_of("pad_left_y"), -0.6f));
    assert_string_equal(route(input, stage.world, stage.actor), "a.+go ");
    assert_true(mien_actor_command_value(stage.world, stage.actor, mien_name_of("go")) < 0.7f);
    assert_ok(mien_input_feed(input, mien_name_of("pad_left_y"), -1));
    assert_string_equal(route(input, stage.world, stage.actor), "");
    assert_near(mien_actor_command_value(stage.world, stage.actor, mien_name_of("go")), 1, 1e-6);
    mien_input_destroy(input);
    test_stage_close(&stage);
}

static void state_survives_snapshots_and_a_change_of_mind(void **state) {
    (void)state;
    probe a = {.name = "a"};
    test_stage stage = open_probes(&a);
    static char snapshot[65536];
    assert_ok(mien_world_step(stage.world, 2));
    assert_ok(mien_world_snapshot(stage.world, snapshot, sizeof snapshot));
    SET_ACTION(stage, NULL);
    assert_ok(mien_world_step(stage.world, 1));
    assert_ok(mien_world_restore(stage.world, snapshot, sizeof snapshot, NULL));
    mien_character *other = test_character("{'mien': 1, 'extends': 'mien:brain@1'}");
    (void)take_heard();
    assert_ok(mien_actor_swap(stage.world, stage.actor, other, other, NULL));
    assert_ok(mien_world_step(stage.world, 1));
    assert_string_equal(take_heard(), "a.think a.post ");
    assert_near(STATE_OF(stage), 3, 0);
    test_stage_close(&stage);
    mien_character_destroy(other);
}

static void probe_save(const mien_action_call *call, char *text, size_t capacity) {
    (void)snprintf(text, capacity, "\"%c\"", '0' + (int)*(double *)call->state);
}

static bool probe_load(const mien_action_call *call, const char *text) {
    *(double *)call->state = text[1] - '0';
    return text[1] != '9';
}

/* Saves an actor that has run `name` for some seconds, and loads that into one that is running "b". */
static mien_result save_and_load(test_stage *stage, const char *name, double seconds, mien_world *into) {
    char *text;
    size_t size;
    SET_ACTION(*stage, name);
    assert_ok(mien_world_step(stage->world, seconds));
    assert_ok(mien_world_save(stage->world, &text, &size, NULL));
    SET_ACTION(*stage, "b");
    (void)take_heard();
    mien_load_desc desc = test_desc();
    mien_result result = mien_world_load_save(into, text, size, &desc, NULL);
    mien_world_release_save(stage->world, text);
    return result;
}

static void saves_go_through_the_hosts_hooks(void **state) {
    (void)state;
    probe a = {.name = "a"}, kept = {.name = "kept"};
    test_stage stage = open_probes(&a), bare = test_stage_open("{'mien': 1}");
    mien_action_desc desc = probe_desc(&kept, NULL);
    desc.save = probe_save;
    desc.load = probe_load;
    assert_ok(mien_world_add_action(stage.world, &desc, NULL));

    assert_ok(save_and_load(&stage, "kept", 4, stage.world));
    assert_ok(mien_world_step(stage.world, 1));
    assert_string_equal(take_heard(), "kept.think kept.post ");
    assert_near(STATE_OF(stage), 5, 0);

    assert_ok(save_and_load(&stage, "a", 4, stage.world));
    assert_ok(mien_world_step(stage.world, 1));
    assert_string_equal(take_heard(), "a.start a.think a.post ");
    assert_near(STATE_OF(stage), 1, 0);

    assert_int_equal(save_and_load(&stage, "kept", 9, stage.world), MIEN_ERROR_CONTENT);
    assert_true(mien_actor_action(stage.world, stage.actor) == mien_name_of("b"));
    assert_ok(save_and_load(&stage, "kept", 1, bare.world));
    assert_contains(test_warnings(), "no action \"kept\" any more");
    test_stage_close(&bare);
    test_stage_close(&stage);
}

static void the_player_walks_runs_and_stops(void **state) {
    (void)state;
    char text[1024];
    (void)snprintf(text, sizeof text,
                   "{'mien': 1, 'scene': {'actors': {'pip': {'character': '%s', 'yaw': 90}}, 'timeline': ["
                   "{'action': 'player', 'command': {'right': 1}}, {'at': 2, 'command': {'run': 1}},"
                   "{'at': 5, 'action': 'director'}, {'at': 5, 'action': 'pilot'}]}}",
                   test_path("scenes/characters/pip.json"));
    mien_scene *scene = test_scene(text);
    /* Pip's clips walk at 0.4125 m/s, and run at 1.2. */
    static const double waits[] = {1, 2, 2}, speeds[] = {0.4125, 1.2, 0};
    for (size_t i = 0; i < MN_COUNT(waits); i++) {
        (void)story_run(scene, waits[i], 0);
        mien_vec3 from = story_place(scene).position;
        assert_string_equal(story_run(scene, 1, STORY_ACTIONS), i == 1 ? "pilot " : "");
        assert_vec3(mn_sub(story_place(scene).position, from), speeds[i], 0, 0, 0.01);
    }
    mien_scene_destroy(scene);
}

static void a_player_with_no_legs_glides(void **state) {
    (void)state;
    test_stage stage = test_stage_open("{'mien': 1}");
    SET_ACTION(stage, "player");
    assert_ok(mien_actor_command(stage.world, stage.actor, mien_name_of("forward"), 1));
    assert_ok(mien_actor_command(stage.world, stage.actor, mien_name_of("left"), 1));
    assert_ok(mien_world_step(stage.world, 2));
    mien_place place;
    assert_ok(mien_actor_place(stage.world, stage.actor, &place));
    assert_vec3(place.position, -3 / sqrt(2), 0, -3 / sqrt(2), 1e-5);
    test_stage_close(&stage);
}

static void misuse_is_refused(void **state) {
    (void)state;
    probe a = {.name = "a"};
    test_stage stage = open_probes(&a);
    mien_action_desc desc = probe_desc(&a, NULL);
    assert_int_equal(mien_world_add_action(stage.world, &desc, NULL), MIEN_ERROR_REFUSED);
    char names[10][2] = {"a"};
    for (int depth = 1; depth < 10; depth++) {
        names[depth][0] = (char)('0' + depth);
        desc.name = names[depth];
        desc.base = names[depth - 1];
        assert_int_equal(mien_world_add_action(stage.world, &desc, NULL), depth <= 8 ? MIEN_OK : MIEN_ERROR_LIMIT);
        assert_int_equal(mien_actor_command(stage.world, stage.actor, (mien_name)depth, 1),
                         depth <= 8 ? MIEN_OK : MIEN_ERROR_LIMIT);
    }
    desc.base = "nobody";
    assert_int_equal(mien_world_add_action(stage.world, &desc, NULL), MIEN_ERROR_NOT_FOUND);
    assert_int_equal(mien_actor_set_action(stage.world, stage.actor, mien_name_of("nobody")), MIEN_ERROR_NOT_FOUND);
    assert_int_equal(mien_actor_command(stage.world, stage.actor, 1, NAN), MIEN_ERROR_ARGUMENT);
    SET_ACTION(stage, "8");
    test_stage_close(&stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_swap_inside_a_callback_waits_for_the_end_of_the_step),
        cmocka_unit_test(a_server_that_never_post_thinks_still_swaps),
        cmocka_unit_test(a_swap_inside_a_command_releases_that_command),
        cmocka_unit_test(an_action_that_restarts_itself_does_not_hang),
        cmocka_unit_test(a_specialised_action_passes_on_what_it_does_not_handle),
        cmocka_unit_test(the_director_can_be_specialised),
        cmocka_unit_test(no_key_stays_held_over_a_switch),
        cmocka_unit_test(a_held_command_follows_its_stick),
        cmocka_unit_test(state_survives_snapshots_and_a_change_of_mind),
        cmocka_unit_test(saves_go_through_the_hosts_hooks),
        cmocka_unit_test(the_player_walks_runs_and_stops),
        cmocka_unit_test(a_player_with_no_legs_glides),
        cmocka_unit_test(misuse_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
