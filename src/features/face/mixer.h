/* Mixers: many weighted poses go in, and one shape, as a set of channels, comes out. */
#ifndef MN_FACE_MIXER_H
#define MN_FACE_MIXER_H

#include "features/brain/brain.h"
#include "features/face/speech.h"

/* `speaking` rises past 1 to this, so that a pause of 0.3 s does not show. */
#define MN_FULLY_SPEAKING 1.5f

/* Channels are numbered across all the mixers of a character, and so are poses and rules. */
typedef struct mn_channel_value {
    uint32_t channel;
    float value;
} mn_channel_value;

typedef struct mn_shape {
    const mn_channel_value *values;
    uint32_t count;
} mn_shape;

/* A limit on the sum of its channels, or else the suppression of its one channel by another. */
typedef struct mn_rule {
    const uint32_t *channels;
    uint32_t count;
    int32_t by; /* -1 for a limit. */
    float sum;
} mn_rule;

typedef struct mn_suppression {
    uint32_t channel, by;
} mn_suppression;

typedef struct mn_blink {
    mn_shape closed;
    float every, seconds;
} mn_blink;

typedef struct mn_gaze {
    int32_t channels[2]; /* Yaw and pitch; -1 where there is none. */
    float per_radian[2];
    float saccade, every; /* Radians and seconds. */
} mn_gaze;

/* A mouth shape: its own values; or, if the file leaves it out, a blend of two that stand in for it. */
typedef struct mn_mouth_shape {
    mn_shape parts[2];
    float share; /* Of the second. */
} mn_mouth_shape;

typedef struct mn_mixer {
    mn_names pose_names;
    uint32_t first_pose;
    mn_blink blink;
    mn_gaze gaze;
    mn_mouth_shape speech[MN_SHAPE_COUNT];
    bool knows_visemes;    /* It has a shape for PP, so its A closes the lips as firmly. */
    int32_t jaw, speaking; /* -1 where there is none. */
} mn_mixer;

/* Channels come in blocks of this many, which compilers work on at once. */
#define MN_MIXER_BLOCK 8

/* A block of a pose's departures, from channel `first` on. */
typedef struct mn_pose_block {
    float values[MN_MIXER_BLOCK];
    uint32_t first;
} mn_pose_block;

/* The pose that one input weight drives; it is empty if there is none. Of several that drive one pose, the largest
 * counts, and `twin` goes round them in a ring. */
typedef struct mn_feed {
    mn_shape pose;
    const mn_pose_block *blocks, *end; /* The same pose, as it is added. */
    uint32_t twin;
    float strain; /* At least the greatest share of any limit that the pose takes up. */
} mn_feed;

typedef struct mn_mixers {
    mn_names names, channel_names, rule_names; /* The last two as "mixer.name". */
    const mn_mixer *mixers;
    float *rests, *lows, *highs;
    mn_shape *poses; /* As departures from rest. */
    mn_rule *rules;
    mn_suppression *suppressions; /* The rules again, without the limits. */
    const mn_feed *feeds;         /* By input. Whoever wires the mixers up sets these. */
    float long_shift;             /* Radians by which a shift of gaze brings a blink: the least of the mixers', or 0. */
    uint32_t pose_count, suppression_count;
    uint32_t word_count;   /* Of the inputs' sets. */
    uint32_t lively_count; /* No mixer from this one on has a blink, a gaze or `speaking`. */
    uint32_t width;        /* The length of every array of channels: whole blocks. */
    bool with_avx2;        /* See base/twice.h. */
} mn_mixers;

/* `section` is the merged "mixers". NULL on failure. */
mn_mixers *mn_mixers_read(mn_load *load, const mn_json *section);

/* ---- The settled shape, in three stages on one array of channels ---- */

/* Returns their strain. Under 1, no limit bites, since rules only ever bring channels nearer to rest. */
float mn_mixers_add_poses(const mn_mixers *mixers, mn_slot_weights inputs, float *departures);
/* What a limit holds to its `sum`. */
float mn_rule_sum(const mn_rule *rule, const float *departures);
/* Returns what it scaled its channels by: 1 if it did not bite. */
float mn_rule_apply(const mn_rule *rule, float *departures);
/* All three: poses, rules in order, and from departures to values within their ranges. */
void mn_mixers_mix(const mn_mixers *mixers, mn_slot_weights inputs, float *channels);

/* ---- Running mixers ---- */

MN_FLAT_BEGIN
typedef struct mn_face_state {
    uint64_t seed; /* Blinks and saccades depend on this and the time alone. */
    mn_mouth mouth;
    mien_vec3 target; /* World space. */
    float aim[2];     /* The yaw, to the left, and the pitch, upward, that the eyes have reached. */
    float loudness, heard_loudness;
    float speaking;   /* Rises past 1 during speech, so that it stays up through a short pause. */
    float blinking;   /* Seconds since a shift of gaze began a blink, or 0. */
    uint32_t hearing; /* The mouth's visemes are easing toward `heard`. */
    float heard[MN_VISEME_COUNT];
    uint16_t looking; /* It has a target. */
    uint16_t settled; /* No blink, saccade or speech until time passes. */
    uint32_t held_count;
    /* Then a float for each channel; a lull for each lively mixer; and a byte for each channel that says whether the
     * host holds it. */
} mn_face_state;

/* A stretch of the world's time in which a mixer has no blink, and its eyes do not dart. */
typedef struct mn_lull {
    double from, until;
    float saccade[2]; /* The yaw and pitch at which the last one left the eyes. */
} mn_lull;
MN_FLAT_END

static inline float *mn_face_channels(mn_face_state *state) { return (float *)(void *)(state + 1); }
static inline mn_lull *mn_face_lulls(const mn_mixers *mixers, mn_face_state *state) {
    return (mn_lull *)(void *)(mn_face_channels(state) + mixers->width);
}
static inline uint8_t *mn_face_held(const mn_mixers *mixers, mn_face_state *state) {
    return (uint8_t *)(mn_face_lulls(mixers, state) + mixers->lively_count);
}

/* How far speech alone has opened the mouth, from 0 to 1. */
float mn_face_voice(const mn_face_state *state);

size_t mn_mixers_state_size(const mn_mixers *mixers);
size_t mn_mixers_scratch_size(const mn_mixers *mixers);

typedef struct mn_face_moment {
    mn_slot_weights inputs;
    double time; /* At the end of the step. */
    float seconds;
    float aim[2]; /* Where the target is. */
} mn_face_moment;

void mn_mixers_think(const mn_mixers *mixers, mn_face_state *state, const mn_face_moment *moment, void *scratch);

#endif
