#include "framing.h"

#include <float.h>

#include "base/vector.h"
#include "model/model.h"

mien_quat framing_rotation(float yaw, float pitch) {
    return mn_quat_mul(mn_quat_yaw(yaw), mn_quat_axis_angle(mn_vec3(1, 0, 0), -pitch));
}

framing framing_begin(mien_quat rotation, float fov, float aspect, float fill) {
    float slope = tanf(fov / 2);
    return (framing){.rotation = rotation,
                     .slopes = {slope * aspect * fill, slope * fill},
                     .slope = slope,
                     .planes = {{-FLT_MAX, -FLT_MAX}, {-FLT_MAX, -FLT_MAX}},
                     .nearest = -FLT_MAX,
                     .furthest = FLT_MAX};
}

void framing_add(framing *frame, mien_vec3 point) {
    if (!mn_vec3_sane(point)) return;
    mien_vec3 p = mn_unrotate(frame->rotation, point);
    for (int axis = 0; axis < 2; axis++) {
        float along = axis ? p.y : p.x, spread = frame->slopes[axis] * p.z;
        frame->planes[axis][0] = mn_max(frame->planes[axis][0], spread - along);
        frame->planes[axis][1] = mn_max(frame->planes[axis][1], spread + along);
    }
    frame->nearest = mn_max(frame->nearest, p.z);
    frame->furthest = mn_min(frame->furthest, p.z);
}

void framing_add_figure(framing *frame, const render_figure *figure, int32_t head, mien_vec3 origin, uint32_t most) {
    const mn_skeleton *skeleton = &figure->model->skeleton;
    const mn_vertex_samples *samples = &figure->model->vertex_samples;
    uint32_t stride = samples->count / most + 1;
    float lowest = -FLT_MAX;
    if (head >= 0 && figure->model->humanoid.complete) {
        float joint = mn_matrix_position(&skeleton->rest_matrices[head]).y;
        lowest = joint - 0.35f * (samples->high.y - joint);
    }
    for (uint32_t node = 0; node < skeleton->count; node++) {
        mn_span span = samples->by_node[node];
        if (head >= 0 && !mn_skeleton_within(skeleton, node, (uint32_t)head)) continue;
        if (samples->count && !span.count) continue;
        mien_matrix placed = mn_matrix_mul(&figure->transform, &figure->matrices[node]);
        if (!samples->count) framing_add(frame, mn_sub(mn_matrix_position(&placed), origin));
        mien_matrix unrest = mn_matrix_inverse(&skeleton->rest_matrices[node]), moved = mn_matrix_mul(&placed, &unrest);
        for (uint32_t i = 0; i < span.count; i += stride)
            if (samples->points[span.first + i].y >= lowest)
                framing_add(frame, mn_sub(mn_matrix_point(&moved, samples->points[span.first + i]), origin));
    }
}

static float framing_depth(const framing *frame, int axis) {
    return (frame->planes[axis][0] + frame->planes[axis][1]) / (2 * frame->slopes[axis]);
}

render_camera framing_camera(const framing *frame) {
    framing whole = *frame;
    if (whole.nearest < whole.furthest) framing_add(&whole, mn_vec3(0, 0.5f, 0));
    float depth = mn_max(framing_depth(&whole, 0), framing_depth(&whole, 1));
    float middle = (whole.nearest + whole.furthest) / 2;
    depth = mn_max(depth, whole.nearest + 0.2f * (whole.nearest - middle));
    if (depth - middle <= 1e-5f * (1e-3f + fabsf(middle))) depth = middle + 1 / whole.slope;
    mien_vec3 at =
        mn_vec3((whole.planes[0][1] - whole.planes[0][0]) / 2, (whole.planes[1][1] - whole.planes[1][0]) / 2, depth);
    float focus = depth - middle;
    return (render_camera){mn_rotate(whole.rotation, at), whole.rotation, whole.slope, focus, 0.04f * focus};
}
