/* Turns an actor's layers into its pose. Most poses are one call to the kernels; a fade that could flip a joint, and
 * an inertialised cut, need the local transforms in between. */
#include <string.h>

#include "features/playback/motion.h"

/* Seconds over which the velocities on both sides of a cut are measured. */
#define POSER_PROBE (1.0f / 120)

typedef struct poser {
    mn_mover *mover;
    const mn_skeleton *skeleton;
    void *kernel;
    mn_posture spare[2];
    mien_transform *alone; /* A pose for each track of a layer. */
    mn_pose_layer *layers;
    mn_pose_source *sources;
    uint32_t layer_count, source_count;
    const mn_layer_setup *setup; /* Of the layer being gathered. */
    float weight;
} poser;

static void *poser_take(char *memory, size_t *used, size_t size) {
    size_t start = *used;
    *used = mn_align(start + size, 32);
    return memory ? memory + start : NULL;
}

/* With no memory, only counts the bytes. */
static size_t poser_lay_out(poser *self, const mn_motion *motion, char *memory) {
    const mien_model *model = motion->model;
    size_t used = 0;
    self->skeleton = &model->skeleton;
    self->layers = poser_take(memory, &used, (size_t)motion->most_sources * sizeof(mn_pose_layer));
    self->sources = poser_take(memory, &used, (size_t)motion->most_sources * sizeof(mn_pose_source));
    self->alone = poser_take(memory, &used, (size_t)MN_LAYER_TRACKS * model->skeleton.count * sizeof(mien_transform));
    for (size_t i = 0; i < 2; i++) {
        mn_posture *spare = &self->spare[i];
        spare->node_count = model->skeleton.count;
        spare->weight_count = model->morphs.weight_count;
        spare->locals = poser_take(memory, &used, spare->node_count * sizeof(mien_transform));
        spare->weights = poser_take(memory, &used, spare->weight_count * sizeof(float));
    }
    self->kernel = poser_take(memory, &used, 0);
    return used;
}

size_t mn_motion_pose_scratch_size(const mn_motion *motion) {
    poser counted;
    return poser_lay_out(&counted, motion, NULL) + mn_pose_scratch_size(&motion->model->skeleton);
}

/* Additive clips do not share their layer, so each is a layer of its own. */
static void poser_add_voice(void *user, const mn_voice *voice) {
    poser *self = user;
    mn_pose_source *source = &self->sources[self->source_count++];
    *source = (mn_pose_source){voice->clip->frames, (float)voice->time, voice->weight};
    if (!self->setup->additive) return;
    source->weight = 1;
    self->layers[self->layer_count++] =
        (mn_pose_layer){source, self->setup->mask, 1, voice->weight * self->weight, true};
}

static void poser_gather_mix(poser *self, uint32_t index, const mn_layer *layer, double seconds) {
    self->setup = &self->mover->motion->layers[index];
    self->weight = layer->weight;
    uint32_t first = self->source_count;
    mn_mover_each_voice(self->mover, index, layer, seconds, poser_add_voice, self);
    if (self->setup->additive || self->source_count == first) return;
    float total = 0;
    for (uint32_t i = first; i < self->source_count; i++) total += self->sources[i].weight;
    for (uint32_t i = first; total != 1 && i < self->source_count; i++) self->sources[i].weight /= total;
    float weight = total > 0.99999f ? self->weight : total * self->weight;
    self->layers[self->layer_count++] =
        (mn_pose_layer){&self->sources[first], self->setup->mask, self->source_count - first, weight, false};
}

static void poser_gather_layer(poser *self, uint32_t index, const mn_layer *layer, double seconds) {
    const mn_track *track = layer->tracks;
    if (layer->weight <= 0) return;
    if (seconds > 0 || track->source < MN_SOURCE_NONE || !mn_mover_is_plain(self->mover, index, layer)) {
        poser_gather_mix(self, index, layer, seconds);
    } else if (track->source != MN_SOURCE_NONE) {
        const mn_motion *motion = self->mover->motion;
        const mn_layer_setup *setup = &motion->layers[index];
        mn_pose_source *source = &self->sources[self->source_count++];
        *source = (mn_pose_source){motion->clips[track->source].frames, (float)track->head.time, 1};
        self->layers[self->layer_count++] = (mn_pose_layer){source, setup->mask, 1, layer->weight, setup->additive};
    }
}

/* `stand_in`, if not NULL, takes the place of the layer `index`. */
static void poser_gather(poser *self, const mn_layer *layers, double seconds, uint32_t index,
                         const mn_layer *stand_in) {
    self->layer_count = self->source_count = 0;
    for (uint32_t i = 0; i < self->mover->motion->layer_names.count; i++)
        poser_gather_layer(self, i, stand_in && i == index ? stand_in : &layers[i], seconds);
}

static void poser_evaluate(const poser *self, const mn_posture *posture, mien_matrix *matrices) {
    mn_pose_evaluate(self->skeleton, self->layers, self->layer_count, posture->locals, matrices, self->kernel);
    if (!posture->weight_count) return;
    memcpy(posture->weights, self->mover->motion->model->morphs.defaults, posture->weight_count * sizeof(float));
    mn_pose_weights(self->layers, self->layer_count, posture->weights);
}

/* The most that any of some clips turns each node from rest. */
typedef struct poser_reach {
    uint8_t *by_node;
    uint32_t count;
} poser_reach;

static void poser_add_reach(void *user, const mn_voice *voice) {
    const poser_reach *reach = user;
    uint8_t *most = reach->by_node;
    const uint8_t *own = voice->clip->reach;
    for (uint32_t node = 0, count = reach->count; node < count; node++)
        most[node] = own[node] > most[node] ? own[node] : most[node];
}

static mn_layer poser_track_alone(const mn_layer *layer, uint32_t track) {
    mn_layer alone = *layer;
    for (uint32_t i = 0; i < alone.count; i++) alone.tracks[i].weight = i == track ? 1.0f : 0.0f;
    return alone;
}

/* Two turns can be a half turn apart only if their distances from rest add up to that. */
static bool poser_could_flip(poser *self, uint32_t index) {
    mn_mover *mover = self->mover;
    uint32_t count = self->skeleton->count, widest = 0;
    uint8_t *earlier = memset(self->spare[0].locals, 0, count);
    for (uint32_t track = 0; track < mover->layers[index].count; track++) {
        const mn_layer alone = poser_track_alone(&mover->layers[index], track);
        poser_reach reach = {memset(self->spare[1].locals, 0, count), count};
        mn_mover_each_voice(mover, index, &alone, 0, poser_add_reach, &reach);
        bool covers = mn_mover_shares(mover, index, &alone, 0).total > 0.999f;
        for (uint32_t below = 0; !covers && below < index; below++)
            mn_mover_each_voice(mover, below, &mover->layers[below], 0, poser_add_reach, &reach);
        for (uint32_t node = 0; track && node < count; node++) {
            uint32_t apart = (uint32_t)earlier[node] + reach.by_node[node];
            widest = apart > widest ? apart : widest;
        }
        for (uint32_t node = 0; node < count; node++)
            earlier[node] = reach.by_node[node] > earlier[node] ? reach.by_node[node] : earlier[node];
    }
    return widest >= 180;
}

static bool poser_keep_sides(poser *self, uint32_t index, mien_transform *locals) {
    mn_layer *layer = &self->mover->layers[index];
    if (!poser_could_flip(self, index)) {
        memset(layer->posed_as, 0, sizeof layer->posed_as);
        return false;
    }
    size_t count = self->skeleton->count;
    for (uint32_t track = 0; track < layer->count; track++) {
        const mn_layer alone = poser_track_alone(layer, track);
        poser_gather(self, self->mover->layers, 0, index, &alone);
        mn_pose_evaluate(self->skeleton, self->layers, self->layer_count, self->alone + track * count, NULL,
                         self->kernel);
    }
    mn_pose_side *sides = MN_MOVER_ARRAY(self->mover, mn_pose_side, sides) + index * count;
    return mn_sides_keep(sides, layer, (uint32_t)count, self->alone, locals);
}

static mn_offset *poser_offsets(const poser *self) {
    return (mn_offset *)(void *)(mn_cut_layers(mn_mover_cut(self->mover)) +
                                 2 * (size_t)self->mover->motion->layer_names.count);
}

static void poser_measure_cut(poser *self) {
    mn_cut *cut = mn_mover_cut(self->mover);
    mn_inertia at_cut = {mn_max(cut->inertia.age - cut->pending.age, 0), cut->inertia.duration};
    mn_inertia_restart(&at_cut, poser_offsets(self),
                       mn_inertia_offset_count(self->spare->node_count, self->spare->weight_count));
    for (int later = 0; later < 2; later++) {
        for (size_t side = 0; side < 2; side++) {
            const mn_layer *layers = mn_cut_layers(cut) + side * self->mover->motion->layer_names.count;
            poser_gather(self, layers, later ? (double)POSER_PROBE : 0, 0, NULL);
            poser_evaluate(self, &self->spare[side], NULL);
        }
        mn_inertia_add(poser_offsets(self), &self->spare[0], &self->spare[1], later ? 0.0f : 1.0f,
                       (later ? 1.0f : -1.0f) / POSER_PROBE);
    }
    cut->inertia = cut->pending;
    cut->pending = (mn_inertia){0, 0};
}

static bool poser_ease_cut(poser *self, const mn_posture *posture) {
    mn_cut *cut = mn_mover_cut(self->mover);
    if (cut->pending.age < cut->pending.duration) poser_measure_cut(self);
    if (cut->inertia.age >= cut->inertia.duration) return false;
    mn_inertia_apply(&cut->inertia, poser_offsets(self), posture);
    return true;
}

void mn_mover_pose(mn_mover *mover, const mn_pose *pose, float *weights, void *scratch) {
    const mn_motion *motion = mover->motion;
    poser self = {.mover = mover};
    poser_lay_out(&self, motion, scratch);
    mn_posture posture = {pose->locals, weights, self.spare->node_count, self.spare->weight_count};
    poser_gather(&self, mover->layers, 0, 0, NULL);
    poser_evaluate(&self, &posture, pose->matrices);

    bool changed = false;
    for (uint32_t i = 0; i < motion->layer_names.count; i++)
        if (mover->layers[i].count > 1 && !motion->layers[i].additive)
            changed |= poser_keep_sides(&self, i, pose->locals);
    if (motion->inertial) changed |= poser_ease_cut(&self, &posture);
    if (changed) mn_pose_compose(pose);
}
