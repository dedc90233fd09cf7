/* Which node has which slot. The clips of baked files depend on the answer: see import/baked/baked.h. */
#include "base/invariant.h"
#include "pose/layout.h"

typedef struct slots_node {
    uint32_t rank;       /* Its place, breadth first. */
    uint32_t waiting;    /* Animated children that are in no flat group yet. */
    uint32_t trunk;      /* Nodes of the trunk in its subtree. */
    uint32_t widest;     /* The span of its largest child. */
    uint32_t next, end;  /* The trunk's slots that its subtree has yet to fill. */
    bool fixed;          /* Neither it nor any node above it is a joint or animated. */
    bool animated, flat; /* Animated: a joint or an animated node, or between two. */
} slots_node;

typedef struct slots_plan {
    const mn_skeleton *skeleton;
    slots_node *nodes;
    uint32_t *levels; /* The nodes, breadth first. */
    uint32_t *flat;   /* The nodes of the flat groups, from the leaves up. */
    uint32_t animated_count, flat_count;
    uint32_t *heap; /* Ranks of the animated nodes that wait for no child, the deepest on top. */
    uint32_t heap_count;
} slots_plan;

/* In the depth-first order, each child's subtree is followed by the next child. */
static void slots_list_levels(const mn_skeleton *skeleton, uint32_t *queue) {
    uint32_t count = 0;
    for (uint32_t place = 0; place < skeleton->count; place += skeleton->span[skeleton->order[place]])
        queue[count++] = skeleton->order[place];
    for (uint32_t next = 0; next < count; next++) {
        uint32_t first = skeleton->place[queue[next]], end = first + skeleton->span[queue[next]];
        for (uint32_t place = first + 1; place < end; place += skeleton->span[skeleton->order[place]])
            queue[count++] = skeleton->order[place];
    }
}

static void slots_push(slots_plan *plan, uint32_t node) {
    if (plan->skeleton->parents[node] < 0 || plan->nodes[node].fixed) return;
    uint32_t rank = plan->nodes[node].rank, at = plan->heap_count++;
    for (; at > 0 && plan->heap[(at - 1) / 2] < rank; at = (at - 1) / 2) plan->heap[at] = plan->heap[(at - 1) / 2];
    plan->heap[at] = rank;
}

static uint32_t slots_pop(slots_plan *plan) {
    MN_ASSERT(plan->heap_count > 0);
    uint32_t *heap = plan->heap, top = heap[0], last = heap[--plan->heap_count], at = 0;
    for (uint32_t child = 1; child < plan->heap_count; child = 2 * at + 1) {
        if (child + 1 < plan->heap_count && heap[child + 1] > heap[child]) child++;
        if (heap[child] < last) break;
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = last;
    return plan->levels[top];
}

static bool slots_may_move(const mn_skeleton *skeleton, uint32_t node) {
    return (skeleton->flags[node] & (MN_NODE_JOINT | MN_NODE_ANIMATED)) && !(skeleton->flags[node] & MN_NODE_EVENT);
}

static void slots_find_fixed(slots_plan *plan) {
    for (uint32_t rank = 0; rank < plan->skeleton->count; rank++) {
        uint32_t node = plan->levels[rank];
        int32_t parent = plan->skeleton->parents[node];
        plan->nodes[node].fixed = !slots_may_move(plan->skeleton, node) && (parent < 0 || plan->nodes[parent].fixed);
    }
}

static void slots_find_animated(slots_plan *plan) {
    const mn_skeleton *skeleton = plan->skeleton;
    for (uint32_t rank = skeleton->count; rank-- > 0;) {
        uint32_t node = plan->levels[rank];
        slots_node *each = &plan->nodes[node];
        each->rank = rank;
        each->animated = !each->fixed && (each->waiting > 0 || slots_may_move(skeleton, node));
        if (!each->animated) continue;
        plan->animated_count++;
        if (skeleton->parents[node] >= 0) plan->nodes[skeleton->parents[node]].waiting++;
        if (each->waiting == 0) slots_push(plan, node);
    }
}

/* Takes the eight deepest leaves off the tree for as long as it has eight. */
static void slots_peel_flat_groups(slots_plan *plan) {
    while (plan->heap_count >= MN_GROUP) {
        uint32_t *group = plan->flat + plan->flat_count;
        for (int i = 0; i < MN_GROUP; i++) group[i] = slots_pop(plan);
        for (int i = 0; i < MN_GROUP; i++) {
            uint32_t parent = (uint32_t)plan->skeleton->parents[group[i]];
            plan->nodes[group[i]].flat = true;
            if (--plan->nodes[parent].waiting == 0) slots_push(plan, parent);
        }
        plan->flat_count += MN_GROUP;
    }
}

/* Depth first, but each node's largest branch last. So the upper body, which masks most often pick, lies next to the
 * flat groups of its fingers. */
static void slots_deal_trunk(const slots_plan *plan, uint32_t *node_slots) {
    const mn_skeleton *skeleton = plan->skeleton;
    slots_node top = {0};
    for (uint32_t rank = skeleton->count; rank-- > 0;) {
        uint32_t node = plan->levels[rank];
        slots_node *each = &plan->nodes[node];
        slots_node *parent = skeleton->parents[node] < 0 ? &top : &plan->nodes[skeleton->parents[node]];
        each->trunk += each->animated && !each->flat;
        parent->trunk += each->trunk;
        if (skeleton->span[node] > parent->widest) parent->widest = skeleton->span[node];
    }
    top.end = top.trunk;
    for (uint32_t rank = 0; rank < skeleton->count; rank++) {
        uint32_t node = plan->levels[rank];
        slots_node *each = &plan->nodes[node];
        slots_node *parent = skeleton->parents[node] < 0 ? &top : &plan->nodes[skeleton->parents[node]];
        bool largest = skeleton->span[node] == parent->widest;
        if (largest) parent->widest = 0;
        each->end = largest ? parent->end : (parent->next += each->trunk);
        each->next = each->end - each->trunk;
        if (each->animated && !each->flat) node_slots[node] = each->next++;
    }
}

/* The trunk's slots come first and the flat groups next. Other nodes fill the gap between those, then follow. */
static void slots_deal(const slots_plan *plan, mn_layout *layout, uint32_t *node_slots) {
    uint32_t trunk = layout->trunk_slots = plan->animated_count - plan->flat_count;
    layout->trunk_groups = (trunk + MN_GROUP - 1) / MN_GROUP;
    layout->animated_groups = layout->trunk_groups + plan->flat_count / MN_GROUP;
    uint32_t room = layout->trunk_groups * MN_GROUP, others = plan->skeleton->count - plan->flat_count;
    layout->filled_slots = others < room ? others : room;
    for (uint32_t i = 0; i < plan->flat_count; i++)
        node_slots[plan->flat[i]] = layout->animated_groups * MN_GROUP - 1 - i;
    slots_deal_trunk(plan, node_slots);
    for (uint32_t place = 0, next_other = trunk; place < plan->skeleton->count; place++) {
        uint32_t node = plan->skeleton->order[place];
        if (next_other == room) next_other = layout->animated_groups * MN_GROUP;
        if (!plan->nodes[node].animated) node_slots[node] = next_other++;
    }
}

bool mn_layout_assign_slots(mn_load *load, const mn_skeleton *skeleton, mn_layout *layout) {
    uint32_t count = skeleton->count, slot_count = layout->group_count * MN_GROUP;
    slots_plan plan = {.skeleton = skeleton, .nodes = MN_SCRATCH(load, count, slots_node)};
    plan.levels = MN_SCRATCH(load, 3 * (size_t)count, uint32_t);
    uint32_t *slot_nodes = MN_KEEP(load, 2 * (size_t)slot_count, uint32_t);
    uint32_t *node_slots = MN_KEEP(load, count, uint32_t);
    if (!plan.nodes || !plan.levels || !slot_nodes || !node_slots) return false;
    plan.flat = plan.levels + count;
    plan.heap = plan.flat + count;
    layout->slot_nodes = slot_nodes;
    layout->slot_places = slot_nodes + slot_count;
    layout->node_slots = node_slots;

    slots_list_levels(skeleton, plan.levels);
    slots_find_fixed(&plan);
    slots_find_animated(&plan);
    slots_peel_flat_groups(&plan);
    slots_deal(&plan, layout, node_slots);
    for (uint32_t slot = 0; slot < slot_count; slot++) slot_nodes[slot] = count;
    for (uint32_t node = 0; node < count; node++) {
        MN_ASSERT(node_slots[node] < slot_count && slot_nodes[node_slots[node]] == count);
        slot_nodes[node_slots[node]] = node;
    }
    for (uint32_t slot = 0; slot < slot_count; slot++) {
        if (slot_nodes[slot] == count) slot_nodes[slot] = slot_nodes[slot - slot % MN_GROUP];
        slot_nodes[slot_count + slot] = slot_nodes[slot] * MN_LOCAL_FLOATS;
    }
    return true;
}
