/* What the benchmarks of `mien-bench` share. A benchmark is one file here and one line in main.c. */
#ifndef BENCH_H
#define BENCH_H

#include "base/load.h"
#include "mien/mien.h"

/* The build defines BENCH_SCENES as the path of the project's scenes folder. */

enum { BENCH_OK = 0, BENCH_BAD_INPUT = 1, BENCH_WRONG_CALL = 2 };

typedef struct bench_call bench_call;

typedef struct bench_benchmark {
    const char *name;
    const char *usage; /* As "[MODEL] [--frames F] [--seek]". Only the options named here are accepted. */
    const char *summary;
    /* With no arguments, it runs for a second or so on the project's own scenes. Returns the exit status. */
    int (*run)(bench_call *call);
} bench_benchmark;

struct bench_call {
    const bench_benchmark *benchmark;
    char **arguments; /* Those after the benchmark's name. */
    int argument_count;
    bool json;
    int reported;
};

bool bench_has(const bench_call *call, const char *option);
const char *bench_text(const bench_call *call, const char *option, const char *fallback);
/* Leaves `count` alone if the option is absent. A wrong value is reported, and gives false. */
bool bench_count(const bench_call *call, const char *option, uint32_t most, uint32_t *count);
/* The nth argument that is neither an option nor an option's value, or NULL. */
const char *bench_operand(const bench_call *call, int nth);
/* Whether the arguments agree with the benchmark's usage. What is wrong is reported. */
bool bench_check_arguments(const bench_call *call);

/* One row of the table, or one JSON field. The key holds the unit, as in "ns_per_character". */
void bench_report(bench_call *call, const char *key, double value);
/* Each prints to standard error and returns BENCH_BAD_INPUT. */
int bench_error(const mien_error *error);
int bench_fail(const char *format, ...) MN_PRINTF(1);

/* The clock on the wall, and this thread's processor time. */
double bench_seconds(void);
double bench_thread_seconds(void);

typedef struct bench_runner {
    void (*round)(void *data); /* The same amount of work at each call. */
    void *data;
    double seconds; /* Out: the median round. */
    double ratio;   /* Out: the median, over the rounds, of its time divided by the first runner's. */
} bench_runner;

enum { BENCH_MOST_RUNNERS = 8, BENCH_MOST_ROUNDS = 101 };

/* Runs them in turn, round after round, so that all meet the same machine. `clock` is one of the two above. */
void bench_race(bench_runner *runners, uint32_t count, uint32_t rounds, double (*clock)(void));

#endif
