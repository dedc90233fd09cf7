/* Four lanes in plain C: the definition that every instruction set must match bit for bit. */
#ifndef MN_LANES_PLAIN_H
#define MN_LANES_PLAIN_H

#include <math.h>
#include <string.h>

#include "base/lanes.h"

typedef struct mn_plain_lanes {
    float at[4];
} mn_plain_lanes;

typedef struct mn_plain_ints {
    uint32_t at[4];
} mn_plain_ints;

#define MN_PLAIN_EACH(type, value) \
    type out; \
    for (int i = 0; i < 4; i++) out.at[i] = (value); \
    return out

static inline mn_plain_lanes mn_plain_load_unaligned(const float *from) {
    mn_plain_lanes out;
    memcpy(&out, from, sizeof out);
    return out;
}

/* `from` is aligned to the size of the lanes. A store needs no alignment. */
static inline mn_plain_lanes mn_plain_load(const float *from) { return mn_plain_load_unaligned(from); }
static inline void mn_plain_store(float *to, mn_plain_lanes a) { memcpy(to, &a, sizeof a); }

/* Lanes 0 to 3 come from `low`, or go to it, and lanes 4 to 7, where there are any, `high`. `low` is written last. */
static inline mn_plain_lanes mn_plain_gather(const float *low, const float *high) {
    (void)high;
    return mn_plain_load_unaligned(low);
}

static inline void mn_plain_scatter(float *low, const float *high, mn_plain_lanes a) {
    (void)high;
    mn_plain_store(low, a);
}

static inline mn_plain_lanes mn_plain_splat(float a) { MN_PLAIN_EACH(mn_plain_lanes, a); }
static inline mn_plain_lanes mn_plain_sqrt(mn_plain_lanes a) { MN_PLAIN_EACH(mn_plain_lanes, sqrtf(a.at[i])); }

static inline mn_plain_lanes mn_plain_add(mn_plain_lanes a, mn_plain_lanes b) {
    MN_PLAIN_EACH(mn_plain_lanes, a.at[i] + b.at[i]);
}

static inline mn_plain_lanes mn_plain_sub(mn_plain_lanes a, mn_plain_lanes b) {
    MN_PLAIN_EACH(mn_plain_lanes, a.at[i] - b.at[i]);
}

static inline mn_plain_lanes mn_plain_mul(mn_plain_lanes a, mn_plain_lanes b) {
    MN_PLAIN_EACH(mn_plain_lanes, a.at[i] * b.at[i]);
}

static inline mn_plain_lanes mn_plain_div(mn_plain_lanes a, mn_plain_lanes b) {
    MN_PLAIN_EACH(mn_plain_lanes, a.at[i] / b.at[i]);
}

/* This is a < b ? yes : no, in each lane. */
static inline mn_plain_lanes mn_plain_if_less(mn_plain_lanes a, mn_plain_lanes b, mn_plain_lanes yes,
                                              mn_plain_lanes no) {
    MN_PLAIN_EACH(mn_plain_lanes, a.at[i] < b.at[i] ? yes.at[i] : no.at[i]);
}

/* Both give `b` if the two are equal, as zeros of either sign are, or if either is NaN. */
static inline mn_plain_lanes mn_plain_min(mn_plain_lanes a, mn_plain_lanes b) { return mn_plain_if_less(a, b, a, b); }
static inline mn_plain_lanes mn_plain_max(mn_plain_lanes a, mn_plain_lanes b) { return mn_plain_if_less(b, a, a, b); }

static inline bool mn_plain_any_less(mn_plain_lanes a, mn_plain_lanes b) {
    bool any = false;
    for (int i = 0; i < 4; i++) any |= a.at[i] < b.at[i];
    return any;
}

/* A bit for each lane in which a < b, with lane 0 lowest. */
static inline uint32_t mn_plain_which_less(mn_plain_lanes a, mn_plain_lanes b) {
    uint32_t which = 0;
    for (uint32_t i = 0; i < 4; i++) which |= (uint32_t)(a.at[i] < b.at[i]) << i;
    return which;
}

/* Negates `a` where `by` has its sign bit set. */
static inline mn_plain_lanes mn_plain_flip(mn_plain_lanes a, mn_plain_lanes by) {
    mn_plain_ints bits, signs;
    memcpy(&bits, &a, sizeof bits);
    memcpy(&signs, &by, sizeof signs);
    for (int i = 0; i < 4; i++) bits.at[i] ^= signs.at[i] & 0x80000000U;
    memcpy(&a, &bits, sizeof a);
    return a;
}

/* As a 4x4 matrix; with eight lanes, as two side by side. */
static inline void mn_plain_transpose(mn_plain_lanes rows[4]) {
    mn_plain_lanes was[4] = {rows[0], rows[1], rows[2], rows[3]};
    for (int row = 0; row < 4; row++)
        for (int column = 0; column < 4; column++) rows[row].at[column] = was[column].at[row];
}

/* Both for -2^31 to 2^31 - 1. */
static inline mn_plain_ints mn_plain_truncate(mn_plain_lanes a) {
    MN_PLAIN_EACH(mn_plain_ints, (uint32_t)(int32_t)a.at[i]);
}
static inline mn_plain_lanes mn_plain_from_ints(mn_plain_ints a) {
    MN_PLAIN_EACH(mn_plain_lanes, (float)(int32_t)a.at[i]);
}

/* `from` needs only the alignment of one. */
static inline mn_plain_ints mn_plain_load_ints(const uint32_t *from) { MN_PLAIN_EACH(mn_plain_ints, from[i]); }

static inline mn_plain_ints mn_plain_shift_up(mn_plain_ints a, int bits) {
    MN_PLAIN_EACH(mn_plain_ints, a.at[i] << bits);
}
static inline mn_plain_ints mn_plain_keep_bits(mn_plain_ints a, uint32_t mask) {
    MN_PLAIN_EACH(mn_plain_ints, a.at[i] & mask);
}
static inline mn_plain_ints mn_plain_clear_bits(mn_plain_ints a, mn_plain_ints mask) {
    MN_PLAIN_EACH(mn_plain_ints, a.at[i] & ~mask.at[i]);
}

/* The same bits. */
static inline mn_plain_lanes mn_plain_as_floats(mn_plain_ints a) {
    mn_plain_lanes out;
    memcpy(&out, &a, sizeof out);
    return out;
}

/* A window is the 64 little-endian bits at the offset in the lowest byte of `place`, shifted up by its next three bits.
 */
static inline uint64_t mn_plain_window(const uint8_t *bytes, uint32_t place) {
    uint64_t window = 0;
    MN_UNROLL for (uint32_t i = 0; i < 8; i++) window |= (uint64_t)bytes[(place & 0xffU) + i] << 8 * i;
    return window << (place >> 8 & 7);
}

/* Each lane's window in `a`, as a low and a high half, and then the same in `b`. */
static inline void mn_plain_read_windows(const uint8_t *a, const uint8_t *b, const uint32_t *places,
                                         mn_plain_ints out[4]) {
    for (int i = 0; i < 4; i++) {
        uint64_t first = mn_plain_window(a, places[i]), second = mn_plain_window(b, places[i]);
        out[0].at[i] = (uint32_t)first;
        out[1].at[i] = (uint32_t)(first >> 32);
        out[2].at[i] = (uint32_t)second;
        out[3].at[i] = (uint32_t)(second >> 32);
    }
}

/* Truncates four numbers, each below 2^15 and above -1, into two pairs of 16 bits. Every lane of out[0] gets the first
 * pair, and of out[1] the second. With eight lanes, the four come twice. */
static inline void mn_plain_spread_pairs(mn_plain_lanes a, mn_plain_ints out[2]) {
    mn_plain_ints whole = mn_plain_truncate(a);
    for (size_t i = 0; i < 8; i++) out[i / 4].at[i % 4] = whole.at[i / 4 * 2] | whole.at[i / 4 * 2 + 1] << 16;
}

/* Each half of the pair `base`, plus that half of `slope` times a byte for each lane, in which 255 stands for 1. All
 * lanes have the same two pairs. The sums stay below 2^15. */
static inline mn_plain_ints mn_plain_pair_weights(mn_plain_ints base, mn_plain_ints slope, const uint8_t *bytes) {
    MN_PLAIN_EACH(mn_plain_ints, base.at[i] + ((slope.at[i] & 0xffffU) * bytes[i] * 257U >> 16) +
                                     ((slope.at[i] >> 16) * bytes[i] * 257U & 0xffff0000U));
}

static inline mn_plain_lanes mn_plain_mix_four(const int16_t *a, const int16_t *b, mn_plain_ints weights) {
    MN_PLAIN_EACH(mn_plain_lanes,
                  (float)(a[i] * (int32_t)(weights.at[i] & 0xffffU) + b[i] * (int32_t)(weights.at[i] >> 16)));
}

/* `a` times the low weight plus `b` times the high one. For every four lanes, `a` and `b` hold four numbers for
 * out[0] and then four for out[1]. */
static inline void mn_plain_mix_pairs(const int16_t *a, const int16_t *b, mn_plain_ints weights,
                                      mn_plain_lanes out[2]) {
    out[0] = mn_plain_mix_four(a, b, weights);
    out[1] = mn_plain_mix_four(a + 4, b + 4, weights);
}

/* A row of a 3x4 affine matrix times the one whose rows are x, y and z; with eight lanes, two side by side. */
static inline mn_plain_lanes mn_plain_row(mn_plain_lanes left, mn_plain_lanes x, mn_plain_lanes y, mn_plain_lanes z) {
    MN_PLAIN_EACH(mn_plain_lanes,
                  (left.at[0] * x.at[i] + left.at[1] * y.at[i]) + (left.at[2] * z.at[i] + (i == 3 ? left.at[3] : 0)));
}

/* A 3x4 affine matrix held in registers. Rows in memory are `pitch` floats apart; extend is matrix = matrix x by. */
MN_MATRIX_BY_ROWS(plain)

#endif
