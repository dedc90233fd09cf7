/* As much of cmocka's interface as the tests use. */
#ifndef STAND_IN_CMOCKA_H
#define STAND_IN_CMOCKA_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

typedef int test_fixture(void **state);

struct CMUnitTest {
    const char *name;
    void (*run)(void **state);
    test_fixture *set_up, *tear_down;
};

#define cmocka_unit_test(test) \
    { #test, test, NULL, NULL }
#define cmocka_unit_test_setup_teardown(test, set_up, tear_down) \
    { #test, test, set_up, tear_down }
#define cmocka_run_group_tests(tests, set_up, tear_down) \
    stand_in_run(tests, sizeof(tests) / sizeof *(tests), set_up, tear_down)

#define print_message(...) (void)printf(__VA_ARGS__)
#define print_error(...) (void)printf(__VA_ARGS__)
#define fail_msg(...) (print_error(__VA_ARGS__), print_error("\n"), _fail(__FILE__, __LINE__))
#define test_malloc malloc
#define test_calloc calloc
#define test_free free

#define assert_true(claim) ((claim) ? (void)0 : fail_msg("false: %s", #claim))
#define assert_false(claim) assert_true(!(claim))
#define assert_null assert_false
#define assert_non_null assert_true
#define assert_ptr_equal(a, b) assert_true((const void *)(a) == (const void *)(b))
#define assert_int_equal(a, b) stand_in_integers((uint64_t)(a), (uint64_t)(b), __FILE__, __LINE__)
#define assert_int_not_equal(a, b) assert_true((uint64_t)(a) != (uint64_t)(b))
#define assert_in_range(a, low, high) \
    stand_in_range((uint64_t)(a), (uint64_t)(low), (uint64_t)(high), __FILE__, __LINE__)
#define assert_string_equal(a, b) stand_in_strings(a, b, __FILE__, __LINE__)
#define assert_memory_equal(a, b, size) assert_true(stand_in_same_bytes(a, b, size))
#define assert_memory_not_equal(a, b, size) assert_false(stand_in_same_bytes(a, b, size))

/* Returns how many failed. */
int stand_in_run(const struct CMUnitTest *tests, size_t count, test_fixture *set_up, test_fixture *tear_down);
void stand_in_integers(uint64_t a, uint64_t b, const char *file, int line);
void stand_in_range(uint64_t a, uint64_t low, uint64_t high, const char *file, int line);
void stand_in_strings(const char *a, const char *b, const char *file, int line);
bool stand_in_same_bytes(const void *a, const void *b, size_t size);

/* Each ends the test. */
void _fail(const char *file, int line);
void skip(void);

#endif
