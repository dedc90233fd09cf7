/* Takes bodies from a pose, and lays them back over it. */
#include "base/invariant.h"
#include "features/ragdoll/ragdoll.h"
#include "pose/ik.h"

mn_rigid mn_doll_model_frame(const mn_doll *doll, mien_place place) {
    return (mn_rigid){mn_solver_from_world(&doll->solver, place.position), mn_quat_yaw(place.yaw + doll->facing)};
}

mn_rigid mn_ragdoll_body_frame(const mn_ragdoll *ragdoll, uint32_t body, mn_rigid model, const mien_matrix *bone) {
    MN_ASSERT(body < ragdoll->articulation.body_count);
    mn_rigid frame = {mn_matrix_position(bone), mn_matrix_rotation(bone)};
    return mn_rigid_mul(mn_rigid_mul(model, frame), ragdoll->bones[body].body);
}

void mn_doll_shut_joints(const mn_doll *doll, mn_rigid *frames) {
    const mn_articulation *articulation = &doll->ragdoll->articulation;
    for (uint32_t i = 1; i < articulation->body_count; i++) {
        if (!articulation->constraints[i - 1].in_tree) continue;
        mien_vec3 joint = mn_rigid_point(frames[articulation->bodies[i].parent], doll->solver.bodies[i].anchor);
        frames[i].position = mn_sub(joint, mn_rotate(frames[i].rotation, articulation->bodies[i].pivot));
    }
}

void mn_doll_frames_now(const mn_doll *doll, mn_rigid *frames) {
    float share = mn_saturate((float)(1 - doll->state->ahead / MN_TICK));
    for (uint32_t i = 0; i < doll->ragdoll->articulation.body_count; i++)
        frames[i] = mn_rigid_mix(doll->limbs[i].before, doll->solver.bodies[i].pose, share);
    mn_doll_shut_joints(doll, frames);
}

/* Scale stays the animation's. */
static void doll_blend_local(mien_transform *local, const mien_transform *toward, float weight) {
    local->translation = mn_mix(local->translation, toward->translation, weight);
    local->rotation = mn_quat_slerp(local->rotation, toward->rotation, weight);
}

static mien_matrix doll_parent_matrix(const mn_pose *pose, uint32_t node) {
    int32_t parent = pose->skeleton->parents[node];
    return parent < 0 ? mn_matrix_identity() : pose->matrices[parent];
}

/* The local transform that puts a body's bone where the body is. */
static mien_transform doll_carrying_local(const mn_doll *doll, uint32_t body, mn_rigid in_model) {
    const mn_ragdoll_bone *bone = &doll->ragdoll->bones[body];
    mien_transform wanted = mn_matrix_decompose(&doll->pose->matrices[bone->node]);
    wanted.rotation = mn_quat_mul(in_model.rotation, mn_quat_conjugate(bone->body.rotation));
    wanted.translation = mn_sub(in_model.position, mn_rotate(wanted.rotation, bone->body.position));
    mien_matrix parent = doll_parent_matrix(doll->pose, bone->node), matrix = mn_matrix_from(&wanted);
    parent = mn_matrix_inverse(&parent);
    /* The bone's own scale is taken out first, so that a mirror in it does not come out as a turn. */
    mien_transform scale = mn_transform_identity();
    scale.scale = doll->pose->locals[bone->node].scale;
    mien_matrix unscale = mn_matrix_from(&scale);
    unscale = mn_matrix_inverse(&unscale);
    matrix = mn_matrix_mul(&matrix, &unscale);
    matrix = mn_matrix_mul(&parent, &matrix);
    mien_transform local = mn_matrix_decompose(&matrix);
    local.scale = scale.scale;
    return local;
}

/* Blending is done in local space, so that limbs keep their length. */
void mn_doll_write_pose(const mn_doll *doll, const mn_rigid *frames, const float *weights) {
    const mn_ragdoll *ragdoll = doll->ragdoll;
    const mn_pose *pose = doll->pose;
    const mn_skeleton *skeleton = pose->skeleton;
    mn_rigid model = mn_doll_model_frame(doll, *doll->place);
    bool blended = false;
    for (uint32_t i = 0; i < skeleton->count; i++) {
        uint32_t node = skeleton->order[i];
        if (ragdoll->owners[node] < 0) continue;
        uint32_t body = (uint32_t)ragdoll->owners[node];
        mien_transform local = pose->locals[node];
        if (ragdoll->duties[node] == MN_NODE_CARRIES) {
            local = doll_carrying_local(doll, body, mn_rigid_relative(model, frames[body]));
        } else if (ragdoll->duties[node] == MN_NODE_RELAXES && weights && doll->limbs[body].relaxed > 0) {
            doll_blend_local(&local, &skeleton->rest[node], doll->limbs[body].relaxed);
        }
        mien_matrix parent = doll_parent_matrix(pose, node), matrix = mn_matrix_from(&local);
        pose->matrices[node] = mn_matrix_mul(&parent, &matrix);
        float weight = weights ? weights[body] : 1;
        blended |= weight < 1;
        if (weight == 1) pose->locals[node] = local;
        if (weight > 0 && weight < 1) doll_blend_local(&pose->locals[node], &local, weight);
    }
    if (blended) mn_pose_compose(pose);
}

/* How far a body, as it is posed, must rise to be out of the ground. */
static float doll_depth(const mn_doll *doll, uint32_t index) {
    const mn_ragdoll *ragdoll = doll->ragdoll;
    const mn_body *body = &ragdoll->articulation.bodies[index];
    mn_rigid frame = mn_ragdoll_body_frame(ragdoll, index, mn_doll_model_frame(doll, *doll->place),
                                           &doll->pose->matrices[ragdoll->bones[index].node]);
    float depth = 0;
    for (uint32_t probe = 0; probe < body->probe_count; probe++) {
        mien_vec3 center = mn_rigid_point(frame, body->probes[probe]);
        mien_hit hit;
        if (!mn_solver_ask(&doll->solver, center, center, body->probe_radius, &hit) || hit.normal.y < 0.5f) continue;
        depth = mn_max((body->probe_radius - mn_dot(mn_sub(center, hit.point), hit.normal)) / hit.normal.y, depth);
    }
    return depth;
}

/* Swings a limb's middle joint round the line from its root to its end, toward the sky, by a share of the way. */
static void doll_raise_elbow(const mn_pose *pose, const uint32_t *nodes, float share) {
    mien_vec3 root = mn_matrix_position(&pose->matrices[nodes[0]]);
    mien_vec3 axis = mn_normalize(mn_sub(mn_matrix_position(&pose->matrices[nodes[2]]), root), mn_vec3(0, -1, 0));
    mien_vec3 elbow = mn_sub(mn_matrix_position(&pose->matrices[nodes[1]]), root);
    elbow = mn_normalize(mn_add_scaled(elbow, axis, -mn_dot(elbow, axis)), mn_vec3(0, 1, 0));
    /* The rate at which it rises goes through 0 where the way round changes, so the swing has no jump. */
    mien_quat turn = mn_quat_axis_angle(axis, 1.5f * share * mn_clamp(3 * mn_cross(axis, elbow).y, -1, 1));
    mn_local_turn(&pose->locals[nodes[0]], mn_pose_parent_matrix(pose, nodes[0]), turn);
    mn_pose_compose_branch(pose, nodes[0]);
}

/* `bodies` are a limb's last three. Its end keeps its direction. */
static void doll_tuck_limb(const mn_doll *doll, const uint32_t *bodies, float share) {
    const mn_pose *pose = doll->pose;
    uint32_t nodes[3];
    mien_vec3 joints[3];
    mien_quat turns[3];
    for (int i = 0; i < 3; i++) {
        nodes[i] = doll->ragdoll->bones[bodies[i]].node;
        joints[i] = mn_matrix_position(&pose->matrices[nodes[i]]);
        if (i && !mn_skeleton_within(pose->skeleton, nodes[i], nodes[i - 1])) return;
    }
    float depth = doll_depth(doll, bodies[2]) * share, length = mn_distance(joints[0], joints[1]);
    if (depth > 0) {
        mn_ik_goal goal = {.target = mn_add(joints[2], mn_vec3(0, depth, 0)), .bulge = {0, 1, 0}};
        mn_ik_solve(joints, 3, &goal, turns);
        for (int i = 0; i < 3; i++)
            mn_local_turn(&pose->locals[nodes[i]], mn_pose_parent_matrix(pose, nodes[i]), turns[i]);
        mn_pose_compose_branch(pose, nodes[0]);
    }
    depth = doll_depth(doll, bodies[0]) * share;
    if (depth > 0 && length > 0) doll_raise_elbow(pose, nodes, mn_min(2 * depth / length, 1));
}

void mn_doll_tuck_limbs(const mn_doll *doll, float share) {
    const mn_articulation *articulation = &doll->ragdoll->articulation;
    uint8_t children[MN_MOST_BODIES] = {0};
    for (uint32_t i = 1; i < articulation->body_count; i++) children[articulation->bodies[i].parent]++;
    for (uint32_t end = 1; end < articulation->body_count; end++) {
        uint32_t middle = articulation->bodies[end].parent, root = articulation->bodies[middle].parent;
        if (!children[end] && children[middle] == 1 && children[root] == 1 && root != 0)
            doll_tuck_limb(doll, (const uint32_t[]){root, middle, end}, share);
    }
}

void mn_doll_clear_ground(const mn_doll *doll, float share) {
    const mn_ragdoll *ragdoll = doll->ragdoll;
    const mn_pose *pose = doll->pose;
    float lift = 0;
    for (uint32_t i = 0; i < ragdoll->articulation.body_count; i++) lift = mn_max(doll_depth(doll, i), lift);
    for (uint32_t i = 0; lift > 0 && i < ragdoll->articulation.body_count; i++) {
        uint32_t node = ragdoll->bones[i].node;
        int32_t parent = pose->skeleton->parents[node];
        if (parent >= 0 && ragdoll->owners[parent] >= 0) continue;
        mien_matrix inverse = doll_parent_matrix(pose, node);
        inverse = mn_matrix_inverse(&inverse);
        mien_vec3 up = mn_matrix_vector(&inverse, mn_vec3(0, mn_min(lift, ragdoll->articulation.size) * share, 0));
        pose->locals[node].translation = mn_add(pose->locals[node].translation, up);
        mn_pose_compose_branch(pose, node);
    }
}
