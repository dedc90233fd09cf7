/* In what order the kernels work down the hierarchy. */
#include "base/invariant.h"
#include "pose/layout.h"

#define LINKS_NONE UINT32_MAX

typedef struct links_plan {
    const mn_skeleton *skeleton;
    const mn_layout *layout;
    uint8_t *runs;   /* By node: its mn_run. */
    uint32_t *ready; /* A queue of trunk nodes whose parents have their links. */
    uint32_t first_ready, end_ready;
    mn_link *next;
} links_plan;

static mn_run links_run_of(const links_plan *plan, uint32_t node) {
    uint32_t slot = plan->layout->node_slots[node];
    int32_t parent = plan->skeleton->parents[node];
    bool is_static = mn_slot_is_static(plan->layout, slot);
    if (parent < 0) return is_static ? MN_FIXED_ROOTS : MN_ANIMATED_ROOTS;
    if (!is_static) return slot < plan->layout->trunk_slots ? MN_TRUNK_NODES : MN_FLAT_NODES;
    bool fixed = plan->runs[parent] == MN_FIXED_ROOTS || plan->runs[parent] == MN_FIXED_NODES;
    return fixed ? MN_FIXED_NODES : MN_ATTACHED_NODES;
}

static mn_link *links_add(links_plan *plan, uint32_t node) {
    enum { MATRIX = sizeof(mien_matrix) / sizeof(float) };
    uint32_t slot = plan->layout->node_slots[node];
    uint32_t parent = plan->skeleton->parents[node] < 0 ? node : (uint32_t)plan->skeleton->parents[node];
    *plan->next = (mn_link){.rows = slot / MN_GROUP * 3 * MN_GROUP_FLOATS + mn_cell_of(slot % MN_GROUP),
                            .node = node * MATRIX,
                            .parent = parent * MATRIX};
    return plan->next++;
}

static void links_list_depth_first(links_plan *plan, mn_run run) {
    mn_link *last = NULL;
    for (uint32_t place = 0; place < plan->skeleton->count; place++) {
        uint32_t node = plan->skeleton->order[place];
        if (plan->runs[node] != run) continue;
        mn_link *link = links_add(plan, node);
        if (last) last->chained = link->parent == (run == MN_ATTACHED_NODES ? last->parent : last->node);
        last = link;
    }
}

static void links_list_flat(links_plan *plan) {
    const mn_layout *layout = plan->layout;
    for (uint32_t slot = layout->trunk_groups * MN_GROUP; slot < layout->animated_groups * MN_GROUP; slot++)
        links_add(plan, layout->slot_nodes[slot]);
}

/* Returns the node's first child in the trunk, or LINKS_NONE, and queues the others. */
static uint32_t links_descend(links_plan *plan, uint32_t node) {
    const mn_skeleton *skeleton = plan->skeleton;
    uint32_t first = LINKS_NONE, end = skeleton->place[node] + skeleton->span[node];
    for (uint32_t place = skeleton->place[node] + 1; place < end; place += skeleton->span[skeleton->order[place]]) {
        uint32_t child = skeleton->order[place];
        if (plan->runs[child] != MN_TRUNK_NODES) continue;
        if (first == LINKS_NONE)
            first = child;
        else
            plan->ready[plan->end_ready++] = child;
    }
    return first;
}

/* Two cursors each go down a chain, and take the next that is ready when theirs ends. */
static void links_list_trunk(links_plan *plan) {
    const int32_t *parents = plan->skeleton->parents;
    for (uint32_t node = 0; node < plan->skeleton->count; node++)
        if (plan->runs[node] == MN_TRUNK_NODES && plan->runs[parents[node]] != MN_TRUNK_NODES)
            plan->ready[plan->end_ready++] = node;
    uint32_t cursors[2] = {LINKS_NONE, LINKS_NONE};
    for (mn_link *last = NULL;;) {
        mn_link *step = plan->next;
        for (int i = 0; i < 2; i++) {
            if (cursors[i] == LINKS_NONE && plan->first_ready < plan->end_ready)
                cursors[i] = plan->ready[plan->first_ready++];
            if (cursors[i] != LINKS_NONE) links_add(plan, cursors[i]);
        }
        if (plan->next == step) return;
        step->paired = plan->next - step == 2;
        if (last && !last->paired && !step->paired) last->chained = step->parent == last->node;
        if (last && last->paired && step->paired)
            last->chained = step[0].parent == last[0].node && step[1].parent == last[1].node;
        last = step;
        for (int i = 0; i < 2; i++)
            if (cursors[i] != LINKS_NONE) cursors[i] = links_descend(plan, cursors[i]);
    }
}

bool mn_layout_list_links(mn_load *load, const mn_skeleton *skeleton, mn_layout *layout) {
    links_plan plan = {.skeleton = skeleton, .layout = layout, .next = MN_KEEP(load, skeleton->count, mn_link)};
    plan.runs = MN_SCRATCH(load, skeleton->count, uint8_t);
    plan.ready = MN_SCRATCH(load, skeleton->count, uint32_t);
    if (!plan.next || !plan.runs || !plan.ready) return false;
    for (uint32_t place = 0; place < skeleton->count; place++)
        plan.runs[skeleton->order[place]] = (uint8_t)links_run_of(&plan, skeleton->order[place]);
    for (int run = 0; run < MN_RUNS_END; run++) {
        layout->runs[run] = plan.next;
        if (run == MN_TRUNK_NODES)
            links_list_trunk(&plan);
        else if (run == MN_FLAT_NODES)
            links_list_flat(&plan);
        else
            links_list_depth_first(&plan, (mn_run)run);
    }
    MN_ASSERT(plan.next == layout->runs[0] + skeleton->count);
    layout->runs[MN_RUNS_END] = plan.next;
    return true;
}
