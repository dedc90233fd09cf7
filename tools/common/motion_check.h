/* Finds what looks wrong in motion: pops, sliding feet, seams in loops, and joints under the ground. */
#ifndef MOTION_CHECK_H
#define MOTION_CHECK_H

#include "inspect.h"

/* What is watched is stepped by this many seconds at a time. */
#define MOTION_FRAME (1.0 / 60)

typedef enum motion_fault { MOTION_POP, MOTION_SLIDE, MOTION_SEAM, MOTION_UNDERGROUND } motion_fault;

/* One occurrence, by the bone that shows it most. Its texts belong to the scene. */
typedef struct motion_finding {
    motion_fault fault;
    double time;    /* When it begins: the world's time, or for a seam the clip's. */
    double seconds; /* How long a slide, or a stay under the ground, lasts. */
    const char *actor, *bone;
    const char *clip; /* The seam's; or else what the actor's main layer showed most. May be NULL. */
    float size;       /* Metres: of the jump, of the whole slide, or of the depth. */
} motion_finding;

typedef struct motion_watch motion_watch;

/* NULL if memory ran out. It is good until the scene is reloaded. */
motion_watch *motion_watch_create(const mien_scene *scene);
void motion_watch_destroy(motion_watch *watch);
/* After each step of MOTION_FRAME. */
void motion_watch_frame(motion_watch *watch);
/* Ends what is still going on, and gives all findings by time, with seams last. The watch owns them. False if memory
 * ran out at any point. */
bool motion_watch_finish(motion_watch *watch, const motion_finding **findings, uint32_t *count);

/* Steps the scene for that long, and watches it. If it `exercises`, its first actor is meanwhile made to start, turn,
 * run, strafe and stop, in each of its locomotion sets. A negative time is as long as the scene, or the exercise. */
mien_result motion_watch_run(motion_watch *watch, mien_scene *scene, double seconds, bool exercises);

/* "pop", "slide", "seam" or "underground". */
const char *motion_fault_name(motion_fault fault);

#endif
