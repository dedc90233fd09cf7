/* Reading the values of options. */
#include <stdio.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "cli/cli.h"

const char *cli_nth(const cli_call *call, const char *option, int nth) {
    for (int i = 0; i < call->option_count; i++)
        if (!strcmp(call->names[i], option) && !nth--) return call->values[i];
    return NULL;
}

bool cli_has(const cli_call *call, const char *option) { return cli_nth(call, option, 0) != NULL; }

const char *cli_text(const cli_call *call, const char *option, const char *fallback) {
    for (int i = call->option_count; i-- > 0;)
        if (!strcmp(call->names[i], option)) return call->values[i];
    return fallback;
}

/* Returns what follows the number, or NULL. */
static const char *scan_number(const char *text, double *number) {
    const char *end = text + strlen(text);
    text = mn_number_parse(text + strspn(text, " "), end, number);
    double divisor = 1;
    if (text && *text == '/') {
        text = mn_number_parse(text + 1, end, &divisor);
    } else if (text && *text == '%') {
        divisor = 100;
        text++;
    }
    if (!text || divisor == 0) return NULL;
    *number /= divisor;
    return isfinite(*number) ? text + strspn(text, " ") : NULL;
}

bool cli_parse_number(const char *text, double *number) {
    const char *rest = scan_number(text, number);
    return rest && !*rest;
}

bool cli_number(const cli_call *call, const char *option, double low, double high, double *number) {
    const char *text = cli_text(call, option, NULL);
    if (!text) return true;
    double value = 0;
    const char *rest = scan_number(text, &value);
    if (rest && !*rest && value >= low && value <= high) {
        *number = value;
        return true;
    }
    if (rest && *rest == ',')
        (void)cli_wrong_call(call, "%s %s has a decimal comma; write it with a point", option, text);
    else
        (void)cli_wrong_call(call, "%s needs a number from %g to %g, not \"%s\"", option, low, high, text);
    return false;
}

bool cli_numbers(const cli_call *call, const char *option, int count, double *numbers) {
    const char *text = cli_text(call, option, NULL), *rest = text;
    for (int i = 0; text && i < count; i++) {
        rest = scan_number(i ? rest + 1 : rest, &numbers[i]);
        if (rest && *rest == (i + 1 < count ? ',' : 0) && mn_sane(numbers[i])) continue;
        (void)cli_wrong_call(call, "%s needs %d numbers parted by commas, not \"%s\"", option, count, text);
        return false;
    }
    return true;
}
