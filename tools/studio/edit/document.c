#include "studio/edit/document.h"

#include <stdlib.h>
#include <string.h>

#include "content/content.h"
#include "content/writer.h"
#include "studio/edit/splice.h"

blob blob_copy(const void *data, size_t size) {
    uint8_t *copy = data ? malloc(size + 1) : NULL;
    return copy ? (blob){memcpy(copy, data, size), size} : (blob){0};
}

blob blob_read(const char *path) {
    mn_load load;
    mn_bytes bytes;
    bool found = mn_load_begin(&load, NULL) && mn_file_try(&load, path, MN_FILE_MODEL, &bytes);
    blob copy = found ? blob_copy(bytes.data, bytes.size) : (blob){0};
    (void)mn_load_end(&load, NULL, NULL);
    return copy;
}

bool blob_same(blob a, blob b) {
    return a.data && b.data ? a.size == b.size && !memcmp(a.data, b.data, a.size) : a.data == b.data;
}

document *document_create(const char *path, blob text, blob saved) {
    document *self = text.data ? calloc(1, sizeof *self) : NULL;
    char *copy = self ? strdup(path) : NULL;
    if (copy) {
        *self = (document){.path = copy, .text = text, .saved = saved};
        return self;
    }
    free(self);
    free(text.data);
    free(saved.data);
    return NULL;
}

void document_destroy(document *self) {
    if (self->parsed) (void)mn_load_end(&self->load, NULL, NULL);
    free(self->path);
    free(self->text.data);
    free(self->saved.data);
    free(self);
}

void document_parse(document *self, const mien_load_desc *desc) {
    if (self->parsed) (void)mn_load_end(&self->load, NULL, NULL);
    mn_bytes bytes = {self->text.data, self->text.size};
    self->parsed = true;
    self->own = mn_load_begin(&self->load, desc) ? splice_read(&self->load, self->path, bytes) : NULL;
    self->merged = self->own ? mn_content_parse(&self->load, self->path, bytes) : NULL;
}

typedef struct editing {
    mn_load load;
    const char *file;
    mn_bytes bytes;
} editing;

static const mn_json *merged_now(editing *job) { return mn_content_parse(&job->load, job->file, job->bytes); }

static void put(mn_writer *text, const char *piece) {
    mn_write_raw(text, piece, strlen(piece));
    text->comma = false;
}

/* On one line, with the spaces that people type. Reading made its paths absolute. */
static void print_value(editing *job, mn_writer *text, const mn_json *value, const mn_format *format) {
    const mn_format *form = format_form(format, value);
    bool object = value->kind == MN_JSON_OBJECT;
    if (value->kind == MN_JSON_STRING && form && form->kind == MN_FORMAT_PATH) {
        mn_write_string(text, NULL, file_as_seen_from(&job->load, job->file, value->as.string));
    } else if (!object && value->kind != MN_JSON_ARRAY) {
        mn_write_json(text, NULL, value);
    } else {
        put(text, object ? "{" : "[");
        for (uint32_t i = 0; i < value->count; i++) {
            const mn_json *item = &value->items[i];
            json_path index = path_item((json_path){0}, i);
            put(text, i ? ", " : "");
            if (object) mn_write_string(text, NULL, item->key);
            put(text, object ? ": " : "");
            print_value(job, text, item, format_inside(form, object ? item->key : path_last(&index)));
        }
        put(text, object ? "}" : "]");
    }
}

static bool write_value(editing *job, json_path path, const mn_json *value, const mn_format *format) {
    mn_writer text = {0};
    print_value(job, &text, value, format);
    bool done = !text.failed && splice_set(&job->load, job->file, &job->bytes, path, text.text);
    mn_writer_release(&text);
    return done;
}

/* If the path leads into a list that the file inherits, gives the file a copy. */
static bool own_the_list(editing *job, const mn_json *merged, json_path path) {
    const mn_json *own = splice_read(&job->load, job->file, job->bytes), *value = merged;
    for (uint32_t depth = 0; own && value && depth < path.count;
         value = path_follow(value, path_step(&path, depth++))) {
        json_path list = path_head(path, depth);
        if (value->kind != MN_JSON_ARRAY) continue;
        /* A file's parents are its own affair. */
        if (path_find(own, list) || !strcmp(path_step(&path, 0), "extends")) return true;
        return write_value(job, list, value, path_format(merged, list));
    }
    return own != NULL;
}

static bool same_scalar(const mn_json *a, const mn_json *b) {
    if (!a || a->kind != b->kind) return false;
    if (a->kind == MN_JSON_STRING) return !strcmp(a->as.string, b->as.string);
    return (a->kind == MN_JSON_NUMBER || a->kind == MN_JSON_BOOL) && a->as.number == b->as.number;
}

/* A list is changed item by item, so that those that stay keep their spelling and their comments. */
static bool set_value(editing *job, json_path path, const mn_json *value) {
    const mn_json *merged = merged_now(job), *old = path_find(merged, path);
    if (!merged || same_scalar(old, value)) return merged != NULL;
    if (value->kind != MN_JSON_ARRAY || !mn_json_is(old, MN_JSON_ARRAY) || old->count != value->count)
        return own_the_list(job, merged, path) && write_value(job, path, value, NULL);
    for (uint32_t i = 0; i < value->count; i++)
        if (!same_scalar(&old->items[i], &value->items[i]) && !set_value(job, path_item(path, i), &value->items[i]))
            return false;
    return true;
}

static bool remove_value(editing *job, json_path path) {
    const mn_json *merged = merged_now(job);
    if (!path_find(merged, path)) return merged != NULL;
    if (!own_the_list(job, merged, path)) return false;
    mn_bytes before = job->bytes;
    if (!splice_remove(&job->load, job->file, &job->bytes, path)) return false;
    if (path_find(merged, path_head(path, path.count - 1))->kind == MN_JSON_ARRAY) return true;
    if (!path_find(merged_now(job), path)) return mn_load_ok(&job->load);
    job->bytes = before;
    return splice_set(&job->load, job->file, &job->bytes, path, "null");
}

static bool make_edit(editing *job, edit_kind kind, json_path path, const char *value) {
    if (kind == EDIT_REMOVE) return remove_value(job, path);
    if (kind == EDIT_REVERT) return splice_remove(&job->load, job->file, &job->bytes, path);
    const mn_json *parsed = mn_json_parse(&job->load, job->file, value, strlen(value), MN_JSON_TYPED);
    return parsed && set_value(job, path, parsed);
}

bool document_edit(document *self, edit_kind kind, json_path path, const char *value, const mien_load_desc *desc,
                   mien_error *error) {
    editing job = {.file = self->path, .bytes = {self->text.data, self->text.size}};
    blob made = {0};
    if (mn_load_begin(&job.load, desc) && make_edit(&job, kind, path, value) && merged_now(&job))
        made = blob_copy(job.bytes.data, job.bytes.size);
    if (!made.data) mn_load_fail(&job.load, MIEN_ERROR_MEMORY, mn_in_file(self->path), "out of memory");
    (void)mn_load_end(&job.load, NULL, error);
    if (!made.data) return false;
    free(self->text.data);
    self->text = made;
    return true;
}
