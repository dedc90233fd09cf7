/* Speech: timed mouth cues, or samples of sound, as a blend of mouth shapes. */
#ifndef MN_FACE_SPEECH_H
#define MN_FACE_SPEECH_H

#include "content/file.h"
#include "content/json.h"
#include "mien/face.h"

/* Rhubarb Lip Sync's shapes, A to H, then X for silence; then Oculus's visemes, whose "sil" is that same silence. */
enum {
    MN_SHAPE_CLOSED = 0,
    MN_SHAPE_OPEN = 3,
    MN_SHAPE_SILENT = 8,
    MN_SHAPE_PP,
    MN_SHAPE_FF,
    MN_SHAPE_TH,
    MN_SHAPE_DD,
    MN_SHAPE_KK,
    MN_SHAPE_CH,
    MN_SHAPE_SS,
    MN_SHAPE_NN,
    MN_SHAPE_RR,
    MN_SHAPE_AA,
    MN_SHAPE_E,
    MN_SHAPE_IH,
    MN_SHAPE_OH,
    MN_SHAPE_OU,
    MN_SHAPE_COUNT,
    MN_FIRST_VISEME = MN_SHAPE_PP,
    MN_VISEME_COUNT = MN_SHAPE_COUNT - MN_FIRST_VISEME
};

/* Tables of sounds spell each viseme with one of these letters, in the order above, and silence with "_". */
#define MN_VISEME_CODES "PFTDKCSNRaeiou"

typedef struct mn_shape_traits {
    const char *name;
    float opening;   /* Of the mouth, 0 to 1. */
    float dominance; /* Over its neighbours: low where the tongue does the work and the lips are free. */
    /* What stands in for it from the other set: the first, and `share` of the second. */
    uint8_t likes[2];
    float share;
} mn_shape_traits;

extern const mn_shape_traits mn_shapes[MN_SHAPE_COUNT];

typedef struct mn_mouth_cue {
    double time;
    uint32_t shape;
} mn_mouth_cue;

struct mien_speech {
    mn_arena memory;    /* Empty when something larger owns it. */
    mn_mouth_cue *cues; /* By time. The last is silence, at the end of the speech. */
    uint32_t count, room;
    uint32_t last_sound; /* The first cue of the sound or word that was added last, which the next may retime. */
    bool last_is_open;   /* That one was given no end. */
    bool last_is_word;
    bool has_visemes; /* And not only Rhubarb's shapes. */
    bool has_marks;   /* Of visemes from a service, which its marks of words then add nothing to. */
};

/* The mouth at one moment. Rhubarb's shapes are poses to cut between: `blend` of the way from one to another. Visemes
 * overlap, so each has a weight; what those leave of 1 is silence. */
MN_FLAT_BEGIN
typedef struct mn_mouth {
    uint16_t from, to;
    float blend;
    uint32_t voiced; /* Some viseme has weight. */
    uint32_t unused;
    float visemes[MN_VISEME_COUNT];
} mn_mouth;
MN_FLAT_END

static inline mn_mouth mn_mouth_silent(void) { return (mn_mouth){.from = MN_SHAPE_SILENT, .to = MN_SHAPE_SILENT}; }

/* A file of any format; and a timeline's list or object. Each gives NULL on failure. */
mien_speech *mn_speech_read(mn_load *load, const char *path, mn_where named_at);
mien_speech *mn_speech_from_json(mn_load *load, const mn_json *value);

/* Seconds after its end by which the last of a speech's visemes has faded. */
#define MN_SPEECH_TAIL 0.041
/* `speech` may be NULL. */
mn_mouth mn_speech_at(const mien_speech *speech, double time);
/* 0 for a hush, 1 for a raised voice. Samples that are not finite count as 0. */
float mn_loudness(const float *samples, uint32_t count);

enum { MN_LOWEST_RATE = 8000, MN_HIGHEST_RATE = 192000 };
/* The visemes that the last of some mono samples sound like. */
void mn_voice_hear(const float *samples, uint32_t count, uint32_t rate, float visemes[MN_VISEME_COUNT]);

#endif
