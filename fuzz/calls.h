/* The public calls that fuzz_calls makes. To add one, write a line in calls.c. To add content, put a scene in
 * fuzz/scenes, or in a folder of scenes/. */
#ifndef FUZZ_CALLS_H
#define FUZZ_CALLS_H

#include "base/random.h"
#include "fuzz.h"

/* An action that every world has. */
#define FUZZ_HOST_ACTION "circle"

/* A call draws its arguments from `random`, and may look at the simulation, but never at a pose: it is made alike on a
 * client and on a server, and again after a rollback. */
typedef struct fuzz_turn {
    mien_scene *scene;
    mien_world *world;
    mien_actor actor, other; /* Living ones, if there are any. */
    mn_random random;
} fuzz_turn;

typedef struct fuzz_call {
    const char *name;
    mien_result (*make)(fuzz_turn *turn);
} fuzz_call;

extern const fuzz_call fuzz_call_table[];
extern const uint32_t fuzz_call_count;

#endif
