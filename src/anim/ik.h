/* Inverse kinematics, and turning the bones of a pose in model space. */
#ifndef MN_IK_H
#define MN_IK_H

#include "anim/pose.h"
#include "base/vector.h"

enum { MN_IK_MOST_BONES = 16 };

typedef struct mn_ik_goal {
    mien_vec3 target, pole;
    float pole_weight; /* 0: bend as animated. */
    mien_vec3 bulge;   /* The way that the middle of a straight chain goes when it bends. */
} mn_ik_goal;

/* `joints` are the places of 2 or more bones. Writes the whole turn of each bone but the last, in the same space, and
 * returns whether the last joint gets to the target. */
bool mn_ik_solve(const mien_vec3 *joints, uint32_t count, const mn_ik_goal *goal, mien_quat *turns);

/* Turns a node about its own origin. `turn` is in model space, and `parent` is the model matrix of the node's parent.
 * For several nodes of one chain, give the matrices from before any turned, and to each node its turn relative to
 * the node above it. */
static inline void mn_local_turn(mien_transform *local, const mien_matrix *parent, mien_quat turn) {
    mien_vec3 axis = {turn.x, turn.y, turn.z};
    mien_vec3 x = mn_matrix_column(parent, 0), y = mn_matrix_column(parent, 1), z = mn_matrix_column(parent, 2);
    /* An axis goes through the transpose, and flips in a mirror. */
    mien_vec3 inner = {mn_dot(x, axis), mn_dot(y, axis), mn_dot(z, axis)};
    float gain = sqrtf(mn_dot(axis, axis) / (mn_dot(inner, inner) + 1e-36f));
    if (mn_dot(x, mn_cross(y, z)) < 0) gain = -gain;
    local->rotation = mn_quat_mul((mien_quat){inner.x * gain, inner.y * gain, inner.z * gain, turn.w}, local->rotation);
}

const mien_matrix *mn_pose_parent_matrix(const mn_pose *pose, uint32_t node);
/* Gives each of a chain's bones its whole turn. The caller brings the matrices up to date. */
void mn_pose_turn_chain(const mn_pose *pose, const uint32_t *bones, const mien_quat *turns, uint32_t count);

#endif
