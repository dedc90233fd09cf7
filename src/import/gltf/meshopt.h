/* Decodes the buffer views of KHR_meshopt_compression, whose streams include all of EXT_meshopt_compression's. */
#ifndef MN_IMPORT_GLTF_MESHOPT_H
#define MN_IMPORT_GLTF_MESHOPT_H

#include "content/file.h"

/* After the mien_meshopt_filters. Only the KHR form has it, so no host's decoder sees it. */
enum { MN_MESHOPT_COLOR = MIEN_MESHOPT_EXPONENTIAL + 1 };

typedef struct mn_meshopt_view {
    int32_t mode, filter; /* -1 for one that is unknown. */
    uint32_t count, stride;
} mn_meshopt_view;

/* Whether the specification allows the four together. */
bool mn_meshopt_valid(mn_meshopt_view view);
/* Writes count x stride bytes for a valid view. False if the stream is damaged. */
bool mn_meshopt_decode(mn_meshopt_view view, mn_bytes packed, uint8_t *out);

#endif
