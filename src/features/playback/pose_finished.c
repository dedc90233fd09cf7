/* The same blend as the kernels', on plain arrays of local transforms. Layer by layer, each clip or finished pose is
 * sampled into one buffer and added, by its weight, into a sum; the sum is then laid over the result so far through the
 * layer's mask. Rotations blend by normalised lerp. An additive layer's samples skip the sum: each one's departure from
 * rest goes straight onto the result. A layer in model space leaves its rotations to model_space.c. */
#include "features/playback/pose_finished.h"

#include <string.h>

#include "features/playback/model_space.h"

typedef struct finished_blend {
    const mien_model *model;
    const mn_layer_setup *setup;    /* Of the layer being blended. */
    mn_posture result, sample, sum; /* The sum's morph weights are departures from the result's. */
    void *scratch;
    float layer_weight, total;
} finished_blend;

static size_t finished_posture_size(const mien_model *model) {
    return mn_align(model->skeleton.count * sizeof(mien_transform) + model->morphs.weight_count * sizeof(float), 32);
}

size_t mn_pose_finished_scratch_size(const mn_playback *playback) {
    size_t kernels = mn_pose_scratch_size(&playback->model->skeleton), kinds = playback->playable_scratch_size;
    size_t spaces = mn_model_space_scratch_size(&playback->model->skeleton);
    if (spaces > kinds) kinds = spaces;
    return 3 * finished_posture_size(playback->model) + (kernels > kinds ? kernels : kinds);
}

static mn_posture finished_take_posture(finished_blend *self) {
    mien_transform *locals = self->scratch;
    uint32_t nodes = self->model->skeleton.count;
    self->scratch = (char *)self->scratch + finished_posture_size(self->model);
    return (mn_posture){locals, (float *)(void *)(locals + nodes), nodes, self->model->morphs.weight_count};
}

bool mn_shows_finished_pose(const mn_player *player, const mn_layer_stack *stack) {
    for (uint32_t i = 0; i < player->playback->layer_names.count; i++) {
        const mn_layer *layer = mn_stack_layer(stack, i);
        for (uint32_t track = 0; layer->weight > 0 && track < layer->count; track++)
            if (mn_playback_playable(player->playback, layer->tracks[track].source)->kind->pose) return true;
        bool empty =
            layer->tracks->source == MN_SOURCE_NONE && mn_player_is_plain(player, &player->playback->layers[i], layer);
        if (player->playback->layers[i].model_space && layer->weight > 0 && !empty) return true;
    }
    return false;
}

static void finished_copy_floats(float *to, const float *from, uint32_t count) {
    if (count) memcpy(to, from, count * sizeof *to);
}

static float finished_coverage(const finished_blend *self, uint32_t node) {
    return self->layer_weight * (self->setup->node_weights ? self->setup->node_weights[node] : 1);
}

/* sum + q x weight, with q brought into the hemisphere of the sum. */
static mien_quat finished_add_rotation(mien_quat sum, mien_quat q, float weight) {
    q = mn_quat_scale(q, mn_quat_dot(sum, q) < 0 ? -weight : weight);
    return (mien_quat){sum.x + q.x, sum.y + q.y, sum.z + q.z, sum.w + q.w};
}

static mien_quat finished_nlerp(mien_quat from, mien_quat to, float share) {
    return mn_quat_normalize(finished_add_rotation(mn_quat_scale(from, 1 - share), to, share));
}

/* `pose` is the layer's own. For an additive one, the sample holds its departure. */
static void finished_turn_in_model_space(finished_blend *self, const mien_transform *pose, float weight) {
    const mn_model_space_layer layer = {&self->model->skeleton, self->setup->node_weights, pose,
                                        self->setup->additive ? self->sample.locals : NULL,
                                        weight * self->layer_weight};
    mn_model_space_blend(&layer, self->result.locals, self->scratch);
}

/* `pose` is the sample as it is when it is not additive. */
static void finished_add_sample(finished_blend *self, const mien_transform *pose, float weight) {
    bool additive = self->setup->additive;
    if (additive && self->setup->model_space) finished_turn_in_model_space(self, pose, weight);
    for (uint32_t node = 0; node < self->result.node_count; node++) {
        const mien_transform *own = &self->sample.locals[node], *rest = &self->model->skeleton.rest[node];
        mien_transform *into = additive ? &self->result.locals[node] : &self->sum.locals[node];
        if (additive) {
            float share = weight * finished_coverage(self, node);
            mien_quat turn = mn_quat_mul(mn_quat_conjugate(rest->rotation), own->rotation);
            if (!self->setup->model_space)
                into->rotation = mn_quat_mul(into->rotation, finished_nlerp(mn_quat_identity(), turn, share));
            into->translation = mn_add_scaled(into->translation, mn_sub(own->translation, rest->translation), share);
            into->scale = mn_add_scaled(into->scale, mn_sub(own->scale, rest->scale), share);
        } else {
            into->rotation = finished_add_rotation(into->rotation, own->rotation, weight);
            into->translation = mn_add_scaled(into->translation, own->translation, weight);
            into->scale = mn_add_scaled(into->scale, own->scale, weight);
        }
    }
    for (uint32_t i = 0; i < self->sum.weight_count; i++)
        self->sum.weights[i] += (self->sample.weights[i] - self->result.weights[i]) * weight;
    self->total += weight;
}

static void finished_add_clip(void *user, const mn_weighted_clip *shown) {
    finished_blend *self = user;
    const mn_pose_source source = mn_clip_source(shown->clip, shown->time, 1, self->setup->additive);
    const mn_pose_layer alone = {&source, NULL, 1, 1, self->setup->additive};
    mn_pose_evaluate(&self->model->skeleton, &alone, 1, self->sample.locals, NULL, self->scratch);
    finished_copy_floats(self->sample.weights, self->result.weights, self->sample.weight_count);
    mn_pose_weights(&alone, 1, self->sample.weights);
    if (self->setup->additive && self->setup->model_space) {
        const mn_pose_source whole = mn_clip_source(shown->clip, shown->time, 1, false);
        mn_pose_evaluate(&self->model->skeleton, &(mn_pose_layer){&whole, NULL, 1, 1, false}, 1, self->sum.locals, NULL,
                         self->scratch);
    }
    finished_add_sample(self, self->sum.locals, shown->weight);
}

static void finished_add_track(finished_blend *self, const mn_player *player, const mn_track *track, double seconds,
                               float weight) {
    const mn_playable *playable = mn_playback_playable(player->playback, track->source);
    if (playable->kind->pose) {
        memcpy(self->sample.locals, self->model->skeleton.rest, self->sample.node_count * sizeof(mien_transform));
        finished_copy_floats(self->sample.weights, self->result.weights, self->sample.weight_count);
        playable->kind->pose(player, playable, track, seconds, &self->sample, self->scratch);
        finished_add_sample(self, self->sample.locals, weight);
    } else if (playable->kind->each_clip) {
        playable->kind->each_clip(player, playable, track, seconds, weight, finished_add_clip, self);
    }
}

static void finished_lay_sum(finished_blend *self) {
    if (self->setup->model_space && !self->setup->additive && self->total > 0)
        finished_turn_in_model_space(self, self->sum.locals, mn_min(self->total, 1));
    for (uint32_t node = 0; node < self->result.node_count; node++) {
        float coverage = finished_coverage(self, node), share = coverage * mn_min(self->total, 1);
        mn_span morphs = self->sum.weight_count ? self->model->morphs.by_node[node] : (mn_span){0, 0};
        for (uint32_t i = morphs.first; i < morphs.first + morphs.count; i++)
            self->result.weights[i] += self->sum.weights[i] * coverage;
        if (self->setup->additive || share < 1e-20f) continue; /* Less has no finite inverse. */
        const mien_transform *sum = &self->sum.locals[node];
        mien_transform *into = &self->result.locals[node];
        if (!self->setup->model_space)
            into->rotation = finished_nlerp(into->rotation, mn_quat_normalize(sum->rotation), share);
        into->translation = mn_mix(into->translation, mn_scale(sum->translation, 1 / self->total), share);
        into->scale = mn_mix(into->scale, mn_scale(sum->scale, 1 / self->total), share);
    }
}

void mn_pose_finished(const mn_player *player, const mn_layer_stack *stack, const mn_posture *posture, void *scratch) {
    const mien_model *model = player->playback->model;
    finished_blend self = {.model = model, .scratch = scratch};
    self.result = finished_take_posture(&self);
    self.sample = finished_take_posture(&self);
    self.sum = finished_take_posture(&self);
    memcpy(self.result.locals, model->skeleton.rest, model->skeleton.count * sizeof(mien_transform));
    finished_copy_floats(self.result.weights, model->morphs.defaults, self.result.weight_count);
    for (uint32_t index = 0; index < player->playback->layer_names.count; index++) {
        const mn_layer *layer = mn_stack_layer(stack, index);
        if (layer->weight <= 0) continue;
        self.setup = &player->playback->layers[index];
        self.layer_weight = layer->weight;
        self.total = 0;
        memset(self.sum.locals, 0, finished_posture_size(model));
        mn_shares shares = mn_player_shares(player, index, layer, stack->seconds);
        for (uint32_t i = 0; i < layer->count; i++)
            if (shares.tracks[i] > 0)
                finished_add_track(&self, player, &layer->tracks[i], stack->seconds, shares.tracks[i]);
        mn_player_each_driven_clip(player, index, shares.drives, stack->seconds, finished_add_clip, &self);
        finished_lay_sum(&self);
    }
    memcpy(posture->locals, self.result.locals, posture->node_count * sizeof(mien_transform));
    finished_copy_floats(posture->weights, self.result.weights, posture->weight_count);
}
