/* The list of features. */
#include "support.h"

#include "core/world.h"
#include "features/director/actor.h"
#include "features/face/actor.h"

/* Release 1 seeded each by its place in the list, and its scenes must go on playing as they did. */
static void features_keep_the_random_streams_of_release_1(void **unused) {
    (void)unused;
    mn_actor actor = {.state = &(mn_actor_state){.seed = 77}};
    assert_true(mn_actor_random(&actor, MN_FEATURE_DIRECTOR).state == mn_random_seed(77, 1).state);
    assert_true(mn_actor_random(&actor, MN_FEATURE_FACE).state == mn_random_seed(77, 3).state);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(features_keep_the_random_streams_of_release_1)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
