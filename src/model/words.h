/* Splits the names that artists give to bones, clips and morphs into words. */
#ifndef MN_MODEL_WORDS_H
#define MN_MODEL_WORDS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MN_MOST_WORDS = 12, MN_LONGEST_WORD = 23 };

/* "mixamorig:LeftUpLeg.001" gives left, up, leg and 001: what comes before a ':' or '|' is dropped, and words end at
 * punctuation and at changes of case or to digits. They are in lower case; what does not fit is dropped. */
typedef struct mn_words {
    char text[MN_MOST_WORDS][MN_LONGEST_WORD + 1];
    uint32_t count;
} mn_words;

mn_words mn_words_of(const char *name);
/* Where a word is among some that are parted by spaces, or NULL. */
const char *mn_word_find(const char *word, const char *list);
static inline bool mn_word_in(const char *word, const char *list) { return mn_word_find(word, list) != NULL; }
/* Whether any of the words is among them. */
bool mn_words_have(const mn_words *words, const char *list);

#endif
