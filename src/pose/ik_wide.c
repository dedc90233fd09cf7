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

#ifdef MN_HAS_EIGHT
#define IK_WIDEST(has_avx2, name) ((has_avx2) ? mn_avx2_##name : MN_FOUR_SET(name))
#else
#define IK_WIDEST(has_avx2, name) ((void)(has_avx2), MN_FOUR_SET(name))
#endif

void mn_pose_turn_bones(const mn_pose *pose, const mn_turned_bones *bones, const mn_bone_turns *turns, bool has_avx2) {
    IK_WIDEST(has_avx2, turn_bones)(pose, bones, turns);
}

/* The turn comes before every root, so each matrix is turned as it is, and none is built again. */
void mn_pose_turn_whole(const mn_pose *pose, mien_quat turn, bool has_avx2) {
    for (uint32_t at = 0; at < pose->skeleton->count; at += pose->skeleton->span[pose->skeleton->order[at]]) {
        mien_transform *root = &pose->locals[pose->skeleton->order[at]];
        root->translation = mn_rotate(turn, root->translation);
        root->rotation = mn_quat_mul(turn, root->rotation);
    }
    mien_matrix matrix = mn_matrix_from(&(mien_transform){.rotation = turn, .scale = {1, 1, 1}});
    IK_WIDEST(has_avx2, turn_matrices)(pose->matrices, pose->skeleton->count, &matrix);
}

/* From 0 to pi, between vectors whose lengths multiply to `lengths`: by a series in the tangent of an eighth of it. */
MN_WIDE mn_wide limbs_angle(mn_wide cross, mn_wide dot, mn_wide lengths) {
    mn_wide half = mn_w_max(mn_w_add(lengths, dot), mn_w(1e-30f));
    mn_wide quarter = mn_w_add(half, mn_w_sqrt(mn_w_mul(mn_w_add(lengths, lengths), half)));
    mn_wide t = mn_w_div(cross, mn_w_add(quarter, mn_w_sqrt(mn_w_plus(mn_w_mul(quarter, quarter), cross, cross))));
    mn_wide z = mn_w_mul(t, t), sum = mn_w_plus(mn_w(8.0f / 5), z, mn_w_plus(mn_w(-8.0f / 7), z, mn_w(8.0f / 9)));
    return mn_w_mul(t, mn_w_plus(mn_w(8), z, mn_w_plus(mn_w(-8.0f / 3), z, sum)));
}

/* Most targets are near the animated tip, from which two or three steps of Newton's method reach them. Each new slope
 * is that of the parabola through the last two tries. */
mn_which mn_ik_curl_nearby(const mn_wide3 *bones, uint32_t count, mn_wide distance, mn_which lanes, mn_wide4 *bends,
                           mn_wide3 *tip) {
    mn_wide3 axes[MN_IK_MOST_BONES], reach = bones[count - 1], velocity = mn_w3(mn_vec3(0, 0, 0));
    mn_wide angles[MN_IK_MOST_BONES], sharpest = mn_w(0), after = mn_w3_length(reach), length = after;
    for (size_t i = count - 1; i > 0; i--) {
        mn_wide3 axis = mn_w3_cross(bones[i - 1], bones[i]);
        mn_wide sine = mn_w3_length(axis), before = mn_w3_length(bones[i - 1]);
        angles[i] = limbs_angle(sine, mn_w3_dot(bones[i - 1], bones[i]), mn_w_mul(before, after));
        axes[i] = mn_w3_scale(axis, mn_w_div(mn_w(1), mn_w_max(sine, mn_w(1e-18f))));
        sharpest = mn_w_max(sharpest, angles[i]);
        velocity = mn_w3_plus(velocity, mn_w3_cross(axes[i], reach), angles[i]);
        reach = mn_w3_add(reach, bones[i - 1]);
        length = mn_w_add(length, before);
        after = before;
    }
    lanes &= mn_w_which_less(mn_w(MN_IK_STRAIGHT), sharpest) & mn_w_which_less(sharpest, mn_w(3)) &
             mn_w_which_less(distance, length);
    /* What is sought is the share of itself that is added to each bend. */
    mn_wide most = mn_w_div(mn_w_min(mn_w(0.9f), mn_w_sub(mn_w(3), sharpest)), sharpest);
    mn_wide least = mn_w_max(mn_w_div(mn_w(-0.9f), sharpest), mn_w(-1)), within = mn_w_mul(length, mn_w(2e-5f));
    mn_wide span = mn_w3_length(reach), error = mn_w_sub(span, distance);
    mn_wide slope = mn_w_div(mn_w3_dot(velocity, reach), span), share = mn_w(0);
    mn_which seeking = lanes;
    for (int round = 0; round < 5 && seeking; round++) {
        lanes &= ~seeking | mn_w_which_less(slope, mn_w(0));
        mn_wide next = mn_w_clamp(mn_w_sub(share, mn_w_div(error, slope)), least, most);
        mn_wide step = mn_w_where(seeking & lanes, mn_w_sub(next, share), mn_w(0)), before = error;
        share = mn_w_add(share, step);
        reach = bones[count - 1];
        for (size_t i = count - 1; i > 0; i--) {
            bends[i] = mn_w4_small_turn(axes[i], mn_w_mul(angles[i], share));
            reach = mn_w3_add(bones[i - 1], mn_w4_rotate(bends[i], reach));
        }
        error = mn_w_sub(mn_w3_length(reach), distance);
        mn_wide secant = mn_w_div(mn_w_sub(error, before), step);
        slope = mn_w_sub(mn_w_add(secant, secant), slope);
        seeking &= lanes & ~mn_w_which_less(mn_w_abs(error), within);
    }
    *tip = reach;
    return lanes & ~seeking;
}

/* As mn_quat_between_known. Takes from `lanes` those for which that would not serve. */
MN_WIDE mn_wide4 limbs_between(mn_wide3 from, mn_wide3 to, mn_wide lengths, mn_which *lanes) {
    mn_wide w = mn_w_add(lengths, mn_w3_dot(from, to));
    *lanes &= mn_w_which_less(mn_w_plus(mn_w(1e-12f), lengths, mn_w(0.1f)), w);
    mn_wide gain = mn_w_div(mn_w(1), mn_w_sqrt(mn_w_mul(mn_w_add(lengths, lengths), w)));
    return (mn_wide4){mn_w3_scale(mn_w3_cross(from, to), gain), mn_w_mul(w, gain)};
}

/* By the law of cosines. Returns the tip, for the lanes that `outcome` has as solved; it takes back those that it
 * cannot do. */
MN_WIDE mn_wide3 limbs_bend_pairs(const mn_pose *pose, const mn_ik_limbs *limbs, const mn_wide3 *joints,
                                  mn_wide distance, mn_wide4 *bend, mn_ik_outcome *outcome) {
    mn_wide3 upper = mn_w3_sub(joints[1], joints[0]), lower = mn_w3_sub(joints[2], joints[1]);
    mn_wide aa = mn_w3_dot(upper, upper), bb = mn_w3_dot(lower, lower), a = mn_w_sqrt(aa), b = mn_w_sqrt(bb);
    mn_wide ab = mn_w_mul(a, b);
    mn_wide3 lean = mn_w3_minus(lower, upper, mn_w_div(mn_w3_dot(lower, upper), aa));
    mn_wide leaning = mn_w3_length(lean);
    mn_which straight = outcome->solved & ~mn_w_which_less(mn_w_mul(b, mn_w(MN_IK_STRAIGHT)), leaning);
    if (straight) {
        mn_wide34 root = mn_lane_matrices(pose, &limbs->joints[0]);
        mn_wide3 bulge = mn_w34_vector(&root, limbs->bulge);
        lean = mn_w3_where(straight, mn_w3_sub(mn_w3_scale(upper, mn_w_div(mn_w3_dot(bulge, upper), aa)), bulge), lean);
        leaning = mn_w3_length(lean);
        outcome->solved &= ~straight | mn_w_which_less(mn_w(1e-3f), leaning);
    }
    outcome->solved &= mn_w_which_less(mn_w(1e-12f), ab);
    mn_wide cosine = mn_w_div(mn_w_sub(mn_w_sub(mn_w_mul(distance, distance), aa), bb), mn_w_add(ab, ab));
    cosine = mn_w_clamp(cosine, mn_w(-0.99999f), mn_w(1));
    mn_wide out = mn_w_div(mn_w_mul(b, mn_w_sqrt(mn_w_minus(mn_w(1), cosine, cosine))), leaning);
    mn_wide3 bent = mn_w3_plus(mn_w3_scale(upper, mn_w_div(mn_w_mul(b, cosine), a)), lean, out);
    mn_wide3 tip = mn_w3_add(upper, bent);
    *bend = limbs_between(lower, bent, bb, &outcome->solved);
    mn_wide miss = mn_w_abs(mn_w_sub(mn_w3_length(tip), distance));
    outcome->reached = outcome->solved & ~mn_w_which_less(mn_w_mul(mn_w(1e-3f), mn_w_add(a, b)), miss);
    return tip;
}

static mn_ik_outcome limbs_solve(const mn_pose *pose, const mn_ik_limbs *limbs, const mn_ik_goals *goals,
                                 mn_which lanes, mn_wide4 *turns) {
    const mn_wide3 *joints = goals->joints;
    size_t last = limbs->count - 1;
    mn_wide3 target = mn_w3_sub(goals->target, joints[0]), tip = target;
    mn_wide distance = mn_w3_length(target);
    mn_ik_outcome outcome = {lanes & limbs->pairs, 0};
    mn_wide4 whole = mn_w4(mn_quat_identity());
    if (outcome.solved) tip = limbs_bend_pairs(pose, limbs, joints, distance, &whole, &outcome);
    turns[1] = whole;
    for (size_t i = 2; i < last; i++) turns[i] = mn_w4(mn_quat_identity());
    if (lanes & ~limbs->pairs) {
        mn_wide3 bones[MN_IK_MOST_BONES], curled_tip;
        for (size_t i = 0; i < last; i++) bones[i] = mn_w3_sub(joints[i + 1], joints[i]);
        mn_which curled = mn_ik_curl_nearby(bones, (uint32_t)last, distance, lanes & ~limbs->pairs, turns, &curled_tip);
        tip = mn_w3_where(curled, curled_tip, tip);
        whole = turns[1] = mn_w4_where(curled, turns[1], whole);
        for (size_t i = 2; i < last; i++) whole = mn_w4_mul(whole, turns[i]);
        outcome.solved |= curled;
        outcome.reached |= curled;
    }
    turns[0] = limbs_between(tip, target, mn_w_mul(mn_w3_length(tip), distance), &outcome.solved);
    turns[last] = mn_w4_relative(mn_w4_mul(turns[0], whole), goals->tip_turn);
    outcome.reached &= outcome.solved;
    return outcome;
}

MN_TWICE(mn_ik_outcome, limbs_solve,
         (const mn_pose *pose, const mn_ik_limbs *limbs, const mn_ik_goals *goals, mn_which lanes, mn_wide4 *turns),
         return limbs_solve(pose, limbs, goals, lanes, turns))

mn_ik_outcome mn_ik_solve_limbs(const mn_pose *pose, const mn_ik_limbs *limbs, const mn_ik_goals *goals, mn_which lanes,
                                mn_wide4 *turns, bool has_avx2) {
    return MN_BEST(has_avx2, limbs_solve)(pose, limbs, goals, lanes, turns);
}
