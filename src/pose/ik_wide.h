/* The commonest work of ik.h, for several limbs or bones at once: one in each SIMD lane. */
#ifndef MN_POSE_IK_WIDE_H
#define MN_POSE_IK_WIDE_H

#include "base/wide_which.h"
#include "pose/ik.h"

enum { MN_IK_TURNED_AT_ONCE = 8 };

/* Limbs with no pole. One that is shorter than the longest repeats its last joint. */
typedef struct mn_ik_limbs {
    mn_wide3 joints[MN_IK_MOST_BONES], target;
    mn_wide4 tip_turn;
    uint32_t count;         /* Of joints. */
    mn_which pairs, longer; /* The lanes that have two bones, and those that have more. */
} mn_ik_limbs;

/* As mn_ik_solve, with `tip_turn` worked into the last turn. Returns the lanes that it solved, and sets those of them
 * that get to their targets. A limb that is straight, or has far to bend or to swing, is left for mn_ik_solve. */
mn_which mn_ik_solve_limbs(const mn_pose *pose, const mn_ik_limbs *limbs, mn_wide4 *turns, mn_which *reached);

/* Scales all the bends of a chain of `count` bones alike, until its ends are `distance` apart. Writes the turns of the
 * joints within it, from bends[1], and the tip from the root. Returns those of `lanes` for which a small change did. */
mn_which mn_ik_curl_nearby(const mn_wide3 *bones, uint32_t count, mn_wide distance, mn_which lanes, mn_wide4 *bends,
                           mn_wide3 *tip);

/* As mn_local_turn. The three arrays repeat their last entries up to a multiple of MN_IK_TURNED_AT_ONCE. */
void mn_pose_turn_bones(const mn_pose *pose, const uint32_t *bones, const uint32_t *parents, const mien_quat *turns,
                        uint32_t count);

#endif
