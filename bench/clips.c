/* How exact and how large clips are: every clip of the models given, against double-precision slerp. */
#include <stdio.h>

#include "base/vector.h"
#include "ozz_peer.h"
#include "subject.h"

enum { SAMPLES_PER_SECOND = 251, FEWEST_SAMPLES = 50, MOST_SAMPLES = 5000 };

typedef struct findings {
    double clips, bytes, error; /* The error is a share of the figure's size. */
    double ozz_bytes, ozz_error;
} findings;

typedef struct survey {
    bench_subject subject;
    exact_node *exact;
    mien_matrix *matrices;
    void *scratch;
    ozz_peer *peer; /* May be NULL. */
    double size;
    findings found;
} survey;

static void measure_at(survey *all, uint32_t clip, const mn_keyframes *frames, float time) {
    const mn_skeleton *skeleton = &all->subject.model->skeleton;
    exact_pose_sample(skeleton, &all->subject.model->raw_clips[clip], time, all->exact);
    exact_pose_compose(skeleton, all->exact);
    mn_pose_layer layer = {.sources = &(mn_pose_source){frames, time, 1}, .source_count = 1, .weight = 1};
    mn_pose_evaluate(skeleton, &layer, 1, NULL, all->matrices, all->scratch);
    all->found.error = fmax(all->found.error, exact_pose_distance(skeleton, all->exact, all->matrices) / all->size);
#ifdef BENCH_HAS_OZZ
    if (!all->peer) return;
    ozz_peer_sample(all->peer, clip, time, all->matrices);
    double error = exact_pose_distance(skeleton, all->exact, all->matrices) / all->size;
    all->found.ozz_error = fmax(all->found.ozz_error, error);
#endif
}

/* The frames are built anew, with the root's travel left in, so that they have the file's own poses. */
static bool measure_clip(survey *all, uint32_t clip) {
    const mien_model *model = all->subject.model;
    const mn_raw_clip *raw = &model->raw_clips[clip];
    const mn_keyframes *frames = mn_keyframes_build(&all->subject.load, &model->skeleton, raw);
    if (!frames) return false;
    double seconds = (double)raw->end - raw->start;
    int samples = (int)fmin(FEWEST_SAMPLES + seconds * SAMPLES_PER_SECOND, MOST_SAMPLES);
    for (int i = 0; i <= samples; i++) measure_at(all, clip, frames, (float)(raw->start + seconds * i / samples));
    all->found.clips++;
    all->found.bytes += (double)mn_keyframes_bytes(model->clips[clip].frames);
    return true;
}

/* A figure's size is the longest side of the box around its joints at rest, or its mesh's if it has but one. */
static double figure_size(survey *all) {
    const mien_model *model = all->subject.model;
    exact_pose_sample(&model->skeleton, NULL, 0, all->exact);
    exact_pose_compose(&model->skeleton, all->exact);
    double size = exact_pose_size(&model->skeleton, all->exact);
    if (size <= 0) size = mn_distance(model->vertex_samples.low, model->vertex_samples.high);
    return size > 0 ? size : 2;
}

static void measure_model(survey *all, bool with_ozz) {
    mn_load *load = &all->subject.load;
    const mien_model *model = all->subject.model;
    all->exact = MN_SCRATCH(load, model->skeleton.count, exact_node);
    all->matrices = MN_SCRATCH(load, model->skeleton.count, mien_matrix);
    all->scratch = mn_scratch(load, mn_pose_scratch_size(&model->skeleton), 1);
    if (!mn_load_ok(load)) return;
    all->size = figure_size(all);
#ifdef BENCH_HAS_OZZ
    if (with_ozz) all->peer = ozz_peer_create(&model->skeleton, model->raw_clips, model->clip_names.count);
    if (all->peer) all->found.ozz_bytes = (double)ozz_peer_bytes(all->peer);
#endif
    if (with_ozz && !all->peer && model->clip_names.count)
        fprintf(stderr, "%s: ozz has no skeleton for it\n", model->path);
    for (uint32_t clip = 0; clip < model->clip_names.count && measure_clip(all, clip);) clip++;
#ifdef BENCH_HAS_OZZ
    ozz_peer_destroy(all->peer);
#endif
}

static int run(bench_call *call) {
    bool with_ozz;
    if (!ozz_wanted(call, &with_ozz)) return BENCH_WRONG_CALL;
    findings total = {0};
    int status = BENCH_OK;
    for (int i = 0; i == 0 || bench_operand(call, i); i++) {
        const char *path = bench_operand(call, i);
        survey all = {0};
        if (bench_subject_open(&all.subject, path ? path : BENCH_PIP)) measure_model(&all, with_ozz);
        if (bench_subject_close(&all.subject) != BENCH_OK) status = BENCH_BAD_INPUT;
        total =
            (findings){total.clips + all.found.clips, total.bytes + all.found.bytes, fmax(total.error, all.found.error),
                       total.ozz_bytes + all.found.ozz_bytes, fmax(total.ozz_error, all.found.ozz_error)};
    }
    bench_report(call, "clips", total.clips);
    bench_report(call, "bytes", total.bytes);
    bench_report(call, "worst_error_mm_on_2m", total.error * 2000);
    if (with_ozz) {
        bench_report(call, "ozz_bytes", total.ozz_bytes);
        bench_report(call, "ozz_worst_error_mm_on_2m", total.ozz_error * 2000);
    }
    return status;
}

const bench_benchmark bench_clips = {
    "clips", "[MODEL...] [--ozz]", "The size of all clips, and their worst error against double-precision slerp.", run};
