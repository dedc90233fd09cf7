/* `mien render --sheet`: every expression, framed on the face. */
#include "inspect.h"
#include "model/model.h"
#include "render_job.h"
#include "tooling.h"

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
    framing frame = framing_begin(rotation, job->picture.fov, (float)job->view.width / (float)job->view.height, 0.9f);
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
    int32_t head = actor.model->humanoid.nodes[MN_BONE_HEAD];
    if (!job_open_page(job, job->frame_count) || !sheet_aim(job, &actor, head)) return false;
    for (int i = 0; i < job->frame_count; i++) {
        if (!sheet_pose(job, &actor, i) || !job_draw(job, i, mn_inspect_expression(actor.mind, (uint32_t)i)))
            return false;
        cli_progress("Drawing", (i + 1.0) / job->frame_count);
    }
    return true;
}
