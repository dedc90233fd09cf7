/* Turns an actor's layers into its pose. The clips that show are gathered into a list of layers and sources, and most
 * poses are then one call to the kernels. Three things need more: a playable that gives a finished pose
 * (pose_finished.c), a fade that could flip a joint (sides.h), and an inertial transition (inertia.h). */
#include <string.h>

#include "base/lanes.h"
#include "features/playback/pose_finished.h"
#include "pose/overlay.h"

/* Seconds over which the velocities on both sides of an inertial transition are measured. */
#define POSER_PROBE (1.0f / 120)

typedef struct poser {
    mn_player *player;
    const mn_skeleton *skeleton;
    mn_pose_layer *layers; /* The start of the scratch memory. */
    mn_pose_source *sources;
    void *kernel;              /* Scratch, of the kernels or of mn_pose_finished. */
    mn_pose_layer *next_layer; /* These two and `setup` are for the gathering under way. */
    mn_pose_source *next_source;
    const mn_layer_setup *setup;
    const mn_pose_overlay *overlay; /* For the kernels to lay in the next evaluation, or NULL. */
    double ahead;                   /* Seconds from now to the pose. */
    bool fewer_bones;
} poser;

/* The scratch memory holds the lists of layers and sources, the kernels' share, and then spare poses. */
static size_t poser_lists_size(const mn_playback *playback) {
    return mn_align(playback->most_sources * (sizeof(mn_pose_layer) + sizeof(mn_pose_source)), 32);
}

static size_t poser_kernel_size(const mn_playback *playback) {
    return mn_align(playback->finished_poses ? mn_pose_finished_scratch_size(playback)
                                             : mn_pose_scratch_size(&playback->model->skeleton),
                    32);
}

/* After the last two spare poses come the morph weights of both. */
enum { POSER_SPARES = MN_LAYER_TRACKS + 2 };

size_t mn_playback_pose_scratch_size(const mn_playback *playback) {
    const mien_model *model = playback->model;
    return poser_lists_size(playback) + poser_kernel_size(playback) +
           POSER_SPARES * sizeof(mien_transform) * model->skeleton.count +
           2 * sizeof(float) * model->morphs.weight_count;
}

static inline void poser_begin(poser *self, mn_player *player, void *scratch) {
    const mn_playback *playback = player->playback;
    self->player = player;
    self->skeleton = &playback->model->skeleton;
    self->layers = scratch;
    self->sources = (void *)(self->layers + playback->most_sources);
    self->kernel = (char *)scratch + poser_lists_size(playback);
    self->overlay = NULL;
    self->ahead = 0;
    self->fewer_bones = false;
}

/* A pose for each track of a layer. */
static mien_transform *poser_tracks_alone(const poser *self) {
    return (void *)((char *)self->kernel + poser_kernel_size(self->player->playback));
}

/* One of two. */
static mn_posture poser_spare(const poser *self, size_t which) {
    uint32_t nodes = self->skeleton->count, weights = self->player->playback->model->morphs.weight_count;
    mien_transform *first = poser_tracks_alone(self);
    return (mn_posture){first + (MN_LAYER_TRACKS + which) * nodes,
                        (float *)(first + (size_t)POSER_SPARES * nodes) + which * weights, nodes, weights};
}

static void poser_add_clip(void *user, const mn_weighted_clip *shown) {
    poser *self = user;
    MN_ASSERT(self->next_source < self->sources + self->player->playback->most_sources);
    *self->next_source++ = mn_clip_source(shown->clip, shown->time, shown->weight, self->setup->additive);
}

/* Makes layers of the sources from `first` on. Additive clips do not share their layer, so each gets its own. */
static inline void poser_end_layer(poser *self, mn_pose_source *first, float weight) {
    const mn_mask *mask = self->setup->mask;
    mn_pose_source *each = first, *end = self->next_source;
    if (self->setup->additive) {
        for (; each != end; each++) {
            *self->next_layer++ = (mn_pose_layer){each, mask, 1, each->weight * weight, true};
            each->weight = 1;
        }
    } else if (first != end) {
        float total = 0;
        for (; each != end; each++) total += each->weight;
        for (each = first; total != 1 && each != end; each++) each->weight /= total;
        *self->next_layer++ =
            (mn_pose_layer){first, mask, (uint32_t)(end - first), total > 0.99999f ? weight : total * weight, false};
    }
}

static inline void poser_gather_layer(poser *self, uint32_t index, const mn_layer *layer, double seconds) {
    if (layer->weight <= 0) return;
    const mn_player *player = self->player;
    const mn_layer_setup *setup = self->setup = &player->playback->layers[index];
    const mn_playable *playable = mn_playback_playable(player->playback, layer->tracks->source);
    mn_pose_source *first = self->next_source;
    if (!mn_player_is_plain(player, setup, layer)) {
        mn_player_each_clip(player, index, layer, seconds, poser_add_clip, self);
    } else if (playable->clip && seconds <= 0) {
        *self->next_source++ = mn_clip_source(playable->clip, layer->tracks->head.time, 1, setup->additive);
        *self->next_layer++ = (mn_pose_layer){first, setup->mask, 1, layer->weight, setup->additive};
        return;
    } else if (playable->kind->each_clip) {
        playable->kind->each_clip(player, playable, layer->tracks, seconds, 1, poser_add_clip, self);
    }
    poser_end_layer(self, first, layer->weight);
}

/* Either the matrices or the posture's morph weights may be left out. */
static void poser_evaluate(poser *self, const mn_layer_stack *stack, const mn_posture *posture, mien_matrix *matrices) {
    const mn_playback *playback = self->player->playback;
    if (playback->finished_poses && mn_shows_finished_pose(self->player, stack)) {
        mn_pose_finished(self->player, stack, posture, self->kernel);
        if (matrices) mn_pose_compose(&(mn_pose){self->skeleton, posture->locals, matrices});
        return;
    }
    self->next_layer = self->layers;
    self->next_source = self->sources;
    for (uint32_t i = 0; i < playback->layer_names.count; i++)
        poser_gather_layer(self, i, mn_stack_layer(stack, i), stack->seconds);
    mn_pose_run(&(mn_pose_job){self->skeleton, self->layers, self->next_layer, posture->locals, matrices, self->kernel,
                               self->overlay, self->fewer_bones});
    if (!posture->weight_count) return;
    memcpy(posture->weights, playback->model->morphs.defaults, posture->weight_count * sizeof(float));
    mn_pose_weights(self->layers, (uint32_t)(self->next_layer - self->layers), posture->weights);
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
    uint8_t *earlier = memset(poser_spare(self, 0).locals, 0, count), *own = earlier + count;
    for (uint32_t track = 0; track < player->layers[index].count; track++) {
        const mn_layer alone = poser_track_alone(&player->layers[index], track);
        poser_reach reach = {memset(own, 0, count), count};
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

MN_NEVER_INLINE bool poser_keep_sides(poser *self, uint32_t index, mien_transform *locals) {
    mn_layer *layer = &self->player->layers[index];
    if (!poser_could_flip(self, index)) {
        memset(layer->posed_as, 0, sizeof layer->posed_as);
        return false;
    }
    size_t count = self->skeleton->count;
    mien_transform *poses = poser_tracks_alone(self);
    for (uint32_t track = 0; track < layer->count; track++) {
        const mn_layer alone = poser_track_alone(layer, track);
        poser_evaluate(self, &(mn_layer_stack){self->player->layers, &alone, self->ahead, index},
                       &(mn_posture){poses + track * count, NULL, (uint32_t)count, 0}, NULL);
    }
    mn_pose_side *sides = MN_PLAYER_ARRAY(self->player, mn_pose_side, sides) + index * count;
    return mn_sides_keep(sides, layer, (uint32_t)count, poses, locals);
}

static mn_offset *poser_offsets(const poser *self) {
    return (mn_offset *)(void *)(mn_transition_layers(mn_player_transition(self->player)) +
                                 2 * (size_t)self->player->playback->layer_names.count);
}

/* Poses the layers on both sides of the switch, now and a moment later. The differences give the jump and, by finite
 * differences, its velocity. They are added to what is left of any earlier transition. */
MN_NEVER_INLINE void poser_measure_transition(poser *self) {
    const mn_posture spare[2] = {poser_spare(self, 0), poser_spare(self, 1)};
    mn_transition *transition = mn_player_transition(self->player);
    mn_inertia at_switch = {mn_max(transition->inertia.age - transition->pending.age, 0), transition->inertia.duration};
    mn_inertia_restart(&at_switch, poser_offsets(self),
                       mn_inertia_offset_count(spare->node_count, spare->weight_count));
    for (int later = 0; later < 2; later++) {
        for (size_t side = 0; side < 2; side++) {
            const mn_layer *layers =
                mn_transition_layers(transition) + side * self->player->playback->layer_names.count;
            poser_evaluate(self, &(mn_layer_stack){.layers = layers, .seconds = later ? (double)POSER_PROBE : 0},
                           &spare[side], NULL);
        }
        mn_inertia_add(poser_offsets(self), &spare[0], &spare[1], later ? 0.0f : 1.0f,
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
    poser self;
    poser_begin(&self, &player, scratch);
    poser_evaluate(&self, &(mn_layer_stack){.layers = player.layers, .seconds = ahead},
                   &(mn_posture){pose->locals, NULL, self.skeleton->count, 0}, pose->matrices);
}

void mn_playback_pose(mn_actor *actor, const mn_step *step) {
    mn_player player = mn_actor_player(actor);
    const mn_playback *playback = player.playback;
    const mn_pose *pose = &actor->pose;
    poser self;
    poser_begin(&self, &player, step->scratch);
    self.ahead = (double)actor->pose_ahead;
    self.fewer_bones = actor->state->detail == MIEN_DETAIL_FEWER_BONES;
    mn_posture posture = {pose->locals, actor->weights, self.skeleton->count, playback->model->morphs.weight_count};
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
