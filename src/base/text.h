/* Text that does not depend on the locale. */
#ifndef MN_TEXT_H
#define MN_TEXT_H

#include "mien/base.h"

typedef struct mn_number_string {
    char text[32];
} mn_number_string;

/* The shortest text that reads back as the same double, or the same float. */
mn_number_string mn_number_text(double number);
mn_number_string mn_float_text(float number);

/* Reads a decimal number from the start of text..end. Returns where it stopped, or NULL if there is none. */
const char *mn_number_parse(const char *text, const char *end, double *number);

/* Equal but for ASCII letter case. */
bool mn_text_same(const char *a, const char *b);
/* A quick test before that one: it is false only if they differ. */
static inline bool mn_text_starts_alike(const char *a, const char *b) { return (*a | 0x20) == (*b | 0x20); }
bool mn_text_ends_with(const char *text, const char *ending); /* In any letter case. */

/* The length of the valid UTF-8 character at text..end, or 0. `code` may be NULL. */
size_t mn_utf8_read(const char *text, const char *end, uint32_t *code);
size_t mn_utf8_write(char *out, uint32_t code);

/* Replaces control characters and broken UTF-8 with '?', so that the text is safe on a terminal. */
void mn_text_clean(char *text);

/* Finds the nearest of some known words: zero it, set `word`, offer each, and read `best`, which is NULL if none
 * is near. */
typedef struct mn_suggestion {
    const char *word, *best;
    size_t distance;
} mn_suggestion;

void mn_suggestion_offer(mn_suggestion *suggestion, const char *known);

#endif
