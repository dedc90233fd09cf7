/* A baked model's clips as tracks again, for content that retargets or edits them. */
#include <string.h>

#include "base/maths.h"
#include "import/baked/baked.h"
#include "import/edit/edit.h"
#include "import/model_read.h"
#include "pose/keyframes.h"

/* Lists the times of all keys, or only counts them if `times` is NULL. A jump also gets the moment before it. */
static size_t baked_list_times(const mn_keyframes *frames, float *times) {
    size_t count = 0;
    float seconds = frames->end - frames->start;
    for (uint32_t i = 0; i < frames->rate_count; i++) {
        uint32_t intervals = (uint32_t)(seconds * frames->rates[i]) + 1;
        for (uint32_t key = 1; times && key < intervals; key++)
            times[count + key - 1] = (float)(frames->start + (double)seconds * key / intervals);
        count += intervals - 1;
    }
    for (const mn_key_times *each = frames->key_times; each < frames->key_times + frames->key_times_count; each++) {
        for (uint32_t key = 0; times && key < each->count; key++) {
            bool jumps = key + 1 < each->count && each->times[key + 1] == each->times[key];
            times[count + key] = mn_max(jumps ? nextafterf(each->times[key], 0) : each->times[key], frames->start);
        }
        count += each->count;
    }
    if (times) memcpy(times + count, (const float[]){frames->start, frames->end}, 2 * sizeof *times);
    return count + 2;
}

static bool baked_sample(mn_load *load, const mien_model *model, const mn_keyframes *frames, mn_raw_clip *raw,
                         void *scratch) {
    size_t listed = baked_list_times(frames, NULL);
    float *times = MN_SCRATCH(load, listed, float);
    if (!times) return false;
    mn_sort_floats(times, baked_list_times(frames, times));
    uint32_t count = 0;
    for (size_t i = 0; i < listed; i++)
        if (count == 0 || times[i] > times[count - 1]) times[count++] = times[i];
    mn_take take = {.model = model, .skeleton = &model->skeleton};
    if (!mn_take_allocate(load, &take, count)) return false;
    for (uint32_t key = 0; key < count; key++) {
        const mn_pose_source source = {frames, take.times[key] = times[key], 1};
        mn_pose_evaluate(take.skeleton, &(mn_pose_layer){&source, NULL, 1, 1, false}, 1, mn_take_pose(&take, key), NULL,
                         scratch);
    }
    return mn_take_write(load, &take, raw);
}

static bool baked_raw_clip(mn_load *load, const mien_model *model, uint32_t index, mn_raw_clip *raw, void *scratch) {
    const mn_clip *clip = &model->clips[index];
    const mn_baked_sources *sources = &model->baked[index];
    *raw = (mn_raw_clip){.name = clip->name, .file = model->path};
    if (!baked_sample(load, model, clip->frames, raw, scratch)) return false;
    mn_raw_track *tracks =
        MN_SCRATCH(load, (size_t)raw->track_count + sources->count + clip->frames->morph_count, mn_raw_track);
    uint8_t *given = MN_SCRATCH(load, model->skeleton.count, uint8_t);
    if (!tracks || !given) return false;
    int32_t root = mn_skeleton_find(&model->skeleton, "hh_root");
    uint32_t count = 0;
    for (const mn_raw_track *track = raw->tracks; track < raw->tracks + raw->track_count; track++)
        if (!mn_baked_keeps_tracks(&model->skeleton, clip, root, track->node)) tracks[count++] = *track;
    for (const mn_raw_track *track = sources->tracks; track < sources->tracks + sources->count; track++) {
        if (track->path == MN_TRACK_WEIGHTS || given[track->node] >> track->path & 1 ||
            !mn_baked_keeps_tracks(&model->skeleton, clip, root, track->node))
            continue;
        given[track->node] |= (uint8_t)(1U << track->path);
        tracks[count++] = *track;
    }
    for (uint32_t i = 0; i < clip->frames->morph_count; i++) tracks[count++] = clip->frames->morphs[i];
    raw->tracks = tracks;
    raw->track_count = count;
    return true;
}

const mn_raw_clip *mn_model_raw_clip(mn_load *load, const mien_model *model, uint32_t index, mn_where where) {
    if (index >= model->clip_names.count) {
        mn_load_fail(load, MIEN_ERROR_CONTENT, where,
                     "\"%.200s\" was imported or edited when it was baked; change it in the sources",
                     model->clips[index].name);
        return NULL;
    }
    mn_raw_clip *raw = (mn_raw_clip *)&model->raw_clips[index];
    if (!model->baked || raw->tracks) return raw;
    void *scratch = mn_scratch(load, mn_pose_scratch_size(&model->skeleton) + 32, 1);
    return scratch && baked_raw_clip(load, model, index, raw, scratch) ? raw : NULL;
}
