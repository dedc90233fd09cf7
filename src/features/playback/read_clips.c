/* Reads body.clips: imports, renames and markup. */
#include <string.h>

#include "base/text.h"
#include "content/format.h"
#include "features/playback/playback.h"
#include "import/edit/edit.h"
#include "import/model_read.h"
#include "import/retarget/retarget.h"

/* The files that the entries name, each read once. */
typedef struct clip_files {
    mn_names paths; /* One for each entry; "" if it has none. */
    mien_model **models;
} clip_files;

static bool clips_list_files(mn_load *load, const mn_json *entries, clip_files *files) {
    uint32_t count = mn_json_count(entries);
    const char **paths = MN_SCRATCH(load, count, const char *);
    files->models = MN_SCRATCH(load, count, mien_model *);
    if (!paths || !files->models) return false;
    for (uint32_t i = 0; i < count; i++) paths[i] = mn_get_string(mn_json_at(entries, i), "file", "");
    return mn_names_build(load, paths, count, &files->paths);
}

static const mien_model *clips_source(mn_load *load, const clip_files *files, const mn_json *entry) {
    const mn_json *file = mn_json_get(entry, "file");
    int32_t index = mn_names_find_text(&files->paths, file->as.string);
    if (index < 0) return mn_load_fail(load, MIEN_ERROR_CONTENT, file->where, "the path is empty"), NULL;
    if (!files->models[index]) files->models[index] = mn_model_read_clips(load, file->as.string, file->where);
    mien_model *source = files->models[index];
    return source && mn_humanoid_override(load, &source->skeleton, mn_json_get(entry, "humanoid"), &source->humanoid)
               ? source
               : NULL;
}

static int32_t clips_choose(mn_load *load, const mien_model *source, const mn_json *entry) {
    const mn_json *named = mn_json_get(entry, "clip");
    if (named) return mn_model_require_clip(load, source, named->as.string, named->where);
    if (mn_json_get(entry, "file") && source->clip_names.count && mn_model_find_clip(source, entry->key) < 0) return 0;
    return mn_model_require_clip(load, source, entry->key, mn_json_key_where(entry));
}

static uint32_t clips_axes(const mn_json *list, uint32_t fallback) {
    static const char *const words[] = {"x", "y", "z", "yaw"};
    uint32_t axes = 0;
    MN_JSON_EACH(item, list) {
        for (uint32_t i = 0; i < MN_COUNT(words); i++) axes |= strcmp(item->as.string, words[i]) ? 0 : 1u << i;
    }
    return list ? axes : fallback;
}

static bool clips_choose_root(mn_load *load, const mien_model *source, const mien_model *model, const mn_json *entry,
                              mn_clip_target *target) {
    const mn_json *named = mn_json_get(entry, "root"), *axes = mn_json_get(entry, "axes");
    target->root = mn_skeleton_find(target->skeleton, "hh_root");
    target->axes = MN_AXES_ALL;
    /* A root that retargeting added is no part of the pose, so all of its travel must be taken. */
    if (target->root >= (int32_t)target->posed->count) return true;
    if (named) {
        target->root = mn_retarget_find(source, model, named->as.string);
        if (target->root < 0) target->root = mn_skeleton_require(load, target->posed, named->as.string, named->where);
        if (target->root < 0) return false;
        target->axes = mn_root_default_axes(target->posed, (uint32_t)target->root);
    }
    if (axes && target->root < 0)
        return mn_fail(load, axes->where, "\"axes\" needs a \"root\": the model has no hh_root");
    target->axes = clips_axes(axes, target->axes);
    return true;
}

/* A time typed as the clip's length may be a rounding past it. */
static bool clips_read_time(mn_load *load, const mn_clip *clip, const mn_json *value, double *time) {
    *time = value->as.number;
    if (*time > clip->end + 0.01)
        return mn_fail(load, value->where, "%s is past the end of the clip, which is at %s", mn_number_text(*time).text,
                       mn_float_text((float)clip->end).text);
    *time = *time > clip->end - 1e-6 ? clip->end : *time < clip->start + 1e-6 ? clip->start : *time;
    return true;
}

static bool clips_are_edited(const mn_json *entry) {
    return mn_json_get(entry, "trim") || mn_json_get(entry, "heading") || mn_get_bool(entry, "close_loop", false);
}

/* `mirror` is the key that asks for one, or NULL. */
static bool clips_edit(mn_load *load, const mien_model *model, const mn_json *entry, const mn_json *mirror,
                       const mn_clip_target *target, mn_raw_clip *raw) {
    const mn_json *trim = mn_json_get(entry, "trim"), *heading = mn_json_get(entry, "heading");
    const mn_clip whole = {.start = (double)raw->start, .end = (double)raw->end};
    double from = whole.start, to = whole.end;
    if (trim && (!clips_read_time(load, &whole, &trim->items[0], &from) ||
                 !clips_read_time(load, &whole, &trim->items[1], &to)))
        return false;
    if (trim && to < from) return mn_fail(load, trim->where, "this ends before it starts");
    if (heading && target->root < 0)
        return mn_fail(load, heading->where, "\"heading\" needs a \"root\": the model has no hh_root");
    mn_take take = {.model = model, .skeleton = target->skeleton};
    if (!mn_take_sample(load, &take, raw, (float)from, (float)to, entry->where)) return false;
    if (mn_get_bool(entry, "close_loop", false) && !mn_take_close(load, &take, target->root, target->axes & MN_AXIS_Y))
        return false;
    if (heading) {
        static const char *const words[] = {"start", "end", "mean", NULL};
        mn_take_heading kind = (mn_take_heading)mn_get_keyword(entry, "heading", words, MN_HEADING_TRAVEL);
        float yaw = mn_radians(mn_json_number(heading, 0));
        if (!mn_take_head(load, &take, (uint32_t)target->root, kind, yaw, heading->where)) return false;
    }
    if (mirror && !mn_take_mirror(load, &take, mirror->where)) return false;
    for (uint32_t frame = 0; !trim && frame < take.count; frame++) take.times[frame] += (float)from;
    return mn_take_write(load, &take, raw);
}

static bool clips_import(mn_load *load, const mien_model *model, const clip_files *files, const mn_json *entry,
                         const mn_json *mirror, mn_clip *clip) {
    const mn_json *file = mn_json_get(entry, "file");
    const mien_model *source = file ? clips_source(load, files, entry) : model;
    int32_t index = source ? clips_choose(load, source, entry) : -1;
    if (index < 0) return false;
    bool edited = mirror || clips_are_edited(entry);
    bool usual = load->desc.pack_clips, packed = mn_get_bool(entry, "packed", usual);
    if (!file && !edited && packed == usual && !mn_json_get(entry, "root") && !mn_json_get(entry, "axes")) {
        *clip = model->clips[index];
        return true;
    }
    const mn_raw_clip *raw = mn_model_raw_clip(load, source, (uint32_t)index, entry->where);
    if (!raw) return false;
    mn_retargeted keys = {*raw, &model->skeleton, NULL};
    bool contacts = mn_get_bool(entry, "contacts", true);
    if (file && !mn_retarget(load, source, raw, model, contacts, file->where, &keys)) return false;
    mn_clip_target target = {keys.skeleton, &model->skeleton, -1, 0};
    load->desc.pack_clips = packed;
    bool imported = clips_choose_root(load, source, model, entry, &target) &&
                    (!edited || clips_edit(load, model, entry, mirror, &target, &keys.clip)) &&
                    mn_clip_import_for(load, &target, &keys.clip, clip);
    load->desc.pack_clips = usual;
    clip->origin = keys.origin;
    return imported;
}

bool mn_playback_import_clip(mn_load *load, const mien_model *model, const mien_model *source, uint32_t index,
                             mn_clip *clip) {
    mn_retargeted keys;
    const mn_raw_clip *raw = mn_model_raw_clip(load, source, index, mn_in_file(source->path));
    if (!raw || !mn_retarget(load, source, raw, model, true, mn_in_file(source->path), &keys)) return false;
    mn_clip_target target = {keys.skeleton, &model->skeleton, -1, 0};
    bool imported =
        clips_choose_root(load, source, model, NULL, &target) && mn_clip_import_for(load, &target, &keys.clip, clip);
    clip->origin = keys.origin;
    return imported;
}

static uint32_t clips_time_count(const mn_json *member) { return member->kind == MN_JSON_ARRAY ? member->count : 1; }

/* `width` is the number of times that one range takes: two, or one for a point. */
static bool clips_read_ranges(mn_load *load, const mn_clip *clip, const mn_json *map, uint32_t width, bool mirrored,
                              mn_range *ranges, uint32_t *count) {
    MN_JSON_EACH(member, map) {
        const char *name = mirrored ? mn_name_mirrored(load, member->key, true) : mn_keep_text(load, member->key);
        const mn_json *times = member->kind == MN_JSON_ARRAY ? member->items : member;
        if (!name) return false;
        if (clips_time_count(member) % width)
            return mn_fail(load, member->where, "each range needs a start and an end");
        for (uint32_t i = 0; i < clips_time_count(member); i += width) {
            mn_range *range = &ranges[(*count)++];
            range->name = name;
            if (!clips_read_time(load, clip, &times[i], &range->start) ||
                !clips_read_time(load, clip, &times[i + width - 1], &range->end))
                return false;
            if (range->end < range->start) return mn_fail(load, times[i].where, "this range ends before it starts");
        }
    }
    return true;
}

static bool clips_declares(mn_load *load, const mn_json *entry, const char *name, bool mirrored) {
    if (mirrored) name = mn_name_mirrored(load, name, false);
    return name && (mn_json_get(mn_json_get(entry, "ranges"), name) || mn_json_get(mn_json_get(entry, "events"), name));
}

/* A name that the entry declares replaces the model's ranges and curve of that name. */
static bool clips_mark(mn_load *load, const mn_json *entry, bool mirrored, mn_clip *clip) {
    const mn_json *spans = mn_json_get(entry, "ranges"), *points = mn_json_get(entry, "events");
    if (!spans && !points) return true;
    size_t most = clip->range_count;
    MN_JSON_EACH(member, spans) most += clips_time_count(member);
    MN_JSON_EACH(member, points) most += clips_time_count(member);
    mn_range *ranges = MN_SCRATCH(load, most, mn_range);
    mn_event_curve *curves = MN_KEEP(load, clip->curve_count, mn_event_curve);
    if (!ranges || !curves) return false;

    uint32_t count = 0, curve_count = 0;
    for (uint32_t i = 0; i < clip->range_count; i++)
        if (!clips_declares(load, entry, clip->ranges[i].name, mirrored)) ranges[count++] = clip->ranges[i];
    for (uint32_t i = 0; i < clip->curve_count; i++)
        if (!clips_declares(load, entry, clip->curves[i].name, mirrored)) curves[curve_count++] = clip->curves[i];
    clip->curves = curves;
    clip->curve_count = curve_count;
    return clips_read_ranges(load, clip, spans, 2, mirrored, ranges, &count) &&
           clips_read_ranges(load, clip, points, 1, mirrored, ranges, &count) &&
           mn_clip_set_ranges(load, clip, ranges, count);
}

/* A straight line of places over the whole clip. They are given in the character's frame. */
static bool clips_keep_line(mn_load *load, const mn_playback *playback, const mn_clip *clip, mien_place from,
                            mien_place to, mn_polyline *line) {
    mn_model_fit back = {-playback->model->facing, 1};
    const float times[] = {(float)clip->start, (float)clip->end};
    const mien_place places[] = {mn_fit_place(back, from), mn_fit_place(back, to)};
    float values[8];
    memcpy(values, places, sizeof values);
    *line = (mn_polyline){times, values, 2, 4};
    return mn_polyline_keep(load, line);
}

bool mn_playback_give_speed(mn_load *load, const mn_playback *playback, mn_clip *clip, float speed) {
    mien_place end = {{0, 0, speed * (float)(clip->end - clip->start)}, 0};
    return clips_keep_line(load, playback, clip, (mien_place){0}, end, &clip->root);
}

/* With `mirrored`, the entry describes the clip's mirror image. */
static bool clips_annotate(mn_load *load, const mn_playback *playback, const mn_json *entry, bool mirrored,
                           mn_clip *clip) {
    if (!clips_mark(load, entry, mirrored, clip)) return false;
    const mn_json *speed = mn_json_get(entry, "speed"), *warp = mn_json_get(entry, "warp");
    mien_place point = warp ? mn_field_place(warp) : (mien_place){0};
    if (mirrored) point = (mien_place){{-point.position.x, point.position.y, point.position.z}, -point.yaw};
    return (!speed || mn_playback_give_speed(load, playback, clip, (float)speed->as.number)) &&
           (!warp || clips_keep_line(load, playback, clip, point, point, &clip->warp_point));
}

/* An entry whose `mirror` names another clip: one of the entries, or one of the model's own. */
static bool clips_read_mirror_of(mn_load *load, const mn_playback *playback, const clip_files *files,
                                 const mn_json *entries, const mn_json *entry, mn_clip *clip) {
    static const char *const taken[] = {"file", "clip", "humanoid", "contacts",  "root",
                                        "axes", "trim", "heading",  "close_loop"};
    const mn_json *mirror = mn_json_get(entry, "mirror"), *original = mn_json_get(entries, mirror->as.string);
    const mn_json *again = mn_json_get(original, "mirror");
    const mn_json own = {.kind = MN_JSON_OBJECT,
                         .key = mirror->as.string,
                         .where = mirror->where,
                         .key_line = mirror->where.line,
                         .key_column = mirror->where.column};
    for (size_t i = 0; i < MN_COUNT(taken); i++)
        if (mn_json_get(entry, taken[i]))
            return mn_fail(load, mn_json_key_where(mn_json_get(entry, taken[i])),
                           "a mirror takes its \"%s\" from \"%.200s\"", taken[i], mirror->as.string);
    if (again && mn_json_bool(again, true))
        return mn_fail(load, mirror->where, "\"%.200s\" is itself a mirror", mirror->as.string);
    return clips_import(load, playback->model, files, original ? original : &own, mirror, clip) &&
           clips_annotate(load, playback, original, true, clip);
}

static bool clips_read_entry(mn_load *load, const mn_playback *playback, const clip_files *files,
                             const mn_json *entries, const mn_json *entry, mn_clip *clip) {
    const mn_json *mirror = mn_json_get(entry, "mirror");
    bool read = mn_json_is(mirror, MN_JSON_STRING) ? clips_read_mirror_of(load, playback, files, entries, entry, clip)
                                                   : clips_import(load, playback->model, files, entry,
                                                                  mn_json_bool(mirror, false) ? mirror : NULL, clip);
    return read && clips_annotate(load, playback, entry, false, clip);
}

/* Once all clips are read, as it may name any of them. A mirror has its original's, unless it gives one. */
static bool clips_read_reference(mn_load *load, mn_playback *playback, const mn_json *entries, const mn_json *entry) {
    const mn_json *reference = mn_json_get(entry, "reference");
    if (!reference) reference = mn_json_get(mn_json_get(entries, mn_get_string(entry, "mirror", "")), "reference");
    if (!reference) return true;
    const mn_json *name = reference->kind == MN_JSON_STRING ? reference : mn_json_get(reference, "clip");
    const mn_json *when = mn_json_get(reference, "time");
    int32_t index = mn_playback_require_clip(load, playback, name);
    const mn_clip *pose = index < 0 ? NULL : &playback->clips[index];
    double time = pose ? pose->start : 0;
    if ((name && !pose) || (pose && when && !clips_read_time(load, pose, when, &time))) return false;
    mn_clip *clip = &playback->clips[mn_names_find_text(&playback->clip_names, entry->key)];
    return mn_clip_set_reference(load, playback->model, clip, pose, time);
}

bool mn_playback_read_clips(mn_load *load, mn_playback *playback, const mn_json *entries) {
    const mien_model *model = playback->model;
    uint32_t count = model->clip_names.count;
    size_t most = (size_t)count + mn_json_count(entries);
    const char **names = MN_SCRATCH(load, most, const char *);
    playback->clips = MN_KEEP(load, most, mn_clip);
    clip_files files;
    if (!names || !playback->clips || !clips_list_files(load, entries, &files)) return false;
    for (uint32_t i = 0; i < count; i++) {
        playback->clips[i] = model->clips[i];
        names[i] = model->clip_names.texts[i];
    }
    MN_JSON_EACH(entry, entries) {
        if (!*entry->key) return mn_fail(load, mn_json_key_where(entry), "a clip needs a name");
        int32_t own = mn_names_find_text(&model->clip_names, entry->key);
        uint32_t index = own >= 0 ? (uint32_t)own : count++;
        names[index] = entry->key;
        if (!clips_read_entry(load, playback, &files, entries, entry, &playback->clips[index])) return false;
    }
    if (!mn_names_build(load, names, count, &playback->clip_names)) return false;
    for (uint32_t i = 0; i < count; i++) playback->clips[i].name = playback->clip_names.texts[i];
    MN_JSON_EACH(entry, entries) {
        if (!clips_read_reference(load, playback, entries, entry)) return false;
    }
    return true;
}
