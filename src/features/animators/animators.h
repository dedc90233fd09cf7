/* An actor's animator stack. */
#ifndef MN_ANIMATORS_ANIMATORS_H
#define MN_ANIMATORS_ANIMATORS_H

#include "core/lists.h"
#include "features/animators/animator.h"
#include "mien/animators.h"
#include "mien/physics.h"

MN_FLAT_BEGIN
/* The part's state is this, then the stack's. */
typedef struct mn_stack_clock {
    double time;       /* The world's, when the stack last ran. */
    uint64_t seasoned; /* Time has passed, so there is a past to ease from. */
} mn_stack_clock;
MN_FLAT_END

/* The state of one of an actor's animators. */
mn_animator_state *mn_actor_animator(const mn_actor *actor, uint32_t index);
void mn_animators_draw(const mn_actor *actor, const mien_debug_draw *draw);

#endif
