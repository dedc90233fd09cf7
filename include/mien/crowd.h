/* Many actors at once: levels of detail from a camera, all skinning matrices, and where a step's time went. */
#ifndef MIEN_CROWD_H
#define MIEN_CROWD_H

#include "animators.h"
#include "world.h"

/* The seconds between an actor's thinks of brain, face and bindings, up to 60; 0, as at first, is every step. Unlike a
 * level of detail, this is part of the simulation: feelings and reactions are up to that much out of date. */
MIEN_API mien_result mien_actor_set_brain_interval(mien_world *world, mien_actor actor, float seconds);

typedef struct mien_detail_desc {
    size_t struct_size;
    mien_camera camera; /* Its fov is 0.001 to 3.14. Default: at the origin, along -Z, with a fov of 1.4. */
    float aspect;       /* The picture's width over its height: 0.01 to 100. Default 16/9. */
    /* The share of the picture's height from which an actor has full detail: 0.0001 to 100. Each halving of its size
     * takes it one level lower. Default 0.15. */
    float full_size;
    /* The most that the actors in view may cost, in actors at full detail. The smallest lose detail first, and none
     * goes below the lowest level that still moves. Default 0: no limit. */
    float budget;
    /* The brain interval of the lowest levels, up to 60 s. With 0, the simulation does not depend on the camera.
     * Default 0.25. */
    float brain_interval;
} mien_detail_desc;

MIEN_API void mien_detail_desc_init(mien_detail_desc *desc, size_t size);
/* Sets the detail, pose interval and brain interval of every actor that has a model. Call it before each step, in a
 * world with `blend_poses`; you may then set any actor's otherwise. Refused during a step. */
MIEN_API mien_result mien_world_pick_details(mien_world *world, const mien_detail_desc *desc);

/* As mien_actor_skin, for every skin of every actor, one after another, through the world's parallel_for. `count` is
 * set to the number of matrices even when `capacity` is too small for them. Refused during a step. */
MIEN_API mien_result mien_world_skin(mien_world *world, mien_matrix *matrices, uint32_t capacity, uint32_t *count);
/* Where the last mien_world_skin put the first matrix of an actor's skin. MIEN_ERROR_NOT_FOUND if there has been none
 * since the actor was made, swapped or loaded. */
MIEN_API mien_result mien_actor_skin_offset(const mien_world *world, mien_actor actor, uint32_t skin, uint32_t *offset);

/* The seconds that one part of the runtime took in each phase, summed over all threads. */
typedef struct mien_timing {
    const char *text; /* The part's name, such as "brain", "playback" or "springs". Static. */
    double think, move, post_think;
} mien_timing;

/* Of the last step, for every part; NULL if the world has no `clock`. The world owns the array until its next step. */
MIEN_API const mien_timing *mien_world_timings(const mien_world *world, uint32_t *count);

#endif
