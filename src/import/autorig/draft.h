/* Drafts a character's content file from a bare model. */
#ifndef MN_IMPORT_AUTORIG_DRAFT_H
#define MN_IMPORT_AUTORIG_DRAFT_H

#include "content/writer.h"
#include "model/model.h"

enum { MN_DRAFT_MOST_NOTES = 24 };

/* One sentence on what was guessed, or on what could not be. */
typedef struct mn_draft_note {
    const char *topic, *text;
    bool missing;
} mn_draft_note;

/* All in scratch memory. */
typedef struct mn_draft {
    mn_bytes text;
    mn_draft_note notes[MN_DRAFT_MOST_NOTES];
    uint32_t note_count;
} mn_draft;

/* `model_path` is what the file is to call the model; NULL leaves it out. The model's raw clips are still valid. */
bool mn_draft_character(mn_load *load, const mien_model *model, const char *model_path, mn_draft *draft);

#endif
