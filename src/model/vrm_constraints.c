/* Applies a VRM's node constraints (roll, aim and rotation) to a pose. */
#include "base/invariant.h"
#include "base/vector.h"
#include "model/vrm.h"

/* The node's local rotation at a weight of 1. */
static mien_quat constraints_goal(const mn_vrm_constraint *constraint, const mn_pose *pose) {
    MN_ASSERT(constraint->node < pose->skeleton->count && constraint->source < pose->skeleton->count);
    const mn_skeleton *skeleton = pose->skeleton;
    mien_quat rest = skeleton->rest[constraint->node].rotation, source = pose->locals[constraint->source].rotation;
    mien_quat source_unrest = mn_quat_conjugate(skeleton->rest[constraint->source].rotation);
    if (constraint->kind == MN_VRM_ROTATION) return mn_quat_mul(rest, mn_quat_mul(source_unrest, source));
    if (constraint->kind == MN_VRM_ROLL) {
        mien_quat turn = mn_quat_mul(mn_quat_conjugate(rest), mn_quat_mul(mn_quat_mul(source, source_unrest), rest));
        mien_quat swing = mn_quat_between(constraint->axis, mn_rotate(turn, constraint->axis));
        return mn_quat_mul(rest, mn_quat_mul(mn_quat_conjugate(swing), turn));
    }
    int32_t parent = skeleton->parents[constraint->node];
    mien_matrix inverse = parent < 0 ? mn_matrix_identity() : mn_matrix_inverse(&pose->matrices[parent]);
    mien_vec3 target = mn_matrix_point(&inverse, mn_matrix_position(&pose->matrices[constraint->source]));
    mien_vec3 from = mn_rotate(rest, constraint->axis);
    return mn_quat_mul(
        mn_quat_between(from, mn_normalize(mn_sub(target, pose->locals[constraint->node].translation), from)), rest);
}

void mn_vrm_constrain(const mn_vrm *vrm, const mn_pose *pose) {
    for (uint32_t i = 0; i < vrm->constraint_count; i++) {
        const mn_vrm_constraint *constraint = &vrm->constraints[i];
        mien_quat rest = pose->skeleton->rest[constraint->node].rotation;
        pose->locals[constraint->node].rotation =
            mn_quat_normalize(mn_quat_slerp(rest, constraints_goal(constraint, pose), constraint->weight));
        mn_pose_compose_branch(pose, constraint->node);
    }
}
