/* The cheap way from one whole pose toward another that is near it, for the steps between two poses. */
#ifndef MN_POSE_TWEEN_H
#define MN_POSE_TWEEN_H

#include "pose/pose.h"

/* Moves `pose` a share of the way. Locals blend by nlerp. Matrices blend element by element, and are not composed
 * again: so a bone that turns by 30 degrees between the two is 3% short half-way. */
void mn_pose_tween(const mn_pose *pose, const mn_pose *toward, float share);

#endif
