#include "pose/ik_wide.h"

#include "base/lanes_avx2.h"
#include "base/twice.h"
#include "base/wide.h"

/* clang-format off */
#include "pose/ik_turn_lanes.h"
#ifdef MN_HAS_EIGHT
#include "base/wide_eight.h"
#include "pose/ik_turn_lanes.h"
#include "base/wide_four.h"
#endif
/* clang-format on */

void mn_pose_turn_bones(const mn_pose *pose, const uint32_t *bones, const uint32_t *parents, const mien_quat *turns,
                        uint32_t count) {
#ifdef MN_HAS_EIGHT
    if (mn_pose_lane_count(pose->skeleton) == 8) {
        mn_avx2_turn_bones(pose, bones, parents, turns, count);
        return;
    }
#endif
    MN_WIDE_SET(turn_bones)(pose, bones, parents, turns, count);
}

/* As mn_quat_between_known. Lowers `margin` to 0 or less where that would not serve. */
MN_WIDE mn_wide4 limbs_between(mn_wide3 from, mn_wide3 to, mn_wide lengths, mn_wide *margin) {
    mn_wide w = mn_w_add(lengths, mn_w3_dot(from, to));
    *margin = mn_w_min(*margin, mn_w_sub(w, mn_w_plus(mn_w(1e-12f), lengths, mn_w(0.1f))));
    mn_wide gain = mn_w_div(mn_w(1), mn_w_sqrt(mn_w_mul(mn_w_add(lengths, lengths), w)));
    return (mn_wide4){mn_w3_scale(mn_w3_cross(from, to), gain), mn_w_mul(w, gain)};
}

static void limbs_solve(const mn_pose *pose, const mn_ik_limbs *limbs, mien_quat *turns, mn_ik_outcome *outcomes) {
    mn_wide3 root = mn_w34_gather(pose->matrices, limbs->joints[0]).position,
             middle = mn_w34_gather(pose->matrices, limbs->joints[1]).position;
    mn_wide3 upper = mn_w3_sub(middle, root),
             lower = mn_w3_sub(mn_w34_gather(pose->matrices, limbs->joints[2]).position, middle);
    mn_wide3 target = mn_w3_sub(mn_w4_gather(limbs->goals, limbs->pitch, limbs->indices).v, root);
    mn_wide aa = mn_w3_dot(upper, upper), bb = mn_w3_dot(lower, lower), dd = mn_w3_dot(target, target);
    mn_wide a = mn_w_sqrt(aa), b = mn_w_sqrt(bb), distance = mn_w_sqrt(dd), ab = mn_w_mul(a, b);
    mn_wide3 along = mn_w3_scale(upper, mn_w_div(mn_w(1), a)),
             lean = mn_w3_minus(lower, along, mn_w3_dot(lower, along));
    mn_wide leaning = mn_w_sqrt(mn_w3_dot(lean, lean)), margin = mn_w_minus(leaning, b, mn_w(MN_IK_STRAIGHT));
    mn_wide cosine = mn_w_div(mn_w_sub(mn_w_sub(dd, aa), bb), mn_w_add(ab, ab));
    cosine = mn_w_min(mn_w_max(cosine, mn_w(-0.99999f)), mn_w(1));
    mn_wide out = mn_w_div(mn_w_mul(b, mn_w_sqrt(mn_w_minus(mn_w(1), cosine, cosine))), leaning);
    mn_wide3 bent = mn_w3_plus(mn_w3_scale(along, mn_w_mul(b, cosine)), lean, out), tip = mn_w3_add(upper, bent);
    mn_wide span = mn_w_sqrt(mn_w3_dot(tip, tip));
    mn_wide4 bend = limbs_between(lower, bent, bb, &margin),
             swing = limbs_between(tip, target, mn_w_mul(span, distance), &margin);
    mn_wide4 tip_turn = mn_w4_gather(limbs->goals + 3, limbs->pitch, limbs->indices);
    mn_w4_scatter((float *)turns, 4, limbs->firsts, swing);
    mn_w4_scatter((float *)(turns + 1), 4, limbs->firsts, bend);
    mn_w4_scatter((float *)(turns + 2), 4, limbs->firsts, mn_w4_relative(mn_w4_mul(swing, bend), tip_turn));
    mn_wide miss = mn_w_sub(span, distance);
    mn_wide outcome = mn_w_if_less(mn_w_mul(mn_w(1e-3f), mn_w_add(a, b)), mn_w_flip(miss, miss), mn_w(MN_IK_SHORT),
                                   mn_w(MN_IK_REACHED));
    outcome = mn_w_if_less(mn_w(1e-12f), ab, mn_w_if_less(mn_w(0), margin, outcome, mn_w(MN_IK_UNSOLVED)),
                           mn_w(MN_IK_UNSOLVED));
    float each[MN_IK_LANES];
    mn_w_store(each, outcome);
    MN_UNROLL for (size_t lane = 0; lane < MN_IK_LANES; lane++) outcomes[limbs->indices[lane]] =
        (mn_ik_outcome)(int)each[lane];
}

MN_TWICE(void, limbs_solve, (const mn_pose *pose, const mn_ik_limbs *limbs, mien_quat *turns, mn_ik_outcome *outcomes),
         limbs_solve(pose, limbs, turns, outcomes))

void mn_ik_solve_limbs(const mn_pose *pose, const mn_ik_limbs *limbs, mien_quat *turns, mn_ik_outcome *outcomes) {
    MN_BEST(mn_pose_lane_count(pose->skeleton) == 8, limbs_solve)(pose, limbs, turns, outcomes);
}
