/* Poses in double precision, straight from the glTF specification and with the C library's trigonometry: the
 * yardstick for the pose path, with which it shares no code. */
#ifndef EXACT_POSE_H
#define EXACT_POSE_H

#include "mien/mien.h"
#include "model/model.h"

typedef struct exact_node {
    double translation[3], rotation[4], scale[3];
    double matrix[3][4]; /* Model space; set by exact_pose_compose. */
} exact_node;

/* Each takes a node for each of the skeleton's. `clip` may be NULL, for the rest pose. */
void exact_pose_sample(const mn_skeleton *skeleton, const mn_raw_clip *clip, double time, exact_node *pose);
/* Moves `pose` toward `other` by `weight`, times `mask` if there is one; rotations by a normalised sum. */
void exact_pose_blend(const mn_skeleton *skeleton, exact_node *pose, const exact_node *other, double weight,
                      const float *mask);
void exact_pose_compose(const mn_skeleton *skeleton, exact_node *pose);

/* The longest side of the box around the joints, or around all nodes if there are none. */
double exact_pose_size(const mn_skeleton *skeleton, const exact_node *pose);
/* The greatest distance between a node's place in `pose` and in `matrices`. */
double exact_pose_distance(const mn_skeleton *skeleton, const exact_node *pose, const mien_matrix *matrices);
/* The same for virtual vertices, `shell` away from each node along its axes, in both directions. */
double exact_pose_shell_distance(const mn_skeleton *skeleton, const exact_node *pose, const mien_matrix *matrices,
                                 double shell);

#endif
