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
    mn_wide3 toe;        /* From the ankle. */
    mn_wide3 sole;       /* Under the ankle. */
    mn_wide3 world_sole; /* The same in the world. */
    mn_wide height;      /* Of the ankle above that. */
    mn_wide lift;        /* What that is more than at rest, in lengths of the leg. */
} mn_animated_feet;

/* For a body that has locomotion. */
bool mn_planting_read(mn_load *load, mien_character *character, mn_feet *feet);

#endif
