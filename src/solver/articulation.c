/* Turns a plan into an articulation: inertia, probes, and the pairs that may collide. */
#include "base/invariant.h"
#include "pose/kernel.h"
#include "solver/solid.h"

mien_quat mn_joint_axes(mien_vec3 axis, mien_vec3 hinge) {
    mien_vec3 x = mn_normalize(axis, mn_vec3(1, 0, 0)), across = mn_cross(mn_normalize(hinge, x), x);
    mien_vec3 y = mn_length(across) > 1e-3f ? mn_normalize(across, x) : mn_perpendicular(x), z = mn_cross(x, y);
    mien_matrix axes = {{{x.x, y.x, z.x, 0}, {x.y, y.y, z.y, 0}, {x.z, y.z, z.z, 0}}};
    return mn_matrix_rotation(&axes);
}

void mn_constraint_angles(const mn_constraint *constraint, mien_quat a, mien_quat b, float angles[3]) {
    mien_quat turn = mn_quat_mul(mn_quat_conjugate(mn_quat_mul(a, constraint->on_a.rotation)),
                                 mn_quat_mul(b, constraint->on_b.rotation));
    if (turn.w < 0) turn = mn_quat_scale(turn, -1);
    angles[0] = 2 * mn_atan2f(turn.x, turn.w);
    angles[1] = 2 * mn_atan2f(turn.y, turn.w);
    angles[2] = 2 * mn_atan2f(turn.z, turn.w);
}

static void articulation_place_probes(mn_body *body) {
    mn_solid shape = body->plan.shape;
    body->probe_radius = shape.radius;
    if (mn_solid_is_box(shape)) {
        body->probe_count = 8;
        for (uint32_t i = 0; i < 8; i++)
            body->probes[i] = mn_mul(shape.half, mn_vec3(i & 1 ? 1 : -1, i & 2 ? 1 : -1, i & 4 ? 1 : -1));
    } else if (shape.half.x < 0.02f * shape.radius) {
        body->probe_count = 1;
    } else {
        body->probe_count = 2 + (uint32_t)mn_min(shape.half.x / (2.5f * shape.radius), 2);
        for (uint32_t i = 0; i < body->probe_count; i++)
            body->probes[i].x = shape.half.x * (2 * (float)i / (float)(body->probe_count - 1) - 1);
    }
}

static void articulation_build_bodies(const mn_articulation_plan *plan, mn_articulation *articulation) {
    for (uint32_t i = 0; i < articulation->body_count; i++) {
        mn_body *body = &articulation->bodies[i];
        body->plan = plan->bodies[i];
        body->inertia = mn_scale(mn_solid_inertia(body->plan.shape), body->plan.mass);
        body->parent = i ? plan->constraints[i - 1].a : 0;
        body->reach = mn_solid_reach(body->plan.shape);
        articulation_place_probes(body);
        MN_ASSERT(body->probe_count >= 1 && body->probe_count <= MN_MOST_PROBES);
        articulation->probe_count += body->probe_count;
        articulation->mass += body->plan.mass;
        for (uint32_t j = 0; j <= i; j++) {
            float apart = mn_distance(body->plan.rest.position, plan->bodies[j].rest.position);
            articulation->size = mn_max(articulation->size, apart + body->reach + articulation->bodies[j].reach);
        }
    }
}

/* Bodies that are jointed, or that overlap at rest, would push at each other for ever. */
static void articulation_find_pairs(mn_articulation *articulation) {
    for (uint32_t i = 0; i < articulation->body_count; i++) {
        for (uint32_t j = i + 1; j < articulation->body_count; j++) {
            const mn_body_plan *a = &articulation->bodies[i].plan, *b = &articulation->bodies[j].plan;
            mien_vec3 on_a, on_b;
            mn_solids_nearest(a->shape, a->rest, b->shape, b->rest, &on_a, &on_b);
            if (mn_distance(on_a, on_b) > a->shape.radius + b->shape.radius && !(a->group && a->group == b->group))
                articulation->bodies[i].meets |= UINT64_C(1) << j;
        }
    }
    for (uint32_t i = 0; i < articulation->constraint_count; i++) {
        const mn_constraint_plan *plan = &articulation->constraints[i].plan;
        if (plan->distance) continue;
        articulation->bodies[plan->a].meets &= ~(UINT64_C(1) << plan->b);
        articulation->bodies[plan->b].meets &= ~(UINT64_C(1) << plan->a);
    }
}

static void articulation_build_constraint(mn_articulation *articulation, uint32_t index,
                                          const mn_constraint_plan *plan) {
    MN_ASSERT(plan->a < articulation->body_count && plan->b < articulation->body_count);
    MN_ASSERT(index + 1 >= articulation->body_count || (plan->b == index + 1 && plan->a < plan->b));
    mn_constraint *constraint = &articulation->constraints[index];
    mn_rigid frame_a = {plan->distance ? plan->from : plan->frame.position, plan->frame.rotation};
    constraint->plan = *plan;
    constraint->on_a = mn_rigid_relative(articulation->bodies[plan->a].plan.rest, frame_a);
    constraint->on_b = mn_rigid_relative(articulation->bodies[plan->b].plan.rest, plan->frame);
    constraint->in_tree = index + 1 < articulation->body_count;
    for (int axis = 0; axis < 3; axis++)
        if (plan->linear[axis].low != 0 || plan->linear[axis].high != 0) constraint->in_tree = false;
    if (constraint->in_tree) articulation->bodies[plan->b].pivot = constraint->on_b.position;
    /* Outside the tree a constraint is met only nearly, and the error falls with the square of the substep. */
    if (!constraint->in_tree && !plan->yields) articulation->substeps = 16;
}

bool mn_articulation_build(mn_load *load, const mn_articulation_plan *plan, mn_articulation *articulation) {
    MN_ASSERT(plan->body_count >= 1 && plan->body_count <= MN_MOST_BODIES);
    MN_ASSERT(plan->constraint_count + 1 >= plan->body_count && plan->constraint_count <= MN_MOST_CONSTRAINTS);
    *articulation = (mn_articulation){.bodies = MN_KEEP(load, plan->body_count, mn_body),
                                      .body_count = plan->body_count,
                                      .constraint_count = plan->constraint_count,
                                      .substeps = 4,
                                      .friction = plan->friction};
    articulation->with_avx2 = mn_kernel_best()->lane_count == 8;
    articulation->constraints = MN_KEEP(load, plan->constraint_count, mn_constraint);
    if (!articulation->bodies || !articulation->constraints) return false;
    articulation_build_bodies(plan, articulation);
    for (uint32_t i = 0; i < articulation->constraint_count; i++)
        articulation_build_constraint(articulation, i, &plan->constraints[i]);
    if (plan->self_collision) articulation_find_pairs(articulation);
    return mn_articulation_batch(load, articulation);
}
