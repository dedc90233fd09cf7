/* A body's clips, layers, locomotion and interactions: what is loaded, and what each actor keeps. */
#ifndef MN_PLAYBACK_MOTION_H
#define MN_PLAYBACK_MOTION_H

#include "content/writer.h"
#include "features/playback/inertia.h"
#include "features/playback/sides.h"
#include "features/props/props.h"
#include "features/props/warp.h"
#include "model/model.h"

enum { MN_MAX_LAYERS = 32, MN_MAX_NOTICES = 6, MN_MAX_TRIGGERS = 4 };

/* ---- Loaded ---- */

typedef enum mn_hearing { MN_HEAR_HEAVIEST, MN_HEAR_ALL, MN_HEAR_NONE } mn_hearing;

typedef struct mn_layer_setup {
    const mn_mask *mask; /* NULL: every node. */
    mn_track first;      /* What it plays at the start. */
    float weight, fade;
    int32_t first_drive; /* -1: none. */
    mn_hearing hearing;
    bool additive, moves, inertial;
} mn_layer_setup;

/* A clip that a signal plays. */
typedef struct mn_drive {
    uint32_t clip, layer;
    int32_t next; /* On the same layer; -1 at the last. */
    bool loop;
} mn_drive;

/* The members of the locomotion's blend space: its gaits from slow to fast, then these. */
typedef struct mn_locomotion {
    int32_t source; /* MN_SOURCE_NONE if the body cannot walk. */
    uint32_t gait_count;
    uint32_t idle;
    int32_t turns[2];     /* To the left and to the right; -1 if there is no such clip. */
    float turn_speeds[2]; /* Of those clips, in radians a second. */
    float turn_rate;      /* The fastest that it turns. */
    float acceleration;   /* m/s², at scale 1. */
} mn_locomotion;

typedef enum mn_stage { MN_STAGE_ENTER, MN_STAGE_HOLD, MN_STAGE_EXIT, MN_STAGE_COUNT } mn_stage;

/* A distance, in metres at scale 1, and an angle. */
typedef struct mn_reach {
    float distance, angle;
} mn_reach;

typedef struct mn_interaction {
    int32_t clips[MN_STAGE_COUNT]; /* -1: none. One clip that does it all is the first. */
    mn_reach within;               /* Of its mark, an actor starts at once, and leaves the rest to the warp. */
} mn_interaction;

typedef struct mn_motion_layout {
    size_t layers, drives, blends, weights, sides, cut, size;
} mn_motion_layout;

typedef struct mn_motion {
    const mien_model *model;
    mn_clip *clips;
    mn_blend *blends; /* The named ones, then the locomotion's. */
    mn_layer_setup *layers;
    mn_drive *drives;
    mn_interaction *interactions;
    mn_names clip_names, blend_names, layer_names, interaction_names;
    uint32_t blend_count, member_count, drive_count;
    uint32_t main_layer; /* Of locomotion and interactions. */
    mn_locomotion locomotion;
    mn_reach warp_limit;
    float height;
    bool inertial; /* Some layer is. */

    /* Set by mn_motion_finish. */
    mn_motion_layout layout;
    size_t scratch_size;
    uint32_t most_sources; /* In one pose. */
} mn_motion;

/* `body` may be NULL. */
mn_motion *mn_motion_read(mn_load *load, const mien_model *model, const mn_json *body);
bool mn_motion_read_clips(mn_load *load, mn_motion *motion, const mn_json *entries);
bool mn_motion_read_locomotion(mn_load *load, mn_motion *motion, const mn_json *section);
/* Gives a clip that stays in place a straight path. */
bool mn_motion_give_speed(mn_load *load, const mn_motion *motion, mn_clip *clip, float speed);
int32_t mn_motion_add_drive(mn_load *load, mn_motion *motion, uint32_t clip, uint32_t layer, bool loop);
/* Once the last drive is added. */
void mn_motion_finish(mn_motion *motion);

/* Each takes a string value, and fails the load with a suggestion. A NULL layer is the first. */
int32_t mn_motion_require_clip(mn_load *load, const mn_motion *motion, const mn_json *name);
int32_t mn_motion_require_layer(mn_load *load, const mn_motion *motion, const mn_json *name);
bool mn_motion_require_source(mn_load *load, const mn_motion *motion, const mn_json *name, int32_t *source);

/* A clip, a blend space or "locomotion"; MIEN_NO_NAME is nothing. */
bool mn_motion_find_source(const mn_motion *motion, mien_name name, int32_t *source);
/* NULL for nothing. */
const char *mn_motion_source_name(const mn_motion *motion, int32_t source);
mn_track mn_motion_track(const mn_motion *motion, int32_t source, double start, float speed, mien_repeat repeat);

/* The words for a mien_repeat. Ends with NULL. */
extern const char *const mn_repeat_words[];

/* ---- State ---- */

typedef enum mn_order_kind { MN_ORDER_NONE, MN_ORDER_VELOCITY, MN_ORDER_REACH, MN_ORDER_REACH_AND_FACE } mn_order_kind;
typedef enum mn_leaving { MN_LEAVING_NO, MN_LEAVING_LAP, MN_LEAVING_QUICK } mn_leaving;

MN_FLAT_BEGIN
typedef struct mn_order {
    mien_place goal; /* For a velocity, only its yaw. */
    float speed;
    uint16_t kind;
    uint16_t there; /* It has reached the position, and may still have to turn. */
} mn_order;

typedef struct mn_walk {
    double tick_left; /* Seconds until it next steers. */
    mn_order order, approach;
    float speed, acceleration, turn, turn_acceleration;
    float stride;     /* The share of the gaits' travel that is real: it steps on the spot while it turns. */
    uint16_t ticks;   /* In this step. */
    uint16_t weighed; /* The gaits' weights are those of a speed and a turn that are not changing. */
} mn_walk;

typedef struct mn_use {
    mien_prop prop, wanted; /* The second was asked for during a step. */
    uint32_t interaction;
    float floor;      /* The height from which it set out. */
    uint8_t activity; /* A mien_activity; NONE if it is using nothing. */
    uint8_t stage, leaving;
    uint8_t dropping; /* It was cut short, and is on its way back to the ground. */
    float drop_speed;
} mn_use;

/* An event from a call, which waits for the next step. */
typedef struct mn_notice {
    uint16_t kind, edge;
    uint32_t index, subject;
} mn_notice;

typedef struct mn_motion_state {
    mn_walk walk;
    mn_warp warp;
    mn_use use;
    mn_notice notices[MN_MAX_NOTICES];
    mien_prop inside[MN_MAX_TRIGGERS]; /* The triggers that it stands in. */
    uint16_t notice_count, notices_lost;
    uint16_t warping; /* The layer whose clip has the warp, plus 1. */
    uint16_t begun;   /* It has been stepped: until then there is nothing to fade from. */
} mn_motion_state;

typedef struct mn_driven {
    mn_playhead head;
    float weight;
    uint32_t unused;
} mn_driven;

typedef struct mn_blend_point {
    float x, y;
} mn_blend_point;

/* Followed by all the layers as they were before the cut, all of them after it, and the offsets. */
typedef struct mn_cut {
    mn_inertia inertia;
    mn_inertia pending; /* A cut whose offsets the next pose has to measure; its duration is 0 if there is none. */
} mn_cut;
MN_FLAT_END

/* A number, or a list of two. */
mn_blend_point mn_blend_point_read(const mn_json *value);

/* One actor's motion, for the length of one call. */
typedef struct mn_mover {
    const mn_motion *motion;
    mn_motion_state *state;
    mn_layer *layers;
    const mn_props *props;
    const mn_step *step; /* NULL outside its own think. */
    double after;        /* Seconds into that step. */
    mien_place place;    /* Where it is by now. */
    mien_place moved;    /* In this step, in world space. */
    mn_warp_fit fit;
    bool limp;
} mn_mover;

#define MN_MOVER_ARRAY(mover, type, field) ((type *)(void *)((char *)(mover)->state + (mover)->motion->layout.field))
static inline mn_driven *mn_mover_drives(const mn_mover *mover) { return MN_MOVER_ARRAY(mover, mn_driven, drives); }
static inline mn_cut *mn_mover_cut(const mn_mover *mover) { return MN_MOVER_ARRAY(mover, mn_cut, cut); }
static inline mn_layer *mn_cut_layers(mn_cut *cut) { return (mn_layer *)(void *)(cut + 1); }

static inline float *mn_mover_weights(const mn_mover *mover, const mn_blend *blend) {
    return MN_MOVER_ARRAY(mover, float, weights) + blend->first_weight;
}

static inline const mn_blend *mn_motion_blend(const mn_motion *motion, int32_t source) {
    return source < MN_SOURCE_NONE ? &motion->blends[mn_blend_of_source(source)] : NULL;
}

/* The clip of a layer's current track, or NULL. */
static inline const mn_clip *mn_mover_clip(const mn_mover *mover, uint32_t layer) {
    int32_t source = mn_layer_current(&mover->layers[layer])->source;
    return source >= 0 ? &mover->motion->clips[source] : NULL;
}

/* ---- Control: motion_control.c. An `index` is a layer's, or a blend space's. ---- */

void mn_mover_init(mn_mover *mover);
/* `index` is the clip of a one-off or the interaction of a prop. */
void mn_mover_report(mn_mover *mover, mien_event_kind kind, mien_edge edge, uint32_t index, uint32_t subject,
                     float value);

/* Every change of a layer's track goes through here. A `fade` below 0 is the layer's own. */
void mn_mover_start(mn_mover *mover, uint32_t index, mn_track track, float fade, bool rejoin);
/* Keeps what the layer is playing for later, cancelling any one-off; and takes it up again. */
void mn_mover_borrow(mn_mover *mover, uint32_t index, mn_borrower borrower);
void mn_mover_give_back(mn_mover *mover, uint32_t index);

mien_result mn_mover_play(mn_mover *mover, uint32_t index, int32_t source, const mien_play_desc *desc, bool once);
mien_result mn_mover_cancel_once(mn_mover *mover, uint32_t index);
mien_result mn_mover_release(mn_mover *mover, uint32_t index, bool quick);
mien_result mn_mover_seek(mn_mover *mover, uint32_t index, double time);
void mn_mover_set_layer_weight(mn_mover *mover, uint32_t index, float weight, float seconds);
void mn_mover_set_blend(mn_mover *mover, uint32_t index, float x, float y);
/* For a layer whose clip has stopped: starts what is chained, or ends a one-off. */
void mn_mover_follow_on(mn_mover *mover, uint32_t index);

mien_result mn_mover_warp(mn_mover *mover, uint32_t index, const mien_place *target, mien_error *error);
/* How far the actor is from where the warp would have it at the clip's time. */
mn_reach mn_mover_warp_gap(const mn_mover *mover, const mn_warp *warp, const mn_clip *clip, double time);
bool mn_mover_within(const mn_mover *mover, mn_reach gap, mn_reach limit);
/* The contact error. It must be warping. */
mn_reach mn_mover_warp_miss(const mn_mover *mover);

/* ---- What each layer shows: motion_mix.c ---- */

typedef struct mn_shares {
    float tracks[MN_LAYER_TRACKS];
    float drives; /* Times a drive's own weight. */
    float total;  /* Of all that is not nothing: 0 to 1 unless the layer is additive. */
} mn_shares;

/* Whether the layer shows its one track and nothing else, as most do most of the time. */
static inline bool mn_mover_is_plain(const mn_mover *mover, uint32_t index, const mn_layer *layer) {
    const mn_motion *motion = mover->motion;
    for (int32_t drive = motion->layers[index].first_drive; drive >= 0; drive = motion->drives[drive].next)
        if (mn_mover_drives(mover)[drive].weight > 0) return false;
    return layer->count == 1;
}

/* `layer` stands in for the layer `index`, `seconds` from now. */
mn_shares mn_mover_shares(const mn_mover *mover, uint32_t index, const mn_layer *layer, double seconds);

typedef struct mn_voice {
    const mn_clip *clip;
    double time;
    float weight;
} mn_voice;

typedef void mn_voice_visitor(void *user, const mn_voice *voice);
/* Each clip that the layer shows, `seconds` from now, with its share. */
void mn_mover_each_voice(const mn_mover *mover, uint32_t index, const mn_layer *layer, double seconds,
                         mn_voice_visitor *visit, void *user);
float mn_mover_event_value(const mn_mover *mover, mien_name name);
/* A track's clip and time; for a blend space, its heaviest member's. The clip is NULL for nothing. */
mn_voice mn_mover_lead_voice(const mn_mover *mover, const mn_track *track);

/* ---- The step: motion_think.c and motion_pose.c ---- */

/* Leaves the root motion in mover->moved. */
void mn_mover_think(mn_mover *mover, const mn_step *step);
void mn_mover_pose(mn_mover *mover, const mn_pose *pose, float *weights, void *scratch);
size_t mn_motion_pose_scratch_size(const mn_motion *motion);

/* ---- Walking: locomotion.c ---- */

void mn_mover_order(mn_mover *mover, mn_order order);
/* The speed of its walk, and the most that it can do, at its scale. */
float mn_mover_pace(const mn_mover *mover);
float mn_mover_top_speed(const mn_mover *mover);
/* Steers if a tick is due, and returns the seconds until the next. */
double mn_walk_steer(mn_mover *mover);
/* Sets the gaits' weights for `seconds` from now. */
void mn_walk_weigh(mn_mover *mover, double seconds);
/* Moves speed and turn on. Returns the yaw turned. */
float mn_walk_advance(mn_mover *mover, double seconds);
void mn_walk_follow_ground(mn_mover *mover);

static inline bool mn_walk_is_active(const mn_walk *walk) {
    return walk->order.kind || walk->approach.kind || walk->tick_left > 0 || walk->speed != 0 || walk->turn != 0;
}

/* ---- Props: interaction.c ---- */

/* The caller has checked that the prop is there and free, and reserves it on success. */
mien_result mn_mover_use(mn_mover *mover, mien_prop id, mien_error *error);
mien_result mn_mover_leave(mn_mover *mover, bool quick);
/* Takes the interaction as far as it can go now, and returns the seconds until it must be looked at again. */
double mn_use_update(mn_mover *mover);
/* Whether the interaction's first clip has `warp` ranges, but no warp point for them. */
bool mn_interaction_lacks_point(const mn_motion *motion, const mn_interaction *interaction);

#endif
