/* Two-bone IK on local rotations, a leg in each SIMD lane. It gives what mn_ik_solve would give afterwards, but the
 * legs' matrices are built only once. The rotations that it reads and writes may have any length. */
#include "base/twice.h"
#include "pose/ik.h"
#include "pose/overlay.h"

/* Where a slot's x is in the groups of a pose, in floats. */
static uint32_t overlay_first(uint32_t slot) { return slot / MN_GROUP * MN_GROUP_FLOATS + slot % MN_GROUP; }

static float *overlay_part(mn_group_quats *pose, uint32_t first, size_t part) {
    return (float *)pose + first + part * MN_GROUP;
}

static mn_wide4 overlay_read(mn_group_quats *pose, uint32_t left, uint32_t right) {
    mn_wide parts[4];
    MN_UNROLL for (size_t i = 0; i < 4; i++) {
        float first = *overlay_part(pose, left, i), second = *overlay_part(pose, right, i);
        parts[i] = mn_w_load((const float[]){first, second, first, second});
    }
    return (mn_wide4){{parts[0], parts[1], parts[2]}, parts[3]};
}

static void overlay_write(mn_group_quats *pose, const uint32_t *firsts, mn_wide4 q) {
    const mn_wide parts[] = {q.v.x, q.v.y, q.v.z, q.w};
    MN_UNROLL for (size_t i = 0; i < 4; i++) {
        float lanes[MN_WIDTH];
        mn_w_store(lanes, parts[i]);
        *overlay_part(pose, firsts[0], i) = lanes[0];
        *overlay_part(pose, firsts[1], i) = lanes[1];
    }
}

static bool overlay_hold_feet(const mn_pose_overlay *overlay, mn_group_quats *pose) {
    const mn_overlay_legs *legs = overlay->legs;
    const uint32_t(*joints)[2] = legs->joints;
    mn_wide4 pelvis = mn_w4_normalize(overlay_read(pose, legs->pelvis, legs->pelvis));
    mn_wide4 thigh = mn_w4_normalize(overlay_read(pose, joints[0][0], joints[0][1]));
    mn_wide4 shin = mn_w4_normalize(overlay_read(pose, joints[1][0], joints[1][1]));
    mn_wide4 undo = mn_w4_inverse(mn_w4_normalize(mn_w4(*overlay->turn)));

    /* Where the ankle was: in the space of the moved pelvis, and then in that of the thigh. */
    mn_wide3 upper = legs->knee, lower = mn_w4_rotate(shin, legs->ankle), reach = mn_w3_add(upper, lower);
    mn_wide3 target = mn_w3_minus(mn_w3_add(legs->hip, mn_w4_rotate(thigh, reach)),
                                  mn_w4_rotate(mn_w4_inverse(pelvis), mn_w3(overlay->shift)), legs->unit);
    target = mn_w4_rotate(mn_w4_inverse(thigh), mn_w3_sub(mn_w4_rotate(undo, target), legs->hip));

    /* The cosine and sine of the knee's angle, times both bones' lengths: as it is, and as it must be. */
    mn_wide3 hinge = mn_w3_cross(upper, lower);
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

    mn_wide4 swing = {mn_w3_cross(reach, target), mn_w_add(distance, mn_w3_dot(reach, target))};
    mn_wide4 new_thigh = mn_w4_mul(thigh, swing),
             new_shin = mn_w4_mul((mn_wide4){hinge, mn_w_add(mn_w(1), along)}, shin);
    mn_wide4 foot = mn_w4_mul(mn_w4_mul(undo, thigh), mn_w4_mul(shin, overlay_read(pose, joints[2][0], joints[2][1])));
    overlay_write(pose, joints[0], new_thigh);
    overlay_write(pose, joints[1], new_shin);
    overlay_write(pose, joints[2], mn_w4_relative(mn_w4_mul(new_thigh, new_shin), foot));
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
        MN_LANE(legs->unit, lane) = unit;
        MN_LANE(legs->product, lane) = upper * unit * lower * unit;
    }
    legs->pelvis = overlay_first(layout->node_slots[pelvis]);
    return true;
}
