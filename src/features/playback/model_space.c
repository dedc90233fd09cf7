#include "features/playback/model_space.h"

#include "base/vector.h"

/* One node's rotations in model space. */
typedef struct space_node {
    mien_quat below, own, reference, result;
} space_node;

size_t mn_model_space_scratch_size(const mn_skeleton *skeleton) { return skeleton->count * sizeof(space_node); }

void mn_model_space_blend(const mn_model_space_layer *layer, mien_transform *locals, void *scratch) {
    const mn_skeleton *skeleton = layer->skeleton;
    const space_node top = {mn_quat_identity(), mn_quat_identity(), mn_quat_identity(), mn_quat_identity()};
    space_node *nodes = scratch;
    for (uint32_t i = 0; i < skeleton->count; i++) {
        uint32_t node = skeleton->order[i];
        const space_node *parent = skeleton->parents[node] >= 0 ? &nodes[skeleton->parents[node]] : &top;
        space_node *self = &nodes[node];
        mien_quat own = mn_quat_normalize(layer->pose[node].rotation);
        self->below = mn_quat_mul(parent->below, locals[node].rotation);
        mien_quat wanted = self->own = mn_quat_mul(parent->own, own);
        if (layer->departed) {
            mien_quat back =
                mn_quat_mul(mn_quat_conjugate(layer->departed[node].rotation), skeleton->rest[node].rotation);
            self->reference = mn_quat_mul(parent->reference, mn_quat_mul(own, back));
            wanted = mn_quat_mul(mn_quat_mul(self->own, mn_quat_conjugate(self->reference)), self->below);
        }
        float share = layer->weight * (layer->node_weights ? layer->node_weights[node] : 1);
        if (share <= 0) {
            self->result = mn_quat_mul(parent->result, locals[node].rotation);
            continue;
        }
        self->result = mn_quat_nlerp(self->below, wanted, share);
        locals[node].rotation = mn_quat_normalize(mn_quat_mul(mn_quat_conjugate(parent->result), self->result));
    }
}
