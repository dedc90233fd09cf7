/* Turns an actor's layers into its pose. The clips that show are gathered into a list of layers and sources, and most
 * poses are then one call to the kernels. Three things need more: a playable that gives a finished pose
 * (pose_finished.c), a fade that could flip a joint (sides.h), and an inertial transition (inertia.h). */
#include <string.h>

#include "features/playback/pose_finished.h"
#include "pose/overlay.h"

/* Seconds over which the velocities on both sides of an inertial transition are measured. */
#define POSER_PROBE (1.0f / 120)

typedef struct poser {
    mn_player *player;
    const mn_skeleton *skeleton;
    void *kernel; /* Scratch, of the kernels or of mn_pose_finished. */
    mn_posture spare[2];
    mien_transform *alone; /* A pose for each track of a layer. */
    mn_pose_layer *layers;
    mn_pose_source *sources;
    uint32_t layer_count, source_count;
    const mn_layer_setup *setup; /* Of the layer being gathered. */
    float weight;
    const mn_pose_overlay *overlay; /* For the kernels to lay in the next evaluation, or NULL. */
    double ahead;                   /* Seconds from now to the pose. */
    bool fewer_bones;
} poser;

static void *poser_take(char *memory, size_t *used, size_t size) {
    size_t start = *used;
    *used = mn_align(start + size, 32);
    return memory ? memory + start : NULL;
}

/* With no memory, only counts the bytes. */
static size_t poser_lay_out(poser *self, const mn_playback *playback, char *memory) {
    const mien_model *model = playback->model;
    size_t used = 0;
    self->skeleton = &model->skeleton;
    self->layers = poser_take(memory, &used, (size_t)playback->most_sources * sizeof(mn_pose_layer));
    self->sources = poser_take(memory, &used, (size_t)playback->most_sources * sizeof(mn_pose_source));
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

size_t mn_playback_pose_scratch_size(const mn_playback *playback) {
    poser counted;
    return poser_lay_out(&counted, playback, NULL) + (playback->finished_poses
                                                          ? mn_pose_finished_scratch_size(playback)
                                                          : mn_pose_scratch_size(&playback->model->skeleton));
}

/* Additive clips do not share their layer, so each is a layer of its own. */
static void poser_add_clip(void *user, const mn_weighted_clip *shown) {
    poser *self = user;
    MN_ASSERT(self->source_count < self->player->playback->most_sources);
    mn_pose_source *source = &self->sources[self->source_count++];
    *source = mn_clip_source(shown->clip, shown->time, shown->weight, self->setup->additive);
    if (!self->setup->additive) return;
    source->weight = 1;
    self->layers[self->layer_count++] =
        (mn_pose_layer){source, self->setup->mask, 1, shown->weight * self->weight, true};
}

static void poser_gather_mix(poser *self, uint32_t index, const mn_layer *layer, double seconds) {
    self->setup = &self->player->playback->layers[index];
    self->weight = layer->weight;
    uint32_t first = self->source_count;
    mn_player_each_clip(self->player, index, layer, seconds, poser_add_clip, self);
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
    const mn_playback *playback = self->player->playback;
    const mn_clip *clip = mn_playback_playable(playback, track->source)->clip;
    if (seconds > 0 || (!clip && track->source != MN_SOURCE_NONE) || !mn_player_is_plain(self->player, index, layer)) {
        poser_gather_mix(self, index, layer, seconds);
    } else if (clip) {
        const mn_layer_setup *setup = &playback->layers[index];
        mn_pose_source *source = &self->sources[self->source_count++];
        *source = mn_clip_source(clip, track->head.time, 1, setup->additive);
        self->layers[self->layer_count++] = (mn_pose_layer){source, setup->mask, 1, layer->weight, setup->additive};
    }
}

/* Either the matrices or the posture's morph weights may be left out. */
static void poser_evaluate(poser *self, const mn_layer_stack *stack, const mn_posture *posture, mien_matrix *matrices) {
    const mn_playback *playback = self->player->playback;
    if (playback->finished_poses && mn_shows_finished_pose(self->player, stack)) {
        mn_pose_finished(self->player, stack, posture, self->kernel);
        if (matrices) mn_pose_compose(&(mn_pose){self->skeleton, posture->locals, matrices});
        return;
    }
    self->layer_count = self->source_count = 0;
    for (uint32_t i = 0; i < playback->layer_names.count; i++)
        poser_gather_layer(self, i, mn_stack_layer(stack, i), stack->seconds);
    mn_pose_evaluate_under(self->skeleton, self->layers, self->layer_count, posture->locals, matrices, self->kernel,
                           self->overlay, self->fewer_bones);
    if (!posture->weight_count) return;
    memcpy(posture->weights, playback->model->morphs.defaults, posture->weight_count * sizeof(float));
    mn_pose_weights(self->layers, self->layer_count, posture->weights);
}

/* The most that any of some clips turns each node from rest. */
typedef struct poser_reach {
    uint8_t *by_node;
    uint32_t count;
} poser_reach;

static void poser_add_reach(void *user, const mn_weighted_clip *shown) {
    const poser_reach *reach = user;
    uint8_t *most = reach->by_node;
    const uint8_t *own = shown->clip->reach;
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
    mn_player *player = self->player;
    if (player->playback->finished_poses && mn_shows_finished_pose(player, &(mn_layer_stack){.layers = player->layers}))
        return true;
    uint32_t count = self->skeleton->count, widest = 0;
    uint8_t *earlier = memset(self->spare[0].locals, 0, count);
    for (uint32_t track = 0; track < player->layers[index].count; track++) {
        const mn_layer alone = poser_track_alone(&player->layers[index], track);
        poser_reach reach = {memset(self->spare[1].locals, 0, count), count};
        mn_player_each_clip(player, index, &alone, 0, poser_add_reach, &reach);
        bool covers = mn_player_shares(player, index, &alone, 0).total > 0.999f;
        for (uint32_t below = 0; !covers && below < index; below++)
            mn_player_each_clip(player, below, &player->layers[below], 0, poser_add_reach, &reach);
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
    mn_layer *layer = &self->player->layers[index];
    if (!poser_could_flip(self, index)) {
        memset(layer->posed_as, 0, sizeof layer->posed_as);
        return false;
    }
    size_t count = self->skeleton->count;
    for (uint32_t track = 0; track < layer->count; track++) {
        const mn_layer alone = poser_track_alone(layer, track);
        poser_evaluate(self, &(mn_layer_stack){self->player->layers, &alone, self->ahead, index},
                       &(mn_posture){self->alone + track * count, NULL, (uint32_t)count, 0}, NULL);
    }
    mn_pose_side *sides = MN_PLAYER_ARRAY(self->player, mn_pose_side, sides) + index * count;
    return mn_sides_keep(sides, layer, (uint32_t)count, self->alone, locals);
}

static mn_offset *poser_offsets(const poser *self) {
    return (mn_offset *)(void *)(mn_transition_layers(mn_player_transition(self->player)) +
                                 2 * (size_t)self->player->playback->layer_names.count);
}

/* Poses the layers on both sides of the switch, now and a moment later. The differences give the jump and, by finite
 * differences, its velocity. They are added to what is left of any earlier transition. */
static void poser_measure_transition(poser *self) {
    mn_transition *transition = mn_player_transition(self->player);
    mn_inertia at_switch = {mn_max(transition->inertia.age - transition->pending.age, 0), transition->inertia.duration};
    mn_inertia_restart(&at_switch, poser_offsets(self),
                       mn_inertia_offset_count(self->spare->node_count, self->spare->weight_count));
    for (int later = 0; later < 2; later++) {
        for (size_t side = 0; side < 2; side++) {
            const mn_layer *layers =
                mn_transition_layers(transition) + side * self->player->playback->layer_names.count;
            poser_evaluate(self, &(mn_layer_stack){.layers = layers, .seconds = later ? (double)POSER_PROBE : 0},
                           &self->spare[side], NULL);
        }
        mn_inertia_add(poser_offsets(self), &self->spare[0], &self->spare[1], later ? 0.0f : 1.0f,
                       (later ? 1.0f : -1.0f) / POSER_PROBE);
    }
    transition->inertia = transition->pending;
    transition->pending = (mn_inertia){0, 0};
}

static bool poser_ease_transition(poser *self, const mn_posture *posture) {
    mn_transition *transition = mn_player_transition(self->player);
    if (transition->pending.age < transition->pending.duration) poser_measure_transition(self);
    if (transition->inertia.age >= transition->inertia.duration) return false;
    mn_inertia_apply(&transition->inertia, poser_offsets(self), posture);
    return true;
}

/* Whether one call to the kernels will give the whole pose, so that they can lay an overlay on it too. */
static bool poser_is_one_call(mn_player *player) {
    const mn_playback *playback = player->playback;
    for (uint32_t i = 0; i < playback->layer_names.count; i++)
        if (player->layers[i].count > 1) return false;
    return !playback->finished_poses || !mn_shows_finished_pose(player, &(mn_layer_stack){.layers = player->layers});
}

void mn_playback_plain_pose(const mn_actor *actor, double ahead, const mn_pose *pose, void *scratch) {
    mn_player player = mn_actor_player(actor);
    poser self = {.player = &player};
    poser_lay_out(&self, player.playback, scratch);
    poser_evaluate(&self, &(mn_layer_stack){.layers = player.layers, .seconds = ahead},
                   &(mn_posture){pose->locals, NULL, self.spare->node_count, 0}, pose->matrices);
}

void mn_playback_pose(mn_actor *actor, const mn_step *step) {
    mn_player player = mn_actor_player(actor);
    const mn_playback *playback = player.playback;
    const mn_pose *pose = &actor->pose;
    poser self = {.player = &player,
                  .ahead = (double)actor->pose_ahead,
                  .fewer_bones = actor->state->detail == MIEN_DETAIL_FEWER_BONES};
    poser_lay_out(&self, playback, step->scratch);
    mn_posture posture = {pose->locals, actor->weights, self.spare->node_count, self.spare->weight_count};
    mn_pose_overlay overlay;
    bool overlay_waits = false;
    if (playback->overlay) {
        playback->overlay(actor, step, &overlay);
        overlay_waits = overlay.on_static_nodes || !poser_is_one_call(&player);
        if (!overlay_waits) self.overlay = &overlay;
    }
    poser_evaluate(&self, &(mn_layer_stack){.layers = player.layers, .seconds = self.ahead}, &posture, pose->matrices);
    self.overlay = NULL;

    bool changed = overlay_waits;
    for (uint32_t i = 0; i < playback->layer_names.count; i++)
        if (player.layers[i].count > 1 && !playback->layers[i].additive)
            changed |= poser_keep_sides(&self, i, pose->locals);
    if (playback->inertial) changed |= poser_ease_transition(&self, &posture);
    if (overlay_waits) mn_overlay_apply(&overlay, pose->skeleton, pose->locals);
    if (changed) mn_pose_compose(pose);
}
