/* The calls of mien/motion.h on an actor's layers. */
#include <string.h>

#include "features/playback/actor.h"
#include "mien/pose.h"

const mien_model *mien_character_model_with_clips(const mien_character *character) {
    const mn_playback *playback = character ? character->features[MN_FEATURE_PLAYBACK] : NULL;
    return playback ? &playback->model_with_clips : NULL;
}

mn_layer_target mn_layer_target_find(const mien_world *world, mien_actor id, mien_name layer, bool arguments_sound) {
    const mn_actor *actor = mn_actor_get(world, id);
    if (!actor || !arguments_sound) return (mn_layer_target){.result = MIEN_ERROR_ARGUMENT};
    if (!actor->features[MN_FEATURE_PLAYBACK]) return (mn_layer_target){.result = MIEN_ERROR_NOT_FOUND};
    mn_player player = mn_actor_player(actor);
    int32_t index = layer == MIEN_NO_NAME ? 0 : mn_names_find(&player.playback->layer_names, layer);
    return (mn_layer_target){player, (uint32_t)index, index < 0 ? MIEN_ERROR_NOT_FOUND : MIEN_OK};
}

static bool playback_speed_sound(float speed) { return fabsf(speed) <= 1e3f; }

void mien_play_desc_init(mien_play_desc *desc, size_t size) {
    static const mien_play_desc defaults = {.start = -1, .speed = 1, .fade = -1, .repeat = MIEN_REPEAT_LOOP};
    mn_desc_init(desc, size, &defaults, sizeof defaults);
}

static mien_result playback_play(mien_world *world, mien_actor actor, mien_name clip, const mien_play_desc *desc,
                                 bool once) {
    mien_play_desc full;
    mien_play_desc_init(&full, sizeof full);
    bool sound = mn_desc_read(&full, sizeof full, desc) && mn_sane(full.start) && playback_speed_sound(full.speed) &&
                 fabsf(full.fade) <= 1e3f && (unsigned)full.repeat <= MIEN_REPEAT_PING_PONG;
    mn_layer_target target = mn_layer_target_find(world, actor, full.layer, sound);
    if (target.result != MIEN_OK) return target.result;
    int32_t source;
    if (!mn_playback_find_source(target.player.playback, clip, &source) ||
        (once && !mn_playback_playable(target.player.playback, source)->clip))
        return MIEN_ERROR_NOT_FOUND;
    return mn_player_play(&target.player, target.layer, source, &full, once);
}

mien_result mien_actor_play(mien_world *world, mien_actor actor, mien_name clip, const mien_play_desc *desc) {
    return playback_play(world, actor, clip, desc, false);
}

mien_result mien_actor_once(mien_world *world, mien_actor actor, mien_name clip, const mien_play_desc *desc) {
    return playback_play(world, actor, clip, desc, true);
}

mien_result mien_actor_cancel_once(mien_world *world, mien_actor actor, mien_name layer) {
    mn_layer_target target = mn_layer_target_find(world, actor, layer, true);
    return target.result != MIEN_OK ? target.result : mn_player_cancel_once(&target.player, target.layer);
}

mien_result mien_actor_release_loop(mien_world *world, mien_actor actor, mien_name layer, bool quick) {
    mn_layer_target target = mn_layer_target_find(world, actor, layer, true);
    if (target.result != MIEN_OK) return target.result;
    uint32_t owner = target.player.layers[target.layer].owner;
    if (owner >= MN_LAYER_CONTROLLED)
        return target.player.playback->controllers[owner - MN_LAYER_CONTROLLED]->release(&target.player, quick);
    return mn_player_release(&target.player, target.layer, quick);
}

mien_result mien_actor_seek(mien_world *world, mien_actor actor, mien_name layer, double time) {
    mn_layer_target target = mn_layer_target_find(world, actor, layer, mn_sane(time));
    return target.result != MIEN_OK ? target.result : mn_player_seek(&target.player, target.layer, time);
}

mien_result mien_actor_set_play_speed(mien_world *world, mien_actor actor, mien_name layer, float speed) {
    mn_layer_target target = mn_layer_target_find(world, actor, layer, playback_speed_sound(speed));
    if (target.result == MIEN_OK) mn_layer_current(&target.player.layers[target.layer])->head.speed = speed;
    return target.result;
}

mien_result mien_actor_set_layer_weight(mien_world *world, mien_actor actor, mien_name layer, float weight,
                                        float seconds) {
    mn_layer_target target = mn_layer_target_find(
        world, actor, layer, weight >= 0 && weight <= 1 && seconds >= 0 && mn_sane((double)seconds));
    if (target.result == MIEN_OK) mn_player_set_layer_weight(&target.player, target.layer, weight, seconds);
    return target.result;
}

mien_result mien_actor_set_blend(mien_world *world, mien_actor actor, mien_name blend, float x, float y) {
    mn_layer_target target = mn_layer_target_find(world, actor, MIEN_NO_NAME, mn_sane((double)x) && mn_sane((double)y));
    if (target.result != MIEN_OK) return target.result;
    int32_t index = mn_names_find(&target.player.playback->blend_names, blend);
    if (index < 0) return MIEN_ERROR_NOT_FOUND;
    mn_player_set_blend(&target.player, (uint32_t)index, x, y);
    return MIEN_OK;
}

void mien_playback_init(mien_playback *playback, size_t size) {
    static const mien_playback defaults = {0};
    mn_desc_init(playback, size, &defaults, sizeof defaults);
}

mien_result mien_actor_playback(const mien_world *world, mien_actor actor, mien_name layer, mien_playback *playback) {
    mien_playback full = {0};
    mn_layer_target target =
        mn_layer_target_find(world, actor, layer, playback && mn_desc_read(&full, sizeof full, playback));
    if (target.result != MIEN_OK) return target.result;
    mn_layer *state = &target.player.layers[target.layer];
    const mn_track *track = mn_layer_current(state);
    const mn_clip *clip = mn_player_clip(&target.player, target.layer);
    full.struct_size = playback->struct_size;
    full.clip = mn_playback_source_name(target.player.playback, track->source);
    mn_weighted_clip lead = mn_player_lead_clip(&target.player, track);
    full.time = lead.time;
    full.length = lead.clip ? lead.clip->end - lead.clip->start : 0;
    full.progress = lead.clip && full.length > 0 ? (float)((lead.time - lead.clip->start) / full.length) : 0;
    full.fade = track->weight;
    full.layer_weight = state->weight;
    full.finished = clip && mn_playhead_remaining(clip, &track->head) == 0;
    full.holding = clip && mn_playhead_is_holding(clip, &track->head);
    full.once = state->owner == MN_LAYER_ONE_OFF;
    memcpy(playback, &full, full.struct_size < sizeof full ? full.struct_size : sizeof full);
    return MIEN_OK;
}

double mien_character_clip_length(const mien_character *character, mien_name clip) {
    const mn_playback *playback = character ? character->features[MN_FEATURE_PLAYBACK] : NULL;
    int32_t index = playback ? mn_names_find(&playback->clip_names, clip) : -1;
    return index >= 0 ? playback->clips[index].end - playback->clips[index].start : -1;
}

float mien_actor_event_value(const mien_world *world, mien_actor actor, mien_name event) {
    mn_layer_target target = mn_layer_target_find(world, actor, MIEN_NO_NAME, true);
    return target.result == MIEN_OK ? mn_player_event_value(&target.player, event) : 0;
}
