/* Sets of small numbers, as a bit for each in 64-bit words. */
#ifndef MN_BASE_BITS_H
#define MN_BASE_BITS_H

#include <stddef.h>
#include <stdint.h>

enum { MN_WORD_BITS = 64 };

/* A number's bit in its word, which is word `number / MN_WORD_BITS`. */
static inline uint64_t mn_bit(size_t number) { return (uint64_t)1 << number % MN_WORD_BITS; }

static inline size_t mn_words_for(size_t count) { return (count + MN_WORD_BITS - 1) / MN_WORD_BITS; }

/* The place of the lowest bit of a word that is not 0. */
static inline size_t mn_lowest_bit(uint64_t bits) {
#ifdef __GNUC__
    return (unsigned)__builtin_ctzll(bits);
#else
    size_t place = 0;
    for (unsigned half = MN_WORD_BITS / 2; half; half /= 2)
        if (!(bits >> place & (((uint64_t)1 << half) - 1))) place += half;
    return place;
#endif
}

/* `left` is what remains of the word at each turn: take mn_lowest_bit of it. */
#define MN_EACH_BIT(left, word) for (uint64_t left = (word); (left); (left) &= (left)-1)

#endif
