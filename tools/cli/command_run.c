/* mien run: simulates a scene. */
#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/run_life.h"
#include "cli/run_report.h"
#include "common/host.h"
#include "common/host_scene.h"

typedef struct run_job {
    const cli_call *call;
    mien_scene *scene;
    double total, step;
    FILE *trace;
    mn_writer report;
    uint64_t lost;
} run_job;

static bool trace_step(const run_job *job) {
    mn_writer line = {0};
    mn_write_object(&line, NULL);
    mn_write_array(&line, "events");
    run_write_events(&line, mien_scene_world(job->scene));
    mn_write_end(&line);
    run_write_state(&line, job->scene);
    mn_write_end(&line);
    bool written = !line.failed && fprintf(job->trace, "%s\n", line.text) > 0;
    mn_writer_release(&line);
    return written;
}

static int simulate(run_job *job) {
    uint64_t steps = (uint64_t)fmax(ceil(job->total / job->step - 1e-9), 1);
    for (uint64_t i = 0; i < steps; i++) {
        double left = job->total - (double)i * job->step;
        mien_result result = mien_scene_step(job->scene, left < job->step * (1 - 1e-9) ? left : job->step);
        if (result != MIEN_OK) return cli_fail(mn_inspect_scene(job->scene).path, "%s", mien_result_text(result));
        job->lost += mien_world_events_lost(mien_scene_world(job->scene));
        if (job->call->json)
            run_write_events(&job->report, mien_scene_world(job->scene));
        else
            run_print_events(mien_scene_world(job->scene));
        if (!job->call->json && !*cli_text(job->call, "--why", "-")) run_print_choices(mien_scene_world(job->scene));
        if (job->trace && !trace_step(job))
            return cli_fail(cli_text(job->call, "--trace", ""), "cannot write the file");
        if (job->call->json && steps * mien_scene_actor_count(job->scene) > 20000)
            cli_progress("Running", (double)(i + 1) / (double)steps);
    }
    return CLI_OK;
}

static int simulate_with_trace(run_job *job) {
    const char *path = cli_text(job->call, "--trace", NULL);
    if (!path) return simulate(job);
    host_output output;
    mien_error error;
    if (host_output_begin(&output, path, &error) != MIEN_OK) return cli_report(&error);
    job->trace = host_output_open(&output);
    int status = job->trace ? simulate(job) : CLI_OK;
    if ((!job->trace || fclose(job->trace)) && status == CLI_OK) status = cli_fail(path, "cannot write the file");
    return host_output_finish(&output, status == CLI_OK, &error) == MIEN_OK ? status : cli_report(&error);
}

static int report_why(const run_job *job, mn_writer *writer) {
    const char *name = cli_text(job->call, "--why", NULL);
    if (name && !*name) run_report_candidates(writer, job->scene);
    if (!name || !*name || run_report_why(writer, job->scene, name)) return CLI_OK;
    return cli_fail(mn_inspect_scene(job->scene).path,
                    "no actor has an activity, a state, a reaction or a signal \"%s\"", name);
}

static int run_and_report(run_job *job) {
    if (job->total < 0) job->total = mien_scene_duration(job->scene);
    if (job->total / job->step > 1e9) return cli_wrong_call(job->call, "that would take more than a billion steps");
    mn_write_object(&job->report, NULL);
    mn_write_array(&job->report, "events");
    int status = simulate_with_trace(job);
    if (job->lost)
        (void)fprintf(stderr, "mien: warning: %llu events did not fit in their step; use a smaller --step\n",
                      (unsigned long long)job->lost);
    if (status != CLI_OK) return status;
    if (!job->call->json) {
        run_print_state(job->scene);
        return report_why(job, NULL);
    }
    mn_write_end(&job->report);
    mn_write_number(&job->report, "events_lost", (double)job->lost);
    run_write_state(&job->report, job->scene);
    status = report_why(job, &job->report);
    if (status != CLI_OK) return status;
    mn_write_end(&job->report);
    return cli_print_json(&job->report);
}

static bool read_seed(const cli_call *call, uint64_t *seed) {
    const char *text = cli_text(call, "--seed", "0");
    char *end;
    errno = 0;
    *seed = strtoull(text, &end, 10);
    if (*text >= '0' && *text <= '9' && !*end && !errno) return true;
    (void)cli_wrong_call(call, "--seed needs a whole number, 0 or more, not \"%s\"", text);
    return false;
}

static int run(const cli_call *call) {
    run_job job = {.call = call, .total = -1, .step = 1.0 / 60};
    mien_world_desc world;
    mien_world_desc_init(&world, sizeof world);
    world.max_events = 16384;
    double thread_count = 1;
    if (!cli_number(call, "--for", 0, 1e9, &job.total) || !cli_number(call, "--step", 1e-6, 86400, &job.step) ||
        !cli_number(call, "--threads", 1, 256, &thread_count) || !read_seed(call, &world.seed))
        return CLI_WRONG_CALL;
    host_threads *threads = host_threads_create((uint32_t)thread_count, &world);
    if (!threads) return cli_fail(NULL, "cannot start %g threads", thread_count);
    mien_load_desc desc = host_load_desc();
    mien_error error;
    bool loaded = host_scene_load(call->operands[0], &desc, &world, &job.scene, &error) == MIEN_OK;
    int status = loaded ? run_and_report(&job) : cli_report(&error);
    mn_writer_release(&job.report);
    mien_scene_destroy(job.scene);
    host_threads_destroy(threads);
    return status;
}

static const cli_option options[] = {
    {"--for", "T", "Seconds to run. Default: the scene's duration"},
    {"--step", "DT", "Seconds a step. Default 1/60"},
    {"--seed", "N", "Of all that is random. Default: the scene's"},
    {"--threads", "N", "Default 1. The result is the same"},
    {"--why", "[NAME]", "Explain each choice of activity; or, at the end, what has that name"},
    {"--trace", "FILE", "Write a line of JSON for each step"},
    {NULL, NULL, NULL}};

const cli_command cli_run = {"run",
                             "SCENE",
                             "Simulate a scene, and report its events and its last state",
                             "mien run scenes/home/scene.json --for 20",
                             options,
                             run};
