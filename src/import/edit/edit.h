/* Edits of a clip's keys at load time, which make a game's clip of a raw take: trimming, turning it to a heading,
 * closing its loop and mirroring. The clip is sampled into a table of poses, edited there, and written back. */
#ifndef MN_IMPORT_EDIT_EDIT_H
#define MN_IMPORT_EDIT_EDIT_H

#include "model/model.h"

/* A clip as one pose for each of its times. All in scratch memory. */
typedef struct mn_take {
    const mien_model *model;
    const mn_skeleton *skeleton; /* The model's nodes, then any further helper bones. */
    float *times;
    mien_transform *locals; /* By time, then by node. */
    float *weights;         /* By time, then by morph weight. */
    bool *morphed;          /* By weight: the clip animates it. */
    uint32_t count;
} mn_take;

static inline mien_transform *mn_take_pose(const mn_take *take, uint32_t frame) {
    return take->locals + (size_t)frame * take->skeleton->count;
}

static inline float *mn_take_weights(const mn_take *take, uint32_t frame) {
    return take->weights + (size_t)frame * take->model->morphs.weight_count;
}

/* Room for `count` poses, for a take that has its model and skeleton. */
bool mn_take_allocate(mn_load *load, mn_take *take, uint32_t count);
/* Fills such a take with the part of `clip` between two times, moved to start at 0. */
bool mn_take_sample(mn_load *load, mn_take *take, const mn_raw_clip *clip, float from, float to, mn_where where);
/* Replaces the clip's tracks and times. */
bool mn_take_write(mn_load *load, const mn_take *take, mn_raw_clip *clip);

/* ---- straighten.c ---- */

/* What of a take is given a heading: the way that its root faces at its start, at its end or on average; or travels. */
typedef enum mn_take_heading { MN_HEADING_START, MN_HEADING_END, MN_HEADING_MEAN, MN_HEADING_TRAVEL } mn_take_heading;

/* Moves it to start over the origin, and turns it until that heading is `yaw` in the character's frame. */
bool mn_take_head(mn_load *load, mn_take *take, uint32_t root, mn_take_heading heading, float yaw, mn_where where);
/* Spreads the difference between its last pose and its first over its length. The travel of `root`, which may be -1,
 * stays: across the ground, upward if `climbs`, and in heading if it is a turn. */
bool mn_take_close(mn_load *load, mn_take *take, int32_t root, bool climbs);

/* ---- mirror.c ---- */

bool mn_take_mirror(mn_load *load, mn_take *take, mn_where where);
/* The name with left for right, L for R, and the other way round. In kept memory if `kept`; NULL on failure. */
const char *mn_name_mirrored(mn_load *load, const char *name, bool kept);

/* ---- reference.c ---- */

/* Has additive layers measure `clip` from the pose of `reference` at `time`; or from rest, if that is NULL. */
bool mn_clip_set_reference(mn_load *load, const mien_model *model, mn_clip *clip, const mn_clip *reference,
                           double time);

#endif
