/* Files that end too soon, and the inputs with which the fuzzers once found a fault. */
#include <glob.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "fuzz.h"
#include "support/scenes.h"

typedef void file_test(const char *path, const uint8_t *bytes, size_t size);

static void each_file(const char *pattern, file_test *test) {
    glob_t found;
    assert_int_equal(glob(test_path(pattern), 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        size_t size;
        char *bytes = test_read(found.gl_pathv[i], &size);
        test(found.gl_pathv[i], (const uint8_t *)bytes, size);
        free(bytes);
    }
    globfree(&found);
}

/* Every length near the start and near the end, and an even spread between. */
static size_t next_length(size_t length, size_t size) {
    size_t stride = 1 + size / (test_thorough() ? 4000 : size > 50000 ? 12 : 100);
    return length < 32 || length + 8 >= size ? length + 1 : length + stride + 8 < size ? length + stride : size - 8;
}

/* What follows a JSON text's last brace is only space. */
static size_t needed_size(const char *path, const uint8_t *bytes, size_t size) {
    bool json = mn_text_ends_with(path, ".json") || mn_text_ends_with(path, ".gltf");
    while (json && bytes[size - 1] != '}') size--;
    return size;
}

/* Each cut is a copy of the exact size, so that a sanitizer sees any read past its end. */
static uint8_t *cut_copy(const uint8_t *bytes, size_t length) {
    uint8_t *copy = malloc(length ? length : 1);
    if (!copy) abort();
    return memcpy(copy, bytes, length);
}

static void refuse_each_cut(const char *path, const uint8_t *bytes, size_t size) {
    size = needed_size(path, bytes, size);
    for (size_t length = 0; length < size; length = next_length(length, size)) {
        uint8_t *cut = cut_copy(bytes, length);
        test_memory memory = {0};
        mien_load_desc desc = test_desc();
        desc.allocator = test_allocator(&memory);
        mien_scene *scene;
        mien_error error;
        if (!fuzz_succeeded(mien_scene_load_memory(cut, length, path, &desc, NULL, &scene, &error), &error))
            assert_null(scene);
        else if (size - length > 3) /* A GLB may lose its padding. */
            fail_msg("%s loads from %zu bytes", path, length);
        mien_scene_destroy(scene);
        free(cut);
        assert_int_equal(memory.live_bytes, 0);
    }
}

static void content_and_models_are_refused_when_cut(void **state) {
    (void)state;
    static const char *const patterns[] = {FIXTURES "*.json", FIXTURES "*.gltf", FIXTURES "*.vrm",
                                           "content/*",       "scenes/*/*.json", "scenes/*/*.glb"};
    for (size_t i = 0; i < MN_COUNT(patterns); i++) each_file(patterns[i], refuse_each_cut);
}

static void load_with_each_cut(const char *path, const uint8_t *bytes, size_t size) {
    for (size_t length = 0; length < size; length = next_length(length, size)) {
        uint8_t *cut = cut_copy(bytes, length);
        mien_load_desc desc = fuzz_desc(strrchr(path, '/') + 1, cut, length);
        mien_scene *scene;
        mien_error error;
        if (fuzz_succeeded(mien_scene_load("guide.json", &desc, NULL, &scene, &error), &error)) fuzz_play(scene, 0.5);
        mien_scene_destroy(scene);
        free(cut);
    }
}

static void speak_each_cut(const char *path, const uint8_t *bytes, size_t size) {
    (void)path;
    for (size_t length = 0; length <= size; length++) {
        uint8_t *cut = cut_copy(bytes, length);
        fuzz_speech(cut, length);
        free(cut);
    }
}

static void buffers_sounds_and_cues_that_are_cut_fail_or_play(void **state) {
    (void)state;
    each_file(FIXTURES "*.bin", load_with_each_cut);
    each_file(FIXTURES "*.wav", load_with_each_cut);
    each_file(FIXTURES "cues.*", speak_each_cut);
}

static void replay(const char *path, const uint8_t *bytes, size_t size) {
    const char *name = strrchr(path, '/') + 1;
    print_message("  %s\n", name);
    static const struct {
        const char *prefix;
        void (*target)(const uint8_t *, size_t);
    } targets[] = {{"content-", fuzz_content},     {"model-", fuzz_model}, {"speech-", fuzz_speech},
                   {"rope_save-", fuzz_rope_save}, {"calls-", fuzz_calls}, {"", fuzz_save}};
    size_t kind = 0;
    while (strncmp(name, targets[kind].prefix, strlen(targets[kind].prefix))) kind++;
    uint8_t *exact = cut_copy(bytes, size);
    targets[kind].target(exact, size);
    free(exact);
}

static void what_the_fuzzers_found_stays_mended(void **state) {
    (void)state;
    each_file("fuzz/faults/*", replay);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(content_and_models_are_refused_when_cut),
                                       cmocka_unit_test(buffers_sounds_and_cues_that_are_cut_fail_or_play),
                                       cmocka_unit_test(what_the_fuzzers_found_stays_mended)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
