/* What the parts of a draft share. Each writes members of the open "body" object. */
#ifndef MN_IMPORT_AUTORIG_DRAFTING_H
#define MN_IMPORT_AUTORIG_DRAFTING_H

#include "import/autorig/draft.h"
#include "model/bone_names.h"

typedef struct mn_drafting {
    mn_load *load;
    const mien_model *model;
    mn_draft *draft;
    mn_writer json;
    const char *talk; /* The clip to play while it speaks, or NULL. */
    float facing;     /* The turn that it is given to face +Z. */
} mn_drafting;

/* `text` may be NULL, from a failed allocation. */
void mn_draft_say(mn_drafting *work, const char *topic, bool missing, const char *text);
/* What content calls a node or a clip: its name if that finds it, else "#" and its index. Never NULL. */
const char *mn_draft_node(const mn_drafting *work, int32_t node);
const char *mn_draft_clip(const mn_drafting *work, int32_t clip);
/* Whether a name comes back the same from a content file. */
bool mn_draft_can_write(const char *name);

void mn_draft_clips(mn_drafting *work);
void mn_draft_limbs(mn_drafting *work);
void mn_draft_springs(mn_drafting *work);
/* The standard content that binds the model's face, or NULL. */
const char *mn_draft_standard_face(const mien_model *model);
bool mn_draft_has_visemes(const mien_model *model);
void mn_draft_bindings(mn_drafting *work);

#endif
