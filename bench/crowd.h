/* The work of `mien-bench crowd`, which Mien and its peer share. */
#ifndef BENCH_CROWD_H
#define BENCH_CROWD_H

#include "base/lanes.h"
#include "mien/base.h"

enum { CROWD_CLIPS = 3 };
#define CROWD_BRANCH_WEIGHT 0.8f

typedef struct crowd_character {
    int32_t clips[CROWD_CLIPS];
    float starts[CROWD_CLIPS], lengths[CROWD_CLIPS];
    float elapsed[CROWD_CLIPS]; /* Since the clip's start. */
    float weight;               /* Of the second clip against the first. */
    uint32_t random;
} crowd_character;

typedef struct crowd_work {
    crowd_character *characters;
    const float *branch; /* By node: 1 where the third clip plays, else 0. */
    uint32_t count, frames;
    bool seek;
    bool locals; /* Local transforms come out, instead of matrices. */
} crowd_work;

/* One 60 Hz frame on. */
static inline void crowd_advance(crowd_character *character, bool seek) {
    MN_UNROLL for (int i = 0; i < CROWD_CLIPS; i++) {
        float elapsed = character->elapsed[i] + 1.0f / 60;
        if (seek) {
            character->random = character->random * 1664525U + 1013904223U;
            elapsed = (float)(character->random >> 8) * (1.0f / (1 << 24)) * character->lengths[i];
        }
        character->elapsed[i] = elapsed < character->lengths[i] ? elapsed : 0;
    }
}

#endif
