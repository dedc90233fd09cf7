/* Format tables: what a content file may hold. Each file is normalised and checked against its table before merging,
 * and the JSON Schema is generated from it. So a reader finds keys and keywords in the table's spelling, numbers as
 * numbers within their range, and paths resolved; it is left to check names, and keys that must be there.
 *
 * A default is written once, in the table: after the key, in a macro whose name ends in _OR.
 *
 *     MN_OBJECT("blink", "Blinks now and then.",
 *         MN_NUMBER_OR("every", 4, "Seconds between blinks.", 0.02, 1e6),
 *         MN_KEYWORD_OR("eyes", "both", "Which of them close.", "both", "left", "right"),
 *         MN_NUMBER("seconds", "How long one takes. Default: a twentieth of `every`.", 0.01, 60))
 *
 * The schema gets "default": 4 and the sentence "Default 4." from there, and a reader gets it through mn_field_*:
 *
 *     const mn_json blink = mn_field_object(mixer, "blink");       (empty, if the file has none)
 *     float every = mn_field_float(&blink, "every");
 *     int32_t eyes = mn_field_keyword(&blink, "eyes");
 *     float seconds = mn_get_float(&blink, "seconds", every / 20); (computed, so it is prose in the table)
 *
 * mn_field_keyword counts in the table's order, so keep the keywords in the order of their enum.
 *
 * This works because normalising marks each object with its table, and merging keeps the mark. Nothing is filled in:
 * merging never sees a default, a null brings the default back, and mn_json_get still tells whether a key was given. */
#ifndef MN_CONTENT_FORMAT_H
#define MN_CONTENT_FORMAT_H

#include "content/json.h"

typedef enum mn_format_kind {
    MN_FORMAT_END,
    MN_FORMAT_NUMBER,
    MN_FORMAT_INTEGER,
    MN_FORMAT_BOOL,
    MN_FORMAT_STRING,
    MN_FORMAT_PATH,
    MN_FORMAT_KEYWORD,
    MN_FORMAT_OBJECT,
    MN_FORMAT_MAP,
    MN_FORMAT_LIST,
    MN_FORMAT_TUPLE,
    MN_FORMAT_EITHER,
    MN_FORMAT_USE,
    MN_FORMAT_INCLUDE,
    MN_FORMAT_ANY
} mn_format_kind;

typedef struct mn_format {
    const char *key; /* Inside an object; else NULL. */
    const char *doc; /* For editors: meaning and unit, and the default if it is computed. */
    const struct mn_format *children;
    const struct mn_format *others; /* Of an open object: the format of the user's own keys. */
    const char *const *keywords;
    double low, high; /* Of a number, or of the length of a list or tuple. */
    /* The default, if there is one: a word; or numbers, of which more than one make a list. A bool's is 0 or 1. */
    const char *default_word;
    const double *default_numbers;
    mn_format_kind kind;
    uint8_t default_count;
    bool plain_names; /* A map's keys hold no dot. */
} mn_format;

#define MN_MANY 1e9

/* Only `mien schema` reads them, so the WebAssembly build leaves them out. */
#ifdef MN_NO_FORMAT_DOCS
#define MN_DOC(text) NULL
#else
#define MN_DOC(text) (text)
#endif

/* clang-format off */
#define MN_FIELD(k, d, KIND) .key = (k), .doc = MN_DOC(d), .kind = MN_FORMAT_##KIND
#define MN_DEFAULTS(...) \
    .default_numbers = (const double[]){__VA_ARGS__}, .default_count = sizeof((double[]){__VA_ARGS__}) / sizeof(double)
#define MN_CHILDREN(...) .children = (const mn_format[]){__VA_ARGS__, {.kind = MN_FORMAT_END}}
#define MN_NUMBER(k, d, from, to) {MN_FIELD(k, d, NUMBER), .low = (from), .high = (to)}
#define MN_INTEGER(k, d, from, to) {MN_FIELD(k, d, INTEGER), .low = (from), .high = (to)}
#define MN_BOOL(k, d) {MN_FIELD(k, d, BOOL)}
#define MN_STRING(k, d) {MN_FIELD(k, d, STRING)}
#define MN_PATH(k, d) {MN_FIELD(k, d, PATH)}
#define MN_ANY(k, d) {MN_FIELD(k, d, ANY)}
#define MN_KEYWORD(k, d, ...) \
    {MN_FIELD(k, d, KEYWORD), .keywords = (const char *const[]){__VA_ARGS__, NULL}}
/* Fixed keys. */
#define MN_OBJECT(k, d, ...) {MN_FIELD(k, d, OBJECT), MN_CHILDREN(__VA_ARGS__)}
/* Fixed keys, and any others with values of the format `rest`. */
#define MN_OPEN_OBJECT(k, d, rest, ...) {MN_FIELD(k, d, OBJECT), .others = &(rest), MN_CHILDREN(__VA_ARGS__)}
/* The user's own keys, each with a value of one format. In a NAME_MAP they hold no dot. */
#define MN_MAP(k, d, ...) {MN_FIELD(k, d, MAP), MN_CHILDREN(__VA_ARGS__)}
#define MN_NAME_MAP(k, d, ...) {MN_FIELD(k, d, MAP), .plain_names = true, MN_CHILDREN(__VA_ARGS__)}
#define MN_LIST(k, d, least, most, ...) \
    {MN_FIELD(k, d, LIST), .low = (least), .high = (most), MN_CHILDREN(__VA_ARGS__)}
/* A format for each place; the last serves all further places. */
#define MN_TUPLE(k, d, least, most, ...) \
    {MN_FIELD(k, d, TUPLE), .low = (least), .high = (most), MN_CHILDREN(__VA_ARGS__)}
/* The first that suits the value's kind; tuples that start with a keyword are told apart by it. */
#define MN_EITHER(k, d, ...) {MN_FIELD(k, d, EITHER), MN_CHILDREN(__VA_ARGS__)}
/* A format defined elsewhere, under this key. */
#define MN_USE(k, d, format) {MN_FIELD(k, d, USE), .children = &(format)}
/* Keys for another object to include; and all such keys, or another object's. A zeroed format has none. */
#define MN_KEYS(...) MN_OBJECT(NULL, NULL, __VA_ARGS__)
#define MN_INCLUDE(format) {.kind = MN_FORMAT_INCLUDE, .children = &(format)}
#define MN_VEC3(k, d) MN_LIST(k, d, 3, 3, MN_NUMBER(NULL, NULL, -1e6, 1e6))

/* The same, with a default `v`. That of a list is written in brackets: MN_VEC3_OR("size", (1, 1, 1), "Metres."). */
#define MN_NUMBER_OR(k, v, d, from, to) {MN_FIELD(k, d, NUMBER), MN_DEFAULTS(v), .low = (from), .high = (to)}
#define MN_INTEGER_OR(k, v, d, from, to) {MN_FIELD(k, d, INTEGER), MN_DEFAULTS(v), .low = (from), .high = (to)}
#define MN_BOOL_OR(k, v, d) {MN_FIELD(k, d, BOOL), MN_DEFAULTS(v)}
#define MN_STRING_OR(k, v, d) {MN_FIELD(k, d, STRING), .default_word = (v)}
#define MN_KEYWORD_OR(k, v, d, ...) \
    {MN_FIELD(k, d, KEYWORD), .default_word = (v), .keywords = (const char *const[]){__VA_ARGS__, NULL}}
#define MN_LIST_OR(k, v, d, least, most, ...) \
    {MN_FIELD(k, d, LIST), MN_DEFAULTS v, .low = (least), .high = (most), MN_CHILDREN(__VA_ARGS__)}
#define MN_VEC3_OR(k, v, d) MN_LIST_OR(k, v, d, 3, 3, MN_NUMBER(NULL, NULL, -1e6, 1e6))
/* For formats that may be one number, which the default is. */
#define MN_EITHER_OR(k, v, d, ...) {MN_FIELD(k, d, EITHER), MN_DEFAULTS(v), MN_CHILDREN(__VA_ARGS__)}
#define MN_USE_OR(k, v, d, format) {MN_FIELD(k, d, USE), MN_DEFAULTS(v), .children = &(format)}
/* clang-format on */

/* The keys of an object, some of which may be MN_INCLUDE; or the items or choices of other kinds. */
#define MN_FORMAT_EACH(child, format) \
    for (const mn_format *(child) = (format)->children; (child) && (child)->kind; (child)++)

/* What MN_USE stands for, or else the format itself. */
const mn_format *mn_format_resolve(const mn_format *format);
/* An object's entry for a key, whatever its case; or NULL. */
const mn_format *mn_format_find(const mn_format *object, const char *key);

/* Rewrites `value` into its normal form, or fails the load. A null member, which removes a key, passes. */
bool mn_format_normalize(mn_load *load, const mn_format *format, mn_json *value);

/* A member of a normalised object, or else its default in the table. The object is never NULL: take one that may be
 * missing from mn_field_object. It is asserted that the table has the key, and a default for it. */
double mn_field_number(const mn_json *object, const char *key);
float mn_field_float(const mn_json *object, const char *key);
int32_t mn_field_int(const mn_json *object, const char *key);
bool mn_field_bool(const mn_json *object, const char *key);
const char *mn_field_string(const mn_json *object, const char *key);
mien_vec3 mn_field_vec3(const mn_json *object, const char *key);
/* One number of a list. A lone number stands for every item. */
double mn_field_item(const mn_json *object, const char *key, uint32_t index);
/* The word's place among the table's keywords. A key that was given needs no default. */
int32_t mn_field_keyword(const mn_json *object, const char *key);
/* From the members "at" and "yaw", which is in degrees. */
mien_place mn_field_place(const mn_json *object);

/* A copy of a member of an object or map. If it is missing or no object, an empty one that gives all its defaults. */
mn_json mn_field_object(const mn_json *object, const char *key);
/* An empty object of a format, which gives all its defaults. */
mn_json mn_format_defaults(const mn_format *format);

#endif
