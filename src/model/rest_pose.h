/* How a humanoid stands at rest, measured against a T-pose that faces +Z with +Y up. */
#ifndef MN_MODEL_REST_POSE_H
#define MN_MODEL_REST_POSE_H

#include "model/humanoid.h"
#include "pose/pose.h"

typedef struct mn_rest_pose {
    /* From the T-pose's axes to the model's: whole quarter turns, so that a lean at rest tilts nothing. */
    mien_quat frame;
    /* For each bone, the turn in model space that takes it from rest to the T-pose. */
    mien_quat to_t_pose[MN_BONE_COUNT];
    /* The rest are in model units, along the figure's up axis. */
    float floor;       /* Where its soles are. */
    float sole;        /* From there to its lowest joint. */
    float hips_height; /* Above the floor, with straight legs. Above 0. */
    float sunk;    /* From a hips bone that is down by the feet to the thighs, which then stand for it. Usually 0. */
    bool grounded; /* The floor is 0. Motion capture rests with the hips at the origin instead. */
    bool posed;    /* It rests in mid-stride, as a file of motion alone may, on its first frame. */
} mn_rest_pose;

/* The humanoid is complete. */
void mn_rest_pose_measure(const mn_skeleton *skeleton, const mn_humanoid *humanoid, mn_rest_pose *rest_pose);

/* The same for `pose`'s skeleton, but what a posed rest does not tell is taken from the clip. `pose` is worked in. */
void mn_rest_pose_measure_with_clip(const mn_humanoid *humanoid, const mn_raw_clip *clip, const mn_pose *pose,
                                    mn_rest_pose *rest_pose);

/* The height of the lowest joint of the legs in a pose. */
float mn_rest_pose_lowest(const mn_rest_pose *rest_pose, const mn_humanoid *humanoid, const mien_matrix *matrices);

#endif
