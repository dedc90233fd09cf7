#include "common/exact_pose.h"

#include <math.h>
#include <string.h>

static double dot(const double *a, const double *b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3]; }

static void normalize(double *q) {
    double length = sqrt(dot(q, q));
    for (int i = 0; i < 4; i++) q[i] = length > 0 ? q[i] / length : i == 3;
}

static void mix(double *a, double a_weight, const double *b, double b_weight, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) a[i] = a[i] * a_weight + b[i] * b_weight;
}

static void slerp(double *a, double *b, double t) {
    normalize(a);
    normalize(b);
    double cosine = dot(a, b), angle = acos(fmin(fabs(cosine), 1)), side = cosine < 0 ? -1 : 1;
    if (angle < 1e-6)
        mix(a, 1 - t, b, side * t, 4);
    else
        mix(a, sin((1 - t) * angle), b, side * sin(t * angle), 4);
}

static void read_element(const mn_raw_track *track, size_t element, double *out) {
    for (uint32_t i = 0; i < track->width; i++) out[i] = track->values[element * track->width + i];
}

static void sample_track(const mn_raw_track *track, double time, double *out) {
    size_t key = 0;
    for (size_t beyond = track->key_count; beyond - key > 1;) {
        size_t middle = (key + beyond) / 2;
        *(track->times[middle] <= time ? &key : &beyond) = middle;
    }
    bool cubic = track->mode == MN_KEYS_CUBIC;
    read_element(track, cubic ? 3 * key + 1 : key, out);
    if (track->mode == MN_KEYS_STEP || key + 1 == track->key_count || time <= track->times[key]) return;

    double seconds = (double)track->times[key + 1] - track->times[key], t = (time - track->times[key]) / seconds;
    double other[4] = {0};
    read_element(track, cubic ? 3 * key + 4 : key + 1, other);
    if (cubic) {
        mix(out, 2 * t * t * t - 3 * t * t + 1, other, -2 * t * t * t + 3 * t * t, track->width);
        read_element(track, 3 * key + 2, other);
        mix(out, 1, other, seconds * (t * t * t - 2 * t * t + t), track->width);
        read_element(track, 3 * key + 3, other);
        mix(out, 1, other, seconds * (t * t * t - t * t), track->width);
    } else if (track->path == MN_TRACK_ROTATION) {
        slerp(out, other, t);
    } else {
        mix(out, 1 - t, other, t, track->width);
    }
}

void exact_pose_sample(const mn_skeleton *skeleton, const mn_raw_clip *clip, double time, exact_node *pose) {
    for (uint32_t node = 0; node < skeleton->count; node++) {
        mien_transform rest = skeleton->rest[node];
        pose[node] = (exact_node){.translation = {rest.translation.x, rest.translation.y, rest.translation.z},
                                  .rotation = {rest.rotation.x, rest.rotation.y, rest.rotation.z, rest.rotation.w},
                                  .scale = {rest.scale.x, rest.scale.y, rest.scale.z}};
    }
    for (uint32_t i = 0; clip && i < clip->track_count; i++) {
        const mn_raw_track *track = &clip->tracks[i];
        exact_node *node = &pose[track->node];
        if (track->path == MN_TRACK_WEIGHTS || (skeleton->flags[track->node] & MN_NODE_EVENT)) continue;
        double value[4] = {0};
        sample_track(track, time, value);
        if (track->path == MN_TRACK_ROTATION)
            memcpy(node->rotation, value, sizeof node->rotation);
        else
            memcpy(track->path == MN_TRACK_SCALE ? node->scale : node->translation, value, sizeof node->scale);
    }
    for (uint32_t node = 0; node < skeleton->count; node++) normalize(pose[node].rotation);
}

void exact_pose_blend(const mn_skeleton *skeleton, exact_node *pose, const exact_node *other, double weight,
                      const float *mask) {
    for (uint32_t node = 0; node < skeleton->count; node++) {
        double t = mask ? weight * mask[node] : weight;
        exact_node *a = &pose[node];
        const exact_node *b = &other[node];
        mix(a->translation, 1 - t, b->translation, t, 3);
        mix(a->scale, 1 - t, b->scale, t, 3);
        mix(a->rotation, 1 - t, b->rotation, dot(a->rotation, b->rotation) < 0 ? -t : t, 4);
        normalize(a->rotation);
    }
}

static void local_matrix(const exact_node *node, double m[3][4]) {
    double x = node->rotation[0], y = node->rotation[1], z = node->rotation[2], w = node->rotation[3];
    double turn[3][3] = {{1 - 2 * (y * y + z * z), 2 * (x * y - z * w), 2 * (x * z + y * w)},
                         {2 * (x * y + z * w), 1 - 2 * (x * x + z * z), 2 * (y * z - x * w)},
                         {2 * (x * z - y * w), 2 * (y * z + x * w), 1 - 2 * (x * x + y * y)}};
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) m[row][column] = turn[row][column] * node->scale[column];
        m[row][3] = node->translation[row];
    }
}

void exact_pose_compose(const mn_skeleton *skeleton, exact_node *pose) {
    static const exact_node origin = {.matrix = {{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}};
    for (uint32_t place = 0; place < skeleton->count; place++) {
        uint32_t node = skeleton->order[place];
        const exact_node *parent = skeleton->parents[node] < 0 ? &origin : &pose[skeleton->parents[node]];
        double local[3][4];
        local_matrix(&pose[node], local);
        for (int row = 0; row < 3; row++) {
            const double *left = parent->matrix[row];
            for (int column = 0; column < 4; column++)
                pose[node].matrix[row][column] = left[0] * local[0][column] + left[1] * local[1][column] +
                                                 left[2] * local[2][column] + (column == 3 ? left[3] : 0);
        }
    }
}

double exact_pose_size(const mn_skeleton *skeleton, const exact_node *pose) {
    bool skinned = false;
    for (uint32_t node = 0; node < skeleton->count; node++) skinned |= skeleton->flags[node] & MN_NODE_JOINT;
    double size = 0;
    for (int axis = 0; axis < 3; axis++) {
        double low = INFINITY, high = -INFINITY;
        for (uint32_t node = 0; node < skeleton->count; node++) {
            if (skinned && !(skeleton->flags[node] & MN_NODE_JOINT)) continue;
            low = fmin(low, pose[node].matrix[axis][3]);
            high = fmax(high, pose[node].matrix[axis][3]);
        }
        size = fmax(size, high - low);
    }
    return size;
}

double exact_pose_distance(const mn_skeleton *skeleton, const exact_node *pose, const mien_matrix *matrices) {
    double worst = 0;
    for (uint32_t node = 0; node < skeleton->count; node++) {
        double apart[4] = {0};
        for (int axis = 0; axis < 3; axis++) apart[axis] = matrices[node].m[axis][3] - pose[node].matrix[axis][3];
        double distance = sqrt(dot(apart, apart));
        worst = isnan(distance) ? INFINITY : fmax(worst, distance);
    }
    return worst;
}

double exact_pose_shell_distance(const mn_skeleton *skeleton, const exact_node *pose, const mien_matrix *matrices,
                                 double shell) {
    double worst = 0;
    for (uint32_t node = 0; node < skeleton->count; node++) {
        const mien_matrix *rest = &skeleton->rest_matrices[node];
        for (int vertex = 0; vertex < 6 && !(skeleton->flags[node] & MN_NODE_EVENT); vertex++) {
            int axis = vertex / 2;
            double scale = hypot(hypot((double)rest->m[0][axis], (double)rest->m[1][axis]), (double)rest->m[2][axis]),
                   squared = 0;
            double out = (vertex % 2 ? -shell : shell) / (scale > 0 ? scale : 1);
            for (int row = 0; row < 3; row++) {
                double apart = pose[node].matrix[row][3] - matrices[node].m[row][3] +
                               out * (pose[node].matrix[row][axis] - matrices[node].m[row][axis]);
                squared += apart * apart;
            }
            if (!(squared <= worst)) worst = squared;
        }
    }
    return sqrt(worst);
}
