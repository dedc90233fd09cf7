/* What the tests share. Every file in this folder is linked into each test. */
#ifndef TEST_SUPPORT_H
#define TEST_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "mien/mien.h"

#define assert_near(got, want, within) test_near((double)(got), (double)(want), (double)(within), __FILE__, __LINE__)
#define assert_vec3(got, x, y, z, within) test_vec3(got, x, y, z, within, __FILE__, __LINE__)
#define assert_ok(result) assert_int_equal(result, MIEN_OK)
#define assert_contains(text, part) test_contains(text, part, __FILE__, __LINE__)
void test_near(double got, double want, double within, const char *file, int line);
void test_vec3(mien_vec3 got, double x, double y, double z, double within, const char *file, int line);
void test_contains(const char *text, const char *part, const char *file, int line);

/* A path in the project, or in the corpus; good for the next seven calls. The second skips the test if the file
 * is absent. The corpus is at $MIEN_CORPUS. */
const char *test_path(const char *relative);
const char *test_corpus(const char *relative);

/* Files in memory, which test_desc's reader finds before it tries the disk. A name given again is replaced.
 * In a text, ' stands for ". */
void test_file(const char *path, const char *text);
void test_file_bytes(const char *path, const void *bytes, size_t size);

/* Reads those files, and gathers warnings: test_warnings gives all since the last test_desc, one to a line. */
mien_load_desc test_desc(void);
const char *test_warnings(void);

/* Each loads a text in which ' stands for ", as "test.json", or fails the test with the error. */
mien_character *test_character(const char *text);
mien_scene *test_scene(const char *text);
/* The error that loading such a text as a scene or character gives, as "file:line:column: message". */
const char *test_refusal(const char *text);

/* A world of one actor. */
typedef struct test_stage {
    mien_character *character;
    mien_world *world;
    mien_actor actor;
} test_stage;

test_stage test_stage_open(const char *character_text);
void test_stage_close(test_stage *stage);

/* "Any rate": 30, 60 and 144 Hz, and uneven steps. The next step's length, cut so that the total is `total`;
 * 0 at the end. `for (test_clock c = {.rate = r, .total = 2}; test_tick(&c);) step(c.seconds);` */
enum { TEST_RATES = 4 };
typedef struct test_clock {
    int rate, steps;
    double total, elapsed, seconds;
} test_clock;
bool test_tick(test_clock *clock);

/* Counts, and refuses the allocation numbered `fail_at`, from 1. */
typedef struct test_memory {
    size_t calls, live_bytes, fail_at;
} test_memory;
mien_allocator test_allocator(test_memory *memory);

#endif
