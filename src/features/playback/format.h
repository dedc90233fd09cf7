/* Format tables that are needed outside format.c. */
#ifndef MN_PLAYBACK_FORMAT_H
#define MN_PLAYBACK_FORMAT_H

#include "core/format.h"

/* "at" and "yaw"; and an entry of body.layers. */
extern const mn_format mn_format_place, mn_format_layer;

#endif
