/* Every scene of the project, found on the disk so that a new one is tested too. */
#ifndef TEST_SCENES_H
#define TEST_SCENES_H

#include "support.h"

#define FIXTURES "tests/compat/v1/"

/* Calls `test` with the path of each file in scenes/ and in the fixtures that has a "scene", or inherits one. */
void test_each_scene(void (*test)(const char *path));
/* Fails the test with the error. `desc` and `world` may be NULL. */
mien_scene *test_open_scene(const char *path, const mien_load_desc *desc, const mien_world_desc *world);
/* The scene's duration in frames; for a crowd, only as many as make `work` steps of one actor. */
uint32_t test_scene_frames(const mien_scene *scene, double seconds, uint32_t work);
void test_require_finite(const mien_world *world);

/* A whole file, ending in a zero that `size` does not count. The caller frees it. */
char *test_read(const char *path, size_t *size);
/* Whether $MIEN_THOROUGH asks for the long form of the tests that sample. */
bool test_thorough(void);

#endif
