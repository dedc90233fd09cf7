/* Which feet the gaits have on the ground, and how their strides are warped: for the animator that places the feet. */
#ifndef MN_LOCOMOTION_STANCE_H
#define MN_LOCOMOTION_STANCE_H

#include "features/locomotion/locomotion.h"

enum { MN_MOST_STANCE_FEET = 32 };

typedef struct mn_stance_foot {
    uint32_t ankle, ball; /* Nodes; they may be the same. */
    float length;         /* Of its leg. */
} mn_stance_foot;

/* With a `length` of 0, the leg is taken to be the two bones above the ankle. */
mn_stance_foot mn_stance_foot_at(const mn_skeleton *skeleton, uint32_t ankle, float length);

/* One clip's planted feet, as a bit for each, at even times from its start. */
typedef struct mn_contacts {
    const uint32_t *planted; /* NULL: all that are low. */
    uint32_t count;
} mn_contacts;

/* `velocity` is that of a clip that stays in place, in model space. */
bool mn_contacts_measure(mn_load *load, const mn_skeleton *skeleton, const mn_clip *clip, mien_vec3 velocity,
                         const mn_stance_foot *feet, uint32_t foot_count, mn_contacts *contacts);

/* For a later feature's `read`, of a body that walks: the contacts of each set's members and then its manoeuvres. That
 * feature takes on the warping of strides. NULL on failure. */
const mn_contacts *const *mn_stance_prepare(mn_load *load, mien_character *character, const mn_stance_foot *feet,
                                            uint32_t foot_count);

typedef struct mn_gait_stance {
    uint32_t planted; /* A bit for each foot. */
    bool stepping;    /* Some gait or manoeuvre says which. */
    float twist;      /* Radians that the hips have been turned by. */
    /* A foot's travel along `axis` is to be turned by `warp` and scaled by `stride`. In model space. */
    mien_vec3 axis;
    float warp, stride;
} mn_gait_stance;

/* Returns whether the gaits are most of what the actor shows. The warp is set either way. */
bool mn_actor_stance(const mn_actor *actor, const mn_contacts *const *contacts, mn_gait_stance *stance);

#endif
