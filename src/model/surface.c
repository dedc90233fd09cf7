#include "model/surface.h"

#include <string.h>

#include "base/maths.h"

void mn_influence_add(uint16_t *joints, float *weights, uint16_t joint, float weight) {
    if (weight <= weights[3]) return;
    int place = 3;
    for (; place > 0 && weights[place - 1] < weight; place--) {
        joints[place] = joints[place - 1];
        weights[place] = weights[place - 1];
    }
    joints[place] = joint;
    weights[place] = weight;
}

void mn_influence_normalize(float *weights) {
    float sum = weights[0] + weights[1] + weights[2] + weights[3];
    if (sum == 0) sum = weights[0] = 1;
    for (int i = 0; i < 4; i++) weights[i] /= sum;
}

float mn_linear_of_srgb(float value) {
    double c = mn_clamp(value, 0, 1000);
    return (float)(c <= 0.04045 ? c / 12.92 : mn_exp2(2.4 * mn_log2((c + 0.055) / 1.055)));
}

const char *mn_image_type(const void *bytes, size_t size) {
    if (size < 12) return "";
    if (memcmp(bytes, "\x89PNG", 4) == 0) return "image/png";
    if (memcmp(bytes, "\xff\xd8\xff", 3) == 0) return "image/jpeg";
    if (memcmp((const char *)bytes + 8, "WEBP", 4) == 0) return "image/webp";
    return memcmp(bytes, "\xabKTX 20", 7) == 0 ? "image/ktx2" : "";
}
