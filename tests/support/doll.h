/* Figures and gauges for the ragdoll tests. */
#ifndef TEST_DOLL_H
#define TEST_DOLL_H

#include "features/ragdoll/actor.h"
#include "gltf_builder.h"

/* "figure.gltf": a human skeleton with no mesh, 1.7 m tall. Its clip "Wave" lifts the left arm by 60 degrees in 1 s,
 * and "Run" takes it forward at 3 m/s. The armature is scaled by `unit`, and the bones make up for that. */
void doll_write_figure(float unit);
/* A listed ragdoll for it, whose limbs are 5 cm thick. */
extern const char doll_thin[];

/* A scene of one actor of "doll.json", which is written with these keys of its body. */
mien_scene *doll_scene(const char *body, const char *ground, const char *role, const char *timeline);
void doll_run(mien_scene *scene, double seconds);

mn_actor *doll_actor(const mien_scene *scene);
mn_doll doll_of(const mien_scene *scene);
mien_ragdoll_state doll_state(const mien_scene *scene);
/* In the world, as shown. */
mien_vec3 doll_bone(const mien_scene *scene, const char *name);
/* How far the lowest of the bodies' bones is above the scene's floor. */
float doll_lowest(const mien_scene *scene);

/* Of the solver's bodies, for an actor of scale 1. */
double doll_energy(const mien_scene *scene);
mien_vec3 doll_momentum(const mien_scene *scene);
float doll_degrees_past_limits(const mien_scene *scene);

#endif
