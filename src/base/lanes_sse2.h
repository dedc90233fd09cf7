/* Four lanes on x86. lanes_plain.h says what each function does. */
#ifndef MN_LANES_SSE2_H
#define MN_LANES_SSE2_H

#include "base/lanes.h"

#ifdef MN_HAS_SSE2
#include <emmintrin.h>
#include <string.h>

typedef __m128 mn_sse2_lanes;
typedef __m128i mn_sse2_ints;

MN_ALWAYS_INLINE __m128 mn_sse2_load(const float *from) { return _mm_load_ps(from); }
MN_ALWAYS_INLINE __m128 mn_sse2_load_unaligned(const float *from) { return _mm_loadu_ps(from); }
MN_ALWAYS_INLINE void mn_sse2_store(float *to, __m128 a) { _mm_storeu_ps(to, a); }
MN_ALWAYS_INLINE __m128 mn_sse2_gather(const float *low, const float *high) { return (void)high, _mm_loadu_ps(low); }
MN_ALWAYS_INLINE void mn_sse2_scatter(float *low, const float *high, __m128 a) { (void)high, _mm_storeu_ps(low, a); }
MN_ALWAYS_INLINE __m128 mn_sse2_splat(float a) { return _mm_set1_ps(a); }
MN_ALWAYS_INLINE __m128 mn_sse2_add(__m128 a, __m128 b) { return _mm_add_ps(a, b); }
MN_ALWAYS_INLINE __m128 mn_sse2_sub(__m128 a, __m128 b) { return _mm_sub_ps(a, b); }
MN_ALWAYS_INLINE __m128 mn_sse2_mul(__m128 a, __m128 b) { return _mm_mul_ps(a, b); }
MN_ALWAYS_INLINE __m128 mn_sse2_div(__m128 a, __m128 b) { return _mm_div_ps(a, b); }
MN_ALWAYS_INLINE __m128 mn_sse2_sqrt(__m128 a) { return _mm_sqrt_ps(a); }
MN_ALWAYS_INLINE __m128 mn_sse2_flip(__m128 a, __m128 by) { return _mm_xor_ps(a, _mm_and_ps(by, _mm_set1_ps(-0.0f))); }
MN_ALWAYS_INLINE void mn_sse2_transpose(__m128 rows[4]) { _MM_TRANSPOSE4_PS(rows[0], rows[1], rows[2], rows[3]); }
MN_ALWAYS_INLINE __m128i mn_sse2_truncate(__m128 a) { return _mm_cvttps_epi32(a); }
MN_ALWAYS_INLINE __m128 mn_sse2_from_ints(__m128i a) { return _mm_cvtepi32_ps(a); }

MN_ALWAYS_INLINE __m128i mn_sse2_load_ints(const uint32_t *from) { return _mm_loadu_si128((const __m128i *)from); }
MN_ALWAYS_INLINE __m128 mn_sse2_as_floats(__m128i a) { return _mm_castsi128_ps(a); }
MN_ALWAYS_INLINE __m128i mn_sse2_shift_up(__m128i a, int bits) { return _mm_slli_epi32(a, bits); }
MN_ALWAYS_INLINE __m128i mn_sse2_keep_bits(__m128i a, uint32_t mask) {
    return _mm_and_si128(a, _mm_set1_epi32((int32_t)mask));
}
MN_ALWAYS_INLINE __m128i mn_sse2_clear_bits(__m128i a, __m128i mask) { return _mm_andnot_si128(mask, a); }

/* One lane's two windows, not yet shifted. */
MN_ALWAYS_INLINE __m128i mn_sse2_both_windows(const uint8_t *a, const uint8_t *b, const uint32_t *place) {
    size_t offset = *(const uint8_t *)place;
    int64_t first, second;
    memcpy(&first, a + offset, sizeof first);
    memcpy(&second, b + offset, sizeof second);
    return _mm_set_epi64x(second, first);
}

MN_ALWAYS_INLINE void mn_sse2_read_windows(const uint8_t *a, const uint8_t *b, const uint32_t *places, __m128i out[4]) {
    __m128 rows[4];
    MN_UNROLL for (size_t i = 0; i < 4; i++) {
        __m128i shift = _mm_cvtsi32_si128(((const uint8_t *)(places + i))[1] & 7);
        rows[i] = _mm_castsi128_ps(_mm_sll_epi64(mn_sse2_both_windows(a, b, places + i), shift));
    }
    mn_sse2_transpose(rows);
    MN_UNROLL for (size_t i = 0; i < 4; i++) out[i] = _mm_castps_si128(rows[i]);
}

MN_ALWAYS_INLINE __m128 mn_sse2_if_less(__m128 a, __m128 b, __m128 yes, __m128 no) {
#ifdef __GNUC__
    /* Written so, it becomes a blend under MN_TWICE. */
    typedef int32_t mask __attribute__((vector_size(16)));
    mask less = (mask)(a < b);
    return (__m128)((less & (mask)yes) | (~less & (mask)no));
#else
    __m128 less = _mm_cmplt_ps(a, b);
    return _mm_or_ps(_mm_and_ps(less, yes), _mm_andnot_ps(less, no));
#endif
}

MN_ALWAYS_INLINE __m128 mn_sse2_min(__m128 a, __m128 b) { return _mm_min_ps(a, b); }
MN_ALWAYS_INLINE __m128 mn_sse2_max(__m128 a, __m128 b) { return _mm_max_ps(a, b); }
MN_ALWAYS_INLINE bool mn_sse2_any_less(__m128 a, __m128 b) { return _mm_movemask_ps(_mm_cmplt_ps(a, b)) != 0; }
MN_ALWAYS_INLINE uint32_t mn_sse2_which_less(__m128 a, __m128 b) {
    return (uint32_t)_mm_movemask_ps(_mm_cmplt_ps(a, b));
}

MN_ALWAYS_INLINE void mn_sse2_spread_pairs(__m128 a, __m128i out[2]) {
    __m128i whole = mn_sse2_truncate(a), pairs = _mm_packs_epi32(whole, whole);
    out[0] = _mm_shuffle_epi32(pairs, 0x00);
    out[1] = _mm_shuffle_epi32(pairs, 0x55);
}

MN_ALWAYS_INLINE __m128i mn_sse2_pair_weights(__m128i base, __m128i slope, const uint8_t *bytes) {
    int32_t four;
    memcpy(&four, bytes, sizeof four);
    __m128i spread = _mm_cvtsi32_si128(four);
    spread = _mm_unpacklo_epi8(spread, spread);
    spread = _mm_unpacklo_epi16(spread, spread);
    return _mm_add_epi16(_mm_mulhi_epu16(spread, slope), base);
}

MN_ALWAYS_INLINE void mn_sse2_mix_pairs(const int16_t *a, const int16_t *b, __m128i weights, __m128 out[2]) {
    __m128i from = _mm_loadu_si128((const __m128i *)a), to = _mm_loadu_si128((const __m128i *)b);
    out[0] = _mm_cvtepi32_ps(_mm_madd_epi16(_mm_unpacklo_epi16(from, to), weights));
    out[1] = _mm_cvtepi32_ps(_mm_madd_epi16(_mm_unpackhi_epi16(from, to), weights));
}

MN_ALWAYS_INLINE __m128 mn_sse2_only_last(__m128 a) {
    return _mm_and_ps(a, _mm_castsi128_ps(_mm_setr_epi32(0, 0, 0, -1)));
}

/* The integer shuffle leaves its source alone, which saves a copy. */
#define MN_SSE2_SPREAD(a, lane) _mm_castsi128_ps(_mm_shuffle_epi32(_mm_castps_si128(a), 0x55 * (lane)))

MN_ALWAYS_INLINE __m128 mn_sse2_row(__m128 left, __m128 x, __m128 y, __m128 z) {
    return _mm_add_ps(_mm_add_ps(_mm_mul_ps(MN_SSE2_SPREAD(left, 0), x), _mm_mul_ps(MN_SSE2_SPREAD(left, 1), y)),
                      _mm_add_ps(_mm_mul_ps(MN_SSE2_SPREAD(left, 2), z), mn_sse2_only_last(left)));
}

MN_MATRIX_BY_ROWS(sse2)

#endif
#endif
