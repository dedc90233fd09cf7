/* How much of each clip a layer shows: its tracks, their blend spaces, and the clips that signals drive. */
#include "features/playback/motion.h"

/* The share of the layer that signals cannot take: one-offs, interactions, and walking. */
static float mix_claimed(const mn_mover *mover, const mn_layer *layer, const float *weights) {
    const mn_locomotion *locomotion = &mover->motion->locomotion;
    float claimed = 0;
    for (uint32_t i = 0; i < layer->count; i++) {
        int32_t source = layer->tracks[i].source;
        if (layer->tracks[i].head.flags & MN_PLAY_ONCE) claimed += weights[i];
        if (source == MN_SOURCE_NONE || source != locomotion->source) continue;
        float standing = mn_mover_weights(mover, mn_motion_blend(mover->motion, source))[locomotion->idle];
        claimed += weights[i] * mn_saturate(2 * (1 - standing));
    }
    return mn_saturate(claimed);
}

mn_shares mn_mover_shares(const mn_mover *mover, uint32_t index, const mn_layer *layer, double seconds) {
    const mn_motion *motion = mover->motion;
    mn_shares shares = {{1}, 0, 0};
    if (layer->count > 1) mn_layer_weights_after(layer, seconds, shares.tracks);
    float driven = 0, own = 1;
    for (int32_t drive = motion->layers[index].first_drive; drive >= 0; drive = motion->drives[drive].next)
        driven += mn_mover_drives(mover)[drive].weight;
    if (driven > 0) {
        bool additive = motion->layers[index].additive;
        shares.drives = additive ? 1 : (1 - mix_claimed(mover, layer, shares.tracks)) / mn_max(driven, 1);
        shares.total = driven * shares.drives;
        own = additive ? 1 : mn_max(1 - shares.total, 0);
    }
    for (uint32_t i = 0; i < layer->count; i++) {
        shares.tracks[i] *= layer->tracks[i].source == MN_SOURCE_NONE ? 0 : own;
        shares.total += shares.tracks[i];
    }
    return shares;
}

static void mix_visit_clip(const mn_clip *clip, mn_playhead head, double seconds, float weight, mn_voice_visitor *visit,
                           void *user) {
    if (seconds > 0) mn_playhead_advance_fully(clip, &head, seconds, NULL);
    visit(user, &(mn_voice){clip, head.time, weight});
}

static void mix_visit_blend(const mn_mover *mover, mn_track track, double seconds, float weight,
                            mn_voice_visitor *visit, void *user) {
    const mn_blend *blend = mn_motion_blend(mover->motion, track.source);
    const float *weights = mn_mover_weights(mover, blend);
    if (seconds > 0) mn_blend_advance(blend, weights, &track.head, &track.phase, seconds, NULL, false);
    for (uint32_t i = 0; i < blend->count; i++) {
        const mn_blend_member *member = &blend->members[i];
        if (weight * weights[i] > 0)
            visit(user,
                  &(mn_voice){member->clip, mn_blend_time(member, track.head.time, track.phase), weight * weights[i]});
    }
}

void mn_mover_each_voice(const mn_mover *mover, uint32_t index, const mn_layer *layer, double seconds,
                         mn_voice_visitor *visit, void *user) {
    const mn_motion *motion = mover->motion;
    mn_shares shares = mn_mover_shares(mover, index, layer, seconds);
    for (uint32_t i = 0; i < layer->count; i++) {
        const mn_track *track = &layer->tracks[i];
        if (!(shares.tracks[i] > 0)) continue;
        if (track->source >= 0)
            mix_visit_clip(&motion->clips[track->source], track->head, seconds, shares.tracks[i], visit, user);
        else
            mix_visit_blend(mover, *track, seconds, shares.tracks[i], visit, user);
    }
    if (!(shares.drives > 0)) return;
    for (int32_t drive = motion->layers[index].first_drive; drive >= 0; drive = motion->drives[drive].next) {
        const mn_driven *driven = &mn_mover_drives(mover)[drive];
        float weight = driven->weight * shares.drives;
        if (weight > 0)
            mix_visit_clip(&motion->clips[motion->drives[drive].clip], driven->head, seconds, weight, visit, user);
    }
}

typedef struct mix_value {
    mien_name name;
    float sum;
} mix_value;

static void mix_add_value(void *user, const mn_voice *voice) {
    mix_value *value = user;
    value->sum += voice->weight * mn_clip_event_value(voice->clip, value->name, voice->time);
}

float mn_mover_event_value(const mn_mover *mover, mien_name name) {
    float largest = 0;
    for (uint32_t i = 0; i < mover->motion->layer_names.count; i++) {
        mix_value value = {name, 0};
        mn_mover_each_voice(mover, i, &mover->layers[i], 0, mix_add_value, &value);
        value.sum *= mover->layers[i].weight;
        if (fabsf(value.sum) > fabsf(largest)) largest = value.sum;
    }
    return largest;
}

mn_voice mn_mover_lead_voice(const mn_mover *mover, const mn_track *track) {
    const mn_blend *blend = mn_motion_blend(mover->motion, track->source);
    if (track->source == MN_SOURCE_NONE) return (mn_voice){NULL, 0, track->weight};
    if (!blend) return (mn_voice){&mover->motion->clips[track->source], track->head.time, track->weight};
    const mn_blend_member *member = &blend->members[mn_blend_heaviest(blend, mn_mover_weights(mover, blend))];
    return (mn_voice){member->clip, mn_blend_time(member, track->head.time, track->phase), track->weight};
}
