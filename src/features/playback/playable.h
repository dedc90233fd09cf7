/* What a layer can play. A playable is loaded once for a character: a clip, a blend space, or whatever a later feature
 * adds. Its kind is a table of operations, and each kind is one file. A track (layer.h) is one playing of it. */
#ifndef MN_PLAYBACK_PLAYABLE_H
#define MN_PLAYBACK_PLAYABLE_H

#include "content/writer.h"
#include "features/playback/blend.h"
#include "features/playback/inertia.h"
#include "features/playback/layer.h"

typedef struct mn_player mn_player;
typedef struct mn_playable mn_playable;

/* Which of a layer's clips fire their events. */
typedef enum mn_event_filter { MN_EVENTS_HEAVIEST, MN_EVENTS_ALL, MN_EVENTS_NONE } mn_event_filter;

typedef struct mn_weighted_clip {
    const mn_clip *clip;
    double time;
    float weight;
} mn_weighted_clip;

typedef void mn_clip_visitor(void *user, const mn_weighted_clip *shown);

/* Only `advance` is required. */
typedef struct mn_playable_kind {
    /* Moves the track on, and returns its root motion. Events go to `listener`, which may be NULL. */
    mien_place (*advance)(mn_player *player, const mn_playable *self, mn_track *track, double seconds,
                          const mn_listener *listener, mn_event_filter filter);
    /* Visits the clips that the track shows `seconds` from now, with weights that add up to `weight`. */
    void (*each_clip)(const mn_player *player, const mn_playable *self, const mn_track *track, double seconds,
                      float weight, mn_clip_visitor *visit, void *user);
    /* For a kind whose pose is more than a weighted sum of clips: writes the finished pose `seconds` from now, which
     * is then faded, masked and layered like any clip. `posture` comes in with the transforms at rest and the morph
     * weights of the layers below. On an additive layer, its departure from those is added. `scratch` is aligned to 32
     * bytes. `each_clip` then serves only event values and tools. */
    void (*pose)(const mn_player *player, const mn_playable *self, const mn_track *track, double seconds,
                 const mn_posture *posture, void *scratch);
    /* For a kind that has others played in its place, as a graph does: gives the track that a layer starts with. With
     * `rejoin`, it returns false if the layer is playing it already. */
    bool (*enter)(mn_player *player, const mn_playable *self, uint32_t layer, bool rejoin, mn_track *track);
    /* The share of the track, 0 to 1, that clips driven by signals may not cover. Default 0. */
    float (*reserved)(const mn_player *player, const mn_playable *self);
    /* Members of the track's saved object, besides its playhead and weight. `restore` trusts nothing. */
    void (*save)(const mn_track *track, mn_writer *writer);
    void (*restore)(const mn_playable *self, const mn_json *saved, mn_track *track);
} mn_playable_kind;

struct mn_playable {
    const mn_playable_kind *kind;
    const char *name;
    /* Set if it is one clip. Only then has it a timeline: to seek on, to warp along, or to chain to the end of. */
    const mn_clip *clip;
    const mn_blend *blend; /* Set if its tracks keep the clock and the phase of a blend space. */
    const void *data;      /* The kind's own. */
    size_t state;          /* Where its state lies in each actor's: see mn_playback_claim. */
    size_t scratch_size;   /* Of the kind's `pose`. */
    uint32_t most_clips;   /* That `each_clip` visits at once. */
};

/* playable_clip.c. "Nothing" leaves the layers below showing. */
extern const mn_playable_kind mn_playable_nothing, mn_playable_clip;
/* The `advance` of a kind that has nothing to move. */
mien_place mn_playable_stand_still(mn_player *player, const mn_playable *self, mn_track *track, double seconds,
                                   const mn_listener *listener, mn_event_filter filter);
void mn_visit_clip(const mn_clip *clip, mn_playhead head, double seconds, float weight, mn_clip_visitor *visit,
                   void *user);

/* playable_blend.c. Its data is an mn_blend, and its state an mn_blend_state. */
extern const mn_playable_kind mn_playable_blend;

MN_FLAT_BEGIN
typedef struct mn_blend_point {
    float x, y;
} mn_blend_point;

typedef struct mn_blend_state {
    mn_blend_point point;
    float weights[]; /* By member. */
} mn_blend_state;
MN_FLAT_END

/* For kinds that are blend spaces with weights of their own choosing. */
void mn_playable_blend_clips(const mn_player *player, const mn_playable *self, const mn_track *track, double seconds,
                             float weight, mn_clip_visitor *visit, void *user);
void mn_playable_blend_save(const mn_track *track, mn_writer *writer);
void mn_playable_blend_restore(const mn_playable *self, const mn_json *saved, mn_track *track);

#endif
