/* The IK of all of a body's legs at once. */
#ifndef MN_ANIMATORS_LEGS_H
#define MN_ANIMATORS_LEGS_H

#include "features/animators/feet.h"
#include "pose/ik_wide.h"

/* Of a batch, in model space. The joints are where they were before the pelvis moved, and the turn of a foot is from
 * the direction that it has. */
typedef mn_ik_limbs mn_leg_goals;

/* Sets the batches and what the pelvis carries, and `together` if the legs can be solved side by side. */
bool mn_legs_read(mn_load *load, const mn_skeleton *skeleton, mn_feet *feet);
/* Raises the pelvis by `rise`, and bends the legs to their goals. Returns whether all reached theirs. */
bool mn_legs_solve(const mn_feet *feet, const mn_pose *pose, mn_leg_goals *goals, float rise);

#endif
