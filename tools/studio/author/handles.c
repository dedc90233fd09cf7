/* Which gizmos the subject has, and in what frame each of its keys is. */
#include <string.h>

#include "model/model.h"
#include "studio/author/author.h"

static const mien_vec3 upward = {0, 1, 0};

static mien_matrix frame_of(mien_place place, float scale) {
    return mn_matrix_from(&(mien_transform){place.position, mn_quat_yaw(place.yaw), {scale, scale, scale}});
}

/* Metres from a bone, along the model's axes at rest turned by `yaw`, to the world as the bone is now posed. */
static mien_matrix bone_frame(const mn_actor_view *actor, uint32_t node, float yaw) {
    const mien_matrix *rest = &actor->model->skeleton.rest_matrices[node];
    mien_matrix world, back = mn_matrix_inverse(rest), from = frame_of((mien_place){mn_matrix_position(rest), yaw}, 1);
    (void)mien_actor_transform(actor->world, actor->id, &world);
    world = mn_matrix_mul(&world, &actor->matrices[node]);
    from = mn_matrix_mul(&back, &from);
    return mn_matrix_mul(&world, &from);
}

/* `point` is what it is if content does not say. Returns it in the world. */
static mien_vec3 point_handles(const gizmo *self, json_path path, const mien_matrix *frame, mien_vec3 point) {
    const mn_json *given = author_get(self->app, path);
    mien_vec3 was = point = mn_json_vec3(given, point);
    brief name = brief_format("%s %s", path_step(&path, path.count - 2), path_last(&path));
    if (!gizmo_move(self, name.text, frame, &point)) return mn_matrix_point(frame, point);
    const float parts[] = {point.x, point.y, point.z}, old[] = {was.x, was.y, was.z};
    for (uint32_t i = 0; i < 3 && mn_json_is(given, MN_JSON_ARRAY); i++)
        if (parts[i] != old[i]) author_set(self->app, path_item(path, i), "%f", (double)parts[i]);
    if (!mn_json_is(given, MN_JSON_ARRAY)) author_set(self->app, path, "%v", point);
    return mn_matrix_point(frame, point);
}

/* An object with `at` and `yaw`. `place` is what it is if content does not say. */
static void place_handles(const gizmo *self, json_path path, const mien_matrix *frame, mien_place place) {
    mien_vec3 at = point_handles(self, path_in(path, "at"), frame, place.position);
    mien_vec3 ahead = mn_normalize(mn_matrix_column(frame, 2), upward);
    double yaw = mn_get_number(author_get(self->app, path), "yaw", (double)(place.yaw / mn_radians(1)));
    if (gizmo_turn(self, brief_format("%s yaw", path_last(&path)).text, at, upward,
                   mn_scale(ahead, gizmo_reach(self, at, 2.8F)), UI_AMBER, &yaw))
        author_set(self->app, path_in(path, "yaw"), "%f", remainder(yaw, 360));
}

static void radius_handle(const gizmo *self, json_path path, mien_vec3 center, float scale, double radius) {
    mien_vec3 out = mn_rotate(self->app->view.cameras->rotation, mn_scale(mn_vec3(-0.7071F, -0.7071F, 0), scale));
    radius = mn_json_number(author_get(self->app, path), radius);
    mien_vec3 rim = mn_add_scaled(center, out, (float)radius);
    gizmo_line(self, center, rim, UI_PURPLE, 1.5F);
    if (gizmo_slide(self, "radius", rim, out, UI_PURPLE, &radius))
        author_set(self->app, path, "%f", fmax(radius, 0.001));
}

static void trigger_handles(const gizmo *self, json_path path, const mien_matrix *frame) {
    const mn_json *trigger = author_get(self->app, path);
    mien_vec3 center = mn_matrix_point(frame, mn_get_vec3(trigger, "at", mn_vec3(0, 0, 0)));
    double size[3];
    for (uint32_t i = 0; i < 3; i++) size[i] = mn_json_number(mn_json_at(mn_json_get(trigger, "size"), i), 0);
    for (int i = 0; i < 3; i++) {
        mien_vec3 half = mn_scale(mn_matrix_column(frame, i), i == 1 ? 0.5F : -0.5F);
        if (!gizmo_slide(self, brief_format("size %c", "xyz"[i]).text, mn_add_scaled(center, half, (float)size[i]),
                         half, UI_PURPLE, &size[i]))
            continue;
        size[i] = fmax(size[i], 0);
        author_set_numbers(self->app, path_in(path, "size"), size, 3);
    }
    if (mn_json_get(trigger, "radius")) radius_handle(self, path_in(path, "radius"), center, 1, 0);
    if (mn_json_get(trigger, "at")) (void)point_handles(self, path_in(path, "at"), frame, mn_vec3(0, 0, 0));
}

/* A scene's places are measured from the ground. Only the props' present heights say where that is. */
static void scene_handles(const gizmo *self, json_path path) {
    mien_world *world = mien_scene_world(self->app->play->scene);
    const mn_json *thing = author_get(self->app, path);
    mien_place place = mn_get_place(thing), now = place;
    if (!thing) return;
    if (!strcmp(path_step(&path, 1), "props"))
        (void)mien_prop_place(world, mien_prop_find(world, path_last(&path)), &now);
    mien_matrix frame = frame_of((mien_place){{0, now.position.y - place.position.y, 0}, 0}, 1);
    place_handles(self, path, &frame, place);
    place.position.y = now.position.y;
    frame = frame_of(place, 1);
    if (mn_json_get(thing, "exit")) place_handles(self, path_in(path, "exit"), &frame, (mien_place){0});
    if (mn_json_get(thing, "trigger")) trigger_handles(self, path_in(path, "trigger"), &frame);
}

/* As if the clip began where the actor stands. */
static void warp_handles(const gizmo *self, const mn_actor_view *actor, json_path path) {
    int32_t index = mn_names_find_text(mn_inspect_list(actor->body, MIEN_LIST_CLIPS), path_last(&path));
    const mn_clip *clip = index < 0 ? NULL : mn_inspect_clip(actor->body, (uint32_t)index);
    if (!clip || !clip->warp_point.count) return;
    float values[MN_POLYLINE_MAX_WIDTH];
    mn_polyline_at(&clip->warp_point, (float)clip->start, values);
    mien_place point = {mn_turn(actor->model->facing, mn_vec3(values[0], values[1], values[2])), values[3]};
    mien_matrix frame = frame_of(actor->place, actor->scale);
    size_t asked = self->app->play->files.waiting.count;
    path = path_in(path, "warp");
    place_handles(self, path, &frame, point);
    /* Content's point replaces the model's whole, so the half that was not dragged is written too. */
    if (asked == self->app->play->files.waiting.count || author_get(self->app, path)) return;
    if (self->app->edit.grip.name == mien_name_of("warp yaw"))
        author_set(self->app, path_in(path, "at"), "%v", point.position);
    else
        author_set(self->app, path_in(path, "yaw"), "%f", (double)(point.yaw / mn_radians(1)));
}

static void socket_turns(const gizmo *self, json_path path, const mien_matrix *frame, mien_vec3 at) {
    double turn[3];
    for (uint32_t i = 0; i < 3; i++) turn[i] = mn_json_number(mn_json_at(author_get(self->app, path), i), 0);
    for (int i = 0; i < 3; i++) {
        mien_vec3 spoke =
            mn_scale(mn_normalize(mn_matrix_column(frame, (i + 1) % 3), upward), -gizmo_reach(self, at, 2.5F));
        if (gizmo_turn(self, brief_format("turn %c", "xyz"[i]).text, at,
                       mn_normalize(mn_matrix_column(frame, i), upward), spoke, UI_AMBER, &turn[i]))
            author_set_numbers(self->app, path, turn, 3);
    }
}

/* A socket or a collider. */
static void bone_handles(const gizmo *self, const mn_actor_view *actor, json_path path, bool is_socket) {
    const mn_json *thing = author_get(self->app, path);
    int32_t node = thing ? mn_skeleton_find(&actor->model->skeleton, mn_get_string(thing, "bone", "")) : -1;
    if (node < 0) return;
    mien_matrix frame = bone_frame(actor, (uint32_t)node, -actor->model->facing);
    mien_vec3 at = point_handles(self, path_in(path, "at"), &frame, mn_vec3(0, 0, 0));
    if (mn_json_get(thing, "to"))
        gizmo_line(self, at, point_handles(self, path_in(path, "to"), &frame, at), UI_PURPLE, 1.5F);
    if (is_socket)
        socket_turns(self, path_in(path, "turn"), &frame, at);
    else
        radius_handle(self, path_in(path, "radius"), at, actor->scale, 0);
}

static void set_limits(studio *app, json_path joint, double limits[3][2], int changed) {
    static const char *const axes[] = {"x", "y", "z"};
    /* With no joint it is a ball, and with one, every axis that is left out is locked. */
    for (int axis = 0; axis < 3; axis++)
        if (axis == changed || !author_get(app, joint))
            author_set_numbers(app, path_in(path_in(joint, "angular"), axes[axis]), limits[axis], 2);
}

/* The joint's frame rides on the parent body. */
static void limit_handles(const gizmo *self, const mn_actor_view *actor, json_path joint,
                          const mn_rigid_body_view *body) {
    static const uint32_t colors[] = {0xF04848, 0x38C038, 0x4870FF};
    static const mien_vec3 units[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    mien_matrix parent = bone_frame(actor, (uint32_t)body->parent, 0), own = bone_frame(actor, body->node, 0);
    mien_vec3 center = mn_matrix_position(&own), axes[3];
    double limits[3][2];
    for (int i = 0; i < 6; i++) limits[i / 2][i % 2] = round((double)body->limits[i / 2][i % 2] * 100) / 100;
    for (int i = 0; i < 3; i++)
        axes[i] = mn_normalize(mn_matrix_vector(&parent, mn_rotate(body->joint, units[i])), upward);
    for (int i = 0; i < 6; i++) {
        int axis = i / 2, high = i % 2;
        double *limit = limits[axis];
        mien_vec3 spoke =
            mn_scale(axes[axis == 0], gizmo_reach(self, center, 3 + 1.6F * (float)axis + 0.8F * (float)high));
        if (!gizmo_turn(self, brief_format("%c %s", "xyz"[axis], high ? "high" : "low").text, center, axes[axis], spoke,
                        colors[axis], &limit[high]))
            continue;
        limit[high] = high ? fmin(fmax(limit[1], limit[0]), 180) : fmax(fmin(limit[0], limit[1]), -180);
        set_limits(self->app, joint, limits, axis);
    }
}

static void ragdoll_handles(const gizmo *self, const mn_actor_view *actor, json_path path) {
    int32_t node = author_get(self->app, path) ? mn_skeleton_find(&actor->model->skeleton, path_last(&path)) : -1;
    mn_rigid_body_view body;
    for (uint32_t i = 0; node >= 0 && mn_inspect_rigid_body(actor->body, i, &body); i++) {
        if (body.node != (uint32_t)node) continue;
        mien_matrix frame = bone_frame(actor, body.node, 0);
        if (body.parent >= 0) limit_handles(self, actor, path_in(path, "joint"), &body);
        if (!body.is_box)
            radius_handle(self, path_in(path, "radius"), mn_matrix_point(&frame, mn_mix(body.from, body.to, 0.5F)),
                          actor->scale, body.radius);
    }
}

static void light_bone(const gizmo *self, const mn_actor_view *actor, int32_t node) {
    ui_point seen;
    if (node < 0 || (uint32_t)node >= actor->model->skeleton.count) return;
    mien_matrix frame = bone_frame(actor, (uint32_t)node, 0);
    if (!camera_project(&self->app->view, self->touch->box, mn_matrix_position(&frame), &seen)) return;
    ui_disc(seen, 0.45F * ui_em(), UI_BAR);
    ui_disc(seen, 0.35F * ui_em(), 0xFFE040);
    brief name = bone_reference(actor->model, (uint32_t)node);
    ui_box tag = {seen.x + 0.7F * ui_em(), seen.y - 0.7F * ui_em(), ui_text_width(name.text) + ui_em(), 1.4F * ui_em()};
    ui_fill(tag, ui_faded(UI_BAR, 0.85F), 4);
    ui_write(tag, UI_MIDDLE, 0, UI_TEXT, name.text);
}

uint32_t author_overlays(const studio *app) {
    if (app->tab != TAB_EDIT) return 0;
    if (author_is_in(app, PATH("scene", "props"))) return STAGE_TRIGGERS;
    if (author_is_in(app, PATH("body", "sockets"))) return MIEN_DRAW_SOCKETS;
    if (author_is_in(app, PATH("body", "colliders"))) return MIEN_DRAW_SPRINGS;
    if (author_is_in(app, PATH("body", "ragdoll"))) return MIEN_DRAW_SHAPES;
    return app->edit.page == PAGE_MODEL ? MIEN_DRAW_BONES : 0;
}

void author_handles(studio *app, const ui_touch *touch) {
    mn_actor_view actor = studio_actor(app);
    gizmo self = {app, touch};
    json_path subject = app->edit.subject, thing = path_head(subject, 3);
    if (!touch->held) app->edit.grip.name = 0;
    if (app->tab != TAB_EDIT || !actor.id) return;
    ui_group("gizmo");
    if (thing.count == 3 && (author_is_in(app, PATH("scene", "props")) || author_is_in(app, PATH("scene", "actors"))))
        scene_handles(&self, thing);
    if (!actor.model) return;
    light_bone(&self, &actor,
               (app->edit.lit_bone             ? app->edit.lit_bone
                : app->edit.page == PAGE_MODEL ? app->edit.chosen_bone
                                               : 0) -
                   1);
    app->edit.lit_bone = 0;
    if (thing.count < 3) return;
    if (author_is_in(app, PATH("body", "clips"))) warp_handles(&self, &actor, thing);
    if (author_is_in(app, PATH("body", "sockets"))) bone_handles(&self, &actor, thing, true);
    if (author_is_in(app, PATH("body", "colliders"))) bone_handles(&self, &actor, thing, false);
    if (subject.count > 3 && author_is_in(app, PATH("body", "ragdoll", "bodies")))
        ragdoll_handles(&self, &actor, path_head(subject, 4));
}
