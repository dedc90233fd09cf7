/* Text to JSON values. */
#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "content/encoding.h"
#include "content/json_table.h"

typedef struct json_parser {
    mn_load *load;
    const char *at, *end;
    const char *counted; /* `where` is the position of this byte. */
    const char *plain;   /* From `counted` to here, each byte is one column. */
    mn_where where;
    char *texts; /* Room for short strings. */
    size_t texts_left;
    mn_json *stack; /* The items of all open arrays and objects. */
    size_t stack_count, stack_capacity;
    uint32_t depth;
    mn_row_words *words; /* NULL unless it makes tables. */
    const mn_row **rows; /* Those of the open table. */
    size_t row_capacity, row_room;
    char *next_row;
    bool in_animations;
    bool typed, keeps_bytes;
    bool curly_closes; /* A curly quote ends a string that a straight one began. */
} json_parser;

#define JSON_EACH_BYTE(value) (0x0101010101010101ULL * (value))

/* Passes ASCII, eight bytes at a time: a model's JSON is megabytes of it. In typed text it stops at control characters
 * too; elsewhere, skip_plain_space counts the lines. */
static const char *pass_plain_bytes(const char *at, const char *end, bool typed) {
    for (uint64_t words[4]; !typed && end - at >= 32; at += 32) {
        memcpy(words, at, sizeof words);
        if ((words[0] | words[1] | words[2] | words[3]) & JSON_EACH_BYTE(0x80)) break;
    }
    for (uint64_t word, least = typed ? JSON_EACH_BYTE(0x20) : 0; end - at >= 8; at += 8) {
        memcpy(&word, at, sizeof word);
        if ((word | (word - least)) & JSON_EACH_BYTE(0x80)) break;
    }
    return at;
}

static mn_where position_of(json_parser *parser, const char *at) {
    for (; parser->counted < at; parser->counted++) {
        char c = *parser->counted;
        if (c == '\n' || (c == '\r' && (parser->counted + 1 == parser->end || parser->counted[1] != '\n'))) {
            parser->where.line += parser->where.line < INT32_MAX;
            parser->where.column = 1;
        } else {
            parser->where.column += (c & 0xC0) != 0x80 && parser->where.column < INT32_MAX;
        }
    }
    if (parser->plain < parser->counted) {
        bool room = parser->end - parser->counted < INT32_MAX - parser->where.column;
        parser->plain = room ? pass_plain_bytes(parser->counted, parser->end, parser->typed) : parser->counted;
    }
    return parser->where;
}

static inline mn_where here(json_parser *parser) {
    if (parser->at > parser->plain || parser->at < parser->counted) return position_of(parser, parser->at);
    parser->where.column += (int32_t)(parser->at - parser->counted);
    parser->counted = parser->at;
    return parser->where;
}

static char peek_byte(const json_parser *parser, size_t ahead) {
    if ((size_t)(parser->end - parser->at) > ahead) return parser->at[ahead];
    return 0;
}

static bool is_digit(char c) { return c >= '0' && c <= '9'; }

/* The length of the word or sign at `at`, to quote in an error. */
static int token_length(const json_parser *parser, const char *at) {
    int length = 0;
    while (at + length < parser->end && length < 40 && !strchr(" \t\r\n,:[]{}", at[length])) length++;
    return length ? length : 1;
}

static bool fail_expecting(json_parser *parser, const char *expected) {
    if (parser->at == parser->end)
        return mn_fail(parser->load, here(parser), "expected %s, but the file ends", expected);
    return mn_fail(parser->load, here(parser), "expected %s, but found '%.*s'", expected,
                   token_length(parser, parser->at), *parser->at ? parser->at : "?");
}

/* The spaces that come along when text is copied from a web page. */
static size_t wide_space_length(const json_parser *parser) {
    uint32_t code = 0;
    size_t length = mn_utf8_read(parser->at, parser->end, &code);
    bool space = code == 0xA0 || (code >= 0x2000 && code <= 0x200F) || code == 0x2028 || code == 0x2029 ||
                 code == 0x202F || code == 0x2060 || code == 0x3000 || code == 0xFEFF;
    return space ? length : 0;
}

static bool skip_block_comment(json_parser *parser) {
    mn_where start = here(parser);
    for (parser->at += 2; parser->at < parser->end; parser->at++) {
        if (*parser->at != '*' || peek_byte(parser, 1) != '/') continue;
        parser->at += 2;
        return true;
    }
    return mn_fail(parser->load, start, "this comment is never closed");
}

static bool skip_any_space(json_parser *parser) {
    while (parser->at < parser->end) {
        char c = *parser->at;
        if (c == ' ' || c == '\n' || c == '\t' || c == '\r') {
            parser->at++;
        } else if (c == '#' || (c == '/' && peek_byte(parser, 1) == '/')) {
            while (parser->at < parser->end && *parser->at != '\n' && *parser->at != '\r') parser->at++;
        } else if (c == '/' && peek_byte(parser, 1) == '*') {
            if (!skip_block_comment(parser)) return false;
        } else {
            size_t length = c & 0x80 ? wide_space_length(parser) : 0;
            if (!length) break;
            parser->at += length;
        }
    }
    return true;
}

static inline void enter_line(json_parser *parser, const char *start, size_t lines) {
    bool room = lines < (size_t)(INT32_MAX - parser->where.line);
    parser->where.line = room ? parser->where.line + (int32_t)lines : INT32_MAX;
    parser->where.column = 1;
    parser->counted = start;
}

static void skip_plain_space(json_parser *parser) {
    const char *at = parser->at, *end = parser->end;
    for (;;) {
        while (at < end && (*at == '\t' || *at == ' ')) at++;
        if (at == end || (*at != '\n' && *at != '\r')) break;
        at += at[0] == '\r' && at + 1 < end && at[1] == '\n' ? 2 : 1;
        enter_line(parser, at, 1);
    }
    parser->at = at;
}

static inline bool skip_space(json_parser *parser) {
    if (parser->typed) return skip_any_space(parser);
    if (peek_byte(parser, 0) <= ' ') skip_plain_space(parser);
    return true;
}

typedef enum quote_kind { NO_QUOTE, STRAIGHT_QUOTE, CURLY_QUOTE, SINGLE_QUOTE } quote_kind;

static quote_kind quote_at(const json_parser *parser, const char *at, size_t *length) {
    uint32_t code = 0;
    *length = mn_utf8_read(at, parser->end, &code);
    if (code == '"') return STRAIGHT_QUOTE;
    if (!parser->typed) return NO_QUOTE;
    if (code >= 0x201C && code <= 0x201F) return CURLY_QUOTE;
    return code == '\'' || code == 0x2018 || code == 0x2019 ? SINGLE_QUOTE : NO_QUOTE;
}

/* Finds the closing quote, and moves past it. Editors that curl quotes may curl only one of a pair. */
static const char *find_string_end(json_parser *parser, quote_kind opened) {
    for (const char *at = parser->at; at < parser->end && *at != '\n' && *at != '\r'; at++) {
        if (*at == '\\' && at + 1 < parser->end) {
            at++;
        } else if (*at == '"' || (parser->typed && (*at == '\'' || *at == '\xE2'))) {
            size_t length;
            quote_kind kind = quote_at(parser, at, &length);
            bool mixed = (opened == CURLY_QUOTE && kind == STRAIGHT_QUOTE) ||
                         (opened == STRAIGHT_QUOTE && kind == CURLY_QUOTE && parser->curly_closes);
            if (kind != opened && !mixed) continue;
            parser->at = at + length;
            return at;
        }
    }
    return NULL;
}

static bool read_code_unit(const char *at, const char *end, uint32_t *unit) {
    if (end - at < 6 || at[0] != '\\' || at[1] != 'u') return false;
    *unit = 0;
    for (int i = 2; i < 6; i++) {
        int letter = at[i] | 0x20;
        if (!is_digit(at[i]) && (letter < 'a' || letter > 'f')) return false;
        *unit = *unit << 4 | (uint32_t)(is_digit(at[i]) ? at[i] - '0' : letter - 'a' + 10);
    }
    return true;
}

/* The length of the escape at `at`, or 0 if it is none. */
static size_t read_escape(const char *at, const char *end, uint32_t *code) {
    static const char letters[] = "\"\\/bfnrt", meanings[] = "\"\\/\b\f\n\r\t";
    const char *letter = end - at > 1 && at[1] ? strchr(letters, at[1]) : NULL;
    if (letter) {
        *code = (uint32_t)meanings[letter - letters];
        return 2;
    }
    uint32_t low;
    if (!read_code_unit(at, end, code)) return 0;
    if (*code >> 10 == 0xD800 >> 10 && read_code_unit(at + 6, end, &low) && low >> 10 == 0xDC00 >> 10) {
        *code = 0x10000 + ((*code & 0x3FF) << 10) + (low & 0x3FF);
        return 12;
    }
    if (!*code || *code >> 11 == 0xD800 >> 11) *code = 0xFFFD;
    return 6;
}

static bool decode_string(json_parser *parser, const char *at, const char *end, char *out) {
    while (at < end) {
        if ((unsigned char)*at < 0x20 && !(parser->typed && *at == '\t'))
            return mn_fail(parser->load, position_of(parser, at), "a control character in a string");
        uint32_t code = 0, unit = 0;
        size_t length = *at == '\\' ? read_escape(at, end, &code) : 0;
        if (length == 6 && parser->keeps_bytes && read_code_unit(at, end, &unit) && unit >> 7 == 0xDC80 >> 7) {
            *out++ = (char)(unit & 0xFF);
            at += length;
        } else if (length) {
            out += mn_utf8_write(out, code);
            at += length;
        } else if (*at == '\\' && !parser->typed) {
            return mn_fail(parser->load, position_of(parser, at), "an unknown escape in a string");
        } else {
            *out++ = *at++;
        }
    }
    return true;
}

/* Takes a short string in straight quotes that needs no decoding, as nearly all are. Else false, and nothing moves. */
static bool take_plain_string(json_parser *parser, const char **string) {
    enum { LONGEST = 64, ROOM = 2048 };
    if (parser->typed || parser->end - parser->at <= LONGEST || *parser->at != '"') return false;
    if (parser->texts_left <= LONGEST) {
        parser->texts = mn_scratch(parser->load, ROOM, 1);
        parser->texts_left = parser->texts ? ROOM : 0;
        if (!parser->texts) return false;
    }
    const char *start = parser->at + 1;
    size_t length = 0;
    for (uint64_t word; length < LONGEST - sizeof word; length += sizeof word) {
        memcpy(&word, start + length, sizeof word);
        memcpy(parser->texts + length, &word, sizeof word);
        uint64_t backslashes = word ^ JSON_EACH_BYTE('\\');
        if ((word | (word - JSON_EACH_BYTE('"' + 1)) | (backslashes - JSON_EACH_BYTE(1))) & JSON_EACH_BYTE(0x80)) break;
    }
    size_t copied = length + 8;
    while (length + 1 < copied && start[length] > '"' && start[length] != '\\') length++;
    if (length >= LONGEST - 8 || start[length] != '"') return false;
    parser->texts[length++] = '\0';
    *string = parser->texts;
    parser->texts += length;
    parser->texts_left -= length;
    parser->at = start + length;
    return true;
}

static bool parse_string(json_parser *parser, const char *expected, const char **string) {
    if (take_plain_string(parser, string)) return true;
    if (!mn_load_ok(parser->load)) return false;
    size_t length;
    quote_kind opened = quote_at(parser, parser->at, &length);
    if (opened == NO_QUOTE) return fail_expecting(parser, expected);
    const char *quote = parser->at;
    parser->at += length;
    const char *start = parser->at, *end = find_string_end(parser, opened);
    if (!end) return mn_fail(parser->load, position_of(parser, quote), "this string is never closed");
    char *text = mn_scratch(parser->load, (size_t)(end - start) + 1, 1);
    *string = text;
    return text && decode_string(parser, start, end, text);
}

static bool is_plain_json_number(const char *at, const char *end) {
    at += *at == '-';
    if (!is_digit(*at) || (*at == '0' && at + 1 < end && is_digit(at[1]))) return false;
    const char *point = memchr(at, '.', (size_t)(end - at));
    return !point || (point + 1 < end && is_digit(point[1]));
}

/* The same for a short whole number. */
static bool take_plain_count(json_parser *parser, mn_json *value) {
    const char *at = parser->at;
    if (parser->typed || parser->end - at < 12) return false;
    uint32_t count = 0;
    for (const char *end = at + (*at == '0' ? 1 : 9); at < end && is_digit(*at); at++)
        count = count * 10 + (uint32_t)(*at - '0');
    if (at == parser->at ||
        !(*at == '}' || *at == ']' || *at == '\n' || (*at == ',' && !(value->key && is_digit(at[1])))))
        return false;
    value->kind = MN_JSON_NUMBER;
    value->as.number = count;
    parser->at = at;
    return true;
}

static bool parse_number(json_parser *parser, mn_json *value) {
    const char *start = parser->at;
    uint32_t code = 0;
    size_t sign = parser->typed ? mn_utf8_read(start, parser->end, &code) : 0;
    bool dash = code == 0x2212 || code == 0x2013;
    const char *end = mn_number_parse(dash ? start + sign : start, parser->end, &value->as.number);
    if (!end || (!parser->typed && !is_plain_json_number(start, end))) return fail_expecting(parser, "a value");
    if (!(fabs(value->as.number) <= 1.7976931348623157e308))
        return mn_fail(parser->load, value->where, "%.*s is too large", token_length(parser, start), start);
    if (dash) value->as.number = -value->as.number;
    value->kind = MN_JSON_NUMBER;
    parser->at = end;
    if (parser->typed && peek_byte(parser, 0) == '%') {
        value->as.number /= 100;
        parser->at++;
    }
    if (value->key && peek_byte(parser, 0) == ',' && is_digit(peek_byte(parser, 1)))
        return mn_fail(parser->load, value->where, "%.*s has a decimal comma; write it with a point",
                       (int)(parser->at - start) + 1 + token_length(parser, parser->at + 1), start);
    return true;
}

static bool take_word(json_parser *parser, const char *word) {
    size_t length = strlen(word);
    for (size_t i = 0; i < length; i++)
        if ((peek_byte(parser, i) | (parser->typed ? 0x20 : 0)) != word[i]) return false;
    parser->at += length;
    return true;
}

/* An empty item, which stays where it is until the next push. */
static mn_json *push_item(json_parser *parser) {
    if (parser->stack_count == parser->stack_capacity) {
        size_t capacity = parser->stack_capacity ? parser->stack_capacity * 2 : 64;
        mn_json *stack = MN_SCRATCH(parser->load, capacity, mn_json);
        if (!stack) return NULL;
        if (parser->stack_count) memcpy(stack, parser->stack, parser->stack_count * sizeof *stack);
        parser->stack = stack;
        parser->stack_capacity = capacity;
    }
    parser->stack[parser->stack_count] = (mn_json){0};
    return &parser->stack[parser->stack_count++];
}

static bool parse_key(json_parser *parser, mn_json *item) {
    mn_where where = here(parser);
    item->key_line = where.line;
    item->key_column = where.column;
    if (!parse_string(parser, "a key in quotes, or '}'", &item->key) || !skip_space(parser)) return false;
    if (peek_byte(parser, 0) != ':') return fail_expecting(parser, "':' after the key");
    parser->at++;
    return true;
}

static bool parse_value(json_parser *parser, mn_json *value);

static bool parse_items(json_parser *parser, bool object) {
    char closer = object ? '}' : ']';
    if (!skip_space(parser)) return false;
    for (bool more = peek_byte(parser, 0) != closer; more;) {
        mn_json *item = push_item(parser);
        if (!item || (object && !parse_key(parser, item)) || !parse_value(parser, item) || !skip_space(parser))
            return false;
        if (peek_byte(parser, 0) == closer) break;
        if (peek_byte(parser, 0) != ',') return fail_expecting(parser, object ? "',' or '}'" : "',' or ']'");
        parser->at++;
        if (!skip_space(parser)) return false;
        more = !parser->typed || peek_byte(parser, 0) != closer;
    }
    parser->at++;
    return true;
}

static mn_row *keep_row(json_parser *parser, mn_where where, uint32_t count, const void *cells, size_t size) {
    enum { ROOM = 4096 };
    size_t whole = sizeof(mn_row) + size;
    if (parser->row_room < whole) {
        parser->next_row = mn_scratch_to_fill(parser->load, ROOM, 1);
        parser->row_room = parser->next_row ? ROOM : 0;
        if (!parser->next_row) return NULL;
    }
    mn_row *row = (void *)parser->next_row;
    parser->next_row += whole;
    parser->row_room -= whole;
    *row = (mn_row){where.line, where.column, count};
    memcpy(row->cells, cells, size);
    return row;
}

static const mn_row *parse_row(json_parser *parser) {
    mn_where where = here(parser);
    mn_row_cell cells[MN_ROW_CELLS];
    mn_row_scan scan = {parser->at, parser->end, NULL, 0};
    uint32_t count = mn_row_read(&scan, parser->words, cells);
    if (count) {
        parser->at = scan.at;
        if (scan.lines) enter_line(parser, scan.line, scan.lines);
        return keep_row(parser, where, count, cells, count * sizeof *cells);
    }
    mn_json *item = push_item(parser), *whole = MN_SCRATCH(parser->load, 1, mn_json);
    if (!item || !whole || !parse_value(parser, item)) return NULL;
    *whole = parser->stack[--parser->stack_count];
    const void *pointer = whole;
    return keep_row(parser, where, 0, &pointer, sizeof pointer);
}

static const mn_json_table *parse_rows(json_parser *parser) {
    size_t count = 0;
    skip_plain_space(parser);
    for (bool more = peek_byte(parser, 0) != ']'; more;) {
        if (count == parser->row_capacity) {
            const mn_row **rows =
                mn_scratch_to_fill(parser->load, parser->row_capacity = 2 * count + 1024, sizeof(const mn_row *));
            if (!rows) return NULL;
            if (count) memcpy(rows, parser->rows, count * sizeof(const mn_row *));
            parser->rows = rows;
        }
        if (!(parser->rows[count++] = parse_row(parser)) || !skip_space(parser)) return NULL;
        more = peek_byte(parser, 0) != ']';
        if (more && peek_byte(parser, 0) != ',') return fail_expecting(parser, "',' or ']'"), NULL;
        parser->at += more;
        if (more) skip_plain_space(parser);
    }
    parser->at++;
    mn_json_table *table = mn_scratch_to_fill(parser->load, 1, sizeof *table + count * sizeof(const mn_row *));
    if (!table) return NULL;
    table->words = parser->words;
    table->count = (uint32_t)count;
    if (count) memcpy(table->rows, parser->rows, count * sizeof(const mn_row *));
    return table;
}

/* Whether a list that has just opened is one of glTF's long ones. A row may nest two levels further. */
static bool is_table(const json_parser *parser, const mn_json *list) {
    if (!parser->words || !list->key || parser->depth + 3 > parser->load->desc.max_json_depth) return false;
    if (parser->depth == 1) return !strcmp(list->key, "accessors") || !strcmp(list->key, "bufferViews");
    return parser->depth == 3 && parser->in_animations &&
           (!strcmp(list->key, "channels") || !strcmp(list->key, "samplers"));
}

static bool parse_container(json_parser *parser, mn_json *value) {
    mn_load *load = parser->load;
    if (parser->depth == load->desc.max_json_depth)
        return mn_fail_as(load, MIEN_ERROR_LIMIT, value->where, "nested deeper than max_json_depth, %u",
                          (unsigned)load->desc.max_json_depth);
    bool object = *parser->at++ == '{';
    size_t first = parser->stack_count;
    bool tabled = !object && is_table(parser, value);
    if (parser->depth++ == 1) parser->in_animations = value->key && !strcmp(value->key, "animations");
    const mn_json_table *table = tabled ? parse_rows(parser) : NULL;
    if (tabled ? !table : !parse_items(parser, object)) return false;
    parser->depth--;
    if (parser->depth > 0) value = &parser->stack[first - 1]; /* The stack may have moved. */
    value->kind = object ? MN_JSON_OBJECT : MN_JSON_ARRAY;
    value->as.table = table;
    value->count = (uint32_t)(parser->stack_count - first);
    value->items = MN_SCRATCH(load, value->count, mn_json);
    if (!value->items) return false;
    if (value->count) memcpy(value->items, parser->stack + first, value->count * sizeof *value->items);
    parser->stack_count = first;
    return !object || (mn_json_index(load, value) && (!parser->typed || mn_json_require_unique(load, value)));
}

static bool parse_value(json_parser *parser, mn_json *value) {
    if (!skip_space(parser)) return false;
    value->where = here(parser);
    char c = peek_byte(parser, 0);
    size_t length;
    if (c == '{' || c == '[') return parse_container(parser, value);
    if (is_digit(c) || c == '-') return take_plain_count(parser, value) || parse_number(parser, value);
    if (c == '"' || quote_at(parser, parser->at, &length) != NO_QUOTE) {
        value->kind = MN_JSON_STRING;
        return parse_string(parser, "a value", &value->as.string);
    }
    if (take_word(parser, "null")) return true;
    bool truth = take_word(parser, "true");
    if (!truth && !take_word(parser, "false")) return parse_number(parser, value);
    value->kind = MN_JSON_BOOL;
    value->as.number = truth;
    return true;
}

static mn_json *parse_document(json_parser parser) {
    mn_json *root = MN_SCRATCH(parser.load, 1, mn_json);
    if (!root || !parse_value(&parser, root) || !skip_space(&parser)) return NULL;
    return parser.at == parser.end || fail_expecting(&parser, "the end of the file") ? root : NULL;
}

mn_json *mn_json_parse(mn_load *load, const char *file, const void *bytes, size_t size, mn_json_dialect dialect) {
    mn_bytes text = {bytes ? bytes : "", bytes ? size : 0};
    bool typed = dialect == MN_JSON_TYPED, sound = mn_load_ok(load);
    if (typed && !mn_encoding_to_utf8(load, &text)) return NULL;
    if (text.size >= 3 && !memcmp(text.data, "\xEF\xBB\xBF", 3)) text = (mn_bytes){text.data + 3, text.size - 3};
    const char *start = (const char *)text.data;
    json_parser parser = {.load = load,
                          .at = start,
                          .end = start + text.size,
                          .counted = start,
                          .plain = start,
                          .where = {file, 1, 1},
                          .typed = typed,
                          .keeps_bytes = dialect == MN_JSON_SAVE};
    if (dialect == MN_JSON_GLTF && !(parser.words = MN_SCRATCH(load, 1, mn_row_words))) return NULL;
    mn_json *root = parse_document(parser);
    if (root || !typed || !sound || load->error.code != MIEN_ERROR_CONTENT) return root;

    /* Plain JSON may have curly quotes inside its strings, so the other reading is only ever the second try. */
    mien_error first = load->error;
    load->error = (mien_error){.code = MIEN_OK};
    parser.curly_closes = true;
    root = parse_document(parser);
    if (!root && load->error.code == MIEN_ERROR_CONTENT && load->error.line <= first.line) load->error = first;
    return root;
}
