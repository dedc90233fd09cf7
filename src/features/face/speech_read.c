/* Reads files of mouth cues. Rhubarb Lip Sync's TSV and JSON are here, and other JSON is in script_json.c. */
#include "features/face/script.h"

#include "base/maths.h"
#include "base/text.h"

#include <string.h>

static bool add_cue(mn_script *list, double time, const char *letter, mn_where where) {
    return mn_script_add(list, MIEN_ALPHABET_RHUBARB, letter, time, 0, where);
}

static mien_speech *finish_cues(mn_script *script, mn_where where) {
    static const uint8_t silence = MN_SHAPE_SILENT;
    if (!script->count) return mn_load_fail(script->load, MIEN_ERROR_CONTENT, where, "there are no mouth cues"), NULL;
    /* Without its extended shapes, Rhubarb marks the end with a closed mouth. */
    mn_spoken *last = &script->items[script->count - 1];
    if (last->shapes[0] == MN_SHAPE_CLOSED && last->end < 0) last->shapes = &silence;
    return mn_script_speech(script);
}

mien_speech *mn_speech_from_json(mn_load *load, const mn_json *value) {
    mn_script script = mn_script_begin(load, NULL, 0);
    return mn_script_read_json(&script, value) ? finish_cues(&script, value->where) : NULL;
}

static bool add_json_cue(mn_script *list, const mn_json *item, double next_start) {
    const mn_json *start = mn_json_get(item, "start");
    const mn_json *value = mn_json_get(item, "value");
    if (!mn_json_is(start, MN_JSON_NUMBER) || !mn_json_is(value, MN_JSON_STRING))
        return mn_fail(list->load, item->where, "a mouth cue needs a number as \"start\" and a letter as \"value\"");
    double end = mn_get_number(item, "end", next_start);
    return add_cue(list, start->as.number, value->as.string, item->where) &&
           (end >= next_start || add_cue(list, end, "X", item->where));
}

/* Polly writes an object on each line. This makes a list of those on the same lines, and leaves other JSON alone. */
static bool join_json_lines(mn_load *load, mn_bytes *bytes) {
    uint8_t *list = MN_SCRATCH(load, bytes->size + bytes->size / 2 + 3, uint8_t), last = 0;
    size_t size = 0;
    bool joined = false, new_line = false;
    if (!list) return false;
    list[size++] = '[';
    for (size_t i = bytes->size >= 3 && memcmp(bytes->data, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0; i < bytes->size; i++) {
        uint8_t byte = bytes->data[i];
        if (byte == '{' && last == '}' && new_line) {
            list[size++] = ',';
            joined = true;
        }
        list[size++] = byte;
        new_line = byte == '\n' || byte == '\r' || (new_line && byte <= ' ');
        if (byte > ' ') last = byte;
    }
    list[size++] = ']';
    if (joined) *bytes = (mn_bytes){list, size};
    return true;
}

static bool read_json_cues(mn_script *script, const char *path, mn_bytes bytes) {
    if (!join_json_lines(script->load, &bytes)) return false;
    const mn_json *root = mn_json_parse(script->load, path, bytes.data, bytes.size, MN_JSON_TYPED);
    const mn_json *items = mn_json_get(root, "mouthCues");
    if (!items) return root && mn_script_read_json(script, root);
    for (uint32_t i = 0; i < mn_json_count(items); i++)
        if (!add_json_cue(script, mn_json_at(items, i), mn_get_number(mn_json_at(items, i + 1), "start", HUGE_VAL)))
            return false;
    return true;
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

static bool add_cue_line(mn_script *list, char *line, mn_where where) {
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

static bool read_cue_lines(mn_script *script, const char *path, char *text) {
    for (mn_where where = {path, 1, 1}; *text; where.line++) {
        char *end = text + strcspn(text, "\r\n");
        char *next = end + (*end != 0) + (end[0] == '\r' && end[1] == '\n');
        *end = 0;
        if (!add_cue_line(script, text, where)) return false;
        text = next;
    }
    return true;
}

static bool read_cues(mn_script *script, const char *path, mn_bytes bytes) {
    char *text = plain_cue_text(script->load, bytes);
    if (!text) return false;
    char first = text[strspn(text, " \r\n")];
    return first && strchr("{[/", first) ? read_json_cues(script, path, bytes) : read_cue_lines(script, path, text);
}

static mien_speech *parse_speech(mn_load *load, const char *path, mn_bytes bytes) {
    mn_script script = mn_script_begin(load, NULL, 0);
    return read_cues(&script, path, bytes) ? finish_cues(&script, mn_in_file(path)) : NULL;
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

mien_result mien_speech_create(const mien_load_desc *desc, mien_speech **speech, mien_error *error) {
    if (!speech) return mn_error(error, MIEN_ERROR_ARGUMENT, "there is nowhere to put the speech");
    mn_load load;
    *speech = mn_load_begin(&load, desc) ? MN_KEEP(&load, 1, mien_speech) : NULL;
    return mn_load_end(&load, *speech ? &(*speech)->memory : NULL, error);
}

/* A load for working memory, from the speech's own allocator. Call mn_load_end whatever this returns. */
static bool begin_appending(mn_load *load, const mien_speech *speech) {
    mien_load_desc desc;
    mien_load_desc_init(&desc, sizeof desc);
    desc.allocator = speech->memory.allocator;
    return mn_load_begin(load, &desc);
}

mien_result mien_speech_add(mien_speech *speech, mien_alphabet alphabet, const char *text, double start, double end,
                            mien_error *error) {
    if (!speech || !text || (unsigned)alphabet > MIEN_ALPHABET_ENGLISH || !mn_sane(start) || !mn_sane(end))
        return mn_error(error, MIEN_ERROR_ARGUMENT, "a cue needs a speech, an alphabet, text and finite times");
    mn_load load;
    mn_script script = mn_script_begin(&load, speech, 0);
    if (begin_appending(&load, speech) && mn_script_add(&script, alphabet, text, start, end, mn_in_file(NULL)))
        (void)mn_script_append(&script, speech);
    return mn_load_end(&load, NULL, error);
}

mien_result mien_speech_append(mien_speech *speech, const void *bytes, size_t size, double offset, mien_error *error) {
    if (!speech || !bytes || !mn_sane(offset))
        return mn_error(error, MIEN_ERROR_ARGUMENT, "appending needs a speech, bytes and a finite offset");
    mn_load load;
    mn_script script = mn_script_begin(&load, speech, offset);
    if (begin_appending(&load, speech) && mn_file_accept(&load, "speech", MN_FILE_CONTENT, (mn_bytes){bytes, size}) &&
        read_cues(&script, "speech", (mn_bytes){bytes, size}))
        (void)mn_script_append(&script, speech);
    return mn_load_end(&load, NULL, error);
}

void mien_speech_destroy(mien_speech *speech) {
    if (speech) mn_arena_release(&speech->memory);
}
