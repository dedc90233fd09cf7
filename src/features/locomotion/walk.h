/* What the files of locomotion share. */
#ifndef MN_LOCOMOTION_WALK_H
#define MN_LOCOMOTION_WALK_H

#include "features/locomotion/locomotion.h"

#define MN_WALK_TICK (1.0 / 30)

MN_FLAT_BEGIN
typedef struct mn_walk_shared {
    uint64_t faces_things; /* Some actor may be facing another, or a prop. */
} mn_walk_shared;
MN_FLAT_END

/* What one tick makes of an order. */
typedef struct mn_wish {
    float speed, angle; /* The angle is still to be turned. */
    float room;         /* Metres that it may go straight on. */
} mn_wish;

/* What its layer is playing; and the set that a track plays, or NULL. */
static inline mn_track *mn_walk_track(const mn_player *player) {
    return mn_layer_current(&player->layers[player->playback->main_layer]);
}

static inline const mn_locomotion *mn_walk_set_of(const mn_player *player, const mn_track *track) {
    const mn_locomotion_sets *sets = mn_actor_sets(player->actor);
    uint32_t index = (uint32_t)(track->source - sets->items->source);
    return index < sets->count ? &sets->items[index] : NULL;
}

static inline mn_order *mn_walk_current_order(mn_walk *walk) {
    return walk->approach.kind ? &walk->approach : &walk->order;
}

/* ---- steering.c ---- */

/* Its gaits are playing, and may move it. */
bool mn_walk_has_the_layer(const mn_player *player);
/* In the air it steers whatever its layer shows. */
static inline bool mn_walk_steers(const mn_player *player) {
    return mn_walk_has_the_layer(player) || mn_actor_walk(player->actor)->flight.airborne;
}
float mn_walk_acceleration(const mn_player *player);
extern const mn_controller mn_walk_controller;

/* ---- playable_gaits.c ---- */

/* Sets the gaits' weights for `seconds` from now. */
void mn_walk_weigh(mn_player *player, double seconds);
extern const mn_playable_kind mn_playable_gaits;

/* ---- handover.c: from a clip, the host or another set to the gaits ---- */

mien_vec3 mn_walk_velocity(const mn_player *player);
/* Just before a layer changes track. */
void mn_walk_note_momentum(mn_player *player);
/* Before it steers, unless it is `weighed`: goes over to the set that its layer has begun, and takes up any momentum.
 */
void mn_walk_take_up(mn_player *player);
/* While what it took over from fades out. */
void mn_walk_coast(mn_player *player, double seconds, mn_root_control *root);
/* Goes over to the set that its layer is playing, as it stands. */
void mn_walk_heed_set(mn_player *player);
/* Has it walking at a velocity at once, as far as it can: sideways only if it strafes. */
void mn_walk_set_going(mn_player *player, mien_vec3 velocity);

/* ---- strafe.c ---- */

static inline bool mn_walk_holds_facing(const mn_walk *walk) { return walk->facing.kind && !walk->approach.kind; }
void mn_walk_face(const mn_actor *actor, mn_heading facing);
void mn_facing_follow_targets(mien_world *world, double seconds);
void mn_strafe_begin(mn_player *player);
/* On a tick. Sets the acceleration, and leaves in the wish the angle to the heading that is held. Returns whether
 * nothing is changing. */
bool mn_strafe_steer(mn_player *player, mn_wish *wish);
/* Picks the directions and the warp for its velocity; `at_once`, with no fade between directions. */
void mn_strafe_choose(mn_player *player, bool at_once);
void mn_strafe_advance(mn_player *player, double seconds, mn_root_control *root);
/* The sum of the directions by their shares, in the actor's frame. */
mien_vec3 mn_strafe_mean_way(const mn_locomotion *set, const float *shares);

/* ---- manoeuvre.c ---- */

static inline const mn_manoeuvre *mn_manoeuvring_of(const mn_player *player, const mn_manoeuvring *playing) {
    MN_ASSERT(playing->which);
    return &mn_actor_sets(player->actor)->items[playing->set].manoeuvres[playing->which - 1];
}

/* Whether a manoeuvre's root motion is what moves it. */
static inline bool mn_manoeuvre_drives(const mn_player *player) {
    const mn_manoeuvring *playing = &mn_actor_walk(player->actor)->manoeuvre;
    return playing->which && mn_manoeuvring_of(player, playing)->kind < MN_MANOEUVRE_JUMP;
}

/* On a tick: begins, corrects or leaves one. Returns whether one drives, and has set the speed and the turn. */
bool mn_manoeuvre_steer(mn_player *player, const mn_wish *wish);
void mn_manoeuvre_advance(mn_player *player, double seconds, mn_root_control *root);
/* Leaves the present one, and shows the set's clip of one of the air's kinds if it has one. */
bool mn_manoeuvre_show(mn_player *player, mn_manoeuvre_kind kind);

/* ---- air.c ---- */

mien_result mn_air_jump(mn_player *player, float height);
extern const mn_controller mn_air_controller;

/* ---- bearing.c ---- */

void mn_bearing_find_bones(const mien_model *model, mn_locomotion_sets *sets);
void mn_bearing_show(mn_actor *actor, const mn_step *step);
/* The share of its layer that shows locomotion sets. The first is for a layer that is not plain. */
float mn_bearing_mixed_share(const mn_actor *actor);
static inline float mn_bearing_share(const mn_player *player) {
    uint32_t index = player->playback->main_layer;
    const mn_layer *layer = &player->layers[index];
    if (!mn_player_is_plain(player, &player->playback->layers[index], layer))
        return mn_bearing_mixed_share(player->actor);
    return mn_walk_set_of(player, layer->tracks) ? layer->weight : 0;
}
/* The radians that the hips take of the warp, at a share of 1. */
float mn_bearing_twist(const mn_actor *actor);

/* ---- save.c and verbs.c ---- */

void mn_walk_save(const mn_actor *actor, mn_writer *writer);
bool mn_walk_restore(mn_load *load, mn_actor *actor, const mn_json *saved_motion);
extern const mn_verb mn_locomotion_verbs[];

#endif
