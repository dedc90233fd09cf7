/* Follows helper bones through model space, and takes a root's motion out of a clip's keys. */
#ifndef MN_POSE_ROOT_H
#define MN_POSE_ROOT_H

#include "pose/polyline.h"
#include "pose/raw_clip.h"

enum { MN_AXIS_X = 1, MN_AXIS_Y = 2, MN_AXIS_Z = 4, MN_AXIS_YAW = 8, MN_AXES_ALL = 15 };
/* In place of MN_AXIS_YAW: the heading, if the clip ends facing another way than it began. */
enum { MN_AXIS_YAW_OF_A_TURN = 16 };
#define MN_ROOT_LEAST_TURN (MN_PIF / 6)

/* A bone at ground level is a capsule, and gives all axes. One above it is the hips, which keep their height and
 * their sway in the pose. */
uint32_t mn_root_default_axes(const mn_skeleton *skeleton, uint32_t node);

/* Rewrites `clip` so that its pose, carried along `path`, is the pose as authored. The path is kept; it is empty if
 * the root stays at rest. */
bool mn_root_extract(mn_load *load, const mn_skeleton *skeleton, uint32_t root, uint32_t axes, mn_raw_clip *clip,
                     mn_polyline *path);

/* A bone's position and absolute heading in model space, in kept memory. */
bool mn_root_follow(mn_load *load, const mn_skeleton *skeleton, const mn_raw_clip *clip, uint32_t node,
                    mn_polyline *path);

#endif
