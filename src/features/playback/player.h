/* One actor's layers: their state, and all that can be asked of them. */
#ifndef MN_PLAYBACK_PLAYER_H
#define MN_PLAYBACK_PLAYER_H

#include "core/feature.h"
#include "features/playback/playback.h"
#include "features/playback/sides.h"

enum { MN_MAX_NOTICES = 6 };

MN_FLAT_BEGIN
/* An event from a call between steps, which waits for the next step. Its text is a name in one of the body's lists,
 * or empty for an index past its end; for a range, `index` is the clip and `list` the range. */
typedef struct mn_notice {
    uint8_t kind, edge;
    uint16_t list;
    uint32_t index, subject;
} mn_notice;

typedef struct mn_playback_state {
    mn_notice notices[MN_MAX_NOTICES];
    uint16_t notice_count, notices_lost;
    /* A layer plus 1, or 0. A controller pins a layer's clip to place the actor by it: the clip's root motion is then
     * taken whole, even during a fade, and the ground is not followed. The pin goes when that layer changes track. */
    uint16_t pinned;
    uint8_t begun; /* It has been stepped: until then there is nothing to fade from. */
    uint8_t awake; /* A bit for each controller. */
} mn_playback_state;

typedef struct mn_driven {
    mn_playhead head;
    float weight;
    uint32_t unused;
} mn_driven;

/* An inertial transition. Followed by all the layers as they were before it, all of them after it, and the offsets. */
typedef struct mn_transition {
    mn_inertia inertia;
    mn_inertia pending; /* One whose offsets the next pose has to measure; its duration is 0 if there is none. */
} mn_transition;
MN_FLAT_END

/* What the ground does to an actor's height at the end of a step. */
typedef enum mn_grounding {
    MN_GROUNDING_KEEP_HEIGHT, /* It stays as far above the ground as its clips put it, as in a jump. */
    MN_GROUNDING_STICK,
    MN_GROUNDING_NONE
} mn_grounding;

/* A view of one actor's playback, for the length of one call. */
struct mn_player {
    const mn_actor *actor;
    const mn_playback *playback;
    mn_playback_state *state;
    mn_layer *layers;
    const mn_step *step; /* NULL outside its own think. */
    double after;        /* Seconds into that step. */
    mien_place place;    /* Where it is by now. */
    mien_place moved;    /* In this step, in world space. */
    mn_model_fit fit;
    uint8_t grounding; /* An mn_grounding, which controllers may change for this step. */
    bool limp;
    bool unsettled; /* A controller's `steer` sets it to have everything settle again. */
    bool counting;  /* Some layer is counting down to a timed start. */
};

static inline void *mn_player_bytes(const mn_player *player, size_t offset) { return (char *)player->state + offset; }
#define MN_PLAYER_ARRAY(player, type, field) ((type *)mn_player_bytes(player, (player)->playback->layout.field))

/* The actor must have a model. */
static inline mn_player mn_actor_player(const mn_actor *actor) {
    const mn_playback *playback = actor->body->features[MN_FEATURE_PLAYBACK];
    MN_ASSERT(playback);
    mn_player player = {.actor = actor,
                        .playback = playback,
                        .state = actor->features[MN_FEATURE_PLAYBACK],
                        .place = actor->state->place,
                        .fit = {playback->model->facing, actor->state->scale},
                        .limp = actor->state->limp != 0};
    player.layers = MN_PLAYER_ARRAY(&player, mn_layer, layers);
    return player;
}

static inline mn_driven *mn_player_drives(const mn_player *player) {
    return MN_PLAYER_ARRAY(player, mn_driven, drives);
}
static inline mn_layer *mn_transition_layers(mn_transition *transition) { return (mn_layer *)(void *)(transition + 1); }

static inline mn_transition *mn_player_transition(const mn_player *player) {
    MN_ASSERT(player->playback->inertial);
    return MN_PLAYER_ARRAY(player, mn_transition, transition);
}

static inline mn_blend_state *mn_player_blend_state(const mn_player *player, const mn_playable *blend) {
    return mn_player_bytes(player, blend->state);
}

/* The parameters of a named blend space. */
static inline mn_blend_point mn_player_blend_point(const mn_player *player, uint32_t blend) {
    const mn_playback *playback = player->playback;
    return mn_player_blend_state(player, &playback->playables[mn_playback_blend_source(playback, blend)])->point;
}

/* The clip of a layer's current track, or NULL. */
static inline const mn_clip *mn_player_clip(const mn_player *player, uint32_t layer) {
    return mn_playback_playable(player->playback, mn_layer_current(&player->layers[layer])->source)->clip;
}

/* A controller that sleeps costs a step nothing. */
static inline void mn_player_wake(mn_player *player, uint32_t controller, bool awake) {
    player->state->awake = (uint8_t)((player->state->awake & ~(1U << controller)) | (unsigned)awake << controller);
}

/* ---- Control: control.c. An `index` is a layer's, or a blend space's. ---- */

void mn_player_init(mn_player *player);
/* Emits the event now, during the player's own step; else at the start of the next, without its value. */
void mn_player_report(mn_player *player, mn_notice notice, float value);

/* Every change of a layer's track goes through here. A `fade` below 0 is the layer's own. Between substeps, the track
 * starts at that moment of the step. */
void mn_player_start(mn_player *player, uint32_t index, mn_track track, float fade, bool rejoin);
/* The same, but inertial or not whatever the layer's own way is. The playback must have been loaded as `inertial`. */
void mn_player_switch(mn_player *player, uint32_t index, mn_track track, float fade, bool rejoin, bool inertial);
/* Gives the layer to an mn_layer_owner, cancelling any one-off, and keeps what it was playing for mn_player_resume. */
void mn_player_take_layer(mn_player *player, uint32_t index, uint32_t owner);
void mn_player_resume(mn_player *player, uint32_t index);

mien_result mn_player_play(mn_player *player, uint32_t index, int32_t source, const mien_play_desc *desc, bool once);
/* The same, but exactly `seconds` from now, which may fall inside a step. It takes the place of anything chained, and
 * is itself dropped by any other play on that layer before then. */
mien_result mn_player_play_after(mn_player *player, uint32_t index, int32_t source, const mien_play_desc *desc,
                                 bool once, double seconds);
mien_result mn_player_cancel_once(mn_player *player, uint32_t index);
mien_result mn_player_release(mn_player *player, uint32_t index, bool quick);
mien_result mn_player_seek(mn_player *player, uint32_t index, double time);
void mn_player_set_layer_weight(mn_player *player, uint32_t index, float weight, float seconds);
void mn_player_set_blend(mn_player *player, uint32_t index, float x, float y);
/* For a layer whose clip has stopped: starts what is chained, or ends a one-off. */
void mn_player_follow_on(mn_player *player, uint32_t index);
/* For a layer whose timed start is due. */
void mn_player_start_timed(mn_player *player, uint32_t index);

/* ---- What each layer shows: mix.c ---- */

typedef struct mn_shares {
    float tracks[MN_LAYER_TRACKS];
    float drives; /* Times a drive's own weight. */
    float total;  /* Of all that is not nothing: 0 to 1 unless the layer is additive. */
} mn_shares;

/* Whether the layer shows its one track and nothing else, as most do most of the time. */
static inline bool mn_player_is_plain(const mn_player *player, const mn_layer_setup *setup, const mn_layer *layer) {
    for (int32_t drive = setup->first_drive; drive >= 0; drive = player->playback->drives[drive].next)
        if (mn_player_drives(player)[drive].weight > 0) return false;
    return layer->count == 1;
}

/* In these, `layer` stands in for the layer `index`, and is taken as it will be `seconds` from now. */
mn_shares mn_player_shares(const mn_player *player, uint32_t index, const mn_layer *layer, double seconds);
void mn_player_each_clip(const mn_player *player, uint32_t index, const mn_layer *layer, double seconds,
                         mn_clip_visitor *visit, void *user);
/* Only the clips that signals drive. `share` is the layer's mn_shares.drives. */
void mn_player_each_driven_clip(const mn_player *player, uint32_t index, float share, double seconds,
                                mn_clip_visitor *visit, void *user);
float mn_player_event_value(const mn_player *player, mien_name name);
/* A track's heaviest clip, with the track's own weight. The clip is NULL if it shows none. */
mn_weighted_clip mn_player_lead_clip(const mn_player *player, const mn_track *track);

/* ---- The step: think.c, ground.c and pose.c ---- */

/* The feature's hooks. Think adds the root motion to the actor's. */
void mn_playback_think(mn_actor *actor, const mn_step *step);
void mn_playback_pose(mn_actor *actor, const mn_step *step);
size_t mn_playback_pose_scratch_size(const mn_playback *playback);

/* The height of the ground under `at`, searched for `run` metres further up and down than usual. False if none. */
bool mn_player_ground_height(const mn_player *player, mien_vec3 at, float run, float *height);
/* How far the ground lifts an actor that has moved in this step. */
float mn_player_ground_rise(const mn_player *player);

#endif
