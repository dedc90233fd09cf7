/* Four floats at a time, and vectors of them. The width is fixed, so that constraints are grouped, and so solved,
 * in the same order on every target. */
#ifndef MN_SOLVER_WIDE_H
#define MN_SOLVER_WIDE_H

#include <string.h>

#include "base/vector.h"

enum { MN_WIDTH = 4 };

#if defined(__GNUC__) && !defined(MIEN_NO_SIMD)
#define MN_WIDE static inline __attribute__((always_inline))

typedef float mn_wide __attribute__((vector_size(16)));
typedef int32_t mn_wide_mask __attribute__((vector_size(16)));
#define MN_LANE(wide, lane) ((wide)[lane])

MN_WIDE mn_wide mn_w(float x) { return (mn_wide){x, x, x, x}; }
MN_WIDE mn_wide mn_w_add(mn_wide a, mn_wide b) { return a + b; }
MN_WIDE mn_wide mn_w_sub(mn_wide a, mn_wide b) { return a - b; }
MN_WIDE mn_wide mn_w_mul(mn_wide a, mn_wide b) { return a * b; }
MN_WIDE mn_wide mn_w_div(mn_wide a, mn_wide b) { return a / b; }

/* a < b ? yes : no */
MN_WIDE mn_wide mn_w_if_less(mn_wide a, mn_wide b, mn_wide yes, mn_wide no) {
    mn_wide_mask less = a < b;
    return (mn_wide)((less & (mn_wide_mask)yes) | (~less & (mn_wide_mask)no));
}

#ifdef __clang__
#define MN_W_SHUFFLE(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define MN_W_SHUFFLE(a, b, ...) __builtin_shuffle(a, b, (mn_wide_mask){__VA_ARGS__})
#endif

MN_WIDE void mn_w_transpose(mn_wide *a, mn_wide *b, mn_wide *c, mn_wide *d) {
    mn_wide ab_low = MN_W_SHUFFLE(*a, *b, 0, 4, 1, 5), ab_high = MN_W_SHUFFLE(*a, *b, 2, 6, 3, 7);
    mn_wide cd_low = MN_W_SHUFFLE(*c, *d, 0, 4, 1, 5), cd_high = MN_W_SHUFFLE(*c, *d, 2, 6, 3, 7);
    *a = MN_W_SHUFFLE(ab_low, cd_low, 0, 1, 4, 5);
    *b = MN_W_SHUFFLE(ab_low, cd_low, 2, 3, 6, 7);
    *c = MN_W_SHUFFLE(ab_high, cd_high, 0, 1, 4, 5);
    *d = MN_W_SHUFFLE(ab_high, cd_high, 2, 3, 6, 7);
}
#else
#define MN_WIDE static inline

typedef struct mn_wide {
    float lanes[MN_WIDTH];
} mn_wide;
#define MN_LANE(wide, lane) ((wide).lanes[lane])

#define MN_W_EACH(expression) \
    mn_wide out; \
    for (int i = 0; i < MN_WIDTH; i++) out.lanes[i] = (expression); \
    return out

MN_WIDE mn_wide mn_w(float x) { MN_W_EACH(x); }
MN_WIDE mn_wide mn_w_add(mn_wide a, mn_wide b) { MN_W_EACH(a.lanes[i] + b.lanes[i]); }
MN_WIDE mn_wide mn_w_sub(mn_wide a, mn_wide b) { MN_W_EACH(a.lanes[i] - b.lanes[i]); }
MN_WIDE mn_wide mn_w_mul(mn_wide a, mn_wide b) { MN_W_EACH(a.lanes[i] * b.lanes[i]); }
MN_WIDE mn_wide mn_w_div(mn_wide a, mn_wide b) { MN_W_EACH(a.lanes[i] / b.lanes[i]); }

MN_WIDE mn_wide mn_w_if_less(mn_wide a, mn_wide b, mn_wide yes, mn_wide no) {
    MN_W_EACH(a.lanes[i] < b.lanes[i] ? yes.lanes[i] : no.lanes[i]);
}

MN_WIDE void mn_w_transpose(mn_wide *a, mn_wide *b, mn_wide *c, mn_wide *d) {
    const mn_wide in[] = {*a, *b, *c, *d};
    for (int i = 0; i < MN_WIDTH; i++) {
        a->lanes[i] = in[i].lanes[0];
        b->lanes[i] = in[i].lanes[1];
        c->lanes[i] = in[i].lanes[2];
        d->lanes[i] = in[i].lanes[3];
    }
}
#endif

/* SSE's minimum and maximum are exactly these selections. */
#if defined(__GNUC__) && !defined(MIEN_NO_SIMD) && defined(__SSE2__)
MN_WIDE mn_wide mn_w_sqrt(mn_wide a) { return __builtin_ia32_sqrtps(a); }
MN_WIDE mn_wide mn_w_min(mn_wide a, mn_wide b) { return __builtin_ia32_minps(a, b); }
MN_WIDE mn_wide mn_w_max(mn_wide a, mn_wide b) { return __builtin_ia32_maxps(a, b); }
MN_WIDE bool mn_w_any_less(mn_wide a, mn_wide b) { return __builtin_ia32_movmskps((mn_wide)(a < b)) != 0; }
#else
MN_WIDE mn_wide mn_w_sqrt(mn_wide a) {
    for (int i = 0; i < MN_WIDTH; i++) MN_LANE(a, i) = sqrtf(MN_LANE(a, i));
    return a;
}

MN_WIDE mn_wide mn_w_min(mn_wide a, mn_wide b) { return mn_w_if_less(a, b, a, b); }
MN_WIDE mn_wide mn_w_max(mn_wide a, mn_wide b) { return mn_w_if_less(b, a, a, b); }

MN_WIDE bool mn_w_any_less(mn_wide a, mn_wide b) {
    bool any = false;
    for (int i = 0; i < MN_WIDTH; i++) any |= MN_LANE(a, i) < MN_LANE(b, i);
    return any;
}
#endif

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

/* ---- Matrices ---- */

/* By its columns. */
typedef struct mn_wide33 {
    mn_wide3 x, y, z;
} mn_wide33;

/* A symmetric one. */
typedef struct mn_wide6 {
    mn_wide xx, yy, zz, xy, xz, yz;
} mn_wide6;

MN_WIDE mn_wide33 mn_w4_axes(mn_wide4 q) {
    mn_wide3 twice = mn_w3_add(q.v, q.v), w = mn_w3_scale(twice, q.w);
    mn_wide xx = mn_w_mul(q.v.x, twice.x), yy = mn_w_mul(q.v.y, twice.y), zz = mn_w_mul(q.v.z, twice.z);
    mn_wide xy = mn_w_mul(q.v.x, twice.y), xz = mn_w_mul(q.v.x, twice.z), yz = mn_w_mul(q.v.y, twice.z);
    return (mn_wide33){{mn_w_sub(mn_w(1), mn_w_add(yy, zz)), mn_w_add(xy, w.z), mn_w_sub(xz, w.y)},
                       {mn_w_sub(xy, w.z), mn_w_sub(mn_w(1), mn_w_add(xx, zz)), mn_w_add(yz, w.x)},
                       {mn_w_add(xz, w.y), mn_w_sub(yz, w.x), mn_w_sub(mn_w(1), mn_w_add(xx, yy))}};
}

MN_WIDE mn_wide3 mn_w33_apply(mn_wide33 m, mn_wide3 v) {
    return mn_w3_plus(mn_w3_plus(mn_w3_scale(m.x, v.x), m.y, v.y), m.z, v.z);
}

MN_WIDE mn_wide3 mn_w33_dots(mn_wide33 m, mn_wide3 v) {
    return (mn_wide3){mn_w3_dot(m.x, v), mn_w3_dot(m.y, v), mn_w3_dot(m.z, v)};
}

MN_WIDE mn_wide33 mn_w33_transpose(mn_wide33 m) {
    return (mn_wide33){{m.x.x, m.y.x, m.z.x}, {m.x.y, m.y.y, m.z.y}, {m.x.z, m.y.z, m.z.z}};
}

/* The transpose of a, times b, where that is known to be symmetric. */
MN_WIDE mn_wide6 mn_w33_inner(mn_wide33 a, mn_wide33 b) {
    return (mn_wide6){mn_w3_dot(a.x, b.x), mn_w3_dot(a.y, b.y), mn_w3_dot(a.z, b.z),
                      mn_w3_dot(a.x, b.y), mn_w3_dot(a.x, b.z), mn_w3_dot(a.y, b.z)};
}

MN_WIDE mn_wide33 mn_w33_add(mn_wide33 a, mn_wide33 b) {
    return (mn_wide33){mn_w3_add(a.x, b.x), mn_w3_add(a.y, b.y), mn_w3_add(a.z, b.z)};
}

/* v x each column. */
MN_WIDE mn_wide33 mn_w33_cross(mn_wide3 v, mn_wide33 m) {
    return (mn_wide33){mn_w3_cross(v, m.x), mn_w3_cross(v, m.y), mn_w3_cross(v, m.z)};
}

MN_WIDE mn_wide6 mn_w33_symmetric(mn_wide33 m) { return (mn_wide6){m.x.x, m.y.y, m.z.z, m.x.y, m.x.z, m.y.z}; }

/* The sum of each column times its own transpose, by these weights. */
MN_WIDE mn_wide6 mn_w33_spread(mn_wide33 m, mn_wide3 weights) {
    mn_wide33 weighed = {mn_w3_scale(m.x, weights.x), mn_w3_scale(m.y, weights.y), mn_w3_scale(m.z, weights.z)};
    return mn_w33_inner(mn_w33_transpose(m), mn_w33_transpose(weighed));
}

MN_WIDE mn_wide33 mn_w6_columns(mn_wide6 m) {
    return (mn_wide33){{m.xx, m.xy, m.xz}, {m.xy, m.yy, m.yz}, {m.xz, m.yz, m.zz}};
}

MN_WIDE mn_wide3 mn_w6_apply(mn_wide6 m, mn_wide3 v) { return mn_w33_apply(mn_w6_columns(m), v); }

MN_WIDE mn_wide33 mn_w6_times(mn_wide6 a, mn_wide33 b) {
    return (mn_wide33){mn_w6_apply(a, b.x), mn_w6_apply(a, b.y), mn_w6_apply(a, b.z)};
}

MN_WIDE mn_wide6 mn_w6_add(mn_wide6 a, mn_wide6 b) {
    return (mn_wide6){mn_w_add(a.xx, b.xx), mn_w_add(a.yy, b.yy), mn_w_add(a.zz, b.zz),
                      mn_w_add(a.xy, b.xy), mn_w_add(a.xz, b.xz), mn_w_add(a.yz, b.yz)};
}

MN_WIDE mn_wide6 mn_w6_sub(mn_wide6 a, mn_wide6 b) {
    return (mn_wide6){mn_w_sub(a.xx, b.xx), mn_w_sub(a.yy, b.yy), mn_w_sub(a.zz, b.zz),
                      mn_w_sub(a.xy, b.xy), mn_w_sub(a.xz, b.xz), mn_w_sub(a.yz, b.yz)};
}

/* A positive definite matrix, factored by elimination, which bears very uneven sizes better than cofactors do. */
typedef struct mn_wide_factors {
    mn_wide over_x, over_y, over_z, yx, zx, zy;
} mn_wide_factors;

/* One over a pivot that rounding has not been allowed to wipe out. */
MN_WIDE mn_wide mn_w_over_pivot(mn_wide pivot, mn_wide whole) {
    return mn_w_div(mn_w(1), mn_w_max(pivot, mn_w_mul(whole, mn_w(1e-5f))));
}

MN_WIDE mn_wide_factors mn_w6_factor(mn_wide6 m) {
    mn_wide over_x = mn_w_div(mn_w(1), m.xx), yx = mn_w_mul(m.xy, over_x), zx = mn_w_mul(m.xz, over_x);
    mn_wide over_y = mn_w_over_pivot(mn_w_minus(m.yy, yx, m.xy), m.yy);
    mn_wide yz = mn_w_minus(m.yz, yx, m.xz), zy = mn_w_mul(yz, over_y);
    return (mn_wide_factors){over_x, over_y, mn_w_over_pivot(mn_w_minus(mn_w_minus(m.zz, zx, m.xz), zy, yz), m.zz),
                             yx,     zx,     zy};
}

MN_WIDE mn_wide3 mn_w_factors_solve(mn_wide_factors f, mn_wide3 b) {
    mn_wide by = mn_w_minus(b.y, f.yx, b.x);
    mn_wide z = mn_w_mul(mn_w_minus(mn_w_minus(b.z, f.zx, b.x), f.zy, by), f.over_z),
            y = mn_w_det(by, f.over_y, f.zy, z);
    return (mn_wide3){mn_w_minus(mn_w_det(b.x, f.over_x, f.yx, y), f.zx, z), y, z};
}

MN_WIDE mn_wide33 mn_w_factors_solve_each(mn_wide_factors f, mn_wide33 m) {
    return (mn_wide33){mn_w_factors_solve(f, m.x), mn_w_factors_solve(f, m.y), mn_w_factors_solve(f, m.z)};
}

#endif
