/* The library's SIMD layer: a few floats worked on side by side, with the same bits from every instruction set.
 *
 * Each set has a header, lanes_SET.h, that defines the same types and functions as mn_SET_NAME; lanes_plain.h says
 * what each does. Code that is written once for all of them uses the names below, and is included once for each
 * set, with these defined:
 *
 *   MN_LANES(name)  mn_SET_##name
 *   MN_QUAD(name)   the same for a set of exactly four lanes
 *   MN_LANE_COUNT   4 or 8
 *   MN_LANE_TARGET  what a function needs in order to use the set
 *
 * Nothing needs a compiler flag of its own, so all the sets can share one translation unit. Code that needs
 * only four lanes, and no choice at run time, includes wide.h instead. */
#ifndef MN_LANES_H
#define MN_LANES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__SSE2__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define MN_HAS_SSE2 1
/* GCC for Windows spills 32-byte registers to a stack that it has aligned to 16. That is harmless only if the build
 * says that it has the assembler make every move an unaligned one. */
#if defined(__clang__) || defined(_MSC_VER) || defined(MIEN_UNALIGNED_MOVES) || \
    (defined(__GNUC__) && !defined(_WIN32) && !defined(__CYGWIN__))
#define MN_HAS_AVX2 1
#endif
#elif defined(__aarch64__) && defined(__ARM_NEON) && !defined(__AARCH64EB__)
#define MN_HAS_NEON 1
#elif defined(__wasm_simd128__)
#define MN_HAS_WASM 1
#endif

/* With a sanitizer's checks in each copy, a kernel that is inlined and unrolled takes ten times as long to compile. */
#if (defined(__GNUC__) || defined(__clang__)) && defined(MN_SANITIZED)
#define MN_ALWAYS_INLINE static inline __attribute__((unused))
#define MN_NEVER_INLINE static
#define MN_UNROLL
#elif defined(__GNUC__) || defined(__clang__)
#define MN_ALWAYS_INLINE static inline __attribute__((always_inline, unused))
#define MN_NEVER_INLINE static __attribute__((noinline))
#define MN_UNROLL _Pragma("GCC unroll 8")
#else
#define MN_ALWAYS_INLINE static inline
#define MN_NEVER_INLINE static
#define MN_UNROLL
#endif

/* The address is a number because it may be past the end of any object. */
MN_ALWAYS_INLINE void mn_prefetch(uintptr_t address) {
#ifdef __GNUC__
    __builtin_prefetch((const void *)address); /* NOLINT(performance-no-int-to-ptr) */
#else
    (void)address;
#endif
}

#define mn_lanes MN_LANES(lanes)
#define mn_lane_ints MN_LANES(ints)
#define mn_lanes_load MN_LANES(load)
#define mn_lanes_load_unaligned MN_LANES(load_unaligned)
#define mn_lanes_store MN_LANES(store)
#define mn_lanes_gather MN_LANES(gather)
#define mn_lanes_scatter MN_LANES(scatter)
#define mn_lanes_splat MN_LANES(splat)
#define mn_lanes_add MN_LANES(add)
#define mn_lanes_sub MN_LANES(sub)
#define mn_lanes_mul MN_LANES(mul)
#define mn_lanes_div MN_LANES(div)
#define mn_lanes_sqrt MN_LANES(sqrt)
#define mn_lanes_flip MN_LANES(flip)
#define mn_lanes_transpose MN_LANES(transpose)
#define mn_lanes_truncate MN_LANES(truncate)
#define mn_lanes_from_ints MN_LANES(from_ints)
#define mn_lanes_load_ints MN_LANES(load_ints)
#define mn_lanes_as_floats MN_LANES(as_floats)
#define mn_lanes_shift_up MN_LANES(shift_up)
#define mn_lanes_keep_bits MN_LANES(keep_bits)
#define mn_lanes_clear_bits MN_LANES(clear_bits)
#define mn_lanes_read_windows MN_LANES(read_windows)
#define mn_lanes_spread_pairs MN_LANES(spread_pairs)
#define mn_lanes_pair_weights MN_LANES(pair_weights)
#define mn_lanes_mix_pairs MN_LANES(mix_pairs)
#define mn_lanes_row MN_LANES(row)
#define mn_lane_matrix MN_LANES(matrix)
#define mn_lanes_load_matrix MN_LANES(load_matrix)
#define mn_lanes_store_matrix MN_LANES(store_matrix)
#define mn_lanes_extend_matrix MN_LANES(extend_matrix)

#define mn_quad MN_QUAD(lanes)
#define mn_quad_load MN_QUAD(load)
#define mn_quad_load_unaligned MN_QUAD(load_unaligned)
#define mn_quad_store MN_QUAD(store)
#define mn_quad_splat MN_QUAD(splat)
#define mn_quad_add MN_QUAD(add)
#define mn_quad_sub MN_QUAD(sub)
#define mn_quad_mul MN_QUAD(mul)

/* Defines the matrix and its functions for a set of four lanes, from its `row`. */
#define MN_MATRIX_BY_ROWS(set) \
    typedef struct mn_##set##_matrix { \
        mn_##set##_lanes rows[3]; \
    } mn_##set##_matrix; \
    MN_ALWAYS_INLINE void mn_##set##_load_matrix(mn_##set##_matrix *matrix, const float *from, size_t pitch) { \
        MN_UNROLL for (size_t i = 0; i < 3; i++) matrix->rows[i] = mn_##set##_load_unaligned(from + i * pitch); \
    } \
    MN_ALWAYS_INLINE void mn_##set##_store_matrix(float *to, const mn_##set##_matrix *matrix) { \
        MN_UNROLL for (size_t i = 0; i < 3; i++) mn_##set##_store(to + 4 * i, matrix->rows[i]); \
    } \
    MN_ALWAYS_INLINE void mn_##set##_extend_matrix(mn_##set##_matrix *matrix, const float *by, size_t pitch) { \
        mn_##set##_matrix right; \
        mn_##set##_load_matrix(&right, by, pitch); \
        MN_UNROLL for (size_t i = 0; i < 3; i++) matrix->rows[i] = \
            mn_##set##_row(matrix->rows[i], right.rows[0], right.rows[1], right.rows[2]); \
    }

#endif
