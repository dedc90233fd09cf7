/* Edits to content, shown in the running scene; and the new files that begin them. */
#include <stdio.h>
#include <string.h>

#include "content/writer.h"
#include "import/autorig/draft.h"
#include "import/model_read.h"
#include "inspect.h"
#include "studio/session/session.h"
#include "tooling.h"

document *session_document(session *self) {
    document *file = mn_tool_names_model(self->path) ? NULL : desk_document(&self->files, self->path);
    return file && file->merged ? file : NULL;
}

document *session_character(session *self, uint32_t role) {
    document *file = session_document(self);
    const mn_json *scene = file ? mn_json_get(file->merged, "scene") : NULL;
    const mn_names *roles = mn_inspect_scene(self->scene).roles;
    if (!scene || role >= roles->count) return scene ? NULL : file;
    char name[PATH_SIZE];
    (void)snprintf(name, sizeof name, "%s", roles->texts[role]);
    const mn_json *actors = mn_json_get(scene, "actors");
    char *number = strrchr(name, '#'); /* Of one of a crowd. */
    if (number && !mn_json_get(actors, name)) *number = 0;
    const char *path = mn_get_string(mn_json_get(actors, name), "character", NULL);
    file = path && !mn_tool_names_model(path) ? desk_document(&self->files, path) : NULL;
    return file && file->merged ? file : NULL;
}

static bool reloads(void *user, mien_error *error) {
    session *self = user;
    (void)session_reload(self);
    if (self->broken.code != MIEN_OK && error) *error = self->broken;
    return self->broken.code == MIEN_OK;
}

bool session_apply(session *self, uint64_t gesture, mien_error *error) {
    if (desk_apply(&self->files, gesture, reloads, self, error)) return true;
    (void)session_reload(self);
    return false;
}

bool session_undo(session *self, bool redo) {
    if (!(redo ? desk_redo(&self->files) : desk_undo(&self->files))) return false;
    (void)session_reload(self);
    return true;
}

const char *session_new_path(mn_load *load, const char *path) {
    char folder[SESSION_PATH_SIZE];
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    const char *given = mn_scratch_format(load, "%.*s.", (int)(name - path), path);
    if (given && realpath(given, folder))
        return mn_scratch_format(load, "%s/%s", strcmp(folder, "/") ? folder : "", name);
    mn_load_fail(load, MIEN_ERROR_FILE, mn_in_file(path), "there is no such folder");
    return NULL;
}

static bool draft_model(mn_load *load, const char *path, const char *called, mn_draft *draft) {
    mn_bytes bytes;
    mien_model *model =
        mn_file_read(load, path, MN_FILE_MODEL, mn_in_file(NULL), &bytes) ? mn_model_parse(load, path, bytes) : NULL;
    return model && mn_draft_character(load, model, called, draft);
}

void session_guesses(session *self, const char *model, render_list *guesses) {
    mn_load load;
    mn_draft draft;
    mien_load_desc desc = desk_load_desc(&self->files);
    guesses->count = 0;
    bool drafted = mn_load_begin(&load, &desc) && draft_model(&load, model, NULL, &draft);
    session_guess *kept = drafted ? RENDER_ADD(guesses, draft.note_count, session_guess) : NULL;
    for (uint32_t i = 0; kept && i < draft.note_count; i++) {
        kept[i].missing = draft.notes[i].missing;
        (void)snprintf(kept[i].text, sizeof kept[i].text, "%s: %s", draft.notes[i].topic, draft.notes[i].text);
    }
    (void)mn_load_end(&load, NULL, NULL);
}

static mn_bytes character_text(mn_load *load, const session *self, const char *path) {
    mn_draft draft;
    return draft_model(load, self->path, file_as_seen_from(load, path, self->path), &draft) ? draft.text
                                                                                            : (mn_bytes){0};
}

static void print(mn_writer *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    session_print(text, format, arguments);
    va_end(arguments);
}

static mn_bytes scene_text(mn_load *load, const session *self, const char *path) {
    mn_writer text = {0};
    print(&text,
          "{\n  'mien': 1,\n  'scene': {\n    'duration': 60,\n    'actors': {\n      %s: {'character': %s}\n    }\n  "
          "}\n}\n",
          mn_inspect_scene(self->scene).roles->texts[0], file_as_seen_from(load, path, self->path));
    const char *kept = text.failed ? NULL : mn_scratch_format(load, "%s", text.text);
    mn_writer_release(&text);
    return (mn_bytes){(const uint8_t *)kept, kept ? strlen(kept) : 0};
}

bool session_begin_file(session *self, const char *given, mien_error *error) {
    mn_load load;
    mien_load_desc desc = desk_load_desc(&self->files);
    const char *path = mn_load_begin(&load, &desc) ? session_new_path(&load, given) : NULL;
    if (path && mn_tool_names_model(path))
        mn_load_fail(&load, MIEN_ERROR_REFUSED, mn_in_file(given), "that is a model's name; end it in .json");
    mn_bytes text = !path || !mn_load_ok(&load)       ? (mn_bytes){0}
                    : mn_tool_names_model(self->path) ? character_text(&load, self, path)
                                                      : scene_text(&load, self, path);
    if (!text.data) mn_load_fail(&load, MIEN_ERROR_MEMORY, mn_in_file(given), "out of memory");
    if (!mn_load_ok(&load)) return mn_load_end(&load, NULL, error) == MIEN_OK;
    bool created = desk_create(&self->files, path, text, error), begun = created && session_switch(self, path, error);
    if (created && !begun) desk_discard_last(&self->files);
    (void)mn_load_end(&load, NULL, NULL);
    return begun;
}
