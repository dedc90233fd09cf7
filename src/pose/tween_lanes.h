/* The body of tween.c. No include guard: it is included for each width. */

MN_WIDE void TWEEN(floats)(float *at, const float *toward, size_t count, float share) {
    const size_t width = sizeof(mn_wide) / sizeof(float), whole = count - count % width;
    MN_UNROLL for (size_t i = 0; i < whole; i += width)
        mn_w_store(at + i, mn_w_plus(mn_w_mul(mn_w_load(at + i), mn_w(1 - share)), mn_w_load(toward + i), mn_w(share)));
    for (size_t i = whole; i < count; i++) at[i] = at[i] * (1 - share) + toward[i] * share;
}

/* `nodes` are a lane's worth, among the `count` transforms from `locals` on. */
MN_WIDE void TWEEN(locals)(mien_transform *locals, const mien_transform *toward, const uint32_t *nodes, size_t count,
                           float share) {
    const size_t pitch = sizeof *locals / sizeof(float), rotation = offsetof(mien_transform, rotation) / sizeof(float);
    mn_wide4 from = mn_w4_gather((float *)locals + rotation, pitch, nodes);
    mn_wide4 to = mn_w4_gather((const float *)toward + rotation, pitch, nodes);
    /* Each half of a full set is short enough to be unrolled whole. */
    MN_UNROLL for (size_t half = 0, size = count * pitch / 2; half < 2; half++)
        TWEEN(floats)((float *)locals + half * size, (const float *)toward + half * size, size, share);
    mn_w4_scatter((float *)locals + rotation, pitch, nodes, mn_w4_nlerp(from, to, mn_w(share)));
}

MN_WIDE_TARGET static void TWEEN(pose)(const mn_pose *pose, const mn_pose *toward, float share) {
    static const uint32_t in_order[] = {0, 1, 2, 3, 4, 5, 6, 7};
    const size_t width = sizeof(mn_wide) / sizeof(float), count = pose->skeleton->count, left = count % width;
    mien_transform *locals = pose->locals;
    const mien_transform *to = toward->locals;
    for (size_t i = 0; i + width <= count; i += width) TWEEN(locals)(locals + i, to + i, in_order, width, share);
    uint32_t last[8];
    for (uint32_t i = 0; i < width; i++) last[i] = i < left ? i : 0;
    if (left) TWEEN(locals)(locals + count - left, to + count - left, last, left, share);
    TWEEN(floats)((float *)pose->matrices, (const float *)toward->matrices, 12 * count, share);
}
