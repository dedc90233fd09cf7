/* 3x3 matrices in SoA form, four at a time, and the solution of their linear systems. */
#ifndef MN_SOLVER_WIDE_MATRIX_H
#define MN_SOLVER_WIDE_MATRIX_H

#include "base/wide.h"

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

/* A positive definite matrix, factored as L D L'. That copes with very uneven entries better than an inverse by
 * cofactors does. */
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
