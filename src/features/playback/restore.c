/* Reads saved layers onto a fresh actor, whose body may have changed since. */
#include <string.h>

#include "features/playback/save.h"

static mn_playhead restore_head(const mn_json *saved, const mn_clip *clip) {
    double time = mn_get_within(saved, "time", 0, -1e12, 1e12);
    mn_playhead head = {
        clip ? mn_clip_clamp(clip, time) : time, mn_get_float_within(saved, "speed", 1, -1e3f, 1e3f),
        (uint16_t)(clip ? mn_get_keyword(saved, "repeat", mn_repeat_words, MIEN_REPEAT_LOOP) : MIEN_REPEAT_LOOP), 0};
    for (int bit = 0; mn_play_flag_words[bit]; bit++)
        if (mn_get_bool(saved, mn_play_flag_words[bit], false)) head.flags |= (uint16_t)(1 << bit);
    return head;
}

/* False if it is missing, or its clip or its graph is gone. */
static bool restore_track(mn_load *load, const mn_playback *playback, const mn_json *saved, mn_track *track) {
    if (!saved || (mn_get_bool(saved, "state", false) && !playback->has_graphs)) return false;
    const char *name = mn_get_string(saved, "clip", "");
    int32_t source = mn_get_int(saved, "index", -1);
    bool indexed =
        source >= 0 && (uint32_t)source < playback->clip_names.count && !strcmp(playback->clips[source].name, name);
    if (!indexed && !mn_playback_find_source(playback, mien_name_of(name), &source)) {
        mn_warn(load, saved->where, "there is no clip \"%.200s\" any more", name);
        return false;
    }
    const mn_playable *playable = mn_playback_playable(playback, source);
    *track =
        (mn_track){restore_head(saved, playable->clip), 0, source, mn_get_float_within(saved, "weight", 1, 0, 1e3f)};
    if (playable->kind->restore) playable->kind->restore(playable, saved, track);
    return true;
}

/* False, with the layer as it was, if the track that it was playing is gone. */
static bool restore_tracks(mn_load *load, const mn_playback *playback, const mn_json *saved, mn_layer *layer) {
    mn_layer read = *layer;
    read.count = 0;
    float total = 0;
    bool found = false;
    MN_JSON_EACH(item, mn_json_get(saved, "tracks")) {
        found = read.count < MN_LAYER_TRACKS && restore_track(load, playback, item, &read.tracks[read.count]);
        if (found) total += read.tracks[read.count++].weight;
    }
    if (!found || total < 1e-6f) return false;
    for (uint32_t i = 0; fabsf(total - 1) > 1e-5f && i < read.count; i++) read.tracks[i].weight /= total;
    read.fade_left = mn_get_within(saved, "fade_left", 0, 0, 1e3);
    *layer = read;
    mn_layer_fade(layer, 0);
    return true;
}

static bool restore_start_has_changed(const mn_playback *playback, uint32_t index, const mn_json *saved) {
    const char *was = mn_get_string(mn_json_at(mn_json_get(saved, "tracks"), 0), "clip", "");
    const char *now = mn_playback_source_name(playback, playback->layers[index].first.source);
    return mn_get_bool(saved, "as_started", false) && mien_name_of(was) != mien_name_of(now);
}

static uint32_t restore_owner(const mn_playback *playback, const mn_json *saved) {
    const char *words[MN_LAYER_CONTROLLED + MN_MAX_CONTROLLERS + 1] = {0};
    for (uint32_t owner = 0; owner < MN_LAYER_CONTROLLED + playback->controller_count; owner++) {
        const char *word = mn_layer_owner_word(playback, owner);
        words[owner] = word ? word : words[MN_LAYER_FREE];
    }
    return (uint32_t)mn_get_keyword(saved, "borrower", words, MN_LAYER_FREE);
}

/* A controller that gets its layer back here checks, in its own restore, that it can go on. */
static void restore_layer(mn_load *load, mn_player *player, uint32_t index, const mn_json *saved) {
    const mn_playback *playback = player->playback;
    mn_layer *layer = &player->layers[index];
    layer->weight = mn_get_float_within(saved, "weight", layer->weight, 0, 1);
    layer->weight_left = mn_get_within(saved, "weight_left", 0, 0, 1e9);
    layer->wanted_weight =
        layer->weight_left > 0 ? mn_get_float_within(saved, "wanted_weight", layer->weight, 0, 1) : layer->weight;
    if (restore_start_has_changed(playback, index, saved)) return;
    layer->resume = playback->layers[index].first;
    restore_track(load, playback, mn_json_get(saved, "resume"), &layer->resume);
    uint32_t owner = restore_owner(playback, saved);
    /* A controller's clip must not play on without it, on a layer that is no longer the main one. */
    if (owner >= MN_LAYER_CONTROLLED && index != playback->main_layer) return;
    if (!restore_tracks(load, playback, saved, layer)) {
        if (owner) mn_layer_start(layer, layer->resume, 0, false);
        return;
    }
    const mn_track *current = mn_layer_current(layer);
    bool ends = mn_player_clip(player, index) && current->head.repeat == MIEN_REPEAT_NONE;
    if (owner >= MN_LAYER_CONTROLLED || ends) layer->owner = (uint16_t)owner;
    mn_track *next = &layer->next;
    bool timed = mn_json_get(saved, "next_in") != NULL;
    if ((ends || timed) && layer->owner < MN_LAYER_CONTROLLED &&
        restore_track(load, playback, mn_json_get(saved, "next"), next))
        layer->has_next = timed ? MN_NEXT_TIMED : MN_NEXT_CHAINED;
    layer->next_in = mn_get_within(saved, "next_in", 0, 0, 1e9);
    if (!layer->has_next) return;
    next->head.flags &= (uint16_t)~MN_PLAY_STATE;
    if (!mn_playback_playable(playback, next->source)->clip || next->head.repeat != MIEN_REPEAT_NONE)
        next->head.flags &= (uint16_t)~MN_PLAY_ONCE;
}

/* By the clip's name; where several bindings drive one clip, each takes the entry in its own place. */
static void restore_drives(mn_load *load, mn_player *player, const mn_json *list) {
    const mn_playback *playback = player->playback;
    uint32_t count = mn_json_count(list);
    const char **texts = MN_SCRATCH(load, count, const char *);
    for (uint32_t i = 0; texts && i < count; i++) texts[i] = mn_get_string(mn_json_at(list, i), "clip", "");
    mn_names names = {0};
    for (uint32_t i = 0; texts && i < playback->drive_count; i++) {
        const mn_clip *clip = &playback->clips[playback->drives[i].clip];
        bool in_place = i < count && !strcmp(texts[i], clip->name);
        if (!in_place && !names.sorted && !mn_names_build(load, texts, count, &names)) return;
        const mn_json *driven = mn_json_at(list, in_place ? i : (uint32_t)mn_names_find_text(&names, clip->name));
        if (driven)
            mn_player_drives(player)[i] =
                (mn_driven){restore_head(driven, clip), mn_get_float_within(driven, "weight", 0, 0, 1), 0};
    }
}

static void restore_signals(mn_load *load, mn_player *player, const mn_json *saved) {
    const mn_playback *playback = player->playback;
    const mn_json *blends = mn_json_get(saved, "blends");
    MN_JSON_EACH(point, mn_json_is(blends, MN_JSON_OBJECT) ? blends : NULL) {
        int32_t blend = mn_names_find_text(&playback->blend_names, point->key);
        double x = mn_json_number(mn_json_at(point, 0), 0), y = mn_json_number(mn_json_at(point, 1), 0);
        if (blend < 0)
            mn_warn(load, point->where, "there is no blend space \"%.200s\" any more", point->key);
        else if (mn_sane(x) && mn_sane(y))
            mn_player_set_blend(player, (uint32_t)blend, (float)x, (float)y);
    }
    restore_drives(load, player, mn_json_get(saved, "driven"));
}

bool mn_player_restore(mn_load *load, mn_player *player, const mn_json *saved) {
    const mn_json *layers = mn_json_get(saved, "layers");
    if (layers && layers->kind != MN_JSON_OBJECT) return false;
    player->state->begun = mn_get_bool(saved, "begun", true);
    for (uint32_t i = 0; i < player->playback->layer_names.count; i++)
        restore_layer(load, player, i, mn_json_get(layers, player->playback->layer_names.texts[i]));
    MN_JSON_EACH(layer, layers) {
        if (mn_names_find_text(&player->playback->layer_names, layer->key) < 0)
            mn_warn(load, mn_json_key_where(layer), "there is no layer \"%.200s\" any more", layer->key);
    }
    restore_signals(load, player, saved);
    return true;
}
