/* Reads mouth cues: Rhubarb Lip Sync's TSV and JSON, or a list in a scene. */
#include "features/face/speech.h"

#include "base/maths.h"
#include "base/text.h"

#include <string.h>

/* A last shape that is not silence is held this long. */
#define LAST_SHAPE_SECONDS 0.1

typedef struct cue_list {
    mn_load *load;
    mn_mouth_cue *cues;
    uint32_t count;
} cue_list;

static int32_t shape_of_letter(const char *letter) {
    for (int32_t i = 0; i < MN_SHAPE_COUNT; i++) {
        const char known[] = {MN_SHAPE_LETTERS[i], 0};
        if (mn_text_same(letter, known)) return i;
    }
    return -1;
}

/* With room for `most` cues and the silence that ends them. */
static cue_list begin_cues(mn_load *load, size_t most) {
    return (cue_list){load, MN_KEEP(load, most + 1, mn_mouth_cue), 0};
}

static bool add_cue(cue_list *list, double time, const char *letter, mn_where where) {
    int32_t shape = shape_of_letter(letter);
    if (shape < 0) return mn_fail(list->load, where, "unknown mouth shape \"%s\"; shapes are A to H, and X", letter);
    if (time < 0 || !mn_sane(time))
        return mn_fail(list->load, where, "the time %s is out of range", mn_number_text(time).text);
    if (list->count && time < list->cues[list->count - 1].time)
        return mn_fail(list->load, where, "the cue at %s comes after the one at %s", mn_number_text(time).text,
                       mn_number_text(list->cues[list->count - 1].time).text);
    list->cues[list->count++] = (mn_mouth_cue){time, (uint32_t)shape};
    return true;
}

static mien_speech *finish_cues(cue_list *list, mn_where where) {
    if (!list->cues) return NULL;
    if (!list->count) mn_load_fail(list->load, MIEN_ERROR_CONTENT, where, "there are no mouth cues");
    mien_speech *speech = list->count ? MN_KEEP(list->load, 1, mien_speech) : NULL;
    if (!speech) return NULL;
    /* Without its extended shapes, Rhubarb marks the end with a closed mouth. */
    mn_mouth_cue *last = &list->cues[list->count - 1];
    if (last->shape == 0) last->shape = MN_SHAPE_SILENT;
    if (last->shape != MN_SHAPE_SILENT)
        list->cues[list->count++] = (mn_mouth_cue){last->time + LAST_SHAPE_SECONDS, MN_SHAPE_SILENT};
    speech->cues = list->cues;
    speech->count = list->count;
    return speech;
}

mien_speech *mn_speech_from_list(mn_load *load, const mn_json *list) {
    cue_list cues = begin_cues(load, list->count);
    if (!cues.cues) return NULL;
    MN_JSON_EACH(item, list)
        if (!add_cue(&cues, mn_json_number(mn_json_at(item, 0), -1), mn_json_string(mn_json_at(item, 1), ""),
                     item->where))
            return NULL;
    return finish_cues(&cues, list->where);
}

static bool add_json_cue(cue_list *list, const mn_json *item, double next_start) {
    const mn_json *start = mn_json_get(item, "start");
    const mn_json *value = mn_json_get(item, "value");
    if (!mn_json_is(start, MN_JSON_NUMBER) || !mn_json_is(value, MN_JSON_STRING))
        return mn_fail(list->load, item->where, "a mouth cue needs a number as \"start\" and a letter as \"value\"");
    double end = mn_get_number(item, "end", next_start);
    return add_cue(list, start->as.number, value->as.string, item->where) &&
           (end >= next_start || add_cue(list, end, "X", item->where));
}

static mien_speech *speech_from_json(mn_load *load, const char *path, mn_bytes bytes) {
    const mn_json *root = mn_json_parse(load, path, bytes.data, bytes.size, MN_JSON_TYPED);
    const mn_json *items = root ? mn_json_require(load, root, "mouthCues") : NULL;
    if (!items) return NULL;
    uint32_t count = mn_json_count(items);
    cue_list cues = begin_cues(load, 2 * (size_t)count);
    for (uint32_t i = 0; cues.cues && i < count; i++)
        if (!add_json_cue(&cues, mn_json_at(items, i), mn_get_number(mn_json_at(items, i + 1), "start", HUGE_VAL)))
            return NULL;
    return finish_cues(&cues, items->where);
}

/* Cues are ASCII, so UTF-16, which a redirection in Windows PowerShell writes, needs only its zeros dropped. */
static char *plain_cue_text(mn_load *load, mn_bytes bytes) {
    static const char *const marks[] = {"\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"};
    char *text = MN_SCRATCH(load, bytes.size + 1, char);
    size_t length = 0;
    if (!text) return NULL;
    for (size_t i = 0; i < bytes.size; i++)
        if (bytes.data[i]) text[length++] = (char)(bytes.data[i] == '\t' ? ' ' : bytes.data[i]);
    for (size_t i = 0; i < MN_COUNT(marks); i++)
        if (strncmp(text, marks[i], strlen(marks[i])) == 0) return text + strlen(marks[i]);
    return text;
}

static bool add_cue_line(cue_list *list, char *line, mn_where where) {
    static const char gaps[] = " ;,\"";
    line += strspn(line, gaps);
    if (!*line || *line == '#') return true;
    double time = 0;
    const char *after = mn_number_parse(line, line + strlen(line), &time);
    if (!after)
        return mn_fail(list->load, where, "expected a time and a mouth shape, as in \"0.05 D\", not \"%.40s\"", line);
    if (after[0] == ',' && after[1] >= '0' && after[1] <= '9')
        return mn_fail(list->load, where, "\"%.*s\" has a decimal comma; write a point", (int)strcspn(line, " ;\""),
                       line);
    char *letter = line + (after - line) + strspn(after, gaps);
    if (!*letter) return mn_fail(list->load, where, "\"%.40s\" needs a mouth shape after its time", line);
    letter[strcspn(letter, gaps)] = 0;
    return add_cue(list, time, letter, where);
}

static mien_speech *speech_from_lines(mn_load *load, const char *path, char *text) {
    size_t lines = 1;
    for (const char *at = text; *at; at++) lines += *at == '\n' || *at == '\r';
    cue_list cues = begin_cues(load, lines);
    for (mn_where where = {path, 1, 1}; cues.cues && *text; where.line++) {
        char *end = text + strcspn(text, "\r\n");
        char *next = end + (*end != 0) + (end[0] == '\r' && end[1] == '\n');
        *end = 0;
        if (!add_cue_line(&cues, text, where)) return NULL;
        text = next;
    }
    return finish_cues(&cues, mn_in_file(path));
}

static mien_speech *parse_speech(mn_load *load, const char *path, mn_bytes bytes) {
    char *text = plain_cue_text(load, bytes);
    if (!text) return NULL;
    char first = text[strspn(text, " \r\n")];
    return first == '{' || first == '/' ? speech_from_json(load, path, bytes) : speech_from_lines(load, path, text);
}

mien_speech *mn_speech_read(mn_load *load, const char *path, mn_where named_at) {
    mn_bytes bytes;
    return mn_file_read(load, path, MN_FILE_CONTENT, named_at, &bytes) ? parse_speech(load, path, bytes) : NULL;
}

/* `bytes` is NULL to read the path. */
static mien_result load_speech(const char *path, const mn_bytes *bytes, const mien_load_desc *desc,
                               mien_speech **speech, mien_error *error) {
    if (speech) *speech = NULL;
    if (!speech || !path || (bytes && !bytes->data))
        return mn_error(error, MIEN_ERROR_ARGUMENT, "loading speech needs a path or bytes, and somewhere to put it");
    mn_load load;
    mien_speech *loaded = NULL;
    if (mn_load_begin(&load, desc)) {
        if (!bytes)
            loaded = mn_speech_read(&load, path, mn_in_file(path));
        else if (mn_file_accept(&load, path, MN_FILE_CONTENT, *bytes))
            loaded = parse_speech(&load, path, *bytes);
    }
    mien_result result = mn_load_end(&load, loaded ? &loaded->memory : NULL, error);
    if (result == MIEN_OK) *speech = loaded;
    return result;
}

mien_result mien_speech_load(const char *path, const mien_load_desc *desc, mien_speech **speech, mien_error *error) {
    return load_speech(path, NULL, desc, speech, error);
}

mien_result mien_speech_load_memory(const void *bytes, size_t size, const char *path, const mien_load_desc *desc,
                                    mien_speech **speech, mien_error *error) {
    return load_speech(path ? path : "speech", &(mn_bytes){bytes, size}, desc, speech, error);
}

void mien_speech_destroy(mien_speech *speech) {
    if (speech) mn_arena_release(&speech->memory);
}
