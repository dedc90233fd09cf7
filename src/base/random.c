#include "base/random.h"

#include <string.h>

#include "mien/base.h"

#define GOLDEN_STEP 0x9E3779B97F4A7C15U

/* The SplitMix64 generator: a counter through a bijective mixer. */
static uint64_t scramble(uint64_t x) {
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9U;
    x = (x ^ x >> 27) * 0x94D049BB133111EBU;
    return x ^ x >> 31;
}

mn_random mn_random_seed(uint64_t seed, uint64_t stream) {
    return (mn_random){scramble(scramble(seed + GOLDEN_STEP) + stream)};
}

uint64_t mn_random_next(mn_random *random) {
    random->state += GOLDEN_STEP;
    return scramble(random->state);
}

float mn_random_unit(mn_random *random) { return (float)(uint32_t)(mn_random_next(random) >> 40) / 16777216.0f; }

float mn_random_range(mn_random *random, float low, float high) { return low + (high - low) * mn_random_unit(random); }

uint32_t mn_random_below(mn_random *random, uint32_t count) {
    return (uint32_t)((mn_random_next(random) >> 32) * count >> 32);
}

static uint64_t hash_word(uint64_t hash, const unsigned char *at) {
    uint64_t word;
    memcpy(&word, at, sizeof word);
    hash = (hash ^ word) * GOLDEN_STEP;
    return hash ^ hash >> 29;
}

/* Four chains side by side, for files: one alone waits on each multiplication. */
static uint64_t hash_quarters(uint64_t hash, const unsigned char *at, size_t quarter) {
    uint64_t a = hash, b = hash, c = hash, d = hash;
    for (const unsigned char *end = at + quarter; at < end; at += sizeof hash) {
        a = hash_word(a, at);
        b = hash_word(b, at + quarter);
        c = hash_word(c, at + 2 * quarter);
        d = hash_word(d, at + 3 * quarter);
    }
    return scramble(scramble(scramble(a) ^ b) ^ c) ^ d;
}

uint64_t mn_hash(uint64_t hash, const void *bytes, size_t size) {
    const unsigned char *at = bytes;
    uint64_t word = 0;
    hash = scramble(hash + GOLDEN_STEP + size);
    if (size >= 65536) {
        size_t quarter = size / 32 * 8;
        hash = hash_quarters(hash, at, quarter);
        at += 4 * quarter;
        size -= 4 * quarter;
    }
    for (; size >= sizeof word; at += sizeof word, size -= sizeof word) hash = hash_word(hash, at);
    for (; size; size--) word = word << 8 | at[size - 1];
    return scramble(hash ^ word);
}

mien_name mien_name_of(const char *text) {
    if (!text || !*text) return MIEN_NO_NAME;
    mien_name name = mn_hash(0, text, strlen(text));
    return name ? name : 1;
}
