/* Part of kernel_body.h: finding the keys for a time, and rotations from them. */

MN_KERNEL_INLINE void mn_block_load(mn_lanes q[4], const mn_group_quats *from, size_t lane) {
    MN_EACH_OF_FOUR(i) q[i] = mn_lanes_load(&from->part[i][lane]);
}

MN_KERNEL_INLINE void mn_block_store(mn_group_quats *to, size_t lane, const mn_lanes q[4]) {
    MN_EACH_OF_FOUR(i) mn_lanes_store(&to->part[i][lane], q[i]);
}

MN_KERNEL_INLINE mn_lanes mn_block_dot(const mn_lanes a[4], const mn_lanes b[4]) {
    return mn_lanes_add(mn_lanes_add(mn_lanes_mul(a[0], b[0]), mn_lanes_mul(a[1], b[1])),
                        mn_lanes_add(mn_lanes_mul(a[2], b[2]), mn_lanes_mul(a[3], b[3])));
}

MN_KERNEL_INLINE mn_lanes mn_block_length(const mn_lanes q[4]) {
    return mn_lanes_sqrt(mn_lanes_add(mn_block_dot(q, q), mn_lanes_splat(MN_TINY)));
}

MN_KERNEL_INLINE void mn_block_normalize(mn_lanes q[4]) {
    mn_lanes scale = mn_lanes_div(mn_lanes_splat(1), mn_block_length(q));
    MN_EACH_OF_FOUR(i) q[i] = mn_lanes_mul(q[i], scale);
}

/* a = a x b. */
MN_KERNEL_INLINE void mn_block_multiply(mn_lanes a[4], const mn_lanes b[4]) {
    mn_lanes was[4] = {a[0], a[1], a[2], a[3]};
    MN_EACH_OF_THREE(i) {
        size_t j = (i + 1) % 3, k = (i + 2) % 3;
        a[i] = mn_lanes_add(mn_lanes_add(mn_lanes_mul(was[3], b[i]), mn_lanes_mul(was[i], b[3])),
                            mn_lanes_sub(mn_lanes_mul(was[j], b[k]), mn_lanes_mul(was[k], b[j])));
    }
    a[3] = mn_lanes_sub(mn_lanes_sub(mn_lanes_mul(was[3], b[3]), mn_lanes_mul(was[0], b[0])),
                        mn_lanes_add(mn_lanes_mul(was[1], b[1]), mn_lanes_mul(was[2], b[2])));
}

/* The weights of both keys with no bend, and what the greatest bend adds to them; see mn_short_key. */
MN_KERNEL_INLINE void mn_kernel_weigh(mn_lanes t, uint32_t *straight, uint32_t *curved) {
    const float most = MN_MOST_BEND * MN_SHORT_ONE;
    mn_lanes next = mn_lanes_add(mn_lanes_mul(t, mn_lanes_splat(MN_SHORT_ONE)), mn_lanes_splat(0.5f));
    mn_lanes before = mn_lanes_sub(mn_lanes_splat(MN_SHORT_ONE + 1), next);
    mn_lanes_store_ints(straight, mn_lanes_pair(mn_lanes_truncate(before), mn_lanes_truncate(next)));
    mn_lanes arch = mn_lanes_sub(t, mn_lanes_mul(t, t));
    next = mn_lanes_add(mn_lanes_mul(t, mn_lanes_splat(most * MN_BEND_SKEW)),
                        mn_lanes_splat(most * (3 - MN_BEND_SKEW) / 2));
    before = mn_lanes_mul(arch, mn_lanes_sub(mn_lanes_splat(3 * most), next));
    mn_lanes_store_ints(curved, mn_lanes_pair(mn_lanes_truncate(before), mn_lanes_truncate(mn_lanes_mul(arch, next))));
}

/* Sets the cursor of every track group. */
MN_KERNEL_INLINE void mn_kernel_seek(uint32_t *words, const mn_keyframes *frames, float time) {
    mn_cursors cursors = mn_cursors_at(words, frames);
    time = mn_clamp(time, frames->start, frames->end);
    mn_lanes elapsed = mn_lanes_splat(time - frames->start);
    const float *rates = frames->rates;
    size_t rotations = frames->rotation_count, track_groups = frames->rate_count;
    for (size_t i = 0; i < track_groups; i += MN_LANE_COUNT) {
        mn_lanes position = mn_lanes_mul(elapsed, mn_lanes_load(rates + i));
        mn_lane_ints key = mn_lanes_truncate(position);
        mn_lanes_store_ints(cursors.keys + i, key);
        mn_lanes_store(cursors.fractions + i, mn_lanes_sub(position, mn_lanes_from_ints(key)));
    }
    if (frames->key_times_count) mn_find_timed_keys(frames, time, cursors);
    for (size_t i = 0; i < rotations; i += MN_LANE_COUNT)
        mn_kernel_weigh(mn_lanes_load(cursors.fractions + i), cursors.straight + i, cursors.curved + i);
}

/* Above the stack's top. */
MN_KERNEL_FUNCTION void mn_kernel_seek_now(const mn_pose_work *work, const mn_keyframes *frames, float time) {
    mn_kernel_seek(work->stack_top, frames, time);
}

/* The next source's cursors, which are left just above the stack's top. */
MN_KERNEL_INLINE mn_cursors mn_kernel_pop_cursors(mn_pose_work *work, const mn_pose_source *source) {
    if (work->unsought) {
        work->unsought--;
        mn_kernel_seek_now(work, source->frames, source->time);
    } else {
        work->stack_top -= (size_t)MN_CURSOR_WORDS * source->frames->rate_count;
    }
    return mn_cursors_at(work->stack_top, source->frames);
}

/* The result is MN_SHORT_LENGTH long. */
MN_KERNEL_INLINE void mn_block_sample_shorts(mn_lanes q[4], const mn_short_key *key, size_t lane, uint32_t straight,
                                             uint32_t curved) {
    mn_lane_ints weights = mn_lanes_pair_weights(straight, curved, key->bend + lane);
    mn_lanes_mix_pairs(key[0].xy + 2 * lane, key[1].xy + 2 * lane, weights, q);
    mn_lanes_mix_pairs(key[0].zw + 2 * lane, key[1].zw + 2 * lane, weights, q + 2);
}

/* The series of sin(t a) / sin(a) in gap = 1 - cos(a), to its second power. */
MN_KERNEL_INLINE mn_lanes mn_block_slerp_weight(float t, mn_lanes gap) {
    float first = t * (1 - t * t) * (1.0f / 3), second = first * (4 - t * t) * 0.1f;
    mn_lanes slope = mn_lanes_add(mn_lanes_splat(first), mn_lanes_mul(gap, mn_lanes_splat(second)));
    return mn_lanes_add(mn_lanes_splat(t), mn_lanes_mul(gap, slope));
}

MN_KERNEL_INLINE void mn_block_sample_floats(mn_lanes q[4], const mn_group_quats *key, size_t lane, float fraction) {
    mn_lanes next[4];
    mn_block_load(q, key, lane);
    mn_block_load(next, key + 1, lane);
    mn_lanes gap = mn_lanes_sub(mn_lanes_splat(1), mn_block_dot(q, next));
    mn_lanes from = mn_block_slerp_weight(1 - fraction, gap), to = mn_block_slerp_weight(fraction, gap);
    MN_EACH_OF_FOUR(i) q[i] = mn_lanes_add(mn_lanes_mul(q[i], from), mn_lanes_mul(next[i], to));
}

MN_KERNEL_INLINE void mn_kernel_copy(float *to, const float *from, size_t groups) {
    for (size_t group = 0; group < groups; group++, to += MN_GROUP_FLOATS, from += MN_GROUP_FLOATS) {
        MN_UNROLL for (size_t i = 0; i < MN_GROUP_FLOATS; i += MN_LANE_COUNT)
            mn_lanes_store(to + i, mn_lanes_load(from + i));
    }
}
