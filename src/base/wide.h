/* SoA (structure of arrays) maths: four floats, vectors or quaternions at a time, one in each SIMD lane.
 *
 * It is built on the set of four lanes that the compiler's target always has (see lanes.h), so there is no choice at
 * run time, and MIEN_NO_SIMD selects plain C. The width is four even where eight lanes exist: callers group their work
 * by it, and another grouping would change the order of their sums, and so the bits.
 *
 * Code whose lanes never meet may be compiled a second time with eight, between wide_eight.h and wide_four.h. */
#ifndef MN_BASE_WIDE_H
#define MN_BASE_WIDE_H

#include "base/invariant.h"
#include "base/lanes.h"
/* Outside any #if, since the generated mien.c has each header only where it is first named. Each guards itself. */
#include "base/lanes_neon.h"
#include "base/lanes_plain.h"
#include "base/lanes_sse2.h"
#include "base/lanes_wasm.h"
#include "base/vector.h"

#if defined(MIEN_NO_SIMD) || !(defined(MN_HAS_SSE2) || defined(MN_HAS_NEON) || defined(MN_HAS_WASM))
#define MN_FOUR_SET(name) mn_plain_##name
#define MN_FOUR static inline
#else
#define MN_FOUR MN_ALWAYS_INLINE
#if defined(MN_HAS_SSE2)
#define MN_FOUR_SET(name) mn_sse2_##name
#elif defined(MN_HAS_NEON)
#define MN_FOUR_SET(name) mn_neon_##name
#else
#define MN_FOUR_SET(name) mn_wasm_##name
#endif
#endif

#if defined(MN_HAS_AVX2) && !defined(MIEN_NO_SIMD)
#define MN_HAS_EIGHT 1
#endif

#define MN_WIDE_SET MN_FOUR_SET
#define MN_WIDE MN_FOUR
#define MN_WIDE_TARGET

enum { MN_WIDTH = 4 };

#define mn_wide MN_WIDE_SET(lanes)

/* One lane of an mn_wide that is in memory, to read or to assign. */
#define MN_LANE(wide, lane) (((float *)&(wide))[lane])

/* lanes_plain.h says what each does. */
#define mn_w MN_WIDE_SET(splat)
#define mn_w_add MN_WIDE_SET(add)
#define mn_w_sub MN_WIDE_SET(sub)
#define mn_w_mul MN_WIDE_SET(mul)
#define mn_w_div MN_WIDE_SET(div)
#define mn_w_sqrt MN_WIDE_SET(sqrt)
#define mn_w_min MN_WIDE_SET(min)
#define mn_w_max MN_WIDE_SET(max)
#define mn_w_if_less MN_WIDE_SET(if_less)
#define mn_w_any_less MN_WIDE_SET(any_less)
#define mn_w_flip MN_WIDE_SET(flip)
#define mn_w_load MN_WIDE_SET(load_unaligned)
#define mn_w_store MN_WIDE_SET(store)
#define mn_w_gather MN_WIDE_SET(gather)
#define mn_w_scatter MN_WIDE_SET(scatter)
#define mn_w_transpose MN_WIDE_SET(transpose)

/* wide_maths.h has these. */
#define mn_w_negate MN_WIDE_SET(w_negate)
#define mn_w_plus MN_WIDE_SET(w_plus)
#define mn_w_minus MN_WIDE_SET(w_minus)
#define mn_w_det MN_WIDE_SET(w_det)
#define mn_w_abs MN_WIDE_SET(w_abs)
#define mn_w_clamp MN_WIDE_SET(w_clamp)
#define mn_w3 MN_WIDE_SET(w3)
#define mn_w3_set MN_WIDE_SET(w3_set)
#define mn_w3_add MN_WIDE_SET(w3_add)
#define mn_w3_sub MN_WIDE_SET(w3_sub)
#define mn_w3_scale MN_WIDE_SET(w3_scale)
#define mn_w3_plus MN_WIDE_SET(w3_plus)
#define mn_w3_minus MN_WIDE_SET(w3_minus)
#define mn_w3_dot MN_WIDE_SET(w3_dot)
#define mn_w3_length MN_WIDE_SET(w3_length)
#define mn_w3_cross MN_WIDE_SET(w3_cross)
#define mn_w3_mix MN_WIDE_SET(w3_mix)
#define mn_w3_if_less MN_WIDE_SET(w3_if_less)
#define mn_w3_normalize MN_WIDE_SET(w3_normalize)
#define mn_w3_get MN_WIDE_SET(w3_get)
#define mn_w4_set MN_WIDE_SET(w4_set)
#define mn_w4_get MN_WIDE_SET(w4_get)
#define mn_w4_small_turn MN_WIDE_SET(w4_small_turn)
#define mn_w4_mul MN_WIDE_SET(w4_mul)
#define mn_w4_relative MN_WIDE_SET(w4_relative)
#define mn_w4_rotate MN_WIDE_SET(w4_rotate)
#define mn_w4 MN_WIDE_SET(w4)
#define mn_w4_dot MN_WIDE_SET(w4_dot)
#define mn_w4_inverse MN_WIDE_SET(w4_inverse)
#define mn_w4_if_less MN_WIDE_SET(w4_if_less)
#define mn_w4_normalize MN_WIDE_SET(w4_normalize)
#define mn_w4_nlerp MN_WIDE_SET(w4_nlerp)
#define mn_w4_between MN_WIDE_SET(w4_between)
#define mn_w4_gather MN_WIDE_SET(w4_gather)
#define mn_w4_scatter MN_WIDE_SET(w4_scatter)
#define mn_w34_gather_at MN_WIDE_SET(w34_gather_at)
#define mn_w34_gather MN_WIDE_SET(w34_gather)
#define mn_w34 MN_WIDE_SET(w34)
#define mn_w34_of_turn MN_WIDE_SET(w34_of_turn)
#define mn_w34_dots MN_WIDE_SET(w34_dots)
#define mn_w34_vector MN_WIDE_SET(w34_vector)
#define mn_w34_point MN_WIDE_SET(w34_point)
#define mn_w34_volume MN_WIDE_SET(w34_volume)
#define mn_w34_rotation MN_WIDE_SET(w34_rotation)
#define mn_w34_handed_turn MN_WIDE_SET(w34_handed_turn)
#define mn_w34_inner_turn MN_WIDE_SET(w34_inner_turn)
#define mn_wide3 MN_WIDE_SET(wide3)
#define mn_wide4 MN_WIDE_SET(wide4)
#define mn_wide34 MN_WIDE_SET(wide34)

#include "base/wide_maths.h"

#endif
