#include "content/json_table.h"

#include <string.h>

#include "base/lanes.h"

/* A word or a number and what follows it are read with no check for the end, which must be further than this. */
enum { ROW_LOOK_AHEAD = 32 };

/* Stops short of the end. A carriage return with no line feed is left for the parser. */
MN_ALWAYS_INLINE const char *row_skip_space(mn_row_scan *scan, const char *at, const char *limit) {
    while (*at <= ' ' && at < limit) {
        if (*at == '\n') {
            scan->lines++;
            scan->line = ++at;
            at += !memcmp(at, "\t\t\t\t", 4) || !memcmp(at, "    ", 4) ? 4 : 0;
            at += !memcmp(at, "\t\t", 2) || !memcmp(at, "  ", 2) ? 2 : 0;
        } else if (*at == '\t' || *at == ' ' || (*at == '\r' && at[1] == '\n')) {
            at++;
        } else {
            break;
        }
    }
    return at;
}

MN_ALWAYS_INLINE bool row_word_is(const struct mn_row_word *word, const uint64_t bytes[2]) {
    return !(((bytes[0] ^ word->quoted[0]) & word->mask[0]) | ((bytes[1] ^ word->quoted[1]) & word->mask[1]));
}

/* MN_ROW_WORDS if it is too long, needs decoding, or there is no room for it. */
MN_NEVER_INLINE uint32_t row_find_word(mn_row_words *words, const char *at) {
    uint64_t bytes[2];
    memcpy(bytes, at, sizeof bytes);
    for (uint32_t i = 0; i < words->count; i++)
        if (row_word_is(&words->all[i], bytes)) return i;
    size_t length = 0;
    while (length < 15 && at[length] > '"' && at[length] < 0x7f && at[length] != '\\') length++;
    if (at[length] != '"' || words->count == MN_ROW_WORDS) return MN_ROW_WORDS;
    struct mn_row_word *word = &words->all[words->count];
    word->length = length;
    memcpy(word->text, at, length);
    memcpy(word->quoted, at, length + 1);
    memset(word->mask, 0xff, length + 1);
    return words->count++;
}

/* `*at` is at the opening quote. */
MN_ALWAYS_INLINE uint32_t row_read_word(mn_row_words *words, const char **at) {
    uint64_t bytes[2];
    memcpy(bytes, ++*at, sizeof bytes);
    uint8_t *cached = &words->cache[bytes[0] * 0x9e3779b97f4a7c15U >> 56];
    uint32_t number = *cached;
    if (!words->count || !row_word_is(&words->all[number], bytes)) {
        number = row_find_word(words, *at);
        if (number == MN_ROW_WORDS) return number;
        *cached = (uint8_t)number;
    }
    *at += words->all[number].length + 1;
    return number;
}

/* Nine digits at most. Whatever else a number has is not what may follow a value. */
MN_ALWAYS_INLINE uint32_t row_read_count(const char **at) {
    const char *digit = *at;
    uint32_t count = (uint32_t)(*digit++ - '0'), next;
    for (const char *end = digit + (count ? 8 : 0); digit < end && (next = (uint32_t)(*digit - '0')) < 10; digit++)
        count = count * 10 + next;
    *at = digit;
    return count;
}

uint32_t mn_row_read(mn_row_scan *scan, mn_row_words *words, mn_row_cell cells[MN_ROW_CELLS]) {
    if (scan->end - scan->at <= ROW_LOOK_AHEAD || *scan->at != '{') return 0;
    mn_row_scan own = *scan;
    const char *at = own.at + 1, *limit = own.end - ROW_LOOK_AHEAD;
    mn_row_cell *inner = NULL;
    for (mn_row_cell *cell = cells; cell < cells + MN_ROW_CELLS; cell++) {
        at = row_skip_space(&own, at, limit);
        uint32_t key = at < limit && *at == '"' ? row_read_word(words, &at) : MN_ROW_WORDS;
        if (key == MN_ROW_WORDS || *at != ':' || (at = row_skip_space(&own, at + 1, limit)) >= limit) return 0;
        if (inner) inner->value++;
        if (*at >= '0' && *at <= '9') {
            *cell = (mn_row_cell){(uint16_t)key, MN_JSON_NUMBER, row_read_count(&at)};
        } else if (*at == '"') {
            *cell = (mn_row_cell){(uint16_t)key, MN_JSON_STRING, row_read_word(words, &at)};
            if (cell->value == MN_ROW_WORDS) return 0;
        } else if (*at++ == '{' && !inner) {
            *(inner = cell) = (mn_row_cell){(uint16_t)key, MN_JSON_OBJECT, 0};
            continue;
        } else {
            return 0;
        }
        at = row_skip_space(&own, at, limit);
        if (*at == '}' && inner) {
            inner = NULL;
            at = row_skip_space(&own, at + 1, limit);
        }
        if (*at == '}') {
            own.at = at + 1;
            *scan = own;
            return (uint32_t)(cell - cells) + 1;
        }
        if (*at++ != ',') return 0;
    }
    return 0;
}

static const mn_json_table *json_table_of(const mn_json *list) {
    return mn_json_is(list, MN_JSON_ARRAY) ? list->as.table : NULL;
}

uint32_t mn_json_rows(const mn_json *list) { return json_table_of(list) ? list->as.table->count : mn_json_count(list); }

MN_ALWAYS_INLINE void row_expand(const mn_row_cell *cell, const struct mn_row_word *words, mn_where where,
                                 mn_json *member) {
    member->kind = (mn_json_kind)cell->kind;
    member->count = 0;
    member->key = words[cell->key].text;
    member->where = where;
    if (cell->kind == MN_JSON_NUMBER)
        member->as.number = cell->value;
    else
        member->as.string = cell->kind == MN_JSON_STRING ? words[cell->value].text : NULL;
}

const mn_json *mn_json_row(const mn_json *list, uint32_t index, mn_json_room *room) {
    const mn_json_table *table = json_table_of(list);
    if (!table || index >= table->count) return mn_json_at(list, index);
    const mn_row *row = table->rows[index];
    if (row->count == 0) {
        const void *whole;
        memcpy(&whole, row->cells, sizeof whole);
        return whole;
    }
    const mn_where where = {list->where.file, row->line, row->column};
    const struct mn_row_word *words = table->words->all;
    mn_json *object = room->values, *outer = object + 1, *inner = outer + MN_ROW_CELLS;
    for (const mn_row_cell *cell = row->cells, *end = cell + row->count; cell < end;) {
        mn_json *member = outer++;
        const mn_row_cell *own = cell++;
        row_expand(own, words, where, member);
        if (member->kind != MN_JSON_OBJECT) continue;
        member->items = inner;
        member->count = own->value;
        while (cell <= own + own->value) row_expand(cell++, words, where, inner++);
    }
    *object = (mn_json){MN_JSON_OBJECT, (uint32_t)(outer - object - 1), object + 1, .where = where};
    return object;
}
