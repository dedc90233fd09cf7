/* Debug assertions. They state the library's own invariants, and are never a check on a file or on a host's argument:
 * those give errors. The tests and the fuzzers run with them; other builds compile them away. */
#ifndef MN_INVARIANT_H
#define MN_INVARIANT_H

#ifdef MIEN_ASSERTS
/* Prints the condition and its place, and aborts. */
#ifdef __cplusplus
extern "C"
    [[noreturn]]
#else
_Noreturn
#endif
    void
    mn_assert_failed(const char *condition, const char *file, int line);
#define MN_ASSERT(condition) ((condition) ? (void)0 : mn_assert_failed(#condition, __FILE__, __LINE__))
#else
/* The condition is not evaluated, but it must still compile, and what only it uses counts as used. */
#define MN_ASSERT(condition) ((void)(0 && (condition)))
#endif

#endif
