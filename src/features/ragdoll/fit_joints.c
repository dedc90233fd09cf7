/* Gives each fitted joint its axes and limits. X is along the bone, and a positive turn about Z bends it. */
#include "features/ragdoll/fit.h"

/* Degrees. */
typedef struct joints_limits {
    float twist, side, low, high;
} joints_limits;

static void joints_set(mn_constraint_plan *joint, mien_vec3 axis, mien_vec3 hinge, joints_limits limits) {
    joint->frame.rotation = mn_joint_axes(axis, hinge);
    joint->angular[0] = (mn_freedom){.low = -mn_radians(limits.twist), .high = mn_radians(limits.twist)};
    joint->angular[1] = (mn_freedom){.low = -mn_radians(limits.side), .high = mn_radians(limits.side)};
    joint->angular[2] = (mn_freedom){.low = mn_radians(limits.low), .high = mn_radians(limits.high)};
}

static float joints_degrees_about(mien_vec3 hinge, mien_vec3 from, mien_vec3 to) {
    return (float)mn_degrees(mn_atan2f(mn_dot(mn_cross(from, to), mn_normalize(hinge, from)), mn_dot(from, to)));
}

/* A limb that is clearly bent at rest bends further that way; a straight one bends as its kind does. Either may
 * straighten, and no more. */
static void joints_set_hinge(const mn_fitting *fit, const mn_fit_body *body, mn_constraint_plan *joint) {
    mien_vec3 upper = mn_fit_direction(&fit->bodies[joint->a]), axis = mn_fit_direction(body);
    mien_vec3 hinge = mn_normalize(mn_cross(axis, body->bends), mn_vec3(1, 0, 0)), bent = mn_cross(upper, axis);
    float clearly = fit->upright ? 0.35f : fit->bodies[joint->a].role == MN_FIT_HIP ? 0.1f : 0.3f;
    if (fabsf(mn_dot(bent, hinge)) > mn_max(clearly, 0.6f * mn_length(bent)))
        hinge = mn_scale(hinge, mn_dot(bent, hinge) > 0 ? 1 : -1);
    else if (mn_length(bent) > 0.5f)
        hinge = bent;
    float bend = mn_max(joints_degrees_about(hinge, upper, axis), 0), most = fit->upright ? 135 : 120;
    joints_set(joint, axis, hinge, (joints_limits){0, 0, -bend, mn_max(most - bend, 15)});
}

/* From wherever it rests, an arm can hang straight down and rise above level. */
static void joints_set_shoulder(const mn_fitting *fit, const mn_fit_body *body, mn_constraint_plan *joint) {
    mien_vec3 axis = mn_fit_direction(body), down = mn_vec3(0, -1, 0);
    mien_vec3 hinge = mn_vec3(0, 0, body->start.x > fit->bodies[0].start.x ? -1 : 1);
    float hanging = mn_clamp(joints_degrees_about(hinge, axis, down), 0, 100);
    joints_set(joint, axis, hinge, (joints_limits){50, 70, mn_max(hanging - 145, -110), hanging + 5});
}

static void joints_fit(const mn_fitting *fit, const mn_fit_body *body, mn_constraint_plan *joint) {
    mien_vec3 axis = mn_fit_direction(body), left = mn_cross(mn_vec3(0, 1, 0), fit->forward);
    mien_vec3 across = fabsf(axis.x) < 0.9f ? left : fit->forward;
    if (fit->upright && body->role <= MN_FIT_HEAD) axis = mn_vec3(0, 1, 0), across = left;
    switch (body->role) {
    case MN_FIT_TRUNK:
        joints_set(joint, axis, across,
                   fit->upright ? (joints_limits){20, 18, -15, 35} : (joints_limits){15, 25, -20, 20});
        break;
    case MN_FIT_HEAD: joints_set(joint, axis, across, (joints_limits){45, 30, -40, 40}); break;
    case MN_FIT_HIP:
        joints_set(joint, axis, mn_scale(across, -1),
                   fit->upright ? (joints_limits){30, 35, -25, 100} : (joints_limits){15, 35, -60, 60});
        break;
    case MN_FIT_KNEE:
    case MN_FIT_ELBOW: joints_set_hinge(fit, body, joint); break;
    case MN_FIT_FOOT: joints_set(joint, axis, across, (joints_limits){10, 10, -35, 35}); break;
    case MN_FIT_SHOULDER: joints_set_shoulder(fit, body, joint); break;
    default: joints_set(joint, axis, across, (joints_limits){20, 35, -35, 35}); break;
    }
}

void mn_fit_joints(mn_fitting *fit) {
    mn_articulation_plan *articulation = &fit->plan->articulation;
    for (uint32_t i = 1, end = 0; i < articulation->body_count; i = end) {
        uint32_t wing = articulation->bodies[i].group;
        end = i + 1;
        while (wing && end < articulation->body_count && articulation->bodies[end].group == wing) end++;
        if (wing)
            mn_fit_wing(fit, i, end);
        else
            joints_fit(fit, &fit->bodies[i], &articulation->constraints[i - 1]);
    }
}
