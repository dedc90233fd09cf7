/* Part of ik_wide.c. No include guard: it is included for each width. */

MN_WIDE_TARGET static void MN_WIDE_SET(turn_bones)(const mn_pose *pose, const uint32_t *bones, const uint32_t *parents,
                                                   const mien_quat *turns, uint32_t count) {
    static const uint32_t in_order[] = {0, 1, 2, 3, 4, 5, 6, 7};
    float *rotations = (float *)pose->locals + offsetof(mien_transform, rotation) / sizeof(float);
    const size_t pitch = sizeof(mien_transform) / sizeof(float);
    for (size_t i = 0; i < count; i += sizeof(mn_wide) / sizeof(float)) {
        mn_wide34 above = mn_w34_gather(pose->matrices, parents + i);
        mn_wide4 turn = mn_w34_inner_turn(&above, mn_w4_gather((const float *)(turns + i), 4, in_order));
        mn_w4_scatter(rotations, pitch, bones + i, mn_w4_mul(turn, mn_w4_gather(rotations, pitch, bones + i)));
    }
}
