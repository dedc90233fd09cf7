/* `mien render`: a still, a strip of frames, a movie or a contact sheet. */
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "cli/cli.h"
#include "common/host_scene.h"
#include "model/model.h"

#ifdef MIEN_HAS_RENDER
#include "render_job.h"
#include "render_movie.h"

enum { RENDER_MOST_SIDE = 8192, RENDER_MOST_FRAMES = 1000000 };

/* When frames are taken. */
typedef struct render_times {
    double first, length; /* A length below 0 is the rest of the scene or clip. */
    double rate, strip;
    double apart;
    bool movie;
} render_times;

static void render_ignore_warning(void *user, const mien_error *warning) {
    (void)user;
    (void)warning;
}

/* Plays --clip on the first actor, and gives the time at which it, or else the scene, ends. */
static bool render_start_clip(render_job *job, double *end) {
    *end = mien_scene_duration(job->scene);
    const char *name = cli_text(job->call, "--clip", NULL);
    if (!name) return true;
    mn_actor_view actor = mn_inspect_role(job->scene, 0);
    mn_motion_view motion;
    if (!actor.id || !mn_inspect_motion(actor.body, &motion)) {
        mn_error(&job->error, MIEN_ERROR_NOT_FOUND, "--clip needs an actor with a model");
        return false;
    }
    int32_t numbered = name[0] == '#' ? mn_model_find_clip(actor.model, name) : -1, clip = -1;
    if (numbered >= 0) name = actor.model->clip_names.texts[numbered];
    mn_load load;
    if (mn_load_begin(&load, NULL)) clip = mn_names_require(&load, motion.clips, name, "clip", mn_in_file(job->input));
    if (mn_load_end(&load, NULL, &job->error) != MIEN_OK) return false;
    const mn_clip *played = mn_inspect_clip(actor.body, (uint32_t)clip);
    *end = played->end - played->start;
    mien_play_desc desc;
    mien_play_desc_init(&desc, sizeof desc);
    desc.fade = 0;
    mien_actor_set_action(actor.world, actor.id, MIEN_NO_NAME); /* A director would play its own clips over it. */
    mien_actor_play(actor.world, actor.id, mien_name_of(name), &desc);
    return true;
}

static bool render_load(render_job *job, bool again, double *end) {
    mien_load_desc desc = host_load_desc();
    if (again) desc.log.warn = render_ignore_warning;
    mien_scene_destroy(job->scene);
    job->scene = NULL;
    if (host_scene_load(job->input, &desc, NULL, &job->scene, &job->error) != MIEN_OK) return false;
    return render_start_clip(job, end) && mien_scene_step(job->scene, 0) == MIEN_OK;
}

/* In the steps that `mien run` takes, or shorter ones. */
static void render_advance(mien_scene *scene, double time) {
    double left = time - mien_world_time(mien_scene_world(scene));
    int steps = (int)ceil(left * 60 - 1e-6);
    for (int i = 0; i < steps; i++) mien_scene_step(scene, left / steps);
}

static bool render_read_picture(render_job *job) {
    stage_picture *picture = &job->picture;
    const cli_call *call = job->call;
    if (!stage_picture_read(job->scene, picture, &job->error)) return false;
    if (cli_has(call, "--sheet") && !cli_has(call, "--body")) picture->yaw = picture->pitch = 0;
    double yaw = mn_degrees(picture->yaw), pitch = mn_degrees(picture->pitch);
    cli_number(call, "--yaw", -360, 360, &yaw);
    cli_number(call, "--pitch", -89, 89, &pitch);
    picture->yaw = mn_radians(yaw);
    picture->pitch = mn_radians(pitch);
    if (cli_has(call, "--yaw") || cli_has(call, "--pitch") || cli_has(call, "--follow")) picture->camera[0] = '\0';
    if (cli_has(call, "--camera"))
        snprintf(picture->camera, sizeof picture->camera, "%s", cli_text(call, "--camera", ""));
    return stage_picture_follow(job->scene, picture, cli_text(call, "--follow", NULL), &job->error);
}

static bool render_plan(render_job *job, render_times *times, double end) {
    if (times->length < 0) times->length = fmax(0, end - times->first);
    double count = times->movie ? fmax(1, round(times->length * times->rate)) : fmax(1, times->strip);
    if (count > RENDER_MOST_FRAMES) {
        mn_error(&job->error, MIEN_ERROR_LIMIT, "that is more than %d frames; give a shorter --for",
                 RENDER_MOST_FRAMES);
        return false;
    }
    job->frame_count = (int)count;
    times->apart = times->movie ? 1 / times->rate : fmin(times->length, 86400) / fmax(1, count - 1);
    return true;
}

static bool render_go_to(render_job *job, const render_times *times, stage_shot *shot, int frame) {
    render_advance(job->scene, times->first + frame * times->apart);
    if (times->movie) stage_shot_trail(shot, job->scene, &job->picture, frame ? times->apart : 0);
    return job_gather(job);
}

/* Plays the scene through once with no drawing, so that the view has room for all that happens. */
static bool render_rehearse(render_job *job, const render_times *times, stage_shot *shot) {
    *shot = stage_shot_begin(&job->picture, (float)job->view.width / (float)job->view.height);
    shot->prefer_following = !times->movie;
    for (int frame = 0; frame < job->frame_count; frame++) {
        if (!render_go_to(job, times, shot, frame)) return false;
        stage_shot_widen(shot, &job->stage, job->scene, &job->picture);
    }
    double end = 0;
    return job->frame_count == 1 || render_load(job, true, &end);
}

static bool render_frames(render_job *job, const render_times *times, stage_shot *shot, movie *film) {
    for (int frame = 0; frame < job->frame_count; frame++) {
        char label[32];
        snprintf(label, sizeof label, "%.2f s", times->first + frame * times->apart);
        if (!render_go_to(job, times, shot, frame) ||
            !stage_aim(shot, job->scene, &job->picture, &job->view, &job->error))
            return false;
        for (int i = 0; i < job->view.camera_count; i++) job->view.cameras[i].slope /= (float)job->zoom;
        if (!job_draw(job, film ? 0 : frame, times->strip > 0 ? label : NULL)) return false;
        if (film && !movie_add(film, job->page.pixels)) return false;
        cli_progress("Drawing", (frame + 1.0) / job->frame_count);
    }
    return true;
}

static bool render_draw_all(render_job *job, render_times *times, double end) {
    if (cli_has(job->call, "--sheet")) {
        render_advance(job->scene, times->first);
        return job_draw_sheet(job) && canvas_write_png(&job->page, job->output, &job->error) == MIEN_OK;
    }
    stage_shot shot;
    if (!render_plan(job, times, end) || !job_open_page(job, times->movie ? 1 : job->frame_count) ||
        !render_rehearse(job, times, &shot))
        return false;
    if (!times->movie)
        return render_frames(job, times, &shot, NULL) &&
               canvas_write_png(&job->page, job->output, &job->error) == MIEN_OK;
    movie film;
    if (!movie_open(&film, job->output, job->view.width, job->view.height, times->rate, &job->error)) return false;
    return movie_close(&film, render_frames(job, times, &shot, &film), &job->error);
}

static bool render_read_size(const cli_call *call, render_view *view) {
    bool sheet = cli_has(call, "--sheet"), strip = cli_has(call, "--strip");
    const char *text = cli_text(call, "--size",
                                cli_has(call, "--body") ? "200x280"
                                : sheet                 ? "200x220"
                                : strip                 ? "280x280"
                                                        : "640x480");
    char *end = NULL;
    long width = strtol(text, &end, 10), height = *end == 'x' || *end == 'X' ? strtol(end + 1, &end, 10) : 0;
    if (*end || width < 2 || height < 2 || width > RENDER_MOST_SIDE || height > RENDER_MOST_SIDE) {
        cli_wrong_call(call, "--size takes WIDTHxHEIGHT, each from 2 to %d, not \"%s\"", RENDER_MOST_SIDE, text);
        return false;
    }
    *view = (render_view){.width = (int)width, .height = (int)height, .half = cli_has(call, "--half")};
    return true;
}

static bool render_read_options(render_job *job, render_times *times) {
    const cli_call *call = job->call;
    bool gif = mn_text_ends_with(job->output, ".gif");
    *times =
        (render_times){.length = -1, .rate = gif ? 25 : 30, .movie = gif || mn_text_ends_with(job->output, ".mp4")};
    double checked = 0;
    if (!times->movie && !mn_text_ends_with(job->output, ".png"))
        cli_wrong_call(call, "give -o and a file that ends in .png, .gif or .mp4");
    else if (times->movie + cli_has(call, "--sheet") + cli_has(call, "--strip") > 1)
        cli_wrong_call(call, "--sheet and --strip each make one PNG");
    else if (cli_has(call, "--body") && !(cli_has(call, "--sheet") && job_sheet_views(call)))
        cli_wrong_call(call, "--body goes with --sheet, and takes standing, walking or both");
    else
        return render_read_size(call, &job->view) && cli_number(call, "--at", 0, 86400, &times->first) &&
               cli_number(call, "--for", 0, 86400, &times->length) && cli_number(call, "--fps", 1, 240, &times->rate) &&
               cli_number(call, "--strip", 1, 400, &times->strip) && cli_number(call, "--yaw", -360, 360, &checked) &&
               cli_number(call, "--pitch", -89, 89, &checked) && cli_number(call, "--zoom", 0.01, 100, &job->zoom);
    return false;
}

static int render_report(const render_job *job) {
    if (!job->call->json) {
        cli_print("%s\n", job->output);
        return CLI_OK;
    }
    mn_writer writer = {0};
    mn_write_object(&writer, NULL);
    mn_write_string(&writer, "file", job->output);
    mn_write_number(&writer, "width", job->page.width);
    mn_write_number(&writer, "height", job->page.height);
    mn_write_number(&writer, "frames", job->frame_count);
    mn_write_end(&writer);
    return cli_print_json(&writer);
}

static int render_run(const cli_call *call) {
    render_job job = {.call = call, .input = call->operands[0], .output = cli_text(call, "-o", ""), .zoom = 1};
    job.show = cli_has(call, "--debug") ? UINT32_MAX : 0;
    render_times times;
    if (!render_read_options(&job, &times)) return CLI_WRONG_CALL;
    double end = 0;
    render_headless *headless = NULL;
    if (render_load(&job, false, &end) && render_read_picture(&job)) headless = render_headless_open(&job.error);
    if (headless) job.render = render_create(&job.error);
    int status = job.render && render_draw_all(&job, &times, end) ? render_report(&job) : cli_report(&job.error);
    render_destroy(job.render);
    render_headless_close(headless);
    canvas_destroy(&job.page);
    stage_release(&job.stage);
    mien_scene_destroy(job.scene);
    return status;
}

#else

static int render_run(const cli_call *call) {
    return cli_fail(call->operands[0],
                    "`mien render` is not in the Windows build, which has no OpenGL: use the Linux build");
}

#endif

static const cli_option render_options[] = {
    {"-o", "FILE", "The .png, .gif or .mp4 to write."},
    {"--at", "T", "Seconds into the scene of the picture, or of the first frame. Default 0."},
    {"--for", "T", "Seconds that a movie or a strip covers. Default: to the end of the scene or clip."},
    {"--fps", "N", "Frames a second. Default 25 for a GIF, 30 for an MP4."},
    {"--strip", "N", "Put N frames, evenly spaced, in one PNG."},
    {"--sheet", NULL, "Put every expression in one PNG, labelled and framed on the face."},
    {"--body", "HOW", "With --sheet, show the whole body: standing, walking or both."},
    {"--clip", "NAME", "Have the first actor play this clip."},
    {"--size", "WxH", "Pixels of the picture, or of each frame of a strip or sheet. Default 640x480."},
    {"--half", NULL, "Draw at half the size, and scale up."},
    {"--debug", NULL, "Draw bones, shapes, contacts, limits, feet and colliders."},
    {"--camera", "NAME", "Look through an actor's camera: NAME or ACTOR.NAME."},
    {"--follow", "ACTOR", "Keep this actor in the middle; with --sheet, draw this one."},
    {"--yaw", "DEGREES", "Look from this far around: 0 from the front, 90 from +X. Default 25."},
    {"--pitch", "DEGREES", "Look from this far above. Default 12."},
    {"--zoom", "FACTOR", "Magnify the middle of the picture. Default 1."},
    {NULL, NULL, NULL}};

const cli_command cli_render = {"render",
                                "SCENE|CHARACTER|MODEL",
                                "Draw a picture or a movie, with no display",
                                "mien render scenes/models/pip.glb --clip Walk --strip 8 --yaw 90 -o walk.png",
                                render_options,
                                render_run};
