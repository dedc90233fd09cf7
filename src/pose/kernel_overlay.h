/* Part of kernel_body.h: lays an overlay (overlay.h) on the blended pose, whose rotations may have any length. */

/* `shares` are those of the two keys. */
MN_KERNEL_INLINE mn_lanes mn_block_between(const float *from, const float *to, const mn_lanes *shares) {
    mn_lanes a, b;
    memcpy(&a, from, sizeof a);
    memcpy(&b, to, sizeof b);
    return mn_lanes_add(mn_lanes_mul(a, shares[0]), mn_lanes_mul(b, shares[1]));
}

MN_KERNEL_INLINE void mn_block_overlay(mn_group_quats *pose, size_t lane, const mn_overlay_group *group, bool blends,
                                       const mn_overlay_key *from, const mn_overlay_key *to, const mn_lanes *shares) {
    mn_lanes q[4], reference[4], turn[4], length = shares[0];
    mn_block_load(q, pose, lane);
    if (blends) {
        MN_EACH_OF_FOUR(i) memcpy(&reference[i], &group->reference.part[i][lane], sizeof *reference);
        length = mn_lanes_flip(mn_lanes_sqrt(mn_block_dot(q, q)), mn_block_dot(q, reference));
    }
    turn[3] = mn_block_between(&from->turn.part[3][lane], &to->turn.part[3][lane], shares);
    if (group->turns) {
        MN_EACH_OF_THREE(i) turn[i] = mn_block_between(&from->turn.part[i][lane], &to->turn.part[i][lane], shares);
        mn_block_multiply(q, turn);
    } else {
        MN_EACH_OF_FOUR(i) q[i] = mn_lanes_mul(q[i], turn[3]);
    }
    if (blends) {
        const mn_lanes lengths[] = {mn_lanes_mul(shares[0], length), mn_lanes_mul(shares[1], length)};
        MN_EACH_OF_FOUR(i)
        q[i] = mn_lanes_add(q[i], mn_block_between(&from->toward.part[i][lane], &to->toward.part[i][lane], lengths));
        q[3] = mn_lanes_add(q[3], mn_lanes_splat(MN_TINY_PART));
    }
    mn_block_store(pose, lane, q);
}

MN_KERNEL_FUNCTION void mn_kernel_overlay(mn_pose_work *work, const mn_pose_overlay *overlay) {
    const mn_layout *layout = work->layout;
    const mn_overlay_key *from = overlay->from, *to = overlay->to;
    mn_group_quats *pose = work->pose;
    uint64_t blends = overlay->blends;
    if (overlay->legs) overlay->outcome->held = mn_overlay_hold_feet(overlay, pose, MN_LANE_COUNT == 8);
    const mn_lanes shares[] = {mn_lanes_splat(1 - overlay->fraction), mn_lanes_splat(overlay->fraction)};
    for (const mn_overlay_group *group = overlay->groups, *end = group + overlay->count; group < end; group++) {
        if (group->turns || blends & 1)
            MN_EACH_BLOCK(lane) mn_block_overlay(pose + group->group, lane, group, blends & 1, from, to, shares);
        blends >>= 1;
        from++;
        to++;
    }
    if (overlay->node < 0) return;
    uint32_t slot = layout->node_slots[overlay->node];
    for (; work->translation_groups <= slot / MN_GROUP; work->translation_groups++)
        work->vectors[work->translation_groups] = layout->rest_vectors[work->translation_groups];
    float *cell = (float *)work->vectors + mn_cell_of(slot);
    mien_vec3 moved = mn_overlay_move(overlay, mn_vec3(cell[0], cell[1], cell[2]));
    memcpy(cell, &moved, sizeof moved);
}
