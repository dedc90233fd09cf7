/* Which node is which bone of a human figure. */
#ifndef MN_MODEL_HUMANOID_H
#define MN_MODEL_HUMANOID_H

#include "content/json.h"
#include "pose/pose.h"

/* The bones of one side. A finger has three, from the hand outward. */
typedef enum mn_side_bone {
    MN_SIDE_EYE,
    MN_SIDE_UPPER_LEG,
    MN_SIDE_LOWER_LEG,
    MN_SIDE_FOOT,
    MN_SIDE_TOES,
    MN_SIDE_SHOULDER,
    MN_SIDE_UPPER_ARM,
    MN_SIDE_LOWER_ARM,
    MN_SIDE_HAND,
    MN_SIDE_THUMB,
    MN_SIDE_INDEX = MN_SIDE_THUMB + 3,
    MN_SIDE_MIDDLE = MN_SIDE_INDEX + 3,
    MN_SIDE_RING = MN_SIDE_MIDDLE + 3,
    MN_SIDE_LITTLE = MN_SIDE_RING + 3,
    MN_SIDE_BONES = MN_SIDE_LITTLE + 3
} mn_side_bone;

/* VRM 1.0's bones, each after its parent. The left hand is MN_BONE_LEFT + MN_SIDE_HAND. */
enum {
    MN_BONE_HIPS,
    MN_BONE_SPINE,
    MN_BONE_CHEST,
    MN_BONE_UPPER_CHEST,
    MN_BONE_NECK,
    MN_BONE_HEAD,
    MN_BONE_JAW,
    MN_BONE_LEFT,
    MN_BONE_RIGHT = MN_BONE_LEFT + MN_SIDE_BONES,
    MN_BONE_COUNT = MN_BONE_RIGHT + MN_SIDE_BONES
};

typedef struct mn_humanoid {
    int32_t nodes[MN_BONE_COUNT]; /* -1 where there is none. No node is there twice. */
    /* It has hips, and the upper and lower bones of two arms and two legs: clips can be retargeted to and from it.
     * One that is not complete may be any creature: trust only its head, neck, eyes and jaw. */
    bool complete;
} mn_humanoid;

/* As VRM 1.0 spells it: "leftUpperArm". */
const char *mn_bone_name(int bone);
/* In any letter case; -1 if there is none. */
int mn_bone_named(const char *name);
/* The bone that it hangs from in a figure that has them all; -1 for the hips. */
int mn_bone_parent(int bone);

void mn_humanoid_clear(mn_humanoid *humanoid);
/* Takes the node, which may be -1, from any other bone that has it, and brings `complete` up to date. */
void mn_humanoid_set(mn_humanoid *humanoid, int bone, int32_t node);
/* Which bone a node is, or -1. */
int mn_humanoid_bone(const mn_humanoid *humanoid, int32_t node);
/* One of the bones without which it is not complete, or -1. */
int mn_humanoid_missing(const mn_humanoid *humanoid);

/* Lets the skeleton's bones be found by their humanoid names. It follows later changes to the map. */
bool mn_humanoid_lend_names(mn_load *load, const mn_humanoid *humanoid, mn_skeleton *skeleton);

/* From the names and the shape of a skeleton. */
bool mn_humanoid_guess(mn_load *load, const mn_skeleton *skeleton, mn_humanoid *humanoid);
/* Guesses again if the map has all its limbs, but the skeleton does not stand at rest and does in one of its clips.
 * With all its angles at zero, raw motion capture may be a heap. */
bool mn_humanoid_guess_in_motion(mn_load *load, const mn_skeleton *skeleton, const mn_raw_clip *clips,
                                 uint32_t clip_count, mn_humanoid *humanoid);
/* Lays a map from content (mn_format_humanoid), which may be NULL, over the one that a model has. */
bool mn_humanoid_override(mn_load *load, const mn_skeleton *skeleton, const mn_json *map, mn_humanoid *humanoid);

#endif
