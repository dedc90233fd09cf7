/* What the tools do with an actor: show an expression, and follow it with a camera of their own. */
#include "tooling.h"

#include <string.h>

#include "core/format.h"
#include "core/world.h"
#include "features/brain/actor.h"
#include "features/cameras/camera.h"

void mn_tool_show_expression(mien_world *world, mien_actor actor, uint32_t index) {
    mn_actor_show_expression(mn_actor_get(world, actor), index);
}

/* Copied in and out of mn_tool_camera's `insides`. */
typedef struct tool_camera_insides {
    mn_camera camera;
    mn_camera_state state;
} tool_camera_insides;

_Static_assert(sizeof(tool_camera_insides) <= sizeof((mn_tool_camera *)0)->insides, "a tool's camera needs more room");

bool mn_tool_camera_make(mn_tool_camera *camera, const mien_model *model, const char *text) {
    mn_load load;
    mn_names names;
    const mn_format *format = mn_format_find(mn_format_resolve(mn_format_find(&mn_format_content, "body")), "cameras");
    mn_json *json = mn_load_begin(&load, NULL) ? mn_json_parse(&load, NULL, text, strlen(text), MN_JSON_MACHINE) : NULL;
    bool sound = mn_json_count(json) && mn_format_normalize(&load, format, json);
    const mn_camera *read = sound ? mn_cameras_read(&load, model, json, &names) : NULL;
    *camera = (mn_tool_camera){0};
    if (read) {
        *camera = (mn_tool_camera){.model = model, .pitch = read->pitch};
        memcpy(camera->insides, &(tool_camera_insides){.camera = *read}, sizeof(tool_camera_insides));
    }
    (void)mn_load_end(&load, NULL, NULL);
    return camera->model != NULL;
}

uint32_t mn_tool_camera_run(mn_tool_camera *camera, const mien_world *world, mien_actor actor, double seconds,
                            mien_camera views[2]) {
    const mn_actor *ridden = mn_actor_get(world, actor);
    MN_ASSERT(ridden && camera->model && ridden->body->model == camera->model);
    tool_camera_insides insides;
    memcpy(&insides, camera->insides, sizeof insides);
    mn_step step = mn_actor_now(ridden);
    step.seconds = seconds;
    mien_transform frame = mn_actor_frame(ridden);
    mn_camera_aim(&insides.state, camera->yaw, camera->pitch);
    mn_camera_run(&insides.camera, &insides.state, &ridden->pose, &frame, ridden->state->place, &step);
    memcpy(camera->insides, &insides, sizeof insides);
    return mn_camera_views(&insides.camera, &insides.state, views);
}
