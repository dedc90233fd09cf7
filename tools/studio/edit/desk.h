/* The documents that are open, the edits that wait to be made to them, undo and redo, and saving. */
#ifndef STUDIO_EDIT_DESK_H
#define STUDIO_EDIT_DESK_H

#include "render/list.h"
#include "studio/edit/document.h"

/* Zeroed, it is empty. It must stay where it is. */
typedef struct desk {
    render_list documents; /* As pointers. */
    render_list waiting;
    render_list done, undone;
} desk;

void desk_release(desk *self);
/* For loads that are to see the unsaved text in place of what is on disk. */
mien_load_desc desk_load_desc(desk *self);
/* Opens it if need be. NULL if it cannot be read. */
document *desk_document(desk *self, const char *path);
/* A document for a file that does not exist yet. */
document *desk_create(desk *self, const char *path, mn_bytes text, mien_error *error);
/* Takes back a desk_create. */
void desk_discard_last(desk *self);
/* NULL past the end. */
static inline document *desk_at(const desk *self, size_t index) {
    return index < self->documents.count ? ((document **)self->documents.items)[index] : NULL;
}
bool desk_is_edited(const desk *self);
void desk_parse(desk *self);
/* A document with no edits follows its file. */
void desk_watch(desk *self);

/* Edits wait, since whoever asks for one is still reading the documents. */
void desk_ask(desk *self, document *file, edit_kind kind, json_path path, const char *value);
/* Makes all the waiting edits, or none, as one step of undo; or as part of the last, if that had the same `gesture`
 * and that is not 0. `accepts` is asked about the result. The waiting edits are all to one document. */
bool desk_apply(desk *self, uint64_t gesture, bool (*accepts)(void *user, mien_error *error), void *user,
                mien_error *error);
/* False if there is nothing to undo, or to redo. */
bool desk_undo(desk *self);
bool desk_redo(desk *self);

/* The first edited document whose file is no longer as it was read; or NULL. */
document *desk_conflict(const desk *self);
/* Settles one. Either the edits stay, and a save will replace the file; or the file is read again, which undo takes
 * back. */
void desk_resolve(desk *self, document *file, bool keep_edits);
/* Writes every edited document. If one has a conflict or cannot be written, no file is touched. */
bool desk_save(desk *self, mien_error *error);

#endif
