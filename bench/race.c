#include <time.h>

#include "base/names.h"
#include "bench.h"

static double read_clock(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double bench_seconds(void) { return read_clock(CLOCK_MONOTONIC); }
double bench_thread_seconds(void) { return read_clock(CLOCK_THREAD_CPUTIME_ID); }

static bool smaller(const void *a, const void *b) { return *(const double *)a < *(const double *)b; }

static double median(double *values, uint32_t count) {
    mn_sort(values, count, sizeof *values, smaller);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

void bench_race(bench_runner *runners, uint32_t count, uint32_t rounds, double (*clock)(void)) {
    double seconds[BENCH_MOST_RUNNERS][BENCH_MOST_ROUNDS], ratios[BENCH_MOST_RUNNERS][BENCH_MOST_ROUNDS];
    count = count < BENCH_MOST_RUNNERS ? count : BENCH_MOST_RUNNERS;
    rounds = rounds < 1 ? 1 : rounds < BENCH_MOST_ROUNDS ? rounds : BENCH_MOST_ROUNDS;
    for (uint32_t round = 0; round < rounds; round++) {
        for (uint32_t i = 0; i < count; i++) {
            double start = clock();
            runners[i].round(runners[i].data);
            seconds[i][round] = clock() - start;
            ratios[i][round] = seconds[0][round] > 0 ? seconds[i][round] / seconds[0][round] : 1;
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        runners[i].seconds = median(seconds[i], rounds);
        runners[i].ratio = median(ratios[i], rounds);
    }
}
