/* Part of kernel_body.h: lays an overlay (overlay.h) on the blended pose, whose rotations may have any length. */

MN_KERNEL_INLINE mn_lanes mn_block_between(const float *from, const float *to, mn_lanes fraction) {
    mn_lanes a, b;
    memcpy(&a, from, sizeof a);
    memcpy(&b, to, sizeof b);
    return mn_lanes_add(a, mn_lanes_mul(mn_lanes_sub(b, a), fraction));
}

MN_KERNEL_INLINE void mn_block_overlay(mn_group_quats *pose, size_t lane, const mn_overlay_group *group,
                                       const mn_overlay_key *from, const mn_overlay_key *to, mn_lanes fraction) {
    mn_lanes q[4], reference[4], turn[4];
    mn_block_load(q, pose, lane);
    MN_EACH_OF_FOUR(i) memcpy(&reference[i], &group->reference.part[i][lane], sizeof *reference);
    mn_lanes length = mn_lanes_flip(mn_lanes_sqrt(mn_block_dot(q, q)), mn_block_dot(q, reference));
    turn[3] = mn_block_between(&from->turn.part[3][lane], &to->turn.part[3][lane], fraction);
    if (group->turns) {
        MN_EACH_OF_THREE(i) turn[i] = mn_block_between(&from->turn.part[i][lane], &to->turn.part[i][lane], fraction);
        mn_block_multiply(q, turn);
    } else {
        MN_EACH_OF_FOUR(i) q[i] = mn_lanes_mul(q[i], turn[3]);
    }
    MN_EACH_OF_FOUR(i) {
        mn_lanes toward = mn_block_between(&from->toward.part[i][lane], &to->toward.part[i][lane], fraction);
        q[i] = mn_lanes_add(q[i], mn_lanes_mul(toward, length));
    }
    q[3] = mn_lanes_add(q[3], mn_lanes_splat(MN_TINY_PART));
    mn_block_store(pose, lane, q);
}

MN_KERNEL_FUNCTION void mn_kernel_overlay(mn_pose_work *work, const mn_pose_overlay *overlay) {
    const mn_layout *layout = work->layout;
    const mn_overlay_key *from = overlay->from, *to = overlay->to;
    mn_group_quats *pose = work->pose;
    bool all = !overlay->only_turning;
    mn_lanes fraction = mn_lanes_splat(overlay->fraction);
    for (const mn_overlay_group *group = overlay->groups, *end = group + overlay->count; group < end; group++) {
        if (group->turns || all)
            MN_EACH_BLOCK(lane) mn_block_overlay(pose + group->group, lane, group, from, to, fraction);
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
