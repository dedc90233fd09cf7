#include "model_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *save_members(const char *members) {
    size_t size = strlen(members) + 64;
    char *text = malloc(size);
    (void)snprintf(text, size, "{'asset': {'version': '2.0'}, %s}", members);
    test_file("models/a.gltf", text);
    free(text);
    return "models/a.gltf";
}

mien_model *model_open(const char *path) {
    mien_load_desc desc = test_desc();
    mien_model *model;
    mien_error error;
    if (mien_model_load(path, &desc, &model, &error) != MIEN_OK) fail_msg("%s: %s", error.file, error.message);
    return model;
}

mien_model *model_of(const char *members) { return model_open(save_members(members)); }

mien_error model_error(const char *members, const mien_load_desc *desc) {
    mien_load_desc usual = test_desc();
    mien_model *model;
    mien_error error;
    assert_int_not_equal(mien_model_load(save_members(members), desc ? desc : &usual, &model, &error), MIEN_OK);
    assert_null(model);
    return error;
}

void assert_any_allocation_may_fail(const char *path) {
    size_t refused = 0;
    for (bool loaded = false; !loaded;) {
        test_memory memory = {.fail_at = ++refused};
        mien_load_desc desc = test_desc();
        mien_character *character;
        desc.allocator = test_allocator(&memory);
        mien_result result = mien_character_load(path, &desc, &character, NULL);
        loaded = memory.calls < refused;
        assert_int_equal(result, loaded ? MIEN_OK : MIEN_ERROR_MEMORY);
        mien_character_destroy(character);
        assert_int_equal(memory.live_bytes, 0);
    }
    assert_true(refused > 3);
}
