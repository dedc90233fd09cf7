/* Inheritance between normalised JSON values. */
#ifndef MN_CONTENT_MERGE_H
#define MN_CONTENT_MERGE_H

#include "content/json.h"

/* Lays `child` over `base`, which is an earlier result or NULL. The result has no nulls, "$replace" or "$before"
 * among the members of its objects. `merged` may be `base`. */
bool mn_json_merge(mn_load *load, const mn_json *base, const mn_json *child, mn_json *merged);

#endif
