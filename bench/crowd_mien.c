#include "crowd_mien.h"

#include <string.h>

#include "base/random.h"

static void pose_frame(crowd *all) {
    const crowd_work work = all->work;
    uint32_t nodes = all->model->skeleton.count;
    mien_pose_source sources[CROWD_CLIPS] = {[2].weight = 1};
    const mien_pose_layer layers[] = {{sources, NULL, 2, 1, MIEN_POSE_OVERRIDE},
                                      {sources + 2, all->mask, 1, CROWD_BRANCH_WEIGHT, MIEN_POSE_OVERRIDE}};
    for (size_t i = 0; i < work.count; i++) {
        crowd_character *character = &work.characters[i];
        crowd_advance(character, work.seek);
        MN_UNROLL for (int source = 0; source < CROWD_CLIPS; source++) {
            sources[source].clip = character->clips[source];
            sources[source].time = character->starts[source] + character->elapsed[source];
        }
        sources[0].weight = 1 - character->weight;
        sources[1].weight = character->weight;
        all->failed |= mien_pose_sample(all->model, layers, 2, work.locals ? all->locals + i * nodes : NULL,
                                        work.locals ? NULL : all->matrices + i * nodes, nodes, all->scratch,
                                        all->scratch_size) != MIEN_OK;
    }
}

void crowd_round(void *data) {
    crowd *all = data;
    for (uint32_t frame = 0; frame < all->work.frames; frame++) pose_frame(all);
}

/* Without a list, the model's first three. */
static bool read_clips(bench_subject *subject, const char *list, int32_t clips[CROWD_CLIPS]) {
    uint32_t count = subject->model->clip_names.count;
    if (count == 0) return mn_fail(&subject->load, mn_in_file(subject->model->path), "the model has no clips");
    for (uint32_t i = 0; i < CROWD_CLIPS; i++) {
        clips[i] = (int32_t)(i % count);
        if (!list) continue;
        size_t length = strcspn(list, ",");
        if ((list[length] == ',') != (i + 1 < CROWD_CLIPS))
            return mn_fail(&subject->load, mn_in_file(NULL), "--clips takes three names, as A,B,C");
        const char *name = mn_scratch_format(&subject->load, "%.*s", (int)length, list);
        if (!name) return false;
        clips[i] = mn_model_require_clip(&subject->load, subject->model, name, mn_in_file(subject->model->path));
        if (clips[i] < 0) return false;
        list += length + 1;
    }
    return true;
}

/* With `mixed`, each character draws its own clips. */
static void cast_characters(const mien_model *model, const int32_t clips[CROWD_CLIPS], bool mixed, crowd_work *work) {
    mn_random random = mn_random_seed(1, 0);
    for (crowd_character *each = work->characters; each < work->characters + work->count; each++) {
        float phase = mn_random_unit(&random);
        each->weight = mn_random_range(&random, 0.1f, 0.9f);
        each->random = (uint32_t)mn_random_next(&random);
        for (int i = 0; i < CROWD_CLIPS; i++) {
            each->clips[i] = mixed ? (int32_t)mn_random_below(&random, model->clip_names.count) : clips[i];
            const mn_clip *clip = &model->clips[each->clips[i]];
            each->starts[i] = (float)clip->start;
            each->lengths[i] = (float)(clip->end - clip->start);
            each->elapsed[i] = phase * each->lengths[i];
        }
    }
}

static bool make_branch(bench_subject *subject, const char *name, crowd *all) {
    const mn_skeleton *skeleton = &all->model->skeleton;
    int32_t branch = name ? mn_skeleton_require(&subject->load, skeleton, name, mn_in_file(all->model->path)) : -1;
    float *weights = MN_SCRATCH(&subject->load, skeleton->count, float);
    if (!mn_load_ok(&subject->load)) return false;
    for (uint32_t node = 0; node < skeleton->count; node++)
        weights[node] = branch < 0 || mn_skeleton_within(skeleton, node, (uint32_t)branch) ? 1.0f : 0.0f;
    all->work.branch = weights;
    return mien_mask_create(all->model, branch, NULL, NULL, &all->mask, &subject->load.error) == MIEN_OK;
}

static bool gather(const bench_call *call, crowd *all) {
    bench_subject *subject = &all->subject;
    mn_load *load = &subject->load;
    bool pip = !bench_operand(call, 0);
    const char *kernel = bench_text(call, "--kernel", NULL);
    all->model = subject->model;
    if (kernel && !mn_pose_use_kernel(&all->model->skeleton, kernel))
        return mn_fail(load, mn_in_file(NULL), "no kernel \"%s\" runs here", kernel);
    int32_t clips[CROWD_CLIPS];
    if (!read_clips(subject, bench_text(call, "--clips", pip ? "Walk,Run,Talk" : NULL), clips) ||
        !make_branch(subject, bench_text(call, "--branch", pip ? "neck" : NULL), all))
        return false;

    size_t outputs = (size_t)all->work.count * all->model->skeleton.count;
    all->work.characters = MN_SCRATCH(load, all->work.count, crowd_character);
    all->locals = MN_SCRATCH(load, all->work.locals ? outputs : 0, mien_transform);
    all->matrices = MN_SCRATCH(load, all->work.locals ? 0 : outputs, mien_matrix);
    all->scratch_size = mien_pose_scratch_size(all->model);
    all->scratch = mn_scratch(load, all->scratch_size, 1);
    if (!mn_load_ok(load)) return false;
    cast_characters(all->model, clips, bench_has(call, "--mixed"), &all->work);
    return true;
}

/* One frame comes first, untimed, so that no page is touched for the first time in a round. */
bool crowd_open(crowd *all, const bench_call *call, uint32_t count, uint32_t frames) {
    *all = (crowd){.work = {.count = count, .frames = frames}};
    all->work.seek = bench_has(call, "--seek");
    all->work.locals = bench_has(call, "--locals");
    const char *path = bench_operand(call, 0);
    if (!bench_subject_open(&all->subject, path ? path : BENCH_PIP, bench_has(call, "--packed")) || !gather(call, all))
        return false;
    pose_frame(all);
    return true;
}

int crowd_close(crowd *all) {
    if (all->failed)
        mn_load_fail(&all->subject.load, MIEN_ERROR_CONTENT, mn_in_file(NULL), "the crowd could not be posed");
    mien_mask_destroy(all->mask);
    return bench_subject_close(&all->subject);
}
