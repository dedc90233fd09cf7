/* The maths of wide.h. It has no include guard: it is included once for each width, and wide.h has its names. */

MN_WIDE mn_wide mn_w_negate(mn_wide a) { return mn_w_sub(mn_w(0), a); }
/* a + b c, and a - b c: two roundings, never fused. */
MN_WIDE mn_wide mn_w_plus(mn_wide a, mn_wide b, mn_wide c) { return mn_w_add(a, mn_w_mul(b, c)); }
MN_WIDE mn_wide mn_w_minus(mn_wide a, mn_wide b, mn_wide c) { return mn_w_sub(a, mn_w_mul(b, c)); }
/* a b - c d */
MN_WIDE mn_wide mn_w_det(mn_wide a, mn_wide b, mn_wide c, mn_wide d) { return mn_w_minus(mn_w_mul(a, b), c, d); }
MN_WIDE mn_wide mn_w_abs(mn_wide a) { return mn_w_flip(a, a); }
/* NaN gives `low`. */
MN_WIDE mn_wide mn_w_clamp(mn_wide a, mn_wide low, mn_wide high) { return mn_w_min(mn_w_max(a, low), high); }

/* ---- Vectors ---- */

typedef struct mn_wide3 {
    mn_wide x, y, z;
} mn_wide3;

MN_WIDE mn_wide3 mn_w3(mien_vec3 a) { return (mn_wide3){mn_w(a.x), mn_w(a.y), mn_w(a.z)}; }

MN_WIDE void mn_w3_set(mn_wide3 *wide, uint32_t lane, mien_vec3 a) {
    MN_ASSERT(lane < sizeof(mn_wide) / sizeof(float));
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

MN_WIDE mn_wide mn_w3_length(mn_wide3 a) { return mn_w_sqrt(mn_w3_dot(a, a)); }

MN_WIDE mn_wide3 mn_w3_cross(mn_wide3 a, mn_wide3 b) {
    return (mn_wide3){mn_w_det(a.y, b.z, a.z, b.y), mn_w_det(a.z, b.x, a.x, b.z), mn_w_det(a.x, b.y, a.y, b.x)};
}

MN_WIDE mn_wide3 mn_w3_mix(mn_wide3 a, mn_wide3 b, mn_wide t) { return mn_w3_plus(a, mn_w3_sub(b, a), t); }

MN_WIDE mn_wide3 mn_w3_if_less(mn_wide a, mn_wide b, mn_wide3 yes, mn_wide3 no) {
    return (mn_wide3){mn_w_if_less(a, b, yes.x, no.x), mn_w_if_less(a, b, yes.y, no.y),
                      mn_w_if_less(a, b, yes.z, no.z)};
}

/* `fallback` where `a` is too short to have a direction. */
MN_WIDE mn_wide3 mn_w3_normalize(mn_wide3 a, mn_wide3 fallback) {
    mn_wide squared = mn_w3_dot(a, a);
    return mn_w3_if_less(mn_w(1e-24f), squared, mn_w3_scale(a, mn_w_div(mn_w(1), mn_w_sqrt(squared))), fallback);
}

MN_WIDE mien_vec3 mn_w3_get(const mn_wide3 *wide, uint32_t lane) {
    return mn_vec3(((const float *)&wide->x)[lane], ((const float *)&wide->y)[lane], ((const float *)&wide->z)[lane]);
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

MN_WIDE mien_quat mn_w4_get(const mn_wide4 *wide, uint32_t lane) {
    mien_vec3 v = mn_w3_get(&wide->v, lane);
    return (mien_quat){v.x, v.y, v.z, ((const float *)&wide->w)[lane]};
}

/* About a unit axis, by at most 0.9 radians. */
MN_WIDE mn_wide4 mn_w4_small_turn(mn_wide3 axis, mn_wide angle) {
    mn_wide z = mn_w_mul(angle, angle), tail = mn_w_plus(mn_w(1.0f / 3840), z, mn_w(-1.0f / 645120));
    mn_wide sine = mn_w_mul(angle, mn_w_plus(mn_w(0.5f), z, mn_w_plus(mn_w(-1.0f / 48), z, tail)));
    return (mn_wide4){mn_w3_scale(axis, sine), mn_w_sqrt(mn_w_minus(mn_w(1), sine, sine))};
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

MN_WIDE mn_wide4 mn_w4(mien_quat q) { return (mn_wide4){{mn_w(q.x), mn_w(q.y), mn_w(q.z)}, mn_w(q.w)}; }
MN_WIDE mn_wide mn_w4_dot(mn_wide4 a, mn_wide4 b) { return mn_w_plus(mn_w3_dot(a.v, b.v), a.w, b.w); }
/* The opposite turn, with the sign that is cheapest. */
MN_WIDE mn_wide4 mn_w4_inverse(mn_wide4 q) { return (mn_wide4){q.v, mn_w_negate(q.w)}; }

MN_WIDE mn_wide4 mn_w4_if_less(mn_wide a, mn_wide b, mn_wide4 yes, mn_wide4 no) {
    return (mn_wide4){mn_w3_if_less(a, b, yes.v, no.v), mn_w_if_less(a, b, yes.w, no.w)};
}

/* `q` is not zero. */
MN_WIDE mn_wide4 mn_w4_normalize(mn_wide4 q) {
    mn_wide gain = mn_w_div(mn_w(1), mn_w_sqrt(mn_w4_dot(q, q)));
    return (mn_wide4){mn_w3_scale(q.v, gain), mn_w_mul(q.w, gain)};
}

/* The short way round. */
MN_WIDE mn_wide4 mn_w4_nlerp(mn_wide4 a, mn_wide4 b, mn_wide t) {
    mn_wide from = mn_w_sub(mn_w(1), t), to = mn_w_if_less(mn_w4_dot(a, b), mn_w(0), mn_w_negate(t), t);
    return mn_w4_normalize(
        (mn_wide4){mn_w3_plus(mn_w3_scale(a.v, from), b.v, to), mn_w_plus(mn_w_mul(a.w, from), b.w, to)});
}

/* The shortest turn from one unit vector to another. */
MN_WIDE mn_wide4 mn_w4_between(mn_wide3 from, mn_wide3 to) {
    mn_wide4 turn = {mn_w3_cross(from, to), mn_w_add(mn_w(1), mn_w3_dot(from, to))};
    if (mn_w_any_less(turn.w, mn_w(1e-6f))) {
        mn_wide3 flat = {mn_w_negate(from.y), from.x, mn_w(0)}, upright = {mn_w(0), mn_w_negate(from.z), from.y};
        mn_wide4 half = {mn_w3_if_less(mn_w_mul(from.z, from.z), mn_w_mul(from.x, from.x), flat, upright), mn_w(0)};
        turn = mn_w4_if_less(turn.w, mn_w(1e-6f), half, turn);
    }
    return mn_w4_normalize(turn);
}

/* ---- Matrices and transforms, from a node for each lane ---- */

typedef struct mn_wide34 {
    mn_wide3 x, y, z, position; /* Columns. */
} mn_wide34;

/* The four floats at `base` + nodes[lane] x `pitch`, for each lane. */
MN_WIDE mn_wide4 mn_w4_gather(const float *base, size_t pitch, const uint32_t *nodes) {
    const size_t high = sizeof(mn_wide) / sizeof(float) - 4;
    mn_wide parts[4];
    MN_UNROLL for (size_t i = 0; i < 4; i++) parts[i] =
        mn_w_gather(base + nodes[i] * pitch, base + nodes[i + high] * pitch);
    mn_w_transpose(parts);
    return (mn_wide4){{parts[0], parts[1], parts[2]}, parts[3]};
}

/* The other way. Lane 4 is written after those above it, and lane 0 last of all. */
MN_WIDE void mn_w4_scatter(float *base, size_t pitch, const uint32_t *nodes, mn_wide4 q) {
    const size_t high = sizeof(mn_wide) / sizeof(float) - 4;
    mn_wide parts[4] = {q.v.x, q.v.y, q.v.z, q.w};
    mn_w_transpose(parts);
    MN_UNROLL for (size_t i = 4; i > 0; i--)
        mn_w_scatter(base + nodes[i - 1] * pitch, base + nodes[i - 1 + high] * pitch, parts[i - 1]);
}

MN_WIDE mn_wide34 mn_w34_gather_at(const float *base, size_t pitch, const uint32_t *nodes) {
    mn_wide4 a = mn_w4_gather(base, pitch, nodes), b = mn_w4_gather(base + 4, pitch, nodes),
             c = mn_w4_gather(base + 8, pitch, nodes);
    return (mn_wide34){{a.v.x, b.v.x, c.v.x}, {a.v.y, b.v.y, c.v.y}, {a.v.z, b.v.z, c.v.z}, {a.w, b.w, c.w}};
}

MN_WIDE mn_wide34 mn_w34_gather(const mien_matrix *matrices, const uint32_t *nodes) {
    return mn_w34_gather_at((const float *)matrices, 12, nodes);
}

MN_WIDE mn_wide34 mn_w34(const mien_matrix *m) {
    return (mn_wide34){mn_w3(mn_matrix_column(m, 0)), mn_w3(mn_matrix_column(m, 1)), mn_w3(mn_matrix_column(m, 2)),
                       mn_w3(mn_matrix_column(m, 3))};
}

/* `q` may have any length but zero. */
MN_WIDE mn_wide34 mn_w34_of_turn(mn_wide4 q) {
    mn_wide3 s = mn_w3_scale(q.v, mn_w_div(mn_w(2), mn_w4_dot(q, q))), w = mn_w3_scale(s, q.w);
    mn_wide xx = mn_w_mul(q.v.x, s.x), yy = mn_w_mul(q.v.y, s.y), rest = mn_w_minus(mn_w(1), q.v.z, s.z);
    mn_wide xy = mn_w_mul(q.v.x, s.y), xz = mn_w_mul(q.v.x, s.z), yz = mn_w_mul(q.v.y, s.z);
    return (mn_wide34){{mn_w_sub(rest, yy), mn_w_add(xy, w.z), mn_w_sub(xz, w.y)},
                       {mn_w_sub(xy, w.z), mn_w_sub(rest, xx), mn_w_add(yz, w.x)},
                       {mn_w_add(xz, w.y), mn_w_sub(yz, w.x), mn_w_sub(mn_w_sub(mn_w(1), xx), yy)},
                       {mn_w(0), mn_w(0), mn_w(0)}};
}

/* By the transpose, which undoes a rotation. */
MN_WIDE mn_wide3 mn_w34_dots(const mn_wide34 *m, mn_wide3 v) {
    return (mn_wide3){mn_w3_dot(m->x, v), mn_w3_dot(m->y, v), mn_w3_dot(m->z, v)};
}

MN_WIDE mn_wide3 mn_w34_vector(const mn_wide34 *m, mn_wide3 v) {
    return mn_w3_plus(mn_w3_plus(mn_w3_scale(m->x, v.x), m->y, v.y), m->z, v.z);
}

MN_WIDE mn_wide3 mn_w34_point(const mn_wide34 *m, mn_wide3 p) { return mn_w3_add(mn_w34_vector(m, p), m->position); }
/* Negative for a mirror. */
MN_WIDE mn_wide mn_w34_volume(const mn_wide34 *m) { return mn_w3_dot(m->x, mn_w3_cross(m->y, m->z)); }

/* As mn_matrix_rotation. */
MN_WIDE mn_wide4 mn_w34_rotation(const mn_wide34 *m) {
    mn_wide volume = mn_w34_volume(m), one = mn_w(1);
    mn_wide3 x = {mn_w_flip(m->x.x, volume), mn_w_flip(m->x.y, volume), mn_w_flip(m->x.z, volume)};
    x = mn_w3_normalize(x, mn_w3(mn_vec3(1, 0, 0)));
    mn_wide3 y = mn_w3_normalize(m->y, mn_w3(mn_vec3(0, 1, 0))), z = mn_w3_normalize(m->z, mn_w3(mn_vec3(0, 0, 1)));
    mn_wide3 odd = {mn_w_sub(y.z, z.y), mn_w_sub(z.x, x.z), mn_w_sub(x.y, y.x)};
    mn_wide trace = mn_w_add(mn_w_add(x.x, y.y), z.z);
    mn_wide4 by_w = {odd, mn_w_add(one, trace)};
    if (!mn_w_any_less(trace, mn_w(1e-30f))) return mn_w4_normalize(by_w);
    mn_wide xy = mn_w_add(y.x, x.y), xz = mn_w_add(z.x, x.z), yz = mn_w_add(z.y, y.z), rest = mn_w_sub(one, trace);
    mn_wide4 by_x = {{mn_w_add(rest, mn_w_add(x.x, x.x)), xy, xz}, odd.x};
    mn_wide4 by_y = {{xy, mn_w_add(rest, mn_w_add(y.y, y.y)), yz}, odd.y};
    mn_wide4 by_z = {{xz, yz, mn_w_add(rest, mn_w_add(z.z, z.z))}, odd.z};
    mn_wide4 q = mn_w4_if_less(x.x, mn_w_max(y.y, z.z), mn_w4_if_less(y.y, z.z, by_z, by_y), by_x);
    return mn_w4_normalize(mn_w4_if_less(mn_w(0), trace, by_w, q));
}

/* A turn in model space, as one in the space of the matrices: see mn_local_turn_handed. Only the sign of `hand` counts.
 */
MN_WIDE mn_wide4 mn_w34_handed_turn(const mn_wide34 *m, mn_wide hand, mn_wide4 turn) {
    mn_wide3 inner = mn_w34_dots(m, turn.v);
    mn_wide gain = mn_w_sqrt(mn_w_div(mn_w3_dot(turn.v, turn.v), mn_w_add(mn_w3_dot(inner, inner), mn_w(1e-36f))));
    return (mn_wide4){mn_w3_scale(inner, mn_w_flip(gain, hand)), turn.w};
}

MN_WIDE mn_wide4 mn_w34_inner_turn(const mn_wide34 *m, mn_wide4 turn) {
    return mn_w34_handed_turn(m, mn_w34_volume(m), turn);
}
