/* Reads VRMC_node_constraint. */
#include <string.h>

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

bool mn_vrm_read_constraints(mn_gltf *gltf, mn_vrm *vrm) {
    const mn_skeleton *skeleton = &gltf->model->skeleton;
    mn_vrm_constraint *found = MN_SCRATCH(gltf->load, skeleton->count, mn_vrm_constraint);
    if (!found) return false;
    for (uint32_t i = 0; i < skeleton->count; i++)
        vrm->constraint_count += constraints_read_one(gltf, skeleton->order[i], &found[vrm->constraint_count]);
    mn_vrm_constraint *kept = MN_KEEP(gltf->load, vrm->constraint_count, mn_vrm_constraint);
    if (kept) vrm->constraints = memcpy(kept, found, vrm->constraint_count * sizeof *kept);
    return kept != NULL;
}
