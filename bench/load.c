/* Loading a model from its file, meshes and all, beside assimp where the build found it; or a character, beside the
 * same from its baked file. */
#include <stdlib.h>

#include "base/maths.h"
#ifdef BENCH_HAS_ASSIMP
#include <assimp/cimport.h>
#endif

#include "common/host.h"
#include "subject.h"

typedef struct loading {
    const char *path;
    bool character, peer_failed;
    mien_error error;
    size_t held, peak, kept; /* Bytes at the allocator. */
} loading;

static void *counted_allocate(void *user, size_t size) {
    loading *job = user;
    job->held += size;
    if (job->held > job->peak) job->peak = job->held;
    return malloc(size);
}

static void counted_release(void *user, void *memory, size_t size) {
    ((loading *)user)->held -= size;
    free(memory);
}

static void ignore_warning(void *user, const mien_error *warning) { (void)user, (void)warning; }

static void load_with_mien(void *data) {
    loading *job = data;
    mien_load_desc desc = host_load_desc();
    desc.allocator = (mien_allocator){counted_allocate, counted_release, job};
    desc.log = (mien_log){ignore_warning, NULL};
    mien_model *model = NULL;
    mien_character *character = NULL;
    if (job->character)
        mien_character_load(job->path, &desc, &character, &job->error);
    else
        mien_model_load(job->path, &desc, &model, &job->error);
    job->kept = job->held;
    mien_character_destroy(character);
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
    uint32_t rounds = 15, count = 1;
    if (!bench_count(call, "--rounds", BENCH_MOST_ROUNDS, &rounds)) return BENCH_WRONG_CALL;
    const char *path = bench_operand(call, 0);
    loading job = {.path = path ? path : BENCH_PIP, .character = bench_has(call, "--character")};
    loading baked = {.path = bench_text(call, "--baked", NULL), .character = job.character};
    bench_runner runners[2] = {{.round = load_with_mien, .data = &job}};
    if (baked.path) runners[count++] = (bench_runner){.round = load_with_mien, .data = &baked};
    for (uint32_t i = 0; i < count; i++) {
        const loading *each = runners[i].data;
        load_with_mien(runners[i].data);
        if (each->error.code != MIEN_OK) return bench_error(&each->error);
    }
#ifdef BENCH_HAS_ASSIMP
    if (!baked.path && !job.character) runners[count++] = (bench_runner){.round = load_with_assimp, .data = &job};
#endif
    bench_race(runners, count, rounds, bench_thread_seconds);
    if (job.peer_failed) return bench_fail("assimp cannot read %s", job.path);
    bench_report(call, "ms_per_load", runners[0].seconds * 1e3);
    bench_report(call, "peak_bytes", (double)job.peak);
    bench_report(call, "kept_bytes", (double)job.kept);
    if (baked.path) {
        bench_report(call, "baked_ms_per_load", runners[1].seconds * 1e3);
        bench_report(call, "baked_times_as_fast", 1 / runners[1].ratio);
        bench_report(call, "baked_peak_over_kept", (double)baked.peak / (double)baked.kept);
    } else if (count > 1) {
        bench_report(call, "assimp_ms_per_load", runners[1].seconds * 1e3);
        bench_report(call, "times_as_fast_as_assimp", runners[1].ratio);
    }
    return BENCH_OK;
}

const bench_benchmark bench_load = {"load", "[FILE] [--character] [--baked FILE] [--rounds R]",
                                    "Loads and frees a model, as assimp does too; or beside its baked file.", run};
