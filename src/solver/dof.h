/* Measures a constraint's degrees of freedom (DOFs) against their limits and targets, for tree.c and loops.c. */
#ifndef MN_SOLVER_DOF_H
#define MN_SOLVER_DOF_H

#include "solver/substep.h"

/* A spring, damper and friction, in impulses of one substep. */
typedef struct mn_spring_damper {
    mn_wide stiffness, resistance, friction;
} mn_spring_damper;

/* One freedom: how far it is past each limit and past its aim, and how far it is about to move. */
typedef struct mn_dof {
    mn_wide past_low, past_high, past_aim, change;
} mn_dof;

MN_WIDE mn_spring_damper mn_spring_damper_of(const mn_pass *pass, mn_wide stiffness, mn_wide damping,
                                             mn_wide friction) {
    mn_wide h = mn_w(pass->substep), spring = mn_w_mul(stiffness, mn_w_mul(h, h));
    return (mn_spring_damper){spring, mn_w_plus(spring, damping, h),
                              mn_w_mul(friction, mn_w(pass->gravity * pass->substep * pass->substep))};
}

/* The impulse that each unit of change meets. Dry friction is a damper that weakens with speed. */
MN_WIDE mn_wide mn_dof_resistance(mn_dof dof, mn_spring_damper damper) {
    mn_wide speed = mn_w_add(mn_w_max(dof.change, mn_w_negate(dof.change)), mn_w(2e-5f));
    return mn_w_add(damper.resistance, mn_w_div(damper.friction, speed));
}

/* The twist about one axis is 2 atan2(v, w), of the joint's quaternion. Its gradient is the mean of that axis in
 * the two frames, over v² + w². Using the sum of the two as it is, an mn_dof reads 2 (v² + w²) times the angle. */
typedef struct mn_joint_reading {
    mn_wide33 axes;
    mn_dof x, y, z;
    mn_spring_damper damper;
} mn_joint_reading;

MN_WIDE mn_dof mn_joint_dof(const mn_joint_axis *axis, mn_wide v, mn_wide w, mn_wide sign, mn_wide change) {
    mn_wide scale = mn_w_mul(mn_w_sqrt(mn_w_plus(mn_w_mul(v, v), w, w)), sign);
    v = mn_w_mul(v, scale);
    w = mn_w_mul(w, scale);
    return (mn_dof){mn_w_det(v, axis->low.cosine, w, axis->low.sine),
                    mn_w_det(v, axis->high.cosine, w, axis->high.sine),
                    mn_w_det(v, axis->aim.cosine, w, axis->aim.sine), change};
}

/* `turn` is b's less a's. */
MN_WIDE mn_joint_reading mn_joint_read(const mn_pass *pass, const mn_joint_batch *batch, mn_wide4 a, mn_wide4 b,
                                       mn_wide3 turn) {
    mn_wide4 frame_a = mn_w4_mul(a, batch->frame_a), frame_b = mn_w4_mul(b, batch->frame_b);
    mn_wide4 q = mn_w4_relative(frame_a, frame_b);
    mn_wide sign = mn_w_if_less(q.w, mn_w(0), mn_w(-4), mn_w(4));
    mn_wide33 axes = mn_w33_add(mn_w4_axes(frame_a), mn_w4_axes(frame_b));
    mn_wide3 change = mn_w33_dots(axes, turn);
    /* With readings at twice the angle, a quarter of the stiffness and half the friction give the same torque. */
    return (mn_joint_reading){axes, mn_joint_dof(&batch->axes[0], q.v.x, q.w, sign, change.x),
                              mn_joint_dof(&batch->axes[1], q.v.y, q.w, sign, change.y),
                              mn_joint_dof(&batch->axes[2], q.v.z, q.w, sign, change.z),
                              mn_spring_damper_of(pass, mn_w_mul(batch->stiffness, mn_w(0.25f)),
                                                  mn_w_mul(batch->damping, mn_w(0.25f)),
                                                  mn_w_mul(batch->friction, mn_w(0.5f)))};
}

#endif
