/* Projects the constraints that are not part of the tree: those that close loops, and those that slide. */
#include "solver/dof.h"

/* In the units of mn_dof, and as a share of the articulation's size. */
static const float loop_turn_easing = 0.02f, loop_slide_easing = 0.002f;

/* The equation of one freedom: diagonal x impulse = error. */
typedef struct loop_row {
    mn_wide error, diagonal;
} loop_row;

/* A freedom is rigid if its spring would leave it past a limit, and otherwise is that spring, taken implicitly.
 * `response` is how far a unit impulse moves it. A limit is regained by at most `easing` in a substep, or a pose that
 * starts far outside it would be shot back. */
MN_WIDE loop_row loop_row_of(mn_dof dof, mn_spring_damper damper, mn_wide response, float easing) {
    dof.past_low = mn_w_max(dof.past_low, mn_w(-easing));
    dof.past_high = mn_w_min(dof.past_high, mn_w(easing));
    mn_wide compliance = mn_w_div(mn_w(1), mn_w_add(mn_dof_resistance(dof, damper), mn_w(1e-20f)));
    mn_wide soft = mn_w_plus(dof.change, mn_w_mul(compliance, damper.stiffness), dof.past_aim);
    /* The excess keeps a block solvable where two axes line up. */
    mn_wide rigid = mn_w_plus(mn_w(1e-12f), response, mn_w(1.0005f)), yielding = mn_w_add(rigid, compliance);
    mn_wide expected = mn_w_minus(dof.change, soft, mn_w_div(rigid, yielding));
    mn_wide below = mn_w_add(dof.past_low, expected), above = mn_w_add(dof.past_high, expected);
    mn_wide hard = mn_w_add(mn_w_if_less(below, mn_w(0), dof.past_low, dof.past_high), dof.change);
    mn_wide room = mn_w_min(below, mn_w_negate(above));
    return (loop_row){mn_w_if_less(mn_w(0), room, soft, hard), mn_w_if_less(mn_w(0), room, yielding, rigid)};
}

static void loop_project_joint(const mn_pass *pass, const mn_joint_batch *batch) {
    mn_wide_body a = mn_body_gather(pass->rows, batch->bodies.a), b = mn_body_gather(pass->rows, batch->bodies.b);
    mn_joint_reading joint = mn_joint_read(pass, batch, a.rotation, b.rotation, mn_w3_sub(b.turn, a.turn));
    mn_wide6 block = mn_w33_inner(joint.axes, mn_w6_times(mn_w6_add(a.inverse_inertia, b.inverse_inertia), joint.axes));
    loop_row x = loop_row_of(joint.x, joint.damper, block.xx, loop_turn_easing),
             y = loop_row_of(joint.y, joint.damper, block.yy, loop_turn_easing);
    loop_row z = loop_row_of(joint.z, joint.damper, block.zz, loop_turn_easing);
    block = (mn_wide6){x.diagonal, y.diagonal, z.diagonal, block.xy, block.xz, block.yz};
    mn_wide3 torque =
        mn_w33_apply(joint.axes, mn_w_factors_solve(mn_w6_factor(block), (mn_wide3){x.error, y.error, z.error}));
    a.turn = mn_w3_add(a.turn, mn_w6_apply(a.inverse_inertia, torque));
    b.turn = mn_w3_sub(b.turn, mn_w6_apply(b.inverse_inertia, torque));
    mn_body_scatter(pass->rows, batch->bodies.a, &a);
    mn_body_scatter(pass->rows, batch->bodies.b, &b);
}

static void loop_project_link(const mn_pass *pass, const mn_link_batch *batch) {
    mn_wide_body a = mn_body_gather(pass->rows, batch->bodies.a), b = mn_body_gather(pass->rows, batch->bodies.b);
    mn_wide3 arm_b = mn_w4_rotate(b.rotation, batch->anchor_b);
    /* Both are pushed at b's anchor: that is on a distance's line, and is where a slide bears. */
    mn_wide3 arm_a = mn_w3_sub(mn_w3_add(b.position, arm_b), a.position);
    mn_wide3 apart = mn_w3_sub(arm_a, mn_w4_rotate(a.rotation, batch->anchor_a));
    mn_wide length = mn_w_sqrt(mn_w_add(mn_w3_dot(apart, apart), mn_w(1e-20f)));
    mn_wide along_line =
        mn_w_if_less(mn_w3_dot(batch->axis, batch->axis), mn_w(0.5f), mn_w_div(mn_w(1), length), mn_w(0));
    mn_wide3 axis = mn_w3_plus(mn_w4_rotate(a.rotation, batch->axis), apart, along_line);
    mn_response on_a = mn_body_response(&a, arm_a, axis), on_b = mn_body_response(&b, arm_b, axis);
    mn_wide value = mn_w3_dot(apart, axis);
    mn_dof dof = {mn_w_sub(value, batch->low), mn_w_sub(value, batch->high), mn_w_sub(value, batch->rest),
                  mn_w3_dot(axis, mn_w3_sub(mn_body_shift(&b, arm_b), mn_body_shift(&a, arm_a)))};
    mn_spring_damper damper = mn_spring_damper_of(pass, batch->stiffness, batch->damping, mn_w(0));
    loop_row row = loop_row_of(dof, damper, mn_w_add(on_a.along, on_b.along),
                               loop_slide_easing * pass->solver->articulation->size);
    mn_wide amount = mn_w_div(row.error, row.diagonal);
    mn_body_respond(&a, &on_a, amount);
    mn_body_respond(&b, &on_b, mn_w_negate(amount));
    mn_body_scatter(pass->rows, batch->bodies.a, &a);
    mn_body_scatter(pass->rows, batch->bodies.b, &b);
}

void mn_loops_project(const mn_pass *pass) {
    const mn_articulation *articulation = pass->solver->articulation;
    for (uint32_t i = articulation->tree_batches; i < articulation->joint_batches; i++)
        loop_project_joint(pass, &pass->joints[i]);
    for (uint32_t i = 0; i < articulation->link_batches; i++) loop_project_link(pass, &pass->links[i]);
}
