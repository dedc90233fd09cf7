/* What the user does, as timeline entries. */
#include <math.h>
#include <string.h>

#include "base/text.h"
#include "content/writer.h"
#include "studio/session/session.h"
#include "tooling.h"

static void put(mn_writer *text, const char *piece) { mn_write_raw(text, piece, strlen(piece)); }

static void put_number(mn_writer *text, double number) {
    put(text, mn_number_text(round(number * 1e4) / 1e4 + 0.0).text);
}

static void put_string(mn_writer *text, const char *string) {
    text->comma = false;
    mn_write_string(text, NULL, string);
}

static void put_vector(mn_writer *text, mien_vec3 vector) {
    const float parts[] = {vector.x, vector.y, vector.z};
    for (int i = 0; i < 3; i++) {
        put(text, i ? ", " : "[");
        put_number(text, parts[i]);
    }
    put(text, "]");
}

void session_print(mn_writer *text, const char *format, va_list arguments) {
    for (const char *at = format; *at; at++) {
        if (*at != '%') {
            mn_write_raw(text, *at == '\'' ? "\"" : at, 1);
            continue;
        }
        switch (*++at) {
        case 's': put_string(text, va_arg(arguments, const char *)); break;
        case 'f': put_number(text, va_arg(arguments, double)); break;
        case 'v': put_vector(text, va_arg(arguments, mien_vec3)); break;
        default: put(text, va_arg(arguments, int) ? "true" : "false"); break;
        }
    }
}

void session_cut_entries(session *self, int64_t after) {
    session_entry *entries = self->entries.items;
    while (self->entries.count && entries[self->entries.count - 1].step > after)
        free(entries[--self->entries.count].text);
}

static bool add_entry(session *self, const char *text, mien_error *error) {
    char *copy = text ? strdup(text) : NULL;
    if (!copy || !RENDER_ADD(&self->entries, 1, session_entry)) {
        free(copy);
        return mn_error(error, MIEN_ERROR_MEMORY, "out of memory") == MIEN_OK;
    }
    /* That made sure of the room, so that an entry is never done without being kept. */
    self->entries.count--;
    mien_load_desc desc = session_load_desc(self);
    if (mn_scene_add_entry(self->scene, text, true, &desc, error) != MIEN_OK) {
        free(copy);
        return false;
    }
    mn_scene_drop_added(self->scene);
    session_cut_entries(self, self->step);
    ((session_entry *)self->entries.items)[self->entries.count++] = (session_entry){copy, self->step};
    self->end = self->step;
    session_branch(self);
    return true;
}

bool session_edit_with(session *self, uint32_t role, mien_error *error, const char *members, va_list arguments) {
    mn_writer text = {0};
    put(&text, "{\"at\": ");
    put(&text, mn_number_text(mn_scene_now(self->scene)).text);
    put(&text, ", \"actor\": ");
    put_string(&text, mien_actor_name(mien_scene_world(self->scene), mien_scene_actor(self->scene, role)));
    put(&text, ", ");
    session_print(&text, members, arguments);
    put(&text, "}");
    bool added = add_entry(self, text.failed ? NULL : text.text, error);
    mn_writer_release(&text);
    return added;
}

bool session_edit(session *self, uint32_t role, mien_error *error, const char *members, ...) {
    va_list arguments;
    va_start(arguments, members);
    bool added = session_edit_with(self, role, error, members, arguments);
    va_end(arguments);
    return added;
}

void session_restore_entries(session *self, int64_t step) {
    session_entry *entries = self->entries.items;
    mien_load_desc desc = session_load_desc(self);
    size_t kept = 0;
    mien_error error, warning = {0};
    for (size_t i = 0; i < self->entries.count; i++) {
        session_entry entry = entries[i];
        if (entry.step <= step ||
            mn_scene_add_entry(self->scene, entry.text, entry.step == 0, &desc, &error) == MIEN_OK) {
            entries[kept++] = entry;
            continue;
        }
        (void)mn_error(&warning, MIEN_OK, "dropped %zu of your changes: %s", i + 1 - kept, error.message);
        free(entry.text);
    }
    if (kept < self->entries.count) desc.log.warn(desc.log.user, &warning);
    self->entries.count = kept;
}
