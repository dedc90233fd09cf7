#include "base/invariant.h"

#include <stdio.h>
#include <stdlib.h>

#ifdef MIEN_ASSERTS
_Noreturn void mn_assert_failed(const char *condition, const char *file, int line) {
    (void)fprintf(stderr, "%s:%d: Mien's assertion failed: %s\n", file, line, condition);
    abort();
}
#endif
