/* The keys of a scripted rope. */
#ifndef MN_ROPE_FORMAT_H
#define MN_ROPE_FORMAT_H

#include "content/format.h"

extern const mn_format mn_format_rope;

#endif
