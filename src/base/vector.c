#include "base/vector.h"

mien_vec3 mn_perpendicular(mien_vec3 a) {
    mien_vec3 side = fabsf(a.x) > fabsf(a.z) ? mn_vec3(-a.y, a.x, 0) : mn_vec3(0, -a.z, a.y);
    return mn_normalize(side, mn_vec3(1, 0, 0));
}

mien_quat mn_quat_axis_angle(mien_vec3 unit_axis, float angle) {
    float sine, cosine;
    mn_sincosf(angle / 2, &sine, &cosine);
    return (mien_quat){unit_axis.x * sine, unit_axis.y * sine, unit_axis.z * sine, cosine};
}

mien_quat mn_quat_yaw(float yaw) { return mn_quat_axis_angle(mn_vec3(0, 1, 0), yaw); }

mien_quat mn_quat_euler(mien_vec3 angles) {
    mien_quat first = mn_quat_mul(mn_quat_yaw(angles.y), mn_quat_axis_angle(mn_vec3(1, 0, 0), angles.x));
    return mn_quat_mul(mn_quat_axis_angle(mn_vec3(0, 0, 1), angles.z), first);
}

mien_quat mn_quat_between(mien_vec3 from, mien_vec3 to) {
    float lengths = sqrtf(mn_dot(from, from) * mn_dot(to, to)), w = lengths + mn_dot(from, to);
    if (!(lengths > 1e-12f)) return mn_quat_identity();
    if (w < 1e-6f * lengths) {
        mien_vec3 side = mn_perpendicular(from);
        return (mien_quat){side.x, side.y, side.z, 0};
    }
    mien_vec3 axis = mn_cross(from, to);
    return mn_quat_normalize((mien_quat){axis.x, axis.y, axis.z, w});
}

mien_quat mn_quat_nlerp(mien_quat a, mien_quat b, float t) {
    float s = 1 - t;
    if (mn_quat_dot(a, b) < 0) t = -t;
    return mn_quat_normalize((mien_quat){a.x * s + b.x * t, a.y * s + b.y * t, a.z * s + b.z * t, a.w * s + b.w * t});
}

mien_quat mn_quat_slerp(mien_quat a, mien_quat b, float t) {
    mien_vec3 turn = mn_quat_log(mn_quat_mul(mn_quat_conjugate(a), b));
    return mn_quat_normalize(mn_quat_mul(a, mn_quat_exp(mn_scale(turn, t))));
}

mien_vec3 mn_quat_log(mien_quat q) {
    mien_vec3 axis = {q.x, q.y, q.z};
    float sine = mn_length(axis);
    float gain = sine > 1e-6f ? 2 * mn_atan2f(sine, fabsf(q.w)) / sine : 2;
    return mn_scale(axis, q.w < 0 ? -gain : gain);
}

mien_quat mn_quat_exp(mien_vec3 turn) {
    float angle = mn_length(turn);
    if (angle < 1e-6f) return (mien_quat){turn.x / 2, turn.y / 2, turn.z / 2, 1};
    return mn_quat_axis_angle(mn_scale(turn, 1 / angle), angle);
}

float mn_quat_heading(mien_quat q) { return 2 * mn_atan2f(q.w < 0 ? -q.y : q.y, fabsf(q.w)); }

mien_matrix mn_matrix_from(const mien_transform *transform) {
    mien_quat q = transform->rotation;
    mien_vec3 s = transform->scale, t = transform->translation;
    float x = q.x + q.x, y = q.y + q.y, z = q.z + q.z;
    float xx = q.x * x, yy = q.y * y, zz = q.z * z, xy = q.x * y, xz = q.x * z, yz = q.y * z;
    float wx = q.w * x, wy = q.w * y, wz = q.w * z;
    return (mien_matrix){{{(1 - (yy + zz)) * s.x, (xy - wz) * s.y, (xz + wy) * s.z, t.x},
                          {(xy + wz) * s.x, (1 - (xx + zz)) * s.y, (yz - wx) * s.z, t.y},
                          {(xz - wy) * s.x, (yz + wx) * s.y, (1 - (xx + yy)) * s.z, t.z}}};
}

mien_matrix mn_matrix_mul(const mien_matrix *a, const mien_matrix *b) {
    mien_matrix out;
    for (int row = 0; row < 3; row++) {
        const float *r = a->m[row];
        for (int column = 0; column < 4; column++)
            out.m[row][column] = r[0] * b->m[0][column] + r[1] * b->m[1][column] + r[2] * b->m[2][column];
        out.m[row][3] += r[3];
    }
    return out;
}

mien_matrix mn_matrix_inverse(const mien_matrix *a) {
    mien_vec3 x = mn_matrix_column(a, 0), y = mn_matrix_column(a, 1), z = mn_matrix_column(a, 2);
    mien_vec3 rows[3] = {mn_cross(y, z), mn_cross(z, x), mn_cross(x, y)};
    float volume = mn_dot(x, rows[0]);
    mien_matrix out = mn_matrix_identity();
    if (!(fabsf(volume) > 1e-30f)) return out;
    for (int i = 0; i < 3; i++) {
        mien_vec3 row = mn_scale(rows[i], 1 / volume);
        out.m[i][0] = row.x;
        out.m[i][1] = row.y;
        out.m[i][2] = row.z;
        out.m[i][3] = -mn_dot(row, mn_matrix_position(a));
    }
    return out;
}

/* Built on the largest component, so that nothing small is divided by. */
static mien_quat quat_from_axes(mien_vec3 x, mien_vec3 y, mien_vec3 z) {
    float trace = x.x + y.y + z.z;
    if (trace > 0) return (mien_quat){y.z - z.y, z.x - x.z, x.y - y.x, 1 + trace};
    if (x.x >= y.y && x.x >= z.z) return (mien_quat){1 + x.x - y.y - z.z, y.x + x.y, z.x + x.z, y.z - z.y};
    if (y.y >= z.z) return (mien_quat){y.x + x.y, 1 - x.x + y.y - z.z, z.y + y.z, z.x - x.z};
    return (mien_quat){z.x + x.z, z.y + y.z, 1 - x.x - y.y + z.z, x.y - y.x};
}

mien_transform mn_matrix_decompose(const mien_matrix *a) {
    mien_vec3 x = mn_matrix_column(a, 0), y = mn_matrix_column(a, 1), z = mn_matrix_column(a, 2);
    mien_vec3 scale = {mn_length(x), mn_length(y), mn_length(z)};
    if (mn_dot(x, mn_cross(y, z)) < 0) scale.x = -scale.x;
    x = fabsf(scale.x) > 1e-18f ? mn_scale(x, 1 / scale.x) : mn_normalize(mn_cross(y, z), mn_vec3(1, 0, 0));
    y = scale.y > 1e-18f ? mn_scale(y, 1 / scale.y) : mn_normalize(mn_cross(z, x), mn_vec3(0, 1, 0));
    z = scale.z > 1e-18f ? mn_scale(z, 1 / scale.z) : mn_cross(x, y);
    return (mien_transform){mn_matrix_position(a), mn_quat_normalize(quat_from_axes(x, y, z)), scale};
}

mien_vec3 mn_turn(float yaw, mien_vec3 v) {
    float sine, cosine;
    mn_sincosf(yaw, &sine, &cosine);
    return mn_vec3(v.x * cosine + v.z * sine, v.y, v.z * cosine - v.x * sine);
}

mien_place mn_place_mul(mien_place frame, mien_place local) {
    return (mien_place){mn_add(frame.position, mn_turn(frame.yaw, local.position)),
                        mn_wrap_angle(frame.yaw + local.yaw)};
}

mien_place mn_place_relative(mien_place frame, mien_place place) {
    return (mien_place){mn_turn(-frame.yaw, mn_sub(place.position, frame.position)),
                        mn_wrap_angle(place.yaw - frame.yaw)};
}
