/* The feet of a body that is walking: warped strides, and planted feet that do not slide. */
#ifndef MN_ANIMATORS_PLANTING_H
#define MN_ANIMATORS_PLANTING_H

#include "features/animators/animator.h"

/* For one run of a feet animator. */
typedef struct mn_planting {
    mien_vec3 floor;       /* The way that is up for the pose, in model space. */
    const mien_quat *undo; /* Turns the feet back to how they were animated; may be NULL. */
    bool warps, plants;
    const mn_feet *feet;
    const mn_animator_context *context;
    mn_foot_state *states;
    mn_gait_stance stance;
    mien_vec3 stride_way; /* What a metre along the stance's axis becomes. */
    float seconds;
    float turned;    /* By the hips, since the last run. */
    bool team_up[2]; /* Some foot of that team is off the ground. */
    bool restarts;
    bool has_avx2;
} mn_planting;

/* For a body that has locomotion. */
bool mn_planting_read(mn_load *load, mien_character *character, mn_feet *feet);

void mn_planting_begin(mn_planting *planting, const mn_feet *feet, mn_animator_state *state,
                       const mn_animator_context *context);
/* Where the warp takes a point under an ankle, in model space. */
mien_vec3 mn_planting_warp(const mn_planting *planting, const mn_leg *leg, mien_vec3 sole);
/* Sets a foot's drift and twist, for its animated sole in the world and its ankle's height in the model. Returns how
 * much higher the foot is to be held. The second is for while other clips play, and eases away what the first left. */
float mn_planting_plant(mn_planting *planting, uint32_t index, mien_vec3 sole, float height);
float mn_planting_let_go(const mn_planting *planting, uint32_t index, float height, float kept);
/* How far a pelvis that has risen by `rise` must come down for a leg to reach `target`. All in model space. */
float mn_planting_sink(const mn_planting *planting, uint32_t index, mien_vec3 target, float rise);

#endif
