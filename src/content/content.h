/* Content files: read, normalised, and merged with their parents. */
#ifndef MN_CONTENT_CONTENT_H
#define MN_CONTENT_CONTENT_H

#include "content/file.h"
#include "content/format.h"

#define MN_CONTENT_VERSION 1

/* Gives the content that is guessed for a bare model among a file's parents. With none, such a parent adds nothing. */
typedef struct mn_drafter {
    bool (*draft)(mn_load *load, void *user, const mn_json *path, mn_bytes *text);
    void *user;
} mn_drafter;

/* Checks a file and its parents against `format`, and merges them. No nulls, "$" keys or "extras" are left. */
const mn_json *mn_content_merge(mn_load *load, const mn_format *format, const char *path, mn_bytes bytes,
                                const mn_drafter *drafter);

/* The same, against the whole content format.
 *
 * LINK-TIME SEAM, the only one: these three are defined in core/format.c, which gathers that format from the registry.
 * So what needs no world (a rope, input, stats) still checks all of a file, and links only the features' tables. */
const mn_json *mn_content_read(mn_load *load, const char *path, mn_where named_at);
const mn_json *mn_content_parse(mn_load *load, const char *path, mn_bytes bytes);
const mn_json *mn_content_parse_drafting(mn_load *load, const char *path, mn_bytes bytes, const mn_drafter *drafter);

#endif
