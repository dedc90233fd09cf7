/* The short form of the fuzz target for sequences of calls. `test_sequences FIRST COUNT` runs other seeds. */
#include <stdlib.h>

#include "fuzz.h"
#include "support/scenes.h"

static uint32_t first_seed, seed_count = 48;

static void random_calls_roll_back_save_and_agree_with_a_server(void **state) {
    (void)state;
    for (uint32_t seed = first_seed; seed < first_seed + seed_count; seed++) {
        uint8_t bytes[FUZZ_CALLS_BYTES];
        print_message("  seed %u\n", (unsigned)seed);
        fuzz_calls_seed(seed, bytes);
        fuzz_calls(bytes, sizeof bytes);
    }
}

int main(int count, char **arguments) {
    if (count == 3) {
        first_seed = (uint32_t)strtoul(arguments[1], NULL, 10);
        seed_count = (uint32_t)strtoul(arguments[2], NULL, 10);
    }
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_calls_roll_back_save_and_agree_with_a_server)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
