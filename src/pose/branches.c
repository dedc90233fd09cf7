#include "pose/branches.h"

#include "pose/kernel.h"

#ifdef MN_HAS_AVX2
/* Where pairs do better than one node after another. */
static bool branches_pay(uint32_t pair_count, uint32_t count) { return 4 * pair_count <= 3 * count; }

static bool branches_pair(mn_load *load, const mn_skeleton *skeleton, mn_branches *branches) {
    enum { LOCAL = sizeof(mien_transform) / sizeof(float), MATRIX = sizeof(mien_matrix) / sizeof(float) };
    const uint32_t *nodes = branches->nodes, count = branches->count;
    /* Each subtree goes to the shorter of two queues. */
    uint32_t *queues = MN_SCRATCH(load, 2 * (size_t)count + 1, uint32_t), lengths[2] = {0, 0};
    if (!queues) return false;
    for (uint32_t at = 0; at < count;) {
        if (skeleton->parents[nodes[at]] < 0) return true;
        size_t side = lengths[1] < lengths[0];
        for (uint32_t end = at + skeleton->span[nodes[at]]; at < end; at++)
            queues[2 * lengths[side]++ + side] = nodes[at];
    }
    uint32_t pair_count = lengths[lengths[1] > lengths[0]], blocks = (pair_count + 3) / 4;
    if (count == 0 || !branches_pay(pair_count, count)) return true;
    mn_node_pairs *pairs = MN_KEEP(load, blocks, mn_node_pairs);
    if (!pairs) return false;
    uint32_t before[2] = {UINT32_MAX, UINT32_MAX};
    for (uint32_t i = 0; i < 4 * blocks; i++) {
        mn_node_pairs *block = &pairs[i / 4];
        size_t at = i < pair_count ? i : 0;
        block->held[i % 4] = true;
        for (size_t side = 0; side < 2; side++) {
            uint32_t node = queues[2 * at + (at < lengths[side] ? side : 1 - side)];
            uint32_t parent = (uint32_t)skeleton->parents[node];
            size_t lane = i % 4 + 4 * side;
            block->locals[lane] = node * LOCAL;
            block->matrices[lane] = node * MATRIX;
            block->parents[lane] = parent * MATRIX;
            block->held[i % 4] &= parent == before[side];
            before[side] = node;
        }
    }
    branches->pairs = pairs;
    branches->pair_count = pair_count;
    return true;
}
#endif

bool mn_branches_build(mn_load *load, const mn_skeleton *skeleton, const uint32_t *nodes, uint32_t count,
                       mn_branches *branches) {
    *branches = (mn_branches){.nodes = nodes, .count = count};
#ifdef MN_HAS_AVX2
    return branches_pair(load, skeleton, branches);
#else
    (void)load;
    (void)skeleton;
    return true;
#endif
}

void mn_pose_compose_branches(const mn_pose *pose, const mn_branches *branches) {
    const mn_kernel *kernel = pose->skeleton->layout->kernel;
#ifdef MN_HAS_AVX2
    if (branches->pairs && kernel == &mn_avx2_kernel) {
        mn_avx2_compose_pairs(pose, branches);
        return;
    }
#endif
    kernel->compose(pose, branches->nodes, branches->count);
}
