/* Fallen ragdolls against each other. Before a step, each that takes part publishes where its bodies will be. The
 * others then meet those as they meet the ground, so all can still be solved apart, on any thread. Of two that are
 * awake, only the higher meets the lower: if each took the other for ground, they would hold each other up in the air.
 */
#ifndef MN_RAGDOLL_HEAP_H
#define MN_RAGDOLL_HEAP_H

#include "base/index.h"
#include "features/ragdoll/actor.h"

enum { MN_MOST_HEAPED = 8 };

/* How a ragdoll is `published`. None meets one that is flying, which would stop it as a wall does. */
enum { MN_HEAP_ABSENT, MN_HEAP_FLYING, MN_HEAP_SETTLING, MN_HEAP_ASLEEP };

/* The world as one ragdoll meets it in one step. */
typedef struct mn_heap {
    mien_collision collision;
    const mien_collision *world;
    const mn_actor *self, *others[MN_MOST_HEAPED];
    uint32_t count;
    float height; /* Its own. */
} mn_heap;

/* Returns the collision to use, which may lie in `heap`. */
const mien_collision *mn_heap_gather(mn_heap *heap, const mn_actor *actor, const mien_collision *world);

/* The feature's hooks. */
void mn_heap_publish(mien_world *world, double seconds);
void mn_heap_withdraw(mien_world *world);
void mn_heap_refresh(mien_world *world);
bool mn_heap_reserve(mien_world *world, uint32_t slot_capacity);
void mn_heap_release(mien_world *world);
/* An actor that takes part has been made. */
void mn_heap_expect(mien_world *world);

#endif
