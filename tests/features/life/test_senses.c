/* Senses, tags, reflexes, likings and attention; and stories and reactions that listen. */
#include <string.h>

#include "base/vector.h"
#include "features/face/actor.h"
#include "pet.h"

#define NOTICE "'reflexes': {'notice': {'sees': 'friend', 'do': [{'stimulus': 'noticed'}]}}"
#define GREET \
    "'greet': {'when': {'bored': ['at_least', 0.4]}, 'near': 'friend', 'gives': {'bored': -1}, 'do': [{'tell': " \
    "'petted'}]}"

static mien_actor other(const mien_scene *scene) { return mien_actor_find(mien_scene_world(scene), "b"); }

static void put_other(const mien_scene *scene, float x, float z) {
    assert_ok(mien_actor_teleport(mien_scene_world(scene), other(scene), &(mien_place){{x, 0, z}, 0}));
}

static void it_sees_within_its_range_and_field_and_not_through_walls(void **state) {
    (void)state;
    static const struct {
        float x, z;
        bool seen;
    } cases[] = {{0, 7.9f, true}, {0, 8.1f, false}, {4, -0.6f, true}, {4, -0.8f, false}, {-4, 1, false}};
    pet_file("", NOTICE, "");
    for (size_t i = 0; i < MN_COUNT(cases); i++) {
        mien_scene *scene = pet_scene(PET_FRIEND, "'ground': {'boxes': [{'at': [-2, 1, 0], 'size': [0.2, 4, 4]}]}");
        put_other(scene, cases[i].x, cases[i].z);
        assert_string_equal(pet_run(scene, 3), cases[i].seen ? "*notice " : "");
        mien_scene_destroy(scene);
    }
}

static void it_remembers_where_it_last_saw_someone_and_then_forgets(void **state) {
    (void)state;
    pet_file("", "'activities': {" GREET "}, " NOTICE, "");
    mien_scene *scene = pet_scene(PET_FRIEND, "");
    assert_string_equal(pet_run(scene, 1), "*notice ");
    put_other(scene, 0, -6);
    pet_run(scene, 4);
    assert_ok(mien_actor_hold_feeling(PET(scene), mien_name_of("bored"), 1));
    assert_near(pet_candidate(scene, "greet", NULL).distance, 4, 1e-5);
    assert_string_equal(pet_run(scene, 3), ">greet !greet ");
    assert_true(pet_at(scene).z > 0);
    put_other(scene, 0, 6);
    assert_string_equal(pet_run(scene, 1), "*notice ");
    mien_scene_destroy(scene);
}

static void a_crowd_of_friends_does_not_hide_a_threat_which_it_flees(void **state) {
    (void)state;
    pet_file("", "'activities': {'flee': {'away_from': 'threat', 'within': 9}}, " NOTICE, "");
    mien_scene *scene = pet_scene("'b': {'character': 'dummy.json', 'at': [0, 0, 7]}, 'pal': {'character': "
                                  "'dummy.json', 'at': [0, 0, 3], 'tags': ['friend'], 'crowd': {'count': 25}}",
                                  "'timeline': [{'at': 2, 'actor': 'b', 'tag': {'threat': true}}]");
    assert_null(strchr(pet_run(scene, 2), '>'));
    assert_contains(pet_run(scene, 5), "=flee ");
    assert_true(mn_distance(pet_at(scene), mn_vec3(0, 0, 7)) >= 9);
    mien_scene_destroy(scene);
}

static void it_greets_a_friend_who_then_likes_it(void **state) {
    (void)state;
    pet_file("'bored': {}", "'activities': {" GREET "}", "");
    mien_scene *scene = pet_scene("'b': {'character': 'pet.json', 'at': [3, 0, 3], 'tags': ['friend']}",
                                  "'timeline': [{'actor': 'a', 'set': {'bored': 1}}]");
    mien_world *world = mien_scene_world(scene);
    assert_string_equal(pet_run(scene, 8), ">greet =greet .greet ");
    assert_near(mn_distance(pet_at(scene), mn_vec3(3, 0, 3)), 0.85, 0.15);
    assert_near(mien_actor_feeling(world, other(scene), mien_name_of("happy")), 1, 0);
    assert_near(mien_actor_liking(world, other(scene), mien_actor_find(world, "a"), MIEN_NO_PROP), 0.3, 1e-6);
    mien_scene_destroy(scene);
}

static void a_scolding_at_one_bowl_sends_it_to_the_other_and_a_later_one_teaches_nothing(void **state) {
    (void)state;
    pet_file("'hungry': {'start': 0.9}", "'activities': {" PET_EAT "}", "");
    mien_scene *scene = pet_scene(
        "",
        "'props': {'bowl': {'interaction': 'eat', 'at': [0, 0, 3]}, 'dish': {'interaction': 'eat', 'at': [0, 0, 8]}}");
    mien_prop bowl = mien_prop_find(mien_scene_world(scene), "bowl");
    assert_string_equal(pet_run(scene, 5), ">eat =eat ");
    for (int i = 0; i < 2; i++) assert_ok(mien_actor_stimulate(PET(scene), mien_name_of("scolded"), 1));
    assert_string_equal(pet_run(scene, 5), ".eat ");
    assert_ok(mien_actor_stimulate(PET(scene), mien_name_of("petted"), 1));
    assert_near(mien_actor_liking(PET(scene), MIEN_NO_ACTOR, bowl), -(1 - 0.7 * 0.7), 1e-6);
    assert_ok(mien_actor_set_feeling(PET(scene), mien_name_of("hungry"), 0.9f));
    assert_int_equal(pet_candidate(scene, "eat", NULL).prop, mien_prop_find(mien_scene_world(scene), "dish"));
    mien_scene_destroy(scene);
}

static void no_dislike_starves_a_need(void **state) {
    (void)state;
    pet_file("'hungry': {'start': 0.5, 'rate': 0.01}, 'bored': {'start': 0.55}",
             "'activities': {" PET_EAT ", 'fidget': {'when': {'bored': ['at_least', 0.4]}}}", "");
    mien_scene *scene = pet_scene("", PET_BOWL);
    assert_ok(mien_actor_set_liking(PET(scene), MIEN_NO_ACTOR, mien_prop_find(mien_scene_world(scene), "bowl"), -1));
    assert_null(strstr(pet_run(scene, 44), "eat"));
    assert_contains(pet_run(scene, 12), ".eat ");
    mien_scene_destroy(scene);
}

static void each_cause_fires_its_reflex_once_as_it_begins(void **state) {
    (void)state;
    pet_file("",
             "'reflexes': {'jump': {'reaction': 'scared'}, 'purr': {'stimulus': 'petted', 'cooldown': 3},"
             "'wag': {'when': {'speed': ['at_least', 0.5]}}, 'sniff': {'trigger': 'mat'}, 'sigh': {'event': 'arrive'},"
             "'shy': {'stimulus': 'petted', 'when': {'afraid': ['at_least', 0.5]}}}",
             "");
    mien_scene *scene =
        pet_scene("", "'props': {'rug': {'at': [0, 0, 2], 'trigger': {'radius': 0.5}, 'tags': ['mat']}},"
                      "'timeline': [{'at': 1, 'stimulus': 'petted'}, {'at': 2, 'stimulus': 'petted'}, {'at': 3, "
                      "'stimulus': 'scolded'},"
                      "{'at': 5, 'stimulus': 'petted'}, {'at': 6, 'walk_to': {'at': [0, 0, 4]}}]");
    assert_string_equal(pet_run(scene, 14), "*purr *jump *purr *shy *wag *sniff *sigh ");
    mien_scene_destroy(scene);
}

static void a_reflex_tells_a_touch_on_the_head_from_one_elsewhere(void **state) {
    (void)state;
    pet_file("", "'reflexes': {'purr': {'stimulus': 'petted', 'when': {'touch.head': ['at_least', 1]}}}",
             ", 'body': {'regions': {'head': {'bones': ['hand']}, 'belly': {'bones': ['hips']}}}");
    mien_scene *scene = pet_scene("", "'timeline': [{'at': 1, 'touch': {'stimulus': 'petted', 'region': 'belly'}}, "
                                      "{'at': 3, 'touch': {'stimulus': 'petted', 'region': 'head'}}]");
    assert_string_equal(pet_run(scene, 2), "");
    assert_string_equal(pet_run(scene, 2), "*purr ");
    mien_scene_destroy(scene);
}

static void attention_goes_to_what_was_noticed_then_to_the_bowl_unless_the_host_looks(void **state) {
    (void)state;
    pet_file("'hungry': {'start': 0.9}",
             "'activities': {" PET_EAT "}, 'reflexes': {'notice': {'sees': 'friend', 'do': [{'look': 'target'}]}}",
             ", 'mixers': {'face': {'channels': {'smile': {}}}}");
    mien_scene *scene = pet_scene(PET_FRIEND, "'props': {'bowl': {'interaction': 'eat', 'at': [2, 0, 9]}}");
    mien_vec3 gaze;
    pet_run(scene, 1);
    assert_true(mn_actor_gaze_target(mn_actor_get(PET(scene)), &gaze) && gaze.z == 4);
    pet_run(scene, 2);
    assert_true(mn_actor_gaze_target(mn_actor_get(PET(scene)), &gaze) && gaze.z == 9);
    assert_ok(mien_actor_look(PET(scene), &(mien_vec3){0, 1, -1}));
    pet_run(scene, 1);
    assert_true(mn_actor_gaze_target(mn_actor_get(PET(scene)), &gaze) && gaze.z == -1);
    assert_ok(mien_actor_look(PET(scene), NULL));
    assert_string_equal(pet_run(scene, 7), "=eat ");
    assert_true(mn_actor_gaze_target(mn_actor_get(PET(scene)), &gaze) && gaze.z == 9);
    assert_string_equal(pet_run(scene, 5), ".eat ");
    assert_false(mn_actor_gaze_target(mn_actor_get(PET(scene)), &gaze));
    mien_scene_destroy(scene);
}

static void tags_come_from_the_character_the_scene_and_the_host_and_outlast_a_save(void **state) {
    (void)state;
    pet_file("", NULL, ", 'tags': ['pet', 'wild']");
    mien_scene *scene = pet_scene(PET_FRIEND, "'props': {'ball': {'tags': ['toy']}}");
    mien_world *world = mien_scene_world(scene);
    mien_prop ball = mien_prop_find(world, "ball");
    char *save;
    size_t size;
    assert_ok(mien_actor_set_tag(PET(scene), "wild", false));
    assert_ok(mien_world_save(world, &save, &size, NULL));
    assert_ok(mien_prop_set_tag(world, ball, "toy", false));
    assert_ok(mien_actor_set_tag(PET(scene), "friend", true));
    assert_ok(mien_world_load_save(world, save, size, NULL, NULL));
    assert_true(mien_prop_has_tag(world, ball, mien_name_of("toy")) &&
                mien_actor_has_tag(PET(scene), mien_name_of("pet")));
    assert_true(mien_actor_has_tag(world, other(scene), mien_name_of("friend")));
    assert_false(mien_actor_has_tag(PET(scene), mien_name_of("wild")) ||
                 mien_actor_has_tag(PET(scene), mien_name_of("friend")));
    for (int i = 4; i <= 64; i++)
        assert_int_equal(mien_actor_set_tag(PET(scene), (char[]){'t', (char)('0' + i), 0}, true),
                         i < 64 ? MIEN_OK : MIEN_ERROR_LIMIT);
    mien_world_release_save(world, save);
    mien_scene_destroy(scene);
}

static void a_story_hands_over_to_life_and_a_scolding_takes_it_back(void **state) {
    (void)state;
    pet_file("'hungry': {'start': 1}", "'activities': {" PET_EAT "}",
             ", 'director': {'wheel': {'drift': 0, 'flips': 0, 'moods': {'up': {'angle': 90}, 'down': {'angle': 180}}, "
             "'start': 'up', 'stimuli': {'scolded': {'to': 'down', 'strength': 0.8}}},"
             "'actions': {'wait': {'duration': 2}, 'mope': {'duration': 60}},"
             "'story': {'hello': {'do': ['wait'], 'next': 'free'},"
             "'free': {'life': true, 'longest': 20, 'next': 'hello', 'exits': [{'to': 'sulk', 'when': {'afraid': "
             "['at_least', 0.5]}}]},"
             "'sulk': {'do': ['mope'], 'exits': [{'to': 'free', 'interrupt': true, 'when': {'afraid': ['at_most', "
             "0.1], 'time': ['at_least', 2]}}]}}}");
    for (int rate = 0; rate < TEST_RATES; rate++) {
        mien_scene *scene =
            pet_scene("", PET_BOWL ", 'timeline': [{'at': 7, 'stimulus': 'scolded'}, {'at': 8, 'set': {'afraid': 0}}]");
        assert_string_equal(pet_run_at(scene, 6.9, rate), "[hello] [free] >eat =eat ");
        float mood = mien_actor_mood(PET(scene));
        assert_string_equal(pet_run_at(scene, 1, rate), "[sulk] ~eat ");
        assert_near(mn_degrees(mien_actor_mood(PET(scene))), mn_degrees(mood) + 0.8 * (180 - mn_degrees(mood)), 5);
        assert_string_equal(pet_run_at(scene, 17, rate), "[free] >eat =eat .eat [hello] ");
        assert_near(pet_last_time(), 2 + 20 + 2, 0.04);
        mien_scene_destroy(scene);
    }
}

static void a_reaction_can_test_a_fact(void **state) {
    (void)state;
    pet_file("", NULL, "");
    test_file("pet.json", "{'mien': 1, 'extends': 'dummy.json', 'brain': {'reactions': {'panting': {'when': {'speed': "
                          "['between', 1, 3]}}}}}");
    mien_scene *scene = pet_scene("", "'timeline': [{'at': 1, 'velocity': [0, 0, 2]}]");
    pet_run(scene, 1);
    assert_near(mien_actor_signal(PET(scene), mien_name_of("panting")), 0, 0);
    pet_run(scene, 5);
    assert_near(mien_actor_signal(PET(scene), mien_name_of("panting")), 0.5, 0.01);
    mien_scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_sees_within_its_range_and_field_and_not_through_walls),
        cmocka_unit_test(it_remembers_where_it_last_saw_someone_and_then_forgets),
        cmocka_unit_test(a_crowd_of_friends_does_not_hide_a_threat_which_it_flees),
        cmocka_unit_test(it_greets_a_friend_who_then_likes_it),
        cmocka_unit_test(a_scolding_at_one_bowl_sends_it_to_the_other_and_a_later_one_teaches_nothing),
        cmocka_unit_test(no_dislike_starves_a_need),
        cmocka_unit_test(each_cause_fires_its_reflex_once_as_it_begins),
        cmocka_unit_test(a_reflex_tells_a_touch_on_the_head_from_one_elsewhere),
        cmocka_unit_test(attention_goes_to_what_was_noticed_then_to_the_bowl_unless_the_host_looks),
        cmocka_unit_test(tags_come_from_the_character_the_scene_and_the_host_and_outlast_a_save),
        cmocka_unit_test(a_story_hands_over_to_life_and_a_scolding_takes_it_back),
        cmocka_unit_test(a_reaction_can_test_a_fact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
