/* One layer's playback: what it plays, what is fading out under that, and what comes next. */
#ifndef MN_PLAYBACK_LAYER_H
#define MN_PLAYBACK_LAYER_H

#include "base/invariant.h"
#include "pose/playhead.h"

/* Fades that can be under way at once. One more drops the lightest. */
enum { MN_LAYER_TRACKS = 6 };

/* A source is the index of a playable among its character's. */
enum { MN_SOURCE_NONE = -1 };

/* Who has interrupted a layer's own playback. For a controller, add its index to MN_LAYER_CONTROLLED. */
typedef enum mn_layer_owner { MN_LAYER_FREE, MN_LAYER_ONE_OFF, MN_LAYER_CONTROLLED } mn_layer_owner;

/* When a layer's next track starts: never, at the end of the current clip, or after `next_in`. */
typedef enum mn_next_start { MN_NEXT_NONE, MN_NEXT_CHAINED, MN_NEXT_TIMED } mn_next_start;

MN_FLAT_BEGIN
typedef struct mn_track {
    mn_playhead head;
    double phase; /* The kind's own: a blend space counts footfalls in it. */
    int32_t source;
    float weight; /* A layer's add up to 1. For a track that waits: the seconds of its fade. */
} mn_track;

typedef struct mn_layer {
    mn_track tracks[MN_LAYER_TRACKS];       /* The last in use is the one that it plays. */
    mn_track next;                          /* Waits its turn, if has_next. */
    mn_track resume;                        /* What its owner interrupted. */
    double fade_left, weight_left, next_in; /* Seconds. */
    float weight, wanted_weight;
    uint16_t count;    /* At least 1. */
    uint16_t has_next; /* An mn_next_start. */
    uint16_t owner;    /* An mn_layer_owner. */
    /* Each track's place among the sides (sides.h), counting from 1; 0 if it has none. */
    uint8_t posed_as[MN_LAYER_TRACKS], unused[4];
} mn_layer;
MN_FLAT_END

static inline mn_track *mn_layer_current(mn_layer *layer) {
    MN_ASSERT(layer->count >= 1 && layer->count <= MN_LAYER_TRACKS);
    return &layer->tracks[layer->count - 1];
}

/* Whether a graph chooses what it plays, or will again once its owner is done. */
static inline bool mn_layer_follows_graph(const mn_layer *layer) {
    return ((layer->owner ? &layer->resume : &layer->tracks[layer->count - 1])->head.flags & MN_PLAY_STATE) != 0;
}

/* Fades linearly to `track`, from the mix as it is. If `rejoin`, a repeating track of that source that is still
 * showing is taken up in its place. */
void mn_layer_start(mn_layer *layer, mn_track track, double fade, bool rejoin);

/* Each track's weight `seconds` from now. */
void mn_layer_weights_after(const mn_layer *layer, double seconds, float *weights);
float mn_layer_weight_after(const mn_layer *layer, double seconds);
/* Seconds until the current track becomes the heaviest, or, if it is, until its fade ends. There must be a fade. */
double mn_layer_next_change(const mn_layer *layer);
/* Moves the fades on, and drops tracks that have faded out. */
void mn_layer_fade(mn_layer *layer, double seconds);

#endif
