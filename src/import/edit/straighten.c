/* Gives a take a heading, and closes its loop. Both move the whole figure rigidly, by way of its "carriers": the root,
 * and any bone beside it that travels by its own keys, such as an IK target or the warp point. */
#include <string.h>

#include "import/edit/edit.h"
#include "pose/ik.h"

static mien_matrix straighten_above(const mn_take *take, const mien_transform *pose, uint32_t node) {
    mien_matrix matrix = mn_matrix_identity();
    for (int32_t up = take->skeleton->parents[node]; up >= 0; up = take->skeleton->parents[up]) {
        mien_matrix own = mn_matrix_from(&pose[up]);
        matrix = mn_matrix_mul(&own, &matrix);
    }
    return matrix;
}

/* Where a node is in model space, and how far it has turned from rest. */
static mien_place straighten_place(const mn_take *take, uint32_t frame, uint32_t node) {
    const mien_transform *pose = mn_take_pose(take, frame);
    mien_matrix above = straighten_above(take, pose, node), own = mn_matrix_from(&pose[node]);
    mien_matrix from_rest = mn_matrix_inverse(&take->skeleton->rest_matrices[node]);
    own = mn_matrix_mul(&above, &own);
    from_rest = mn_matrix_mul(&own, &from_rest);
    return (mien_place){mn_matrix_position(&own), mn_quat_heading(mn_matrix_rotation(&from_rest))};
}

/* Turns a node about the model's origin, and then shifts it. */
static void straighten_carry(const mn_take *take, mien_transform *pose, uint32_t node, mien_place by) {
    mien_matrix above = straighten_above(take, pose, node), inverse = mn_matrix_inverse(&above);
    mien_vec3 at = mn_add(by.position, mn_turn(by.yaw, mn_matrix_point(&above, pose[node].translation)));
    pose[node].translation = mn_matrix_point(&inverse, at);
    mn_local_turn(&pose[node], &above, mn_quat_yaw(by.yaw));
}

static bool straighten_travels(const mn_take *take, uint32_t node) {
    for (uint32_t frame = 1; frame < take->count; frame++)
        if (mn_distance(mn_take_pose(take, frame)[node].translation, take->locals[node].translation) > 1e-4f)
            return true;
    return false;
}

/* Carries every carrier of `pose`, or of all the take's poses if that is NULL. */
static void straighten_carry_all(const mn_take *take, mien_transform *pose, uint32_t root, mien_place by) {
    const mn_skeleton *skeleton = take->skeleton;
    int32_t warp = mn_skeleton_find(skeleton, "hh_warp");
    for (uint32_t i = 0; i < skeleton->count;) {
        uint32_t node = skeleton->order[i];
        bool beside = !mn_skeleton_within(skeleton, root, node) && !(skeleton->flags[node] & MN_NODE_EVENT);
        bool carries = node == root || (beside && ((int32_t)node == warp || straighten_travels(take, node)));
        for (uint32_t frame = 0; carries && frame < (pose ? 1 : take->count); frame++)
            straighten_carry(take, pose ? pose : mn_take_pose(take, frame), node, by);
        i += carries ? skeleton->span[node] : 1;
    }
}

static float straighten_mean_heading(const mn_take *take, uint32_t root) {
    mien_vec3 sum = {0, 0, 0};
    for (uint32_t frame = 1; frame < take->count; frame++) {
        mien_vec3 ahead = mn_turn(straighten_place(take, frame, root).yaw, mn_vec3(0, 0, 1));
        sum = mn_add_scaled(sum, ahead, take->times[frame] - take->times[frame - 1]);
    }
    return take->count > 1 ? mn_atan2f(sum.x, sum.z) : straighten_place(take, 0, root).yaw;
}

bool mn_take_head(mn_load *load, mn_take *take, uint32_t root, mn_take_heading heading, float yaw, mn_where where) {
    mien_place first = straighten_place(take, 0, root), last = straighten_place(take, take->count - 1, root);
    float has = heading == MN_HEADING_END ? last.yaw : first.yaw;
    if (heading == MN_HEADING_MEAN) has = straighten_mean_heading(take, root);
    if (heading == MN_HEADING_TRAVEL) {
        mien_vec3 travel = mn_turn(take->model->facing, mn_sub(last.position, first.position));
        if (travel.x * travel.x + travel.z * travel.z < 1e-4f)
            return mn_fail(load, where, "this clip travels under 1 cm, so in no direction; try \"start\" or \"mean\"");
        has = mn_atan2f(travel.x, travel.z);
    }
    mien_vec3 rest = mn_matrix_position(&take->skeleton->rest_matrices[root]);
    mien_vec3 shift = mn_sub(rest, mn_turn(yaw - has, first.position));
    straighten_carry_all(take, NULL, root, (mien_place){{shift.x, 0, shift.z}, yaw - has});
    return true;
}

static void straighten_spread(const mn_take *take, uint32_t node, const mien_transform *wanted) {
    const mien_transform last = mn_take_pose(take, take->count - 1)[node];
    mien_vec3 turn = mn_quat_log(mn_quat_mul(mn_quat_conjugate(last.rotation), wanted->rotation));
    for (uint32_t frame = 1; frame < take->count; frame++) {
        mien_transform *local = &mn_take_pose(take, frame)[node];
        float share = take->times[frame] / take->times[take->count - 1];
        local->translation = mn_add_scaled(local->translation, mn_sub(wanted->translation, last.translation), share);
        local->rotation = mn_quat_mul(local->rotation, mn_quat_exp(mn_scale(turn, share)));
        local->scale = mn_add_scaled(local->scale, mn_sub(wanted->scale, last.scale), share);
    }
}

bool mn_take_close(mn_load *load, mn_take *take, int32_t root, bool climbs) {
    const mn_skeleton *skeleton = take->skeleton;
    mien_transform *wanted = MN_SCRATCH(load, skeleton->count, mien_transform);
    if (!wanted) return false;
    uint32_t end = take->count - 1;
    memcpy(wanted, take->locals, skeleton->count * sizeof *wanted);
    if (root >= 0) {
        mien_place first = straighten_place(take, 0, (uint32_t)root),
                   last = straighten_place(take, end, (uint32_t)root);
        float turn = mn_wrap_angle(last.yaw - first.yaw);
        if (fabsf(turn) <= MN_ROOT_LEAST_TURN) turn = 0;
        mien_vec3 shift = mn_sub(last.position, mn_turn(turn, first.position));
        straighten_carry_all(take, wanted, (uint32_t)root,
                             (mien_place){{shift.x, climbs ? shift.y : 0, shift.z}, turn});
    }
    for (uint32_t node = 0; node < skeleton->count; node++)
        if (!(skeleton->flags[node] & MN_NODE_EVENT)) straighten_spread(take, node, &wanted[node]);
    for (uint32_t i = 0; i < take->model->morphs.weight_count; i++) {
        float gap = take->weights[i] - mn_take_weights(take, end)[i];
        for (uint32_t frame = 1; frame <= end; frame++)
            mn_take_weights(take, frame)[i] += gap * take->times[frame] / take->times[end];
    }
    return true;
}
