#include "base/invariant.h"
#include "pose/kernel.h"

void mn_pose_evaluate(const mn_skeleton *skeleton, const mn_pose_layer *layers, uint32_t layer_count,
                      mien_transform *locals, mien_matrix *matrices, void *scratch) {
    MN_ASSERT(layers || layer_count == 0);
    mn_pose_run(&(mn_pose_job){skeleton, layers, layer_count ? layers + layer_count : layers, locals, matrices, scratch,
                               NULL, false});
}

void mn_pose_run(const mn_pose_job *job) {
    MN_ASSERT(!job->overlay || !job->overlay->on_static_nodes);
    MN_ASSERT(job->skeleton->count == 0 || (uintptr_t)job->scratch % 32 == 0);
    if (job->skeleton->count) job->skeleton->layout->kernel->evaluate(job);
}

void mn_pose_compose_nodes(const mn_pose *pose, const uint32_t *nodes, uint32_t count) {
    pose->skeleton->layout->kernel->compose(pose, nodes, count);
}

float mn_skeleton_size(const mn_skeleton *skeleton) { return skeleton->layout->size; }

uint32_t mn_pose_lane_count(const mn_skeleton *skeleton) { return skeleton->layout->kernel->lane_count; }

void mn_pose_compose(const mn_pose *pose) { mn_pose_compose_nodes(pose, pose->skeleton->order, pose->skeleton->count); }

void mn_pose_compose_branch(const mn_pose *pose, uint32_t node) {
    MN_ASSERT(node < pose->skeleton->count);
    const mn_skeleton *skeleton = pose->skeleton;
    mn_pose_compose_nodes(pose, skeleton->order + skeleton->place[node], skeleton->span[node]);
}

void mn_pose_skin(const mn_skeleton *skeleton, const mien_matrix *matrices, const uint32_t *joints,
                  const mien_matrix *inverse_binds, uint32_t count, mien_matrix *out) {
    skeleton->layout->kernel->skin(matrices, joints, inverse_binds, count, out);
}

bool mn_scratch_pose(mn_load *load, const mn_skeleton *skeleton, mn_pose *pose) {
    pose->skeleton = skeleton;
    pose->locals = MN_SCRATCH(load, skeleton->count, mien_transform);
    pose->matrices = MN_SCRATCH(load, skeleton->count, mien_matrix);
    return pose->locals && pose->matrices;
}
