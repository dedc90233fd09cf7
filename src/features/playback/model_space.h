/* Blends a layer's rotations in model space, so that its bones face as they do in its own clips, whatever the layers
 * below do to the hips. Each call walks the skeleton from its roots, and writes local rotations back. */
#ifndef MN_PLAYBACK_MODEL_SPACE_H
#define MN_PLAYBACK_MODEL_SPACE_H

#include "pose/skeleton.h"

typedef struct mn_model_space_layer {
    const mn_skeleton *skeleton;
    const float *node_weights;  /* NULL: 1 for all. */
    const mien_transform *pose; /* The layer's own, of the whole skeleton. */
    /* For an additive layer: the rest pose with its departure added. Else NULL. */
    const mien_transform *departed;
    float weight;
} mn_model_space_layer;

size_t mn_model_space_scratch_size(const mn_skeleton *skeleton);
/* Changes only the rotations of `locals`. */
void mn_model_space_blend(const mn_model_space_layer *layer, mien_transform *locals, void *scratch);

#endif
