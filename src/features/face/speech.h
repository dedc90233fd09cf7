/* Speech: timed mouth cues, or the loudness of samples, as a blend of mouth shapes. */
#ifndef MN_FACE_SPEECH_H
#define MN_FACE_SPEECH_H

#include "content/file.h"
#include "content/json.h"
#include "mien/face.h"

/* Rhubarb Lip Sync's shapes, A to H, then X for silence. */
#define MN_SHAPE_LETTERS "ABCDEFGHX"
enum { MN_SHAPE_OPEN = 3, MN_SHAPE_SILENT = 8, MN_SHAPE_COUNT };

typedef struct mn_mouth_cue {
    double time;
    uint32_t shape;
} mn_mouth_cue;

struct mien_speech {
    mn_arena memory;          /* Empty when something larger owns it. */
    const mn_mouth_cue *cues; /* By time. The last is silence, at the end of the speech. */
    uint32_t count;           /* At least 1. */
};

/* The mouth at one moment: `blend` of the way from one shape to another. */
MN_FLAT_BEGIN
typedef struct mn_mouth {
    uint16_t from, to;
    float blend;
} mn_mouth;
MN_FLAT_END

static inline mn_mouth mn_mouth_silent(void) { return (mn_mouth){MN_SHAPE_SILENT, MN_SHAPE_SILENT, 0}; }

/* TSV or JSON; and a list of [seconds, shape]. Each gives NULL on failure. */
mien_speech *mn_speech_read(mn_load *load, const char *path, mn_where named_at);
mien_speech *mn_speech_from_list(mn_load *load, const mn_json *list);

/* `speech` may be NULL. */
mn_mouth mn_speech_at(const mien_speech *speech, double time);
/* 0 for a hush, 1 for a raised voice. Samples that are not finite count as 0. */
float mn_loudness(const float *samples, uint32_t count);

#endif
