/* Runs bindings. */
#include "features/bindings/bindings.h"

#include <string.h>

/* The best claim on a sprite so far. */
typedef struct sprite_claim {
    int32_t priority;
    float amount;
} sprite_claim;

size_t mn_bindings_state_size(const mn_bindings *bindings) {
    size_t words = 4 + 2 * (size_t)bindings->signal_names.count + 4 * (size_t)bindings->value_names.count +
                   bindings->sprite_names.count +
                   (bindings->face.vrm ? 2 * (size_t)bindings->face.vrm->expression_names.count : 0);
    return mn_align(4 * words + bindings->material_count * sizeof(mien_material_change), 8);
}

size_t mn_bindings_scratch_size(const mn_bindings *bindings) {
    size_t claims = bindings->sprite_names.count * sizeof(sprite_claim);
    size_t clips = 2 * sizeof(float) * bindings->clip_count;
    return claims > clips ? claims : clips;
}

static void sum_values(const mn_bindings *bindings, const mn_bindings_state *state) {
    for (size_t i = 0; i < bindings->value_names.count; i++)
        memcpy(state->values + 4 * i, bindings->values[i].rest, sizeof bindings->values[i].rest);
    MN_EACH_BINDING(binding, bindings, MN_BIND_VALUE) {
        float amount = mn_binding_amount(binding, state);
        float *value = state->values + 4 * (size_t)binding->target;
        for (int i = 0; i < 4; i++) value[i] += amount * binding->as.change[i];
    }
    for (size_t i = 0; i < bindings->value_names.count; i++) {
        int32_t change = bindings->values[i].change;
        for (size_t part = 0; change >= 0 && part < 4; part++)
            state->materials[change].value[part] +=
                state->values[4 * i + part] - bindings->materials[change].value[part];
    }
}

static void claim_sprite(const mn_binding *binding, const mn_bindings_state *state, sprite_claim *best) {
    sprite_claim claim = {binding->as.sprite.priority, mn_binding_amount(binding, state)};
    int32_t frame = binding->as.sprite.frame;
    if (frame >= 0 && claim.amount <= binding->as.sprite.above) return;
    if (frame < 0) {
        frame = (int32_t)(mn_clamp(claim.amount, 0, 1e6f) + 0.5f);
        claim.amount = 0;
    }
    if (claim.priority < best->priority || (claim.priority == best->priority && claim.amount <= best->amount)) return;
    *best = claim;
    state->frames[binding->target] = frame;
}

static void pick_sprites(const mn_bindings *bindings, const mn_bindings_state *state, sprite_claim *claims) {
    for (uint32_t i = 0; i < bindings->sprite_names.count; i++) {
        claims[i] = (sprite_claim){INT32_MIN, 0};
        state->frames[i] = bindings->sprites[i].rest;
    }
    MN_EACH_BINDING(binding, bindings, MN_BIND_SPRITE)
        if (mn_binding_counts(binding, state)) claim_sprite(binding, state, &claims[binding->target]);
    for (uint32_t i = 0; i < bindings->sprite_names.count; i++) {
        const mn_sprite *sprite = &bindings->sprites[i];
        int32_t frame = state->frames[i] + sprite->view_frames[*state->view % MN_VIEW_COUNT];
        int32_t frames = sprite->columns * sprite->rows;
        state->frames[i] = frame = frames && frame >= frames ? frames - 1 : frame;
        if (sprite->change < 0 || !frames) continue;
        int32_t row = frame / sprite->columns;
        state->materials[sprite->change].value[0] += (float)(frame % sprite->columns) / (float)sprite->columns;
        state->materials[sprite->change].value[1] += (float)row / (float)sprite->rows;
    }
}

void mn_bindings_think(const mn_bindings *bindings, const mn_bindings_state *state, void *scratch) {
    for (uint32_t i = 0; i < bindings->material_count; i++) state->materials[i] = bindings->materials[i];
    if (bindings->value_names.count) sum_values(bindings, state);
    if (bindings->sprite_names.count) pick_sprites(bindings, state, scratch);
    if (bindings->face.vrm) mn_vrm_face_think(bindings, state);
    for (uint32_t i = 0; i < bindings->material_count; i++) {
        mien_material_change *change = &state->materials[i];
        for (int part = 0; change->property != MIEN_MATERIAL_UV && part < 4; part++)
            change->value[part] = mn_max(change->value[part], 0);
    }
}

static void offset_bone(const mn_bone_offset *offset, float amount, mien_transform *local) {
    if (offset->angle != 0)
        local->rotation = mn_quat_mul(local->rotation, mn_quat_axis_angle(offset->axis, offset->angle * amount));
    local->translation = mn_add_scaled(local->translation, offset->translation, amount);
    local->scale = mn_mul(local->scale, mn_add_scaled(mn_vec3(1, 1, 1), offset->growth, amount));
}

/* Returns whether a weight left 0..1 on the way. */
static bool add_morphs(const mn_bindings *bindings, const mn_bindings_state *state, float *restrict weights) {
    const mn_morphs *morphs = &bindings->model->morphs;
    float low = 0;
    float high = 1;
    MN_EACH_BINDING(binding, bindings, MN_BIND_MORPH) {
        float amount = mn_binding_amount(binding, state);
        if (amount == 0) continue;
        const uint32_t *slot = morphs->slots + morphs->by_name[binding->target].first;
        for (uint32_t left = morphs->by_name[binding->target].count; left; left--, slot++) {
            weights[*slot] += amount;
            low = mn_min(low, weights[*slot]);
            high = mn_max(high, weights[*slot]);
        }
    }
    return low < 0 || high > 1;
}

void mn_bindings_apply(const mn_bindings *bindings, const mn_bindings_state *state, const mn_pose *pose, float *weights,
                       double time) {
    bool moved = bindings->face.driven;
    for (uint32_t i = 0; !moved && bindings->face.vrm && i < bindings->face.vrm->expression_names.count; i++)
        moved = state->expressions[i] > 0;
    if (moved) mn_vrm_face_apply(&bindings->face, state, pose->locals, weights);
    if (add_morphs(bindings, state, weights) || moved)
        for (uint32_t i = 0; i < bindings->slot_count; i++)
            weights[bindings->slots[i]] = mn_saturate(weights[bindings->slots[i]]);
    MN_EACH_BINDING(binding, bindings, MN_BIND_BONE) {
        float amount = mn_binding_amount(binding, state);
        if (amount == 0) continue;
        double cycle = (double)binding->as.bone.cycle;
        if (cycle > 0) amount *= (float)mn_sin(2 * MN_PI * (fmod(time, cycle) / cycle - (double)binding->as.bone.lag));
        offset_bone(&binding->as.bone, amount, &pose->locals[binding->target]);
        moved = true;
    }
    if (moved && bindings->branch_count) mn_pose_compose_nodes(pose, bindings->branches, bindings->branch_count);
}
