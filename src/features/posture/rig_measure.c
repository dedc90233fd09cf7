/* Measures a humanoid from its mesh: the solids that its hands rest on and keep out of, and its arms and fingers. */
#include "features/posture/rig.h"

#include "model/rest_pose.h"

typedef struct rig_measurer {
    const mien_model *model;
    const mn_pose *reference;
    mn_posture_rig *rig;
    mn_rest_pose rest;
} rig_measurer;

typedef struct rig_box {
    mien_vec3 low, high;
    uint32_t count;
} rig_box;

static mien_vec3 rig_rest_place(const rig_measurer *self, int32_t node) {
    return mn_posture_place(self->rig, &self->model->skeleton.rest_matrices[node]);
}

/* Adds the vertices of a bone, and of the rigid parts on it, that lie between two heights at rest. */
static void rig_box_add(const rig_measurer *self, int32_t bone, float from, float to, rig_box *box) {
    const mn_skeleton *skeleton = &self->model->skeleton;
    for (uint32_t i = 0; bone >= 0 && i < skeleton->span[bone]; i++) {
        uint32_t node = skeleton->order[skeleton->place[bone] + i];
        if (i && (skeleton->parents[node] != bone || (skeleton->flags[node] & MN_NODE_JOINT))) continue;
        mn_span span = self->model->vertex_samples.by_node[node];
        for (uint32_t point = span.first; point < span.first + span.count; point++) {
            mien_vec3 p = mn_unrotate(self->rig->facing, self->model->vertex_samples.points[point]);
            if (p.y < from || p.y > to) continue;
            if (!box->count++) box->low = box->high = p;
            box->low = mn_vec3(mn_min(box->low.x, p.x), mn_min(box->low.y, p.y), mn_min(box->low.z, p.z));
            box->high = mn_vec3(mn_max(box->high.x, p.x), mn_max(box->high.y, p.y), mn_max(box->high.z, p.z));
        }
    }
}

/* A solid is measured from its front and its narrower side, so that a pack or a scabbard does not swell it. `usual` is
 * its size on a figure with no mesh there. */
static mn_body_solid rig_solid(const rig_measurer *self, uint32_t joint, const rig_box *box, mien_vec3 centre,
                               mien_vec3 usual) {
    const mn_posture_rig *rig = self->rig;
    int32_t node = rig->spine[joint].node;
    mien_vec3 radii = usual;
    if (box->count >= 6) {
        radii.x = mn_max(mn_min(box->high.x - centre.x, centre.x - box->low.x), 0.4f * usual.x);
        radii.z = mn_clamp((box->high.z - box->low.z) / 2, 0.5f * radii.x, 1.1f * radii.x);
        centre.z = box->high.z - radii.z;
    }
    mien_quat turn =
        mn_quat_mul(mn_posture_rotation(rig, &self->reference->matrices[node]),
                    mn_quat_conjugate(mn_posture_rotation(rig, &self->model->skeleton.rest_matrices[node])));
    return (mn_body_solid){joint, mn_rotate(turn, mn_sub(centre, rig_rest_place(self, node))), radii, turn};
}

static void rig_measure_trunk(const rig_measurer *self) {
    /* The heights of the chest, the belly and the hips, from the thighs at 0 to the shoulders at 1. */
    static const float levels[] = {0.76f, 0.4f, 0.12f};
    mn_posture_rig *rig = self->rig;
    const int32_t *nodes = self->model->humanoid.nodes;
    mien_vec3 low = mn_mix(rig_rest_place(self, nodes[MN_BONE_LEFT + MN_SIDE_UPPER_LEG]),
                           rig_rest_place(self, nodes[MN_BONE_RIGHT + MN_SIDE_UPPER_LEG]), 0.5f);
    mien_vec3 high = mn_mix(rig_rest_place(self, rig->arms[0].bones[0].node),
                            rig_rest_place(self, rig->arms[1].bones[0].node), 0.5f);
    float tall = mn_max(mn_distance(low, high), 1e-6f);
    for (uint32_t i = 0; i < MN_COUNT(levels); i++) {
        mien_vec3 centre = mn_mix(low, high, levels[i]);
        rig_box box = {0};
        for (int bone = MN_BONE_HIPS; bone <= MN_BONE_UPPER_CHEST; bone++)
            rig_box_add(self, nodes[bone], centre.y - 0.12f * tall, centre.y + 0.12f * tall, &box);
        for (int side = MN_BONE_LEFT; side < MN_BONE_COUNT; side += MN_SIDE_BONES)
            rig_box_add(self, nodes[side + MN_SIDE_UPPER_LEG], centre.y - 0.12f * tall, centre.y + 0.12f * tall, &box);
        uint32_t joint = rig->chest;
        while (i && joint && rig->spine[joint - 1].node >= 0 &&
               rig_rest_place(self, rig->spine[joint].node).y > centre.y)
            joint--;
        rig->solids[MN_PART_CHEST + i] =
            rig_solid(self, joint, &box, centre, mn_scale(mn_vec3(0.3f, 0.3f, 0.22f), tall));
    }
    uint32_t head = rig->spine_count - 1;
    mien_vec3 centre = rig_rest_place(self, rig->spine[head].node), usual = mn_scale(mn_vec3(0.17f, 0.24f, 0.2f), tall);
    rig_box box = {0};
    if (head > rig->chest) rig_box_add(self, rig->spine[head].node, centre.y - 0.12f * tall, 1e30f, &box);
    if (box.count >= 6) usual.y = mn_max((box.high.y - box.low.y) / 2, 0.4f * usual.y);
    centre.y = box.count >= 6 ? box.high.y - usual.y : centre.y + 0.7f * usual.y;
    rig->solids[MN_PART_HEAD] = rig_solid(self, head, &box, centre, usual);
}

/* A bone's rotation in a T-pose. */
static mien_quat rig_t_pose(const rig_measurer *self, int bone) {
    mien_quat rest = mn_matrix_rotation(&self->model->skeleton.rest_matrices[self->model->humanoid.nodes[bone]]);
    return mn_quat_mul(mn_quat_conjugate(self->rig->facing), mn_quat_mul(self->rest.to_t_pose[bone], rest));
}

/* The mean distance of a limb's vertices from its bone. */
static float rig_thickness(const rig_measurer *self, int32_t node, int32_t end, float usual) {
    const mien_matrix *rest = self->model->skeleton.rest_matrices;
    mien_vec3 from = mn_matrix_position(&rest[node]), to = mn_matrix_position(&rest[end]);
    mien_vec3 along = mn_normalize(mn_sub(to, from), mn_vec3(0, 1, 0));
    mn_span span = self->model->vertex_samples.by_node[node];
    float sum = 0;
    for (uint32_t i = span.first; i < span.first + span.count; i++)
        sum += mn_length(mn_cross(mn_sub(self->model->vertex_samples.points[i], from), along));
    return span.count < 6 ? usual : mn_clamp(sum / (float)span.count, 0.5f * usual, 3 * usual);
}

/* The turn that lays a thumb along the fingers, however it rests. In a T-pose's axes. */
static mien_vec3 rig_close_thumb(const rig_measurer *self, int bone, float side) {
    const int32_t *nodes = self->model->humanoid.nodes;
    if (nodes[bone + 1] < 0) return mn_vec3(0, 0, 0);
    const mien_matrix *rest = self->model->skeleton.rest_matrices;
    mien_vec3 along = mn_sub(mn_matrix_position(&rest[nodes[bone + 1]]), mn_matrix_position(&rest[nodes[bone]]));
    along = mn_unrotate(self->rig->facing, mn_rotate(self->rest.to_t_pose[bone], along));
    return mn_quat_log(mn_quat_between(along, mn_vec3(0.72f * side, -0.6f, 0.35f)));
}

static void rig_measure_fingers(const rig_measurer *self, int first, float side) {
    /* Degrees about the T-pose's axes, for a left hand. */
    static const mien_vec3 thumb[] = {{0, 0, 0}, {20, 35, 0}, {25, 40, 0}};
    static const float curls[] = {-78, -95, -60};
    for (int bone = MN_SIDE_THUMB; bone < MN_SIDE_BONES; bone++) {
        int32_t node = self->model->humanoid.nodes[first + bone], joint = (bone - MN_SIDE_THUMB) % 3;
        if (node < 0) continue;
        mien_vec3 curl = bone < MN_SIDE_INDEX ? thumb[joint] : mn_vec3(0, 0, curls[joint]);
        curl = mn_scale(mn_mul(curl, mn_vec3(1, side, side)), MN_PIF / 180);
        if (bone == MN_SIDE_THUMB) curl = rig_close_thumb(self, first + bone, side);
        uint32_t slot = self->model->skeleton.layout->node_slots[node], lane = slot % MN_GROUP;
        mn_posture_group *group = &self->rig->groups[mn_posture_group_of(self->rig, slot)];
        mien_quat open =
            mn_quat_near(self->model->skeleton.rest[node].rotation, self->reference->locals[node].rotation);
        mn_group_set_quat(&group->open, lane, open);
        mn_group_set_quat(&group->fist, lane,
                          mn_quat_mul(open, mn_quat_exp(mn_unrotate(rig_t_pose(self, first + bone), curl))));
        group->hands[side < 0][lane] = 1;
        group->index[lane] = (float)(bone >= MN_SIDE_INDEX && bone < MN_SIDE_MIDDLE);
        group->has_knuckles = true;
    }
}

/* Whether a rigid part in the hand reaches further than the arm's length. */
static bool rig_is_armed(const rig_measurer *self, const mn_posture_arm *arm) {
    const mn_skeleton *skeleton = &self->model->skeleton;
    int32_t hand = arm->bones[2].node;
    for (uint32_t i = 1; hand >= 0 && i < skeleton->span[hand]; i++) {
        uint32_t node = skeleton->order[skeleton->place[hand] + i];
        mn_span span = self->model->vertex_samples.by_node[node];
        if (skeleton->flags[node] & MN_NODE_JOINT) continue;
        for (uint32_t point = span.first; point < span.first + span.count; point++)
            if (mn_distance(self->model->vertex_samples.points[point],
                            mn_matrix_position(&skeleton->rest_matrices[hand])) > arm->upper + arm->lower)
                return true;
    }
    return false;
}

static void rig_measure_arm(const rig_measurer *self, int index) {
    const mn_posture_rig *rig = self->rig;
    const mn_skeleton *skeleton = &self->model->skeleton;
    mn_posture_arm *arm = &self->rig->arms[index];
    int first = index ? MN_BONE_RIGHT : MN_BONE_LEFT;
    float side = index ? -1.0f : 1.0f;
    const int32_t *nodes = self->model->humanoid.nodes + first;
    const mn_posture_joint *bones = arm->bones;
    arm->upper = mn_distance(bones[0].place, bones[1].place);
    arm->lower = bones[2].node < 0 ? arm->upper : mn_distance(bones[1].place, bones[2].place);
    arm->palm = 0.3f * arm->lower;
    if (bones[2].node >= 0 && nodes[MN_SIDE_MIDDLE] >= 0)
        arm->palm =
            0.8f * mn_distance(rig_rest_place(self, bones[2].node), rig_rest_place(self, nodes[MN_SIDE_MIDDLE]));
    arm->thickness = 0.13f * arm->lower;
    if (bones[2].node >= 0) arm->thickness = rig_thickness(self, bones[1].node, bones[2].node, arm->thickness);
    arm->solvable = arm->upper > 1e-5f && arm->lower > 1e-5f;
    for (int i = 0; i < 3 && bones[i].node >= 0; i++) {
        const mien_matrix *parent = mn_pose_parent_matrix(self->reference, (uint32_t)bones[i].node);
        int32_t above = i ? bones[i - 1].node : rig->spine[rig->chest].node;
        arm->solvable &= mn_skeleton_within(skeleton, (uint32_t)bones[i].node, (uint32_t)above) &&
                         mn_matrix_hand(parent) > 0 && mn_matrix_hand(&self->reference->matrices[bones[i].node]) > 0;
        mien_quat carrier = mn_posture_rotation(rig, parent);
        if (i) {
            mien_quat own = mn_posture_rotation(rig, &self->reference->matrices[above]);
            carrier = mn_quat_mul(arm->after[i - 1], mn_quat_mul(mn_quat_conjugate(own), carrier));
        }
        arm->before[i] = mn_quat_conjugate(carrier);
        arm->after[i] = rig_t_pose(self, first + MN_SIDE_UPPER_ARM + i);
    }
    mn_joint_set_axis(self->rig, &bones[1], 0, mn_unrotate(arm->after[1], mn_vec3(0, -side, 0)));

    const mn_body_solid *hips = &rig->solids[MN_PART_HIPS];
    mien_vec3 wrist =
        mn_sub(bones[bones[2].node < 0 ? 1 : 2].place, mn_add(rig->spine[hips->joint].place, hips->centre));
    float room = side * mn_unrotate(hips->turn, wrist).x - hips->radii.x - 2 * arm->thickness;
    arm->slack = mn_clamp(room / mn_max(arm->upper + arm->lower, 1e-5f), 0, 0.25f);
    mien_vec3 hip = mn_posture_place(rig, &self->reference->matrices[nodes[MN_SIDE_UPPER_LEG]]);
    mien_vec3 knee = mn_posture_place(rig, &self->reference->matrices[nodes[MN_SIDE_LOWER_LEG]]);
    arm->thigh = mn_mix(hip, knee, 0.7f);
    mien_vec3 ankle =
        nodes[MN_SIDE_FOOT] < 0 ? knee : mn_posture_place(rig, &self->reference->matrices[nodes[MN_SIDE_FOOT]]);
    mien_vec3 bulge = mn_sub(knee, mn_mix(hip, ankle, 0.5f));
    arm->knee =
        mn_normalize(mn_vec3(bulge.x, 0, mn_max(bulge.z, 0) + 0.03f * mn_distance(hip, knee)), mn_vec3(0, 0, 1));
    arm->thigh.z +=
        rig_thickness(self, nodes[MN_SIDE_UPPER_LEG], nodes[MN_SIDE_LOWER_LEG], 0.17f * mn_distance(hip, knee));
    arm->armed = rig_is_armed(self, arm);
    if (!arm->armed) rig_measure_fingers(self, first, side);
}

void mn_posture_rig_measure(const mien_model *model, const mn_pose *reference, mn_posture_rig *rig) {
    rig_measurer self = {.model = model, .reference = reference, .rig = rig};
    rig->humanoid = rig->spine[rig->chest].node >= 0;
    if (!rig->humanoid) return;
    mn_rest_pose_measure(&model->skeleton, &model->humanoid, &self.rest);
    rig_measure_trunk(&self);
    for (int side = 0; side < 2; side++) rig_measure_arm(&self, side);
}
