#include "pose/overlay.h"

void mn_overlay_apply(const mn_pose_overlay *overlay, const mn_skeleton *skeleton, mien_transform *locals) {
    const mn_layout *layout = skeleton->layout;
    for (uint32_t i = 0; i < overlay->count; i++) {
        const mn_overlay_key *from = &overlay->from[i], *to = &overlay->to[i];
        for (uint32_t lane = 0; lane < MN_GROUP; lane++) {
            uint32_t slot = overlay->groups[i].group * MN_GROUP + lane, node = layout->slot_nodes[slot];
            if (layout->node_slots[node] != slot) continue;
            mien_quat *rotation = &locals[node].rotation;
            mien_quat turn =
                mn_quat_mix(mn_group_quat(&from->turn, lane), mn_group_quat(&to->turn, lane), overlay->fraction);
            mien_quat toward =
                mn_quat_mix(mn_group_quat(&from->toward, lane), mn_group_quat(&to->toward, lane), overlay->fraction);
            float side = mn_quat_dot(*rotation, mn_group_quat(&overlay->groups[i].reference, lane)) < 0 ? -1.0f : 1.0f;
            *rotation = mn_quat_normalize(mn_quat_add_scaled(mn_quat_mul(*rotation, turn), toward, side));
        }
    }
    if (overlay->node >= 0)
        locals[overlay->node].translation = mn_overlay_move(overlay, locals[overlay->node].translation);
}
