/* Baking: a character's merged content, the small files that it reads, and its model with its finished clips. */
#include <string.h>

#include "content/content.h"
#include "core/world.h"
#include "features/playback/playback.h"
#include "import/baked/baked.h"
#include "import/model_read.h"
#include "tooling.h"

typedef struct bake_job {
    mn_load *load;
    const char *path, *folder; /* Of the source. The second is tidy, and empty or ends in a slash. */
    const mn_json *content, *body;
    const mien_model *model;
    mn_writer json;
    mn_baked_file *files;
    uint32_t file_count;
} bake_job;

/* As the source would have named it. */
static const char *bake_relative(const bake_job *job, const char *path) {
    size_t common = 0;
    for (size_t i = 0; job->folder[i] && job->folder[i] == path[i]; i++)
        if (path[i] == '/') common = i + 1;
    if (mn_path_is_standard(path) || (!common && (*path == '/' || (*path && path[1] == ':')))) return path;
    path += common;
    for (const char *at = job->folder + common; path && *at; at++)
        if (*at == '/') path = mn_scratch_format(job->load, "../%s", path);
    return path;
}

/* A file that the load read goes inside. Others, such as a model for the host to draw, are only named. */
static void bake_path(bake_job *job, const mn_json *value) {
    const char *relative = bake_relative(job, value->as.string);
    const mn_source *source = job->load->sources;
    if (!relative) return;
    mn_write_string(&job->json, value->key, relative);
    while (source && strcmp(source->path, value->as.string) != 0) source = source->next;
    for (uint32_t i = 0; source && i < job->file_count; i++)
        if (!strcmp(job->files[i].path, relative)) return;
    if (!source || mn_path_is_standard(relative)) return;
    if (job->file_count == MN_BAKED_MOST_FILES) {
        mn_load_fail(job->load, MIEN_ERROR_LIMIT, value->where, "a baked file holds at most %d others",
                     MN_BAKED_MOST_FILES);
        return;
    }
    mn_baked_file *file = &job->files[job->file_count++];
    file->path = relative;
    (void)mn_file_read(job->load, value->as.string, MN_FILE_MODEL, value->where, &file->bytes);
}

static bool bake_takes_paths(const mn_format *format) {
    format = format ? mn_format_resolve(format) : NULL;
    if (!format || (format->kind != MN_FORMAT_EITHER && format->kind != MN_FORMAT_LIST))
        return format && format->kind == MN_FORMAT_PATH;
    MN_FORMAT_EACH(child, format) {
        if (bake_takes_paths(child)) return true;
    }
    return false;
}

/* Each entry becomes the number of its finished clip, after the model's own. */
static void bake_clip_entries(bake_job *job, const mn_json *entries) {
    mn_write_object(&job->json, entries->key);
    for (uint32_t i = 0; i < entries->count; i++) {
        mn_write_object(&job->json, entries->items[i].key);
        mn_write_string(&job->json, "clip", mn_scratch_format(job->load, "#%u", job->model->clip_names.count + i));
        mn_write_end(&job->json);
    }
    mn_write_end(&job->json);
}

static void bake_value(bake_job *job, const mn_json *value, bool paths) {
    const mn_format *format = mn_json_is(value, MN_JSON_OBJECT) ? mn_json_format(value) : NULL;
    if (value->kind == MN_JSON_STRING && paths) {
        bake_path(job, value);
    } else if (value->kind == MN_JSON_ARRAY) {
        mn_write_array(&job->json, value->key);
        MN_JSON_EACH(item, value) bake_value(job, item, paths && item->kind == MN_JSON_STRING);
        mn_write_end(&job->json);
    } else if (format) {
        mn_write_object(&job->json, value == job->content ? NULL : value->key);
        if (value == job->body && job->model) mn_write_string(&job->json, "model", "baked");
        MN_JSON_EACH(member, value) {
            if (member == mn_json_get(job->content, "extends") || member == mn_json_get(job->body, "model")) continue;
            if (job->model && member == mn_json_get(job->body, "clips"))
                bake_clip_entries(job, member);
            else
                bake_value(job, member,
                           bake_takes_paths(format->kind == MN_FORMAT_MAP ? format->children
                                                                          : mn_format_find(format, member->key)));
        }
        mn_write_end(&job->json);
    } else {
        mn_write_json(&job->json, value->key, value);
    }
}

static bool bake_content(bake_job *job, mn_codec *codec, const mn_measurement *measurements) {
    job->files = MN_SCRATCH(job->load, MN_BAKED_MOST_FILES, mn_baked_file);
    job->file_count = 0;
    job->json = (mn_writer){.allocator = job->load->desc.allocator, .keeps_bytes = true};
    if (job->files) bake_value(job, job->content, false);
    bool written = mn_load_ok(job->load) &&
                   mn_baked_write_content(codec, &job->json, job->files, job->file_count, measurements) &&
                   mn_codec_seal(codec, MN_BAKED_CONTENT);
    mn_writer_release(&job->json);
    return written;
}

/* The clips are read again, since features go on to change the character's. */
static bool bake_model(const bake_job *job, mn_codec *codec) {
    if (!job->model) return mn_codec_seal(codec, MN_BAKED_MODEL) && mn_codec_seal(codec, MN_BAKED_LOOKS);
    mn_load *load = job->load;
    const mn_json *entries = mn_json_get(job->body, "clips");
    mn_playback playback = {.model = job->model};
    mn_clip *clips = MN_SCRATCH(load, mn_json_count(entries), mn_clip);
    mn_bytes source;
    if (!clips || !mn_playback_read_clips(load, &playback, entries) ||
        !mn_file_read(load, job->model->path, MN_FILE_MODEL, mn_in_file(job->path), &source))
        return false;
    for (uint32_t i = 0; i < mn_json_count(entries); i++)
        clips[i] = playback.clips[mn_names_find_text(&playback.clip_names, entries->items[i].key)];
    return mn_baked_write_model(codec, job->model, source, clips, mn_json_count(entries));
}

/* Loads the file as it is so far, which checks it, and writes it again with what that load had to measure. */
static bool bake_finish(bake_job *job, mn_bytes draft, mn_writer *out) {
    mn_load check;
    mn_codec codec, source;
    mn_load_begin_aside(&check, job->load);
    mn_codec_begin(&codec, job->load, job->path, out);
    if (mn_character_parse(&check, job->path, draft)) (void)bake_content(job, &codec, check.measurements);
    mn_load_end_aside(&check, job->load);
    for (mn_baked_part part = MN_BAKED_MODEL; part < MN_BAKED_PARTS; part++)
        if (!mn_load_ok(job->load) || !mn_codec_open(&source, job->load, job->path, draft, part) ||
            !mn_codec_array(&codec, source.part.data, source.part.size, 1, 1) || !mn_codec_seal(&codec, part))
            return false;
    return true;
}

static void bake_ignore(void *user, const mien_error *warning) { (void)user, (void)warning; }

bool mn_tool_bake(mn_load *load, const char *path, mn_writer *out) {
    MN_ASSERT(load->desc.keep_meshes);
    bake_job job = {.load = load, .path = path, .folder = mn_path_resolve(load, path, "")};
    mn_bytes bytes;
    if (!job.folder || !mn_document_read(load, path, mn_in_file(NULL), &bytes)) return false;
    const mien_character *character = mn_character_parse(load, path, bytes);
    if (!character) return mn_fail(load, mn_in_file(path), "this is not a character");
    job.content = character->content;
    job.body = mn_json_get(job.content, "body");
    job.model = character->model;
    if (mn_bytes_are_baked(bytes) || (job.model && job.model->baked))
        return mn_fail(load, mn_in_file(path), "this is baked already, or its model is; bake the sources");
    if (mn_json_get(job.content, "scene"))
        return mn_fail(load, mn_json_get(job.content, "scene")->where,
                       "a scene cannot be baked; bake each of its characters");

    /* Whatever there is to warn of has been said once. */
    load->desc.log = (mien_log){bake_ignore, NULL};
    mn_codec codec;
    mn_writer draft = {.allocator = load->desc.allocator};
    mn_codec_begin(&codec, load, path, &draft);
    if (bake_content(&job, &codec, NULL) && bake_model(&job, &codec))
        (void)bake_finish(&job, (mn_bytes){(const uint8_t *)draft.text, draft.size}, out);
    mn_writer_release(&draft);
    return mn_load_ok(load);
}
