/* An actor's side of props: the interactions that its body knows, the one that it is in, its warp and its triggers. */
#ifndef MN_PROPS_INTERACTION_H
#define MN_PROPS_INTERACTION_H

#include "base/index.h"
#include "features/locomotion/locomotion.h"
#include "features/props/props.h"
#include "features/props/warp.h"

enum { MN_MAX_TRIGGERS = 4, MN_MAX_CARRIED = 4 };

typedef enum mn_stage { MN_STAGE_ENTER, MN_STAGE_HOLD, MN_STAGE_EXIT, MN_STAGE_COUNT } mn_stage;

/* A distance, in metres at scale 1, and an angle. */
typedef struct mn_reach {
    float distance, angle;
} mn_reach;

typedef struct mn_interaction {
    int32_t clips[MN_STAGE_COUNT]; /* -1: none. One clip that does it all is the first. */
    mn_reach within;               /* Of its mark, an actor starts at once, and leaves the rest to the warp. */
    float distance; /* Above 0, it stands this far from the prop, facing it from the side that it came from. */
} mn_interaction;

/* What the feature loads, for every body that has a model. */
typedef struct mn_interactions {
    mn_interaction *items;
    mn_names names;
    mn_reach warp_limit;
    uint32_t controller;
} mn_interactions;

typedef enum mn_leaving { MN_LEAVING_NO, MN_LEAVING_LAP, MN_LEAVING_QUICK } mn_leaving;

MN_FLAT_BEGIN
typedef struct mn_use {
    double held;            /* Seconds for which it has been in place. */
    mien_prop prop, wanted; /* The second was asked for during a step, or waits its turn. */
    uint32_t interaction;
    float floor;      /* The height from which it set out. */
    uint8_t activity; /* A mien_activity; NONE if it is using nothing. */
    uint8_t stage, leaving;
    uint8_t dropping; /* It was cancelled, and is on its way back to the ground. */
    float drop_speed;
    float facing, gap; /* For an interaction with a `distance`: its yaw at the prop, and how far off it stands. */
} mn_use;

typedef struct mn_prop_user {
    mn_warp warp; /* Of the clip that is pinned (mn_playback_state), if any. */
    mn_use use;
    mien_prop inside[MN_MAX_TRIGGERS]; /* The triggers that it stands in. */
    mien_prop carried[MN_MAX_CARRIED]; /* Each only for as long as the prop agrees: see mn_actor_carried. */
    uint32_t throws, unused;           /* How many it has made, for their random spread. */
} mn_prop_user;
MN_FLAT_END

/* Both are NULL for a body with no model. */
static inline const mn_interactions *mn_actor_interactions(const mn_actor *actor) {
    return actor->body->features[MN_FEATURE_PROPS];
}
static inline mn_prop_user *mn_actor_prop_user(const mn_actor *actor) { return actor->features[MN_FEATURE_PROPS]; }

static inline mn_use *mn_player_use(const mn_player *player) { return &mn_actor_prop_user(player->actor)->use; }
static inline mn_warp *mn_player_warp(const mn_player *player) { return &mn_actor_prop_user(player->actor)->warp; }

static inline mn_props *mn_world_props(const mien_world *world) { return world->shared[MN_FEATURE_PROPS]; }
static inline uint32_t mn_props_capacity(const mien_world_desc *desc) {
    return desc->max_props < MN_MAX_PROPS ? desc->max_props : MN_MAX_PROPS;
}

/* For a scene's world, whose props are its file's to say: raises max_props to `count`, inside an mn_replace. */
bool mn_props_make_room(mn_load *load, mien_world *world, uint32_t count, mn_where where);

/* Adds its controller to `playback`. `body` may be NULL. */
const mn_interactions *mn_interactions_read(mn_load *load, mn_playback *playback, const mn_json *body);
/* Whether the interaction's first clip has `warp` ranges, but no warp point for them. */
bool mn_interaction_lacks_point(const mn_playback *playback, const mn_interaction *interaction);

/* ---- Using a prop: interaction.c ---- */

/* The caller has checked that the prop is there and free, and reserves it on success. */
mien_result mn_use_begin(mn_player *player, mien_prop id, mien_error *error);
mien_result mn_use_leave(mn_player *player, bool quick);
void mn_use_report(mn_player *player, const mn_use *use, mien_edge edge, float value);
/* Gives the actor this share of what the prop gives. */
void mn_use_give(const mn_player *player, const mn_prop *prop, double share);
void mn_use_stop_approach(mn_player *player);
/* Takes the interaction as far as it can go now, and returns the seconds until it must be looked at again. */
double mn_use_update(mn_player *player);
/* For an actor that has climbed onto its prop: where it will come down. False for any other. */
bool mn_actor_landing(const mn_actor *actor, mien_vec3 *landing);
/* As mien_actor_use, but a refusal is a FAILED event. On the stepping thread. */
void mn_actor_use_or_report(mn_actor *actor, mien_prop prop);

/* ---- Warping and the step: controller.c ---- */

extern const mn_controller mn_props_controller;
/* Once it has a use, a warp or a fall to see to. It goes back to sleep by itself. */
void mn_props_wake(mn_player *player);
/* Warps the layer's current clip. */
void mn_warp_begin(mn_player *player, uint32_t layer, mn_warp warp);
/* How far the actor is from where the warp would have it at the clip's time. */
mn_reach mn_player_warp_gap(const mn_player *player, const mn_warp *warp, const mn_clip *clip, double time);
bool mn_player_within(const mn_player *player, mn_reach gap, mn_reach limit);
/* The contact error. It must be warping. */
mn_reach mn_player_warp_miss(const mn_player *player);

/* ---- Carrying: carry.c ---- */

/* What is in one of the actor's MN_MAX_CARRIED places; or NULL. */
mn_prop *mn_actor_carried(const mn_actor *actor, int index);
/* NULL unless it is being carried. */
mn_actor *mn_prop_carrier(const mien_world *world, const mn_prop *prop);
/* As mien_actor_carry, but a refusal is a FAILED event. */
void mn_actor_carry_or_report(mn_actor *actor, mien_prop prop, mien_name socket);
/* As mien_prop_throw, at a time that may be still to come. */
void mn_prop_throw(mien_world *world, mn_prop *prop, mien_vec3 velocity, double time);
/* Takes it from its carrier, if it has one, and leaves it still. */
void mn_prop_stop(mien_world *world, mn_prop *prop);
/* After the actors have moved: takes a prop along with its carrier, or along its flight. */
void mn_prop_move(mien_world *world, mn_prop *prop);

/* ---- Flying and rolling: flight.c ---- */

#define MN_PROP_TICK (1.0 / 120)

/* Runs a loose prop's ticks up to the world's time. */
void mn_prop_fly(const mien_world *world, mn_prop *prop);
/* The feature's hooks, which set rolling the balls that actors have walked into. */
void mn_props_before_think(mien_world *world, double seconds);
double mn_props_tick(mien_world *world);

/* ---- Finding props: search.c ---- */

/* Files every prop by its slot, where it now stands, with a reach that holds its trigger. On the stepping thread; any
 * thread may then search the index, which is world->host[MN_FEATURE_PROPS]. */
const mn_index *mn_world_index_props(mien_world *world, bool only_balls);
bool mn_props_reserve_index(mien_world *world, uint32_t slot_capacity);
void mn_props_release_index(mien_world *world);

/* ---- The feature's hooks ---- */

void mn_props_after_move(mien_world *world);
void mn_props_save(const mien_world *world, mn_writer *writer);
bool mn_props_restore(mn_load *load, const mien_world *world, void *shared, const mn_json *saved);
/* For any feature's restore: the id that the prop which had this one in the save has now, or MIEN_NO_PROP. */
mien_prop mn_props_restored(const mien_world *world, const mn_json *id);
/* Also during a load: the id that the prop in a slot had before it. MIEN_NO_PROP if the load has made that prop. */
mien_prop mn_props_former_id(const mien_world *world, uint32_t slot);
void mn_prop_user_save(const mn_actor *actor, mn_writer *writer);
bool mn_prop_user_restore(mn_load *load, mn_actor *actor, const mn_json *saved);
void mn_prop_user_abandon(mn_actor *actor, const mn_json *saved);
extern const mn_verb mn_props_verbs[];
/* Sets the use that waits its turn, or none. One that was waiting is reported as cancelled. */
void mn_use_want(const mn_actor *actor, mien_prop id);

#endif
