/* Avoidance between actors, how it looks, and that it repeats. */
#include <stdlib.h>
#include <string.h>

#include "yard.h"

static void doorway(yard *y, float width) {
    yard_wall(y, -12, 0, -width / 2 - 0.1f, 0);
    yard_wall(y, width / 2 + 0.1f, 0, 12, 0);
}

static void assert_all_arrived(const yard *y) {
    for (uint32_t i = 0; i < y->count; i++) {
        assert_int_equal(y->walkers[i].failures, 0);
        assert_int_equal(y->walkers[i].arrivals, 1);
    }
    assert_true(y->closest > 0.58f);
    assert_true(y->clearance > 0.27f);
}

static void walkers_swap_across_a_circle(void **state) {
    (void)state;
    for (int count = 2; count <= 32; count *= 4) {
        yard *y = yard_open();
        for (int i = 0; i < count; i++) {
            mien_vec3 at = mn_turn(2 * MN_PIF * (float)i / (float)count, mn_vec3(0, 0, 6));
            yard_trip(y, at.x, at.z, -at.x, -at.z);
        }
        yard_run(y, 25);
        assert_all_arrived(y);
        yard_close(y);
    }
}

/* Twelve from each side. */
static yard *open_two_streams(float width) {
    yard *y = yard_open();
    doorway(y, width);
    for (int i = 0; i < 24; i++) {
        int row = i / 8;
        float side = i % 2 ? 1 : -1, x = (float)(i % 8 - i % 2) / 2 - 1.5f, z = 2 + (float)row;
        yard_trip(y, x, side * z, 2 * x, -side * (3 + 2 * z));
    }
    return y;
}

static void a_doorway_does_not_jam_from_both_sides(void **state) {
    (void)state;
    for (int wide = 0; wide < 2; wide++) {
        yard *y = open_two_streams(wide ? 1.2f : 0.9f);
        yard_run(y, 60);
        assert_all_arrived(y);
        yard_close(y);
    }
}

/* Each stands aside, turns back to the door, goes through it and makes for its goal: about one whole turn. */
static void two_streams_take_turns_at_a_door_and_do_not_fidget(void **state) {
    (void)state;
    yard *y = open_two_streams(1.2f);
    yard_run(y, 35);
    assert_all_arrived(y);
    float turned = 0;
    for (uint32_t i = 0; i < y->count; i++) turned += y->walkers[i].turned / (float)y->count;
    assert_true(turned < mn_radians(540));
    yard_close(y);
}

static void a_long_stream_does_not_keep_a_door_for_ever(void **state) {
    (void)state;
    yard *y = yard_open();
    doorway(y, 0.9f);
    const yard_walker *lone = yard_trip(y, 2, 6, 6, -2);
    for (int i = 0; i < 48; i++) {
        int row = i / 4;
        float x = (float)(i % 4) - 1.5f;
        yard_trip(y, x, -2 - (float)row, 2 * x, 22 - (float)row);
    }
    for (int second = 0; second < 30 && lone->at.z > 0; second++) yard_run(y, 1);
    assert_true(lone->at.z < 0 && y->walkers[48].at.z < 0);
    yard_run(y, 45);
    assert_all_arrived(y);
    yard_close(y);
}

static void goals_that_overlap_in_a_corner_are_both_reached_or_as_near_as_fits(void **state) {
    (void)state;
    for (int i = 0; i < 6; i++) {
        yard *y = yard_open();
        yard_wall(y, -5, 0.1f, 5, 0.1f);
        if (i % 2) yard_wall(y, 0.5f, -5, 0.5f, 0);
        yard_trip(y, -2, -1 - 0.5f * (float)i, 0, -0.32f);
        yard_trip(y, -0.3f, -3.5f, 0.05f, -0.4f);
        yard_run(y, 12);
        assert_all_arrived(y);
        assert_true(mn_length(y->walkers[0].at) < 1.5f && mn_length(y->walkers[1].at) < 1.5f);
        yard_close(y);
    }
}

static void two_files_pass_in_a_long_corridor(void **state) {
    (void)state;
    for (int wide = 0; wide < 2; wide++) {
        yard *y = yard_open();
        yard_box(y, mn_vec3(-30, 0, -3), mn_vec3(wide ? -0.75f : -0.45f, 2, 3));
        yard_box(y, mn_vec3(wide ? 0.75f : 0.45f, 0, -3), mn_vec3(30, 2, 3));
        for (int i = 0; i < 8; i++) {
            int row = i / 2;
            float side = i % 2 ? 1 : -1, back = (float)row;
            yard_trip(y, 0.1f * back, side * (4 + back), back - 1.5f, -side * (7 + back));
        }
        yard_run(y, 50);
        assert_all_arrived(y);
        yard_close(y);
    }
}

static void two_pass_in_a_corridor_that_is_one_wide(void **state) {
    (void)state;
    yard *y = yard_open();
    yard_box(y, mn_vec3(-30, 0, -1.5f), mn_vec3(-0.45f, 2, 1.5f));
    yard_box(y, mn_vec3(0.45f, 0, -1.5f), mn_vec3(30, 2, 1.5f));
    yard_trip(y, 0, -4, 0, 5);
    yard_trip(y, 0, 4, 0, -5);
    yard_run(y, 25);
    assert_all_arrived(y);
    yard_close(y);
}

static void the_idle_make_room_only_when_they_must(void **state) {
    (void)state;
    yard *y = yard_open();
    doorway(y, 1);
    const yard_walker *in_door = yard_add(y, 0, 0), *in_open = yard_add(y, 0, -5), *on_goal = yard_add(y, 0, 6);
    const yard_walker *walker = yard_trip(y, 0, -9, 0, 6);
    yard_run(y, 22);
    assert_arrived(walker, 0, 0, 6);
    assert_true(in_door->walked > 0.5f && on_goal->walked > 0.5f && in_open->walked < 0.01f);
    assert_true(y->closest > 0.58f && y->clearance > 0.27f);
    yard_close(y);
}

static void several_sent_to_one_place_all_get_there(void **state) {
    (void)state;
    yard *y = yard_open();
    for (int i = 0; i < 5; i++) {
        mien_vec3 at = mn_turn(2 * MN_PIF * (float)i / 5, mn_vec3(0, 0, 3));
        yard_trip(y, at.x, at.z, 0, 0);
    }
    yard_run(y, 30);
    assert_all_arrived(y);
    yard_close(y);
}

static void it_dodges_one_that_the_host_moves(void **state) {
    (void)state;
    yard *y = yard_open();
    const yard_walker *player = yard_add(y, 0, 8), *walker = yard_trip(y, 0, 0, 0, 9);
    for (int frame = 1; frame <= 500; frame++) {
        mien_place place = {{0, 0, 8 - 1.4f * (float)frame / 50}, 0};
        assert_ok(mien_actor_set_place(y->world, player->id, &place));
        yard_step(y, 0.02);
        assert_vec3(player->at, 0, 0, place.position.z, 1e-5);
    }
    assert_arrived(walker, 0, 0, 9);
    assert_true(y->closest > 0.58f);
    yard_close(y);
}

static void one_that_will_not_move_is_gone_round_or_blocks_the_way(void **state) {
    (void)state;
    for (int shut_in = 0; shut_in < 2; shut_in++) {
        yard *y = yard_open();
        yard_wall(y, -3, 0, -0.6f, 0);
        yard_wall(y, 0.6f, 0, 3, 0);
        if (shut_in) yard_wall(y, -3, 0, -3, 4), yard_wall(y, 3, 0, 3, 4), yard_wall(y, -3, 4, 3, 4);
        const yard_walker *guard = yard_add(y, 0, 0), *walker = yard_trip(y, 0, -3, 0, 3);
        assert_ok(mien_actor_play(y->world, guard->id, mien_name_of("Raise"), NULL));
        yard_run(y, 20);
        if (shut_in)
            assert_failed(y, walker, MIEN_FAILURE_BLOCKED);
        else
            assert_arrived(walker, 0, 0, 3);
        assert_true(y->closest > 0.58f && guard->walked == 0);
        yard_close(y);
    }
}

static void a_body_faces_its_travel_and_slows_into_a_corner(void **state) {
    (void)state;
    yard *y = yard_open();
    yard_box(y, mn_vec3(0, 0, -20), mn_vec3(20, 2, 0));
    const yard_walker *walker = yard_trip(y, -0.5f, -6, 6, 0.5f);
    mien_place before = {walker->at, 0}, now;
    float slowest = 9, turned = 0;
    for (int tick = 0; tick < 360; tick++, before = now) {
        yard_run(y, 1.0 / 30);
        assert_ok(mien_actor_place(y->world, walker->id, &now));
        float turn = mn_wrap_angle(now.yaw - before.yaw);
        mien_vec3 moved = mn_turn(-before.yaw - turn / 2, mn_sub(now.position, before.position));
        assert_near(moved.x, 0, 1e-3);
        assert_true(fabsf(turn) <= mn_radians(200.1 / 30));
        turned += fabsf(turn);
        if (mn_length(now.position) < 1) slowest = mn_min(slowest, 30 * moved.z);
    }
    assert_arrived(walker, 6, 0, 0.5);
    assert_true(slowest > 0.4f && slowest < 1.2f);
    assert_true(turned < mn_radians(120)); /* The corner is 90 degrees, so it hardly wavers. */
    yard_close(y);
}

static void backward_in_pieces(void *user, mien_task *task, void *data, uint32_t count) {
    (void)user;
    for (uint32_t end = count; end; end--) task(data, end - 1, end, end % 3);
}

static uint64_t hash_after(yard *y, int frames) {
    for (int frame = 0; frame < frames; frame++) yard_step(y, 0.02);
    return mien_world_hash(y->world);
}

/* The budget is so small that searches are under way at every snapshot. */
static yard *open_slow_searches(test_memory *memory, bool threads) {
    yard *y = yard_open();
    doorway(y, 1.2f);
    y->desc.route_budget = 32;
    y->desc.allocator = test_allocator(memory);
    y->desc.worker_count = 3;
    if (threads) y->desc.parallel_for = backward_in_pieces;
    for (int i = 0; i < 8; i++) yard_trip(y, (float)i - 6, i % 2 ? 2 : -2, (float)i - 4, i % 2 ? -3 : 3);
    return y;
}

static void it_repeats_on_any_threads_and_after_a_restore_with_no_allocation(void **state) {
    (void)state;
    test_memory memory = {0};
    yard *y = open_slow_searches(&memory, false), *other = open_slow_searches(&memory, true);
    size_t size = mien_world_snapshot_size(y->world), calls = memory.calls;
    void *bytes = malloc(size);
    for (int round = 0; round < 6; round++) {
        (void)hash_after(y, 7);
        assert_ok(mien_world_snapshot(y->world, bytes, size));
        uint64_t hash = hash_after(y, 60);
        assert_ok(mien_world_restore(other->world, bytes, size, NULL));
        assert_int_equal(hash_after(other, 60), hash);
        assert_ok(mien_world_restore(y->world, bytes, size, NULL));
        assert_int_equal(hash_after(y, 60), hash);
    }
    assert_int_equal(memory.calls, calls);
    assert_true(y->walkers[0].walked > 3);
    free(bytes);
    yard_close(y);
    yard_close(other);
    assert_int_equal(memory.live_bytes, 0);
}

static void a_save_and_a_moved_origin_walk_on(void **state) {
    (void)state;
    yard *y = yard_open(), *other = yard_open();
    yard_wall(y, -3, 0, 6, 0);
    yard_wall(other, -3, 0, 6, 0);
    const yard_walker *walker = yard_trip(y, 0, -4, 0, 4), *copy = yard_add(other, 9, 9);
    (void)hash_after(y, 101);
    char *text;
    size_t size;
    assert_ok(mien_world_save(y->world, &text, &size, NULL));
    assert_ok(mien_world_load_save(other->world, text, size, NULL, NULL));
    mien_world_release_save(y->world, text);
    assert_ok(mien_world_shift_origin(other->world, &(mien_vec3){100, 0, 0}));
    other->boxes[0].center.x -= 100;
    yard_rebuild(other);
    yard_run(y, 9);
    yard_run(other, 9);
    assert_arrived(copy, -100, 0, 4);
    assert_near(copy->ended, walker->ended, 0.04);
    yard_close(y);
    yard_close(other);
}

static void think_leaves_the_whole_move_to_the_host_across_ticks(void **state) {
    (void)state;
    yard *y = yard_open(), *other = yard_open();
    yard_wall(y, -1, 0, 6, 0);
    yard_wall(other, -1, 0, 6, 0);
    const yard_walker *whole = yard_trip(y, 0, -2, 0, 4), *phased = yard_trip(other, 0, -2, 0, 4);
    mien_place before, after = {phased->at, 0};
    for (int frame = 0; frame < 40; frame++) {
        yard_step(y, 0.09);
        assert_ok(mien_world_think(other->world, 0.09));
        assert_ok(mien_actor_place(other->world, phased->id, &before));
        assert_near(mn_distance(before.position, after.position), 0, 0);
        assert_ok(mien_world_move(other->world));
        assert_ok(mien_actor_place(other->world, phased->id, &after));
    }
    assert_true(whole->walked > 3);
    assert_near(mn_distance(after.position, whole->at), 0, 0.01);
    yard_close(y);
    yard_close(other);
}

static void count_line(void *user, const mien_vec3 *from, const mien_vec3 *to, uint32_t color) {
    (void)from, (void)color;
    uint32_t *counts = user;
    counts[fabsf(to->x) < 2 && fabsf(to->z) < 0.38f && to->y < 0.1f]++;
}

static void each_view_draws_and_none_enters_a_wall(void **state) {
    (void)state;
    yard *y = yard_open();
    yard_wall(y, -2, 0, 2, 0);
    const yard_walker *walker = yard_trip(y, 0, -3, 0, 3);
    yard_add(y, 0, -4);
    yard_run(y, 0.5);
    uint64_t hash = mien_world_hash(y->world);
    for (uint32_t show = MIEN_DRAW_ROUTES; show <= MIEN_DRAW_WALKABLE; show *= 2) {
        uint32_t counts[2] = {0};
        mien_debug_draw draw = {sizeof draw, count_line, NULL, NULL, counts, show};
        assert_ok(mien_actor_draw(y->world, walker->id, &draw));
        assert_true(counts[0] > (show == MIEN_DRAW_WALKABLE ? 4000U : 0U));
        assert_int_equal(counts[1], 0);
    }
    assert_int_equal(mien_world_hash(y->world), hash);
    yard_close(y);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walkers_swap_across_a_circle),
        cmocka_unit_test(a_doorway_does_not_jam_from_both_sides),
        cmocka_unit_test(two_streams_take_turns_at_a_door_and_do_not_fidget),
        cmocka_unit_test(a_long_stream_does_not_keep_a_door_for_ever),
        cmocka_unit_test(goals_that_overlap_in_a_corner_are_both_reached_or_as_near_as_fits),
        cmocka_unit_test(two_files_pass_in_a_long_corridor),
        cmocka_unit_test(two_pass_in_a_corridor_that_is_one_wide),
        cmocka_unit_test(the_idle_make_room_only_when_they_must),
        cmocka_unit_test(several_sent_to_one_place_all_get_there),
        cmocka_unit_test(it_dodges_one_that_the_host_moves),
        cmocka_unit_test(one_that_will_not_move_is_gone_round_or_blocks_the_way),
        cmocka_unit_test(a_body_faces_its_travel_and_slows_into_a_corner),
        cmocka_unit_test(it_repeats_on_any_threads_and_after_a_restore_with_no_allocation),
        cmocka_unit_test(a_save_and_a_moved_origin_walk_on),
        cmocka_unit_test(think_leaves_the_whole_move_to_the_host_across_ticks),
        cmocka_unit_test(each_view_draws_and_none_enters_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
