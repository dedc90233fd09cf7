/* The feet of a body that is walking: warped strides, and planted feet that do not slide. */
#ifndef MN_ANIMATORS_PLANTING_H
#define MN_ANIMATORS_PLANTING_H

#include "features/animators/legs.h"

/* For one run of a feet animator. */
typedef struct mn_planting {
    const mn_animator_context *context;
    const mien_quat *undo; /* Turns the feet back to how they were animated; may be NULL. */
    mn_gait_stance stance;
    float seconds;
    float kept;      /* As for mn_feet_run. */
    float turned;    /* By the hips, since the last run. */
    bool team_up[2]; /* Some foot of that team is off the ground. */
    bool plants, restarts;
} mn_planting;

/* A batch of feet as the clips have them, in model space. */
typedef struct mn_animated_feet {
    mn_wide3 ankle;
    mn_wide3 toe;   /* From the ankle. */
    mn_wide3 sole;  /* Under the ankle. */
    mn_wide height; /* Of the ankle above that. */
    mn_wide lift;   /* What that is more than at rest, in lengths of the leg. */
} mn_animated_feet;

/* For a body that has locomotion. */
bool mn_planting_read(mn_load *load, mien_character *character, mn_feet *feet);

void mn_planting_begin(mn_planting *planting, const mn_feet *feet, mn_animator_state *state,
                       const mn_animator_context *context, float kept);
/* Warps the soles, and sets the drift and twist of a batch whose first leg is `first`. While other clips play, it eases
 * away what it has left. Returns how much higher the feet are to be held. */
mn_wide mn_planting_plant(mn_planting *planting, const mn_leg_batch *legs, uint32_t first, mn_animated_feet *animated,
                          mn_foot_states *feet);
/* How far a pelvis that has risen by `rise` must come down for the planted legs to reach their goals. */
float mn_planting_sink(const mn_planting *planting, const mn_leg_batch *legs, const mn_leg_goals *goals,
                       mn_foot_states *feet, float rise);

#endif
