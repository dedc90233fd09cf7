/* Reads `body.animators`. */
#include <string.h>

#include "content/format.h"
#include "features/animators/legs.h"
#include "pose/bones.h"

static const char *const animator_kinds[] = {"feet", "tilt", "look_at", "ik", NULL};

static mien_vec3 animator_rest_place(const mien_model *model, uint32_t node) {
    return mn_matrix_position(&model->skeleton.rest_matrices[node]);
}

/* A chain that is bent at rest goes on bending that way. Of straight ones, a leg's knee goes forward and an arm's
 * elbow back. */
static mien_vec3 animator_bulge(const mien_model *model, const mn_chain *chain) {
    mien_vec3 root = animator_rest_place(model, chain->bones[0]), ahead = mn_turn(-model->facing, mn_vec3(0, 0, 1));
    mien_vec3 along = mn_normalize(mn_sub(animator_rest_place(model, chain->bones[chain->count - 1]), root), ahead);
    mien_vec3 middle = mn_sub(animator_rest_place(model, chain->bones[chain->count > 1]), root);
    mien_vec3 bulge = mn_add_scaled(middle, along, -mn_dot(middle, along));
    if (mn_length(bulge) < 0.02f * chain->length) bulge = mn_scale(ahead, fabsf(along.x) > 0.5f ? -1.0f : 1.0f);
    return mn_skeleton_localize(&model->skeleton, chain->bones[0], mn_normalize(bulge, ahead));
}

static bool animator_read_chain(mn_load *load, const mien_model *model, const mn_json *list, bool leg,
                                mn_chain *chain) {
    uint32_t *bones = (leg ? mn_skeleton_read_leg : mn_skeleton_read_chain)(load, &model->skeleton, list);
    float *hands = MN_KEEP(load, list->count, float);
    if (!bones || !hands) return false;
    for (uint32_t i = 0; i < list->count; i++) {
        int32_t parent = model->skeleton.parents[bones[i]];
        hands[i] = parent < 0 ? 1 : mn_matrix_hand(&model->skeleton.rest_matrices[parent]);
    }
    *chain = (mn_chain){.bones = bones, .hands = hands, .count = list->count};
    for (uint32_t i = 1; i < chain->count; i++)
        chain->length += mn_distance(animator_rest_place(model, bones[i - 1]), animator_rest_place(model, bones[i]));
    chain->loose = !mn_skeleton_within(&model->skeleton, bones[list->count - 1], bones[0]);
    chain->bulge = animator_bulge(model, chain);
    return true;
}

static bool animator_carries_legs(const mn_skeleton *skeleton, const mn_feet *feet, uint32_t node) {
    for (const mn_leg *leg = feet->legs; leg < feet->legs + feet->leg_count; leg++)
        if (!mn_skeleton_within(skeleton, leg->chain.bones[0], node) ||
            !mn_skeleton_within(skeleton, leg->chain.bones[leg->chain.count - 1], node))
            return false;
    return true;
}

static bool animator_read_pelvis(mn_load *load, const mn_skeleton *skeleton, const mn_json *named, mn_feet *feet) {
    feet->pelvis = named ? mn_skeleton_require(load, skeleton, named->as.string, named->where)
                         : skeleton->parents[feet->legs[0].chain.bones[0]];
    while (feet->pelvis >= 0 && !animator_carries_legs(skeleton, feet, (uint32_t)feet->pelvis)) {
        if (named) return mn_fail(load, named->where, "\"%s\" does not carry every leg", named->as.string);
        feet->pelvis = skeleton->parents[feet->pelvis];
    }
    return mn_load_ok(load);
}

/* Level with the ankle, and as far ahead of it as the foot's mesh or bones go. */
static mien_vec3 animator_toe(const mien_model *model, uint32_t ankle) {
    const mn_skeleton *skeleton = &model->skeleton;
    mien_vec3 ahead = mn_turn(-model->facing, mn_vec3(0, 0, 1)), origin = animator_rest_place(model, ankle);
    float length = 0;
    for (uint32_t i = 0; i < skeleton->span[ankle]; i++) {
        uint32_t node = skeleton->order[skeleton->place[ankle] + i];
        mn_span samples = model->vertex_samples.by_node[node];
        length = mn_max(length, mn_dot(mn_sub(animator_rest_place(model, node), origin), ahead));
        for (uint32_t point = samples.first; point < samples.first + samples.count; point++)
            length = mn_max(length, mn_dot(mn_sub(model->vertex_samples.points[point], origin), ahead));
    }
    return mn_skeleton_localize(skeleton, ankle, mn_scale(ahead, 0.85f * length));
}

static bool animator_read_feet(mn_load *load, const mien_model *model, const mn_json *json, mn_feet *feet) {
    const mn_json *list = mn_json_require(load, json, "legs");
    mn_leg *legs = list ? MN_KEEP(load, list->count, mn_leg) : NULL;
    if (!legs) return false;
    for (uint32_t i = 0; i < list->count; i++) {
        mn_leg *leg = &legs[i];
        if (!animator_read_chain(load, model, &list->items[i], true, &leg->chain)) return false;
        if (!(leg->chain.length > 1e-6f)) return mn_fail(load, list->items[i].where, "this leg has no length");
        mien_vec3 ankle = animator_rest_place(model, leg->chain.bones[leg->chain.count - 1]);
        leg->ankle_height = ankle.y;
        leg->toe = animator_toe(model, leg->chain.bones[leg->chain.count - 1]);
        /* A slope takes the ground further from a foot that stands far out, as a long animal's do. */
        float out = mn_length(mn_vec3(ankle.x, 0, ankle.z));
        leg->reach = mn_get_float(json, "reach", 0.6f * (leg->chain.length + out));
    }
    *feet = (mn_feet){.legs = legs,
                      .leg_count = list->count,
                      .pelvis = -1,
                      .align = mn_field_float(json, "align"),
                      .lock = mn_field_bool(json, "lock")};
    return animator_read_pelvis(load, &model->skeleton, mn_json_get(json, "pelvis"), feet) &&
           mn_legs_read(load, &model->skeleton, feet);
}

/* The ground is felt where the feet are; with no legs listed, across the middle of the model. */
static void animator_read_tilt(const mien_model *model, const mn_feet *feet, const mn_json *json, mn_tilt *tilt) {
    mien_vec3 size = mn_sub(model->vertex_samples.high, model->vertex_samples.low),
              middle = mn_mix(model->vertex_samples.low, model->vertex_samples.high, 0.5f);
    mien_vec3 low = mn_add_scaled(middle, size, -0.25f), high = mn_add_scaled(middle, size, 0.25f);
    float least = feet ? 0.5f * feet->legs[0].chain.length : mn_max(0.1f * mn_length(size), 0.01f);
    for (uint32_t i = 0; feet && i < feet->leg_count; i++) {
        const mn_chain *chain = &feet->legs[i].chain;
        mien_vec3 ankle = animator_rest_place(model, chain->bones[chain->count - 1]);
        low = i ? mn_vec3(mn_min(low.x, ankle.x), 0, mn_min(low.z, ankle.z)) : ankle;
        high = i ? mn_vec3(mn_max(high.x, ankle.x), 0, mn_max(high.z, ankle.z)) : ankle;
    }
    *tilt = (mn_tilt){.pitch = mn_field_float(json, "pitch"),
                      .roll = mn_field_float(json, "roll"),
                      .lean = mn_field_float(json, "lean"),
                      .max_angle = mn_radians(mn_field_number(json, "max_angle")),
                      .length = mn_get_float(json, "length", mn_max(high.z - low.z, least)),
                      .width = mn_get_float(json, "width", mn_max(high.x - low.x, least))};
    mien_vec3 centre = mn_vec3((low.x + high.x) / 2, 0, (low.z + high.z) / 2);
    for (int i = 0; i < 4; i++) {
        float span = i < 2 ? tilt->length : tilt->width;
        mien_vec3 way = mn_turn(-model->facing, i < 2 ? mn_vec3(0, 0, 1) : mn_vec3(1, 0, 0));
        mien_vec3 point = mn_add_scaled(centre, way, i % 2 ? span / 2 : -span / 2);
        tilt->x[i] = point.x;
        tilt->z[i] = point.z;
        tilt->reach[i] = 1.5f * (span + mn_length(centre));
    }
}

/* A bone's joint, with the character's axes at rest: a socket that has no `at` or `turn`. */
static mn_socket animator_joint(const mien_model *model, uint32_t bone) {
    mien_quat rest = mn_matrix_rotation(&model->skeleton.rest_matrices[bone]);
    return (mn_socket){bone, {0, 0, 0}, mn_quat_mul(mn_quat_conjugate(rest), mn_quat_yaw(-model->facing))};
}

/* Metres along a socket's axes, in the space of its bone. */
static mien_vec3 animator_along(const mien_model *model, const mn_socket *socket, mien_vec3 vector) {
    mien_quat rest = mn_socket_in_model(socket, model->skeleton.rest_matrices).rotation;
    return mn_skeleton_localize(&model->skeleton, socket->bone, mn_rotate(rest, vector));
}

/* A bone that has the very name comes before a socket. */
static bool animator_read_anchor(mn_load *load, const mien_character *body, const mn_json *json, mn_aim *aim) {
    const mn_json *target = mn_json_get(json, "target"), *rotation = mn_json_get(json, "rotation");
    const mn_json *stray = rotation ? rotation : mn_json_get(json, "offset");
    if (!target) return !stray || mn_fail(load, mn_json_key_where(stray), "\"%s\" needs a \"target\"", stray->key);
    const mn_skeleton *skeleton = &body->model->skeleton;
    int32_t socket = mn_names_find_text(&body->lists[MIEN_LIST_SOCKETS], target->as.string);
    if (socket >= 0 && mn_skeleton_find(skeleton, target->as.string) < 0) {
        aim->anchor = *mn_character_socket(body, (uint32_t)socket);
    } else {
        int32_t bone = mn_skeleton_require(load, skeleton, target->as.string, target->where);
        if (bone < 0) return false;
        aim->anchor = animator_joint(body->model, (uint32_t)bone);
    }
    aim->has_anchor = true;
    aim->matches = rotation && mn_json_bool(rotation, true);
    aim->anchor.at = mn_add(aim->anchor.at, animator_along(body->model, &aim->anchor, mn_field_vec3(json, "offset")));
    mien_vec3 turn = mn_scale(mn_json_vec3(rotation, mn_vec3(0, 0, 0)), mn_radians(1));
    aim->anchor.rotation = mn_quat_mul(aim->anchor.rotation, mn_quat_euler(turn));
    return true;
}

static bool animator_read_tool(mn_load *load, const mien_character *body, const mn_json *json, mn_aim *aim) {
    const mn_json *name = mn_json_get(json, "socket"), *axis = mn_json_get(json, "axis");
    uint32_t last = aim->chain.bones[aim->chain.count - 1];
    aim->tool = animator_joint(body->model, last);
    aim->has_tool = name != NULL;
    if (name) {
        int32_t socket =
            mn_names_require(load, &body->lists[MIEN_LIST_SOCKETS], name->as.string, "socket", name->where);
        if (socket < 0) return false;
        aim->tool = *mn_character_socket(body, (uint32_t)socket);
        if (!mn_skeleton_within(&body->model->skeleton, aim->tool.bone, last))
            return mn_fail(load, name->where, "the last of \"bones\" does not carry \"%.200s\"", name->as.string);
    }
    mien_vec3 direction = mn_field_vec3(json, "axis");
    if (axis && mn_length(direction) < 1e-6f) return mn_fail(load, axis->where, "an axis needs a length");
    aim->forward = animator_along(body->model, &aim->tool, direction);
    return true;
}

static bool animator_read_aim(mn_load *load, const mien_character *body, const mn_json *json, bool ik, mn_aim *aim) {
    const mien_model *model = body->model;
    const mn_json *bones = mn_json_require(load, json, "bones");
    if (!bones || !animator_read_chain(load, model, bones, false, &aim->chain)) return false;
    if (ik && bones->count < 2) return mn_fail(load, bones->where, "an ik chain needs a root and a tip");
    if (!animator_read_anchor(load, body, json, aim) || !animator_read_tool(load, body, json, aim)) return false;
    int32_t chest = model->skeleton.parents[aim->chain.bones[0]];
    aim->chest = chest < 0 ? mn_quat_yaw(-model->facing) : animator_joint(model, (uint32_t)chest).rotation;
    aim->eyes = mn_radians(mn_field_number(json, "eyes"));
    aim->max_yaw = mn_radians(mn_field_number(json, "max_yaw"));
    aim->max_pitch = mn_radians(mn_field_number(json, "max_pitch"));
    aim->has_pole = mn_json_get(json, "pole");
    aim->pole = mn_turn(-model->facing, mn_get_vec3(json, "pole", mn_vec3(0, 0, 0)));
    return mn_load_ok(load);
}

/* A child file may change an entry's kind and leave keys behind, so a stray one is only a warning. */
static void animator_warn_of_strays(mn_load *load, const mn_json *json, mn_animator_kind kind) {
    static const char *const own_keys[][9] = {
        {"legs", "pelvis", "reach", "align", "lock"},
        {"pitch", "roll", "lean", "length", "width", "max_angle"},
        {"bones", "target", "offset", "socket", "axis", "max_yaw", "max_pitch", "eyes"},
        {"bones", "target", "offset", "socket", "rotation", "pole"},
        {"kind", "weight", "enabled", "half_life"}};
    MN_JSON_EACH(member, json) {
        bool known = false;
        for (size_t i = 0; i < 2 * MN_COUNT(own_keys[0]); i++) {
            const char *key = own_keys[i % 2 ? (size_t)kind : MN_COUNT(own_keys) - 1][i / 2];
            known = known || (key && !strcmp(key, member->key));
        }
        if (!known)
            mn_warn(load, mn_json_key_where(member), "\"%s\" does nothing for \"%s\"", member->key,
                    animator_kinds[kind]);
    }
}

static bool animator_read(mn_load *load, const mien_character *body, const mn_json *json, mn_animator *animator) {
    static const float half_lives[] = {0.04f, 0.12f, 0.1f, 0.1f};
    if (!mn_json_require(load, json, "kind")) return false;
    mn_animator_kind kind = (mn_animator_kind)mn_field_keyword(json, "kind");
    animator->kind = kind;
    animator->weight = mn_field_float(json, "weight");
    animator->enabled = mn_field_bool(json, "enabled");
    animator->half_life = mn_get_float(json, "half_life", half_lives[kind]);
    animator_warn_of_strays(load, json, kind);
    if (kind == MN_ANIMATOR_FEET) return animator_read_feet(load, body->model, json, &animator->as.feet);
    return kind == MN_ANIMATOR_TILT || animator_read_aim(load, body, json, kind == MN_ANIMATOR_IK, &animator->as.aim);
}

static size_t animator_state_size(const mn_animator *animator) {
    if (animator->kind == MN_ANIMATOR_FEET)
        return sizeof(mn_feet_state) + animator->as.feet.batch_count * sizeof(mn_foot_states);
    return animator->kind == MN_ANIMATOR_TILT ? sizeof(mn_tilt_state) : sizeof(mn_aim_state);
}

const mn_animators *mn_animators_read(mn_load *load, const mien_character *body, const mn_json *json, mn_names *names) {
    const mien_model *model = body->model;
    mn_animators *stack = MN_KEEP(load, 1, mn_animators);
    mn_animator *items = MN_KEEP(load, json->count, mn_animator);
    if (!stack || !items || !mn_json_keys(load, json, names)) return NULL;
    *stack = (mn_animators){.items = items, .count = json->count, .facing = mn_quat_yaw(model->facing)};
    const mn_feet *feet = NULL;
    for (uint32_t i = 0; i < json->count; i++) {
        if (!animator_read(load, body, &json->items[i], &items[i])) return NULL;
        items[i].state_at = stack->state_size;
        stack->state_size += mn_align(sizeof(mn_animator_state) + animator_state_size(&items[i]), sizeof(mn_wide));
        if (items[i].kind == MN_ANIMATOR_TILT && feet)
            mn_warn(load, mn_json_key_where(&json->items[i]), "a tilt after the feet takes them off the ground");
        if (items[i].kind == MN_ANIMATOR_FEET && (!feet || items[i].as.feet.leg_count > feet->leg_count))
            feet = &items[i].as.feet;
    }
    if (feet) stack->scratch_size = feet->batch_count * sizeof(mn_ik_goals);
    stack->headroom =
        feet ? animator_rest_place(model, feet->legs[0].chain.bones[0]).y : model->vertex_samples.high.y / 2;
    for (uint32_t i = 0; i < json->count; i++)
        if (items[i].kind == MN_ANIMATOR_TILT) animator_read_tilt(model, feet, &json->items[i], &items[i].as.tilt);
    return stack;
}
