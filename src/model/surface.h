/* Skin weights, colours and images, as glTF has them. */
#ifndef MN_MODEL_SURFACE_H
#define MN_MODEL_SURFACE_H

#include <stddef.h>
#include <stdint.h>

/* Keeps a vertex's four strongest influences, strongest first. */
void mn_influence_add(uint16_t *joints, float *weights, uint16_t joint, float weight);
/* Makes the four add up to 1; the first takes all if they are 0. */
void mn_influence_normalize(float *weights);
float mn_linear_of_srgb(float value);
/* Of an encoded image, from its first bytes; "" if it is of no kind that glTF uses. */
const char *mn_image_type(const void *bytes, size_t size);

#endif
