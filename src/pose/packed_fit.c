/* The rate control of packed keys. Errors add up along a chain of bones, but far less than at their worst, so they are
 * measured: the kernels play the candidate beside the file's own keys, at every key and halfway to the next. As in ACL,
 * a node's error is that of virtual vertices on a shell around it. The smallest candidate that is within the tolerance
 * is kept.
 *
 * Bits are allocated by Lagrange multipliers. Each node has a price for its squared error, which rises while that error
 * is over the tolerance and falls while it is under. A number's step is then the one at which a bit is worth its price:
 * sqrt(keys / sensitivity), where the sensitivity sums price x lever^2 over the nodes that the number moves. So a
 * bone's twist, which has little leverage, gets few bits. */
#include <string.h>

#include "base/vector.h"
#include "pose/packed_group.h"

#define FIT_TOLERANCE 2.5e-4f /* Metres. */
#define FIT_SHELL 0.03f
#define FIT_MARGIN 0.97f     /* For the times that are not measured. */
#define FIT_FIRST_PRICE 3.0f /* For each time that is measured: near where prices settle. */

enum {
    FIT_POSES = 8,           /* That levers are averaged over. */
    FIT_FREE_ROUNDS = 12,    /* After these, steps only shrink, */
    FIT_ROUNDS = 46,         /* until this many. */
    FIT_TRIMS = 16,          /* The most groups that are then tried a byte shorter. */
    FIT_MOST_KEPT = 1 << 18, /* The file's own matrices, from one round to the next. */
    FIT_MOST_WORK = 1 << 24  /* Nodes x keys. */
};

/* The prices of a node and all below it, as a mass: its total, and its first and second moments. */
typedef struct fit_moments {
    double total, first[3], second[3][3];
} fit_moments;

typedef struct fit_node {
    float shell;              /* Its radius, in the node's own units. */
    float error, error_below; /* The worst: its own, and of all its subtree. */
    float price;
    fit_moments moments;
} fit_node;

typedef struct fit_job {
    const mn_skeleton *skeleton;
    const mn_raw_clip *raw;
    const mn_keyframes *frames;
    float *times;
    size_t time_count, kept_count;
    mien_matrix *kept, *matrices;
    mn_pose exact;
    void *scratch;
    fit_node *nodes;
    mn_packed_group *groups;
    uint32_t group_count;
} fit_job;

/* Figures from 1 to 3 m have the stated tolerance, and others one in proportion. */
static float fit_proportion(const mn_layout *layout) { return layout->size / mn_clamp(layout->size, 1, 3); }

float mn_packed_tolerance(const mn_layout *layout) { return FIT_TOLERANCE * fit_proportion(layout); }

/* Merges rising times into the job's, of which `*spare` has room for as many. */
static bool fit_merge_times(mn_load *load, fit_job *job, const float *times, size_t count, float **spare,
                            size_t *room) {
    if (job->time_count + count > *room) {
        *room = 2 * (job->time_count + count);
        float *grown = MN_SCRATCH(load, 2 * *room, float);
        if (!grown) return false;
        if (job->time_count) memcpy(grown, job->times, job->time_count * sizeof *grown);
        job->times = grown;
        *spare = grown + *room;
    }
    float *merged = *spare;
    size_t length = 0;
    for (size_t a = 0, b = 0; a < job->time_count || b < count;) {
        float time = b == count || (a < job->time_count && job->times[a] < times[b]) ? job->times[a++] : times[b++];
        if (length == 0 || time > merged[length - 1] + 1e-4f) merged[length++] = time;
    }
    *spare = job->times;
    job->times = merged;
    job->time_count = length;
    return length * job->skeleton->count <= FIT_MOST_WORK;
}

static bool fit_list_times(mn_load *load, fit_job *job) {
    float *spare = NULL;
    size_t room = 0;
    if (!fit_merge_times(load, job, &job->frames->start, 1, &spare, &room)) return false;
    for (const mn_packed_group *group = job->groups; group < job->groups + job->group_count; group++) {
        const mn_track_group *source = &group->source;
        if (!fit_merge_times(load, job, source->times, source->count, &spare, &room)) return false;
        for (const mn_track_group_lane *lane = source->lanes; lane < source->lanes + source->lane_count; lane++)
            if (!fit_merge_times(load, job, lane->track->times, lane->track->key_count, &spare, &room)) return false;
    }
    job->time_count = 2 * job->time_count - 1;
    return true;
}

static float fit_time(const fit_job *job, size_t index) {
    return (job->times[index / 2] + job->times[(index + 1) / 2]) / 2;
}

static const mien_matrix *fit_exact(const fit_job *job, size_t index) {
    if (index < job->kept_count) return job->kept + index * job->skeleton->count;
    mn_raw_clip_sample(job->raw, job->skeleton, fit_time(job, index), job->exact.locals);
    mn_pose_compose(&job->exact);
    return job->exact.matrices;
}

static bool fit_begin(mn_load *load, fit_job *job) {
    const mn_skeleton *skeleton = job->skeleton;
    size_t nodes = skeleton->count, most = FIT_MOST_KEPT / nodes;
    if (most > job->time_count) most = job->time_count;
    job->kept = MN_SCRATCH(load, most * nodes, mien_matrix);
    job->matrices = MN_SCRATCH(load, nodes, mien_matrix);
    job->nodes = MN_SCRATCH(load, nodes, fit_node);
    job->scratch = mn_scratch(load, mn_pose_scratch_size(skeleton), 1);
    if (!mn_scratch_pose(load, skeleton, &job->exact) || !mn_load_ok(load)) return false;
    for (; job->kept_count < most; job->kept_count++)
        memcpy(job->kept + job->kept_count * nodes, fit_exact(job, job->kept_count), nodes * sizeof *job->kept);
    for (size_t node = 0; node < nodes; node++) {
        float scale = 0;
        for (int i = 0; i < 3; i++)
            scale = mn_max(scale, mn_length(mn_matrix_column(&skeleton->rest_matrices[node], i)));
        job->nodes[node].price = FIT_FIRST_PRICE * (float)job->time_count;
        job->nodes[node].shell = FIT_SHELL * fit_proportion(skeleton->layout) / (scale > 1e-9f ? scale : 1);
    }
    return true;
}

/* Squared: the worst of the six vertices on the node's axes. */
static float fit_node_error(const mien_matrix *a, const mien_matrix *b, float shell) {
    float along[4] = {0}, lengths[4] = {0}, worst = 0;
    for (int row = 0; row < 3; row++) {
        float shift = a->m[row][3] - b->m[row][3];
        for (int i = 0; i < 4; i++) {
            float apart = a->m[row][i] - b->m[row][i];
            along[i] += apart * shift;
            lengths[i] += apart * apart;
        }
    }
    for (int i = 0; i < 3; i++) worst = mn_max(worst, (2 * fabsf(along[i]) + shell * lengths[i]) * shell);
    return lengths[3] + worst;
}

/* Returns the worst error of all. */
static float fit_measure(const fit_job *job) {
    const mn_skeleton *skeleton = job->skeleton;
    for (uint32_t node = 0; node < skeleton->count; node++) job->nodes[node].error = job->nodes[node].error_below = 0;
    for (size_t i = 0; i < job->time_count; i++) {
        const mien_matrix *exact = fit_exact(job, i);
        const mn_pose_source source = {job->frames, fit_time(job, i), 1};
        mn_pose_evaluate(skeleton, &(mn_pose_layer){&source, NULL, 1, 1, false}, 1, NULL, job->matrices, job->scratch);
        for (uint32_t node = 0; node < skeleton->count; node++) {
            fit_node *each = &job->nodes[node];
            each->error = mn_max(each->error, fit_node_error(&exact[node], &job->matrices[node], each->shell));
        }
    }
    float worst = 0;
    for (uint32_t place = skeleton->count; place-- > 0;) {
        uint32_t node = skeleton->order[place];
        int32_t parent = skeleton->parents[node];
        fit_node *each = &job->nodes[node];
        each->error = skeleton->flags[node] & MN_NODE_EVENT ? 0 : sqrtf(each->error);
        each->error_below = mn_max(each->error_below, each->error);
        if (parent >= 0) job->nodes[parent].error_below = mn_max(job->nodes[parent].error_below, each->error_below);
        worst = mn_max(worst, each->error);
    }
    return worst;
}

/* About each node's own place in `pose`. */
static void fit_sum_moments(const fit_job *job, const mien_matrix *pose) {
    const mn_skeleton *skeleton = job->skeleton;
    for (uint32_t node = 0; node < skeleton->count; node++)
        job->nodes[node].moments = (fit_moments){.total = job->nodes[node].price};
    for (uint32_t place = skeleton->count; place-- > 0;) {
        uint32_t node = skeleton->order[place];
        int32_t parent = skeleton->parents[node];
        if (parent < 0) continue;
        const fit_moments *own = &job->nodes[node].moments;
        fit_moments *sum = &job->nodes[parent].moments;
        double bone[3];
        for (int i = 0; i < 3; i++) bone[i] = (double)pose[node].m[i][3] - pose[parent].m[i][3];
        sum->total += own->total;
        for (int i = 0; i < 3; i++) {
            sum->first[i] += own->first[i] + own->total * bone[i];
            for (int j = 0; j < 3; j++)
                sum->second[i][j] +=
                    own->second[i][j] + own->first[i] * bone[j] + bone[i] * (own->first[j] + own->total * bone[j]);
        }
    }
}

/* The price of a unit of squared error in one of a track's numbers. */
static float fit_sensitivity(const fit_job *job, const mien_matrix *pose, const mn_raw_track *track, int axis) {
    const fit_moments *below = &job->nodes[track->node].moments;
    int32_t parent = job->skeleton->parents[track->node];
    if (track->path == MN_TRACK_TRANSLATION) {
        mien_vec3 unit = parent < 0 ? mn_vec3(1, 0, 0) : mn_matrix_column(&pose[parent], axis);
        return (float)below->total * mn_dot(unit, unit);
    }
    mien_vec3 unit = mn_normalize(mn_matrix_column(&pose[track->node], axis), mn_vec3(1, 0, 0));
    const double u[3] = {unit.x, unit.y, unit.z};
    double shell = FIT_SHELL * fit_proportion(job->skeleton->layout), all = 0, along = 0;
    for (int i = 0; i < 3; i++) {
        all += below->second[i][i];
        for (int j = 0; j < 3; j++) along += u[i] * below->second[i][j] * u[j];
    }
    double shells = below->total * shell * shell;
    /* An offset turns by four times itself. Its axis is the node's own only near the centre, so a twist swings a
     * little. */
    return (float)(track->path == MN_TRACK_SCALE ? along + shells : 16 * (all - 0.98 * along + shells));
}

#define FIT_EACH_LANE(job) \
    for (mn_packed_group *group = (job)->groups; group < (job)->groups + (job)->group_count; group++) \
        for (mn_packed_lane *lane = group->lanes; lane < group->lanes + MN_GROUP; lane++)

static void fit_allocate(const fit_job *job, float tolerance) {
    FIT_EACH_LANE(job) memset(lane->steps, 0, sizeof lane->steps);
    for (size_t i = 0; i < FIT_POSES; i++) {
        const mien_matrix *pose = fit_exact(job, job->time_count * (2 * i + 1) / (2 * (size_t)FIT_POSES));
        fit_sum_moments(job, pose);
        FIT_EACH_LANE(job) {
            for (int axis = 0; lane->track && axis < 3; axis++)
                lane->steps[axis] += fit_sensitivity(job, pose, lane->track, axis) / FIT_POSES;
        }
    }
    FIT_EACH_LANE(job) {
        for (int axis = 0; lane->track && axis < 3; axis++)
            lane->steps[axis] = tolerance * sqrtf((float)group->source.count / mn_max(lane->steps[axis], 1e-30f));
    }
}

static void fit_set_prices(const fit_job *job, float tolerance) {
    for (fit_node *node = job->nodes; node < job->nodes + job->skeleton->count; node++) {
        float ratio = mn_clamp(node->error / tolerance, 0.5f, 2);
        node->price *= ratio * sqrtf(ratio);
    }
}

static void fit_tighten(const fit_job *job, float tolerance) {
    FIT_EACH_LANE(job) {
        float error = lane->track ? job->nodes[lane->track->node].error_below : 0;
        for (int axis = 0; error > tolerance && axis < 3; axis++)
            lane->steps[axis] *= mn_clamp(tolerance / error, 0.5f, 0.95f);
    }
}

/* Widens the group's steps until its keys are a byte shorter, and keeps that if the clip stays within the tolerance. */
static void fit_trim(const fit_job *job, mn_packed_group *group, float tolerance) {
    const mn_packed_group before = *group;
    size_t size = mn_packed_group_size(group, false);
    for (int i = 0; i < FIT_ROUNDS && mn_packed_group_size(group, false) == size; i++) {
        for (mn_packed_lane *lane = group->lanes; lane < group->lanes + MN_GROUP; lane++)
            for (int axis = 0; axis < 3; axis++) lane->steps[axis] *= 1.05f;
        (void)mn_packed_group_fit(group);
    }
    mn_packed_group_write(group);
    if (mn_packed_group_size(group, false) < size && fit_measure(job) <= tolerance) return;
    *group = before;
    mn_packed_group_write(group);
}

bool mn_packed_fit(mn_load *load, const mn_skeleton *skeleton, const mn_raw_clip *raw, const mn_keyframes *frames,
                   mn_packed_group *groups, uint32_t count) {
    fit_job job = {.skeleton = skeleton, .raw = raw, .frames = frames, .groups = groups, .group_count = count};
    mn_packed_group *best = MN_SCRATCH(load, count, mn_packed_group);
    if (!best || !fit_list_times(load, &job) || !fit_begin(load, &job)) return false;
    float tolerance = FIT_MARGIN * mn_packed_tolerance(skeleton->layout), worst = 0;
    size_t least = SIZE_MAX;
    for (uint32_t round = 0; round < FIT_ROUNDS; round++) {
        bool settling = round >= FIT_FREE_ROUNDS, changed = round == 0;
        if (settling)
            fit_tighten(&job, tolerance);
        else
            fit_allocate(&job, tolerance);
        size_t size = 0;
        for (mn_packed_group *group = groups; group < groups + count; group++) {
            if (mn_packed_group_fit(group)) {
                mn_packed_group_write(group);
                changed = true;
            }
            size += mn_packed_group_size(group, false);
        }
        if (settling && size >= least) break;
        if (changed) worst = fit_measure(&job);
        fit_set_prices(&job, tolerance);
        if (!(worst <= tolerance) || size >= least) continue;
        least = size;
        memcpy(best, groups, count * sizeof *best);
    }
    memcpy(groups, best, count * sizeof *best);
    if (least == SIZE_MAX) return false;
    for (uint32_t i = 0; i < count; i++) mn_packed_group_write(&groups[i]);
    for (uint32_t i = 0; i < count && i < FIT_TRIMS; i++) fit_trim(&job, &groups[count - 1 - i], tolerance);
    return true;
}
