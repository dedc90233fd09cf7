#include "features/playback/inertia.h"

#include "base/vector.h"

/* A cubic Hermite curve from an offset and its velocity to rest: the shares of each in the offset now. */
static mn_offset inertia_shares(const mn_inertia *inertia) {
    if (inertia->age >= inertia->duration) return (mn_offset){0, 0};
    float t = inertia->age / inertia->duration;
    return (mn_offset){1 - mn_smoothstep(t), inertia->age * (1 - t) * (1 - t)};
}

static float inertia_mix(mn_offset offset, mn_offset shares) {
    return offset.value * shares.value + offset.velocity * shares.velocity;
}

void mn_inertia_restart(const mn_inertia *inertia, mn_offset *offsets, size_t count) {
    mn_offset shares = inertia_shares(inertia), slopes = {0, 0};
    if (inertia->age < inertia->duration) {
        float t = inertia->age / inertia->duration;
        slopes = (mn_offset){6 * t * (t - 1) / inertia->duration, (1 - t) * (1 - 3 * t)};
    }
    for (size_t i = 0; i < count; i++)
        offsets[i] = (mn_offset){inertia_mix(offsets[i], shares), inertia_mix(offsets[i], slopes)};
}

static void inertia_add_number(mn_offset *offset, float difference, mn_offset gains) {
    if (!mn_sane((double)difference)) return;
    offset->value += difference * gains.value;
    offset->velocity += difference * gains.velocity;
}

static void inertia_add_vector(mn_offset *offsets, mien_vec3 difference, mn_offset gains) {
    inertia_add_number(&offsets[0], difference.x, gains);
    inertia_add_number(&offsets[1], difference.y, gains);
    inertia_add_number(&offsets[2], difference.z, gains);
}

void mn_inertia_add(mn_offset *offsets, const mn_posture *old, const mn_posture *fresh, float value, float velocity) {
    mn_offset gains = {value, velocity};
    for (uint32_t node = 0; node < old->node_count; node++, offsets += 9) {
        const mien_transform *a = &old->locals[node], *b = &fresh->locals[node];
        inertia_add_vector(offsets, mn_sub(a->translation, b->translation), gains);
        inertia_add_vector(offsets + 3, mn_quat_log(mn_quat_mul(a->rotation, mn_quat_conjugate(b->rotation))), gains);
        inertia_add_vector(offsets + 6, mn_sub(a->scale, b->scale), gains);
    }
    for (uint32_t i = 0; i < old->weight_count; i++)
        inertia_add_number(&offsets[i], old->weights[i] - fresh->weights[i], gains);
}

static mien_vec3 inertia_vector(const mn_offset *offsets, mn_offset shares) {
    return mn_vec3(inertia_mix(offsets[0], shares), inertia_mix(offsets[1], shares), inertia_mix(offsets[2], shares));
}

void mn_inertia_apply(const mn_inertia *inertia, const mn_offset *offsets, const mn_posture *posture) {
    mn_offset shares = inertia_shares(inertia);
    for (uint32_t node = 0; node < posture->node_count; node++, offsets += 9) {
        mien_transform *local = &posture->locals[node];
        local->translation = mn_add(local->translation, inertia_vector(offsets, shares));
        local->rotation = mn_quat_mul(mn_quat_exp(inertia_vector(offsets + 3, shares)), local->rotation);
        local->scale = mn_add(local->scale, inertia_vector(offsets + 6, shares));
    }
    for (uint32_t i = 0; i < posture->weight_count; i++) posture->weights[i] += inertia_mix(offsets[i], shares);
}
