/* A script: timed sounds as they are read and checked, in a load's scratch memory. It joins a speech whole or not at
 * all. */
#ifndef MN_FACE_SCRIPT_H
#define MN_FACE_SCRIPT_H

#include "features/face/speech.h"

/* A viseme, a phoneme or a word: shapes that share a stretch of time. */
typedef struct mn_spoken {
    double start, end; /* With no end, that is below 0. */
    const uint8_t *shapes;
    uint32_t count; /* At least 1. */
    bool is_word;
} mn_spoken;

typedef struct mn_script {
    mn_load *load;
    mn_spoken *items;
    uint32_t count, room;
    size_t cue_count;
    double offset;   /* Added to every time. */
    double earliest; /* That the next may start. */
    bool has_marks;  /* As a speech's. */
} mn_script;

/* For what is to follow the cues of `speech`, which may be NULL. */
mn_script mn_script_begin(mn_load *load, const mien_speech *speech, double offset);
/* An `end` that is not after `start` is none. */
bool mn_script_add(mn_script *script, mien_alphabet alphabet, const char *text, double start, double end,
                   mn_where where);
/* A new speech in the load's kept memory, or NULL. */
mien_speech *mn_script_speech(const mn_script *script);
bool mn_script_append(const mn_script *script, mien_speech *speech);

/* Any JSON form but Rhubarb's. */
bool mn_script_read_json(mn_script *script, const mn_json *root);

/* Each writes the shapes of `text`, and returns their number. `shapes` has room for MN_SHAPES_A_BYTE for each byte of
 * the text and its terminator. A symbol that the alphabet lacks gives 0, and so does a word with no letters. */
enum { MN_SHAPES_A_BYTE = 6 };
uint32_t mn_alphabet_shapes(mien_alphabet alphabet, const char *text, uint8_t *shapes);
uint32_t mn_english_shapes(const char *text, uint8_t *shapes);
/* The same for MN_VISEME_CODES, up to a space or the end. */
uint32_t mn_coded_shapes(const char *codes, uint8_t *shapes);
/* Always false. */
bool mn_fail_symbol(mn_load *load, mien_alphabet alphabet, const char *text, mn_where where);

#endif
