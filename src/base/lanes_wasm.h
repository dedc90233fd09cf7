/* Four lanes on WebAssembly, when it is built with -msimd128. lanes_plain.h says what each function does. */
#ifndef MN_LANES_WASM_H
#define MN_LANES_WASM_H

#include "base/lanes.h"

#ifdef MN_HAS_WASM
#include <wasm_simd128.h>

typedef v128_t mn_wasm_lanes;
typedef v128_t mn_wasm_ints;

MN_ALWAYS_INLINE v128_t mn_wasm_load(const float *from) { return wasm_v128_load(from); }
MN_ALWAYS_INLINE v128_t mn_wasm_load_unaligned(const float *from) { return wasm_v128_load(from); }
MN_ALWAYS_INLINE void mn_wasm_store(float *to, v128_t a) { wasm_v128_store(to, a); }
MN_ALWAYS_INLINE v128_t mn_wasm_gather(const float *low, const float *high) { return (void)high, wasm_v128_load(low); }
MN_ALWAYS_INLINE void mn_wasm_scatter(float *low, const float *high, v128_t a) { (void)high, wasm_v128_store(low, a); }
MN_ALWAYS_INLINE v128_t mn_wasm_splat(float a) { return wasm_f32x4_splat(a); }
MN_ALWAYS_INLINE v128_t mn_wasm_add(v128_t a, v128_t b) { return wasm_f32x4_add(a, b); }
MN_ALWAYS_INLINE v128_t mn_wasm_sub(v128_t a, v128_t b) { return wasm_f32x4_sub(a, b); }
MN_ALWAYS_INLINE v128_t mn_wasm_mul(v128_t a, v128_t b) { return wasm_f32x4_mul(a, b); }
MN_ALWAYS_INLINE v128_t mn_wasm_div(v128_t a, v128_t b) { return wasm_f32x4_div(a, b); }
MN_ALWAYS_INLINE v128_t mn_wasm_sqrt(v128_t a) { return wasm_f32x4_sqrt(a); }
MN_ALWAYS_INLINE v128_t mn_wasm_truncate(v128_t a) { return wasm_i32x4_trunc_sat_f32x4(a); }
MN_ALWAYS_INLINE v128_t mn_wasm_from_ints(v128_t a) { return wasm_f32x4_convert_i32x4(a); }

MN_ALWAYS_INLINE v128_t mn_wasm_if_less(v128_t a, v128_t b, v128_t yes, v128_t no) {
    return wasm_v128_bitselect(yes, no, wasm_f32x4_lt(a, b));
}

/* pmin and pmax give their first argument on a tie or a NaN, so the two are swapped. */
MN_ALWAYS_INLINE v128_t mn_wasm_min(v128_t a, v128_t b) { return wasm_f32x4_pmin(b, a); }
MN_ALWAYS_INLINE v128_t mn_wasm_max(v128_t a, v128_t b) { return wasm_f32x4_pmax(b, a); }
MN_ALWAYS_INLINE bool mn_wasm_any_less(v128_t a, v128_t b) { return wasm_v128_any_true(wasm_f32x4_lt(a, b)); }
MN_ALWAYS_INLINE uint32_t mn_wasm_which_less(v128_t a, v128_t b) { return wasm_i32x4_bitmask(wasm_f32x4_lt(a, b)); }

MN_ALWAYS_INLINE v128_t mn_wasm_flip(v128_t a, v128_t by) {
    return wasm_v128_xor(a, wasm_v128_and(by, wasm_f32x4_splat(-0.0f)));
}

MN_ALWAYS_INLINE void mn_wasm_transpose(v128_t rows[4]) {
    v128_t low01 = wasm_i32x4_shuffle(rows[0], rows[1], 0, 4, 1, 5);
    v128_t high01 = wasm_i32x4_shuffle(rows[0], rows[1], 2, 6, 3, 7);
    v128_t low23 = wasm_i32x4_shuffle(rows[2], rows[3], 0, 4, 1, 5);
    v128_t high23 = wasm_i32x4_shuffle(rows[2], rows[3], 2, 6, 3, 7);
    rows[0] = wasm_i64x2_shuffle(low01, low23, 0, 2);
    rows[1] = wasm_i64x2_shuffle(low01, low23, 1, 3);
    rows[2] = wasm_i64x2_shuffle(high01, high23, 0, 2);
    rows[3] = wasm_i64x2_shuffle(high01, high23, 1, 3);
}

MN_ALWAYS_INLINE v128_t mn_wasm_load_ints(const uint32_t *from) { return wasm_v128_load(from); }
MN_ALWAYS_INLINE v128_t mn_wasm_as_floats(v128_t a) { return a; }
MN_ALWAYS_INLINE v128_t mn_wasm_shift_up(v128_t a, int bits) { return wasm_i32x4_shl(a, (uint32_t)bits); }
MN_ALWAYS_INLINE v128_t mn_wasm_keep_bits(v128_t a, uint32_t mask) {
    return wasm_v128_and(a, wasm_i32x4_splat((int32_t)mask));
}
MN_ALWAYS_INLINE v128_t mn_wasm_clear_bits(v128_t a, v128_t mask) { return wasm_v128_andnot(a, mask); }

MN_ALWAYS_INLINE void mn_wasm_read_windows(const uint8_t *a, const uint8_t *b, const uint32_t *places, v128_t out[4]) {
    MN_UNROLL for (size_t i = 0; i < 4; i++) {
        const uint8_t *place = (const uint8_t *)(places + i);
        out[i] =
            wasm_i64x2_shl(wasm_v128_load64_lane(b + place[0], wasm_v128_load64_zero(a + place[0]), 1), place[1] & 7U);
    }
    mn_wasm_transpose(out);
}

MN_ALWAYS_INLINE void mn_wasm_spread_pairs(v128_t a, v128_t out[2]) {
    v128_t whole = mn_wasm_truncate(a), pairs = wasm_i16x8_narrow_i32x4(whole, whole);
    out[0] = wasm_i32x4_shuffle(pairs, pairs, 0, 0, 0, 0);
    out[1] = wasm_i32x4_shuffle(pairs, pairs, 1, 1, 1, 1);
}

/* In 32 bits, and by a swizzle, since V8 makes slow code of a widening product and of a shuffle of bytes. */
MN_ALWAYS_INLINE v128_t mn_wasm_pair_weights(v128_t base, v128_t slope, const uint8_t *bytes) {
    v128_t twice = wasm_i8x16_make(0, 0, -1, -1, 1, 1, -1, -1, 2, 2, -1, -1, 3, 3, -1, -1);
    v128_t spread = wasm_i8x16_swizzle(wasm_v128_load32_splat(bytes), twice);
    v128_t low = wasm_i32x4_mul(spread, mn_wasm_keep_bits(slope, 0xffff));
    v128_t high = wasm_i32x4_mul(spread, wasm_u32x4_shr(slope, 16));
    return wasm_i16x8_add(wasm_v128_or(wasm_u32x4_shr(low, 16), mn_wasm_keep_bits(high, 0xffff0000U)), base);
}

MN_ALWAYS_INLINE void mn_wasm_mix_pairs(const int16_t *a, const int16_t *b, v128_t weights, v128_t out[2]) {
    v128_t from = wasm_v128_load(a), to = wasm_v128_load(b);
    v128_t low = wasm_i16x8_shuffle(from, to, 0, 8, 1, 9, 2, 10, 3, 11);
    v128_t high = wasm_i16x8_shuffle(from, to, 4, 12, 5, 13, 6, 14, 7, 15);
    out[0] = wasm_f32x4_convert_i32x4(wasm_i32x4_dot_i16x8(low, weights));
    out[1] = wasm_f32x4_convert_i32x4(wasm_i32x4_dot_i16x8(high, weights));
}

#define MN_WASM_SPREAD(a, lane) wasm_i32x4_shuffle(a, a, lane, lane, lane, lane)

MN_ALWAYS_INLINE v128_t mn_wasm_row(v128_t left, v128_t x, v128_t y, v128_t z) {
    v128_t shift = wasm_v128_and(left, wasm_i32x4_make(0, 0, 0, -1));
    return mn_wasm_add(mn_wasm_add(mn_wasm_mul(MN_WASM_SPREAD(left, 0), x), mn_wasm_mul(MN_WASM_SPREAD(left, 1), y)),
                       mn_wasm_add(mn_wasm_mul(MN_WASM_SPREAD(left, 2), z), shift));
}

MN_MATRIX_BY_ROWS(wasm)

#endif
#endif
