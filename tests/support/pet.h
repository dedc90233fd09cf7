/* Small pets on the mover's model, for the tests of life, and a log of what they do. */
#ifndef TEST_PET_H
#define TEST_PET_H

#include "mover.h"

#define PET_EAT "'eat': {'when': {'hungry': ['at_least', 0.4]}, 'use': 'eat', 'for': 4, 'gives': {'hungry': -0.8}}"
#define PET_BOWL "'props': {'bowl': {'interaction': 'eat', 'at': [0, 0, 3]}}"
#define PET_FRIEND "'b': {'character': 'dummy.json', 'at': [0, 0, 4], 'tags': ['friend']}"
#define PET(scene) mien_scene_world(scene), mien_actor_find(mien_scene_world(scene), "a")

/* Writes "pet.json", which walks at 1 m/s and can "eat" and "play"; and "dummy.json", which has only its body and
 * brain. The brain has the feelings hungry, bored, afraid, happy and glad, of which `feelings` may say more, and the
 * stimuli noticed (glad +0.25), petted (happy +1) and scolded (afraid +1). `more` is further sections, each after a
 * comma. */
void pet_file(const char *feelings, const char *life, const char *more);
/* A scene with that pet as "a". `actors` and `keys` are further members of the cast and of the scene, or "". */
mien_scene *pet_scene(const char *actors, const char *keys);

/* Steps it at one of the test rates. Returns a's activities as ">start =hold .end ~cancelled !failed ", its reflexes as
 * "*name " and its story's states as "[name] ". Good until the next call. */
const char *pet_run_at(mien_scene *scene, double seconds, int rate);
#define pet_run(scene, seconds) pet_run_at(scene, seconds, 0)
/* When the last thing in that log happened. */
double pet_last_time(void);

float pet_feeling(const mien_scene *scene, const char *feeling);
mien_vec3 pet_at(const mien_scene *scene);
mien_candidate pet_candidate(const mien_scene *scene, const char *activity, mien_why *why);

#endif
