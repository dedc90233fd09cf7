#include "base/text.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool digit_at(const char *at, const char *end) { return at < end && *at >= '0' && *at <= '9'; }

/* A number as digits x 10^exponent. */
typedef struct decimal {
    char digits[80];
    int count;
    int64_t exponent;
} decimal;

static const char *read_digits(const char *at, const char *end, bool fraction, decimal *number) {
    for (; digit_at(at, end); at++) {
        if (number->count == 48) {
            number->exponent += !fraction;
            continue;
        }
        if (number->count || *at != '0') number->digits[number->count++] = *at;
        number->exponent -= fraction;
    }
    return at;
}

static const char *read_exponent(const char *text, const char *end, decimal *number) {
    if (text == end || (*text != 'e' && *text != 'E')) return text;
    const char *at = text + 1;
    bool negative = at < end && *at == '-';
    if (at < end && (*at == '-' || *at == '+')) at++;
    if (!digit_at(at, end)) return text;
    int64_t exponent = 0;
    for (; digit_at(at, end); at++)
        if (exponent < 10000000000) exponent = exponent * 10 + (*at - '0');
    number->exponent += negative ? -exponent : exponent;
    return at;
}

static double decimal_value(decimal *number) {
    /* Up to here, the digits and the power are both exact, so one operation rounds correctly. */
    if (number->count <= 15 && number->exponent >= -22 && number->exponent <= 22) {
        double whole = 0, power = 1;
        for (int i = 0; i < number->count; i++) whole = whole * 10 + (number->digits[i] - '0');
        for (int64_t i = number->exponent < 0 ? -number->exponent : number->exponent; i > 0; i--) power *= 10;
        return number->exponent < 0 ? whole / power : whole * power;
    }
    if (!number->count) return 0;
    /* With no decimal point in it, strtod reads this the same in every locale. */
    int64_t size = number->exponent < 0 ? -number->exponent : number->exponent;
    char *at = number->digits + number->count;
    *at++ = 'e';
    *at++ = number->exponent < 0 ? '-' : '+';
    for (int64_t place = 1000; place; place /= 10) *at++ = (char)('0' + (size > 9999 ? 9 : size / place % 10));
    *at = 0;
    return strtod(number->digits, NULL);
}

const char *mn_number_parse(const char *text, const char *end, double *number) {
    decimal read;
    read.count = 0;
    read.exponent = 0;
    bool negative = text < end && *text == '-';
    if (text < end && (*text == '-' || *text == '+')) text++;
    if (!digit_at(text, end) && !(text < end && *text == '.' && digit_at(text + 1, end))) return NULL;
    text = read_digits(text, end, false, &read);
    if (text < end && *text == '.') text = read_digits(text + 1, end, true, &read);
    text = read_exponent(text, end, &read);
    double value = decimal_value(&read);
    *number = negative ? -value : value;
    return text;
}

static mn_number_string shortest_text(double number, int fewest, int most, bool as_float) {
    mn_number_string out = {{0}};
    for (int digits = fewest; digits <= most; digits++) {
        char local[sizeof out.text];
        (void)snprintf(local, sizeof local, "%.*g", digits, number);
        char *end = out.text;
        for (const char *at = local; *at; at++) {
            if (strchr("0123456789+-einfa", *at))
                *end++ = *at;
            else if (end == out.text || end[-1] != '.')
                *end++ = '.';
        }
        *end = 0;
        double back;
        if (!mn_number_parse(out.text, end, &back) || (as_float ? (float)back == (float)number : back == number)) break;
    }
    return out;
}

mn_number_string mn_number_text(double number) { return shortest_text(number, 15, 17, false); }
mn_number_string mn_float_text(float number) { return shortest_text((double)number, 6, 9, true); }

static int lower_case(char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : (unsigned char)c; }

bool mn_text_same(const char *a, const char *b) {
    for (; lower_case(*a) == lower_case(*b); a++, b++)
        if (!*a) return true;
    return false;
}

bool mn_text_ends_with(const char *text, const char *ending) {
    size_t length = strlen(text), ending_length = strlen(ending);
    return length >= ending_length && mn_text_same(text + length - ending_length, ending);
}

size_t mn_utf8_read(const char *text, const char *end, uint32_t *code) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    if (text >= end) return 0;
    uint32_t value = (unsigned char)*text;
    size_t length = 1;
    if (value >= 0x80) {
        length = value >= 0xF0 ? 4 : value >= 0xE0 ? 3 : 2;
        if (value < 0xC0 || value > 0xF4 || (size_t)(end - text) < length) return 0;
        value &= 0x7FU >> length;
    }
    for (size_t i = 1; i < length; i++) {
        if (((unsigned char)text[i] & 0xC0) != 0x80) return 0;
        value = value << 6 | ((unsigned char)text[i] & 0x3FU);
    }
    if (value < smallest[length] || value > 0x10FFFF || (value >= 0xD800 && value < 0xE000)) return 0;
    if (code) *code = value;
    return length;
}

size_t mn_utf8_write(char *out, uint32_t code) {
    size_t length = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    for (size_t i = length - 1; i > 0; i--, code >>= 6) out[i] = (char)(0x80 | (code & 0x3F));
    out[0] = (char)(length == 1 ? code : (code | 0xF00U >> length) & 0xFF);
    return length;
}

void mn_text_clean(char *text) {
    const char *end = text + strlen(text);
    while (text < end) {
        uint32_t code = 0;
        size_t length = mn_utf8_read(text, end, &code);
        if (!length) length = 1;
        if (code < 0x20 || (code >= 0x7F && code < 0xA0)) memset(text, '?', length);
        text += length;
    }
}

enum { LONGEST_SUGGESTED = 96 };

static size_t least_of(size_t a, size_t b) { return a < b ? a : b; }

/* Edits from one word to the other, ignoring case; swapping two neighbours is one edit. */
static size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length) {
    size_t rows[3][LONGEST_SUGGESTED + 1] = {{0}};
    for (size_t j = 0; j <= b_length; j++) rows[0][j] = j;
    for (size_t i = 1; i <= a_length; i++) {
        size_t *row = rows[i % 3];
        const size_t *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        row[0] = i;
        for (size_t j = 1; j <= b_length; j++) {
            size_t changed = above[j - 1] + (lower_case(a[i - 1]) != lower_case(b[j - 1]));
            row[j] = least_of(changed, least_of(above[j], row[j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = least_of(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[a_length % 3][b_length];
}

void mn_suggestion_offer(mn_suggestion *suggestion, const char *known) {
    size_t length = strlen(suggestion->word), known_length = strlen(known);
    if (!known_length || length > LONGEST_SUGGESTED || known_length > LONGEST_SUGGESTED) return;
    size_t distance = edit_distance(suggestion->word, length, known, known_length);
    /* "Hips" for "mixamorig:Hips" is many edits, but plainly meant. */
    bool contained = length > 2 && (strstr(known, suggestion->word) || mn_text_ends_with(known, suggestion->word));
    if (!contained && distance > length / 2 + (length < 2)) return;
    if (contained) distance = least_of(distance, 2);
    if (suggestion->best && distance >= suggestion->distance) return;
    suggestion->best = known;
    suggestion->distance = distance;
}
