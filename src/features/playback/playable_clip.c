/* The simplest playables: one clip, and nothing. */
#include "features/playback/playable.h"

void mn_visit_clip(const mn_clip *clip, mn_playhead head, double seconds, float weight, mn_clip_visitor *visit,
                   void *user) {
    if (seconds > 0) mn_playhead_advance(clip, &head, seconds, NULL);
    visit(user, &(mn_weighted_clip){clip, head.time, weight});
}

static mien_place clip_kind_advance(mn_player *player, const mn_playable *self, mn_track *track, double seconds,
                                    const mn_listener *listener, mn_event_filter filter) {
    (void)player, (void)filter;
    return mn_playhead_advance(self->clip, &track->head, seconds, listener);
}

mien_place mn_playable_stand_still(mn_player *player, const mn_playable *self, mn_track *track, double seconds,
                                   const mn_listener *listener, mn_event_filter filter) {
    (void)player, (void)self, (void)track, (void)seconds, (void)listener, (void)filter;
    return (mien_place){0};
}

static void clip_kind_each_clip(const mn_player *player, const mn_playable *self, const mn_track *track, double seconds,
                                float weight, mn_clip_visitor *visit, void *user) {
    (void)player;
    mn_visit_clip(self->clip, track->head, seconds, weight, visit, user);
}

const mn_playable_kind mn_playable_clip = {.advance = clip_kind_advance, .each_clip = clip_kind_each_clip};
const mn_playable_kind mn_playable_nothing = {.advance = mn_playable_stand_still};
