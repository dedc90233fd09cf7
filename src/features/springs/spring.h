/* Spring chains: bones that swing about their animated pose.
 *
 * They are simulated in model space, carried back by each move of the actor. So a teleport is free, an actor far from
 * the origin loses no precision, and a scaled one swings as its model does. */
#ifndef MN_SPRINGS_SPRING_H
#define MN_SPRINGS_SPRING_H

#include "base/step.h"
#include "base/vector.h"
#include "model/vrm.h"

enum { MN_SPRING_TICKS = 120 }; /* A second. */

typedef struct mn_spring_link {
    mien_vec3 tail;  /* In its node's space. */
    mien_vec3 pull;  /* m/s² in the world, besides gravity. */
    float stiffness; /* m/s² toward the animated direction. */
    float gravity, wind;
    float keep; /* The share of its speed through the air that is left after a tick. */
    float calm; /* The same, of its speed about its own joint. */
    float radius;
} mn_spring_link;

typedef struct mn_spring_chain {
    uint32_t first, count; /* Links; each is below the one before it. */
    const uint32_t *colliders;
    uint32_t collider_count;
    int32_t center;
    bool meets_all;
} mn_spring_chain;

enum { MN_SPRING_LANES = 8 };

/* The same link of each chain of a group. A chain that has ended repeats its last link, and a spare lane
 * the first of its four. */
typedef struct mn_spring_row {
    uint32_t matrices[MN_SPRING_LANES]; /* Where its node's is, in floats. */
    float tail[3][MN_SPRING_LANES], pull[3][MN_SPRING_LANES];
    float stiffness[MN_SPRING_LANES], gravity[MN_SPRING_LANES], wind[MN_SPRING_LANES]; /* What each adds in a tick. */
    float keep[MN_SPRING_LANES], calm[MN_SPRING_LANES], radius[MN_SPRING_LANES];
    float linked[MN_SPRING_LANES];    /* 1 for a lane that has a link of its own, else 0. */
    uint32_t locals[MN_SPRING_LANES]; /* In floats too; but a lane with no link has that of a lane 0 or 4 that has. */
    uint32_t count;                   /* The lanes that have one, which come first. */
} mn_spring_row;

typedef struct mn_spring_meeting {
    float lanes[MN_SPRING_LANES]; /* 1 for a chain that meets the collider here, else 0. */
    uint32_t collider;
} mn_spring_meeting;

/* Chains that swing side by side, one in each SIMD lane, the longest first. None hangs from another. */
typedef struct mn_spring_group {
    const mn_spring_row *rows;
    const mn_spring_meeting *meetings; /* Each chain's colliders are among them in its own order. */
    const uint32_t *swung;             /* The nodes whose matrices follow from this group, and no later one. */
    uint32_t roots[MN_SPRING_LANES];
    uint32_t row_count, meeting_count, swung_count;
    uint32_t width; /* The lanes that it has in the state: 4 or 8, whatever the processor has. */
    uint32_t state; /* Where those begin, in floats. */
    int32_t center;
    bool hangs;     /* From chains of earlier groups. */
    bool uses_tree; /* It then has no meetings: each of its bones asks the tree. */
} mn_spring_group;

/* A group's state is its center's frame, and then a part for each four lanes. In that, each lane has so many floats:
 * for its anchor, and for each row. */
enum { MN_SPRING_CENTER_FLOATS = 8, MN_SPRING_ANCHOR_FLOATS = 10, MN_SPRING_ROW_FLOATS = 12 };

static inline uint32_t mn_spring_lane_floats(const mn_spring_group *group) {
    return MN_SPRING_ANCHOR_FLOATS + group->row_count * MN_SPRING_ROW_FLOATS;
}

typedef struct mn_springs {
    mn_spring_chain *chains;
    mn_spring_link *links;
    uint32_t *nodes;            /* By link. */
    int32_t *chain_at;          /* By node: the chain that starts there, or -1. */
    mn_vrm_collider *colliders; /* Their radii are in model space. */
    uint32_t chain_count, link_count, collider_count;
    const uint32_t *tree_order; /* NULL if there are too few colliders for a tree: see collider_tree.h. */
    bool meets_ground;
    uint32_t longest; /* The most links in a chain. */
    const mn_spring_group *groups;
    uint32_t group_count, state_floats, most_meetings;
} mn_springs;

MN_FLAT_BEGIN
typedef struct mn_spring_frame {
    mien_vec3 position;
    mien_quat rotation;
} mn_spring_frame;

/* Where a collider is, in model space: two ends, or a point and a normal. */
typedef struct mn_spring_shape {
    mien_vec3 a, b;
} mn_spring_shape;

/* Until time passes, the chains of a new actor go along with any change of its pose. */
typedef enum mn_springs_phase { MN_SPRINGS_RESET, MN_SPRINGS_PLACED, MN_SPRINGS_SWINGING } mn_springs_phase;

/* The state is this, then each group's, and each collider's shape. */
typedef struct mn_springs_state {
    double time;      /* The world's, when they last ran. */
    mien_place place; /* Of model space, then. */
    uint32_t phase;
    uint32_t unused;
} mn_springs_state;
MN_FLAT_END

/* From the keys of `body` and the model's own. NULL if there are no chains, or on failure. */
const mn_springs *mn_springs_read(mn_load *load, const mien_model *model, const mn_json *body);

/* Sets the groups, once all else is read. */
bool mn_springs_group(mn_load *load, const mn_skeleton *skeleton, mn_springs *springs);

size_t mn_springs_state_size(const mn_springs *springs);
size_t mn_springs_scratch_size(const mn_springs *springs);

/* `place` and `scale` take model space to the world. */
void mn_springs_run(const mn_springs *springs, mn_springs_state *state, const mn_pose *pose, mien_place place,
                    float scale, mien_vec3 wind, const mn_step *step);

mn_spring_shape mn_spring_shape_of(const mn_vrm_collider *collider, const mn_pose *pose);

#endif
