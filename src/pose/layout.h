/* How the kernels arrange a skeleton: each node has a slot, and eight slots make a group. The layout is the same for
 * every kernel. The groups are, in order:
 *
 *   the trunk     breadth first, so that nodes which move alike share a group; composed down two chains at a time
 *   flat groups   fingers, hair and the like: no node is above another of its group, so all compose at once
 *   static nodes   meshes, props, lights and whatever holds the skeleton; not sampled unless a clip moves one
 *
 * The first two are animated. A static node is carried if an animated one is above it, and fixed if none is. */
#ifndef MN_POSE_LAYOUT_H
#define MN_POSE_LAYOUT_H

#include "pose/pose.h"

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

/* One node's turn in the hierarchy. Offsets are in floats. */
typedef struct mn_link {
    uint32_t rows;         /* Into the groups' local matrices. */
    uint32_t node, parent; /* Into the model-space matrices. */
    bool chained;          /* The next link is this node's child; among attached nodes, its sibling. */
    bool paired;           /* It and the next link are composed side by side, and `chained` means nothing. */
    bool held;             /* In a pair: its parent had the same place in the pair before. */
} mn_link;

/* The links come in runs, in this order. */
typedef enum mn_run {
    MN_ANIMATED_ROOTS,
    MN_FIXED_ROOTS,
    MN_FIXED_NODES,
    MN_TRUNK_NODES,
    MN_FLAT_NODES, /* By slot. */
    MN_ATTACHED_NODES,
    MN_RUNS_END
} mn_run;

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
    uint32_t trunk_groups;
    uint32_t trunk_slots, filled_slots;   /* Where its nodes end, and the static ones that fill its last group. */
    uint32_t animated_groups;             /* The trunk's and the flat ones. */
    uint32_t scaled_groups;               /* Past these, every rest scale is 1. */
    const mn_link *runs[MN_RUNS_END + 1]; /* Where each begins. Every node has one link; a blank one follows. */
    const uint32_t *slot_nodes;           /* A spare slot repeats the first node of its group. */
    const uint32_t *node_slots;
    const mn_group_quats *rest_rotations;
    const mn_group_quats *rest_translations; /* In the first three parts. */
    const mn_group_cells *rest_vectors;      /* Every group's translations, then every group's scales. */
    const mn_group_rows *rest_rows;
    const struct mn_packed_key *rest_keys; /* One for each animated group. */
    mn_mask everything;

    /* For import. */
    const mn_tolerance *tolerances; /* By node. */
    bool deep;                      /* The errors of 16-bit rotations would add up along its chains. */
} mn_layout;

const mn_layout *mn_layout_build(mn_load *load, const mn_skeleton *skeleton);

bool mn_layout_assign_slots(mn_load *load, const mn_skeleton *skeleton, mn_layout *layout);
bool mn_layout_list_links(mn_load *load, const mn_skeleton *skeleton, mn_layout *layout);
/* Sets the layout's `tolerances` and `deep`. */
bool mn_tolerances_build(mn_load *load, const mn_skeleton *skeleton, mn_layout *layout);
/* Fails the load if the rest pose, or any pose of `clip`, which may be NULL, could overflow a float. */
bool mn_check_extent(mn_load *load, const mn_skeleton *skeleton, const mn_raw_clip *clip);

static inline bool mn_slot_is_static(const mn_layout *layout, uint32_t slot) {
    return slot >= layout->trunk_slots &&
           (slot < layout->trunk_groups * MN_GROUP || slot >= layout->animated_groups * MN_GROUP);
}

/* A clip has at most one track group for each group and two for each slot. */
static inline size_t mn_most_track_groups(const mn_layout *layout) {
    return (size_t)layout->group_count * 3 * MN_GROUP;
}

#endif
