/* The library's own reader. ODD_FOLDER is a copy of the fixtures, under a name that fits no code page but UTF-8. */
#include "support/scenes.h"

#define ODD_NAME "café 100% 猫 🐈"
#define ODD_FOLDER BUILD_FOLDER "/" ODD_NAME

static uint64_t hash_of_scene(const char *path) {
    mien_load_desc desc = test_desc();
    desc.files = (mien_files){0};
    mien_scene *scene = test_open_scene(path, &desc, NULL);
    assert_ok(mien_scene_step(scene, 0.75));
    uint64_t hash = mien_world_hash(mien_scene_world(scene));
    mien_scene_destroy(scene);
    return hash;
}

static void a_path_is_utf_8(void **state) {
    (void)state;
    assert_true(hash_of_scene(ODD_FOLDER "/scene.json") == hash_of_scene(test_path(FIXTURES "scene.json")));
#ifdef _WIN32
    assert_true(hash_of_scene(ODD_FOLDER "\\..\\.\\" ODD_NAME "\\scene.json") ==
                hash_of_scene(ODD_FOLDER "/scene.json"));
#endif
}

static void a_file_that_is_not_there_is_named(void **state) {
    (void)state;
    mien_character *character;
    mien_error error;
    assert_int_equal(mien_character_load(ODD_FOLDER "/née.json", NULL, &character, &error), MIEN_ERROR_FILE);
    assert_contains(error.message, ODD_NAME "/née.json\": there is no such file");
    assert_int_equal(mien_character_load("not UTF-8 \xff.json", NULL, &character, &error), MIEN_ERROR_FILE);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_path_is_utf_8),
                                       cmocka_unit_test(a_file_that_is_not_there_is_named)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
