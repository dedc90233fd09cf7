#include "anim/sides.h"

static int8_t sides_byte(float part) { return (int8_t)mn_clamp(part * 127, -127, 127); }

bool mn_sides_keep(mn_pose_side *sides, mn_sides_state state, uint32_t count, const mien_transform *from,
                   const mien_transform *to, float weight, mien_transform *blended) {
    bool changed = false;
    for (uint32_t node = 0; node < count; node++) {
        mien_quat turn = mn_quat_mul(mn_quat_conjugate(from[node].rotation), to[node].rotation);
        mien_quat last = {sides[node].x, sides[node].y, sides[node].z, sides[node].w};
        if (state == MN_SIDES_UNKNOWN) last = mn_quat_identity();
        if (state == MN_SIDES_REVERSED) last = mn_quat_conjugate(last);
        if (mn_quat_dot(turn, last) < 0) turn = mn_quat_scale(turn, -1);
        sides[node] = (mn_pose_side){sides_byte(turn.x), sides_byte(turn.y), sides_byte(turn.z), sides_byte(turn.w)};
        if (!(turn.w < 0)) continue;
        mien_quat part = mn_quat_scale(turn, weight);
        part.w += 1 - weight;
        blended[node].rotation = mn_quat_mul(from[node].rotation, mn_quat_normalize(part));
        changed = true;
    }
    return changed;
}
