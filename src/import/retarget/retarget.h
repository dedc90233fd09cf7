/* A clip from one model, made to play on another. */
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
} mn_retargeted;

/* By bone name if the two rigs match, else through their humanoid maps; fails, blaming `where`, if neither serves.
 * Travel is scaled to the target's legs. Morphs go by name, and a VRM animation's expressions and gaze through
 * the target's own. */
bool mn_retarget(mn_load *load, const mien_model *source, const mn_raw_clip *clip, const mien_model *target,
                 mn_where where, mn_retargeted *out);

/* The target's node for a bone named in either model, as for a clip's `root`. -1 if there is none. */
int32_t mn_retarget_find(const mien_model *source, const mien_model *target, const char *name);

#endif
