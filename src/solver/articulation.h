/* An articulation: rigid bodies and the constraints between them. It is built once from a plan and never changes, so
 * all actors of a character share it. */
#ifndef MN_SOLVER_ARTICULATION_H
#define MN_SOLVER_ARTICULATION_H

#include <string.h>

#include "base/load.h"
#include "base/wide.h"

enum { MN_MOST_BODIES = 64, MN_MOST_CONSTRAINTS = 256, MN_MOST_PROBES = 8 };

/* ---- The plan: all in one space, at rest ---- */

typedef struct mn_rigid {
    mien_vec3 position;
    mien_quat rotation;
} mn_rigid;

static inline mien_vec3 mn_rigid_point(mn_rigid frame, mien_vec3 point) {
    return mn_add(frame.position, mn_rotate(frame.rotation, point));
}

static inline mien_vec3 mn_rigid_local(mn_rigid frame, mien_vec3 point) {
    return mn_unrotate(frame.rotation, mn_sub(point, frame.position));
}

static inline mn_rigid mn_rigid_mul(mn_rigid frame, mn_rigid local) {
    return (mn_rigid){mn_rigid_point(frame, local.position), mn_quat_mul(frame.rotation, local.rotation)};
}

static inline mn_rigid mn_rigid_relative(mn_rigid frame, mn_rigid other) {
    return (mn_rigid){mn_rigid_local(frame, other.position),
                      mn_quat_mul(mn_quat_conjugate(frame.rotation), other.rotation)};
}

static inline mn_rigid mn_rigid_mix(mn_rigid a, mn_rigid b, float t) {
    return (mn_rigid){mn_mix(a.position, b.position, t), mn_quat_nlerp(a.rotation, b.rotation, t)};
}

/* All that is within `radius` of a box. With only half.x it is a capsule, and with no `half` a sphere. */
typedef struct mn_solid {
    mien_vec3 half;
    float radius;
} mn_solid;

static inline bool mn_solid_is_box(mn_solid shape) { return shape.half.y > 0; }
static inline float mn_solid_reach(mn_solid shape) { return mn_length(shape.half) + shape.radius; }
float mn_solid_volume(mn_solid shape);

typedef struct mn_body_plan {
    mn_rigid rest; /* Its centre of mass, and its shape's axes. */
    mn_solid shape;
    float mass;
    uint32_t group; /* Bodies that share one above 0 pass through each other. */
} mn_body_plan;

void mn_body_plan_capsule(mn_body_plan *body, mien_vec3 from, mien_vec3 to, float radius);
void mn_body_plan_box(mn_body_plan *body, mn_rigid frame, mien_vec3 half_size);

/* One degree of freedom of a constraint: its limits and its spring. All zero: locked. */
typedef struct mn_freedom {
    float low, high;
    float rest, frequency, damping; /* Its spring, in Hz and as a ratio. */
} mn_freedom;

typedef struct mn_constraint_plan {
    uint32_t a, b;
    mn_rigid frame; /* Where it holds b, and its axes. */
    /* A turn about an axis is the twist about that axis of b's frame as seen from a's. */
    mn_freedom angular[3], linear[3];
    /* A distance constraint has only linear[0]: from `from` on a, to the frame's position on b. */
    mien_vec3 from;
    bool distance;
    bool yields; /* Its spring gives way to b's muscle. */
} mn_constraint_plan;

/* Constraint i joins body i + 1, as its b, to an earlier body: its parent. Any further ones close loops. */
typedef struct mn_articulation_plan {
    mn_body_plan bodies[MN_MOST_BODIES];
    mn_constraint_plan constraints[MN_MOST_CONSTRAINTS];
    uint32_t body_count, constraint_count;
    float friction;
    bool self_collision;
} mn_articulation_plan;

static inline mien_vec3 mn_unit_axis(int axis) {
    return mn_vec3(axis == 0 ? 1 : 0, axis == 1 ? 1 : 0, axis == 2 ? 1 : 0);
}

/* Axes with X along `axis`, and Z as near to `hinge` as that allows. */
mien_quat mn_joint_axes(mien_vec3 axis, mien_vec3 hinge);

/* ---- The articulation ---- */

/* Four constraints, of which no two share a body. A spare lane joins two bodies that are not the articulation's. */
typedef struct mn_batch_bodies {
    uint8_t a[MN_WIDTH], b[MN_WIDTH];
} mn_batch_bodies;

/* An angle, as the cosine and sine of its half. */
typedef struct mn_wide_angle {
    mn_wide cosine, sine;
} mn_wide_angle;

void mn_wide_angle_set(mn_wide_angle *wide, uint32_t lane, float angle);

typedef struct mn_joint_axis {
    mn_wide_angle low, high, aim;
} mn_joint_axis;

/* A batch of the tree holds bodies (as b) whose children are all in earlier batches, and which may share a parent.
 * A body that no point joins to its parent hangs freely from the static body. */
typedef struct mn_joint_batch {
    mn_wide3 anchor_a; /* In each body's frame, as are the next two. */
    mn_wide4 frame_a, frame_b;
    mn_joint_axis axes[3];
    mn_wide stiffness, damping;
    mn_wide friction; /* Torque, for each unit of gravity. */
    mn_wide firmness; /* The inertia that a limit of the tree seems to have. */
    mn_wide floating; /* 1 for a body of the tree that hangs freely. */
    mn_batch_bodies bodies;
    bool any_joint, any_floating;
} mn_joint_batch;

/* A link is one linear freedom. */
typedef struct mn_link_batch {
    mn_wide3 anchor_a, anchor_b;
    mn_wide3 axis; /* In a's frame. Zero: the line between the anchors. */
    mn_wide low, high, rest, stiffness, damping;
    mn_batch_bodies bodies;
    bool yields[MN_WIDTH];
} mn_link_batch;

typedef struct mn_body {
    mn_body_plan plan;
    mien_vec3 inertia;
    mien_vec3 pivot; /* In its own frame: where it hangs in the tree. */
    uint32_t parent; /* The root is its own. */
    /* The centres of the spheres that meet the world for it, in its own frame. */
    mien_vec3 probes[MN_MOST_PROBES];
    uint32_t probe_count;
    float probe_radius;
    float reach;
    uint64_t meets; /* A bit for each later body that it collides with. */
} mn_body;

typedef struct mn_constraint {
    mn_constraint_plan plan;
    mn_rigid on_a, on_b; /* Its frame in each body's. */
    float inertia;       /* Of what it turns. */
    uint32_t batch, lane;
    bool in_tree; /* It joins a body to its parent, with no linear freedom. */
} mn_constraint;

typedef struct mn_articulation {
    mn_body *bodies;
    mn_constraint *constraints;
    mn_joint_batch *joints; /* The tree's, from the leaves up; then the rest. */
    mn_link_batch *links;
    uint32_t body_count, constraint_count, tree_batches, joint_batches, link_batches, probe_count;
    uint32_t substeps; /* In a pass. */
    float size;        /* Across it at rest; all tolerances are shares of this. */
    float mass, friction;
    bool with_avx2; /* See MN_TWICE. */
} mn_articulation;

/* Past the articulation's own bodies, the solver keeps a static body, which never moves, and a spare one for unused
 * lanes to write to. */
static inline uint32_t mn_articulation_static_body(const mn_articulation *articulation) {
    return (articulation->body_count + 3) & ~3u;
}
static inline uint32_t mn_articulation_spare_body(const mn_articulation *articulation) {
    return mn_articulation_static_body(articulation) + 1;
}
mn_batch_bodies mn_articulation_spare_lanes(const mn_articulation *articulation);

bool mn_articulation_build(mn_load *load, const mn_articulation_plan *plan, mn_articulation *articulation);
/* Its last stage. */
bool mn_articulation_batch(mn_load *load, mn_articulation *articulation);

/* A constraint's turn about each of its axes, with its bodies turned so. */
void mn_constraint_angles(const mn_constraint *constraint, mien_quat a, mien_quat b, float angles[3]);

#endif
