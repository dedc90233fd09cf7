/* Skeletons and raw clips made in C, for tests of the pose path. All memory belongs to the rig. */
#ifndef TEST_RIG_H
#define TEST_RIG_H

#include "base/random.h"
#include "base/vector.h"
#include "common/exact_pose.h"
#include "support.h"

typedef struct test_rig {
    mn_load load;
    mn_skeleton skeleton;
    /* To change between rig_begin, which makes a straight chain of joints along +Y, 2 m long, and rig_build. */
    int32_t *parents;
    mien_transform *rest;
    const char **names;
    /* Filled by rig_pose. */
    mien_transform *locals;
    mien_matrix *matrices;
    void *scratch;
    exact_node *exact;
    mn_random random;
} test_rig;

void rig_begin(test_rig *rig, uint32_t count);
void rig_build(test_rig *rig);
/* Both at once: a bushy tree about 2 m across, turned every way, in which children come before their parents. */
void rig_build_tree(test_rig *rig, uint32_t count);
void rig_end(test_rig *rig);

mn_raw_clip *rig_clip(test_rig *rig);
/* Copies the keys, and widens the clip to take them in. A WEIGHTS track is two wide, from weight 2 x node. */
void rig_track(test_rig *rig, mn_raw_clip *clip, uint32_t node, mn_track_path path, mn_key_mode mode, uint32_t count,
               const float *times, const void *values);
/* A track with random values that wander from the rest pose by up to `stride` a key. */
void rig_wander(test_rig *rig, mn_raw_clip *clip, uint32_t node, mn_track_path path, mn_key_mode mode, uint32_t count,
                const float *times, float stride);
/* The times 0, 1 / rate, 2 / rate and so on. */
const float *rig_times(test_rig *rig, uint32_t count, double rate);
const mn_keyframes *rig_frames(test_rig *rig, const mn_raw_clip *clip);

void rig_pose(test_rig *rig, const mn_pose_layer *layers, uint32_t count);
void rig_pose_clip(test_rig *rig, const mn_keyframes *frames, float time);
/* The worst distance of a node from its exact place, over `samples` times through the clip and some of its keys'. */
double rig_error(test_rig *rig, const mn_raw_clip *clip, const mn_keyframes *frames, uint32_t samples);

mien_quat rig_turn_z(double degrees);

#endif
