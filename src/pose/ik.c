/* A chain is first bent until its ends are as far apart as the target is from its root, and then swung onto the
 * target. Each joint bends in the plane that the animation gave it, so a knee cannot flip. */
#include "pose/ik.h"

#include "base/invariant.h"
#include "mien/animators.h"
#include "pose/ik_wide.h"

static mien_vec3 ik_reject(mien_vec3 v, mien_vec3 unit) { return mn_add_scaled(v, unit, -mn_dot(v, unit)); }

/* The way that a straight chain's next bone leans from `along`. */
static mien_vec3 ik_default_lean(mien_vec3 along, const mn_ik_goal *goal) {
    mien_vec3 lean = ik_reject(mn_scale(goal->bulge, -1), along);
    return mn_dot(lean, lean) > 1e-6f ? mn_normalize(lean, lean) : mn_perpendicular(along);
}

typedef struct ik_curl {
    const mien_vec3 *bones;
    uint32_t count; /* Of bones. */
    mien_vec3 axes[MN_IK_MOST_BONES];
    mien_quat straighten[MN_IK_MOST_BONES];
    float angles[MN_IK_MOST_BONES], sharpest;
} ik_curl;

static void ik_curl_measure(ik_curl *curl, const mn_ik_goal *goal) {
    for (uint32_t i = 1; i < curl->count; i++) {
        mien_vec3 before = curl->bones[i - 1], axis = mn_cross(before, curl->bones[i]);
        curl->straighten[i] = mn_quat_between(curl->bones[i], before);
        curl->angles[i] = mn_atan2f(mn_length(axis), mn_dot(before, curl->bones[i]));
        curl->axes[i] = mn_normalize(axis, mn_perpendicular(before));
        curl->sharpest = mn_max(curl->sharpest, curl->angles[i]);
    }
    if (curl->sharpest > MN_IK_STRAIGHT) return;
    curl->sharpest = MN_IK_STRAIGHT;
    for (uint32_t i = 1; i < curl->count; i++) {
        mien_vec3 along = mn_normalize(curl->bones[i - 1], mn_vec3(0, 1, 0));
        curl->axes[i] = mn_cross(along, ik_default_lean(along, goal));
        curl->angles[i] = MN_IK_STRAIGHT;
    }
}

/* Scales all the bends alike, so that the sharpest is `angle`. Returns the tip, from the root. */
static mien_vec3 ik_curl_to(const ik_curl *curl, float angle, mien_quat *turns) {
    mien_vec3 tip = curl->bones[0];
    for (uint32_t i = 1; i < curl->count; i++) {
        mien_quat bend = mn_quat_axis_angle(curl->axes[i], curl->angles[i] * (angle / curl->sharpest));
        turns[i] = mn_quat_mul(turns[i - 1], mn_quat_mul(bend, curl->straighten[i]));
        tip = mn_add(tip, mn_rotate(turns[i], curl->bones[i]));
    }
    return tip;
}

/* mn_ik_curl_nearby, for one chain. */
static bool ik_curl_nearby(const mien_vec3 *bones, uint32_t count, float distance, mien_quat *turns, mien_vec3 *tip) {
    mn_wide3 wide_bones[MN_IK_MOST_BONES], wide_tip;
    mn_wide4 bends[MN_IK_MOST_BONES];
    for (uint32_t i = 0; i < count; i++) wide_bones[i] = mn_w3(bones[i]);
    if (!mn_ik_curl_nearby(wide_bones, count, mn_w(distance), 1, bends, &wide_tip)) return false;
    for (uint32_t i = 1; i < count; i++) turns[i] = mn_w4_get(&bends[i], 0);
    *tip = mn_w3_get(&wide_tip, 0);
    return true;
}

/* Brackets the least curl that is short enough, then closes in by false position (the Illinois form). */
static mien_vec3 ik_bend_many(const mien_vec3 *bones, uint32_t count, float distance, float length,
                              const mn_ik_goal *goal, mien_quat *turns) {
    ik_curl curl = {.bones = bones, .count = count};
    ik_curl_measure(&curl, goal);
    if (distance >= length || count == 1) return ik_curl_to(&curl, 0, turns);
    float low = 0, low_error = length - distance, high = curl.sharpest, stride = mn_min(0.3f, 1.5f / (float)count);
    mien_vec3 tip = ik_curl_to(&curl, high, turns);
    float high_error = mn_length(tip) - distance;
    while (high_error > 0 && high < 3) {
        low = high;
        low_error = high_error;
        high = mn_min(high + stride, 3);
        tip = ik_curl_to(&curl, high, turns);
        high_error = mn_length(tip) - distance;
    }
    if (high_error > 0) return tip;
    for (int round = 0; round < 24 && fabsf(high_error) > 2e-5f * length; round++) {
        float angle = high - high_error * (high - low) / (high_error - low_error);
        tip = ik_curl_to(&curl, angle, turns);
        float error = mn_length(tip) - distance;
        bool crossed = (error > 0) != (high_error > 0);
        low = crossed ? high : low;
        low_error = crossed ? high_error : low_error / 2;
        high = angle;
        high_error = error;
    }
    return tip;
}

/* Cyclic coordinate descent, for a target that is too near for the chain's own shape. Returns the tip. */
static mien_vec3 ik_descend(const mien_vec3 *bones, uint32_t count, mien_vec3 tip, mien_vec3 target, float within,
                            mien_quat *turns) {
    for (int round = 0; round < 32 && mn_distance(tip, target) > within; round++) {
        mien_vec3 joint = tip;
        for (uint32_t i = count; i-- > 0;) {
            joint = mn_sub(joint, mn_rotate(turns[i], bones[i]));
            mien_quat turn = mn_quat_between(mn_sub(tip, joint), mn_sub(target, joint));
            tip = mn_add(joint, mn_rotate(turn, mn_sub(tip, joint)));
            for (uint32_t below = i; below < count; below++)
                turns[below] = mn_quat_normalize(mn_quat_mul(turn, turns[below]));
        }
    }
    return tip;
}

/* The turn about `axis` that takes the first joint toward the pole. It fades out as the pole nears the axis. */
static mien_quat ik_pole_twist(mien_vec3 axis, mien_vec3 joint, mien_vec3 pole, float weight) {
    mien_vec3 from = ik_reject(joint, axis), to = ik_reject(mn_normalize(pole, axis), axis);
    float share = weight * mn_saturate((mn_length(to) - MN_IK_STRAIGHT) * 10);
    if (mn_dot(from, from) <= 1e-8f * mn_dot(joint, joint)) share = 0;
    return mn_quat_axis_angle(axis, share * mn_atan2f(mn_dot(mn_cross(from, to), axis), mn_dot(from, to)));
}

/* Takes the bent chain's tip onto the line to the target, and its first joint toward the pole. */
static inline mien_quat ik_swing(mien_vec3 first, mien_vec3 tip, mien_vec3 target, float lengths, mien_vec3 root,
                                 const mn_ik_goal *goal) {
    mien_quat swing = mn_quat_between_known(tip, target, lengths);
    if (!(goal->pole_weight > 0)) return swing;
    mien_vec3 axis = mn_normalize(target, mn_normalize(tip, mn_vec3(0, 1, 0)));
    return mn_quat_mul(ik_pole_twist(axis, mn_rotate(swing, first), mn_sub(goal->pole, root), goal->pole_weight),
                       swing);
}

/* By the law of cosines. */
static bool ik_solve_two(const mien_vec3 *joints, const mn_ik_goal *goal, mien_quat *turns) {
    mien_vec3 upper = mn_sub(joints[1], joints[0]), lower = mn_sub(joints[2], joints[1]);
    mien_vec3 target = mn_sub(goal->target, joints[0]), tip = mn_add(upper, lower);
    float a = mn_length(upper), b = mn_length(lower), distance = mn_length(target);
    mien_quat bend = mn_quat_identity();
    if (a * b > 1e-12f) {
        mien_vec3 along = mn_scale(upper, 1 / a), lean = ik_reject(lower, along);
        float leaning = mn_length(lean);
        if (!(leaning > MN_IK_STRAIGHT * b)) {
            lean = ik_default_lean(along, goal);
            leaning = 1;
        }
        float cosine = mn_clamp((distance * distance - a * a - b * b) / (2 * a * b), -0.99999f, 1);
        mien_vec3 bent = mn_add_scaled(mn_scale(along, b * cosine), lean, b * sqrtf(1 - cosine * cosine) / leaning);
        bend = mn_quat_between_known(lower, bent, b * b);
        tip = mn_add(upper, bent);
    }
    float span = mn_length(tip);
    mien_quat swing = ik_swing(upper, tip, target, span * distance, joints[0], goal);
    turns[0] = swing;
    turns[1] = bend;
    turns[2] = mn_quat_conjugate(mn_quat_mul(swing, bend));
    return fabsf(span - distance) <= 1e-3f * (a + b);
}

/* For a far target, works with each bone's whole turn, and makes them relative at the end. */
static bool ik_solve_many(const mien_vec3 *joints, uint32_t count, const mn_ik_goal *goal, mien_quat *turns) {
    mien_vec3 bones[MN_IK_MOST_BONES], tip, target = mn_sub(goal->target, joints[0]);
    float length = 0, distance = mn_length(target);
    bones[0] = mn_vec3(0, 0, 0);
    for (uint32_t i = 0; i < count; i++) {
        bones[i] = mn_sub(joints[i + 1], joints[i]);
        length += mn_length(bones[i]);
    }
    if (count > 1 && distance < length && ik_curl_nearby(bones, count, distance, turns, &tip)) {
        mien_quat whole = turns[0] = ik_swing(bones[0], tip, target, mn_length(tip) * distance, joints[0], goal);
        for (uint32_t i = 1; i < count; i++) whole = mn_quat_mul(whole, turns[i]);
        turns[count] = mn_quat_conjugate(whole);
        return true;
    }
    turns[0] = turns[count] = mn_quat_identity();
    tip = ik_bend_many(bones, count, distance, length, goal, turns);
    mien_quat swing = ik_swing(bones[0], tip, target, mn_length(tip) * distance, joints[0], goal);
    for (uint32_t i = 0; i < count; i++) turns[i] = mn_quat_mul(swing, turns[i]);
    float within = 1e-3f * length;
    tip = mn_rotate(swing, tip);
    if (count > 1 && mn_length(tip) > distance + within) tip = ik_descend(bones, count, tip, target, within, turns);
    for (uint32_t i = count; i > 0; i--) turns[i] = mn_quat_mul(mn_quat_conjugate(turns[i - 1]), turns[i]);
    return mn_distance(tip, target) <= within;
}

bool mn_ik_solve(const mien_vec3 *joints, uint32_t count, const mn_ik_goal *goal, mien_quat *turns) {
    MN_ASSERT(count >= 2 && count <= MN_IK_MOST_BONES);
    return count == 3 ? ik_solve_two(joints, goal, turns) : ik_solve_many(joints, count - 1, goal, turns);
}

/* ---- On the host's own pose ---- */

/* The product of the locals from below `top` down to `node`. False if `top` is not met, or a number is unsound. */
static bool ik_compose_up(const mien_transform *locals, const int32_t *parents, uint32_t node_count, int32_t node,
                          int32_t top, mien_matrix *matrix) {
    *matrix = mn_matrix_identity();
    for (uint32_t steps = 0; node != top; steps++, node = parents[node]) {
        if (node < 0 || (uint32_t)node >= node_count || steps == node_count) return false;
        mien_matrix local = mn_matrix_from(&locals[node]);
        *matrix = mn_matrix_mul(&local, matrix);
    }
    for (int column = 0; column < 4; column++)
        if (!mn_vec3_sane(mn_matrix_column(matrix, column))) return false;
    return true;
}

mien_result mien_ik_solve(mien_transform *locals, const int32_t *parents, uint32_t node_count, const uint32_t *bones,
                          uint32_t bone_count, const mien_vec3 *target, const mien_vec3 *pole, bool *reached) {
    if (reached) *reached = false;
    if (!locals || !parents || !bones || bone_count < 2 || bone_count > MN_IK_MOST_BONES || !target ||
        !mn_vec3_sane(*target) || (pole && !mn_vec3_sane(*pole)))
        return MIEN_ERROR_ARGUMENT;
    mien_matrix above[MN_IK_MOST_BONES], whole = mn_matrix_identity();
    mien_vec3 joints[MN_IK_MOST_BONES];
    for (uint32_t i = 0; i < bone_count; i++) {
        int32_t top = i ? (int32_t)bones[i - 1] : -1;
        mien_matrix between, own;
        if (bones[i] >= node_count || !ik_compose_up(locals, parents, node_count, parents[bones[i]], top, &between) ||
            !ik_compose_up(locals, parents, node_count, (int32_t)bones[i], parents[bones[i]], &own))
            return MIEN_ERROR_ARGUMENT;
        above[i] = mn_matrix_mul(&whole, &between);
        whole = mn_matrix_mul(&above[i], &own);
        joints[i] = mn_matrix_position(&whole);
        if (!mn_vec3_sane(joints[i])) return MIEN_ERROR_ARGUMENT;
    }
    mn_ik_goal goal = {*target, pole ? *pole : *target, pole ? 1.0f : 0.0f, {0, 0, 1}};
    mien_quat turns[MN_IK_MOST_BONES];
    bool got_there = mn_ik_solve(joints, bone_count, &goal, turns);
    for (uint32_t i = 0; i + 1 < bone_count; i++) mn_local_turn(&locals[bones[i]], &above[i], turns[i]);
    if (reached) *reached = got_there;
    return MIEN_OK;
}
