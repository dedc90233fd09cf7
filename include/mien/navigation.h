/* Navigation: walking round things and round each other.
 *
 * Set `navigation` in a world's desc, or "navigation": {} in a scene. Then mien_actor_walk_to, a use of a prop and the
 * director's moves follow routes and avoid other actors. Routes come from the desc's router, or else from a built-in
 * search of the collision world. Where there is no way, the walk or the use has one FAILED event, and
 * mien_actor_failure says why. */
#ifndef MIEN_NAVIGATION_H
#define MIEN_NAVIGATION_H

#include "world.h"

/* Says that the collision world or the navmesh has changed within a box in world space, whose height is ignored; with
 * both NULL, anywhere. Routes that it may touch are planned again. Refused during a step, and without navigation. */
MIEN_API mien_result mien_world_reroute(mien_world *world, const mien_vec3 *low, const mien_vec3 *high);

/* The corners that the actor has yet to pass, in world space: up to 16, after which it plans on. NULL if it has no
 * route. The world owns the array until the next step. `count` may be NULL. */
MIEN_API const mien_vec3 *mien_actor_route(const mien_world *world, mien_actor actor, uint32_t *count);

#endif
