/* The saves of a rope, in a cave of pillars. */
#include <math.h>
#include <stdlib.h>

#include "base/maths.h"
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

/* One of the calls that a game makes, which may be refused, and a step. */
static mien_rope_status swing(mien_rope *rope, uint32_t choice) {
    static mien_result (*const calls[])(mien_rope *, double, double) = {mien_rope_move_end, mien_rope_move_hook,
                                                                        mien_rope_attach,   mien_rope_fire,
                                                                        mien_rope_push,     mien_rope_set_velocity};
    double x = (choice >> 4 & 63) / 4.0 - 8, y = (choice >> 10 & 63) / 4.0 - 8;
    uint32_t call = choice % 16;
    if (call < MN_COUNT(calls)) (void)calls[call](rope, x, y);
    if (call == 6) (void)mien_rope_reel(rope, x);
    if (call == 7) (void)mien_rope_set_rest_length(rope, fabs(x));
    if (call == 8) (void)mien_rope_release(rope);
    mien_rope_status status;
    FUZZ_REQUIRE(mien_rope_step(rope, 0.03) == MIEN_OK);
    FUZZ_REQUIRE(mien_rope_get_status(rope, &status, sizeof status) == MIEN_OK);
    FUZZ_REQUIRE(isfinite(status.length + status.tension + status.position.x + status.position.y));
    return status;
}

static void require_same_future(mien_rope *rope, uint32_t choice) {
    size_t size = mien_rope_snapshot_size(rope);
    void *snapshot = malloc(size);
    FUZZ_REQUIRE(mien_rope_snapshot(rope, snapshot, size) == MIEN_OK);
    mien_rope_status first = swing(rope, choice);
    FUZZ_REQUIRE(mien_rope_restore(rope, snapshot, size, NULL) == MIEN_OK);
    mien_rope_status again = swing(rope, choice);
    FUZZ_REQUIRE(first.state == again.state && first.length == again.length && first.position.x == again.position.x);
    free(snapshot);
}

void fuzz_rope_save(const uint8_t *bytes, size_t size) {
    uint32_t choice = fuzz_choice(bytes, size);
    mien_rope *rope = fuzz_rope_create();
    mien_error error;
    if (fuzz_succeeded(mien_rope_load_save(rope, (const char *)bytes, size, &error), &error)) {
        (void)swing(rope, choice);
        require_same_future(rope, choice >> 16);
        char *text;
        FUZZ_REQUIRE(mien_rope_save(rope, &text, &size, NULL) == MIEN_OK);
        if (mien_rope_load_save(rope, text, size, &error)) fuzz_fail(error.message, __FILE__, __LINE__);
        mien_rope_release_save(rope, text);
    }
    mien_rope_destroy(rope);
}
