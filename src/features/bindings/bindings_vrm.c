/* Drives a VRM's expressions and look-at, as the VRMC_vrm 1.0 specification defines them. */
#include "features/bindings/bindings.h"

#include "base/bits.h"
#include "base/twice.h"
#include "base/wide_which.h"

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
    if (binding->as.closes) return true;
    reader->bindings->face.fills[kind] = (int32_t)binding->target;
    reader->bindings->face.has_fills = true;
    return true;
}

static bool gather_ruling(mn_load *load, mn_vrm_face *face) {
    uint32_t *ruling = MN_KEEP(load, face->vrm->expression_names.count, uint32_t);
    for (uint32_t i = 0; ruling && i < face->vrm->expression_names.count; i++) {
        bool rules = face->vrm->expressions[i].binary;
        for (int group = 0; group < MN_VRM_NO_GROUP; group++)
            rules |= face->vrm->expressions[i].overrides[group] != MN_VRM_NONE;
        if (rules) ruling[face->ruling_count++] = i;
    }
    face->ruling = ruling;
    return ruling != NULL;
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
    return gather_ruling(reader->load, face) && gather_material_binds(reader, face);
}

/* Keeps the angle's sign. */
static float through_range(float angle, const mn_vrm_range *if_positive, const mn_vrm_range *if_negative) {
    return angle > 0 ? mn_vrm_range_map(if_positive, angle) : -mn_vrm_range_map(if_negative, -angle);
}

static void look_by_expressions(const mn_vrm_face *face, const mn_bindings_state *state) {
    const mn_vrm_look *look = &face->vrm->look;
    for (int axis = 0; axis < 2; axis++) {
        float angle = state->head->look[axis];
        int32_t expression = face->looks[axis][angle < 0];
        if (expression < 0) continue;
        state->expressions[expression] += fabsf(axis ? through_range(angle, &look->up, &look->down)
                                                     : through_range(angle, &look->outer, &look->outer));
    }
}

/* A morph's weight cannot go below 0, so the lips close only if what opened them gives way. A binary expression would
 * flicker, and stays. */
static void close_presets(const mn_vrm *vrm, float closure, float *weights) {
    const float unseen = 0.05f; /* Of "aa". */
    for (uint32_t i = 0; i < vrm->expression_names.count; i++) {
        const mn_vrm_expression *expression = &vrm->expressions[i];
        if (!expression->binary && weights[i] * expression->overlaps[0] > unseen)
            weights[i] = mn_lerp(weights[i], unseen / expression->overlaps[0], closure);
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
    uint64_t bits = 0, pair;
    const float *own = weights + face->vrm->first_weight, *end = own + face->vrm->expression_names.count;
    if (face->vrm->expression_names.count % 2 && *own++ != 0) return true;
    for (; own != end; own += 2) {
        memcpy(&pair, own, sizeof pair);
        bits |= pair;
    }
    return bits != 0;
}

static bool any_expression_rules(const mn_vrm_face *face, const float *weights) {
    for (uint32_t i = 0; i < face->ruling_count; i++)
        if (weights[face->ruling[i]] > 0) return true;
    return false;
}

static void think_vrm_face(const mn_bindings *bindings, void *memory, const float *weights) {
    const mn_bindings_state own = mn_bindings_state_at(bindings, memory), *state = &own;
    const mn_vrm_face *face = &bindings->face;
    size_t count = face->vrm->expression_names.count;
    float closure = 0, *expressions = state->expressions;
    memset(expressions, 0, count * sizeof(float));
    state->head->look[0] = state->head->look[1] = 0;
    MN_EACH_BINDING(binding, bindings, MN_BIND_EXPRESSION) {
        if (!mn_binding_is_live(binding, state)) continue;
        if (binding->as.closes)
            closure += mn_binding_response(binding, state);
        else
            expressions[binding->target] += mn_binding_response(binding, state);
    }
    MN_EACH_BINDING(binding, bindings, MN_BIND_LOOK_AT)
        state->head->look[binding->target] += mn_radians(mn_binding_amount(binding, state));
    look_by_expressions(face, state);
    if (state->head->clips_express)
        for (size_t i = 0; i < count; i++) expressions[i] += weights[face->vrm->first_weight + i];
    for (size_t i = 0; i < count; i += MN_WIDTH)
        mn_w_store(expressions + i,
                   mn_w_min(mn_w_max(mn_w_load(expressions + i), mn_w_load(state->asked + i)), mn_w(1)));
    if (closure > 0) close_presets(face->vrm, mn_min(closure, 1), expressions);
    if (any_expression_rules(face, expressions)) mn_vrm_override_expressions(face->vrm, expressions);
    if (face->has_fills) fill_presets(face, expressions);
    for (uint32_t i = 0; i < face->material_bind_count; i++) {
        const mn_material_bind *bind = &face->material_binds[i];
        for (int part = 0; part < 4; part++)
            state->materials[bind->change].value[part] += state->expressions[bind->expression] * bind->amount[part];
    }
}

MN_TWICE(void, think_vrm_face, (const mn_bindings *bindings, void *memory, const float *weights),
         think_vrm_face(bindings, memory, weights))

void mn_vrm_face_think(const mn_bindings *bindings, void *memory, const float *weights) {
    MN_BEST(bindings->with_avx2, think_vrm_face)(bindings, memory, weights);
}

MN_NEVER_INLINE void turn_vrm_eyes(const mn_vrm_face *face, const mn_bindings_head *head, mien_transform *locals) {
    const mn_vrm_look *look = &face->vrm->look;
    for (int side = 0; side < 2; side++) {
        const mn_eye_bone *eye = &face->eyes[side];
        if (eye->node < 0) continue;
        float yaw = side ? through_range(head->look[0], &look->inner, &look->outer)
                         : through_range(head->look[0], &look->outer, &look->inner);
        mien_quat turn =
            mn_quat_mul(mn_quat_axis_angle(eye->axes[0], yaw),
                        mn_quat_axis_angle(eye->axes[1], through_range(head->look[1], &look->up, &look->down)));
        locals[eye->node].rotation = mn_quat_mul(turn, locals[eye->node].rotation);
    }
}

bool mn_vrm_face_apply(const mn_bindings *bindings, void *memory, mien_transform *locals, float *weights) {
    const mn_bindings_state state = mn_bindings_state_at(bindings, memory);
    const mn_vrm_face *face = &bindings->face;
    bool any = face->driven;
    for (size_t first = 0, count = face->vrm->expression_names.count; first < count; first += MN_WIDTH) {
        MN_EACH_BIT(left, mn_w_which_less(mn_w(0), mn_w_load(state.expressions + first))) {
            size_t index = first + mn_lowest_bit(left);
            const mn_vrm_expression *expression = &face->vrm->expressions[index];
            float weight = state.expressions[index];
            for (uint32_t m = 0; m < expression->morph_count; m++)
                weights[expression->morphs[m].slot] += weight * expression->morphs[m].weight;
            any = true;
        }
    }
    if (any && (face->eyes[0].node >= 0 || face->eyes[1].node >= 0)) turn_vrm_eyes(face, state.head, locals);
    return any;
}
