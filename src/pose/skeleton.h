/* A model's nodes. Every array here and in a pose is by the file's node index. */
#ifndef MN_POSE_SKELETON_H
#define MN_POSE_SKELETON_H

#include "base/invariant.h"
#include "base/names.h"

enum {
    MN_NODE_JOINT = 1,    /* In some skin. */
    MN_NODE_ANIMATED = 2, /* Moved by one of the model's own clips. */
    MN_NODE_EVENT = 4     /* An event bone: it keeps its index, but stays at rest and is never listed. */
};

typedef struct mn_skeleton {
    /* The caller of mn_skeleton_build fills these, in kept memory. */
    uint32_t count;
    const int32_t *parents; /* -1 at a root. No cycles. */
    const mien_transform *rest;
    uint8_t *flags;
    mn_names names; /* "" where a node has none; they may repeat. */

    /* It works out these, and sets MN_NODE_EVENT. */
    const mien_matrix *rest_matrices; /* Model space. */
    const uint32_t *order;            /* Depth first: a subtree is order[place[n]] and the next span[n] - 1. */
    const uint32_t *place, *span;
    const struct mn_layout *layout; /* The kernels' own. */
    size_t scratch_size;

    /* Second names, which a model gives its skeleton: the humanoid's bones. The node of each may be -1. */
    mn_names aliases;
    const int32_t *alias_nodes;
} mn_skeleton;

bool mn_skeleton_build(mn_load *load, mn_skeleton *skeleton);

/* -1 if the name is no alias, or the skeleton lacks that bone. */
int32_t mn_skeleton_find_alias(const mn_skeleton *skeleton, mien_name name);
/* A bone named plainly (a joint wins over another node), as "Neck/Head", as "#12", or failing those by an alias such as
 * "leftHand". -1 if there is none. */
int32_t mn_skeleton_find(const mn_skeleton *skeleton, const char *name);
/* The same, but fails the load with a suggestion. */
int32_t mn_skeleton_require(mn_load *load, const mn_skeleton *skeleton, const char *name, mn_where where);

/* Whether `node` is `branch` or below it. */
static inline bool mn_skeleton_within(const mn_skeleton *skeleton, uint32_t node, uint32_t branch) {
    MN_ASSERT(node < skeleton->count && branch < skeleton->count);
    return skeleton->place[node] - skeleton->place[branch] < skeleton->span[branch];
}

#endif
