/* mien play: one clip's root motion and events, from a world of one actor. */
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "base/vector.h"
#include "cli/cli.h"
#include "common/host.h"

#define PLAY_CONTENT "(play)"

typedef struct play_job {
    const cli_call *call;
    const char *file, *clip;
    double total, step, release_at;
    mien_play_desc desc;
    mien_place from, target;
    mien_character *character;
    mien_world *world;
    mien_actor actor;
    mn_writer report;
    uint64_t lost;
} play_job;

static bool read_place(const cli_call *call, const char *option, mien_place *place) {
    double numbers[4] = {0};
    if (!cli_numbers(call, option, 4, numbers)) return false;
    *place = (mien_place){{(float)numbers[0], (float)numbers[1], (float)numbers[2]}, mn_radians(fmod(numbers[3], 360))};
    if (mn_place_sane(place)) return true;
    (void)cli_wrong_call(call, "%s is too far away", option);
    return false;
}

static int read_options(play_job *job) {
    const cli_call *call = job->call;
    double speed = 1;
    mien_play_desc_init(&job->desc, sizeof job->desc);
    if (!cli_number(call, "--for", 0, 1e9, &job->total) || !cli_number(call, "--step", 1e-6, 86400, &job->step) ||
        !cli_number(call, "--speed", -1e3, 1e3, &speed) || !cli_number(call, "--start", 0, 1e9, &job->desc.start) ||
        !cli_number(call, "--release-at", 0, 1e9, &job->release_at) || !read_place(call, "--from", &job->from) ||
        !read_place(call, "--warp-to", &job->target))
        return CLI_WRONG_CALL;
    if (!job->clip || job->total < 0) return cli_wrong_call(call, "it needs --clip and --for");
    if (job->total / job->step > 1e9) return cli_wrong_call(call, "that would take more than a billion steps");
    bool loop = cli_has(call, "--loop"), ping_pong = cli_has(call, "--ping-pong");
    if (loop && ping_pong) return cli_wrong_call(call, "give --loop or --ping-pong, not both");
    job->desc.repeat = loop ? MIEN_REPEAT_LOOP : ping_pong ? MIEN_REPEAT_PING_PONG : MIEN_REPEAT_NONE;
    job->desc.speed = (float)speed;
    return CLI_OK;
}

/* A model says nothing of how far it may warp, so it gets more room than a game would give it. */
static void write_bare_body(const play_job *job, mn_writer *out) {
    mn_write_string(out, "model", job->file);
    mn_write_object(out, "warp_limit");
    mn_write_number(out, "distance", 5);
    mn_write_number(out, "angle", 180);
    mn_write_end(out);
}

/* The file with one layer, which plays the clip. Of a character, only the model and the clips are used. */
static void write_content(const play_job *job, mn_writer *out) {
    const char *root = cli_text(job->call, "--root", NULL);
    bool character = mn_text_ends_with(job->file, ".json");
    mn_write_object(out, NULL);
    mn_write_number(out, "mien", 1);
    if (character) mn_write_string(out, "extends", job->file);
    mn_write_object(out, "body");
    if (!character) write_bare_body(job, out);
    static const char *const unused[] = {"bindings", "locomotion", "interactions"};
    for (size_t i = 0; character && i < MN_COUNT(unused); i++) mn_write_null(out, unused[i]);
    if (root || job->clip[0] == '#') {
        mn_write_object(out, "clips");
        mn_write_object(out, job->clip);
        if (root) mn_write_string(out, "root", root);
        mn_write_end(out);
        mn_write_end(out);
    }
    mn_write_object(out, "layers");
    mn_write_bool(out, "$replace", true);
    mn_write_object(out, "base");
    mn_write_string(out, "play", job->clip);
    for (int i = 0; i < 4; i++) mn_write_end(out);
}

static int load_character(play_job *job) {
    mn_writer content = {0};
    write_content(job, &content);
    mien_load_desc desc = host_load_desc();
    desc.keep_meshes = false;
    mien_error error;
    mien_result result = content.failed ? mn_error(&error, MIEN_ERROR_MEMORY, "out of memory")
                                        : mien_character_load_memory(content.text, content.size, PLAY_CONTENT, &desc,
                                                                     &job->character, &error);
    mn_writer_release(&content);
    if (result == MIEN_OK) return CLI_OK;
    return strcmp(error.file, PLAY_CONTENT) ? cli_report(&error) : cli_fail(job->file, "%s", error.message);
}

static int start(play_job *job) {
    mien_world_desc world;
    mien_world_desc_init(&world, sizeof world);
    world.max_events = 65536;
    mien_actor_desc actor;
    mien_actor_desc_init(&actor, sizeof actor);
    actor.place = job->from;
    mien_error error;
    if (mien_world_create(&world, &job->world, &error) != MIEN_OK ||
        mien_actor_create(job->world, job->character, &actor, &job->actor, &error) != MIEN_OK)
        return cli_report(&error);
    /* The layer is emptied first, or a looping clip would carry on from where the content started it. */
    mien_result result = mien_actor_play(job->world, job->actor, MIEN_NO_NAME, NULL);
    if (result == MIEN_OK) result = mien_actor_play(job->world, job->actor, mien_name_of(job->clip), &job->desc);
    if (result != MIEN_OK) return cli_fail(job->file, "cannot play \"%s\": %s", job->clip, mien_result_text(result));
    if (cli_has(job->call, "--warp-to") &&
        mien_actor_warp(job->world, job->actor, MIEN_NO_NAME, &job->target, &error) != MIEN_OK)
        return cli_fail(job->file, "%s", error.message);
    return CLI_OK;
}

static void step_by(play_job *job, double seconds) {
    (void)mien_world_think(job->world, seconds);
    (void)mien_world_move(job->world);
    job->lost += mien_world_events_lost(job->world);
    uint32_t count;
    const mien_event *events = mien_world_events(job->world, &count);
    for (const mien_event *event = events; event < events + count; event++) {
        const char *edge = event->edge == MIEN_EDGE_START ? "start" : "end";
        if (event->kind != MIEN_EVENT_RANGE) continue;
        if (!job->call->json) {
            cli_print("%8.3f  %-20s %s\n", event->time, event->text, edge);
            continue;
        }
        mn_write_object(&job->report, NULL);
        mn_write_string(&job->report, "name", event->text);
        mn_write_string(&job->report, "edge", edge);
        mn_write_number(&job->report, "at", round(event->time * 1e7) / 1e7);
        mn_write_end(&job->report);
    }
}

/* The step in which the release falls is cut there. */
static void simulate(play_job *job) {
    uint64_t steps = (uint64_t)fmax(ceil(job->total / job->step - 1e-9), 1);
    for (uint64_t i = 0; i < steps; i++) {
        double now = (double)i * job->step, end = i + 1 == steps ? job->total : (double)(i + 1) * job->step;
        if (job->release_at >= now && job->release_at < end) {
            step_by(job, job->release_at - now);
            (void)mien_actor_release_loop(job->world, job->actor, MIEN_NO_NAME, false);
            now = job->release_at;
        }
        step_by(job, fmin(end - now, 86400));
        if (job->call->json && steps > 1000000 && (i % 65536 == 0 || i + 1 == steps))
            cli_progress("Playing", (double)(i + 1) / (double)steps);
    }
}

static int report(play_job *job) {
    mien_playback playback;
    mien_playback_init(&playback, sizeof playback);
    mien_place place = {0};
    float distance = 0, angle = 0;
    (void)mien_actor_playback(job->world, job->actor, MIEN_NO_NAME, &playback);
    (void)mien_actor_place(job->world, job->actor, &place);
    bool warped = mien_actor_warp_error(job->world, job->actor, &distance, &angle) == MIEN_OK;
    if (job->lost)
        (void)fprintf(stderr, "mien: warning: %llu events did not fit in their step; use a smaller --step\n",
                      (unsigned long long)job->lost);
    if (!job->call->json) {
        cli_print("At %.3f s in the clip%s: position %.3f, %.3f, %.3f, yaw %.1f\n", playback.time,
                  playback.finished ? ", finished" : "", (double)place.position.x, (double)place.position.y,
                  (double)place.position.z, mn_degrees(place.yaw));
        if (warped)
            cli_print("The warp point is %.3f m and %.1f degrees from its target.\n", (double)distance,
                      mn_degrees(angle));
        return CLI_OK;
    }
    mn_writer *out = &job->report;
    mn_write_end(out);
    mn_write_number(out, "time", round(playback.time * 1e7) / 1e7);
    mn_write_bool(out, "finished", playback.finished);
    mn_write_vec3(out, "position", place.position);
    mn_write_float(out, "yaw", (float)mn_degrees(place.yaw));
    if (warped) mn_write_floats(out, "warp_error", (const float[]){distance, (float)mn_degrees(angle)}, 2);
    mn_write_end(out);
    return cli_print_json(out);
}

static int run(const cli_call *call) {
    play_job job = {.call = call,
                    .file = call->operands[0],
                    .clip = cli_text(call, "--clip", NULL),
                    .total = -1,
                    .step = 1.0 / 60,
                    .release_at = -1};
    int status = read_options(&job);
    if (status == CLI_OK) status = load_character(&job);
    if (status == CLI_OK) status = start(&job);
    if (status == CLI_OK) {
        mn_write_object(&job.report, NULL);
        mn_write_array(&job.report, "events");
        simulate(&job);
        status = report(&job);
    }
    mn_writer_release(&job.report);
    mien_world_destroy(job.world);
    mien_character_destroy(job.character);
    return status;
}

static const cli_option options[] = {{"--clip", "NAME", "The clip, by name or as #INDEX"},
                                     {"--for", "T", "Seconds to play"},
                                     {"--step", "DT", "Seconds a step. Default 1/60"},
                                     {"--loop", NULL, "Repeat from the start"},
                                     {"--ping-pong", NULL, "Repeat back and forth"},
                                     {"--speed", "S", "Below 0 plays in reverse. Default 1"},
                                     {"--start", "T", "Where in the clip to start"},
                                     {"--root", "BONE", "Take the root motion from this bone. Default hh_root"},
                                     {"--release-at", "ELAPSED", "When to let the clip out of its loop range"},
                                     {"--from", "X,Y,Z,YAW", "Where the actor stands at first"},
                                     {"--warp-to", "X,Y,Z,YAW", "Where the clip's warp point is to land"},
                                     {NULL, NULL, NULL}};

const cli_command cli_play = {"play",
                              "MODEL",
                              "Show one clip's root motion and events, from a model or a character",
                              "mien play scenes/models/pip.glb --clip Couch --for 10 --release-at 4",
                              options,
                              run};
