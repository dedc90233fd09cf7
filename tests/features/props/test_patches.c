/* Props across patches, reloads and saves; and their ids. */
#include <stdio.h>
#include <string.h>

#include "walkers.h"

#define CHAIR "'chair': {'at': [0, 0.4, 1], 'interaction': 'sit'}"
#define PLAY \
    "'timeline': [{'use': 'chair'}, {'at': 0.5, 'remove_prop': 'vase', 'move_prop': {'prop': 'stool', 'at': [7, 0, " \
    "0]}}]"

static const char *crates(int count) {
    static char text[8192];
    int length = snprintf(text, sizeof text, "'props': {");
    for (int i = 0; i < count; i++)
        length += snprintf(text + length, sizeof text - (size_t)length, "%s'c%d': {}", i ? "," : "", i);
    (void)snprintf(text + length, sizeof text - (size_t)length, "}");
    return text;
}

static mien_prop make_prop(mien_world *world, const char *name) {
    mien_prop_desc desc;
    mien_prop prop;
    mien_prop_desc_init(&desc, sizeof desc);
    desc.name = name;
    assert_ok(mien_prop_create(world, &desc, &prop, NULL));
    return prop;
}

static void a_save_keeps_what_play_did_and_a_patch_keeps_the_rest(void **state) {
    (void)state;
    mien_scene *before = walkers_open("'props': {" CHAIR ", 'stool': {}, 'vase': {}, 'rug': {}, 'desk': {}}, " PLAY);
    (void)walkers_run(before, 0, 2, MIEN_EVENT_PROP, MIEN_EDGE_END);
    mien_prop bone = make_prop(mien_scene_world(before), "bone");
    mien_scene *after =
        walkers_open("'props': {'lamp': {}, 'desk': {'at': [3, 0, 0]}, 'vase': {}, 'stool': {}, " CHAIR "}, " PLAY);
    mien_world *world = mien_scene_world(after);
    mien_prop chair = walkers_prop(after, "chair");
    walkers_carry_over(before, after);
    assert_contains(test_warnings(), "there is no prop \"rug\" any more");
    assert_int_equal(walkers_prop(after, "chair"), chair);
    assert_int_equal(walkers_prop(after, "bone"), bone);
    assert_int_equal(mien_prop_user(world, chair), mien_scene_actor(after, 0));
    assert_true(walkers_prop(after, "lamp") && !walkers_prop(after, "vase") && !walkers_prop(after, "rug"));
    assert_vec3(walkers_prop_at(after, "stool"), 7, 0, 0, 0);
    assert_vec3(walkers_prop_at(after, "desk"), 3, 0, 0, 0);
    assert_int_equal(walkers_run(after, 0, 2, MIEN_EVENT_PROP, MIEN_EDGE_CANCELLED), 0);

    mien_scene *again = walkers_open("'props': {'vase': {}, 'stool': {}, " CHAIR "}, " PLAY);
    walkers_carry_over(after, again);
    assert_false(walkers_prop(again, "vase"));
    mien_scene_destroy(before);
    mien_scene_destroy(after);
    mien_scene_destroy(again);
}

/* Its scene had chair, vase, stool, desk and bowl, and the host had destroyed the vase and the bowl. */
static void a_release_1_save_keeps_the_props_that_it_cannot_have_destroyed(void **state) {
    (void)state;
    static const char save[] = "{\"mien_save\": 1, \"time\": 2, \"actors\": {}, \"world\": {\"motion\": {\"props\": ["
                               "{\"id\": 1, \"name\": \"chair\"}, {\"id\": 3, \"name\": \"stool\"},"
                               "{\"id\": 4, \"name\": \"desk\"}]}}}";
    mien_scene *scene = walkers_open("'props': {'lamp': {'at': [3, 0, 0]}, 'chair': {}, 'vase': {}, 'stool': {}, "
                                     "'rug': {}, 'mat': {}, 'desk': {}, 'bowl': {}}");
    mien_load_desc desc = test_desc();
    assert_ok(mien_world_load_save(mien_scene_world(scene), save, sizeof save - 1, &desc, NULL));
    assert_vec3(walkers_prop_at(scene, "lamp"), 3, 0, 0, 0);
    assert_true(walkers_prop(scene, "rug") && walkers_prop(scene, "mat") && walkers_prop(scene, "desk"));
    assert_false(walkers_prop(scene, "vase") || walkers_prop(scene, "bowl"));
    mien_scene_destroy(scene);
}

static void an_earlier_save_undoes_what_play_did_since(void **state) {
    (void)state;
    mien_scene *early = walkers_open("'props': {" CHAIR ", 'stool': {}, 'vase': {}}, " PLAY);
    mien_scene *late = walkers_open("'props': {" CHAIR ", 'stool': {}, 'vase': {}}, " PLAY);
    mien_prop vase = walkers_prop(late, "vase");
    (void)walkers_run(early, 0, 0.2, MIEN_EVENT_PROP, MIEN_EDGE_END);
    (void)walkers_run(late, 0, 2, MIEN_EVENT_PROP, MIEN_EDGE_END);
    (void)make_prop(mien_scene_world(late), "bone");
    walkers_carry_over(early, late);
    assert_int_equal(walkers_prop(late, "vase"), vase);
    assert_false(walkers_prop(late, "bone"));
    assert_vec3(walkers_prop_at(late, "stool"), 0, 0, 0, 0);
    mien_scene_destroy(early);
    mien_scene_destroy(late);
}

static void a_patchs_tags_and_plays_are_both_kept(void **state) {
    (void)state;
    mien_scene *before = walkers_open("'props': {'ball': {'tags': ['toy', 'new']}}");
    assert_ok(mien_scene_step(before, 1));
    assert_ok(mien_prop_set_tag(mien_scene_world(before), walkers_prop(before, "ball"), "new", false));
    mien_scene *after = walkers_open("'props': {'bone': {'tags': ['food']}, 'ball': {'tags': ['toy', 'new', 'red']}}");
    const mien_world *world = mien_scene_world(after);
    walkers_carry_over(before, after);
    assert_true(mien_prop_has_tag(world, walkers_prop(after, "bone"), mien_name_of("food")));
    assert_false(mien_prop_has_tag(world, walkers_prop(after, "bone"), mien_name_of("toy")));
    assert_true(mien_prop_has_tag(world, walkers_prop(after, "ball"), mien_name_of("red")));
    assert_false(mien_prop_has_tag(world, walkers_prop(after, "ball"), mien_name_of("new")));
    mien_scene_destroy(before);
    mien_scene_destroy(after);
}

static void what_is_carried_stays_so_through_a_reload(void **state) {
    (void)state;
    mien_scene *scene = walkers_open("'props': {'cup': {}}, 'timeline': [{'carry': 'cup'}]");
    mien_load_desc desc = test_desc();
    assert_ok(mien_scene_step(scene, 1));
    walkers_write_scene("'props': {'hat': {}, 'cup': {}}");
    assert_ok(mien_scene_reload(scene, &desc, NULL));
    assert_int_equal(walkers_run(scene, 0, 1, MIEN_EVENT_CARRY, MIEN_EDGE_END), 0);
    assert_vec3(walkers_prop_at(scene, "cup"), 0, 1, 0.5, 1e-5);
    mien_scene_destroy(scene);
}

static void what_a_host_makes_before_the_first_step_is_its_level(void **state) {
    (void)state;
    mien_scene *before = walkers_open("'seed': 1"), *after = walkers_open("'seed': 1");
    mien_prop vase = make_prop(mien_scene_world(before), "vase");
    assert_ok(mien_scene_step(before, 1));
    assert_ok(mien_prop_destroy(mien_scene_world(before), vase));
    mien_prop lamp = make_prop(mien_scene_world(after), "lamp");
    (void)make_prop(mien_scene_world(after), "vase");
    walkers_carry_over(before, after);
    assert_int_equal(walkers_prop(after, "lamp"), lamp);
    assert_false(walkers_prop(after, "vase"));
    mien_scene_destroy(before);
    mien_scene_destroy(after);
}

/* As in release 1, so that a host may keep ids beside its save. */
static void a_hosts_props_have_their_saved_ids_in_whatever_order_it_makes_them_again(void **state) {
    (void)state;
    mien_scene *before = walkers_open("'seed': 1"), *after = walkers_open("'seed': 1");
    mien_world *world = mien_scene_world(after);
    mien_prop desk = make_prop(mien_scene_world(before), "desk"), vase = make_prop(mien_scene_world(before), "vase");
    mien_prop nameless = make_prop(mien_scene_world(before), NULL);
    assert_ok(mien_scene_step(before, 1));
    assert_ok(mien_prop_set_tag(world, make_prop(world, "vase"), "new", true));
    (void)make_prop(world, "desk");
    assert_ok(mien_prop_set_tag(world, make_prop(world, "lamp"), "bright", true));
    walkers_carry_over(before, after);
    mien_prop lamp = walkers_prop(after, "lamp");
    assert_true(walkers_prop(after, "desk") == desk && walkers_prop(after, "vase") == vase && lamp > nameless);
    assert_ok(mien_prop_destroy(world, nameless));
    assert_true(mien_prop_has_tag(world, vase, mien_name_of("new")) &&
                !mien_prop_has_tag(world, desk, mien_name_of("new")));
    assert_true(mien_prop_has_tag(world, lamp, mien_name_of("bright")));
    mien_scene_destroy(before);
    mien_scene_destroy(after);
}

static void a_scene_makes_room_for_a_reload_and_for_a_save(void **state) {
    (void)state;
    mien_scene *scene = walkers_open(crates(64));
    mien_load_desc desc = test_desc();
    mien_prop last = walkers_prop(scene, "c63");
    walkers_write_scene(crates(300));
    assert_ok(mien_scene_reload(scene, &desc, NULL));
    assert_true(walkers_prop(scene, "c299") && walkers_prop(scene, "c63") == last);
    assert_ok(mien_scene_step(scene, 1));
    assert_ok(mien_prop_destroy(mien_scene_world(scene), last));
    (void)make_prop(mien_scene_world(scene), "bone");

    mien_scene *smaller = walkers_open(crates(63));
    (void)make_prop(mien_scene_world(smaller), "lamp");
    walkers_carry_over(scene, smaller);
    assert_true(walkers_prop(smaller, "bone") && walkers_prop(smaller, "lamp") && !walkers_prop(smaller, "c299"));
    assert_ok(mien_scene_step(smaller, 1));
    mien_scene_destroy(scene);
    mien_scene_destroy(smaller);
}

static void a_reload_that_runs_out_of_memory_as_it_grows_changes_nothing(void **state) {
    (void)state;
    test_memory memory = {0};
    mien_world_desc world_desc;
    mien_world_desc_init(&world_desc, sizeof world_desc);
    world_desc.allocator = test_allocator(&memory);
    walkers_write();
    walkers_write_scene(crates(64));
    mien_load_desc desc = test_desc();
    mien_scene *scene;
    assert_ok(mien_scene_load("walkers.json", &desc, &world_desc, &scene, NULL));
    uint64_t hash = mien_world_hash(mien_scene_world(scene));
    walkers_write_scene(crates(100));
    for (size_t allowed = 1;; allowed++) {
        memory.fail_at = memory.calls + allowed;
        if (mien_scene_reload(scene, &desc, NULL) == MIEN_OK) break;
        assert_true(mien_world_hash(mien_scene_world(scene)) == hash && !walkers_prop(scene, "c99"));
    }
    assert_ok(mien_scene_step(scene, 1));
    mien_scene_destroy(scene);
    assert_int_equal(memory.live_bytes, 0);
}

static void no_id_is_given_twice_and_every_name_is_found(void **state) {
    (void)state;
    mien_world *world;
    mien_prop kept[60];
    char name[16];
    assert_ok(mien_world_create(NULL, &world, NULL));
    mien_prop stale = make_prop(world, NULL);
    assert_ok(mien_prop_destroy(world, stale));
    for (int i = 0; i < 70000; i++) {
        int which = i < 60 ? i : i * 7 % 60;
        (void)snprintf(name, sizeof name, "crate%d", which);
        if (i >= 60) assert_int_equal(mien_prop_find(world, name), kept[which]);
        if (i >= 60) assert_ok(mien_prop_destroy(world, kept[which]));
        kept[which] = make_prop(world, name);
        assert_int_equal(mien_prop_destroy(world, stale), MIEN_ERROR_ARGUMENT);
    }
    mien_world_destroy(world);
}

static void new_content_ends_a_use_that_it_cannot_go_on_with_and_brings_the_user_down(void **state) {
    (void)state;
    static const char *const changes[] = {"{'layers': {'under': {}, 'base': {}}}", "{'interactions': {'sit': null}}",
                                          "null"};
    for (size_t i = 0; i < MN_COUNT(changes); i++) {
        mien_scene *scene = walkers_open("'props': {" CHAIR "}, 'timeline': [{'use': 'chair'}]");
        mien_world *world = mien_scene_world(scene);
        mien_actor actor = mien_scene_actor(scene, 0);
        char text[256];
        (void)snprintf(text, sizeof text, "{'mien': 1, 'extends': 'walker.json', 'body': %s}", changes[i]);
        mien_character *fresh = test_character(text);
        (void)walkers_run(scene, 0, 2, MIEN_EVENT_PROP, MIEN_EDGE_END);
        assert_ok(mien_actor_swap(world, actor, fresh, fresh, NULL));
        assert_int_equal(walkers_run(scene, 0, 2, MIEN_EVENT_PROP, MIEN_EDGE_CANCELLED), 1);
        mien_place place;
        assert_ok(mien_actor_place(world, actor, &place));
        assert_near(place.position.y, 0, 1e-3);
        assert_int_equal(mien_prop_user(world, walkers_prop(scene, "chair")), MIEN_NO_ACTOR);
        mien_scene_destroy(scene);
        mien_character_destroy(fresh);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_keeps_what_play_did_and_a_patch_keeps_the_rest),
        cmocka_unit_test(a_release_1_save_keeps_the_props_that_it_cannot_have_destroyed),
        cmocka_unit_test(an_earlier_save_undoes_what_play_did_since),
        cmocka_unit_test(a_patchs_tags_and_plays_are_both_kept),
        cmocka_unit_test(what_is_carried_stays_so_through_a_reload),
        cmocka_unit_test(what_a_host_makes_before_the_first_step_is_its_level),
        cmocka_unit_test(a_hosts_props_have_their_saved_ids_in_whatever_order_it_makes_them_again),
        cmocka_unit_test(a_scene_makes_room_for_a_reload_and_for_a_save),
        cmocka_unit_test(a_reload_that_runs_out_of_memory_as_it_grows_changes_nothing),
        cmocka_unit_test(no_id_is_given_twice_and_every_name_is_found),
        cmocka_unit_test(new_content_ends_a_use_that_it_cannot_go_on_with_and_brings_the_user_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
