/* Writes a session as a scene: the original, extended by the user's entries. */
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "common/host.h"
#include "content/content.h"
#include "content/writer.h"
#include "inspect.h"
#include "studio/session/session.h"
#include "tooling.h"

typedef struct saving {
    mn_load load;
    mn_writer text;
    const session *from;
    const char *path; /* Absolute. */
} saving;

static void say(saving *job, const char *piece) {
    if (piece) mn_write_raw(&job->text, piece, strlen(piece));
}

static void say_json(saving *job, const mn_json *value) {
    job->text.comma = false;
    mn_write_json(&job->text, NULL, value);
}

static const char *relative_path(saving *job, const char *target) {
    return file_as_seen_from(&job->load, job->path, target);
}

static void say_path(saving *job, const char *path) {
    say_json(job, &(mn_json){.kind = MN_JSON_STRING, .as.string = relative_path(job, path)});
}

static bool is_source(const saving *job, const char *path) {
    for (const mn_source *source = mn_inspect_scene(job->from->scene).sources; source; source = source->next)
        if (!strcmp(source->path, path)) return true;
    return false;
}

/* Reading made the entry's paths absolute. Its depth is bounded by the format. */
static void relocate_paths(saving *job, mn_json *value) {
    if (value->kind == MN_JSON_STRING && is_source(job, value->as.string))
        value->as.string = relative_path(job, value->as.string);
    for (uint32_t i = 0; i < mn_json_count(value); i++) relocate_paths(job, &value->items[i]);
}

/* A list replaces the one that it inherits, so the original's entries are written again. */
static void say_timeline(saving *job, const mn_json *original) {
    const char *before = "\n      ";
    say(job, "    \"timeline\": [");
    for (uint32_t i = 0; i < mn_json_count(original); i++, before = ",\n      ") {
        relocate_paths(job, &original->items[i]);
        say(job, before);
        say_json(job, &original->items[i]);
    }
    const session_entry *entries = job->from->entries.items;
    for (size_t i = 0; i < job->from->entries.count && entries[i].step <= job->from->step; i++, before = ",\n      ") {
        say(job, before);
        if (i == 0) say(job, "// Done in the studio:\n      ");
        say(job, entries[i].text);
    }
    say(job, "\n    ]\n");
}

static void say_scene(saving *job) {
    const mien_scene *scene = job->from->scene;
    mn_bytes bytes;
    const char *path = mn_inspect_scene(scene).path;
    bool is_model;
    if (!mn_tool_read(&job->load, path, &bytes, &is_model)) return;
    const mn_json *section = is_model ? NULL : mn_json_get(mn_content_parse(&job->load, path, bytes), "scene");
    say(job,
        mn_scratch_format(&job->load, "// In Mien %s's studio, this ended with the hash %016llx.\n{\n  \"mien\": 1,\n",
                          mien_version(), (unsigned long long)mien_world_hash(mien_scene_world(scene))));
    if (section) {
        say(job, "  \"extends\": ");
        say_path(job, path);
        say(job, ",\n  \"scene\": {\n");
    } else {
        say(job, "  \"scene\": {\n    \"actors\": {");
        say_json(job, &(mn_json){.kind = MN_JSON_STRING, .as.string = mn_inspect_scene(scene).roles->texts[0]});
        say(job, ": {\"character\": ");
        say_path(job, path);
        say(job, "}},\n");
    }
    say(job, mn_scratch_format(&job->load, "    \"duration\": %s,\n",
                               mn_number_text((double)job->from->step / SESSION_RATE).text));
    say_timeline(job, mn_json_get(section, "timeline"));
    say(job, "  }\n}\n");
    if (job->text.failed) mn_load_fail(&job->load, MIEN_ERROR_MEMORY, mn_in_file(job->path), "out of memory");
}

static bool choose_path(saving *job, const char *path) {
    job->path = session_new_path(&job->load, path);
    if (job->path && is_source(job, job->path))
        return mn_fail_as(&job->load, MIEN_ERROR_REFUSED, mn_in_file(path),
                          "the scene is made from this file; choose another name");
    return job->path != NULL;
}

static bool catch_up(session *self, mien_error *error) {
    if (desk_is_edited(&self->files))
        return mn_error(error, MIEN_ERROR_REFUSED, "save your edits first: the scene is made from those files") ==
               MIEN_OK;
    (void)session_watch(self);
    if (self->broken.code != MIEN_OK) {
        if (error) *error = self->broken;
        return false;
    }
    /* `mien run` takes at least one step. */
    if (self->step == 0) session_step(self);
    return !self->patched || session_replay(self, error);
}

bool session_save(session *self, const char *path, mien_error *error) {
    if (!catch_up(self, error)) return false;
    saving job = {.from = self};
    mien_load_desc desc = session_load_desc(self);
    if (mn_load_begin(&job.load, &desc) && choose_path(&job, path)) say_scene(&job);
    bool saved = mn_load_end(&job.load, NULL, error) == MIEN_OK &&
                 host_write_file(path, job.text.text, job.text.size, error) == MIEN_OK;
    mn_writer_release(&job.text);
    return saved;
}
