/* The keys that correct what was read or guessed from a model. */
#ifndef MN_IMPORT_FORMAT_H
#define MN_IMPORT_FORMAT_H

#include "content/format.h"

/* A map of humanoid bones, and the keys of "body" that mn_model_adjust applies. */
extern const mn_format mn_format_humanoid, mn_format_model_body;

#endif
