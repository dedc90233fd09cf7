/* Drops ragdolls on a bumpy slope, in Mien and in whichever peers were built, and measures time and faults. */
#include <stdio.h>
#include <string.h>

#include "bench.h"
#include "collision/ground.h"
#include "core/scene.h"
#include "drop.h"
#include "solver/articulation.h"

static const drop_engine *const engines[] = {
    &drop_mien,
#ifdef BENCH_ODE
    &drop_ode,
#endif
#ifdef BENCH_BULLET
    &drop_bullet,
#endif
#ifdef BENCH_JOLT
    &drop_jolt,
#endif
};
enum { ENGINES = sizeof engines / sizeof(void *), FAST_FRAMES = 30 };

typedef struct findings {
    double seconds;
    float worst_gap, rest_gap, past_limits;
    uint32_t resting, through;
} findings;

static mn_rigid body_frame(const drop_engine *engine, const void *world, uint32_t figure, uint32_t body) {
    drop_frame frame = engine->body(world, figure, body);
    return (mn_rigid){frame.position, frame.rotation};
}

static float widest_gap(const drop_scene *scene, const drop_engine *engine, const void *world, uint32_t figure) {
    float widest = 0;
    for (uint32_t i = 0; i + 1 < DROP_BODIES; i++) {
        const mn_constraint *joint = &scene->articulation->constraints[i];
        mien_vec3 on_a = mn_rigid_point(body_frame(engine, world, figure, joint->plan.a), joint->on_a.position);
        mien_vec3 on_b = mn_rigid_point(body_frame(engine, world, figure, joint->plan.b), joint->on_b.position);
        widest = mn_max(mn_distance(on_a, on_b), widest);
    }
    return widest;
}

/* The engines define angles a little differently, so this looks at hinges alone. */
static float furthest_past_limit(const drop_scene *scene, const drop_engine *engine, const void *world,
                                 uint32_t figure) {
    float furthest = 0, angles[3];
    for (uint32_t i = 0; i + 1 < DROP_BODIES; i++) {
        const mn_constraint_plan *joint = &scene->articulation->constraints[i].plan;
        mn_constraint_angles(&scene->articulation->constraints[i], engine->body(world, figure, joint->a).rotation,
                             engine->body(world, figure, joint->b).rotation, angles);
        float past = mn_max(angles[2] - joint->angular[2].high, joint->angular[2].low - angles[2]);
        if (joint->angular[0].high == 0) furthest = mn_max(past, furthest);
    }
    return furthest;
}

static bool is_through(const drop_scene *scene, const drop_engine *engine, const void *world, uint32_t figure) {
    for (uint32_t body = 0; body < DROP_BODIES; body++) {
        mien_vec3 at = engine->body(world, figure, body).position;
        if (!(at.y >= mn_floor_height(&scene->ground->floor, at.x, at.z))) return true;
    }
    return false;
}

/* One more step tells which figures are at rest: those of which no body moves at 5 cm/s. */
static void measure_rest(const drop_scene *scene, const drop_engine *engine, void *world, mien_vec3 *before,
                         findings *found) {
    for (uint32_t i = 0; i < scene->count * DROP_BODIES; i++)
        before[i] = engine->body(world, i / DROP_BODIES, i % DROP_BODIES).position;
    engine->step(world);
    for (uint32_t figure = 0; figure < scene->count; figure++) {
        float moved = 0;
        for (uint32_t body = 0; body < DROP_BODIES; body++)
            moved = mn_max(mn_distance(*before++, engine->body(world, figure, body).position), moved);
        if (!(moved < 0.05f * DROP_STEP)) continue;
        found->resting++;
        found->past_limits = mn_max(furthest_past_limit(scene, engine, world, figure), found->past_limits);
        found->rest_gap = mn_max(widest_gap(scene, engine, world, figure), found->rest_gap);
    }
}

/* The engines take turns at each frame, so that all meet the same machine. */
static bool run_drop(const drop_scene *scene, uint32_t engine_count, uint32_t frames, mien_vec3 *spare,
                     findings *found) {
    void *worlds[ENGINES];
    uint32_t made = 0;
    while (made < engine_count && (worlds[made] = engines[made]->create(scene)) != NULL) made++;
    for (uint32_t frame = 0; made == engine_count && frame < frames; frame++) {
        for (uint32_t e = 0; e < made; e++) {
            double start = bench_thread_seconds();
            engines[e]->step(worlds[e]);
            found[e].seconds += bench_thread_seconds() - start;
            for (uint32_t figure = 0; figure < scene->count; figure++)
                found[e].worst_gap = mn_max(widest_gap(scene, engines[e], worlds[e], figure), found[e].worst_gap);
        }
    }
    for (uint32_t e = 0; e < made; e++) {
        for (uint32_t figure = 0; figure < scene->count; figure++)
            found[e].through += is_through(scene, engines[e], worlds[e], figure);
        measure_rest(scene, engines[e], worlds[e], spare, &found[e]);
        engines[e]->destroy(worlds[e]);
    }
    return made == engine_count;
}

/* On a grid, each tipped its own way, with its hips 2 m above the ground: its feet drop about 1 m. */
static void scatter(const drop_scene *scene, drop_frame *starts) {
    mn_random random = mn_random_seed(1, 0);
    for (uint32_t i = 0; i < scene->count; i++) {
        float x = 3 * (float)(i % 10) - 13.5f, z = 3 * (float)(i / 10 % 10) - 10;
        float tip = mn_random_range(&random, -1.2f, 1.2f), lean = mn_random_range(&random, -0.6f, 0.6f);
        mien_quat turn =
            mn_quat_mul(mn_quat_yaw(mn_random_range(&random, 0, 6.28f)), mn_quat_euler(mn_vec3(tip, 0, lean)));
        mien_vec3 hips = mn_vec3(x, mn_floor_height(&scene->ground->floor, x, z) + 2, z);
        starts[i] = (drop_frame){mn_sub(hips, mn_rotate(turn, scene->bodies[0].rest.position)), turn};
    }
}

static void report(bench_call *call, uint32_t engine, const char *what, double value) {
    char key[64];
    snprintf(key, sizeof key, "%s_%s", engines[engine]->name, what);
    bench_report(call, key, value);
}

static bool compare(bench_call *call, mn_load *load, uint32_t count, uint32_t frames) {
    drop_scene *scene = MN_KEEP(load, 1, drop_scene);
    drop_frame *starts = MN_KEEP(load, count, drop_frame);
    mien_vec3 *spare = MN_KEEP(load, (size_t)count * DROP_BODIES, mien_vec3);
    if (!scene || !starts || !spare || !drop_scene_build(load, scene)) return false;
    scene->starts = starts;
    scene->count = count;
    scatter(scene, starts);
    uint32_t engine_count = bench_has(call, "--alone") ? 1 : ENGINES;
    findings slow[ENGINES] = {{.seconds = 0}}, fast[ENGINES] = {{.seconds = 0}};
    if (!run_drop(scene, engine_count, frames, spare, slow)) return false;
    scene->speed = 50;
    if (!run_drop(scene, engine_count, FAST_FRAMES, spare, fast)) return false;
    for (uint32_t e = 0; e < engine_count; e++) {
        report(call, e, "us_per_ragdoll", slow[e].seconds * 1e6 / count / frames);
        if (e) report(call, e, "time_over_mien", slow[e].seconds / slow[0].seconds);
        report(call, e, "worst_gap_mm", slow[e].worst_gap * 1000);
        report(call, e, "resting", slow[e].resting);
        if (slow[e].resting) report(call, e, "rest_gap_mm", slow[e].rest_gap * 1000);
        if (slow[e].resting) report(call, e, "rest_past_limit_degrees", mn_degrees(slow[e].past_limits));
        report(call, e, "through_at_50", fast[e].through);
        report(call, e, "worst_gap_mm_at_50", fast[e].worst_gap * 1000);
    }
    return true;
}

static int run(bench_call *call) {
    uint32_t count = 100, frames = 300;
    if (!bench_count(call, "--ragdolls", 10000, &count) || !bench_count(call, "--frames", 100000, &frames))
        return BENCH_WRONG_CALL;
    mn_load load;
    bool done = mn_load_begin(&load, NULL) && compare(call, &load, count, frames);
    mn_load_end(&load, NULL, NULL);
    return done ? BENCH_OK : bench_fail("out of memory");
}

const bench_benchmark bench_ragdoll = {
    "ragdoll", "[--ragdolls N] [--frames F] [--alone]",
    "Drops ragdolls on a bumpy slope, beside ODE, Bullet and Jolt if they were built.", run};
