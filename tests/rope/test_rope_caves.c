/* A rope in random caves that are dug and built in, checked after every step by brute force.
 * MIEN_ROPE_STEPS sets how many steps are taken. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "support/support.h"

enum { SIDE = 24, UNIT = 65536, MOST_BENDS = 200, STEPS_IN_A_CAVE = 400, QUESTIONS_IN_A_STEP = 200000 };

/* From the cave's corner, in 1/65,536 of a tile. */
typedef struct point {
    int64_t x, y;
} point;

typedef struct rope_line {
    point points[MOST_BENDS + 16];
    int count;
} rope_line;

typedef struct tally {
    long steps, bends, slides, blocked, detours, retraces, catches, most_questions;
} tally;

typedef struct test_cave {
    bool solid[SIDE][SIDE];
    int32_t origin;
    double tile_size;
    mien_rope *rope;
    mien_rope_status status;
    rope_line line;
    point end; /* Where it was last sent. */
    mn_random random;
    long questions;
    tally seen;
} test_cave;

static bool solid_at(const test_cave *cave, int64_t x, int64_t y) {
    return x < 0 || y < 0 || x >= SIDE || y >= SIDE || cave->solid[y][x];
}

static bool answer(void *user, int32_t x, int32_t y) {
    test_cave *cave = user;
    if (++cave->questions > QUESTIONS_IN_A_STEP) fail_msg("step %ld does not end", cave->seen.steps);
    return solid_at(cave, x - cave->origin, y - cave->origin);
}

static double outward(const test_cave *cave, int64_t value) {
    return ((double)value / UNIT + cave->origin) * cave->tile_size;
}

static point inward(const test_cave *cave, mien_rope_vector at) {
    return (point){(int64_t)((at.x / cave->tile_size - cave->origin) * UNIT),
                   (int64_t)((at.y / cave->tile_size - cave->origin) * UNIT)};
}

static int64_t side_of(point a, point b, point c) { return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x); }
static int64_t lower(int64_t a, int64_t b) { return a < b ? a : b; }
static int64_t higher(int64_t a, int64_t b) { return a > b ? a : b; }

/* Separating axes: whether the segment meets the inside of a box of whole tiles. */
static bool enters_box(point a, point b, int64_t x, int64_t y, int width, int height) {
    if (higher(a.x, b.x) <= x * UNIT || lower(a.x, b.x) >= (x + width) * UNIT) return false;
    if (higher(a.y, b.y) <= y * UNIT || lower(a.y, b.y) >= (y + height) * UNIT) return false;
    bool left = a.x == b.x && a.y == b.y;
    bool right = left;
    for (int i = 0; i < 4; i++) {
        const int64_t side = side_of(a, b, (point){(x + i % 2 * width) * UNIT, (y + i / 2 * height) * UNIT});
        left |= side > 0;
        right |= side < 0;
    }
    return left && right;
}

/* 1 or -1 for the two kinds of corner at which solids touch diagonally; else 0. */
static int gap_at(const test_cave *cave, point at) {
    if (at.x % UNIT || at.y % UNIT) return 0;
    const int64_t x = at.x / UNIT;
    const int64_t y = at.y / UNIT;
    if (solid_at(cave, x, y) && solid_at(cave, x - 1, y - 1)) return 1;
    return solid_at(cave, x - 1, y) && solid_at(cave, x, y - 1) ? -1 : 0;
}

static bool slips_through(const test_cave *cave, point from, point at, point to) {
    const int gap = gap_at(cave, at);
    const point along = {at.x + 1, at.y + gap};
    return gap && side_of(at, along, from) * side_of(at, along, to) < 0;
}

static bool is_clear(const test_cave *cave, point a, point b) {
    for (int64_t y = lower(a.y, b.y) / UNIT - 1; y <= higher(a.y, b.y) / UNIT; y++) {
        for (int64_t x = lower(a.x, b.x) / UNIT - 1; x <= higher(a.x, b.x) / UNIT; x++) {
            const point corner = {x * UNIT, y * UNIT};
            if (side_of(a, b, corner) == 0 && slips_through(cave, a, corner, b)) return false;
            if (!solid_at(cave, x, y)) continue;
            if (enters_box(a, b, x, y, 1, 1) || (solid_at(cave, x + 1, y) && enters_box(a, b, x, y, 2, 1)) ||
                (solid_at(cave, x, y + 1) && enters_box(a, b, x, y, 1, 2)))
                return false;
        }
    }
    return true;
}

/* On a corner of a solid tile, and turning toward it. */
static void check_bend(test_cave *cave, const mien_rope_bend *bend, const point *at) {
    assert_false(slips_through(cave, at[-1], at[0], at[1]));
    cave->seen.slides += bend->sliding;
    if (bend->sliding) return;
    const point tile = {bend->tile_x - cave->origin, bend->tile_y - cave->origin};
    const point centre = {tile.x * UNIT + UNIT / 2, tile.y * UNIT + UNIT / 2};
    assert_true(solid_at(cave, tile.x, tile.y));
    assert_true(llabs(at->x - centre.x) == UNIT / 2 && llabs(at->y - centre.y) == UNIT / 2);
    const double turn = (double)side_of(at[-1], at[0], at[1]);
    assert_true(turn * (double)side_of(at[-1], at[0], centre) > 0 && turn * (double)side_of(at[0], at[1], centre) > 0);
    cave->seen.bends++;
}

static void flood(const test_cave *cave, bool reached[SIDE][SIDE], int64_t x, int64_t y) {
    if (solid_at(cave, x, y) || reached[y][x]) return;
    reached[y][x] = true;
    for (int i = 0; i < 4; i++) flood(cave, reached, x + (i == 0) - (i == 1), y + (i == 2) - (i == 3));
}

/* A blocked rope has a point that is buried, or walled off from another. */
static bool has_reason_to_be_blocked(const test_cave *cave) {
    bool reached[SIDE][SIDE] = {{false}};
    bool flooded = false;
    for (int i = 0; i <= cave->line.count; i++) {
        const point at = i < cave->line.count ? cave->line.points[i] : cave->end;
        bool open = false;
        for (int k = 0; k < 4; k++) {
            const int64_t x = (at.x + UNIT - k % 2) / UNIT - 1;
            const int64_t y = (at.y + UNIT - k / 2) / UNIT - 1;
            if (solid_at(cave, x, y)) continue;
            if (!flooded) flood(cave, reached, x, y);
            if (!reached[y][x]) return true;
            open = flooded = true;
        }
        if (!open) return true;
    }
    return false;
}

static void check_rope(test_cave *cave) {
    cave->seen.most_questions = (long)higher(cave->seen.most_questions, cave->questions);
    cave->questions = 0;
    cave->seen.steps++;
    assert_ok(mien_rope_get_status(cave->rope, &cave->status, sizeof cave->status));
    const uint32_t events = mien_rope_take_events(cave->rope);
    assert_false(events & MIEN_ROPE_EVENT_BROKE);
    cave->seen.catches += events & MIEN_ROPE_EVENT_CAUGHT;

    mien_rope_bend bends[MOST_BENDS];
    point *points = cave->line.points;
    cave->line.count = (int)cave->status.bend_count + 2;
    points[0] = inward(cave, cave->status.hook);
    points[cave->line.count - 1] = inward(cave, cave->status.end);
    for (uint32_t i = 0; i < cave->status.bend_count; i++) {
        assert_ok(mien_rope_get_bend(cave->rope, i, &bends[i]));
        points[i + 1] = inward(cave, bends[i].at);
    }
    double length = 0;
    for (int i = 1; i < cave->line.count; i++)
        length += hypot((double)(points[i].x - points[i - 1].x), (double)(points[i].y - points[i - 1].y));
    assert_near(cave->status.length, length / UNIT * cave->tile_size, 1e-9);

    if (cave->status.state == MIEN_ROPE_BLOCKED) {
        assert_true(has_reason_to_be_blocked(cave));
        cave->seen.blocked++;
    } else if (cave->status.state != MIEN_ROPE_DETACHED) {
        for (int i = 1; i < cave->line.count; i++) assert_true(is_clear(cave, points[i - 1], points[i]));
        for (uint32_t i = 0; i < cave->status.bend_count; i++) check_bend(cave, &bends[i], &points[i + 1]);
    }
}

/* Signed crossings of the ray that goes right from a point. */
static int crossings(const rope_line *line, point from) {
    int total = 0;
    for (const point *b = line->points + 1; b < line->points + line->count; b++) {
        const int way = (b->y > from.y) - (b[-1].y > from.y);
        if (way * side_of(b[-1], *b, from) > 0) total += way;
    }
    return total;
}

/* The old line, led on to the new end, winds round each solid tile as the new line does. */
static void check_no_tile_was_jumped(const test_cave *cave, rope_line *before) {
    before->points[before->count++] = cave->line.points[cave->line.count - 1];
    for (int i = 0; i < SIDE * SIDE; i++) {
        const point centre = {i % SIDE * UNIT + UNIT / 2, i / SIDE * UNIT + UNIT / 2};
        if (cave->solid[i / SIDE][i % SIDE])
            assert_int_equal(crossings(before, centre), crossings(&cave->line, centre));
    }
}

static uint32_t roll(test_cave *cave, uint32_t sides) { return mn_random_below(&cave->random, sides); }

/* Most coordinates are on grid lines or tile centres, where corners line up. */
static int64_t coordinate_near(test_cave *cave, int64_t near, int64_t reach) {
    const int64_t grain = (const int64_t[]){UNIT, UNIT, UNIT / 2, 1}[roll(cave, 4)];
    const int64_t value = near + roll(cave, (uint32_t)(2 * reach * UNIT)) - reach * UNIT;
    return lower(higher(value, 0), (int64_t)SIDE * UNIT) / grain * grain;
}

static point point_near(test_cave *cave, point near, int64_t reach) {
    const int64_t x = coordinate_near(cave, near.x, reach);
    return (point){x, coordinate_near(cave, near.y, reach)};
}

/* Somewhere in plain sight, or the same point. A start on a diagonal gap would have two sides. */
static point point_in_sight(test_cave *cave, point from) {
    for (int attempt = 0; attempt < 20 && !gap_at(cave, from); attempt++) {
        const point to = point_near(cave, from, attempt < 4 ? SIDE : 3);
        if (is_clear(cave, from, to)) return to;
    }
    return from;
}

static void move_end(test_cave *cave, point to) {
    cave->end = to;
    assert_ok(mien_rope_move_end(cave->rope, outward(cave, to.x), outward(cave, to.y)));
    check_rope(cave);
}

static void swing(test_cave *cave) {
    rope_line before = cave->line;
    const bool attached = cave->status.state == MIEN_ROPE_ATTACHED;
    const point to = point_in_sight(cave, before.points[before.count - 1]);
    assert_ok(mien_rope_step(cave->rope, 1.0 / 30));
    move_end(cave, to);
    if (!attached) return;
    assert_int_equal(cave->status.state, MIEN_ROPE_ATTACHED);
    assert_memory_equal(&cave->line.points[cave->line.count - 1], &to, sizeof to);
    check_no_tile_was_jumped(cave, &before);
}

static void attach(test_cave *cave, point at) {
    assert_ok(mien_rope_attach(cave->rope, outward(cave, at.x), outward(cave, at.y)));
    check_rope(cave);
}

static void retrace(test_cave *cave) {
    point trail[24] = {cave->end};
    attach(cave, point_in_sight(cave, cave->end));
    if (cave->status.state != MIEN_ROPE_ATTACHED || !is_clear(cave, cave->end, cave->end) || gap_at(cave, cave->end))
        return;
    for (size_t i = 1; i < 24; i++) move_end(cave, trail[i] = point_in_sight(cave, trail[i - 1]));
    cave->seen.retraces += cave->status.bend_count > 0;
    for (size_t i = 23; i-- > 0;) move_end(cave, trail[i]);
    assert_int_equal(cave->status.bend_count, 0);
}

/* Makes up to three tiles near the rope solid or open, and only then tells the rope. */
static void reshape(test_cave *cave, bool solid) {
    const uint32_t bends = cave->status.bend_count;
    const uint32_t count = roll(cave, 4) ? 1 : 3;
    point tiles[3];
    for (uint32_t i = 0; i < count; i++) {
        const point *a = &cave->line.points[roll(cave, (uint32_t)cave->line.count - 1)];
        const point at =
            point_near(cave, roll(cave, 2) ? a[1] : (point){(a[0].x + a[1].x) / 2, (a[0].y + a[1].y) / 2}, 1);
        tiles[i] = (point){lower(at.x / UNIT, SIDE - 1), lower(at.y / UNIT, SIDE - 1)};
        cave->solid[tiles[i].y][tiles[i].x] = solid;
    }
    for (uint32_t i = 0; i < count; i++)
        assert_ok(
            mien_rope_tile_changed(cave->rope, (int32_t)tiles[i].x + cave->origin, (int32_t)tiles[i].y + cave->origin));
    check_rope(cave);
    cave->seen.detours += solid && cave->status.bend_count > bends;
}

static void start_again(test_cave *cave) {
    const point middle = {SIDE * UNIT / 2, SIDE * UNIT / 2};
    assert_ok(mien_rope_release(cave->rope));
    move_end(cave, point_near(cave, middle, SIDE / 2));
    if (roll(cave, 2)) {
        attach(cave, point_near(cave, middle, SIDE / 2));
        return;
    }
    const double x = (double)roll(cave, 9) - 4;
    assert_ok(mien_rope_fire(cave->rope, x, x == 0 ? 1 : (double)roll(cave, 9) - 4));
    check_rope(cave);
}

static void carry_hook(test_cave *cave) {
    const point to = point_in_sight(cave, cave->line.points[0]);
    if (cave->status.state == MIEN_ROPE_ATTACHED)
        assert_ok(mien_rope_move_hook(cave->rope, outward(cave, to.x), outward(cave, to.y)));
    check_rope(cave);
}

static void act(test_cave *cave) {
    const uint32_t chance = roll(cave, 200);
    const bool stuck = cave->status.state == MIEN_ROPE_BLOCKED && chance < 40;
    if (cave->status.state == MIEN_ROPE_DETACHED || stuck || cave->status.bend_count > MOST_BENDS / 2)
        start_again(cave);
    else if (chance < 120)
        swing(cave);
    else if (chance < 180)
        reshape(cave, chance < 150);
    else if (chance < 190)
        move_end(cave, point_near(cave, cave->end, 6));
    else if (chance < 196)
        carry_hook(cave);
    else
        retrace(cave);
}

static void play_a_cave(test_cave *cave) {
    const uint32_t percent_solid = 5 + roll(cave, 30);
    for (int i = 0; i < SIDE * SIDE; i++) cave->solid[i / SIDE][i % SIDE] = roll(cave, 100) < percent_solid;
    cave->origin = (const int32_t[]){-SIDE / 2, 1000000, -999999999}[roll(cave, 3)];
    cave->tile_size = (const double[]){1, 16, 0.25}[roll(cave, 3)];
    mien_rope_desc desc;
    mien_rope_desc_init(&desc, sizeof desc);
    desc.is_solid = answer;
    desc.user = cave;
    desc.tile_size = cave->tile_size;
    desc.max_bends = MOST_BENDS;
    desc.search_limit = 4096;
    desc.range = 12;
    desc.hook_falls = roll(cave, 2);
    assert_ok(mien_rope_create(&desc, &cave->rope, NULL));
    start_again(cave);
    for (const long last = cave->seen.steps + STEPS_IN_A_CAVE; cave->seen.steps < last;) act(cave);
    mien_rope_destroy(cave->rope);
}

static void a_rope_stays_sound_in_caves_that_change(void **state) {
    (void)state;
    const char *asked = getenv("MIEN_ROPE_STEPS");
    const long steps = (long)higher(asked ? strtol(asked, NULL, 10) : 0, 10000);
    test_cave cave = {.random = mn_random_seed(7, 0)};
    while (cave.seen.steps < steps) play_a_cave(&cave);

    const tally *seen = &cave.seen;
    print_message("%ld steps: %ld bends, %ld sliding, %ld detours, %ld blocked, %ld retraces, %ld catches; at most %ld "
                  "questions\n",
                  seen->steps, seen->bends, seen->slides, seen->detours, seen->blocked, seen->retraces, seen->catches,
                  seen->most_questions);
    assert_true(seen->bends > steps && seen->slides > steps / 50 && seen->detours > steps / 100);
    assert_true(seen->blocked > steps / 100 && seen->retraces > steps / 1000 && seen->catches > steps / 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_rope_stays_sound_in_caves_that_change)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
