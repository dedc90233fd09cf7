/* Checks JSON against the format table, and rewrites what people type into its normal form. */
#include <math.h>
#include <string.h>

#include "base/text.h"
#include "content/file.h"
#include "content/format.h"

enum { MOST_KNOWN_WORDS = 128 };

typedef struct known_words {
    const char *words[MOST_KNOWN_WORDS];
    size_t count;
} known_words;

static bool normalize_value(mn_load *load, const mn_format *format, mn_json *value, const char *name);

static const char *expectation(const mn_format *format) {
    switch (mn_format_resolve(format)->kind) {
    case MN_FORMAT_NUMBER: return "a number";
    case MN_FORMAT_INTEGER: return "a whole number";
    case MN_FORMAT_BOOL: return "true or false";
    case MN_FORMAT_PATH: return "a path in quotes";
    case MN_FORMAT_OBJECT:
    case MN_FORMAT_MAP: return "an object in { }";
    case MN_FORMAT_LIST:
    case MN_FORMAT_TUPLE: return "a list in [ ]";
    case MN_FORMAT_EITHER: return expectation(mn_format_resolve(format)->children);
    default: return "a name in quotes";
    }
}

static bool fail_wrong_kind(mn_load *load, const mn_json *value, const char *name, const char *expected) {
    static const char *const kinds[] = {"null", "true", "", "", "a list", "an object"};
    if (value->kind == MN_JSON_STRING)
        return mn_fail(load, value->where, "\"%s\" needs %s, not \"%.200s\"", name, expected, value->as.string);
    mn_number_string number = mn_number_text(mn_json_number(value, 0));
    const char *found = value->kind == MN_JSON_NUMBER ? number.text : kinds[value->kind];
    return mn_fail(load, value->where, "\"%s\" needs %s, not %s", name, expected,
                   mn_json_bool(value, true) ? found : "false");
}

static const char *skip_blanks(const char *text) {
    for (;;) {
        if (*text == ' ' || *text == '\t')
            text++;
        else if (!strncmp(text, "\xC2\xA0", 2))
            text += 2;
        else
            return text;
    }
}

/* Reads "0.2" or "20%", and returns what is left after it; NULL if it starts with no number. */
static const char *number_in_quotes(const char *text, double *number) {
    text = skip_blanks(text);
    bool dash = !strncmp(text, "\xE2\x88\x92", 3) || !strncmp(text, "\xE2\x80\x93", 3);
    const char *rest = mn_number_parse(dash ? text + 3 : text, text + strlen(text), number);
    if (!rest) return NULL;
    if (dash) *number = -*number;
    rest = skip_blanks(rest);
    if (*rest != '%') return rest;
    *number /= 100;
    return skip_blanks(rest + 1);
}

static bool normalize_number(mn_load *load, const mn_format *format, mn_json *value, const char *name) {
    double number = mn_json_number(value, 0);
    const char *rest = value->kind == MN_JSON_STRING ? number_in_quotes(value->as.string, &number) : NULL;
    if (rest && rest[0] == ',' && rest[1] >= '0' && rest[1] <= '9')
        return mn_fail(load, value->where, "\"%.200s\" has a decimal comma; write it with a point", value->as.string);
    if ((value->kind != MN_JSON_NUMBER && (!rest || *rest)) ||
        (format->kind == MN_FORMAT_INTEGER && number != floor(number)))
        return fail_wrong_kind(load, value, name, expectation(format));
    if (!(number >= format->low && number <= format->high)) {
        mn_number_string given = mn_number_text(number), low = mn_number_text(format->low),
                         high = mn_number_text(format->high);
        bool percent = format->high == 1 && number > 1 && number <= 100 && !rest;
        return mn_fail(load, value->where, "%.200s is out of range: \"%s\" runs from %s to %s%s",
                       rest ? value->as.string : given.text, name, low.text, high.text,
                       percent ? " (a percentage needs its % sign)" : "");
    }
    value->kind = MN_JSON_NUMBER;
    value->as.number = number;
    return true;
}

static bool is_truth_word(const mn_json *value) {
    const char *word = mn_json_string(value, "");
    return mn_text_same(word, "true") || mn_text_same(word, "false");
}

static bool normalize_bool(mn_load *load, mn_json *value, const char *name) {
    if (is_truth_word(value)) {
        value->as.number = mn_text_same(value->as.string, "true");
        value->kind = MN_JSON_BOOL;
    }
    return value->kind == MN_JSON_BOOL || fail_wrong_kind(load, value, name, "true or false");
}

/* In "clips\run.glb", JSON has read a carriage return. No path holds one, so it was a backslash and a letter. */
static bool normalize_path(mn_load *load, mn_json *value) {
    static const char controls[] = "\b\f\n\r\t", letters[] = "bfnrt";
    char *path = mn_scratch(load, strlen(value->as.string) + 1, 2), *out = path;
    if (!path) return false;
    if (!*value->as.string) return mn_fail(load, value->where, "the path is empty");
    for (const char *at = value->as.string; *at; at++) {
        const char *control = strchr(controls, *at);
        if (control) *out++ = '/';
        *out++ = *(control ? letters + (control - controls) : at);
    }
    if (out - path > 5 && path[4] == ':') {
        path[4] = 0;
        if (mn_text_same(path, "mien"))
            for (char *at = path; at < out; at++) *at = (char)(*at >= 'A' && *at <= 'Z' ? *at | 0x20 : *at);
        path[4] = ':';
    }
    value->as.string = mn_path_resolve(load, value->where.file, path);
    return value->as.string != NULL;
}

static const char *find_keyword(const mn_format *format, const mn_json *value) {
    for (const char *const *keyword = format->keywords; *keyword; keyword++)
        if (mn_text_same(*keyword, mn_json_string(value, ""))) return *keyword;
    return NULL;
}

/* The keys of an object; or the keywords that a value may be or, if it is a list, start with. */
static void gather_words(const mn_format *format, bool keys, bool list, known_words *known) {
    format = mn_format_resolve(format);
    if (format->kind == MN_FORMAT_KEYWORD && !list) {
        for (const char *const *keyword = format->keywords; *keyword && known->count < MOST_KNOWN_WORDS; keyword++)
            known->words[known->count++] = *keyword;
    } else if (format->kind == MN_FORMAT_TUPLE && list) {
        gather_words(format->children, false, false, known);
    } else if (format->kind == (keys ? MN_FORMAT_OBJECT : MN_FORMAT_EITHER)) {
        MN_FORMAT_EACH(child, format) {
            if (!keys)
                gather_words(child, false, list, known);
            else if (child->kind == MN_FORMAT_INCLUDE)
                gather_words(child->children, true, false, known);
            else if (known->count < MOST_KNOWN_WORDS)
                known->words[known->count++] = child->key;
        }
    }
}

/* Fails the load and returns true, if the value has a word where the format has only keywords. */
static bool failed_on_keyword(mn_load *load, const mn_format *format, const mn_json *value) {
    known_words known = {.count = 0};
    const mn_json *word = value->kind == MN_JSON_ARRAY ? mn_json_at(value, 0) : value;
    gather_words(format, false, word != value, &known);
    if (!known.count || !mn_json_is(word, MN_JSON_STRING)) return false;
    mn_fail_unknown(load, known.words, known.count, word->as.string, "keyword", word->where);
    return true;
}

static const mn_format merge_keys = MN_OBJECT(NULL, NULL, MN_BOOL("$replace", NULL), MN_STRING("$before", NULL));

static bool normalize_member(mn_load *load, const mn_format *format, mn_json *member) {
    const mn_format *field = *member->key == '$' ? mn_format_find(&merge_keys, member->key) : NULL;
    if (!field && format->kind == MN_FORMAT_OBJECT) field = mn_format_find(format, member->key);
    if (field) {
        member->key = field->key;
    } else if ((format->kind == MN_FORMAT_OBJECT && !format->others) || *member->key == '$') {
        known_words known = {.count = 0};
        gather_words(*member->key == '$' ? &merge_keys : format, true, false, &known);
        mn_fail_unknown(load, known.words, known.count, member->key, "key", mn_json_key_where(member));
        return false;
    } else if (!*member->key) {
        return mn_fail(load, mn_json_key_where(member), "a name cannot be empty");
    } else if (format->plain_names && strchr(member->key, '.')) {
        return mn_fail(load, mn_json_key_where(member), "the name \"%.200s\" cannot hold a dot", member->key);
    }
    if (!field) field = format->others ? format->others : format->children;
    return member->kind == MN_JSON_NULL || normalize_value(load, field, member, member->key);
}

static bool is_ignored_key(const mn_format *format, const char *key) {
    if (*key == '$') return mn_text_same(key, "$schema");
    if (!mn_text_starts_alike(key, "extras")) return false;
    return format->kind == MN_FORMAT_MAP ? !strcmp(key, "extras") : mn_text_same(key, "extras");
}

static bool normalize_object(mn_load *load, const mn_format *format, mn_json *object) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < object->count; i++) {
        mn_json *member = &object->items[i];
        if (is_ignored_key(format, member->key)) continue;
        if (!normalize_member(load, format, member)) return false;
        object->items[kept++] = *member;
    }
    object->count = kept;
    if (!mn_json_index(load, object)) return false;
    mn_json_set_format(object, format);
    return mn_json_require_unique(load, object);
}

/* In a list, 0,5 parses as two numbers. It shows as one too many, with nothing between them but the comma. */
static bool failed_on_comma(mn_load *load, const mn_json *list) {
    for (uint32_t i = 1; i < list->count; i++) {
        const mn_json *whole = &list->items[i - 1], *fraction = &list->items[i];
        if (whole->kind != MN_JSON_NUMBER || fraction->kind != MN_JSON_NUMBER) continue;
        mn_number_string before = mn_number_text(whole->as.number), after = mn_number_text(fraction->as.number);
        if (strchr(before.text, '.') || strpbrk(after.text, ".-") || whole->where.line != fraction->where.line ||
            fraction->where.column - whole->where.column != (int32_t)strlen(before.text) + 1)
            continue;
        mn_load_fail(load, MIEN_ERROR_CONTENT, whole->where,
                     "too many items: if %s,%s has a decimal comma, write it with a point", before.text, after.text);
        return true;
    }
    return false;
}

static bool normalize_list(mn_load *load, const mn_format *format, mn_json *list, const char *name) {
    if (list->count > format->high && failed_on_comma(load, list)) return false;
    if (list->count < format->low || list->count > format->high) {
        bool few = list->count < format->low;
        const char *bound = format->low == format->high ? "" : few ? "at least " : "at most ";
        return mn_fail(load, list->where, "\"%s\" needs a list of %s%u here, not of %u", name, bound,
                       (unsigned)(few ? format->low : format->high), (unsigned)list->count);
    }
    const mn_format *item = format->children;
    for (uint32_t i = 0; i < list->count; i++) {
        if (!normalize_value(load, item, &list->items[i], name)) return false;
        if (item[1].kind) item++;
    }
    return true;
}

/* Whether the value is plainly meant as this format; or, if not `closely`, at least has its kind. */
static bool suits(const mn_format *format, const mn_json *value, bool closely) {
    format = mn_format_resolve(format);
    double number;
    const char *rest;
    switch (format->kind) {
    case MN_FORMAT_NUMBER:
    case MN_FORMAT_INTEGER:
        rest = value->kind == MN_JSON_STRING ? number_in_quotes(value->as.string, &number) : NULL;
        return value->kind == MN_JSON_NUMBER || (rest && (!*rest || !closely));
    case MN_FORMAT_BOOL: return value->kind == MN_JSON_BOOL || is_truth_word(value);
    case MN_FORMAT_KEYWORD: return find_keyword(format, value) != NULL;
    case MN_FORMAT_OBJECT:
        MN_JSON_EACH(member, value) {
            if (closely && member->key && *member->key != '$' && !mn_format_find(format, member->key)) return false;
        }
        return value->kind == MN_JSON_OBJECT;
    case MN_FORMAT_MAP: return value->kind == MN_JSON_OBJECT;
    case MN_FORMAT_LIST:
    case MN_FORMAT_TUPLE:
        return value->kind == MN_JSON_ARRAY &&
               (!closely || !value->count || suits(format->children, value->items, true));
    case MN_FORMAT_EITHER:
        MN_FORMAT_EACH(child, format)
            if (suits(child, value, closely)) return true;
        return false;
    case MN_FORMAT_ANY: return true;
    default: return value->kind == MN_JSON_STRING;
    }
}

static bool normalize_either(mn_load *load, const mn_format *format, mn_json *value, const char *name) {
    MN_FORMAT_EACH(child, format)
        if (suits(child, value, true)) return normalize_value(load, child, value, name);
    if (failed_on_keyword(load, format, value)) return false;
    MN_FORMAT_EACH(child, format)
        if (suits(child, value, false)) return normalize_value(load, child, value, name);
    const char *expected = expectation(format);
    MN_FORMAT_EACH(child, format) {
        if (expected && !strstr(expected, expectation(child)))
            expected = mn_scratch_format(load, "%s or %s", expected, expectation(child));
    }
    return expected && fail_wrong_kind(load, value, name, expected);
}

static bool normalize_value(mn_load *load, const mn_format *format, mn_json *value, const char *name) {
    format = mn_format_resolve(format);
    if (format->kind == MN_FORMAT_NUMBER || format->kind == MN_FORMAT_INTEGER)
        return normalize_number(load, format, value, name);
    if (format->kind == MN_FORMAT_BOOL) return normalize_bool(load, value, name);
    if (format->kind == MN_FORMAT_EITHER) return normalize_either(load, format, value, name);
    if (!suits(format, value, false)) {
        if (value->kind == MN_JSON_STRING && failed_on_keyword(load, format, value)) return false;
        return fail_wrong_kind(load, value, name, expectation(format));
    }
    switch (format->kind) {
    case MN_FORMAT_PATH: return normalize_path(load, value);
    case MN_FORMAT_KEYWORD: value->as.string = find_keyword(format, value); return true;
    case MN_FORMAT_OBJECT:
    case MN_FORMAT_MAP: return normalize_object(load, format, value);
    case MN_FORMAT_LIST:
    case MN_FORMAT_TUPLE: return normalize_list(load, format, value, name);
    default: return true;
    }
}

bool mn_format_normalize(mn_load *load, const mn_format *format, mn_json *value) {
    return normalize_value(load, format, value, value->key ? value->key : format->key ? format->key : "value");
}
