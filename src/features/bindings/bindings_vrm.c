/* Drives a VRM's expressions and look-at, as the VRMC_vrm 1.0 specification defines them. */
#include "features/bindings/bindings.h"

#include <string.h>

static mn_material_bind material_bind(const mn_binding_reader *reader, uint32_t expression, uint32_t material,
                                      mien_material_property property, const float *base, const float *target) {
    mn_material_bind bind = {expression, mn_bindings_change(reader, material, property, base), {0}};
    int width = property == MIEN_MATERIAL_COLOR || property == MIEN_MATERIAL_UV ? 4 : 3;
    for (int i = 0; i < width; i++) bind.amount[i] = target[i] - base[i];
    return bind;
}

static bool gather_material_binds(const mn_binding_reader *reader, mn_vrm_face *face) {
    static const mien_material_property properties[] = {MIEN_MATERIAL_COLOR, MIEN_MATERIAL_EMISSION,
                                                        MIEN_MATERIAL_SHADE, MIEN_MATERIAL_MATCAP,
                                                        MIEN_MATERIAL_RIM,   MIEN_MATERIAL_OUTLINE};
    const mn_vrm *vrm = face->vrm;
    for (uint32_t i = 0; i < vrm->expression_names.count; i++)
        face->material_bind_count += vrm->expressions[i].color_count + vrm->expressions[i].texture_count;
    mn_material_bind *bind = MN_KEEP(reader->load, face->material_bind_count, mn_material_bind);
    face->material_binds = bind;
    for (uint32_t i = 0; bind && i < vrm->expression_names.count; i++) {
        const mn_vrm_expression *expression = &vrm->expressions[i];
        for (uint32_t c = 0; c < expression->color_count; c++) {
            const mn_vrm_color_bind *color = &expression->colors[c];
            *bind++ = material_bind(reader, i, color->material, properties[color->kind], color->base, color->target);
        }
        for (uint32_t t = 0; t < expression->texture_count; t++) {
            const mn_vrm_texture_bind *texture = &expression->textures[t];
            *bind++ = material_bind(reader, i, texture->material, MIEN_MATERIAL_UV, texture->base, texture->target);
        }
    }
    return bind != NULL;
}

static mn_eye_bone eye_bone(const mien_model *model, int32_t node) {
    int32_t parent = node < 0 ? -1 : model->skeleton.parents[node];
    mien_quat frame = parent < 0 ? mn_quat_identity() : mn_matrix_rotation(&model->skeleton.rest_matrices[parent]);
    mien_vec3 right = mn_turn(-model->facing, mn_vec3(-1, 0, 0));
    return (mn_eye_bone){node, {mn_unrotate(frame, mn_vec3(0, 1, 0)), mn_unrotate(frame, right)}};
}

bool mn_vrm_face_takes_clips(const mien_model *model, const mn_json *body, bool added_clips) {
    if (!model || !model->vrm || model->vrm->weights_node < 0) return false;
    MN_JSON_EACH(entry, mn_json_get(body, "clips")) {
        if (mn_json_get(entry, "file")) return true;
    }
    return added_clips;
}

bool mn_vrm_face_read_overlap(const mn_binding_reader *reader, const mn_json *item, mn_binding *binding) {
    const mn_json *overlap = mn_json_get(item, "overlap");
    int kind = 0;
    if (!overlap) return true;
    while (kind < MN_VRM_OVERLAPS && strcmp(mn_vrm_overlapped[kind], mn_get_string(item, "expression", "")) != 0)
        kind++;
    binding->as.closes = strcmp(overlap->as.string, "undo") == 0;
    if (binding->as.closes ? kind != 0 : kind == MN_VRM_OVERLAPS)
        return mn_fail(reader->load, overlap->where,
                       "\"fill\" is for the vowels and the blinks, and \"undo\" for \"aa\"");
    if (!binding->as.closes) reader->bindings->face.fills[kind] = (int32_t)binding->target;
    return true;
}

bool mn_vrm_face_build(const mn_binding_reader *reader) {
    static const char *const looks[2][2] = {{"lookLeft", "lookRight"}, {"lookUp", "lookDown"}};
    const mien_model *model = reader->model;
    mn_vrm_face *face = &reader->bindings->face;
    const mn_binding_list *lists = reader->bindings->lists;
    face->eyes[0].node = face->eyes[1].node = -1;
    face->driven = lists[MN_BIND_EXPRESSION].count || lists[MN_BIND_LOOK_AT].count || face->from_clips;
    if (!face->driven && (!model || !model->vrm || !model->vrm->expression_names.count)) return true;
    face->vrm = model->vrm;
    mn_vrm_look_kind kind = lists[MN_BIND_LOOK_AT].count ? face->vrm->look.kind : MN_VRM_LOOK_NONE;
    for (int i = 0; i < 2; i++) {
        if (kind == MN_VRM_LOOK_BONES)
            face->eyes[i] = eye_bone(model, model->humanoid.nodes[(i ? MN_BONE_RIGHT : MN_BONE_LEFT) + MN_SIDE_EYE]);
        for (int way = 0; way < 2; way++)
            face->looks[i][way] =
                kind == MN_VRM_LOOK_EXPRESSIONS ? mn_names_find_text(&face->vrm->expression_names, looks[i][way]) : -1;
    }
    return gather_material_binds(reader, face);
}

/* Keeps the angle's sign. */
static float through_range(float angle, mn_vrm_range if_positive, mn_vrm_range if_negative) {
    return angle > 0 ? mn_vrm_range_map(&if_positive, angle) : -mn_vrm_range_map(&if_negative, -angle);
}

static void look_by_expressions(const mn_vrm_face *face, const mn_bindings_state *state) {
    const mn_vrm_look *look = &face->vrm->look;
    for (int axis = 0; axis < 2; axis++) {
        float angle = state->look[axis];
        int32_t expression = face->looks[axis][angle < 0];
        if (expression < 0) continue;
        state->expressions[expression] +=
            fabsf(axis ? through_range(angle, look->up, look->down) : through_range(angle, look->outer, look->outer));
    }
}

/* A morph's weight cannot go below 0, so the lips close only if what opened them gives way. A binary expression would
 * flicker, and stays. */
static void close_presets(const mn_vrm *vrm, float closure, float *weights) {
    const float unseen = 0.05f; /* Of "aa". */
    for (uint32_t i = 0; i < vrm->expression_names.count; i++) {
        const mn_vrm_expression *expression = &vrm->expressions[i];
        if (!expression->binary && weights[i] * expression->overlaps[0] > unseen)
            weights[i] = mn_lerp(mn_min(weights[i], 1), unseen / expression->overlaps[0], closure);
    }
}

/* Where the file's own override has dealt with an expression, that counts no further. */
static void fill_presets(const mn_vrm_face *face, float *weights) {
    for (int kind = 0; kind < MN_VRM_OVERLAPS; kind++) {
        int32_t target = face->fills[kind];
        if (target < 0 || weights[target] == 0 || face->vrm->expressions[target].binary) continue;
        mn_vrm_group group = face->vrm->expressions[target].group;
        float done = 0;
        for (uint32_t i = 0; group != MN_VRM_NO_GROUP && i < face->vrm->expression_names.count; i++)
            if (face->vrm->expressions[i].overrides[group] == MN_VRM_NONE)
                done += weights[i] * face->vrm->expressions[i].overlaps[kind];
        weights[target] *= mn_max(1 - done, 0);
    }
}

bool mn_vrm_face_is_animated(const mn_vrm_face *face, const float *weights) {
    if (!face->from_clips) return false;
    const float *own = weights + face->vrm->first_weight;
    float sum = 0;
    for (uint32_t i = 0, count = face->vrm->expression_names.count; i < count; i++) sum += fabsf(own[i]);
    return sum != 0;
}

void mn_vrm_face_think(const mn_bindings *bindings, const mn_bindings_state *state) {
    const mn_vrm_face *face = &bindings->face;
    memset(state->expressions, 0, face->vrm->expression_names.count * sizeof(float));
    state->look[0] = state->look[1] = 0;
    float closure = 0;
    MN_EACH_BINDING(binding, bindings, MN_BIND_EXPRESSION)
        *(binding->as.closes ? &closure : &state->expressions[binding->target]) += mn_binding_amount(binding, state);
    MN_EACH_BINDING(binding, bindings, MN_BIND_LOOK_AT)
        state->look[binding->target] += mn_radians(mn_binding_amount(binding, state));
    look_by_expressions(face, state);
    *state->clips_express = mn_vrm_face_is_animated(face, state->weights);
    for (uint32_t i = 0; *state->clips_express && i < face->vrm->expression_names.count; i++)
        state->expressions[i] += state->weights[face->vrm->first_weight + i];
    for (uint32_t i = 0; i < face->vrm->expression_names.count; i++)
        if (state->asked[i] > 0) state->expressions[i] = mn_max(state->expressions[i], state->asked[i]);
    if (closure > 0) close_presets(face->vrm, mn_min(closure, 1), state->expressions);
    mn_vrm_override_expressions(face->vrm, state->expressions);
    fill_presets(face, state->expressions);
    for (uint32_t i = 0; i < face->material_bind_count; i++) {
        const mn_material_bind *bind = &face->material_binds[i];
        for (int part = 0; part < 4; part++)
            state->materials[bind->change].value[part] += state->expressions[bind->expression] * bind->amount[part];
    }
}

void mn_vrm_face_apply(const mn_vrm_face *face, const mn_bindings_state *state, mien_transform *locals,
                       float *weights) {
    const mn_vrm_look *look = &face->vrm->look;
    for (uint32_t i = 0; i < face->vrm->expression_names.count; i++) {
        const mn_vrm_expression *expression = &face->vrm->expressions[i];
        for (uint32_t m = 0; state->expressions[i] > 0 && m < expression->morph_count; m++)
            weights[expression->morphs[m].slot] += state->expressions[i] * expression->morphs[m].weight;
    }
    for (int side = 0; side < 2; side++) {
        const mn_eye_bone *eye = &face->eyes[side];
        if (eye->node < 0) continue;
        float yaw = side ? through_range(state->look[0], look->inner, look->outer)
                         : through_range(state->look[0], look->outer, look->inner);
        mien_quat turn =
            mn_quat_mul(mn_quat_axis_angle(eye->axes[0], yaw),
                        mn_quat_axis_angle(eye->axes[1], through_range(state->look[1], look->up, look->down)));
        locals[eye->node].rotation = mn_quat_mul(turn, locals[eye->node].rotation);
    }
}
