/* libFuzzer's entry points. FUZZ_TARGET is one of the functions of fuzz.h.
 *
 * Nearly every change of a byte breaks the JSON, and tests only the parser. So most mutations here change a value, and
 * keep the text well formed. */
#include <stdio.h>
#include <string.h>

#include "base/maths.h"
#include "base/random.h"
#include "fuzz.h"

size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t capacity);

/* With ASan's large quarantine, a fifth of the time goes on faulting in fresh pages. */
const char *__asan_default_options(void) { /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
    return "quarantine_size_mb=16:malloc_context_size=8";
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    FUZZ_TARGET(bytes, size);
    return 0;
}

#ifndef FUZZ_NO_JSON

typedef struct span {
    size_t start, end;
} span;

typedef struct mutation {
    char *text;
    size_t size, capacity;
    size_t text_end; /* Binary data may follow the text. */
    mn_random random;
} mutation;

static const char *const numbers[] = {
    "0",     "1",     "-1",    "2",        "3",     "0.5",   "-0",         "1e-3",       "1e-4",      "1e-7", "1e-20",
    "1e-38", "1e-45", "0.05",  "0.999999", "10",    "20",    "60",         "80",         "180",       "-180", "255",
    "360",   "1000",  "-1000", "3600",     "10000", "65536", "1e6",        "-1e6",       "1e9",       "1e12", "1e19",
    "3e38",  "-3e38", "1e300", "5121",     "5123",  "5126",  "2147483647", "4294967295", "4294967296"};
static const char *const oddities[] = {"null",    "true",           "false",          "[]",    "{}", "\"\"",
                                       "[0,0,0]", "[1e6,1e6,-1e6]", "\"\\u001b[2J\"", "\"#0\""};
static const float floats[] = {0,     1,    -1,    0.5f,  1e-7f,  1e-30f, 1e-44f,  1e3f,
                               14000, 1e9f, 1e19f, 3e38f, -3e38f, NAN,    INFINITY};

static size_t below(mutation *m, size_t count) { return count ? mn_random_next(&m->random) % count : 0; }

static bool is_word_character(char c) { return c && !strchr(" \t\r\n,:[]{}\"", c); }

static size_t token_end(const mutation *m, size_t at) {
    if (m->text[at] == '"') {
        for (at++; at < m->text_end && m->text[at] != '"'; at++) at += m->text[at] == '\\';
        return at < m->text_end ? at + 1 : m->text_end;
    }
    if (!is_word_character(m->text[at])) return at + 1;
    while (at < m->text_end && is_word_character(m->text[at])) at++;
    return at;
}

static size_t value_end(const mutation *m, size_t at) {
    for (int depth = 0; at < m->text_end;) {
        char c = m->text[at];
        depth += (c == '[' || c == '{') - (c == ']' || c == '}');
        at = token_end(m, at);
        if (depth <= 0) break;
    }
    return at;
}

/* A random value that starts with one of these characters; or, if `keyed`, a key with its value. */
static span pick(mutation *m, const char *starts, bool keyed) {
    size_t chosen = m->text_end, seen = 0;
    for (size_t at = 0, end; at < m->text_end; at = end) {
        end = token_end(m, at);
        bool key = end < m->text_end && m->text[end] == ':';
        if (key == keyed && strchr(starts, m->text[at]) && !below(m, ++seen)) chosen = at;
    }
    size_t value = keyed && seen ? token_end(m, chosen) + 1 : chosen;
    while (value < m->text_end && m->text[value] == ' ') value++;
    return (span){chosen, value_end(m, value)};
}

static void replace(mutation *m, span old, const char *with, size_t length) {
    char copy[4096];
    size_t size = m->size - (old.end - old.start) + length;
    if (size > m->capacity || length > sizeof copy) return;
    memcpy(copy, with, length);
    memmove(m->text + old.start + length, m->text + old.end, m->size - old.end);
    memcpy(m->text + old.start, copy, length);
    m->text_end += size - m->size;
    m->size = size;
}

static void replace_text(mutation *m, span old, const char *with) { replace(m, old, with, strlen(with)); }
static void replace_span(mutation *m, span old, span with) {
    replace(m, old, m->text + with.start, with.end - with.start);
}

static void change_member(mutation *m) {
    span member = pick(m, "\"", true), other = pick(m, "\"", true);
    if (below(m, 2)) {
        member.end += member.end < m->text_end && m->text[member.end] == ',';
        replace_text(m, member, "");
    } else if (other.end < m->text_end && m->text[other.end] == ',') {
        replace_span(m, (span){member.start, member.start}, (span){other.start, other.end + 1});
    }
}

static void change_value(mutation *m) {
    static const char digits[] = "-0123456789";
    size_t kind = below(m, 16);
    const char *starts = kind < 9 ? digits : kind < 12 ? "\"" : kind < 13 ? "[{" : "-0123456789\"[{tf";
    span old = pick(m, starts, false);
    if (kind < 7)
        replace_text(m, old, numbers[below(m, MN_COUNT(numbers))]);
    else if (kind < 13)
        replace_span(m, old, pick(m, starts, false));
    else if (kind < 14)
        replace_text(m, old, oddities[below(m, MN_COUNT(oddities))]);
    else
        change_member(m);
}

static void change_float(mutation *m) {
    size_t at = m->size - 4 * (1 + below(m, (m->size - m->text_end) / 4));
    memcpy(m->text + at, &floats[below(m, MN_COUNT(floats))], 4);
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned seed) {
    const uint8_t *zero = memchr(bytes, 0, size);
    mutation m = {(char *)bytes, size, capacity, zero ? (size_t)(zero - bytes) : size, mn_random_seed(seed, 0)};
    if (m.text_end < 16 || !below(&m, 5)) return LLVMFuzzerMutate(bytes, size, capacity);
    for (size_t left = 1 + below(&m, 3); left; left--) {
        if (m.size - m.text_end > 4 && !below(&m, 3))
            change_float(&m);
        else
            change_value(&m);
    }
    return m.size;
}

#endif
