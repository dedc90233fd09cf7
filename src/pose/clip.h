/* A clip ready to play: keyframes with the root motion taken out, and what its helper bones say. */
#ifndef MN_POSE_CLIP_H
#define MN_POSE_CLIP_H

#include "pose/pose.h"
#include "pose/root.h"

typedef struct mn_range {
    const char *name;
    double start, end; /* Equal for a point event. */
} mn_range;

/* Where a range opens or closes, in forward play. */
typedef struct mn_edge {
    double time;
    const char *name;
    bool opens;
    bool point; /* One of the two edges of a point event. */
} mn_edge;

typedef struct mn_edges {
    const mn_edge *items;
    uint32_t count;
} mn_edges;

typedef struct mn_event_curve {
    const char *name;
    mien_name handle;
    mn_polyline line;
} mn_event_curve;

typedef enum mn_retarget_method {
    MN_RETARGET_COPY,
    MN_RETARGET_NAMES,
    MN_RETARGET_HUMANOID,
    MN_RETARGET_VRM
} mn_retarget_method;
enum { MN_CONTACT_FEET = 1, MN_CONTACT_FLOOR = 2, MN_CONTACT_HANDS = 4 };

/* How a clip from another file was made to fit, for the tools to tell. */
typedef struct mn_clip_origin {
    const char *file, *clip;
    const char *const *dropped; /* Tracks that move and did not come along, as "rotation of Tail". */
    uint32_t dropped_count, bone_count;
    mn_retarget_method method;
    uint32_t contacts; /* Those that needed correcting. */
    float scale;
} mn_clip_origin;

typedef struct mn_clip {
    const char *name;
    const mn_keyframes *frames;
    double start, end;      /* The first key and the last. */
    const mn_range *ranges; /* By start. Those of one name do not overlap. */
    uint32_t range_count;

    mn_polyline root;       /* Places in model space. Empty if the clip stays in place. */
    mn_polyline warp_point; /* The same. Empty if it has none. */
    const mn_event_curve *curves;
    uint32_t curve_count;
    const mn_clip_origin *origin; /* NULL for a model's own. */
    const uint8_t *reach;         /* By node: the most degrees that it turns from rest. */

    /* Worked out from the ranges. */
    const mien_name *range_handles;
    mn_edges edges;               /* By time. */
    mn_edges lap_seam, loop_seam; /* What a jump from the end to the start opens and closes. */
    const mn_range *loop;         /* May be NULL. */
    const mn_range *warps;
    uint32_t warp_count;

    /* What additive layers play in place of `frames`, if it has a reference pose; and how much later its keys are. */
    const mn_keyframes *referenced;
    double referenced_lead;
} mn_clip;

static inline mn_pose_source mn_clip_source(const mn_clip *clip, double time, float weight, bool additive) {
    if (additive && clip->referenced)
        return (mn_pose_source){clip->referenced, (float)(time + clip->referenced_lead), weight};
    return (mn_pose_source){clip->frames, (float)time, weight};
}

/* With the helper bones found by name. */
bool mn_clip_import(mn_load *load, const mn_skeleton *skeleton, const mn_raw_clip *raw, mn_clip *clip);

/* The skeleton that a clip is imported for, and which of its root's axes (MN_AXIS_*) become root motion. */
typedef struct mn_clip_target {
    const mn_skeleton *skeleton; /* What the tracks are for: the nodes of `posed`, then any further helper bones. */
    const mn_skeleton *posed;
    int32_t root; /* -1: none. */
    uint32_t axes;
} mn_clip_target;

bool mn_clip_import_for(mn_load *load, const mn_clip_target *target, const mn_raw_clip *raw, mn_clip *clip);

/* Replaces the clip's ranges. They lie inside the clip, in any order, and their names are in kept memory. */
bool mn_clip_set_ranges(mn_load *load, mn_clip *clip, const mn_range *ranges, uint32_t count);

/* The key for mn_load_remember of a measurement of a clip's poses and root motion. `terms` is all else that it depends
 * on, with no padding. A baked file keeps the measurements whose keys are odd, which are those of its own clips. So
 * `method` names the way of measuring, and must change whenever that does. */
uint64_t mn_clip_measurement_key(const mn_clip *clip, const char *method, const void *terms, size_t size);

/* An event curve's value; for a range with no curve, 1 while it is open. */
float mn_clip_event_value(const mn_clip *clip, mien_name name, double time);

#endif
