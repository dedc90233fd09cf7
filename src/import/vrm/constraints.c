/* Reads VRMC_node_constraint. */
#include "base/vector.h"
#include "import/vrm/vrm_read.h"

static bool constraints_read_one(const mn_gltf *gltf, uint32_t node, mn_vrm_constraint *constraint) {
    static const char *const kinds[] = {"roll", "aim", "rotation"};
    static const char *const roll_axes[] = {"X", "Y", "Z", NULL};
    static const char *const aim_axes[] = {"PositiveX", "PositiveY", "PositiveZ", "NegativeX",
                                           "NegativeY", "NegativeZ", NULL};
    const mn_json *all =
        mn_json_get(mn_gltf_extension(&gltf->nodes->items[node], "VRMC_node_constraint"), "constraint");
    for (int kind = 0; all && kind < 3; kind++) {
        const mn_json *json = mn_json_get(all, kinds[kind]);
        int32_t source = mn_vrm_node(gltf, json, "source");
        if (source < 0 || source == (int32_t)node) continue;
        int32_t axis = kind == MN_VRM_AIM ? mn_get_keyword(json, "aimAxis", aim_axes, 0)
                                          : mn_get_keyword(json, "rollAxis", roll_axes, 0);
        float parts[3] = {0, 0, 0};
        parts[axis % 3] = axis < 3 ? 1 : -1;
        *constraint = (mn_vrm_constraint){node,
                                          (uint32_t)source,
                                          (mn_vrm_constraint_kind)kind,
                                          {parts[0], parts[1], parts[2]},
                                          mn_saturate(mn_gltf_number(json, "weight", 1))};
        return true;
    }
    return false;
}

/* A node, while the constraints are put in order. */
typedef struct constraints_node {
    mn_vrm_constraint constraint;
    int32_t nearest; /* The constrained node that it is or hangs from, or -1. */
    bool seen;
} constraints_node;

/* A constrained node that has not been met yet, and moves what this one reads; or -1. An aim reads places in model
 * space, and so all that is above its node and its source. */
static int32_t constraints_needed(const mn_skeleton *skeleton, const constraints_node *nodes,
                                  const mn_vrm_constraint *constraint) {
    int32_t source = (int32_t)constraint->source;
    if (constraint->kind != MN_VRM_AIM) return nodes[source].nearest == source && !nodes[source].seen ? source : -1;
    const int32_t ends[] = {source, (int32_t)constraint->node};
    for (int i = 0; i < 2; i++) {
        for (int32_t node = ends[i]; node >= 0 && skeleton->parents[node] >= 0;) {
            node = nodes[skeleton->parents[node]].nearest;
            if (node >= 0 && !nodes[node].seen) return node;
        }
    }
    return -1;
}

/* Depth first over what each needs. A circle, which the specification forbids, is broken where it is entered. */
bool mn_vrm_read_constraints(mn_gltf *gltf, mn_vrm *vrm) {
    const mn_skeleton *skeleton = &gltf->model->skeleton;
    constraints_node *nodes = MN_SCRATCH(gltf->load, skeleton->count, constraints_node);
    int32_t *stack = MN_SCRATCH(gltf->load, skeleton->count, int32_t);
    uint32_t count = 0;
    for (uint32_t i = 0; nodes && i < skeleton->count; i++) {
        uint32_t node = skeleton->order[i];
        int32_t parent = skeleton->parents[node];
        bool constrained = constraints_read_one(gltf, node, &nodes[node].constraint);
        nodes[node].nearest = constrained ? (int32_t)node : parent < 0 ? -1 : nodes[parent].nearest;
        count += constrained;
    }
    mn_vrm_constraint *kept = MN_KEEP(gltf->load, count, mn_vrm_constraint);
    if (!nodes || !stack || !kept || !mn_gltf_spend(gltf, (uint64_t)count * skeleton->count)) return false;
    for (int32_t first = 0; first < (int32_t)skeleton->count; first++) {
        if (nodes[first].nearest != first || nodes[first].seen) continue;
        stack[0] = first;
        for (int32_t top = 0; top >= 0;) {
            nodes[stack[top]].seen = true;
            int32_t needed = constraints_needed(skeleton, nodes, &nodes[stack[top]].constraint);
            if (needed >= 0)
                stack[++top] = needed;
            else
                kept[vrm->constraint_count++] = nodes[stack[top--]].constraint;
        }
    }
    vrm->constraints = kept;
    return true;
}
