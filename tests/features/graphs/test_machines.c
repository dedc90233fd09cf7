/* State machines: when exits are taken, at any step size. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/vector.h"
#include "inspect.h"
#include "mover.h"

#define PRESSED "'when': {'press': ['at_least', 1]}"
#define HELD "'when': {'hold': ['at_least', 1]}"
#define BODY \
    "'model': 'mover.glb', 'parameters': {'press': {'trigger': 0.2}, 'hold': {}}," \
    "'clips': {'Swing': {'ranges': {'cancel': [0.8, 1.1], 'hit': [0.5, 1.5]}}}," \
    "'blends': {'pace': {'clips': {'Walk': 0, 'Run': 1}, 'by': 'hold'}}"

/* `graphs` are the members of body.graphs, of which "g" is played; `more` are further members of the body. */
static const char *text_of(const char *graphs, const char *more) {
    static char text[4096];
    gltf_finish(mover_model(), "mover.glb");
    (void)snprintf(text, sizeof text,
                   "{'mien': 1, 'brain': {'feelings': {'hurt': {'half_life': 1}, 'hunger': {'rate': 0.3}}}, "
                   "'body': {" BODY ", 'graphs': {%s}, %s}}",
                   graphs, more ? more : "'layers': {'base': {'play': 'g'}}");
    return text;
}

static mover_stage *opened(const char *graphs) { return mover_open_character(text_of(graphs, NULL)); }

static void set(mover_stage *stage, const char *name, float value) {
    assert_ok(mien_actor_set_parameter(stage->world, stage->actor, mien_name_of(name), value));
}

/* As "name@time ...". */
static const char *entered(const mover_stage *stage) {
    static char text[512];
    size_t used = 0;
    text[0] = 0;
    for (const mien_event *event = stage->events; event < stage->events + stage->event_count; event++)
        if (event->kind == MIEN_EVENT_STATE && used < sizeof text)
            used += (size_t)snprintf(text + used, sizeof text - used, "%s%s@%g", used ? " " : "", event->text,
                                     round(event->time * 1e5) / 1e5);
    return text;
}

static const char *state_of(const mover_stage *stage, const char *graph) {
    const char *name = mien_actor_graph_state(stage->world, stage->actor, mien_name_of(graph));
    return name ? name : "";
}

static mien_why why_of(const mover_stage *stage, const char *name) {
    mien_why why;
    assert_ok(mien_actor_why(stage->world, stage->actor, mien_name_of(name), &why));
    return why;
}

#define EACH_RATE for (int rate = 0; rate < MOVER_RATES; rate++)

static void no_time_is_lost_between_states(void **state) {
    (void)state;
    EACH_RATE {
        mover_stage *stage =
            opened("'g': {'states': {'a': {'play': 'Walk', 'next': 'b'}, 'b': {'play': 'Swing', 'speed': 2,"
                   "'exits': [{'to': 'a', 'after': 0.75}]}}}");
        mover_run(stage, rate, 1.25);
        assert_near(mover_playback(stage).time, 0.5, 1e-6);
        mover_run(stage, rate, 2.5);
        assert_string_equal(entered(stage), "a@0 b@1 a@1.75 b@2.75 a@3.5");
        assert_near(mover_place(stage).position.z, 2.25, 1e-4);
        mover_close(stage);
    }
}

#define SWINGS \
    "'g': {'states': {'swing': {'play': 'Swing', 'next': 'rest', 'exits': [{'to': 'again', 'in': 'cancel', " PRESSED \
    "}]}, 'again': {'play': 'Raise', 'next': 'rest'}, 'rest': {'play': 'Still'}}}"

static void a_trigger_counts_only_until_it_expires(void **state) {
    (void)state;
    const struct {
        double at;
        const char *states;
    } presses[] = {{0.55, "swing@0 rest@2"},
                   {0.65, "swing@0 again@0.8 rest@1.8"},
                   {1, "swing@0 again@1 rest@2"},
                   {1.15, "swing@0 rest@2"}};
    for (size_t i = 0; i < MN_COUNT(presses); i++) {
        EACH_RATE {
            mover_stage *stage = opened(SWINGS);
            mover_run(stage, rate, presses[i].at);
            set(stage, "press", 1);
            mover_run(stage, rate, 2);
            assert_string_equal(entered(stage), presses[i].states);
            assert_near(mien_actor_parameter(stage->world, stage->actor, mien_name_of("press")), 0, 0);
            mover_close(stage);
        }
    }
}

static void one_press_takes_one_exit_on_each_layer(void **state) {
    (void)state;
    mover_stage *stage = mover_open_character(text_of("'g': {'states': {'a': {'exits': [{'to': 'b', " PRESSED
                                                      "}]}, 'b': {'exits': [{'to': 'a', " PRESSED "}]}}}",
                                                      "'layers': {'base': {'play': 'g'}, 'upper': {'play': 'g'}}"));
    set(stage, "press", 1);
    mover_step(stage, 0.1);
    assert_string_equal(entered(stage), "a@0 b@0 a@0 b@0");
    assert_int_equal(mover_event(stage, MIEN_EVENT_STATE, MIEN_EDGE_START, 3).subject, 1);
    mover_close(stage);
}

static void an_open_range_is_cancelled_and_never_ends(void **state) {
    (void)state;
    for (int by_host = 0; by_host < 2; by_host++) {
        mover_stage *stage = opened(SWINGS);
        mover_step(stage, 1.05);
        if (by_host) mover_play(stage, "Still", mover_desc(1));
        set(stage, "press", 1);
        mover_step(stage, 1);
        assert_int_equal(mover_count(stage, MIEN_EVENT_RANGE, MIEN_EDGE_CANCELLED), 2);
        assert_string_equal(mover_event(stage, MIEN_EVENT_RANGE, MIEN_EDGE_CANCELLED, 0).text, "hit");
        assert_near(mover_event(stage, MIEN_EVENT_RANGE, MIEN_EDGE_CANCELLED, 0).time, 1.05, 1e-6);
        assert_int_equal(mover_count(stage, MIEN_EVENT_RANGE, MIEN_EDGE_END), 0);
        mover_close(stage);
    }
}

static void a_feeling_is_tested_at_every_moment_of_a_step(void **state) {
    (void)state;
    EACH_RATE {
        mover_stage *stage = opened("'g': {'states': {'well': {'play': 'Still'}, 'sore': {'play': 'Raise', 'exits': "
                                    "[{'to': 'well', 'when': {'hurt': ['at_most', 0.1]}}]}},"
                                    "'exits': [{'to': 'sore', 'when': {'hurt': ['at_least', 0.5]}}]}");
        assert_ok(mien_actor_set_feeling(stage->world, stage->actor, mien_name_of("hurt"), 0.8f));
        mover_run(stage, rate, 40);
        assert_string_equal(entered(stage), "well@0 sore@0 well@3");
        mover_close(stage);
    }
}

static void so_is_a_need_that_rises(void **state) {
    (void)state;
    EACH_RATE {
        mover_stage *stage = opened("'g': {'states': {'fed': {'play': 'Still', 'exits': [{'to': 'hungry', 'when': "
                                    "{'hunger': ['at_least', 0.5]}}]}, 'hungry': {'play': 'Raise'}}}");
        mover_run(stage, rate, 4);
        assert_string_equal(entered(stage), "fed@0 hungry@1.66667");
        mover_close(stage);
    }
}

static void a_blend_space_follows_a_number_and_has_windows_and_an_end(void **state) {
    (void)state;
    EACH_RATE {
        /* Halfway from a lap of 1 s to one of 0.5 s, a lap takes 0.75 s. */
        mover_stage *stage =
            opened("'g': {'states': {'a': {'play': 'pace', 'next': 'b'}, 'b': {'play': 'pace', 'exits':"
                   "[{'to': 'c', 'in': 'step', 'after': 0.2}]}, 'c': {'play': 'Still'}}}");
        set(stage, "hold", 0.5f);
        mover_run(stage, rate, 2);
        assert_string_equal(entered(stage), "a@0 b@0.75 c@1.125");
        mover_close(stage);
    }
}

#define NESTED \
    "'g': {'states': {'idle': {'play': 'Raise', 'exits': [{'to': 'combo', " PRESSED "}]}," \
    "'combo': {'play': 'inner', 'next': 'idle', 'exits': [{'to': 'idle', " PRESSED "}]}}}," \
    "'inner': {'states': {'one': {'play': 'Raise', 'next': 'two'}, 'two': {'play': 'Raise'}}}"

static void a_nested_graph_ends_with_its_last_state(void **state) {
    (void)state;
    EACH_RATE {
        mover_stage *stage = opened(NESTED);
        set(stage, "press", 1);
        mover_run(stage, rate, 1.5);
        assert_string_equal(state_of(stage, "g"), "combo");
        assert_string_equal(state_of(stage, "inner"), "two");
        mover_run(stage, rate, 1);
        assert_string_equal(entered(stage), "idle@0 combo@0 one@0 two@1 idle@2");
        assert_string_equal(state_of(stage, "inner"), "");
        mover_close(stage);
    }
}

static void the_rest_pose_never_shows_through_interrupted_fades(void **state) {
    (void)state;
    mover_stage *stage = opened(NESTED);
    for (int frame = 0; frame < 200; frame++) {
        assert_near(mover_angle(stage, "arm"), 60, 0.01);
        if (frame % 7 < 5) set(stage, "press", 1);
        mover_step(stage, 0.01);
    }
    mover_close(stage);
}

static void an_inertial_exit_switches_at_once_without_a_jump(void **state) {
    (void)state;
    mover_stage *stage = opened("'g': {'states': {'a': {'play': 'Raise', 'exits': [{'to': 'b', 'after': 1, 'fade': 0.4,"
                                "'transition': 'inertial'}]}, 'b': {'play': 'Still'}}}");
    mover_step(stage, 1.1);
    assert_near(mover_playback(stage).fade, 1, 0);
    assert_near(mover_angle(stage, "arm"), 60 * (1 - mn_smoothstep(0.25f)), 0.1);
    mover_close(stage);
}

static void a_synced_exit_keeps_the_stride(void **state) {
    (void)state;
    const char *const targets[] = {"Run", "pace"};
    for (size_t i = 0; i < MN_COUNT(targets); i++) {
        char graphs[256];
        (void)snprintf(graphs, sizeof graphs,
                       "'g': {'states': {'a': {'play': 'Walk', 'exits': [{'to': 'b', 'after': 0.7, 'sync': true}]},"
                       "'b': {'play': '%s'}}}",
                       targets[i]);
        mover_stage *stage = opened(graphs);
        set(stage, "hold", 1);
        mover_step(stage, 0.75);
        assert_near(mover_playback(stage).time, 0.35 + 0.05, 1e-5);
        mover_close(stage);
    }
}

/* With no ranges, and a second clip that starts on the other foot. */
static void a_synced_exit_finds_the_planted_foot_by_itself(void **state) {
    (void)state;
    test_gltf *gltf = gltf_begin();
    gltf_node(gltf, "hips", "Armature", 0, 1, 0);
    gltf_node(gltf, "left", "hips", 0.1f, 0, 0);
    gltf_node(gltf, "left foot", "left", 0, -1, 0);
    gltf_clip(gltf, "Slow");
    gltf_turn(gltf, "left", 'x', 0, -25, 0.5, 25, 1, -25);
    gltf_clip(gltf, "Quick");
    gltf_turn(gltf, "left", 'x', 0, 25, 0.25, -25, 0.5, 25);
    mover_stage *stage =
        mover_open(gltf, "'layers': {'base': {'play': 'g'}}, 'graphs': {'g': {'states': {'a': {'play': 'Slow',"
                         "'exits': [{'to': 'b', 'after': 0.1, 'sync': true}]}, 'b': {'play': 'Quick'}}}}");
    mover_step(stage, 0.2);
    /* Three tenths of a stride after the foot landed, in both clips, and halfway through the fade. */
    assert_near(mover_bone(stage, "left foot").z, -sin((double)mn_radians(5)), 0.02);
    assert_near(mover_playback(stage).time, 0.4, 0.01);
    mover_close(stage);
}

static void a_one_off_makes_the_machine_wait(void **state) {
    (void)state;
    EACH_RATE {
        mover_stage *stage = opened("'g': {'states': {'a': {'play': 'Swing', 'exits': [{'to': 'b', " HELD "}]},"
                                    "'b': {'play': 'Still', 'next': 'c'}, 'c': {}}}");
        mover_run(stage, rate, 0.25);
        mover_once(stage, "Raise", mover_desc(0.1f));
        set(stage, "hold", 1);
        mover_run(stage, rate, 0.5);
        assert_contains(why_of(stage, "g").text, "waits");
        mover_run(stage, rate, 2);
        assert_string_equal(entered(stage), "a@0 b@1.25 c@2.25");
        mover_close(stage);
    }
}

static void a_graph_is_played_and_stopped_as_a_clip_is(void **state) {
    (void)state;
    mover_stage *stage = opened(SWINGS);
    mover_step(stage, 2.5);
    mover_play(stage, "g", mover_desc(0));
    assert_string_equal(state_of(stage, "g"), "rest");
    mover_play(stage, "Still", mover_desc(0));
    assert_string_equal(state_of(stage, "g"), "");
    mover_play(stage, "g", mover_desc(0));
    assert_string_equal(mover_playback(stage).clip, "Swing");
    mover_close(stage);
}

static void a_state_walks_and_an_order_does_not_end_the_graph(void **state) {
    (void)state;
    mover_stage *stage = mover_open_character(
        text_of("'g': {'states': {'wave': {'play': 'Raise', 'next': 'go'}, 'go': {'play': 'locomotion', 'do':"
                "[{'parameter': {'hold': 7}}]}}}",
                "'layers': {'base': {'play': 'g'}}, 'locomotion': {'idle': 'Still', 'walk': 'Walk'}"));
    assert_ok(mien_actor_set_velocity(stage->world, stage->actor, &(mien_vec3){0, 0, 1}));
    mover_run(stage, 1, 0.9);
    assert_near(mover_place(stage).position.z, 0, 1e-6);
    mover_run(stage, 1, 2);
    float before = mover_place(stage).position.z;
    mover_run(stage, 1, 1);
    assert_near(mover_place(stage).position.z - before, 1, 0.01);
    assert_near(mien_actor_parameter(stage->world, stage->actor, mien_name_of("hold")), 7, 0);
    mover_close(stage);
}

static void the_first_exit_from_any_state_holds_off_the_rest(void **state) {
    (void)state;
    mover_stage *stage = opened("'g': {'states': {'a': {}, 'down': {}, 'flinch': {}},"
                                "'exits': [{'to': 'down', " HELD "}, {'to': 'flinch', " PRESSED "}]}");
    for (int i = 0; i < 4; i++) {
        set(stage, "press", 1);
        set(stage, "hold", i >= 2 ? 1.0f : 0.0f);
        mover_step(stage, 1);
    }
    assert_string_equal(entered(stage), "a@0 flinch@0 flinch@1 down@2");
    mover_close(stage);
}

static void exits_that_could_chase_each_other_are_warned_of_and_paced(void **state) {
    (void)state;
    char first[512] = "";
    EACH_RATE {
        mover_stage *stage = opened("'g': {'states': {'a': {'exits': [{'to': 'b', " HELD
                                    "}]}, 'b': {'exits': [{'to': 'a', " HELD "}]}}}");
        assert_contains(test_warnings(), "\"a\" to \"b\" to \"a\"");
        set(stage, "hold", 1);
        mover_run(stage, rate, 0.25);
        if (!rate) (void)snprintf(first, sizeof first, "%s", entered(stage));
        assert_string_equal(entered(stage), first);
        assert_true(stage->event_count < 20);
        mover_close(stage);
    }
    mover_close(opened("'g': {'states': {'a': {'exits': [{'to': 'b', " HELD "}]}, 'b': {'exits': [{'to': 'a', "
                       "'when': {'hold': ['at_most', 0]}}]}}}"));
    assert_null(strstr(test_warnings(), "no time"));
}

static void why_names_what_holds_an_exit_back(void **state) {
    (void)state;
    mover_stage *stage = opened(SWINGS);
    mover_step(stage, 0.25);
    mien_why why = why_of(stage, "again");
    assert_int_equal(why.verdict, MIEN_VERDICT_FAILED);
    assert_true(why.cause == mien_name_of("press"));
    assert_string_equal(why.text,
                        "g has been in swing for 0.25 s. To again: press is 0, not at least 1; the range cancel "
                        "is not open");
    assert_int_equal(why_of(stage, "g.swing").verdict, MIEN_VERDICT_SHOWN);
    mover_step(stage, 2);
    assert_string_equal(why_of(stage, "swing").text,
                        "g has been in rest for 0.25 s, after swing. No exit leads from there to swing");
    mover_close(stage);
}

static void tools_can_read_a_graph_and_its_machine(void **state) {
    (void)state;
    mover_stage *stage = opened(SWINGS);
    mover_step(stage, 0.25);
    set(stage, "press", 1);
    mn_exit_view way;
    assert_true(mn_inspect_exit(stage->character, (mn_exit_id){0, 0, 0}, &way));
    assert_string_equal(mn_inspect_graph_state(stage->character, 0, way.to).name, "again");
    assert_string_equal(way.range, "cancel");
    mn_exit_condition_view condition = mn_inspect_exit_condition(stage->world, stage->actor, (mn_exit_id){0, 0, 0}, 0);
    assert_string_equal(condition.number, "press");
    assert_true(condition.passes);
    assert_true(mn_inspect_exit(stage->character, (mn_exit_id){0, 0, 1}, &way) && way.next && way.to == 2);
    assert_false(mn_inspect_exit(stage->character, (mn_exit_id){0, 0, 2}, &way));
    assert_false(mn_inspect_exit(stage->character, (mn_exit_id){0, -1, 0}, &way));
    assert_near(mn_inspect_parameter(stage->world, stage->actor, 0).left, 0.2, 1e-9);
    mover_step(stage, 1.85);
    mn_machine_view machine;
    assert_true(mn_inspect_machine(stage->world, stage->actor, 0, &machine));
    assert_true(machine.state == 2 && machine.left == 0);
    assert_near(machine.fade, 0.5, 1e-5);
    mover_close(stage);
}

static void load_save_of(const mover_stage *from, mover_stage *into) {
    char *text;
    size_t size;
    mien_load_desc desc = test_desc();
    assert_ok(mien_world_save(from->world, &text, &size, NULL));
    assert_ok(mien_world_load_save(into->world, text, size, &desc, NULL));
    mien_world_release_save(from->world, text);
    into->event_count = 0;
}

static void a_save_and_a_snapshot_go_on_with_the_state_and_the_trigger(void **state) {
    (void)state;
    mover_stage *stage = opened(SWINGS), *other = opened(SWINGS);
    mover_step(stage, 0.65);
    set(stage, "press", 1);
    mover_step(stage, 0.1);
    size_t size = mien_world_snapshot_size(stage->world);
    void *bytes = malloc(size);
    assert_ok(mien_world_snapshot(stage->world, bytes, size));
    load_save_of(stage, other);
    mover_step(other, 2);
    assert_string_equal(entered(other), "again@0.8 rest@1.8");
    mover_step(stage, 5);
    assert_ok(mien_world_restore(stage->world, bytes, size, NULL));
    stage->event_count = 0;
    mover_step(stage, 2);
    assert_string_equal(entered(stage), "again@0.8 rest@1.8");
    free(bytes);
    mover_close(stage);
    mover_close(other);
}

static void a_save_opens_on_a_graph_that_has_changed(void **state) {
    (void)state;
    mover_stage *stage = opened(NESTED);
    set(stage, "press", 1);
    mover_step(stage, 1.5);
    const char *const edits[][4] = {
        {NESTED, NULL, "combo", "Raise"},
        {"'g': {'states': {'idle': {}, 'combo': {'play': 'Swing'}}}", NULL, "combo", "Swing"},
        {"'g': {'states': {'new': {'play': 'Walk'}}}", NULL, "new", "Walk"},
        {NESTED, "'layers': {'base': {'play': 'Run'}}", "", "Run"},
        {"", "'layers': {'base': {'play': 'Run'}}", "", "Run"}};
    for (size_t i = 0; i < MN_COUNT(edits); i++) {
        mover_stage *other = mover_open_character(text_of(edits[i][0], edits[i][1]));
        load_save_of(stage, other);
        mover_step(other, 0.25);
        assert_string_equal(state_of(other, "g"), edits[i][2]);
        assert_string_equal(mover_playback(other).clip, edits[i][3]);
        mover_close(other);
    }
    mover_close(stage);
}

static void graphs_that_cannot_work_are_refused(void **state) {
    (void)state;
    const char *const cases[][2] = {
        {"'g': {'states': {'a': {'exits': [{'to': 'b'}]}, 'b': {'exits': [{'to': 'a'}]}}}", "\"a\" to \"b\" to \"a\""},
        {"'g': {'states': {'a': {'play': 'Swing', 'start': 2, 'next': 'a'}}}", "takes no time"},
        {"'g': {'states': {'a': {'exits': [{'to': 'b'}]}, 'b': {}}, 'exits': [{'to': 'a'}]}", "takes no time"},
        {"'g': {'states': {'a': {'play': 'h'}}}, 'h': {'states': {'b': {'play': 'g'}}}", "nested in itself"},
        {"'g': {'states': {'rest': {'play': 'Still', 'next': 'rset'}}}", "did you mean \"rest\""},
        {"'g': {'states': {'a': {'play': 'Swing', 'exits': [{'to': 'a', 'in': 'cancle'}]}}}",
         "did you mean \"cancel\""},
        {"'g': {'states': {'a': {'exits': [{'to': 'a', 'when': {'pres': ['at_least', 1]}}]}}}",
         "did you mean \"press\""},
        {"'g': {'states': {'a': {'next': 'a'}}}", "has no end"},
        {"'g': {'states': {'a': {'play': 'Walk', 'repeat': 'loop', 'next': 'a'}}}", "would never come"},
        {"'g': {'states': {}}", "needs a state"},
        {"'Walk': {'states': {'a': {}}}", "is taken"}};
    for (size_t i = 0; i < MN_COUNT(cases); i++) assert_contains(test_refusal(text_of(cases[i][0], NULL)), cases[i][1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_time_is_lost_between_states),
        cmocka_unit_test(a_trigger_counts_only_until_it_expires),
        cmocka_unit_test(one_press_takes_one_exit_on_each_layer),
        cmocka_unit_test(an_open_range_is_cancelled_and_never_ends),
        cmocka_unit_test(a_feeling_is_tested_at_every_moment_of_a_step),
        cmocka_unit_test(so_is_a_need_that_rises),
        cmocka_unit_test(a_blend_space_follows_a_number_and_has_windows_and_an_end),
        cmocka_unit_test(a_nested_graph_ends_with_its_last_state),
        cmocka_unit_test(the_rest_pose_never_shows_through_interrupted_fades),
        cmocka_unit_test(an_inertial_exit_switches_at_once_without_a_jump),
        cmocka_unit_test(a_synced_exit_keeps_the_stride),
        cmocka_unit_test(a_synced_exit_finds_the_planted_foot_by_itself),
        cmocka_unit_test(a_one_off_makes_the_machine_wait),
        cmocka_unit_test(a_graph_is_played_and_stopped_as_a_clip_is),
        cmocka_unit_test(a_state_walks_and_an_order_does_not_end_the_graph),
        cmocka_unit_test(the_first_exit_from_any_state_holds_off_the_rest),
        cmocka_unit_test(exits_that_could_chase_each_other_are_warned_of_and_paced),
        cmocka_unit_test(why_names_what_holds_an_exit_back),
        cmocka_unit_test(tools_can_read_a_graph_and_its_machine),
        cmocka_unit_test(a_save_and_a_snapshot_go_on_with_the_state_and_the_trigger),
        cmocka_unit_test(a_save_opens_on_a_graph_that_has_changed),
        cmocka_unit_test(graphs_that_cannot_work_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
