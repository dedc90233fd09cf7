#include "studio/studio.h"

#include <stdio.h>
#include <string.h>

#include "content/writer.h"
#include "model/model.h"

static float view_aspect(const studio *app) { return (float)app->view.width / (float)app->view.height; }

/* By mode, as content names them. */
static const char *const camera_kinds[CAMERA_MODES] = {"", "eye", "chase", "two_eye"};

static void orbit_from(studio *app, render_camera seen, float yaw, float pitch) {
    studio_camera *self = &app->camera;
    mn_actor_view actor = studio_actor(app);
    self->mode = CAMERA_ORBIT;
    self->placed = true;
    self->target = mn_add(seen.position, mn_rotate(seen.rotation, mn_vec3(0, 0, -seen.focus)));
    self->anchor = actor.id ? actor.place.position : mn_vec3(0, 0, 0);
    self->yaw = yaw;
    self->pitch = pitch;
    self->distance = seen.focus;
}

static void frame_scene(studio *app) {
    stage_picture picture = app->picture;
    picture.camera[0] = 0;
    stage_shot shot = stage_shot_begin(&picture, view_aspect(app));
    stage_shot_widen(&shot, &app->shown, app->play->scene, &picture);
    render_view view = app->view;
    (void)stage_aim(&shot, app->play->scene, &picture, &view, NULL);
    orbit_from(app, view.cameras[0], picture.yaw, picture.pitch);
    /* The shot fits one moment, and the cast will move. */
    if (picture.distance == 0) app->camera.distance *= 1.2F;
    /* A fixed view that the file gives is meant for a wide picture. */
    if (picture.distance > 0 && picture.follow < 0) app->camera.distance *= mn_max(1, 1.6F / view_aspect(app));
    app->camera.following =
        picture.follow >= 0 || (mien_scene_actor_count(app->play->scene) == 1 && !picture.has_target);
}

static void frame_actor(studio *app, bool face) {
    mn_actor_view actor = studio_actor(app);
    const render_figure *figure = studio_figure(app);
    if (!figure) return;
    float yaw = actor.place.yaw + (face ? 0.15F : 0.5F), pitch = face ? 0.08F : 0.2F;
    framing frame =
        framing_begin(framing_rotation(yaw, pitch), app->picture.fov, view_aspect(app), face ? 0.8F : 0.65F);
    framing_add_figure(&frame, figure, face ? mn_inspect_head(actor.body) : -1, mn_vec3(0, 0, 0), 4000);
    orbit_from(app, framing_camera(&frame), yaw, pitch);
    app->camera.following = true;
}

static void aim_orbit(studio *app) {
    studio_camera *self = &app->camera;
    mn_actor_view actor = studio_actor(app);
    if (actor.id) {
        mien_vec3 place = actor.place.position, eased = mn_mix(place, self->anchor, mn_decay(app->frame, 0.2F));
        if (mn_distance(eased, place) < 2e-4F * self->distance) eased = place;
        if (self->following) self->target = mn_add(self->target, mn_sub(eased, self->anchor));
        self->anchor = eased;
    }
    mien_quat rotation = framing_rotation(self->yaw, self->pitch);
    app->view.camera_count = 1;
    app->view.cameras[0] =
        (render_camera){mn_add(self->target, mn_rotate(rotation, mn_vec3(0, 0, self->distance))), rotation,
                        tanf(app->picture.fov / 2), self->distance, 0.04F * self->distance};
}

/* The body's first camera of a mode's kind; false if it has none. */
static bool own_camera(const mn_actor_view *actor, camera_mode mode, mn_camera_view *camera) {
    for (uint32_t i = 0; mn_inspect_camera(actor->world, actor->id, i, camera); i++)
        if (!strcmp(camera->kind, camera_kinds[mode])) return true;
    return false;
}

/* Just ahead of the face: from the bone, along the character's axes. */
static mien_vec3 eye_offset(const mien_model *model, uint32_t bone) {
    mien_vec3 low = mn_vec3(1e9F, 1e9F, 1e9F), high = mn_scale(low, -1);
    mien_vec3 joint = mn_matrix_position(&model->skeleton.rest_matrices[bone]);
    mn_span span = model->vertex_samples.by_node[bone];
    for (uint32_t i = 0; i < span.count; i++) {
        mien_vec3 point = mn_turn(model->facing, mn_sub(model->vertex_samples.points[span.first + i], joint));
        low.y = mn_min(low.y, point.y);
        high = mn_vec3(0, mn_max(high.y, point.y), mn_max(high.z, point.z));
    }
    return span.count ? mn_vec3(0, mn_lerp(low.y, high.y, 0.55F), high.z)
                      : mn_turn(model->facing, mn_sub(mn_vec3(0, model->vertex_samples.high.y, 0), joint));
}

static void make_stand_in(studio_camera *self, const mn_actor_view *actor) {
    const mien_model *model = actor->model;
    uint32_t bone = (uint32_t)SDL_max(mn_inspect_head(actor->body), 0);
    mn_writer text = {0};
    char bone_name[16];
    (void)snprintf(bone_name, sizeof bone_name, "#%u", (unsigned)bone);
    mn_write_object(&text, NULL);
    mn_write_object(&text, "studio");
    mn_write_string(&text, "kind", camera_kinds[self->mode]);
    mn_write_string(&text, "bone", bone_name);
    if (self->mode != CAMERA_CHASE) mn_write_vec3(&text, "at", eye_offset(model, bone));
    mn_write_end(&text);
    mn_write_end(&text);
    (void)mn_tool_camera_make(&self->stand_in, model, text.failed ? "" : text.text);
    self->stand_in_mode = self->mode;
    mn_writer_release(&text);
}

/* A stand-in's eye keeps its aim, so the head would swing into view. */
static void hide_figure(studio *app) {
    render_figure *figure = studio_figure(app);
    if (!figure) return;
    const render_figure *end = app->shown.frame.figures + --app->shown.frame.figure_count;
    memmove(figure, figure + 1, (size_t)(end - figure) * sizeof *figure);
    app->shown.actor_count--;
}

static uint32_t run_stand_in(studio *app, const mn_actor_view *actor, mien_camera views[2]) {
    studio_camera *self = &app->camera;
    if (self->stand_in.model != actor->model || self->stand_in_mode != self->mode) make_stand_in(self, actor);
    if (!self->stand_in.model) return 0;
    if (self->mode != CAMERA_CHASE) hide_figure(app);
    return mn_tool_camera_run(&self->stand_in, actor->world, actor->id, app->frame, views);
}

static bool aim_riding(studio *app) {
    mn_actor_view actor = studio_actor(app);
    if (!actor.id || !actor.model) return false;
    mn_camera_view own;
    mien_camera views[2];
    uint32_t count = 0;
    if (!own_camera(&actor, app->camera.mode, &own))
        count = run_stand_in(app, &actor, views);
    else
        (void)mien_actor_camera(actor.world, actor.id, mien_name_of(own.name), views, 2, &count);
    stage_look_through(views, count, &app->picture, &app->view);
    return count;
}

/* The mode of the camera that the scene's picture names, for an actor that has it. */
static void start_in_named_camera(studio *app) {
    const char *dot = strrchr(app->picture.camera, '.'), *name = dot ? dot + 1 : app->picture.camera;
    mn_actor_view actor = studio_actor(app);
    mn_camera_view named;
    int32_t index = actor.id ? mn_names_find_text(mn_inspect_list(actor.body, MIEN_LIST_CAMERAS), name) : -1;
    if (index < 0 || !mn_inspect_camera(actor.world, actor.id, (uint32_t)index, &named)) return;
    for (camera_mode mode = CAMERA_EYE; mode < CAMERA_MODES; mode++)
        if (!strcmp(named.kind, camera_kinds[mode])) app->camera.mode = mode;
}

static void lean_to_keypad(studio *app) {
    studio_camera *self = &app->camera;
    self->closeness = mn_approach(self->closeness, keypad_camera(app, &self->close) ? 1 : 0, 2 * (float)app->frame);
    if (self->closeness == 0) return;
    render_camera *seen = &app->view.cameras[0], close = self->close;
    float share = mn_smoothstep(self->closeness);
    *seen = (render_camera){mn_mix(seen->position, close.position, share),
                            mn_quat_slerp(seen->rotation, close.rotation, share),
                            mn_lerp(seen->slope, close.slope, share * share * share),
                            mn_lerp(seen->focus, close.focus, share), mn_lerp(seen->near, close.near, share)};
}

void camera_aim(studio *app) {
    if (!app->camera.placed) {
        frame_scene(app);
        start_in_named_camera(app);
    }
    if (app->camera.wanted == FRAME_SCENE) frame_scene(app);
    if (app->camera.wanted >= FRAME_ACTOR) frame_actor(app, app->camera.wanted == FRAME_FACE);
    app->camera.wanted = FRAME_AS_IS;
    if (app->camera.mode != CAMERA_ORBIT && !aim_riding(app)) app->camera.mode = CAMERA_ORBIT;
    if (app->camera.mode == CAMERA_ORBIT) aim_orbit(app);
    if (app->camera.mode == CAMERA_ORBIT) lean_to_keypad(app);
}

static void turn_aim(float *yaw, float *pitch, float across, float up) {
    *yaw = mn_wrap_angle(*yaw + across);
    *pitch = mn_clamp(*pitch + up, -1.5F, 1.5F);
}

static void steer_riding(studio *app, float yaw, float pitch) {
    mn_actor_view actor = studio_actor(app);
    mn_camera_view own;
    if (!actor.id || !own_camera(&actor, app->camera.mode, &own)) {
        turn_aim(&app->camera.stand_in.yaw, &app->camera.stand_in.pitch, yaw, pitch);
        return;
    }
    turn_aim(&own.yaw, &own.pitch, yaw, pitch);
    studio_do(app, "'aim_camera': {'name': %s, 'yaw': %f, 'pitch': %f}", own.name, mn_degrees(own.yaw),
              mn_degrees(own.pitch));
}

void camera_steer(studio *app, const ui_touch *touch) {
    studio_camera *self = &app->camera;
    float across = touch->moved.x / touch->box.height, down = touch->moved.y / touch->box.height;
    if (self->mode != CAMERA_ORBIT) {
        if (touch->held && (across != 0 || down != 0)) steer_riding(app, -3 * across, -3 * down);
        return;
    }
    if (touch->other_held || (touch->held && SDL_GetModState() & KMOD_SHIFT)) {
        float reach = 2 * self->distance * app->view.cameras[0].slope;
        self->target =
            mn_add(self->target, mn_rotate(app->view.cameras[0].rotation, mn_vec3(-across * reach, down * reach, 0)));
    } else if (touch->held) {
        self->yaw -= 4 * across;
        self->pitch = mn_clamp(self->pitch + 3 * down, -0.3F, 1.55F);
    }
    self->distance =
        mn_clamp(self->distance * powf(0.87F, touch->wheel), 0.02F * app->picture.size, 1000 * app->picture.size);
}

camera_ray camera_ray_at(const render_view *view, ui_box box, ui_point point) {
    float width = box.width / (float)view->camera_count;
    int side = view->camera_count > 1 && point.x >= box.x + width;
    const render_camera *camera = &view->cameras[side];
    float per_pixel = 2 * camera->slope / box.height;
    mien_vec3 along = {(point.x - box.x - ((float)side + 0.5F) * width) * per_pixel,
                       (box.y + box.height / 2 - point.y) * per_pixel, -1};
    return (camera_ray){camera->position, mn_normalize(mn_rotate(camera->rotation, along), along)};
}

bool camera_project(const render_view *view, ui_box box, mien_vec3 point, ui_point *seen) {
    float width = box.width / (float)view->camera_count;
    for (int side = 0; side < view->camera_count; side++) {
        const render_camera *camera = &view->cameras[side];
        mien_vec3 local = mn_unrotate(camera->rotation, mn_sub(point, camera->position));
        float pixels = box.height / (2 * camera->slope * -local.z);
        *seen = (ui_point){box.x + ((float)side + 0.5F) * width + local.x * pixels,
                           box.y + box.height / 2 - local.y * pixels};
        if (local.z < 0 && fabsf(local.x * pixels) <= width / 2) return true;
    }
    return false;
}
