/* Content files: read, normalised, and merged with their parents. */
#ifndef MN_CONTENT_CONTENT_H
#define MN_CONTENT_CONTENT_H

#include "content/file.h"
#include "content/json.h"

#define MN_CONTENT_VERSION 1

/* The merged object of sections, with no nulls, "$" keys or "extras" left in it. */
const mn_json *mn_content_read(mn_load *load, const char *path, mn_where named_at);
const mn_json *mn_content_parse(mn_load *load, const char *path, mn_bytes bytes);

#endif
