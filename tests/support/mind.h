/* Short forms for tests of a stage's feelings and face. */
#ifndef TEST_MIND_H
#define TEST_MIND_H

#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define stage_set(stage, feeling, value) \
    assert_ok(mien_actor_set_feeling((stage).world, (stage).actor, mien_name_of(feeling), (float)(value)))
#define stage_hold(stage, feeling, value) \
    assert_ok(mien_actor_hold_feeling((stage).world, (stage).actor, mien_name_of(feeling), (float)(value)))
#define stage_write(stage, signal, value) \
    assert_ok(mien_actor_hold_signal((stage).world, (stage).actor, mien_name_of(signal), (float)(value)))
#define stage_settle(stage) assert_ok(mien_actor_settle((stage).world, (stage).actor))
#define stage_step(stage, seconds) assert_ok(mien_world_step((stage).world, seconds))
#define stage_feeling(stage, feeling) mien_actor_feeling((stage).world, (stage).actor, mien_name_of(feeling))
#define stage_signal(stage, signal) mien_actor_signal((stage).world, (stage).actor, mien_name_of(signal))
#define stage_morph(stage, morph) mien_actor_morph((stage).world, (stage).actor, mien_name_of(morph))

/* Steps for that long at one of the test rates. */
static inline void stage_run(test_stage stage, int rate, double seconds) {
    for (test_clock clock = {.rate = rate, .total = seconds}; test_tick(&clock);) stage_step(stage, clock.seconds);
}

static inline mien_why stage_why(test_stage stage, const char *name) {
    mien_why why;
    assert_ok(mien_actor_why(stage.world, stage.actor, mien_name_of(name), &why));
    return why;
}

#endif
