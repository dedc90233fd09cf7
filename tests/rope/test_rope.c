#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "support/support.h"

enum { HALF = 64 };

/* Tiles -64 to 63 each way; beyond them all is open. */
typedef struct test_rig {
    bool solid[2 * HALF][2 * HALF];
    mien_rope_desc desc;
    mien_rope *rope;
} test_rig;

static test_rig rig;

static bool is_solid(void *user, int32_t x, int32_t y) {
    (void)user;
    return x >= -HALF && x < HALF && y >= -HALF && y < HALF && rig.solid[y + HALF][x + HALF];
}

static int set_up(void **state) {
    (void)state;
    memset(&rig, 0, sizeof rig);
    mien_rope_desc_init(&rig.desc, sizeof rig.desc);
    rig.desc.is_solid = is_solid;
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    mien_rope_destroy(rig.rope);
    return 0;
}

static void fill(int left, int bottom, int right, int top, bool solid) {
    for (int y = bottom; y <= top; y++) {
        for (int x = left; x <= right; x++) {
            rig.solid[y + HALF][x + HALF] = solid;
            if (rig.rope) assert_ok(mien_rope_tile_changed(rig.rope, x, y));
        }
    }
}

static void set_tile(int x, int y, bool solid) { fill(x, y, x, y, solid); }
static void move(double x, double y) { assert_ok(mien_rope_move_end(rig.rope, x, y)); }

static void start(double x, double y) {
    mien_rope_destroy(rig.rope);
    assert_ok(mien_rope_create(&rig.desc, &rig.rope, NULL));
    move(x, y);
}

static void hang(double hook_x, double hook_y, double x, double y) {
    start(x, y);
    assert_ok(mien_rope_attach(rig.rope, hook_x, hook_y));
}

static void wait_for(double seconds) {
    for (test_clock clock = {.rate = 1, .total = seconds}; test_tick(&clock);)
        assert_ok(mien_rope_step(rig.rope, clock.seconds));
}

static mien_rope_status now(void) {
    mien_rope_status status;
    assert_ok(mien_rope_get_status(rig.rope, &status, sizeof status));
    return status;
}

static mien_rope_bend bend(uint32_t index) {
    mien_rope_bend found;
    assert_ok(mien_rope_get_bend(rig.rope, index, &found));
    return found;
}

#define assert_at(vector, want_x, want_y, within) \
    (assert_near((vector).x, want_x, within), assert_near((vector).y, want_y, within))

static void carry_over_a_wall(void) {
    fill(2, -3, 3, 0, true);
    hang(0, 0, 1, 0);
    move(1, 3);
    move(6, 3);
    move(6, 0);
}

static void case_27_the_pull_is_along_the_last_segment_not_into_the_hill(void **state) {
    (void)state;
    carry_over_a_wall();
    wait_for(0.1);
    const mien_rope_status status = now();
    assert_near(status.length, 2 + 2 * sqrt(5), 1e-9);
    assert_near(status.tension, 100 * (1 + 2 * sqrt(5)), 1e-6);
    assert_at(status.force, -0.8944 * status.tension, 0.4472 * status.tension, 1e-4 * status.tension);
    assert_at(status.hook_force, 0.8944 * status.tension, 0.4472 * status.tension, 1e-4 * status.tension);
}

static void case_28_it_goes_round_a_placed_block(void **state) {
    (void)state;
    hang(0, 0.25, 5, 0.25);
    set_tile(2, 0, true);
    assert_int_equal(now().bend_count, 2);
    assert_at(bend(0).at, 2, 0, 0);
    assert_at(bend(1).at, 3, 0, 0);
    assert_near(now().length, 5.0311, 1e-4);
}

static void case_29_attaching_gives_no_force(void **state) {
    (void)state;
    hang(3, 4, 0, 0);
    wait_for(1);
    assert_near(now().rest_length, 5, 0);
    assert_at(now().force, 0, 0, 0);
}

static void case_29_a_miss_comes_back_and_can_fire_again(void **state) {
    (void)state;
    rig.desc.range = 12;
    set_tile(3, 4, true);
    start(0, 0);
    assert_ok(mien_rope_fire(rig.rope, -1, 0));
    wait_for(0.1);
    assert_int_equal(now().state, MIEN_ROPE_FLYING);
    assert_at(now().hook, -6, 0, 1e-4);
    wait_for(0.15);
    assert_int_equal(mien_rope_take_events(rig.rope), MIEN_ROPE_EVENT_MISSED);
    assert_at(now().hook, -6, 0, 0.51);
    wait_for(0.1);
    assert_int_equal(mien_rope_take_events(rig.rope), MIEN_ROPE_EVENT_RETURNED);
    assert_int_equal(now().state, MIEN_ROPE_DETACHED);

    assert_ok(mien_rope_fire(rig.rope, 3.5, 4));
    wait_for(0.2);
    assert_int_equal(mien_rope_take_events(rig.rope), MIEN_ROPE_EVENT_CAUGHT);
    assert_at(now().hook, 3.5, 4, 1e-4);
    assert_near(now().tension, 0, 0);
}

static void a_hook_catches_in_a_diagonal_gap_on_the_side_of_the_rope(void **state) {
    (void)state;
    set_tile(2, 3, true);
    set_tile(3, 2, true);
    start(0, 0);
    assert_ok(mien_rope_fire(rig.rope, 1, 1));
    wait_for(0.2);
    assert_int_equal(now().state, MIEN_ROPE_ATTACHED);
    assert_at(now().hook, 3, 3, 0);
    for (int side = -1; side <= 1; side += 2) {
        hang(3, 3, 3 + side * 4, 3 + side * 3);
        assert_near(now().length, 5, 0);
    }
}

static void a_hook_in_the_middle_of_a_tile_takes_the_face_toward_the_end(void **state) {
    (void)state;
    set_tile(0, 0, true);
    static const double ways[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (size_t i = 0; i < MN_COUNT(ways); i++) {
        hang(0.5, 0.5, 0.5 + 5 * ways[i][0], 0.5 + 5 * ways[i][1]);
        assert_at(now().hook, 0.5 + ways[i][0] / 2, 0.5 + ways[i][1] / 2, 0);
        assert_near(now().length, 4.5, 0);
    }
}

static void corners_in_a_line_make_no_bend_until_the_rope_passes_them(void **state) {
    (void)state;
    for (int i = 1; i <= 4; i++) set_tile(2 * i, 2 * i - 1, true);
    hang(0, 0, 0, 10);
    move(10, 10);
    assert_int_equal(now().bend_count, 0);
    move(11, 10);
    assert_int_equal(now().bend_count, 1);
    assert_at(bend(0).at, 8, 8, 0);
    move(10, 10);
    assert_int_equal(now().bend_count, 0);
}

static void a_tie_is_settled_by_the_seed(void **state) {
    (void)state;
    int above = 0;
    for (uint64_t seed = 0; seed < 32; seed++) {
        double sides[2];
        for (int run = 0; run < 2; run++) {
            rig.desc.seed = seed;
            set_tile(2, 0, false);
            hang(0, 0.5, 5, 0.5);
            set_tile(2, 0, true);
            sides[run] = bend(0).at.y;
        }
        assert_near(sides[0], sides[1], 0);
        above += sides[0] == 1;
    }
    assert_in_range(above, 6, 26);
}

static void a_search_gives_up_at_its_limit_and_the_rope_recovers_when_a_way_opens(void **state) {
    (void)state;
    rig.desc.search_limit = 20;
    fill(2, -60, 2, -1, true);
    fill(2, 1, 2, 60, true);
    hang(0, 0.5, 5, 0.5);
    assert_ok(mien_rope_set_rest_length(rig.rope, 1));
    set_tile(2, 0, true);
    assert_int_equal(now().state, MIEN_ROPE_BLOCKED);
    assert_near(now().tension, 0, 0);
    set_tile(2, 4, false);
    assert_int_equal(now().state, MIEN_ROPE_ATTACHED);
    assert_near(now().length, 1 + 2 * hypot(2, 3.5), 1e-9);
}

static void a_bend_slides_over_several_frames_and_catches_what_it_meets(void **state) {
    (void)state;
    set_tile(4, 5, true);
    set_tile(4, 1, true);
    hang(0, 0, 0, 9);
    move(9, 9);
    move(9, 0);
    set_tile(4, 5, false);
    assert_near(now().length, 1 + 2 * hypot(4, 6), 1e-9);
    wait_for(0.1);
    assert_true(bend(0).sliding);
    assert_true(bend(0).at.y < 5.9 && bend(0).at.y > 2.1);
    wait_for(0.2);
    assert_near(now().length, 1 + 2 * hypot(4, 2), 1e-9);
    assert_false(bend(0).sliding || bend(1).sliding);
}

static void a_hook_keeps_any_tile_that_it_touches_and_then_falls(void **state) {
    (void)state;
    rig.desc.hook_falls = true;
    fill(0, 5, 1, 5, true);
    fill(0, -1, 1, -1, true);
    hang(1, 5, 4, 2);
    set_tile(1, 5, false);
    assert_int_equal(now().state, MIEN_ROPE_ATTACHED);
    set_tile(0, 5, false);
    assert_int_equal(now().state, MIEN_ROPE_FALLING);
    wait_for(0.5);
    assert_at(now().hook, 1, 5 - 9.81 / 8, 0.02);
    wait_for(1);
    assert_int_equal(mien_rope_take_events(rig.rope), MIEN_ROPE_EVENT_LOST_HOLD | MIEN_ROPE_EVENT_CAUGHT);
    assert_at(now().hook, 1, 0, 0);
    assert_near(now().rest_length, hypot(3, 2), 1e-9);
}

static void damping_follows_the_ends_of_a_tether_and_never_pushes(void **state) {
    (void)state;
    hang(0, 0, 4, 0);
    move(4.5, 0);
    assert_ok(mien_rope_move_hook(rig.rope, -0.25, 0));
    assert_ok(mien_rope_step(rig.rope, 0.25));
    assert_near(now().tension, 100 * 0.75 + 2 * 3, 1e-9);
    move(4, 0);
    assert_ok(mien_rope_step(rig.rope, 0.01));
    assert_near(now().tension, 0, 0);
}

static void the_reel_runs_between_the_shortest_length_and_the_range(void **state) {
    (void)state;
    rig.desc.tile_size = 16;
    hang(0, 0, 160, 0);
    assert_ok(mien_rope_reel(rig.rope, -32));
    wait_for(1);
    assert_near(now().rest_length, 128, 1e-9);
    assert_near(now().tension, 3200, 1e-6);
    wait_for(9);
    assert_near(now().rest_length, 16, 0);
    assert_ok(mien_rope_reel(rig.rope, 1000));
    wait_for(1);
    assert_near(now().rest_length, 32 * 16, 0);
}

static void an_end_just_inside_a_wall_counts_as_on_it(void **state) {
    (void)state;
    fill(0, -2, 9, -1, true);
    hang(0, 3, 4, 1);
    move(4, -0.1);
    assert_int_equal(now().state, MIEN_ROPE_ATTACHED);
    assert_at(now().end, 4, 0, 0);
    move(4, -0.5);
    assert_int_equal(now().state, MIEN_ROPE_BLOCKED);
    move(5, 0.5);
    assert_int_equal(now().state, MIEN_ROPE_ATTACHED);
}

static void it_breaks_past_its_capacity_or_its_reach(void **state) {
    (void)state;
    rig.desc.max_bends = 1;
    carry_over_a_wall();
    assert_int_equal(now().state, MIEN_ROPE_DETACHED);
    assert_int_equal(mien_rope_take_events(rig.rope), MIEN_ROPE_EVENT_BROKE);
    hang(0, 9, 1, 9);
    move(1e8, 9);
    assert_int_equal(mien_rope_take_events(rig.rope), MIEN_ROPE_EVENT_BROKE);
    hang(-1e9, -1e9, 1e9, 1e9);
    assert_int_equal(mien_rope_take_events(rig.rope), MIEN_ROPE_EVENT_BROKE);
}

/* `up` is 1, or -1 for the same swing with y down. It wraps round a peg and unwraps on every swing. */
static void let_go_by_a_peg(double up) {
    rig.desc.mass = 2;
    rig.desc.stiffness = 400;
    rig.desc.damping = 0;
    rig.desc.gravity.y = -9.81 * up;
    rig.solid[HALF - 4][HALF - 1] = up > 0;
    rig.solid[HALF + 3][HALF - 1] = up < 0;
    hang(0, 0, 6, -8 * up);
}

static void an_undamped_swing_keeps_its_energy_for_a_minute(void **state) {
    (void)state;
    let_go_by_a_peg(1);
    const double energy = 2 * 9.81 * 2; /* Above the bottom of the swing. */
    double worst = 0;
    int wrapped = 0;
    for (int frame = 0; frame < 3600; frame++) {
        assert_ok(mien_rope_step(rig.rope, 1.0 / 60));
        const mien_rope_status status = now();
        const double speed = hypot(status.velocity.x, status.velocity.y);
        const double stretch = fmax(status.length - 10, 0);
        worst = fmax(worst, fabs(speed * speed + 200 * stretch * stretch + 2 * 9.81 * (status.end.y + 10) - energy));
        wrapped += status.bend_count > 0;
    }
    print_message("worst energy error %.4f%%\n", 100 * worst / energy);
    assert_in_range(wrapped, 1000, 2600);
    assert_near(worst, 0, 0.02 * energy);
}

static void a_swing_is_the_same_at_any_rate_and_with_y_down(void **state) {
    (void)state;
    mien_rope_vector first = {0, 0};
    for (int rate = 0; rate < 2 * TEST_RATES; rate++) {
        const double up = rate < TEST_RATES ? 1 : -1;
        let_go_by_a_peg(up);
        for (test_clock clock = {.rate = rate % TEST_RATES, .total = 60.01}; test_tick(&clock);)
            assert_ok(mien_rope_step(rig.rope, clock.seconds));
        if (rate == 0) first = now().position;
        assert_at(now().position, first.x, first.y * up, 1e-6);
    }
    assert_true(hypot(first.x - 6, first.y + 8) > 0.5);
}

static void a_body_lands_slides_and_stops_at_a_wall(void **state) {
    (void)state;
    rig.desc.mass = 1;
    fill(-9, -1, 9, -1, true);
    set_tile(6, 0, true);
    start(0, 40);
    assert_ok(mien_rope_set_velocity(rig.rope, 0, -1500));
    wait_for(0.1);
    assert_true(now().grounded);
    assert_ok(mien_rope_push(rig.rope, 10, 0));
    wait_for(2);
    assert_at(now().position, 6 - 0.375, 0.375, 1e-9);
    assert_at(now().velocity, 0, 0, 0);
}

static void a_snapshot_repeats_the_run_and_a_wrong_one_is_refused(void **state) {
    (void)state;
    let_go_by_a_peg(1);
    wait_for(2.001);
    set_tile(-1, -4, false);
    assert_true(bend(0).sliding);
    const size_t size = mien_rope_snapshot_size(rig.rope);
    uint8_t *bytes = malloc(3 * size);
    assert_non_null(bytes);
    assert_ok(mien_rope_snapshot(rig.rope, bytes, size));
    for (size_t run = 1; run <= 2; run++) {
        wait_for(3);
        assert_ok(mien_rope_snapshot(rig.rope, bytes + run * size, size));
        start(50, 50);
        assert_ok(mien_rope_restore(rig.rope, bytes, size, NULL));
    }
    assert_memory_equal(bytes + size, bytes + 2 * size, size);
    assert_memory_not_equal(bytes, bytes + size, size);

    assert_int_equal(mien_rope_restore(rig.rope, bytes, size - 1, NULL), MIEN_ERROR_CONTENT);
    bytes[200] ^= 1;
    assert_int_equal(mien_rope_restore(rig.rope, bytes, size, NULL), MIEN_ERROR_CONTENT);
    rig.desc.stiffness++;
    start(0, 0);
    mien_error error;
    assert_int_equal(mien_rope_restore(rig.rope, bytes + size, size, &error), MIEN_ERROR_CONTENT);
    assert_contains(error.message, "other settings");
    free(bytes);
}

static void bad_arguments_and_a_refused_allocation_are_errors(void **state) {
    (void)state;
    test_memory memory = {.fail_at = 1};
    mien_error error;
    rig.desc.allocator = test_allocator(&memory);
    assert_int_equal(mien_rope_create(&rig.desc, &rig.rope, &error), MIEN_ERROR_MEMORY);
    assert_int_equal(mien_rope_create(NULL, &rig.rope, &error), MIEN_ERROR_ARGUMENT);
    rig.desc.mass = 0.001;
    assert_int_equal(mien_rope_create(&rig.desc, &rig.rope, &error), MIEN_ERROR_ARGUMENT);
    assert_contains(error.message, "stiffness is 100");
    rig.desc.mass = 0;
    start(0, 0);
    assert_int_equal(mien_rope_move_end(rig.rope, NAN, 0), MIEN_ERROR_ARGUMENT);
    assert_int_equal(mien_rope_fire(rig.rope, 0, 0), MIEN_ERROR_ARGUMENT);
    assert_int_equal(mien_rope_step(rig.rope, -1), MIEN_ERROR_ARGUMENT);
    assert_int_equal(mien_rope_move_hook(rig.rope, 1, 1), MIEN_ERROR_REFUSED);
    assert_int_equal(mien_rope_push(rig.rope, 1, 1), MIEN_ERROR_REFUSED);
    assert_int_equal(mien_rope_get_bend(rig.rope, 0, &(mien_rope_bend){0}), MIEN_ERROR_ARGUMENT);
    mien_rope_destroy(rig.rope);
    rig.rope = NULL;
    assert_int_equal(memory.live_bytes, 0);
}

#define RIGGED(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

static mien_rope_status status_of_rope(const mien_rope *rope) {
    mien_rope_status status;
    assert_ok(mien_rope_get_status(rope, &status, sizeof status));
    return status;
}

static void a_save_carries_a_wrapped_swing_on_and_a_damaged_one_is_refused(void **state) {
    (void)state;
    mien_rope *other;
    rig.desc.mass = 1;
    fill(0, 4, 0, 4, true);
    assert_ok(mien_rope_create(&rig.desc, &rig.rope, NULL));
    rig.desc.max_bends = 16;
    assert_ok(mien_rope_create(&rig.desc, &other, NULL));
    assert_ok(mien_rope_move_end(rig.rope, 6, 2));
    assert_ok(mien_rope_attach(rig.rope, 0.5, 8));
    for (int i = 0; i < 200 && !status_of_rope(rig.rope).bend_count; i++) assert_ok(mien_rope_step(rig.rope, 0.05));
    assert_true(status_of_rope(rig.rope).bend_count > 0);
    char *text;
    size_t size;
    assert_ok(mien_rope_save(rig.rope, &text, &size, NULL));
    *strstr(text, "attached") = 'A';
    assert_int_equal(mien_rope_load_save(other, text, size, NULL), MIEN_ERROR_CONTENT);
    assert_int_equal(status_of_rope(other).state, MIEN_ROPE_DETACHED);
    *strstr(text, "Attached") = 'a';
    assert_ok(mien_rope_load_save(other, text, size, NULL));
    for (int i = 0; i < 20; i++) {
        mien_rope_status want = status_of_rope(rig.rope), got = status_of_rope(other);
        assert_int_equal(got.bend_count, want.bend_count);
        assert_near(got.position.x, want.position.x, 1e-9);
        assert_near(got.tension, want.tension, 1e-9);
        assert_ok(mien_rope_step(rig.rope, 0.1));
        assert_ok(mien_rope_step(other, 0.1));
    }
    mien_rope_release_save(rig.rope, text);
    mien_rope_destroy(other);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIGGED(case_27_the_pull_is_along_the_last_segment_not_into_the_hill),
        RIGGED(case_28_it_goes_round_a_placed_block),
        RIGGED(case_29_attaching_gives_no_force),
        RIGGED(case_29_a_miss_comes_back_and_can_fire_again),
        RIGGED(a_hook_catches_in_a_diagonal_gap_on_the_side_of_the_rope),
        RIGGED(a_hook_in_the_middle_of_a_tile_takes_the_face_toward_the_end),
        RIGGED(corners_in_a_line_make_no_bend_until_the_rope_passes_them),
        RIGGED(a_tie_is_settled_by_the_seed),
        RIGGED(a_search_gives_up_at_its_limit_and_the_rope_recovers_when_a_way_opens),
        RIGGED(a_bend_slides_over_several_frames_and_catches_what_it_meets),
        RIGGED(a_hook_keeps_any_tile_that_it_touches_and_then_falls),
        RIGGED(damping_follows_the_ends_of_a_tether_and_never_pushes),
        RIGGED(the_reel_runs_between_the_shortest_length_and_the_range),
        RIGGED(an_end_just_inside_a_wall_counts_as_on_it),
        RIGGED(it_breaks_past_its_capacity_or_its_reach),
        RIGGED(an_undamped_swing_keeps_its_energy_for_a_minute),
        RIGGED(a_swing_is_the_same_at_any_rate_and_with_y_down),
        RIGGED(a_body_lands_slides_and_stops_at_a_wall),
        RIGGED(a_snapshot_repeats_the_run_and_a_wrong_one_is_refused),
        RIGGED(a_save_carries_a_wrapped_swing_on_and_a_damaged_one_is_refused),
        RIGGED(bad_arguments_and_a_refused_allocation_are_errors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
