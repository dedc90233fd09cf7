/* Eight lanes on x86, for a processor that has said it has AVX2. lanes_plain.h says what each function does. */
#ifndef MN_LANES_AVX2_H
#define MN_LANES_AVX2_H

#include "base/lanes_sse2.h"

#ifdef MN_HAS_AVX2
#include <immintrin.h>
#if defined(__clang__) && defined(_MSC_VER) /* There it declares only the sets that the whole file is compiled for. */
#include <smmintrin.h>

#include <avxintrin.h>

#include <avx2intrin.h>
#endif

#if defined(__GNUC__) || defined(__clang__)
#define MN_AVX2_TARGET __attribute__((target("avx2")))
#else
#define MN_AVX2_TARGET
#endif
#define MN_AVX2 MN_AVX2_TARGET MN_ALWAYS_INLINE

typedef __m256 mn_avx2_lanes;
typedef __m256i mn_avx2_ints;

MN_AVX2 __m256 mn_avx2_load(const float *from) { return _mm256_load_ps(from); }
MN_AVX2 void mn_avx2_store(float *to, __m256 a) { _mm256_storeu_ps(to, a); }
MN_AVX2 __m256 mn_avx2_splat(float a) { return _mm256_set1_ps(a); }
MN_AVX2 __m256 mn_avx2_add(__m256 a, __m256 b) { return _mm256_add_ps(a, b); }
MN_AVX2 __m256 mn_avx2_sub(__m256 a, __m256 b) { return _mm256_sub_ps(a, b); }
MN_AVX2 __m256 mn_avx2_mul(__m256 a, __m256 b) { return _mm256_mul_ps(a, b); }
MN_AVX2 __m256 mn_avx2_div(__m256 a, __m256 b) { return _mm256_div_ps(a, b); }
MN_AVX2 __m256 mn_avx2_sqrt(__m256 a) { return _mm256_sqrt_ps(a); }
MN_AVX2 __m256i mn_avx2_truncate(__m256 a) { return _mm256_cvttps_epi32(a); }
MN_AVX2 __m256 mn_avx2_from_ints(__m256i a) { return _mm256_cvtepi32_ps(a); }
MN_AVX2 __m256 mn_avx2_flip(__m256 a, __m256 by) { return _mm256_xor_ps(a, _mm256_and_ps(by, _mm256_set1_ps(-0.0f))); }

MN_AVX2 __m256 mn_avx2_load_unaligned(const float *from) { return _mm256_loadu_ps(from); }
MN_AVX2 __m256 mn_avx2_min(__m256 a, __m256 b) { return _mm256_min_ps(a, b); }
MN_AVX2 __m256 mn_avx2_max(__m256 a, __m256 b) { return _mm256_max_ps(a, b); }
MN_AVX2 bool mn_avx2_any_less(__m256 a, __m256 b) { return _mm256_movemask_ps(_mm256_cmp_ps(a, b, _CMP_LT_OQ)) != 0; }
MN_AVX2 __m256 mn_avx2_if_less(__m256 a, __m256 b, __m256 yes, __m256 no) {
    return _mm256_blendv_ps(no, yes, _mm256_cmp_ps(a, b, _CMP_LT_OQ));
}

MN_AVX2 __m256 mn_avx2_gather(const float *low, const float *high) {
    return _mm256_insertf128_ps(_mm256_castps128_ps256(_mm_loadu_ps(low)), _mm_loadu_ps(high), 1);
}

MN_AVX2 void mn_avx2_scatter(float *low, float *high, __m256 a) {
    _mm_storeu_ps(high, _mm256_extractf128_ps(a, 1));
    _mm_storeu_ps(low, _mm256_castps256_ps128(a));
}

MN_AVX2 void mn_avx2_transpose(__m256 rows[4]) {
    __m256 low01 = _mm256_unpacklo_ps(rows[0], rows[1]), high01 = _mm256_unpackhi_ps(rows[0], rows[1]);
    __m256 low23 = _mm256_unpacklo_ps(rows[2], rows[3]), high23 = _mm256_unpackhi_ps(rows[2], rows[3]);
    rows[0] = _mm256_shuffle_ps(low01, low23, 0x44);
    rows[1] = _mm256_shuffle_ps(low01, low23, 0xee);
    rows[2] = _mm256_shuffle_ps(high01, high23, 0x44);
    rows[3] = _mm256_shuffle_ps(high01, high23, 0xee);
}

MN_AVX2 __m256i mn_avx2_load_ints(const uint32_t *from) { return _mm256_loadu_si256((const __m256i *)from); }
MN_AVX2 __m256 mn_avx2_as_floats(__m256i a) { return _mm256_castsi256_ps(a); }
MN_AVX2 __m256i mn_avx2_shift_up(__m256i a, int bits) { return _mm256_slli_epi32(a, bits); }
MN_AVX2 __m256i mn_avx2_keep_bits(__m256i a, uint32_t mask) {
    return _mm256_and_si256(a, _mm256_set1_epi32((int32_t)mask));
}
MN_AVX2 __m256i mn_avx2_clear_bits(__m256i a, __m256i mask) { return _mm256_andnot_si256(mask, a); }

/* Separate loads, since the gather instructions are slower on most processors. */
MN_AVX2 void mn_avx2_read_windows(const uint8_t *a, const uint8_t *b, const uint32_t *places, __m256i out[4]) {
    __m256 rows[4];
    MN_UNROLL for (size_t i = 0; i < 4; i++) {
        __m256i windows = _mm256_inserti128_si256(_mm256_castsi128_si256(mn_sse2_both_windows(a, b, places + i)),
                                                  mn_sse2_both_windows(a, b, places + i + 4), 1);
        __m256i shifts = _mm256_shuffle_epi8(mn_avx2_keep_bits(mn_avx2_load_ints(places), 0x700),
                                             _mm256_set1_epi64x(-255 + 4 * (int64_t)i));
        rows[i] = _mm256_castsi256_ps(_mm256_sllv_epi64(windows, shifts));
    }
    mn_avx2_transpose(rows);
    MN_UNROLL for (size_t i = 0; i < 4; i++) out[i] = _mm256_castps_si256(rows[i]);
}

MN_AVX2 void mn_avx2_spread_pairs(__m256 a, __m256i out[2]) {
    __m256i whole = mn_avx2_truncate(a), pairs = _mm256_packs_epi32(whole, whole);
    out[0] = _mm256_shuffle_epi32(pairs, 0x00);
    out[1] = _mm256_shuffle_epi32(pairs, 0x55);
}

MN_AVX2 __m256i mn_avx2_pair_weights(__m256i base, __m256i slope, const uint8_t *bytes) {
    int64_t eight;
    memcpy(&eight, bytes, sizeof eight);
    __m256i which =
        _mm256_setr_epi32(0, 0x01010101, 0x02020202, 0x03030303, 0x04040404, 0x05050505, 0x06060606, 0x07070707);
    __m256i spread = _mm256_shuffle_epi8(_mm256_set1_epi64x(eight), which);
    return _mm256_add_epi16(_mm256_mulhi_epu16(spread, slope), base);
}

MN_AVX2 void mn_avx2_mix_pairs(const int16_t *a, const int16_t *b, __m256i weights, __m256 out[2]) {
    __m256i from = _mm256_loadu_si256((const __m256i *)a), to = _mm256_loadu_si256((const __m256i *)b);
    out[0] = _mm256_cvtepi32_ps(_mm256_madd_epi16(_mm256_unpacklo_epi16(from, to), weights));
    out[1] = _mm256_cvtepi32_ps(_mm256_madd_epi16(_mm256_unpackhi_epi16(from, to), weights));
}

/* The first two rows share a register. The third has the lower half of another, whose upper half is never stored. */
typedef struct mn_avx2_matrix {
    __m256 upper, lower;
} mn_avx2_matrix;

/* Row by row, since a wide load stalls on rows that were stored apart. */
MN_AVX2 void mn_avx2_load_matrix(mn_avx2_matrix *matrix, const float *from, size_t pitch) {
    matrix->upper = mn_avx2_gather(from, from + pitch);
    matrix->lower = _mm256_broadcast_ps((const void *)(from + 2 * pitch));
}

MN_AVX2 void mn_avx2_store_matrix(float *to, const mn_avx2_matrix *matrix) {
    _mm256_storeu_ps(to, matrix->upper);
    _mm_storeu_ps(to + 8, _mm256_castps256_ps128(matrix->lower));
}

MN_AVX2 __m256 mn_avx2_row(__m256 left, __m256 x, __m256 y, __m256 z) {
    __m256 shift = _mm256_and_ps(left, _mm256_castsi256_ps(_mm256_setr_epi32(0, 0, 0, -1, 0, 0, 0, -1)));
    x = _mm256_mul_ps(_mm256_permute_ps(left, 0x00), x);
    y = _mm256_mul_ps(_mm256_permute_ps(left, 0x55), y);
    z = _mm256_mul_ps(_mm256_permute_ps(left, 0xaa), z);
    return _mm256_add_ps(_mm256_add_ps(x, y), _mm256_add_ps(z, shift));
}

MN_AVX2 void mn_avx2_extend_matrix(mn_avx2_matrix *matrix, const float *by, size_t pitch) {
    __m256 right[3];
    MN_UNROLL for (size_t i = 0; i < 3; i++) right[i] = _mm256_broadcast_ps((const void *)(by + i * pitch));
    matrix->upper = mn_avx2_row(matrix->upper, right[0], right[1], right[2]);
    matrix->lower = mn_avx2_row(matrix->lower, right[0], right[1], right[2]);
}

#endif
#endif
