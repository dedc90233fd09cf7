/* Small stories for the tests of the director, and a log of what they do. */
#ifndef TEST_STORY_H
#define TEST_STORY_H

#include "gltf_builder.h"
#include "inspect.h"

/* "mime.gltf": head (1.5 up), left_hand and right_hand, with the 2 s clips "wave", "clap" and "bob". */
void story_model(void);
#define STORY_GESTURES "'gestures': {'wave': {}, 'clap': {}, 'bob': {}}"
/* A wheel that only pulls move. */
#define STORY_STEADY "'drift': 0, 'flips': 0"

/* A scene whose one actor, on that model and the standard brain, has this director's keys; `scene` has the scene's
 * further keys, after a comma. */
mien_scene *story_scene(const char *director, const char *scene);
/* Steps it at one of the test rates. Returns the events of the kinds in `mask`, as "[state] action +passed -failed
 * ~sound ", each with "@time" if STORY_TIMED. Good until the next call. */
enum { STORY_STATES = 1, STORY_ACTIONS = 2, STORY_CHECKS = 4, STORY_SOUNDS = 8, STORY_TIMED = 16 };
const char *story_run_at(mien_scene *scene, double seconds, int rate, unsigned mask);
#define story_run(scene, seconds, mask) story_run_at(scene, seconds, 1, mask)

mn_director_view story_view(const mien_scene *scene);
mien_place story_place(const mien_scene *scene);
#define STORY_ACTOR(scene) mien_scene_world(scene), mien_scene_actor(scene, 0)

#endif
