/* Legs are worked on in batches of four, one in each SIMD lane. Spare lanes repeat the batch's first leg, and nothing
 * comes of them. */
#ifndef MN_ANIMATORS_FEET_H
#define MN_ANIMATORS_FEET_H

#include "features/animators/ground.h"
#include "pose/ik_wide.h"

/* A vector that lies level. */
typedef struct mn_level {
    mn_wide x, z;
} mn_level;

MN_FOUR mn_level mn_level_of(mn_wide3 a) { return (mn_level){a.x, a.z}; }
MN_FOUR mn_level mn_level_zero(void) { return (mn_level){mn_w(0), mn_w(0)}; }
MN_FOUR mn_level mn_level_add(mn_level a, mn_level b) { return (mn_level){mn_w_add(a.x, b.x), mn_w_add(a.z, b.z)}; }
MN_FOUR mn_level mn_level_sub(mn_level a, mn_level b) { return (mn_level){mn_w_sub(a.x, b.x), mn_w_sub(a.z, b.z)}; }
MN_FOUR mn_level mn_level_scale(mn_level a, mn_wide s) { return (mn_level){mn_w_mul(a.x, s), mn_w_mul(a.z, s)}; }
MN_FOUR mn_level mn_level_plus(mn_level a, mn_level b, mn_wide s) { return mn_level_add(a, mn_level_scale(b, s)); }
MN_FOUR mn_wide mn_level_length(mn_level a) { return mn_w_sqrt(mn_w_plus(mn_w_mul(a.x, a.x), a.z, a.z)); }

/* `most` is above 0. */
MN_FOUR mn_level mn_level_limit(mn_level a, mn_wide most) {
    return mn_level_scale(a, mn_w_div(most, mn_w_max(mn_level_length(a), most)));
}

MN_FOUR mn_level mn_level_where(mn_which lanes, mn_level yes, mn_level no) {
    return (mn_level){mn_w_where(lanes, yes.x, no.x), mn_w_where(lanes, yes.z, no.z)};
}

/* Lengths are in model space, at rest. */
typedef struct mn_leg_batch {
    mn_wide length, ankle_height, reach;
    mn_wide3 toe;
    mn_ik_limbs limbs;
    const mn_leg *legs;
    uint32_t leg_count;
    mn_which used;

    /* For planting_lanes.h. */
    mn_which second_team; /* The legs of a team step together, such as a diagonal pair. */
    mn_which no_ball;     /* These have no joint that the foot rolls over, and `toe` stands for it. */
    mn_lane_nodes balls;
    mn_wide3 home; /* The ankle. */
    mn_wide ball_height;
    mn_wide heel_margin; /* A foot is held by its ball unless its heel is lower by this, in lengths of the leg. */
    mn_wide clearance;   /* How high a moving foot is held at least, in those lengths. */
} mn_leg_batch;

MN_FLAT_BEGIN
/* Of a batch, in world space. */
typedef struct mn_foot_states {
    mn_level sole;   /* Under the animated ankle. */
    mn_level drift;  /* From the sole to the foot as it is placed. */
    mn_wide3 ground; /* Under the foot as it is placed. */
    mn_wide3 normal, eased_normal;
    mn_wide lag;      /* What is left of a jump in the ground's height. */
    mn_wide toe_rise; /* What the ground under the toe adds to its height. */

    /* Only while it walks: see planting_lanes.h. */
    mn_level drift_rate;
    mn_level to_ball;  /* From the ankle, as it was placed. */
    mn_wide twist;     /* Radians about the vertical, from the animated foot. */
    mn_wide raise;     /* How far it is held off the ground, in clearances. */
    mn_wide step_left; /* Seconds left of a step that the clips do not have. */

    mn_which locked;
    uint32_t unused[3];
} mn_foot_states;
MN_FLAT_END

_Static_assert((sizeof(mn_animator_state) + sizeof(mn_feet_state)) % sizeof(mn_wide) == 0, "lanes are aligned");

static inline mn_foot_states *mn_foot_states_of(const mn_animator_state *state) {
    return (mn_foot_states *)(void *)(mn_feet_state_of(state) + 1);
}

void mn_feet_teleport(const mn_feet *feet, mn_animator_state *state, mien_place from, mien_place to);

#endif
