/* Retargeting: a clip from one model, made to play on another. It is baked at load time into an ordinary raw clip.
 *
 * First each node of the target is linked to the source node that it follows (link.c, and mn_bone_link in plan.h). If
 * the two skeletons match, links go by bone name and keyframes are copied. Otherwise they go through the humanoid
 * maps, and rotations are transferred in model space. Both rest poses are measured against a T-pose
 * (model/rest_pose.h), and each link keeps the constant rotation that makes up the difference, so an A-pose or another
 * bone roll does no harm. Translation is scaled to the target's legs.
 *
 * Then the source is posed at each of its key times, with more samples in long gaps. Each link's model-space result
 * is turned back into a local transform, and written to a linear track. These tracks share one array of times.
 * Last, contacts.c corrects the hips and limbs for the difference in proportions. */
#ifndef MN_IMPORT_RETARGET_RETARGET_H
#define MN_IMPORT_RETARGET_RETARGET_H

#include "model/model.h"

/* All in scratch memory. */
typedef struct mn_retargeted {
    mn_raw_clip clip;
    /* What the clip's tracks are for: the target's nodes under their own indices, then the source's helper bones
     * that the target lacks. An added hh_root is the parent of the target's roots, rests at the identity and has
     * only travel and heading, so that a pose needs only the tracks of the target's own nodes. */
    const mn_skeleton *skeleton;
    const mn_clip_origin *origin; /* In kept memory. */
} mn_retargeted;

/* By bone name if the two rigs match, else through their humanoid maps; fails, blaming `where`, if neither serves.
 * Travel is scaled to the target's legs. Morphs go by name, and a VRM animation's expressions and gaze through
 * the target's own. With `contacts`, a humanoid's are kept. */
bool mn_retarget(mn_load *load, const mien_model *source, const mn_raw_clip *clip, const mien_model *target,
                 bool contacts, mn_where where, mn_retargeted *out);

/* The rising times at which samples catch all of a clip, in scratch memory. Fails if `per_time` values for each of them
 * would be too many. */
const float *mn_retarget_times(mn_load *load, const mn_raw_clip *clip, uint64_t per_time, mn_where where,
                               uint32_t *time_count);

/* The target's node for a bone named in either model, as for a clip's `root`. -1 if there is none. */
int32_t mn_retarget_find(const mien_model *source, const mien_model *target, const char *name);

#endif
