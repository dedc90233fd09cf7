/* Runs bindings. */
#include "features/bindings/bindings.h"

#include "base/sine.h"
#include "base/twice.h"

#include <string.h>

/* The best claim on a sprite so far. */
typedef struct sprite_claim {
    int32_t priority;
    float amount;
} sprite_claim;

void mn_bindings_lay_out_state(mn_bindings *bindings) {
    size_t signals = sizeof(float) * mn_align(bindings->signal_names.count, MN_WIDTH);
    size_t expressions =
        bindings->face.vrm ? sizeof(float) * mn_align(bindings->face.vrm->expression_names.count, MN_WIDTH) : 0;
    bindings->offsets.sources = sizeof(mn_bindings_head) + signals;
    bindings->offsets.links = bindings->offsets.sources + signals;
    bindings->offsets.values = bindings->offsets.links + signals;
    bindings->offsets.frames = bindings->offsets.values + 4 * sizeof(float) * bindings->value_names.count;
    bindings->offsets.materials = bindings->offsets.frames + sizeof(int32_t) * bindings->sprite_names.count;
    bindings->offsets.expressions =
        bindings->offsets.materials + sizeof(mien_material_change) * bindings->material_count;
    bindings->offsets.asked = bindings->offsets.expressions + expressions;
    bindings->offsets.end = mn_align(bindings->offsets.asked + expressions, 8);
}

size_t mn_bindings_scratch_size(const mn_bindings *bindings) {
    return bindings->sprite_names.count * sizeof(sprite_claim);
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
        int32_t frame = state->frames[i] + sprite->view_frames[state->head->view % MN_VIEW_COUNT];
        int32_t frames = sprite->columns * sprite->rows;
        state->frames[i] = frame = frames && frame >= frames ? frames - 1 : frame;
        if (sprite->change < 0 || !frames) continue;
        int32_t row = frame / sprite->columns;
        state->materials[sprite->change].value[0] += (float)(frame % sprite->columns) / (float)sprite->columns;
        state->materials[sprite->change].value[1] += (float)row / (float)sprite->rows;
    }
}

void mn_bindings_think(const mn_bindings *bindings, void *memory, const float *weights, void *scratch) {
    const mn_bindings_state state = mn_bindings_state_at(bindings, memory);
    for (uint32_t i = 0; i < bindings->material_count; i++) state.materials[i] = bindings->materials[i];
    if (bindings->value_names.count) sum_values(bindings, &state);
    if (bindings->sprite_names.count) pick_sprites(bindings, &state, scratch);
    if (bindings->face.vrm) mn_vrm_face_think(bindings, memory, weights);
    for (uint32_t i = 0; i < bindings->material_count; i++) {
        mien_material_change *change = &state.materials[i];
        for (int part = 0; change->property != MIEN_MATERIAL_UV && part < 4; part++)
            change->value[part] = mn_max(change->value[part], 0);
    }
}

/* q x (axis sin + cos) is q cos + (q x axis) sin, and q x axis is a sum over the parts of q. */
static inline void turn_bound_bone(const mn_bone_offset *offset, float amount, mien_quat *rotation) {
    float half = offset->angle * amount / 2, sine = mn_sine_near_zero(half), cosine = mn_cosine_near_zero(half);
    if (fabsf(half) >= MN_NEAR_ZERO) {
        float wide[2];
        mn_sincosf(half, &wide[0], &wide[1]);
        sine = wide[0];
        cosine = wide[1];
    }
    mn_wide spun = mn_w_mul(mn_w(rotation->x), mn_w_load(offset->spins[0]));
    spun = mn_w_plus(spun, mn_w(rotation->y), mn_w_load(offset->spins[1]));
    spun = mn_w_plus(spun, mn_w(rotation->z), mn_w_load(offset->spins[2]));
    spun = mn_w_plus(spun, mn_w(rotation->w), mn_w_load(offset->spins[3]));
    mn_w_store((float *)rotation, mn_w_plus(mn_w_mul(mn_w_load((float *)rotation), mn_w(cosine)), spun, mn_w(sine)));
}

/* Returns whether any moved. */
static inline bool offset_bones(const mn_bindings *bindings, const mn_bindings_state *state, mien_transform *locals,
                                double time) {
    bool moved = false;
    MN_EACH_BINDING(binding, bindings, MN_BIND_BONE) {
        if (!mn_binding_is_live(binding, state)) continue;
        const mn_bone_offset *offset = binding->as.bone;
        mien_transform *local = &locals[binding->target];
        float amount = mn_binding_response(binding, state);
        if (!(fabsf(amount) > 0)) continue;
        moved = true;
        if (offset->cycle > 0) {
            double cycle = (double)offset->cycle;
            amount *= (float)mn_sin(2 * MN_PI * (fmod(time, cycle) / cycle - (double)offset->lag));
        }
        if (offset->shifts) {
            local->translation = mn_add_scaled(local->translation, offset->translation, amount);
            local->scale = mn_mul(local->scale, mn_add_scaled(mn_vec3(1, 1, 1), offset->growth, amount));
        }
        if (offset->angle > 0) turn_bound_bone(offset, amount, &local->rotation);
    }
    return moved;
}

/* Returns whether a weight left 0..1 on the way. */
static inline bool add_morphs(const mn_bindings *bindings, const mn_bindings_state *state, float *weights) {
    float low = 0;
    float high = 1;
    MN_EACH_BINDING(binding, bindings, MN_BIND_MORPH) {
        if (!mn_binding_is_live(binding, state)) continue;
        float amount = mn_binding_response(binding, state);
        if (!(fabsf(amount) > 0)) continue;
        for (const uint32_t *slot = binding->as.morph.slots; slot != binding->as.morph.end; slot++) {
            weights[*slot] += amount;
            low = mn_min(low, weights[*slot]);
            high = mn_max(high, weights[*slot]);
        }
    }
    return low < 0 || high > 1;
}

static inline void saturate_morphs(const mn_bindings *bindings, float *weights) {
    for (const mn_span *run = bindings->runs, *last = run + bindings->run_count; run != last; run++) {
        float *weight = weights + run->first, *end = weight + run->count;
        for (float *whole = end - run->count % MN_WIDTH; weight != whole; weight += MN_WIDTH)
            mn_w_store(weight, mn_w_min(mn_w_max(mn_w_load(weight), mn_w(0)), mn_w(1)));
        for (; weight != end; weight++) *weight = mn_saturate(*weight);
    }
}

static void apply_bindings(const mn_bindings *bindings, void *memory, const mn_pose *pose, float *weights,
                           double time) {
    const mn_bindings_state state = mn_bindings_state_at(bindings, memory);
    bool moved = bindings->face.vrm && mn_vrm_face_apply(bindings, memory, pose->locals, weights);
    if (add_morphs(bindings, &state, weights) || moved) saturate_morphs(bindings, weights);
    if ((offset_bones(bindings, &state, pose->locals, time) || moved) && bindings->branches.count)
        mn_pose_compose_branches(pose, &bindings->branches);
}

MN_TWICE(void, apply_bindings,
         (const mn_bindings *bindings, void *memory, const mn_pose *pose, float *weights, double time),
         apply_bindings(bindings, memory, pose, weights, time))

void mn_bindings_apply(const mn_bindings *bindings, void *memory, const mn_pose *pose, float *weights, double time) {
    MN_BEST(bindings->with_avx2, apply_bindings)(bindings, memory, pose, weights, time);
}
