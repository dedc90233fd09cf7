/* The library's reader decodes the file and says where each value starts. This finds where they end, works out a few
 * cuts in that UTF-8 text, and makes the same cuts in the file's own bytes. */
#include "studio/edit/splice.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "content/writer.h"
#include "inspect.h"

typedef struct source {
    mn_load *load;
    mn_bytes *bytes;
    const char *text, *end; /* UTF-8 with no BOM, ending in a zero. */
    size_t mark;            /* The BOM's bytes. */
    bool is_utf8, is_utf16, big_endian;
    const mn_json *written, *normal;
} source;

const mn_json *splice_read(mn_load *load, const char *file, mn_bytes bytes) {
    mn_json *root = mn_json_parse(load, file, bytes.data, bytes.size, MN_JSON_TYPED);
    return root && mn_format_normalize(load, mn_inspect_format(), root) ? root : NULL;
}

static bool source_open(source *self, mn_load *load, const char *file, mn_bytes *bytes) {
    *self = (source){.load = load, .bytes = bytes, .normal = splice_read(load, file, *bytes)};
    mn_bytes text = *bytes;
    self->written = self->normal ? mn_json_parse(load, file, text.data, text.size, MN_JSON_TYPED) : NULL;
    char *copy = self->written && mn_inspect_text(load, &text) ? mn_scratch(load, text.size + 1, 1) : NULL;
    if (!copy) return false;
    self->text = memcpy(copy, text.data, text.size);
    self->end = copy + text.size;
    const uint8_t *raw = bytes->data;
    self->is_utf8 = text.data == raw || text.data == raw + 3;
    self->is_utf16 = !self->is_utf8 && (raw[0] >= 0xFE || !raw[0] || !raw[1]);
    self->big_endian = raw[0] == 0xFE || !raw[0];
    self->mark = self->is_utf8 ? bytes->size - text.size : raw[0] >= 0xFE ? 2 : 0;
    return true;
}

/* ---- Finding things in the text ---- */

static bool continues_character(char c) { return (c & 0xC0) == 0x80; }
static const char *line_end(const char *at) { return at + strcspn(at, "\r\n"); }
static const char *next_line(const char *end) { return end + (end[0] == '\r' && end[1] == '\n' ? 2 : *end != 0); }

static const char *line_start(const source *self, const char *at) {
    while (at > self->text && at[-1] != '\n' && at[-1] != '\r') at--;
    return at;
}

static const char *locate(const source *self, int32_t line, int32_t column) {
    const char *at = self->text;
    for (; line > 1; line--) at = next_line(line_end(at));
    for (; column > 1 && *at; column--) do
            at++;
        while (continues_character(*at));
    return at;
}

static const char *value_start(const source *self, const mn_json *value) {
    return locate(self, value->where.line, value->where.column);
}

static const char *item_start(const source *self, const mn_json *item) {
    return item->key ? locate(self, item->key_line, item->key_column) : value_start(self, item);
}

/* Passes spaces and comments on the way to a comma or a bracket, or only those on this line. Since the text parses,
 * whatever is not ASCII there is a space. */
static const char *pass_blanks(const char *at, bool one_line) {
    while (*at && !(one_line && (*at == '\r' || *at == '\n'))) {
        const char *closed = at[0] == '/' && at[1] == '*' ? strstr(at + 2, "*/") : NULL;
        if (closed)
            at = closed + 2;
        else if (*at == '#' || *at == '/')
            at = line_end(at);
        else if ((*at & 0x80) || *at <= ' ')
            at++;
        else
            break;
    }
    return at;
}

/* Which quote closes a string is the reader's affair, so ask it of each until it gives that string. */
static const char *string_end(const source *self, const char *start, const char *string) {
    const char *at = start + 1;
    while (at < self->end) {
        size_t length = mn_utf8_read(at, self->end, NULL);
        bool quote = *at == '"' || *at == '\'' || *at == '\xE2';
        at += length ? length : 1;
        if (!quote) continue;
        mn_load trial;
        const mn_json *read =
            mn_load_begin(&trial, NULL) ? mn_json_parse(&trial, "", start, (size_t)(at - start), MN_JSON_TYPED) : NULL;
        bool same = read && mn_json_is(read, MN_JSON_STRING) && !strcmp(read->as.string, string);
        (void)mn_load_end(&trial, NULL, NULL);
        if (same) break;
    }
    return at;
}

static const char *value_end(const source *self, const mn_json *value) {
    const char *at = value_start(self, value);
    if (value->kind == MN_JSON_STRING) return string_end(self, at, value->as.string);
    if (value->kind == MN_JSON_ARRAY || value->kind == MN_JSON_OBJECT) {
        at = pass_blanks(value->count ? value_end(self, &value->items[value->count - 1]) : at + 1, false);
        if (*at == ',') at = pass_blanks(at + 1, false);
        return at + (*at != 0);
    }
    while (*at & 0x80) at++; /* A minus sign. */
    while (*at > ' ' && !(*at & 0x80) && !strchr(",]}/#", *at)) at++;
    return at;
}

/* NULL if it has none. */
static const char *comma_after(const source *self, const mn_json *item) {
    const char *at = pass_blanks(value_end(self, item), false);
    return *at == ',' ? at : NULL;
}

/* The last value on a path that the file has, as it is written. */
typedef struct reach {
    const mn_json *value, *parent;
    uint32_t depth;
} reach;

/* Keys are sought in the normalised values, since the file may spell the format's own in any letter case. */
static reach follow(const source *self, const json_path *path) {
    reach found = {self->written, NULL, 0};
    for (const mn_json *normal = self->normal; found.depth < path->count; found.depth++) {
        normal = path_follow(normal, path_step(path, found.depth));
        const mn_json *same = NULL;
        MN_JSON_EACH(item, found.value)
            if (normal && item->where.line == normal->where.line && item->where.column == normal->where.column)
                same = item;
        if (!same) break;
        found.parent = found.value;
        found.value = same;
    }
    return found;
}

/* ---- Cutting the bytes ---- */

static size_t byte_offset(const source *self, const char *at) {
    if (self->is_utf8) return self->mark + (size_t)(at - self->text);
    size_t offset = self->mark;
    for (const char *c = self->text; c < at; c++)
        if (!continues_character(*c)) offset += !self->is_utf16 ? 1 : (uint8_t)*c >= 0xF0 ? 4 : 2;
    return offset;
}

/* Only a string holds anything but ASCII, so outside UTF-8 that is written as an escape. */
static size_t encode(const source *self, const char *text, uint8_t *out) {
    size_t size = 0;
    for (const char *end = text + strlen(text); text < end;) {
        uint32_t code = (uint8_t)*text;
        size_t length = self->is_utf8 ? 1 : mn_utf8_read(text, end, &code);
        char piece[16] = {*text};
        if (!self->is_utf8 && code > 0xFFFF)
            (void)snprintf(piece, sizeof piece, "\\u%04x\\u%04x", 0xD800 + ((code - 0x10000) >> 10 & 0x3FF),
                           0xDC00 + (code & 0x3FF));
        else if (!self->is_utf8 && code > 0x7F)
            (void)snprintf(piece, sizeof piece, "\\u%04x", code);
        for (const char *c = piece; *c; c++, size += self->is_utf16 ? 2 : 1)
            out[size + (self->is_utf16 && self->big_endian)] = (uint8_t)*c;
        text += length ? length : 1;
    }
    return size;
}

/* Of several cuts, make the last in the text first. */
static bool cut(const source *self, const char *from, const char *to, const char *put) {
    mn_bytes old = *self->bytes;
    uint8_t *made = put ? mn_scratch(self->load, old.size + 12 * strlen(put), 1) : NULL;
    if (!made) return false;
    size_t before = byte_offset(self, from), after = byte_offset(self, to);
    memcpy(made, old.data, before);
    size_t size = before + encode(self, put, made + before);
    memcpy(made + size, old.data + after, old.size - after);
    *self->bytes = (mn_bytes){made, size + old.size - after};
    return true;
}

/* ---- New text ---- */

static const char *quoted_key(mn_load *load, const char *key) {
    mn_writer writer = {0};
    mn_write_string(&writer, NULL, key);
    const char *text = writer.failed ? NULL : mn_scratch_format(load, "%s: ", writer.text);
    mn_writer_release(&writer);
    return text;
}

/* `value`, inside what the steps from `depth` on lead through. With a `margin`, which is a line end and the indent of
 * the first line, those objects are spread over lines. */
static const char *nest(mn_load *load, const json_path *path, uint32_t depth, const char *value, const char *margin) {
    if (depth == path->count) return value;
    if (!strcmp(path_step(path, depth), PATH_END)) return mn_scratch_format(load, "[%s]", value);
    const char *inner = !*margin ? "" : mn_scratch_format(load, "%s%s", margin, strchr(margin, '\t') ? "\t" : "  ");
    const char *key = quoted_key(load, path_step(path, depth));
    const char *rest = inner && key ? nest(load, path, depth + 1, value, inner) : NULL;
    return rest ? mn_scratch_format(load, "{%s%s%s%s}", inner, key, rest, margin) : NULL;
}

/* The line end and the indent before an item that begins its line; else "". */
static const char *margin_of(const source *self, const mn_json *item) {
    const char *start = item_start(self, item), *line = line_start(self, start);
    if (line == self->text || line + strspn(line, " \t") != start) return "";
    line -= line - self->text >= 2 && line[-2] == '\r' && line[-1] == '\n' ? 2 : 1;
    return mn_scratch_format(self->load, "%.*s", (int)(start - line), line);
}

/* A new last item is laid out as the one before it is, after any comment on that one's line. */
static bool append(const source *self, const reach *found, const json_path *path, const char *value) {
    mn_load *load = self->load;
    const mn_json *holder = found->value, *last = holder->count ? &holder->items[holder->count - 1] : NULL;
    const char *margin = last ? margin_of(self, last) : "";
    const char *key = holder->kind == MN_JSON_OBJECT ? quoted_key(load, path_step(path, found->depth)) : "";
    const char *rest = margin && key ? nest(load, path, found->depth + 1, value, margin) : NULL;
    if (!rest) return false;
    if (!last) {
        const char *inside = value_start(self, holder) + 1;
        return cut(self, inside, inside, mn_scratch_format(load, "%s%s", key, rest));
    }
    const char *end = value_end(self, last), *comma = comma_after(self, last), *at = comma ? comma + 1 : end;
    const char *later = pass_blanks(at, true);
    if (*margin && (*later == '\r' || *later == '\n')) at = later;
    return cut(self, at, at,
               mn_scratch_format(load, "%s%s%s%s", *margin ? margin : " ", key, rest, comma ? "," : "")) &&
           (comma || cut(self, end, end, ","));
}

bool splice_set(mn_load *load, const char *file, mn_bytes *bytes, json_path path, const char *value) {
    source self;
    if (path.too_long) return mn_fail_as(load, MIEN_ERROR_LIMIT, mn_in_file(file), "that name is too long to edit");
    if (!value || !source_open(&self, load, file, bytes)) return false;
    reach found = follow(&self, &path);
    mn_json_kind kind = found.value->kind;
    bool appends = !strcmp(path_step(&path, found.depth), PATH_END);
    if (found.depth < path.count && kind == MN_JSON_ARRAY && !appends)
        return mn_fail(load, found.value->where, "this list has no such item");
    if (found.depth < path.count && (kind == MN_JSON_OBJECT || kind == MN_JSON_ARRAY))
        return append(&self, &found, &path, value);
    const char *start = value_start(&self, found.value), *end = value_end(&self, found.value);
    /* A lone value, where a list may stand, becomes the first of one. */
    if (appends && kind != MN_JSON_NULL)
        return cut(&self, end, end, mn_scratch_format(load, ", %s]", value)) && cut(&self, start, start, "[");
    const char *put = nest(load, &path, found.depth, value, "");
    /* What a null had removed stays removed. */
    if (put && kind == MN_JSON_NULL && *put == '{')
        put = mn_scratch_format(load, "{\"$replace\": true%s%s", put[1] == '}' ? "" : ", ", put + 1);
    return cut(&self, start, end, put);
}

bool splice_remove(mn_load *load, const char *file, mn_bytes *bytes, json_path path) {
    source self;
    if (!source_open(&self, load, file, bytes)) return false;
    reach found = follow(&self, &path);
    if (found.depth < path.count || !found.parent || path.too_long) return true;
    const char *start = item_start(&self, found.value), *end = value_end(&self, found.value);
    const char *comma = comma_after(&self, found.value), *line = line_start(&self, start);
    const char *earlier = !comma && found.value != found.parent->items ? comma_after(&self, found.value - 1) : NULL;
    if (comma == end + strspn(end, " \t"))
        end = comma + 1;
    else if (comma && !cut(&self, comma, comma + 1, ""))
        return false;
    const char *next = end + strspn(end, " \t");
    bool begins_line = line + strspn(line, " \t") == start, ends_line = *next == '\r' || *next == '\n';
    if (begins_line && ends_line) {
        start = line;
        end = next_line(next);
    } else if (begins_line || (comma && !ends_line)) {
        end = next;
    } else {
        while (start[-1] == ' ' || start[-1] == '\t') start--;
    }
    return cut(&self, start, end, "") && (!earlier || cut(&self, earlier, earlier + 1, ""));
}
