/* Small figures for the tests of animators, springs and cameras, and where their bones are. */
#ifndef TEST_LEGGED_H
#define TEST_LEGGED_H

#include "gltf_builder.h"

/* "biped.gltf": hips at 0.9 with a neck (1.3), head (1.5) and left arm (arm, forearm, hand; 0.3 each, along +X). The
 * legs thigh.L, shin.L, foot.L and the same with .R stand at x = ±0.2, bent forward, with the ankles 0.1 up, and toe.L
 * 0.2 ahead. Its clip "Lift" holds the left ankle 0.3 higher, and "Bob" bounces the hips. */
void legged_biped(void);
#define BIPED_LEGS "[['thigh.L', 'shin.L', 'foot.L'], ['thigh.R', 'shin.R', 'foot.R']]"

/* "beast.gltf": hips at 0.7 with a head, and legs 0 to 5 of three bones each (hipN, kneeN, hockN, footN) at
 * x = ±0.2 and z = -0.5, 0 and 0.5. The ankles are 0.05 up. */
void legged_beast(void);

/* A scene whose one actor has this body and these further keys; `scene` has the scene's further keys. */
mien_scene *legged_scene(const char *body, const char *actor, const char *scene);
void legged_run(mien_scene *scene, double seconds);

/* In world space: where a bone is, and where a direction of its own points. */
mien_vec3 legged_bone(const mien_world *world, mien_actor actor, const char *bone);
mien_vec3 legged_axis(const mien_world *world, mien_actor actor, const char *bone, float x, float y, float z);
double legged_degrees_between(mien_vec3 a, mien_vec3 b);
/* Fails unless the actor's matrices are those of its local transforms. */
void legged_assert_composed(const mien_world *world, mien_actor actor);

#endif
