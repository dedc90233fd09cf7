#include "subject.h"

#include "common/host.h"
#include "import/model_read.h"
#include "ozz_peer.h"

bool bench_subject_open(bench_subject *subject, const char *path, bool packed) {
    mien_load_desc desc = host_load_desc();
    desc.keep_meshes = false;
    desc.pack_clips = packed;
    desc.max_memory_bytes = UINT64_MAX;
    subject->model =
        mn_load_begin(&subject->load, &desc) ? mn_model_read(&subject->load, path, mn_in_file(NULL)) : NULL;
    return subject->model != NULL;
}

int bench_subject_close(bench_subject *subject) {
    mien_error error;
    return mn_load_end(&subject->load, NULL, &error) == MIEN_OK ? BENCH_OK : bench_error(&error);
}

bool ozz_wanted(const bench_call *call, bool *wanted) {
    *wanted = bench_has(call, "--ozz");
#ifdef BENCH_HAS_OZZ
    *wanted |= call->argument_count == 0;
    return true;
#else
    if (*wanted) bench_fail("--ozz needs a build with -DMIEN_OZZ=FOLDER; see docs/performance.md");
    return !*wanted;
#endif
}
