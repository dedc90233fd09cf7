/* Gathers what there is to draw in a scene. */
#include "stage.h"

#include <string.h>

#include "inspect.h"
#include "model/model.h"

void stage_line(void *user, const mien_vec3 *from, const mien_vec3 *to, uint32_t color) {
    stage *self = user;
    render_vertex *ends = RENDER_ADD(&self->lines, 2, render_vertex);
    self->failed = self->failed || !ends;
    for (int i = 0; ends && i < 2; i++)
        ends[i] =
            (render_vertex){i ? *to : *from, {(uint8_t)(color >> 16), (uint8_t)(color >> 8), (uint8_t)color, 230}};
    self->frame.lines = self->lines.items;
    self->frame.line_vertex_count = (uint32_t)self->lines.count;
}

static void stage_add(stage *self, render_figure figure) {
    render_figure *added = RENDER_ADD(&self->figures, 1, render_figure);
    if (added) *added = figure;
    self->failed = self->failed || !added;
}

static mien_matrix stage_standing(const mien_model *model, mien_place place, float scale) {
    mien_transform transform = {place.position, mn_quat_yaw(place.yaw + model->facing), {scale, scale, scale}};
    return mn_matrix_from(&transform);
}

mien_matrix stage_prop_matrix(const mien_scene *scene, const mn_prop_view *prop) {
    mien_transform transform = mn_transform_identity();
    (void)mien_prop_transform(mien_scene_world(scene), prop->id, &transform);
    transform.rotation = mn_quat_mul(transform.rotation, mn_quat_yaw(prop->model->facing));
    transform.scale = mn_vec3(prop->scale, prop->scale, prop->scale);
    return mn_matrix_from(&transform);
}

static void stage_add_standing(stage *self, const mien_model *model, mien_place place, float scale) {
    stage_add(self, (render_figure){model, stage_standing(model, place, scale), model->skeleton.rest_matrices,
                                    model->morphs.defaults, NULL, true});
}

static void stage_outline_trigger(stage *self, const mien_prop_desc *prop, mien_place place) {
    mien_vec3 half = mn_add_scaled(mn_scale(prop->trigger_size, 0.5f), mn_vec3(1, 1, 1), prop->trigger_radius),
              corners[8];
    for (int i = 0; i < 8; i++) {
        mien_vec3 corner = mn_mul(half, mn_vec3(i & 1 ? 1 : -1, i & 2 ? 1 : -1, i & 4 ? 1 : -1));
        corners[i] = mn_add(place.position, mn_turn(place.yaw, mn_add(prop->trigger_center, corner)));
        for (int bit = 1; bit < 8; bit *= 2)
            if (i & bit) stage_line(self, &corners[i - bit], &corners[i], 0x30B0A0);
    }
}

static void stage_add_props(stage *self, const mien_scene *scene, bool triggers) {
    mn_prop_view prop;
    for (uint32_t i = 0; mn_inspect_prop(scene, i, &prop); i++) {
        mien_place place;
        if (mien_prop_place(mien_scene_world(scene), prop.id, &place) != MIEN_OK) continue;
        if (prop.model)
            stage_add(self,
                      (render_figure){prop.model, stage_prop_matrix(scene, &prop), prop.model->skeleton.rest_matrices,
                                      prop.model->morphs.defaults, NULL, true});
        if (triggers) stage_outline_trigger(self, prop.desc, place);
    }
}

static const render_paint *stage_paints(stage *self, const mn_actor_view *actor) {
    uint32_t count = 0;
    const mien_material_change *changes = mien_actor_material_changes(actor->world, actor->id, &count);
    if (!count) return NULL;
    const mien_model *model = actor->model;
    render_paint *paints = RENDER_ADD(&self->paints, model->material_names.count, render_paint);
    if (!paints) return NULL;
    for (uint32_t i = 0; i < model->material_names.count; i++) paints[i] = render_paint_of(&model->materials[i]);
    for (const mien_material_change *change = changes; change < changes + count; change++) {
        render_paint *paint = &paints[change->material];
        if (change->property == MIEN_MATERIAL_COLOR) memcpy(paint->color, change->value, sizeof change->value);
        if (change->property == MIEN_MATERIAL_EMISSION) memcpy(paint->glow, change->value, sizeof change->value);
        if (change->property == MIEN_MATERIAL_UV) memcpy(paint->uv, change->value, sizeof change->value);
    }
    return paints;
}

/* Figures point into the paints, which therefore must not move while they are added. */
static bool stage_reserve_paints(stage *self, const mien_scene *scene) {
    size_t count = 0;
    for (uint32_t role = 0; role < mien_scene_actor_count(scene); role++) {
        const mien_model *model = mn_inspect_role(scene, role).model;
        if (model) count += model->material_names.count;
    }
    self->paints.count = 0;
    bool reserved = RENDER_ADD(&self->paints, count, render_paint);
    self->paints.count = 0;
    return reserved;
}

static void stage_add_sticks(stage *self, const render_figure *figure) {
    const mn_skeleton *skeleton = &figure->model->skeleton;
    for (uint32_t node = 0; node < skeleton->count; node++) {
        if (skeleton->parents[node] < 0 || (skeleton->flags[node] & MN_NODE_EVENT)) continue;
        mien_vec3 from =
            mn_matrix_point(&figure->transform, mn_matrix_position(&figure->matrices[skeleton->parents[node]]));
        mien_vec3 to = mn_matrix_point(&figure->transform, mn_matrix_position(&figure->matrices[node]));
        stage_line(self, &from, &to, 0x303848);
    }
}

static void stage_add_actor(stage *self, const mn_actor_view *actor, uint32_t show) {
    render_figure figure = {.model = actor->model, .weights = actor->weights};
    if (!figure.model) return;
    figure.matrices = mien_actor_matrices(actor->world, actor->id, NULL);
    figure.paints = stage_paints(self, actor);
    mien_actor_transform(actor->world, actor->id, &figure.transform);
    stage_add(self, figure);
    if (!figure.model->mesh_count) stage_add_sticks(self, &figure);
    if (!show) return;
    mien_debug_draw draw;
    mien_debug_draw_init(&draw, sizeof draw);
    draw.line = stage_line;
    draw.user = self;
    draw.show = show;
    mien_actor_draw(actor->world, actor->id, &draw);
}

/* A model on its own that is not made to stand at y = 0 would be half buried, so the floor is drawn under it. */
static const mien_ground *stage_ground(stage *self, const mien_scene *scene) {
    mn_scene_view view = mn_inspect_scene(scene);
    const mien_ground *ground = view.ground;
    mn_actor_view actor = mn_inspect_role(scene, 0);
    bool plain = !ground->floor.heights && ground->floor.rise == 0 && !ground->box_count && !view.picture;
    if (!plain || view.cue_count || mien_scene_actor_count(scene) != 1 || !actor.model) return ground;
    const mn_vertex_samples *samples = &actor.model->vertex_samples;
    if (samples->low.y > -0.15f * samples->high.y) return ground;
    self->lowered = *ground;
    self->lowered.floor.origin.y += samples->low.y * actor.scale;
    return &self->lowered;
}

static void stage_add_visitor(stage *self, const mien_scene *scene) {
    static const char *const parts[] = {"head", "left_hand", "right_hand", "body"};
    mn_visitor_view visitor;
    if (!mn_inspect_visitor(scene, &visitor) || !visitor.model) return;
    const mn_skeleton *skeleton = &visitor.model->skeleton;
    self->visitor.count = 0;
    mien_matrix *matrices = RENDER_ADD(&self->visitor, skeleton->count, mien_matrix);
    self->failed = self->failed || !matrices;
    if (!matrices) return;
    memcpy(matrices, skeleton->rest_matrices, skeleton->count * sizeof *matrices);
    float yaw = mn_atan2f(visitor.gaze.x, visitor.gaze.z), pitch = mn_acosf(visitor.gaze.y) - MN_PIF / 2;
    for (size_t i = 0; i < MN_COUNT(parts); i++) {
        int32_t node = mn_skeleton_find(skeleton, parts[i]);
        mien_transform placed = {visitor.points[i < MN_VIEW_TRACKED ? i : MN_VIEW_HEAD],
                                 mn_quat_euler(mn_vec3(i == MN_VIEW_HEAD ? pitch : 0, yaw, 0)),
                                 {1, 1, 1}};
        if (node >= 0) matrices[node] = mn_matrix_from(&placed);
    }
    stage_add(self, (render_figure){visitor.model, mn_matrix_identity(), matrices, visitor.model->morphs.defaults, NULL,
                                    false});
}

bool stage_gather(stage *self, const mien_scene *scene, const stage_picture *picture, uint32_t show) {
    self->frame = (render_frame){.ground = stage_ground(self, scene),
                                 .sky_color = picture->sky_color,
                                 .ground_color = picture->ground_color,
                                 .grid = picture->grid};
    self->figures.count = self->lines.count = 0;
    self->failed = false;
    if (!stage_reserve_paints(self, scene)) return false;
    for (uint32_t role = 0; role < mien_scene_actor_count(scene); role++) {
        mn_actor_view actor = mn_inspect_role(scene, role);
        stage_add_actor(self, &actor, role == self->chosen ? show : show & ~(uint32_t)MIEN_DRAW_WALKABLE);
    }
    self->actor_count = (uint32_t)self->figures.count;
    stage_add_props(self, scene, show & STAGE_TRIGGERS);
    stage_add_visitor(self, scene);
    self->subject_count = (uint32_t)self->figures.count;
    for (uint32_t i = 0; i < mn_inspect_scene(scene).scenery_count; i++) {
        mn_scenery_view piece = mn_inspect_scenery(scene, i);
        stage_add_standing(self, piece.model, piece.place, piece.scale);
    }
    self->frame.figures = self->figures.items;
    self->frame.figure_count = (uint32_t)self->figures.count;
    return !self->failed;
}

void stage_release(stage *self) {
    free(self->figures.items);
    free(self->paints.items);
    free(self->lines.items);
    free(self->visitor.items);
    *self = (stage){0};
}
