/* How a later feature takes part in playback's step. A step is split into substeps wherever anything changes course,
 * and a controller both says where it needs one and acts between them. Any hook may be NULL. */
#ifndef MN_PLAYBACK_CONTROLLER_H
#define MN_PLAYBACK_CONTROLLER_H

#include "features/playback/playable.h"

enum { MN_MAX_CONTROLLERS = 8 };

/* What the controllers make of one substep's root motion. */
typedef struct mn_root_control {
    float turn;      /* Radians, added to the clips' own. */
    mien_vec3 slide; /* World metres, added to the clips' own. */
    bool placed;     /* The actor ends the substep at `place`, whatever its clips do. */
    mien_place place;
} mn_root_control;

typedef struct mn_controller {
    /* These four run in this order, and only while it is awake (mn_player_wake). Before each substep, `settle` runs
     * before the layers go on to what follows a clip that has ended, and `steer` after. Each returns the seconds until
     * it must run again, or MN_NEVER. `settle` also runs at the end of a step if something falls due just then. */
    double (*settle)(mn_player *player);
    double (*steer)(mn_player *player);
    void (*advance)(mn_player *player, double seconds, mn_root_control *root); /* Just before the layers advance. */
    void (*end_step)(mn_player *player); /* Before the actor is put on the ground. */

    void (*track_started)(mn_player *player); /* On any layer. */
    /* Whether it has plans for a layer, which a reload must then keep as it is. */
    bool (*needs_layer)(const mn_player *player, uint32_t layer);

    /* For one that takes layers (mn_player_take_layer): its word in saves, and its answer to mien_actor_release_loop.
     */
    const char *owner_name;
    mien_result (*release)(mn_player *player, bool quick);
} mn_controller;

#endif
