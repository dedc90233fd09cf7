/* A blend space as a playable. All tracks of one blend space share its weights; each has its own clock and phase. */
#include "features/playback/save.h"

static mien_place blend_kind_advance(mn_player *player, const mn_playable *self, mn_track *track, double seconds,
                                     const mn_listener *listener, mn_event_filter filter) {
    return mn_blend_advance(self->data, mn_player_blend_state(player, self)->weights, &track->head, &track->phase,
                            seconds, listener, filter == MN_EVENTS_ALL);
}

void mn_playable_blend_clips(const mn_player *player, const mn_playable *self, const mn_track *track, double seconds,
                             float weight, mn_clip_visitor *visit, void *user) {
    const mn_blend *blend = self->data;
    const float *weights = mn_player_blend_state(player, self)->weights;
    mn_track later;
    if (seconds > 0) {
        later = *track;
        mn_blend_advance(blend, weights, &later.head, &later.phase, seconds, NULL, false);
        track = &later;
    }
    for (const mn_blend_member *member = blend->members, *end = member + blend->count; member != end; member++) {
        float own = weight * *weights++;
        if (own > 0)
            visit(user, &(mn_weighted_clip){member->clip, mn_blend_time(member, track->head.time, track->phase), own});
    }
}

void mn_playable_blend_save(const mn_track *track, mn_writer *writer) {
    mn_write_number(writer, "phase", track->phase);
}

void mn_playable_blend_restore(const mn_playable *self, const mn_json *saved, mn_track *track) {
    const mn_blend *blend = self->data;
    double phase = mn_get_within(saved, "phase", 0, 0, 1e9);
    track->phase = phase < blend->cycle ? phase : 0;
}

const mn_playable_kind mn_playable_blend = {.advance = blend_kind_advance,
                                            .each_clip = mn_playable_blend_clips,
                                            .save = mn_playable_blend_save,
                                            .restore = mn_playable_blend_restore};

int32_t mn_playback_add_blend(mn_load *load, mn_playback *playback, const mn_playable_kind *kind,
                              const mn_blend *blend) {
    size_t state = mn_playback_claim(playback, sizeof(mn_blend_state) + blend->count * sizeof(float));
    return mn_playback_add_playable(load, playback,
                                    (mn_playable){.kind = kind,
                                                  .name = blend->name,
                                                  .blend = blend,
                                                  .data = blend,
                                                  .state = state,
                                                  .most_clips = blend->count});
}

void mn_player_set_blend(mn_player *player, uint32_t index, float x, float y) {
    const mn_playable *self = mn_playback_playable(player->playback, mn_playback_blend_source(player->playback, index));
    MN_ASSERT(self->kind == &mn_playable_blend);
    mn_blend_state *state = mn_player_blend_state(player, self);
    state->point = (mn_blend_point){x, y};
    mn_blend_weigh(self->data, x, y, state->weights);
}
