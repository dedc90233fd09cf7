/* `mien render --sheet`: every expression, framed on the face. */
#include "render_job.h"
#include "world/mind.h"

/* The head, if the model has one and its ears or hat are not most of the figure. */
static void sheet_frame_face(render_job *job, const mn_actor *actor, framing *frame) {
    for (uint32_t i = 0; i < job->stage.actor_count; i++) {
        const render_figure *figure = &job->stage.frame.figures[i];
        if (figure->matrices != actor->pose.matrices) continue;
        int32_t head = figure->model->humanoid.nodes[MN_BONE_HEAD];
        framing_add_figure(frame, figure, head, mn_vec3(0, 0, 0), UINT32_MAX);
        if (frame->nearest <= frame->furthest) framing_add_figure(frame, figure, -1, mn_vec3(0, 0, 0), UINT32_MAX);
        job->stage.frame.figures = figure;
        job->stage.frame.figure_count = 1;
        return;
    }
}

bool job_draw_sheet(render_job *job) {
    uint32_t index = job->picture.follow < 0 ? 0 : (uint32_t)job->picture.follow;
    mn_actor *actor = mn_actor_get(job->scene->world, mien_scene_actor(job->scene, index));
    uint32_t count = actor && actor->body->model ? mien_character_count(actor->mind, MIEN_LIST_REACTIONS) : 0;
    if (!count) {
        mn_error(&job->error, MIEN_ERROR_NOT_FOUND, "--sheet needs a character with a model and a brain; `mien init` "
                                                    "makes one");
        return false;
    }
    job->frame_count = (int)count;
    if (!job_open_page(job, 1.4)) return false;
    return true;
}
