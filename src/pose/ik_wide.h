/* The commonest work of ik.h, for several limbs or bones at once: one in each SIMD lane. */
#ifndef MN_POSE_IK_WIDE_H
#define MN_POSE_IK_WIDE_H

#include "pose/ik.h"

enum { MN_IK_LANES = 4, MN_IK_TURNED_AT_ONCE = 8 };

/* Limbs of two bones, with no pole. Each array has an entry for each lane; lanes may repeat. */
typedef struct mn_ik_limbs {
    const uint32_t (*joints)[MN_IK_LANES]; /* Three rows of nodes. */
    const uint32_t *indices;               /* Among the goals and the outcomes. */
    const uint32_t *firsts;                /* Where its three turns go. */
    const float *goals;                    /* Each begins with a target, and then a turn for the tip. */
    size_t pitch;                          /* Of the goals, in floats. */
} mn_ik_limbs;

/* A limb that is straight, or has far to swing, is left for mn_ik_solve. */
typedef enum mn_ik_outcome { MN_IK_UNSOLVED, MN_IK_SHORT, MN_IK_REACHED } mn_ik_outcome;

/* As mn_ik_solve, with each goal's turn worked into the tip's. */
void mn_ik_solve_limbs(const mn_pose *pose, const mn_ik_limbs *limbs, mien_quat *turns, mn_ik_outcome *outcomes);

/* As mn_local_turn. The three arrays repeat their last entries up to a multiple of MN_IK_TURNED_AT_ONCE. */
void mn_pose_turn_bones(const mn_pose *pose, const uint32_t *bones, const uint32_t *parents, const mien_quat *turns,
                        uint32_t count);

#endif
