/* The calls of mien/motion.h on an actor's layers and walking. */
#include <string.h>

#include "features/playback/actor.h"

/* An actor's motion and one of its layers, or why there is none. */
typedef struct motion_target {
    mn_mover mover;
    uint32_t layer;
    mien_result result;
} motion_target;

static motion_target motion_find(const mien_world *world, mien_actor id, mien_name layer, bool arguments_sound) {
    const mn_actor *actor = mn_actor_get(world, id);
    if (!actor || !arguments_sound) return (motion_target){.result = MIEN_ERROR_ARGUMENT};
    if (!actor->features[MN_FEATURE_PLAYBACK]) return (motion_target){.result = MIEN_ERROR_NOT_FOUND};
    mn_mover mover = mn_actor_mover(actor);
    int32_t index = layer == MIEN_NO_NAME ? 0 : mn_names_find(&mover.motion->layer_names, layer);
    return (motion_target){mover, (uint32_t)index, index < 0 ? MIEN_ERROR_NOT_FOUND : MIEN_OK};
}

static bool motion_speed_sound(float speed) { return fabsf(speed) <= 1e3f; }

void mien_play_desc_init(mien_play_desc *desc, size_t size) {
    static const mien_play_desc defaults = {.start = -1, .speed = 1, .fade = -1, .repeat = MIEN_REPEAT_LOOP};
    mn_desc_init(desc, size, &defaults, sizeof defaults);
}

static mien_result motion_play(mien_world *world, mien_actor actor, mien_name clip, const mien_play_desc *desc,
                               bool once) {
    mien_play_desc full;
    mien_play_desc_init(&full, sizeof full);
    bool sound = mn_desc_read(&full, sizeof full, desc) && mn_sane(full.start) && motion_speed_sound(full.speed) &&
                 fabsf(full.fade) <= 1e3f && (unsigned)full.repeat <= MIEN_REPEAT_PING_PONG;
    motion_target target = motion_find(world, actor, full.layer, sound);
    if (target.result != MIEN_OK) return target.result;
    int32_t source;
    if (!mn_motion_find_source(target.mover.motion, clip, &source) || (once && source < 0)) return MIEN_ERROR_NOT_FOUND;
    return mn_mover_play(&target.mover, target.layer, source, &full, once);
}

mien_result mien_actor_play(mien_world *world, mien_actor actor, mien_name clip, const mien_play_desc *desc) {
    return motion_play(world, actor, clip, desc, false);
}

mien_result mien_actor_once(mien_world *world, mien_actor actor, mien_name clip, const mien_play_desc *desc) {
    return motion_play(world, actor, clip, desc, true);
}

mien_result mien_actor_cancel_once(mien_world *world, mien_actor actor, mien_name layer) {
    motion_target target = motion_find(world, actor, layer, true);
    return target.result != MIEN_OK ? target.result : mn_mover_cancel_once(&target.mover, target.layer);
}

mien_result mien_actor_release_loop(mien_world *world, mien_actor actor, mien_name layer, bool quick) {
    motion_target target = motion_find(world, actor, layer, true);
    if (target.result != MIEN_OK) return target.result;
    if (target.mover.layers[target.layer].borrower == MN_BORROWER_PROP) return mn_mover_leave(&target.mover, quick);
    return mn_mover_release(&target.mover, target.layer, quick);
}

mien_result mien_actor_seek(mien_world *world, mien_actor actor, mien_name layer, double time) {
    motion_target target = motion_find(world, actor, layer, mn_sane(time));
    return target.result != MIEN_OK ? target.result : mn_mover_seek(&target.mover, target.layer, time);
}

mien_result mien_actor_set_play_speed(mien_world *world, mien_actor actor, mien_name layer, float speed) {
    motion_target target = motion_find(world, actor, layer, motion_speed_sound(speed));
    if (target.result == MIEN_OK) mn_layer_current(&target.mover.layers[target.layer])->head.speed = speed;
    return target.result;
}

mien_result mien_actor_set_layer_weight(mien_world *world, mien_actor actor, mien_name layer, float weight,
                                        float seconds) {
    motion_target target =
        motion_find(world, actor, layer, weight >= 0 && weight <= 1 && seconds >= 0 && mn_sane((double)seconds));
    if (target.result == MIEN_OK) mn_mover_set_layer_weight(&target.mover, target.layer, weight, seconds);
    return target.result;
}

mien_result mien_actor_set_blend(mien_world *world, mien_actor actor, mien_name blend, float x, float y) {
    motion_target target = motion_find(world, actor, MIEN_NO_NAME, mn_sane((double)x) && mn_sane((double)y));
    if (target.result != MIEN_OK) return target.result;
    int32_t index = mn_names_find(&target.mover.motion->blend_names, blend);
    if (index < 0) return MIEN_ERROR_NOT_FOUND;
    mn_mover_set_blend(&target.mover, (uint32_t)index, x, y);
    return MIEN_OK;
}

void mien_playback_init(mien_playback *playback, size_t size) {
    static const mien_playback defaults = {0};
    mn_desc_init(playback, size, &defaults, sizeof defaults);
}

mien_result mien_actor_playback(const mien_world *world, mien_actor actor, mien_name layer, mien_playback *playback) {
    mien_playback full = {0};
    motion_target target = motion_find(world, actor, layer, playback && mn_desc_read(&full, sizeof full, playback));
    if (target.result != MIEN_OK) return target.result;
    mn_layer *state = &target.mover.layers[target.layer];
    const mn_track *track = mn_layer_current(state);
    const mn_clip *clip = mn_mover_clip(&target.mover, target.layer);
    full.struct_size = playback->struct_size;
    full.clip = mn_motion_source_name(target.mover.motion, track->source);
    full.time = mn_mover_lead_voice(&target.mover, track).time;
    full.fade = track->weight;
    full.layer_weight = state->weight;
    full.finished = clip && mn_playhead_remaining(clip, &track->head) == 0;
    full.holding = clip && mn_playhead_is_holding(clip, &track->head);
    full.once = state->borrower == MN_BORROWER_ONCE;
    memcpy(playback, &full, full.struct_size < sizeof full ? full.struct_size : sizeof full);
    return MIEN_OK;
}

float mien_actor_event_value(const mien_world *world, mien_actor actor, mien_name event) {
    motion_target target = motion_find(world, actor, MIEN_NO_NAME, true);
    return target.result == MIEN_OK ? mn_mover_event_value(&target.mover, event) : 0;
}

mien_result mien_actor_warp(mien_world *world, mien_actor actor, mien_name layer, const mien_place *place,
                            mien_error *error) {
    motion_target target = motion_find(world, actor, layer, !place || mn_place_sane(place));
    if (target.result == MIEN_OK) return mn_mover_warp(&target.mover, target.layer, place, error);
    return mn_error(error, target.result, "there is no such actor or layer, or the target is not finite");
}

mien_result mien_actor_warp_error(const mien_world *world, mien_actor actor, float *distance, float *angle) {
    motion_target target = motion_find(world, actor, MIEN_NO_NAME, true);
    if (target.result != MIEN_OK) return target.result;
    if (!target.mover.state->warping) return MIEN_ERROR_REFUSED;
    mn_reach miss = mn_mover_warp_miss(&target.mover);
    if (distance) *distance = miss.distance;
    if (angle) *angle = miss.angle;
    return MIEN_OK;
}

static motion_target motion_find_walker(const mien_world *world, mien_actor actor, bool arguments_sound) {
    motion_target target = motion_find(world, actor, MIEN_NO_NAME, arguments_sound);
    if (target.result == MIEN_OK && target.mover.motion->locomotion.source == MN_SOURCE_NONE)
        target.result = MIEN_ERROR_NOT_FOUND;
    return target;
}

mien_result mien_actor_set_velocity(mien_world *world, mien_actor actor, const mien_vec3 *velocity) {
    motion_target target = motion_find_walker(world, actor, velocity && mn_vec3_sane(*velocity));
    if (target.result != MIEN_OK) return target.result;
    mn_order order = {.speed = mn_length(mn_vec3(velocity->x, 0, velocity->z)), .kind = MN_ORDER_VELOCITY};
    order.goal.yaw = mn_atan2f(velocity->x, velocity->z);
    mn_mover_order(&target.mover, order.speed > 0 ? order : (mn_order){0});
    return MIEN_OK;
}

mien_result mien_actor_walk_to(mien_world *world, mien_actor actor, const mien_place *place, float speed, bool face) {
    motion_target target =
        motion_find_walker(world, actor, mn_place_sane(place) && speed >= 0 && mn_sane((double)speed));
    if (target.result != MIEN_OK) return target.result;
    mn_order order = {*place, speed > 0 ? speed : mn_mover_pace(&target.mover),
                      face ? MN_ORDER_REACH_AND_FACE : MN_ORDER_REACH, 0};
    mn_mover_order(&target.mover, order);
    return MIEN_OK;
}

mien_result mien_actor_leave(mien_world *world, mien_actor actor, bool quick) {
    motion_target target = motion_find(world, actor, MIEN_NO_NAME, true);
    return target.result != MIEN_OK ? target.result : mn_mover_leave(&target.mover, quick);
}

mien_activity mien_actor_activity(const mien_world *world, mien_actor actor) {
    motion_target target = motion_find(world, actor, MIEN_NO_NAME, true);
    if (target.result != MIEN_OK) return MIEN_ACTIVITY_NONE;
    const mn_motion_state *state = target.mover.state;
    if (state->use.activity) return (mien_activity)state->use.activity;
    return state->use.wanted        ? MIEN_ACTIVITY_APPROACHING
           : state->walk.order.kind ? MIEN_ACTIVITY_WALKING
                                    : MIEN_ACTIVITY_NONE;
}
