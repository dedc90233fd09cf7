/* The pose in which a model's mesh was bound to its joints, as its rest pose.
 *
 * Some exporters write whichever frame is showing as the nodes' own transforms. Soles, the set of the head and much
 * else are measured at rest, and only the skin's inverse bind matrices then tell how the model stands. */
#ifndef MN_MODEL_BIND_POSE_H
#define MN_MODEL_BIND_POSE_H

#include "model/model.h"

/* Whether it is a humanoid that rests in mid-stride, but was bound standing. */
bool mn_bind_pose_stands_better(mn_load *load, const mien_model *model);
/* Changes the skeleton's rest pose and the vertex samples. The model's own clips are made again, and play as before. */
bool mn_bind_pose_adopt(mn_load *load, mien_model *model, mn_where where);

#endif
