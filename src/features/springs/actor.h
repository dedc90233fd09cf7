/* An actor's spring chains. */
#ifndef MN_SPRINGS_ACTOR_H
#define MN_SPRINGS_ACTOR_H

#include "core/feature.h"
#include "features/springs/spring.h"

void mn_springs_draw(const mn_actor *actor, const mien_debug_draw *draw);

#endif
