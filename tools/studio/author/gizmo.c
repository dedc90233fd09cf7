/* Handles in the viewport. A drag is measured against the line or the plane that its handle had when it was taken, so
 * it does not chase a thing that it moves. */
#include "studio/author/author.h"

static bool project(const gizmo *self, mien_vec3 point, ui_point *seen) {
    return camera_project(&self->app->view, self->touch->box, point, seen);
}

float gizmo_reach(const gizmo *self, mien_vec3 at, float ems) {
    const render_camera *camera = self->app->view.cameras;
    return ems * ui_em() * 2 * camera->slope * mn_distance(camera->position, at) / self->touch->box.height;
}

void gizmo_line(const gizmo *self, mien_vec3 from, mien_vec3 to, uint32_t color, float thickness) {
    ui_point a, b;
    if (project(self, from, &a) && project(self, to, &b)) ui_line(a, b, color, thickness);
}

/* Draws a handle. True while the pointer holds it. */
static bool handle(const gizmo *self, const char *name, mien_vec3 at, uint32_t color) {
    author_grip *grip = &self->app->edit.grip;
    float radius = 0.42F * ui_em();
    ui_point seen;
    if (project(self, at, &seen)) {
        bool over = self->touch->hovered &&
                    hypotf(seen.x - self->touch->pointer.x, seen.y - self->touch->pointer.y) < 1.4F * radius;
        if (over && self->touch->pressed && !grip->name) *grip = (author_grip){.name = mien_name_of(name)};
        ui_disc(seen, radius + 1.5F, over || grip->name == mien_name_of(name) ? 0xFFFFFF : UI_BAR);
        ui_disc(seen, radius, color);
        ui_announce(name, (ui_box){seen.x - radius, seen.y - radius, 2 * radius, 2 * radius});
    }
    return self->touch->held && grip->name == mien_name_of(name);
}

static camera_ray pointer_ray(const gizmo *self) {
    return camera_ray_at(&self->app->view, self->touch->box, self->touch->pointer);
}
static bool has_moved(const gizmo *self) { return self->touch->moved.x != 0 || self->touch->moved.y != 0; }

bool gizmo_slide(const gizmo *self, const char *name, mien_vec3 at, mien_vec3 axis, uint32_t color, double *value) {
    author_grip *grip = &self->app->edit.grip;
    if (!handle(self, name, at, color)) return false;
    if (self->touch->pressed) *grip = (author_grip){.name = grip->name, .values = {*value}, .origin = at, .axis = axis};
    /* The point of the line that is nearest to the ray. */
    camera_ray ray = pointer_ray(self);
    mien_vec3 across = mn_add_scaled(grip->axis, ray.along, -mn_dot(grip->axis, ray.along));
    if (mn_dot(across, across) <= 1e-3F * mn_dot(grip->axis, grip->axis)) return false;
    double along = mn_dot(mn_sub(ray.from, grip->origin), across) / mn_dot(across, across);
    if (self->touch->pressed) grip->from = along;
    if (!has_moved(self)) return false;
    *value = round((grip->values[0] + along - grip->from) * 1000) / 1000;
    return true;
}

bool gizmo_turn(const gizmo *self, const char *name, mien_vec3 center, mien_vec3 normal, mien_vec3 spoke,
                uint32_t color, double *degrees) {
    enum { SIDES = 32 };
    author_grip *grip = &self->app->edit.grip;
    mien_quat step = mn_quat_axis_angle(normal, 2 * MN_PIF / SIDES);
    mien_vec3 rim = spoke,
              tip = mn_add(center, mn_rotate(mn_quat_axis_angle(normal, mn_radians((float)*degrees)), spoke));
    for (int i = 0; i < SIDES; i++, rim = mn_rotate(step, rim))
        gizmo_line(self, mn_add(center, rim), mn_add(center, mn_rotate(step, rim)), ui_faded(color, 0.6F), 1);
    gizmo_line(self, center, tip, color, 1.5F);
    if (!handle(self, name, tip, color)) return false;
    if (self->touch->pressed)
        *grip =
            (author_grip){.name = grip->name, .values = {*degrees}, .origin = center, .axis = normal, .spoke = spoke};
    camera_ray ray = pointer_ray(self);
    float facing = mn_dot(ray.along, grip->axis);
    if (fabsf(facing) < 0.01F) return false;
    mien_vec3 from = mn_sub(ray.from, grip->origin),
              met = mn_add_scaled(from, ray.along, -mn_dot(from, grip->axis) / facing);
    double angle = atan2((double)mn_dot(met, mn_cross(grip->axis, grip->spoke)), (double)mn_dot(met, grip->spoke)) /
                   (double)mn_radians(1);
    if (!self->touch->pressed) grip->values[0] += remainder(angle - grip->from, 360);
    grip->from = angle;
    if (!has_moved(self)) return false;
    *degrees = round(grip->values[0]);
    return true;
}

/* Turns the view to a newly chosen thing, if its handles would be out of reach. */
static void bring_into_view(const gizmo *self, mien_vec3 at) {
    ui_box box = self->touch->box;
    float margin = 5 * ui_em();
    ui_point seen;
    if (!self->app->edit.unseen) return;
    self->app->edit.unseen = false;
    box = (ui_box){box.x + margin, box.y + margin, box.width - 2 * margin, box.height - 2 * margin};
    if (project(self, at, &seen) && ui_contains(box, seen)) return;
    self->app->camera.following = false;
    self->app->camera.distance += mn_distance(self->app->camera.target, at);
    self->app->camera.target = at;
}

bool gizmo_move(const gizmo *self, const char *name, const mien_matrix *frame, mien_vec3 *point) {
    static const uint32_t colors[] = {0xF04848, 0x38C038, 0x4870FF};
    mien_vec3 at = mn_matrix_point(frame, *point);
    float *parts[] = {&point->x, &point->y, &point->z}, reach = gizmo_reach(self, at, 4.5F);
    bool moved = false;
    bring_into_view(self, at);
    for (int i = 0; i < 3; i++) {
        mien_vec3 axis = mn_matrix_column(frame, i), tip = mn_add_scaled(at, mn_normalize(axis, axis), reach);
        double value = *parts[i];
        gizmo_line(self, at, tip, colors[i], 2.5F);
        moved = gizmo_slide(self, brief_format("%s %c", name, "xyz"[i]).text, tip, axis, colors[i], &value) || moved;
        *parts[i] = (float)value;
    }
    return moved;
}
