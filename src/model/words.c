#include "model/words.h"

#include <string.h>

typedef enum words_kind { WORDS_GAP, WORDS_LOWER, WORDS_UPPER, WORDS_DIGIT } words_kind;

static words_kind words_kind_of(char c) {
    if (c >= 'A' && c <= 'Z') return WORDS_UPPER;
    if (c >= '0' && c <= '9') return WORDS_DIGIT;
    return (c >= 'a' && c <= 'z') || (unsigned char)c >= 128 ? WORDS_LOWER : WORDS_GAP;
}

/* In "LHipJoint", the H starts a word because a small letter follows it. */
static bool words_break_between(words_kind before, const char *at) {
    words_kind kind = words_kind_of(at[0]);
    if (before == WORDS_UPPER && kind == WORDS_UPPER) return words_kind_of(at[1]) == WORDS_LOWER;
    return before != kind && (before != WORDS_UPPER || kind != WORDS_LOWER);
}

mn_words mn_words_of(const char *name) {
    mn_words words = {0};
    for (const char *at = name; *at; at++)
        if ((*at == ':' || *at == '|') && at[1]) name = at + 1;
    words_kind before = WORDS_GAP;
    for (size_t length = 0; *name; before = words_kind_of(*name++)) {
        words_kind kind = words_kind_of(*name);
        if (kind == WORDS_GAP) continue;
        if (words_break_between(before, name)) {
            if (words.count == MN_MOST_WORDS) break;
            words.count++;
            length = 0;
        }
        if (length < MN_LONGEST_WORD)
            words.text[words.count - 1][length++] = (char)(kind == WORDS_UPPER ? *name | 32 : *name);
    }
    return words;
}

const char *mn_word_find(const char *word, const char *list) {
    size_t length = strlen(word);
    for (const char *at = length ? strstr(list, word) : NULL; at; at = strstr(at + 1, word))
        if ((at == list || at[-1] == ' ') && (at[length] == ' ' || at[length] == '\0')) return at;
    return NULL;
}

bool mn_words_have(const mn_words *words, const char *list) {
    for (uint32_t i = 0; i < words->count; i++)
        if (mn_word_in(words->text[i], list)) return true;
    return false;
}
