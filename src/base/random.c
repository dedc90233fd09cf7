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

uint64_t mn_hash(uint64_t hash, const void *bytes, size_t size) {
    const unsigned char *at = bytes;
    uint64_t word = 0;
    hash = scramble(hash + GOLDEN_STEP + size);
    for (; size >= sizeof word; at += sizeof word, size -= sizeof word) {
        memcpy(&word, at, sizeof word);
        hash = (hash ^ word) * GOLDEN_STEP;
        hash ^= hash >> 29;
    }
    for (word = 0; size; size--) word = word << 8 | at[size - 1];
    return scramble(hash ^ word);
}

mien_name mien_name_of(const char *text) {
    if (!text || !*text) return MIEN_NO_NAME;
    mien_name name = mn_hash(0, text, strlen(text));
    return name ? name : 1;
}
