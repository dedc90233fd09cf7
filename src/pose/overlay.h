/* An overlay changes a pose after its layers are blended and before its matrices are built, so that a procedural pose
 * costs no second pass down the hierarchy. Each rotation q, taken in the hemisphere of a reference, becomes
 *
 *     normalize(q x turn + toward)
 *
 * A unit `turn` adds to the animation. Scaling it by 1 - w, with w times a rotation as `toward`, blends to that
 * rotation, and a negative w exaggerates the animation about it. Both are linear, so two keys can be interpolated. */
#ifndef MN_POSE_OVERLAY_H
#define MN_POSE_OVERLAY_H

#include "base/wide.h"
#include "pose/layout.h"
#include "pose/pose.h"

/* For one group of slots. */
typedef struct mn_overlay_key {
    mn_group_quats turn, toward;
} mn_overlay_key;

typedef struct mn_overlay_group {
    mn_group_quats reference;
    uint32_t group;
    bool turns; /* Otherwise only the w of each `turn` counts, and only while the group blends. */
} mn_overlay_group;

/* Two legs of two bones, which hang straight from the node that an overlay moves. */
typedef struct mn_overlay_legs {
    /* Each joint's place in the space of the one above, in lengths of the leg: left, right, left, right. */
    mn_wide3 hip, knee, ankle; /* The last has zeros in place of its second pair, */
    mn_wide unit;              /* and this, which takes the overlay's shift to those lengths, in place of its first. */
    mn_wide product;           /* The thigh's length times the shin's. */
    uint32_t pelvis, joints[3][2];
} mn_overlay_legs;

typedef struct mn_overlay_outcome {
    float dip;     /* How far the bounce took the node along `up`. */
    uint32_t held; /* Set if the legs were bent to keep the feet where they were. */
} mn_overlay_outcome;

struct mn_pose_overlay {
    const mn_overlay_group *groups;
    const mn_overlay_key *from, *to; /* One for each of `groups`; they need no alignment. */
    uint64_t blends;                 /* A bit for each group whose `toward` is not zero, in either key. */
    uint32_t count;                  /* At most 64. */
    float fraction;
    bool on_static_nodes; /* The kernels cannot lay it: use mn_overlay_apply. */
    /* One node may be moved too, in its parent's space: by `shift`, and along `up` by `bounce` times its height above
     * `level`, if that takes it down. Its height is its translation's dot product with `height`. */
    int32_t node;
    mien_vec3 shift, up, height;
    float bounce, level, most_dip;
    /* With no bounce, the kernels may bend these, if not NULL, to take back that shift and the node's `turn`. */
    const mn_overlay_legs *legs;
    const mien_quat *turn;
    mn_overlay_outcome *outcome;
};

static inline mien_quat mn_group_quat(const mn_group_quats *quats, uint32_t lane) {
    return (mien_quat){quats->part[0][lane], quats->part[1][lane], quats->part[2][lane], quats->part[3][lane]};
}

static inline void mn_group_set_quat(mn_group_quats *quats, uint32_t lane, mien_quat q) {
    quats->part[0][lane] = q.x;
    quats->part[1][lane] = q.y;
    quats->part[2][lane] = q.z;
    quats->part[3][lane] = q.w;
}

/* a + b times `weight`. */
static inline mien_quat mn_quat_add_scaled(mien_quat a, mien_quat b, float weight) {
    return (mien_quat){a.x + b.x * weight, a.y + b.y * weight, a.z + b.z * weight, a.w + b.w * weight};
}

static inline mien_quat mn_quat_mix(mien_quat a, mien_quat b, float t) {
    return mn_quat_add_scaled(mn_quat_scale(a, 1 - t), b, t);
}

static inline mien_vec3 mn_overlay_move(const mn_pose_overlay *overlay, mien_vec3 translation) {
    float dip = overlay->bounce * (mn_dot(translation, overlay->height) - overlay->level);
    overlay->outcome->dip = mn_clamp(dip, -overlay->most_dip, 0);
    return mn_add_scaled(mn_add(translation, overlay->shift), overlay->up, overlay->outcome->dip);
}

/* Measures the left and the right leg, of three `bones` each, in a pose. False if they are not of the kind it needs. */
bool mn_overlay_legs_fit(const mn_pose *pose, uint32_t pelvis, const uint32_t *const *bones, mn_overlay_legs *legs);
/* For the kernels, before they turn the node. False, with no change, if a knee is straight or would be nearly so. */
bool mn_overlay_hold_feet(const mn_pose_overlay *overlay, mn_group_quats *pose, bool has_avx2);
/* What the kernels do, but for the legs, to a pose that is already in local transforms. */
void mn_overlay_apply(const mn_pose_overlay *overlay, const mn_skeleton *skeleton, mien_transform *locals);

#endif
