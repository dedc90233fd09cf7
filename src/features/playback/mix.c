/* How much of each clip a layer shows: its tracks, their blend spaces, and the clips that signals drive. */
#include "features/playback/player.h"

/* The share of the layer that signals cannot take: one-offs, and whatever a playable reserves. */
static float mix_claimed(const mn_player *player, const mn_layer *layer, const float *weights) {
    float claimed = 0;
    for (uint32_t i = 0; i < layer->count; i++) {
        const mn_playable *playable = mn_playback_playable(player->playback, layer->tracks[i].source);
        if (layer->tracks[i].head.flags & MN_PLAY_ONCE) claimed += weights[i];
        if (playable->kind->reserved) claimed += weights[i] * playable->kind->reserved(player, playable);
    }
    return mn_saturate(claimed);
}

mn_shares mn_player_shares(const mn_player *player, uint32_t index, const mn_layer *layer, double seconds) {
    const mn_playback *playback = player->playback;
    mn_shares shares = {{1}, 0, 0};
    if (layer->count > 1) mn_layer_weights_after(layer, seconds, shares.tracks);
    float driven = 0, own = 1;
    for (int32_t drive = playback->layers[index].first_drive; drive >= 0; drive = playback->drives[drive].next)
        driven += mn_player_drives(player)[drive].weight;
    if (driven > 0) {
        bool additive = playback->layers[index].additive;
        shares.drives = additive ? 1 : (1 - mix_claimed(player, layer, shares.tracks)) / mn_max(driven, 1);
        shares.total = driven * shares.drives;
        own = additive ? 1 : mn_max(1 - shares.total, 0);
    }
    for (uint32_t i = 0; i < layer->count; i++) {
        shares.tracks[i] *= layer->tracks[i].source == MN_SOURCE_NONE ? 0 : own;
        shares.total += shares.tracks[i];
    }
    return shares;
}

void mn_player_each_driven_clip(const mn_player *player, uint32_t index, float share, double seconds,
                                mn_clip_visitor *visit, void *user) {
    const mn_playback *playback = player->playback;
    for (int32_t drive = playback->layers[index].first_drive; drive >= 0; drive = playback->drives[drive].next) {
        const mn_driven *driven = &mn_player_drives(player)[drive];
        float weight = driven->weight * share;
        if (weight > 0)
            mn_visit_clip(&playback->clips[playback->drives[drive].clip], driven->head, seconds, weight, visit, user);
    }
}

void mn_player_each_clip(const mn_player *player, uint32_t index, const mn_layer *layer, double seconds,
                         mn_clip_visitor *visit, void *user) {
    mn_shares shares = mn_player_shares(player, index, layer, seconds);
    for (uint32_t i = 0; i < layer->count; i++) {
        const mn_playable *playable = mn_playback_playable(player->playback, layer->tracks[i].source);
        if (shares.tracks[i] > 0 && playable->kind->each_clip)
            playable->kind->each_clip(player, playable, &layer->tracks[i], seconds, shares.tracks[i], visit, user);
    }
    if (shares.drives > 0) mn_player_each_driven_clip(player, index, shares.drives, seconds, visit, user);
}

typedef struct mix_value {
    mien_name name;
    float sum;
} mix_value;

static void mix_add_value(void *user, const mn_weighted_clip *shown) {
    mix_value *value = user;
    value->sum += shown->weight * mn_clip_event_value(shown->clip, value->name, shown->time);
}

float mn_player_event_value(const mn_player *player, mien_name name) {
    float largest = 0;
    for (uint32_t i = 0; i < player->playback->layer_names.count; i++) {
        mix_value value = {name, 0};
        mn_player_each_clip(player, i, &player->layers[i], 0, mix_add_value, &value);
        value.sum *= player->layers[i].weight;
        if (fabsf(value.sum) > fabsf(largest)) largest = value.sum;
    }
    return largest;
}

static void mix_keep_heaviest(void *user, const mn_weighted_clip *shown) {
    mn_weighted_clip *heaviest = user;
    if (shown->weight > heaviest->weight) *heaviest = *shown;
}

mn_weighted_clip mn_player_lead_clip(const mn_player *player, const mn_track *track) {
    const mn_playable *playable = mn_playback_playable(player->playback, track->source);
    mn_weighted_clip lead = {0};
    if (playable->kind->each_clip) playable->kind->each_clip(player, playable, track, 0, 1, mix_keep_heaviest, &lead);
    lead.weight = track->weight;
    return lead;
}
