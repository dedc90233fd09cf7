#include "studio/puppet.h"

#include "common/host.h"
#include "studio/overlays.h"

const char *const puppet_parts[MN_TRACKED] = {"head", "left_hand", "right_hand"};

static const float step_seconds = 1.0F / SESSION_RATE;

static void face_actor(puppet *self, const mn_actor *actor) {
    mien_vec3 to = mn_sub(actor->state->place.position, self->place.position);
    self->place.yaw = mn_atan2f(to.x, to.z);
}

void puppet_hold(studio *app) {
    puppet *self = &app->visitor;
    if (self->held) return;
    mn_visitor_pose standing = mn_visitor_pose_default();
    mn_visitor now;
    if (mn_scene_visitor(app->play->scene, &now)) standing.head = now.posture.points[MN_HEAD];
    self->held = true;
    self->told = (mn_visitor_pose){0};
    self->place.position = mn_vec3(standing.head.x, 0, standing.head.z);
    self->rest.points[MN_HEAD] = mn_vec3(0, standing.head.y, 0);
    for (int hand = 0; hand < 2; hand++)
        self->rest.points[MN_LEFT_HAND + hand] = mn_add(self->rest.points[MN_HEAD], standing.hands[hand]);
    self->pose = self->aim = self->rest;
}

void puppet_let_go(puppet *self) {
    self->held = self->dragging = false;
    self->take = TAKE_IDLE;
}

static void begin_pass(puppet *self, uint32_t parts) {
    self->recording = parts;
    self->take_time = 0;
    self->take = mien_recorder_start(self->recorder, parts) != MIEN_OK ? TAKE_IDLE
                 : parts                                               ? TAKE_RECORDING
                                                                       : TAKE_PLAYING;
}

/* The picture stands for the space in front of the visitor, as they see it, with the shoulders in the middle. */
static void aim_parts(puppet *self, float right, float up) {
    mien_vec3 head = self->rest.points[MN_HEAD];
    bool both = (self->moved >> MN_LEFT_HAND & 3) == 3, mirrored = both && !(SDL_GetModState() & KMOD_SHIFT);
    if (self->moved >> MN_HEAD & 1) self->aim.points[MN_HEAD] = mn_add(head, mn_vec3(-0.25F * right, 0.2F * up, 0));
    for (int part = MN_LEFT_HAND; part < MN_TRACKED; part++) {
        float side = part == MN_LEFT_HAND ? 1 : -1;
        float across = mirrored ? side * (0.04F + 0.7F * fabsf(right)) : side * 0.2F - 0.6F * right;
        if (self->moved >> part & 1) self->aim.points[part] = mn_add(head, mn_vec3(across, 0.6F * up - 0.2F, 0.3F));
    }
}

void puppet_drag(studio *app, const ui_touch *touch) {
    puppet *self = &app->visitor;
    self->aim = self->rest;
    self->dragging = touch->held;
    if (touch->held)
        aim_parts(self, 2 * mn_saturate((touch->pointer.x - touch->box.x) / touch->box.width) - 1,
                  1 - 2 * mn_saturate((touch->pointer.y - touch->box.y) / touch->box.height));
    if (touch->held && self->take == TAKE_ARMED) begin_pass(self, self->moved);
    if (touch->held) app->paused = false;
}

static void walk_by_keys(studio *app, const Uint8 *keys) {
    float ahead = (float)(keys[SDL_SCANCODE_W] - keys[SDL_SCANCODE_S]),
          right = (float)(keys[SDL_SCANCODE_D] - keys[SDL_SCANCODE_A]);
    mien_vec3 across = mn_rotate(app->view.cameras[0].rotation, mn_vec3(1, 0, 0));
    mien_vec3 way = mn_vec3(across.x * right + across.z * ahead, 0, across.z * right - across.x * ahead);
    app->visitor.place.position =
        mn_add_scaled(app->visitor.place.position, way, (keys[SDL_SCANCODE_LSHIFT] ? 2.5F : 1) * step_seconds);
}

static void step_take(puppet *self) {
    mien_transform parts[MN_TRACKED];
    for (int i = 0; i < MN_TRACKED; i++) {
        parts[i] = mn_transform_identity();
        parts[i].translation = self->pose.points[i];
    }
    bool going = mien_recorder_step(self->recorder, self->take_time > 0 ? step_seconds : 0, parts) == MIEN_OK;
    for (int i = 0; i < MN_TRACKED; i++) self->pose.points[i] = parts[i].translation;
    self->take_time += (double)step_seconds;
    self->recorded |= self->recording;
    if (!going || (self->take == TAKE_RECORDING && !self->dragging)) self->take = TAKE_IDLE;
}

static void tell_director(studio *app, const mn_director *director, bool looks_away) {
    puppet *self = &app->visitor;
    const mn_actor_state *watched = studio_actor(app)->state;
    mn_visitor_pose pose = {.head = mn_add(self->place.position, mn_turn(self->place.yaw, self->pose.points[MN_HEAD]))};
    pose.look = looks_away ? mn_add(pose.head, mn_turn(self->place.yaw + 2, mn_vec3(0, 0, 1)))
                           : mn_add(watched->place.position, mn_vec3(0, 0.7F * director->height * watched->scale, 0));
    float change = mn_distance(pose.head, self->told.head) + 0.01F * mn_distance(pose.look, self->told.look);
    for (int hand = 0; hand < 2; hand++) {
        pose.hands[hand] = mn_sub(self->pose.points[MN_LEFT_HAND + hand], self->pose.points[MN_HEAD]);
        change += mn_distance(pose.hands[hand], self->told.hands[hand]);
    }
    if (change < 0.001F) return;
    self->told = pose;
    studio_do(app, "'visitor': {'head': %v, 'look': %v, 'left': %v, 'right': %v}", pose.head, pose.look, pose.hands[0],
              pose.hands[1]);
}

void puppet_step(studio *app) {
    static const Uint8 no_keys[SDL_NUM_SCANCODES];
    puppet *self = &app->visitor;
    const mn_director *director = studio_actor(app) ? mn_actor_data(studio_actor(app), MN_PART_DIRECTOR) : NULL;
    if (!director) puppet_let_go(self);
    if (!director || !self->held) return;
    const Uint8 *keys = ui_has_keys() ? no_keys : SDL_GetKeyboardState(NULL);
    walk_by_keys(app, keys);
    face_actor(self, studio_actor(app));
    self->pose = mn_tracking_mix(&self->aim, &self->pose, mn_decay(step_seconds, 0.04F));
    if (self->take >= TAKE_RECORDING) step_take(self);
    /* The observer would not see entries that came faster than its ticks. */
    if (app->play->step % (SESSION_RATE / MN_DIRECTOR_RATE) == 0) tell_director(app, director, keys[SDL_SCANCODE_X]);
}

void puppet_draw(studio *app) {
    const uint32_t color = 0x7A48D0;
    const mn_scene_guest *guest = app->play->scene->parts[MN_PART_DIRECTOR];
    mn_visitor visitor;
    if ((guest && guest->model) || !mn_scene_visitor(app->play->scene, &visitor)) return;
    const mien_vec3 *points = visitor.posture.points, neck = mn_sub(points[MN_HEAD], mn_vec3(0, 0.2F, 0));
    for (int i = 0; i < MN_TRACKED; i++) {
        overlay_ring(&app->shown, points[i], visitor.gaze, i == MN_HEAD ? 0.11F : 0.05F, color);
        overlay_ring(&app->shown, points[i], mn_perpendicular(visitor.gaze), i == MN_HEAD ? 0.11F : 0.05F, color);
        overlay_line(&app->shown, neck, points[i], color);
    }
    overlay_line(&app->shown, points[MN_HEAD], mn_add_scaled(points[MN_HEAD], visitor.gaze, 0.4F), color);
    overlay_line(&app->shown, neck, mn_vec3(neck.x, 0, neck.z), color);
}

void take_arm(studio *app) {
    puppet *self = &app->visitor;
    puppet_hold(app);
    mien_transform rest[MN_TRACKED];
    for (int i = 0; i < MN_TRACKED; i++) {
        rest[i] = mn_transform_identity();
        rest[i].translation = self->rest.points[i];
    }
    mien_recorder_desc desc;
    mien_recorder_desc_init(&desc, sizeof desc);
    desc.parts = puppet_parts;
    desc.rest = rest;
    desc.part_count = MN_TRACKED;
    if (self->recorder || mien_recorder_create(&desc, &self->recorder, &app->refusal) == MIEN_OK)
        self->take = TAKE_ARMED;
}

void take_play(studio *app) {
    puppet_hold(app);
    begin_pass(&app->visitor, 0);
    app->paused = false;
}

void take_discard(puppet *self) {
    mien_recorder_destroy(self->recorder);
    self->recorder = NULL;
    self->recorded = 0;
    self->take = TAKE_IDLE;
}

bool take_save(puppet *self, const char *path, mien_error *error) {
    const void *bytes;
    size_t size;
    return mien_recorder_save(self->recorder, "take", &bytes, &size, error) == MIEN_OK &&
           host_write_file(path, bytes, size, error) == MIEN_OK;
}
