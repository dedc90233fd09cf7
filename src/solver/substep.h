/* What the solver's files share: a pass, which finds contacts once and then takes several substeps. */
#ifndef MN_SOLVER_SUBSTEP_H
#define MN_SOLVER_SUBSTEP_H

#include "base/twice.h"
#include "solver/solver.h"
#include "solver/wide_matrix.h"

/* A quadratic cost in the displacement p of one point of a body, and its turn t:
 * (p' linear p + t' angular t) / 2 + p' mixed t - push' p - torque' t. `mixed` is held by rows. */
typedef struct mn_cost {
    mn_wide6 linear, angular;
    mn_wide33 mixed;
    mn_wide3 push, torque;
} mn_cost;

enum { MN_COST_ROWS = 7 };

/* A body during a substep, in rows that four bodies transpose into lanes. The pose stays as the substep found it.
 * `move` and `turn` are the last solution: both the change of pose and the velocity. */
typedef struct mn_body_rows {
    mn_wide position; /* And 1 / mass. */
    mn_wide rotation;
    mn_wide inverse_inertia[2]; /* In world axes: xx, yy, zz, xy; then xz, yz. */
    mn_wide move, turn;
    mn_wide coast_move, coast_turn; /* What it would do alone, once pushed by all that is projected. */
    mn_wide pivot;                  /* From its centre, in world axes. */
    mn_wide cost[MN_COST_ROWS];     /* Of all that it carries and touches, at its pivot. */
} mn_body_rows;

/* Four bodies in lanes, as projection sees them: `move` and `turn` are their coasting. */
typedef struct mn_wide_body {
    mn_wide3 position, move, turn;
    mn_wide4 rotation;
    mn_wide6 inverse_inertia;
    mn_wide inverse_mass;
} mn_wide_body;

/* Probes against planes of the world. */
typedef struct mn_world_batch {
    mn_wide3 center; /* In the body's frame. */
    mn_wide3 normal;
    mn_wide radius, level; /* The probe touches when normal . centre = level. */
    mn_wide load;          /* The impulse of the last solution. */
    /* What the next is asked: a displacement of the point at `arm` along the normal, and how firmly, or 0. */
    mn_wide3 arm;
    mn_wide aim, firmness;
    uint8_t bodies[MN_WIDTH], probes[MN_WIDTH];
} mn_world_batch;

/* Two spheres, one in each body, that must stay apart along a normal. */
typedef struct mn_self_batch {
    mn_wide3 center_a, center_b; /* In each body's frame. */
    mn_wide3 normal;             /* From a to b. */
    mn_wide radius_a, radius_b;
    mn_batch_bodies bodies;
    uint32_t count;
} mn_self_batch;

/* The nearer limit of one axis of a joint. */
typedef struct mn_limit {
    mn_wide side; /* 1: the low one; -1: the high one. */
    mn_wide allowance, firmness;
    mn_wide pressed; /* The side that the last solution pressed on, or 0. */
} mn_limit;

/* What the way down the tree needs from the way up. */
typedef struct mn_tree_batch {
    mn_wide33 turn_per_move, turn_per_turn, axes;
    mn_limit stops[3];
    mn_wide3 turn, arm, offset, pivot;
    mn_wide3 inertia; /* About each body's own axes. */
    mn_wide mass, weight;
} mn_tree_batch;

typedef struct mn_pass {
    const mn_solver *solver;
    mn_body_rows *rows;
    mn_joint_batch *joints; /* The articulation's, with this tick's muscles. */
    mn_link_batch *links;
    mn_tree_batch *tree;
    mn_self_batch *own;
    mn_world_batch *world;
    uint32_t own_batches, own_capacity, world_contacts;
    float seconds, substep;
    float travel;  /* The most that any point is expected to move in it. */
    float gravity; /* Its strength, in the articulation's units. */
} mn_pass;

#define MN_SOLVER_BEST(pass, name) MN_BEST((pass)->solver->articulation->with_avx2, name)

void mn_contacts_find(mn_pass *pass);
/* Keeps the probes' loads for the next pass. */
void mn_contacts_keep(const mn_pass *pass);
/* How far the articulation must move back if a probe of the body went through a surface since it stood at `before`. */
mien_vec3 mn_contacts_catch(const mn_solver *solver, uint32_t body, mn_rigid before);

/* A substep, in order. The last three guess which limits and contacts hold, and are repeated while either of the
 * last two returns false, to say that a guess was far out. */
void mn_self_contacts_project(const mn_pass *pass);
void mn_loops_project(const mn_pass *pass);
void mn_world_contacts_add(const mn_pass *pass);
bool mn_tree_solve(const mn_pass *pass);
bool mn_world_contacts_weigh(const mn_pass *pass);

MN_WIDE mn_wide4 mn_rows_to_lanes(mn_wide a, mn_wide b, mn_wide c, mn_wide d) {
    mn_wide rows[MN_WIDTH] = {a, b, c, d};
    mn_w_transpose(rows);
    return (mn_wide4){{rows[0], rows[1], rows[2]}, rows[3]};
}

#define MN_GATHER(rows, at, field) \
    mn_rows_to_lanes((rows)[(at)[0]].field, (rows)[(at)[1]].field, (rows)[(at)[2]].field, (rows)[(at)[3]].field)

#define MN_SCATTER(rows, at, field, a, b, c, d) \
    do { \
        mn_wide4 turned = mn_rows_to_lanes(a, b, c, d); \
        (rows)[(at)[0]].field = turned.v.x; \
        (rows)[(at)[1]].field = turned.v.y; \
        (rows)[(at)[2]].field = turned.v.z; \
        (rows)[(at)[3]].field = turned.w; \
    } while (0)

MN_WIDE mn_wide_body mn_body_gather(const mn_body_rows *rows, const uint8_t *at) {
    mn_wide4 position = MN_GATHER(rows, at, position);
    mn_wide4 first = MN_GATHER(rows, at, inverse_inertia[0]), second = MN_GATHER(rows, at, inverse_inertia[1]);
    return (mn_wide_body){.position = position.v,
                          .move = MN_GATHER(rows, at, coast_move).v,
                          .turn = MN_GATHER(rows, at, coast_turn).v,
                          .rotation = MN_GATHER(rows, at, rotation),
                          .inverse_inertia = {first.v.x, first.v.y, first.v.z, first.w, second.v.x, second.v.y},
                          .inverse_mass = position.w};
}

MN_WIDE void mn_body_scatter(mn_body_rows *rows, const uint8_t *at, const mn_wide_body *body) {
    MN_SCATTER(rows, at, coast_move, body->move.x, body->move.y, body->move.z, body->move.z);
    MN_SCATTER(rows, at, coast_turn, body->turn.x, body->turn.y, body->turn.z, body->turn.z);
}

/* How far the point at `arm` from its centre moves in this substep. */
MN_WIDE mn_wide3 mn_body_shift(const mn_wide_body *body, mn_wide3 arm) {
    return mn_w3_add(body->move, mn_w3_cross(body->turn, arm));
}

/* What a push along a direction at some point does to a body, for each unit of it. */
typedef struct mn_response {
    mn_wide3 move, turn;
    mn_wide along; /* How far that point goes along the direction. */
} mn_response;

MN_WIDE mn_response mn_body_response(const mn_wide_body *body, mn_wide3 arm, mn_wide3 direction) {
    mn_wide3 torque = mn_w3_cross(arm, direction), turn = mn_w6_apply(body->inverse_inertia, torque);
    return (mn_response){mn_w3_scale(direction, body->inverse_mass), turn,
                         mn_w_add(body->inverse_mass, mn_w3_dot(torque, turn))};
}

MN_WIDE void mn_body_respond(mn_wide_body *body, const mn_response *response, mn_wide amount) {
    body->move = mn_w3_plus(body->move, response->move, amount);
    body->turn = mn_w3_plus(body->turn, response->turn, amount);
}

/* The cost of a point at `arm` from the point that it is taken at. */
MN_WIDE mn_cost mn_cost_of_point(mn_wide6 linear, mn_wide3 push, mn_wide3 arm) {
    mn_wide33 rows = mn_w6_columns(linear);
    mn_wide33 mixed = mn_w33_cross(arm, rows), angular = mn_w33_cross(arm, mn_w33_transpose(mixed));
    return (mn_cost){linear, mn_w33_symmetric(angular), mixed, push, mn_w3_cross(arm, push)};
}

MN_WIDE void mn_cost_add_row(mn_body_rows *rows, const uint8_t *at, int row, mn_wide3 first, mn_wide last) {
    mn_wide4 turned = mn_rows_to_lanes(first.x, first.y, first.z, last);
    rows[at[0]].cost[row] = mn_w_add(rows[at[0]].cost[row], turned.v.x);
    rows[at[1]].cost[row] = mn_w_add(rows[at[1]].cost[row], turned.v.y);
    rows[at[2]].cost[row] = mn_w_add(rows[at[2]].cost[row], turned.v.z);
    rows[at[3]].cost[row] = mn_w_add(rows[at[3]].cost[row], turned.w);
}

/* Lanes may share a body. */
MN_WIDE void mn_cost_add(mn_body_rows *rows, const uint8_t *at, const mn_cost *cost) {
    mn_wide33 linear = mn_w6_columns(cost->linear), angular = mn_w6_columns(cost->angular);
    mn_cost_add_row(rows, at, 0, linear.x, linear.y.y);
    mn_cost_add_row(rows, at, 1, angular.x, angular.y.y);
    mn_cost_add_row(rows, at, 2, cost->mixed.x, linear.y.z);
    mn_cost_add_row(rows, at, 3, cost->mixed.y, linear.z.z);
    mn_cost_add_row(rows, at, 4, cost->mixed.z, angular.y.z);
    mn_cost_add_row(rows, at, 5, cost->push, angular.z.z);
    mn_cost_add_row(rows, at, 6, cost->torque, cost->torque.z);
}

MN_WIDE mn_cost mn_cost_gather(const mn_body_rows *rows, const uint8_t *at) {
    mn_wide4 linear = MN_GATHER(rows, at, cost[0]), angular = MN_GATHER(rows, at, cost[1]);
    mn_wide4 x = MN_GATHER(rows, at, cost[2]), y = MN_GATHER(rows, at, cost[3]), z = MN_GATHER(rows, at, cost[4]);
    mn_wide4 push = MN_GATHER(rows, at, cost[5]);
    return (mn_cost){{linear.v.x, linear.w, y.w, linear.v.y, linear.v.z, x.w},
                     {angular.v.x, angular.w, push.w, angular.v.y, angular.v.z, z.w},
                     {x.v, y.v, z.v},
                     push.v,
                     MN_GATHER(rows, at, cost[6]).v};
}

/* How far a gap may close in a substep: all of it if it is open. An overlap is undone by a share at a time, and by
 * at most `most`, as that displacement stays behind as a velocity. */
MN_WIDE mn_wide mn_gap_allowance(mn_wide gap, float most) {
    return mn_w_max(mn_w_max(gap, mn_w_mul(gap, mn_w(0.2f))), mn_w(-most));
}

#endif
