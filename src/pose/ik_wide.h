/* The commonest work of ik.h, for several limbs or bones at once: one in each SIMD lane. `has_avx2` is for MN_BEST. */
#ifndef MN_POSE_IK_WIDE_H
#define MN_POSE_IK_WIDE_H

#include "base/wide_which.h"
#include "pose/ik.h"

/* A matrix of the pose for each lane, as its offset in floats. */
typedef struct mn_lane_nodes {
    uint32_t offsets[MN_WIDTH];
} mn_lane_nodes;

static inline uint32_t mn_matrix_offset(uint32_t node) {
    return node * (uint32_t)(sizeof(mien_matrix) / sizeof(float));
}

MN_FOUR mn_wide34 mn_lane_matrices(const mn_pose *pose, const mn_lane_nodes *nodes) {
    return mn_w34_gather_at((const float *)pose->matrices, 1, nodes->offsets);
}

/* Limbs of two bones or more. One that is shorter than the longest repeats its last joint. */
typedef struct mn_ik_limbs {
    mn_wide3 bulge; /* As in mn_ik_goal, but in the space of the first joint. */
    mn_lane_nodes joints[MN_IK_MOST_BONES];
    uint32_t count; /* Of joints. */
    mn_which pairs; /* The lanes that have just two bones. */
} mn_ik_limbs;

/* Where limbs are and where they are to go, in model space. There is no pole. */
typedef struct mn_ik_goals {
    mn_wide3 target;
    mn_wide4 tip_turn; /* From the direction that the last joint has. */
    mn_wide3 joints[MN_IK_MOST_BONES];
} mn_ik_goals;

typedef struct mn_ik_outcome {
    mn_which solved, reached;
} mn_ik_outcome;

/* As mn_ik_solve, for the limbs of `lanes`, with `tip_turn` worked into the last turn. One that has far to bend or to
 * swing is left unsolved, and its turns mean nothing. */
mn_ik_outcome mn_ik_solve_limbs(const mn_pose *pose, const mn_ik_limbs *limbs, const mn_ik_goals *goals, mn_which lanes,
                                mn_wide4 *turns, bool has_avx2);

/* Scales all the bends of a chain of `count` bones alike, until its ends are `distance` apart. Writes the turns of the
 * joints within it, from bends[1], and the tip from the root. Returns those of `lanes` for which a small change did. */
mn_which mn_ik_curl_nearby(const mn_wide3 *bones, uint32_t count, mn_wide distance, mn_which lanes, mn_wide4 *bends,
                           mn_wide3 *tip);

enum { MN_MOST_TURNED = 64, MN_TURNED_AT_ONCE = 8 };

/* Bones that are turned in one pass. Only a bone whose turns are all the identity may be listed twice. */
typedef struct mn_turned_bones {
    uint32_t locals[MN_MOST_TURNED], parents[MN_MOST_TURNED]; /* Offsets in floats, into the locals and the matrices. */
    float hands[MN_MOST_TURNED];                              /* See mn_local_turn_handed. */
    uint32_t count; /* The lists, and the turns, go on to a multiple of MN_TURNED_AT_ONCE. */
} mn_turned_bones;

typedef struct mn_bone_turns {
    float x[MN_MOST_TURNED], y[MN_MOST_TURNED], z[MN_MOST_TURNED], w[MN_MOST_TURNED];
} mn_bone_turns;

/* As mn_local_turn, for each. The identity leaves every bit of a bone as it was. */
void mn_pose_turn_bones(const mn_pose *pose, const mn_turned_bones *bones, const mn_bone_turns *turns, bool has_avx2);
/* Turns the whole pose about the origin of model space. */
void mn_pose_turn_whole(const mn_pose *pose, mien_quat turn, bool has_avx2);

#endif
