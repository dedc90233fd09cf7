#include "core/draw.h"

enum { DRAW_BONE = 0xf0f0f0 };

void mn_draw_arc(const mien_debug_draw *draw, mien_vec3 center, mien_vec3 x, mien_vec3 y, float from, float to,
                 uint32_t color) {
    int pieces = 1 + (int)mn_min(fabsf(to - from) * 2.5f, 16);
    mien_vec3 last = center;
    for (int i = 0; i <= pieces; i++) {
        float sine, cosine;
        mn_sincosf(mn_lerp(from, to, (float)i / (float)pieces), &sine, &cosine);
        mien_vec3 point = mn_add_scaled(mn_add_scaled(center, x, cosine), y, sine);
        if (i) mn_draw_line(draw, last, point, color);
        last = point;
    }
}

void mn_draw_capsule(const mien_debug_draw *draw, mien_vec3 from, mien_vec3 to, float radius, uint32_t color) {
    if (draw->capsule) {
        draw->capsule(draw->user, &from, &to, radius, color);
        return;
    }
    mien_vec3 along = mn_normalize(mn_sub(to, from), mn_vec3(0, 1, 0)), one = mn_scale(mn_perpendicular(along), radius);
    const mien_vec3 sides[] = {one, mn_cross(along, one)};
    along = mn_scale(along, radius);
    for (int i = 0; i < 2; i++) {
        mn_draw_arc(draw, i ? to : from, sides[0], sides[1], 0, 2 * MN_PIF, color);
        mn_draw_arc(draw, to, sides[i], along, 0, MN_PIF, color);
        mn_draw_arc(draw, from, sides[i], along, -MN_PIF, 0, color);
        mn_draw_line(draw, mn_add(from, sides[i]), mn_add(to, sides[i]), color);
        mn_draw_line(draw, mn_sub(from, sides[i]), mn_sub(to, sides[i]), color);
    }
}

static mien_vec3 draw_box_corner(const mien_box *box, int corner) {
    mien_vec3 sign = mn_vec3(corner & 1 ? 1 : -1, corner & 2 ? 1 : -1, corner & 4 ? 1 : -1);
    return mn_add(box->center, mn_rotate(box->rotation, mn_mul(box->half_size, sign)));
}

void mn_draw_box(const mien_debug_draw *draw, const mien_box *box, uint32_t color) {
    if (draw->box) {
        draw->box(draw->user, box, color);
        return;
    }
    for (int corner = 0; corner < 8; corner++)
        for (int axis = 1; axis < 8; axis *= 2)
            if (!(corner & axis))
                mn_draw_line(draw, draw_box_corner(box, corner), draw_box_corner(box, corner | axis), color);
}

static void draw_bones(const mien_debug_draw *draw, const mn_pose *pose, const mien_transform *frame) {
    const mn_skeleton *skeleton = pose->skeleton;
    const int moves = MN_NODE_JOINT | MN_NODE_ANIMATED;
    mien_matrix to_world = mn_matrix_from(frame);
    for (uint32_t node = 0; node < skeleton->count; node++) {
        int32_t parent = skeleton->parents[node];
        if (parent < 0 || !(skeleton->flags[node] & moves) || !(skeleton->flags[parent] & moves) ||
            (skeleton->flags[node] & MN_NODE_EVENT))
            continue;
        mn_draw_line(draw, mn_matrix_point(&to_world, mn_matrix_position(&pose->matrices[parent])),
                     mn_matrix_point(&to_world, mn_matrix_position(&pose->matrices[node])), DRAW_BONE);
    }
}

void mn_draw_ring(const mien_debug_draw *draw, mien_vec3 at, mien_vec3 normal, float radius, uint32_t color) {
    mien_vec3 x = mn_scale(mn_perpendicular(normal), radius);
    mn_draw_arc(draw, at, x, mn_cross(normal, x), 0, 2 * MN_PIF, color);
    mn_draw_line(draw, at, mn_add_scaled(at, normal, radius), color);
}

static const mien_debug_draw draw_defaults = {.struct_size = sizeof draw_defaults, .show = UINT32_MAX};

void mien_debug_draw_init(mien_debug_draw *draw, size_t size) {
    mn_desc_init(draw, size, &draw_defaults, sizeof draw_defaults);
}

mien_result mien_actor_draw(const mien_world *world, mien_actor actor, const mien_debug_draw *draw) {
    const mn_actor *self = mn_actor_get(world, actor);
    mien_debug_draw pens = draw_defaults;
    if (!self || !mn_desc_read(&pens, sizeof pens, draw) || !pens.line) return MIEN_ERROR_ARGUMENT;
    mien_transform frame = mn_actor_frame(self);
    if (self->pose.skeleton && (pens.show & MIEN_DRAW_BONES)) draw_bones(&pens, &self->pose, &frame);
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++)
        if (self->features[feature] && mn_features[feature]->draw) mn_features[feature]->draw(self, &pens);
    return MIEN_OK;
}
