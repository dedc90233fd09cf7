/* Finds the bones that body language moves, and gives each a place in the overlay. */
#include "features/posture/rig.h"

#include "features/animators/legs.h"
#include "model/bone_names.h"
#include "model/words.h"
#include "pose/bones.h"

enum { RIG_WALK_SAMPLES = 16, RIG_LONGEST_NECK = 8 };

static const mien_vec3 rig_axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};

typedef struct rig_fitter {
    mn_load *load;
    const mn_posture_fit *fit;
    const mn_skeleton *skeleton;
    mn_posture_rig *rig;
    mn_overlay_group *groups;
    mn_pose reference, walking;
    mien_quat *means; /* By node. */
    void *scratch;
} rig_fitter;

static void rig_sample(const rig_fitter *self, const mn_clip *clip, double share, const mn_pose *pose) {
    mn_pose_source source = {clip ? clip->frames : NULL,
                             clip ? (float)(clip->start + (clip->end - clip->start) * share) : 0, 1};
    mn_pose_layer layer = {.sources = &source, .source_count = 1, .weight = 1};
    mn_pose_evaluate(self->skeleton, &layer, 1, pose->locals, pose->matrices, self->scratch);
}

/* Finds each node's mean rotation over the walk, and how far the pelvis rises and falls. */
static void rig_follow_walk(rig_fitter *self, int32_t pelvis) {
    mn_posture_rig *rig = self->rig;
    for (int i = 0; i < RIG_WALK_SAMPLES; i++) {
        rig_sample(self, self->fit->walk, (double)i / RIG_WALK_SAMPLES, &self->walking);
        for (uint32_t node = 0; node < self->skeleton->count; node++) {
            mien_quat own = mn_quat_near(self->walking.locals[node].rotation, self->reference.locals[node].rotation);
            self->means[node] = mn_quat_add_scaled(self->means[node], own, 1);
        }
        float height = pelvis < 0 ? 0 : mn_dot(self->walking.locals[pelvis].translation, rig->overlay.height);
        rig->lowest = i ? mn_min(rig->lowest, height) : height;
        rig->highest = i ? mn_max(rig->highest, height) : height;
    }
}

uint32_t mn_posture_group_of(const mn_posture_rig *rig, uint32_t slot) {
    uint32_t index = 0;
    while (index < rig->overlay.count && rig->overlay.groups[index].group != slot / MN_GROUP) index++;
    return index;
}

static mn_posture_joint rig_joint(const rig_fitter *self, int32_t node, bool turns) {
    mn_posture_rig *rig = self->rig;
    if (node < 0) return (mn_posture_joint){.node = -1};
    uint32_t slot = self->skeleton->layout->node_slots[node], index = mn_posture_group_of(rig, slot);
    MN_ASSERT(index < MN_POSTURE_GROUPS);
    rig->overlay.count += index == rig->overlay.count;
    rig->overlay.on_static_nodes |= mn_slot_is_static(self->skeleton->layout, slot);
    self->groups[index].group = slot / MN_GROUP;
    self->groups[index].turns |= turns;

    const mien_matrix *matrix = &self->reference.matrices[node];
    mn_posture_joint joint = {.node = node,
                              .group = (uint16_t)index,
                              .lane = (uint16_t)(slot % MN_GROUP),
                              .place = mn_posture_place(rig, matrix),
                              .reference = self->reference.locals[node].rotation};
    mn_group_set_quat(&self->groups[index].reference, joint.lane, joint.reference);
    mn_group_set_quat(&rig->groups[index].mean, joint.lane, mn_quat_normalize(self->means[node]));
    mien_matrix inverse = mn_matrix_inverse(matrix);
    for (int i = 0; i < 3; i++) {
        mien_vec3 axis = mn_rotate(rig->facing, rig_axes[i]);
        mn_joint_set_axis(rig, &joint, i,
                          mn_scale(mn_normalize(mn_matrix_vector(&inverse, axis), axis), mn_matrix_hand(matrix)));
    }
    return joint;
}

/* Leaves out a bone that does not hang from the one before. */
static void rig_extend_spine(const rig_fitter *self, int32_t node) {
    mn_posture_rig *rig = self->rig;
    int32_t last = rig->spine[rig->spine_count - 1].node;
    if (node < 0 || node == last || rig->spine_count == MN_POSTURE_SPINE) return;
    if (last < 0 || mn_skeleton_within(self->skeleton, (uint32_t)node, (uint32_t)last))
        rig->spine[rig->spine_count++] = rig_joint(self, node, true);
}

static bool rig_carries_a_leg(const rig_fitter *self, int32_t node) {
    const mn_feet *feet = self->fit->feet;
    for (uint32_t i = 0; feet && i < feet->leg_count; i++)
        if (mn_skeleton_within(self->skeleton, feet->legs[i].chain.bones[0], (uint32_t)node)) return true;
    return false;
}

static void rig_find_arm(const rig_fitter *self, int side) {
    const int32_t *nodes = self->fit->model->humanoid.nodes + (side ? MN_BONE_RIGHT : MN_BONE_LEFT);
    mn_posture_arm *arm = &self->rig->arms[side];
    arm->collar = rig_joint(self, nodes[MN_SIDE_SHOULDER], true);
    for (int i = 0; i < 3; i++) arm->bones[i] = rig_joint(self, nodes[MN_SIDE_UPPER_ARM + i], true);
    for (int bone = MN_SIDE_THUMB; bone < MN_SIDE_BONES; bone++) (void)rig_joint(self, nodes[bone], false);
}

static void rig_find_humanoid(const rig_fitter *self) {
    mn_posture_rig *rig = self->rig;
    const int32_t *nodes = self->fit->model->humanoid.nodes;
    for (int bone = MN_BONE_SPINE; bone <= MN_BONE_HEAD; bone++) {
        if (nodes[bone] >= 0 && !rig_carries_a_leg(self, nodes[bone])) rig_extend_spine(self, nodes[bone]);
        if (bone == MN_BONE_UPPER_CHEST) rig->chest = rig->spine_count - 1;
    }
    for (int side = 0; side < 2; side++) rig_find_arm(self, side);
    mn_posture_rig_measure(self->fit->model, &self->reference, rig);
}

/* With legs, its neck is all that lies between them and the head. With none, the bone under its neck is its trunk. */
static void rig_find_creature(const rig_fitter *self) {
    mn_posture_rig *rig = self->rig;
    const int32_t *nodes = self->fit->model->humanoid.nodes, *parents = self->skeleton->parents;
    int32_t neck[RIG_LONGEST_NECK], count = 0, node = nodes[MN_BONE_HEAD];
    for (; node >= 0 && count < RIG_LONGEST_NECK && !rig_carries_a_leg(self, node); node = parents[node]) {
        bool named = nodes[MN_BONE_NECK] >= 0 &&
                     mn_skeleton_within(self->skeleton, (uint32_t)node, (uint32_t)nodes[MN_BONE_NECK]);
        if (count && !self->fit->feet && !named) break;
        neck[count++] = node;
    }
    if (!self->fit->feet && count && node >= 0) {
        mien_vec3 rise = mn_sub(mn_matrix_position(&self->reference.matrices[neck[0]]),
                                mn_matrix_position(&self->reference.matrices[node]));
        rig->level = rise.y < 0.8f * mn_length(rise);
        if (!rig->level) rig_extend_spine(self, node);
    }
    rig->chest = rig->spine_count - 1;
    while (count) rig_extend_spine(self, neck[--count]);
}

static bool rig_read_spine(const rig_fitter *self, const mn_json *trunk, const mn_json *neck) {
    for (int part = 0; part < 2; part++) {
        const mn_json *list = part ? neck : trunk;
        const uint32_t *bones = list ? mn_skeleton_read_chain(self->load, self->skeleton, list) : NULL;
        for (uint32_t i = 0; bones && i < list->count; i++) {
            uint32_t count = self->rig->spine_count;
            if (!rig_carries_a_leg(self, (int32_t)bones[i])) rig_extend_spine(self, (int32_t)bones[i]);
            if (count == self->rig->spine_count)
                return mn_fail(self->load, list->items[i].where,
                               "\"%s\" must hang from the pelvis and the bones before it, and carry no leg",
                               list->items[i].as.string);
        }
        if (!part) self->rig->chest = self->rig->spine_count - 1;
    }
    return mn_load_ok(self->load);
}

/* The first bone of one side that has one of these words in its name, and is no part of a leg or a humanoid. */
static int32_t rig_guess_limb(const rig_fitter *self, const char *names, mn_side side) {
    const mien_model *model = self->fit->model;
    for (uint32_t i = 0; i < self->skeleton->count; i++) {
        uint32_t node = self->skeleton->order[i];
        mn_words words = mn_words_of(model->nodes[node].name);
        if (!(self->skeleton->flags[node] & (MN_NODE_JOINT | MN_NODE_ANIMATED)) || !mn_words_have(&words, names))
            continue;
        mn_bone_guess name = mn_bone_guess_of(model->nodes[node].name);
        if (name.side == side && !name.aid && !rig_carries_a_leg(self, (int32_t)node) &&
            !(self->rig->humanoid && mn_humanoid_bone(&model->humanoid, (int32_t)node) >= 0))
            return (int32_t)node;
    }
    return -1;
}

/* Takes a node's vertices from rest to the reference. */
static mien_matrix rig_from_rest(const rig_fitter *self, uint32_t node) {
    mien_matrix unrest = mn_matrix_inverse(&self->skeleton->rest_matrices[node]);
    return mn_matrix_mul(&self->reference.matrices[node], &unrest);
}

/* Goes over a wing's vertices twice: for the way that they lie from its root, and then for how far it can droop. */
static mn_posture_wing rig_wing(const rig_fitter *self, int32_t root, float side) {
    const mn_skeleton *skeleton = self->skeleton;
    const mn_vertex_samples *samples = &self->fit->model->vertex_samples;
    mn_posture_wing wing = {.root = rig_joint(self, root, true), .tip.y = 1, .fall = 1e-6f};
    mien_vec3 way = {0, 0, 0};
    for (int pass = 0; root >= 0 && pass < 2; pass++) {
        mien_vec3 droop = mn_scale(mn_wing_droop(&wing), MN_PIF / 180);
        for (uint32_t i = 0; i < skeleton->span[root]; i++) {
            uint32_t node = skeleton->order[skeleton->place[root] + i];
            mien_matrix moved = rig_from_rest(self, node);
            mn_span span = samples->by_node[node];
            for (uint32_t point = span.first; point < span.first + span.count; point++) {
                mien_vec3 place = mn_unrotate(self->rig->facing, mn_matrix_point(&moved, samples->points[point]));
                mien_vec3 out = mn_sub(place, wing.root.place);
                float fall = droop.x * out.z - droop.z * side * out.x;
                way = mn_add(way, out);
                if (!pass || fall < 1e-6f || fall * wing.tip.y <= place.y * wing.fall) continue;
                wing.tip = place;
                wing.fall = fall;
            }
        }
        mien_vec3 unit = mn_normalize(way, mn_vec3(1, 0, 0));
        wing.swept = mn_saturate(-1.3f * unit.z);
        wing.hangs = unit.y < -0.5f;
    }
    return wing;
}

static bool rig_find_wings(const rig_fitter *self) {
    const mn_json *named = mn_json_get(self->fit->section, "wings");
    const char *names = self->rig->humanoid || self->rig->level ? "wing" : "wing arm flipper";
    for (uint32_t side = 0; side < 2; side++) {
        const mn_json *name = mn_json_at(named, side);
        int32_t node = named ? -1 : rig_guess_limb(self, names, side ? MN_RIGHT : MN_LEFT);
        if (name) node = mn_skeleton_require(self->load, self->skeleton, name->as.string, name->where);
        self->rig->wings[side] = rig_wing(self, node, side ? -1.0f : 1.0f);
    }
    return mn_load_ok(self->load);
}

/* The height of the lowest vertex, in the reference, of the bones that join the legs. */
static float rig_belly_height(const rig_fitter *self) {
    const mn_vertex_samples *samples = &self->fit->model->vertex_samples;
    const mn_feet *feet = self->fit->feet;
    float lowest = 1e30f;
    for (uint32_t i = 0; i < feet->leg_count; i++) {
        for (int32_t node = self->skeleton->parents[feet->legs[i].chain.bones[0]]; node >= 0;
             node = self->skeleton->parents[node]) {
            mien_matrix moved = rig_from_rest(self, (uint32_t)node);
            mn_span span = samples->by_node[node];
            for (uint32_t point = span.first; point < span.first + span.count; point++)
                lowest = mn_min(lowest, mn_matrix_point(&moved, samples->points[point]).y);
            if (node == feet->pelvis) break;
        }
    }
    return lowest;
}

static float rig_snout(const rig_fitter *self) {
    const mn_skeleton *skeleton = self->skeleton;
    const mn_vertex_samples *samples = &self->fit->model->vertex_samples;
    int32_t head = self->rig->spine[self->rig->spine_count - 1].node;
    float furthest = 0;
    for (uint32_t i = 0; self->rig->spine_count > 1 && i < skeleton->span[head]; i++) {
        mn_span span = samples->by_node[skeleton->order[skeleton->place[head] + i]];
        for (uint32_t point = span.first; point < span.first + span.count; point++) {
            mien_vec3 out = mn_sub(samples->points[point], mn_matrix_position(&skeleton->rest_matrices[head]));
            furthest = mn_max(furthest, mn_unrotate(self->rig->facing, out).z);
        }
    }
    return furthest;
}

static void rig_find_legs(const rig_fitter *self) {
    const mn_feet *feet = self->fit->feet;
    mn_posture_rig *rig = self->rig;
    const mien_matrix *parent = mn_pose_parent_matrix(&self->reference, (uint32_t)feet->pelvis);
    mien_matrix inverse = mn_matrix_inverse(parent);
    for (int i = 0; i < 3; i++) rig->above[i] = mn_matrix_vector(&inverse, mn_rotate(rig->facing, rig_axes[i]));
    rig->overlay.height = mn_vec3(parent->m[1][0], parent->m[1][1], parent->m[1][2]);
    const mien_matrix *own = &self->reference.matrices[feet->pelvis];
    rig->pelvis_scale = mn_matrix_hand(own) / mn_max(mn_length(mn_matrix_column(own, 0)), 1e-12f);
    rig->leg = feet->legs[0].chain.length;
    rig->overlay.up = rig->above[1];
    rig->overlay.most_dip = 0.1f * rig->leg;
    rig->level = feet->leg_count > 2;
    rig->clearance = mn_clamp(0.9f * rig_belly_height(self) / rig->leg, 0.1f, 0.62f);
    float pelvis = mn_posture_place(rig, &self->reference.matrices[feet->pelvis]).z;
    for (uint32_t i = 0; i < feet->leg_count; i++) {
        float ahead = mn_posture_place(rig, &self->reference.matrices[feet->legs[i].chain.bones[0]]).z - pelvis;
        if (rig->level && (rig->paw < 0 || ahead > rig->length + 0.2f * rig->leg)) {
            rig->length = ahead;
            rig->paw = (int32_t)i;
        }
    }
}

/* A crouch bends a knee that the clip has straight. It goes the way that it does in the walk, and not as it lies at
 * rest, or it would jump aside as the clip straightens it. */
static void rig_hinge_knee(const rig_fitter *self, uint32_t leg) {
    const uint32_t *bones = self->fit->feet->legs[leg].chain.bones;
    const mien_transform *locals = self->reference.locals;
    mien_vec3 upper = mn_normalize(locals[bones[1]].translation, mn_vec3(0, 0, 0));
    mien_vec3 lower = mn_rotate(mn_quat_normalize(self->means[bones[1]]), locals[bones[2]].translation);
    mien_vec3 bulge = mn_sub(mn_scale(upper, mn_dot(lower, upper)), lower);
    if (!(mn_length(bulge) > 0.1f * mn_length(lower))) return;
    float size = mn_length(mn_matrix_vector(&self->reference.matrices[bones[0]], bulge));
    if (size > 0) mn_legs_set_bulge(self->fit->feet, leg, mn_scale(bulge, 1 / size));
}

static bool rig_fit_legs(const rig_fitter *self) {
    const mn_feet *feet = self->fit->feet;
    if (!feet || feet->pelvis < 0 || feet->leg_count != 2) return true;
    const mn_chain *left = &feet->legs[0].chain, *right = &feet->legs[1].chain;
    if (left->count != 3 || right->count != 3) return true;
    const uint32_t *const bones[] = {left->bones, right->bones};
    mn_overlay_legs *legs = MN_KEEP(self->load, 1, mn_overlay_legs);
    if (legs && mn_overlay_legs_fit(&self->reference, (uint32_t)feet->pelvis, bones, legs)) self->rig->legs = legs;
    for (uint32_t leg = 0; self->rig->legs && leg < 2; leg++) rig_hinge_knee(self, leg);
    return legs != NULL;
}

static bool rig_keep_groups(const rig_fitter *self) {
    mn_posture_rig *rig = self->rig;
    mn_overlay_group *laid = MN_KEEP(self->load, rig->overlay.count, mn_overlay_group);
    mn_posture_group *joints = MN_KEEP(self->load, rig->overlay.count, mn_posture_group);
    if (!laid || !joints) return false;
    for (uint32_t i = 0; i < rig->overlay.count; i++) {
        laid[i] = self->groups[i];
        joints[i] = rig->groups[i];
    }
    rig->overlay.groups = laid;
    rig->groups = joints;
    return true;
}

bool mn_posture_rig_fit(mn_load *load, const mn_posture_fit *fit, mn_posture_rig *rig) {
    const mn_skeleton *skeleton = &fit->model->skeleton;
    rig_fitter self = {.load = load, .fit = fit, .skeleton = skeleton, .rig = rig};
    *rig =
        (mn_posture_rig){.spine_count = 1, .paw = -1, .overlay.node = -1, .facing = mn_quat_yaw(-fit->model->facing)};
    rig->has_avx2 = mn_pose_lane_count(skeleton) == 8;
    rig->overlay.groups = self.groups = MN_SCRATCH(load, MN_POSTURE_GROUPS, mn_overlay_group);
    rig->groups = MN_SCRATCH(load, MN_POSTURE_GROUPS, mn_posture_group);
    self.means = MN_SCRATCH(load, skeleton->count, mien_quat);
    self.scratch = mn_scratch(load, 1, mn_pose_scratch_size(skeleton) + 32);
    if (!self.groups || !rig->groups || !self.means || !self.scratch ||
        !mn_scratch_pose(load, skeleton, &self.reference) || !mn_scratch_pose(load, skeleton, &self.walking))
        return false;
    rig_sample(&self, fit->idle, 0, &self.reference);
    int32_t pelvis = fit->feet ? fit->feet->pelvis : -1;
    if (pelvis >= 0) rig_find_legs(&self);
    rig_follow_walk(&self, pelvis);
    rig->spine[0] = rig_joint(&self, pelvis, true);

    const mn_json *trunk = mn_json_get(fit->section, "trunk"), *neck = mn_json_get(fit->section, "neck");
    rig->humanoid = fit->model->humanoid.complete && !rig->level && !trunk && !neck;
    if (rig->humanoid)
        rig_find_humanoid(&self);
    else if (!trunk && !neck)
        rig_find_creature(&self);
    else if (!rig_read_spine(&self, trunk, neck))
        return false;
    rig->snout = rig_snout(&self);
    rig->tail = rig_joint(&self, rig->level ? rig_guess_limb(&self, "tail", MN_CENTRE) : -1, true);
    return rig_find_wings(&self) && rig_fit_legs(&self) && rig_keep_groups(&self);
}
