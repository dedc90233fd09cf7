/* Solves the tree of joints exactly, as the articulated-body algorithm does: on the way up each body's cost is
 * minimised over its joint's turn and handed to its parent, and on the way down the turns are filled in. */
#include "solver/dof.h"

/* In the units of mn_dof: the most by which a limit is regained in one substep; how far past it a joint is held
 * whatever else is guessed; and how far past it a solution may go before it is made again. */
static const float tree_easing = 0.02f, tree_astray = 0.04f, tree_overshoot = 0.1f;

/* What one freedom adds to the cost: resistance x change² / 2 - pull x change. */
typedef struct tree_row {
    mn_wide resistance, pull;
} tree_row;

/* A limit holds if it is about to be passed, if the last solution pressed on it, or if it leaves no room. */
MN_WIDE tree_row tree_row_of(mn_dof dof, mn_spring_damper damper, mn_wide firmness, mn_limit *stop) {
    const mn_wide zero = mn_w(0);
    mn_wide below_high = mn_w_negate(dof.past_high);
    stop->side = mn_w_if_less(dof.past_low, below_high, mn_w(1), mn_w(-1));
    mn_wide gap = mn_w_min(dof.past_low, below_high);
    stop->allowance = mn_gap_allowance(gap, tree_easing);
    mn_wide clear = mn_w_min(mn_w_plus(stop->allowance, stop->side, dof.change), mn_w_add(dof.past_low, below_high));
    mn_wide unpressed = mn_w_min(mn_w_minus(mn_w(1), stop->side, stop->pressed), mn_w_add(gap, mn_w(tree_astray)));
    stop->firmness = mn_w_if_less(zero, mn_w_min(clear, unpressed), zero, firmness);
    return (tree_row){mn_w_add(mn_dof_resistance(dof, damper), stop->firmness),
                      mn_w_negate(mn_w_plus(mn_w_mul(mn_w_mul(stop->firmness, stop->allowance), stop->side),
                                            damper.stiffness, dof.past_aim))};
}

/* Returns how far past the limit the solution goes. */
MN_WIDE mn_wide tree_weigh_stop(mn_limit *stop, mn_wide change) {
    mn_wide past = mn_w_negate(mn_w_plus(stop->allowance, stop->side, change));
    stop->pressed = mn_w_if_less(mn_w(0), past, stop->side, mn_w(0));
    return past;
}

/* The cost of a joint's turn. */
typedef struct tree_joint {
    mn_wide6 resistance;
    mn_wide3 pull;
} tree_joint;

MN_WIDE tree_joint tree_joint_of(const mn_pass *pass, const mn_joint_batch *batch, mn_wide4 a, mn_wide4 b,
                                 mn_wide3 turn, mn_tree_batch *tree) {
    mn_joint_reading joint = mn_joint_read(pass, batch, a, b, turn);
    mn_wide firmness = batch->firmness;
    tree_row x = tree_row_of(joint.x, joint.damper, firmness, &tree->stops[0]);
    tree_row y = tree_row_of(joint.y, joint.damper, firmness, &tree->stops[1]);
    tree_row z = tree_row_of(joint.z, joint.damper, firmness, &tree->stops[2]);
    tree->axes = joint.axes;
    return (tree_joint){mn_w33_spread(joint.axes, (mn_wide3){x.resistance, y.resistance, z.resistance}),
                        mn_w33_apply(joint.axes, (mn_wide3){x.pull, y.pull, z.pull})};
}

/* Adds what it costs a body to leave its own course: coasting, and falling. */
MN_WIDE void tree_add_inertia(const mn_pass *pass, const mn_tree_batch *tree, mn_wide4 rotation, mn_wide3 move,
                              mn_wide3 turn, mn_cost *cost) {
    mn_wide3 fall = mn_w3(mn_scale(pass->solver->gravity, pass->substep * pass->substep / pass->solver->scale));
    mn_wide3 push = mn_w3_scale(mn_w3_plus(move, fall, tree->weight), tree->mass);
    mn_wide6 inertia = mn_w33_spread(mn_w4_axes(rotation), tree->inertia);
    mn_wide3 pivot = tree->pivot, moment = mn_w3_scale(pivot, tree->mass);
    mn_wide xx = mn_w_mul(moment.x, pivot.x), yy = mn_w_mul(moment.y, pivot.y), zz = mn_w_mul(moment.z, pivot.z);
    mn_wide6 *linear = &cost->linear, *angular = &cost->angular;
    mn_wide33 *mixed = &cost->mixed;
    *linear = (mn_wide6){mn_w_add(linear->xx, tree->mass),
                         mn_w_add(linear->yy, tree->mass),
                         mn_w_add(linear->zz, tree->mass),
                         linear->xy,
                         linear->xz,
                         linear->yz};
    *mixed = (mn_wide33){{mixed->x.x, mn_w_sub(mixed->x.y, moment.z), mn_w_add(mixed->x.z, moment.y)},
                         {mn_w_add(mixed->y.x, moment.z), mixed->y.y, mn_w_sub(mixed->y.z, moment.x)},
                         {mn_w_sub(mixed->z.x, moment.y), mn_w_add(mixed->z.y, moment.x), mixed->z.z}};
    *angular = mn_w6_add(*angular, inertia);
    *angular = (mn_wide6){mn_w_add(angular->xx, mn_w_add(yy, zz)),    mn_w_add(angular->yy, mn_w_add(xx, zz)),
                          mn_w_add(angular->zz, mn_w_add(xx, yy)),    mn_w_minus(angular->xy, moment.x, pivot.y),
                          mn_w_minus(angular->xz, moment.x, pivot.z), mn_w_minus(angular->yz, moment.y, pivot.z)};
    cost->push = mn_w3_add(cost->push, push);
    cost->torque = mn_w3_add(cost->torque, mn_w3_add(mn_w6_apply(inertia, turn), mn_w3_cross(push, pivot)));
}

/* Minimises over the body's own turn, leaving a cost in its pivot's displacement and its parent's turn.
 * The body then turns by turn + turn_per_turn x its parent's - turn_per_move x that displacement. */
MN_WIDE mn_cost tree_eliminate(const mn_cost *cost, const tree_joint *joint, mn_tree_batch *tree) {
    mn_wide_factors both = mn_w6_factor(mn_w6_add(cost->angular, joint->resistance));
    mn_wide33 per_move = mn_w_factors_solve_each(both, cost->mixed);
    mn_wide33 per_turn = mn_w_factors_solve_each(both, mn_w6_columns(joint->resistance));
    mn_wide3 turn = mn_w_factors_solve(both, mn_w3_add(cost->torque, joint->pull));
    tree->turn_per_move = per_move;
    tree->turn_per_turn = per_turn;
    tree->turn = turn;
    return (mn_cost){.linear = mn_w6_sub(cost->linear, mn_w33_inner(cost->mixed, per_move)),
                     .angular = mn_w33_inner(mn_w6_columns(cost->angular), per_turn),
                     .mixed = mn_w6_times(joint->resistance, per_move),
                     .push = mn_w3_sub(cost->push, mn_w33_dots(cost->mixed, turn)),
                     .torque = mn_w3_sub(cost->torque, mn_w6_apply(cost->angular, turn))};
}

/* The same cost for a point that is moved `offset` further than one at `arm` from the parent's pivot. */
MN_WIDE mn_cost tree_carry(const mn_cost *cost, mn_wide3 arm, mn_wide3 offset) {
    mn_wide3 push = mn_w3_sub(cost->push, mn_w6_apply(cost->linear, offset));
    mn_wide33 mixed = mn_w33_add(cost->mixed, mn_w33_cross(arm, mn_w6_columns(cost->linear)));
    mn_wide33 levered = mn_w33_add(mn_w33_cross(arm, mn_w33_transpose(mixed)),
                                   mn_w33_transpose(mn_w33_cross(arm, mn_w33_transpose(cost->mixed))));
    mn_wide3 torque = mn_w3_sub(cost->torque, mn_w33_apply(cost->mixed, offset));
    return (mn_cost){cost->linear, mn_w6_add(cost->angular, mn_w33_symmetric(levered)), mixed, push,
                     mn_w3_add(torque, mn_w3_cross(arm, push))};
}

static void tree_go_up(const mn_pass *pass, const mn_joint_batch *batch, mn_tree_batch *tree) {
    mn_body_rows *rows = pass->rows;
    const uint8_t *parents = batch->bodies.a, *bodies = batch->bodies.b;
    mn_wide4 rotation = MN_GATHER(rows, bodies, rotation), parent_rotation = MN_GATHER(rows, parents, rotation);
    tree_joint joint = {.pull = mn_w3(mn_vec3(0, 0, 0))};
    if (batch->any_joint)
        joint = tree_joint_of(pass, batch, parent_rotation, rotation,
                              mn_w3_sub(MN_GATHER(rows, bodies, turn).v, MN_GATHER(rows, parents, turn).v), tree);
    tree->pivot = MN_GATHER(rows, bodies, pivot).v;
    mn_cost cost = mn_cost_gather(rows, bodies);
    tree_add_inertia(pass, tree, rotation, MN_GATHER(rows, bodies, coast_move).v, MN_GATHER(rows, bodies, coast_turn).v,
                     &cost);
    cost = tree_eliminate(&cost, &joint, tree);

    /* A joint closes whatever gap it has; a floating body goes where its cost is least. */
    tree->arm = mn_w4_rotate(parent_rotation, batch->anchor_a);
    tree->offset = mn_w3_sub(mn_w3_add(MN_GATHER(rows, parents, position).v, tree->arm),
                             mn_w3_add(MN_GATHER(rows, bodies, position).v, tree->pivot));
    if (batch->any_floating) {
        mn_wide3 best = mn_w_factors_solve(mn_w6_factor(cost.linear), cost.push);
        tree->offset = mn_w3_plus(mn_w3_minus(tree->offset, tree->offset, batch->floating), best, batch->floating);
    }
    if (!batch->any_joint) return;
    cost = tree_carry(&cost, mn_w3_sub(tree->arm, MN_GATHER(rows, parents, pivot).v), tree->offset);
    mn_cost_add(rows, parents, &cost);
}

/* Returns whether the limits were kept, near enough. */
static bool tree_go_down(mn_body_rows *rows, const mn_joint_batch *batch, mn_tree_batch *tree) {
    const mn_batch_bodies *lanes = &batch->bodies;
    mn_wide3 parent_turn = MN_GATHER(rows, lanes->a, turn).v;
    mn_wide3 shift =
        mn_w3_add(mn_w3_add(MN_GATHER(rows, lanes->a, move).v, tree->offset), mn_w3_cross(parent_turn, tree->arm));
    mn_wide3 turn = mn_w3_sub(mn_w3_add(tree->turn, mn_w33_apply(tree->turn_per_turn, parent_turn)),
                              mn_w33_apply(tree->turn_per_move, shift));
    mn_wide3 move = mn_w3_sub(shift, mn_w3_cross(turn, tree->pivot));
    MN_SCATTER(rows, lanes->b, move, move.x, move.y, move.z, move.z);
    MN_SCATTER(rows, lanes->b, turn, turn.x, turn.y, turn.z, turn.z);
    if (!batch->any_joint) return true;
    mn_wide3 change = mn_w33_dots(tree->axes, mn_w3_sub(turn, parent_turn));
    mn_wide past = mn_w_max(tree_weigh_stop(&tree->stops[0], change.x), tree_weigh_stop(&tree->stops[1], change.y));
    past = mn_w_max(past, tree_weigh_stop(&tree->stops[2], change.z));
    return !mn_w_any_less(mn_w(tree_overshoot), mn_w_minus(past, past, batch->floating));
}

static bool tree_solve(const mn_pass *pass) {
    uint32_t count = pass->solver->articulation->tree_batches;
    bool kept = true;
    for (uint32_t i = 0; i < count; i++) tree_go_up(pass, &pass->joints[i], &pass->tree[i]);
    for (uint32_t i = count; i-- > 0;) kept &= tree_go_down(pass->rows, &pass->joints[i], &pass->tree[i]);
    return kept;
}

MN_TWICE(bool, tree_solve, (const mn_pass *pass), return tree_solve(pass))

bool mn_tree_solve(const mn_pass *pass) { return MN_SOLVER_BEST(pass, tree_solve)(pass); }
