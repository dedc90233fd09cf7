/* A clip ready to play: frames with the root motion taken out, and what its helper bones say. */
#ifndef MN_CLIP_H
#define MN_CLIP_H

#include "anim/pose.h"

typedef struct mn_range {
    const char *name;
    double start, end; /* Equal for a point event. */
} mn_range;

typedef struct mn_clip {
    const char *name;
    const mn_frames *frames;
    double start, end; /* The first key and the last. */
    const mn_range *ranges;
    uint32_t range_count;
} mn_clip;

/* With the helper bones found by name. */
bool mn_clip_import(mn_load *load, const mn_skeleton *skeleton, const mn_raw_clip *raw, mn_clip *clip);

#endif
