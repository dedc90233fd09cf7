#include "studio/edit/desk.h"

#include <string.h>
#include <unistd.h>

#include "common/host.h"

enum { UNDO_BUDGET = 64 << 20 }; /* Bytes. The oldest steps go first. */

typedef struct waiting_edit {
    document *file;
    edit_kind kind;
    json_path path;
    char *value;
} waiting_edit;

/* The whole text on the other side of a step. */
typedef struct undo_step {
    document *file;
    blob text;
    uint64_t gesture;
} undo_step;

/* Those of one document, or of all. */
static void forget_steps(render_list *list, const document *file) {
    undo_step *steps = list->items;
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        if (file && steps[i].file != file)
            steps[kept++] = steps[i];
        else
            free(steps[i].text.data);
    }
    list->count = kept;
}

static void forget_waiting(desk *self) {
    while (self->waiting.count) free(((waiting_edit *)self->waiting.items)[--self->waiting.count].value);
}

void desk_discard_last(desk *self) {
    document_destroy(desk_at(self, self->documents.count - 1));
    self->documents.count--;
}

void desk_release(desk *self) {
    forget_waiting(self);
    forget_steps(&self->done, NULL);
    forget_steps(&self->undone, NULL);
    while (self->documents.count) desk_discard_last(self);
    free(self->documents.items);
    free(self->waiting.items);
    free(self->done.items);
    free(self->undone.items);
    *self = (desk){0};
}

static document *find_document(const desk *self, const char *path) {
    for (size_t i = 0; i < self->documents.count; i++)
        if (!strcmp(desk_at(self, i)->path, path)) return desk_at(self, i);
    return NULL;
}

static bool read_unsaved(void *user, const char *path, const void **bytes, size_t *size) {
    const document *file = find_document(user, path);
    blob found = file && document_is_edited(file) ? blob_copy(file->text.data, file->text.size) : blob_read(path);
    *bytes = found.data;
    *size = found.size;
    return found.data != NULL;
}

static void release_unsaved(void *user, const void *bytes, size_t size) {
    (void)user, (void)size;
    union {
        const void *lent;
        void *own;
    } pointer = {bytes};
    free(pointer.own);
}

bool desk_is_edited(const desk *self) {
    for (size_t i = 0; i < self->documents.count; i++)
        if (document_is_edited(desk_at(self, i))) return true;
    return false;
}

mien_load_desc desk_load_desc(desk *self) {
    mien_load_desc desc = host_load_desc();
    if (desk_is_edited(self)) desc.files = (mien_files){read_unsaved, release_unsaved, self};
    return desc;
}

void desk_parse(desk *self) {
    mien_load_desc desc = desk_load_desc(self);
    for (size_t i = 0; i < self->documents.count; i++) document_parse(desk_at(self, i), &desc);
}

static document *add_document(desk *self, const char *path, blob text, blob saved) {
    document *file = document_create(path, text, saved);
    document **slot = file ? RENDER_ADD(&self->documents, 1, document *) : NULL;
    if (file && !slot) document_destroy(file);
    if (!slot) return NULL;
    *slot = file;
    mien_load_desc desc = desk_load_desc(self);
    document_parse(file, &desc);
    return file;
}

document *desk_document(desk *self, const char *path) {
    document *file = find_document(self, path);
    if (file || mn_path_is_standard(path)) return file;
    blob text = blob_read(path);
    return add_document(self, path, text, blob_copy(text.data, text.size));
}

document *desk_create(desk *self, const char *path, mn_bytes text, mien_error *error) {
    if (find_document(self, path) || !access(path, F_OK)) {
        (void)mn_error(error, MIEN_ERROR_REFUSED, "there is already a file \"%s\"; choose another name", path);
        return NULL;
    }
    document *file = add_document(self, path, blob_copy(text.data, text.size), (blob){0});
    if (!file) (void)mn_error(error, MIEN_ERROR_MEMORY, "out of memory");
    return file;
}

void desk_watch(desk *self) {
    for (size_t i = 0; i < self->documents.count; i++) {
        document *file = desk_at(self, i);
        blob found = document_is_edited(file) ? (blob){0} : blob_read(file->path);
        blob copy = blob_same(found, file->saved) ? (blob){0} : blob_copy(found.data, found.size);
        if (!copy.data) {
            free(found.data);
            continue;
        }
        /* Those steps would bring back a text that lacks what was changed elsewhere. */
        forget_steps(&self->done, file);
        forget_steps(&self->undone, file);
        free(file->text.data);
        free(file->saved.data);
        file->text = found;
        file->saved = copy;
        desk_parse(self);
    }
}

void desk_ask(desk *self, document *file, edit_kind kind, json_path path, const char *value) {
    char *copy = strdup(value ? value : "");
    waiting_edit *edit = copy ? RENDER_ADD(&self->waiting, 1, waiting_edit) : NULL;
    if (edit)
        *edit = (waiting_edit){file, kind, path, copy};
    else
        free(copy);
}

/* Takes `before`. */
static void remember(desk *self, document *file, blob before, uint64_t gesture) {
    undo_step *steps = self->done.items, *last = self->done.count ? &steps[self->done.count - 1] : NULL;
    bool goes_on = last && gesture && last->gesture == gesture && last->file == file;
    forget_steps(&self->undone, NULL);
    undo_step *added = goes_on ? NULL : RENDER_ADD(&self->done, 1, undo_step);
    if (!added) {
        free(before.data);
        return;
    }
    *added = (undo_step){file, before, gesture};
    steps = self->done.items;
    size_t bytes = 0, first = self->done.count - 1;
    /* NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign): every step in the list has been set. */
    while (first && (bytes += steps[first].text.size) < UNDO_BUDGET) first--;
    for (size_t i = 0; i < first; i++) free(steps[i].text.data);
    self->done.count -= first;
    memmove(steps, steps + first, self->done.count * sizeof *steps);
}

bool desk_apply(desk *self, uint64_t gesture, bool (*accepts)(void *user, mien_error *error), void *user,
                mien_error *error) {
    if (!self->waiting.count) return true;
    const waiting_edit *edits = self->waiting.items;
    document *file = edits->file;
    blob before = blob_copy(file->text.data, file->text.size);
    mien_load_desc desc = desk_load_desc(self);
    bool made = before.data || mn_error(error, MIEN_ERROR_MEMORY, "out of memory") == MIEN_OK;
    for (size_t i = 0; made && i < self->waiting.count; i++)
        if (edits[i].file == file)
            made = document_edit(file, edits[i].kind, edits[i].path, edits[i].value, &desc, error);
    forget_waiting(self);
    if (!before.data || blob_same(before, file->text)) {
        free(before.data);
        return made;
    }
    made = made && (!accepts || accepts(user, error));
    if (made) {
        remember(self, file, before, gesture);
    } else {
        free(file->text.data);
        file->text = before;
    }
    desk_parse(self);
    return made;
}

static bool take_step(desk *self, render_list *from, render_list *to) {
    undo_step *other = from->count ? RENDER_ADD(to, 1, undo_step) : NULL;
    if (!other) return false;
    undo_step step = ((undo_step *)from->items)[--from->count];
    *other = (undo_step){step.file, step.file->text, 0};
    step.file->text = step.text;
    desk_parse(self);
    return true;
}

bool desk_undo(desk *self) { return take_step(self, &self->done, &self->undone); }
bool desk_redo(desk *self) { return take_step(self, &self->undone, &self->done); }

document *desk_conflict(const desk *self) {
    for (size_t i = 0; i < self->documents.count; i++) {
        document *file = desk_at(self, i);
        if (!document_is_edited(file)) continue;
        blob found = blob_read(file->path);
        bool same = blob_same(found, file->saved);
        free(found.data);
        if (!same) return file;
    }
    return NULL;
}

void desk_resolve(desk *self, document *file, bool keep_edits) {
    free(file->saved.data);
    file->saved = blob_read(file->path);
    blob theirs = keep_edits ? (blob){0} : blob_copy(file->saved.data, file->saved.size);
    if (!theirs.data) return;
    remember(self, file, file->text, 0);
    file->text = theirs;
    desk_parse(self);
}

/* Every text is first written beside its file. Only then are they renamed into place. */
bool desk_save(desk *self, mien_error *error) {
    const document *changed = desk_conflict(self);
    if (changed) return mn_error(error, MIEN_ERROR_REFUSED, "\"%s\" has changed on disk", changed->path) == MIEN_OK;
    size_t count = self->documents.count;
    struct {
        host_output output;
        bool begun;
    } *staged = calloc(count + 1, sizeof *staged);
    if (!staged) return mn_error(error, MIEN_ERROR_MEMORY, "out of memory") == MIEN_OK;
    bool sound = true;
    for (size_t i = 0; sound && i < count; i++) {
        const document *file = desk_at(self, i);
        if (!document_is_edited(file)) continue;
        staged[i].begun = host_output_begin(&staged[i].output, file->path, error) == MIEN_OK;
        sound =
            staged[i].begun && host_output_fill(&staged[i].output, file->text.data, file->text.size, error) == MIEN_OK;
    }
    for (size_t i = 0; i < count; i++) {
        document *file = desk_at(self, i);
        if (!staged[i].begun) continue;
        sound = host_output_finish(&staged[i].output, sound, sound ? error : NULL) == MIEN_OK && sound;
        if (!sound) continue;
        free(file->saved.data);
        file->saved = blob_copy(file->text.data, file->text.size);
    }
    free(staged);
    return sound;
}
