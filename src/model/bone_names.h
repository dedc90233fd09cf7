/* What a bone's name says about it, in the habits of Mixamo, Rigify, Unreal, VRoid, Biped, Daz, MMD and BVH rigs. */
#ifndef MN_MODEL_BONE_NAMES_H
#define MN_MODEL_BONE_NAMES_H

#include <stdbool.h>
#include <stdint.h>

typedef enum mn_bone_role {
    MN_ROLE_NONE,
    MN_ROLE_HIPS,
    MN_ROLE_SPINE,
    MN_ROLE_NECK,
    MN_ROLE_HEAD,
    MN_ROLE_JAW,
    MN_ROLE_EYE,
    MN_ROLE_LEG, /* Upper in some rigs and lower in others. */
    MN_ROLE_UPPER_LEG,
    MN_ROLE_LOWER_LEG,
    MN_ROLE_FOOT,
    MN_ROLE_TOES,
    MN_ROLE_COLLAR,
    MN_ROLE_SHOULDER, /* The collar bone in some rigs and the upper arm in others. */
    MN_ROLE_ARM,
    MN_ROLE_UPPER_ARM,
    MN_ROLE_LOWER_ARM,
    MN_ROLE_HAND,
    MN_ROLE_THUMB, /* The other four fingers follow. */
    MN_ROLE_COUNT = MN_ROLE_THUMB + 5
} mn_bone_role;

typedef enum mn_side { MN_CENTRE, MN_LEFT, MN_RIGHT } mn_side;

typedef struct mn_bone_guess {
    mn_bone_role role;
    mn_side side;
    int32_t score; /* Between bones of one role, the higher is more likely to be the one. */
    bool aid;      /* A twist bone, a tip, an IK target or a control: no part of the body's chain. */
} mn_bone_guess;

mn_bone_guess mn_bone_guess_of(const char *name);

#endif
