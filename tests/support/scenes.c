#include "scenes.h"

#include <glob.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "content/content.h"
#include "finite.h"

static bool holds_scene(const char *path) {
    mn_load load;
    mn_bytes bytes = {0};
    assert_true(mn_load_begin(&load, NULL) && mn_file_try(&load, path, MN_FILE_CONTENT, &bytes));
    bool found = mn_json_get(mn_content_parse(&load, path, bytes), "scene") != NULL;
    (void)mn_load_end(&load, NULL, NULL);
    return found;
}

void test_each_scene(void (*test)(const char *path)) {
    glob_t found;
    assert_int_equal(glob(test_path("tests/compat/*/*.json"), 0, NULL, &found), 0);
    assert_int_equal(glob(test_path("scenes/*/*.json"), GLOB_APPEND, NULL, &found), 0);
    size_t count = 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        if (!holds_scene(found.gl_pathv[i])) continue;
        print_message("  %s\n", found.gl_pathv[i] + strlen(test_path("")));
        test(found.gl_pathv[i]);
        count++;
    }
    globfree(&found);
    assert_true(count >= 8);
}

mien_scene *test_open_scene(const char *path, const mien_load_desc *desc, const mien_world_desc *world) {
    mien_load_desc light = test_desc();
    light.keep_meshes = false;
    mien_scene *scene;
    mien_error error;
    if (mien_scene_load(path, desc ? desc : &light, world, &scene, &error))
        fail_msg("%s:%d:%d: %s", error.file, error.line, error.column, error.message);
    return scene;
}

uint32_t test_scene_frames(const mien_scene *scene, double seconds, uint32_t work) {
    uint32_t frames = (uint32_t)ceil(mien_scene_duration(scene) / seconds);
    uint32_t most = 2 + work / (1 + mien_scene_actor_count(scene));
    return frames < most || test_thorough() ? frames : most;
}

void test_require_finite(const mien_world *world) {
    const char *fault = world_not_finite(world);
    if (fault) fail_msg("at %g s, %s", mien_world_time(world), fault);
}

char *test_read(const char *path, size_t *size) {
    mn_load load;
    mn_bytes bytes = {0};
    if (!mn_load_begin(&load, NULL) || !mn_file_try(&load, path, MN_FILE_MODEL, &bytes)) fail_msg("no %s", path);
    char *copy = calloc(bytes.size + 1, 1);
    if (!copy || !bytes.data) abort();
    memcpy(copy, bytes.data, *size = bytes.size);
    (void)mn_load_end(&load, NULL, NULL);
    return copy;
}

bool test_thorough(void) { return getenv("MIEN_THOROUGH") != NULL; }
