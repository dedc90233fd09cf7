/* The saves of a rope, in a cave of pillars. */
#include <math.h>

#include "fuzz.h"

static bool pillar(void *user, int32_t x, int32_t y) {
    (void)user;
    return y < -8 || (x % 4 == 2 && y % 3 == 0);
}

mien_rope *fuzz_rope_create(void) {
    mien_rope_desc desc;
    mien_rope_desc_init(&desc, sizeof desc);
    desc.is_solid = pillar;
    desc.mass = 1;
    desc.hook_falls = true;
    mien_rope *rope;
    FUZZ_REQUIRE(mien_rope_create(&desc, &rope, NULL) == MIEN_OK);
    return rope;
}

void fuzz_rope_save(const uint8_t *bytes, size_t size) {
    mien_rope *rope = fuzz_rope_create();
    mien_error error;
    if (fuzz_succeeded(mien_rope_load_save(rope, (const char *)bytes, size, &error), &error)) {
        mien_rope_status status;
        FUZZ_REQUIRE(mien_rope_step(rope, 0.1) == MIEN_OK);
        FUZZ_REQUIRE(mien_rope_get_status(rope, &status, sizeof status) == MIEN_OK);
        FUZZ_REQUIRE(isfinite(status.length + status.tension + status.position.x + status.position.y));
        char *text;
        FUZZ_REQUIRE(mien_rope_save(rope, &text, &size, NULL) == MIEN_OK);
        FUZZ_REQUIRE(mien_rope_load_save(rope, text, size, NULL) == MIEN_OK);
        mien_rope_release_save(rope, text);
    }
    mien_rope_destroy(rope);
}
