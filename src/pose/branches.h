/* Branches of a skeleton whose matrices are often brought up to date together, such as its legs. Eight lanes go down
 * two of them side by side. */
#ifndef MN_POSE_BRANCHES_H
#define MN_POSE_BRANCHES_H

#include "pose/pose.h"

/* Four pairs of nodes, as offsets in floats: i goes with i + 4. A node that has no partner is paired with itself. */
typedef struct mn_node_pairs {
    uint32_t locals[8], matrices[8], parents[8];
    bool held[4]; /* Its parents are the pair before. */
} mn_node_pairs;

typedef struct mn_branches {
    const uint32_t *nodes;
    const mn_node_pairs *pairs; /* NULL where they would not help. */
    uint32_t count, pair_count;
} mn_branches;

/* `nodes` lists whole subtrees that share no node, each depth first. It must last as long as the result. */
bool mn_branches_build(mn_load *load, const mn_skeleton *skeleton, const uint32_t *nodes, uint32_t count,
                       mn_branches *branches);
/* As mn_pose_compose_nodes, and with the same bits. */
void mn_pose_compose_branches(const mn_pose *pose, const mn_branches *branches);

/* For that, in kernel_avx2.c. */
void mn_avx2_compose_pairs(const mn_pose *pose, const mn_branches *branches);

#endif
