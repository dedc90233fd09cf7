/* Navigation beside DetourCrowd: the cost of steering, a swap across a circle, a door, and the length of routes. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "base/vector.h"
#include "bench.h"
#include "walkers.h"

enum {
    PATHS_PEOPLE = 100,
    PATHS_MOST_TICKS = 150 * 30,
    PATHS_WARM_TICKS = 45,
    PATHS_ROUNDS = 15,
    PATHS_ROUND_TICKS = 4
};

static const walkers_engine *const engines[] = {
    &walkers_mien,
#ifdef BENCH_DETOUR
    &walkers_detour,
#endif
};
#define PATHS_ENGINES (sizeof engines / sizeof(const walkers_engine *))

static void report_for(bench_call *call, const walkers_engine *engine, const char *what, double value) {
    char key[96];
    (void)snprintf(key, sizeof key, "%s_%s", engine->name, what);
    bench_report(call, key, value);
}

/* ---- Cost ---- */

/* The race's clock runs only while an engine steers. */
static double steering_seconds;
static double steering_clock(void) { return steering_seconds; }

typedef struct paths_racer {
    const walkers_engine *engine;
    void *crowd;
} paths_racer;

static void steer_round(void *data) {
    const paths_racer *racer = data;
    for (int tick = 0; tick < PATHS_ROUND_TICKS; tick++) steering_seconds += racer->engine->step(racer->crowd);
}

/* One to 4 square metres, each bound for a place 20 m off in some direction. */
static paths_racer open_square(const walkers_engine *engine, const mien_character *character, uint32_t count) {
    uint32_t side = (uint32_t)ceil(sqrt(count));
    walkers_level level = {character, calloc(count, sizeof(walkers_trip)), NULL, count, 0, (float)side + 24};
    mn_random random = mn_random_seed(1, 0);
    for (uint32_t i = 0; level.trips && i < count; i++) {
        uint32_t row = i / side;
        float x = 2 * (float)(i % side) + mn_random_unit(&random), z = 2 * (float)row + mn_random_unit(&random);
        mien_vec3 from = {x - (float)side, 0, z - (float)side};
        level.trips[i] =
            (walkers_trip){from, mn_add(from, mn_turn(2 * MN_PIF * mn_random_unit(&random), mn_vec3(0, 0, 20)))};
    }
    paths_racer racer = {engine, level.trips ? engine->open(&level) : NULL};
    for (int tick = 0; racer.crowd && tick < PATHS_WARM_TICKS; tick++) engine->step(racer.crowd);
    free(level.trips);
    return racer;
}

static bool measure_cost(bench_call *call, const mien_character *character, uint32_t count) {
    paths_racer racers[1 + PATHS_ENGINES];
    bench_runner runners[MN_COUNT(racers)];
    uint32_t last = PATHS_ENGINES;
    bool made = true;
    for (uint32_t i = 0; i <= last; i++) {
        racers[i] = open_square(engines[i % last], character, i < last ? count : 10 * count);
        runners[i] = (bench_runner){.round = steer_round, .data = &racers[i]};
        made = made && racers[i].crowd;
    }
    if (made) {
        bench_race(runners, last + 1, PATHS_ROUNDS, steering_clock);
        for (uint32_t i = 0; i < last; i++)
            report_for(call, engines[i], "ms_per_step", runners[i].seconds * 1e3 / PATHS_ROUND_TICKS);
        if (last > 1) bench_report(call, "detour_to_mien_ratio", runners[1].ratio);
        bench_report(call, "cost_each_at_ten_times_ratio", runners[last].ratio / 10);
    }
    for (uint32_t i = 0; i <= last; i++)
        if (racers[i].crowd) racers[i].engine->close(racers[i].crowd);
    return made;
}

/* ---- Behaviour ---- */

typedef struct paths_outcome {
    double seconds; /* Until each has been within a radius of its goal. */
    double overlap; /* The deepest, in metres. */
    double flow;    /* People a second across z = 0, from the tenth to the ninetieth. */
} paths_outcome;

static bool watch_walk(const walkers_engine *engine, const walkers_level *level, paths_outcome *outcome) {
    void *crowd = engine->open(level);
    if (!crowd) return false;
    bool arrived[PATHS_PEOPLE] = {false};
    uint32_t arrivals = 0;
    double early = 0, late = 0;
    *outcome = (paths_outcome){0};
    for (int tick = 1; tick <= PATHS_MOST_TICKS && arrivals < PATHS_PEOPLE; tick++) {
        mien_vec3 places[PATHS_PEOPLE];
        uint32_t across = 0;
        engine->step(crowd);
        outcome->seconds = tick * WALKERS_STEP;
        for (uint32_t i = 0; i < PATHS_PEOPLE; i++) {
            places[i] = engine->place(crowd, i);
            across += places[i].z > 0;
            if (!arrived[i] && mn_distance(places[i], level->trips[i].to) < WALKERS_RADIUS)
                arrivals += arrived[i] = true;
            for (uint32_t j = 0; j < i; j++)
                outcome->overlap = fmax(outcome->overlap, 2 * WALKERS_RADIUS - mn_distance(places[i], places[j]));
        }
        if (across < 10) early = outcome->seconds;
        if (across < 90) late = outcome->seconds;
    }
    outcome->flow = late > early ? 80 / (late - early) : 0;
    engine->close(crowd);
    return true;
}

static bool measure_circle(bench_call *call, const walkers_engine *engine, const mien_character *character) {
    walkers_trip trips[PATHS_PEOPLE];
    for (int i = 0; i < PATHS_PEOPLE; i++) {
        mien_vec3 from = mn_turn(2 * MN_PIF * (float)i / PATHS_PEOPLE, mn_vec3(0, 0, 15));
        trips[i] = (walkers_trip){from, mn_scale(from, -1)};
    }
    paths_outcome outcome;
    if (!watch_walk(engine, &(walkers_level){character, trips, NULL, PATHS_PEOPLE, 0, 24}, &outcome)) return false;
    report_for(call, engine, "circle_seconds", outcome.seconds);
    report_for(call, engine, "circle_overlap_cm", 100 * outcome.overlap);
    return true;
}

/* A block of ten by ten moves to the other side of a wall. */
static bool measure_door(bench_call *call, const walkers_engine *engine, const mien_character *character) {
    const mien_box walls[] = {{{-12.6f, 1, 0}, {12, 1, 0.1f}, {0, 0, 0, 1}},
                              {{12.6f, 1, 0}, {12, 1, 0.1f}, {0, 0, 0, 1}}};
    walkers_trip trips[PATHS_PEOPLE];
    for (int i = 0; i < PATHS_PEOPLE; i++) {
        int row = i / 10;
        float x = (float)(i % 10) - 4.5f;
        trips[i] = (walkers_trip){{x, 0, -2 - (float)row}, {1.5f * x, 0, 20 - 1.5f * (float)row}};
    }
    paths_outcome outcome;
    if (!watch_walk(engine, &(walkers_level){character, trips, walls, PATHS_PEOPLE, 2, 24}, &outcome)) return false;
    report_for(call, engine, "door_people_per_second", outcome.flow);
    report_for(call, engine, "door_overlap_cm", 100 * outcome.overlap);
    report_for(call, engine, "door_seconds", outcome.seconds);
    return true;
}

static bool measure_routes(bench_call *call, const mien_character *character) {
    double mean, worst;
    if (!walkers_measure_routes(character, &mean, &worst)) return false;
    bench_report(call, "route_to_shortest_mean_ratio", mean);
    bench_report(call, "route_to_shortest_worst_ratio", worst);
    return true;
}

static bool is_wanted(const bench_call *call, const char *part) {
    return !strcmp(bench_text(call, "--only", part), part);
}

static int run_paths(bench_call *call) {
    uint32_t count = 1000;
    if (!bench_count(call, "--walkers", 10000, &count)) return BENCH_WRONG_CALL;
    if (!is_wanted(call, "cost") && !is_wanted(call, "circle") && !is_wanted(call, "door") &&
        !is_wanted(call, "routes")) {
        bench_fail("--only takes cost, circle, door or routes");
        return BENCH_WRONG_CALL;
    }
    const char *path = bench_operand(call, 0);
    mien_character *character;
    mien_error error;
    if (mien_character_load(path ? path : BENCH_SCENES "/town/walker.json", NULL, &character, &error) != MIEN_OK)
        return bench_error(&error);
    bool ran = !is_wanted(call, "cost") || measure_cost(call, character, count);
    for (size_t i = 0; ran && is_wanted(call, "circle") && i < PATHS_ENGINES; i++)
        ran = measure_circle(call, engines[i], character);
    for (size_t i = 0; ran && is_wanted(call, "door") && i < PATHS_ENGINES; i++)
        ran = measure_door(call, engines[i], character);
    ran = ran && (!is_wanted(call, "routes") || measure_routes(call, character));
    mien_character_destroy(character);
    return ran ? BENCH_OK
               : bench_fail("the walkers could not set out: the character needs locomotion, and a radius of 0.3");
}

const bench_benchmark bench_paths = {"paths", "[CHARACTER] [--walkers N] [--only PART]",
                                     "Navigation beside DetourCrowd. The parts are cost, circle, door and routes.",
                                     run_paths};
