/* The views that the tools read, against the content that they were loaded from. */
#include <stdio.h>
#include <string.h>

#include "inspect.h"
#include "pose/clip.h"
#include "support.h"
#include "tooling.h"

#define FIRST(scene) mien_scene_world(scene), mien_scene_actor(scene, 0)

#define MIND \
    "'brain': {'feelings': {'calm': {}, 'happy': {'rest': 0.2, 'half_life': 8}}," \
    "  'stimuli': {'petted': {'happy': 0.3}}, 'pools': {'face': {}}," \
    "  'reactions': {'grin': {'pool': 'face', 'when': {'happy': ['at_least', 0.5]}}," \
    "                'smile': {'pool': 'face', 'when': {'happy': ['at_least', 0]}}," \
    "                'wiggle': {'when': {'happy': ['at_least', 0]}, 'stages': {'sway': 0.75, 'shake': 1}}}}"

/* One actor of a character with these members, and further members of the scene. */
static mien_scene *scene_of(const char *character, const char *more) {
    char text[2048];
    (void)snprintf(text, sizeof text, "{'mien': 1, %s}", character);
    test_file("it.json", text);
    (void)snprintf(text, sizeof text,
                   "{'mien': 1, 'scene': {'actors': {'it': {'character': 'it.json', 'at': [1, 0, 2], 'scale': 2}}%s}}",
                   more);
    return test_scene(text);
}

static mien_scene *pip_with(const char *body, const char *more) {
    char text[1024];
    (void)snprintf(text, sizeof text, "'extends': '%s', 'body': {%s}", test_path("scenes/characters/pip.json"), body);
    return scene_of(text, more);
}

static void a_scene_shows_its_cast_cues_and_props(void **state) {
    (void)state;
    mien_scene *scene = scene_of(MIND, ", 'props': {'stone': {}},"
                                       "'timeline': [{'at': 1.5, 'actor': 'it', 'stimulus': 'petted'}]");
    mn_actor_view actor = mn_inspect_role(scene, 0);
    assert_string_equal(actor.name, "it");
    assert_vec3(actor.place.position, 1, 0, 2, 0);
    assert_near(actor.scale, 2, 0);
    assert_null(actor.model);
    assert_int_equal(mn_inspect_role(scene, 1).id, MIEN_NO_ACTOR);

    assert_ok(mn_scene_add_entry(scene, "{\"at\": 2, \"actor\": \"it\", \"settle\": true}", false, NULL, NULL));
    assert_int_equal(mn_inspect_scene(scene).cue_count, 2);
    mn_cue_view cue = mn_inspect_cue(scene, 0);
    assert_string_equal(cue.verb, "stimulus");
    assert_near(cue.time, 1.5, 0);
    assert_true(!cue.added && mn_inspect_cue(scene, 1).added);

    mn_prop_view prop;
    assert_true(mn_inspect_prop(scene, 0, &prop));
    assert_int_equal(prop.id, mien_prop_find(actor.world, "stone"));
    assert_false(mn_inspect_prop(scene, 1, &prop));
    mien_scene_destroy(scene);
}

static void a_missing_feature_has_no_view(void **state) {
    (void)state;
    mien_scene *scene = scene_of("'body': {}", "");
    mn_actor_view actor = mn_inspect_role(scene, 0);
    assert_false(mn_inspect_brain(actor.mind, &(mn_brain_view){0}));
    assert_false(mn_inspect_mixers(actor.mind, &(mn_mixers_view){0}));
    assert_false(mn_inspect_motion(actor.body, &(mn_motion_view){0}));
    assert_false(mn_inspect_ragdoll(actor.body, 0, &(mn_ragdoll_view){0}));
    assert_false(mn_inspect_camera(FIRST(scene), 0, &(mn_camera_view){0}));
    assert_false(mn_inspect_director(FIRST(scene), &(mn_director_view){0}));
    assert_false(mn_inspect_visitor(scene, &(mn_visitor_view){0}));
    assert_null(mn_inspect_expression(actor.mind, 0));
    assert_null(mn_inspect_host_actions(scene).sets);
    assert_int_equal(mn_inspect_head(actor.body), -1);
    mien_scene_destroy(scene);
}

static void the_library_only_carries_host_actions(void **state) {
    (void)state;
    mien_scene *scene = scene_of(MIND, ",\n'host_actions': ['doors',\n'boats']");
    mn_host_actions_view wanted = mn_inspect_host_actions(scene);
    assert_int_equal(wanted.sets->count, 2);
    assert_string_equal(wanted.sets->texts[1], "boats");
    assert_string_equal(wanted.wheres[1].file, "test.json");
    assert_int_equal(wanted.wheres[1].line, 3);
    mien_scene_destroy(scene);
}

static void a_brain_shows_its_feelings_ranks_and_stages(void **state) {
    (void)state;
    mien_scene *scene = scene_of(MIND, "");
    const mien_character *mind = mien_actor_mind(FIRST(scene));
    assert_ok(mien_actor_hold_feeling(FIRST(scene), mien_name_of("happy"), 0.75f));
    assert_ok(mien_actor_settle(FIRST(scene)));
    uint64_t hash = mien_world_hash(mien_scene_world(scene));

    mn_feeling_view happy = mn_inspect_feeling(FIRST(scene), 1);
    assert_true(happy.held);
    assert_near(happy.value, 0.75, 0);
    assert_near(happy.rest, 0.2, 1e-6);
    assert_near(happy.half_life, 8, 1e-6);
    assert_near(mn_inspect_feeling(FIRST(scene), 0).half_life, 0, 0);
    mn_nudge_view nudge;
    assert_true(mn_inspect_nudge(mind, 0, 0, &nudge));
    assert_string_equal(nudge.feeling, "happy");
    assert_false(mn_inspect_nudge(mind, 0, 1, &nudge));

    mn_rank_view ranks[2] = {{9, 0}, {9, 0}};
    assert_int_equal(mn_inspect_ranks(FIRST(scene), 0, ranks, 1), 2);
    assert_int_equal(ranks[0].reaction, 1);
    assert_near(ranks[0].strength, 0.75, 1e-5);
    assert_int_equal(ranks[1].reaction, 9);
    mn_function_view grin = mn_inspect_condition(mind, 0, 0);
    assert_near(grin.at(grin.user, 0.4f), 0, 0);
    assert_near(grin.at(grin.user, 0.75f), 0.5, 1e-5);
    assert_int_equal(mn_inspect_reaction(mind, 2).stage_count, 2);
    mn_stage_view sway = mn_inspect_stage(FIRST(scene), 2, 0);
    assert_string_equal(sway.signal, "wiggle.sway");
    assert_near(sway.weight, 1, 1e-5);
    assert_true(mien_world_hash(mien_scene_world(scene)) == hash);
    mien_scene_destroy(scene);
}

static void a_layer_shows_both_clips_of_a_fade(void **state) {
    (void)state;
    mien_scene *scene = pip_with("", ", 'timeline': [{'actor': 'it', 'play': 'Startle', 'fade': 0},"
                                     "{'at': 0.1, 'actor': 'it', 'play': 'Dance', 'fade': 0.4}]");
    for (int i = 0; i < 3; i++) assert_ok(mien_scene_step(scene, 0.1));
    mn_motion_view motion;
    assert_true(mn_inspect_motion(mien_actor_body(FIRST(scene)), &motion));
    mn_layer_view layer = mn_inspect_layer(FIRST(scene), motion.main_layer);
    assert_string_equal(layer.playing, "Dance");
    assert_string_equal(motion.clips->texts[layer.clip], "Dance");
    assert_int_equal(layer.blend, -1);
    assert_true(layer.seekable && !layer.once);
    assert_ptr_equal(layer.lead.clip, mn_inspect_clip(mien_actor_body(FIRST(scene)), (uint32_t)layer.clip));
    assert_near(layer.time - layer.lead.clip->start, 0.2, 1e-5);
    assert_near(layer.fade_left, 0.2, 1e-5);
    assert_int_equal(layer.clip_count, 2);
    assert_near(layer.clips[0].weight, 0.5, 1e-4);
    assert_near(layer.clips[1].weight, 0.5, 1e-4);
    mien_scene_destroy(scene);
}

static void a_walk_shows_its_destination(void **state) {
    (void)state;
    mien_scene *scene = pip_with("", ", 'timeline': [{'at': 0.15, 'actor': 'it', 'walk_to': {'at': [5, 0, 6]}}]");
    mien_place goal;
    assert_ok(mien_scene_step(scene, 0.1));
    assert_false(mn_inspect_destination(FIRST(scene), &goal));
    assert_ok(mien_scene_step(scene, 0.1));
    assert_true(mn_inspect_destination(FIRST(scene), &goal));
    assert_vec3(goal.position, 5, 0, 6, 1e-5);
    mien_scene_destroy(scene);
}

static void keep_binding(void *user, const mn_binding_view *binding) { *(mn_binding_view *)user = *binding; }

static void a_binding_shows_its_target_and_signal(void **state) {
    (void)state;
    mien_scene *scene = pip_with("", "");
    mn_actor_view actor = mn_inspect_role(scene, 0);
    assert_ok(mien_actor_hold_signal(FIRST(scene), mien_name_of("face.jaw"), 0.4f));
    assert_ok(mien_scene_step(scene, 0.1));
    mn_mixers_view mixers;
    assert_true(mn_inspect_mixers(actor.mind, &mixers));
    assert_near(mn_inspect_channels(FIRST(scene))[mn_names_find_text(mixers.channels, "face.jaw")], 0.4, 1e-6);
    int32_t signal = mn_names_find_text(mn_inspect_bound_signals(actor.body), "face.jaw");
    assert_true(signal >= 0);
    mn_binding_view binding = {0};
    mn_inspect_bindings(FIRST(scene), (uint32_t)signal, keep_binding, &binding);
    assert_near(binding.now, 0.4, 1e-6);
    assert_non_null(binding.response.name);
    assert_near(binding.response.at(binding.response.user, 0), 0, 1e-6);
    mien_scene_destroy(scene);
}

static void a_tools_camera_sees_what_the_same_one_in_content_does(void **state) {
    (void)state;
    mien_scene *scene = pip_with("'cameras': {'probe': {'kind': 'eye', 'bone': '#1', 'at': [0, 0.1, 0.2]}}", "");
    mn_actor_view actor = mn_inspect_role(scene, 0);
    assert_ok(mien_scene_step(scene, 0.1));
    mn_camera_view own;
    int32_t index = mn_names_find_text(mn_inspect_list(actor.body, MIEN_LIST_CAMERAS), "probe");
    assert_true(mn_inspect_camera(FIRST(scene), (uint32_t)index, &own));
    assert_string_equal(own.kind, "eye");

    mn_tool_camera camera;
    mien_camera want[2], got[2];
    uint32_t count;
    uint64_t hash = mien_world_hash(actor.world);
    assert_false(mn_tool_camera_make(&camera, actor.model, ""));
    assert_true(mn_tool_camera_make(&camera, actor.model,
                                    "{\"c\": {\"kind\": \"eye\", \"bone\": \"#1\", \"at\": [0, 0.1, 0.2]}}"));
    assert_ok(mien_actor_camera(FIRST(scene), mien_name_of("probe"), want, 2, &count));
    assert_int_equal(mn_tool_camera_run(&camera, FIRST(scene), 0.1, got), 1);
    assert_vec3(got->position, want->position.x, want->position.y, want->position.z, 1e-6);
    assert_true(mien_world_hash(actor.world) == hash);
    mien_scene_destroy(scene);
}

static void a_director_shows_its_story_moods_and_visitor(void **state) {
    (void)state;
    mien_scene *scene =
        scene_of("'director': {'actions': {'wait': {}}, 'wheel': {'moods': {'low': {'angle': 270}}},"
                 "  'story': {'one': {'do': ['wait', 'wait'], 'next': 'two',"
                 "                    'exits': [{'to': 'two', 'when': {'distance': ['at_most', 0.1]}}]},"
                 "            'two': {'do': ['wait'], 'end': true}}}",
                 ", 'visitor': {'sway': 0, 'keys': [{'head': [1, 1.5, 5]}]}");
    const mien_character *mind = mien_actor_mind(FIRST(scene));
    assert_ok(mien_scene_step(scene, 0.1));
    mn_director_view director;
    assert_true(mn_inspect_director(FIRST(scene), &director));
    assert_string_equal(director.state, "one");
    assert_true(director.has_visitor && !director.checked);
    assert_near(director.distance, 3, 1e-4);
    assert_near(mn_inspect_mood(mind, director.mood_count - 1).angle, 270, 0);
    mn_story_state_view one = mn_inspect_story_state(mind, 0);
    assert_int_equal(one.step_count, 2);
    assert_string_equal(one.next, "two");
    assert_string_equal(mn_inspect_story_exit(mind, 0, 0), "two");
    assert_null(mn_inspect_story_state(mind, 1).next);
    mn_visitor_view visitor;
    assert_true(mn_inspect_visitor(scene, &visitor));
    assert_vec3(visitor.points[MN_VIEW_HEAD], 1, 1.5, 5, 1e-6);
    mien_scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scene_shows_its_cast_cues_and_props),
        cmocka_unit_test(a_missing_feature_has_no_view),
        cmocka_unit_test(the_library_only_carries_host_actions),
        cmocka_unit_test(a_brain_shows_its_feelings_ranks_and_stages),
        cmocka_unit_test(a_layer_shows_both_clips_of_a_fade),
        cmocka_unit_test(a_walk_shows_its_destination),
        cmocka_unit_test(a_binding_shows_its_target_and_signal),
        cmocka_unit_test(a_tools_camera_sees_what_the_same_one_in_content_does),
        cmocka_unit_test(a_director_shows_its_story_moods_and_visitor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
