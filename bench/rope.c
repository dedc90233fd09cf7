/* A 60 Hz step of a body that swings on a rope 60 tiles long, woven through ten pegs, in a small map and a huge one. */
#include <stdlib.h>

#include "base/random.h"
#include "crowd_mien.h"

enum { ROOM = 100, PEGS = 10, STEPS = 2400, ROUNDS = 41, CROWD = 1000, CROWD_FRAMES = 4 };

typedef struct swing_map {
    int32_t side, corner; /* The room is in the middle of the map. */
    uint8_t *bits;
    mien_rope *rope;
    void *snapshot;
    uint64_t questions, bends;
    double length;
} swing_map;

static size_t bit_of(const swing_map *map, int32_t x, int32_t y) { return (size_t)y * (size_t)map->side + (size_t)x; }

static bool is_solid(void *user, int32_t x, int32_t y) {
    swing_map *map = user;
    map->questions++;
    if (x < 0 || y < 0 || x >= map->side || y >= map->side) return true;
    return (map->bits[bit_of(map, x, y) / 8] >> bit_of(map, x, y) % 8) & 1;
}

static int peg_x(int peg) { return 20 + 4 * peg; }

static int peg_y(int peg) { return peg % 2 ? 82 : 80; }

static void build_room(swing_map *map) {
    mn_random random = mn_random_seed(1, 0);
    for (size_t i = 0; i < bit_of(map, 0, map->side) / 8; i++) map->bits[i] = (uint8_t)mn_random_next(&random);
    for (int y = 0; y < ROOM; y++) {
        for (int x = 0; x < ROOM; x++) {
            const int peg = (x - peg_x(0)) / 4;
            const unsigned solid = peg >= 0 && peg < PEGS && x == peg_x(peg) && y == peg_y(peg);
            const size_t bit = bit_of(map, map->corner + x, map->corner + y);
            map->bits[bit / 8] = (uint8_t)((map->bits[bit / 8] & ~(1u << bit % 8)) | solid << bit % 8);
        }
    }
}

static void carry(const swing_map *map, double x, double y) {
    mien_rope_move_end(map->rope, map->corner + x, map->corner + y);
}

static void weave(const swing_map *map) {
    carry(map, peg_x(0) - 1, 78);
    mien_rope_attach(map->rope, map->corner + peg_x(0) - 1, map->corner + 81);
    for (int peg = 0; peg < PEGS; peg++) {
        carry(map, peg_x(peg) - 1, peg % 2 ? 85 : 78);
        carry(map, peg_x(peg) + 3, peg % 2 ? 85 : 78);
    }
    carry(map, peg_x(PEGS - 1) + 9, 76.5);
    mien_rope_set_rest_length(map->rope, 60);
}

static bool open_map(swing_map *map) {
    mien_rope_desc desc;
    mien_rope_desc_init(&desc, sizeof desc);
    desc.is_solid = is_solid;
    desc.user = map;
    desc.mass = 1;
    desc.damping = 0;
    map->corner = (map->side - ROOM) / 2;
    map->bits = calloc(bit_of(map, 0, map->side) / 8, 1);
    if (!map->bits || mien_rope_create(&desc, &map->rope, NULL) != MIEN_OK) return false;
    build_room(map);
    weave(map);
    map->questions = 0;
    map->snapshot = malloc(mien_rope_snapshot_size(map->rope));
    return mien_rope_snapshot(map->rope, map->snapshot, mien_rope_snapshot_size(map->rope)) == MIEN_OK;
}

static void swing(void *data) {
    swing_map *map = data;
    mien_rope_restore(map->rope, map->snapshot, mien_rope_snapshot_size(map->rope), NULL);
    map->questions = map->bends = 0;
    map->length = 0;
    for (int step = 0; step < STEPS; step++) {
        mien_rope_status status;
        mien_rope_step(map->rope, 1.0 / 60);
        mien_rope_get_status(map->rope, &status, sizeof status);
        map->bends += status.bend_count;
        map->length += status.length;
    }
}

static void race(bench_call *call, swing_map *maps, crowd *others) {
    bench_runner runners[] = {
        {.round = swing, .data = &maps[0]}, {.round = swing, .data = &maps[1]}, {.round = crowd_round, .data = others}};
    bench_race(runners, 3, ROUNDS, bench_thread_seconds);
    bench_report(call, "mean_length_tiles", maps[0].length / STEPS);
    bench_report(call, "mean_bends", (double)maps[0].bends / STEPS);
    bench_report(call, "tile_questions_per_step_100", (double)maps[0].questions / STEPS);
    bench_report(call, "tile_questions_per_step_10000", (double)maps[1].questions / STEPS);
    bench_report(call, "ns_per_step_100", runners[0].seconds / STEPS * 1e9);
    bench_report(call, "ns_per_step_10000", runners[1].seconds / STEPS * 1e9);
    bench_report(call, "ratio_10000_to_100", runners[1].ratio);
    bench_report(call, "crowd_characters_per_step", (double)CROWD * CROWD_FRAMES / STEPS / runners[2].ratio);
}

static int run(bench_call *call) {
    swing_map maps[] = {{.side = 100}, {.side = 10000}};
    const bool opened = open_map(&maps[0]) && open_map(&maps[1]);
    crowd others;
    if (crowd_open(&others, call, CROWD, CROWD_FRAMES) && opened) race(call, maps, &others);
    const int status = crowd_close(&others);
    for (int i = 0; i < 2; i++) {
        mien_rope_destroy(maps[i].rope);
        free(maps[i].snapshot);
        free(maps[i].bits);
    }
    return opened ? status : bench_fail("there is not enough memory for the maps");
}

const bench_benchmark bench_rope = {"rope", "[MODEL] [--clips A,B,C] [--branch BONE]",
                                    "A step of a swinging rope, on a 100x100 and a 10,000x10,000 map, beside a crowd.",
                                    run};
