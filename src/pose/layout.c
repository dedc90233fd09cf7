#include "base/vector.h"
#include "pose/kernel.h"

/* Offsets into a pose's matrices are 32 bits. */
enum { LAYOUT_MOST_NODES = 1 << 24 };

/* Exporters leave scales such as 0.99999994, which are not worth multiplying by. */
static bool layout_is_scaled(mien_vec3 scale, float tolerance) {
    return fabsf(scale.x - 1) > tolerance || fabsf(scale.y - 1) > tolerance || fabsf(scale.z - 1) > tolerance;
}

static bool layout_store_rest(mn_load *load, const mn_skeleton *skeleton, mn_layout *layout) {
    size_t groups = layout->group_count;
    mn_group_quats *rotations = MN_KEEP(load, 2 * groups, mn_group_quats);
    mn_group_cells *vectors = MN_KEEP(load, MN_VECTOR_KINDS * groups, mn_group_cells);
    mn_group_rows *rows = MN_KEEP(load, groups, mn_group_rows);
    mn_short_key *keys = MN_KEEP(load, 2 * groups, mn_short_key);
    if (!rotations || !vectors || !rows || !keys) return false;
    for (uint32_t group = 0; group < groups; group++) {
        mn_track_group_key key, translations = {{{0}}};
        for (uint32_t lane = 0; lane < MN_GROUP; lane++) {
            uint32_t node = layout->slot_nodes[group * MN_GROUP + lane], cell = mn_cell_of(lane);
            mien_transform rest = skeleton->rest[node];
            rest.rotation = mn_quat_normalize(rest.rotation);
            mien_matrix matrix = mn_matrix_from(&rest);
            memcpy(key.lane[lane], &rest.rotation, sizeof rest.rotation);
            memcpy(translations.lane[lane], &rest.translation, sizeof rest.translation);
            memcpy((float *)&vectors[group] + cell, &rest.translation, sizeof rest.translation);
            memcpy((float *)&vectors[groups + group] + cell + 1, &rest.scale, sizeof rest.scale);
            for (int i = 0; i < 3; i++) memcpy((float *)&rows[group].row[i] + cell, matrix.m[i], sizeof matrix.m[i]);
            if (layout_is_scaled(rest.scale, layout->tolerances[node].angle / 16)) layout->scaled_groups = group + 1;
        }
        mn_spread_key(&key, &rotations[group]);
        mn_spread_key(&translations, &rotations[groups + group]);
        mn_short_key *twice = keys + 2 * (size_t)group;
        mn_shorten_key(&rotations[group], &rotations[group], twice);
        twice[1] = twice[0];
    }
    layout->rest_rotations = rotations;
    layout->rest_translations = rotations + groups;
    layout->rest_vectors = vectors;
    layout->rest_rows = rows;
    layout->rest_keys = keys;
    return true;
}

/* With no `node_weights`, all are 1. */
static bool layout_fill_mask(mn_load *load, const mn_layout *layout, const float *node_weights, mn_mask *mask) {
    uint32_t slot_count = layout->group_count * MN_GROUP;
    float *weights = MN_KEEP(load, slot_count, float);
    if (!weights) return false;
    *mask = (mn_mask){.weights = weights, .node_slots = layout->node_slots};
    for (uint32_t slot = 0; slot < slot_count; slot++) {
        weights[slot] = node_weights ? mn_saturate(node_weights[layout->slot_nodes[slot]]) : 1;
        if (weights[slot] == 0) continue;
        if (mask->end_group == 0) mask->first_group = slot / MN_GROUP;
        mask->end_group = slot / MN_GROUP + 1;
    }
    return true;
}

const mn_mask *mn_mask_build(mn_load *load, const mn_skeleton *skeleton, const float *node_weights) {
    mn_mask *mask = MN_KEEP(load, 1, mn_mask);
    return mask && layout_fill_mask(load, skeleton->layout, node_weights, mask) ? mask : NULL;
}

/* A bone is small if all that hangs from it is near. A tip is taken to be as long as the bone before it. */
static bool layout_count_large_groups(mn_load *load, const mn_skeleton *skeleton, mn_layout *layout) {
    float *reach = MN_SCRATCH(load, skeleton->count, float);
    if (!reach) return false;
    layout->large_groups = layout->trunk_groups;
    for (uint32_t at = skeleton->count; at-- > 0;) {
        uint32_t node = skeleton->order[at], group = layout->node_slots[node] / MN_GROUP;
        int32_t parent = skeleton->parents[node];
        if (parent < 0) continue;
        float length = mn_distance(mn_matrix_position(&skeleton->rest_matrices[node]),
                                   mn_matrix_position(&skeleton->rest_matrices[parent]));
        if (skeleton->span[node] == 1) reach[node] = length;
        reach[parent] = mn_max(reach[parent], length + reach[node]);
        if (reach[node] > 0.1f * layout->size && group >= layout->large_groups && group < layout->animated_groups)
            layout->large_groups = group + 1;
    }
    return true;
}

const mn_layout *mn_layout_build(mn_load *load, const mn_skeleton *skeleton) {
    if (skeleton->count > LAYOUT_MOST_NODES) {
        mn_load_fail(load, MIEN_ERROR_LIMIT, mn_in_file(NULL), "no model can have more than %d nodes",
                     LAYOUT_MOST_NODES);
        return NULL;
    }
    mn_layout *layout = MN_KEEP(load, 1, mn_layout);
    if (!layout) return NULL;
    layout->kernel = mn_load_kernel(load);
    layout->group_count = (skeleton->count + MN_GROUP - 1) / MN_GROUP;
    bool built = mn_check_extent(load, skeleton, NULL) && mn_tolerances_build(load, skeleton, layout) &&
                 mn_layout_assign_slots(load, skeleton, layout) && mn_layout_list_links(load, skeleton, layout) &&
                 layout_count_large_groups(load, skeleton, layout) && layout_store_rest(load, skeleton, layout) &&
                 layout_fill_mask(load, layout, NULL, &layout->everything);
    return built ? layout : NULL;
}
