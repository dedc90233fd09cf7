/* The IK of all of a body's legs at once. */
#ifndef MN_ANIMATORS_LEGS_H
#define MN_ANIMATORS_LEGS_H

#include "features/animators/feet.h"

/* Sets the batches and what the pelvis carries, and `together` if the legs can be solved side by side. */
bool mn_legs_read(mn_load *load, const mn_skeleton *skeleton, mn_feet *feet);
/* For another feature, while the character is still being read: see mn_chain. */
void mn_legs_set_bulge(const mn_feet *feet, uint32_t leg, mien_vec3 bulge);
/* Raises the pelvis by `rise`, and bends the legs to their goals, of which each batch has one with its joints from
 * before that. Returns whether all got there. */
bool mn_legs_solve(const mn_feet *feet, const mn_animator_context *context, mn_ik_goals *goals, float rise);

#endif
