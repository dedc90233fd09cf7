/* A body's clips, blend spaces and layers, as loaded. */
#ifndef MN_PLAYBACK_PLAYBACK_H
#define MN_PLAYBACK_PLAYBACK_H

#include "features/playback/controller.h"
#include "model/model.h"

struct mn_actor;
struct mn_recipe;

enum { MN_MAX_LAYERS = 32 };

typedef struct mn_layer_setup {
    const mn_mask *mask;       /* NULL: every node. */
    const float *node_weights; /* The same mask, by node. */
    mn_track first;            /* What it plays at the start. */
    float weight, fade;
    int32_t first_drive; /* -1: none. */
    mn_event_filter filter;
    bool additive, moves, inertial, model_space;
} mn_layer_setup;

/* A clip that a signal plays. */
typedef struct mn_drive {
    uint32_t clip, layer;
    int32_t next; /* On the same layer; -1 at the last. */
    bool loop;
} mn_drive;

/* Offsets into an actor's state, which starts with an mn_playback_state. */
typedef struct mn_playback_layout {
    size_t layers, drives, sides, transition, size;
} mn_playback_layout;

typedef struct mn_playback {
    const mien_model *model;
    mien_model model_with_clips; /* A copy of it that has `clips` for its own. */
    /* By source: nothing at -1, the clips in their order, the blend spaces in theirs, and what other features added. */
    mn_playable *playables;
    mn_clip *clips;
    mn_blend *blends;
    mn_layer_setup *layers;
    mn_drive *drives;
    const mn_controller *controllers[MN_MAX_CONTROLLERS];
    mn_names clip_names, blend_names, layer_names;
    uint32_t playable_count, playable_room, drive_count, controller_count;
    uint8_t settling, steering, ending; /* A bit for each controller that has a `settle`, a `steer`, an `end_step`. */
    uint32_t main_layer;                /* The one that carries the body about. */
    float height;                       /* Of the model, in metres. */
    bool inertial;                      /* Some layer is. */
    mn_playback_layout layout;
    /* A later feature may set it, to give what is laid over the layers in each pose. */
    void (*overlay)(const struct mn_actor *actor, const mn_step *step, mn_pose_overlay *overlay);

    /* Set by mn_playback_finish. */
    bool finished_poses; /* Some playable gives one, or some layer is in model space. */
    bool has_graphs;     /* Some playable has others played in its place. */
    size_t scratch_size, playable_scratch_size;
    uint32_t most_sources; /* In one pose. */
} mn_playback;

/* `body` may be NULL. Other features may then add to it, until mn_playback_finish. */
mn_playback *mn_playback_read(mn_load *load, const mien_model *model, const mn_json *body,
                              const struct mn_recipe *recipe);
bool mn_playback_read_clips(mn_load *load, mn_playback *playback, const mn_json *entries);
/* In place of that, for a recipe that adds clips. */
bool mn_playback_add_clips(mn_load *load, mn_playback *playback, const struct mn_recipe *recipe);
/* One clip of another model, as an entry with only a "file" would give it. */
bool mn_playback_import_clip(mn_load *load, const mien_model *model, const mien_model *source, uint32_t index,
                             mn_clip *clip);
/* Chooses what each layer starts with, and lays out an actor's state. */
bool mn_playback_finish(mn_load *load, mn_playback *playback, const mn_json *body);

/* Makes room for zeroed bytes in each actor's state, and returns their offset. */
size_t mn_playback_claim(mn_playback *playback, size_t size);
/* Each returns the index of what it added; -1 if the load has failed. */
int32_t mn_playback_add_playable(mn_load *load, mn_playback *playback, mn_playable playable);
int32_t mn_playback_add_blend(mn_load *load, mn_playback *playback, const mn_playable_kind *kind,
                              const mn_blend *blend);
int32_t mn_playback_add_drive(mn_load *load, mn_playback *playback, uint32_t clip, uint32_t layer, bool loop);
uint32_t mn_playback_add_controller(mn_playback *playback, const mn_controller *controller);
/* Gives a clip that stays in place a straight path. */
bool mn_playback_give_speed(mn_load *load, const mn_playback *playback, mn_clip *clip, float speed);

/* Each takes a string value, and fails the load with a suggestion. A NULL layer is the first. */
int32_t mn_playback_require_clip(mn_load *load, const mn_playback *playback, const mn_json *name);
int32_t mn_playback_require_layer(mn_load *load, const mn_playback *playback, const mn_json *name);
bool mn_playback_require_source(mn_load *load, const mn_playback *playback, const mn_json *name, int32_t *source);
/* MIEN_NO_NAME is nothing. */
bool mn_playback_find_source(const mn_playback *playback, mien_name name, int32_t *source);

static inline const mn_playable *mn_playback_playable(const mn_playback *playback, int32_t source) {
    MN_ASSERT(source >= MN_SOURCE_NONE && source < (int32_t)playback->playable_count);
    return &playback->playables[source];
}

/* NULL for nothing. */
static inline const char *mn_playback_source_name(const mn_playback *playback, int32_t source) {
    return mn_playback_playable(playback, source)->name;
}

static inline int32_t mn_playback_blend_source(const mn_playback *playback, uint32_t blend) {
    return (int32_t)(playback->clip_names.count + blend);
}

/* Only a clip heeds `start` and `repeat`; anything else repeats, from its beginning. */
mn_track mn_playback_track(const mn_playback *playback, int32_t source, double start, float speed, mien_repeat repeat);

/* The words for a mien_repeat. Ends with NULL. */
extern const char *const mn_repeat_words[];
/* A number, or a list of two. */
mn_blend_point mn_blend_point_read(const mn_json *value);

/* How a clip's model space sits on its actor. */
typedef struct mn_model_fit {
    float facing, scale;
} mn_model_fit;

static inline mien_place mn_fit_place(mn_model_fit fit, mien_place place) {
    mien_vec3 turned = fit.facing == 0 ? place.position : mn_turn(fit.facing, place.position);
    return (mien_place){mn_scale(turned, fit.scale), place.yaw};
}

#endif
