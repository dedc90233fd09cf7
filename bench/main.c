#include <stdio.h>
#include <string.h>

#include "bench.h"

/* Each is a `const bench_benchmark bench_NAME` in a file of its own. */
/* clang-format off */
#define BENCHMARKS(X) \
    X(crowd) \
    X(world) \
    X(clips) \
    X(load) \
    X(rope) \
    X(mind) \
    X(life) \
    X(ragdoll) \
    X(paths) \
    /* end */
/* clang-format on */

#define DECLARE(name) extern const bench_benchmark bench_##name;
#define LIST(name) &bench_##name,
BENCHMARKS(DECLARE)
static const bench_benchmark *const benchmarks[] = {BENCHMARKS(LIST) NULL};

static void print_help(FILE *out, const bench_benchmark *only) {
    if (!only) fputs("usage: mien-bench [BENCHMARK [ARGUMENTS]] [--json]\nWith no benchmark, runs them all.\n", out);
    for (const bench_benchmark *const *each = benchmarks; *each; each++)
        if (!only || *each == only)
            fprintf(out, "\nmien-bench %s %s\n    %s\n", (*each)->name, (*each)->usage, (*each)->summary);
}

static int run_one(bench_call *call) {
    int status = call->benchmark->run(call);
    if (call->json) fputs(call->reported ? "}" : "{}", stdout);
    return status;
}

static int run_all(bool json) {
    int worst = BENCH_OK;
    if (json) fputs("{", stdout);
    for (const bench_benchmark *const *each = benchmarks; *each; each++) {
        if (json) printf("%s\"%s\": ", each == benchmarks ? "" : ", ", (*each)->name);
        int status = run_one(&(bench_call){.benchmark = *each, .json = json});
        if (status > worst) worst = status;
    }
    if (json) puts("}");
    return worst;
}

static int run_named(const bench_benchmark *benchmark, int count, char **arguments) {
    bench_call call = {.benchmark = benchmark, .arguments = arguments, .argument_count = count};
    if (bench_has(&call, "--help")) {
        print_help(stdout, benchmark);
        return BENCH_OK;
    }
    if (!bench_check_arguments(&call)) return BENCH_WRONG_CALL;
    call.json = bench_has(&call, "--json");
    int status = run_one(&call);
    if (call.json) puts("");
    return status;
}

int main(int argc, char **argv) {
    if (argc < 2 || (argc == 2 && strcmp(argv[1], "--json") == 0)) return run_all(argc == 2);
    for (const bench_benchmark *const *each = benchmarks; *each; each++)
        if (strcmp(argv[1], (*each)->name) == 0) return run_named(*each, argc - 2, argv + 2);
    bool asked = strcmp(argv[1], "--help") == 0;
    if (!asked) bench_fail("unknown benchmark \"%s\"", argv[1]);
    print_help(asked ? stdout : stderr, NULL);
    return asked ? BENCH_OK : BENCH_WRONG_CALL;
}
