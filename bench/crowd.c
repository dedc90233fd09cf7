/* The crowd alone, or in a race with ozz-animation. */
#include "crowd_mien.h"
#include "ozz_peer.h"

static void report_time(bench_call *call, const char *key, const crowd *all, const bench_runner *runner) {
    bench_report(call, key, runner->seconds / all->work.count / all->work.frames * 1e9);
}

#ifdef BENCH_HAS_OZZ
/* Shows that the two did the same work. Mien takes a root's travel out of the pose, so such clips cannot be compared.
 */
static void report_difference(bench_call *call, const crowd *all, const ozz_crowd *peer) {
    const mn_skeleton *skeleton = &all->model->skeleton;
    if (all->work.locals || mn_skeleton_find(skeleton, "hh_root") >= 0) return;
    double sum = 0;
    for (uint32_t i = 0; i < all->work.count; i++)
        sum += ozz_crowd_distance(peer, i, all->matrices + (size_t)i * skeleton->count);
    bench_report(call, "mean_joint_distance_from_ozz", sum / all->work.count);
}

static void race_with_ozz(bench_call *call, crowd *all, uint32_t rounds) {
    const mien_model *model = all->model;
    ozz_peer *peer = ozz_peer_create(&model->skeleton, model->raw_clips, model->clip_names.count);
    if (!peer) {
        mn_load_fail(&all->subject.load, MIEN_ERROR_CONTENT, mn_in_file(model->path), "ozz cannot take this model");
        return;
    }
    bench_runner runners[] = {{.round = crowd_round, .data = all},
                              {.round = ozz_crowd_round, .data = ozz_crowd_create(peer, &all->work)}};
    bench_race(runners, 2, rounds, bench_thread_seconds);
    report_time(call, "ns_per_character", all, &runners[0]);
    report_time(call, "ozz_ns_per_character", all, &runners[1]);
    bench_report(call, "times_as_fast_as_ozz", runners[1].ratio);
    report_difference(call, all, runners[1].data);
    ozz_crowd_destroy(runners[1].data);
    ozz_peer_destroy(peer);
}
#endif

static void race_alone(bench_call *call, crowd *all, uint32_t rounds) {
    bench_runner runner = {.round = crowd_round, .data = all};
    bench_race(&runner, 1, rounds, bench_thread_seconds);
    report_time(call, "ns_per_character", all, &runner);
}

static int run(bench_call *call) {
    bool with_ozz;
    if (!ozz_wanted(call, &with_ozz)) return BENCH_WRONG_CALL;
    uint32_t count = 1000, frames = 30, rounds = with_ozz || !bench_has(call, "--frames") ? 15 : 1;
    if (!bench_count(call, "--characters", 10000000, &count) || !bench_count(call, "--frames", 100000000, &frames) ||
        !bench_count(call, "--rounds", BENCH_MOST_ROUNDS, &rounds))
        return BENCH_WRONG_CALL;
    crowd all;
    if (!crowd_open(&all, call, count, frames)) return crowd_close(&all);
#ifdef BENCH_HAS_OZZ
    if (with_ozz) race_with_ozz(call, &all, rounds);
#endif
    if (!with_ozz) race_alone(call, &all, rounds);
    return crowd_close(&all);
}

const bench_benchmark bench_crowd = {
    "crowd",
    "[MODEL] [--clips A,B,C] [--branch BONE] [--characters N] [--frames F] [--seek] [--mixed] [--locals] "
    "[--kernel NAME] [--rounds R] [--packed] [--ozz]",
    "Blends A with B, lays C over a branch, and writes each character's matrices. One thread.", run};
