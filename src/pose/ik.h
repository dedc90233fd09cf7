/* Inverse kinematics, and turning the bones of a pose in model space. */
#ifndef MN_POSE_IK_H
#define MN_POSE_IK_H

#include "base/invariant.h"
#include "base/vector.h"
#include "pose/pose.h"

enum { MN_IK_MOST_BONES = 16 };

/* A knee snaps as it comes straight, so a planted leg's span, squared, stays within this share of its length's. */
#define MN_IK_LONGEST 0.97f
#define MN_IK_STRAIGHT 0.02f /* The sine below which a bend has no direction of its own. */

typedef struct mn_ik_goal {
    mien_vec3 target, pole;
    float pole_weight; /* 0: bend as animated. */
    mien_vec3 bulge;   /* The way that the middle of a straight chain goes when it bends. */
} mn_ik_goal;

/* `joints` are the places of 2 or more bones. Writes each bone's turn, as mn_local_turn takes it; the last is the one
 * that keeps that bone's direction as it was. Returns whether the last joint gets to the target. */
bool mn_ik_solve(const mien_vec3 *joints, uint32_t count, const mn_ik_goal *goal, mien_quat *turns);

/* mn_quat_between, for vectors whose lengths multiply to `lengths`. */
static inline mien_quat mn_quat_between_known(mien_vec3 from, mien_vec3 to, float lengths) {
    float w = lengths + mn_dot(from, to);
    if (!(w > 0.1f * lengths + 1e-12f)) return mn_quat_between(from, to);
    mien_vec3 axis = mn_cross(from, to);
    return mn_quat_scale((mien_quat){axis.x, axis.y, axis.z, w}, 1 / sqrtf(2 * lengths * w));
}

/* -1 for a mirror, else 1. */
static inline float mn_matrix_hand(const mien_matrix *m) {
    return mn_dot(mn_matrix_column(m, 0), mn_cross(mn_matrix_column(m, 1), mn_matrix_column(m, 2))) < 0 ? -1.0f : 1.0f;
}

/* Turns a node about its own origin. `turn` is in model space, and `parent` is the model matrix of the node's parent.
 * For several nodes of one chain, give the matrices from before any turned, and to each node its turn relative to
 * the node above it. */
static inline void mn_local_turn_handed(mien_transform *local, const mien_matrix *parent, float hand, mien_quat turn) {
    mien_vec3 axis = {turn.x, turn.y, turn.z};
    /* An axis goes through the transpose, and flips in a mirror. */
    mien_vec3 inner = {mn_dot(mn_matrix_column(parent, 0), axis), mn_dot(mn_matrix_column(parent, 1), axis),
                       mn_dot(mn_matrix_column(parent, 2), axis)};
    float gain = hand * sqrtf(mn_dot(axis, axis) / (mn_dot(inner, inner) + 1e-36f));
    local->rotation = mn_quat_mul((mien_quat){inner.x * gain, inner.y * gain, inner.z * gain, turn.w}, local->rotation);
}

static inline void mn_local_turn(mien_transform *local, const mien_matrix *parent, mien_quat turn) {
    mn_local_turn_handed(local, parent, mn_matrix_hand(parent), turn);
}

static inline const mien_matrix *mn_pose_parent_matrix(const mn_pose *pose, uint32_t node) {
    MN_ASSERT(node < pose->skeleton->count);
    static const mien_matrix above_roots = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}};
    int32_t parent = pose->skeleton->parents[node];
    return parent < 0 ? &above_roots : &pose->matrices[parent];
}

#endif
