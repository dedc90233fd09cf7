/* Scenes of the mover as a walker with feelings and a socket, among props. */
#ifndef TEST_WALKERS_H
#define TEST_WALKERS_H

#include "mover.h"

/* Writes "walker.json". It walks at 1 m/s; has the feelings "hungry", at 1, and "glad", which the stimulus "fed" raises
 * by 0.25; the socket "grip", 1 m up and 0.5 m ahead; and the interactions "sit", "rest", and "eat" from 0.5 m. */
void walkers_write(void);
/* Writes "walkers.json": a scene of the walker "a" at the origin, with these further members. */
void walkers_write_scene(const char *members);
/* Writes both, and loads the scene. */
mien_scene *walkers_open(const char *members);
/* At one of the TEST_RATES. Returns how many events of that kind and edge came. */
int walkers_run(mien_scene *scene, int rate, double seconds, mien_event_kind kind, mien_edge edge);
mien_prop walkers_prop(const mien_scene *scene, const char *name);
mien_vec3 walkers_prop_at(const mien_scene *scene, const char *name);
/* Saves one scene's world and loads that into another's, or its own. */
void walkers_carry_over(const mien_scene *from, mien_scene *to);

#endif
