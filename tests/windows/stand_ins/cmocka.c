#include "cmocka.h"

#include <setjmp.h>
#include <string.h>

enum { PASSED, FAILED, SKIPPED };

static jmp_buf ending;

void _fail(const char *file, int line) {
    print_error("%s:%d: failed\n", file, line);
    longjmp(ending, FAILED);
}

void skip(void) { longjmp(ending, SKIPPED); }

void stand_in_integers(uint64_t a, uint64_t b, const char *file, int line) { stand_in_range(a, b, b, file, line); }

void stand_in_range(uint64_t a, uint64_t low, uint64_t high, const char *file, int line) {
    if (a >= low && a <= high) return;
    print_error("got %lld, want %lld to %lld\n", (long long)a, (long long)low, (long long)high);
    _fail(file, line);
}

void stand_in_strings(const char *a, const char *b, const char *file, int line) {
    if (a && b && !strcmp(a, b)) return;
    print_error("got \"%s\", want \"%s\"\n", a ? a : "NULL", b ? b : "NULL");
    _fail(file, line);
}

bool stand_in_same_bytes(const void *a, const void *b, size_t size) { return !size || !memcmp(a, b, size); }

static int run_test(const struct CMUnitTest *test, void **state) {
    switch (setjmp(ending)) {
    case FAILED: return FAILED;
    case SKIPPED: return SKIPPED;
    default: break;
    }
    if (test->set_up && test->set_up(state)) return FAILED;
    if (test->run) test->run(state);
    return test->tear_down && test->tear_down(state) ? FAILED : PASSED;
}

int stand_in_run(const struct CMUnitTest *tests, size_t count, test_fixture *set_up, test_fixture *tear_down) {
    static const char *const outcomes[] = {"passed", "FAILED", "skipped"};
    void *group_state = NULL;
    if (run_test(&(struct CMUnitTest){.set_up = set_up}, &group_state) != PASSED) return 1;
    int failures = 0;
    for (size_t i = 0; i < count; i++) {
        void *state = group_state;
        int outcome = run_test(&tests[i], &state);
        print_message("%s: %s\n", outcomes[outcome], tests[i].name);
        (void)fflush(stdout);
        failures += outcome == FAILED;
    }
    return failures + (run_test(&(struct CMUnitTest){.tear_down = tear_down}, &group_state) != PASSED);
}
