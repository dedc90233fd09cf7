/* How exact, how large and how quick to sample clips are: every clip of the models given, in each form. Errors are
 * against double-precision slerp. */
#include <stdio.h>

#include "acl_peer.h"
#include "base/vector.h"
#include "ozz_peer.h"
#include "subject.h"

enum { SAMPLES_PER_SECOND = 251, FEWEST_SAMPLES = 50, MOST_SAMPLES = 5000, TIMED_SAMPLES = 4000, TIMED_ROUNDS = 21 };

#define CLIPS_PRECISION 2.5e-4f
#define CLIPS_SHELL 0.03f

typedef enum clip_form { FORM_FAST, FORM_PACKED, FORM_ACL, FORM_OZZ, FORM_COUNT } clip_form;

typedef struct findings {
    double bytes;
    double error;       /* At the nodes, as a share of the figure's size. */
    double shell_error; /* CLIPS_SHELL out from them, in the model's units. */
    double time;        /* Against the fast form's: the worst of the models. */
} findings;

typedef struct survey {
    bench_subject subject;
    const mn_keyframes **frames[FORM_PACKED + 1]; /* Built anew, with the root's travel left in, as the file has it. */
    acl_peer *acl;
    ozz_peer *ozz;
    exact_node *exact;
    mn_pose pose;
    void *scratch;
    double size;
} survey;

typedef struct sampler {
    survey *all;
    clip_form form;
} sampler;

/* To local transforms; ozz's go straight to the places in the matrices. */
static void sample(const sampler *with, uint32_t clip, float time) {
    survey *all = with->all;
    if (with->form <= FORM_PACKED) {
        mn_pose_layer layer = {&(mn_pose_source){all->frames[with->form][clip], time, 1}, NULL, 1, 1, false};
        mn_pose_evaluate(all->pose.skeleton, &layer, 1, all->pose.locals, NULL, all->scratch);
    }
#ifdef BENCH_HAS_ACL
    if (with->form == FORM_ACL) acl_peer_sample(all->acl, clip, time, all->pose.locals);
#endif
#ifdef BENCH_HAS_OZZ
    if (with->form == FORM_OZZ) ozz_peer_sample(all->ozz, clip, time, all->pose.matrices);
#endif
}

/* Each clip in turn, at times that are spread over it. */
static void sample_round(void *data) {
    const sampler *with = data;
    const mien_model *model = with->all->subject.model;
    for (uint32_t i = 0; i < TIMED_SAMPLES; i++) {
        const mn_raw_clip *raw = &model->raw_clips[i % model->clip_names.count];
        sample(with, i % model->clip_names.count, mn_lerp(raw->start, raw->end, (float)i / TIMED_SAMPLES));
    }
}

static void measure_clip(survey *all, uint32_t clip, const sampler *samplers, uint32_t count, findings *found) {
    const mn_skeleton *skeleton = all->pose.skeleton;
    const mn_raw_clip *raw = &all->subject.model->raw_clips[clip];
    double seconds = (double)raw->end - raw->start;
    int samples = (int)fmin(FEWEST_SAMPLES + seconds * SAMPLES_PER_SECOND, MOST_SAMPLES);
    for (int i = 0; i <= samples; i++) {
        float time = (float)(raw->start + seconds * i / samples);
        exact_pose_sample(skeleton, raw, time, all->exact);
        exact_pose_compose(skeleton, all->exact);
        for (const sampler *with = samplers; with < samplers + count; with++) {
            findings *own = &found[with->form];
            sample(with, clip, time);
            if (with->form != FORM_OZZ) {
                mn_pose_compose(&all->pose);
                own->shell_error = fmax(
                    own->shell_error, exact_pose_shell_distance(skeleton, all->exact, all->pose.matrices, CLIPS_SHELL));
            }
            own->error = fmax(own->error, exact_pose_distance(skeleton, all->exact, all->pose.matrices) / all->size);
        }
    }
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

/* Returns whether the form can be sampled. */
static bool build_form(survey *all, clip_form form, findings *found) {
    mn_load *load = &all->subject.load;
    const mien_model *model = all->subject.model;
    uint32_t count = model->clip_names.count;
    if (form <= FORM_PACKED) {
        load->desc.pack_clips = form == FORM_PACKED;
        const mn_keyframes **frames = all->frames[form] = MN_SCRATCH(load, count, const mn_keyframes *);
        for (uint32_t i = 0; i < count && mn_load_ok(load); i++) {
            frames[i] = mn_keyframes_build(load, &model->skeleton, &model->raw_clips[i]);
            if (frames[i]) found->bytes += (double)mn_keyframes_bytes(frames[i]);
        }
        return mn_load_ok(load);
    }
#ifdef BENCH_HAS_ACL
    if (form == FORM_ACL &&
        (all->acl = acl_peer_create(&model->skeleton, model->raw_clips, count, CLIPS_PRECISION, CLIPS_SHELL))) {
        found->bytes += (double)acl_peer_bytes(all->acl);
        return true;
    }
#endif
#ifdef BENCH_HAS_OZZ
    if (form == FORM_OZZ && (all->ozz = ozz_peer_create(&model->skeleton, model->raw_clips, count))) {
        found->bytes += (double)ozz_peer_bytes(all->ozz);
        return true;
    }
#endif
    fprintf(stderr, "%s: %s cannot take it\n", model->path, form == FORM_ACL ? "ACL" : "ozz");
    return false;
}

static void measure_model(survey *all, const char *kernel, const bool *wanted, findings *found) {
    mn_load *load = &all->subject.load;
    const mn_skeleton *skeleton = &all->subject.model->skeleton;
    if (kernel && !mn_pose_use_kernel(skeleton, kernel))
        (void)mn_fail(load, mn_in_file(NULL), "no kernel \"%s\" runs here", kernel);
    all->exact = MN_SCRATCH(load, skeleton->count, exact_node);
    all->scratch = mn_scratch(load, mn_pose_scratch_size(skeleton), 1);
    if (!mn_scratch_pose(load, skeleton, &all->pose) || !mn_load_ok(load)) return;
    all->size = figure_size(all);
    sampler samplers[FORM_COUNT];
    bench_runner runners[FORM_COUNT];
    uint32_t count = 0, timed = 0;
    for (clip_form form = FORM_FAST; form < FORM_COUNT && mn_load_ok(load); form++) {
        if (!wanted[form] || !build_form(all, form, &found[form])) continue;
        samplers[count] = (sampler){all, form};
        if (form != FORM_OZZ) runners[timed++] = (bench_runner){.round = sample_round, .data = &samplers[count]};
        count++;
    }
    for (uint32_t clip = 0; clip < all->subject.model->clip_names.count; clip++)
        measure_clip(all, clip, samplers, count, found);
    if (timed > 1) bench_race(runners, timed, TIMED_ROUNDS, bench_thread_seconds);
    for (uint32_t i = 1; i < timed; i++)
        found[samplers[i].form].time = fmax(found[samplers[i].form].time, runners[i].ratio);
#ifdef BENCH_HAS_ACL
    acl_peer_destroy(all->acl);
#endif
#ifdef BENCH_HAS_OZZ
    ozz_peer_destroy(all->ozz);
#endif
}

static void report(bench_call *call, const char *prefix, const char *key, double value) {
    char whole[64];
    snprintf(whole, sizeof whole, "%s%s", prefix, key);
    bench_report(call, whole, value);
}

static int run(bench_call *call) {
    static const char *const prefixes[FORM_COUNT] = {"", "packed_", "acl_", "ozz_"};
    bool wanted[FORM_COUNT] = {true, true, bench_has(call, "--acl")};
    if (!ozz_wanted(call, &wanted[FORM_OZZ])) return BENCH_WRONG_CALL;
#ifndef BENCH_HAS_ACL
    if (wanted[FORM_ACL])
        return bench_fail("--acl needs a build with -DMIEN_ACL=FOLDER; see docs/performance.md"), BENCH_WRONG_CALL;
#endif
    findings found[FORM_COUNT] = {{0}};
    int status = BENCH_OK;
    double clips = 0;
    for (int i = 0; i == 0 || bench_operand(call, i); i++) {
        const char *path = bench_operand(call, i);
        survey all = {0};
        if (bench_subject_open(&all.subject, path ? path : BENCH_PIP, false) && all.subject.model->clip_names.count) {
            clips += all.subject.model->clip_names.count;
            measure_model(&all, bench_text(call, "--kernel", NULL), wanted, found);
        }
        if (bench_subject_close(&all.subject) != BENCH_OK) status = BENCH_BAD_INPUT;
    }
    bench_report(call, "clips", clips);
    for (clip_form form = FORM_FAST; form < FORM_COUNT; form++) {
        if (!wanted[form]) continue;
        report(call, prefixes[form], "bytes", found[form].bytes);
        report(call, prefixes[form], "worst_error_mm_on_2m", found[form].error * 2000);
        if (form != FORM_OZZ) report(call, prefixes[form], "worst_error_mm_3cm_out", found[form].shell_error * 1000);
        if (found[form].time > 0) report(call, prefixes[form], "times_as_long_to_sample", found[form].time);
    }
    return status;
}

const bench_benchmark bench_clips = {
    "clips", "[MODEL...] [--kernel NAME] [--acl] [--ozz]",
    "The size of all clips, fast and packed, their worst error, and the time to sample them.", run};
