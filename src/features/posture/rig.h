/* The bones that body language moves, and the shape of the body around them. Vectors and turns are in the character's
 * frame: +X to its left, +Y up and +Z ahead, in model units. "The reference" is the first frame of its idle. */
#ifndef MN_POSTURE_RIG_H
#define MN_POSTURE_RIG_H

#include "features/animators/animator.h"
#include "pose/overlay.h"

enum { MN_POSTURE_SPINE = 12, MN_POSTURE_GROUPS = 64 };

typedef struct mn_posture_joint {
    int32_t node;         /* -1 if the body lacks it. */
    uint16_t group, lane; /* Its place in an overlay's keys. */
    mien_vec3 place;      /* In the reference. */
    mien_quat reference;  /* Its local rotation there. */
} mn_posture_joint;

/* The joints of one group of the overlay, a lane each. Other lanes are zero. */
typedef struct mn_posture_group {
    float axes[3][3][MN_GROUP]; /* The character's, in the joint's own space in the reference. */
    mn_group_quats mean;        /* Its local rotation, on average over a walk. */
    mn_group_quats open, fist;  /* A knuckle's local rotations. */
    float hands[2][MN_GROUP];   /* 1 for a knuckle of the left hand; and of the right. */
    float index[MN_GROUP];      /* 1 for one that stays straight when the hand points. */
    bool has_knuckles;
} mn_posture_group;

/* What a hand can rest on. All but the last two are also what it keeps out of. */
typedef enum mn_body_part {
    MN_PART_HEAD,
    MN_PART_CHEST,
    MN_PART_BELLY,
    MN_PART_HIPS,
    MN_PART_THIGH,
    MN_PART_SHOULDER,
    MN_PART_TARGET,
    MN_PART_SOLIDS = MN_PART_THIGH
} mn_body_part;

/* An ellipsoid that rides on a joint of the spine. */
typedef struct mn_body_solid {
    uint32_t joint;
    mien_vec3 centre; /* From that joint, in the reference. */
    mien_vec3 radii;
    mien_quat turn; /* From rest to the reference. */
} mn_body_solid;

typedef struct mn_posture_arm {
    /* The upper arm, the forearm and the hand. The forearm's first axis is the one that bends the elbow. */
    mn_posture_joint collar, bones[3];
    /* A bone's local rotation is `before` x its turn from a T-pose, relative to the bone above, x `after`. */
    mien_quat before[3], after[3];
    float upper, lower, palm, thickness;
    float slack;     /* Radians that it can swing in from the reference before it meets the hip. */
    mien_vec3 thigh; /* The front of the thigh, above the knee, in the reference. */
    mien_vec3 knee;  /* The way that the knee goes as it bends. */
    bool solvable;   /* Its hand can be placed. */
    bool armed;      /* The model has something large in this hand, such as a sword. */
} mn_posture_arm;

/* A wing, or an arm with no elbow. */
typedef struct mn_posture_wing {
    mn_posture_joint root;
    float swept;   /* From 0 if it points straight out to 1 if it is folded along the back. */
    bool hangs;    /* It lies down the body, so it can only be lifted. */
    mien_vec3 tip; /* The vertex that would meet the ground first; */
    float fall;    /* and how far a whole droop takes it down. */
} mn_posture_wing;

/* The left wing's turn in degrees when it droops wholly. One that is folded rolls off the back, until its tip trails.
 */
static inline mien_vec3 mn_wing_droop(const mn_posture_wing *wing) {
    return mn_add_scaled(mn_vec3(0, 0, -32), mn_vec3(-14, -24, -36), wing->swept);
}

typedef struct mn_posture_rig {
    /* The pelvis, whose node may be -1; the trunk up to `chest`, which is 0 if there is none; the neck; the head. */
    mn_posture_joint spine[MN_POSTURE_SPINE];
    uint32_t chest, spine_count;
    bool humanoid, level;   /* A level body carries its trunk along the ground, as a four-legged one does. */
    mn_posture_arm arms[2]; /* Left and right. */
    mn_posture_wing wings[2];
    mn_posture_joint tail; /* The first bone of a level body's. */
    mn_body_solid solids[MN_PART_SOLIDS];
    float leg, length; /* Of a leg; and from the pelvis to the front legs. */
    float clearance;   /* How far a level body can sink before its belly is down, in legs. */
    float snout;       /* How far its head reaches ahead of that joint. */
    int32_t paw;       /* The leg that it can lift, or -1. */

    mien_quat facing;            /* The character's frame to model space. */
    mien_vec3 above[3];          /* The character's axes, in the space of the pelvis's parent. */
    float pelvis_scale;          /* Takes its matrix to unit size; negative in a mirror. */
    float lowest, highest;       /* The pelvis's, over a walk. */
    mn_pose_overlay overlay;     /* All of it that never changes. */
    mn_posture_group *groups;    /* One for each of the overlay's. */
    const mn_overlay_legs *legs; /* NULL if only the feet's own IK can hold them. */
    bool has_avx2;
} mn_posture_rig;

/* What a rig is fitted from. All but the model may be NULL. */
typedef struct mn_posture_fit {
    const mien_model *model;
    const mn_clip *idle, *walk;
    const mn_feet *feet;
    const mn_json *section;
} mn_posture_fit;

bool mn_posture_rig_fit(mn_load *load, const mn_posture_fit *fit, mn_posture_rig *rig);
/* The index of the overlay's group that has a slot, or their count if none has. */
uint32_t mn_posture_group_of(const mn_posture_rig *rig, uint32_t slot);
/* For a humanoid whose joints are found: measures its solids and its arms against the reference pose. */
void mn_posture_rig_measure(const mien_model *model, const mn_pose *reference, mn_posture_rig *rig);

static inline void mn_joint_set_axis(mn_posture_rig *rig, const mn_posture_joint *joint, int index, mien_vec3 axis) {
    float(*parts)[MN_GROUP] = rig->groups[joint->group].axes[index];
    parts[0][joint->lane] = axis.x;
    parts[1][joint->lane] = axis.y;
    parts[2][joint->lane] = axis.z;
}

/* A node's place and rotation in the character's frame. */
static inline mien_vec3 mn_posture_place(const mn_posture_rig *rig, const mien_matrix *matrix) {
    return mn_unrotate(rig->facing, mn_matrix_position(matrix));
}

static inline mien_quat mn_posture_rotation(const mn_posture_rig *rig, const mien_matrix *matrix) {
    return mn_quat_mul(mn_quat_conjugate(rig->facing), mn_matrix_rotation(matrix));
}

static inline mien_quat mn_quat_near(mien_quat q, mien_quat other) {
    return mn_quat_dot(q, other) < 0 ? mn_quat_scale(q, -1) : q;
}

#endif
