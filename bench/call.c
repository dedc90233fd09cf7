#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "bench.h"

typedef enum option_kind { OPTION_UNKNOWN, OPTION_SWITCH, OPTION_WITH_VALUE } option_kind;

static option_kind kind_of(const bench_call *call, const char *option) {
    if (strcmp(option, "--json") == 0) return OPTION_SWITCH;
    size_t length = strlen(option);
    for (const char *at = strstr(call->benchmark->usage, "[--"); at; at = strstr(at + 1, "[--")) {
        if (strncmp(at + 1, option, length) != 0) continue;
        if (at[1 + length] == ']') return OPTION_SWITCH;
        if (at[1 + length] == ' ') return OPTION_WITH_VALUE;
    }
    return OPTION_UNKNOWN;
}

static int next_argument(const bench_call *call, int index) {
    return index + (kind_of(call, call->arguments[index]) == OPTION_WITH_VALUE ? 2 : 1);
}

static int find_option(const bench_call *call, const char *option) {
    int found = -1;
    for (int i = 0; i < call->argument_count; i = next_argument(call, i))
        if (strcmp(call->arguments[i], option) == 0) found = i;
    return found;
}

bool bench_check_arguments(const bench_call *call) {
    const bench_benchmark *benchmark = call->benchmark;
    bool takes_operands = benchmark->usage[0] != '\0' && strncmp(benchmark->usage, "[--", 3) != 0;
    for (int i = 0; i < call->argument_count; i = next_argument(call, i)) {
        const char *argument = call->arguments[i];
        bool known = argument[0] == '-' ? kind_of(call, argument) != OPTION_UNKNOWN : takes_operands;
        if (known && next_argument(call, i) <= call->argument_count) continue;
        bench_fail("%s \"%s\"\nusage: mien-bench %s %s", known ? "no value after" : "unknown argument", argument,
                   benchmark->name, benchmark->usage);
        return false;
    }
    return true;
}

bool bench_has(const bench_call *call, const char *option) { return find_option(call, option) >= 0; }

const char *bench_text(const bench_call *call, const char *option, const char *fallback) {
    int found = find_option(call, option);
    return found >= 0 && found + 1 < call->argument_count ? call->arguments[found + 1] : fallback;
}

bool bench_count(const bench_call *call, const char *option, uint32_t most, uint32_t *count) {
    const char *text = bench_text(call, option, NULL);
    if (!text) return true;
    char *end;
    long long value = strtoll(text, &end, 10);
    if (*end != '\0' || value < 1 || value > most) {
        bench_fail("%s takes a whole number from 1 to %u, not \"%s\"", option, most, text);
        return false;
    }
    *count = (uint32_t)value;
    return true;
}

const char *bench_operand(const bench_call *call, int nth) {
    for (int i = 0; i < call->argument_count; i = next_argument(call, i))
        if (call->arguments[i][0] != '-' && nth-- == 0) return call->arguments[i];
    return NULL;
}

void bench_report(bench_call *call, const char *key, double value) {
    if (call->json) {
        printf("%s\"%s\": %s", call->reported ? ", " : "{", key, isfinite(value) ? mn_number_text(value).text : "null");
    } else {
        int decimals = fabs(value) >= 100 || value == floor(value) ? 0 : fabs(value) >= 1 ? 2 : 4;
        printf("%-12s %-40s %12.*f\n", call->reported ? "" : call->benchmark->name, key, decimals, value);
        fflush(stdout);
    }
    call->reported++;
}

int bench_error(const mien_error *error) {
    if (!error->file[0]) return bench_fail("%s", error->message);
    if (error->line)
        fprintf(stderr, "%s:%d:%d: error: %s\n", error->file, error->line, error->column, error->message);
    else
        fprintf(stderr, "%s: error: %s\n", error->file, error->message);
    return BENCH_BAD_INPUT;
}

int bench_fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("mien-bench: error: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    return BENCH_BAD_INPUT;
}
