/* Why an actor's last walk, use or activity failed. Any feature records it here, as it emits its FAILED event. */
#ifndef MN_CORE_FAILURE_H
#define MN_CORE_FAILURE_H

#include "core/world.h"

/* From the actor's own thread, or the stepping thread. */
static inline void mn_actor_fail(const mn_actor *actor, mien_failure reason) { actor->state->failure = reason; }

/* Each mien_failure's word in saves and in the tools' JSON. Ends with NULL. */
extern const char *const mn_failure_words[];

#endif
