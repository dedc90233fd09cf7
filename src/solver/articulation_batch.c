/* Packs an articulation's constraints in batches of four, with their springs sized to what they carry. */
#include "base/invariant.h"
#include "solver/articulation.h"

/* Every joint resists a little, as flesh does: by the second, and as a share of the weight that it could carry. */
static const float articulation_joint_drag = 1.5f, articulation_joint_friction = 0.04f;

void mn_wide_angle_set(mn_wide_angle *wide, uint32_t lane, float angle) {
    MN_ASSERT(lane < MN_WIDTH);
    float sine = angle > 0 ? 1e6f : -1e6f, cosine = 0; /* A half turn is a limit that is never met. */
    if (fabsf(angle) < 3.14f) mn_sincosf(angle / 2, &sine, &cosine);
    MN_LANE(wide->cosine, lane) = cosine;
    MN_LANE(wide->sine, lane) = sine;
}

mn_batch_bodies mn_articulation_spare_lanes(const mn_articulation *articulation) {
    mn_batch_bodies lanes;
    memset(lanes.a, (int)mn_articulation_static_body(articulation), sizeof lanes.a);
    memset(lanes.b, (int)mn_articulation_spare_body(articulation), sizeof lanes.b);
    return lanes;
}

/* What one side of a constraint weighs, and its moments about the constraint. */
typedef struct articulation_load {
    float mass, lever, inertia;
} articulation_load;

/* A joint of the tree parts the whole articulation in two; any other moves its own two bodies. Both sides give. */
static articulation_load articulation_load_of(const mn_articulation *articulation, const mn_constraint_plan *plan,
                                              bool splits_tree) {
    articulation_load sides[2] = {{0, 0, 0}, {0, 0, 0}};
    uint64_t below = 0;
    for (uint32_t i = 0; i < articulation->body_count; i++) {
        const mn_body *body = &articulation->bodies[i];
        if (i == plan->b || (splits_tree && (below >> body->parent & 1))) below |= UINT64_C(1) << i;
        if (!splits_tree && i != plan->a && i != plan->b) continue;
        articulation_load *side = &sides[below >> i & 1];
        float distance = mn_distance(body->plan.rest.position, plan->frame.position);
        side->mass += body->plan.mass;
        side->lever += body->plan.mass * distance;
        side->inertia += body->plan.mass * distance * distance + body->inertia.z;
    }
    return (articulation_load){1 / (1 / sides[0].mass + 1 / sides[1].mass), mn_min(sides[0].lever, sides[1].lever),
                               1 / (1 / sides[0].inertia + 1 / sides[1].inertia)};
}

/* Which bodies each batch holds so far. */
typedef struct articulation_batcher {
    uint64_t bodies[3 * MN_MOST_CONSTRAINTS];
    uint8_t lanes[3 * MN_MOST_CONSTRAINTS];
    uint32_t count;
} articulation_batcher;

typedef struct articulation_slot {
    uint32_t batch, lane;
} articulation_slot;

static articulation_slot articulation_take_slot(articulation_batcher *batcher, const mn_constraint_plan *plan) {
    uint64_t both = UINT64_C(1) << plan->a | UINT64_C(1) << plan->b;
    uint32_t batch = 0;
    while (batcher->lanes[batch] == MN_WIDTH || (batcher->bodies[batch] & both)) batch++;
    MN_ASSERT(batch <= batcher->count);
    batcher->bodies[batch] |= both;
    if (batch == batcher->count) batcher->count++;
    return (articulation_slot){batch, batcher->lanes[batch]++};
}

static void articulation_set_spring(mn_wide *stiffness, mn_wide *damping, uint32_t lane, const mn_freedom *freedom,
                                    float mass) {
    float rate = 2 * MN_PIF * freedom->frequency;
    MN_LANE(*stiffness, lane) = mass * rate * rate;
    MN_LANE(*damping, lane) = mass * 2 * freedom->damping * rate;
}

static void articulation_fill_joint(const mn_articulation *articulation, const mn_constraint *joint,
                                    articulation_load load, mn_joint_batch *batch) {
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
    /* Enough for its own load, and for the whole articulation's weight on the end of its body. */
    float reach = articulation->bodies[joint->plan.b].reach;
    MN_LANE(batch->firmness, lane) = 5 * load.inertia + articulation->mass * reach * reach;
    articulation_set_spring(&batch->stiffness, &batch->damping, lane, &joint->plan.angular[0], load.inertia);
    /* A spring is damped as its plan says, and no more. */
    if (joint->plan.angular[0].frequency > 0) return;
    MN_LANE(batch->damping, lane) = load.inertia * articulation_joint_drag;
    MN_LANE(batch->friction, lane) = load.lever * articulation_joint_friction;
}

static void articulation_fill_link(const mn_constraint *link, int axis, float mass, uint32_t lane,
                                   mn_link_batch *batch) {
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
    articulation_set_spring(&batch->stiffness, &batch->damping, lane, freedom, mass);
}

static uint32_t articulation_link_count(const mn_constraint *constraint) {
    return constraint->plan.distance ? 1 : constraint->in_tree ? 0 : 3;
}

/* Fills each batch with the deepest bodies that are ready, which makes the fewest batches. Returns how many. */
static uint32_t articulation_order_tree(const mn_articulation *articulation, articulation_slot *slots) {
    uint32_t depth[MN_MOST_BODIES] = {0}, batch = 0;
    for (uint32_t i = 1; i < articulation->body_count; i++) depth[i] = depth[articulation->bodies[i].parent] + 1;
    for (uint64_t left = UINT64_MAX >> (64 - articulation->body_count); left; batch++) {
        uint64_t ready = left;
        for (uint32_t i = 1; i < articulation->body_count; i++)
            if (left >> i & 1) ready &= ~(UINT64_C(1) << articulation->bodies[i].parent);
        for (uint32_t lane = 0; lane < MN_WIDTH && ready; lane++) {
            uint32_t best = 0;
            for (uint32_t i = 1; i < articulation->body_count; i++)
                if ((ready >> i & 1) && depth[i] > depth[best]) best = i;
            slots[best] = (articulation_slot){batch, lane};
            ready &= ~(UINT64_C(1) << best);
            left &= ~(UINT64_C(1) << best);
        }
    }
    return batch;
}

typedef struct articulation_placement {
    articulation_batcher joints, links;
    articulation_slot bodies[MN_MOST_BODIES], link_slots[MN_MOST_CONSTRAINTS][3];
} articulation_placement;

static void articulation_choose_slots(mn_articulation *articulation, articulation_placement *slots) {
    articulation->tree_batches = articulation_order_tree(articulation, slots->bodies);
    for (uint32_t i = 0; i < articulation->constraint_count; i++) {
        mn_constraint *constraint = &articulation->constraints[i];
        for (uint32_t axis = 0; axis < articulation_link_count(constraint); axis++)
            slots->link_slots[i][axis] = articulation_take_slot(&slots->links, &constraint->plan);
        if (constraint->plan.distance) continue;
        articulation_slot slot =
            constraint->in_tree ? slots->bodies[i + 1] : articulation_take_slot(&slots->joints, &constraint->plan);
        constraint->batch = slot.batch + (constraint->in_tree ? 0 : articulation->tree_batches);
        constraint->lane = slot.lane;
    }
    articulation->joint_batches = articulation->tree_batches + slots->joints.count;
    articulation->link_batches = slots->links.count;
}

static void articulation_empty_batches(const mn_articulation *articulation, const articulation_placement *slots) {
    const mn_wide4 no_turn = {.w = mn_w(1)};
    for (uint32_t i = 0; i < articulation->joint_batches; i++)
        articulation->joints[i] = (mn_joint_batch){
            .frame_a = no_turn, .frame_b = no_turn, .bodies = mn_articulation_spare_lanes(articulation)};
    for (uint32_t i = 0; i < articulation->link_batches; i++)
        articulation->links[i].bodies = mn_articulation_spare_lanes(articulation);
    for (uint32_t i = 0; i < articulation->body_count; i++) {
        if (i && articulation->constraints[i - 1].in_tree) continue;
        mn_joint_batch *batch = &articulation->joints[slots->bodies[i].batch];
        batch->bodies.b[slots->bodies[i].lane] = (uint8_t)i;
        MN_LANE(batch->floating, slots->bodies[i].lane) = 1;
        batch->any_floating = true;
    }
}

bool mn_articulation_batch(mn_load *load, mn_articulation *articulation) {
    articulation_placement *slots = MN_SCRATCH(load, 1, articulation_placement);
    if (!slots) return false;
    articulation_choose_slots(articulation, slots);
    articulation->joints = MN_KEEP(load, articulation->joint_batches, mn_joint_batch);
    articulation->links = MN_KEEP(load, articulation->link_batches, mn_link_batch);
    if (!articulation->joints || !articulation->links) return false;
    articulation_empty_batches(articulation, slots);
    for (uint32_t i = 0; i < articulation->constraint_count; i++) {
        mn_constraint *constraint = &articulation->constraints[i];
        articulation_load carried =
            articulation_load_of(articulation, &constraint->plan, i + 1 < articulation->body_count);
        constraint->inertia = carried.inertia;
        if (!constraint->plan.distance)
            articulation_fill_joint(articulation, constraint, carried, &articulation->joints[constraint->batch]);
        for (uint32_t axis = 0; axis < articulation_link_count(constraint); axis++) {
            articulation_slot slot = slots->link_slots[i][axis];
            articulation_fill_link(constraint, (int)axis, carried.mass, slot.lane, &articulation->links[slot.batch]);
        }
    }
    return true;
}
