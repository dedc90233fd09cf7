/* The SoA (structure of arrays) layout of a skeleton, which clips, masks and the kernels share.
 *
 * Each node has a slot, and eight slots make a group. A group's rotations are stored as eight x, eight y, eight z and
 * eight w, so one SIMD instruction works on four or eight nodes. The layout is the same for every instruction set.
 * Slots are given out in this order:
 *
 *   the trunk     Animated nodes, depth first, so that a branch, and its mask, spans few groups. Their model-space
 *                 matrices are found by walking down the hierarchy, two chains at a time.
 *   flat groups   Animated nodes near the leaves, such as fingers and hair. None is an ancestor of another in its
 *                 group, so all eight are multiplied by their parents at once.
 *   static nodes  Meshes, props, lights and whatever holds the skeleton. They keep their rest transforms, and are not
 *                 sampled unless a clip moves one. The first few fill up the trunk's last group.
 *
 * A node counts as animated if it is a skin's joint, if one of the model's clips moves it, or if it lies between two
 * such nodes. A static node is "attached" if it is parented, at any depth, to an animated node: its model-space matrix
 * is computed for every pose. Otherwise it is "fixed", and that matrix is copied from the rest pose.
 *
 * Sampling and blending go through the groups in slot order. The local-to-model pass follows the links (mn_link),
 * which list every node after its parent. */
#ifndef MN_POSE_LAYOUT_H
#define MN_POSE_LAYOUT_H

#include "pose/pose.h"

enum { MN_GROUP = 8 };

/* A group's rotations: all the x, then all the y, z and w. */
typedef struct mn_group_quats {
    float part[4][MN_GROUP];
} mn_group_quats;

/* A cell of four floats for each slot of a group. Slots i and i + 4 share pair[i], which is where an eight-lane
 * transpose of SoA data leaves them. */
typedef struct mn_group_cells {
    float pair[4][MN_GROUP];
} mn_group_cells;

enum { MN_GROUP_FLOATS = 4 * MN_GROUP, MN_LOCAL_FLOATS = sizeof(mien_transform) / sizeof(float) };

/* Where a slot's cell is in an array of groups, in floats. */
static inline uint32_t mn_cell_of(uint32_t slot) {
    return slot / MN_GROUP * MN_GROUP_FLOATS + slot % 4 * MN_GROUP + (slot & 4);
}

/* A group's local matrices. */
typedef struct mn_group_rows {
    mn_group_cells row[3];
} mn_group_rows;

/* A translation is the first three floats of its cell, and a scale the last three. So a whole cell can be stored into
 * an mien_transform with one instruction: the spare float lands on the rotation, which is written afterwards. */
typedef enum mn_vector_kind { MN_TRANSLATIONS, MN_SCALES, MN_VECTOR_KINDS } mn_vector_kind;

/* One step of the local-to-model pass: node = parent x local. Offsets are in floats. */
typedef struct mn_link {
    uint32_t rows;         /* Into the groups' local matrices. */
    uint32_t node, parent; /* Into the model-space matrices. */
    bool paired;           /* It and the next link are composed side by side. */
    /* The next link is this node's child; among attached nodes, its sibling. In the first link of a pair: the next
     * pair's nodes are this one's children, in order. */
    bool chained;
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

/* How far a node's compressed keyframes may stray from the file's. */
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
    uint32_t large_groups;                /* The flat groups past these hold only small bones. */
    uint32_t scaled_groups;               /* Past these, every rest scale is 1. */
    const mn_link *runs[MN_RUNS_END + 1]; /* Where each begins. Every node has one link. */
    const uint32_t *slot_nodes;           /* A spare slot repeats the first node of its group. */
    const uint32_t *slot_places;          /* Where those nodes' local transforms are, in floats. */
    const uint32_t *node_slots;
    const mn_group_quats *rest_rotations;
    const mn_group_quats *rest_translations; /* In the first three parts. */
    const mn_group_cells *rest_vectors;      /* Every group's translations, then every group's scales. */
    const mn_group_rows *rest_rows;
    const struct mn_short_key *rest_keys; /* Each group's, twice. */
    mn_mask everything;

    /* For import. */
    const mn_tolerance *tolerances; /* By node. */
    float size;                     /* The longest side of the box around the joints at rest. */
    bool deep;                      /* The errors of 16-bit rotations would add up along its chains. */
} mn_layout;

const mn_layout *mn_layout_build(mn_load *load, const mn_skeleton *skeleton);

bool mn_layout_assign_slots(mn_load *load, const mn_skeleton *skeleton, mn_layout *layout);
bool mn_layout_list_links(mn_load *load, const mn_skeleton *skeleton, mn_layout *layout);
/* Sets the layout's `tolerances`, `size` and `deep`. */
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
