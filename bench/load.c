/* Loading a model from its file, meshes and all, beside assimp where the build found it. */

#include "base/maths.h"
#ifdef BENCH_HAS_ASSIMP
#include <assimp/cimport.h>
#endif

#include "common/host.h"
#include "subject.h"

typedef struct loading {
    const char *path;
    mien_error error;
    bool peer_failed;
} loading;

static void load_with_mien(void *data) {
    loading *job = data;
    mien_load_desc desc = host_load_desc();
    mien_model *model = NULL;
    mien_model_load(job->path, &desc, &model, &job->error);
    mien_model_destroy(model);
}

#ifdef BENCH_HAS_ASSIMP
/* With no post-processing, its fastest. */
static void load_with_assimp(void *data) {
    loading *job = data;
    const struct aiScene *scene = aiImportFile(job->path, 0);
    job->peer_failed |= !scene;
    aiReleaseImport(scene);
}
#endif

static int run(bench_call *call) {
    uint32_t rounds = 15;
    if (!bench_count(call, "--rounds", BENCH_MOST_ROUNDS, &rounds)) return BENCH_WRONG_CALL;
    const char *path = bench_operand(call, 0);
    loading job = {.path = path ? path : BENCH_PIP};
    load_with_mien(&job);
    if (job.error.code != MIEN_OK) return bench_error(&job.error);
    bench_runner runners[] = {
        {.round = load_with_mien, .data = &job},
#ifdef BENCH_HAS_ASSIMP
        {.round = load_with_assimp, .data = &job},
#endif
    };
    bench_race(runners, MN_COUNT(runners), rounds, bench_thread_seconds);
    bench_report(call, "ms_per_load", runners[0].seconds * 1e3);
#ifdef BENCH_HAS_ASSIMP
    if (job.peer_failed) return bench_fail("assimp cannot read %s", job.path);
    bench_report(call, "assimp_ms_per_load", runners[1].seconds * 1e3);
    bench_report(call, "times_as_fast_as_assimp", runners[1].ratio);
#endif
    return BENCH_OK;
}

const bench_benchmark bench_load = {"load", "[MODEL] [--rounds R]", "Loads and frees a model, as assimp does too.",
                                    run};
