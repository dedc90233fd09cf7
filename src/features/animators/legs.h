/* The IK of all of a body's legs at once. */
#ifndef MN_ANIMATORS_LEGS_H
#define MN_ANIMATORS_LEGS_H

#include "features/animators/animator.h"

/* In model space. */
typedef struct mn_leg_goal {
    mien_vec3 target;
    mien_quat turn; /* Of the foot, from its animated direction. */
    float raised;   /* Of the target's height, what the pelvis does not follow. */
} mn_leg_goal;

/* Sets `together` if the legs can be solved side by side. */
bool mn_legs_read(mn_load *load, const mn_skeleton *skeleton, mn_feet *feet);
/* A leg that is within `slight` of its goal is left as it is. Returns whether all reached theirs. */
bool mn_legs_solve(const mn_feet *feet, const mn_pose *pose, const mn_leg_goal *goals, float slight);

#endif
