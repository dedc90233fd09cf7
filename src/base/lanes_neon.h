/* Four lanes on AArch64. lanes_plain.h says what each function does. */
#ifndef MN_LANES_NEON_H
#define MN_LANES_NEON_H

#include "base/lanes.h"

#ifdef MN_HAS_NEON
#include <arm_neon.h>
#include <string.h>

typedef float32x4_t mn_neon_lanes;
typedef uint32x4_t mn_neon_ints;

MN_ALWAYS_INLINE float32x4_t mn_neon_load(const float *from) { return vld1q_f32(from); }
MN_ALWAYS_INLINE float32x4_t mn_neon_load_unaligned(const float *from) { return vld1q_f32(from); }
MN_ALWAYS_INLINE void mn_neon_store(float *to, float32x4_t a) { vst1q_f32(to, a); }
MN_ALWAYS_INLINE float32x4_t mn_neon_gather(const float *low, const float *high) { return (void)high, vld1q_f32(low); }
MN_ALWAYS_INLINE void mn_neon_scatter(float *low, const float *high, float32x4_t a) { (void)high, vst1q_f32(low, a); }
MN_ALWAYS_INLINE float32x4_t mn_neon_splat(float a) { return vdupq_n_f32(a); }
MN_ALWAYS_INLINE float32x4_t mn_neon_add(float32x4_t a, float32x4_t b) { return vaddq_f32(a, b); }
MN_ALWAYS_INLINE float32x4_t mn_neon_sub(float32x4_t a, float32x4_t b) { return vsubq_f32(a, b); }
MN_ALWAYS_INLINE float32x4_t mn_neon_mul(float32x4_t a, float32x4_t b) { return vmulq_f32(a, b); }
MN_ALWAYS_INLINE float32x4_t mn_neon_div(float32x4_t a, float32x4_t b) { return vdivq_f32(a, b); }
MN_ALWAYS_INLINE float32x4_t mn_neon_sqrt(float32x4_t a) { return vsqrtq_f32(a); }
MN_ALWAYS_INLINE uint32x4_t mn_neon_truncate(float32x4_t a) { return vreinterpretq_u32_s32(vcvtq_s32_f32(a)); }
MN_ALWAYS_INLINE float32x4_t mn_neon_from_ints(uint32x4_t a) { return vcvtq_f32_s32(vreinterpretq_s32_u32(a)); }

MN_ALWAYS_INLINE float32x4_t mn_neon_if_less(float32x4_t a, float32x4_t b, float32x4_t yes, float32x4_t no) {
    return vbslq_f32(vcltq_f32(a, b), yes, no);
}

/* NEON's own minimum and maximum treat NaN and signed zeros differently from the other sets. */
MN_ALWAYS_INLINE float32x4_t mn_neon_min(float32x4_t a, float32x4_t b) { return mn_neon_if_less(a, b, a, b); }
MN_ALWAYS_INLINE float32x4_t mn_neon_max(float32x4_t a, float32x4_t b) { return mn_neon_if_less(b, a, a, b); }
MN_ALWAYS_INLINE bool mn_neon_any_less(float32x4_t a, float32x4_t b) { return vmaxvq_u32(vcltq_f32(a, b)) != 0; }
MN_ALWAYS_INLINE uint32_t mn_neon_which_less(float32x4_t a, float32x4_t b) {
    static const uint32_t bits[4] = {1, 2, 4, 8};
    return vaddvq_u32(vandq_u32(vcltq_f32(a, b), vld1q_u32(bits)));
}

MN_ALWAYS_INLINE float32x4_t mn_neon_flip(float32x4_t a, float32x4_t by) {
    uint32x4_t sign = vandq_u32(vreinterpretq_u32_f32(by), vdupq_n_u32(0x80000000U));
    return vreinterpretq_f32_u32(veorq_u32(vreinterpretq_u32_f32(a), sign));
}

MN_ALWAYS_INLINE void mn_neon_transpose(float32x4_t rows[4]) {
    float32x4_t low02 = vzip1q_f32(rows[0], rows[2]), high02 = vzip2q_f32(rows[0], rows[2]);
    float32x4_t low13 = vzip1q_f32(rows[1], rows[3]), high13 = vzip2q_f32(rows[1], rows[3]);
    rows[0] = vzip1q_f32(low02, low13);
    rows[1] = vzip2q_f32(low02, low13);
    rows[2] = vzip1q_f32(high02, high13);
    rows[3] = vzip2q_f32(high02, high13);
}

MN_ALWAYS_INLINE uint32x4_t mn_neon_load_ints(const uint32_t *from) { return vld1q_u32(from); }
MN_ALWAYS_INLINE float32x4_t mn_neon_as_floats(uint32x4_t a) { return vreinterpretq_f32_u32(a); }
MN_ALWAYS_INLINE uint32x4_t mn_neon_shift_up(uint32x4_t a, int bits) { return vshlq_u32(a, vdupq_n_s32(bits)); }
MN_ALWAYS_INLINE uint32x4_t mn_neon_keep_bits(uint32x4_t a, uint32_t mask) { return vandq_u32(a, vdupq_n_u32(mask)); }
MN_ALWAYS_INLINE uint32x4_t mn_neon_clear_bits(uint32x4_t a, uint32x4_t mask) { return vbicq_u32(a, mask); }

MN_ALWAYS_INLINE void mn_neon_read_windows(const uint8_t *a, const uint8_t *b, const uint32_t *places,
                                           uint32x4_t out[4]) {
    float32x4_t rows[4];
    MN_UNROLL for (size_t i = 0; i < 4; i++) {
        const uint8_t *place = (const uint8_t *)(places + i);
        uint64x2_t windows = vreinterpretq_u64_u8(vcombine_u8(vld1_u8(a + place[0]), vld1_u8(b + place[0])));
        rows[i] = vreinterpretq_f32_u64(vshlq_u64(windows, vdupq_n_s64(place[1] & 7)));
    }
    mn_neon_transpose(rows);
    MN_UNROLL for (size_t i = 0; i < 4; i++) out[i] = vreinterpretq_u32_f32(rows[i]);
}

MN_ALWAYS_INLINE void mn_neon_spread_pairs(float32x4_t a, uint32x4_t out[2]) {
    uint32x2_t pairs = vreinterpret_u32_u16(vmovn_u32(mn_neon_truncate(a)));
    out[0] = vdupq_lane_u32(pairs, 0);
    out[1] = vdupq_lane_u32(pairs, 1);
}

/* The four low weights come first and then the four high ones, which is how mix_pairs wants them. */
MN_ALWAYS_INLINE uint32x4_t mn_neon_pair_weights(uint32x4_t base, uint32x4_t slope, const uint8_t *bytes) {
    uint32_t four;
    memcpy(&four, bytes, sizeof four);
    uint8x8_t packed = vreinterpret_u8_u32(vdup_n_u32(four));
    uint16x4_t spread = vreinterpret_u16_u8(vzip1_u8(packed, packed));
    uint16x8_t slopes = vreinterpretq_u16_u32(slope);
    uint16x4_t low = vaddhn_u32(vmull_laneq_u16(spread, slopes, 0), vshlq_n_u32(base, 16));
    uint16x4_t high = vaddhn_u32(vmull_laneq_u16(spread, slopes, 1), vandq_u32(base, vdupq_n_u32(0xffff0000U)));
    return vreinterpretq_u32_u16(vcombine_u16(low, high));
}

MN_ALWAYS_INLINE void mn_neon_mix_pairs(const int16_t *a, const int16_t *b, uint32x4_t weights, float32x4_t out[2]) {
    int16x4_t low = vget_low_s16(vreinterpretq_s16_u32(weights)), high = vget_high_s16(vreinterpretq_s16_u32(weights));
    out[0] = vcvtq_f32_s32(vmlal_s16(vmull_s16(vld1_s16(a), low), vld1_s16(b), high));
    out[1] = vcvtq_f32_s32(vmlal_s16(vmull_s16(vld1_s16(a + 4), low), vld1_s16(b + 4), high));
}

MN_ALWAYS_INLINE float32x4_t mn_neon_row(float32x4_t left, float32x4_t x, float32x4_t y, float32x4_t z) {
    return vaddq_f32(vaddq_f32(vmulq_laneq_f32(x, left, 0), vmulq_laneq_f32(y, left, 1)),
                     vaddq_f32(vmulq_laneq_f32(z, left, 2), vcopyq_laneq_f32(vdupq_n_f32(0), 3, left, 3)));
}

MN_MATRIX_BY_ROWS(neon)

#endif
#endif
