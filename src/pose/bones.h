/* Bones as content names them, for animators, springs and cameras. */
#ifndef MN_POSE_BONES_H
#define MN_POSE_BONES_H

#include "content/json.h"
#include "pose/skeleton.h"

/* A list of names, each below the one before it. In kept memory; NULL on failure. */
uint32_t *mn_skeleton_read_chain(mn_load *load, const mn_skeleton *skeleton, const mn_json *list);
/* The same, but its last bone may hang from outside the chain, as a foot that was the target of baked IK does. */
uint32_t *mn_skeleton_read_leg(mn_load *load, const mn_skeleton *skeleton, const mn_json *list);
/* The bone that a member of `object` must name; -1 on failure. */
int32_t mn_skeleton_read_bone(mn_load *load, const mn_skeleton *skeleton, const mn_json *object, const char *key);
/* A vector in model space, in the space that a node has at rest. */
mien_vec3 mn_skeleton_localize(const mn_skeleton *skeleton, uint32_t node, mien_vec3 vector);

#endif
