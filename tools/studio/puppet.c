#include "studio/puppet.h"

#include <string.h>

#include "model/model.h"
#include "studio/overlays.h"

static const float step_seconds = 1.0F / SESSION_RATE;

/* A joint that carries no other, and hangs from the top one: it can be put anywhere, as a tracked part is. */
static bool is_free_part(const mn_skeleton *skeleton, uint32_t node) {
    int32_t parent = skeleton->parents[node], above = parent < 0 ? -1 : skeleton->parents[parent];
    return (skeleton->flags[node] & (MN_NODE_JOINT | MN_NODE_EVENT)) == MN_NODE_JOINT && skeleton->span[node] == 1 &&
           (above < 0 || !(skeleton->flags[above] & MN_NODE_JOINT)) && *skeleton->names.texts[node] &&
           strncmp(skeleton->names.texts[node], "hh_", 3);
}

static void fit_visitor(take *parts, float height) {
    static const char *const names[MN_VIEW_TRACKED] = {"head", "left_hand", "right_hand"};
    parts->count = 0;
    for (int i = 0; i < MN_VIEW_TRACKED; i++) {
        mien_transform rest = mn_transform_identity();
        if (i != MN_VIEW_HEAD) rest.translation = mn_inspect_visitor_default((uint32_t)i);
        rest.translation.y += height;
        take_add_part(parts, names[i], rest);
    }
    if (!parts->moved) parts->moved = 1 << MN_VIEW_RIGHT_HAND;
}

void puppet_fit(puppet *self, const mn_actor_view *actor) {
    if (!self->takes[PUPPET_VISITOR].count) fit_visitor(&self->takes[PUPPET_VISITOR], 0);
    const mn_skeleton *skeleton = actor->model ? &actor->model->skeleton : NULL;
    take fresh = {.moved = 1}, *body = &self->takes[PUPPET_BODY];
    for (uint32_t node = 0; skeleton && node < skeleton->count; node++)
        if (is_free_part(skeleton, node))
            take_add_part(&fresh, skeleton->names.texts[node], mn_matrix_decompose(&skeleton->rest_matrices[node]));
    bool same = fresh.count == body->count;
    for (uint32_t i = 0; same && i < fresh.count; i++) same = !strcmp(fresh.parts[i].name, body->parts[i].name);
    if (same) return;
    if (self->kind == PUPPET_BODY) puppet_let_go(self);
    self->kind = PUPPET_VISITOR;
    take_discard(body);
    *body = fresh;
}

void puppet_hold(studio *app, puppet_kind kind) {
    puppet *self = &app->hand;
    if (self->held && self->kind == kind) return;
    puppet_let_go(self);
    self->held = true;
    self->kind = kind;
    app->paused = false;
    mn_visitor_view now;
    mien_vec3 head = mn_inspect_visitor(app->play->scene, &now) ? now.points[MN_VIEW_HEAD]
                                                                : mn_inspect_visitor_default(MN_VIEW_HEAD);
    self->told = (puppet_pose){0};
    self->place.position = mn_vec3(head.x, 0, head.z);
    fit_visitor(&self->takes[PUPPET_VISITOR], head.y);
}

void puppet_let_go(puppet *self) {
    self->held = false;
    puppet_take(self)->state = TAKE_IDLE;
}

void puppet_release(puppet *self) {
    for (int kind = 0; kind < PUPPET_KINDS; kind++) take_discard(&self->takes[kind]);
    free(self->matrices.items);
}

/* Parts on both sides mirror each other, unless Shift is down. */
static bool is_mirrored(const take *parts) {
    bool left = false, right = false;
    for (uint32_t i = 0; i < parts->count; i++) {
        left = left || (parts->moved >> i & 1 && parts->parts[i].rest.translation.x > 0.05F);
        right = right || (parts->moved >> i & 1 && parts->parts[i].rest.translation.x < -0.05F);
    }
    return left && right && !(SDL_GetModState() & KMOD_SHIFT);
}

/* The picture stands for the space in front of the visitor, as they see it, with the shoulders in the middle. */
static mien_vec3 visitor_aim(const take *parts, uint32_t part, float right, float up) {
    mien_vec3 head = parts->parts[MN_VIEW_HEAD].rest.translation;
    if (part == MN_VIEW_HEAD) return mn_add(head, mn_vec3(-0.25F * right, 0.2F * up, 0));
    float side = part == MN_VIEW_LEFT_HAND ? 1 : -1;
    float across = is_mirrored(parts) ? side * (0.04F + 0.7F * fabsf(right)) : side * 0.2F - 0.6F * right;
    return mn_add(head, mn_vec3(across, 0.6F * up - 0.2F, 0.3F));
}

/* As it is seen from the front, with its rest in the middle of the picture. */
static mien_vec3 body_aim(const take *parts, uint32_t part, float right, float up) {
    mien_vec3 rest = parts->parts[part].rest.translation;
    float reach = 0;
    for (uint32_t i = 0; i < parts->count; i++)
        reach = mn_max(reach, mn_distance(parts->parts[i].rest.translation, parts->parts[0].rest.translation));
    return mn_add_scaled(rest, mn_vec3(is_mirrored(parts) && rest.x < 0 ? -right : right, up, 0), 0.7F * reach);
}

void puppet_drag(studio *app, const ui_touch *touch) {
    take *parts = puppet_take(&app->hand);
    take_drag(parts, touch->held);
    if (!touch->held) return;
    app->paused = false;
    float right = 2 * mn_saturate((touch->pointer.x - touch->box.x) / touch->box.width) - 1;
    float up = 1 - 2 * mn_saturate((touch->pointer.y - touch->box.y) / touch->box.height);
    for (uint32_t i = 0; i < parts->count; i++)
        if (parts->moved >> i & 1)
            parts->parts[i].aim = (app->hand.kind == PUPPET_VISITOR ? visitor_aim : body_aim)(parts, i, right, up);
}

static void walk_by_keys(studio *app, const Uint8 *keys) {
    mien_place *place = &app->hand.place;
    float ahead = (float)(keys[SDL_SCANCODE_W] - keys[SDL_SCANCODE_S]),
          right = (float)(keys[SDL_SCANCODE_D] - keys[SDL_SCANCODE_A]);
    mien_vec3 across = mn_rotate(app->view.cameras[0].rotation, mn_vec3(1, 0, 0));
    mien_vec3 way = mn_vec3(across.x * right + across.z * ahead, 0, across.z * right - across.x * ahead);
    place->position = mn_add_scaled(place->position, way, (keys[SDL_SCANCODE_LSHIFT] ? 2.5F : 1) * step_seconds);
    mien_vec3 to = mn_sub(studio_actor(app).place.position, place->position);
    place->yaw = mn_atan2f(to.x, to.z);
}

static void tell_director(studio *app, const mn_director_view *director, bool looks_away) {
    puppet *self = &app->hand;
    const take_part *parts = self->takes[PUPPET_VISITOR].parts;
    mn_actor_view watched = studio_actor(app);
    puppet_pose pose = {.head = mn_add(self->place.position, mn_turn(self->place.yaw, parts[MN_VIEW_HEAD].position))};
    pose.look = looks_away ? mn_add(pose.head, mn_turn(self->place.yaw + 2, mn_vec3(0, 0, 1)))
                           : mn_add(watched.place.position, mn_vec3(0, 0.7F * director->height * watched.scale, 0));
    float change = mn_distance(pose.head, self->told.head) + 0.01F * mn_distance(pose.look, self->told.look);
    for (int side = 0; side < 2; side++) {
        pose.hands[side] = mn_sub(parts[MN_VIEW_LEFT_HAND + side].position, parts[MN_VIEW_HEAD].position);
        change += mn_distance(pose.hands[side], self->told.hands[side]);
    }
    if (change < 0.001F) return;
    self->told = pose;
    studio_do(app, "'visitor': {'head': %v, 'look': %v, 'left': %v, 'right': %v}", pose.head, pose.look, pose.hands[0],
              pose.hands[1]);
}

void puppet_step(studio *app) {
    static const Uint8 no_keys[SDL_NUM_SCANCODES];
    puppet *self = &app->hand;
    mn_actor_view actor = studio_actor(app);
    mn_director_view director;
    bool directed = mn_inspect_director(actor.world, actor.id, &director);
    if (!directed) puppet_let_go(self);
    if (!directed || !self->held) return;
    take_step(puppet_take(self), step_seconds);
    if (self->kind != PUPPET_VISITOR) return;
    const Uint8 *keys = ui_has_keys() ? no_keys : SDL_GetKeyboardState(NULL);
    walk_by_keys(app, keys);
    /* The observer would not see entries that came faster than its ticks. */
    if (app->play->step % (SESSION_RATE / MN_VIEW_OBSERVER_RATE) == 0)
        tell_director(app, &director, keys[SDL_SCANCODE_X]);
}

static void draw_body(studio *app) {
    puppet *self = &app->hand;
    const mien_model *model = studio_actor(app).model;
    const mn_skeleton *skeleton = model ? &model->skeleton : NULL;
    render_figure *figure = studio_figure(app);
    self->matrices.count = 0;
    mien_matrix *matrices = figure && skeleton ? RENDER_ADD(&self->matrices, skeleton->count, mien_matrix) : NULL;
    if (!matrices) return;
    figure->matrices = memcpy(matrices, skeleton->rest_matrices, skeleton->count * sizeof *matrices);
    const take *body = &self->takes[PUPPET_BODY];
    for (const take_part *part = body->parts; part < body->parts + body->count; part++) {
        int32_t node = mn_skeleton_find(skeleton, part->name);
        mien_transform posed = {part->position, part->rest.rotation, part->rest.scale};
        if (node >= 0) matrices[node] = mn_matrix_from(&posed);
    }
}

static void draw_visitor(stage *onto, const mn_visitor_view *visitor) {
    const uint32_t color = 0x7A48D0;
    const mien_vec3 *points = visitor->points, neck = mn_sub(points[MN_VIEW_HEAD], mn_vec3(0, 0.2F, 0));
    for (int i = 0; i < MN_VIEW_TRACKED; i++) {
        overlay_ring(onto, points[i], visitor->gaze, i == MN_VIEW_HEAD ? 0.11F : 0.05F, color);
        overlay_ring(onto, points[i], mn_perpendicular(visitor->gaze), i == MN_VIEW_HEAD ? 0.11F : 0.05F, color);
        overlay_line(onto, neck, points[i], color);
    }
    overlay_line(onto, points[MN_VIEW_HEAD], mn_add_scaled(points[MN_VIEW_HEAD], visitor->gaze, 0.4F), color);
    overlay_line(onto, neck, mn_vec3(neck.x, 0, neck.z), color);
}

void puppet_draw(studio *app) {
    mn_visitor_view visitor;
    if (app->hand.held && app->hand.kind == PUPPET_BODY) draw_body(app);
    if (mn_inspect_visitor(app->play->scene, &visitor) && !visitor.model) draw_visitor(&app->shown, &visitor);
}
