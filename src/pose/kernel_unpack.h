/* Part of kernel_body.h: decoding packed keys, which packed.h describes. */

/* The offsets at a key and at the next. `lead` is what follows the track group's head. */
MN_KERNEL_INLINE void mn_block_read_offsets(mn_lanes offsets[2][4], const mn_packed_scales *scales, const uint8_t *lead,
                                            size_t key, size_t lane) {
    mn_lane_ints halves[4];
    mn_lanes_read_windows(lead + key * *lead, lead + (key + 1) * *lead, scales->z + lane, halves);
    const mn_lane_ints words[2] = {mn_lanes_load_ints(scales->xy + lane), mn_lanes_load_ints(scales->z + lane)};
    MN_UNROLL for (size_t i = 0; i < 2; i++) {
        /* In a float's exponent, `end` is 2^(end - 127). */
        mn_lane_ints end = i ? mn_lanes_shift_up(words[1], 23 - MN_PACKED_Y_END_BIT) : mn_lanes_shift_up(words[0], 23);
        mn_lanes bias = mn_lanes_mul(mn_lanes_as_floats(mn_lanes_keep_bits(end, 31U << 23)), mn_lanes_splat(-0x1p126f));
        mn_lanes scale = mn_lanes_as_floats(i ? words[0] : mn_lanes_shift_up(words[0], MN_PACKED_X_SCALE_SHIFT));
        mn_lane_ints above = mn_lanes_truncate(mn_lanes_add(bias, bias));
        MN_UNROLL for (size_t side = 0; side < 2; side++) {
            mn_lanes bits = mn_lanes_from_ints(mn_lanes_clear_bits(halves[2 * side + 1], above));
            offsets[side][i] = mn_lanes_mul(mn_lanes_add(bits, bias), scale);
        }
    }
    mn_lanes scale = mn_lanes_as_floats(words[1]);
    MN_UNROLL for (size_t side = 0; side < 2; side++) offsets[side][2] =
        mn_lanes_mul(mn_lanes_from_ints(halves[2 * side]), scale);
}

/* The result is MN_PACKED_UNIT long. */
MN_KERNEL_INLINE void mn_block_read_quats(mn_lanes q[4], const mn_packed_quats *quats, size_t lane) {
    MN_UNROLL for (size_t i = 0; i < 2; i++) {
        mn_lane_ints word = mn_lanes_load_ints(quats->words[i] + lane);
        q[2 * i] = mn_lanes_from_ints(word);
        q[2 * i + 1] = mn_lanes_from_ints(mn_lanes_shift_up(word, 16));
    }
}

/* The offset v stands for the quaternion (v, (1 - v.v) / 2), whose length is (1 + v.v) / 2. So one division serves
 * both keys. */
MN_KERNEL_INLINE void mn_block_unpack_rotations(mn_lanes q[4], const mn_packed_rotations *head, size_t key,
                                                const mn_slerp_series series[2], size_t lane) {
    mn_lanes turns[2][4], lengths[2], half = mn_lanes_splat(0.5f), one = mn_lanes_splat(1);
    mn_block_read_offsets(turns, &head->scales, (const uint8_t *)(head + 1), key, lane);
    MN_UNROLL for (size_t side = 0; side < 2; side++) {
        const mn_lanes *v = turns[side];
        mn_lanes squared =
            mn_lanes_add(mn_lanes_add(mn_lanes_mul(v[0], v[0]), mn_lanes_mul(v[1], v[1])), mn_lanes_mul(v[2], v[2]));
        squared = mn_lanes_mul(squared, half);
        lengths[side] = mn_lanes_add(half, squared);
        turns[side][3] = mn_lanes_sub(half, squared);
    }
    mn_lanes inverse = mn_lanes_div(one, mn_lanes_mul(lengths[0], lengths[1])), dot = mn_block_dot(turns[0], turns[1]);
    mn_lanes gap = mn_lanes_sub(one, mn_lanes_mul(mn_lanes_flip(dot, dot), inverse));
    inverse = mn_lanes_mul(inverse, mn_lanes_splat(1 / MN_PACKED_UNIT));
    mn_lanes from = mn_lanes_mul(mn_block_slerp_weight(&series[0], gap), mn_lanes_mul(lengths[1], inverse));
    mn_lanes to =
        mn_lanes_mul(mn_block_slerp_weight(&series[1], gap), mn_lanes_mul(mn_lanes_flip(lengths[0], dot), inverse));
    MN_EACH_OF_FOUR(i) turns[0][i] = mn_lanes_add(mn_lanes_mul(turns[0][i], from), mn_lanes_mul(turns[1][i], to));
    mn_block_read_quats(q, &head->centres, lane);
    mn_block_multiply(q, turns[0]);
}

/* Writes the groups that the clip turns. */
MN_KERNEL_INLINE void mn_kernel_unpack_rotations(const mn_keyframes *frames, const mn_cursor *cursors,
                                                 mn_group_quats *out) {
    const uint32_t *group = frames->groups, *clocks = frames->clocks;
    const void *const *heads = frames->keys;
    for (size_t track_group = 0, count = frames->rotation_count; track_group < count;) {
        uint32_t clock = clocks[track_group], key = cursors[clock].key;
        mn_slerp_series series[2];
        mn_kernel_slerp_series(series, cursors[clock].fraction);
        do {
            const mn_packed_rotations *head = heads[track_group];
            mn_group_quats *to = out + *group++;
            MN_EACH_BLOCK(lane) {
                mn_lanes q[4];
                mn_block_unpack_rotations(q, head, key, series, lane);
                mn_block_store(to, lane, q);
            }
        } while (++track_group < count && clocks[track_group] == clock);
    }
    for (const mn_packed_quats *still = frames->stills, *end = still + frames->still_count; still != end; still++) {
        mn_group_quats *to = out + *group++;
        MN_EACH_BLOCK(lane) {
            mn_lanes q[4];
            mn_block_read_quats(q, still, lane);
            MN_EACH_OF_FOUR(i) q[i] = mn_lanes_mul(q[i], mn_lanes_splat(1 / MN_PACKED_UNIT));
            mn_block_store(to, lane, q);
        }
    }
}

/* Writes each lane's vector and a zero. */
MN_KERNEL_INLINE void mn_kernel_unpack_vectors(const mn_packed_vectors *head, size_t key, float fraction, float *out) {
    MN_EACH_BLOCK(lane) {
        mn_lanes offsets[2][4], *value = offsets[0];
        mn_block_read_offsets(offsets, &head->scales, (const uint8_t *)(head + 1), key, lane);
        MN_EACH_OF_THREE(i) {
            mn_lanes way = mn_lanes_mul(mn_lanes_sub(offsets[1][i], value[i]), mn_lanes_splat(fraction));
            value[i] = mn_lanes_add(mn_lanes_as_floats(mn_lanes_load_ints(head->centres[i] + lane)),
                                    mn_lanes_add(value[i], way));
        }
        value[3] = mn_lanes_splat(0);
        mn_lanes_transpose(value);
        MN_EACH_OF_FOUR(i) mn_lanes_scatter(out + 4 * (lane + i), out + 4 * (i + 4), value[i]);
    }
}
