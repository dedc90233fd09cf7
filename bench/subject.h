/* A model under measurement, with its load held open so that the file's own keys are still there. */
#ifndef BENCH_SUBJECT_H
#define BENCH_SUBJECT_H

#include "bench.h"
#include "common/exact_pose.h"

#define BENCH_PIP BENCH_SCENES "/models/pip.glb"

typedef struct bench_subject {
    mn_load load; /* A benchmark takes its own memory from here too. */
    mien_model *model;
} bench_subject;

/* Call close whatever open returns. It reports the load's error, if there was one, and returns the exit status. */
bool bench_subject_open(bench_subject *subject, const char *path, bool packed);
int bench_subject_close(bench_subject *subject);

#endif
