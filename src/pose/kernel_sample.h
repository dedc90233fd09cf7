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

/* The weights of both keys with no bend, and what the greatest bend adds to them, as pairs; see mn_short_key. Each of
 * the four is a cubic in the fraction. */
MN_KERNEL_INLINE void mn_kernel_weigh(mn_lane_ints weights[2], float fraction) {
#define MN_TWO_QUADS(a, b, c, d) \
    { a, b, c, d, a, b, c, d }
#define MN_BEND (MN_MOST_BEND * MN_SHORT_ONE)
#define MN_SKEW (MN_BEND * MN_BEND_SKEW)
    static const _Alignas(32) float terms[4][MN_GROUP] = {
        MN_TWO_QUADS(0, 0, MN_SKEW, -MN_SKEW),
        MN_TWO_QUADS(0, 0, -1.5f * (MN_BEND + MN_SKEW), -1.5f * (MN_BEND - MN_SKEW)),
        MN_TWO_QUADS(-MN_SHORT_ONE, MN_SHORT_ONE, 1.5f * MN_BEND + MN_SKEW / 2, 1.5f * MN_BEND - MN_SKEW / 2),
        MN_TWO_QUADS(MN_SHORT_ONE + 0.5f, 0.5f, 0, 0)};
#undef MN_BEND
#undef MN_SKEW
#undef MN_TWO_QUADS
    mn_lanes t = mn_lanes_splat(fraction), sum = mn_lanes_load(terms[0]);
    MN_EACH_OF_THREE(i) sum = mn_lanes_add(mn_lanes_mul(sum, t), mn_lanes_load(terms[i + 1]));
    mn_lanes_spread_pairs(sum, weights);
}

/* Sets the work's cursors. */
MN_KERNEL_FUNCTION void mn_kernel_seek(mn_cursor *cursor, const mn_keyframes *frames, float time) {
    time = mn_clamp(time, frames->start, frames->end);
    float elapsed = time - frames->start;
    *cursor = (mn_cursor){0, 0};
    for (size_t i = 0; i < frames->rate_count; i++) *++cursor = mn_seek_even(frames->rates[i], elapsed);
    for (size_t i = 0; i < frames->key_times_count; i++)
        *++cursor = mn_seek_timed(&frames->key_times[i], time, elapsed);
}

/* The result is MN_SHORT_LENGTH long. */
MN_KERNEL_INLINE void mn_block_sample_shorts(mn_lanes q[4], const mn_short_key *key, size_t lane,
                                             const mn_lane_ints weights[2]) {
    mn_lane_ints bent = mn_lanes_pair_weights(weights[0], weights[1], key->bend + lane);
    mn_lanes_mix_pairs(key[0].xy + 2 * lane, key[1].xy + 2 * lane, bent, q);
    mn_lanes_mix_pairs(key[0].zw + 2 * lane, key[1].zw + 2 * lane, bent, q + 2);
}

/* The series of sin(t a) / sin(a) in gap = 1 - cos(a), to its second power. */
typedef struct mn_slerp_series {
    mn_lanes terms[3];
} mn_slerp_series;

/* For the key before, and the next. */
MN_KERNEL_INLINE void mn_kernel_slerp_series(mn_slerp_series series[2], float fraction) {
    MN_UNROLL for (size_t side = 0; side < 2; side++) {
        float t = side ? fraction : 1 - fraction, first = t * (1 - t * t) * (1.0f / 3);
        series[side] =
            (mn_slerp_series){{mn_lanes_splat(t), mn_lanes_splat(first), mn_lanes_splat(first * (4 - t * t) * 0.1f)}};
    }
}

MN_KERNEL_INLINE mn_lanes mn_block_slerp_weight(const mn_slerp_series *series, mn_lanes gap) {
    const mn_lanes *terms = series->terms;
    return mn_lanes_add(terms[0], mn_lanes_mul(gap, mn_lanes_add(terms[1], mn_lanes_mul(gap, terms[2]))));
}

MN_KERNEL_INLINE void mn_block_sample_floats(mn_lanes q[4], const mn_group_quats *key, size_t lane,
                                             const mn_slerp_series series[2]) {
    mn_lanes next[4];
    mn_block_load(q, key, lane);
    mn_block_load(next, key + 1, lane);
    mn_lanes gap = mn_lanes_sub(mn_lanes_splat(1), mn_block_dot(q, next));
    mn_lanes from = mn_block_slerp_weight(&series[0], gap), to = mn_block_slerp_weight(&series[1], gap);
    MN_EACH_OF_FOUR(i) q[i] = mn_lanes_add(mn_lanes_mul(q[i], from), mn_lanes_mul(next[i], to));
}

MN_KERNEL_INLINE void mn_kernel_copy(float *to, const float *from, size_t groups) {
    for (size_t group = 0; group < groups; group++, to += MN_GROUP_FLOATS, from += MN_GROUP_FLOATS) {
        MN_UNROLL for (size_t i = 0; i < MN_GROUP_FLOATS; i += MN_LANE_COUNT)
            mn_lanes_store(to + i, mn_lanes_load(from + i));
    }
}
