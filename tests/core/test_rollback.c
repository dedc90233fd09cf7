/* Rollback across spawns and swaps, one actor's snapshot, the origin, and what a server shares with its clients. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/vector.h"
#include "support/scenes.h"

#define FRAME (1.0 / 60)

typedef struct taken {
    void *bytes;
    size_t size;
} taken;

static taken snapshot_of(const mien_world *world) {
    taken snapshot = {malloc(mien_world_snapshot_size(world)), mien_world_snapshot_size(world)};
    assert_ok(mien_world_snapshot(world, snapshot.bytes, snapshot.size));
    return snapshot;
}

static mien_character *figure(const char *more_body) {
    char text[800];
    (void)snprintf(text, sizeof text, "{'mien': 1, 'extends': '%s', 'body': {%s}}", test_path(FIXTURES "figure.json"),
                   more_body);
    return test_character(text);
}

static mien_actor spawn(mien_world *world, const mien_character *character, const char *name, float height) {
    mien_actor_desc desc;
    mien_actor_desc_init(&desc, sizeof desc);
    desc.name = name;
    desc.place.position.y = height;
    mien_actor actor;
    assert_ok(mien_actor_create(world, character, &desc, &actor, NULL));
    return actor;
}

static mien_vec3 position_of(const mien_world *world, mien_actor actor) {
    mien_place place;
    assert_ok(mien_actor_place(world, actor, &place));
    return place.position;
}

static float lowest_of(const mien_world *world, mien_actor actor, const char *bone) {
    int32_t node = mien_model_find_node(mien_character_model(mien_actor_body(world, actor)), bone);
    assert_true(node >= 0);
    return position_of(world, actor).y + mien_actor_matrices(world, actor, NULL)[node].m[1][3];
}

static void run_for(mien_world *world, double seconds) {
    for (long left = lround(seconds / FRAME); left; left--) assert_ok(mien_world_step(world, FRAME));
}

static void along_x(void *user, mien_actor actor, const mien_vec3 *point, mien_vec3 *velocity) {
    (void)actor, (void)point;
    velocity->x = *(const float *)user;
}

static mien_ground *ground;

/* A floor at y = 0, which is a conveyor if it is given a speed. */
static mien_world *floored_world(float *speed) {
    mien_world_desc desc;
    mien_world_desc_init(&desc, sizeof desc);
    assert_ok(mien_ground_collision(ground, &desc.collision));
    desc.floor_velocity = speed ? along_x : NULL;
    desc.floor_velocity_user = speed;
    mien_world *world;
    assert_ok(mien_world_create(&desc, &world, NULL));
    return world;
}

static void a_restore_undoes_spawns_and_deaths_until_the_character_is_gone(void **state) {
    (void)state;
    mien_character *first = figure(""), *second = test_character("{'mien': 1}");
    mien_world *world = floored_world(NULL);
    mien_actor doomed = spawn(world, first, "doomed", 0), born = 0;
    taken snapshot = snapshot_of(world);
    for (int round = 0; round < 2; round++) {
        assert_ok(mien_actor_destroy(world, doomed));
        mien_actor again = spawn(world, second, "new", 0);
        assert_true(again != doomed && (!born || again == born));
        born = again;
        assert_ok(mien_world_restore(world, snapshot.bytes, snapshot.size, NULL));
        assert_true(mien_actor_find(world, "doomed") == doomed && mien_actor_body(world, doomed) == first);
        assert_true(!mien_actor_find(world, "new") && !mien_actor_name(world, born));
    }
    assert_ok(mien_actor_swap(world, doomed, second, second, NULL));
    mien_character_destroy(first);
    assert_int_equal(mien_world_restore(world, snapshot.bytes, snapshot.size, NULL), MIEN_ERROR_REFUSED);
    assert_true(mien_actor_body(world, doomed) == second);
    free(snapshot.bytes);
    mien_world_destroy(world);
    mien_character_destroy(second);
}

static void one_actor_goes_back_while_the_rest_go_on(void **state) {
    (void)state;
    mien_character *character = figure("");
    mien_world *world = floored_world(NULL);
    mien_actor actors[] = {spawn(world, character, NULL, 0), spawn(world, character, NULL, 0)};
    for (int i = 0; i < 2; i++) assert_ok(mien_actor_set_velocity(world, actors[i], &(mien_vec3){0, 0, 1}));
    size_t size = mien_actor_snapshot_size(world, actors[0]);
    void *bytes = malloc(size);
    assert_ok(mien_actor_snapshot(world, actors[0], bytes, size));
    run_for(world, 1);
    float walked = position_of(world, actors[1]).z;
    assert_ok(mien_actor_restore(world, actors[0], bytes, size, NULL));
    assert_true(walked > 0.3f && position_of(world, actors[0]).z == 0 && position_of(world, actors[1]).z == walked);
    run_for(world, 1);
    assert_near(position_of(world, actors[0]).z, walked, 1e-5);
    free(bytes);
    mien_world_destroy(world);
    mien_character_destroy(character);
}

static void names_that_are_not_utf8_come_back_from_a_save(void **state) {
    (void)state;
    mien_character *character = test_character("{'mien': 1}");
    mien_world *world = floored_world(NULL);
    mien_actor actors[] = {spawn(world, character, "caf\xE9", 1), spawn(world, character, "caf\xE8", 2)};
    char *text;
    size_t size;
    assert_ok(mien_world_save(world, &text, &size, NULL));
    for (int i = 0; i < 2; i++) assert_ok(mien_actor_set_place(world, actors[i], &(mien_place){{0, 0, 0}, 0}));
    assert_ok(mien_world_load_save(world, text, size, NULL, NULL));
    for (int i = 0; i < 2; i++) assert_near(position_of(world, actors[i]).y, i + 1, 0);
    mien_world_release_save(world, text);
    mien_world_destroy(world);
    mien_character_destroy(character);
}

static void a_scene_plays_the_same_about_a_moved_origin(void **state) {
    (void)state;
    const mien_vec3 origin = {16, 2, -8};
    mien_scene *still = test_open_scene(test_path(FIXTURES "scene.json"), NULL, NULL);
    mien_scene *moved = test_open_scene(test_path(FIXTURES "scene.json"), NULL, NULL);
    mien_world *world = mien_scene_world(moved);
    taken start = snapshot_of(world);
    for (int frame = 0; frame < 120; frame++) {
        if (frame == 15) assert_ok(mien_world_shift_origin(world, &origin));
        assert_ok(mien_scene_step(still, FRAME));
        assert_ok(mien_scene_step(moved, FRAME));
    }
    const char *const walkers[] = {"figure", "guide"};
    for (int i = 0; i < 2; i++) {
        mien_actor actor = mien_actor_find(world, walkers[i]);
        mien_vec3 want = mn_sub(position_of(mien_scene_world(still), actor), origin);
        assert_vec3(position_of(world, actor), want.x, want.y, want.z, 0.002);
    }
    char *text;
    size_t size;
    double x, y, z;
    assert_ok(mien_world_save(world, &text, &size, NULL));
    assert_ok(mien_world_restore(world, start.bytes, start.size, NULL));
    assert_true(!mien_world_origin(world, &x, &y, &z) && x == 0 && y == 0 && z == 0);
    assert_ok(mien_world_load_save(world, text, size, NULL, NULL));
    assert_true(!mien_world_origin(world, &x, &y, &z) && x == 16 && y == 2 && z == -8);
    mien_world_release_save(world, text);
    free(start.bytes);
    mien_scene_destroy(still);
    mien_scene_destroy(moved);
}

static void a_fall_in_mid_animation_is_the_same_at_any_rate_and_with_no_poses(void **state) {
    (void)state;
    mien_character *character = figure("");
    mien_vec3 first = {0, 0, 0};
    for (int rate = 0; rate < TEST_RATES; rate++) {
        mien_world *world = floored_world(NULL);
        mien_actor actor = spawn(world, character, NULL, 0);
        assert_ok(mien_actor_set_detail(world, actor, (mien_detail)(rate % 3), 0));
        assert_ok(mien_actor_play(world, actor, mien_name_of("Greet"), NULL));
        for (test_clock c = {.rate = rate, .total = 0.4}; test_tick(&c);) assert_ok(mien_world_step(world, c.seconds));
        assert_ok(mien_actor_fall(world, actor, &(mien_vec3){3, 2, 0}));
        for (test_clock c = {.rate = rate, .total = 4}; test_tick(&c);) assert_ok(mien_world_step(world, c.seconds));
        if (!rate) first = position_of(world, actor);
        assert_true(first.x > 1);
        assert_vec3(position_of(world, actor), first.x, first.y, first.z, 0.01);
        mien_world_destroy(world);
    }
    mien_character_destroy(character);
}

static void a_conveyor_carries_a_sleeping_ragdoll(void **state) {
    (void)state;
    float speed = 1.5f;
    mien_character *character = figure("");
    mien_world *world = floored_world(&speed);
    mien_actor actor = spawn(world, character, NULL, 0);
    assert_ok(mien_actor_fall(world, actor, NULL));
    run_for(world, 8);
    assert_int_equal(mien_actor_ragdoll_state(world, actor), MIEN_RAGDOLL_ASLEEP);
    float before = position_of(world, actor).x;
    run_for(world, 2);
    assert_near(position_of(world, actor).x - before, 2 * speed, 0.001);
    mien_world_destroy(world);
    mien_character_destroy(character);
}

static void round_the_origin(void *user, mien_actor actor, const mien_vec3 *point, mien_vec3 *velocity) {
    (void)actor;
    if (*(const bool *)user) *velocity = mn_vec3(point->z, 0, -point->x);
}

/* A radian a second, told by the callback or by the floor's box. */
static void a_turntable_turns_a_fallen_ragdoll(void **state) {
    (void)state;
    mien_character *character = figure("");
    for (int by_box = 0; by_box < 2; by_box++) {
        bool turning = false;
        mien_world_desc desc;
        mien_world_desc_init(&desc, sizeof desc);
        assert_ok(mien_ground_collision(ground, &desc.collision));
        desc.floor_velocity = round_the_origin;
        desc.floor_velocity_user = &turning;
        mien_world *world;
        assert_ok(mien_world_create(&desc, &world, NULL));
        mien_actor actor = spawn(world, character, NULL, 0);
        assert_ok(mien_actor_fall(world, actor, &(mien_vec3){0, 0, 1}));
        run_for(world, 8);
        turning = !by_box;
        run_for(world, 3);
        const char *const bones[] = {"head", "foot.L"};
        mien_transform before[2], after;
        for (int i = 0; i < 2; i++) assert_ok(mien_actor_bone(world, actor, mien_name_of(bones[i]), &before[i]));
        mien_box from = {{0, -0.5f, 0}, {5, 0.5f, 5}, mn_quat_identity()}, to = from;
        to.rotation = mn_quat_yaw((float)FRAME);
        for (long left = lround(2 / FRAME); left; left--) {
            if (by_box) assert_ok(mien_world_move_floor(world, &from, &to));
            assert_ok(mien_world_step(world, FRAME));
        }
        for (int i = 0; i < 2; i++) {
            mien_vec3 want = mn_turn(2, before[i].translation);
            assert_ok(mien_actor_bone(world, actor, mien_name_of(bones[i]), &after));
            assert_vec3(after.translation, want.x, want.y, want.z, 0.02);
        }
        mien_world_destroy(world);
    }
    mien_character_destroy(character);
}

static void ragdolls_that_fall_together_do_not_hold_each_other_up(void **state) {
    (void)state;
    mien_character *character = figure("'ragdoll': {'collide_with_ragdolls': true}");
    mien_world *world = floored_world(NULL);
    mien_actor actors[2];
    for (int i = 0; i < 2; i++) {
        actors[i] = spawn(world, character, NULL, 0);
        assert_ok(mien_actor_teleport(world, actors[i], &(mien_place){{0.05f * (float)i, 3, 0}, (float)i}));
        assert_ok(mien_actor_fall(world, actors[i], NULL));
    }
    run_for(world, 1.5);
    for (int i = 0; i < 2; i++) assert_true(lowest_of(world, actors[i], "hips") < 1);
    mien_world_destroy(world);
    mien_character_destroy(character);
}

static void ragdolls_that_ask_for_it_come_to_rest_on_each_other(void **state) {
    (void)state;
    float rise[2];
    for (int meet = 0; meet < 2; meet++) {
        mien_character *character = figure(meet ? "'ragdoll': {'collide_with_ragdolls': true}" : "");
        mien_world *world = floored_world(NULL);
        mien_actor below = spawn(world, character, NULL, 0), above = spawn(world, character, NULL, 0);
        assert_ok(mien_actor_fall(world, below, &(mien_vec3){0, 0, 1}));
        run_for(world, 5);
        /* A copy of it as it lies, dropped from just above. */
        size_t size = mien_actor_snapshot_size(world, below);
        void *bytes = malloc(size);
        mien_place place;
        assert_ok(mien_actor_snapshot(world, below, bytes, size));
        assert_ok(mien_actor_restore(world, above, bytes, size, NULL));
        assert_ok(mien_actor_place(world, above, &place));
        place.position.y += 0.6f;
        assert_ok(mien_actor_teleport(world, above, &place));
        run_for(world, 0.45);
        rise[meet] = lowest_of(world, above, "hips") - lowest_of(world, below, "hips");
        run_for(world, 8);
        assert_int_equal(mien_actor_ragdoll_state(world, above), MIEN_RAGDOLL_ASLEEP);
        free(bytes);
        mien_world_destroy(world);
        mien_character_destroy(character);
    }
    assert_near(rise[0], 0, 0.04);
    assert_true(rise[1] > 0.08f);
}

int main(void) {
    if (mien_ground_create(NULL, &ground, NULL) != MIEN_OK) return 1;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_restore_undoes_spawns_and_deaths_until_the_character_is_gone),
        cmocka_unit_test(one_actor_goes_back_while_the_rest_go_on),
        cmocka_unit_test(names_that_are_not_utf8_come_back_from_a_save),
        cmocka_unit_test(a_scene_plays_the_same_about_a_moved_origin),
        cmocka_unit_test(a_fall_in_mid_animation_is_the_same_at_any_rate_and_with_no_poses),
        cmocka_unit_test(a_conveyor_carries_a_sleeping_ragdoll),
        cmocka_unit_test(a_turntable_turns_a_fallen_ragdoll),
        cmocka_unit_test(ragdolls_that_fall_together_do_not_hold_each_other_up),
        cmocka_unit_test(ragdolls_that_ask_for_it_come_to_rest_on_each_other)};
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    mien_ground_destroy(ground);
    return failed;
}
