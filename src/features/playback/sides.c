#include "features/playback/sides.h"

/* Two bits for each part: whether it is well above 0, and well below. That is enough to follow a joint that turns up to
 * 110 degrees between poses. */
static uint8_t sides_pack(mien_quat q) {
    const float parts[4] = {q.x, q.y, q.z, q.w};
    float least = 0.35f * mn_max(mn_max(fabsf(q.x), fabsf(q.y)), mn_max(fabsf(q.z), fabsf(q.w)));
    unsigned bits = 0;
    for (unsigned i = 0; i < 4; i++) bits |= (parts[i] > least ? 1u : parts[i] < -least ? 2u : 0u) << 2 * i;
    return (uint8_t)bits;
}

static float sides_part(unsigned bits) { return (float)(bits & 1) - (float)(bits >> 1 & 1); }

static mien_quat sides_unpack(unsigned bits) {
    return (mien_quat){sides_part(bits), sides_part(bits >> 2), sides_part(bits >> 4), sides_part(bits >> 6)};
}

/* A track stays on the side that it was on; a new one takes the short way from the mix of those before it. */
static bool sides_keep_joint(mn_pose_side *side, const mn_layer *layer, const mien_transform *alone, size_t stride,
                             mien_quat *blended) {
    const mn_pose_side last = *side;
    mien_quat turns[MN_LAYER_TRACKS], sum = {0, 0, 0, 0};
    bool apart = false;
    for (uint32_t i = 0; i < layer->count; i++) {
        mien_quat q = alone[i * stride].rotation;
        if (mn_quat_dot(q, layer->posed_as[i] ? sides_unpack(last.tracks[layer->posed_as[i] - 1]) : sum) < 0)
            q = mn_quat_scale(q, -1);
        for (uint32_t other = 0; other < i; other++) apart |= mn_quat_dot(q, turns[other]) < 0;
        turns[i] = q;
        side->tracks[i] = sides_pack(q);
        q = mn_quat_scale(q, layer->tracks[i].weight);
        sum = (mien_quat){sum.x + q.x, sum.y + q.y, sum.z + q.z, sum.w + q.w};
    }
    if (apart) *blended = mn_quat_normalize(sum);
    return apart;
}

bool mn_sides_keep(mn_pose_side *sides, mn_layer *layer, uint32_t count, const mien_transform *alone,
                   mien_transform *blended) {
    bool changed = false;
    for (uint32_t node = 0; node < count; node++)
        changed |= sides_keep_joint(&sides[node], layer, &alone[node], count, &blended[node].rotation);
    for (uint32_t i = 0; i < layer->count; i++) layer->posed_as[i] = (uint8_t)(i + 1);
    return changed;
}
