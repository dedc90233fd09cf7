/* What the parts of the VRM reader share. */
#ifndef MN_IMPORT_VRM_VRM_READ_H
#define MN_IMPORT_VRM_VRM_READ_H

#include "import/gltf/gltf.h"
#include "model/vrm.h"

/* A list of three numbers; or 0.x's object of x, y and z, which is in Unity's axes and so has z reversed. */
mien_vec3 mn_vrm_vector(const mn_json *value, mien_vec3 fallback);
/* The node that a member names, or -1. */
int32_t mn_vrm_node(const mn_gltf *gltf, const mn_json *object, const char *key);

bool mn_vrm_read_springs(mn_gltf *gltf, mn_vrm *vrm);
bool mn_vrm_read_constraints(mn_gltf *gltf, mn_vrm *vrm);
bool mn_vrm_measure_overlaps(mn_gltf *gltf, const mn_vrm *vrm, mn_vrm_expression *expressions);

#endif
