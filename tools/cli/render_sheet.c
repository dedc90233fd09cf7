/* `mien render --sheet`: every expression, framed on the face or on the whole body. */
#include <string.h>

#include "inspect.h"
#include "model/model.h"
#include "render_job.h"
#include "tooling.h"

unsigned job_sheet_views(const cli_call *call) {
    static const char *const words[] = {"standing", "walking", "both"};
    for (unsigned i = 0; i < MN_COUNT(words); i++)
        if (strcmp(cli_text(call, "--body", ""), words[i]) == 0) return i + 1;
    return 0;
}

/* How far apart its low joints are: most as a step lands. */
static float sheet_stride(const mn_actor_view *actor) {
    const mien_model *model = actor->model;
    float floor = model->vertex_samples.low.y, low = floor + 0.12f * (model->vertex_samples.high.y - floor), spread = 0;
    for (uint32_t node = 0; node < model->skeleton.count; node++) {
        mien_vec3 at = mn_matrix_position(&actor->matrices[node]);
        mien_vec3 rest = mn_matrix_position(&model->skeleton.rest_matrices[node]);
        if (rest.y < low) spread += fabsf(mn_turn(model->facing, mn_sub(at, rest)).z);
    }
    return spread;
}

/* Walks at the pace that an expression gives it, and stops the clock in mid-stride, back where it began. */
static bool sheet_walk(render_job *job, const mn_actor_view *actor, int expression) {
    enum { RATE = 30, SETTLING = 40, MOST = 100 };
    mien_place goal = mn_place_mul(actor->place, (mien_place){{0, 0, 1e4f}, 0});
    mn_tool_show_expression(actor->world, actor->id, (uint32_t)expression);
    mien_actor_set_action(actor->world, actor->id, MIEN_NO_NAME);
    if (mien_actor_walk_to(actor->world, actor->id, &goal, 0, false) != MIEN_OK) {
        mn_error(&job->error, MIEN_ERROR_NOT_FOUND, "this body has no \"locomotion\", so give --body standing");
        return false;
    }
    float widest = 0;
    for (int i = 0; i < MOST && (i < SETTLING + RATE || sheet_stride(actor) < 0.93f * widest); i++) {
        mien_actor_teleport(actor->world, actor->id, &actor->place);
        mien_world_step(actor->world, 1.0 / RATE);
        if (i >= SETTLING) widest = mn_max(widest, sheet_stride(actor));
    }
    mien_actor_teleport(actor->world, actor->id, &actor->place);
    return true;
}

/* Shows an expression, and leaves only that actor in the frame. */
static bool sheet_pose(render_job *job, const mn_actor_view *actor, int expression) {
    mn_tool_show_expression(actor->world, actor->id, (uint32_t)expression);
    if (!job_gather(job)) return false;
    render_frame *frame = &job->stage.frame;
    while (frame->figures->matrices != actor->matrices) frame->figures++;
    frame->figure_count = 1;
    frame->ground = NULL;
    return true;
}

/* One camera for every cell, with room for the head wherever an expression puts it. */
static bool sheet_aim(render_job *job, const mn_actor_view *actor, int32_t head) {
    mien_quat rotation = framing_rotation(actor->place.yaw + job->picture.yaw, job->picture.pitch);
    framing frame = framing_begin(rotation, job->picture.fov, (float)job->view.width / (float)job->view.height,
                                  cli_has(job->call, "--body") ? 0.85f : 0.9f);
    for (int i = 0; i < job->frame_count; i++) {
        if (!sheet_pose(job, actor, i)) return false;
        framing_add_figure(&frame, job->stage.frame.figures, head, mn_vec3(0, 0, 0), UINT32_MAX);
    }
    if (frame.nearest <= frame.furthest)
        framing_add_figure(&frame, job->stage.frame.figures, -1, mn_vec3(0, 0, 0), UINT32_MAX);
    render_camera camera = framing_camera(&frame);
    /* Lifts the face clear of its label. */
    camera.position = mn_add(camera.position, mn_rotate(rotation, mn_vec3(0, -0.08f * camera.focus * camera.slope, 0)));
    camera.slope /= (float)job->zoom;
    job->view.cameras[0] = camera;
    job->view.camera_count = 1;
    return true;
}

bool job_draw_sheet(render_job *job) {
    uint32_t index = job->picture.follow < 0 ? 0 : (uint32_t)job->picture.follow;
    mn_actor_view actor = mn_inspect_role(job->scene, index);
    while (actor.id && mn_inspect_expression(actor.mind, (uint32_t)job->frame_count)) job->frame_count++;
    if (!actor.model || !job->frame_count) {
        mn_error(&job->error, MIEN_ERROR_NOT_FOUND, "--sheet needs a character with a model and a brain");
        return false;
    }
    unsigned views = job_sheet_views(job->call);
    int32_t head = views ? -1 : actor.model->humanoid.nodes[MN_BONE_HEAD];
    int each = views == (SHEET_STANDING | SHEET_WALKING) ? 2 : 1, count = job->frame_count;
    if (!job_open_page(job, each * count) || !sheet_aim(job, &actor, head)) return false;
    for (int i = 0; i < each * count; i++) {
        int expression = i % count, pass = i / count;
        if ((pass || views == SHEET_WALKING) && !sheet_walk(job, &actor, expression)) return false;
        if (!sheet_pose(job, &actor, expression) ||
            !job_draw(job, each * expression + pass, mn_inspect_expression(actor.mind, (uint32_t)expression)))
            return false;
        cli_progress("Drawing", (i + 1.0) / (each * count));
    }
    job->frame_count *= each;
    return true;
}
