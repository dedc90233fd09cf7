/* Contacts in one substep, four at a time. Those with the world become costs for the tree; those between limbs are
 * projected. */
#include "solver/substep.h"

/* The mass that the world seems to have at a contact, in masses of the articulation. */
static const float contact_firmness = 3;
/* Shares of the articulation's size: the most overlap that a substep undoes, with the world and with another limb. */
static const float contact_easing = 0.0003f, contact_own_easing = 0.001f;
/* Flesh is not round: it resists rolling, by this share of the friction. By default a head stays on 30 degrees. */
static const float contact_rolling = 0.7f;
/* A solution is made again if it sinks a probe this deep, or if a contact pulls enough to move the articulation this
 * far. */
static const float contact_overshoot = 0.002f, contact_overpull = 0.0002f;

MN_WIDE mn_wide3 contact_world_shift(const mn_body_rows *rows, const mn_world_batch *batch) {
    return mn_w3_add(MN_GATHER(rows, batch->bodies, move).v,
                     mn_w3_cross(MN_GATHER(rows, batch->bodies, turn).v, batch->arm));
}

/* A contact holds if it is about to be passed, or if it bore a load in the last substep. Friction is a damper whose
 * force, at the last substep's slip, is the most that the load allows. */
static void contact_add_world(const mn_pass *pass, mn_world_batch *batch) {
    const mn_articulation *articulation = pass->solver->articulation;
    mn_body_rows *rows = pass->rows;
    const uint8_t *at = batch->bodies;
    const mn_wide zero = mn_w(0), firm = mn_w(contact_firmness * articulation->mass);
    mn_wide3 normal = batch->normal, center = mn_w4_rotate(MN_GATHER(rows, at, rotation), batch->center);
    mn_wide3 arm = batch->arm = mn_w3_minus(center, normal, batch->radius), shift = contact_world_shift(rows, batch);
    mn_wide gap = mn_w_sub(mn_w3_dot(mn_w3_add(MN_GATHER(rows, at, position).v, center), normal), batch->level);
    mn_wide opening = mn_w3_dot(shift, normal);
    batch->aim = mn_w_negate(mn_gap_allowance(gap, contact_easing * articulation->size));
    batch->firmness = mn_w_if_less(zero, mn_w_max(batch->load, mn_w_sub(batch->aim, opening)), firm, zero);
    if (!mn_w_any_less(zero, batch->firmness)) return;

    mn_wide3 slip = mn_w3_minus(shift, normal, opening);
    mn_wide speed = mn_w_sqrt(mn_w_add(mn_w3_dot(slip, slip), mn_w(1e-24f)));
    mn_wide drag = mn_w_min(mn_w_div(mn_w_mul(batch->load, mn_w(articulation->friction)), speed), batch->firmness);
    mn_wide3 extra = mn_w3_scale(normal, mn_w_sub(batch->firmness, drag));
    mn_wide6 linear = {mn_w_plus(drag, extra.x, normal.x), mn_w_plus(drag, extra.y, normal.y),
                       mn_w_plus(drag, extra.z, normal.z), mn_w_mul(extra.x, normal.y),
                       mn_w_mul(extra.x, normal.z),        mn_w_mul(extra.y, normal.z)};
    mn_cost cost = mn_cost_of_point(linear, mn_w3_scale(normal, mn_w_mul(batch->firmness, batch->aim)),
                                    mn_w3_sub(arm, MN_GATHER(rows, at, pivot).v));
    mn_wide3 turn = MN_GATHER(rows, at, turn).v;
    mn_wide spin = mn_w_sqrt(mn_w_add(mn_w3_dot(turn, turn), mn_w(1e-10f)));
    mn_wide rolling =
        mn_w_div(mn_w_mul(mn_w_mul(batch->load, batch->radius), mn_w(contact_rolling * articulation->friction)), spin);
    cost.angular = mn_w6_add(cost.angular, (mn_wide6){rolling, rolling, rolling, zero, zero, zero});
    mn_cost_add(rows, at, &cost);
}

MN_TWICE(void, contact_add_world, (const mn_pass *pass, mn_world_batch *batch), contact_add_world(pass, batch))

void mn_world_contacts_add(const mn_pass *pass) {
    for (uint32_t i = 0; i * MN_WIDTH < pass->world_contacts; i++)
        MN_SOLVER_BEST(pass, contact_add_world)(pass, &pass->world[i]);
}

bool mn_world_contacts_weigh(const mn_pass *pass) {
    const mn_articulation *articulation = pass->solver->articulation;
    mn_wide deepest = mn_w(0), hardest_pull = mn_w(0);
    for (uint32_t i = 0; i * MN_WIDTH < pass->world_contacts; i++) {
        mn_world_batch *batch = &pass->world[i];
        mn_wide depth = mn_w_sub(batch->aim, mn_w3_dot(contact_world_shift(pass->rows, batch), batch->normal));
        mn_wide load = mn_w_mul(batch->firmness, depth);
        batch->load = mn_w_max(load, mn_w(0));
        deepest = mn_w_max(deepest, depth);
        hardest_pull = mn_w_min(hardest_pull, load);
    }
    return !mn_w_any_less(mn_w(contact_overshoot * articulation->size), deepest) &&
           !mn_w_any_less(hardest_pull, mn_w(-contact_overpull * articulation->size * articulation->mass));
}

typedef struct contact_sides {
    mn_wide_body a, b;
    mn_wide3 arm_a, arm_b;
} contact_sides;

MN_WIDE mn_wide3 contact_shift(const contact_sides *sides) {
    return mn_w3_sub(mn_body_shift(&sides->b, sides->arm_b), mn_body_shift(&sides->a, sides->arm_a));
}

/* Moves b by `distance` along a unit direction, as seen from a, with an impulse of at most `most`. Returns it. */
MN_WIDE mn_wide contact_push(contact_sides *sides, mn_wide3 direction, mn_wide distance, mn_wide most) {
    mn_response on_a = mn_body_response(&sides->a, sides->arm_a, direction);
    mn_response on_b = mn_body_response(&sides->b, sides->arm_b, direction);
    mn_wide impulse = mn_w_min(mn_w_div(distance, mn_w_add(on_a.along, on_b.along)), most);
    mn_body_respond(&sides->a, &on_a, mn_w_negate(impulse));
    mn_body_respond(&sides->b, &on_b, impulse);
    return impulse;
}

static void contact_project_own(const mn_pass *pass, const mn_self_batch *batch) {
    const mn_articulation *articulation = pass->solver->articulation;
    contact_sides sides = {.a = mn_body_gather(pass->rows, batch->bodies.a),
                           .b = mn_body_gather(pass->rows, batch->bodies.b)};
    mn_wide3 normal = batch->normal;
    sides.arm_a = mn_w3_plus(mn_w4_rotate(sides.a.rotation, batch->center_a), normal, batch->radius_a);
    sides.arm_b = mn_w3_minus(mn_w4_rotate(sides.b.rotation, batch->center_b), normal, batch->radius_b);
    mn_wide3 apart = mn_w3_sub(mn_w3_add(sides.b.position, sides.arm_b), mn_w3_add(sides.a.position, sides.arm_a));
    mn_wide allowance = mn_gap_allowance(mn_w3_dot(apart, normal), contact_own_easing * articulation->size);
    mn_wide depth = mn_w_max(mn_w_negate(mn_w_add(allowance, mn_w3_dot(contact_shift(&sides), normal))), mn_w(0));
    if (!mn_w_any_less(mn_w(0), depth)) return;
    mn_wide load = contact_push(&sides, normal, depth, mn_w(INFINITY));

    mn_wide3 slip = contact_shift(&sides);
    slip = mn_w3_minus(slip, normal, mn_w3_dot(slip, normal));
    mn_wide speed = mn_w_sqrt(mn_w3_dot(slip, slip));
    contact_push(&sides, mn_w3_scale(slip, mn_w_div(mn_w(-1), mn_w_add(speed, mn_w(1e-18f)))), speed,
                 mn_w_mul(load, mn_w(articulation->friction)));
    mn_body_scatter(pass->rows, batch->bodies.a, &sides.a);
    mn_body_scatter(pass->rows, batch->bodies.b, &sides.b);
}

void mn_self_contacts_project(const mn_pass *pass) {
    for (uint32_t i = 0; i < pass->own_batches; i++) contact_project_own(pass, &pass->own[i]);
}
