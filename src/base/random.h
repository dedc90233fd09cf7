/* Seeded random numbers and hashing. */
#ifndef MN_RANDOM_H
#define MN_RANDOM_H

#include <stddef.h>
#include <stdint.h>

typedef struct mn_random {
    uint64_t state;
} mn_random;

/* Streams of one seed are independent. */
mn_random mn_random_seed(uint64_t seed, uint64_t stream);
uint64_t mn_random_next(mn_random *random);
float mn_random_unit(mn_random *random); /* 0 to just under 1. */
float mn_random_range(mn_random *random, float low, float high);
uint32_t mn_random_below(mn_random *random, uint32_t count); /* 0 if count is 0. */

/* Adds bytes to a running hash, which may start at any value. */
uint64_t mn_hash(uint64_t hash, const void *bytes, size_t size);

#endif
