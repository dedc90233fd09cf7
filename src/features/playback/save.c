/* Writes an actor's layers by name. The offsets of an inertial transition are left out. */
#include "features/playback/save.h"

const char *const mn_play_flag_words[] = {"fresh", "released", "bounced", "no_hold", "once", "state", NULL};

const char *mn_layer_owner_word(const mn_playback *playback, uint32_t owner) {
    if (owner < MN_LAYER_CONTROLLED) return owner == MN_LAYER_ONE_OFF ? "once" : "none";
    return playback->controllers[owner - MN_LAYER_CONTROLLED]->owner_name;
}

static void save_head(mn_writer *writer, const mn_playhead *head) {
    mn_write_number(writer, "time", head->time);
    mn_write_float(writer, "speed", head->speed);
    mn_write_string(writer, "repeat", mn_repeat_words[head->repeat]);
    for (int bit = 0; mn_play_flag_words[bit]; bit++)
        if (head->flags >> bit & 1) mn_write_bool(writer, mn_play_flag_words[bit], true);
}

static void save_track(const mn_playback *playback, mn_writer *writer, const char *key, const mn_track *track) {
    const mn_playable *playable = mn_playback_playable(playback, track->source);
    const char *name = playable->name;
    mn_write_object(writer, key);
    mn_write_string(writer, "clip", name ? name : "");
    if (playable->clip && mn_names_find_text(&playback->clip_names, name) != track->source)
        mn_write_number(writer, "index", track->source);
    save_head(writer, &track->head);
    if (playable->kind->save) playable->kind->save(track, writer);
    mn_write_float(writer, "weight", track->weight);
    mn_write_end(writer);
}

static void save_layer(const mn_player *player, mn_writer *writer, uint32_t index) {
    const mn_playback *playback = player->playback;
    const mn_layer *layer = &player->layers[index];
    mn_write_object(writer, playback->layer_names.texts[index]);
    /* A weight that nobody has changed is left to the content, so that editing it there shows on a reload. */
    if (layer->weight != playback->layers[index].weight || layer->weight_left > 0) {
        mn_write_float(writer, "weight", layer->weight);
        mn_write_float(writer, "wanted_weight", layer->wanted_weight);
        mn_write_number(writer, "weight_left", layer->weight_left);
    }
    /* The same goes for a layer that is still playing what it started with. */
    bool busy = layer->owner || layer->has_next;
    for (uint32_t i = 0; i < playback->controller_count; i++)
        busy |= playback->controllers[i]->needs_layer && playback->controllers[i]->needs_layer(player, index);
    if (!busy && layer->count == 1 && layer->tracks->source == playback->layers[index].first.source)
        mn_write_bool(writer, "as_started", true);
    mn_write_number(writer, "fade_left", layer->fade_left);
    mn_write_array(writer, "tracks");
    for (uint32_t i = 0; i < layer->count; i++) save_track(playback, writer, NULL, &layer->tracks[i]);
    mn_write_end(writer);
    if (layer->has_next) save_track(playback, writer, "next", &layer->next);
    if (layer->has_next == MN_NEXT_TIMED) mn_write_number(writer, "next_in", layer->next_in);
    if (layer->owner) mn_write_string(writer, "borrower", mn_layer_owner_word(playback, layer->owner));
    if (layer->owner || layer->has_next == MN_NEXT_CHAINED) save_track(playback, writer, "resume", &layer->resume);
    mn_write_end(writer);
}

static void save_signals(const mn_player *player, mn_writer *writer) {
    const mn_playback *playback = player->playback;
    mn_write_object(writer, "blends");
    for (uint32_t i = 0; i < playback->blend_names.count; i++) {
        mn_blend_point point = mn_player_blend_point(player, i);
        mn_write_floats(writer, playback->blend_names.texts[i], (const float[]){point.x, point.y}, 2);
    }
    mn_write_end(writer);
    mn_write_array(writer, "driven");
    for (uint32_t i = 0; i < playback->drive_count; i++) {
        mn_write_object(writer, NULL);
        mn_write_string(writer, "clip", playback->clips[playback->drives[i].clip].name);
        mn_write_float(writer, "weight", mn_player_drives(player)[i].weight);
        if (mn_player_drives(player)[i].weight > 0) save_head(writer, &mn_player_drives(player)[i].head);
        mn_write_end(writer);
    }
    mn_write_end(writer);
}

void mn_player_save(const mn_player *player, mn_writer *writer) {
    mn_write_bool(writer, "begun", player->state->begun);
    mn_write_object(writer, "layers");
    for (uint32_t i = 0; i < player->playback->layer_names.count; i++) save_layer(player, writer, i);
    mn_write_end(writer);
    save_signals(player, writer);
}
