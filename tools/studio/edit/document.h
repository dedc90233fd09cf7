/* A content file that is open for editing: its text, and what that comes to with all that it inherits. */
#ifndef STUDIO_EDIT_DOCUMENT_H
#define STUDIO_EDIT_DOCUMENT_H

#include "content/file.h"
#include "studio/edit/path.h"

/* Bytes from malloc. `data` is NULL for a file that is not there. */
typedef struct blob {
    uint8_t *data;
    size_t size;
} blob;

blob blob_copy(const void *data, size_t size);
blob blob_read(const char *path);
bool blob_same(blob a, blob b);

typedef struct document {
    char *path;                  /* Absolute. */
    blob text, saved;            /* The second is as it was last read or written. */
    const mn_json *merged, *own; /* NULL if the text is broken. Good until the next document_parse. */
    mn_load load;                /* Holds those, if it is `parsed`. */
    bool parsed;
} document;

typedef enum edit_kind {
    EDIT_SET,
    EDIT_REMOVE, /* Whether it is the file's own, or inherited. */
    EDIT_REVERT  /* Drops the file's own value, so that the inherited one or the default counts again. */
} edit_kind;

/* It takes both blobs, even if it gives NULL for want of memory. */
document *document_create(const char *path, blob text, blob saved);
void document_destroy(document *self);
void document_parse(document *self, const mien_load_desc *desc);
static inline bool document_is_edited(const document *self) { return !blob_same(self->text, self->saved); }

/* Changes `text`, by as little as will give the merged content that value. An inherited value gets an override; and
 * since a list replaces the one that it inherits, an inherited list is first copied whole. `value` is JSON on one line.
 * On failure nothing has changed. Parse it again afterwards. */
bool document_edit(document *self, edit_kind kind, json_path path, const char *value, const mien_load_desc *desc,
                   mien_error *error);

#endif
