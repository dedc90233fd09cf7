/* Two-bone IK on local rotations. It gives what mn_ik_solve would give afterwards, but the legs' matrices are built
 * only once. The rotations that it reads and writes may have any length.
 *
 * Two legs fill half of the SIMD lanes, so it does two operations at once where it can: "a | b" has a in the low half
 * and b in the high. */
#include "base/twice.h"
#include "pose/ik.h"
#include "pose/overlay.h"

enum { OVERLAY_LOW = 0, OVERLAY_HIGH = 2 }; /* The first lane of each half. */

/* Where a slot's x is in the groups of a pose, in floats. */
static uint32_t overlay_first(uint32_t slot) { return slot / MN_GROUP * MN_GROUP_FLOATS + slot % MN_GROUP; }

static mn_wide4 overlay_read(const mn_group_quats *pose, const uint32_t *low, const uint32_t *high) {
    const float *all = (const float *)pose, *from[] = {all + low[0], all + low[1], all + high[0], all + high[1]};
    mn_wide parts[4];
    MN_UNROLL for (size_t i = 0; i < 4; i++) {
        size_t at = i * MN_GROUP;
        parts[i] = mn_w_load((const float[]){from[0][at], from[1][at], from[2][at], from[3][at]});
    }
    return (mn_wide4){{parts[0], parts[1], parts[2]}, parts[3]};
}

static void overlay_write(mn_group_quats *pose, const uint32_t *firsts, mn_wide4 q, int half) {
    const mn_wide parts[] = {q.v.x, q.v.y, q.v.z, q.w};
    float *left = (float *)pose + firsts[0], *right = (float *)pose + firsts[1];
    MN_UNROLL for (size_t i = 0; i < 4; i++) {
        float lanes[MN_WIDTH];
        mn_w_store(lanes, parts[i]);
        left[i * MN_GROUP] = lanes[half];
        right[i * MN_GROUP] = lanes[half + 1];
    }
}

/* One half of `a` | one half of `b`. */
static mn_wide overlay_join(mn_wide a, int first, mn_wide b, int second) {
    float low[MN_WIDTH], high[MN_WIDTH];
    mn_w_store(low, a);
    mn_w_store(high, b);
    return mn_w_load((const float[]){low[first], low[first + 1], high[second], high[second + 1]});
}

static mn_wide3 overlay_join3(mn_wide3 a, int first, mn_wide3 b, int second) {
    return (mn_wide3){overlay_join(a.x, first, b.x, second), overlay_join(a.y, first, b.y, second),
                      overlay_join(a.z, first, b.z, second)};
}

static mn_wide4 overlay_join4(mn_wide4 a, int first, mn_wide4 b, int second) {
    return (mn_wide4){overlay_join3(a.v, first, b.v, second), overlay_join(a.w, first, b.w, second)};
}

static mn_wide4 overlay_invert_high(mn_wide4 q) {
    return (mn_wide4){q.v, mn_w_mul(q.w, mn_w_load((const float[]){1, 1, -1, -1}))};
}

/* Finds the turns of the knee and then of the hip that take `lower` to `target`, all in the thigh's space. */
static bool overlay_solve(const mn_overlay_legs *legs, mn_wide3 lower, mn_wide3 target, mn_wide4 *bend,
                          mn_wide4 *swing) {
    /* The cosine and sine of the knee's angle, times both bones' lengths: as it is, and as it must be. */
    mn_wide3 upper = legs->knee, reach = mn_w3_add(upper, lower), hinge = mn_w3_cross(upper, lower);
    mn_wide cosine = mn_w3_dot(upper, lower), sine = mn_w3_length(hinge),
            whole = mn_w_mul(legs->product, legs->product);
    mn_wide distance = mn_w3_dot(target, target), before = mn_w3_dot(reach, reach);
    mn_wide new_cosine = mn_w_plus(cosine, mn_w(0.5f), mn_w_sub(distance, before));
    mn_wide room = mn_w_minus(whole, new_cosine, new_cosine), new_sine = mn_w_sqrt(mn_w_abs(room));
    mn_wide margin = mn_w_min(mn_w_minus(sine, legs->product, mn_w(MN_IK_STRAIGHT)), room);
    margin = mn_w_min(margin, mn_w_sub(mn_w_max(before, mn_w(MN_IK_LONGEST)), distance));
    if (mn_w_any_less(margin, mn_w(1e-9f))) return false;
    mn_wide along = mn_w_div(mn_w_plus(mn_w_mul(cosine, new_cosine), sine, new_sine), whole);
    hinge = mn_w3_scale(hinge, mn_w_div(mn_w_det(cosine, new_sine, sine, new_cosine), mn_w_mul(whole, sine)));
    reach = mn_w3_add(mn_w3_plus(upper, lower, along), mn_w3_cross(hinge, lower));
    *bend = (mn_wide4){hinge, mn_w_add(mn_w(1), along)};
    *swing = (mn_wide4){mn_w3_cross(reach, target), mn_w_add(distance, mn_w3_dot(reach, target))};
    return true;
}

static bool overlay_hold_feet(const mn_pose_overlay *overlay, mn_group_quats *pose) {
    const int low = OVERLAY_LOW, high = OVERLAY_HIGH;
    const mn_overlay_legs *legs = overlay->legs;
    const uint32_t(*joints)[2] = legs->joints;
    /* The shin | the inverse of the pelvis; the thigh | the foot; and the thigh | the inverse of the pelvis's turn. */
    mn_wide4 shin =
        overlay_invert_high(mn_w4_normalize(overlay_read(pose, joints[1], (uint32_t[]){legs->pelvis, legs->pelvis})));
    mn_wide4 foot = overlay_read(pose, joints[0], joints[2]);
    mn_wide4 thigh = overlay_invert_high(mn_w4_normalize(overlay_join4(foot, low, mn_w4(*overlay->turn), low)));
    /* The thigh as the turned pelvis sees it | the foot as the thigh does. */
    mn_wide4 was = mn_w4_mul(overlay_join4(thigh, high, shin, low), overlay_join4(thigh, low, foot, high));

    /* Where the ankle was: from the hip | the hip from the moved pelvis; and then in the space of the moved thigh. */
    mn_wide3 lower = mn_w4_rotate(shin, mn_w3_minus(legs->ankle, mn_w3(overlay->shift), legs->unit));
    mn_wide3 parts = mn_w4_rotate(overlay_join4(was, low, thigh, high),
                                  mn_w3_add(overlay_join3(legs->knee, low, legs->hip, high), lower));
    mn_wide3 target = mn_w3_sub(mn_w3_add(parts, overlay_join3(parts, high, parts, low)), legs->hip);
    thigh = overlay_join4(thigh, low, thigh, low);
    target = mn_w4_rotate(mn_w4_inverse(thigh), target);

    mn_wide4 bend, swing;
    if (!overlay_solve(legs, overlay_join3(lower, low, lower, low), target, &bend, &swing)) return false;
    /* The new thigh | the new shin; and then the foot as it was | the new shin, both as the pelvis sees them. */
    mn_wide4 now = mn_w4_mul(overlay_join4(thigh, low, bend, high), overlay_join4(swing, low, shin, low));
    overlay_write(pose, joints[0], now, low);
    overlay_write(pose, joints[1], now, high);
    foot = mn_w4_mul(overlay_join4(was, low, now, low), overlay_join4(was, high, now, high));
    overlay_write(pose, joints[2], mn_w4_relative(overlay_join4(foot, high, foot, high), foot), low);
    return true;
}

MN_TWICE(bool, overlay_hold_feet, (const mn_pose_overlay *overlay, mn_group_quats *pose),
         return overlay_hold_feet(overlay, pose))

bool mn_overlay_hold_feet(const mn_pose_overlay *overlay, mn_group_quats *pose, bool has_avx2) {
    return MN_BEST(has_avx2, overlay_hold_feet)(overlay, pose);
}

/* Its scale, or 0 unless that is positive and the same along all its axes. */
static float overlay_even_scale(const mien_transform *local) {
    mien_vec3 scale = local->scale;
    return fabsf(scale.y - scale.x) + fabsf(scale.z - scale.x) < 1e-4f * scale.x ? scale.x : 0;
}

bool mn_overlay_legs_fit(const mn_pose *pose, uint32_t pelvis, const uint32_t *const *bones, mn_overlay_legs *legs) {
    const mn_layout *layout = pose->skeleton->layout;
    mn_wide3 *offsets[] = {&legs->hip, &legs->knee, &legs->ankle};
    for (uint32_t lane = 0; lane < MN_WIDTH; lane++) {
        mien_vec3 own[3];
        float scale = 1;
        for (uint32_t i = 0, parent = pelvis; i < 3; parent = bones[lane % 2][i++]) {
            uint32_t bone = bones[lane % 2][i], slot = layout->node_slots[bone];
            scale *= overlay_even_scale(&pose->locals[parent]);
            if (pose->skeleton->parents[bone] != (int32_t)parent || mn_slot_is_static(layout, slot)) return false;
            own[i] = mn_scale(pose->locals[bone].translation, scale);
            legs->joints[i][lane % 2] = overlay_first(slot);
        }
        float upper = mn_length(own[1]), lower = mn_length(own[2]), unit = 1 / mn_max(upper + lower, 1e-12f);
        if (!(mn_min(upper, lower) * unit > 0.1f)) return false;
        for (int i = 0; i < 3; i++) mn_w3_set(offsets[i], lane, mn_scale(own[i], unit));
        if (lane >= OVERLAY_HIGH) mn_w3_set(&legs->ankle, lane, mn_vec3(0, 0, 0));
        MN_LANE(legs->unit, lane) = lane >= OVERLAY_HIGH ? unit : 0;
        MN_LANE(legs->product, lane) = upper * unit * lower * unit;
    }
    legs->pelvis = overlay_first(layout->node_slots[pelvis]);
    return true;
}
