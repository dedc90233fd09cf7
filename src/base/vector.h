/* Vectors, quaternions, matrices and places. */
#ifndef MN_VECTOR_H
#define MN_VECTOR_H

#include "base/maths.h"
#include "mien/base.h"

static inline mien_vec3 mn_vec3(float x, float y, float z) { return (mien_vec3){x, y, z}; }
static inline mien_vec3 mn_add(mien_vec3 a, mien_vec3 b) { return mn_vec3(a.x + b.x, a.y + b.y, a.z + b.z); }
static inline mien_vec3 mn_sub(mien_vec3 a, mien_vec3 b) { return mn_vec3(a.x - b.x, a.y - b.y, a.z - b.z); }
static inline mien_vec3 mn_mul(mien_vec3 a, mien_vec3 b) { return mn_vec3(a.x * b.x, a.y * b.y, a.z * b.z); }
static inline mien_vec3 mn_scale(mien_vec3 a, float s) { return mn_vec3(a.x * s, a.y * s, a.z * s); }
static inline mien_vec3 mn_add_scaled(mien_vec3 a, mien_vec3 b, float s) { return mn_add(a, mn_scale(b, s)); }
static inline mien_vec3 mn_mix(mien_vec3 a, mien_vec3 b, float t) { return mn_add_scaled(a, mn_sub(b, a), t); }
static inline float mn_dot(mien_vec3 a, mien_vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline float mn_length(mien_vec3 a) { return sqrtf(mn_dot(a, a)); }
static inline float mn_distance(mien_vec3 a, mien_vec3 b) { return mn_length(mn_sub(a, b)); }
static inline bool mn_vec3_sane(mien_vec3 a) { return mn_sane(a.x) && mn_sane(a.y) && mn_sane(a.z); }

static inline mien_vec3 mn_cross(mien_vec3 a, mien_vec3 b) {
    return mn_vec3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

/* `fallback` if `a` is too short to have a direction. */
static inline mien_vec3 mn_normalize(mien_vec3 a, mien_vec3 fallback) {
    float squared = mn_dot(a, a);
    return squared > 1e-24f ? mn_scale(a, 1 / sqrtf(squared)) : fallback;
}

/* Some unit vector at right angles to `a`. */
mien_vec3 mn_perpendicular(mien_vec3 a);

static inline mien_quat mn_quat_identity(void) { return (mien_quat){0, 0, 0, 1}; }
static inline mien_quat mn_quat_conjugate(mien_quat q) { return (mien_quat){-q.x, -q.y, -q.z, q.w}; }
static inline mien_quat mn_quat_scale(mien_quat q, float s) { return (mien_quat){q.x * s, q.y * s, q.z * s, q.w * s}; }
static inline float mn_quat_dot(mien_quat a, mien_quat b) { return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w; }

/* b first, then a. */
static inline mien_quat mn_quat_mul(mien_quat a, mien_quat b) {
    return (mien_quat){a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y, a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
                       a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w, a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z};
}

static inline mien_quat mn_quat_normalize(mien_quat q) {
    float squared = mn_quat_dot(q, q);
    return squared > 1e-24f && squared < 1e36f ? mn_quat_scale(q, 1 / sqrtf(squared)) : mn_quat_identity();
}

static inline mien_vec3 mn_rotate(mien_quat q, mien_vec3 v) {
    mien_vec3 axis = {q.x, q.y, q.z};
    mien_vec3 t = mn_scale(mn_cross(axis, v), 2);
    return mn_add(mn_add_scaled(v, t, q.w), mn_cross(axis, t));
}

static inline mien_vec3 mn_unrotate(mien_quat q, mien_vec3 v) { return mn_rotate(mn_quat_conjugate(q), v); }

mien_quat mn_quat_axis_angle(mien_vec3 unit_axis, float angle);
mien_quat mn_quat_yaw(float yaw);
/* Turns about X, then Y, then Z of the fixed frame. */
mien_quat mn_quat_euler(mien_vec3 angles);
/* The shortest turn from one direction to another; neither need be unit length. */
mien_quat mn_quat_between(mien_vec3 from, mien_vec3 to);
/* Both take the short way round. */
mien_quat mn_quat_nlerp(mien_quat a, mien_quat b, float t);
mien_quat mn_quat_slerp(mien_quat a, mien_quat b, float t);
/* To and from axis x angle; the angle comes out at most pi. */
mien_vec3 mn_quat_log(mien_quat q);
mien_quat mn_quat_exp(mien_vec3 turn);
/* The twist about +Y. */
float mn_quat_heading(mien_quat q);

static inline mien_transform mn_transform_identity(void) {
    return (mien_transform){{0, 0, 0}, {0, 0, 0, 1}, {1, 1, 1}};
}
static inline mien_matrix mn_matrix_identity(void) { return (mien_matrix){{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}}; }

static inline mien_vec3 mn_matrix_column(const mien_matrix *a, int column) {
    return mn_vec3(a->m[0][column], a->m[1][column], a->m[2][column]);
}

static inline mien_vec3 mn_matrix_position(const mien_matrix *a) { return mn_matrix_column(a, 3); }

static inline mien_vec3 mn_matrix_vector(const mien_matrix *a, mien_vec3 v) {
    return mn_vec3(a->m[0][0] * v.x + a->m[0][1] * v.y + a->m[0][2] * v.z,
                   a->m[1][0] * v.x + a->m[1][1] * v.y + a->m[1][2] * v.z,
                   a->m[2][0] * v.x + a->m[2][1] * v.y + a->m[2][2] * v.z);
}

static inline mien_vec3 mn_matrix_point(const mien_matrix *a, mien_vec3 p) {
    return mn_add(mn_matrix_vector(a, p), mn_matrix_position(a));
}

mien_matrix mn_matrix_from(const mien_transform *transform);
/* b first, then a. */
mien_matrix mn_matrix_mul(const mien_matrix *a, const mien_matrix *b);
/* The identity if `a` is flat. */
mien_matrix mn_matrix_inverse(const mien_matrix *a);
/* A mirror goes into scale.x; shear is lost. */
mien_transform mn_matrix_decompose(const mien_matrix *a);
static inline mien_quat mn_matrix_rotation(const mien_matrix *a) { return mn_matrix_decompose(a).rotation; }

mien_vec3 mn_turn(float yaw, mien_vec3 v);
/* Where `local`, given in the frame of `frame`, is. */
mien_place mn_place_mul(mien_place frame, mien_place local);
/* `place` in the frame of `frame`. */
mien_place mn_place_relative(mien_place frame, mien_place place);
static inline bool mn_place_sane(const mien_place *p) { return p && mn_vec3_sane(p->position) && mn_sane(p->yaw); }

#endif
