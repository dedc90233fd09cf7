/* Part of ik_wide.c. No include guard: it is included for each width. */

MN_WIDE_TARGET static void MN_WIDE_SET(turn_bones)(const mn_pose *pose, const mn_turned_bones *bones,
                                                   const mn_bone_turns *turns) {
    float *rotations = (float *)pose->locals + offsetof(mien_transform, rotation) / sizeof(float);
    const float *matrices = (const float *)pose->matrices;
    for (size_t i = 0, count = bones->count; i < count; i += sizeof(mn_wide) / sizeof(float)) {
        mn_wide34 above = mn_w34_gather_at(matrices, 1, bones->parents + i);
        mn_wide4 turn = {{mn_w_load(turns->x + i), mn_w_load(turns->y + i), mn_w_load(turns->z + i)},
                         mn_w_load(turns->w + i)};
        mn_wide size = mn_w3_dot(turn.v, turn.v);
        turn = mn_w34_handed_turn(&above, mn_w_load(bones->hands + i), turn);
        uint32_t locals[sizeof(mn_wide) / sizeof(float)];
        MN_UNROLL for (size_t lane = 0; lane < MN_COUNT(locals); lane++) locals[lane] = bones->locals[i + lane];
        /* A product with the identity may change the sign of a zero, and eight lanes have more spare ones than four. */
        mn_wide4 was = mn_w4_gather(rotations, 1, locals);
        mn_w4_scatter(rotations, 1, locals, mn_w4_if_less(mn_w(0), size, mn_w4_mul(turn, was), was));
    }
}

/* A row takes four lanes. Eight lanes work from both ends of the list, and may meet on one matrix. */
MN_WIDE_TARGET static void MN_WIDE_SET(turn_matrices)(mien_matrix *matrices, size_t count, const mien_matrix *turn) {
    const size_t at_once = sizeof(mn_wide) / sizeof matrices->m[0];
    mn_wide3 by[3];
    MN_UNROLL for (size_t i = 0; i < 3; i++) by[i] = mn_w3(mn_vec3(turn->m[i][0], turn->m[i][1], turn->m[i][2]));
    for (mien_matrix *low = matrices, *end = matrices + count; low < end; low++, end -= at_once - 1) {
        mien_matrix *high = end - 1;
        mn_wide3 rows = {mn_w_gather(low->m[0], high->m[0]), mn_w_gather(low->m[1], high->m[1]),
                         mn_w_gather(low->m[2], high->m[2])};
        MN_UNROLL for (size_t i = 0; i < 3; i++) mn_w_scatter(low->m[i], high->m[i], mn_w3_dot(by[i], rows));
    }
}
