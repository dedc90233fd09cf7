/* How the kernels arrange a skeleton: each node has a slot, and eight slots make a group. Joints and animated nodes
 * come first, breadth first, so that nodes which move alike share a group. The layout is the same for every kernel. */
#ifndef MN_LAYOUT_H
#define MN_LAYOUT_H

#include "anim/pose.h"

enum { MN_GROUP = 8 };

/* A group's rotations: all the x, then all the y, z and w. */
typedef struct mn_group_quats {
    float part[4][MN_GROUP];
} mn_group_quats;

/* Four floats for each slot of a group, placed as a transposition of eight lanes leaves them. */
typedef struct mn_group_cells {
    float pair[4][MN_GROUP];
} mn_group_cells;

enum { MN_GROUP_FLOATS = 4 * MN_GROUP };

/* Where a slot's cell is in an array of groups, in floats. */
static inline uint32_t mn_cell_of(uint32_t slot) {
    return slot / MN_GROUP * MN_GROUP_FLOATS + slot % 4 * MN_GROUP + (slot & 4);
}

/* A group's local matrices. */
typedef struct mn_group_rows {
    mn_group_cells row[3];
} mn_group_rows;

/* A translation is the first three floats of its cell, and a scale the last three: so each is stored into an
 * mien_transform whole, and the rotation then covers what spills. */
typedef enum mn_vector_kind { MN_TRANSLATIONS, MN_SCALES, MN_VECTOR_KINDS } mn_vector_kind;

/* One node's turn in the hierarchy. All three are offsets in bytes. */
typedef struct mn_link {
    uint32_t rows;         /* Into the groups' local matrices. */
    uint32_t node, parent; /* Into the model-space matrices. */
} mn_link;

/* How far a node's frames may stray from its keys. */
typedef struct mn_tolerance {
    float angle; /* Radians; and, for a scale, a share of its size. */
    float shift; /* In the parent's units. */
    float span;  /* The figure's size in those units; 0 if the parent has none. */
} mn_tolerance;

struct mn_mask {
    const float *weights;            /* By slot. */
    const uint32_t *node_slots;      /* By node. */
    uint32_t first_group, end_group; /* Outside these, all weights are 0. */
};

typedef struct mn_layout {
    const struct mn_kernel *kernel;
    uint32_t group_count;
    uint32_t lively_groups; /* The leading groups that hold every joint and animated node. */
    uint32_t scaled_groups; /* Past these, every rest scale is 1. */
    uint32_t root_count;
    const mn_link *links;        /* One for each node, breadth first: the roots lead. */
    const uint32_t *slot_nodes;  /* A spare slot repeats the first node of its group. */
    const uint32_t *node_slots;
    const mn_group_quats *rest_rotations;
    const mn_group_cells *rest_vectors; /* Every group's translations, then every group's scales. */
    const mn_group_rows *rest_rows;
    const struct mn_packed_key *rest_keys; /* One for each lively group. */
    mn_mask everything;

    /* For import. */
    const mn_tolerance *tolerances; /* By node. */
    bool deep;                      /* The errors of 16-bit rotations would add up along its chains. */
} mn_layout;

const mn_layout *mn_layout_build(mn_load *load, const mn_skeleton *skeleton);

/* Sets the layout's last two fields. */
bool mn_tolerances_build(mn_load *load, const mn_skeleton *skeleton, mn_layout *layout);
/* Fails the load if the rest pose, or any pose of `clip`, which may be NULL, could overflow a float. */
bool mn_check_extent(mn_load *load, const mn_skeleton *skeleton, const mn_raw_clip *clip);

/* The kernels' scratch memory, carved up. */
typedef struct mn_scratch_plan {
    mn_group_quats *pose, *layer, *sample, *first;
    mn_group_rows *rows; /* Over `layer`, `sample` and `first`, which are done with by then. */
    mn_group_cells *vectors;
    float *shares;
    /* For each strip of the clip being sampled: the key before the time, and the way from it to the next. */
    uint32_t *keys;
    float *fractions;
    uint32_t *straight, *curved; /* The fraction as pairs of 16-bit weights; see mn_packed_key. */
} mn_scratch_plan;

/* A clip has at most one strip for each group and two for each slot. */
static inline size_t mn_most_strips(const mn_layout *layout) {
    return mn_align((size_t)layout->group_count * (1 + 2 * MN_GROUP), MN_GROUP);
}

static inline size_t mn_scratch_plan_size(const mn_layout *layout) {
    size_t group = 4 * sizeof(mn_group_quats) + MN_VECTOR_KINDS * sizeof(mn_group_cells) + MN_GROUP * sizeof(float);
    return layout->group_count * group + 4 * sizeof(uint32_t) * mn_most_strips(layout);
}

static inline mn_scratch_plan mn_scratch_plan_of(const mn_layout *layout, void *scratch) {
    size_t groups = layout->group_count, strips = mn_most_strips(layout);
    mn_scratch_plan plan;
    plan.pose = scratch;
    plan.layer = plan.pose + groups;
    plan.sample = plan.layer + groups;
    plan.first = plan.sample + groups;
    plan.rows = (void *)plan.layer;
    plan.vectors = (void *)(plan.first + groups);
    plan.shares = (void *)(plan.vectors + MN_VECTOR_KINDS * groups);
    plan.fractions = plan.shares + MN_GROUP * groups;
    plan.keys = (void *)(plan.fractions + strips);
    plan.straight = plan.keys + strips;
    plan.curved = plan.straight + strips;
    return plan;
}

#endif
