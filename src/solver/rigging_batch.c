/* Seats a rig's constraints in batches of four, with their springs sized to what they carry. */
#include "solver/rigging.h"

/* Every joint resists a little, as flesh does: by the second, and as a share of the weight that it could carry. */
static const float rigging_joint_drag = 1.5f, rigging_joint_friction = 0.04f;

void mn_wide_angle_set(mn_wide_angle *wide, uint32_t lane, float angle) {
    float sine = angle > 0 ? 1e6f : -1e6f, cosine = 0; /* A half turn is a limit that is never met. */
    if (fabsf(angle) < 3.14f) mn_sincosf(angle / 2, &sine, &cosine);
    MN_LANE(wide->cosine, lane) = cosine;
    MN_LANE(wide->sine, lane) = sine;
}

mn_lanes_of mn_rigging_spare_lanes(const mn_rigging *rig) {
    mn_lanes_of lanes;
    memset(lanes.a, (int)mn_rigging_still(rig), sizeof lanes.a);
    memset(lanes.b, (int)mn_rigging_spare(rig), sizeof lanes.b);
    return lanes;
}

/* What one side of a constraint weighs, and its moments about the constraint. */
typedef struct rigging_load {
    float mass, lever, inertia;
} rigging_load;

/* A joint of the tree parts the whole rig in two; any other moves its own two bodies. Both sides give. */
static rigging_load rigging_load_of(const mn_rigging *rig, const mn_constraint_plan *plan, bool parts_rig) {
    rigging_load sides[2] = {{0, 0, 0}, {0, 0, 0}};
    uint64_t below = 0;
    for (uint32_t i = 0; i < rig->body_count; i++) {
        const mn_body *body = &rig->bodies[i];
        if (i == plan->b || (parts_rig && (below >> body->parent & 1))) below |= UINT64_C(1) << i;
        if (!parts_rig && i != plan->a && i != plan->b) continue;
        rigging_load *side = &sides[below >> i & 1];
        float distance = mn_distance(body->plan.rest.position, plan->frame.position);
        side->mass += body->plan.mass;
        side->lever += body->plan.mass * distance;
        side->inertia += body->plan.mass * distance * distance + body->inertia.z;
    }
    return (rigging_load){1 / (1 / sides[0].mass + 1 / sides[1].mass), mn_min(sides[0].lever, sides[1].lever),
                          1 / (1 / sides[0].inertia + 1 / sides[1].inertia)};
}

/* Which bodies each batch holds so far. */
typedef struct rigging_batcher {
    uint64_t bodies[3 * MN_MOST_CONSTRAINTS];
    uint8_t lanes[3 * MN_MOST_CONSTRAINTS];
    uint32_t count;
} rigging_batcher;

typedef struct rigging_seat {
    uint32_t batch, lane;
} rigging_seat;

static rigging_seat rigging_take_seat(rigging_batcher *batcher, const mn_constraint_plan *plan) {
    uint64_t both = UINT64_C(1) << plan->a | UINT64_C(1) << plan->b;
    uint32_t batch = 0;
    while (batcher->lanes[batch] == MN_WIDTH || (batcher->bodies[batch] & both)) batch++;
    batcher->bodies[batch] |= both;
    if (batch == batcher->count) batcher->count++;
    return (rigging_seat){batch, batcher->lanes[batch]++};
}

static void rigging_set_spring(mn_wide *stiffness, mn_wide *damping, uint32_t lane, const mn_freedom *freedom,
                               float mass) {
    float rate = 2 * MN_PIF * freedom->frequency;
    MN_LANE(*stiffness, lane) = mass * rate * rate;
    MN_LANE(*damping, lane) = mass * 2 * freedom->damping * rate;
}

static void rigging_seat_joint(const mn_rigging *rig, const mn_constraint *joint, rigging_load load,
                               mn_joint_batch *batch) {
    uint32_t lane = joint->lane;
    batch->any_joint = true;
    batch->bodies.a[lane] = (uint8_t)joint->plan.a;
    batch->bodies.b[lane] = (uint8_t)joint->plan.b;
    mn_w3_set(&batch->anchor_a, lane, joint->on_a.position);
    mn_w4_set(&batch->frame_a, lane, joint->on_a.rotation);
    mn_w4_set(&batch->frame_b, lane, joint->on_b.rotation);
    for (int axis = 0; axis < 3; axis++) {
        mn_wide_angle_set(&batch->axes[axis].low, lane, joint->plan.angular[axis].low);
        mn_wide_angle_set(&batch->axes[axis].high, lane, joint->plan.angular[axis].high);
        mn_wide_angle_set(&batch->axes[axis].aim, lane, mn_clamp(joint->plan.angular[axis].rest, -3.1f, 3.1f));
    }
    /* Enough for its own load, and for the whole rig's weight on the end of its body. */
    float reach = rig->bodies[joint->plan.b].reach;
    MN_LANE(batch->firmness, lane) = 5 * load.inertia + rig->mass * reach * reach;
    rigging_set_spring(&batch->stiffness, &batch->damping, lane, &joint->plan.angular[0], load.inertia);
    /* A spring is damped as its plan says, and no more. */
    if (joint->plan.angular[0].frequency > 0) return;
    MN_LANE(batch->damping, lane) = load.inertia * rigging_joint_drag;
    MN_LANE(batch->friction, lane) = load.lever * rigging_joint_friction;
}

static void rigging_seat_link(const mn_constraint *link, int axis, float mass, uint32_t lane, mn_link_batch *batch) {
    const mn_freedom *freedom = &link->plan.linear[axis];
    batch->bodies.a[lane] = (uint8_t)link->plan.a;
    batch->bodies.b[lane] = (uint8_t)link->plan.b;
    batch->yields[lane] = link->plan.yields;
    mn_w3_set(&batch->anchor_a, lane, link->on_a.position);
    mn_w3_set(&batch->anchor_b, lane, link->on_b.position);
    if (!link->plan.distance) mn_w3_set(&batch->axis, lane, mn_rotate(link->on_a.rotation, mn_unit_axis(axis)));
    MN_LANE(batch->low, lane) = freedom->low;
    MN_LANE(batch->high, lane) = freedom->high;
    MN_LANE(batch->rest, lane) = freedom->rest;
    rigging_set_spring(&batch->stiffness, &batch->damping, lane, freedom, mass);
}

static uint32_t rigging_link_count(const mn_constraint *constraint) {
    return constraint->plan.distance ? 1 : constraint->in_tree ? 0 : 3;
}

/* Fills each batch with the deepest bodies that are ready, which makes the fewest batches. Returns how many. */
static uint32_t rigging_order_tree(const mn_rigging *rig, rigging_seat *seats) {
    uint32_t depth[MN_MOST_BODIES] = {0}, batch = 0;
    for (uint32_t i = 1; i < rig->body_count; i++) depth[i] = depth[rig->bodies[i].parent] + 1;
    for (uint64_t left = UINT64_MAX >> (64 - rig->body_count); left; batch++) {
        uint64_t ready = left;
        for (uint32_t i = 1; i < rig->body_count; i++)
            if (left >> i & 1) ready &= ~(UINT64_C(1) << rig->bodies[i].parent);
        for (uint32_t lane = 0; lane < MN_WIDTH && ready; lane++) {
            uint32_t best = 0;
            for (uint32_t i = 1; i < rig->body_count; i++)
                if ((ready >> i & 1) && depth[i] > depth[best]) best = i;
            seats[best] = (rigging_seat){batch, lane};
            ready &= ~(UINT64_C(1) << best);
            left &= ~(UINT64_C(1) << best);
        }
    }
    return batch;
}

typedef struct rigging_seating {
    rigging_batcher joints, links;
    rigging_seat bodies[MN_MOST_BODIES], link_seats[MN_MOST_CONSTRAINTS][3];
} rigging_seating;

static void rigging_choose_seats(mn_rigging *rig, rigging_seating *seating) {
    rig->tree_batches = rigging_order_tree(rig, seating->bodies);
    for (uint32_t i = 0; i < rig->constraint_count; i++) {
        mn_constraint *constraint = &rig->constraints[i];
        for (uint32_t axis = 0; axis < rigging_link_count(constraint); axis++)
            seating->link_seats[i][axis] = rigging_take_seat(&seating->links, &constraint->plan);
        if (constraint->plan.distance) continue;
        rigging_seat seat =
            constraint->in_tree ? seating->bodies[i + 1] : rigging_take_seat(&seating->joints, &constraint->plan);
        constraint->batch = seat.batch + (constraint->in_tree ? 0 : rig->tree_batches);
        constraint->lane = seat.lane;
    }
    rig->joint_batches = rig->tree_batches + seating->joints.count;
    rig->link_batches = seating->links.count;
}

static void rigging_empty_batches(const mn_rigging *rig, const rigging_seating *seating) {
    const mn_wide4 no_turn = {.w = mn_w(1)};
    for (uint32_t i = 0; i < rig->joint_batches; i++)
        rig->joints[i] =
            (mn_joint_batch){.frame_a = no_turn, .frame_b = no_turn, .bodies = mn_rigging_spare_lanes(rig)};
    for (uint32_t i = 0; i < rig->link_batches; i++) rig->links[i].bodies = mn_rigging_spare_lanes(rig);
    for (uint32_t i = 0; i < rig->body_count; i++) {
        if (i && rig->constraints[i - 1].in_tree) continue;
        mn_joint_batch *batch = &rig->joints[seating->bodies[i].batch];
        batch->bodies.b[seating->bodies[i].lane] = (uint8_t)i;
        MN_LANE(batch->floating, seating->bodies[i].lane) = 1;
        batch->any_floating = true;
    }
}

bool mn_rigging_batch(mn_load *load, mn_rigging *rig) {
    rigging_seating *seating = MN_SCRATCH(load, 1, rigging_seating);
    if (!seating) return false;
    rigging_choose_seats(rig, seating);
    rig->joints = MN_KEEP(load, rig->joint_batches, mn_joint_batch);
    rig->links = MN_KEEP(load, rig->link_batches, mn_link_batch);
    if (!rig->joints || !rig->links) return false;
    rigging_empty_batches(rig, seating);
    for (uint32_t i = 0; i < rig->constraint_count; i++) {
        mn_constraint *constraint = &rig->constraints[i];
        rigging_load carried = rigging_load_of(rig, &constraint->plan, i + 1 < rig->body_count);
        constraint->inertia = carried.inertia;
        if (!constraint->plan.distance) rigging_seat_joint(rig, constraint, carried, &rig->joints[constraint->batch]);
        for (uint32_t axis = 0; axis < rigging_link_count(constraint); axis++) {
            rigging_seat seat = seating->link_seats[i][axis];
            rigging_seat_link(constraint, (int)axis, carried.mass, seat.lane, &rig->links[seat.batch]);
        }
    }
    return true;
}
