/* What the parts of retargeting share: which node follows which, and the clip being made. */
#ifndef MN_IMPORT_RETARGET_PLAN_H
#define MN_IMPORT_RETARGET_PLAN_H

#include "import/retarget/retarget.h"
#include "model/rest_pose.h"

typedef enum mn_link_kind {
    MN_LINK_COPIED,   /* It takes the source's keys as they are. */
    MN_LINK_TURNED,   /* It takes the source's rotation in model space. */
    MN_LINK_ATTACHED, /* The same, and is moved to where it would be if it hung from `leader`. */
    MN_LINK_PLACED,   /* The same, and takes the source's position. */
    MN_LINK_CAPSULE   /* An added hh_root: position and heading alone. */
} mn_link_kind;

/* A node of the target that follows one of the source. In model space, it turns from rest by
 * plan.turn x the source's rotation x `offset`; and if placed, it is at plan.scale x plan.turn x the source's
 * position + `shift`. */
typedef struct mn_bone_link {
    uint32_t source, target;
    mn_link_kind kind;
    int32_t carrier; /* The link of its nearest linked ancestor, or -1. */
    int32_t leader;  /* An earlier link that it keeps its distance from, or -1. */
    mien_quat offset;
    mien_vec3 shift;
    bool by_name; /* So its translation and scale keys carry over too. */
} mn_bone_link;

typedef struct mn_retarget_plan {
    mn_load *load;
    const mien_model *source, *target;
    const mn_raw_clip *clip;
    const mn_skeleton *skeleton; /* The target's, with any added helper bones. */
    const int32_t *added_from;   /* The source node of each added one. */

    mn_pose pose; /* The source's, to work in. */

    mn_bone_link *links;
    uint32_t link_count;
    mien_quat turn;
    float scale;
    mn_retarget_method method;
    bool same_build;   /* The rigs differ only in size. */
    uint32_t contacts; /* MN_CONTACT_* that were corrected. */
    bool humanoid;     /* Both are, and the rest poses are measured. */
    mn_rest_pose source_rest, target_rest;
    bool finds_floor; /* The source does not rest on the floor, so the clip has to show where that is. */

    const float *times; /* At which it is sampled. */
    uint32_t time_count;
    mn_raw_track *tracks;
    uint32_t track_count;
} mn_retarget_plan;

/* For each target node, the source node of the same name, if need be but for case, punctuation and prefix; or -1. */
const int32_t *mn_retarget_match_names(mn_load *load, const mn_skeleton *source, const mn_skeleton *target);
/* Whether a node, which may be -1, carries a model's hips and is not the hips. */
bool mn_retarget_above_hips(const mien_model *model, int32_t node);
/* Adds the helper bones, and works out the links, the turn and the scale. */
bool mn_retarget_link(mn_retarget_plan *plan, mn_where where);
/* The length of the target's legs over that of the source's; 0 if it has none. */
float mn_retarget_leg_ratio(const mn_retarget_plan *plan, const int32_t *matches);
/* Rewrites the tracks of a humanoid's hips and limbs. */
bool mn_retarget_keep_contacts(mn_retarget_plan *plan);
/* NULL if the load fails. */
const mn_clip_origin *mn_retarget_report(const mn_retarget_plan *plan);
/* Adds the tracks of morphs, expressions and gaze. */
bool mn_retarget_face(mn_retarget_plan *plan);

/* The link of the target's hips, or NULL. */
mn_bone_link *mn_retarget_hips(const mn_retarget_plan *plan);
/* Puts the source at one of the plan's times, in the plan's pose. */
void mn_retarget_pose_source(const mn_retarget_plan *plan, uint32_t key);
/* Adds a linear track with a key at each of the plan's times, and returns its values to be filled in. */
float *mn_retarget_add_track(mn_retarget_plan *plan, uint32_t node, mn_track_path path, uint32_t width);
/* A node's local rotation once it has turned from rest by `turn`, which is in model space. */
mien_quat mn_retarget_local(const mn_skeleton *skeleton, uint32_t node, mien_quat turn);

#endif
