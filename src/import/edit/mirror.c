/* Mirrors a take, left for right. Each node takes its partner's departure from rest, reflected in model space, so the
 * two sides' bones may have any axes. The rest pose itself must be symmetric, unless the model is a bare skeleton:
 * raw motion capture may rest as a heap, and with no skin to keep, its joints are simply reflected. */
#include <string.h>

#include "import/edit/edit.h"
#include "model/vrm.h"
#include "pose/ik.h"

/* Of a node's nameless cousins, only this many are searched for the one that lies opposite. */
enum { MIRROR_MOST_COUSINS = 256 };

static bool mirror_is_lower(char c) { return c >= 'a' && c <= 'z'; }
static bool mirror_is_upper(char c) { return c >= 'A' && c <= 'Z'; }

/* Whether the `length` letters at `at` are a word, as in "hand_l", "HandL", "LHand", "lHand" or "leftfoot". */
static bool mirror_is_word(const char *name, const char *at, size_t length) {
    bool starts = at == name || (!mirror_is_upper(at[-1]) && (mirror_is_upper(*at) || !mirror_is_lower(at[-1])));
    if (length > 1) return starts || (mirror_is_upper(*at) && mirror_is_lower(at[1]));
    return starts && !mirror_is_lower(at[1]) && (!mirror_is_upper(at[1]) || mirror_is_lower(at[2]));
}

const char *mn_name_mirrored(mn_load *load, const char *name, bool kept) {
    static const char *const sides[] = {"left", "right", "Left", "Right", "LEFT", "RIGHT", "l", "r", "L", "R"};
    char *mirrored = (kept ? mn_keep : mn_scratch)(load, 2 * strlen(name) + 1, 1), *next = mirrored;
    for (const char *at = name; mirrored && *at;) {
        size_t side = 0;
        while (side < MN_COUNT(sides) &&
               (strncmp(at, sides[side], strlen(sides[side])) != 0 || !mirror_is_word(name, at, strlen(sides[side]))))
            side++;
        if (side == MN_COUNT(sides)) {
            *next++ = *at++;
            continue;
        }
        for (const char *letter = sides[side ^ 1]; *letter; letter++) *next++ = *letter;
        at += strlen(sides[side]);
    }
    return mirrored;
}

static mien_vec3 mirror_reflect(const mn_take *take, mien_vec3 v) {
    mien_vec3 across = mn_turn(-take->model->facing, mn_vec3(1, 0, 0));
    return mn_add_scaled(v, across, -2 * mn_dot(v, across));
}

/* How far `other` is, at rest, from lying opposite `node`. */
static float mirror_miss(const mn_take *take, mien_vec3 middle, uint32_t node, uint32_t other) {
    const mien_matrix *rest = take->skeleton->rest_matrices;
    return mn_distance(mirror_reflect(take, mn_sub(mn_matrix_position(&rest[node]), middle)),
                       mn_sub(mn_matrix_position(&rest[other]), middle));
}

static int32_t mirror_humanoid_partner(const mn_humanoid *humanoid, uint32_t node) {
    int bone = humanoid->complete ? mn_humanoid_bone(humanoid, (int32_t)node) : -1;
    if (bone < MN_BONE_LEFT) return bone < 0 ? -1 : (int32_t)node;
    return humanoid->nodes[bone < MN_BONE_RIGHT ? bone + MN_SIDE_BONES : bone - MN_SIDE_BONES];
}

/* The child of `parent` that lies opposite the node; the node itself if there is none. */
static uint32_t mirror_opposite(const mn_take *take, mien_vec3 middle, uint32_t node, uint32_t parent) {
    const mn_skeleton *skeleton = take->skeleton;
    uint32_t best = node, end = skeleton->place[parent] + skeleton->span[parent], tried = 0;
    float least = 0.25f * mirror_miss(take, middle, node, node) - 1e-4f;
    for (uint32_t i = skeleton->place[parent] + 1; i < end && tried++ < MIRROR_MOST_COUSINS;) {
        uint32_t child = skeleton->order[i];
        float miss = mirror_miss(take, middle, node, child);
        if (miss < least) {
            least = miss;
            best = child;
        }
        i += skeleton->span[child];
    }
    return best;
}

/* By the humanoid map, or else by name, or else by place. */
static const uint32_t *mirror_find_partners(mn_load *load, const mn_take *take, mn_where where, bool *lopsided) {
    const mn_skeleton *skeleton = take->skeleton;
    const mn_humanoid *humanoid = &take->model->humanoid;
    uint32_t *partners = MN_SCRATCH(load, skeleton->count, uint32_t);
    mien_vec3 middle = mn_vec3(0, 0, 0);
    if (humanoid->complete) middle = mn_matrix_position(&skeleton->rest_matrices[humanoid->nodes[MN_BONE_HIPS]]);
    *lopsided = false;
    for (uint32_t i = 0; partners && i < skeleton->count; i++) {
        uint32_t node = skeleton->order[i];
        const char *name = skeleton->names.texts[node], *other = mn_name_mirrored(load, name, false);
        if (!other) return NULL;
        int32_t found = mirror_humanoid_partner(humanoid, node), parent = skeleton->parents[node];
        if (found < 0 && strcmp(name, other) != 0) found = mn_names_find_text(&skeleton->names, other);
        bool event = skeleton->flags[node] & MN_NODE_EVENT;
        partners[node] = found >= 0            ? (uint32_t)found
                         : parent < 0 || event ? node
                                               : mirror_opposite(take, middle, node, partners[parent]);
        float miss = mirror_miss(take, middle, node, partners[node]);
        if (*lopsided || event || partners[node] == node ||
            miss < 0.25f * mirror_miss(take, middle, node, node) + 0.01f)
            continue;
        if (take->model->vertex_samples.count)
            mn_warn(load, where,
                    "\"%.200s\" and \"%.200s\" do not rest opposite each other, so the mirror will be lopsided", name,
                    skeleton->names.texts[partners[node]]);
        *lopsided = true;
    }
    return partners;
}

static mien_matrix mirror_rest_above(const mn_skeleton *skeleton, uint32_t node) {
    return skeleton->parents[node] < 0 ? mn_matrix_identity() : skeleton->rest_matrices[skeleton->parents[node]];
}

static void mirror_node(const mn_take *from, const mn_take *to, uint32_t node, uint32_t partner) {
    const mn_skeleton *skeleton = from->skeleton;
    const mien_transform *rest = &skeleton->rest[node], *other = &skeleton->rest[partner];
    mien_matrix above = mirror_rest_above(skeleton, partner), own = mirror_rest_above(skeleton, node);
    mien_matrix inward = mn_matrix_inverse(&own);
    /* An axis of rotation changes its sign in each mirror that it passes through. */
    float sign = -mn_matrix_hand(&above) * mn_matrix_hand(&own);
    for (uint32_t frame = 0; frame < from->count; frame++) {
        const mien_transform *local = &mn_take_pose(from, frame)[partner];
        mien_vec3 moved = mn_sub(local->translation, other->translation);
        mien_quat turn = mn_quat_mul(local->rotation, mn_quat_conjugate(other->rotation));
        mien_vec3 axis = {turn.x, turn.y, turn.z};
        float sine = mn_length(axis);
        axis = mn_matrix_vector(&inward, mirror_reflect(from, mn_matrix_vector(&above, axis)));
        axis = mn_scale(mn_normalize(axis, mn_vec3(0, 0, 0)), sign * sine);
        if (skeleton->flags[node] & MN_NODE_EVENT)
            moved = mn_rotate(rest->rotation, mn_unrotate(other->rotation, moved));
        else
            moved = mn_matrix_vector(&inward, mirror_reflect(from, mn_matrix_vector(&above, moved)));
        mien_vec3 grown = mn_sub(local->scale, other->scale);
        grown = mn_mul(grown, mn_vec3(rest->scale.x * other->scale.x < 0 ? -1.0f : 1.0f,
                                      rest->scale.y * other->scale.y < 0 ? -1.0f : 1.0f,
                                      rest->scale.z * other->scale.z < 0 ? -1.0f : 1.0f));
        mn_take_pose(to, frame)[node] = (mien_transform){
            mn_add(rest->translation, moved), mn_quat_mul((mien_quat){axis.x, axis.y, axis.z, turn.w}, rest->rotation),
            mn_add(rest->scale, grown)};
    }
}

static void mirror_turns_in_model(const mn_take *take, uint32_t frame, mien_quat *turns) {
    for (uint32_t i = 0; i < take->skeleton->count; i++) {
        uint32_t node = take->skeleton->order[i];
        int32_t parent = take->skeleton->parents[node];
        turns[node] =
            mn_quat_mul(parent < 0 ? mn_quat_identity() : turns[parent], mn_take_pose(take, frame)[node].rotation);
    }
}

/* A rotation as a mirror shows it, and then half a turn about one of its own axes; or, for the axis 3, none. */
static mien_quat mirror_turn(const mn_take *take, mien_quat turn, uint32_t axis) {
    static const mien_quat halves[] = {{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}};
    mien_vec3 about = mn_scale(mirror_reflect(take, mn_vec3(turn.x, turn.y, turn.z)), -1);
    return mn_quat_mul((mien_quat){about.x, about.y, about.z, turn.w}, halves[axis]);
}

/* Reflects each joint in model space. Of the four ways to make a reflected bone's axes right-handed again, it takes the
 * one that is nearest, over the whole take, to that bone's own. */
static bool mirror_joints(mn_load *load, const mn_take *from, const mn_take *to, const uint32_t *partners) {
    const mn_skeleton *skeleton = from->skeleton;
    mien_quat *was = MN_SCRATCH(load, skeleton->count, mien_quat), *now = MN_SCRATCH(load, skeleton->count, mien_quat);
    float *nearness = MN_SCRATCH(load, 4 * (size_t)skeleton->count, float);
    if (!was || !now || !nearness) return false;
    for (uint32_t frame = 0; frame < from->count; frame++) {
        mirror_turns_in_model(from, frame, was);
        for (uint32_t i = 0; i < 4 * skeleton->count; i++)
            nearness[i] += fabsf(mn_quat_dot(mirror_turn(from, was[partners[i / 4]], i % 4), was[i / 4]));
    }
    for (uint32_t frame = 0; frame < from->count; frame++) {
        mirror_turns_in_model(from, frame, was);
        for (uint32_t i = 0; i < skeleton->count; i++) {
            uint32_t node = skeleton->order[i], partner = partners[node], best = 3;
            for (uint32_t axis = 0; axis < 3; axis++)
                if (nearness[4 * node + axis] > nearness[4 * node + best]) best = axis;
            now[node] = mirror_turn(from, was[partner], best);
            if (skeleton->flags[node] & MN_NODE_EVENT) continue;
            int32_t parent = skeleton->parents[node], other = skeleton->parents[partner];
            mien_quat inward = parent < 0 ? mn_quat_identity() : mn_quat_conjugate(now[parent]);
            mien_vec3 offset = mn_take_pose(from, frame)[partner].translation;
            mien_transform *local = &mn_take_pose(to, frame)[node];
            local->translation =
                mn_rotate(inward, mirror_reflect(from, other < 0 ? offset : mn_rotate(was[other], offset)));
            local->rotation = mn_quat_normalize(mn_quat_mul(inward, now[node]));
        }
    }
    return true;
}

static void mirror_copy_weight(const mn_take *from, const mn_take *to, uint32_t slot, uint32_t partner) {
    to->morphed[slot] = from->morphed[partner];
    for (uint32_t frame = 0; frame < from->count; frame++)
        mn_take_weights(to, frame)[slot] = mn_take_weights(from, frame)[partner];
}

static bool mirror_morphs(mn_load *load, const mn_take *from, const mn_take *to) {
    const mn_morphs *morphs = &from->model->morphs;
    for (uint32_t slot = 0; slot < morphs->weight_count; slot++) mirror_copy_weight(from, to, slot, slot);
    const mn_vrm *vrm = from->model->vrm;
    for (uint32_t i = 0; vrm && vrm->weights_node >= 0 && i < vrm->expression_names.count; i++) {
        int32_t found =
            mn_names_find_text(&vrm->expression_names, mn_name_mirrored(load, vrm->expression_names.texts[i], false));
        if (found >= 0) mirror_copy_weight(from, to, vrm->first_weight + i, vrm->first_weight + (uint32_t)found);
    }
    for (uint32_t name = 0; name < morphs->names.count; name++) {
        const char *other = mn_name_mirrored(load, morphs->names.texts[name], false);
        if (!other) return false;
        int32_t found = mn_names_find_text(&morphs->names, other);
        if (found < 0 || (uint32_t)found == name) continue;
        mn_span own = morphs->by_name[name], partner = morphs->by_name[found];
        for (uint32_t i = 0; i < own.count && partner.count; i++)
            mirror_copy_weight(from, to, morphs->slots[own.first + i],
                               morphs->slots[partner.first + i % partner.count]);
    }
    return true;
}

bool mn_take_mirror(mn_load *load, mn_take *take, mn_where where) {
    const mn_take from = *take;
    bool lopsided;
    const uint32_t *partners = mirror_find_partners(load, take, where, &lopsided);
    if (!partners || !mn_take_allocate(load, take, from.count)) return false;
    take->times = from.times;
    for (uint32_t node = 0; node < take->skeleton->count; node++) mirror_node(&from, take, node, partners[node]);
    if (lopsided && !take->model->vertex_samples.count && !mirror_joints(load, &from, take, partners)) return false;
    return mirror_morphs(load, &from, take);
}
