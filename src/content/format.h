/* The table of the content format. Each file is normalised and checked against it before merging, and the JSON
 * Schemas are generated from it. So a reader finds keys and keywords in the table's spelling, numbers as numbers
 * within their range, and paths resolved; it is left to check names, and keys that must be there. */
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
    const char *doc; /* For editors: meaning, unit and default. */
    const struct mn_format *children;
    const char *const *keywords;
    double low, high; /* Of a number, or of the length of a list or tuple. */
    mn_format_kind kind;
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
#define MN_CHILDREN(...) .children = (const mn_format[]){__VA_ARGS__, {.kind = MN_FORMAT_END}}
#define MN_NUMBER(k, d, from, to) {.key = (k), .doc = MN_DOC(d), .kind = MN_FORMAT_NUMBER, .low = (from), .high = (to)}
#define MN_INTEGER(k, d, from, to) \
    {.key = (k), .doc = MN_DOC(d), .kind = MN_FORMAT_INTEGER, .low = (from), .high = (to)}
#define MN_BOOL(k, d) {.key = (k), .doc = MN_DOC(d), .kind = MN_FORMAT_BOOL}
#define MN_STRING(k, d) {.key = (k), .doc = MN_DOC(d), .kind = MN_FORMAT_STRING}
#define MN_PATH(k, d) {.key = (k), .doc = MN_DOC(d), .kind = MN_FORMAT_PATH}
#define MN_ANY(k, d) {.key = (k), .doc = MN_DOC(d), .kind = MN_FORMAT_ANY}
#define MN_KEYWORD(k, d, ...) \
    {.key = (k), .doc = MN_DOC(d), .kind = MN_FORMAT_KEYWORD, .keywords = (const char *const[]){__VA_ARGS__, NULL}}
/* Fixed keys. */
#define MN_OBJECT(k, d, ...) {.key = (k), .doc = MN_DOC(d), .kind = MN_FORMAT_OBJECT, MN_CHILDREN(__VA_ARGS__)}
/* The user's own keys, each with a value of one format. In a NAME_MAP they hold no dot. */
#define MN_MAP(k, d, ...) {.key = (k), .doc = MN_DOC(d), .kind = MN_FORMAT_MAP, MN_CHILDREN(__VA_ARGS__)}
#define MN_NAME_MAP(k, d, ...) \
    {.key = (k), .doc = MN_DOC(d), .kind = MN_FORMAT_MAP, .plain_names = true, MN_CHILDREN(__VA_ARGS__)}
#define MN_LIST(k, d, least, most, ...) \
    {.key = (k), .doc = MN_DOC(d), .kind = MN_FORMAT_LIST, .low = (least), .high = (most), MN_CHILDREN(__VA_ARGS__)}
/* A format for each place; the last serves all further places. */
#define MN_TUPLE(k, d, least, most, ...) \
    {.key = (k), .doc = MN_DOC(d), .kind = MN_FORMAT_TUPLE, .low = (least), .high = (most), MN_CHILDREN(__VA_ARGS__)}
/* The first that suits the value's kind; tuples that start with a keyword are told apart by it. */
#define MN_EITHER(k, d, ...) {.key = (k), .doc = MN_DOC(d), .kind = MN_FORMAT_EITHER, MN_CHILDREN(__VA_ARGS__)}
/* A format defined elsewhere, under this key. */
#define MN_USE(k, d, format) {.key = (k), .doc = MN_DOC(d), .kind = MN_FORMAT_USE, .children = &(format)}
/* All the keys of another object. */
#define MN_INCLUDE(format) {.kind = MN_FORMAT_INCLUDE, .children = &(format)}
#define MN_VEC3(k, d) MN_LIST(k, d, 3, 3, MN_NUMBER(NULL, NULL, -1e6, 1e6))
#define MN_CURVE(k, d) MN_USE(k, d, mn_format_curve)
/* clang-format on */

/* A whole content file. */
extern const mn_format mn_format_content;

/* Sections. */
extern const mn_format mn_format_brain, mn_format_mixers, mn_format_director, mn_format_rope, mn_format_input,
    mn_format_stats;
/* Keys of "body". */
extern const mn_format mn_format_motion_body, mn_format_bindings_body, mn_format_animators_body, mn_format_ragdoll_body,
    mn_format_model_body;
/* Keys of "scene". */
extern const mn_format mn_format_motion_scene, mn_format_ground_scene, mn_format_director_scene,
    mn_format_picture_scene;
/* Keys of a timeline entry. */
extern const mn_format mn_format_brain_cues, mn_format_motion_cues, mn_format_animators_cues, mn_format_ragdoll_cues,
    mn_format_director_cues;
/* One timeline entry, and one curve. */
extern const mn_format mn_format_cue, mn_format_curve;

/* Rewrites `value` into its normal form, or fails the load. A null member, which removes a key, passes. */
bool mn_format_normalize(mn_load *load, const mn_format *format, mn_json *value);

#endif
