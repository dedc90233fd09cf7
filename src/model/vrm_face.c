/* A VRM's expression overrides and look-at maps, as the specifications define them. */
#include "base/maths.h"
#include "model/vrm.h"

const char *const mn_vrm_overlapped[MN_VRM_OVERLAPS] = {"aa", "ih",    "ou",        "ee",
                                                        "oh", "blink", "blinkLeft", "blinkRight"};

float mn_vrm_range_map(const mn_vrm_range *range, float angle) {
    float share = mn_saturate(angle / range->input);
    if (range->key_count == 0 || share == 0) return share * range->output;
    const float *from = range->curve, *last = from + 4 * ((size_t)range->key_count - 1);
    while (from < last && from[4] <= share) from += 4;
    if (from == last || share <= from[0]) return from[1] * range->output;
    const float *to = from + 4;
    float span = to[0] - from[0], t = (share - from[0]) / span, s = 1 - t;
    return (s * s * ((1 + 2 * t) * from[1] + t * span * from[3]) + t * t * ((3 - 2 * t) * to[1] - s * span * to[2])) *
           range->output;
}

void mn_vrm_override_expressions(const mn_vrm *vrm, float *weights) {
    float taken[MN_VRM_NO_GROUP + 1] = {0};
    for (uint32_t i = 0; i < vrm->expression_names.count; i++) {
        const mn_vrm_expression *expression = &vrm->expressions[i];
        if (weights[i] == 0) continue;
        weights[i] = expression->binary ? (float)(weights[i] > 0.5f) : mn_saturate(weights[i]);
        for (int group = 0; weights[i] > 0 && group < MN_VRM_NO_GROUP; group++)
            if (expression->overrides[group] != MN_VRM_NONE && group != (int)expression->group)
                taken[group] += expression->overrides[group] == MN_VRM_BLOCK ? 1 : weights[i];
    }
    if (taken[MN_VRM_MOUTH] + taken[MN_VRM_BLINK] + taken[MN_VRM_LOOK] == 0) return;
    for (uint32_t i = 0; i < vrm->expression_names.count; i++) {
        float lost = mn_min(taken[vrm->expressions[i].group], 1);
        weights[i] *= vrm->expressions[i].binary && lost > 0 ? 0 : 1 - lost;
    }
}
