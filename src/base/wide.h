/* SoA (structure of arrays) maths: four floats, vectors or quaternions at a time, one in each SIMD lane.
 *
 * It is built on the set of four lanes that the compiler's target always has (see lanes.h), so there is no choice at
 * run time, and MIEN_NO_SIMD selects plain C. The width is four even where eight lanes exist: callers group their work
 * by it, and another grouping would change the order of their sums, and so the bits. */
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
#define MN_WIDE_SET(name) mn_plain_##name
#define MN_WIDE static inline
#else
#define MN_WIDE MN_ALWAYS_INLINE
#if defined(MN_HAS_SSE2)
#define MN_WIDE_SET(name) mn_sse2_##name
#elif defined(MN_HAS_NEON)
#define MN_WIDE_SET(name) mn_neon_##name
#else
#define MN_WIDE_SET(name) mn_wasm_##name
#endif
#endif

enum { MN_WIDTH = 4 };

typedef MN_WIDE_SET(lanes) mn_wide;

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
#define mn_w_transpose MN_WIDE_SET(transpose)

MN_WIDE mn_wide mn_w_negate(mn_wide a) { return mn_w_sub(mn_w(0), a); }
/* a + b c, and a - b c: two roundings, never fused. */
MN_WIDE mn_wide mn_w_plus(mn_wide a, mn_wide b, mn_wide c) { return mn_w_add(a, mn_w_mul(b, c)); }
MN_WIDE mn_wide mn_w_minus(mn_wide a, mn_wide b, mn_wide c) { return mn_w_sub(a, mn_w_mul(b, c)); }
/* a b - c d */
MN_WIDE mn_wide mn_w_det(mn_wide a, mn_wide b, mn_wide c, mn_wide d) { return mn_w_minus(mn_w_mul(a, b), c, d); }

/* ---- Vectors ---- */

typedef struct mn_wide3 {
    mn_wide x, y, z;
} mn_wide3;

MN_WIDE mn_wide3 mn_w3(mien_vec3 a) { return (mn_wide3){mn_w(a.x), mn_w(a.y), mn_w(a.z)}; }

MN_WIDE void mn_w3_set(mn_wide3 *wide, uint32_t lane, mien_vec3 a) {
    MN_ASSERT(lane < MN_WIDTH);
    MN_LANE(wide->x, lane) = a.x;
    MN_LANE(wide->y, lane) = a.y;
    MN_LANE(wide->z, lane) = a.z;
}

MN_WIDE mn_wide3 mn_w3_add(mn_wide3 a, mn_wide3 b) {
    return (mn_wide3){mn_w_add(a.x, b.x), mn_w_add(a.y, b.y), mn_w_add(a.z, b.z)};
}

MN_WIDE mn_wide3 mn_w3_sub(mn_wide3 a, mn_wide3 b) {
    return (mn_wide3){mn_w_sub(a.x, b.x), mn_w_sub(a.y, b.y), mn_w_sub(a.z, b.z)};
}

MN_WIDE mn_wide3 mn_w3_scale(mn_wide3 a, mn_wide s) {
    return (mn_wide3){mn_w_mul(a.x, s), mn_w_mul(a.y, s), mn_w_mul(a.z, s)};
}

MN_WIDE mn_wide3 mn_w3_plus(mn_wide3 a, mn_wide3 b, mn_wide s) { return mn_w3_add(a, mn_w3_scale(b, s)); }
MN_WIDE mn_wide3 mn_w3_minus(mn_wide3 a, mn_wide3 b, mn_wide s) { return mn_w3_sub(a, mn_w3_scale(b, s)); }

MN_WIDE mn_wide mn_w3_dot(mn_wide3 a, mn_wide3 b) {
    return mn_w_plus(mn_w_plus(mn_w_mul(a.x, b.x), a.y, b.y), a.z, b.z);
}

MN_WIDE mn_wide3 mn_w3_cross(mn_wide3 a, mn_wide3 b) {
    return (mn_wide3){mn_w_det(a.y, b.z, a.z, b.y), mn_w_det(a.z, b.x, a.x, b.z), mn_w_det(a.x, b.y, a.y, b.x)};
}

/* ---- Quaternions ---- */

typedef struct mn_wide4 {
    mn_wide3 v;
    mn_wide w;
} mn_wide4;

MN_WIDE void mn_w4_set(mn_wide4 *wide, uint32_t lane, mien_quat q) {
    mn_w3_set(&wide->v, lane, mn_vec3(q.x, q.y, q.z));
    MN_LANE(wide->w, lane) = q.w;
}

MN_WIDE mn_wide4 mn_w4_mul(mn_wide4 a, mn_wide4 b) {
    return (mn_wide4){mn_w3_plus(mn_w3_plus(mn_w3_cross(a.v, b.v), a.v, b.w), b.v, a.w),
                      mn_w_sub(mn_w_mul(a.w, b.w), mn_w3_dot(a.v, b.v))};
}

/* b as seen from a. */
MN_WIDE mn_wide4 mn_w4_relative(mn_wide4 a, mn_wide4 b) {
    return (mn_wide4){mn_w3_plus(mn_w3_minus(mn_w3_cross(b.v, a.v), a.v, b.w), b.v, a.w),
                      mn_w_plus(mn_w3_dot(a.v, b.v), a.w, b.w)};
}

MN_WIDE mn_wide3 mn_w4_rotate(mn_wide4 q, mn_wide3 v) {
    mn_wide3 t = mn_w3_cross(mn_w3_add(q.v, q.v), v);
    return mn_w3_add(mn_w3_plus(v, t, q.w), mn_w3_cross(q.v, t));
}

#endif
