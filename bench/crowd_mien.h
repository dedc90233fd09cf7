/* Three clips to a pose for each of many characters, through the public pose API. Other benchmarks race against it. */
#ifndef BENCH_CROWD_MIEN_H
#define BENCH_CROWD_MIEN_H

#include "crowd.h"
#include "subject.h"

typedef struct crowd {
    bench_subject subject;
    crowd_work work;
    const mien_model *model;
    mien_mask *mask;
    mien_transform *locals;
    mien_matrix *matrices;
    void *scratch;
    size_t scratch_size;
    bool failed;
} crowd;

/* Takes the call's MODEL, --clips, --branch, --seek, --mixed, --locals and --kernel; with no model, Pip. Call close
 * whatever open returns. It reports what went wrong, and returns the exit status. */
bool crowd_open(crowd *all, const bench_call *call, uint32_t count, uint32_t frames);
int crowd_close(crowd *all);
/* Poses each character for each frame. */
void crowd_round(void *data);

#endif
